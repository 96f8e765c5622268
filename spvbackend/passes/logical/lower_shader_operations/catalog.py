"""Which variables and types are resources, and how the operations on them are named."""

from spvbackend.ir import spaces, types
from spvbackend.ir.handles import IMAGES, is_handle
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Variable
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar

PREFIX: Final = "llvm.spv."
SUBPASS: Final = grammar.value("Dim", "SubpassData")


class Plan:
    """The values of each lane of a texel offset, and whether invocations may differ in them."""

    __slots__ = ("diverges", "lanes")

    def __init__(self, lanes: list[list[Constant]], diverges: bool) -> None:
        self.lanes = lanes
        self.diverges = diverges


def is_descriptor(variable: Variable) -> bool:
    space, ty = variable.type.space, variable.value_type
    if space == spaces.UNIFORM_CONSTANT:
        return is_handle(ty.elem if ty.kind == types.ARRAY else ty)
    return space == spaces.STORAGE_BUFFER or space == spaces.UNIFORM


def is_attachment(ty: Type) -> bool:
    """Whether `ty` is a subpass input, or an array of them."""
    handle = ty.elem if ty.kind == types.ARRAY else ty
    return handle.name in IMAGES and handle.ints[:1] == (SUBPASS,)
