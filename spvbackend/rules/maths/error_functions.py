"""The error functions, the normal distribution, and their inverses.

The tails are e^(-x^2) times erfcx x, which varies slowly enough to be one polynomial.
"""

from __future__ import annotations

import math

from spvbackend.ir import ops
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.maths.exponentials import scaled_exp
from spvbackend.rules.maths.reals import Real, exact_product, operands
from spvbackend.rules.registry import rule

_SLOW_FACTOR: Final = ops.define("erfcx_of_positive", pure=True)
_INVERSE: Final = ops.define("inverse_erf", pure=True)
_NO_TAIL: Final = 40.0  # beyond this, e^(-x^2 / 2) is 0 in every format


def _slow_factor(b: RuleBuilder, inst: Inst) -> Value:
    """erfcx x = P((x - 4) / (x + 4)) / (x + 1/2), for x >= 0."""
    (x,) = operands(b, inst)
    bounded = x.at_most(2.0**60)
    result = ((bounded - 4.0) / (bounded + 4.0)).polynomial("erfcx") / (x + 0.5)
    result = result.unless(x < 2.0 ** -(x.precision + 1), 1.0).unless(x.is_nan(), x)
    return result.unless(x > 2.0 ** (x.form.bias - 1), 0.0).value


def _erfcx(size: Real) -> Real:
    return size.shared(_SLOW_FACTOR, _slow_factor, 1)[0]


def _gaussian(size: Real, scale: float, factor: Real | float) -> Real:
    """factor * e^(scale x^2), for a scale that is a power of two."""
    bounded = size.at_most(_NO_TAIL)
    square = exact_product(bounded, bounded)
    return scaled_exp(square.high * scale, square.low * scale, factor)


@rule("erfcx")
def scaled_erfc(b: RuleBuilder, inst: Inst) -> Value:
    """erfcx x = e^(x^2) erfc x = 2 e^(x^2) - erfcx -x."""
    (x,) = operands(b, inst)
    size = abs(x)
    result = _erfcx(size)
    return result.unless(x < 0.0, _gaussian(size, 1.0, 2.0) - result).value


@rule("erfc")
def erfc(b: RuleBuilder, inst: Inst) -> Value:
    """erfc x = e^(-x^2) erfcx x = 2 - erfc -x."""
    (x,) = operands(b, inst)
    size = abs(x)
    tail = _gaussian(size, -1.0, _erfcx(size))
    return tail.unless(x < 0.0, 2.0 - tail).value


@rule("normal_distribution")
def normal_distribution(b: RuleBuilder, inst: Inst) -> Value:
    """normcdf -x = e^(-x^2 / 2) erfcx(x / √2) / 2 = 1 - normcdf x."""
    (x,) = operands(b, inst)
    size = abs(x)
    tail = _gaussian(size, -0.5, _erfcx(size * math.sqrt(0.5)) * 0.5)
    return tail.unless(x > 0.0, 1.0 - tail).value


@rule("erf")
def erf(b: RuleBuilder, inst: Inst) -> Value:
    """erf x = ±(1 - e^(-x^2) erfcx |x|); or near 0, a polynomial."""
    (x,) = operands(b, inst)
    size, z = abs(x), x * x
    far = 1.0 - scaled_exp(-z, 0.0, _erfcx(size))
    return far.unless(size < 1.0, size * (z.polynomial("erf") + 1.0)).signed_as(x).value


def _inverse(b: RuleBuilder, inst: Inst) -> Value:
    """erfinv x, given y = 1 - |x| too. Each is exact where it is used.

    It is x P(x^2) near 0, and elsewhere ±sqrt w Q(log w), for w = -log y.
    """
    x, y = operands(b, inst)
    w = -y.accurately("llvm.log")
    far = (w.root() * w.accurately("llvm.log").polynomial("erfcinv")).unless(
        y.equals(0.0), math.inf
    )
    result = far.signed_as(x).unless(abs(x) < 0.5, x * (x * x).polynomial("erfinv"))
    return result.unless(y.test("ult", 0.0), math.nan).value


def _erfcinv(y: Real) -> Real:
    return (1.0 - y).shared(_INVERSE, _inverse, 1, y.unless(y > 1.0, 2.0 - y))[0]


@rule("erfinv")
def erfinv(b: RuleBuilder, inst: Inst) -> Value:
    """erfinv x = ±erfcinv(1 - |x|)."""
    (x,) = operands(b, inst)
    return x.shared(_INVERSE, _inverse, 1, 1.0 - abs(x))[0].value


@rule("erfcinv")
def erfcinv(b: RuleBuilder, inst: Inst) -> Value:
    """erfcinv y = erfinv(1 - y) = -erfcinv(2 - y)."""
    return _erfcinv(Real(b, inst.args[0])).value


@rule("normal_quantile")
def normal_quantile(b: RuleBuilder, inst: Inst) -> Value:
    """normcdfinv p = -√2 erfcinv 2p."""
    (p,) = operands(b, inst)
    return (0.0 - _erfcinv(p + p) * math.sqrt(2)).value
