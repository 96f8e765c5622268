"""SPIR-V's scope and memory semantics for LLVM's syncscope and ordering.

A wider scope and a stronger ordering are always right, so what an environment lacks is widened.
The selector adds what the Vulkan memory model needs to publish and to see writes.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import flags, ops
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.atomics import ORDERS, SCOPES
from spvbackend.ir.values import Inst
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar

# LLVM's orderings hold for all memory, wherever the atomic's own location is.
_VULKAN_MEMORY: Final = "UniformMemory|WorkgroupMemory|ImageMemory"
_OPENCL_MEMORY: Final = "WorkgroupMemory|CrossWorkgroupMemory"
_MODELS_WITH_WORKGROUPS: Final = ("", "GLCompute", "TaskEXT", "MeshEXT")


def has_workgroups(ctx: Context) -> bool:
    """Whether every entry point of a shader may name the Workgroup scope."""
    return all(execution_model(fn) in _MODELS_WITH_WORKGROUPS for fn in ctx.module.functions)


def scope_name(inst: Inst) -> str:
    assert inst.extra is not None
    return SCOPES.get(inst.extra.scope, "CrossDevice")


def scope(inst: Inst, ctx: Context) -> int:
    """On Vulkan, Subgroup would need a capability, and nothing is wider than Device."""
    name = scope_name(inst)
    if ctx.target.vulkan and name != "Invocation":
        is_local = name in ("Subgroup", "Workgroup") and has_workgroups(ctx)
        name = "Workgroup" if is_local else "Device"
    return grammar.value("Scope", name)


def semantics(inst: Inst, ordering: str, ctx: Context, only_reads: bool = False) -> int:
    """The mask for one of an instruction's orderings. Vulkan has no sequential consistency."""
    order = ORDERS.get(ordering, "")
    if not ctx.target.vulkan:
        return grammar.value("MemorySemantics", f"{order}|{_OPENCL_MEMORY}") if order else 0
    if ordering == "seq_cst":
        order = "Acquire" if only_reads else "Release" if inst.op is ops.STORE else "AcquireRelease"
    mask = 0
    if scope_name(inst) != "Invocation":
        if order:
            mask = grammar.value("MemorySemantics", f"{order}|{_VULKAN_MEMORY}")
        if ctx.vulkan_memory_model and inst.flags & flags.VOLATILE:
            mask |= grammar.value("MemorySemantics", "Volatile")
    return mask
