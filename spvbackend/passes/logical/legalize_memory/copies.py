"""memcpy, memmove and memset.

With a constant length the destination's type is followed: each member that is covered is one load
and one store, and a long array is a loop. Otherwise the bytes go a word at a time where their
alignment allows.

Padding is data like any other. A variable that keeps its type has none to write, but then none is
read from it either, since reading padding is a `TypeMismatch`.
"""

from __future__ import annotations

from collections.abc import Callable
from math import gcd

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import ConstInt, Undef, i32
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.accesses import is_whole, load, store
from spvbackend.passes.logical.legalize_memory.accessor import Accessor
from spvbackend.passes.logical.legalize_memory.arithmetic import apply, as_index, total
from spvbackend.passes.logical.legalize_memory.offsets import ZERO, Offset, Term
from spvbackend.passes.logical.legalize_memory.paths import extent
from spvbackend.passes.logical.legalize_memory.pieces import read, read_words, write, write_words
from spvbackend.passes.logical.legalize_memory.roots import BUFFER, DEVICE, Pointer
from spvbackend.passes.logical.legalize_memory.storage import is_plain
from spvbackend.passes.logical.legalize_memory.words import from_words, word_count

_UNROLLED: Final = 16  # elements or words; more take a loop
_UNROLLED_BYTES: Final = 256
_MOST_MEMBERS: Final = 256


def lower_copy(access: Accessor, inst: Inst) -> None:
    target, source, length = inst.args[:3]
    if not isinstance(target, Pointer) or isinstance(source, Inst) and source.type.has_pointer:
        raise Reject("a texel or an element of a matrix has no address for a block operation")
    if isinstance(source, Undef) or isinstance(length, Undef):
        return
    target = access.prepared(target, types.I32)
    if isinstance(source, Pointer):
        source = access.prepared(source, types.I32)
        in_buffers = target.root.kind in (BUFFER, DEVICE) and source.root.kind == target.root.kind
        if inst.op is ops.MEMMOVE and (in_buffers or source.root is target.root):
            _move(access, target, source, length)
            return
    else:
        source = apply(access.b, ops.MUL, access.b.resize(source, types.I32), 0x01010101)
    copy = _Copy(access, target, source)
    if isinstance(length, ConstInt):
        copy.region(length.value)
    else:
        copy.unknown_length(length)


def _repeat(access: Accessor, count: Value, body: Callable[[Value], None]) -> None:
    b = access.b

    def step(state: list[Value]) -> list[Value]:
        most = count.value - 1 if isinstance(count, ConstInt) else 0x7FFFFFFF
        access.ranges.assume(state[0], 0, most)
        body(state[0])
        return [b.add(state[0], 1)]

    b.loop([i32(0)], lambda state: b.icmp("ult", state[0], count), step)


def _moved(pointer: Pointer, by: Offset) -> Pointer:
    offset = pointer.offset
    return pointer.at(Offset(offset.constant + by.constant, offset.terms + by.terms))


