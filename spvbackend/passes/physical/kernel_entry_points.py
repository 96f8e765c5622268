"""Kernels as entry points, and their metadata as execution modes."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.equivalents import HINTED_TYPES, NUMBERS, SIZES
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import (
    DECORATIONS,
    ENTRY_POINT,
    EXECUTION_MODES,
    add_execution_mode,
    decorations,
    execution_model,
    make_entry_point,
)
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, int_value
from spvbackend.ir.entry_points import attached_integers, is_kernel, required_size
from spvbackend.ir.structors import CONSTRUCTORS, DESTRUCTORS, in_running_order
from spvbackend.ir.values import Argument, Block, Function, MDNode, MDString, Module, Value
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.transforms.builtin_variables import is_builtin

_MAY_CONTRACT: Final = ("opencl.enable.FP_CONTRACT", EXECUTION_MODES)
_STRUCTORS: Final = {CONSTRUCTORS: "Initializer", DESTRUCTORS: "Finalizer"}


def kernel_entry_points(module: Module, ctx: Context) -> None:
    """Make each `spir_kernel` definition an entry point.

    Ensures: an entry point has the execution modes that its metadata asks for, and nothing calls
             it. Global constructors and destructors run in kernels of their own. A variable
             that is decorated BuiltIn is an Input, or has the name by which it will become one.
    """
    # As in llc, a module that says nothing of contraction or of its modes forbids contraction.
    unfused = not any([name in module.metadata for name in _MAY_CONTRACT])
    for fn in module.functions:
        if is_kernel(fn):
            if fn.result_type is not types.VOID or fn.value_type.flag:
                message = f"the kernel '{fn.name}' must return void, and must not be variadic"
                raise Reject(message, fn.line)
            make_entry_point(fn, "Kernel")
            _declare_modes(module, fn, ctx)
            if unfused:
                add_execution_mode(module, fn, "ContractionOff")
            _decorate_parameters(fn)
    _declare_structors(module)
    _name_builtin_variables(module)
    called = _called_kernels(module)
    if called:
        taken = _names(module)
        wrappers: dict[Value | None, Function] = {fn: _split(module, fn, taken) for fn in called}
        for node in module.metadata.get(EXECUTION_MODES, []):
            if node.operands and node.operands[0] in wrappers:
                node.operands[0] = wrappers[node.operands[0]]


def _declare_modes(module: Module, fn: Function, ctx: Context) -> None:
    for name, node in fn.metadata.items():
        mode, extension = SIZES.get(name) or NUMBERS.get(name) or ("", "")
        if extension and extension not in ctx.extensions:
            continue
        if mode == "LocalSize":
            add_execution_mode(module, fn, mode, *required_size(fn))
        elif name in SIZES:
            add_execution_mode(module, fn, mode, *[*attached_integers(fn, name, 3), 1, 1][:3])
        elif name in NUMBERS:
            add_execution_mode(module, fn, mode, *attached_integers(fn, name, 1))
        elif name == "vec_type_hint":
            add_execution_mode(module, fn, "VecTypeHint", _vector_hint(fn, node))
        elif name == "no_global_work_offset" and "SPV_INTEL_kernel_attributes" in ctx.extensions:
            add_execution_mode(module, fn, "NoGlobalOffsetINTEL")
        elif name == "MaximumRegisters" and "SPV_INTEL_maximum_registers" in ctx.extensions:
            _limit_registers(module, fn, node)


def _vector_hint(fn: Function, node: MDNode) -> int:
    """The number of lanes in the high half, and the scalar type's code in the low half."""
    hinted = node.operands[0] if node.operands else None
    if hinted is None or hinted.type.scalar not in HINTED_TYPES:
        message = f"!vec_type_hint of '{fn.name}' must start with a value of an OpenCL number type"
        raise Reject(message, node.line or fn.line)
    return hinted.type.count << 16 | HINTED_TYPES.index(hinted.type.scalar)


def _limit_registers(module: Module, fn: Function, node: MDNode) -> None:
    """A number, a node that holds a constant, or the name of a policy."""
    limit = node.operands[0] if node.operands else None
    if isinstance(limit, ConstInt):
        add_execution_mode(module, fn, "MaximumRegistersINTEL", limit)
    elif isinstance(limit, MDString):
        add_execution_mode(module, fn, "NamedMaximumRegistersINTEL", limit)
    elif isinstance(limit, MDNode) and limit.operands and isinstance(limit.operands[0], ConstInt):
        add_execution_mode(module, fn, "MaximumRegistersIdINTEL", limit.operands[0])


