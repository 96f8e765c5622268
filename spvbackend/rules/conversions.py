"""Conversions that saturate or name a rounding mode. Vulkan has a decoration for neither.

Vulkan lets a device round an inexact conversion either way and flush subnormal numbers, so the
rounding is done here on integers, and the device converts only what is exact.
"""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.constants import FALSE, const
from spvbackend.ir.flags import PRECISE
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder, integer_like
from spvbackend.rules.formats import Format
from spvbackend.rules.operands import name_of
from spvbackend.rules.registry import rule

_FLOATS: Final = (types.HALF, types.F32, types.F64)
_TO_WHOLE: Final = {"RTE": "roundeven", "RTP": "ceil", "RTN": "floor"}


def _is_plain(inst: Inst) -> bool:
    """Matrices and the narrow floats of extensions keep their instructions."""
    scalars = (inst.type.scalar, inst.args[0].type.scalar)
    return all([scalar.kind == types.INT or scalar in _FLOATS for scalar in scalars])


def _is_saturated(inst: Inst) -> bool:
    names = [name_of("Decoration", node.operands[0]) for node in decorations(inst) if node.operands]
    return "SaturatedConversion" in names


def _mode(inst: Inst) -> str:
    """RTE, RTZ, RTP or RTN, or "" if the instruction names none."""
    for node in decorations(inst):
        if len(node.operands) == 2 and name_of("Decoration", node.operands[0]) == "FPRoundingMode":
            return name_of("FPRoundingMode", node.operands[1])
    return ""


def _rounded_shift(b: RuleBuilder, size: Value, shift: Value, mode: str, negative: Value) -> Value:
    """size / 2^shift, rounded as the magnitude of a number that may be `negative`."""
    kept = b.lshr(size, shift)
    if mode == "RTZ":
        return kept
    mask = b.sub(b.shl(const(size.type, 1), shift), 1)
    if mode == "RTE":
        increment = b.add(b.lshr(mask, 1), b.and_(b.and_(kept, 1), mask))
    else:
        increment = b.select(negative if mode == "RTN" else b.not_(negative), mask, 0)
    return b.add(kept, b.lshr(b.add(b.and_(size, mask), increment), shift))


def narrowed_bits(b: RuleBuilder, x: Value, scalar: Type, mode: str) -> Value:
    """The bits of x as the narrower float `scalar`, in an i32.

    With its exponent rebiased, a normal result is x's bits shifted right, and a carry out of the
    fraction is right too. A subnormal one is the significand, shifted further.
    """
    wide, narrow = Format(x.type), Format(scalar)
    bits = b.bits_of(x)
    ty, dropped, rebias = bits.type, wide.fraction - narrow.fraction, wide.bias - narrow.bias
    size, negative = b.and_(bits, wide.sign - 1), b.is_negative(bits)
    exponent, one = b.lshr(size, wide.fraction), 1 << wide.fraction
    is_normal = b.icmp("ugt", exponent, rebias)
    normal = b.apply("umin", b.sub(size, rebias * one), (narrow.infinity << dropped) - 1)
    significand = b.apply("umin", size, b.or_(b.and_(size, one - 1), one))
    further = b.apply("umin", b.sub(const(ty, dropped + 1 + rebias), exponent), wide.fraction + 2)
    shift = b.choose(is_normal, ty, dropped, further)
    rounded = _rounded_shift(b, b.select(is_normal, normal, significand), shift, mode, negative)
    result = b.convert(rounded, I32)
    words, quiet = result.type, narrow.infinity | 1 << narrow.fraction - 1
    result = b.choose(b.icmp("eq", size, wide.infinity), words, narrow.infinity, result)
    result = b.choose(b.icmp("ugt", size, wide.infinity), words, quiet, result)
    return b.or_(result, b.choose(negative, words, narrow.sign, 0))


def widened_half(b: RuleBuilder, bits: Value) -> Value:
    """The float whose value a half has, given as an integer. Subnormal halves are kept."""
    half, single = Format(types.HALF), Format(types.F32)
    word = b.convert(bits, I32)
    floats, size = word.type.with_scalar(types.F32), b.and_(word, half.sign - 1)
    moved = b.shl(size, single.fraction - half.fraction)
    normal = b.add(moved, single.bias - half.bias << single.fraction)
    small = b.bits_of(b.fmul(b.cast(ops.UITOFP, size, floats), 2.0**half.least, PRECISE))
    result = b.select(b.icmp("ult", size, 1 << half.fraction), small, normal)
    result = b.select(b.icmp("ult", size, half.infinity), result, b.or_(moved, single.infinity))
    return b.bitcast(b.or_(result, b.shl(b.and_(word, half.sign), 16)), floats)