class _Copy:
    """A copy to `target` from `source`, which is a pointer or else a word to fill with.

    Each method takes where its part starts, as an offset from both pointers.
    """

    __slots__ = ("access", "source", "target")

    def __init__(self, access: Accessor, target: Pointer, source: Value) -> None:
        self.access = access
        self.target = target
        self.source = source

    def region(self, size: int) -> None:
        path = self.access.find(self.target, size)
        if path.rest.terms or self.target.root.kind == DEVICE:
            self.raw(ZERO, size)
            return
        start = path.rest.constant
        self.part(path.type, Offset(-start), start, start + size)

    def part(self, ty: Type, at: Offset, start: int, end: int) -> None:
        """The bytes from `start` to `end` of the `ty` at `at`, or of the padding after it."""
        layout = self.access.layout
        size = extent(layout, ty)
        if start >= end:
            return
        self.access.count(1)
        if start < 0 or end > size:
            self.padding(at, start, min(end, 0))
            self.part(ty, at, max(start, 0), min(end, size))
            self.padding(at, max(start, size), end)
        elif start == 0 and end == size and self.whole(ty, at):
            return
        elif ty.kind == types.STRUCT and _has_few_members(ty):
            starts = layout.offsets(ty)
            self.padding(at, start, min(end, starts[0]) if starts else end)
            for index, first in enumerate(starts):
                last = min(end, starts[index + 1]) if index + 1 < len(starts) else end
                self.part(ty.fields[index], _after(at, first), max(start - first, 0), last - first)
        elif ty.kind == types.VECTOR or (ty.kind == types.ARRAY and not self.is_raw(ty, at)):
            self.elements(ty, at, start, end)
        else:
            self.raw(_after(at, start), end - start)

    def is_raw(self, array: Type, at: Offset) -> bool:
        """Whether an array is mere bytes, which can go a word at a time."""
        source = _moved(self.source, at) if isinstance(self.source, Pointer) else self.source
        aligned = _unit(self.access, _moved(self.target, at), source) == 4
        return array.elem is types.I8 and aligned and not 0 < array.count <= _UNROLLED

    def elements(self, ty: Type, at: Offset, start: int, end: int) -> None:
        stride = self.access.layout.stride(ty)
        first, last = -(-start // stride), end // stride  # of those that are wholly covered
        count = last - first
        if count > _UNROLLED or (count > 2 and count * stride > _UNROLLED_BYTES):
            self.part(ty.elem, _after(at, (first - 1) * stride), start % stride or stride, stride)

            def element(index: Value) -> None:
                here = Offset(at.constant + first * stride, (*at.terms, Term(index, stride)))
                self.part(ty.elem, here, 0, stride)

            _repeat(self.access, i32(count), element)
            self.part(ty.elem, _after(at, last * stride), 0, end % stride)
            return
        for begin in range(start - start % stride, end, stride):
            self.part(ty.elem, _after(at, begin), max(start - begin, 0), min(end - begin, stride))

    def whole(self, ty: Type, at: Offset) -> bool:
        """Write a `ty` at once if that is possible, and say whether it was."""
        access, source = self.access, self.source
        target, size = _moved(self.target, at), extent(access.layout, ty)
        simple = is_plain(ty) or ty.kind == types.TARGET
        if not simple and not is_whole(target.root, access.find(target, size, ty), ty):
            return False
        if isinstance(source, Pointer):
            source = _moved(source, at)
            if not simple and not is_whole(source.root, access.find(source, size, ty), ty):
                return False
            store(access, target, load(access, source, ty))
        elif source is i32(0):
            store(access, target, constants.zero(ty))
        elif is_plain(ty):
            store(access, target, from_words(access.b, [source] * word_count(ty), ty))
        else:
            return False
        return True

    def padding(self, at: Offset, start: int, end: int) -> None:
        if start < end and self.target.root.kind == BUFFER:
            self.raw(_after(at, start), end - start)

    def raw(self, at: Offset, size: int) -> None:
        """Bytes without regard to types, in pieces that are aligned in the target."""
        offset = _moved(self.target, at).offset
        head = min(-offset.constant % 4, size) if offset.step % 4 == 0 else 0
        if head:
            self.piece(at, head)
        words, tail = divmod(size - head, 4)
        if words > _UNROLLED:
            self.run(_after(at, head), i32(words), 4)
        else:
            for index in range(words):
                self.piece(_after(at, head + 4 * index), 4)
        if tail:
            self.piece(_after(at, size - tail), tail)

    def run(self, at: Offset, count: Value, unit: int) -> None:
        def step(index: Value) -> None:
            self.piece(Offset(at.constant, (*at.terms, Term(index, unit))), unit)

        _repeat(self.access, count, step)

    def piece(self, at: Offset, size: int) -> None:
        source = self.source
        if isinstance(source, Pointer):
            source = read(self.access, _moved(source, at), size)
        write(self.access, _moved(self.target, at), source, size)

    def unknown_length(self, length: Value) -> None:
        access, b = self.access, self.access.b
        unit = _unit(access, self.target, self.source)
        factor = access.ranges.factor(length)
        count = as_index(b, length) if length.type.bits > 32 else access.b.resize(length, types.I32)
        whole = apply(b, ops.LSHR, count, unit.bit_length() - 1)
        self.run(ZERO, whole, unit)
        if factor < unit:
            left = apply(b, ops.LSHR, apply(b, ops.AND, count, unit - 1), factor - 1)
            self.run(Offset(0, (Term(whole, unit, 0, True),)), left, factor)


def _has_few_members(struct: Type) -> bool:
    """Whether a copy of each member, at any depth, is short enough."""
    members = [struct]
    for member in members:  # a worklist
        members += member.fields if member.kind == types.STRUCT else ()
        if member.kind == types.ARRAY:
            members.append(member.elem)
        if len(members) > _MOST_MEMBERS:
            return False
    return True


def _after(at: Offset, distance: int) -> Offset:
    return Offset(at.constant + distance, at.terms)


def _unit(access: Accessor, target: Pointer, source: Value) -> int:
    unit = gcd(4, access.alignment(target))
    return gcd(unit, access.alignment(source)) if isinstance(source, Pointer) else unit


def _move(access: Accessor, target: Pointer, source: Pointer, length: Value) -> None:
    """A copy within one object: all of it read first if it is short, else from the safe end."""
    b = access.b
    if isinstance(length, ConstInt) and length.value <= 4 * _UNROLLED:
        write_words(access, target, read_words(access, source, length.value), length.value)
        return
    unit = gcd(_unit(access, target, source), access.ranges.factor(length))
    count = apply(b, ops.LSHR, b.resize(length, types.I32), unit.bit_length() - 1)
    if target.root.kind == DEVICE:
        backwards = b.icmp("ugt", access.address(target), access.address(source))
    else:
        backwards = b.icmp("ugt", total(b, target.offset), total(b, source.offset))
    last = apply(b, ops.SUB, count, 1)
    copy = _Copy(access, target, source)

    def step(done: Value) -> None:
        index = b.select(backwards, b.sub(last, done), done)
        access.ranges.assume(index, *access.ranges.bounds(done))
        copy.piece(Offset(0, (Term(index, unit),)), unit)

    _repeat(access, count, step)
