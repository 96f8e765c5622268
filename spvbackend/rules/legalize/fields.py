"""Values as strings of bits, from which values of other types are cut.

Bitcasts, truncations, extensions, shifts by constants and accesses to memory are all this:

    <2 x i24>   [ x: 24 ][ y: 24 ]
    <3 x i16>   [  16 ][ 16 ][ 16 ]       <trunc x, x >> 16 | y << 8, y >> 8>
"""

from __future__ import annotations

from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import halves_of_a_word
from spvbackend.ir.types import I1, I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder, Split, is_zero
from spvbackend.rules.registry import rule

_PAIR_OF_WORDS: Final = types.vector_type(I32, 2)


class Bits:
    """A queue of bits, lowest first, which ends in zeros for ever.

    Each of `fields` is a legal integer and how many of its bits count. The rest of it is zeros.
    """

    __slots__ = ("b", "fields", "next", "used")

    def __init__(self, b: RuleBuilder) -> None:
        self.b = b
        self.fields: list[tuple[Value, int]] = []
        self.next = 0
        self.used = 0  # the bits of the next field that are taken

    def put_zeros(self, count: int) -> None:
        self.fields.append((constants.i32(0), count))

    def put(self, x: Value) -> None:
        """Append a number, or a vector of them."""
        b, ty = self.b, x.type
        if ty.kind == types.VECTOR:
            for lane in b.members(x):
                self.put(lane)
        elif ty.kind == types.FLOAT:
            self._put_float(x)
        elif ty is I1:
            self.fields.append((b.resize(x, I32), 1))
        elif b.legal.allows(ty):
            self.fields.append((x, ty.bits))
        else:
            for at, word in enumerate(b.parts(x)):
                self.fields.append((word, min(word.type.bits, ty.bits - at * word.type.bits)))

    def _put_float(self, x: Value) -> None:
        b, ty = self.b, x.type
        if isinstance(x, constants.ConstFloat):
            self.put(constants.const_int(types.int_type(ty.bits), x.bits))
        elif not b.legal.allows(ty):
            self.put(b.parts(x)[0])
        elif ty.bits in b.widths:
            self.put(b.bits_of(x))
        elif ty.bits == 64:
            self.put(b.bitcast(x, _PAIR_OF_WORDS))
        else:
            pair = b.construct(halves_of_a_word(ty), [x, constants.zero(ty)])
            self.fields.append((b.bitcast(pair, I32), 16))

    def skip(self, count: int) -> None:
        self.used += count
        while self.next < len(self.fields) and self.used >= self.fields[self.next][1]:
            self.used -= self.fields[self.next][1]
            self.next += 1

    def take(self, ty: Type) -> Value:
        """The next bits, as a number or a vector of them."""
        b = self.b
        if ty.kind == types.VECTOR:
            return b.construct(ty, [self.take(ty.elem) for _ in range(ty.count)])
        if ty.kind == types.FLOAT:
            return self._take_float(ty)
        if ty is I1:
            return b.icmp("ne", self._cut(1, I32), 0)
        if b.legal.allows(ty):
            return self._cut(ty.bits, ty)
        words = enumerate(b.legal.parts(ty))
        return Split(ty, [self._cut(min(w.bits, ty.bits - at * w.bits), w) for at, w in words])

    def _take_float(self, ty: Type) -> Value:
        b = self.b
        if not b.legal.allows(ty):
            return Split(ty, [self.take(types.int_type(ty.bits))])
        if ty.bits in b.widths:
            return b.bitcast(self.take(types.int_type(ty.bits)), ty)
        if ty.bits == 64:
            return b.bitcast(self.take(_PAIR_OF_WORDS), ty)
        return b.extract(b.bitcast(self._cut(16, I32), halves_of_a_word(ty)), 0)

    def _cut(self, count: int, ty: Type) -> Value:
        """The next `count` bits, at the bottom of a legal integer."""
        b = self.b
        result: Value = constants.zero(ty)
        at = 0
        while at < count and self.next < len(self.fields):
            field, length = self.fields[self.next]
            taken = min(length - self.used, count - at)
            piece = b.resize(field if is_zero(field) else b.lshr(field, self.used), ty)
            if self.used + taken < length and at + taken < ty.bits:
                piece = b.and_(piece, (1 << taken) - 1)
            result = b.or_(result, b.shl(piece, at))
            at += taken
            self.skip(taken)
        return result


@rule(ops.BITCAST, case=cases.MOVED)
@rule(ops.TRUNC, ops.ZEXT, case=cases.ODD_INTEGER)
@rule(ops.BITCAST, case=cases.BOOLEAN_OPERAND)
@rule(ops.BITCAST, case=cases.BOOLEAN_RESULT)
def reinterpret(b: RuleBuilder, inst: Inst) -> Value:
    """bitcast x = trunc x = zext x = the first bits of x, and then zeros."""
    (x,) = inst.args
    ty = inst.type
    if x.type is ty:
        return x
    if ty.lanes == x.type.lanes and types.VECTOR in (ty.kind, x.type.kind):
        lanes = [b.bitcast(b.lane(x, index), ty.scalar) for index in range(ty.lanes)]
        return b.construct(ty, lanes) if ty.kind == types.VECTOR else lanes[0]
    bits = Bits(b)
    bits.put(x)
    return bits.take(ty)
