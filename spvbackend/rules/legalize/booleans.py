"""Arithmetic and conversions on i1, since Booleans are no numbers. With a sign, true is -1."""

from __future__ import annotations

from spvbackend.ir import constants, ops
from spvbackend.ir.values import Inst, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


@rule(ops.ADD, ops.SUB, case=cases.BOOLEAN_OPERAND)
def add(b: RuleBuilder, inst: Inst) -> Value:
    """x + y = x - y = x ^ y."""
    return b.xor(inst.args[0], inst.args[1])


@rule(ops.MUL, case=cases.BOOLEAN_OPERAND)
def multiply(b: RuleBuilder, inst: Inst) -> Value:
    """x * y = x & y."""
    return b.and_(inst.args[0], inst.args[1])


@rule(ops.UDIV, ops.SDIV, ops.SHL, ops.LSHR, ops.ASHR, case=cases.BOOLEAN_OPERAND)
def first_operand(b: RuleBuilder, inst: Inst) -> Value:
    """x / y = x << y = x >> y = x, wherever they are defined."""
    return inst.args[0]


@rule(ops.UREM, ops.SREM, case=cases.BOOLEAN_OPERAND)
def remainder(b: RuleBuilder, inst: Inst) -> Value:
    """x % y = 0, wherever it is defined."""
    return constants.zero(inst.type)


@rule(
    *[op for name, op in ops.ICMPS.items() if name not in ("eq", "ne")], case=cases.BOOLEAN_OPERAND
)
def order(b: RuleBuilder, inst: Inst) -> Value:
    """x < y = !x & y, and x <= y = !x | y. With signs, the order is the opposite."""
    sign, direction, strictness = list(inst.op.name[-3:])
    x, y = inst.args if (sign == "u") == (direction == "l") else inst.args[::-1]
    return b.binary(ops.AND if strictness == "t" else ops.OR, b.not_(x), y)


@rule(ops.ZEXT, ops.SEXT, ops.UITOFP, ops.SITOFP, case=cases.BOOLEAN_OPERAND)
def to_number(b: RuleBuilder, inst: Inst) -> Value:
    """zext c = uitofp c = c ? 1 : 0, and sext c = sitofp c = c ? -1 : 0."""
    signed = inst.op is ops.SEXT or inst.op is ops.SITOFP
    return b.choose(inst.args[0], inst.type, -1 if signed else 1, 0)


@rule(ops.TRUNC, case=cases.BOOLEAN_RESULT)
def lowest_bit(b: RuleBuilder, inst: Inst) -> Value:
    """trunc x = x & 1 != 0."""
    return b.icmp("ne", b.and_(inst.args[0], 1), 0)


@rule(ops.FPTOUI, ops.FPTOSI, case=cases.BOOLEAN_RESULT)
def from_float(b: RuleBuilder, inst: Inst) -> Value:
    """fptoui x = x >= 1, and fptosi x = x <= -1."""
    (x,) = inst.args
    return b.fcmp("oge", x, 1.0) if inst.op is ops.FPTOUI else b.fcmp("ole", x, -1.0)


@rule(ops.FCMPS["true"], ops.FCMPS["false"], case=cases.BOOLEAN_RESULT)
def constant_comparison(b: RuleBuilder, inst: Inst) -> Value:
    """fcmp true = true, and fcmp false = false."""
    return constants.const(inst.type, inst.op is ops.FCMPS["true"])
