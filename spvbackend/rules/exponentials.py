"""Exponentials and logarithms of doubles, which GLSL.std.450 lacks. The series are Taylor's."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Final

from spvbackend.ir import ops
from spvbackend.ir.types import F64, I32, struct_type
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.elementary import signed_power
from spvbackend.rules.floats import times_power_of_two
from spvbackend.rules.reals import (
    Pair,
    Real,
    exact_product,
    exact_sum,
    leading_bits,
    pair_of,
)
from spvbackend.rules.registry import rule

_LN2: Final = Fraction("0.6931471805599453094172321214581765680755")
_LN10: Final = Fraction("2.3025850929940456840179914546843642076011")
_LN2_HIGH: Final = leading_bits(_LN2, 32)
_LN2_LOW: Final = float(_LN2 - Fraction(_LN2_HIGH))
_OUT_OF_RANGE: Final = 1200.0  # 2 to this power overflows, and 2 to its negative vanishes


def _scaled_exp(r: Real, k: Real) -> Real:
    """e^r * 2^k, for |r| <= ln 2 / 2."""
    series = r * r * r.polynomial([1 / math.factorial(n) for n in range(2, 14)]) + r + 1.0
    return Real(r.b, times_power_of_two(r.b, series.value, r.b.cast(ops.FPTOSI, k.value, I32)))


def _exp(x: Real, rest: Real, doublings: float = 0.0) -> Real:
    """e^(x + rest) * 2^doublings = e^(x - k ln 2 + rest) * 2^(k + doublings)."""
    bounded = x.within(_OUT_OF_RANGE)
    k = (bounded * float(1 / _LN2)).apply("rint")
    rest = rest.unless(bounded.test("one", x), 0.0)
    r = (bounded - k * _LN2_HIGH) + (rest - k * _LN2_LOW)
    return _scaled_exp(r, k + doublings if doublings else k)


@rule("exp")
def exp(b: RuleBuilder, inst: Inst) -> Value:
    """exp x = e^(x - k ln 2) * 2^k."""
    x = Real(b, inst.args[0])
    return _exp(x, x.number(0.0)).value


@rule("exp2")
def exp2(b: RuleBuilder, inst: Inst) -> Value:
    """exp2 x = e^((x - k) ln 2) * 2^k."""
    x = Real(b, inst.args[0]).within(_OUT_OF_RANGE)
    k = x.apply("rint")
    return _scaled_exp((x - k) * float(_LN2), k).value


@rule("exp10")
def exp10(b: RuleBuilder, inst: Inst) -> Value:
    """exp10 x = e^(x ln 10)."""
    x = Real(b, inst.args[0]).within(_OUT_OF_RANGE)
    power = Pair(x, x.number(0.0)).times(pair_of(x, _LN10))
    return _exp(power.high, power.low).value


def _log(x: Real, fine: bool) -> Pair:
    """log (m * 2^k) = k ln 2 + 2 (s + s^3/3 + s^5/5 + ...), for s = (m - 1) / (m + 1).

    x is positive and finite. The result is good to 58 bits, or if `fine` to 64.
    """
    b = x.b
    parts = b.intrinsic("llvm.frexp", struct_type((F64, I32)), x.value)
    m, k = Real(b, b.extract(parts, 0)), Real(b, b.cast(ops.SITOFP, b.extract(parts, 1), F64))
    small = m.test("olt", math.sqrt(0.5))
    m, k = m.unless(small, m + m), k.unless(small, k - 1.0)
    above, below = m - 1.0, exact_sum(m, m.number(1.0))
    first = above / below.high
    check = exact_product(first, below.high)
    s = Pair(first, ((above - check.high) - check.low - first * below.low) / below.high)
    z = first * first
    tail = z * z.polynomial([1 / n for n in range(5, 29, 2)])
    if fine:
        cubic = s.times(s).times(s).times(pair_of(x, Fraction(1, 3)).plus(tail))
        half = s.plus(cubic.high).plus(cubic.low)
    else:
        half = s.plus(first * z * (tail + 1 / 3))
    return Pair(half.high * 2.0, half.low * 2.0 + k * _LN2_LOW).plus(k * _LN2_HIGH)


@rule("logarithm")
def logarithm(b: RuleBuilder, inst: Inst) -> Value:
    """log2 x = log x / ln 2, and log10 x = log x / ln 10."""
    x = Real(b, inst.args[0])
    natural = _log(x, False)
    base = {"llvm.log2": _LN2, "llvm.log10": _LN10}.get(inst.op.name)
    result = (natural if base is None else natural.times(pair_of(x, 1 / base))).high
    result = result.unless(x.test("oeq", math.inf), x).unless(x.test("oeq", 0.0), -math.inf)
    return result.unless(x.test("ult", 0.0), math.nan).value


@rule("power")
def power(b: RuleBuilder, inst: Inst) -> Value:
    """pow(x, y) = ±e^(y log |x|). Past 2^70, every y has the same effect."""
    x, y = inst.args
    size, exponent = Real(b, x).apply("fabs"), Real(b, y).within(2.0**70)
    product = _log(size, True).times(Pair(exponent, exponent.number(0.0)))
    return signed_power(b, x, y, size.value, _exp(product.high, product.low).value, 0)


def _small_sinh(x: Real) -> Real:
    """sinh x, for |x| < 1."""
    z = x * x
    return x * z * z.polynomial([1 / math.factorial(n) for n in range(3, 21, 2)]) + x


@rule("sinh")
def sinh(b: RuleBuilder, inst: Inst) -> Value:
    """sinh x = ±(h - 1/(4h)), for h = e^|x| / 2; or near 0, its series."""
    x = Real(b, inst.args[0])
    size = x.apply("fabs")
    half = _exp(size, x.number(0.0), -1.0)
    result = (half - x.number(0.25) / half).unless(size.test("olt", 1.0), _small_sinh(size))
    return result.signed_as(x).value


@rule("cosh")
def cosh(b: RuleBuilder, inst: Inst) -> Value:
    """cosh x = h + 1/(4h), for h = e^|x| / 2."""
    x = Real(b, inst.args[0])
    half = _exp(x.apply("fabs"), x.number(0.0), -1.0)
    return (half + x.number(0.25) / half).value


@rule("tanh")
def tanh(b: RuleBuilder, inst: Inst) -> Value:
    """tanh x = ±(1 - 2 / (e^2|x| + 1)); or near 0, sinh x / sqrt(sinh^2 x + 1)."""
    x = Real(b, inst.args[0])
    size = x.apply("fabs").within(40.0)
    near = _small_sinh(size)
    far = x.number(1.0) - x.number(2.0) / (_exp(size + size, x.number(0.0)) + 1.0)
    result = far.unless(size.test("olt", 1.0), near / (near * near + 1.0).apply("sqrt"))
    return result.signed_as(x).value
