"""Quotients, roots and norms.

To round a quotient or a square root correctly, an estimate of its significand is taken as an
integer. The remainder that it leaves is small, so arithmetic that wraps finds it exactly.
"""

from __future__ import annotations

import math

from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstAggregate, ConstFloat
from spvbackend.ir.flags import ACCURATE, PRECISE
from spvbackend.ir.types import F32, F64, I32
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.formats import Format
from spvbackend.rules.maths.native import in_float
from spvbackend.rules.maths.reals import Real, operands
from spvbackend.rules.registry import rule


def _offset(model: Real) -> int:
    """The bits of a number between 1 and 2, less its significand."""
    return (model.form.bias - 1) << model.form.fraction


def _significand(x: Real) -> Value:
    return x.b.sub(x.b.bits_of(x.value), _offset(x))


def _from_significand(model: Real, significand: Value, exponent: Value) -> Real:
    b = model.b
    m = Real(b, b.bitcast(b.add(significand, _offset(model)), model.type))
    return m.with_word(b.add(m.word(), b.shl(exponent, m.shift)))


def _radicand(m: Real, doubled: Value) -> Value:
    """The significand of m or of 2m, with as many places again."""
    b, shifted = m.b, m.b.shl(_significand(m), m.form.fraction)
    return b.select(doubled, b.add(shifted, shifted), shifted)


def _units(remainder: Value, inverse: Real) -> Value:
    """About floor(remainder / d), where `inverse` is 1 over the number whose significand is d."""
    b, ty = inverse.b, remainder.type
    top = remainder if ty is I32 else b.resize(b.lshr(remainder, 32), I32)
    steps = (inverse.from_integer(top) * inverse * 2.0**-inverse.shift).floor()
    return b.resize(steps.integer(), ty, signed=True)


def _at_any_size(b: RuleBuilder, x: Value, y: Value) -> Value:
    """The device's x / y. Vulkan promises nothing past |y| = 2^126, so there it is x/4 / (y/4)."""
    huge = b.fcmp("ogt", b.apply("fabs", y), 2.0 ** (Format(y.type).bias - 1))
    scale = b.choose(huge, y.type, 0.25, 1.0)
    return b.fdiv(b.fmul(x, scale, PRECISE), b.fmul(y, scale, PRECISE), PRECISE)


def _rounded_quotient(b: RuleBuilder, inst: Inst) -> Value:
    """Where an operand or the quotient is not a normal number, the device's division serves."""
    x, y = operands(b, inst)
    words, most = [x.word(), y.word()], 2 * x.form.bias
    fields = [b.and_(b.lshr(word, x.shift), most + 1) for word in words]
    above, below = [
        each.with_word(b.or_(b.and_(word, (1 << x.shift) - 1), x.word_of(1.0)))
        for each, word in zip((x, y), words, strict=True)
    ]
    less, inverse = above < below, below.reciprocal()
    dividend, divisor = _radicand(above, less), _significand(below)
    q = _significand(above.unless(less, above + above) * inverse)
    q = b.add(q, _units(b.sub(dividend, b.mul(q, divisor)), inverse))
    over_half = b.icmp("sgt", b.sub(dividend, b.mul(q, divisor)), b.lshr(divisor, 1))
    exponent = b.sub(b.sub(fields[0], fields[1]), b.resize(less, I32))
    result = _from_significand(x, b.add(q, b.resize(over_half, q.type)), exponent)
    result = result.negated_if(b.is_negative(b.xor(words[0], words[1])))
    extreme = b.icmp("uge", b.add(exponent, x.form.bias - 1), most)
    for each in fields:
        extreme = b.or_(extreme, b.icmp("uge", b.sub(each, 1), most))
    rough = Real(b, _at_any_size(b, x.value, y.value))
    overflows = b.icmp("sgt", exponent, x.form.bias)
    return result.unless(extreme, rough.unless(overflows, rough + rough)).value


