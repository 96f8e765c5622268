"""Exponentials and hyperbolic functions."""

from __future__ import annotations

import math

from spvbackend.ir import ops
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.maths.reals import Real, operands
from spvbackend.rules.registry import rule

_SCALED_EXP: Final = ops.define("scaled_exp", pure=True)
_LN2: Final = math.log(2)


def _doublings(x: Real) -> float:
    """2 to this power overflows, and 2 to its negative vanishes. `Real.scaled` takes both."""
    return 2.0 * x.form.bias - 6


def _reduced(x: Real, rest: Real | float) -> tuple[Value, Real]:
    """k and t, with e^(x + rest) = 2^k (1 + t). t = e^r - 1, for r = x + rest - k ln 2."""
    ln2 = x.pieces("short ln 2")
    k = x.fma(1 / _LN2, 0.5).floor()
    high, low = x - k * ln2[0], k.fma(-ln2[1], rest)
    r = high + low
    return k.integer(), high + (r * r).fma(r.polynomial("exp"), low)


def _scaled_exp(b: RuleBuilder, inst: Inst) -> Value:
    high, low, factor = operands(b, inst)
    limit = _doublings(high) * _LN2
    k, t = _reduced(high.within(limit), low.unless(abs(high) > limit, 0.0))
    return (factor + factor * t).scaled(k).value


def scaled_exp(x: Real, rest: Real | float, factor: Real | float) -> Real:
    """factor * e^(x + rest), which overflows only if the product does."""
    return x.shared(_SCALED_EXP, _scaled_exp, 1, rest, factor)[0]


@rule("exp")
def exp(b: RuleBuilder, inst: Inst) -> Value:
    """exp x = 2^k (1 + t)."""
    (x,) = operands(b, inst)
    k, t = _reduced(x.within(_doublings(x) * _LN2), 0.0)
    return (t + 1.0).scaled(k).value


@rule("exp2")
def exp2(b: RuleBuilder, inst: Inst) -> Value:
    """exp2 x = 2^k e^((x - k) ln 2)."""
    (x,) = operands(b, inst)
    x = x.within(_doublings(x))
    k = (x + 0.5).floor()
    r = (x - k) * _LN2
    return (r + r * r * r.polynomial("exp") + 1.0).scaled(k.integer()).value


@rule("exp10")
def exp10(b: RuleBuilder, inst: Inst) -> Value:
    """exp10 x = e^(x ln 10)."""
    (x,) = operands(b, inst)
    power = x.pair("ln 10").times(x.within(_doublings(x)))
    return scaled_exp(power.high, power.low, 1.0).value


@rule("expm1")
def expm1(b: RuleBuilder, inst: Inst) -> Value:
    """expm1 x = 2^k ((1 - 2^-k) + t)."""
    (x,) = operands(b, inst)
    k, t = _reduced(x.at_most(_doublings(x) * _LN2).unless(x < -40.0, -40.0), 0.0)
    unit = x.power_of_two(b.neg(b.apply("smin", k, 64)))
    return ((1.0 - unit) + t).scaled(k).unless(x.equals(0.0), x).value


def odd_series(x: Real, name: str) -> Real:
    """x + x^3 P(x^2)."""
    z = x * x
    return x + x * z * z.polynomial(name)


def _halves_of_exp(size: Real) -> tuple[Real, Real]:
    """e^x / 2 and e^-x / 2. Past 2^60, the first hides the second."""
    half = scaled_exp(size, 0.0, 0.5)
    return half, size.number(0.25) / half.at_most(2.0**60)


@rule("sinh")
def sinh(b: RuleBuilder, inst: Inst) -> Value:
    """sinh x = ±(e^|x| / 2 - e^-|x| / 2); or near 0, a polynomial."""
    (x,) = operands(b, inst)
    size = abs(x)
    rising, falling = _halves_of_exp(size)
    return (rising - falling).unless(size < 1.0, odd_series(size, "sinh")).signed_as(x).value


@rule("cosh")
def cosh(b: RuleBuilder, inst: Inst) -> Value:
    """cosh x = e^|x| / 2 + e^-|x| / 2."""
    rising, falling = _halves_of_exp(abs(Real(b, inst.args[0])))
    return (rising + falling).value


@rule("tanh")
def tanh(b: RuleBuilder, inst: Inst) -> Value:
    """tanh x = ±(1 - 2 / (e^2|x| + 1)); or near 0, a polynomial."""
    (x,) = operands(b, inst)
    size = abs(x).at_most(20.0)
    far = 1.0 - x.number(2.0) / ((size + size).accurately("llvm.exp") + 1.0)
    return odd_series(size, "tanh").unless(size > 0.625, far).signed_as(x).value
