"""What is known of an integer from the few instructions that compute it."""

from __future__ import annotations

from math import gcd
from typing import Final

from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.values import Block, Function, Inst, Value

Bounds = tuple[int, int]  # the least and the greatest value, read as signed

_DEPTH: Final = 8
_LARGEST_FACTOR: Final = 1 << 30
_UMIN: Final = ops.op("llvm.umin")
_SMIN: Final = ops.op("llvm.smin")
_SMAX: Final = ops.op("llvm.smax")
_NEGATED: Final = {"eq": "ne", "uge": "ult", "sge": "slt", "ugt": "ule", "sgt": "sle"}


class Ranges:
    """Bounds and factors of one function's integers.

    It notes the function's blocks when it is made, so it can be asked during a rewrite.
    """

    __slots__ = ("_bodies", "_bounds", "_factors", "_homes")

    def __init__(self, fn: Function) -> None:
        self._bounds: dict[Value, Bounds] = {}
        self._factors: dict[Value, int] = {}
        self._bodies = {block: block.insts for block in fn.blocks}
        self._homes: dict[Value, tuple[int, Block]] = {}

    def _home(self, value: Value) -> tuple[int, Block] | None:
        """The place in the function's order of the block that an instruction was in, and that."""
        if not self._homes:
            for home in enumerate(self._bodies):
                self._homes.update(dict.fromkeys(self._bodies[home[1]], home))
        return self._homes.get(value)

    def assume(self, value: Value, low: int, high: int) -> None:
        self._bounds[value] = low, high

    def forget(self, value: Value) -> None:
        """Know nothing of a value, so that no answer changes when it replaces a load."""
        if value.type.kind == types.INT:
            self._bounds[value] = _widest(value)
            self._factors[value] = 1

    def bounds(self, value: Value, depth: int = _DEPTH) -> Bounds:
        if isinstance(value, ConstInt):
            return value.signed, value.signed
        found = self._bounds.get(value)
        if found is None:
            found = widest = _widest(value)
            if depth and isinstance(value, Inst):
                self._bounds[value] = widest  # so that a cycle ends
                exact = self._unwrapped(value, depth)
                if exact is not None and widest[0] <= exact[0] and exact[1] <= widest[1]:
                    found = self._bounds[value] = exact
        return found

    def cannot_wrap(self, inst: Inst) -> bool:
        """Whether the result is that of the same operation on unbounded signed integers."""
        exact, widest = self._unwrapped(inst, _DEPTH), _widest(inst)
        return exact is not None and widest[0] <= exact[0] and exact[1] <= widest[1]

    def _unwrapped(self, inst: Inst, depth: int) -> Bounds | None:
        op = inst.op
        if op is ops.PHI or op is ops.SELECT:
            counted = self._counter(inst, depth) if op is ops.PHI else None
            arms = inst.args[op is ops.SELECT :]
            if counted is not None or len(arms) > _DEPTH:
                return counted
            every = [self.bounds(arm, depth - 1) for arm in arms]
            return min([low for low, _ in every]), max([high for _, high in every])
        if not inst.args or inst.args[0].type.kind != types.INT:
            return None
        low, high = self.bounds(inst.args[0], depth - 1)
        if op is ops.SEXT or op is ops.TRUNC:
            return low, high
        if op is ops.ZEXT:
            return (low, high) if low >= 0 else (0, (1 << inst.args[0].type.bits) - 1)
        if len(inst.args) != 2 or inst.args[1].type is not inst.type:
            return None
        return _combine(inst, low, high, *self.bounds(inst.args[1], depth - 1))

    def _counter(self, phi: Inst, depth: int) -> Bounds | None:
        """The bounds of `i = start; do { ... i += step } while (i < limit)`, and of its like."""
        home = self._home(phi) if len(phi.args) == 2 else None
        for back, following in enumerate(phi.args):
            if home is None or not isinstance(following, Inst) or following.op is not ops.ADD:
                continue
            counter, step = following.args
            latch = self._bodies.get(phi.blocks[back])
            test = _going_on(latch[-1], home[1]) if latch else None
            if counter is not phi or not isinstance(step, ConstInt) or test is None:
                continue
            predicate, tested, bound = test
            first, last = self.bounds(phi.args[1 - back], depth - 1)
            if first < 0 or step.signed <= 0 or (tested is not phi and tested is not following):
                continue
            least, limit = self.bounds(bound, depth - 1)
            ahead = step.value if tested is following else 0
            if predicate == "ne" and least >= last + ahead:
                fixed = not isinstance(bound, Inst) or (self._home(bound) or home)[0] < home[0]
                exact = first == last and least == limit and (limit - first) % step.value == 0
                return (first, limit - ahead) if exact or (fixed and step.value == 1) else None
            if predicate in ("ult", "slt", "ule", "sle") and least >= 0:
                high = max(last, limit - predicate.endswith("t") + step.value - ahead)
                return (first, high) if high + step.value <= _widest(phi)[1] else None
        return None

    def factor(self, value: Value, depth: int = _DEPTH) -> int:
        """A power of two that divides the value."""
        if isinstance(value, ConstInt):
            return gcd(value.value, _LARGEST_FACTOR)
        found = self._factors.get(value)
        if found is None:
            found = 1
            if depth and isinstance(value, Inst):
                self._factors[value] = 1
                found = min(self._factor_of(value, depth - 1), _LARGEST_FACTOR)
                self._factors[value] = found
        return found

    def _factor_of(self, inst: Inst, depth: int) -> int:
        op, args = inst.op, inst.args
        if op in (ops.SEXT, ops.ZEXT, ops.TRUNC):
            return self.factor(args[0], depth)
        if op in (ops.ADD, ops.SUB, ops.OR, ops.XOR, ops.SELECT):
            return min(self.factor(args[-2], depth), self.factor(args[-1], depth))
        if op is ops.AND:
            return max(self.factor(args[0], depth), self.factor(args[1], depth))
        if op is ops.MUL:
            return self.factor(args[0], depth) * self.factor(args[1], depth)
        if op is ops.SHL and isinstance(args[1], ConstInt):
            return self.factor(args[0], depth) << min(args[1].value, 32)
        if op is ops.PHI and len(args) <= _DEPTH:
            return min([self.factor(_step(inst, arg), depth) for arg in args])
        return 1


