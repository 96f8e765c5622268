"""OpenCL C's integer functions. A row's field `sign` is `s` or `u`."""

from __future__ import annotations

from spvbackend.ir import ops
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.integers import full_product
from spvbackend.rules.registry import rule


def _is_signed(inst: Inst) -> bool:
    return field(inst, "sign") == "s"


def _halved(b: RuleBuilder, inst: Inst, x: Value) -> Value:
    return b.binary(ops.ASHR if _is_signed(inst) else ops.LSHR, x, 1)


@rule("absolute_difference")
def absolute_difference(b: RuleBuilder, inst: Inst) -> Value:
    """abs_diff(x, y) = max(x, y) - min(x, y)."""
    x, y = inst.args
    sign = field(inst, "sign")
    return b.sub(b.apply(sign + "max", x, y), b.apply(sign + "min", x, y))


@rule("halved_sum")
def halved_sum(b: RuleBuilder, inst: Inst) -> Value:
    """hadd(x, y) = (x + y) >> 1 = (x & y) + ((x ^ y) >> 1), which cannot overflow."""
    x, y = inst.args
    return b.add(b.and_(x, y), _halved(b, inst, b.xor(x, y)))


@rule("rounded_halved_sum")
def rounded_halved_sum(b: RuleBuilder, inst: Inst) -> Value:
    """rhadd(x, y) = (x + y + 1) >> 1 = (x | y) - ((x ^ y) >> 1)."""
    x, y = inst.args
    return b.sub(b.or_(x, y), _halved(b, inst, b.xor(x, y)))


@rule("high_product")
def high_product(b: RuleBuilder, inst: Inst) -> Value:
    """mul_hi(x, y) = the high half of x * y, and mad_hi(x, y, z) = mul_hi(x, y) + z."""
    x, y, *addend = inst.args
    _, high = full_product(b, x, y, _is_signed(inst))
    return b.add(high, addend[0]) if addend else high


@rule("low_product")
def low_product(b: RuleBuilder, inst: Inst) -> Value:
    """mul24(x, y) = x * y and mad24(x, y, z) = x * y + z, since x and y must fit 24 bits."""
    x, y, *addend = inst.args
    product = b.mul(x, y)
    return b.add(product, addend[0]) if addend else product


@rule("saturated_product_and_sum")
def saturated_product_and_sum(b: RuleBuilder, inst: Inst) -> Value:
    """mad_sat(x, y, z) = the low half of x * y + z, or a limit if the high half adds to it."""
    x, y, z = inst.args
    ty, signed, top = inst.type, _is_signed(inst), inst.type.scalar.bits - 1
    low, high = full_product(b, x, y, signed)
    total = b.add(low, z)
    high = b.add(high, b.resize(b.icmp("ult", total, low), ty))
    if not signed:
        return b.select(b.icmp("eq", high, 0), total, -1)
    high = b.add(high, b.ashr(z, top))
    limit = b.xor(b.ashr(high, top), (1 << top) - 1)
    return b.select(b.icmp("eq", high, b.ashr(total, top)), total, limit)


@rule("rotate")
def rotate(b: RuleBuilder, inst: Inst) -> Value:
    """rotate(x, n) = fshl(x, x, n)."""
    x, amount = inst.args
    return b.apply("fshl", x, x, amount)


@rule("upsample")
def upsample(b: RuleBuilder, inst: Inst) -> Value:
    """upsample(high, low) = high << width | low."""
    high, low = inst.args
    shifted = b.shl(b.resize(high, inst.type), low.type.scalar.bits)
    return b.or_(shifted, b.resize(low, inst.type))


@rule("population")
def population(b: RuleBuilder, inst: Inst) -> Value:
    """popcount(x) = ctpop(x)."""
    return b.resize(b.apply("ctpop", inst.args[0]), inst.type)


@rule("truncated_remainder")
def truncated_remainder(b: RuleBuilder, inst: Inst) -> Value:
    """OpSRem = srem, for negative operands too, which Vulkan's instruction does not take."""
    return b.binary(ops.SREM, inst.args[0], inst.args[1])


@rule("floored_remainder")
def floored_remainder(b: RuleBuilder, inst: Inst) -> Value:
    """OpSMod(x, y) = srem(x, y), plus y where that is not zero and its sign is not y's."""
    rest, y = truncated_remainder(b, inst), inst.args[1]
    differs = b.and_(b.icmp("ne", rest, 0), b.is_negative(b.xor(rest, y)))
    return b.select(differs, b.add(rest, y), rest)
