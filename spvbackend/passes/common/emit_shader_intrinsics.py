"""Calls of `llvm.spv.*` become operations."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.dialects.calls import import_calls
from spvbackend.dialects.hlsl.names import PREFIX, resolve
from spvbackend.dialects.rows import Callee
from spvbackend.ir import spaces
from spvbackend.ir.values import Module, Value


def emit_shader_intrinsics(module: Module, ctx: Context) -> None:
    """Import what clang writes for HLSL.

    Ensures: no `llvm.spv.*` function is left. The operations on resources have operands that fit,
             and wait for constants and plain handles. A cbuffer's members are addresses within it.
             Boolean inputs have Vulkan's types.
    """
    if ctx.target.vulkan and any([item.type.space == spaces.INPUT for item in module.variables]):
        from spvbackend.dialects.hlsl.inputs import convert_inputs

        convert_inputs(module, ctx)
    callees: dict[Value, Callee] = {
        fn: resolve(fn.name)
        for fn in module.functions
        if not fn.blocks and fn.name.startswith(PREFIX)
    }
    import_calls(module, ctx, callees)
    if ctx.target.vulkan and "hlsl.cbs" in module.metadata:
        from spvbackend.dialects.hlsl.cbuffers import address_members

        address_members(module)
