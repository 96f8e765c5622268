"""What `target("spirv.Image", T, dim, depth, arrayed, multisampled, sampled, format)` says."""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject
from spvbackend.ir import types
from spvbackend.ir.handles import IMAGES
from spvbackend.ir.types import Type
from spvbackend.passes.logical.lower_shader_operations.catalog import SUBPASS
from spvbackend.spirv import grammar
from spvbackend.tables.stages import FORMATS

DIM_1D: Final = grammar.value("Dim", "1D")
DIM_2D: Final = grammar.value("Dim", "2D")
DIM_3D: Final = grammar.value("Dim", "3D")
CUBE: Final = grammar.value("Dim", "Cube")
BUFFER: Final = grammar.value("Dim", "Buffer")

_AXES: Final = {DIM_1D: 1, DIM_2D: 2, DIM_3D: 3, CUBE: 3, BUFFER: 1, SUBPASS: 2}
# Vulkan's texels are 32-bit numbers or 64-bit integers; narrower ones are converted.
_SAMPLED_TYPES: Final = {
    types.HALF: types.F32,
    types.F32: types.F32,
    types.I8: types.I32,
    types.I16: types.I32,
    types.I32: types.I32,
    types.I64: types.I64,
}


class Image(NamedTuple):
    """`element` is a texel's lane as the input sees it, and `declared` the type that Vulkan does.

    `axes` counts coordinates without the layer. `channels` is 0 where the format is unknown.
    """

    declared: Type
    element: Type
    signed: bool
    dim: int
    axes: int
    arrayed: int
    multisampled: bool
    storage: bool
    channels: int

    @property
    def texel(self) -> Type:
        return types.vector_type(self.declared.fields[0], 4)

    @property
    def has_levels(self) -> bool:
        return not (self.storage or self.multisampled or self.dim == BUFFER)


def image_of(ty: Type) -> Image:
    dim, depth, arrayed, multisampled, sampled, image_format = ty.ints[:6]
    element = ty.fields[0]
    signed = ty.name == "spirv.SignedImage"
    sampled_type = _SAMPLED_TYPES.get(element)
    problem = ""
    if sampled_type is None or (signed and element.kind != types.INT):
        problem = "its texels must be half, float, or integers of up to 64 bits"
    elif dim not in _AXES:
        problem = (
            "its dimension must be 0 (1D), 1 (2D), 2 (3D), 3 (cube), 5 (buffer) or 6 (subpass)"
        )
    elif sampled not in (1, 2) or depth > 2 or arrayed > 1 or multisampled > 1:
        problem = "sampled must be 1 or 2, depth at most 2, and arrayed and multisampled 0 or 1"
    elif arrayed and dim in (DIM_3D, BUFFER, SUBPASS):
        problem = "only 1D, 2D and cube images can be arrayed"
    elif multisampled and dim not in (DIM_2D, SUBPASS):
        problem = "only 2D images can be multisampled"
    elif dim == SUBPASS and (sampled != 2 or image_format):
        problem = "a subpass input has 2 for sampled, and 0 for its format"
    elif image_format not in FORMATS:
        problem = f"there is no image format {image_format}"
    if problem or sampled_type is None:
        raise Reject(f"Vulkan has no image like {ty}: {problem}")
    name, channels, holds = FORMATS[image_format]
    sign = "" if element.kind == types.FLOAT else "signed " if signed else "unsigned "
    if holds and holds != f"{sign}{sampled_type}":
        raise Reject(f"the format {name} of {ty} holds {holds}, not {sign}{sampled_type}")
    declared = types.target_type(ty.name, (sampled_type,), ty.ints[:6])
    return Image(
        declared, element, signed, dim, _AXES[dim], arrayed, multisampled == 1, sampled == 2,
        channels,
    )  # fmt: skip


def check_combined(ty: Type) -> None:
    """A combined image sampler has an image's parameters, or the image as its only one."""
    inner = types.target_type(ty.name.replace("Sampled", ""), ty.fields, ty.ints)
    if len(ty.fields) == 1 and not ty.ints:
        inner = ty.fields[0]
    is_image = inner.name in IMAGES and len(inner.fields) == 1 and len(inner.ints) in (6, 7)
    image = image_of(inner) if is_image else None
    if image is None or image.storage or image.dim == BUFFER or image.element.bits != 32:
        raise Reject(f"{ty} must be of an image that can be sampled, with 32-bit texels")
