"""The maths functions from the instructions that there are, at the device's precision."""

from __future__ import annotations

import math

from spvbackend.ir import flags, ops, types
from spvbackend.ir.constants import ConstAggregate, ConstFloat, const
from spvbackend.ir.flags import AFN, PRECISE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder, integer_like
from spvbackend.rules.floats import is_infinite
from spvbackend.rules.registry import rule


@rule("in_float")
def in_float(b: RuleBuilder, inst: Inst) -> Value:
    """f(x) = fptrunc f(fpext x), for halves."""
    args = [b.cast(ops.FPEXT, arg, _widened(arg.type)) for arg in inst.args]
    result = b.like(inst, _widened(inst.type), args)
    if inst.type.kind != types.STRUCT:
        return b.emit(ops.FPTRUNC, inst.type, [result], PRECISE)
    members = [
        member if member.type is ty else b.emit(ops.FPTRUNC, ty, [member], PRECISE)
        for member, ty in zip(b.members(result), inst.type.fields, strict=True)
    ]
    return b.construct(inst.type, members)


def _widened(ty: Type) -> Type:
    if ty.kind == types.STRUCT:
        return types.struct_type(tuple([_widened(member) for member in ty.fields]))
    return ty.with_scalar(types.F32) if ty.scalar is types.HALF else ty


def accurate_unless_afn(inst: Inst) -> int:
    """The flags for the operations that stand for a function which GLSL.std.450 lacks."""
    approximate = inst.flags & AFN and inst.type.scalar is not types.F64
    return inst.flags if approximate else inst.flags | flags.ACCURATE


@rule("as_operation")
def as_operation(b: RuleBuilder, inst: Inst) -> Value:
    """The operation that the row names, on the same operands."""
    return b.emit(ops.op(field(inst, "as")), inst.type, inst.args, accurate_unless_afn(inst))


@rule("approximately")
def approximately(b: RuleBuilder, inst: Inst) -> Value:
    """The operation that the row names, with `afn`."""
    given = inst.flags & ~flags.ACCURATE | AFN
    return b.emit(ops.op(field(inst, "as")), inst.type, inst.args, given)


@rule("approximate_reciprocal")
def approximate_reciprocal(b: RuleBuilder, inst: Inst) -> Value:
    """recip x = 1 / x."""
    return b.fdiv(const(inst.type, 1.0), inst.args[0], inst.flags & ~flags.ACCURATE | AFN)


@rule("expm1_by_exp")
def expm1_by_exp(b: RuleBuilder, inst: Inst) -> Value:
    """expm1 x = exp x - 1."""
    return b.fsub(b.apply("exp", inst.args[0], flags=inst.flags), 1.0, inst.flags)


@rule("log1p_by_log")
def log1p_by_log(b: RuleBuilder, inst: Inst) -> Value:
    """log1p x = log (x + 1)."""
    return b.apply("log", b.fadd(inst.args[0], 1.0, inst.flags), flags=inst.flags)


@rule("root_by_power")
def root_by_power(b: RuleBuilder, inst: Inst) -> Value:
    """rootn(x, n) = ±pow(|x|, 1 / n). Without an operand, the row gives n."""
    x, ty = inst.args[0], inst.type
    if len(inst.args) > 1:
        power = b.fdiv(const(ty, 1.0), b.cast(ops.SITOFP, inst.args[1], ty), inst.flags)
    else:
        power = const(ty, 1 / int(field(inst, "degree")))
    return b.apply("copysign", b.apply("pow", b.apply("fabs", x), power, flags=inst.flags), x)


@rule("pown_by_power")
def pown_by_power(b: RuleBuilder, inst: Inst) -> Value:
    """pown(x, n) = pow(x, n)."""
    x, n = inst.args
    return b.apply("pow", x, b.cast(ops.SITOFP, n, x.type), flags=inst.flags)


@rule("norm_by_root")
def norm_by_root(b: RuleBuilder, inst: Inst) -> Value:
    """hypot(x, y) = sqrt(x^2 + y^2), and so for more. The row says which root."""
    total = b.fmul(inst.args[0], inst.args[0], inst.flags)
    for x in inst.args[1:]:
        total = b.apply("fmuladd", x, x, total, flags=inst.flags)
    return b.intrinsic(field(inst, "root"), inst.type, total, flags=inst.flags)


