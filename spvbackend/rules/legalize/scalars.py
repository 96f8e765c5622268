"""Operations that an environment lacks, or defines otherwise than LLVM does."""

from __future__ import annotations

import itertools
import math

from spvbackend.ir import constants, flags, ops, spaces, types
from spvbackend.ir.constants import ConstFloat, ConstInt, i32
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


@rule(ops.SREM, case=cases.ON_VULKAN)
def signed_remainder(b: RuleBuilder, inst: Inst) -> Value:
    """srem(x, y) = x - x / y * y, since Vulkan leaves OpSRem undefined for negative operands."""
    x, y = inst.args
    return b.sub(x, b.mul(b.binary(ops.SDIV, x, y), y))


@rule(ops.FREM, case=cases.ON_VULKAN)
def float_remainder(b: RuleBuilder, inst: Inst) -> Value | None:
    """frem is exact. Vulkan has only x - y * trunc(x / y), which `afn` allows."""
    if inst.flags & flags.AFN or inst.type.scalar.kind != types.FLOAT:
        return None
    from spvbackend.rules import softfloat

    return b.outline(inst, softfloat.remainder)


@rule(ops.FCMPS["ord"], ops.FCMPS["uno"], case=cases.ON_VULKAN)
def orderedness(b: RuleBuilder, inst: Inst) -> Value:
    """uno(x, y) = isnan x | isnan y, and ord is its opposite."""
    result: Value | None = None
    for x in dict.fromkeys(inst.args):
        if not isinstance(x, ConstFloat) or math.isnan(x.value):
            is_nan = b.spv("OpIsNan", inst.type, x, flags=inst.flags)
            result = is_nan if result is None else b.or_(result, is_nan)
    result = result or constants.FALSE
    return b.not_(result) if inst.op is ops.FCMPS["ord"] else result


@rule(ops.SELECT, case=cases.OPAQUE)
def select_by_branch(b: RuleBuilder, inst: Inst) -> Value:
    """c ? x : y = a phi of x and y, since OpSelect takes no opaque type."""
    condition, x, y = inst.args
    return b.if_else(condition, lambda: [x], lambda: [y])[0]


@rule(ops.SWITCH, case=cases.MOVED)
def switch(b: RuleBuilder, inst: Inst) -> Value:
    """Switch on an i32: on x itself where the cases fit in one, and else on its case's number."""
    x = inst.args[0]
    cases = [case for case in inst.args[1:] if isinstance(case, ConstInt)]
    labels: list[Value] = [b.resize(case, I32) for case in cases]
    if x.type.bits <= 32:
        selector = b.resize(x, I32)
    elif all(-1 << 31 <= case.signed < 1 << 31 for case in cases):
        taken = set(labels)
        spare = next(n for n in itertools.count() if i32(n) not in taken)
        low = b.resize(x, I32)
        selector = b.select(b.icmp("eq", b.resize(low, x.type, signed=True), x), low, spare)
    else:
        labels = [i32(number) for number in range(len(cases))]
        selector = i32(len(cases))
        for case, label in zip(cases, labels, strict=True):
            selector = b.select(b.icmp("eq", x, case), label, selector)
    result = b.keep(ops.SWITCH, types.VOID, [selector, *labels])
    result.blocks, result.extra = inst.blocks, inst.extra
    return GONE


def _address_type(b: RuleBuilder, pointer: Type) -> Type:
    return types.int_type(b.ctx.module.layout.bits(pointer))


def _address_words(b: RuleBuilder, pointer: Type) -> Type | None:
    """Without Int64, a device address is cast from and to a pair of words."""
    if pointer.space == spaces.PHYSICAL_STORAGE_BUFFER and not b.legal.allows(types.I64):
        return types.vector_type(I32, 2)
    return None


@rule(ops.PTRTOINT, ops.PTRTOADDR, case=cases.ODD_INTEGER)
@rule(ops.PTRTOINT, case=cases.BOOLEAN_RESULT)
def from_pointer(b: RuleBuilder, inst: Inst) -> Value:
    """ptrtoint p = its address, truncated or extended."""
    (pointer,) = inst.args
    ty, words = _address_type(b, pointer.type), _address_words(b, pointer.type)
    if words is None:
        return b.resize(b.keep(ops.PTRTOINT, ty, [pointer]), inst.type)
    return b.resize(b.bitcast(b.spv("OpBitcast", words, pointer), ty), inst.type)


@rule(ops.INTTOPTR, case=cases.ODD_INTEGER)
@rule(ops.INTTOPTR, case=cases.BOOLEAN_OPERAND)
def to_pointer(b: RuleBuilder, inst: Inst) -> Value:
    """inttoptr n = the pointer whose address is n, truncated or extended."""
    address = b.resize(inst.args[0], _address_type(b, inst.type))
    words = _address_words(b, inst.type)
    if words is None:
        return b.keep(ops.INTTOPTR, inst.type, [address])
    return b.spv("OpBitcast", inst.type, b.bitcast(address, words))
