"""Inputs and outputs of 16 bits, on a device that has none.

A component takes 32 bits of its location whatever its width, so a half can be a float and an i16 an
i32 in the same place. Both stages are compiled for one device, so they still agree.
"""

from __future__ import annotations

from spvbackend.analysis.features import can_store, soft_floats
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstFloat, ConstInt
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Inst, Module, Value
from spvbackend.light_typing import Final

_STAGE_SPACES: Final = (spaces.INPUT, spaces.OUTPUT)


def widen_stage_variables(module: Module, ctx: Context) -> None:
    """Widen what the device cannot pass between stages, and convert at each access.

    Requires: memory is legalized.
    Ensures:  no input or output holds a float that the device lacks, a 16-bit integer that it
              cannot pass, or a vector of 64-bit integers that it lacks.
    """
    wider: dict[Type, Type] = {}
    if types.HALF in soft_floats(ctx) or not can_store(ctx, types.HALF, spaces.INPUT):
        wider[types.HALF] = types.F32
    if not can_store(ctx, types.I16, spaces.INPUT):
        wider[types.I16] = types.I32
    changed = False
    for variable in module.variables:
        if variable.type.space in _STAGE_SPACES:
            _check(ctx, variable.value_type, variable.name, variable.line)
            ty = _widened(variable.value_type, wider)
            if ty is not variable.value_type:
                changed = True
                variable.value_type, variable.type = ty, types.pointer_type(variable.type.space, ty)
                if variable.initializer is not None:
                    variable.initializer = constants.retyped(variable.initializer, ty, _number)

    def convert(b: Builder, inst: Inst) -> Value | None:
        pointer = inst if inst.op is ops.ACCESS_CHAIN else inst.args[-1]
        if pointer.type.space not in _STAGE_SPACES:
            return None
        held = _widened(pointer.type.elem, wider)
        if inst.op is ops.ACCESS_CHAIN:
            inst.type = types.pointer_type(inst.type.space, held)
        elif inst.op is ops.STORE:
            inst.args[0] = _converted(b, inst.args[0], held)
        elif inst.type is not held:
            return _converted(b, b.load(held, pointer, 0, inst.flags), inst.type)
        return None

    for fn in module.definitions() if changed else []:
        rewrite(fn, convert, {ops.ACCESS_CHAIN, ops.LOAD, ops.STORE})


def _check(ctx: Context, whole: Type, name: str, line: int) -> None:
    """A lone i64 becomes two components. No type has the locations of a vector of them."""
    for ty in types.held_types(whole):
        is_vector = ty.kind == types.VECTOR and ty.elem is types.I64 and not ctx.device_has("Int64")
        if is_vector or (ty.scalar is types.F64 and ty.scalar in soft_floats(ctx)):
            raise Reject(
                f"'{name}' passes {ty} between stages, which needs the capability "
                f"{'Int64' if is_vector else 'Float64'}; pass numbers of 32 bits",
                line,
            )


def _widened(ty: Type, wider: dict[Type, Type]) -> Type:
    """`wider` starts with the scalars that change, and remembers the aggregates."""
    if not ty.is_aggregate:
        return ty.with_scalar(wider.get(ty.scalar, ty.scalar))
    if ty not in wider:
        if ty.kind == types.ARRAY:
            wider[ty] = types.array_type(_widened(ty.elem, wider), ty.count)
        else:
            fields = tuple([_widened(field, wider) for field in ty.fields])
            wider[ty] = ty if fields == ty.fields else types.struct_type(fields)
    return wider[ty]


def _number(value: ConstInt | ConstFloat, ty: Type) -> Constant:
    return constants.const(ty, value.value)


def _converted(b: Builder, x: Value, ty: Type) -> Value:
    if x.type is ty:
        return x
    if not ty.is_aggregate:
        return b.convert(x, ty.scalar)
    members = [_converted(b, b.extract(x, at), ty.member(at)) for at in range(ty.length)]
    return b.construct(ty, members)