@rule("normalize_by_root")
def normalize_by_root(b: RuleBuilder, inst: Inst) -> Value:
    """fast_normalize x = x rsqrt(x . x), but zeros stay."""
    (x,) = inst.args
    total = b.intrinsic("dot", x.type.scalar, x, x)
    factor = b.intrinsic("rsqrt", total.type, total)
    factor = b.choose(b.fcmp("oeq", total, 0.0), total.type, 1.0, factor)
    return b.fmul(x, b.splat(x.type, factor))


@rule("remainder_by_division")
def remainder_by_division(b: RuleBuilder, inst: Inst) -> Value:
    """remainder(x, y) = x - y rint(x / y)."""
    x, y = inst.args
    return b.fsub(x, b.fmul(y, b.apply("rint", b.fdiv(x, y, inst.flags)), inst.flags), inst.flags)


@rule("exp10_by_exp2")
def exp10_by_exp2(b: RuleBuilder, inst: Inst) -> Value:
    """exp10 x = Pow(10, x)."""
    ty = inst.type
    return b.spv("GLSL.std.450/Pow", ty, const(ty, 10.0), inst.args[0], flags=inst.flags)


@rule("log10_by_log2")
def log10_by_log2(b: RuleBuilder, inst: Inst) -> Value:
    """log10 x = log2 x * log10 2."""
    return b.fmul(b.apply("log2", inst.args[0], flags=inst.flags), math.log10(2), inst.flags)


@rule("power_by_instruction")
def power_by_instruction(b: RuleBuilder, inst: Inst) -> Value:
    """pow(x, y) = ±Pow(|x|, y), since Pow is defined for positive x only."""
    x, y = inst.args
    if all(0 < base < math.inf and base != 1 for base in _known(x)):
        return b.spv("GLSL.std.450/Pow", x.type, x, y, flags=inst.flags)
    size = b.apply("fabs", x)
    result = b.spv("GLSL.std.450/Pow", x.type, size, y, flags=inst.flags)
    finite = inst.flags & flags.NNAN and inst.flags & flags.NINF
    if finite and all(0 < abs(n) < math.inf and n % 2 != 1 for n in _known(y)):
        return result
    return signed_power(b, x, y, size, result, inst.flags)


def _known(x: Value) -> list[float]:
    """The value of each lane, or NaN where it is no constant."""
    lanes = x.members if isinstance(x, ConstAggregate) else [x]
    return [lane.value if isinstance(lane, ConstFloat) else math.nan for lane in lanes]


def signed_power(
    b: RuleBuilder, x: Value, y: Value, size: Value, result: Value, given: int
) -> Value:
    """pow(x, y), from a `result` that is right for a finite, positive `size` = |x| other than 1."""
    ty = x.type
    trivial = b.fcmp("oeq", y, 0.0)
    if not given & flags.NINF:
        extreme = b.or_(b.fcmp("oeq", size, 0.0), b.or_(is_infinite(b, x), is_infinite(b, y)))
        grows = b.xor(b.fcmp("olt", size, 1.0), b.fcmp("ogt", y, 0.0))
        result = b.select(extreme, b.choose(grows, ty, math.inf, 0.0), result)
        result = b.choose(b.fcmp("oeq", size, 1.0), ty, 1.0, result)
    half = b.fmul(b.apply("fabs", y), 0.5, PRECISE)
    odd = b.fcmp("oeq", b.fsub(half, b.apply("floor", half), PRECISE), 0.5)
    negative = b.fcmp("olt", x, 0.0) if given & flags.NSZ else b.is_negative(b.bits_of(x))
    result = b.select(b.and_(odd, negative), b.fneg(result), result)
    if not given & flags.NNAN:
        finite_negative = b.and_(b.fcmp("olt", x, 0.0), b.not_(is_infinite(b, x)))
        no_root = b.and_(finite_negative, b.fcmp("one", y, b.apply("floor", y)))
        result = b.choose(b.or_(no_root, b.fcmp("uno", x, y)), ty, math.nan, result)
        trivial = b.or_(trivial, b.fcmp("oeq", x, 1.0))
    return b.choose(trivial, ty, 1.0, result)


