"""Float operations that must be exact and that Vulkan does not promise, in integer arithmetic.

A finite float is taken apart as ±significand * 2^exponent, worked on as integers wide enough to
lose nothing, and rounded once by `pack`. So 6.0f is 0xC00000 * 2^-21.
"""

from __future__ import annotations

import math

from spvbackend.ir import ops, types
from spvbackend.ir.constants import FALSE, const, i32
from spvbackend.ir.flags import PRECISE
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.formats import Format
from spvbackend.rules.registry import rule


class Unpacked:
    """±significand * 2^exponent. The exponent is an i32."""

    __slots__ = ("exponent", "negative", "significand")

    def __init__(self, negative: Value, significand: Value, exponent: Value) -> None:
        self.negative = negative
        self.significand = significand
        self.exponent = exponent


def _magnitude(b: RuleBuilder, x: Value) -> Value:
    """The bits of |x|, in at least a word."""
    bits = b.resize(b.bits_of(x), types.int_type(max(x.type.bits, 32)))
    return b.and_(bits, Format(x.type).sign - 1)


def _is_finite(b: RuleBuilder, x: Value) -> Value:
    return b.icmp("ult", _magnitude(b, x), Format(x.type).infinity)


def _is_ordinary(b: RuleBuilder, x: Value) -> Value:
    """Whether x is finite and not zero."""
    return b.icmp("ult", b.sub(_magnitude(b, x), 1), Format(x.type).infinity - 1)


def unpack(b: RuleBuilder, x: Value, width: int) -> Unpacked:
    """A finite float, with a significand of `width` bits."""
    form, size = Format(x.type), _magnitude(b, x)
    steps = b.apply("usub.sat", b.resize(b.lshr(size, form.fraction), I32), 1)
    significand = b.sub(size, b.shl(b.resize(steps, size.type), form.fraction))
    significand = b.resize(significand, types.int_type(width))
    return Unpacked(b.is_negative(b.bits_of(x)), significand, b.add(steps, form.least))


def _normalized(b: RuleBuilder, x: Unpacked, spare: int) -> Unpacked:
    """The same number with `spare` zeros before its first one. There must be as many already."""
    ty = x.significand.type
    zeros = b.resize(b.apply("ctlz", b.or_(x.significand, 1), FALSE), I32)
    shift = b.sub(zeros, spare)
    return Unpacked(x.negative, b.shl(x.significand, b.resize(shift, ty)), b.sub(x.exponent, shift))


def _shift_sticky(b: RuleBuilder, x: Value, amount: Value) -> Value:
    """x >> amount, for any i32 amount, with the last bit set if a one was lost."""
    amount = b.resize(b.apply("umin", amount, x.type.bits - 1), x.type)
    kept = b.lshr(x, amount)
    return b.or_(kept, b.resize(b.icmp("ne", b.shl(kept, amount), x), x.type))


def pack(b: RuleBuilder, ty: Type, x: Unpacked) -> Value:
    """The float nearest to x, with ties to even."""
    form = Format(ty)
    word = types.int_type(max(ty.bits, 32))
    wide = types.int_type(max(x.significand.type.bits, word.bits))
    x = _normalized(b, Unpacked(x.negative, b.resize(x.significand, wide), x.exponent), 0)
    # The exponent of the last place kept, counted from that of the subnormal numbers.
    above_least = b.sub(x.exponent, form.least)
    steps = b.apply("smax", b.add(above_least, wide.bits - 1 - form.fraction), 0)
    guarded = _shift_sticky(b, x.significand, b.sub(b.sub(steps, above_least), 2))
    guarded = b.resize(guarded, word)
    rounded = b.lshr(b.add(b.add(guarded, 1), b.and_(b.lshr(guarded, 2), 1)), 2)
    bits = b.add(b.shl(b.resize(steps, word), form.fraction), rounded)
    bits = b.choose(b.icmp("sge", steps, 2 * form.bias), word, form.infinity, bits)
    bits = b.choose(b.icmp("eq", x.significand, 0), word, 0, bits)
    bits = b.or_(bits, b.choose(x.negative, word, form.sign, 0))
    return b.bitcast(b.resize(bits, types.int_type(ty.bits)), ty)


