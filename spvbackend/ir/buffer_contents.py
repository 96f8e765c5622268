"""The contents of buffers, with clang's two spellings of a layout read into offsets and strides.

    cbuffer C { float a[3]; float b; }

    <{ <{ [2 x <{ float, Padding(12) }>], float }>, float }>      LLVM 22 and 23
    a struct of 40 bytes: at 0 three floats 16 bytes apart, at 36 a float

LLVM 21 writes `target("spirv.Layout", %struct, size, offsets...)`.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

_PADDING: Final = "spirv.Padding"
_LAYOUT: Final = "spirv.Layout"


def is_padding(ty: Type) -> bool:
    return ty.kind == types.TARGET and ty.name == _PADDING


def fields(layout: DataLayout, ty: Type) -> list[tuple[Type, int]] | None:
    """Each field of a struct, padding too, with its offset. None for any other type."""
    if ty.kind == types.STRUCT:
        return list(zip(ty.fields, layout.offsets(ty), strict=True))
    if ty.kind != types.TARGET or ty.name != _LAYOUT:
        return None
    struct = ty.fields[0] if len(ty.fields) == 1 else types.VOID
    if struct.kind != types.STRUCT or len(ty.ints) != len(struct.fields) + 1:
        raise Reject(f"{ty} must give a struct, its size and an offset for each member")
    return list(zip(struct.fields, ty.ints[1:], strict=True))


def laid_out(layout: DataLayout, ty: Type) -> Type:
    """`ty` without Padding and Layout types. Every scalar keeps its offset."""
    return _once(layout, ty, {})


def _once(layout: DataLayout, ty: Type, known: dict[Type, Type]) -> Type:
    if ty not in known:
        known[ty] = _read(layout, ty, known) if ty.has_pointer else ty
    return known[ty]


def _read(layout: DataLayout, ty: Type, known: dict[Type, Type]) -> Type:
    if ty.kind == types.ARRAY:
        element = _once(layout, _unpadded(ty.elem), known)
        if element is ty.elem:
            return ty
        return types.strided_array_type(element, ty.count, layout.stride(ty))
    every = fields(layout, ty)
    if every is None:
        return ty
    if len(ty.fields) == 2 and ty.fields[0].kind == types.ARRAY:
        head, last = ty.fields
        if head.elem is not last and _unpadded(head.elem) is last and ty.flag and not ty.name:
            element = _once(layout, last, known)
            return types.strided_array_type(element, head.count + 1, layout.stride(head))
    members = sorted((item for item in every if not is_padding(item[0])), key=lambda item: item[1])
    kept = tuple(_once(layout, member, known) for member, _ in members)
    if ty.kind == types.STRUCT and kept == ty.fields:
        return ty
    offsets = tuple(offset for _, offset in members)
    name = ty.name if ty.kind == types.STRUCT else ty.fields[0].name
    return types.laid_out_struct_type(kept, layout.size(ty), offsets, name)


def _unpadded(element: Type) -> Type:
    """T, for the `<{ T, Padding }>` that gives an array its stride."""
    if element.kind == types.STRUCT and len(element.fields) == 2 and is_padding(element.fields[1]):
        return element.fields[0]
    return element


def push_constant_block(layout: DataLayout, ty: Type) -> Type:
    """The struct that a push constant variable of this type is."""
    if ty.kind == types.TARGET and ty.name == "spirv.PushConstant" and len(ty.fields) == 1:
        ty = ty.fields[0]
    ty = laid_out(layout, ty)
    return ty if ty.kind == types.STRUCT else types.struct_type((ty,))