def _decorate_parameters(fn: Function) -> None:
    """`volatile` in `!kernel_arg_type_qual` becomes a decoration."""
    qualifiers = fn.metadata.get("kernel_arg_type_qual")
    if qualifiers is None:
        return
    given = fn.metadata.get("spirv.ParameterDecorations")
    nodes: list[Value | None] = list(given.operands) if given is not None else []
    nodes += [None] * (len(fn.params) - len(nodes))
    for index, (param, words) in enumerate(zip(fn.params, qualifiers.operands, strict=False)):
        if isinstance(words, MDString) and "volatile" in words.text:
            if param.type.kind == types.POINTER:
                old = nodes[index]
                kept = old.operands if isinstance(old, MDNode) else []
                nodes[index] = MDNode([*kept, MDNode([MDString("Volatile")])])
                fn.metadata["spirv.ParameterDecorations"] = MDNode(nodes)


def _called_kernels(module: Module) -> list[Function]:
    """The kernels that are called. SPIR-V forbids that of an entry point."""
    found: dict[Function, None] = {}
    for fn in module.functions:
        for inst in fn.non_numeric():
            if inst.op is ops.CALL:
                callee = inst.args[0]
                if isinstance(callee, Function) and execution_model(callee):
                    found[callee] = None
    return list(found)


def _begin_kernel(module: Module, kernel: Function) -> Builder:
    kernel.convention = "spir_kernel"
    make_entry_point(kernel, "Kernel")
    module.functions.append(kernel)
    b = Builder(kernel, Block(), kernel.line)
    b.begin(b.block)
    return b


def _split(module: Module, kernel: Function, taken: set[str]) -> Function:
    """Leave the body, and so its callers, with an ordinary function that a new kernel calls."""
    wrapper = Function(kernel.name, kernel.value_type, kernel.type.space, line=kernel.line)
    wrapper.params = [Argument(param.type, param.name, param.attrs) for param in kernel.params]
    b = _begin_kernel(module, wrapper)
    b.call(kernel, *wrapper.params)
    b.ret()
    wrapper.metadata = {key: node for key, node in kernel.metadata.items() if key != "dbg"}
    kernel.name = _fresh_name(taken, kernel.name + ".body")
    kernel.convention, kernel.linkage = "spir_func", "internal"
    kernel.attrs = {key: value for key, value in kernel.attrs.items() if key != ENTRY_POINT}
    return wrapper


def _names(module: Module) -> set[str]:
    return {fn.name for fn in module.functions} | {each.name for each in module.variables}


def _fresh_name(taken: set[str], name: str) -> str:
    while name in taken:
        name += "."
    taken.add(name)
    return name


def _name_builtin_variables(module: Module) -> None:
    decorated = [
        variable
        for variable in module.variables
        if DECORATIONS in variable.metadata and variable.type.space not in spaces.STAGE_INTERFACE
    ]
    if not decorated:
        return
    taken, names = _names(module), grammar.enumerant_names("BuiltIn")
    for variable in decorated:
        if any([_is_builtin_decoration(node) for node in decorations(variable)]):
            name = next((each for each in names if is_builtin(variable, each)), "")
            if name:
                variable.name = _fresh_name(taken, "__spirv_BuiltIn" + name)
                variable.initializer = None


def _is_builtin_decoration(node: MDNode) -> bool:
    first = node.operands[0] if node.operands else None
    if isinstance(first, MDString):
        return first.text == "BuiltIn"
    return int_value(first) == grammar.value("Decoration", "BuiltIn")


def _declare_structors(module: Module) -> None:
    """Global constructors run in a kernel of the mode Initializer, and destructors likewise."""
    for table in [variable for variable in module.variables if variable.name in _STRUCTORS]:
        module.variables.remove(table)
        listed = in_running_order(table)
        if not listed:
            continue
        mode = _STRUCTORS[table.name]
        name = _fresh_name(_names(module), "spirv." + mode.lower())
        signature = types.function_type(types.VOID, ())
        b = _begin_kernel(module, Function(name, signature, line=table.line))
        for fn in listed:
            b.call(fn)
        b.ret()
        add_execution_mode(module, b.fn, mode)
