"""What is known of an integer from the instructions that compute it, and the branches on it."""

from __future__ import annotations

from math import gcd

from spvbackend.analysis.guards import Fact, Guards
from spvbackend.ir import flags, ops, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.light_typing import Final

Bounds = tuple[int, int]  # the least and the greatest value, read as signed

_DEPTH: Final = 8
_LARGEST_FACTOR: Final = 1 << 30
_UMIN: Final = ops.op("llvm.umin")
_UMAX: Final = ops.op("llvm.umax")
_SMIN: Final = ops.op("llvm.smin")
_SMAX: Final = ops.op("llvm.smax")
_EXTENSIONS: Final = (ops.SEXT, ops.ZEXT)


class Ranges:
    """Bounds and factors of one function's integers. They say nothing of a value that is poison.

    It notes the function's blocks when it is made, so it can be asked during a rewrite. Bounds are
    those that hold when the instruction `focus` runs, or everywhere if that is None.
    """

    __slots__ = ("_bodies", "_bounds", "_exact", "_factors", "_guards", "_homes", "focus")

    def __init__(self, fn: Function) -> None:
        self._bounds: dict[Value, Bounds] = {}
        self._exact: dict[Value, bool] = {}
        self._factors: dict[Value, int] = {}
        self._bodies = {block: block.insts for block in fn.blocks}
        self._homes: dict[Value, Block] = {}
        self._guards: Guards | None = None
        self.focus: Inst | None = None

    def _home(self, value: Value | None) -> Block | None:
        """The block that an instruction was in."""
        if not self._homes:
            for block, insts in self._bodies.items():
                self._homes.update(dict.fromkeys(insts, block))
        return None if value is None else self._homes.get(value)

    def _guarded(self) -> Guards:
        if self._guards is None:
            self._guards = Guards(self._bodies)
        return self._guards

    def assume(self, value: Value, low: int, high: int) -> None:
        self._bounds[value] = low, high

    def replace(self, old: Inst, new: Value) -> None:
        """Know of a value what was known of the load that it replaces, so no answer changes."""
        if new.type.kind == types.INT and not isinstance(new, ConstInt):
            self._bounds[new] = _widest(new)
            self._factors[new] = 1
            if self._guards is not None and old in self._guards.facts:
                self._guards.facts[new] = self._guards.facts[old]

    def bounds(self, value: Value) -> Bounds:
        return self._for(value, self.focus, _DEPTH)

    def cannot_wrap(self, inst: Inst) -> bool:
        """Whether the result is that of the same operation on unbounded signed integers."""
        found = self._exact.get(inst)
        if found is None:
            exact = self._unwrapped(inst, inst, _DEPTH)
            found = self._exact[inst] = exact is not None and _meet(exact, _widest(inst)) == exact
        return found

    def _anywhere(self, value: Value, depth: int) -> Bounds:
        if isinstance(value, ConstInt):
            return value.signed, value.signed
        found = self._bounds.get(value)
        if found is None:
            found = _widest(value)
            if depth > 0 and isinstance(value, Inst):
                self._bounds[value] = found  # so that a cycle ends
                found = self._bounds[value] = _wrapped(value, self._unwrapped(value, value, depth))
        return found

    def _for(self, value: Value, user: Inst | None, depth: int) -> Bounds:
        """The bounds that hold when `user` runs."""
        found = self._anywhere(value, depth)
        if user is None or found[0] == found[1] or len(self._bodies) == 1 or depth <= 0:
            return found
        guards = self._guarded()
        if isinstance(value, Inst) and value.args and value.args[0] in guards.facts:
            if value.op in _EXTENSIONS or (value.op.family == ops.BINARY and value is not user):
                found = _meet(found, _wrapped(value, self._unwrapped(value, user, min(depth, 2))))
        block = self._home(user) if value in guards.facts else None
        return found if block is None else self._obeying(found, guards.holding(value, block), depth)

    def _on_edge(self, value: Value, source: Block, target: Block | None, depth: int) -> Bounds:
        body = self._bodies.get(source)
        found = self._for(value, body[-1] if body else None, depth)
        if not body or found[0] == found[1]:
            return found
        return self._obeying(found, self._guarded().holding(value, source, target), depth)

    def _obeying(self, bounds: Bounds, facts: list[Fact], depth: int) -> Bounds:
        for fact in facts:
            other = self._anywhere(fact.other, depth - 1)
            if other[0] < 0 and fact.predicate in ("ult", "ule"):
                other = self._for(fact.other, self._bodies[fact.source][-1], min(depth - 1, 2))
            bounds = _meet(bounds, _allowed(bounds, fact.predicate, other))
        return bounds

    def _unwrapped(self, inst: Inst, user: Inst, depth: int) -> Bounds | None:
        """The bounds of the exact result, from what is known of the operands when `user` runs."""
        op = inst.op
        if op is ops.PHI:
            return self._merged(inst, depth) if len(inst.args) <= _DEPTH else None
        if op is ops.SELECT:
            return _join([self._for(arm, user, depth - 1) for arm in inst.args[1:]])
        if op is ops.EXTRACTELEMENT:
            return _of_lane(inst.args[0])
        if not inst.args or inst.args[0].type.kind != types.INT:
            return None
        first = inst.args[0]
        low, high = self._for(first, user, depth - 1)
        if op is ops.SEXT or op is ops.TRUNC or (op is ops.ZEXT and low >= 0):
            return low, high
        if op is ops.ZEXT:
            facts = self._facts(first, user)
            least = int(any([_excludes_zero(fact) for fact in facts]))
            most = high if inst.flags & flags.NNEG else (1 << first.type.bits) - 1
            return least, max(least, most)
        if len(inst.args) != 2 or inst.args[1].type is not inst.type:
            return None
        return _combine(inst, low, high, *self._for(inst.args[1], user, depth - 1))

    def _facts(self, value: Value, user: Inst) -> list[Fact]:
        guards = self._guarded()
        block = self._home(user) if value in guards.facts else None
        return [] if block is None else guards.holding(value, block)

    def _merged(self, phi: Inst, depth: int) -> Bounds | None:
        """The bounds of a phi, some of whose operands may be itself plus a step."""
        home = self._home(phi)
        steps = [n for n, arm in enumerate(phi.args) if _step(phi, arm) is not arm]
        starts = [n for n in range(len(phi.args)) if n not in steps]
        if not starts:
            return None
        start = _join([self._on_edge(phi.args[n], phi.blocks[n], home, depth - 1) for n in starts])
        if steps and (len(steps) > 1 or home is None or phi.blocks[steps[0]] not in self._bodies):
            return None
        return self._counter(phi, steps[0], start, depth) if steps else start

    def _counter(self, phi: Inst, back: int, start: Bounds, depth: int) -> Bounds | None:
        """The bounds of `i = start; do { ... i += step } while (i < limit)`, and of its like."""
        following, guards, widest = phi.args[back], self._guarded(), _widest(phi)
        assert isinstance(following, Inst)
        least, most = self._anywhere(_step(phi, following), depth - 1)
        old_facts = guards.holding(phi, phi.blocks[back], self._home(phi))
        new_facts = guards.holding(following, phi.blocks[back], self._home(phi))
        for facts, ahead in ((old_facts, 0), (new_facts, least)):
            for fact in facts:
                if fact.predicate == "ne" and least == most != 0:
                    end = self._last(phi, back, start, least, ahead, fact, depth)
                    if end is not None:
                        bounds = (start[0], end[1]) if least > 0 else (end[0], start[1])
                        return bounds if bounds[0] <= bounds[1] else start
        old = self._obeying(widest, old_facts, depth)
        new = self._obeying(widest, new_facts, depth)
        low, high = _join([start, _meet(new, (old[0] + least, old[1] + most))])
        outer = _join([start, new])
        falls_out, rises_out = max(outer[0], old[0]) + least, min(outer[1], old[1]) + most
        exact = bool(following.flags & flags.NSW)
        if least >= 0 and (exact or rises_out <= widest[1]):
            return start[0], high
        if most <= 0 and (exact or falls_out >= widest[0]):
            return low, start[1]
        return (low, high) if exact or widest[0] <= falls_out <= rises_out <= widest[1] else outer

    def _last(
        self, phi: Inst, back: int, start: Bounds, step: int, ahead: int, fact: Fact, depth: int
    ) -> Bounds | None:
        """The last value of a counter that goes on while it, plus `ahead`, is not some limit.

        If it started beyond the limit it would overflow, and with `nsw` branch on poison. So it
        does not, unless the loop has another way out.
        """
        limit, home = fact.other, self._home(phi)
        low, high = self._for(limit, phi, depth - 1)
        low, high = low - ahead, high - ahead
        if low == high and start[0] == start[1]:
            count, rest = divmod(low - start[0], step)
            return (low, high) if count >= 0 and not rest else None
        if isinstance(limit, Inst):
            made = self._home(limit)
            if made is None or home is None or made is home:
                return None
            if not self._guarded().tree().dominates(made, home):
                return None
        if (step == 1 and low >= start[1]) or (step == -1 and high <= start[0]):
            return low, high
        following = phi.args[back]
        if abs(step) == 1 and isinstance(following, Inst) and following.flags & flags.NSW:
            if home is not None and self._guarded().is_only_exit(fact, home, phi.blocks[back]):
                return low, high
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


