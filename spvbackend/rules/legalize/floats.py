"""Floats that the device cannot compute with. Each is kept as its bits, and computed as a float.

    %s = fadd half %x, %y    =>    fptrunc (fadd float (fpext %x), (fpext %y))

A float has over twice the precision of a half or a bfloat, so the second rounding does not show.
SPV_KHR_bfloat16 has the type but no arithmetic. A double loses precision, so that takes an option.
"""

from __future__ import annotations

from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import ConstFloat
from spvbackend.ir.types import BFLOAT, F32, F64, HALF, I16, I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules import cases, softfloat
from spvbackend.rules.builder import RuleBuilder, Split
from spvbackend.rules.conversions import narrowed_bits, widened_half
from spvbackend.rules.formats import Format
from spvbackend.rules.registry import rule

_LIBRARY: Final = "GLSL.std.450/"
_NEAR_IDENTITY: Final = ("Sin", "Tan", "Asin", "Atan", "Sinh", "Tanh", "Asinh", "Atanh")
_SMALL: Final = 2.0**-6  # below it, x^3 / 3 is under a quarter of a half's last place
_FUSED: Final = ("llvm.fma", "OpFmaKHR")


class _Extended(Split):
    """A double that was made from the float `source`."""

    __slots__ = ("source",)

    def __init__(self, parts: list[Value], source: Value) -> None:
        super().__init__(F64, parts)
        self.source = source


@rule(ops.FPEXT, case=cases.ODD_FLOAT)
def extend(b: RuleBuilder, inst: Inst) -> Value:
    """fpext x = fpext (the float that equals x). For a bfloat that is x << 16."""
    (x,) = inst.args
    if isinstance(x, ConstFloat):
        return constants.const(inst.type, x.value)
    if x.type is F32:
        return _as_double(b, x)
    if x.type is BFLOAT:
        single = b.bitcast(b.shl(b.resize(b.bits_of(x), I32), 16), F32)
    elif inst.type is F32:
        return b.outline(inst, _from_half)
    else:
        single = b.cast(ops.FPEXT, x, F32)
    return b.cast(ops.FPEXT, single, inst.type)


def _from_half(b: RuleBuilder, inst: Inst) -> Value:
    return widened_half(b, b.bits_of(inst.args[0]))


def _as_double(b: RuleBuilder, x: Value) -> Value:
    """The fraction moves up and the exponent is rebiased. A subnormal x is normalized first."""
    single, double = Format(F32), Format(F64)
    bits, moved = b.bits_of(x), double.fraction - single.fraction
    size = b.and_(bits, single.sign - 1)
    shift = b.apply("usub.sat", b.apply("ctlz", b.or_(size, 1), constants.FALSE), 8)
    rebias = b.sub(constants.i32(double.bias - single.bias), shift)
    rebias = b.select(b.icmp("ult", size, single.infinity), rebias, 2 * (double.bias - single.bias))
    normal = b.shl(size, shift)
    high = b.add(b.lshr(normal, 32 - moved), b.shl(rebias, double.fraction - 32))
    high = b.or_(b.choose(b.icmp("eq", size, 0), I32, 0, high), b.and_(bits, single.sign))
    words = b.construct(types.vector_type(I32, 2), [b.shl(normal, moved), high])
    return _Extended([b.bitcast(words, types.I64)], x)


@rule(ops.FPTRUNC, case=cases.ODD_FLOAT)
def truncate(b: RuleBuilder, inst: Inst) -> Value:
    """To bfloat, fptrunc x = (x + 0x7FFF + its bit 16) >> 16, and a NaN stays one."""
    (x,) = inst.args
    if isinstance(x, ConstFloat):
        return constants.const(inst.type, x.value)
    if isinstance(x, _Extended):
        return b.cast(ops.FPTRUNC, x.source, inst.type)
    if inst.type is not BFLOAT:
        return b.outline(inst, _to_nearest)
    if x.type is not F32:
        return b.outline(inst, softfloat.narrow)
    bits = b.bits_of(x)
    rounded = b.add(b.add(bits, 0x7FFF), b.and_(b.lshr(bits, 16), 1))
    rounded = b.select(b.fcmp("uno", x, x), b.or_(bits, 1 << 22), rounded)
    return b.bitcast(b.resize(b.lshr(rounded, 16), I16), BFLOAT)


def _to_nearest(b: RuleBuilder, inst: Inst) -> Value:
    bits = narrowed_bits(b, inst.args[0], inst.type, "RTE")
    return b.bitcast(b.resize(bits, types.int_type(inst.type.bits)), inst.type)


@rule(ops.FNEG, case=cases.ODD_FLOAT)
def negate(b: RuleBuilder, inst: Inst) -> Value:
    """fneg x = x ^ SIGN."""
    return b.bitcast(b.xor(b.bits_of(inst.args[0]), Format(inst.type).sign), inst.type)


@rule(case=cases.ODD_FLOAT)
def in_float(b: RuleBuilder, inst: Inst) -> Value:
    """f(x) = fptrunc f(fpext x). Where rounding twice would show, f is done in integers."""
    scalar = inst.type.scalar
    if inst.op is ops.SITOFP or inst.op is ops.UITOFP:
        if scalar is BFLOAT and inst.args[0].type.scalar.bits > 24:
            return b.outline(inst, softfloat.from_integer)
    elif inst.op.name in _FUSED and (scalar is BFLOAT or scalar is HALF):
        return b.outline(inst, softfloat.fused_multiply_add)
    args = [_converted(b, arg, _in_floats(b, arg.type)) for arg in inst.args]
    result = _converted(b, b.like(inst, _in_floats(b, inst.type), args), inst.type)
    if inst.op.name.startswith(_LIBRARY) and [arg.type for arg in inst.args] == [HALF]:
        return b.select(_is_fixed_point(b, inst), inst.args[0], result)
    return result


def _is_fixed_point(b: RuleBuilder, inst: Inst) -> Value:
    """Whether f(x) = x for sure: of a NaN, and of a small x where f(x) = x + O(x^3).

    A device's functions of floats may lose a NaN, and near zero have only an absolute bound.
    """
    form = Format(HALF)
    size = b.and_(b.resize(b.bits_of(inst.args[0]), I32), form.sign - 1)
    is_nan = b.icmp("ugt", size, form.infinity)
    if inst.op.name.removeprefix(_LIBRARY) not in _NEAR_IDENTITY:
        return is_nan
    return b.or_(is_nan, b.icmp("ult", size, constants.float_bits(HALF, _SMALL)))


def _in_floats(b: RuleBuilder, ty: Type) -> Type:
    if ty.kind == types.STRUCT:
        return types.struct_type(tuple([_in_floats(b, field) for field in ty.fields]))
    return ty.with_scalar(F32) if ty.scalar is BFLOAT or ty.scalar in b.legal.soft_floats else ty


def _converted(b: RuleBuilder, x: Value, ty: Type) -> Value:
    if x.type is ty:
        return x
    if ty.kind != types.STRUCT:
        return b.convert(x, ty.scalar)
    members = zip(b.members(x), ty.fields, strict=True)
    return b.construct(ty, [_converted(b, member, field) for member, field in members])
