"""Rules that change an instruction in place, so that it no longer needs one of its operands."""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.annotations import DECORATIONS
from spvbackend.ir.constants import ConstAggregate, ConstInt, Undef, i32
from spvbackend.ir.fold import COMMUTATIVE, compute
from spvbackend.ir.ops import Op
from spvbackend.ir.values import Constant, Inst, Value
from spvbackend.light_typing import Final

_MAX_MEMBERS: Final = 16

Lane = tuple[Value, int]  # a vector, and an index into it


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
        _construct(inst)


def _origin(vector: Value, index: int) -> Lane | None:
    """The lane that a shuffle takes this one from, or the lane itself. None if it is undefined."""
    shuffle = _plain(vector, ops.SHUFFLEVECTOR)
    if shuffle is None:
        return None if isinstance(vector, Undef) else (vector, index)
    lane = constants.int_value(constants.member(shuffle.args[2], index))
    if lane is None:
        return None
    side, lane = divmod(lane, shuffle.args[0].type.count)
    return shuffle.args[side], lane


def _extracted(value: Value) -> Lane | None:
    """The lane that a value is, if it is extracted at a constant index."""
    if type(value) is not Inst or value.op is not ops.EXTRACTELEMENT:
        return None
    vector, index = value.args
    if not isinstance(index, ConstInt) or index.value >= vector.type.count:
        return None
    return _origin(vector, index.value)


def _gather(inst: Inst, lanes: list[Lane | None]) -> None:
    """Make `inst` one shuffle of these lanes, if they come from two vectors of a type."""
    sources = list(dict.fromkeys([lane[0] for lane in lanes if lane is not None]))
    if not 0 < len(sources) <= 2 or sources[0].type is not sources[-1].type:
        return
    count = sources[0].type.count
    picks = [
        constants.undef(types.I32) if it is None else i32(sources.index(it[0]) * count + it[1])
        for it in lanes
    ]
    mask = ConstAggregate(types.vector_type(types.I32, len(picks)), picks)
    inst.op, inst.args = ops.SHUFFLEVECTOR, [sources[0], sources[-1], mask]


def _extract(inst: Inst) -> None:
    """extract(shuffle(x, y, mask), i) = extract(x ++ y, mask[i])."""
    lane = _extracted(inst) if _plain(inst.args[0], ops.SHUFFLEVECTOR) else None
    if lane is not None:
        inst.args = [lane[0], i32(lane[1])]


def _construct(inst: Inst) -> None:
    """construct(x[2], y[0]) = shuffle(x, y, <2, n>)."""
    if inst.type.kind == types.VECTOR:
        lanes = [_extracted(arg) for arg in inst.args]
        if None not in lanes:
            _gather(inst, lanes)


def _shuffle(inst: Inst) -> None:
    """A shuffle of shuffles is one shuffle, and a shuffle of constructions one construction."""
    x, y, mask = inst.args
    if _plain(x, ops.SHUFFLEVECTOR) or _plain(y, ops.SHUFFLEVECTOR):
        count = x.type.count
        picks = constants.shuffle_mask(mask)
        _gather(inst, [None if i < 0 else _origin(x if i < count else y, i % count) for i in picks])
        return
    first = None if inst.type.has_pointer else _members(x)
    second = None if first is None else _members(y)
    if first is not None and second is not None:
        choices = [*first, *second, constants.undef(inst.type.elem)]
        inst.op, inst.args = ops.CONSTRUCT, [choices[i] for i in constants.shuffle_mask(mask)]
        _construct(inst)


RULES: Final[dict[Op, Callable[[Inst], None]]] = {
    **{op: _reassociate for op in COMMUTATIVE},
    ops.INSERTELEMENT: _insert,
    ops.INSERTVALUE: _insert,
    ops.SHUFFLEVECTOR: _shuffle,
    ops.EXTRACTELEMENT: _extract,
    ops.CONSTRUCT: _construct,
}
