"""Integer intrinsics: extrema, overflow, saturation and fixed point."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.constants import const
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder, immediate, integer_like
from spvbackend.rules.registry import rule

_ORDER: Final = {"llvm.smin": "slt", "llvm.smax": "sgt", "llvm.umin": "ult", "llvm.umax": "ugt"}


def _is_signed(inst: Inst) -> bool:
    return inst.op.name.startswith("llvm.s")


def _doubled(b: RuleBuilder, x: Value, signed: bool) -> Value:
    return b.resize(x, integer_like(x.type, max(2 * x.type.scalar.bits, 32)), signed)


def full_product(b: RuleBuilder, x: Value, y: Value, signed: bool) -> tuple[Value, Value]:
    """The low and the high half of x * y."""
    ty = x.type
    bits = ty.scalar.bits
    if bits < 32 or bits not in b.widths:
        product = b.mul(_doubled(b, x, signed), _doubled(b, y, signed))
        return b.resize(product, ty), b.resize(b.lshr(product, bits), ty)
    if b.ctx.target.vulkan:
        name = "OpSMulExtended" if signed else "OpUMulExtended"
        halves = b.spv(name, types.struct_type((ty, ty)), x, y)
        return b.extract(halves, 0), b.extract(halves, 1)
    return b.mul(x, y), b.spv("OpenCL.std/s_mul_hi" if signed else "OpenCL.std/u_mul_hi", ty, x, y)


@rule("absolute")
def absolute(b: RuleBuilder, inst: Inst) -> Value:
    """abs x = x < 0 ? -x : x."""
    x = inst.args[0]
    return b.select(b.is_negative(x), b.neg(x), x)


@rule("extremum")
def extremum(b: RuleBuilder, inst: Inst) -> Value:
    """min(x, y) = x < y ? x : y, and max(x, y) = x > y ? x : y."""
    x, y = inst.args
    return b.select(b.icmp(_ORDER[inst.op.name], x, y), x, y)


@rule("three_way")
def three_way(b: RuleBuilder, inst: Inst) -> Value:
    """cmp(x, y) = x < y ? -1 : x != y."""
    x, y = inst.args
    less = b.icmp("slt" if _is_signed(inst) else "ult", x, y)
    return b.choose(less, inst.type, -1, b.resize(b.icmp("ne", x, y), inst.type))


@rule("uadd_overflow")
def uadd_overflow(b: RuleBuilder, inst: Inst) -> Value:
    """x + y carries when the sum is below x."""
    x, y = inst.args
    total = b.add(x, y)
    return b.construct(inst.type, [total, b.icmp("ult", total, x)])


@rule("usub_overflow")
def usub_overflow(b: RuleBuilder, inst: Inst) -> Value:
    """x - y borrows when x < y."""
    x, y = inst.args
    return b.construct(inst.type, [b.sub(x, y), b.icmp("ult", x, y)])


@rule("sadd_overflow")
def sadd_overflow(b: RuleBuilder, inst: Inst) -> Value:
    """x + y overflows when (x + y < x) != (y < 0)."""
    x, y = inst.args
    total = b.add(x, y)
    return b.construct(inst.type, [total, b.xor(b.icmp("slt", total, x), b.is_negative(y))])


@rule("ssub_overflow")
def ssub_overflow(b: RuleBuilder, inst: Inst) -> Value:
    """x - y overflows when (x - y > x) != (y < 0)."""
    x, y = inst.args
    rest = b.sub(x, y)
    return b.construct(inst.type, [rest, b.xor(b.icmp("sgt", rest, x), b.is_negative(y))])


@rule("mul_overflow")
def mul_overflow(b: RuleBuilder, inst: Inst) -> Value:
    """x * y overflows when its high half is not the extension of its low half."""
    x, y = inst.args
    signed = _is_signed(inst)
    low, high = full_product(b, x, y, signed)
    extension = b.ashr(low, x.type.scalar.bits - 1) if signed else const(x.type, 0)
    return b.construct(inst.type, [low, b.icmp("ne", high, extension)])


@rule("uadd_saturated")
def uadd_saturated(b: RuleBuilder, inst: Inst) -> Value:
    """uadd.sat(x, y) = x + umin(y, ~x)."""
    x, y = inst.args
    return b.add(x, b.apply("umin", y, b.not_(x)))


@rule("usub_saturated")
def usub_saturated(b: RuleBuilder, inst: Inst) -> Value:
    """usub.sat(x, y) = x - umin(x, y)."""
    x, y = inst.args
    return b.sub(x, b.apply("umin", x, y))


def _signed_limit(b: RuleBuilder, x: Value) -> Value:
    """The least integer where x is negative, and elsewhere the greatest."""
    least = 1 << (x.type.scalar.bits - 1)
    return b.choose(b.is_negative(x), x.type, least, least - 1)


@rule("signed_saturated")
def signed_saturated(b: RuleBuilder, inst: Inst) -> Value:
    """sat(x ± y) = x ± y overflows ? (x < 0 ? MIN : MAX) : x ± y."""
    x, y = inst.args
    pair = types.struct_type((x.type, integer_like(x.type, 1)))
    checked = b.intrinsic(inst.op.name.replace(".sat", ".with.overflow"), pair, x, y)
    return b.select(b.extract(checked, 1), _signed_limit(b, x), b.extract(checked, 0))


@rule("ushl_saturated")
def ushl_saturated(b: RuleBuilder, inst: Inst) -> Value:
    """ushl.sat(x, n) = x << n >> n == x ? x << n : MAX."""
    x, amount = inst.args
    shifted = b.shl(x, amount)
    return b.select(b.icmp("eq", b.lshr(shifted, amount), x), shifted, -1)


@rule("sshl_saturated")
def sshl_saturated(b: RuleBuilder, inst: Inst) -> Value:
    """sshl.sat(x, n) = x << n >> n == x ? x << n : (x < 0 ? MIN : MAX)."""
    x, amount = inst.args
    shifted = b.shl(x, amount)
    return b.select(b.icmp("eq", b.ashr(shifted, amount), x), shifted, _signed_limit(b, x))


def _fixed_operands(b: RuleBuilder, inst: Inst) -> tuple[Value, Value, int]:
    x, y, scale = inst.args
    signed = _is_signed(inst)
    if immediate(scale) > x.type.scalar.bits - signed:
        raise Reject(f"the scale of {inst.op.name} is too large for {x.type}")
    return _doubled(b, x, signed), _doubled(b, y, signed), immediate(scale)


def _fixed_result(b: RuleBuilder, inst: Inst, wide: Value) -> Value:
    bits = inst.type.scalar.bits
    if inst.op.name.endswith(".sat") and _is_signed(inst):
        limit = 1 << (bits - 1)
        wide = b.apply("smax", b.apply("smin", wide, limit - 1), -limit)
    elif inst.op.name.endswith(".sat"):
        wide = b.apply("umin", wide, (1 << bits) - 1)
    return b.resize(wide, inst.type)


@rule("fixed_product")
def fixed_product(b: RuleBuilder, inst: Inst) -> Value:
    """mul.fix(x, y, scale) = x * y >> scale, at twice the width."""
    x, y, scale = _fixed_operands(b, inst)
    shift = ops.ASHR if _is_signed(inst) else ops.LSHR
    return _fixed_result(b, inst, b.binary(shift, b.mul(x, y), scale))


@rule("fixed_quotient")
def fixed_quotient(b: RuleBuilder, inst: Inst) -> Value:
    """div.fix(x, y, scale) = floor((x << scale) / y), at twice the width."""
    x, y, scale = _fixed_operands(b, inst)
    x = b.shl(x, scale)
    if not _is_signed(inst):
        return _fixed_result(b, inst, b.binary(ops.UDIV, x, y))
    quotient = b.binary(ops.SDIV, x, y)
    rounded_up = b.and_(b.icmp("ne", b.mul(quotient, y), x), b.is_negative(b.xor(x, y)))
    return _fixed_result(b, inst, b.sub(quotient, b.resize(rounded_up, x.type)))
