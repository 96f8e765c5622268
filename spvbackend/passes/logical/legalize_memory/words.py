"""Any scalar or vector as little-endian 32-bit words, and back.

No type is brought in that the value does not have: a double is two words without being an i64, and
a half is half a word without being an i16.
"""

from __future__ import annotations

from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder, halves_of_a_word
from spvbackend.ir.constants import ConstFloat, ConstInt, ConstNull, Undef, i32
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.arithmetic import apply
from spvbackend.passes.logical.legalize_memory.storage import PAIR, is_number

_MOST_SHIFTS: Final = 8  # a shift for each word of a long integer would take quadratic time


def word_count(ty: Type) -> int:
    return (ty.scalar.bits * ty.lanes + 31) // 32


def to_words(b: Builder, value: Value) -> list[Value]:
    """The last word is filled up with zeros."""
    ty = value.type
    count = word_count(ty)
    if isinstance(value, (ConstInt, ConstFloat)):
        bits = value.value if isinstance(value, ConstInt) else value.bits
        return [i32(bits >> 32 * index) for index in range(count)]
    if isinstance(value, (ConstNull, Undef)):
        return [i32(0)] * count
    if ty.kind == types.VECTOR:
        if not is_number(ty.elem):
            return to_words(b, b.bitcast(value, types.int_type(ty.elem.bits * ty.count)))
        if ty.elem.bits * ty.count == 32 and not isinstance(value, constants.ConstAggregate):
            return [b.bitcast(value, I32)]
        words: list[Value] = [i32(0)] * count
        for lane in range(ty.count):
            first, shift = divmod(lane * ty.elem.bits, 32)
            for index, word in enumerate(to_words(b, b.extract(value, lane)), first):
                words[index] = apply(b, ops.OR, words[index], apply(b, ops.SHL, word, shift))
        return words
    if ty.bits == 32:
        return [b.bitcast(value, I32)]
    if ty.bits == 64:
        pair = b.bitcast(value, PAIR)
        return [b.extract(pair, 0), b.extract(pair, 1)]
    if ty.kind == types.FLOAT and ty.bits > 64:
        return to_words(b, b.bitcast(value, types.int_type(ty.bits)))
    if ty.kind == types.FLOAT:
        return [b.bitcast(b.construct(halves_of_a_word(ty), [value, constants.zero(ty)]), I32)]
    if count > _MOST_SHIFTS:
        whole = b.bitcast(
            b.resize(value, types.int_type(32 * count)), types.vector_type(I32, count)
        )
        return [b.extract(whole, index) for index in range(count)]
    return [b.resize(b.lshr(value, 32 * index) if index else value, I32) for index in range(count)]


def from_words(b: Builder, words: list[Value], ty: Type) -> Value:
    """Bits past the end of the type are ignored."""
    if ty.kind == types.VECTOR:
        bits = ty.elem.bits
        if not is_number(ty.elem):
            return b.bitcast(from_words(b, words, types.int_type(bits * ty.count)), ty)
        if bits * ty.count == 32 and not isinstance(words[0], ConstInt):
            return b.bitcast(words[0], ty)
        lanes = []
        for lane in range(ty.count):
            first, shift = divmod(lane * bits, 32)
            own = [
                apply(b, ops.LSHR, words[first], shift),
                *words[first + 1 : first + bits // 32],
            ]
            lanes.append(from_words(b, own, ty.elem))
        return b.construct(ty, lanes)
    known = [word.value << 32 * n for n, word in enumerate(words) if isinstance(word, ConstInt)]
    if len(known) == len(words):
        return number(ty, sum(known))
    if ty.bits == 32:
        return b.bitcast(words[0], ty)
    if ty.bits == 64:
        return b.bitcast(b.construct(PAIR, words), ty)
    if ty.kind == types.FLOAT and ty.bits > 64:
        return b.bitcast(from_words(b, words, types.int_type(ty.bits)), ty)
    if ty.kind == types.FLOAT:
        return b.extract(b.bitcast(words[0], halves_of_a_word(ty)), 0)
    if len(words) > _MOST_SHIFTS:
        whole = b.construct(types.vector_type(I32, len(words)), words)
        return b.resize(b.bitcast(whole, types.int_type(32 * len(words))), ty)
    value = b.resize(words[0], ty)
    for index in range(1, len(words)):
        value = b.or_(value, b.shl(b.resize(words[index], ty), 32 * index))
    return value


def number(ty: Type, bits: int) -> ConstInt | ConstFloat:
    """The scalar whose bits are the low ones of `bits`."""
    if ty.kind == types.INT:
        return constants.const_int(ty, bits)
    return constants.const_float_bits(ty, bits & (1 << ty.bits) - 1)
