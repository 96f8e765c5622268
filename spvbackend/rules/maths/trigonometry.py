"""The circular functions and their inverses."""

from __future__ import annotations

import math

from spvbackend.ir import ops, types
from spvbackend.ir.constants import i32
from spvbackend.ir.flags import ACCURATE, PRECISE
from spvbackend.ir.types import F32, I32, int_type
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.maths.exponentials import odd_series
from spvbackend.rules.maths.native import accurate_unless_afn, angle
from spvbackend.rules.maths.reals import Pair, Real, operands, ordered_sum, results
from spvbackend.rules.registry import rule
from spvbackend.tables.polynomials import PLACES_OF_TWO_OVER_PI, QUADRANT_BITS, TWO_OVER_PI


def _reduce_near(x: Real) -> list[Value]:
    """x - k π/2, with π/2 in pieces whose products with k are exact (Cody and Waite)."""
    k = x.fma(2 / math.pi, 0.5).floor()
    first, second, third, last = x.pieces("short pi/2")
    r = ordered_sum(k.fma(-second, k.fma(-first, x)), k * -third)
    r = ordered_sum(r.high, k.fma(-last, r.low))
    return [r.high.value, r.low.value, k.integer()]


def _window(b: RuleBuilder, table: int, start: Value, most: int, count: int) -> Value:
    """`count` words of table >> start, for start <= most. The words are chosen bit by bit."""
    stages = (most // 32).bit_length()
    words: list[Value] = [i32(table >> 32 * at) for at in range(count + (1 << stages))]
    for stage in reversed(range(stages)):
        step, moves = 1 << stage, b.icmp("ne", b.and_(start, 32 << stage), 0)
        words = [b.select(moves, words[at + step], words[at]) for at in range(count + step)]
    right = b.and_(start, 31)
    left = b.xor(right, 31)
    words = [
        b.or_(b.lshr(words[at], right), b.shl(b.shl(words[at + 1], 1), left)) for at in range(count)
    ]
    return b.bitcast(b.construct(types.vector_type(I32, count), words), int_type(32 * count))


def _reduce_far(x: Real) -> list[Value]:
    """x 2/π modulo 4 in fixed point, from the bits of 2/π that can matter (Payne and Hanek)."""
    b, form = x.b, x.form
    width = 3 * x.type.bits  # two of these bits are before the point
    table = TWO_OVER_PI >> PLACES_OF_TWO_OVER_PI - (form.bias - form.fraction + width - 2)
    start = b.sub(i32(2 * form.bias), b.lshr(x.word(), x.shift))
    window = _window(b, table, start, form.bias, width // 32)
    unit = 1 << form.fraction
    significand = b.or_(b.and_(b.bits_of(x.value), unit - 1), unit)
    turns = b.mul(window, b.resize(significand, window.type))
    quadrant = b.lshr(b.add(b.resize(b.lshr(turns, width - 32), I32), 1 << 29), 30)
    # The fraction is cut into integers that the format holds exactly. The first has the sign.
    size, count = (23, 3) if x.type is F32 else (31, 4)
    digits: list[Real] = []
    for at in range(1, count + 1):
        bits = b.resize(b.lshr(turns, width - 2 - size * at), I32)
        digit = (
            b.and_(bits, (1 << size) - 1) if digits else b.ashr(b.shl(bits, 32 - size), 32 - size)
        )
        digits.append(x.from_integer(digit) * 2.0 ** (-size * at))
    fraction = ordered_sum(digits[0], digits[1])
    for each in digits[2:]:
        total = ordered_sum(fraction.high, each)
        fraction = Pair(total.high, total.low + fraction.low)
    r = fraction.times_pair(x.pair("pi/2"))
    return [r.high.value, r.low.value, quadrant]


def _turned(r: Pair, k: Value) -> tuple[Real, Real]:
    """sin and cos of r + k π/2, for |r| <= π/4."""
    b, z = r.high.b, r.high * r.high
    sine = r.high + (r.high * z).fma(z.polynomial("sin"), r.low * z.fma(-0.5, 1.0))
    cosine = (z * z.polynomial("cos") - r.high * r.low) + 1.0
    odd, below, behind = [
        b.icmp("ne", b.and_(n, bit), 0) for n, bit in ((k, 1), (k, 2), (b.add(k, 1), 2))
    ]
    return sine.unless(odd, cosine).negated_if(below), cosine.unless(odd, sine).negated_if(behind)


def _both(inst: Inst, x: Real, sine: Real, cosine: Real) -> Value:
    """The results for x, from those for a finite |x|."""
    undefined = abs(x).test("ueq", math.inf)
    sine = sine.signed_as(x)
    return results(inst, sine.unless(undefined, math.nan), cosine.unless(undefined, math.nan))


@rule("sine_and_cosine")
def sine_and_cosine(b: RuleBuilder, inst: Inst) -> Value:
    """sin(r + k π/2) = ±sin r or ±cos r, by k modulo 4; and so for cos."""
    (x,) = operands(b, inst)
    size = abs(x)
    near = size < 2.0 ** QUADRANT_BITS[x.type.bits]
    high, low, k = b.if_else(near, lambda: _reduce_near(size), lambda: _reduce_far(size))
    sine, cosine = _turned(Pair(Real(b, high), Real(b, low)), k)
    return _both(inst, x, sine, cosine)


@rule("sine_and_cosine_of_half_turns")
def sine_and_cosine_of_half_turns(b: RuleBuilder, inst: Inst) -> Value:
    """sin πx = sin(πr + k π/2), for |x| = r + k/2 modulo 2. No zero is negative unless x is."""
    (x,) = operands(b, inst)
    size = abs(x)
    size = size - (size * 0.5).floor() * 2.0
    k = size.fma(2.0, 0.5).floor()
    r = x.pair("pi").times(size - k * 0.5)
    underflows = size < 2.0 ** (2 * x.precision - x.form.bias)
    sine, cosine = _turned(Pair(r.high, r.low.unless(underflows, 0.0)), k.integer())
    return _both(
        inst, x, sine.unless(sine.equals(0.0), 0.0), cosine.unless(cosine.equals(0.0), 0.0)
    )


@rule("member_of_both")
def member_of_both(b: RuleBuilder, inst: Inst) -> Value:
    """sin x = sincos(x)[0], cos x = sincos(x)[1], and tan x is their quotient."""
    ty, member = inst.type, field(inst, "member")
    flags = accurate_unless_afn(inst)
    both = b.emit(ops.op(field(inst, "of")), types.struct_type((ty, ty)), inst.args, flags)
    if member:
        return b.extract(both, int(member))
    return b.emit(ops.op("divide") if flags & ACCURATE else ops.FDIV, ty, b.members(both), flags)


@rule("atan")
def atan(b: RuleBuilder, inst: Inst) -> Value:
    """atan x = π/4 + atan((x - 1) / (x + 1)) = π/2 + atan(-1 / x): whichever has the least."""
    (x,) = operands(b, inst)
    size = abs(x).at_most(2.0**60)
    middle, steep = size > math.sqrt(2) - 1, size > math.sqrt(2) + 1
    t = size.unless(middle, (size - 1.0).unless(steep, -1.0) / (size + 1.0).unless(steep, size))
    z = t * t
    share = x.number(0.0).unless(middle, 0.5).unless(steep, 1.0)
    high, low = x.pieces("pi/2")
    return (share.fma(low, t * z * z.polynomial("atan")) + t + share * high).signed_as(x).value


@rule("atan2")
def atan2(b: RuleBuilder, inst: Inst) -> Value:
    """atan2(y, x) = its angle, from atan of the smaller size over the larger."""
    y, x = operands(b, inst)
    rise, run = abs(y), abs(x)
    steep = rise > run
    slope = rise.unless(steep, run).accurately("divide", run.unless(steep, rise))
    slope = slope.unless(rise.equals(run), x.number(1.0).unless(y.equals(0.0), 0.0))
    return angle(b, y.value, x.value, slope.accurately("llvm.atan").value)


def _arcsine(x: Real) -> tuple[Value, Real]:
    """Whether |x| > 1/2; and then asin sqrt((1 - |x|) / 2), or else asin |x|."""
    size = abs(x)
    steep = size > 0.5
    result = odd_series(size.unless(steep, size.fma(-0.5, 0.5).root()), "asin")
    return steep, result.unless(size > 1.0, math.nan)


@rule("asin")
def asin(b: RuleBuilder, inst: Inst) -> Value:
    """asin x = π/2 - 2 asin sqrt((1 - x) / 2), for x > 1/2."""
    (x,) = operands(b, inst)
    steep, small = _arcsine(x)
    high, low = x.pieces("pi/2")
    return small.unless(steep, (high - (small + small)) + low).signed_as(x).value


@rule("acos")
def acos(b: RuleBuilder, inst: Inst) -> Value:
    """acos x = π/2 - asin x = π - acos -x; and 2 asin sqrt((1 - x) / 2), for x > 1/2."""
    (x,) = operands(b, inst)
    steep, small = _arcsine(x)
    small = small.signed_as(x)
    share = x.number(1.0).unless(steep, x.number(0.0).unless(x < 0.0, 2.0))
    high, low = x.pieces("pi/2")
    return (share * high + ((-small).unless(steep, small + small) + share * low)).value


@rule("in_half_turns")
def in_half_turns(b: RuleBuilder, inst: Inst) -> Value:
    """atanpi x = atan x / π, and so for the others."""
    radians = b.emit(ops.op(field(inst, "of")), inst.type, inst.args, accurate_unless_afn(inst))
    return b.fmul(radians, 1 / math.pi, PRECISE)