@rule("between_floats")
def between_floats(b: RuleBuilder, inst: Inst) -> Value | None:
    """FConvert(x) = fpext x or fptrunc x; in a given mode, its bits are computed."""
    if not _is_plain(inst):
        return None
    x, ty, mode = inst.args[0], inst.type, _mode(inst)
    if not mode or ty.scalar.bits >= x.type.scalar.bits:
        return b.convert(x, ty.scalar)
    bits = narrowed_bits(b, x, ty.scalar, mode)
    return b.bitcast(b.resize(bits, integer_like(ty, ty.scalar.bits)), ty)


@rule("float_to_integer")
def float_to_integer(b: RuleBuilder, inst: Inst) -> Value | None:
    """ConvertFToS(x) = fptosi or fptosi.sat of x, rounded to a whole number in the mode."""
    if not _is_plain(inst):
        return None
    x, mode, name = inst.args[0], _mode(inst), f"fpto{field(inst, 'sign')}i"
    if mode in _TO_WHOLE:
        x = b.apply(_TO_WHOLE[mode], x)
    return b.intrinsic(f"llvm.{name}.sat" if _is_saturated(inst) else name, inst.type, x)


@rule("integer_to_float")
def integer_to_float(b: RuleBuilder, inst: Inst) -> Value | None:
    """ConvertSToF(x) = ±q * 2^n, where q is |x| / 2^n rounded to the bits that the float has."""
    if not _is_plain(inst):
        return None
    x, ty, mode, signed = inst.args[0], inst.type, _mode(inst), field(inst, "sign") == "s"
    form = Format(ty)
    if not mode or x.type.scalar.bits - signed <= form.fraction + 1:
        return b.cast(ops.SITOFP if signed else ops.UITOFP, x, ty)
    x = b.resize(x, integer_like(ty, max(x.type.scalar.bits, 32)), signed)
    width = x.type.scalar.bits
    negative = b.is_negative(x) if signed else const(integer_like(ty, 1), 0)
    size = b.select(negative, b.neg(x), x) if signed else x
    if width > form.bias:  # what is too large rounds as the largest number below 2^(bias + 1)
        size = b.apply("umin", size, (2 << form.bias) - 1)
    spare = width - form.fraction - 1
    shift = b.sub(const(x.type, spare), b.apply("umin", b.apply("ctlz", size, FALSE), spare))
    kept = _rounded_shift(b, size, shift, mode, negative)
    bits = b.bits_of(b.cast(ops.UITOFP, kept if ty.scalar.bits > 32 else b.convert(kept, I32), ty))
    bits = b.add(bits, b.shl(b.resize(shift, bits.type), form.fraction))
    return b.bitcast(
        b.or_(bits, b.choose(negative, bits.type, form.sign, 0)) if signed else bits, ty
    )


@rule("between_integers")
def between_integers(b: RuleBuilder, inst: Inst) -> Value | None:
    """Convert(x) = x, clamped to the result's range if it saturates, extended or truncated.

    The row's `signs` are the operand's and the result's. Where they differ it always saturates.
    """
    if not _is_plain(inst):
        return None
    x, signs = inst.args[0], field(inst, "signs")
    from_signed, to_signed = signs[0] == "s", signs[1] == "s"
    if from_signed != to_signed or _is_saturated(inst):
        given, room = x.type.scalar.bits - from_signed, inst.type.scalar.bits - to_signed
        if from_signed and (room < given or not to_signed):
            x = b.apply("smax", x, -1 << room if to_signed else 0)
        if room < given:
            x = b.apply(signs[0] + "min", x, (1 << room) - 1)
    return b.resize(x, inst.type, from_signed)


@rule("without_low_bits")
def without_low_bits(b: RuleBuilder, inst: Inst) -> Value | None:
    """A bfloat or a TF32 is a float rounded to nearest, with the row's `dropped` bits less."""
    if not _is_plain(inst):
        return None
    form, dropped, bits = Format(types.F32), int(field(inst, "dropped")), b.bits_of(inst.args[0])
    kept = _rounded_shift(b, bits, const(bits.type, dropped), "RTE", FALSE)
    is_nan = b.icmp("ugt", b.and_(bits, form.sign - 1), form.infinity)
    kept = b.select(is_nan, b.lshr(b.or_(bits, 1 << form.fraction - 1), dropped), kept)
    if inst.type.scalar.kind == types.INT:
        return b.resize(kept, inst.type)
    return b.bitcast(b.shl(kept, dropped), inst.type)


@rule("from_bfloat_bits")
def from_bfloat_bits(b: RuleBuilder, inst: Inst) -> Value | None:
    """A bfloat's bits are the high half of a float's."""
    if not _is_plain(inst):
        return None
    return b.bitcast(b.shl(b.convert(inst.args[0], I32), 16), inst.type)
