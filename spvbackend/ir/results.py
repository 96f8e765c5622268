"""The result types that follow from an instruction's operands."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value


class IndexFault(Exception):
    """The operands pick a member of something that does not have it."""


def indexed_type(aggregate: Type, indices: list[Value]) -> Type:
    """The member that an `extractvalue` or `insertvalue` picks."""
    ty = aggregate
    for index in indices:
        if not isinstance(index, ConstInt):
            raise IndexFault("an index into an aggregate value must be a constant")
        if not ty.is_aggregate:
            raise IndexFault(f"'{ty}' is not an array or a struct, so it cannot be indexed")
        if index.value >= ty.length:
            raise IndexFault(f"'{ty}' has no member {index.value}")
        ty = ty.member(index.value)
    return ty


def _lanes_like(model: Type, scalar: Type) -> Type:
    if model.kind != types.VECTOR:
        return scalar
    return types.vector_type(scalar, model.count, model.flag)


def result_type(op: Op, args: list[Value]) -> Type:
    """The type of an operation other than a cast, load, phi, alloca or call."""
    first = args[0].type
    if op.family == ops.ICMP or op.family == ops.FCMP:
        return _lanes_like(first, types.I1)
    if op is ops.GEP:
        for arg in args:
            if arg.type.kind == types.VECTOR and first.scalar.kind == types.POINTER:
                return _lanes_like(arg.type, first.scalar)
        return first
    if op is ops.SELECT or op.family == ops.ATOMICRMW:
        return args[1].type
    if op is ops.EXTRACTVALUE:
        return indexed_type(first, args[1:])
    if op is ops.CMPXCHG:
        return types.struct_type((args[1].type, types.I1))
    if op is ops.EXTRACTELEMENT or op is ops.SHUFFLEVECTOR:
        if first.kind != types.VECTOR:
            raise IndexFault(f"'{op.name}' takes a vector, not '{first}'")
        return first.elem if op is ops.EXTRACTELEMENT else _lanes_like(args[2].type, first.elem)
    return first
