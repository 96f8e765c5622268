"""Bindings become descriptor variables.

    handlefrombinding(set, binding, count, index, name)
    handlefromimplicitbinding(order, set, count, index, name)
    counterhandlefrombinding(buffer, binding, set)
    counterhandlefromimplicitbinding(buffer, order, set)

A count of 1 is a single resource, and 0 or -1 an unbounded array. Up to LLVM 21 an i1 before the
name says that the index is not uniform; later the index comes from `nonuniformindex`. The
`!spirv.Decorations` of a call, such as Coherent, go to its variable.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import buffer_contents, constants, flags, ops, spaces, types
from spvbackend.ir.annotations import DECORATIONS, decorate, decorations
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstInt, i32, int_value
from spvbackend.ir.handles import BUFFER, IMAGES, is_handle
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Function, Inst, MDNode, MDString, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_shader_operations.catalog import PREFIX, is_descriptor

EXPLICIT: Final = ops.op(PREFIX + "resource.handlefrombinding")
IMPLICIT: Final = ops.op(PREFIX + "resource.handlefromimplicitbinding")
BINDINGS: Final = (EXPLICIT, IMPLICIT)
_IMPLICIT_COUNTER: Final = ops.op(PREFIX + "resource.counterhandlefromimplicitbinding")
COUNTERS: Final = {
    ops.op(PREFIX + "resource.counterhandlefrombinding"): EXPLICIT,
    _IMPLICIT_COUNTER: IMPLICIT,
}
NONUNIFORM_INDEX: Final = ops.op(PREFIX + "resource.nonuniformindex")

_BUFFER_SPACES: Final = {12: spaces.STORAGE_BUFFER, 2: spaces.UNIFORM}  # by storage class
_BYTES: Final = types.array_type(types.I8, 0)
_WORDS: Final = types.array_type(types.I32, 0)
_COUNTER: Final = types.target_type(BUFFER, (types.I32,), (12, 1))
_UNBOUNDED: Final = (0, 0xFFFFFFFF)
_PLACE_DECORATIONS: Final[dict[object, int]] = {"DescriptorSet": 0, 34: 0, "Binding": 1, 33: 1}


def buffer_space(handle: Type) -> int:
    space = _BUFFER_SPACES.get(handle.ints[0])
    if space is None:
        raise Reject(f"the storage class of {handle} must be 12 (StorageBuffer) or 2 (Uniform)")
    return space


def give_counter(b: Builder, update: Inst) -> Value | None:
    """LLVM 21's `updatecounter` takes the buffer itself, whose counter is then implicit.

    Such counters come after every other implicit binding, in the order of their buffers.
    """
    if update.args[0].type.fields[0].kind == types.ARRAY:
        buffer = _counted_buffer(update)
        descriptor_set, number = _place(buffer)
        order = (0x8000_0000 if buffer.op is EXPLICIT else 0xC000_0000) | number
        place: list[Value] = [buffer, i32(order), i32(descriptor_set)]
        update.args[0] = b.emit(_IMPLICIT_COUNTER, _COUNTER, place)
    return None


def _counted_buffer(inst: Inst) -> Inst:
    buffer = inst.args[0]
    if not isinstance(buffer, Inst) or buffer.op not in BINDINGS:
        raise Reject(
            "a counter must be made from the result of its buffer's handlefrombinding, and not "
            "from a handle that is chosen at run time",
            inst.line,
        )
    return buffer


def bind_counter(counter: Inst) -> None:
    """Make a counter an ordinary binding, with its buffer's count and index."""
    buffer = _counted_buffer(counter)
    number, descriptor_set = counter.args[1:]
    counter.op = COUNTERS[counter.op]
    place = [descriptor_set, number] if counter.op is EXPLICIT else [number, descriptor_set]
    rest = [arg for arg in buffer.args[2:] if arg.type.kind == types.INT]
    counter.args = [*place, *rest, MDString(_name(buffer) + ".counter")]


def _name(binding: Inst) -> str:
    name = binding.args[-1]
    if isinstance(name, MDString):
        return name.text
    text = name.initializer if isinstance(name, Variable) else None
    if isinstance(text, ConstAggregate) and text.type.elem is types.I8:
        data = bytes([int_value(member) or 0 for member in text.members])
        return data.partition(b"\0")[0].decode("utf-8", "replace")
    return ""


def _constant(binding: Inst, position: int, what: str) -> int:
    value = binding.args[position]
    if not isinstance(value, ConstInt):
        raise Reject(
            f"the {what} of a resource must be a constant; to choose a resource at run time, "
            "index an array of them or select between handles",
            binding.line,
        )
    return value.value


def _place(binding: Inst) -> tuple[int, int]:
    """The set, and the binding number or the order id."""
    if binding.op is EXPLICIT:
        return _constant(binding, 0, "descriptor set"), _constant(binding, 1, "binding")
    return _constant(binding, 1, "descriptor set"), _constant(binding, 0, "order id")


