"""The few identities that keep rules plain: a rule may add zero, or shift by nothing."""

from __future__ import annotations

from typing import Final

from spvbackend.ir import ops
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Inst, Value

_ZERO_IS_NEUTRAL: Final = frozenset(
    (ops.ADD, ops.OR, ops.XOR, ops.SUB, ops.SHL, ops.LSHR, ops.ASHR)
)
_COMMUTATIVE: Final = frozenset((ops.ADD, ops.OR, ops.XOR, ops.AND, ops.MUL))
_ZERO_ABSORBS: Final = frozenset((ops.AND, ops.MUL, ops.SHL, ops.LSHR, ops.ASHR))


def simplified(inst: Inst) -> Value | None:
    """A value that is known to equal a new instruction's."""
    op, args = inst.op, inst.args
    if op is ops.SELECT:
        if isinstance(args[0], ConstInt):
            return args[1] if args[0].value else args[2]
        return args[1] if args[1] is args[2] else None
    if op.family != ops.BINARY:
        return None
    x, y = args
    if isinstance(x, ConstInt) and x.value == 0:
        return x if op in _ZERO_ABSORBS else y if op in _COMMUTATIVE else None
    if isinstance(y, ConstInt) and y.value == 0:
        return x if op in _ZERO_IS_NEUTRAL else y if op in _ZERO_ABSORBS else None
    return x if op is ops.AND and isinstance(y, ConstInt) and y.signed == -1 else None
