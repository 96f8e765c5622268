"""Relational, dot-product and bit-field builtins that are more than one instruction."""

from __future__ import annotations

from typing import Final

from spvbackend.dialects.opencl.call import Call
from spvbackend.ir import flags, types
from spvbackend.ir.constants import const, zero
from spvbackend.ir.values import Value

_PACKED_4X8: Final = 0


def sign_bits(call: Call) -> Value:
    """any(x) = OpAny(x < 0), and all likewise."""
    negative = call.b.icmp("slt", call.args[0], 0)
    if negative.type is types.I1:
        return negative
    return call.spv(call.instruction(), types.I1, negative)


def select(call: Call) -> Value:
    """OpSelect(c, x, y) = c ? x : y, which later passes legalize for any type."""
    condition, x, y = call.args
    if condition.type.lanes not in (1, x.type.lanes):
        raise call.misfit("the condition and the values differ in their lanes")
    return call.b.select(condition, x, y)


def dot(call: Call) -> Value:
    """dot(x, y) = x[0] * y[0] + x[1] * y[1] + ..."""
    x, y = call.args[:2]
    if x.type.scalar.kind == types.INT:
        return _integer_dot(call, not call.is_unsigned(0), not call.is_unsigned(1))
    if x.type.kind != types.VECTOR:
        return call.b.fmul(x, y, call.inst.flags & flags.FAST)
    return call.spv("OpDot", call.type, x, y)


def packed_dot(call: Call) -> Value:
    """dot_4x8packed_su(x, y) = dot(as_char4(x), as_uchar4(y))"""
    signs = call.row.words[0]
    return _integer_dot(call, signs[0] == "s", signs[1] == "s")


def _integer_dot(call: Call, x_signed: bool, y_signed: bool) -> Value:
    b, (x, y, *accumulator) = call.b, call.args
    if y_signed and not x_signed:
        x, y, x_signed, y_signed = y, x, True, False
    packed = x.type.kind != types.VECTOR
    ctx = call.ctx
    if "SPV_KHR_integer_dot_product" in ctx.extensions or ctx.target.min_version >= (1, 6):
        name = ("OpSDot" if y_signed else "OpSUDot") if x_signed else "OpUDot"
        name += "AccSat" if accumulator else ""
        return call.spv(name, call.type, x, y, *accumulator, *[_PACKED_4X8] * packed)
    total = None
    for lane in range(4):  # four products of bytes cannot overflow 32 bits
        product = b.mul(_byte(call, x, lane, x_signed), _byte(call, y, lane, y_signed))
        total = product if total is None else b.add(total, product)
    assert total is not None
    if not accumulator:
        return total
    name = "OpenCL.std/s_add_sat" if x_signed else "OpenCL.std/u_add_sat"
    return call.spv(name, call.type, total, accumulator[0])


def _byte(call: Call, x: Value, lane: int, signed: bool) -> Value:
    b = call.b
    if x.type.kind == types.VECTOR:
        return b.resize(b.extract(x, lane), types.I32, signed)
    top = b.shl(x, 24 - 8 * lane)
    return b.ashr(top, 24) if signed else b.lshr(top, 24)


def bit_reverse(call: Call) -> Value:
    """bit_reverse(x) = llvm.bitreverse(x), which is legalized with the extension or without."""
    return call.b.intrinsic("llvm.bitreverse", call.type, call.args[0])


def _has_bit_fields(call: Call) -> bool:
    if call.ctx.target.vulkan:
        return call.type.scalar is types.I32
    return "SPV_KHR_bit_instructions" in call.ctx.extensions


def bit_field_extract(call: Call) -> Value:
    """extract(x, offset, count) = count ? x << (width - offset - count) >> (width - count) : 0"""
    if _has_bit_fields(call):
        return call.spv(call.instruction(), call.type, *call.args)
    b, (x, offset, count) = call.b, call.args
    spare = b.sub(const(x.type, x.type.scalar.bits), _in_each_lane(call, count))
    top = b.shl(x, b.sub(spare, _in_each_lane(call, offset)))
    field = b.ashr(top, spare) if call.instruction() == "OpBitFieldSExtract" else b.lshr(top, spare)
    return b.select(b.icmp("eq", count, 0), zero(x.type), field)


def bit_field_insert(call: Call) -> Value:
    """insert(x, y, offset, count) = x ^ ((x ^ y << offset) & (count ones << offset))"""
    if _has_bit_fields(call):
        return call.spv(call.instruction(), call.type, *call.args)
    b, (x, y, offset, count) = call.b, call.args
    spare = b.sub(const(x.type, x.type.scalar.bits), _in_each_lane(call, count))
    shift = _in_each_lane(call, offset)
    mask = b.shl(b.lshr(const(x.type, -1), spare), shift)
    changed = b.xor(x, b.and_(b.xor(x, b.shl(y, shift)), mask))
    return b.select(b.icmp("eq", count, 0), x, changed)


def _in_each_lane(call: Call, number: Value) -> Value:
    return call.b.splat(call.type, call.b.resize(number, call.type.scalar))
