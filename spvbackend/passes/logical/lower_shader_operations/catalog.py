"""Finding an intrinsic's row of tablegen_defs/shader.yaml, and checking a call against it."""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject, suggestion
from spvbackend.ir import spaces, types
from spvbackend.ir.handles import BUFFER, is_handle
from spvbackend.ir.types import Type
from spvbackend.ir.values import Variable
from spvbackend.tables.shader import INTRINSICS

PREFIX: Final = "llvm.spv."
IMAGES: Final = ("spirv.Image", "spirv.SignedImage")
SUBPASS: Final = 6  # an image's dimension

_EXACT: Final = {
    "void": types.VOID,
    "metadata": types.METADATA,
    "i1": types.I1,
    "i8": types.I8,
    "i32": types.I32,
    "v2i32": types.vector_type(types.I32, 2),
    "v3i32": types.vector_type(types.I32, 3),
    "v4i32": types.vector_type(types.I32, 4),
    "v2f32": types.vector_type(types.F32, 2),
}
_VARIABLES: Final = {"F": "floats", "I": "ints", "N": "numbers", "A": "any"}
_LEGEND: Final = {
    "F": "a float scalar or vector",
    "I": "an integer scalar or vector",
    "N": "a scalar or vector",
    "A": "any type",
    "E": "its element",
    "B": "i1 in as many lanes",
    "W": "i32 in as many lanes",
}


class Row(NamedTuple):
    """`signature` is the result and then the operands. The group gives the rest a meaning."""

    name: str
    group: str
    signature: tuple[str, ...]
    words: tuple[str, ...]
    numbers: tuple[int, ...]


def is_descriptor(variable: Variable) -> bool:
    space, ty = variable.type.space, variable.value_type
    if space == spaces.UNIFORM_CONSTANT:
        return is_handle(ty.elem if ty.kind == types.ARRAY else ty)
    return space == spaces.STORAGE_BUFFER or space == spaces.UNIFORM


def is_attachment(ty: Type) -> bool:
    """Whether `ty` is a subpass input, or an array of them."""
    handle = ty.elem if ty.kind == types.ARRAY else ty
    return handle.name in IMAGES and handle.ints[:1] == (SUBPASS,)


def row_named(name: str) -> Row:
    group, signature, words, numbers = INTRINSICS[name]
    return Row(name, group, signature, words, numbers)


def find_row(callee: str) -> Row:
    """The row with the longest name that starts `callee`; the rest is the overload suffix."""
    whole = name = callee[len(PREFIX) :]
    while name and name not in INTRINSICS:
        name = name.rpartition(".")[0]
    if name:
        row = row_named(name)
        suffix = whole[len(name) + 1 :]
        overloaded = not row.signature or any(item not in _EXACT for item in row.signature)
        if not suffix or overloaded or all(part in _EXACT for part in suffix.split(".")):
            return row
    close = suggestion(callee, [PREFIX + known for known in INTRINSICS])
    raise Reject(f"unknown intrinsic '{callee}'{close}")


def check_call(row: Row, result: Type, operands: list[Type]) -> None:
    if _fits(row.signature, [result, *operands]):
        return
    wanted = f"{row.signature[0]} ({', '.join(row.signature[1:])})"
    legend = [f"{key} is {text}" for key, text in _LEGEND.items() if key in row.signature]
    raise Reject(
        f"{PREFIX}{row.name} is called as '{result} ({', '.join(map(str, operands))})', but its "
        f"type is '{wanted}'{', where ' if legend else ''}{' and '.join(legend)}"
    )


def _fits(signature: tuple[str, ...], given: list[Type]) -> bool:
    bound = types.VOID
    for pattern, ty in zip(signature, given, strict=False):
        if pattern in _VARIABLES:
            bound = ty
            break
    position = 0
    for pattern in signature:
        if position < len(given) and _matches(pattern.rstrip("?"), given[position], bound):
            position += 1
        elif not pattern.endswith("?"):
            return False
    return position == len(given)


def _matches(pattern: str, ty: Type, bound: Type) -> bool:
    if pattern in _EXACT:
        return ty is _EXACT[pattern]
    if pattern in _VARIABLES:
        return ty is bound and _matches(_VARIABLES[pattern], ty, bound)
    if pattern == "E":
        return ty is bound.scalar
    if pattern in ("B", "W"):
        return ty is bound.with_scalar(types.I1 if pattern == "B" else types.I32)
    if pattern in ("int", "ints"):
        return (ty if pattern == "int" else ty.scalar).kind == types.INT
    if pattern in ("float", "floats"):
        return (ty if pattern == "float" else ty.scalar).kind == types.FLOAT
    if pattern == "numbers":
        return ty.scalar.kind in (types.INT, types.FLOAT)
    if pattern == "ptr":
        return ty.kind == types.POINTER
    if pattern == "any":
        return ty.kind not in (types.VOID_KIND, types.OTHER)
    if pattern == "sampler":
        return ty.kind == types.TARGET and ty.name == "spirv.Sampler"
    if ty.kind != types.TARGET:
        return False
    if ty.name == BUFFER:
        return pattern != "image" and len(ty.fields) == 1 and len(ty.ints) == 2
    if ty.name in IMAGES:
        return pattern != "buffer" and len(ty.fields) == 1 and len(ty.ints) in (6, 7)
    return pattern == "handle"
