"""Powers: e^(y log |x|) in pairs, with the signs and special cases of C and OpenCL."""

from __future__ import annotations

import math

from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.maths.exponentials import scaled_exp
from spvbackend.rules.maths.logarithms import fine_log
from spvbackend.rules.maths.native import signed_power
from spvbackend.rules.maths.reals import Pair, Real, exact_product, operands, ordered_sum
from spvbackend.rules.registry import rule


@rule("power")
def power(b: RuleBuilder, inst: Inst) -> Value:
    """pow(x, y) = ±e^(y log |x|). Past 2^70, every y has the same effect."""
    x, y = operands(b, inst)
    size = abs(x)
    product = fine_log(size).times(y.within(2.0**70))
    result = scaled_exp(product.high, product.low, 1.0)
    return signed_power(b, x.value, y.value, size.value, result.value, 0)


@rule("power_of_positive")
def power_of_positive(b: RuleBuilder, inst: Inst) -> Value:
    """powr(x, y) = pow(|x|, y), but NaN if x < 0 or y log x is."""
    x, y = operands(b, inst)
    sign_of_log = (x - 1.0).unless(x.equals(0.0), -math.inf)
    undefined = b.or_(x < 0.0, (y * sign_of_log).is_nan())
    return abs(x).accurately("llvm.pow", y).unless(undefined, math.nan).value


def _exactly(model: Real, n: Value) -> Pair:
    """An i32, which may have more bits than a float."""
    b = model.b
    return ordered_sum(model.from_integer(b.and_(n, -256)), model.from_integer(b.and_(n, 255)))


def _finished(x: Real, n: Value, logarithm: Pair) -> Real:
    """x to the power n or 1/n, from the logarithm that its size has if x is finite and not 0."""
    b, size = x.b, abs(x)
    result = scaled_exp(logarithm.high, logarithm.low, 1.0)
    extreme = x.number(0.0).unless(b.xor(size > 1.0, b.is_negative(n)), math.inf)
    result = result.unless(b.or_(size.equals(0.0), size.equals(math.inf)), extreme)
    odd = b.icmp("ne", b.and_(n, 1), 0)
    return result.negated_if(b.and_(odd, x.is_negative())).unless(x.is_nan(), x)


@rule("power_to_integer")
def power_to_integer(b: RuleBuilder, inst: Inst) -> Value:
    """pown(x, n) = ±e^(n log |x|)."""
    x, n = Real(b, inst.args[0]), inst.args[1]
    result = _finished(x, n, fine_log(abs(x)).times_pair(_exactly(x, n)))
    return result.unless(b.icmp("eq", n, 0), 1.0).value


@rule("integer_root")
def integer_root(b: RuleBuilder, inst: Inst) -> Value:
    """rootn(x, n) = ±e^(log |x| / n). A negative number has no even root."""
    x, n = Real(b, inst.args[0]), inst.args[1]
    logarithm, degree = fine_log(abs(x)), x.from_integer(n)
    inverse = degree.reciprocal()
    first = logarithm.high * inverse
    check = exact_product(first, degree)
    rest = (logarithm.high - check.high - check.low + logarithm.low) * inverse
    undefined = b.or_(b.icmp("eq", n, 0), b.and_(x < 0.0, b.icmp("eq", b.and_(n, 1), 0)))
    return _finished(x, n, Pair(first, rest)).unless(undefined, math.nan).value
