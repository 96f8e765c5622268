"""The functions of each lane that shading languages and OpenCL C have, and LLVM lacks."""

from __future__ import annotations

import math

from spvbackend.ir import types
from spvbackend.ir.constants import const
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.formats import Format
from spvbackend.rules.registry import rule


@rule("degrees")
def degrees(b: RuleBuilder, inst: Inst) -> Value:
    """degrees(x) = x * 180 / pi."""
    return b.fmul(inst.args[0], 180 / math.pi, inst.flags)


@rule("radians")
def radians(b: RuleBuilder, inst: Inst) -> Value:
    """radians(x) = x * pi / 180."""
    return b.fmul(inst.args[0], math.pi / 180, inst.flags)


@rule("fraction")
def fraction(b: RuleBuilder, inst: Inst) -> Value:
    """frac(x) = x - floor(x)."""
    (x,) = inst.args
    return b.fsub(x, b.apply("floor", x, flags=inst.flags), inst.flags)


@rule("is_finite")
def is_finite(b: RuleBuilder, inst: Inst) -> Value:
    """isfinite(x) = |x| < inf, without the call's flags, which could rule out infinities."""
    return b.fcmp("olt", b.apply("fabs", inst.args[0]), math.inf)


@rule("is_normal")
def is_normal(b: RuleBuilder, inst: Inst) -> Value:
    """isnormal(x) = the smallest normal number <= |x| < inf."""
    size = b.apply("fabs", inst.args[0])
    smallest = 2.0 ** (1 - Format(size.type).bias)
    return b.and_(b.fcmp("oge", size, smallest), b.fcmp("olt", size, math.inf))


@rule("interpolate")
def interpolate(b: RuleBuilder, inst: Inst) -> Value:
    """lerp(x, y, s) = x + s * (y - x)."""
    (x, y, s), flags = inst.args, inst.flags
    return b.fadd(x, b.fmul(s, b.fsub(y, x, flags), flags), flags)


@rule("clamp")
def clamp(b: RuleBuilder, inst: Inst) -> Value:
    """clamp(x, low, high) = min(max(x, low), high), by the operations that the row names."""
    x, low, high = inst.args
    raised = b.intrinsic(field(inst, "max"), x.type, x, low, flags=inst.flags)
    return b.intrinsic(field(inst, "min"), x.type, raised, high, flags=inst.flags)


@rule("saturate")
def saturate(b: RuleBuilder, inst: Inst) -> Value:
    """saturate(x) = clamp(x, 0, 1), which is 0 for a NaN."""
    ty = inst.type
    return b.intrinsic("fclamp", ty, inst.args[0], const(ty, 0), const(ty, 1), flags=inst.flags)


@rule("integer_sign")
def integer_sign(b: RuleBuilder, inst: Inst) -> Value:
    """sign(x) = x > 0 ? 1 : x < 0 ? -1 : 0."""
    (x,) = inst.args
    if x.type.scalar.kind == types.FLOAT:
        above, below = b.fcmp("ogt", x, 0), b.fcmp("olt", x, 0)
    else:
        above, below = b.icmp("sgt", x, 0), b.icmp("slt", x, 0)
    return b.choose(above, inst.type, 1, b.choose(below, inst.type, -1, 0))


@rule("pack_halves")
def pack_halves(b: RuleBuilder, inst: Inst) -> Value:
    """pack(x) = the bits of x as two halves."""
    return b.bitcast(b.convert(inst.args[0], types.HALF), types.I32)


@rule("unpack_halves")
def unpack_halves(b: RuleBuilder, inst: Inst) -> Value:
    """unpack(x) = the two halves whose bits are x, as floats."""
    return b.convert(b.bitcast(inst.args[0], types.vector_type(types.HALF, 2)), types.F32)
