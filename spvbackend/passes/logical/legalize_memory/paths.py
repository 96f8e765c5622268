"""From a byte offset to the indices of an access chain.

    { i32, [3 x [4 x float]] }    4 + 16·i + 8       1, i, 2
                                  4 + 4·k, k < 12    1, k / 4, k % 4
                                  4·k                no path: k may reach either member

An index of an access chain must stay within its own array, while LLVM's may run on into the next
row. So rows are found by dividing the whole offset, unless an index's bounds show that it stays.
"""

from __future__ import annotations

from bisect import bisect_right
from math import gcd

from spvbackend.analysis.ranges import Ranges
from spvbackend.ir import types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.offsets import ZERO, Digit, Offset, Term, span
from spvbackend.passes.logical.legalize_memory.roots import Root
from spvbackend.passes.logical.legalize_memory.storage import is_endless

_ENDLESS: Final = 1 << 80
_LARGEST: Final = 1 << 32
_REGISTER: Final = 16  # the bytes of which the stride of each array in a cbuffer is a multiple


class Path:
    """`indices` lead to a `type` that is a member of `parent`, and `rest` is the offset in that.

    `divides` says that an index takes a division.
    """

    __slots__ = ("divides", "indices", "parent", "rest", "type")

    def __init__(self, ty: Type) -> None:
        self.indices: list[int | Offset] = []
        self.type = ty
        self.parent = types.VOID
        self.rest = ZERO
        self.divides = False

    def ends_at(self, ty: Type) -> bool:
        return self.type is ty and self.rest is ZERO


def extent(layout: DataLayout, ty: Type) -> int:
    """How many bytes of a type hold data, counting those between its members."""
    if ty.bits:
        return (ty.bits + 7) // 8
    if ty.kind == types.ARRAY or ty.kind == types.STRUCT:
        return _ENDLESS if is_endless(ty) else layout.size(ty)
    return layout.store_size(ty)


def locate(
    layout: DataLayout, ranges: Ranges, root: Root, offset: Offset, size: int, wanted: Type | None
) -> Path:
    """The path to a `wanted` at the offset, or else to the smallest part that holds `size` bytes.

    Requires: those bytes lie within the root.
    """
    ty = root.type
    path = Path(ty)
    constant, terms = offset.constant, offset.terms
    if terms and ty.count and ty.count * layout.stride(ty) < layout.size(root.declared):
        if span(terms, ranges, True)[1] + constant + size > extent(layout, ty):
            path.rest = offset  # it may be in the padding, such as that after three lanes
            return path
    while ty is not wanted or constant or terms:
        index: int | Offset
        if ty.kind == types.STRUCT:
            low = high = constant
            if terms:
                last = extent(layout, ty) - size
                low, high = span(terms, ranges, False)
                if not 0 <= low + constant <= high + constant <= last < _LARGEST or root.is_rigid:
                    low, high = span(terms, ranges, True)
                step = gcd(*[term.stride for term in terms])
                low = max(low + constant, constant % step)
                high = min(high + constant, last - (last - constant) % step)
            starts = layout.offsets(ty)
            index = bisect_right(starts, low) - 1
            if index < 0 or high + size > starts[index] + extent(layout, ty.fields[index]):
                break
            constant -= starts[index]
            inner = ty.fields[index]
        elif ty.kind == types.ARRAY or ty.kind == types.VECTOR:
            inner, stride = ty.elem, layout.stride(ty)
            room = extent(layout, inner) - size
            if room < 0 or not stride:
                break
            fine = tuple([term for term in terms if term.stride % stride]) if terms else terms
            low = high = 0
            if fine:
                low, high = span(fine, ranges, root.is_rigid or not _is_row(layout, inner, stride))
            row = (low + constant) // stride
            if high + constant - row * stride <= room:
                if len(fine) == len(terms) and not 0 <= row < (ty.count or _ENDLESS):
                    break
                index = row
                if len(fine) < len(terms):
                    whole = [Term(t.index, t.stride // stride) for t in terms if t not in fine]
                    index = Offset(row, tuple(whole))
                constant, terms = constant - row * stride, fine
            elif ty.count == 1 and terms and room + size >= stride:
                index = 0
            else:
                unit = gcd(stride, *[term.stride for term in fine])
                if stride - unit + constant % unit > room:
                    break
                flat = Offset(constant, terms).divided(unit)
                index = Offset(0, (Term(Digit(flat, stride // unit), 1),))
                constant, terms = constant % unit, (Term(Digit(flat, stride // unit, True), unit),)
                path.divides = True
        else:
            break
        path.indices.append(index)
        path.parent, ty = ty, inner
        if terms and (ty is wanted or not ty.length) and size == extent(layout, ty):
            constant, terms = 0, ()
    path.type = ty
    if constant or terms:
        path.rest = Offset(constant, terms)
    return path


def counted(layout: DataLayout, ty: Type, start: int, step: Offset) -> Offset:
    """A GEP's `step` from byte `start` of a cbuffer, with the length of the array that it indexes.

    clang does not name that array. It is the one that begins there and has the index's stride.
    """
    first = step.terms[0]
    while ty.is_aggregate and not first.count and first.stride % _REGISTER == 0:
        if ty.kind == types.STRUCT:
            index = max(bisect_right(layout.offsets(ty), start) - 1, 0)
        elif not start and ty.count > 1 and layout.stride(ty) == first.stride:
            term = Term(first.index, first.stride, ty.count, first.natural, True)
            return Offset(step.constant, (term, *step.terms[1:]))
        else:
            index = start // layout.stride(ty)
        start -= layout.offset(ty, index)
        ty = ty.member(index)
    return step


def _is_row(layout: DataLayout, ty: Type, stride: int) -> bool:
    """Whether elements of this type, `stride` bytes apart, make one longer array."""
    while ty.kind == types.STRUCT and len(ty.fields) == 1:
        ty = ty.fields[0]
    if ty.kind != types.ARRAY and ty.kind != types.VECTOR:
        return ty.kind != types.STRUCT
    return ty.count * layout.stride(ty) == stride
