"""Formulas in floats or doubles, written with Python's operators, and in pairs of them.

They ask of a device only what Vulkan promises. Sums and products are correctly rounded and never
reordered, which lets the pairs (Dekker, 1971) recover each rounding error. `fma` may round once or
twice. Division and InverseSqrt have the precision of floats, even on doubles. A subnormal number
may become zero at any step. No step needs an integer of more than 32 bits.
"""

from __future__ import annotations

import math

from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstFloat, const, i32
from spvbackend.ir.flags import ACCURATE, PRECISE
from spvbackend.ir.ops import Op
from spvbackend.ir.types import F32, F64, I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.formats import Format
from spvbackend.rules.registry import Rule
from spvbackend.tables.polynomials import CONSTANTS, POLYNOMIALS

_FORMATS: Final = {F32: Format(F32), F64: Format(F64)}
_WORDS: Final = types.vector_type(I32, 2)


class Real:
    """A float or a double. Each operator emits instructions, and a comparison gives an i1."""

    __slots__ = ("b", "form", "type", "value")

    def __init__(self, b: RuleBuilder, value: Value) -> None:
        self.b = b
        self.value = value
        self.type: Type = value.type
        self.form = _FORMATS[value.type]

    def number(self, value: Real | float) -> Real:
        return Real(self.b, self._of(value))

    def _of(self, other: Real | float) -> Value:
        return other.value if isinstance(other, Real) else const(self.type, other)

    def pieces(self, name: str) -> tuple[float, ...]:
        """The numbers of this format whose sum is one of the table's constants."""
        return CONSTANTS[name, self.type.bits]

    def pair(self, name: str) -> Pair:
        high, low = self.pieces(name)
        return Pair(self.number(high), self.number(low))

    # Arithmetic

    def _binary(self, op: Op, other: Real | float) -> Real:
        return Real(self.b, self.b.emit(op, self.type, [self.value, self._of(other)], PRECISE))

    def __add__(self, other: Real | float) -> Real:
        return self._binary(ops.FADD, other)

    def __sub__(self, other: Real | float) -> Real:
        return self._binary(ops.FSUB, other)

    def __rsub__(self, other: float) -> Real:
        return self.number(other) - self

    def __mul__(self, other: Real | float) -> Real:
        return self._binary(ops.FMUL, other)

    def __neg__(self) -> Real:
        return Real(self.b, self.b.fneg(self.value))

    def __abs__(self) -> Real:
        return self.apply("llvm.fabs")

    def fma(self, factor: Real | float, addend: Real | float) -> Real:
        """Fused or not. It need not keep a NaN or an infinity."""
        name = "GLSL.std.450/Fma" if self.b.ctx.target.vulkan else "llvm.fmuladd"
        args = [self.value, self._of(factor), self._of(addend)]
        return Real(self.b, self.b.emit(ops.op(name), self.type, args, PRECISE))

    def polynomial(self, name: str) -> Real:
        """One of the table's polynomials, by Horner's rule."""
        row = POLYNOMIALS[name, self.type.bits]
        x = self - row[0] if row[0] else self
        result = self.number(row[-1])
        for coefficient in reversed(row[1:-1]):
            result = result.fma(x, coefficient)
        return result

    def roughly_over(self, other: Real) -> Real:
        """The device's own division."""
        return self._binary(ops.FDIV, other)

    def reciprocal(self) -> Real:
        """Within 2.5 units, where it is normal. A double's takes two of Newton's steps."""
        result, steps = self.number(1.0).roughly_over(self), 2 if self.type is F64 else 0
        for _ in range(steps):
            result = result * (2.0 - self * result)
        return result

    def __truediv__(self, other: Real) -> Real:
        """q + (x - q y) / y: within 1.5 units, for finite numbers far from the format's limits."""
        inverse = other.reciprocal()
        first = self * inverse
        return (self - first * other).fma(inverse, first)

    def closer_inverse_root(self, estimate: Real) -> Real:
        """Newton's step, r + r (1 - x r^2) / 2."""
        return (self * estimate * estimate).fma(-0.5, 0.5).fma(estimate, estimate)

    def inverse_root(self) -> Real:
        """Within 2 units, for a positive normal number."""
        result, steps = self.apply("rsqrt"), 2 if self.type is F64 else 0
        for _ in range(steps):
            result = self.closer_inverse_root(result)
        return result

    def root(self) -> Real:
        """s + (x - s^2) / 2s: within a unit, for 0 or a number far from the format's limits."""
        inverse = self.inverse_root()
        first = self * inverse
        return (self - first * first).fma(inverse * 0.5, first).unless(self.equals(0.0), self)

    # Other operations

    def apply(self, name: str) -> Real:
        return Real(self.b, self.b.intrinsic(name, self.type, self.value))

    def accurately(self, name: str, *others: Real) -> Real:
        """Another operation, by its accurate lowering."""
        args = [self.value, *[other.value for other in others]]
        return Real(self.b, self.b.emit(ops.op(name), self.type, args, ACCURATE))

    def both(self, name: str) -> list[Real]:
        """The two results of an operation such as `llvm.sincos`."""
        ty = types.struct_type((self.type, self.type))
        return members(self.b, self.b.emit(ops.op(name), ty, [self.value], ACCURATE))

    def shared(self, op: Op, body: Rule, count: int, *others: Real | float) -> list[Real]:
        """The `count` results of a function that several routines call."""
        b, args = self.b, [self.value, *[self._of(other) for other in others]]
        if count == 1:
            return [Real(b, b.outline(b.make(op, self.type, args), body))]
        ty = types.struct_type((self.type,) * count)
        return members(b, b.outline(b.make(op, ty, args), body))

    def floor(self) -> Real:
        return self.apply("llvm.floor")

    def integer(self) -> Value:
        return self.b.cast(ops.FPTOSI, self.value, I32)

    def from_integer(self, n: Value) -> Real:
        return Real(self.b, self.b.cast(ops.SITOFP, n, self.type))

    # Choices

    def test(self, predicate: str, other: Real | float) -> Value:
        return self.b.fcmp(predicate, self.value, self._of(other))

    def __lt__(self, other: Real | float) -> Value:
        return self.test("olt", other)

    def __gt__(self, other: Real | float) -> Value:
        return self.test("ogt", other)

    def equals(self, other: Real | float) -> Value:
        return self.test("oeq", other)

    def is_nan(self) -> Value:
        return self.test("une", self)

    def is_negative(self) -> Value:
        """Whether the sign is set, as that of -0 is."""
        return self.b.is_negative(self.word())

    def unless(self, condition: Value, other: Real | float) -> Real:
        """`other` where the condition holds."""
        return Real(self.b, self.b.select(condition, self._of(other), self.value))

    def at_most(self, limit: float) -> Real:
        """A NaN stays."""
        return self.unless(self > limit, limit)

    def within(self, limit: float) -> Real:
        return self.at_most(limit).unless(self < -limit, -limit)

    def negated_if(self, condition: Value) -> Real:
        return self.unless(condition, -self)

    def signed_as(self, model: Real) -> Real:
        return self.negated_if(model.is_negative())

    # Bits

    @property
    def precision(self) -> int:
        return self.form.fraction + 1

    @property
    def shift(self) -> int:
        """Where the exponent begins in its `word`."""
        return self.form.fraction % 32

    def word(self) -> Value:
        """The 32 bits that hold the sign and the exponent."""
        if self.type is F32:
            return self.b.bitcast(self.value, I32)
        return self.b.extract(self.b.bitcast(self.value, _WORDS), 1)

    def word_of(self, value: float) -> int:
        number = const(self.type, value)
        assert isinstance(number, ConstFloat)
        return number.bits >> self.type.bits - 32

    def with_word(self, word: Value) -> Real:
        b = self.b
        if self.type is F64:
            word = b.replace_member(b.bitcast(self.value, _WORDS), 1, word)
        return Real(b, b.bitcast(word, self.type))

    def power_of_two(self, n: Value) -> Real:
        """2^n, which must be a normal number."""
        b = self.b
        word = b.shl(b.add(n, self.form.bias), self.shift)
        bits = word if self.type is F32 else b.construct(_WORDS, [i32(0), word])
        return Real(b, b.bitcast(bits, self.type))

    def scaled(self, n: Value) -> Real:
        """x 2^n = x 2^(n/2) 2^(n - n/2), for |n| up to twice the range of exponents."""
        half = self.b.ashr(n, 1)
        return self * self.power_of_two(half) * self.power_of_two(self.b.sub(n, half))

    def split(self, lowest: float) -> tuple[Real, Value]:
        """m and n, with x = m 2^n and lowest <= m < 2 lowest. x is positive, and finite."""
        b, word = self.b, self.word()
        subnormal = b.icmp("ult", word, 1 << self.shift)
        x = self.unless(subnormal, self.with_word(b.or_(word, self.word_of(1.0))) - 1.0)
        word = x.word()
        n = b.ashr(b.sub(word, self.word_of(lowest)), self.shift)
        m = x.with_word(b.sub(word, b.shl(n, self.shift)))
        return m, b.select(subnormal, b.sub(n, self.form.bias - 1), n)

    def head(self) -> Real:
        """Rounded to half its bits, so that the product of two heads is exact (Veltkamp)."""
        if isinstance(self.value, ConstFloat):
            m, n = math.frexp(self.value.value)
            kept = self.precision // 2
            return self.number(math.ldexp(round(math.ldexp(m, kept)), n - kept))
        scaled = self * (2.0 ** ((self.precision + 1) // 2) + 1)
        return scaled - (scaled - self)

    def halves(self) -> Pair:
        head = self.head()
        if isinstance(self.value, ConstFloat) and isinstance(head.value, ConstFloat):
            return Pair(head, self.number(self.value.value - head.value.value))
        return Pair(head, self - head)


class Pair:
    """high + low, with about twice the precision of each."""

    __slots__ = ("high", "low")

    def __init__(self, high: Real, low: Real) -> None:
        self.high = high
        self.low = low

    def plus(self, x: Real) -> Pair:
        total = exact_sum(self.high, x)
        return Pair(total.high, total.low + self.low)

    def times(self, x: Real) -> Pair:
        product = exact_product(self.high, x)
        return Pair(product.high, self.low.fma(x, product.low))

    def times_pair(self, other: Pair) -> Pair:
        product = self.times(other.high)
        return Pair(product.high, self.high.fma(other.low, product.low))

    def normalized(self) -> Pair:
        return ordered_sum(self.high, self.low)


def ordered_sum(large: Real, small: Real) -> Pair:
    """An exact sum, if `large` is a multiple of the last place of `small`."""
    total = large + small
    return Pair(total, small - (total - large))


def exact_sum(x: Real, y: Real) -> Pair:
    total = x + y
    share = total - x
    return Pair(total, (x - (total - share)) + (y - share))


def exact_product(x: Real, y: Real) -> Pair:
    """Exact unless a part underflows."""
    product, left = x * y, x.halves()
    right = left if y is x else y.halves()
    error = left.high.fma(right.low, left.high * right.high - product)
    return Pair(product, left.low.fma(right.low, left.low.fma(right.high, error)))


def operands(b: RuleBuilder, inst: Inst) -> list[Real]:
    return [Real(b, arg) for arg in inst.args]


def members(b: RuleBuilder, aggregate: Value) -> list[Real]:
    return [Real(b, member) for member in b.members(aggregate)]


def results(inst: Inst, *reals: Real) -> Value:
    return reals[0].b.construct(inst.type, [real.value for real in reals])