def _meet(first: Bounds, second: Bounds) -> Bounds:
    """What both allow. In code that never runs that is nothing, and the first will do."""
    low, high = max(first[0], second[0]), min(first[1], second[1])
    return (low, high) if low <= high else first


def _join(every: list[Bounds]) -> Bounds:
    return min([low for low, _ in every]), max([high for _, high in every])


def _wrapped(inst: Inst, exact: Bounds | None) -> Bounds:
    """The bounds of an instruction, whose exact result may not fit its type."""
    widest = _widest(inst)
    if exact is None:
        return widest
    fits = widest[0] <= exact[0] and exact[1] <= widest[1]
    return _meet(widest, exact) if fits or inst.flags & flags.NSW else widest


def _allowed(bounds: Bounds, predicate: str, other: Bounds) -> Bounds:
    """What may be left of `bounds` for a value that is `predicate` to one within `other`."""
    (low, high), (least, most) = bounds, other
    strict = int(predicate.endswith("t"))
    if predicate == "eq":
        return other
    if predicate == "ne":
        return (low + (low == least), high - (high == most)) if least == most else bounds
    if predicate in ("slt", "sle"):
        return low, most - strict
    if predicate in ("sgt", "sge"):
        return least + strict, high
    if predicate in ("ult", "ule"):
        return (0, most - strict) if least >= 0 else bounds
    return (least + strict, high) if low >= 0 and least >= 0 else bounds


