"""Module-level variables, and the id of any operand that has none yet."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces, types
from spvbackend.ir.annotations import decorations, length_id
from spvbackend.ir.constants import (
    ConstFloat,
    ConstInt,
    Undef,
    globals_in,
    int_value,
    is_blank,
    zero,
)
from spvbackend.ir.values import Constant, Global, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.select.constants import constant_id, is_nullable
from spvbackend.select.decorations import Decorator, decoration_name, symbol_name
from spvbackend.select.output import Output, append
from spvbackend.select.types import block_id, number_id, storage_class, type_id

_BUFFER_SPACES: Final = (spaces.STORAGE_BUFFER, spaces.UNIFORM, spaces.PUSH_CONSTANT)
_INTERFACE_DECORATIONS: Final = (
    "Location", "Component", "Index", "Flat", "NoPerspective", "Centroid", "Sample",
)  # fmt: skip
_SET_BY_THE_HOST: Final = (spaces.INPUT, *_BUFFER_SPACES)
_INITIALIZED_IN_SHADERS: Final = (spaces.PRIVATE, spaces.OUTPUT)


def value_id(out: Output, value: Value) -> int:
    """The id of an operand in the current function."""
    found = out.ids.get(value)
    if found is not None:
        return found
    if isinstance(value, ConstInt):
        return number_id(out, value, value.value)
    if isinstance(value, ConstFloat):
        return number_id(out, value, value.bits)
    if not isinstance(value, Constant):
        if value.type is types.METADATA or value.type is types.TOKEN:
            raise Reject(f"SPIR-V has no value of type {value.type}")
        raise AssertionError(f"{value!r} is used before it is defined")
    used = globals_in(value, [])
    for symbol in used:
        if isinstance(symbol, Variable):
            declare_variable(out, symbol)
    out.body.uses += used
    found = constant_id(out, value)
    if not used or isinstance(value, Global):
        out.ids[value] = found
    return found


def declare_variable(out: Output, variable: Variable) -> None:
    """Declare a variable, after those whose addresses its initializer holds."""
    line = out.line
    pending = [variable]
    while pending:
        current = pending[-1]
        if current in out.symbols:
            pending.pop()
            continue
        out.line = current.line or line
        if current in out.initializer_uses:
            _declare(out, pending.pop())
            continue
        initializer = current.initializer
        used = [] if initializer is None else globals_in(initializer, [])
        out.initializer_uses[current] = used
        for symbol in used:
            if isinstance(symbol, Variable) and symbol not in out.symbols:
                if symbol in out.initializer_uses:
                    raise Reject(
                        f"the initializer of '{symbol.name}' depends on its own address, which "
                        "SPIR-V cannot express; store the pointer at run time"
                    )
                pending.append(symbol)
    out.line = line


def _declare(out: Output, variable: Variable) -> None:
    space, held = variable.type.space, variable.value_type
    if space in (spaces.FUNCTION, spaces.GENERIC):
        raise Reject(f"the global '{variable.name}' cannot be in address space {space}")
    operands = [storage_class(out, space)]
    name = "OpVariable"
    if not out.kernel and space in _BUFFER_SPACES and held.kind == types.STRUCT:
        pointer = out.share("OpTypePointer", 0, [operands[0], block_id(out, held)])
    elif out.kernel and variable.type.elem is types.VOID:
        name, pointer = "OpUntypedVariableKHR", type_id(out, variable.type)
        operands.append(type_id(out, held))
    elif not out.kernel and space == spaces.WORKGROUP and length_id(variable) is not None:
        from spvbackend.select.launch import specialized_array_id

        pointer = out.share("OpTypePointer", 0, [operands[0], specialized_array_id(out, variable)])
    else:
        pointer = type_id(out, types.pointer_type(space, held))
    initializer = _initializer(out, variable)
    if initializer:
        operands.append(initializer)
    result = out.symbol(variable)
    _decorate(out, variable, result)  # first, since a decoration's constants precede its target
    append(out.spv.globals, name, [pointer, result, *operands])


def _decorate(out: Output, variable: Variable, result: int) -> None:
    if variable.name:
        out.name(result, symbol_name(variable))
    decorator = Decorator(out, result)
    nodes = decorations(variable)
    stated = [decoration_name(node) for node in nodes]
    if not out.kernel and variable.type.space not in spaces.STAGE_INTERFACE:
        for name in stated:
            if name in _INTERFACE_DECORATIONS:
                raise Reject(f"'{variable.name}' is no input or output, so it cannot have {name}")
    if not out.kernel and "Binding" in stated and "DescriptorSet" in stated:
        place = [nodes[stated.index(name)].operands[-1] for name in ("DescriptorSet", "Binding")]
        out.bindings.setdefault((int_value(place[0]), int_value(place[1])), []).append(variable)
    if out.kernel:
        if variable.constant:
            decorator.add("Constant")
        if variable.align and "Alignment" not in stated:
            decorator.add("Alignment", min(variable.align, 1 << 31))
    if (out.kernel or is_exported_by_shader(out, variable)) and "LinkageAttributes" not in stated:
        decorator.add_linkage(variable, _is_defined(variable))
    decorator.add_nodes(nodes, variable)


def _is_defined(variable: Variable) -> bool:
    """A copy of another module's variable will do only if it never changes."""
    elsewhere = variable.linkage == "available_externally" and not variable.constant
    return variable.initializer is not None and not elsewhere


def is_exported_by_shader(out: Output, variable: Variable) -> bool:
    defined = variable.initializer is not None and not variable.is_local
    return out.library and defined and variable.type.space in (spaces.PRIVATE, spaces.WORKGROUP)


def _initializer(out: Output, variable: Variable) -> int:
    """The id of the initializer, or 0 for none."""
    initializer, space = variable.initializer, variable.type.space
    if initializer is None or not _is_defined(variable):
        return 0
    if is_blank(initializer) and not is_nullable(initializer.type):
        return 0
    takes_one = space not in _SET_BY_THE_HOST if out.kernel else space in _INITIALIZED_IN_SHADERS
    if isinstance(initializer, Undef):  # constant memory must have one all the same
        constant = out.kernel and takes_one and variable.constant and space != spaces.WORKGROUP
        return constant_id(out, zero(initializer.type)) if constant else 0
    if takes_one:
        return constant_id(out, initializer)
    if is_blank(initializer):
        if space != spaces.WORKGROUP:
            return 0
        return out.share("OpConstantNull", type_id(out, variable.value_type), [])
    raise Reject(
        f"the {spaces.STORAGE_CLASS[space]} variable '{variable.name}' cannot be initialized; "
        "store its value at run time"
    )
