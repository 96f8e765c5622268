"""Whether a hint can be given without a newer version or an extension that is not enabled."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Availability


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


def _is_provided(ctx: Context, needs: Availability) -> bool:
    if not ctx.extensions.isdisjoint(needs.extensions):
        return True
    return (
        not needs.extensions if needs.version is None else needs.version <= ctx.target.min_version
    )
