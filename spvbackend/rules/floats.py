"""Float intrinsics with exact results: signs, extrema, classes, rounding and scaling."""

from __future__ import annotations

import math

from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.constants import const
from spvbackend.ir.flags import PRECISE
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder, immediate, integer_like
from spvbackend.rules.formats import Format
from spvbackend.rules.registry import rule


@rule("copy_sign")
def copy_sign(b: RuleBuilder, inst: Inst) -> Value:
    """copysign(x, y) = x & ~SIGN | y & SIGN."""
    x, y = inst.args
    sign = Format(x.type).sign
    return b.bitcast(b.or_(b.and_(b.bits_of(x), sign - 1), b.and_(b.bits_of(y), sign)), x.type)


@rule("extremum_number")
def extremum_number(b: RuleBuilder, inst: Inst) -> Value:
    """minimumnum(x, y) = both are zeros ? x | y : minnum(x, y), so -0 is below 0. max has x & y."""
    x, y = inst.args
    least = "minimum" in inst.op.name
    result = b.apply("minnum" if least else "maxnum", x, y, flags=inst.flags)
    if inst.flags & flags.NSZ:
        return result
    merged = b.binary(ops.OR if least else ops.AND, b.bits_of(x), b.bits_of(y))
    zeros = b.icmp("eq", b.shl(b.or_(b.bits_of(x), b.bits_of(y)), 1), 0)
    return b.select(zeros, b.bitcast(merged, x.type), result)


@rule("float_extremum")
def float_extremum(b: RuleBuilder, inst: Inst) -> Value:
    """minimum(x, y) = either is NaN ? NaN : minimumnum(x, y)."""
    x, y = inst.args
    result = extremum_number(b, inst)
    if inst.flags & flags.NNAN:
        return result
    return b.choose(b.fcmp("uno", x, y), x.type, math.nan, result)


@rule("times_one")
def times_one(b: RuleBuilder, inst: Inst) -> Value:
    """x = x * 1, which quiets a NaN and which no driver may fuse with its neighbours."""
    return b.fmul(inst.args[0], 1.0, PRECISE)


@rule("is_in_class")
def is_in_class(b: RuleBuilder, inst: Inst) -> Value:
    """is.fpclass(x, classes) = x's bits lie in one of the classes' ranges."""
    x, classes = inst.args
    form = Format(x.type)
    normal, quiet = 1 << form.fraction, form.infinity + (1 << (form.fraction - 1))
    starts = (0, 1, normal, form.infinity, form.infinity + 1, quiet, form.sign)
    # The bit of `classes` for a zero, a subnormal, a normal, an infinity and the two NaNs.
    positive = [immediate(classes) >> bit & 1 for bit in (6, 7, 8, 9, 0, 1)]
    negative = [immediate(classes) >> bit & 1 for bit in (5, 4, 3, 2, 0, 1)]
    bits = b.bits_of(x)
    if positive == negative:
        bits = b.and_(bits, form.sign - 1)
    ranges: list[tuple[int, int]] = []
    for sign, wanted in [(0, positive), (form.sign, [] if positive == negative else negative)]:
        for index in [index for index, is_wanted in enumerate(wanted) if is_wanted]:
            start, end = sign + starts[index], sign + starts[index + 1]
            ranges.append((ranges.pop()[0] if ranges and ranges[-1][1] == start else start, end))
    result: Value = const(inst.type, 0)
    for index, (start, end) in enumerate(ranges):
        inside = b.icmp("ule", b.sub(bits, start) if start else bits, end - start - 1)
        result = b.or_(result, inside) if index else inside
    return result


def _clamped_exponent(b: RuleBuilder, n: Value) -> Value:
    """As an i32. Past 2^16, every exponent has the same effect."""
    if n.type.scalar.bits >= 32:
        n = b.apply("smax", b.apply("smin", n, 1 << 16), -1 << 16)
    return b.resize(n, integer_like(n.type, 32), signed=True)


@rule("ldexp_instruction")
def ldexp_instruction(b: RuleBuilder, inst: Inst) -> Value:
    """OpenCL's ldexp, whose exponent is an i32."""
    x, n = inst.args
    n = n if n.type.scalar is types.I32 else _clamped_exponent(b, n)
    return b.spv("OpenCL.std/ldexp", x.type, x, n, flags=inst.flags)


@rule("ldexp")
def ldexp(b: RuleBuilder, inst: Inst) -> Value:
    """ldexp(m * 2^k, n) = m * 2^(k + n). GLSL.std.450's Ldexp is undefined where that overflows."""
    x, n = inst.args
    parts = b.intrinsic("llvm.frexp", types.struct_type((x.type, types.I32)), x)
    total = b.add(b.extract(parts, 1), _clamped_exponent(b, n))
    return times_power_of_two(b, b.extract(parts, 0), total)


def times_power_of_two(b: RuleBuilder, x: Value, n: Value) -> Value:
    """x * 2^n = x * 2^(n/2) * 2^(n - n/2), for x near 1. Only the last product rounds."""
    form = Format(x.type)
    n = b.apply("smax", b.apply("smin", n, 2 * form.bias), 4 - 2 * form.bias)
    half = b.ashr(n, 1)
    for exponent in (half, b.sub(n, half)):
        field = b.resize(b.add(exponent, form.bias), types.int_type(x.type.bits))
        x = b.fmul(x, b.bitcast(b.shl(field, form.fraction), x.type), PRECISE)
    return x


