"""A shader's subgroup operations on numbers other than words, as operations on words.

The device may lack the type, or have it without shaderSubgroupExtendedTypes. No rule here needs
another class of subgroup operations than the instruction that it replaces.
"""

from __future__ import annotations

import math

from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import i32
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.legalize.instructions import split_instruction
from spvbackend.rules.registry import rule
from spvbackend.spirv import grammar

_PREFIX: Final = "OpGroupNonUniform"
_PIECE: Final = 16  # bits, of which a word holds the sum over any subgroup
# How two invocations' values are combined, and what stands for no value.
_FOLDS: Final[dict[str, tuple[str, float]]] = {
    "IMul": ("mul", 1), "UMin": ("llvm.umin", -1), "UMax": ("llvm.umax", 0),
    "FMin": ("llvm.minnum", math.inf), "FMax": ("llvm.maxnum", -math.inf),
    "BitwiseAnd": ("and", -1), "BitwiseOr": ("or", 0), "BitwiseXor": ("xor", 0),
    "LogicalAnd": ("and", -1), "LogicalOr": ("or", 0), "LogicalXor": ("xor", 0),
}  # fmt: skip
_SIGNED: Final = ("SMin", "SMax")


@rule(case=cases.SUBGROUP)
def on_words(b: RuleBuilder, inst: Inst) -> Value | None:
    """The value is the operand after the scope and the group operation. The rest are lanes."""
    name, ty, args = inst.op.name.removeprefix(_PREFIX), inst.type, inst.args
    at = 2 if _has_operation(inst) else 1
    if any([not b.legal.allows(arg.type) for arg in args[at + 1 :]]):
        return b.like(inst, ty, [*args[: at + 1], *[b.resize(arg, I32) for arg in args[at + 1 :]]])
    is_missing = "few-scans" in b.ctx.device.quirks and (name in _FOLDS or name in _SIGNED)
    is_missing = is_missing and name != "IMul" and _is_scan(inst)
    if not is_missing and (at >= len(args) or _is_exchanged(b, args[at].type.scalar)):
        if ty.kind == types.INT and not b.legal.allows(ty):  # a count of lanes
            return b.resize(b.like(inst, I32, list(args)), ty)
        fits = all([b.legal.allows(value.type) for value in [inst, *args]])
        return None if fits else split_instruction(b, inst)
    x = args[at]
    if name == "AllEqual":
        return _all_equal(b, inst, x)
    if x.type.scalar is not ty.scalar:
        return split_instruction(b, inst)
    if ty.kind == types.VECTOR:
        return b.by_lanes(inst)
    if is_missing and name in _FOLDS and _is_exchanged(b, ty):
        return _lane_by_lane(b, inst, name, x)
    if ty.kind == types.FLOAT:
        if "bitwise" in inst.op.traits:
            return b.bitcast(_apply(b, inst, name, at, b.bits_of(x)), ty)
        return b.convert(_apply(b, inst, name, at, b.convert(x, types.F32)), ty)
    if name in _SIGNED:  # with the sign flipped, the order is the unsigned one
        sign = 1 << ty.bits - 1
        return b.xor(_apply(b, inst, "U" + name[1:], at, b.xor(x, sign)), sign)
    if ty.bits <= 32 or "bitwise" in inst.op.traits:
        return _joined(b, ty, [_apply(b, inst, name, at, word) for word in _words(b, x)])
    if name == "IAdd":
        return _sum(b, inst, x)
    if name != "IMul" and not _is_scan(inst):
        return _extremum(b, inst, name, x)
    return _lane_by_lane(b, inst, name, x)


def _has_operation(inst: Inst) -> bool:
    operands = grammar.instruction(inst.op.name).operands
    return any([operand.kind == "GroupOperation" for operand in operands])


def _is_scan(inst: Inst) -> bool:
    operation = inst.args[1]
    number = constants.int_value(operation)
    return "Scan" in (str(operation) if number is None else grammar.spell("GroupOperation", number))


