"""What a device cannot declare. A variable of such a type becomes an array of words.

The rules of layout are those of Vulkan's "Offset and Stride Assignment", relaxed for vectors.
"""

from __future__ import annotations

import itertools

from spvbackend.analysis.features import can_store, soft_floats
from spvbackend.context import Context
from spvbackend.ir import spaces, types
from spvbackend.ir.annotations import PUSHED, decorate, decorations
from spvbackend.ir.constants import int_value
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.types import Type
from spvbackend.ir.values import Variable
from spvbackend.light_typing import Final
from spvbackend.rules.operands import name_of

_LAST_BINDING: Final = 999  # in a bind group of WebGPU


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


def bind_push_constants(ctx: Context, variable: Variable) -> None:
    """Make a block of push constants a uniform buffer in set 0, under a name that says so.

    Its binding is the highest that is free, so stages that are compiled apart agree on it.
    """
    taken = set()
    for other in ctx.module.variables:
        if other.type.space != spaces.PUSH_CONSTANT:
            numbers = {
                name_of("Decoration", node.operands[0]): node.operands[-1]
                for node in decorations(other)
                if node.operands
            }
            taken.add((int_value(numbers.get("DescriptorSet")), int_value(numbers.get("Binding"))))
    binding = next(n for n in itertools.count(_LAST_BINDING, -1) if (0, n) not in taken)
    decorate(variable, "DescriptorSet", 0)
    decorate(variable, "Binding", binding)
    place = f"set 0, binding {binding}"
    ctx.remark(f"'{variable.name}' becomes the uniform buffer at {place}", variable.line)
    variable.name = PUSHED + variable.name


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
