"""Sizes, alignments and offsets in bytes, by LLVM's data layout string."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces, types
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

_DEFAULT_ALIGNMENTS: Final = {
    "i1": 1, "i8": 1, "i16": 2, "i32": 4, "i64": 4, "f16": 2, "f32": 4, "f64": 8, "f128": 16,
    "v64": 8, "v128": 16, "a0": 1,
}  # fmt: skip


def align_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def _power_of_two_from(size: int) -> int:
    return 1 << max(size - 1, 0).bit_length()


class DataLayout:
    """A data layout. The target, and not the string, sets the pointer width."""

    __slots__ = ("_alignments", "_known", "_offsets", "_vectors_as_elements", "pointer_bits")

    def __init__(self, text: str, pointer_bits: int) -> None:
        self.pointer_bits = pointer_bits
        self._alignments = dict(_DEFAULT_ALIGNMENTS)
        self._vectors_as_elements = False
        self._known: dict[Type, tuple[int, int]] = {}
        self._offsets: dict[Type, tuple[int, ...]] = {}
        for item in text.split("-"):
            head, *numbers = item.split(":")
            if item == "ve":
                self._vectors_as_elements = True
            elif item == "E":
                raise Reject("the data layout is big-endian, and SPIR-V devices are not")
            elif head[:1] in ("i", "f", "v", "a"):
                width = head[1:] or "0"
                if not numbers or not all(n.isdecimal() and len(n) < 9 for n in (width, *numbers)):
                    raise Reject(f"'{item}' in the data layout is not a size and an alignment")
                self._alignments[f"{head[0]}{int(width)}"] = max(int(numbers[0]) // 8, 1)

    def size(self, ty: Type) -> int:
        """The distance between two elements of an array of `ty`."""
        return (self._known.get(ty) or self._measure(ty))[0]

    def alignment(self, ty: Type) -> int:
        return (self._known.get(ty) or self._measure(ty))[1]

    def bits(self, ty: Type) -> int:
        """The width of a scalar or a vector, whose lanes are packed."""
        scalar = ty.scalar
        if scalar.kind != types.POINTER:
            return scalar.bits * ty.lanes
        is_address = scalar.space == spaces.PHYSICAL_STORAGE_BUFFER
        return (64 if is_address else self.pointer_bits) * ty.lanes

    def store_size(self, ty: Type) -> int:
        """The number of bytes that a store of `ty` writes."""
        bits = self.bits(ty)
        return (bits + 7) // 8 if bits else self.size(ty)

    def stride(self, array: Type) -> int:
        """The distance between two members of an array or a vector."""
        return array.ints[0] if array.ints else self.size(array.elem)

    def offsets(self, struct: Type) -> tuple[int, ...]:
        self.size(struct)
        return self._offsets[struct]

    def offset(self, ty: Type, index: int) -> int:
        """Where a member of a struct, array or vector starts."""
        return self.offsets(ty)[index] if ty.kind == types.STRUCT else index * self.stride(ty)

    def _measure(self, ty: Type) -> tuple[int, int]:
        if ty.kind == types.STRUCT:
            found = self._measure_struct(ty)
        elif ty.kind == types.ARRAY:
            size = (ty.count - 1) * self.stride(ty) + self.size(ty.elem) if ty.count else 0
            found = size, self.alignment(ty.elem)
        elif ty.kind == types.TARGET:
            found = self._measure_target(ty)
        elif self.bits(ty):
            alignment = self._scalar_alignment(ty)
            found = align_up(self.store_size(ty), alignment), alignment
        else:
            raise Reject(f"the type {ty} has no size")
        self._known[ty] = found
        return found

    def _measure_struct(self, ty: Type) -> tuple[int, int]:
        alignments = [1 if ty.flag else self.alignment(field) for field in ty.fields]
        alignment = max([1 if ty.flag else self._alignments["a0"], *alignments])
        if ty.ints:
            self._offsets[ty] = ty.ints[1:]
            return ty.ints[0], alignment
        offsets = []
        end = 0
        for field, field_alignment in zip(ty.fields, alignments, strict=True):
            offsets.append(align_up(end, field_alignment))
            end = offsets[-1] + self.size(field)
        self._offsets[ty] = tuple(offsets)
        return align_up(end, alignment), alignment

    def _measure_target(self, ty: Type) -> tuple[int, int]:
        if ty.name in ("spirv.Padding", "spirv.Layout") and ty.ints:
            return ty.ints[0], 1
        if ty.name == "spirv.Type" and len(ty.ints) == 3 and ty.ints[1] and ty.ints[2]:
            return ty.ints[1], ty.ints[2]
        return self.pointer_bits // 8, self.pointer_bits // 8

    def _scalar_alignment(self, ty: Type) -> int:
        natural = _power_of_two_from(self.store_size(ty))
        if ty.kind == types.VECTOR:
            given = self._alignments.get(f"v{self.bits(ty)}", natural)
            return self.alignment(ty.elem) if self._vectors_as_elements else given
        if ty.kind == types.INT:  # that of the next wider integer given, or else of the widest
            widths = sorted(int(key[1:]) for key in self._alignments if key[0] == "i")
            return self._alignments[f"i{next((w for w in widths if w >= ty.bits), widths[-1])}"]
        return self._alignments.get(f"f{ty.bits}", natural)
