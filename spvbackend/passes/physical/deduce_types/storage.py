"""Types that a driver lays out as the module's data layout does.

A kernel's types carry no offsets: a driver gives them OpenCL's. Where the module's layout differs,
memory gets a packed struct with explicit padding instead:

    {i32, i64} with i64 aligned to 4    =>    <{i32, i64}>
    {i8, [0 x i64]}                     =>    <{i8, [7 x i8]}>      SPIR-V has no empty arrays

An array whose constant would not fit in one instruction is cut into pieces in the same way.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, types
from spvbackend.ir.constants import ConstAggregate
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant
from spvbackend.light_typing import Final

_LONGEST_CONSTANT: Final = 0xFFFC  # an instruction has 65,535 words, three of them its head
_SIZELESS: Final = (types.FUNCTION, types.OTHER, types.VOID_KIND)

# A part of a type: its offset, its own type, and the index of its first member in the whole.
_Piece = tuple[int, Type, int]


class Storage:
    """`layout` is the module's data layout, and `device` is OpenCL's."""

    __slots__ = (
        "_agrees", "_declared", "_device", "_indexable", "_storable", "_target", "layout",
        "long_constants",
    )  # fmt: skip

    def __init__(self, ctx: Context) -> None:
        self.layout = ctx.module.layout
        self.long_constants = "SPV_INTEL_long_composites" in ctx.extensions
        self._target = ctx.target
        self._device: DataLayout | None = None
        self._agrees: dict[Type, bool] = {}
        self._declared: dict[Type, Type] = {}
        self._storable: dict[tuple[Type, bool], Type] = {}
        self._indexable: dict[Type, bool] = {}

    @property
    def device(self) -> DataLayout:
        if self._device is None:
            self._device = DataLayout(self._target.default_layout, self._target.pointer_bits)
        return self._device

    def agrees(self, ty: Type) -> bool:
        """Whether a driver gives a type the module's size, and its members the module's offsets."""
        found = self._agrees.get(ty)
        if found is None:
            found = self._agrees[ty] = self._compare(ty)
        return found

    def _compare(self, ty: Type) -> bool:
        if ty.kind == types.STRUCT:
            if not all([self.agrees(field) for field in ty.fields]):
                return False
            if self.layout.offsets(ty) != self.device.offsets(self._as_declared(ty)):
                return False
        elif ty.kind == types.ARRAY:
            return ty.count == 0 or self.agrees(ty.elem)
        elif ty.kind == types.INT or ty.kind == types.FLOAT:
            if ty.bits in (8, 16, 32, 64) and self.layout.size(ty) * 8 == ty.bits:
                return True
        elif ty.kind != types.VECTOR:
            return True
        return self.layout.size(ty) == self.device.size(self._as_declared(ty))

    def _as_declared(self, ty: Type) -> Type:
        """The type as the selector declares it, with an empty struct for an empty array."""
        if not ty.is_aggregate:
            return ty
        found = self._declared.get(ty)
        if found is None:
            if ty.kind == types.ARRAY and ty.count:
                found = types.array_type(self._as_declared(ty.elem), ty.count)
            else:
                fields = [self._as_declared(field) for field in ty.fields]
                found = types.struct_type(tuple(fields), ty.flag)
            self._declared[ty] = found
        return found

    def indexable(self, ty: Type) -> bool:
        """Whether a chain over a type computes what a GEP does."""
        found = self._indexable.get(ty)
        if found is None:
            if ty.kind == types.ARRAY:
                found = ty.count > 0 and self.indexable(ty.elem)
            elif ty.kind == types.STRUCT:
                found = all([self.indexable(field) for field in ty.fields])
            else:
                found = ty.kind not in _SIZELESS
            found = self._indexable[ty] = found and self.agrees(ty)
        return found

    def storable(self, ty: Type, cut: bool = False) -> Type:
        """A type that agrees, with the same bytes. With `cut`, none of its arrays is long."""
        found = self._storable.get((ty, cut))
        if found is None:
            keeps = self.agrees(ty) and not (cut and _is_long(ty))
            found = self._storable[ty, cut] = ty if keeps else self._rebuild(ty, cut)
        return found

    def _rebuild(self, ty: Type, cut: bool) -> Type:
        if ty.kind == types.ARRAY and not (cut and ty.count > _LONGEST_CONSTANT):
            return types.array_type(self.storable(ty.elem, cut), ty.count)
        fields = [
            piece if index < 0 or piece is ty else self.storable(piece, cut)
            for _, piece, index in self._pieces(ty)
        ]
        return types.struct_type(tuple(fields), True, ty.name if ty.kind == types.STRUCT else "")

    def _pieces(self, ty: Type) -> list[_Piece]:
        """The members of the packed struct for a type. Padding has the index -1."""
        layout = self.layout
        if ty.kind == types.STRUCT:
            parts = [(layout.offset(ty, i), field, i) for i, field in enumerate(ty.fields)]
        elif ty.kind == types.ARRAY or ty.kind == types.VECTOR:
            parts = [
                (layout.offset(ty, i), _run(ty, i), i)
                for i in range(0, ty.count, _LONGEST_CONSTANT)
            ]
        else:
            parts = [(0, ty, 0)]
        pieces: list[_Piece] = []
        end = 0
        parts.append((layout.size(ty), types.array_type(types.I8, 0), -1))
        for offset, part, index in parts:
            if offset > end:
                pieces.append((end, types.array_type(types.I8, offset - end), -1))
            size = self.device.size(ty) if part is ty else layout.size(part)
            if size:
                pieces.append((offset, part, index))
            end = offset + size
        return pieces

    def restate(self, value: Constant, stored: Type) -> Constant:
        """The bytes of a constant as `stored`, which `storable` gave for its type."""
        if value.type is stored:
            return value
        return self._restate(value, stored is not self.storable(value.type))

    def _restate(self, value: Constant, cut: bool) -> Constant:
        ty = value.type
        stored = self.storable(ty, cut)
        if stored is ty:
            return value
        if isinstance(value, constants.Undef):
            return constants.undef(stored)
        if value is constants.zero(ty):
            return constants.zero(stored)
        if ty.length and not isinstance(value, ConstAggregate):
            raise Reject(f"the data layout gives {ty} another size than OpenCL does")
        given = value.members if isinstance(value, ConstAggregate) else [value]
        if stored.kind == types.ARRAY:
            return ConstAggregate(stored, [self._restate(member, cut) for member in given])
        members: list[Constant] = []
        for _, piece, index in self._pieces(ty):
            if index < 0:
                members.append(constants.zero(piece))
            elif piece is ty:
                members.append(value)
            elif ty.kind == types.STRUCT:
                members.append(self._restate(given[index], cut))
            else:
                run = ConstAggregate(piece, given[index : index + piece.count])
                members.append(self._restate(run, cut))
        return ConstAggregate(stored, members)


def _run(ty: Type, start: int) -> Type:
    return types.array_type(ty.elem, min(ty.count - start, _LONGEST_CONSTANT))


def _is_long(ty: Type) -> bool:
    return ty.is_aggregate and any(
        [part.count > _LONGEST_CONSTANT for part in types.held_types(ty)]
    )
