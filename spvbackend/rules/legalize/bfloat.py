"""bfloat, which is the upper half of a float. SPV_KHR_bfloat16 has the type but no arithmetic."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.types import BFLOAT, F32, I16, I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


@rule(ops.FPEXT, ops.FPTRUNC, case=cases.BFLOAT)
def convert(b: RuleBuilder, inst: Inst) -> Value:
    """fpext x = x << 16. fptrunc x = (x + 0x7FFF + its bit 16) >> 16, and a NaN stays one."""
    (x,) = inst.args
    if inst.op is ops.FPEXT:
        single = b.bitcast(b.shl(b.resize(b.bits_of(x), I32), 16), F32)
        return b.cast(ops.FPEXT, single, inst.type)
    if x.type is not F32:
        from spvbackend.rules import softfloat

        return b.outline(inst, softfloat.narrow)
    bits = b.bits_of(x)
    rounded = b.add(b.add(bits, 0x7FFF), b.and_(b.lshr(bits, 16), 1))
    rounded = b.select(b.fcmp("uno", x, x), b.or_(bits, 1 << 22), rounded)
    return b.bitcast(b.resize(b.lshr(rounded, 16), I16), BFLOAT)


@rule(case=cases.BFLOAT)
def in_float(b: RuleBuilder, inst: Inst) -> Value:
    """f(x) = fptrunc f(fpext x). Where rounding twice would show, f is done in integers."""
    if inst.op is ops.SITOFP or inst.op is ops.UITOFP:
        if inst.args[0].type.scalar.bits > 24:
            from spvbackend.rules import softfloat

            return b.outline(inst, softfloat.from_integer)
    elif inst.op.name == "llvm.fma":
        from spvbackend.rules import softfloat

        return b.outline(inst, softfloat.fused_multiply_add)
    args = [b.cast(ops.FPEXT, arg, _widened(arg.type)) for arg in inst.args]
    result = b.like(inst, _widened(inst.type), args)
    if inst.type.kind != types.STRUCT:
        return b.cast(ops.FPTRUNC, result, inst.type)
    members = zip(b.members(result), inst.type.fields, strict=True)
    return b.construct(inst.type, [b.cast(ops.FPTRUNC, member, ty) for member, ty in members])


def _widened(ty: Type) -> Type:
    if ty.kind == types.STRUCT:
        return types.struct_type(tuple([_widened(field) for field in ty.fields]))
    return ty.with_scalar(F32) if ty.scalar is BFLOAT else ty
