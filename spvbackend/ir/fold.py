"""Instructions whose result is a constant, or a value that already exists.

Float arithmetic is left to the device, whose rounding and denormal modes the host may choose.
"""

from __future__ import annotations

import operator
from collections.abc import Callable

from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import DECORATIONS
from spvbackend.ir.constants import (
    ConstAggregate,
    ConstFloat,
    ConstInt,
    ConstNull,
    Undef,
    const_int,
)
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Inst, Value
from spvbackend.light_typing import Final

# How far a member is followed through insertions, which keeps folding linear.
_MAX_INSERTIONS: Final = 32


def _quotient(x: int, y: int) -> int:
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


# Each operation on two integers: whether it reads them as signed, and its result before wrapping.
_ARITHMETIC: Final[dict[Op, tuple[bool, Callable[[int, int], int]]]] = {
    ops.ADD: (False, operator.add),
    ops.SUB: (False, operator.sub),
    ops.MUL: (False, operator.mul),
    ops.AND: (False, operator.and_),
    ops.OR: (False, operator.or_),
    ops.XOR: (False, operator.xor),
    ops.SHL: (False, operator.lshift),
    ops.LSHR: (False, operator.rshift),
    ops.ASHR: (True, operator.rshift),
    ops.UDIV: (False, operator.floordiv),
    ops.UREM: (False, operator.mod),
    ops.SDIV: (True, _quotient),
    ops.SREM: (True, lambda x, y: x - y * _quotient(x, y)),
    **{
        op: (name[0] == "s", getattr(operator, name[-2:]))  # eq, ne, gt, ge, lt, le
        for name, op in ops.ICMPS.items()
    },
}
_SHIFTS: Final = (ops.SHL, ops.LSHR, ops.ASHR)
_DIVISIONS: Final = (ops.UDIV, ops.SDIV, ops.UREM, ops.SREM)
COMMUTATIVE: Final = frozenset((ops.ADD, ops.MUL, ops.AND, ops.OR, ops.XOR))
# x op k = x
_NEUTRAL: Final = {
    ops.ADD: 0, ops.SUB: 0, ops.OR: 0, ops.XOR: 0, ops.SHL: 0, ops.LSHR: 0, ops.ASHR: 0,
    ops.MUL: 1, ops.UDIV: 1, ops.SDIV: 1, ops.AND: -1,
}  # fmt: skip
# x op k = k
_ABSORBING: Final = {ops.MUL: 0, ops.AND: 0, ops.OR: -1}


def fold(inst: Inst) -> Value | None:
    """What may stand for `inst`, or None. Requires: its operands are resolved."""
    rule = RULES.get(inst.op)
    if rule is None:
        return None
    found = rule(inst)
    if found is None or found.type is not inst.type or inst.attached(DECORATIONS) is not None:
        return None
    return found


def _lanes(value: Value) -> list[Constant] | None:
    """The members of a vector that is spelt out."""
    if isinstance(value, ConstAggregate):
        return value.members
    if isinstance(value, ConstNull):
        return [constants.zero(value.type.elem)] * value.type.count
    return None


def _vector(ty: Type, lanes: list[Constant | None]) -> Constant | None:
    known = [lane for lane in lanes if lane is not None]
    return ConstAggregate(ty, known) if len(known) == len(lanes) else None


def uniform_int(value: Value) -> ConstInt | None:
    """An integer constant, or the one in every lane of a vector."""
    if isinstance(value, ConstInt):
        return value
    lanes = _lanes(value) if value.type.kind == types.VECTOR else None
    if lanes and lanes.count(lanes[0]) == len(lanes) and isinstance(lanes[0], ConstInt):
        return lanes[0]
    return None


# Arithmetic


def compute(op: Op, ty: Type, x: Value, y: Value) -> Constant | None:
    """An operation on two scalar integer constants, unless it is undefined."""
    if not isinstance(x, ConstInt) or not isinstance(y, ConstInt):
        return None
    if y.value >= y.type.bits if op in _SHIFTS else y.value == 0 and op in _DIVISIONS:
        return None
    signed, apply = _ARITHMETIC[op]
    right = y.signed if signed and op is not ops.ASHR else y.value
    return const_int(ty, int(apply(x.signed if signed else x.value, right)))