def _excludes_zero(fact: Fact) -> bool:
    is_zero = isinstance(fact.other, ConstInt) and not fact.other.value
    return fact.predicate == "ugt" or (fact.predicate == "ne" and is_zero)


def _of_lane(vector: Value) -> Bounds | None:
    if not isinstance(vector, Inst) or vector.op not in _EXTENSIONS:
        return None
    size = 1 << vector.args[0].type.scalar.bits
    return (0, size - 1) if vector.op is ops.ZEXT else (-size // 2, size // 2 - 1)


def _step(phi: Inst, incoming: Value) -> Value:
    """What is added to the phi on the way round its loop, or else the incoming value itself."""
    if isinstance(incoming, Inst) and incoming.op is ops.ADD:
        first, second = incoming.args
        if resolve(first) is phi or resolve(second) is phi:
            return second if resolve(first) is phi else first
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
    if op is _SMAX or (op is _UMAX and min(low, least) >= 0):
        return max(low, least), max(high, most)
    if (op is ops.AND or op is _UMIN) and max(low, least) >= 0:
        return 0, high if least < 0 else most if low < 0 else min(high, most)
    if (op is ops.OR or op is ops.XOR) and min(low, least) >= 0:
        lowest = max(low, least) if op is ops.OR else 0
        return lowest, min(high + most, (1 << max(high, most).bit_length()) - 1)
    if op is ops.OR and most < 0:
        return least, -1
    if op is ops.UREM and least >= 0 and most > 0:
        return 0, most - 1 if low < 0 else min(high, most - 1)
    if op is ops.SREM and least > 0:
        return 0 if low >= 0 else 1 - most, most - 1
    if op is ops.ASHR and 0 <= least == most < bits:
        return low >> least, high >> least
    unsigned = high if low >= 0 else (1 << bits) - 1
    if op is ops.LSHR and 0 <= least < bits:
        return 0, unsigned >> least
    if op is ops.UDIV:
        return 0, unsigned // max(least, 1)
    if op is ops.SDIV and least >= 0:
        return min(low, 0), max(high, 0)
    return None
