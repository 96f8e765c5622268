"""The i32 arithmetic of addresses and bit fields, with none that is plainly needless."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, i32
from spvbackend.ir.fold import COMMUTATIVE, compute
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.offsets import Digit, Offset

_IDENTITIES: Final = {ops.MUL: 1, ops.UDIV: 1, ops.SDIV: 1, ops.AND: 0xFFFFFFFF, ops.UREM: -1}


def apply(b: Builder, op: Op, x: Value, operand: Value | int) -> Value:
    """A binary operation, folded if it can be, and computed once in a block."""
    y = operand if isinstance(operand, Value) else i32(operand)
    if isinstance(x, ConstInt):
        if isinstance(y, ConstInt):
            return compute(op, types.I32, x, y) or i32(0)
        if op in COMMUTATIVE:
            x, y = y, x
        elif not x.value and op is ops.SHL:
            return x
    if isinstance(y, ConstInt):
        if y.value == _IDENTITIES.get(op, 0):
            return x
        if not y.value and (op is ops.AND or op is ops.MUL):
            return y
    return b.once(op, types.I32, x, y)


def as_index(b: Builder, value: Value) -> Value:
    """The low 32 bits of a signed index."""
    if isinstance(value, Digit):
        return _digit(b, value)
    value = resolve(value)
    if value.type is types.I32:
        return value
    if isinstance(value, ConstInt):
        return i32(value.signed)
    if isinstance(value, Inst) and (value.op is ops.SEXT or value.op is ops.ZEXT):
        narrow = resolve(value.args[0])
        if narrow.type.bits <= 32:
            return narrow if narrow.type is types.I32 else b.once(value.op, types.I32, narrow)
    return b.once(ops.TRUNC if value.type.bits > 32 else ops.SEXT, types.I32, value)


def _digit(b: Builder, digit: Digit) -> Value:
    number, divisor = total(b, digit.number), digit.divisor
    if divisor & divisor - 1:
        op = ops.UREM if digit.remainder else ops.SDIV if digit.signed else ops.UDIV
        return apply(b, op, number, divisor)
    if digit.remainder:
        return apply(b, ops.AND, number, divisor - 1)
    return apply(b, ops.ASHR if digit.signed else ops.LSHR, number, divisor.bit_length() - 1)


def total(b: Builder, offset: Offset) -> Value:
    found: Value | None = None
    for term in offset.terms:
        value = as_index(b, term.index)
        if found is not None and term.stride < 0:
            found = apply(b, ops.SUB, found, apply(b, ops.MUL, value, -term.stride))
            continue
        if term.stride != 1:
            value = apply(b, ops.MUL, value, term.stride)
        found = value if found is None else apply(b, ops.ADD, found, value)
    if found is None:
        return i32(offset.constant)
    return apply(b, ops.ADD, found, offset.constant) if offset.constant else found


def quotient(b: Builder, offset: Offset, unit: int) -> Value:
    """The offset in units, of which it is known to be a whole number."""
    if offset.step % unit == 0:
        return total(b, offset.divided(unit))
    return _digit(b, Digit(offset, unit, signed=True))