def _widest(value: Value) -> Bounds:
    half = 1 << value.type.bits - 1
    return -half, half - 1


def _going_on(branch: Inst, target: Block) -> tuple[str, Value, Value] | None:
    """The comparison that holds whenever a branch goes to `target`."""
    test = branch.args[0] if branch.op is ops.BR and branch.args else None
    if not isinstance(test, Inst) or test.op.family != ops.ICMP:
        return None
    predicate = test.op.name.removeprefix("icmp.")
    if branch.blocks[1] is target:
        predicate = "" if branch.blocks[0] is target else _NEGATED.get(predicate, "")
    return predicate, test.args[0], test.args[1]


def _step(phi: Inst, incoming: Value) -> Value:
    """What is added to the phi on the way round its loop, or else the incoming value itself."""
    if isinstance(incoming, Inst) and incoming.op is ops.ADD and resolve(incoming.args[0]) is phi:
        return incoming.args[1]
    return incoming


def _combine(inst: Inst, low: int, high: int, least: int, most: int) -> Bounds | None:
    """The bounds of a binary operation, from those of its first and its second operand."""
    op, bits = inst.op, inst.type.bits
    if op is ops.ADD:
        return low + least, high + most
    if op is ops.SUB:
        return low - most, high - least
    if op is ops.SHL and 0 <= least <= most < bits:
        op, least, most = ops.MUL, 1 << least, 1 << most
    if op is ops.MUL:
        corners = (low * least, low * most, high * least, high * most)
        return min(corners), max(corners)
    if op is _SMIN:
        return min(low, least), min(high, most)
    if op is _SMAX:
        return max(low, least), max(high, most)
    if (op is ops.AND or op is _UMIN) and max(low, least) >= 0:
        return 0, high if least < 0 else most if low < 0 else min(high, most)
    if (op is ops.OR or op is ops.XOR) and min(low, least) >= 0:
        return 0, min(high + most, (1 << max(high, most).bit_length()) - 1)
    if op is ops.OR and most < 0:
        return least, -1
    if op is ops.UREM and least > 0:
        return 0, most - 1
    if op is ops.SREM and least > 0:
        return 0 if low >= 0 else 1 - most, most - 1
    if op is ops.ASHR and 0 <= least == most < bits:
        return low >> least, high >> least
    unsigned = high if low >= 0 else (1 << bits) - 1
    if op is ops.LSHR and 0 <= least < bits:
        return 0, unsigned >> least
    if op is ops.UDIV and least > 0:
        return 0, unsigned // least
    return None
