"""OpenCL's functions whose results are exact, and those that store a second result."""

from __future__ import annotations

import math

from spvbackend.ir import ops, types
from spvbackend.ir.constants import const
from spvbackend.ir.flags import ACCURATE, PRECISE
from spvbackend.ir.types import I32
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder, integer_like
from spvbackend.rules.formats import Format
from spvbackend.rules.registry import rule


@rule("second_result_stored")
def second_result_stored(b: RuleBuilder, inst: Inst) -> Value:
    """f(x, p) = g(x)[0], after *p = g(x)[1]. The row names g."""
    pointer = inst.args[-1]
    ty = types.struct_type((inst.type, pointer.type.elem))
    both = b.emit(ops.op(field(inst, "of")), ty, inst.args[:-1], inst.flags)
    if isinstance(pointer, Inst) and pointer.op is ops.BITCAST:
        pointer = pointer.args[0]
    b.store(b.extract(both, 1), b.bitcast(pointer, types.pointer_type(pointer.type.space)))
    return b.extract(both, 0)


@rule("fraction_and_floor")
def fraction_and_floor(b: RuleBuilder, inst: Inst) -> Value:
    """fract x = {x - floor x, kept below 1; floor x}. A zero or an infinity leaves its sign."""
    (x,) = inst.args
    whole = b.apply("floor", x)
    rest = b.fsub(x, whole, PRECISE)
    rest = b.choose(
        b.fcmp("oeq", rest, 1.0), x.type, 1 - 2.0 ** -(Format(x.type).fraction + 1), rest
    )
    signed = b.or_(b.fcmp("oeq", x, 0.0), b.fcmp("oeq", b.apply("fabs", x), math.inf))
    rest = b.select(signed, b.apply("copysign", const(x.type, 0.0), x), rest)
    return b.construct(inst.type, [rest, whole])


@rule("without_the_integer")
def without_the_integer(b: RuleBuilder, inst: Inst) -> Value:
    """remainder(x, y) = remquo(x, y)[0], and lgamma x = lgamma_r(x)[0]."""
    ty = types.struct_type((inst.type, integer_like(inst.type, 32)))
    return b.extract(b.emit(ops.op(field(inst, "of")), ty, inst.args), 0)


def _exponent(b: RuleBuilder, x: Value) -> Value:
    return b.sub(b.extract(b.intrinsic("llvm.frexp", types.struct_type((x.type, I32)), x), 1), 1)


def _is_zero(b: RuleBuilder, x: Value) -> Value:
    """By its bits, since a comparison may take a subnormal number for 0."""
    return b.icmp("eq", b.shl(b.bits_of(x), 1), 0)


@rule("integer_exponent")
def integer_exponent(b: RuleBuilder, inst: Inst) -> Value:
    """ilogb x = floor log2 |x|; INT_MIN for 0, and INT_MAX for an infinity or a NaN."""
    (x,) = inst.args
    result = b.choose(_is_zero(b, x), I32, -1 << 31, _exponent(b, x))
    return b.choose(b.fcmp("ueq", b.apply("fabs", x), math.inf), I32, (1 << 31) - 1, result)


@rule("float_exponent")
def float_exponent(b: RuleBuilder, inst: Inst) -> Value:
    """logb x = floor log2 |x|."""
    (x,) = inst.args
    size = b.apply("fabs", x)
    result = b.choose(
        _is_zero(b, x), x.type, -math.inf, b.cast(ops.SITOFP, _exponent(b, x), x.type)
    )
    return b.select(b.fcmp("ueq", size, math.inf), size, result)


@rule("next_after")
def next_after(b: RuleBuilder, inst: Inst) -> Value:
    """nextafter(x, y) = x's bits ± 1. As integers with a sign and a size, floats are in order."""
    x, y = inst.args
    sign, bits, goal = Format(x.type).sign, b.bits_of(x), b.bits_of(y)
    opposed = b.is_negative(b.xor(bits, goal))
    inward = b.or_(opposed, b.icmp("ugt", bits, goal))
    result = b.add(bits, b.choose(inward, bits.type, -1, 1))
    result = b.select(_is_zero(b, x), b.or_(b.and_(goal, sign), 1), result)
    arrived = b.or_(b.icmp("eq", bits, goal), b.and_(_is_zero(b, x), _is_zero(b, y)))
    result = b.bitcast(b.select(arrived, goal, result), x.type)
    return b.choose(b.fcmp("uno", x, y), x.type, math.nan, result)


@rule("quiet_nan")
def quiet_nan(b: RuleBuilder, inst: Inst) -> Value:
    """nan(code) = the quiet NaN with the code's last bits."""
    form = Format(inst.type)
    quiet = 1 << form.fraction - 1
    return b.bitcast(b.or_(b.and_(inst.args[0], quiet - 1), form.infinity | quiet), inst.type)


@rule("positive_difference")
def positive_difference(b: RuleBuilder, inst: Inst) -> Value:
    """fdim(x, y) = x <= y ? 0 : x - y."""
    x, y = inst.args
    return b.choose(b.fcmp("ole", x, y), x.type, 0.0, b.fsub(x, y, inst.flags & ~ACCURATE))


@rule("extreme_magnitude")
def extreme_magnitude(b: RuleBuilder, inst: Inst) -> Value:
    """maxmag(x, y) = |x| > |y| ? x : |y| > |x| ? y : fmax(x, y), and so for minmag."""
    x, y = inst.args
    beats, left, right = field(inst, "beats"), b.apply("fabs", x), b.apply("fabs", y)
    tie = b.apply("maxnum" if beats == "ogt" else "minnum", x, y)
    return b.select(b.fcmp(beats, left, right), x, b.select(b.fcmp(beats, right, left), y, tie))


@rule("float_sign")
def float_sign(b: RuleBuilder, inst: Inst) -> Value:
    """sign x = x > 0 ? 1 : x < 0 ? -1 : x, and 0 for a NaN."""
    (x,) = inst.args
    zero = b.select(b.fcmp("oeq", x, 0.0), x, 0.0)
    below = b.choose(b.fcmp("olt", x, 0.0), x.type, -1.0, zero)
    return b.choose(b.fcmp("ogt", x, 0.0), x.type, 1.0, below)
