"""The block that holds a kernel's arguments by value: its push constants, or else a buffer.

Each value has its natural alignment. What is not a number of 32 or 64 bits, or a short vector of
them, is declared as words, since narrower types in a block need features that many devices lack.
"""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.layout import DataLayout, align_up
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

_MOST_MEMBERS: Final = 16383


class ValueBlock:
    """`members` are the offset and the type of each value, in order."""

    __slots__ = ("layout", "members", "size")

    def __init__(self, layout: DataLayout) -> None:
        self.layout = layout
        self.members: list[tuple[int, Type]] = []
        self.size = 0

    def add(self, ty: Type, alignment: int) -> int:
        """Make room for a value, and return its offset."""
        offset = align_up(self.size, max(alignment, self.layout.alignment(ty)))
        self.members.append((offset, ty))
        self.size = offset + self.layout.size(ty)
        return offset

    def type(self, has_arrays: bool) -> Type:
        """The block's struct. In a uniform buffer no array can have a stride of one word."""
        fields: list[Type] = []
        offsets: list[int] = []
        end = 0
        plain = [item for item in self.members if _is_plain(item[1], item[0])]
        if len(plain) > _MOST_MEMBERS // 2:
            plain = []
        size = align_up(self.size, 4)
        for offset, ty in [*plain, (size, types.VOID)]:
            if has_arrays and offset - end > 4:
                fields.append(types.array_type(types.I32, (offset - end) // 4))
                offsets.append(end)
            else:
                fields += [types.I32] * ((offset - end) // 4)
                offsets += range(end, offset, 4)
            if ty is not types.VOID:
                fields.append(ty)
                offsets.append(offset)
                end = offset + self.layout.store_size(ty)
        return types.laid_out_struct_type(tuple(fields), size, tuple(offsets))


def _is_plain(ty: Type, offset: int) -> bool:
    bits, lanes = ty.scalar.bits, 4 if ty.lanes == 3 else ty.lanes
    is_short = ty.kind != types.VECTOR or 2 <= ty.count <= 4
    return bits in (32, 64) and is_short and offset % (bits // 8 * lanes) == 0
