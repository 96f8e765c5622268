"""memset and memmove in a kernel, where OpCopyMemorySized is the only instruction on blocks."""

from __future__ import annotations

import math
from collections.abc import Callable

from spvbackend.ir import constants, flags, ops, spaces, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.legalize.storage import size_type
from spvbackend.rules.registry import rule

_UNROLLED: Final = 8  # the most units that are done without a loop


@rule(ops.MEMCPY, case=cases.BLOCK)
def copy(b: RuleBuilder, inst: Inst) -> Value:
    """memcpy, with a length of a legal type."""
    target, source, length = inst.args
    result = inst.copy()
    result.op, result.args = ops.MEMCPY, [target, source, b.resize(length, size_type(b))]
    return b.insert(result)


def _units(b: RuleBuilder, inst: Inst) -> tuple[Type, Value]:
    """The widest integer that the alignment and the length allow, and how many there are."""
    length = b.resize(inst.args[2], size_type(b))
    if not isinstance(length, ConstInt):
        return types.I8, length
    size = math.gcd(max(inst.align, 1), length.value, b.legal.word.bits // 8)
    return types.int_type(8 * size), constants.const_int(length.type, length.value // size)


def _few(count: Value) -> list[Value] | None:
    """Each index below a count that is small and known."""
    if not isinstance(count, ConstInt) or count.value > _UNROLLED:
        return None
    return [constants.const_int(count.type, index) for index in range(count.value)]


def _repeat(b: RuleBuilder, count: Value, body: Callable[[Value], object]) -> None:
    def step(state: list[Value]) -> list[Value]:
        body(state[0])
        return [b.add(state[0], 1)]

    b.loop([constants.zero(count.type)], lambda state: b.icmp("ult", state[0], count), step)


@rule(ops.MEMSET, case=cases.BLOCK)
def fill(b: RuleBuilder, inst: Inst) -> Value:
    """memset(p, byte, n) = for i < n: p[i] = byte, in units as wide as may be."""
    pointer, byte, _ = inst.args
    unit, count = _units(b, inst)
    value, ones = b.resize(byte, unit), ((1 << unit.bits) - 1) // 255
    if isinstance(value, ConstInt):
        value = constants.const_int(unit, value.value * ones)
    elif ones > 1:
        value = b.mul(value, ones)

    def put(index: Value) -> None:
        b.store(value, b.gep(unit, pointer, index), unit.bits // 8, inst.flags & flags.VOLATILE)

    few = _few(count)
    if few is None:
        _repeat(b, count, put)
    for index in few or []:
        put(index)
    return GONE


@rule(ops.MEMMOVE, case=cases.BLOCK)
def move(b: RuleBuilder, inst: Inst) -> Value:
    """memmove(p, q, n) = for i < n: p[i] = q[i], from the last i if p is past q."""
    target, source, _ = inst.args
    places = {target.type.space, source.type.space}
    if spaces.UNIFORM_CONSTANT in places or (len(places) == 2 and spaces.GENERIC not in places):
        return copy(b, inst)
    unit, count = _units(b, inst)
    align, volatility = unit.bits // 8, inst.flags & flags.VOLATILE

    def get(index: Value) -> Value:
        return b.load(unit, b.gep(unit, source, index), align, volatility)

    def put(index: Value, value: Value) -> None:
        b.store(value, b.gep(unit, target, index), align, volatility)

    few = _few(count)
    if few is not None:
        for index, value in [(index, get(index)) for index in few]:
            put(index, value)
        return GONE
    shared = target.type if len(places) == 1 else types.pointer_type(spaces.GENERIC)
    to, start = [
        b.cast(ops.PTRTOINT, b.cast(ops.ADDRSPACECAST, pointer, shared), count.type)
        for pointer in inst.args[:2]
    ]
    backwards, last = b.icmp("ugt", to, start), b.sub(count, 1)

    def step(done: Value) -> None:
        index = b.select(backwards, b.sub(last, done), done)
        put(index, get(index))

    _repeat(b, count, step)
    return GONE
