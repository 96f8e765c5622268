"""Circular functions of doubles, which GLSL.std.450 lacks. The series are Taylor's."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Final

from spvbackend.ir import ops
from spvbackend.ir.constants import const_int
from spvbackend.ir.types import F64, I32, int_type
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.reals import Pair, Real, exact_sum, leading_bits, pair_of
from spvbackend.rules.registry import rule
from spvbackend.rules.softfloat import unpack

_WINDOW: Final = 192  # the bits of x * 2/π that are worked out: two before the point
_LARGEST: Final = 971  # the largest double is an integer times 2 to this power
_PLACES: Final = _LARGEST + _WINDOW - 2  # of 2/π


def _half_pi() -> Fraction:
    """π/2 = 8 atan(1/5) - 2 atan(1/239) (Machin), to more than `_PLACES` places."""
    one = 1 << _PLACES + 64
    total = sum(
        (-1) ** (n // 2) * (weight * one // (n * base**n))
        for weight, base in ((8, 5), (-2, 239))
        for n in range(1, _PLACES // 2, 2)
    )
    return Fraction(total, one)


_HALF_PI: Final = _half_pi()


def _reduce_near(x: Real) -> list[Value]:
    """x - k π/2 with π/2 in four pieces, whose products with k < 2^20 are exact (Cody, Waite)."""
    k = (x * float(1 / _HALF_PI)).apply("rint")
    rest, pieces = _HALF_PI, []
    for places in (32, 64, 96, 148):
        pieces.append(leading_bits(rest, places))
        rest -= Fraction(pieces[-1])
    r = exact_sum(x - k * pieces[0], k * -pieces[1]).plus(k * -pieces[2]).plus(k * -pieces[3])
    return [r.high.value, r.low.value, x.b.cast(ops.FPTOSI, k.value, I32)]


def _reduce_far(x: Real) -> list[Value]:
    """x * 2/π modulo 4 in fixed point, from the bits of 2/π that can matter (Payne, Hanek)."""
    b, table = x.b, int_type(_PLACES)
    parts = unpack(b, x.value, _WINDOW)
    start = b.apply("smax", b.sub(const_int(I32, _LARGEST), parts.exponent), 0)
    bits = b.lshr(const_int(table, int(2**_PLACES / _HALF_PI)), b.resize(start, table))
    turns = b.mul(parts.significand, b.resize(bits, parts.significand.type))
    quadrant = b.resize(b.lshr(b.add(turns, 1 << _WINDOW - 3), _WINDOW - 2), I32)
    words = [b.resize(b.lshr(b.shl(turns, 2), _WINDOW - at), I32) for at in (32, 64, 96, 128)]
    fraction = Pair(Real(b, b.cast(ops.SITOFP, words[0], F64)) * 2.0**-32, x.number(0.0))
    for index, word in enumerate(words[1:], 2):
        fraction = fraction.plus(Real(b, b.cast(ops.UITOFP, word, F64)) * 2.0 ** (-32 * index))
    r = fraction.times(pair_of(x, _HALF_PI))
    return [r.high.value, r.low.value, quadrant]


@rule("circular")
def circular(b: RuleBuilder, inst: Inst) -> Value:
    """sin(r + k π/2) = ±sin r or ±cos r, by k modulo 4; and so for cos and tan."""
    x = Real(b, inst.args[0])
    size = x.apply("fabs")
    near = size.test("olt", 2.0**20)
    high, low, k = b.if_else(near, lambda: _reduce_near(size), lambda: _reduce_far(size))
    r, rest = Real(b, high), Real(b, low)
    z = r * r
    series = [(-1.0) ** (n // 2) / math.factorial(n) for n in range(20)]
    sine = (r * z * z.polynomial(series[3::2]) + rest * (z * -0.5 + 1.0)) + r
    cosine = (z * z.polynomial(series[2::2]) - r * rest) + 1.0
    k = b.add(k, int(inst.op.name == "llvm.cos"))
    odd, far_side = [b.icmp("ne", b.and_(k, bit), 0) for bit in (1, 2)]
    result = sine.unless(odd, cosine)
    if inst.op.name == "llvm.tan":
        result = result / cosine.unless(odd, -sine)
    else:
        result = result.unless(far_side, -result)
    result = result if inst.op.name == "llvm.cos" else result.signed_as(x)
    return result.unless(size.test("ueq", math.inf), math.nan).value


@rule("atan")
def atan(b: RuleBuilder, inst: Inst) -> Value:
    """atan x = π/4 + atan((x - 1) / (x + 1)) = π/2 + atan(-1 / x): whichever has the least."""
    x = Real(b, inst.args[0])
    size = x.apply("fabs")
    middle, steep = size.test("ogt", math.sqrt(2) - 1), size.test("ogt", math.sqrt(2) + 1)
    above = size.unless(middle, size - 1.0).unless(steep, -1.0)
    t = above / x.number(1.0).unless(middle, size + 1.0).unless(steep, size)
    z = t * t
    tail = t * z * z.polynomial([(-1.0) ** (n // 2) / n for n in range(3, 45, 2)])
    share, right_angle = x.number(0.0).unless(middle, 0.5).unless(steep, 1.0), pair_of(x, _HALF_PI)
    return (share * right_angle.low + tail + t + share * right_angle.high).signed_as(x).value


@rule("asin")
def asin(b: RuleBuilder, inst: Inst) -> Value:
    """asin x = atan(x / sqrt((1 - x) (1 + x)))."""
    x = Real(b, inst.args[0])
    result = (x / ((x.number(1.0) - x) * (x + 1.0)).apply("sqrt")).apply("atan")
    return result.unless(x.apply("fabs").test("ugt", 1.0), math.nan).value


@rule("acos")
def acos(b: RuleBuilder, inst: Inst) -> Value:
    """acos x = 2 atan sqrt((1 - x) / (1 + x))."""
    x = Real(b, inst.args[0])
    result = ((x.number(1.0) - x) / (x + 1.0)).apply("sqrt").apply("atan") * 2.0
    return result.unless(x.apply("fabs").test("ugt", 1.0), math.nan).value