def _known(x: Value) -> float:
    """The constant in every lane, or NaN."""
    lanes = x.members if isinstance(x, ConstAggregate) else [x]
    first = lanes[0]
    same = all([lane is first for lane in lanes])
    return first.value if same and isinstance(first, ConstFloat) else math.nan


@rule("divide")
def divide(b: RuleBuilder, inst: Inst) -> Value:
    """x / y, correctly rounded if it is accurate, and else within 2.5 units."""
    x, y = inst.args
    known, largest = _known(y), 2.0 ** (Format(y.type).bias - 1)
    in_range = 1 / largest <= abs(known) <= largest
    if in_range and abs(math.frexp(known)[0]) == 0.5:
        return b.fmul(x, 1 / known, inst.flags & ~ACCURATE)
    if inst.flags & ACCURATE:
        is_half = x.type.scalar is types.HALF
        return in_float(b, inst) if is_half else b.outline(inst, _rounded_quotient)
    return b.fdiv(x, y, inst.flags) if in_range else _at_any_size(b, x, y)


def _even_split(x: Real) -> tuple[Real, Value, Value]:
    """m, whether it is to be doubled, and n: with that, x = m 4^n."""
    m, n = x.split(1.0)
    return m, x.b.icmp("ne", x.b.and_(n, 1), 0), x.b.ashr(n, 1)


@rule("square_root")
def square_root(b: RuleBuilder, inst: Inst) -> Value:
    """sqrt(m 4^n) = 2^n sqrt m, correctly rounded."""
    (x,) = operands(b, inst)
    m, doubled, n = _even_split(x)
    square = _radicand(m, doubled)
    m = m.unless(doubled, m + m)
    inverse = m.inverse_root()
    s = _significand(m * inverse)
    s = b.add(s, _units(b.sub(square, b.mul(s, s)), inverse * 0.5))
    over_half = b.icmp("sgt", b.sub(square, b.mul(s, s)), s)
    result = _from_significand(x, b.add(s, b.resize(over_half, s.type)), n)
    return result.unless(_is_extreme(x), x).unless(x < 0.0, math.nan).value


def _is_extreme(x: Real) -> Value:
    """Whether x is 0, +infinity or NaN."""
    return x.b.or_(x.equals(0.0), x.test("ueq", math.inf))


def _inverted_ends(result: Real, x: Real) -> Real:
    """A result that falls as x rises: ±infinity at ±0, and 0 at infinity."""
    result = result.unless(x.equals(0.0), x.number(math.inf).signed_as(x))
    return result.unless(x.equals(math.inf), 0.0).unless(x.test("ult", 0.0), math.nan)


@rule("inverse_square_root")
def inverse_square_root(b: RuleBuilder, inst: Inst) -> Value:
    """rsqrt x = InverseSqrt x, which is defined for positive numbers only."""
    (x,) = operands(b, inst)
    if x.type is F32:
        return _inverted_ends(x.inverse_root(), x).value
    m, doubled, n = _even_split(x)
    result = m.unless(doubled, m + m).inverse_root() * x.power_of_two(b.neg(n))
    return _inverted_ends(result, x).value


@rule("cube_root")
def cube_root(b: RuleBuilder, inst: Inst) -> Value:
    """cbrt(a 8^n) = 2^n t (1 + w)^(1/3), for w = a / t^3 - 1 and an estimate t of half the bits."""
    (x,) = operands(b, inst)
    size = abs(x)
    m, exponent = size.split(1.0)
    n = b.sub(b.lshr(b.mul(b.add(exponent, 1200), 21846), 16), 400)  # floor(exponent / 3)
    a = m * x.power_of_two(b.sub(exponent, b.mul(n, 3)))
    third = Real(b, b.convert(a.value, F32)).apply("llvm.log2") * (1 / 3)
    t = Real(b, b.convert(third.apply("llvm.exp2").value, x.type))
    if x.type is F64:
        t = (a - t * t * t).roughly_over(t * t).fma(1 / 3, t)
    t = t.head()
    cube = t * t * t
    w = (a - cube) * cube.reciprocal()
    result = (t * w).fma(w.fma(-1 / 9, 1 / 3), t) * x.power_of_two(n)
    return result.signed_as(x).unless(_is_extreme(size), x).value


