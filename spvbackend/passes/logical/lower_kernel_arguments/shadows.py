"""Numbers that follow a handle or a pointer through the phis and selects that choose it.

%image = select %c, %a, %b       =>      %order = select %c, (the order of %a), (that of %b)
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.ir import ops, types
from spvbackend.ir.constants import Undef, i32
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.light_typing import Final

_CHOICES: Final = (ops.PHI, ops.SELECT)
_SAME: Final = (ops.FREEZE, ops.BITCAST, ops.ADDRSPACECAST)


def _source(value: Value) -> Value:
    while isinstance(value, Inst) and value.op in _SAME:
        value = value.args[0]
    return value


def _choices(inst: Inst) -> list[Value]:
    return [_source(arg) for arg in inst.args[inst.op is ops.SELECT :]]


def _reached(value: Value) -> list[Value]:
    found = [_source(value)]
    seen = set(found)
    for each in found:  # a worklist
        if isinstance(each, Inst) and each.op in _CHOICES:
            fresh = [choice for choice in dict.fromkeys(_choices(each)) if choice not in seen]
            seen.update(fresh)
            found += fresh
    return found


def _is_choice(value: Value) -> bool:
    return isinstance(value, Inst) and value.op in _CHOICES


def origins(value: Value) -> list[Value]:
    """The values among which this one is chosen."""
    return [it for it in _reached(value) if not _is_choice(it) and not isinstance(it, Undef)]


class Shadows:
    """The i32 that goes with each value of a function. `place` puts the new instructions in."""

    __slots__ = ("made",)

    def __init__(self) -> None:
        self.made: dict[Inst, list[Inst]] = {}

    def of(self, value: Value, number: Callable[[Value], Value]) -> Value:
        """`number` gives that of an origin, and it must be known wherever the origin is."""
        shadows: dict[Value, Value] = {}
        reached = _reached(value)
        for each in reached:
            if isinstance(each, Inst) and _is_choice(each):
                copy = shadows[each] = each.copy()
                copy.type, copy.name = types.I32, ""
                self.made.setdefault(each, []).append(copy)
            else:
                shadows[each] = i32(0) if isinstance(each, Undef) else number(each)
        for each in reached:
            if isinstance(each, Inst) and _is_choice(each):
                self.made[each][-1].args = [shadows[choice] for choice in _choices(each)]
        return shadows[reached[0]]

    def place(self, fn: Function) -> None:
        """The choices' conditions and predecessors are taken now, since a rewrite changes them."""
        for choice, copies in self.made.items():
            for copy in copies:
                copy.blocks = list(choice.blocks)
                copy.args[:0] = choice.args[: choice.op is ops.SELECT]
        for block in fn.blocks if self.made else []:
            block.insts = [it for inst in block.insts for it in (inst, *self.made.get(inst, []))]