@rule("pown_instruction")
def pown_instruction(b: RuleBuilder, inst: Inst) -> Value:
    """OpenCL's pown, whose exponent is an i32 in each lane."""
    x, n = inst.args
    if n.type.bits > 32:
        return b.outline(inst, integer_power)
    n = b.splat(integer_like(x.type, 32), b.resize(n, types.I32, signed=True))
    return b.spv("OpenCL.std/pown", x.type, x, n, flags=inst.flags)


@rule("integer_power")
def integer_power(b: RuleBuilder, inst: Inst) -> Value:
    """powi(x, n) = x^|n| by squaring, inverted if n < 0."""
    x, n = inst.args
    one = const(x.type, 1.0)

    def step(state: list[Value]) -> list[Value]:
        product, square, rest = state
        product = b.select(b.resize(rest, types.I1), b.fmul(product, square), product)
        return [product, b.fmul(square, square), b.lshr(rest, 1)]

    n = b.resize(n, types.int_type(max(n.type.bits, 32)), signed=True)
    size = b.select(b.is_negative(n), b.neg(n), n)
    product = b.loop([one, x, size], lambda state: b.icmp("ne", state[2], 0), step)[0]
    return b.select(b.is_negative(n), b.fdiv(one, product), product)


@rule("atan2_by_atan")
def atan2_by_atan(b: RuleBuilder, inst: Inst) -> Value:
    """atan2(y, x) = its angle, from Atan of the ratio. Atan2 is undefined at the origin."""
    y, x = inst.args
    return angle(b, y, x, b.apply("atan", _slope(b, y, x)))


def _slope(b: RuleBuilder, y: Value, x: Value) -> Value:
    """The smaller of |x| and |y| over the larger, taking 0/0 as 0 and inf/inf as 1."""
    rise, run = b.apply("fabs", y), b.apply("fabs", x)
    ratio = b.fdiv(b.apply("minnum", rise, run), b.apply("maxnum", rise, run), PRECISE)
    return b.select(
        b.fcmp("oeq", rise, run), b.choose(b.fcmp("oeq", y, 0.0), x.type, 0.0, 1.0), ratio
    )


def angle(b: RuleBuilder, y: Value, x: Value, acute: Value) -> Value:
    """atan2(y, x), from the arctangent of the smaller size over the larger."""
    ty = x.type
    steep = b.fcmp("ogt", b.apply("fabs", y), b.apply("fabs", x))
    result = b.select(steep, b.fsub(const(ty, math.pi / 2), acute, PRECISE), acute)
    behind = b.is_negative(b.bits_of(x))
    result = b.select(behind, b.fsub(const(ty, math.pi), result, PRECISE), result)
    return b.choose(b.fcmp("uno", x, y), ty, math.nan, b.apply("copysign", result, y))


@rule("sincos")
def sincos(b: RuleBuilder, inst: Inst) -> Value:
    """sincos x = {sin x, cos x}."""
    results = [b.apply(name, inst.args[0], flags=inst.flags) for name in ("sin", "cos")]
    return b.construct(inst.type, results)


@rule("sincospi")
def sincospi(b: RuleBuilder, inst: Inst) -> Value:
    """sincospi x = ±{sin πr, sin π(1/2 - |r|)}, for r = x - rint x; negative where that is odd."""
    (x,) = inst.args
    if not b.ctx.target.vulkan:
        names = ("OpenCL.std/sinpi", "OpenCL.std/cospi")
        return b.construct(inst.type, [b.spv(name, x.type, x) for name in names])
    whole = b.apply("rint", x)
    rest = b.fsub(x, whole, PRECISE)
    half = b.fmul(whole, 0.5, PRECISE)
    odd = b.fcmp("one", half, b.apply("trunc", half))
    turns = (rest, b.fsub(const(x.type, 0.5), b.apply("fabs", rest), PRECISE))
    sines = [b.apply("sin", b.fmul(turn, math.pi, PRECISE)) for turn in turns]
    return b.construct(inst.type, [b.select(odd, b.fneg(sine), sine) for sine in sines])
