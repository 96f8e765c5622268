"""An access that may be in any of several members of a struct that cannot be retyped.

    { [2 x M], [2 x M] }, at i·size(M)    =>    if i < 2: (0, i) else: (1, i - 2)

Inputs, outputs, parameters and whatever holds a cooperative matrix have no view of words. So the
access branches on its offset, and stands once for each member.
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.diagnostics import Reject
from spvbackend.ir import atomics, ops, types
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.passes.logical.legalize_memory.accessor import Accessor
from spvbackend.passes.logical.legalize_memory.arithmetic import total
from spvbackend.passes.logical.legalize_memory.offsets import Offset, Term, span
from spvbackend.passes.logical.legalize_memory.paths import Path, extent
from spvbackend.passes.logical.legalize_memory.roots import Pointer

Lower = Callable[[Accessor, Inst], Value | None]


def for_each_member(access: Accessor, inst: Inst, position: int, lower: Lower) -> Value | None:
    """`inst` lowered for each member that an operand may point into, or None if that is known."""
    b, pointer = access.b, inst.args[position]
    assert isinstance(pointer, Pointer)
    is_plain = inst.op is ops.LOAD or inst.op is ops.STORE
    ty = atomics.accessed_type(inst) if is_plain else pointer.type.elem
    size = 1 if ty is types.VOID else extent(access.layout, ty)
    path = access.find(pointer, size, ty)
    if path.type.kind != types.STRUCT or not path.rest.terms:
        return None
    members = _reachable(access, path, ty, size)
    if not members:
        return None
    if len(members) > 1 and inst.type.has_pointer:
        raise Reject(
            f"this index may reach several members of {pointer.root}, and Vulkan cannot choose "
            "between their matrices' elements; bound the index, or use --in-member-indices"
        )
    access.count(len(members))
    starts = access.layout.offsets(path.type)

    def within(member: int) -> Value:
        again = inst.copy()
        again.args[position] = _confined(access, pointer, path, member, size)
        return lower(access, again) or b.insert(again)

    def among(some: list[int]) -> list[Value]:
        if len(some) == 1:
            value = within(some[0])
            return [] if inst.type is types.VOID else [value]
        half = len(some) // 2
        below = b.icmp("ult", total(access.b, path.rest), starts[some[half]])
        return b.if_else(below, lambda: among(some[:half]), lambda: among(some[half:]))

    joined = among(members)
    return joined[0] if joined else GONE


def _reachable(access: Accessor, path: Path, ty: Type, size: int) -> list[int]:
    """The members in which the access may lie, or none if it may also lie across two."""
    layout, rest = access.layout, path.rest
    low, high = span(rest.terms, access.ranges, True)
    low, high = low + rest.constant, min(high + rest.constant, layout.size(path.type) - size)
    opaque = {leaf for leaf in leaf_types(ty) if leaf.kind == types.TARGET}
    members = []
    for index, start in enumerate(layout.offsets(path.type)):
        field = path.type.fields[index]
        end, leaves = start + extent(layout, field), leaf_types(field)
        first = max(low, start + (rest.constant - start) % rest.step)
        last = min(high, end - 1 - (end - 1 - rest.constant) % rest.step)
        is_opaque = all([leaf.kind == types.TARGET for leaf in leaves])
        if first > last or not opaque.issubset(leaves) or (is_opaque and size > 1 and not opaque):
            continue
        if last + size > end and not opaque:
            return []
        members.append(index)
    return members


def _confined(access: Accessor, pointer: Pointer, path: Path, member: int, size: int) -> Pointer:
    """The pointer, where it is known to point into a member of the struct that `path` leads to."""
    layout, ty = access.layout, pointer.root.type
    constant = 0
    terms: list[Term] = []
    for index in path.indices:
        if isinstance(index, int):
            constant, ty = constant + layout.offset(ty, index), ty.member(index)
        else:
            terms.append(Term(total(access.b, index), layout.stride(ty), ty.count, inside=True))
            ty = ty.elem
    start, field = layout.offsets(ty)[member], ty.fields[member]
    rest = Offset(path.rest.constant - start, path.rest.terms)
    unit, first = rest.step, rest.constant % rest.step
    count = (extent(layout, field) - size - first) // unit + 1
    if count > 1:
        terms.append(Term(total(access.b, rest.divided(unit)), unit, count, inside=True))
    return pointer.at(Offset(constant + start + first, tuple(terms)))
