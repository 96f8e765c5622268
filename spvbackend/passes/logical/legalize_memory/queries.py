"""Which address space a generic pointer is in. Its root says so, and with several its tag does.

OpenCL's `to_local(p)` is `OpGenericCastToPtrExplicit`, and CUDA's `isspacep.shared(p)` asks whether
that is null.
"""

from __future__ import annotations

from spvbackend.ir import constants, ops, spaces
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.merges import select
from spvbackend.passes.logical.legalize_memory.numbers import Numbers
from spvbackend.passes.logical.legalize_memory.roots import BUFFER, DEVICE, NOTHING, Pointer, Root
from spvbackend.spirv import grammar

_NAMED: Final = (spaces.CROSS_WORKGROUP, spaces.UNIFORM_CONSTANT, spaces.WORKGROUP)


def checked_cast(numbers: Numbers, ty: Type, pointer: Pointer) -> Pointer:
    """The pointer as a `ty` if it is in that type's address space, and otherwise null."""
    null = numbers.pointer(constants.zero(ty))
    inside = tuple([root for root in pointer.roots if _space(root) == ty.space])
    condition = _is_in(numbers, pointer, ty.space)
    if condition is constants.FALSE:
        return null
    if condition is constants.TRUE:
        return Pointer(ty, pointer.roots, pointer.selector, pointer.offset, pointer.flags)
    if inside[0].kind == DEVICE:
        return select(numbers, ty, condition, pointer, null, inside)
    return select(numbers, ty, condition, numbers.as_variable(pointer), null, (*inside, null.root))


def memory_semantics(numbers: Numbers, pointer: Pointer) -> Value:
    """OpGenericPtrMemSemantics: the bit of the pointer's storage class, which Function lacks."""
    bits: Value = constants.i32(0)
    for space in (spaces.WORKGROUP, spaces.CROSS_WORKGROUP):
        bit = grammar.value("MemorySemantics", spaces.STORAGE_CLASS[space] + "Memory")
        bits = numbers.b.select(_is_in(numbers, pointer, space), constants.i32(bit), bits)
    return bits


def _space(root: Root) -> int:
    """The root's address space in a kernel's terms, or -1 if it has no memory."""
    if root.kind == BUFFER or root.kind == DEVICE:
        return spaces.CROSS_WORKGROUP
    if root.kind == NOTHING:
        return -1
    space = root.base.type.space if isinstance(root.base, Variable) else root.space
    return space if space in _NAMED else spaces.FUNCTION


def _is_in(numbers: Numbers, pointer: Pointer, space: int) -> Value:
    """Whether the pointer is in an address space. For null either answer will do."""
    inside = [root for root in pointer.roots if _space(root) == space]
    outside = [root for root in pointer.roots if _space(root) not in (space, -1)]
    if not inside or not outside:
        return constants.TRUE if inside else constants.FALSE
    b, is_device = numbers.b, inside[0].kind == DEVICE
    tag = numbers.tag(numbers.as_variable(pointer))
    found: Value | None = None
    for root in outside if is_device else inside:
        index = b.sub(tag, numbers.roots.tag(root))
        test = b.icmp("ult", index, root.tags)
        found = test if found is None else b.binary(ops.OR, found, test)
    assert found is not None
    return b.not_(found) if is_device else found
