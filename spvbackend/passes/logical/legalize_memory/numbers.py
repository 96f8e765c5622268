"""Pointers as numbers, which is how they are compared, stored and cast.

The address of a byte is `tag · 2³² + offset`, with a signed offset. Null's tag is 0. In memory and
in aggregates the address is a pair of words, so that a shader needs no 64-bit integers for it.
"""

from __future__ import annotations

from math import gcd

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstInt, ConstNull, Undef, i32
from spvbackend.ir.handles import is_reference
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Value
from spvbackend.passes.logical.legalize_memory.arithmetic import apply, as_index, total
from spvbackend.passes.logical.legalize_memory.offsets import ZERO, Offset, scaled
from spvbackend.passes.logical.legalize_memory.roots import (
    DEVICE,
    FIRST,
    MIXED,
    NOTHING,
    TAG_BIT,
    Deferred,
    Pointer,
    Root,
    Roots,
    varying,
)
from spvbackend.passes.logical.legalize_memory.storage import PAIR


def is_device_address(ty: Type) -> bool:
    return ty.space == spaces.PHYSICAL_STORAGE_BUFFER


def _check_device(pointer: Pointer) -> None:
    if not pointer.is_address and any([root.kind != NOTHING for root in pointer.roots]):
        raise Reject(MIXED)


