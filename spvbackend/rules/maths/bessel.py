"""Bessel's functions of the orders 0 and 1. The row gives the order, n."""

from __future__ import annotations

import math

from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.maths.exponentials import scaled_exp
from spvbackend.rules.maths.reals import Real, operands
from spvbackend.rules.registry import rule


def _series(x: Real, kind: str, n: int) -> Real:
    """J or I near 0: (x/2)^n (1 + x^2 P(x^2))."""
    z = x * x
    result = z.fma(z.polynomial(f"{kind}{n}"), 1.0)
    return result * (x * 0.5) if n else result


def _hankel(x: Real, n: int, quarter_turns: int) -> Real:
    """(P cos θ - Q sin θ) sqrt(2 / πx), for θ = x - π/4 - quarter_turns π/2 and x >= 4."""
    u = x.at_most(2.0**60).reciprocal()
    z = u * u
    sin_x, cos_x = x.both("llvm.sincos")
    cosine, sine = sin_x + cos_x, sin_x - cos_x  # of θ, times √2
    for _ in range(quarter_turns):
        cosine, sine = sine, -cosine
    result = z.polynomial(f"p{n}") * cosine - u * z.polynomial(f"q{n}") * sine
    return (result * x.inverse_root()).unless(x.equals(math.inf), 0.0)


@rule("bessel_j")
def bessel_j(b: RuleBuilder, inst: Inst) -> Value:
    """J_n x = its series below 4, and Hankel's expansion beyond."""
    x, n = Real(b, inst.args[0]), int(field(inst, "order"))
    size = abs(x)
    result = _hankel(size, n, n).unless(size < 4.0, _series(size, "j", n))
    return (result.signed_as(x) if n else result).value


@rule("bessel_y")
def bessel_y(b: RuleBuilder, inst: Inst) -> Value:
    """Y_n x = 2/π (J_n x log x - n/x) + x^n P(x^2) below 4, and Hankel's expansion beyond."""
    (x,) = operands(b, inst)
    n = int(field(inst, "order"))
    near = _series(x, "j", n) * x.accurately("llvm.log") * (2 / math.pi)
    regular = (x * x).polynomial(f"y{n}")
    if n:
        regular = regular * x - x.number(2 / math.pi).accurately("divide", x)
    result = _hankel(x, n, n + 1).unless(x < 4.0, near + regular)
    return result.unless(x.equals(0.0), -math.inf).value


@rule("bessel_i")
def bessel_i(b: RuleBuilder, inst: Inst) -> Value:
    """I_n x = its series below 8, and e^x P(1/x) / sqrt x beyond."""
    x, n = Real(b, inst.args[0]), int(field(inst, "order"))
    size = abs(x).at_most(1000.0)
    far = scaled_exp(size, 0.0, size.reciprocal().polynomial(f"far i{n}") / size.root())
    result = far.unless(size < 8.0, _series(size, "i", n))
    return (result.signed_as(x) if n else result).value
