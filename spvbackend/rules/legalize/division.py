"""Dividing integers of illegal widths."""

from __future__ import annotations

from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import FALSE, ConstInt
from spvbackend.ir.values import Inst, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder, is_zero
from spvbackend.rules.legalize.integers import extended_words
from spvbackend.rules.legalize.parts import from_words
from spvbackend.rules.registry import rule


@rule(ops.UDIV, ops.SDIV, ops.UREM, ops.SREM, case=cases.ODD_INTEGER)
def divide(b: RuleBuilder, inst: Inst) -> Value:
    """x / y and x % y: by the instruction where both fit in a word, and else by a function."""
    x, y = inst.args
    op, signed = inst.op, inst.op is ops.SDIV or inst.op is ops.SREM
    xs, ys = extended_words(b, x, signed), extended_words(b, y, signed)
    if len(xs) == 1:
        return from_words(b, inst.type, [b.binary(op, xs[0], ys[0])])
    if all(is_zero(word) for word in xs[1:] + ys[1:]):
        unsigned = ops.UDIV if op is ops.UDIV or op is ops.SDIV else ops.UREM
        return from_words(b, inst.type, [b.binary(unsigned, xs[0], ys[0]), *xs[1:]])
    if signed:
        return _by_magnitudes(b, op is ops.SDIV, x, y)
    if isinstance(y, ConstInt) and y.value.bit_count() == 1:
        return b.lshr(x, y.value.bit_length() - 1) if op is ops.UDIV else b.and_(x, y.value - 1)
    return b.outline(inst, _long_division)


def _magnitude(b: RuleBuilder, x: Value) -> Value:
    if isinstance(x, ConstInt):
        return constants.const_int(x.type, abs(x.signed))
    return b.apply("abs", x, FALSE)


def _by_magnitudes(b: RuleBuilder, quotient: bool, x: Value, y: Value) -> Value:
    """x / y = ±(|x| / |y|). The remainder has the sign of x."""
    size = b.binary(ops.UDIV if quotient else ops.UREM, _magnitude(b, x), _magnitude(b, y))
    return b.select(b.is_negative(b.xor(x, y) if quotient else x), b.neg(size), size)


def _long_division(b: RuleBuilder, inst: Inst) -> Value:
    """Line y's first one up with x's. Then subtract y where it fits, and move it down a place."""
    x, y = inst.args
    x_zeros, y_zeros = [b.resize(b.apply("ctlz", arg, FALSE), types.I32) for arg in inst.args]
    places = b.sub(y_zeros, x_zeros)
    shift = b.apply("umin", places, x.type.bits - 1)

    def step(state: list[Value]) -> list[Value]:
        quotient, rest, divisor, left = state
        fits = b.icmp("uge", rest, divisor)
        quotient = b.or_(b.shl(quotient, 1), b.resize(fits, x.type))
        rest = b.select(fits, b.sub(rest, divisor), rest)
        return [quotient, rest, b.lshr(divisor, 1), b.sub(left, 1)]

    start = [constants.zero(x.type), x, b.shl(y, b.resize(shift, x.type)), places]
    quotient, rest, _, _ = b.loop(start, lambda state: b.icmp("sge", state[3], 0), step)
    return quotient if inst.op is ops.UDIV else rest