class Numbers:
    """Converts between pointers and numbers, at the place where `b` emits."""

    __slots__ = ("b", "roots")

    def __init__(self, roots: Roots, b: Builder) -> None:
        self.roots = roots
        self.b = b

    def pointer(self, value: Value) -> Pointer:
        """The pointer that an operand stands for. Undef has no roots."""
        if isinstance(value, Pointer):
            return value
        if isinstance(value, Deferred):
            raise Reject(
                f"the result of {value.inst.op.name} has no address on Vulkan, so it can only be "
                "used directly; choose between its operands instead"
            )
        if not isinstance(value, (ConstNull, Undef)):
            return self.roots.place(value)
        if is_device_address(value.type):
            return self.device_pointer(value.type, constants.zero(types.I64))
        null = isinstance(value, ConstNull) and value.type.kind == types.POINTER
        return Pointer(value.type, (self.roots.null,) if null else (), FIRST, ZERO)

    def device_pointer(self, ty: Type, address: Value) -> Pointer:
        return Pointer(ty, (self.roots.device,), address, ZERO)

    def tag(self, pointer: Pointer) -> Value:
        if len(pointer.roots) != 1:
            return pointer.selector
        first = self.roots.tag(pointer.root)
        return apply(self.b, ops.ADD, pointer.selector, first)

    def tagged(self, ty: Type, roots: tuple[Root, ...], tag: Value, offset: Offset) -> Pointer:
        selector = tag
        if len(roots) == 1:
            selector = self._index(roots[0], tag)
        return Pointer(ty, roots, selector, offset, varying(roots))

    def _index(self, root: Root, tag: Value) -> Value:
        return FIRST if root.count == 1 else apply(self.b, ops.SUB, tag, self.roots.tag(root))

    def selector(self, pointer: Pointer, roots: tuple[Root, ...]) -> Value:
        """The pointer's selector, were it one of those that have `roots`."""
        if roots[0].kind == DEVICE:
            if len(roots) == 1:
                _check_device(pointer)
            return self.integer(pointer)
        if len(roots) != 1:
            return self.tag(pointer)
        return (
            pointer.selector if len(pointer.roots) < 2 else self._index(roots[0], pointer.selector)
        )

    def is_variable(self, pointer: Pointer) -> Value:
        """Whether a pointer that may be a device address is none."""
        high = self.b.extract(self.b.bitcast(pointer.selector, PAIR), 1)
        return self.b.icmp("eq", self.b.lshr(high, TAG_BIT), 1)

    def as_variable(self, pointer: Pointer) -> Pointer:
        """The pointer with a tag, where it is known to be no device address."""
        if not pointer.is_address:
            return pointer
        return self.decode(types.PTR, pointer.selector, (*pointer.roots[1:], self.roots.stray))

    def narrowed(self, pointer: Pointer, root: Root) -> Pointer:
        """The pointer, where it is known to point into `root`."""
        selector = self.selector(pointer, (root,))
        bits = 0 if root.count == 1 else pointer.flags
        return Pointer(pointer.type, (root,), selector, pointer.offset, bits)

    def encode(self, pointer: Pointer) -> Value:
        """The address: a pair of words, or an i64 if it is a device's."""
        if pointer.is_address:
            return pointer.selector
        self.roots.check_address_width()
        low = total(self.b, pointer.offset)
        high = apply(self.b, ops.ADD, self.tag(pointer), apply(self.b, ops.ASHR, low, 31))
        return self.b.construct(PAIR, [low, high])

    def decode(self, ty: Type, address: Value, roots: tuple[Root, ...]) -> Pointer:
        if is_device_address(ty):
            return self.device_pointer(ty, address)
        self.roots.check_address_width()
        if roots and roots[0].kind == DEVICE:
            return Pointer(ty, roots, self.b.bitcast(address, types.I64), ZERO)
        if isinstance(address, ConstInt):
            address = ConstAggregate(PAIR, [i32(address.value), i32(address.value >> 32)])
        pair = self.b.bitcast(address, PAIR)
        high = self.b.extract(pair, 1)
        if ty.kind != types.POINTER:
            return self.tagged(ty, roots, high, ZERO)
        low = self.b.extract(pair, 0)
        tag = apply(self.b, ops.SUB, high, apply(self.b, ops.ASHR, low, 31))
        return self.tagged(ty, roots, tag, scaled(low, 1))

    def low_word(self, pointer: Pointer) -> Value:
        if pointer.is_address:
            return as_index(self.b, pointer.selector)
        return total(self.b, pointer.offset)

    def integer(self, pointer: Pointer) -> Value:
        """The address as an i64."""
        address = self.encode(pointer)
        if isinstance(address, ConstAggregate):
            low, high = [constants.int_value(word) or 0 for word in address.members]
            return constants.const_int(types.I64, high << 32 | low)
        return self.b.bitcast(address, types.I64)

    def lowered(self, value: Value) -> Value:
        """An operand with numbers in place of the pointers and handles in it."""
        ty = value.type
        lowered = self.roots.storage.value_type(ty)
        if lowered is ty:
            return value
        if isinstance(value, Undef):
            return constants.undef(lowered, value.poison)
        if isinstance(value, ConstNull):
            return constants.zero(lowered)
        if is_reference(ty):
            pointer = self.pointer(value)
            if is_device_address(ty):
                _check_device(pointer)
                return self.integer(pointer)
            self.roots.check_address_width()
            return self.b.bitcast(self.encode(pointer), lowered)
        assert isinstance(value, ConstAggregate)
        return self.b.construct(lowered, [self.member(ty, item) for item in value.members])

    def member(self, container: Type, value: Value) -> Value:
        """A value as it stands in an aggregate, or in a vector, where an address is an i64."""
        if container.kind == types.VECTOR and value.type.kind == types.POINTER:
            return self.integer(self.pointer(value))
        return self.lowered(value)

    def compare(self, predicate: str, x: Pointer, y: Pointer) -> Value:
        """Tags decide, and where they are equal the sign of the distance does."""
        b = self.b
        if not x.roots or not y.roots:
            return constants.undef(types.I1)
        if x.is_address or y.is_address:
            return b.icmp(predicate, self.integer(x), self.integer(y))
        is_wide = self.roots.layout.pointer_bits == 64
        in_objects = all([root.kind != NOTHING for root in x.roots + y.roots])
        if predicate not in ("eq", "ne") and is_wide and not in_objects:
            return self._order(predicate, self.encode(x), self.encode(y))
        signed = predicate if predicate in ("eq", "ne") else "s" + predicate[1:]
        distance = x.offset.minus(y.offset)
        unit = gcd(distance.constant, distance.step) if is_wide and in_objects else 1
        by_offset = self._compare(signed, total(b, distance.divided(unit or 1)), FIRST)
        if x.roots == y.roots and x.selector is y.selector:
            return by_offset
        first, second = self.tag(x), self.tag(y)
        same, by_tag = self._compare("eq", first, second), self._compare(signed, first, second)
        if isinstance(same, Constant):
            return by_offset if same is constants.TRUE else by_tag
        if predicate == "eq" or predicate == "ne":
            return b.binary(ops.AND if predicate == "eq" else ops.OR, by_tag, by_offset)
        return b.select(same, by_offset, by_tag)

    def _order(self, predicate: str, x: Value, y: Value) -> Value:
        """Two addresses as numbers, since one that is in no object may be any."""
        b = self.b
        first, second = b.extract(x, 1), b.extract(y, 1)
        by_low = b.icmp("u" + predicate[1:], b.extract(x, 0), b.extract(y, 0))
        return b.select(b.icmp("eq", first, second), by_low, b.icmp(predicate, first, second))

    def _compare(self, predicate: str, x: Value, y: Value) -> Value:
        if not isinstance(x, ConstInt) or not isinstance(y, ConstInt):
            return self.b.icmp(predicate, x, y)
        holds = ("eq", "sle", "sge") if x is y else ("ne", "sgt", "sge")
        if x.signed < y.signed:
            holds = ("ne", "slt", "sle")
        return constants.TRUE if predicate in holds else constants.FALSE

    def displace(self, address: Value, offset: Offset) -> Value:
        """An i64 address, or a vector of them, plus an offset."""
        b, ty = self.b, address.type
        for term in offset.terms:
            index = b.resize(term.index, term.index.type.with_scalar(ty.scalar), signed=True)
            index = b.splat(ty, index)
            address = b.add(address, index if term.stride == 1 else b.mul(index, term.stride))
        return b.add(address, offset.constant) if offset.constant else address