@rule("inverse_cube_root")
def inverse_cube_root(b: RuleBuilder, inst: Inst) -> Value:
    """rcbrt x = 1 / cbrt x."""
    (x,) = operands(b, inst)
    return x.number(1.0).accurately("divide", x.accurately("OpenCL.std/cbrt")).value


class _Scaled:
    """Some numbers times a power of two, `scale`, after which their squares are in range."""

    __slots__ = ("inverse_scale", "is_infinite", "lanes", "scale")

    def __init__(self, lanes: list[Real]) -> None:
        largest = abs(lanes[0])
        for lane in lanes[1:]:
            largest = Real(lane.b, lane.b.apply("maxnum", largest.value, abs(lane).value))
        bias, one = largest.form.bias, largest.number(1.0)
        large, small = largest > 2.0 ** (bias // 3), largest < 2.0 ** -(bias // 3)
        down, up = 2.0 ** -(bias // 3 * 2), 2.0 ** (bias * 4 // 5)
        self.scale = one.unless(large, down).unless(small, up)
        self.inverse_scale = one.unless(large, 1 / down).unless(small, 1 / up)
        self.is_infinite = largest.equals(math.inf)
        self.lanes = [lane * self.scale for lane in lanes]


def _sum_of_squares(lanes: list[Real]) -> Real:
    total = lanes[0] * lanes[0]
    for lane in lanes[1:]:
        total = total + lane * lane
    return total


@rule("norm")
def norm(b: RuleBuilder, inst: Inst) -> Value:
    """hypot(x, y) = sqrt((sx)^2 + (sy)^2) / s, and so for more. An infinity wins over a NaN."""
    x = _Scaled(operands(b, inst))
    result = _sum_of_squares(x.lanes).accurately("llvm.sqrt") * x.inverse_scale
    return result.unless(x.is_infinite, math.inf).value


@rule("inverse_norm")
def inverse_norm(b: RuleBuilder, inst: Inst) -> Value:
    """rhypot(x, y) = s rsqrt((sx)^2 + (sy)^2), and so for more."""
    x = _Scaled(operands(b, inst))
    result = _sum_of_squares(x.lanes).accurately("rsqrt") * x.scale
    return result.unless(x.is_infinite, 0.0).value


@rule("accurate_length")
def accurate_length(b: RuleBuilder, inst: Inst) -> Value:
    """length x = the norm of its lanes."""
    (x,) = inst.args
    name = ("llvm.fabs", "OpenCL.std/hypot", "norm3d", "norm4d")[x.type.lanes - 1]
    lanes = [b.lane(x, index) for index in range(x.type.lanes)]
    return b.emit(ops.op(name), inst.type, lanes, inst.flags)


@rule("accurate_normalize")
def accurate_normalize(b: RuleBuilder, inst: Inst) -> Value:
    """normalize x = sx rsqrt(sx . sx). Zeros stay, and infinities count as ±1 beside zeros."""
    (given,) = inst.args
    x = _Scaled([Real(b, b.lane(given, index)) for index in range(given.type.lanes)])
    lanes = [
        lane.unless(x.is_infinite, lane * 0.0).unless(abs(lane).equals(math.inf), lane.within(1.0))
        for lane in x.lanes
    ]
    total = _sum_of_squares(lanes)
    factor = total.accurately("rsqrt").unless(total.equals(0.0), 1.0)
    units = [(lane * factor).value for lane in lanes]
    return b.construct(inst.type, units) if given.type.kind == types.VECTOR else units[0]
