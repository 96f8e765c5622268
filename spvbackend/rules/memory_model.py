"""Asking for the Vulkan memory model, which some operations cannot do without."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject


def require_vulkan_memory_model(ctx: Context, what: str) -> None:
    if not ctx.target.vulkan:
        raise Reject(f"{what} is only for Vulkan")
    ctx.vulkan_memory_model = True
