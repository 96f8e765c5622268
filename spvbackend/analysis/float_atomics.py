"""Which atomics on floats the device has an instruction for."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import spaces, types
from spvbackend.ir.atomics import FLOAT_INSTRUCTIONS, float_extension, kind
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst


def float_instruction(inst: Inst, ctx: Context, space: int) -> str:
    """The enabled instruction for an `atomicrmw` of floats, or "" if it needs an integer word."""
    if float_extension(inst) not in ctx.extensions:
        return ""
    name, group, _ = FLOAT_INSTRUCTIONS[kind(inst)]
    capability = f"AtomicFloat{inst.type.bits}{group}EXT"
    if inst.type.kind == types.VECTOR:
        capability = "AtomicFloat16VectorNV"
    elif not has_float_atomics(ctx, inst.type, space, group):
        return ""
    return name if ctx.device_has(capability) else ""


def has_float_atomics(ctx: Context, ty: Type, space: int, group: str = "s") -> bool:
    """Vulkan has a feature for each kind of memory, width and `group`: "Add", "MinMax" or moves."""
    memory = {spaces.WORKGROUP: "Shared", spaces.IMAGE: "Image"}.get(space, "Buffer")
    return ctx.device.has_feature(f"shader{memory}Float{ty.bits}Atomic{group}")