def _is_large(value: Value) -> bool:
    """Whether a value is an integer above 1 and not -1, and so in no identity."""
    return type(value) is ConstInt and 1 < value.value < (1 << value.type.bits) - 1


def _binary(inst: Inst) -> Value | None:
    op = inst.op
    x, y = inst.args
    if type(x) is Inst and (x is not y if type(y) is Inst else _is_large(y)):
        return None
    if isinstance(x, Constant):
        if isinstance(y, Constant):
            return _of_constants(op, inst.type, x, y)
        if op not in COMMUTATIVE:
            return None
        x, y = y, x
    elif x is y:
        if op is ops.AND or op is ops.OR:
            return x
        return constants.zero(x.type) if op is ops.SUB or op is ops.XOR else None
    elif not isinstance(y, Constant):
        return None
    known = uniform_int(y)
    if known is None:
        return None
    number = known.signed
    if number == _NEUTRAL.get(op):
        return x
    if number == _ABSORBING.get(op):
        return y
    if op.family == ops.ICMP and isinstance(x, Inst) and x.op is ops.ZEXT:
        # (zext c != 0) = (zext c == 1) = c, where the types agree
        return x.args[0] if (op.name, number) in (("icmp.ne", 0), ("icmp.eq", 1)) else None
    return None


def _of_constants(op: Op, ty: Type, x: Constant, y: Constant) -> Constant | None:
    if ty.kind != types.VECTOR:
        return compute(op, ty, x, y)
    left, right = _lanes(x), _lanes(y)
    if left is None or right is None:
        return None
    return _vector(ty, [compute(op, ty.elem, a, b) for a, b in zip(left, right, strict=True)])


# Casts


def _cast(inst: Inst) -> Value | None:
    op, ty, x = inst.op, inst.type, inst.args[0]
    if isinstance(x, Inst):
        if op is ops.TRUNC and (x.op is ops.ZEXT or x.op is ops.SEXT):
            return x.args[0]
        if op is ops.BITCAST and x.op is op and x.args[0].type is ty and not ty.has_pointer:
            return x.args[0]
    if x.type is ty:
        return x
    if not isinstance(x, Constant) or ty.lanes != x.type.lanes or ty.has_pointer:
        return None
    if ty.kind != types.VECTOR:
        return _cast_scalar(op, ty, x)
    lanes = _lanes(x) if x.type.kind == types.VECTOR else None
    return None if lanes is None else _vector(ty, [_cast_scalar(op, ty.elem, a) for a in lanes])


def _cast_scalar(op: Op, ty: Type, x: Constant) -> Constant | None:
    if isinstance(x, ConstFloat):
        return const_int(ty, x.bits) if op is ops.BITCAST and ty.kind == types.INT else None
    if not isinstance(x, ConstInt):
        return None
    number = x.signed if op is ops.SEXT or op is ops.SITOFP else x.value
    if ty.kind == types.INT:
        return const_int(ty, number)
    if op is ops.BITCAST:
        return constants.const_float_bits(ty, number)
    if number.bit_length() > 53:
        return None
    converted = constants.const_float_bits(ty, constants.float_bits(ty, float(number)))
    return converted if converted.value == number else None


# Choices


def _select(inst: Inst) -> Value | None:
    condition, x, y = inst.args
    if isinstance(condition, Constant):
        known = uniform_int(condition)
        if known is not None:
            return x if known.value else y
    if x is constants.TRUE and y is constants.FALSE:
        return condition
    return x if x is y else None


def _phi(inst: Inst) -> Value | None:
    """A phi of one value is that value. An undefined entry may be any constant."""
    only: Value | None = None
    undefined = False
    for arg in inst.args:
        if isinstance(arg, Undef):
            undefined = True
        elif arg is not inst and arg is not only:
            if only is not None:
                return None
            only = arg
    if only is None:
        return constants.undef(inst.type)
    return None if undefined and isinstance(only, Inst) else only


def _freeze(inst: Inst) -> Value | None:
    x = inst.args[0]
    return x if isinstance(x, (ConstInt, ConstFloat, ConstNull)) else None


