"""What the type of an OpenCL image says. It has an access qualifier, and no type of texel."""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar

_AXES: Final = {grammar.value("Dim", f"{count}D"): count for count in (2, 3)}
_READ_ONLY: Final = grammar.value("AccessQualifier", "ReadOnly")


def lacks_texels(ty: Type) -> bool:
    """Whether a type is OpenCL's image, or a sampled image of one."""
    ty = _image(ty)
    is_image = ty.name in ("spirv.Image", "spirv.SampledImage") and len(ty.ints) in (6, 7)
    return is_image and ty.fields == (types.VOID,)


def _image(ty: Type) -> Type:
    """A sampled image has its image's parameters, or holds its type."""
    holds = ty.name == "spirv.SampledImage" and len(ty.fields) == 1 and not ty.ints
    return ty.fields[0] if holds else ty


def is_only_read(image: Type) -> bool:
    """Whether an image of OpenCL's is ReadOnly, as it is without an access qualifier."""
    return _image(image).ints[6:] in ((), (_READ_ONLY,))


def image_axes(image: Type) -> tuple[int, bool]:
    """The number of an image's dimensions, and whether a layer follows them in a coordinate."""
    dim, _, arrayed = _image(image).ints[:3]
    return _AXES.get(dim, 1), arrayed == 1
