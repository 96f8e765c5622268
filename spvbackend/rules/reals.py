"""Formulas in doubles, written with Python's operators, and in pairs of doubles.

No operation may be fused or reordered, since the pairs (Dekker, 1971) recover each rounding error.
"""

from __future__ import annotations

from fractions import Fraction

from spvbackend.ir import ops
from spvbackend.ir.constants import const
from spvbackend.ir.flags import PRECISE
from spvbackend.ir.ops import Op
from spvbackend.ir.types import F64
from spvbackend.ir.values import Value
from spvbackend.rules.builder import RuleBuilder


class Real:
    """A double. Each operator emits an instruction."""

    __slots__ = ("b", "value")

    def __init__(self, b: RuleBuilder, value: Value) -> None:
        self.b = b
        self.value = value

    def number(self, value: float) -> Real:
        return Real(self.b, const(F64, value))

    def _of(self, other: Real | float) -> Value:
        return other.value if isinstance(other, Real) else const(F64, other)

    def _binary(self, op: Op, other: Real | float) -> Real:
        return Real(self.b, self.b.binary(op, self.value, self._of(other), PRECISE))

    def __add__(self, other: Real | float) -> Real:
        return self._binary(ops.FADD, other)

    def __sub__(self, other: Real | float) -> Real:
        return self._binary(ops.FSUB, other)

    def __mul__(self, other: Real | float) -> Real:
        return self._binary(ops.FMUL, other)

    def __truediv__(self, other: Real | float) -> Real:
        return self._binary(ops.FDIV, other)

    def __neg__(self) -> Real:
        return Real(self.b, self.b.fneg(self.value))

    def apply(self, name: str) -> Real:
        return Real(self.b, self.b.apply(name, self.value))

    def test(self, predicate: str, other: Real | float) -> Value:
        return self.b.fcmp(predicate, self.value, self._of(other))

    def unless(self, condition: Value, other: Real | float) -> Real:
        """`other` where the condition holds."""
        return Real(self.b, self.b.select(condition, self._of(other), self.value))

    def within(self, limit: float) -> Real:
        """Clamped to ±limit. A NaN stays."""
        return self.unless(self.test("ogt", limit), limit).unless(self.test("olt", -limit), -limit)

    def signed_as(self, model: Real) -> Real:
        """Negated where the model's sign is set."""
        return self.unless(self.b.is_negative(self.b.bits_of(model.value)), -self)

    def polynomial(self, coefficients: list[float]) -> Real:
        """c[0] + c[1] x + c[2] x^2 + ..., by Horner's rule."""
        result = self.number(coefficients[-1])
        for coefficient in reversed(coefficients[:-1]):
            result = result * self + coefficient
        return result


class Pair:
    """high + low, with about 106 bits."""

    __slots__ = ("high", "low")

    def __init__(self, high: Real, low: Real) -> None:
        self.high = high
        self.low = low

    def plus(self, x: Real) -> Pair:
        total = exact_sum(self.high, x)
        return _normalized(total.high, total.low + self.low)

    def times(self, other: Pair) -> Pair:
        product = exact_product(self.high, other.high)
        cross = self.high * other.low + self.low * other.high
        return _normalized(product.high, product.low + cross)


def pair_of(model: Real, value: Fraction) -> Pair:
    return Pair(model.number(float(value)), model.number(float(value - Fraction(float(value)))))


def leading_bits(value: Fraction, count: int) -> float:
    """A number cut off after `count` binary places, so that small multiples of it are exact."""
    return float(Fraction(int(value * 2**count), 2**count))


def _normalized(large: Real, small: Real) -> Pair:
    total = large + small
    return Pair(total, small - (total - large))


def exact_sum(x: Real, y: Real) -> Pair:
    total = x + y
    share = total - x
    return Pair(total, (x - (total - share)) + (y - share))


def _halves(x: Real) -> Pair:
    scaled = x * 134217729.0  # 2^27 + 1
    high = scaled - (scaled - x)
    return Pair(high, x - high)


def exact_product(x: Real, y: Real) -> Pair:
    product, left, right = x * y, _halves(x), _halves(y)
    error = (left.high * right.high - product) + left.high * right.low + left.low * right.high
    return Pair(product, error + left.low * right.low)