# Members


def _member(whole: Value, index: Value) -> Value | None:
    if not isinstance(index, ConstInt) or index.value >= whole.type.length:
        return None
    for _ in range(_MAX_INSERTIONS):
        if not isinstance(whole, Inst):
            return constants.member(whole, index.value)
        if whole.op is ops.CONSTRUCT:
            return whole.args[index.value]
        if whole.op is not ops.INSERTELEMENT and whole.op is not ops.INSERTVALUE:
            return None
        at = whole.args[2]
        if not isinstance(at, ConstInt):
            return None
        if at.value == index.value:
            return whole.args[1] if len(whole.args) == 3 else None
        whole = whole.args[0]
    return None


def _extract(inst: Inst) -> Value | None:
    found: Value | None = inst.args[0]
    for index in inst.args[1:]:
        found = None if found is None else _member(found, index)
    return found


def _insert(inst: Inst) -> Value | None:
    whole, member, index = inst.args[:3]
    if not isinstance(member, Constant) or not isinstance(index, ConstInt) or len(inst.args) > 3:
        return None
    if not index.value < inst.type.length <= _MAX_INSERTIONS or inst.type.has_pointer:
        return None
    members = [constants.member(whole, at) for at in range(inst.type.length)]
    members[index.value] = member
    return _vector(inst.type, members)


def _construct(inst: Inst) -> Value | None:
    """Constants make a constant, and the members of a value in their order make that value."""
    first = inst.args[0] if inst.args else None
    if not isinstance(first, Inst):
        known = [arg if isinstance(arg, Constant) else None for arg in inst.args]
        return None if inst.type.has_pointer else _vector(inst.type, known)
    if first.op is not ops.EXTRACTELEMENT and first.op is not ops.EXTRACTVALUE:
        return None
    for index, arg in enumerate(inst.args):
        if not isinstance(arg, Inst) or arg.op is not first.op or len(arg.args) != 2:
            return None
        if arg.args[0] is not first.args[0] or constants.int_value(arg.args[1]) != index:
            return None
    return first.args[0]


def _shuffle(inst: Inst) -> Value | None:
    x, y, mask = inst.args
    lanes = constants.shuffle_mask(mask)
    if not isinstance(x, Constant):
        return x if all(lane in (index, -1) for index, lane in enumerate(lanes)) else None
    count = x.type.count
    any_value = constants.undef(x.type.elem)
    picked = [
        any_value if lane < 0 else constants.member(x if lane < count else y, lane % count)
        for lane in lanes
    ]
    return _vector(inst.type, picked)


# Addresses


def _gep(inst: Inst) -> Value | None:
    """A byte offset of zero is none. Other GEPs stay, for they say what is pointed to."""
    is_zero = (
        inst.elem is types.I8 and len(inst.args) == 2 and constants.int_value(inst.args[1]) == 0
    )
    return inst.args[0] if is_zero else None


def constant_offset(layout: DataLayout, gep: Inst) -> int | None:
    """The bytes that a GEP adds, if its indices are constants."""
    ty, offset = gep.elem, 0
    for position, index in enumerate(gep.args[1:]):
        if not isinstance(index, ConstInt):
            return None
        if position == 0:
            offset = index.signed * layout.size(ty)
        else:
            offset += layout.offset(ty, index.signed)
            ty = ty.member(index.signed)
    return offset


RULES: Final[dict[Op, Callable[[Inst], Value | None]]] = {
    **{op: _binary for op in _ARITHMETIC},
    **{op: _cast for op in (ops.TRUNC, ops.ZEXT, ops.SEXT, ops.BITCAST, ops.UITOFP, ops.SITOFP)},
    ops.SELECT: _select,
    ops.PHI: _phi,
    ops.FREEZE: _freeze,
    ops.EXTRACTELEMENT: _extract,
    ops.EXTRACTVALUE: _extract,
    ops.INSERTELEMENT: _insert,
    ops.INSERTVALUE: _insert,
    ops.CONSTRUCT: _construct,
    ops.SHUFFLEVECTOR: _shuffle,
    ops.GEP: _gep,
}
