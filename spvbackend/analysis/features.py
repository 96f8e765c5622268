"""What the version, the enabled extensions and the device allow: instructions, hints and types."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import spaces, types
from spvbackend.ir.types import Type
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Availability
from spvbackend.tables.environments import NARROW_STORAGE


def is_available(ctx: Context, needs: Availability) -> bool:
    """Whether the target has an instruction or an enumerant with these needs."""
    return _is_provided(ctx, needs) and (
        not needs.capabilities or any(has_capability(ctx, name) for name in needs.capabilities)
    )


def has_capability(ctx: Context, name: str) -> bool:
    if name == "Kernel" or name == "Shader":
        return ctx.target.vulkan == (name == "Shader")
    needs = grammar.enumerant("Capability", name).needs
    return ctx.device_has(name) and _is_provided(ctx, needs)


def soft_floats(ctx: Context) -> tuple[Type, ...]:
    """The floats that a shader's device lacks, and that are kept as bits and computed as floats."""
    found: tuple[Type, ...] = ()
    if ctx.target.vulkan and not ctx.device_has("Float16"):
        found += (types.HALF,)
    if ctx.target.vulkan and ctx.doubles_as_floats and not ctx.device_has("Float64"):
        found += (types.F64,)
    return found


def can_store(ctx: Context, scalar: Type, space: int) -> bool:
    """Whether a block or a stage variable may hold the type, be it only to load and convert it."""
    capability = NARROW_STORAGE.get(scalar.bits, {}).get(spaces.STORAGE_CLASS[space])
    if capability is None:
        return True
    if scalar.kind == types.INT and "no-narrow-integers" in ctx.device.quirks:
        return False
    return ctx.device_has(capability)


def _is_provided(ctx: Context, needs: Availability) -> bool:
    if not ctx.extensions.isdisjoint(needs.extensions):
        return True
    return (
        not needs.extensions if needs.version is None else needs.version <= ctx.target.min_version
    )
