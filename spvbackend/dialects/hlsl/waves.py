"""Wave and quad operations, which HLSL applies to each member of an aggregate or a matrix.

The builder gives each instruction the convergence token of the call that it stands for.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.dialects.calls import CallSite, importer, operands
from spvbackend.ir import ops, types
from spvbackend.ir.constants import TRUE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

_MOST_MEMBERS: Final = 4096


@importer("count_lanes")
def count_lanes(b: RuleBuilder, call: CallSite) -> Value:
    """countbits(c) = BallotBitCount(Ballot(c))"""
    scope, bits = grammar.value("Scope", "Subgroup"), types.vector_type(types.I32, 4)
    ballot = b.spv("OpGroupNonUniformBallot", bits, scope, call.args[0])
    return b.spv(call.operation(), call.type, *operands(call, [ballot]))


@importer("all_equal")
def all_equal(b: RuleBuilder, call: CallSite) -> Value:
    """Of each lane of a vector, and of the whole of any other value."""
    (x,) = call.args
    if call.type.count != (x.type.count if x.type.kind == types.VECTOR else 0):
        raise call.mismatch("it gives an i1 for each lane")
    if call.type.kind != types.VECTOR:
        return _all_equal(b, call, x)
    return b.construct(call.type, [_all_equal(b, call, lane) for lane in _members(b, call, x)])


@importer("across_wave")
def across_wave(b: RuleBuilder, call: CallSite) -> Value:
    """f({x, y}) = {f(x), f(y)}"""
    return _memberwise(b, call, call.args[0])


def _is_one_operand(ty: Type) -> bool:
    return 2 <= ty.count <= 4 if ty.kind == types.VECTOR else not ty.is_aggregate


def _members(b: RuleBuilder, call: CallSite, x: Value) -> list[Value]:
    pending, count = [x.type], 0
    while pending:
        ty = pending.pop()
        count += 0 if _is_one_operand(ty) else ty.length
        if count > _MOST_MEMBERS:
            raise Reject(f"{call.callee.name} of {x.type}: the limit is {_MOST_MEMBERS} members")
        if ty.is_aggregate:
            pending += [ty.member(index) for index in range(ty.length)]
    return b.members(x)


def _widened(b: RuleBuilder, call: CallSite, x: Value) -> Value:
    """`x` in the narrowest type that subgroup instructions take and that keeps its value."""
    scalar = x.type.scalar
    if scalar.kind not in (types.INT, types.FLOAT) or scalar.bits > 64:
        raise Reject(
            f"{call.callee.name} of {x.type}: waves exchange integers and floats of up to 64 bits"
        )
    if scalar is types.BFLOAT:
        return b.convert(x, types.F32)
    if scalar.bits in (1, 8, 16, 32, 64):
        return x
    return b.convert(x, types.I32 if scalar.bits < 32 else types.I64, call.field("signed") != "")


def _all_equal(b: RuleBuilder, call: CallSite, x: Value) -> Value:
    if _is_one_operand(x.type):
        return b.spv(call.row.operation, types.I1, *operands(call, [_widened(b, call, x)]))
    equal: Value = TRUE
    for member in _members(b, call, x):
        equal = b.and_(_all_equal(b, call, member), equal)
    return equal


def _memberwise(b: RuleBuilder, call: CallSite, x: Value) -> Value:
    ty = x.type
    if not _is_one_operand(ty):
        return b.construct(ty, [_memberwise(b, call, item) for item in _members(b, call, x)])
    wide = _widened(b, call, x)
    result = b.spv(call.operation(ty), wide.type, *operands(call, [wide, *call.args[1:]]))
    return b.cast(ops.FPTRUNC if ty.scalar.kind == types.FLOAT else ops.TRUNC, result, ty)