@rule("frexp")
def frexp(b: RuleBuilder, inst: Inst) -> Value:
    """frexp x = {m, n} with x = m * 2^n and 1/2 <= |m| < 1; or {x, 0} for 0, infinity and NaN."""
    (x,) = inst.args
    form, width = Format(x.type), max(x.type.bits, 32)
    parts = _normalized(b, unpack(b, x, width), width - 1 - form.fraction)
    bits = b.add(parts.significand, (form.bias - 2) << form.fraction)
    bits = b.or_(bits, b.choose(parts.negative, bits.type, form.sign, 0))
    fraction = b.bitcast(b.resize(bits, types.int_type(x.type.bits)), x.type)
    ordinary = _is_ordinary(b, x)
    exponent = b.select(ordinary, b.add(parts.exponent, form.fraction + 1), 0)
    exponent = b.resize(exponent, inst.type.fields[1], signed=True)
    return b.construct(inst.type, [b.select(ordinary, fraction, x), exponent])


def remainder(b: RuleBuilder, inst: Inst) -> Value:
    """frem(m * 2^i, n * 2^j) = (m * 2^(i-j) mod n) * 2^j, by doubling i - j times."""
    x, y = inst.args
    width = max(x.type.bits, 32)
    defined = b.and_(
        _is_finite(b, x), b.and_(b.fcmp("ord", y, y), b.icmp("ne", _magnitude(b, y), 0))
    )
    reducible = b.and_(defined, b.icmp("uge", _magnitude(b, x), _magnitude(b, y)))

    def reduce() -> list[Value]:
        dividend, divisor = unpack(b, x, width), unpack(b, y, width)
        room = width - 1 - Format(x.type).fraction

        def double(state: list[Value]) -> list[Value]:
            steps = b.apply("smin", state[1], room)
            doubled = b.shl(state[0], b.resize(steps, state[0].type))
            return [b.binary(ops.UREM, doubled, divisor.significand), b.sub(state[1], room)]

        start = [dividend.significand, b.sub(dividend.exponent, divisor.exponent)]
        rest = b.loop(start, lambda state: b.icmp("sge", state[1], 0), double)[0]
        return [pack(b, x.type, Unpacked(dividend.negative, rest, divisor.exponent))]

    return b.if_else(reducible, reduce, lambda: [b.select(defined, x, math.nan)])[0]


@rule("remainder_and_quotient")
def remainder_and_quotient(b: RuleBuilder, inst: Inst) -> Value:
    """remquo(x, y) = {x - q y, the last 7 bits of q with its sign}, for q = rint(x / y) exactly."""
    x, y = inst.args
    width = max(x.type.bits, 32)
    dividend, divisor = unpack(b, x, width), unpack(b, y, width)
    defined = b.and_(
        _is_finite(b, x), b.icmp("ult", b.sub(_magnitude(b, y), 1), Format(y.type).infinity)
    )
    # In units of half of y's last place, so that an x a little below y is reduced too.
    modulus, exponent = b.shl(divisor.significand, 1), b.sub(divisor.exponent, 1)
    doublings, room = b.sub(dividend.exponent, exponent), width - 2 - Format(x.type).fraction
    reducible = b.and_(b.and_(defined, _is_finite(b, y)), b.icmp("sge", doublings, 0))

    def double(state: list[Value]) -> list[Value]:
        rest, left, quotient = state
        steps = b.resize(b.apply("smin", left, room), rest.type)
        doubled = b.shl(rest, steps)
        digit = b.binary(ops.UDIV, doubled, modulus)
        quotient = b.add(b.shl(quotient, steps), digit)
        return [b.sub(doubled, b.mul(digit, modulus)), b.sub(left, room), quotient]

    def reduce() -> list[Value]:
        start = [dividend.significand, doublings, const(modulus.type, 0)]
        rest, _, quotient = b.loop(start, lambda state: b.icmp("sge", state[1], 0), double)
        up = b.icmp("ugt", b.add(rest, b.and_(quotient, 1)), divisor.significand)
        rest = b.select(up, b.sub(modulus, rest), rest)
        last = b.and_(b.add(b.resize(quotient, I32), b.resize(up, I32)), 127)
        last = b.select(b.xor(dividend.negative, divisor.negative), b.neg(last), last)
        return [pack(b, x.type, Unpacked(b.xor(dividend.negative, up), rest, exponent)), last]

    both = b.if_else(reducible, reduce, lambda: [b.select(defined, x, math.nan), i32(0)])
    return b.construct(inst.type, both)


