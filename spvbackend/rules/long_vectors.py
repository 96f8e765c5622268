"""Operations whose unrolled form would grow faster than their vectors, done in local arrays.

These rules run before memory is legalized.
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import i32
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder


class _Array:
    """A local array, which starts with some values."""

    __slots__ = ("b", "variable")

    def __init__(self, b: RuleBuilder, scalar: Type, count: int, values: list[Value]) -> None:
        self.b = b
        self.variable = b.alloca(types.array_type(scalar, count))
        for index, value in enumerate(values):
            self.write(i32(index), value)

    def _element(self, index: Value) -> Value:
        return self.b.gep(self.variable.elem, self.variable, 0, index)

    def read(self, index: Value) -> Value:
        return self.b.load(self.variable.elem.elem, self._element(index))

    def write(self, index: Value, value: Value) -> None:
        self.b.store(value, self._element(index))

    def vector(self, ty: Type) -> Value:
        return self.b.construct(ty, [self.read(i32(index)) for index in range(ty.count)])


def _count(
    b: RuleBuilder,
    start: int,
    end: int,
    state: list[Value],
    step: Callable[[Value, list[Value]], list[Value]],
) -> list[Value]:
    """`for i in range(start, end): state = step(i, state)`."""
    return b.loop(
        [i32(start), *state],
        lambda now: b.icmp("ult", now[0], end),
        lambda now: [b.add(now[0], 1), *step(now[0], now[1:])],
    )[1:]


def compress_in_memory(b: RuleBuilder, inst: Inst) -> Value:
    """Each active lane is stored at the next place, and each other one in a spare element."""
    vector, mask, rest = inst.args
    ty = inst.type
    array = _Array(
        b, ty.elem, ty.count + 1, [] if isinstance(rest, constants.Undef) else b.members(rest)
    )
    at: Value = i32(0)
    for lane, given in zip(b.members(vector), b.members(mask), strict=True):
        active = b.emit(ops.FREEZE, types.I1, [given])  # poison must not become an index
        array.write(b.select(active, at, ty.count), lane)
        at = b.add(at, b.resize(active, types.I32))
    return array.vector(ty)


def matrix_product_in_loops(b: RuleBuilder, inst: Inst, rows: int, inner: int) -> Value:
    """(A B)[i, j] = the sum over k of A[i, k] * B[k, j], in the order of k."""
    ty = inst.type
    left, right = [_Array(b, ty.elem, x.type.count, b.members(x)) for x in inst.args[:2]]
    result = _Array(b, ty.elem, ty.count, [])
    times, plus = (ops.FMUL, ops.FADD) if ty.elem.kind == types.FLOAT else (ops.MUL, ops.ADD)

    def element(at: Value, state: list[Value]) -> list[Value]:
        row, column = b.binary(ops.UREM, at, rows), b.mul(b.binary(ops.UDIV, at, rows), inner)

        def term(k: Value) -> Value:
            x, y = left.read(b.add(b.mul(k, rows), row)), right.read(b.add(column, k))
            return b.binary(times, x, y, inst.flags)

        def add_term(k: Value, total: list[Value]) -> list[Value]:
            return [b.binary(plus, total[0], term(k), inst.flags)]

        result.write(at, _count(b, 1, inner, [term(i32(0))], add_term)[0])
        return state

    _count(b, 0, ty.count, [], element)
    return result.vector(ty)
