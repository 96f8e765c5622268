"""Finding bits, fields of bits, and dot products of the bytes in a word."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.constants import FALSE, const, zero
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


@rule("lowest_set_bit")
def lowest_set_bit(b: RuleBuilder, inst: Inst) -> Value:
    """firstbitlow(x) = x != 0 ? cttz(x) : -1."""
    (x,) = inst.args
    if x.type.scalar.bits < 32:
        return b.like(inst, inst.type, [b.convert(x, types.I32)])
    zeros = b.convert(b.apply("cttz", x, FALSE), types.I32)
    return b.select(b.icmp("ne", x, 0), zeros, -1)


@rule("highest_set_bit")
def highest_set_bit(b: RuleBuilder, inst: Inst) -> Value:
    """firstbituhigh(x) = width - 1 - ctlz(x), which is -1 for 0."""
    (x,) = inst.args
    if x.type.scalar.bits < 32:
        return b.like(inst, inst.type, [b.convert(x, types.I32)])
    zeros = b.convert(b.apply("ctlz", x, FALSE), types.I32)
    return b.sub(const(zeros.type, x.type.scalar.bits - 1), zeros)


@rule("highest_bit_unlike_sign")
def highest_bit_unlike_sign(b: RuleBuilder, inst: Inst) -> Value:
    """firstbitshigh(x) = firstbituhigh(x < 0 ? ~x : x)."""
    (x,) = inst.args
    return b.intrinsic("firstbituhigh", inst.type, b.xor(x, b.ashr(x, x.type.scalar.bits - 1)))


def _in_each_lane(b: RuleBuilder, inst: Inst, number: Value) -> Value:
    return b.splat(inst.type, b.resize(number, inst.type.scalar))


@rule("extract_field")
def extract_field(b: RuleBuilder, inst: Inst) -> Value:
    """extract(x, offset, count) = count ? x << (width - offset - count) >> (width - count) : 0."""
    x, offset, count = inst.args
    spare = b.sub(const(x.type, x.type.scalar.bits), _in_each_lane(b, inst, count))
    top = b.shl(x, b.sub(spare, _in_each_lane(b, inst, offset)))
    bits = b.binary(ops.op(field(inst, "shift")), top, spare)
    return b.select(b.icmp("eq", count, 0), zero(x.type), bits)


@rule("insert_field")
def insert_field(b: RuleBuilder, inst: Inst) -> Value:
    """insert(x, y, offset, count) = x ^ ((x ^ y << offset) & (count ones << offset))."""
    x, y, offset, count = inst.args
    spare = b.sub(const(x.type, x.type.scalar.bits), _in_each_lane(b, inst, count))
    shift = _in_each_lane(b, inst, offset)
    mask = b.shl(b.lshr(const(x.type, -1), spare), shift)
    changed = b.xor(x, b.and_(b.xor(x, b.shl(y, shift)), mask))
    return b.select(b.icmp("eq", count, 0), x, changed)


@rule("dot_of_bytes")
def dot_of_bytes(b: RuleBuilder, inst: Inst) -> Value:
    """dot4(x, y[, sum]) = the products of their four bytes, added to the sum with saturation."""
    x, y, *accumulator = inst.args
    ctx, signs, packed = b.ctx, field(inst, "signs"), x.type.kind != types.VECTOR
    is_known = ctx.target.min_version >= (1, 6) or "SPV_KHR_integer_dot_product" in ctx.extensions
    needed = "DotProductInput4x8BitPacked" if packed else "DotProductInput4x8Bit"
    if is_known and ctx.device_has("DotProduct") and ctx.device_has(needed):
        name = field(inst, "instruction") + ("AccSat" if accumulator else "")
        return b.spv(name, inst.type, *inst.args, *["PackedVectorFormat4x8Bit"] * packed)
    total = b.mul(_byte(b, x, 0, signs[0] == "s"), _byte(b, y, 0, signs[1] == "s"))
    for lane in (1, 2, 3):  # four products of bytes cannot overflow 32 bits
        left, right = _byte(b, x, lane, signs[0] == "s"), _byte(b, y, lane, signs[1] == "s")
        total = b.add(total, b.mul(left, right))
    if not accumulator:
        return total
    return b.apply("uadd.sat" if signs == "uu" else "sadd.sat", total, accumulator[0])


def _byte(b: RuleBuilder, x: Value, lane: int, signed: bool) -> Value:
    if x.type.kind == types.VECTOR:
        return b.resize(b.extract(x, lane), types.I32, signed)
    top = b.shl(x, 24 - 8 * lane)
    return b.ashr(top, 24) if signed else b.lshr(top, 24)
