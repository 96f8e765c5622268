"""Which types name a Vulkan resource, and which hold an address of any kind."""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

BUFFER: Final = "spirv.VulkanBuffer"
IMAGES: Final = ("spirv.Image", "spirv.SignedImage")
MATRIX: Final = "spirv.CooperativeMatrixKHR"
_HANDLES: Final = frozenset(
    (
        BUFFER, "spirv.Image", "spirv.SignedImage", "spirv.Sampler", "spirv.SampledImage",
        "spirv.SignedSampledImage", "spirv.AccelerationStructureKHR",
    )
)  # fmt: skip


def is_handle(ty: Type) -> bool:
    return ty.kind == types.TARGET and ty.name in _HANDLES


def is_reference(ty: Type) -> bool:
    """Whether a type is a pointer or a handle."""
    return ty.kind == types.POINTER or (ty.kind == types.TARGET and ty.name in _HANDLES)


def leaf_types(ty: Type) -> list[Type]:
    """The distinct scalar, pointer and target types in a type."""
    found: list[Type] = []
    parts, seen = [ty], {ty}
    for part in parts:  # a worklist
        if part.kind == types.STRUCT or part.kind == types.ARRAY or part.kind == types.VECTOR:
            for member in part.fields if part.kind == types.STRUCT else (part.elem,):
                if member not in seen:
                    seen.add(member)
                    parts.append(member)
        else:
            found.append(part)
    return found


def is_matrix(ty: Type) -> bool:
    return ty.name == MATRIX and len(ty.fields) == 1 and len(ty.ints) == 4


def element(ty: Type) -> Type:
    """The scalar of a scalar, a vector or a cooperative matrix."""
    return ty.fields[0] if is_matrix(ty) else ty.scalar
