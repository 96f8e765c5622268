"""Why a device cannot have a variable of some type, which then becomes an array of words.

The rules of layout are those of Vulkan's "Offset and Stride Assignment", relaxed for vectors.
"""

from __future__ import annotations

from spvbackend.analysis.features import can_store, soft_floats
from spvbackend.context import Context
from spvbackend.ir import spaces, types
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.types import Type


def block_problem(ctx: Context, ty: Type, space: int) -> str:
    """The reason against a buffer or push constants of the type, or ""."""
    for leaf in leaf_types(ty):
        if not can_store(ctx, leaf, space):
            return f"the device cannot keep {leaf.bits}-bit numbers there"
    has = ctx.device.has_feature
    is_extended = space == spaces.UNIFORM and not has("uniformBufferStandardLayout")
    if has("scalarBlockLayout") or _alignment(ctx, ty, 16 if is_extended else 1, {}):
        return ""
    return "its layout needs a feature that the device lacks"


def workgroup_problem(ctx: Context, ty: Type) -> str:
    """A narrow number that the device lacks gets a word of its own, as long as there is room."""
    limit = ctx.device.limits.get("maxComputeSharedMemorySize")
    if limit is None or ty.has_pointer or _growth(ctx, ty) == 1:
        return ""
    shared = [it.value_type for it in ctx.module.variables if it.type.space == spaces.WORKGROUP]
    if sum([_growth(ctx, each) * ctx.module.layout.size(each) for each in shared]) <= limit:
        return ""
    return "workgroup memory has no room for a word for each of its numbers"


def _growth(ctx: Context, ty: Type) -> int:
    """At most how many times larger a type is once its narrow numbers are words."""
    growth = 1
    for leaf in leaf_types(ty):
        is_bits = leaf.kind == types.INT or leaf in soft_floats(ctx)
        if is_bits and leaf.bits in (8, 16) and not ctx.device_has(f"Int{leaf.bits}"):
            growth = max(growth, 32 // leaf.bits)
    return growth


def _is_array(ctx: Context, ty: Type) -> bool:
    """A vector of 64-bit numbers that the device lacks will be an array of pairs of words."""
    is_paired = ty.kind == types.VECTOR and ty.elem is types.I64 and not ctx.device_has("Int64")
    return is_paired or ty.kind == types.ARRAY


def _alignment(ctx: Context, ty: Type, least: int, known: dict[Type, int]) -> int:
    """The base alignment, at `least` for an array or a struct; 0 if a part is misaligned."""
    if ty not in known:
        layout = ctx.module.layout
        if ty.kind == types.STRUCT:
            known[ty] = _struct_alignment(ctx, ty, least, known)
        elif _is_array(ctx, ty):
            element = _alignment(ctx, ty.elem, least, known)
            fits = element and layout.stride(ty) % max(element, least) == 0
            known[ty] = max(element, least) if fits else 0
        else:
            known[ty] = 1 << (layout.store_size(ty) - 1).bit_length()
    return known[ty]


def _struct_alignment(ctx: Context, ty: Type, least: int, known: dict[Type, int]) -> int:
    layout = ctx.module.layout
    largest, free = least, 0
    for member, offset in zip(ty.fields, layout.offsets(ty), strict=True):
        alignment, size = _alignment(ctx, member, least, known), layout.store_size(member)
        is_padded = member.kind == types.STRUCT or _is_array(ctx, member)
        if member.kind == types.VECTOR and not is_padded:
            misaligned = offset % 16 + size > 16 if size <= 16 else offset % 16 != 0
        else:
            misaligned = not alignment or offset % alignment != 0
        if misaligned or offset < free:
            return 0
        largest, free = max(largest, alignment), offset + size
        if is_padded:
            free += -free % alignment
    return largest
