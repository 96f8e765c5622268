"""The gamma function and its logarithm.

Both come from Γ(a) for some a >= 1, and a divisor d: Γ(x) = Γ(a) / d if x > 0, and 1 / (Γ(a) d) if
x < 0, by reflection.

    x             a          d
    1 and above   x          1
    0 to 1        1 + x      x
    -1 to 0       1 - x      sin(πx) / π
    below -1      -x         -x sin(πx) / π
"""

from __future__ import annotations

import math

from spvbackend.ir.types import I32
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.maths.exponentials import scaled_exp
from spvbackend.rules.maths.logarithms import fine_log
from spvbackend.rules.maths.reals import Real, operands
from spvbackend.rules.registry import rule


def _reflected(x: Real) -> tuple[Real, Real]:
    """a and d."""
    size = abs(x)
    small = size < 1.0
    mirrored = x.accurately("OpenCL.std/sinpi") * (1 / math.pi) * size.unless(small, 1.0)
    d = x.number(1.0).unless(x < 0.0, mirrored)
    is_own = x.b.and_(small, x > -(2.0**-x.precision))
    return size.unless(small, size + 1.0), d.unless(is_own, x)


def _stirling(a: Real) -> Real:
    """log Γ(a) - ((a - 1/2) log a - a + log √2π)."""
    return a.at_most(2.0**60).reciprocal().polynomial("stirling")


@rule("gamma")
def gamma(b: RuleBuilder, inst: Inst) -> Value:
    """Γ(a) = √2π e^((a - 1/2) log a - a + S(1/a)). A small factorial is rounded to an integer."""
    (x,) = operands(b, inst)
    a, d = _reflected(x)
    a, negative = a.at_most(200.0), x < 0.0
    power = fine_log(a).times(a - 0.5).plus(-a).plus(_stirling(a))
    tiny = abs(x) < 2.0 ** -(x.precision + 1)
    root = math.sqrt(2 * math.pi)
    factor = x.number(root).unless(negative, 1 / root).unless(tiny, 1.0).accurately("divide", d)
    result = scaled_exp(power.high.negated_if(negative), power.low.negated_if(negative), factor)
    whole = x.equals(x.floor())
    factorial = b.and_(whole, result < 2.0 ** (x.precision - 4))
    result = result.unless(factorial, (result + 0.5).floor()).unless(
        b.and_(whole, negative), math.nan
    )
    return result.unless(tiny, factor).value


@rule("log_gamma")
def log_gamma(b: RuleBuilder, inst: Inst) -> Value:
    """lgamma_r x = {±log Γ(a) - log |d|, the sign of d}, where a pole has the sign 0.

    log Γ(a) is (a - 1) (a - 2) P(a - 2) up to 3, and Stirling's formula beyond.
    """
    (x,) = operands(b, inst)
    a, d = _reflected(x)
    size, logarithm = abs(x), fine_log(a)
    above_one = (size - 1.0).unless(size < 1.0, size)
    above_two = (size - 2.0).unless(size < 1.0, size - 1.0)
    near = above_one * above_two * above_two.polynomial("lgamma")
    rest = _stirling(a) + (math.log(2 * math.pi) - 1) / 2
    far = (a - 0.5) * (logarithm.high - 1.0 + logarithm.low) + rest
    result = far.unless(a < 3.0, near).signed_as(x) - abs(d).accurately("llvm.log")
    pole = b.and_(x.equals(x.floor()), x.test("ole", 0.0))
    result = result.unless(b.or_(pole, x.equals(math.inf)), math.inf)
    result = result.unless(result.equals(0.0), 0.0)
    sign = b.choose(pole, I32, 0, b.choose(d < 0.0, I32, -1, 1))
    return b.construct(inst.type, [result.value, sign])
