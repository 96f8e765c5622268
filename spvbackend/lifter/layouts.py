"""The types of what is in a shader's buffers, where Offset and ArrayStride give the layout.

    struct { float a[3]; float b; }     ArrayStride 16; Offset 0 and 36

    <{ <{ [2 x <{ float, Padding(12) }>], float }>, float }>

This is clang's spelling. No type ends in padding, since the next member may start there. Such a
type is only ever indexed: values keep the plain type, and are loaded and stored member by member.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject
from spvbackend.ir import types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.lifter.shapes import Shape
from spvbackend.lifter.source import Source

# A vector of three takes the room of three, as it does in a buffer.
SHADER_LAYOUT: Final = (
    "e-i64:64-v16:16-v24:8-v32:32-v48:16-v96:32-v192:64-v256:256-v512:512-v1024:1024"
)


class Placed(NamedTuple):
    """`fields` gives the field of `type` for each member of a struct.

    `padded` is an array's element with the padding that follows it, if any does. `weight` is the
    size of the type's spelling, which doubles with each padded dimension.
    """

    type: Type
    fields: list[int]
    padded: Type | None
    weight: int


class Layouts:
    __slots__ = ("known", "layout", "source")

    def __init__(self, source: Source, layout: DataLayout) -> None:
        self.source = source
        self.layout = layout
        self.known: dict[Shape, Placed] = {}

    def place(self, shape: Shape) -> Placed:
        found = self.known.get(shape)
        if found is None:
            if shape.type.kind == types.STRUCT:
                found = self._struct(shape)
            elif shape.row_major:
                row = types.array_type(shape.type.elem.elem, shape.type.count)
                found = self._array(Placed(row, [], None, 1), shape.type.elem.count, shape.stride)
            elif shape.type.kind == types.ARRAY or shape.stride is not None:
                found = self._array(self.place(shape.members[0]), shape.type.count, shape.stride)
            else:
                found = Placed(shape.type, [], None, 1)
            self.known[shape] = found
        self.source.charge(found.weight >> 3)
        return found

    def padded(self, element: Type, stride: int) -> Type | None:
        gap = stride - self.layout.size(element)
        if gap < 0:
            raise Reject(f"an ArrayStride of {stride} is less than the size of the element")
        return types.struct_type((element, _padding(gap)), True) if gap else None

    def _array(self, element: Placed, count: int, stride: int | None) -> Placed:
        padded = None if stride is None else self.padded(element.type, stride)
        if padded is None or count == 0:
            ty = types.array_type(padded or element.type, count)
            return Placed(ty, [], padded, element.weight + 1)
        ty = types.struct_type((types.array_type(padded, count - 1), element.type), True)
        return Placed(ty, [], padded, 2 * element.weight + 1)

    def _struct(self, shape: Shape) -> Placed:
        members = [self.place(member) for member in shape.members]
        offsets = []
        for index in range(len(members)):
            offset = self.source.number((shape.id, index), "Offset")
            if offset is None:
                raise Reject(f"member {index} of %{shape.id} is in a buffer, and has no Offset")
            offsets.append(offset)
        fields: list[Type] = []
        positions = [0] * len(members)
        end = 0
        for index in sorted(range(len(members)), key=offsets.__getitem__):
            if offsets[index] < end:
                raise Reject(f"member {index} of %{shape.id} overlaps another")
            if offsets[index] > end:
                fields.append(_padding(offsets[index] - end))
            positions[index] = len(fields)
            fields.append(members[index].type)
            end = offsets[index] + self.layout.size(fields[-1])
        name = shape.type.name
        weight = 1 if name else 1 + sum([member.weight for member in members])
        plain = types.struct_type(tuple([member.type for member in members]), False, name)
        if self.layout.size(plain) == end and list(self.layout.offsets(plain)) == offsets:
            return Placed(plain, list(range(len(members))), None, weight)
        return Placed(types.struct_type(tuple(fields), True, name), positions, None, weight)


def _padding(size: int) -> Type:
    return types.target_type("spirv.Padding", (), (size,))
