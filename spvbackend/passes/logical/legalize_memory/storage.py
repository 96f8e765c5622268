"""The types that stand for LLVM's in memory. Every byte keeps its offset.

    ptr, a handle        <2 x i32>, or i64 for a device address
    <8 x float>          [8 x float]
    i24, i128, <4 x i1>  i32, [4 x i32], i8
    i1                   itself, but i8 in a buffer
    half, double         themselves, but i16 and i64 in a buffer of a device that lacks them

A buffer's type leaves out what Vulkan's layout rules forbid, such as the misaligned members of a
packed struct. Those bytes are reached through a view.
"""

from __future__ import annotations

from spvbackend.analysis.features import soft_floats
from spvbackend.context import Context
from spvbackend.ir import spaces, types
from spvbackend.ir.handles import is_reference, leaf_types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

PAIR: Final = types.vector_type(types.I32, 2)
_WIDTHS: Final = (8, 16, 32, 64)
LONGEST_ROW: Final = 65532  # the members of a constant, which must fit one instruction
_ROW: Final = 1 << 10
MOST_INITIALIZED: Final = LONGEST_ROW * _ROW  # bytes


def is_padding(ty: Type) -> bool:
    return ty.kind == types.TARGET and ty.name == "spirv.Padding"


def is_number(ty: Type) -> bool:
    """Whether a type is an integer or a float of a width that SPIR-V has."""
    return (ty.kind == types.INT or ty.kind == types.FLOAT) and ty.bits in _WIDTHS


def is_plain(ty: Type) -> bool:
    """Whether a type is such a number, or a vector of them that SPIR-V has."""
    return is_number(ty.scalar) and (ty.kind != types.VECTOR or 2 <= ty.count <= 4)


def is_endless(ty: Type) -> bool:
    """Whether a type is a run-time array, or ends in one."""
    while ty.kind == types.STRUCT and ty.fields:
        ty = ty.fields[-1]
    return ty.kind == types.ARRAY and not ty.count


def in_rows(element: Type, count: int) -> Type:
    """An array whose initializer is many short constants, of which those of zeros cost nothing."""
    if count > 2 * _ROW:
        return types.array_type(types.array_type(element, _ROW), -(-count // _ROW))
    return types.array_type(element, count)


def joined_rows(ty: Type) -> Type:
    """[m x [n x T]] = [m·n x T], where the arrays have lengths and no strides of their own."""
    while all([it.kind == types.ARRAY and it.count and not it.ints for it in (ty, ty.elem)]):
        ty = types.array_type(ty.elem.elem, ty.count * ty.elem.count)
    return ty


class Storage:
    """Maps types, each once."""

    __slots__ = ("_has_bfloat", "_soft_floats", "_stored", "_values", "layout")

    def __init__(self, ctx: Context) -> None:
        self.layout = ctx.module.layout
        self._has_bfloat = "SPV_KHR_bfloat16" in ctx.extensions
        self._soft_floats = soft_floats(ctx)
        self._values: dict[Type, Type] = {}
        self._stored: dict[tuple[Type, bool], Type] = {}

    def value_type(self, ty: Type) -> Type:
        """The type with numbers in place of its pointers and handles."""
        if not ty.has_pointer:
            return ty
        found = self._values.get(ty)
        if found is None:
            found = self._values[ty] = self._value_type(ty)
        return found

    def _value_type(self, ty: Type) -> Type:
        if is_reference(ty.scalar):
            bits = self.layout.size(ty.scalar) * 8
            is_pair = bits == 64 and ty.kind != types.VECTOR
            if is_pair and ty.space != spaces.PHYSICAL_STORAGE_BUFFER:
                return PAIR
            return ty.with_scalar(types.int_type(bits))
        if ty.kind == types.ARRAY:
            return _array_like(self.layout, ty, self.value_type(ty.elem))
        if ty.kind == types.STRUCT:
            return _struct_like(self.layout, ty, [self.value_type(field) for field in ty.fields])
        return ty

    def stored_type(self, ty: Type, laid_out: bool) -> Type:
        """The type of a variable that holds a `ty`, or VOID if no part of it can be declared."""
        found = self._stored.get((ty, laid_out))
        if found is None:
            found = self._stored[ty, laid_out] = self._stored_type(self.value_type(ty), laid_out)
        return found

    def _stored_type(self, ty: Type, laid_out: bool) -> Type:
        layout = self.layout
        if ty.kind == types.TARGET:
            return types.VOID if is_padding(ty) else ty
        if ty.kind == types.STRUCT:
            return self._stored_struct(ty, laid_out)
        if ty.kind == types.ARRAY:
            element = self.stored_type(ty.elem, laid_out)
            fits = self._fits(element, layout.stride(ty)) if laid_out else ty.count > 0
            if element is types.VOID or not fits:
                return types.VOID
            return _array_like(layout, ty, element)
        scalar = ty.scalar
        if scalar is types.BFLOAT and not self._has_bfloat:
            return self.stored_type(ty.with_scalar(types.I16), laid_out)
        if laid_out and scalar in self._soft_floats:
            return self.stored_type(ty.with_scalar(types.int_type(scalar.bits)), laid_out)
        if is_plain(ty) or (ty is types.I1 and not laid_out):
            return ty
        if is_number(scalar):
            return types.array_type(scalar, ty.count)
        size = layout.store_size(ty)
        unit = next(unit for unit in (4, 2, 1) if -(-size // unit) * unit <= layout.size(ty))
        word = types.int_type(8 * unit)
        return word if size <= unit else types.array_type(word, -(-size // unit))

    def _stored_struct(self, ty: Type, laid_out: bool) -> Type:
        members: list[Type] = []
        for field, start in zip(ty.fields, self.layout.offsets(ty), strict=True):
            member = self.stored_type(field, laid_out)
            last = len(members) == len(ty.fields) - 1
            if member.kind == types.ARRAY and not member.count:
                keep = last and start % self._alignment(member) == 0
            else:
                keep = not laid_out or self._fits(member, start)
            members.append(member if keep else types.VOID)
        if (laid_out or members) and all([member is types.VOID for member in members]):
            return types.VOID
        return _struct_like(self.layout, ty, members)

    def _fits(self, member: Type, distance: int) -> bool:
        """Whether a buffer may hold a member at this offset or stride, with more after it."""
        if member is types.VOID or is_endless(member):
            return False
        return distance % self._alignment(member) == 0

    def _alignment(self, ty: Type) -> int:
        return max([leaf.bits // 8 or self.layout.alignment(leaf) for leaf in leaf_types(ty)])


def _array_like(layout: DataLayout, ty: Type, element: Type) -> Type:
    if element is ty.elem:
        return ty
    if layout.size(element) == layout.stride(ty):
        return types.array_type(element, ty.count)
    return types.strided_array_type(element, ty.count, layout.stride(ty))


def _struct_like(layout: DataLayout, ty: Type, members: list[Type]) -> Type:
    """A struct with the offsets of `ty` and other members, less those that are VOID."""
    if tuple(members) == ty.fields:
        return ty
    starts = layout.offsets(ty)
    kept = [index for index, member in enumerate(members) if member is not types.VOID]
    fields = tuple([members[index] for index in kept])
    offsets = tuple([starts[index] for index in kept])
    natural = types.struct_type(fields, ty.flag)
    if layout.offsets(natural) == offsets and layout.size(natural) == layout.size(ty):
        return natural
    return types.laid_out_struct_type(fields, layout.size(ty), offsets, ty.name)
