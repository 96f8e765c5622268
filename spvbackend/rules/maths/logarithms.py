"""Logarithms, and the inverse hyperbolic functions.

Each begins with x = 2^k (1 + f), for 1 + f between 1/√2 and √2. Then log (1 + f) = 2 atanh s, for
s = f / (2 + f).
"""

from __future__ import annotations

import math

from spvbackend.ir import ops
from spvbackend.ir.types import F32
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.maths.reals import (
    Pair,
    Real,
    exact_product,
    operands,
    ordered_sum,
    results,
)
from spvbackend.rules.registry import rule

_FINE_LOG: Final = ops.define("fine_log", pure=True)


def _octave(x: Real) -> tuple[Real, Real]:
    """k and f."""
    m, k = x.split(math.sqrt(0.5))
    return x.from_integer(k), m - 1.0


def _shortfall(f: Real) -> Real:
    """f - log (1 + f) = f^2/2 - s (f^2/2 + s^2 P(s^2)), in which the error of s counts little."""
    s, half_square = f * (f + 2.0).reciprocal(), f * f * 0.5
    z = s * s
    return half_square - s * z.fma(z.polynomial("log"), half_square)


def _natural(k: Real, f: Real, shortfall: Real) -> Real:
    high, low = k.pieces("short ln 2")
    return k.fma(high, f - k.fma(-low, shortfall))


def _at_the_ends(result: Real, x: Real) -> Real:
    """The logarithm of what is not positive and finite."""
    result = result.unless(x.equals(math.inf), x).unless(x.equals(0.0), -math.inf)
    return result.unless(x.test("ult", 0.0), math.nan)


@rule("log")
def log(b: RuleBuilder, inst: Inst) -> Value:
    """log x = k ln 2 + log (1 + f)."""
    (x,) = operands(b, inst)
    k, f = _octave(x)
    return _at_the_ends(_natural(k, f, _shortfall(f)), x).value


@rule("log_to_base")
def log_to_base(b: RuleBuilder, inst: Inst) -> Value:
    """log_b x = k log_b 2 + log (1 + f) log_b e, with the leading part of each product exact."""
    (x,) = operands(b, inst)
    of_two, of_e = [x.pieces(f"short log{field(inst, 'base')} {what}") for what in ("2", "e")]
    k, f = _octave(x)
    shortfall = _shortfall(f)
    head = (f - shortfall).head()
    total = ordered_sum(k * of_two[0], head * of_e[0])
    low = head.fma(of_e[1], k.fma(of_two[1], total.low))
    return _at_the_ends(total.high + ((f - head) - shortfall).fma(sum(of_e), low), x).value


@rule("log1p")
def log1p(b: RuleBuilder, inst: Inst) -> Value:
    """log1p x = log u + (x - (u - 1)) / u, for u = 1 + x as rounded. Where k = 0, f is x."""
    (x,) = operands(b, inst)
    u = x + 1.0
    k, f = _octave(u)
    near = k.equals(0.0)
    f = f.unless(near, x)
    lost = (x - (u - 1.0)).roughly_over(u.at_most(2.0**100)).unless(near, 0.0)
    return _at_the_ends(_natural(k, f, _shortfall(f) - lost), u).unless(x.equals(0.0), x).value


def _fine_log(b: RuleBuilder, inst: Inst) -> Value:
    k, f = _octave(Real(b, inst.args[0]))
    inverse = (f + 2.0).reciprocal()
    s = f * inverse
    twice, check = s + s, exact_product(s, f)
    rest = (f - twice - check.high - check.low) * inverse
    z = s * s
    series, slope = z * z.polynomial("fine log"), z.fma(z.fma(2.0, 2.0), 2.0)
    if s.type is F32:
        half = ordered_sum(twice, s * z * (series + 2 / 3))
    else:  # a double's larger exponents magnify the error of the cubic term too
        factor = ordered_sum(s.pair("2/3").high, series + s.pair("2/3").low)
        cubic = exact_product(s, s).times(s).times_pair(factor)
        half = ordered_sum(twice, cubic.high)
        half = Pair(half.high, half.low + cubic.low)
    high, low = k.pieces("short ln 2")
    total = ordered_sum(k * high, half.high)
    total = ordered_sum(total.high, k.fma(low, total.low + rest.fma(slope, half.low)))
    return results(inst, total.high, total.low)


def fine_log(x: Real) -> Pair:
    """log x = k ln 2 + 2s + s^3 (2/3 + s^2 P(s^2)), with 5 bits to spare, or 10 in a double.

    x is positive and finite.
    """
    high, low = x.shared(_FINE_LOG, _fine_log, 2)
    return Pair(high, low)


def _log1p_or_doubled(small: Real, x: Real) -> Real:
    """log1p(small); or log 2x, where x is so large that 1 counts for nothing beside it."""
    large = x > 2.0 ** (x.precision + 2)
    result = small.unless(large, x).accurately("OpenCL.std/log1p")
    return result.unless(large, result + math.log(2))


@rule("asinh")
def asinh(b: RuleBuilder, inst: Inst) -> Value:
    """asinh x = ±log1p(|x| + x^2 / (1 + sqrt(1 + x^2)))."""
    (x,) = operands(b, inst)
    size, square = abs(x), x * x
    return _log1p_or_doubled(size + square / ((square + 1.0).root() + 1.0), size).signed_as(x).value


@rule("acosh")
def acosh(b: RuleBuilder, inst: Inst) -> Value:
    """acosh x = log1p(t + sqrt(t^2 + 2t)), for t = x - 1."""
    (x,) = operands(b, inst)
    t = x - 1.0
    return _log1p_or_doubled(t + t.fma(t, t + t).root(), x).unless(x < 1.0, math.nan).value


@rule("atanh")
def atanh(b: RuleBuilder, inst: Inst) -> Value:
    """atanh x = ±log1p(2|x| + 2 x^2 / (1 - |x|)) / 2."""
    (x,) = operands(b, inst)
    size = abs(x)
    twice = size + size
    result = (twice + twice * size / (1.0 - size)).accurately("OpenCL.std/log1p") * 0.5
    return result.unless(size.equals(1.0), math.inf).unless(size > 1.0, math.nan).signed_as(x).value
