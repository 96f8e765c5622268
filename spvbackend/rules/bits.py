"""Counting and moving bits. Vulkan does it in 32-bit words only, so other widths come to those."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops
from spvbackend.ir.constants import FALSE, const
from spvbackend.ir.fold import uniform_int
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder, integer_like
from spvbackend.rules.registry import rule


def _words(b: RuleBuilder, x: Value) -> list[Value]:
    """The 32-bit words of x, lowest first, the last filled with zeros."""
    word = integer_like(x.type, 32)
    return [b.resize(b.lshr(x, at) if at else x, word) for at in range(0, x.type.scalar.bits, 32)]


def _mirrored(b: RuleBuilder, inst: Inst) -> Value:
    """Apply the operation to each word, and put the words in the opposite order."""
    ty = inst.type
    result: Value | None = None
    for index, word in enumerate(_words(b, inst.args[0])):
        mirror = b.like(inst, word.type, [word])
        at = ty.scalar.bits - 32 * (index + 1)
        placed = b.resize(b.lshr(mirror, -at), ty) if at < 0 else b.resize(mirror, ty)
        placed = b.shl(placed, at) if at > 0 else placed
        result = placed if result is None else b.or_(result, placed)
    assert result is not None
    return result


def _count_zeros(b: RuleBuilder, name: str, words: list[Value]) -> Value:
    """The zeros before the first one, met from the last word to the first."""
    count = b.apply(name, words[0], FALSE)
    for word in words[1:]:
        count = b.select(b.icmp("eq", word, 0), b.add(count, 32), b.apply(name, word, FALSE))
    return count


@rule("count_ones")
def count_ones(b: RuleBuilder, inst: Inst) -> Value:
    """ctpop x = the sum of ctpop over its words."""
    counts = [b.apply("ctpop", word) for word in _words(b, inst.args[0])]
    total = counts[0]
    for count in counts[1:]:
        total = b.add(total, count)
    return b.resize(total, inst.type)


@rule("leading_zeros_of_word")
def leading_zeros_of_word(b: RuleBuilder, inst: Inst) -> Value:
    """ctlz x = 31 - FindUMsb x, which is -1 for 0."""
    return b.sub(const(inst.type, 31), b.spv("GLSL.std.450/FindUMsb", inst.type, inst.args[0]))


@rule("trailing_zeros_of_word")
def trailing_zeros_of_word(b: RuleBuilder, inst: Inst) -> Value:
    """cttz x = umin(FindILsb x, 32), since FindILsb is -1 for 0."""
    x, *zero_is_poison = inst.args
    lowest = b.spv("GLSL.std.450/FindILsb", inst.type, x)
    return lowest if constants.TRUE in zero_is_poison else b.apply("umin", lowest, 32)


@rule("leading_zeros")
def leading_zeros(b: RuleBuilder, inst: Inst) -> Value:
    """ctlz x = the leading zeros of its words, less those that fill the last."""
    count = _count_zeros(b, "ctlz", _words(b, inst.args[0]))
    filling = -inst.type.scalar.bits % 32
    return b.resize(b.sub(count, filling) if filling else count, inst.type)


@rule("trailing_zeros")
def trailing_zeros(b: RuleBuilder, inst: Inst) -> Value:
    """cttz x = the trailing zeros of its words, with a one set just past its end."""
    words = _words(b, inst.args[0])
    if inst.type.scalar.bits % 32:
        words[-1] = b.or_(words[-1], 1 << inst.type.scalar.bits % 32)
    return b.resize(_count_zeros(b, "cttz", words[::-1]), inst.type)


def _swap_fields(b: RuleBuilder, word: Value, widths: tuple[int, ...]) -> Value:
    """Exchange neighbouring fields of each width in turn, and then the halves."""
    for width in widths:
        mask = 0xFFFFFFFF // ((1 << width) + 1)
        word = b.or_(b.and_(b.lshr(word, width), mask), b.shl(b.and_(word, mask), width))
    return b.or_(b.lshr(word, 16), b.shl(word, 16))


@rule("reverse_word")
def reverse_word(b: RuleBuilder, inst: Inst) -> Value:
    """bitreverse x = x with its bits, pairs, nibbles, bytes and halves exchanged."""
    return _swap_fields(b, inst.args[0], (1, 2, 4, 8))


@rule("reverse_by_words")
def reverse_by_words(b: RuleBuilder, inst: Inst) -> Value:
    """bitreverse (high : low) = bitreverse low : bitreverse high."""
    return _mirrored(b, inst)


@rule("swap_bytes")
def swap_bytes(b: RuleBuilder, inst: Inst) -> Value:
    """bswap (high : low) = bswap low : bswap high."""
    (x,) = inst.args
    bits = x.type.scalar.bits
    if bits % 16:
        raise Reject(f"llvm.bswap needs an even number of bytes, which {x.type} does not have")
    if bits == 16:
        return b.or_(b.lshr(x, 8), b.shl(x, 8))
    return _swap_fields(b, x, (8,)) if bits == 32 else _mirrored(b, inst)


@rule("funnel_shift")
def funnel_shift(b: RuleBuilder, inst: Inst) -> Value:
    """fshl(x, y, n) = x << n | y >> 1 >> (N-1 - n), for n modulo the width N; fshr mirrors it.

    The shift in two steps keeps each amount below the width.
    """
    x, y, amount = inst.args
    bits = x.type.scalar.bits
    left = inst.op.name == "llvm.fshl"
    known = constants.int_value(FALSE if bits == 1 else uniform_int(amount))
    if known is not None and known % bits == 0:
        return x if left else y
    if left and x is y and bits in b.widths and not b.ctx.target.vulkan:
        return b.spv("OpenCL.std/rotate", x.type, x, amount)
    if known is not None:
        up = (known if left else -known) % bits
        return b.or_(b.shl(x, up), b.lshr(y, bits - up))
    amount = b.binary(ops.UREM, amount, bits) if bits & (bits - 1) else b.and_(amount, bits - 1)
    rest = b.sub(const(x.type, bits - 1), amount)
    if left:
        return b.or_(b.shl(x, amount), b.lshr(b.lshr(y, 1), rest))
    return b.or_(b.shl(b.shl(x, 1), rest), b.lshr(y, amount))


@rule("carryless_product")
def carryless_product(b: RuleBuilder, inst: Inst) -> Value:
    """clmul(x, y) = the xor of x * bit, over the set bits of y."""
    x, y = inst.args

    def step(state: list[Value]) -> list[Value]:
        total, rest = state
        lowest = b.and_(rest, b.neg(rest))
        return [b.xor(total, b.mul(x, lowest)), b.xor(rest, lowest)]

    return b.loop([constants.zero(x.type), y], lambda state: b.icmp("ne", state[1], 0), step)[0]


@rule("deposit_or_extract")
def deposit_or_extract(b: RuleBuilder, inst: Inst) -> Value:
    """pdep(x, mask) puts x's bit k where the mask's k-th one is. pext takes it from there."""
    x, mask = inst.args

    def step(state: list[Value]) -> list[Value]:
        result, rest, packed = state
        spread = b.and_(rest, b.neg(rest))
        source, target = (packed, spread) if inst.op.name == "llvm.pdep" else (spread, packed)
        result = b.or_(result, b.select(b.icmp("ne", b.and_(x, source), 0), target, 0))
        return [result, b.xor(rest, spread), b.add(packed, packed)]

    start = [constants.zero(x.type), mask, const(x.type, 1)]
    return b.loop(start, lambda state: b.icmp("ne", state[1], 0), step)[0]
