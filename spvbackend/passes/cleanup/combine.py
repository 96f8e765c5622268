"""Rules that change an instruction in place, so that it no longer needs one of its operands."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.annotations import DECORATIONS
from spvbackend.ir.constants import ConstAggregate, ConstInt, i32
from spvbackend.ir.fold import COMMUTATIVE, compute
from spvbackend.ir.ops import Op
from spvbackend.ir.values import Constant, Inst, Value

_MAX_MEMBERS: Final = 16


def _plain(value: Value, op: Op) -> Inst | None:
    """The value, if it is an `op` that no decoration changes."""
    if type(value) is Inst and value.op is op and value.attached(DECORATIONS) is None:
        return value
    return None


def _reassociate(inst: Inst) -> None:
    """(x op a) op b = x op (a op b), for constants a and b."""
    x, b = inst.args
    if type(x) is ConstInt:
        x, b = inst.args = [b, x]
    if type(b) is ConstInt and type(x) is Inst and x.op is inst.op and x.extra is None:
        both = compute(inst.op, inst.type, x.args[1], b)
        if both is not None:
            inst.args = [x.args[0], both]
            inst.flags &= flags.NONUNIFORM


def _members(value: Value) -> list[Value] | None:
    """The members of a value that is constructed or constant."""
    made = _plain(value, ops.CONSTRUCT)
    if made is not None:
        return list(made.args)
    if not isinstance(value, Constant):
        return None
    members = [constants.member(value, index) for index in range(value.type.length)]
    return None if None in members else [member for member in members if member is not None]


def _insert(inst: Inst) -> None:
    """insert(construct(a, b), x, 0) = construct(x, b)."""
    index = inst.args[2]
    if len(inst.args) > 3 or not isinstance(index, ConstInt) or inst.type.has_pointer:
        return
    members = _members(inst.args[0]) if index.value < inst.type.length <= _MAX_MEMBERS else None
    if members is not None:
        members[index.value] = inst.args[1]
        inst.op, inst.args = ops.CONSTRUCT, members


def _extract(inst: Inst) -> None:
    """extract(shuffle(x, y, mask), i) = extract(x ++ y, mask[i])."""
    shuffle, index = _plain(inst.args[0], ops.SHUFFLEVECTOR), inst.args[1]
    if shuffle is not None and isinstance(index, ConstInt) and index.value < shuffle.type.count:
        lane = constants.int_value(constants.member(shuffle.args[2], index.value))
        if lane is not None:
            side, lane = divmod(lane, shuffle.args[0].type.count)
            inst.args = [shuffle.args[side], i32(lane)]


def _shuffle(inst: Inst) -> None:
    """shuffle(construct(a, b), construct(c, d), <3, 0>) = construct(d, a)."""
    first = None if inst.type.has_pointer else _members(inst.args[0])
    second = None if first is None else _members(inst.args[1])
    if first is not None and second is not None:
        choices = [*first, *second, constants.undef(inst.type.elem)]
        inst.args = [choices[lane] for lane in constants.shuffle_mask(inst.args[2])]
        inst.op = ops.CONSTRUCT


def _construct(inst: Inst) -> None:
    """construct(x[2], y[0]) = shuffle(x, y, <2, n>)."""
    if inst.type.kind != types.VECTOR:
        return
    sources: list[Value] = []
    lanes: list[Constant] = []
    for arg in inst.args:
        lane = _plain(arg, ops.EXTRACTELEMENT)
        if lane is None:
            return
        vector, index = lane.args
        if vector not in sources:
            sources.append(vector)
        if not isinstance(index, ConstInt) or index.value >= vector.type.count:
            return
        if len(sources) > 2 or vector.type is not sources[0].type:
            return
        lanes.append(i32(sources.index(vector) * vector.type.count + index.value))
    mask = ConstAggregate(types.vector_type(types.I32, len(lanes)), lanes)
    inst.op, inst.args = ops.SHUFFLEVECTOR, [sources[0], sources[-1], mask]


def _insert_or_shuffle(inst: Inst) -> None:
    (_shuffle if inst.op is ops.SHUFFLEVECTOR else _insert)(inst)
    if inst.op is ops.CONSTRUCT:
        _construct(inst)


RULES: Final[dict[Op, Callable[[Inst], None]]] = {
    **{op: _reassociate for op in COMMUTATIVE},
    ops.INSERTELEMENT: _insert_or_shuffle,
    ops.INSERTVALUE: _insert,
    ops.SHUFFLEVECTOR: _insert_or_shuffle,
    ops.EXTRACTELEMENT: _extract,
    ops.CONSTRUCT: _construct,
}