def _either(b: RuleBuilder, condition: Value, x: Unpacked, y: Unpacked) -> Unpacked:
    return Unpacked(
        b.select(condition, x.negative, y.negative),
        b.select(condition, x.significand, y.significand),
        b.select(condition, x.exponent, y.exponent),
    )


def _sum(b: RuleBuilder, x: Unpacked, y: Unpacked) -> Unpacked:
    """x + y for x other than 0, exact but for a sticky bit. Both need bits to spare."""
    x, y = _normalized(b, x, 2), _normalized(b, y, 2)
    x_leads = b.or_(b.icmp("sge", x.exponent, y.exponent), b.icmp("eq", y.significand, 0))
    large, small = _either(b, x_leads, x, y), _either(b, x_leads, y, x)
    aligned = _shift_sticky(b, small.significand, b.sub(large.exponent, small.exponent))
    opposed = b.xor(x.negative, y.negative)
    total = b.add(large.significand, b.select(opposed, b.neg(aligned), aligned))
    negative = b.and_(b.xor(large.negative, b.is_negative(total)), b.icmp("ne", total, 0))
    return Unpacked(negative, b.apply("abs", total, FALSE), large.exponent)


@rule("fused_multiply_add")
def fused_multiply_add(b: RuleBuilder, inst: Inst) -> Value:
    """fma(x, y, z) = x * y + z, rounded once. GLSL.std.450's Fma may round twice."""
    x, y, z = inst.args
    width = 2 * x.type.bits
    ordinary = b.and_(_is_ordinary(b, x), _is_ordinary(b, y))

    def exact() -> list[Value]:
        left, right = unpack(b, x, width), unpack(b, y, width)
        product = Unpacked(
            b.xor(left.negative, right.negative),
            b.mul(left.significand, right.significand),
            b.add(left.exponent, right.exponent),
        )
        return [pack(b, x.type, _sum(b, product, unpack(b, z, width)))]

    def special() -> list[Value]:
        return [b.select(ordinary, z, b.fadd(b.fmul(x, y, PRECISE), z, PRECISE))]

    return b.if_else(b.and_(ordinary, _is_finite(b, z)), exact, special)[0]


def from_integer(b: RuleBuilder, inst: Inst) -> Value:
    """sitofp n = the float nearest to ±|n| * 2^0."""
    (n,) = inst.args
    if inst.op is ops.UITOFP:
        return pack(b, inst.type, Unpacked(FALSE, n, i32(0)))
    return pack(b, inst.type, Unpacked(b.is_negative(n), b.apply("abs", n, FALSE), i32(0)))


def to_integer(b: RuleBuilder, inst: Inst) -> Value:
    """fptosi (±m * 2^n) = ±(n < 0 ? m >> -n : m << n)."""
    (x,) = inst.args
    width = max(inst.type.bits, x.type.bits)
    parts = unpack(b, x, width)
    m = parts.significand
    amount = b.resize(b.apply("umin", b.apply("abs", parts.exponent, FALSE), width - 1), m.type)
    size = b.select(b.is_negative(parts.exponent), b.lshr(m, amount), b.shl(m, amount))
    return b.resize(b.select(parts.negative, b.neg(size), size), inst.type)


def narrow(b: RuleBuilder, inst: Inst) -> Value:
    """fptrunc x = the float nearest to x, with one rounding. Infinity is merely too large."""
    (x,) = inst.args
    nearest = pack(b, inst.type, unpack(b, x, x.type.bits))
    return b.select(b.fcmp("ord", x, x), nearest, const(inst.type, math.nan))