@rule("results_through_pointer")
def results_through_pointer(b: RuleBuilder, inst: Inst) -> Value:
    """f x = {f(x, &second), second}, for OpenCL's frexp, modf and sincos."""
    (x,) = inst.args
    name = inst.op.name.removeprefix("llvm.")
    stored = integer_like(x.type, 32) if name == "frexp" else x.type
    slot = b.alloca(stored)
    first = b.spv("OpenCL.std/" + name, x.type, x, b.typed(slot, stored), flags=inst.flags)
    second = b.load(stored, slot)
    if name == "frexp":
        second = b.resize(second, inst.type.fields[1], signed=True)
    return b.construct(inst.type, [first, second])


@rule("modf")
def modf(b: RuleBuilder, inst: Inst) -> Value:
    """modf x = {copysign(x - trunc x, x), trunc x}, where an infinity has no fraction."""
    (x,) = inst.args
    whole = b.apply("trunc", x)
    fraction = b.choose(b.fcmp("oeq", x, whole), x.type, 0.0, b.fsub(x, whole, PRECISE))
    return b.construct(inst.type, [b.apply("copysign", fraction, x), whole])


@rule("trunc_by_floor")
def trunc_by_floor(b: RuleBuilder, inst: Inst) -> Value:
    """trunc x = ±floor |x|."""
    (x,) = inst.args
    return b.apply("copysign", b.apply("floor", b.apply("fabs", x)), x)


@rule("rint_by_floor")
def rint_by_floor(b: RuleBuilder, inst: Inst) -> Value:
    """rint x = ±(n + 1 if |x| - n > 1/2, or is 1/2 and n is odd; else n), for n = floor |x|."""
    (x,) = inst.args
    size = b.apply("fabs", x)
    whole = b.apply("floor", size)
    rest, half = b.fsub(size, whole, PRECISE), b.fmul(whole, 0.5, PRECISE)
    odd = b.fcmp("one", half, b.apply("floor", half))
    up = b.or_(b.fcmp("ogt", rest, 0.5), b.and_(b.fcmp("oeq", rest, 0.5), odd))
    return b.apply("copysign", b.select(up, b.fadd(whole, 1.0, PRECISE), whole), x)


@rule("round_away")
def round_away(b: RuleBuilder, inst: Inst) -> Value:
    """round x = |x - trunc x| >= 1/2 ? trunc x ± 1 : trunc x. GLSL's Round breaks ties any way."""
    (x,) = inst.args
    whole = b.apply("trunc", x)
    far = b.fcmp("oge", b.apply("fabs", b.fsub(x, whole, PRECISE)), 0.5)
    step = b.choose(b.fcmp("olt", x, 0.0), x.type, -1.0, 1.0)
    return b.select(far, b.fadd(whole, step, PRECISE), whole)


@rule("round_to_integer")
def round_to_integer(b: RuleBuilder, inst: Inst) -> Value:
    """lround x = fptosi (round x)."""
    return b.cast(ops.FPTOSI, b.apply("round", inst.args[0]), inst.type)


@rule("rint_to_integer")
def rint_to_integer(b: RuleBuilder, inst: Inst) -> Value:
    """lrint x = fptosi (rint x)."""
    return b.cast(ops.FPTOSI, b.apply("rint", inst.args[0]), inst.type)


@rule("to_integer_saturated")
def to_integer_saturated(b: RuleBuilder, inst: Inst) -> Value:
    """fptosi.sat x = x >= 2^(N-1) ? MAX : x <= -2^(N-1) ? MIN : x is NaN ? 0 : fptosi x."""
    (x,) = inst.args
    ty = inst.type
    signed = inst.op.name == "llvm.fptosi.sat"
    bits = ty.scalar.bits - signed
    limit = 2.0**bits if bits < 1024 else math.inf
    lowest = -limit if signed else 0.0
    inside = b.and_(b.fcmp("ogt", x, lowest), b.fcmp("olt", x, limit))
    result = b.cast(ops.FPTOSI if signed else ops.FPTOUI, b.select(inside, x, 0.0), ty)
    if signed:
        result = b.choose(b.fcmp("ole", x, lowest), ty, -1 << bits, result)
    return b.choose(b.fcmp("oge", x, limit), ty, (1 << bits) - 1, result)


@rule("to_half_bits")
def to_half_bits(b: RuleBuilder, inst: Inst) -> Value:
    """convert.to.fp16 x = the bits of x as a half."""
    return b.bits_of(b.cast(ops.FPTRUNC, inst.args[0], types.HALF))


@rule("from_half_bits")
def from_half_bits(b: RuleBuilder, inst: Inst) -> Value:
    """convert.from.fp16 n = the half whose bits are n, extended."""
    return b.cast(ops.FPEXT, b.bitcast(inst.args[0], types.HALF), inst.type)


def is_infinite(b: RuleBuilder, x: Value) -> Value:
    return b.intrinsic("llvm.is.fpclass", integer_like(x.type, 1), x, constants.i32(0x204))
