"""What invocations do together: wave and quad operations, derivatives and barriers.

The builder gives each instruction the convergence token of the call that it stands for.
"""

from __future__ import annotations

from typing import Final

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.annotations import Operand
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import TRUE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value
from spvbackend.passes.logical.lower_shader_operations.catalog import PREFIX, Row

# Scopes.
_WORKGROUP: Final = 2
_SUBGROUP: Final = 3
# Memory semantics.
_ACQUIRE_RELEASE: Final = 0x8
_UNIFORM_MEMORY: Final = 0x40
_CROSS_WORKGROUP_MEMORY: Final = 0x200

_GROUP: Final = "OpGroupNonUniform"
_MOST_MEMBERS: Final = 4096


def barrier(b: Builder, ctx: Context, row: Row) -> Value:
    scope, semantics, sync = row.numbers
    semantics |= _ACQUIRE_RELEASE
    if not ctx.target.vulkan and semantics & _UNIFORM_MEMORY:
        semantics ^= _UNIFORM_MEMORY | _CROSS_WORKGROUP_MEMORY
    if sync:
        return b.spv("OpControlBarrier", types.VOID, _WORKGROUP, scope, semantics)
    return b.spv("OpMemoryBarrier", types.VOID, scope, semantics)


def derivative(b: Builder, row: Row, x: Value) -> Value:
    """SPIR-V differentiates 32-bit floats only, so a half goes there and back."""
    ty = x.type
    if ty.scalar.bits > 32:
        raise Reject(f"{PREFIX}{row.name} of {ty}: SPIR-V has derivatives of 32-bit floats only")
    if not _is_one_operand(ty):
        return b.construct(ty, [derivative(b, row, member) for member in _members(b, row, x)])
    wide = b.cast(ops.FPEXT, x, ty.with_scalar(types.F32))
    return b.cast(ops.FPTRUNC, b.spv(row.words[0], wide.type, wide), ty)


def wave(b: Builder, row: Row, ty: Type, args: list[Value]) -> Value:
    name, over = row.words[0], row.words[3]
    if name == "BallotBitCount":
        ballot = b.spv(_GROUP + "Ballot", types.vector_type(types.I32, 4), _SUBGROUP, args[0])
        return b.spv(_GROUP + name, ty, _SUBGROUP, over, ballot)
    if name == "AllEqual":
        if ty.kind != types.VECTOR:
            return _all_equal(b, row, args[0])
        return b.construct(ty, [_all_equal(b, row, lane) for lane in _members(b, row, args[0])])
    if name in ("All", "Any", "Ballot", "Elect"):
        return b.spv(_GROUP + name, ty, _SUBGROUP, *args)
    return _memberwise(b, row, args[0], [*args[1:], *row.numbers])


def _is_one_operand(ty: Type) -> bool:
    return 2 <= ty.count <= 4 if ty.kind == types.VECTOR else not ty.is_aggregate


def _members(b: Builder, row: Row, x: Value) -> list[Value]:
    pending, count = [x.type], 0
    while pending:
        ty = pending.pop()
        count += 0 if _is_one_operand(ty) else ty.length
        if count > _MOST_MEMBERS:
            raise Reject(f"{PREFIX}{row.name} of {x.type}: the limit is {_MOST_MEMBERS} members")
        if ty.is_aggregate:
            pending += [ty.member(index) for index in range(ty.length)]
    return [b.extract(x, index) for index in range(x.type.length)]


def _widened(b: Builder, row: Row, x: Value) -> Value:
    """`x` in the narrowest type that subgroup instructions take and that keeps its value."""
    scalar = x.type.scalar
    if scalar.kind not in (types.INT, types.FLOAT) or scalar.bits > 64:
        raise Reject(
            f"{PREFIX}{row.name} of {x.type}: waves exchange integers and floats of up to 64 bits"
        )
    if scalar is types.BFLOAT:
        return b.cast(ops.FPEXT, x, x.type.with_scalar(types.F32))
    if scalar.bits in (1, 8, 16, 32, 64):
        return x
    wide = x.type.with_scalar(types.I32 if scalar.bits < 32 else types.I64)
    return b.resize(x, wide, signed=row.words[0] in ("SMin", "SMax"))


def _all_equal(b: Builder, row: Row, x: Value) -> Value:
    if _is_one_operand(x.type):
        return b.spv(_GROUP + "AllEqual", types.I1, _SUBGROUP, _widened(b, row, x))
    equal: Value = TRUE
    for member in _members(b, row, x):
        equal = b.and_(_all_equal(b, row, member), equal)
    return equal


def _memberwise(b: Builder, row: Row, x: Value, rest: list[Operand]) -> Value:
    ty = x.type
    if not _is_one_operand(ty):
        return b.construct(ty, [_memberwise(b, row, item, rest) for item in _members(b, row, x)])
    for_ints, for_floats, for_bools, over = row.words
    is_float = ty.scalar.kind == types.FLOAT
    name = for_floats if is_float else for_bools if ty.scalar is types.I1 else for_ints
    wide = _widened(b, row, x)
    operands: list[Operand] = [over, wide] if over else [wide]
    result = b.spv(_GROUP + name, wide.type, _SUBGROUP, *operands, *rest)
    return b.cast(ops.FPTRUNC if is_float else ops.TRUNC, result, ty)