def _is_exchanged(b: RuleBuilder, scalar: Type) -> bool:
    """Whether the device's instructions take the type."""
    if not b.legal.allows(scalar):
        return False
    is_basic = scalar.bits in (1, 32) or scalar is types.F64
    return is_basic or b.ctx.device.has_feature("shaderSubgroupExtendedTypes")


def _apply(b: RuleBuilder, inst: Inst, name: str, at: int, x: Value) -> Value:
    """An operation with the scope, the group operation and the lanes of `inst`, on x."""
    return b.spv(_PREFIX + name, x.type, *inst.args[:at], x, *inst.args[at + 1 :], flags=inst.flags)


def _words(b: RuleBuilder, x: Value) -> list[Value]:
    return [b.resize(b.lshr(x, start), I32) for start in range(0, x.type.bits, 32)]


def _joined(b: RuleBuilder, ty: Type, words: list[Value]) -> Value:
    result: Value = constants.zero(ty)
    for index, word in enumerate(words):
        result = b.or_(result, b.shl(b.resize(word, ty), 32 * index))
    return result


def _all_equal(b: RuleBuilder, inst: Inst, x: Value) -> Value:
    """Values are equal when all their lanes and words are. Floats compare as floats."""
    if x.type.kind == types.VECTOR:
        parts = b.members(x)
    else:
        parts = [b.convert(x, types.F32)] if x.type.kind == types.FLOAT else _words(b, x)
    result: Value = constants.TRUE
    for part in parts:
        result = b.and_(b.like(inst, inst.type, [inst.args[0], part]), result)
    return result


def _sum(b: RuleBuilder, inst: Inst, x: Value) -> Value:
    """sum (x1 : x0) = (sum x1 << n) + sum x0, in pieces that leave room for their carries."""
    total: Value = constants.zero(x.type)
    for start in range(0, x.type.bits, _PIECE):
        piece, is_last = b.resize(b.lshr(x, start), I32), start + 32 >= x.type.bits
        piece = _apply(b, inst, "IAdd", 2, piece if is_last else b.and_(piece, (1 << _PIECE) - 1))
        total = b.add(total, b.shl(b.resize(piece, x.type), start))
        if is_last:
            break
    return total


def _extremum(b: RuleBuilder, inst: Inst, name: str, x: Value) -> Value:
    """min (x1 : x0) = min x1 : the min of x0 among those whose x1 is that."""
    found: list[Value] = []
    leads: Value = constants.TRUE
    for word in reversed(_words(b, x)):
        found.append(_apply(b, inst, name, 2, b.select(leads, word, _FOLDS[name][1])))
        leads = b.and_(leads, b.icmp("eq", word, found[-1]))
    return _joined(b, x.type, found[::-1])


def _lane_by_lane(b: RuleBuilder, inst: Inst, name: str, x: Value) -> Value:
    """Fold in the value of each active invocation in turn.

    A sum in which only that invocation has a term hands its value to just those that the group
    operation means. The term is x ^ identity, so that the others get the identity.
    """
    scope, (operation, number), ty = inst.args[0], _FOLDS[name], types.int_type(x.type.bits)
    identity = b.bitcast(constants.const(x.type, number), ty)
    count, rank = [
        b.spv(_PREFIX + "IAdd", I32, scope, grammar.value("GroupOperation", kind), 1)
        for kind in ("Reduce", "ExclusiveScan")
    ]
    words = _words(b, b.xor(b.bitcast(x, ty), identity))

    def step(state: list[Value]) -> list[Value]:
        turn, lows = state[0], state[1:]
        own = b.icmp("eq", rank, turn)
        terms = [_apply(b, inst, "IAdd", 2, b.select(own, word, 0)) for word in words]
        operands = [_joined(b, ty, lows), b.xor(_joined(b, ty, terms), identity)]
        folded = b.emit(ops.op(operation), x.type, [b.bitcast(each, x.type) for each in operands])
        return [b.add(turn, 1), *_words(b, b.bitcast(folded, ty))]

    last = b.loop([i32(0), *_words(b, identity)], lambda it: b.icmp("ult", it[0], count), step)
    return b.bitcast(_joined(b, ty, last[1:]), x.type)