class Descriptors:
    """The descriptor variables of one module: one for each place, type and count that is bound."""

    __slots__ = ("implicit", "module", "variables", "words_for_bytes")

    def __init__(self, module: Module, functions: list[Function], bindings: list[Inst]) -> None:
        self.module = module
        self.variables: dict[tuple[int, int, Type, int], Variable] = {}
        self.implicit = _number_implicit_bindings(module, bindings)
        self.words_for_bytes = any(
            binding.type.fields == (_BYTES,) for binding in bindings
        ) and not _accesses_bytes(functions)

    def unit(self, handle: Type) -> int:
        """How many of the handle's elements one of its descriptor's holds."""
        return 4 if self.words_for_bytes and handle.fields == (_BYTES,) else 1

    def handle(self, b: Builder, binding: Inst) -> Value:
        descriptor_set, number = _place(binding)
        if binding.op is IMPLICIT:
            number = self.implicit[descriptor_set, number]
        count = _constant(binding, 2, "array size")
        count = 0 if count in _UNBOUNDED else count
        key = (descriptor_set, number, binding.type, count)
        variable = self.variables.get(key)
        if variable is None:
            variable = self.variables[key] = self.declare(binding, descriptor_set, number, count)
        if decorations(binding):
            merged = dict.fromkeys([*decorations(variable), *decorations(binding)])
            variable.metadata[DECORATIONS] = MDNode(list(merged))
        index = i32(0) if count == 1 else binding.args[3]
        marked = binding.flags & flags.NONUNIFORM or any(
            arg.type is types.I1 and arg is not constants.FALSE for arg in binding.args[4:]
        )
        varies = flags.NONUNIFORM if marked and not isinstance(index, ConstInt) else 0
        return b.emit(ops.RESOURCE_HANDLE, binding.type, [variable, index], varies)

    def declare(self, binding: Inst, descriptor_set: int, number: int, count: int) -> Variable:
        ty, space = binding.type, spaces.UNIFORM_CONSTANT
        if ty.name == BUFFER:
            space = buffer_space(ty)
            inside = buffer_contents.laid_out(self.module.layout, ty.fields[0])
            ty = types.target_type(BUFFER, (_WORDS if self.unit(ty) > 1 else inside,), ty.ints)
        elif ty.name in IMAGES:
            from spvbackend.passes.logical.lower_shader_operations.image_types import image_of

            ty = image_of(ty).declared
        elif ty.name.endswith("SampledImage"):
            from spvbackend.passes.logical.lower_shader_operations.image_types import check_combined

            check_combined(ty)
        elif not is_handle(ty):
            raise Reject(f"Vulkan has no descriptor for {ty}")
        name = _name(binding) or f"resource.{descriptor_set}.{number}"
        whole = ty if count == 1 else types.array_type(ty, count)
        variable = Variable(name, whole, space, "internal", binding.line)
        decorate(variable, "DescriptorSet", descriptor_set)
        decorate(variable, "Binding", number)
        return variable

    def finish(self) -> None:
        """Add the variables to the module."""
        self.module.variables += self.variables.values()


def _number_implicit_bindings(module: Module, bindings: list[Inst]) -> dict[tuple[int, int], int]:
    """In the order of their ids, each takes the lowest number that is free in its set."""
    taken = {_place(binding) for binding in bindings if binding.op is EXPLICIT}
    taken.update([_decorated_place(item) for item in module.variables if is_descriptor(item)])
    following: dict[int, int] = {}
    numbers = {}
    for place in sorted({_place(binding) for binding in bindings if binding.op is IMPLICIT}):
        descriptor_set = place[0]
        number = following.get(descriptor_set, 0)
        while (descriptor_set, number) in taken:
            number += 1
        numbers[place] = number
        following[descriptor_set] = number + 1
    return numbers


def _decorated_place(variable: Variable) -> tuple[int, int]:
    """The set and the binding of a global that is a descriptor, with -1 for what it lacks."""
    place = [-1, -1]
    for node in decorations(variable):
        if len(node.operands) == 2:
            kind, number = node.operands[0], int_value(node.operands[1])
            key = kind.text if isinstance(kind, MDString) else int_value(kind)
            if key in _PLACE_DECORATIONS and number is not None:
                place[_PLACE_DECORATIONS[key]] = number
    return place[0], place[1]


def _accesses_bytes(functions: list[Function]) -> bool:
    """Whether a buffer is read or written as bytes. If none is, words need fewer features."""
    for fn in functions:
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op is ops.LOAD or inst.op is ops.STORE:
                    accessed = inst.type if inst.op is ops.LOAD else inst.args[0].type
                    if accessed.scalar is types.I8 and inst.args[-1].type.space in (
                        spaces.STORAGE_BUFFER,
                        spaces.UNIFORM,
                    ):
                        return True
    return False


def mark_nonuniform_bindings(fn: Function) -> None:
    """Flag each binding whose index may have come from `nonuniformindex`.

    What comes from an argument, a call or the invocation's own memory may have.
    """
    users: dict[Value, list[Inst]] = {}
    pending: list[Value] = []
    for block in fn.blocks:
        for inst in block.insts:
            own = inst.op is ops.LOAD and inst.args[0].type.space in spaces.OWN
            if own or inst.op is NONUNIFORM_INDEX or inst.op is ops.CALL:
                pending.append(inst)
            for arg in inst.args:
                if isinstance(arg, (Inst, Argument)):
                    users.setdefault(arg, []).append(inst)
    pending += fn.params
    while pending:
        for user in users.pop(pending.pop(), []):
            if user.op in BINDINGS:
                user.flags |= flags.NONUNIFORM
            else:
                pending.append(user)
