"""Emitting the i32 arithmetic of addresses and bit fields, with none that is plainly needless."""

from __future__ import annotations

from typing import Final

from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, i32
from spvbackend.ir.fold import compute
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.values import Block, Inst, Value
from spvbackend.passes.logical.legalize_memory.offsets import Digit, Offset

_IDENTITIES: Final = {ops.MUL: 1, ops.UDIV: 1, ops.SDIV: 1, ops.AND: 0xFFFFFFFF, ops.UREM: -1}
_COMMUTATIVE: Final = (ops.ADD, ops.MUL, ops.AND, ops.OR, ops.XOR)


class Arithmetic:
    """Folds constants, and computes nothing twice in a block."""

    __slots__ = ("_block", "_known", "b")

    def __init__(self, b: Builder) -> None:
        self.b = b
        self._block: Block | None = None
        self._known: dict[tuple[Op, Value, Value], Value] = {}

    def apply(self, op: Op, x: Value, operand: Value | int) -> Value:
        y = operand if isinstance(operand, Value) else i32(operand)
        if isinstance(x, ConstInt):
            if isinstance(y, ConstInt):
                return compute(op, types.I32, x, y) or i32(0)
            if op in _COMMUTATIVE:
                x, y = y, x
            elif not x.value and op is ops.SHL:
                return x
        if isinstance(y, ConstInt):
            if y.value == _IDENTITIES.get(op, 0):
                return x
            if not y.value and (op is ops.AND or op is ops.MUL):
                return y
        return self._once(op, x, y)

    def _once(self, op: Op, x: Value, y: Value) -> Value:
        if self._block is not self.b.block:
            self._block = self.b.block
            self._known = {}
        found = self._known.get((op, x, y))
        if found is None:
            args = [x] if op.family == ops.CAST else [x, y]
            found = self._known[op, x, y] = self.b.emit(op, types.I32, args)
        return found

    def index(self, value: Value) -> Value:
        """The low 32 bits of a signed index."""
        if isinstance(value, Digit):
            return self._digit(value)
        value = resolve(value)
        if value.type is types.I32:
            return value
        if isinstance(value, ConstInt):
            return i32(value.signed)
        if isinstance(value, Inst) and (value.op is ops.SEXT or value.op is ops.ZEXT):
            narrow = resolve(value.args[0])
            if narrow.type is types.I32:
                return narrow
            if narrow.type.bits < 32:
                return self._once(value.op, narrow, narrow)
        return self._once(ops.TRUNC if value.type.bits > 32 else ops.SEXT, value, value)

    def _digit(self, digit: Digit) -> Value:
        number, divisor = self.sum(digit.number), digit.divisor
        if divisor & divisor - 1:
            op = ops.UREM if digit.remainder else ops.SDIV if digit.signed else ops.UDIV
            return self.apply(op, number, divisor)
        if digit.remainder:
            return self.apply(ops.AND, number, divisor - 1)
        return self.apply(ops.ASHR if digit.signed else ops.LSHR, number, divisor.bit_length() - 1)

    def sum(self, offset: Offset) -> Value:
        total: Value | None = None
        for term in offset.terms:
            value = self.index(term.index)
            if total is not None and term.stride < 0:
                total = self.apply(ops.SUB, total, self.apply(ops.MUL, value, -term.stride))
                continue
            if term.stride != 1:
                value = self.apply(ops.MUL, value, term.stride)
            total = value if total is None else self.apply(ops.ADD, total, value)
        if total is None:
            return i32(offset.constant)
        return self.apply(ops.ADD, total, offset.constant) if offset.constant else total

    def quotient(self, offset: Offset, unit: int) -> Value:
        """The offset in units, of which it is known to be a whole number."""
        if offset.step % unit == 0:
            return self.sum(offset.divided(unit))
        return self._digit(Digit(offset, unit, signed=True))
