"""The type patterns of the tables, which check a call and say how to adapt its arguments.

    F<n>(F<n>, i32<n>~)   against   <4 x float> (<4 x float>, i32)
                          gives     <4 x float> (<4 x float>, <4 x i32>)

A pattern is `[space*]element[<shape>][~][?]`, or `...` for any further operands. `LEGEND` says
what each word means. A capital letter or `n` is the same throughout a signature.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Final, NamedTuple

from spvbackend.dialects.source_types import element, is_matrix
from spvbackend.ir import spaces, types
from spvbackend.ir.types import Type

LEGEND: Final = {
    "F": "one floating-point type",
    "I": "one integer type",
    "N": "one integer, Boolean or floating-point type",
    "T": "any one type",
    "W": "the integer as wide as F or N",
    "H": "the integer half as wide as I",
    "Pair": "a struct of two I<n>",
    "int": "any integer",
    "real": "any floating-point type",
    "num": "any integer or floating-point type",
    "any": "any type",
    "size": "an integer, converted to size_t",
    "bool": "a Boolean, or an integer: 0 is false, and true is 1 (-1 in a vector)",
    "<n>": "a scalar, or one number of lanes",
    "<v>": "the n lanes of a vector",
    "<x>": "n lanes, or one shape of cooperative matrix",
    "<m>": "a second number of lanes: 2, 4, 8 or 16",
    "<*>": "a scalar, or any number of lanes",
    "~": "a scalar is repeated in each lane",
    "?": "optional",
    "mut*": "a pointer to memory that is not constant",
}
HANDLES: Final = (
    "Image", "SampledImage", "Sampler", "Event", "DeviceEvent", "Queue", "Pipe", "ReserveId",
)  # fmt: skip
_EXACT: Final = {
    "void": types.VOID, "i8": types.I8, "i16": types.I16, "i32": types.I32, "i64": types.I64,
    "half": types.HALF, "float": types.F32, "double": types.F64,
}  # fmt: skip
_SPACES: Final = {
    "global": (spaces.CROSS_WORKGROUP, spaces.DEVICE_ONLY, spaces.HOST_ONLY),
    "local": (spaces.WORKGROUP,),
    "generic": (spaces.GENERIC,),
}
_DERIVED: Final = ("W", "H", "Pair")
_WORDS: Final = [*LEGEND, *_EXACT, *HANDLES, "Matrix"]
_PATTERN: Final = r"(?:(mut|global|local|generic|)\*)?(\w+)(?:<([nvxm*]|[0-9|]+)>)?(~?)(\??)"

Types = tuple[Type, ...]  # the result's, and then each operand's


class Pattern(NamedTuple):
    """`space` is None for what is no pointer, and "" for a pointer into any space."""

    space: str | None
    element: str
    shape: str
    splat: bool
    optional: bool


class Signature(NamedTuple):
    """`patterns` is the result's and then each operand's."""

    patterns: tuple[Pattern, ...]
    variadic: bool


@cache
def parse(text: str) -> Signature:
    """A signature of the tables. A malformed one is a ValueError, which their generator reports."""
    result, _, rest = text.partition("(")
    items = [result, *[item for item in rest.removesuffix(")").split(", ") if item]]
    variadic = items[-1] == "..."
    patterns = []
    for item in items[: len(items) - variadic]:
        match = re.fullmatch(_PATTERN, item)
        if match is None or match[2] not in _WORDS:
            raise ValueError(f"'{item}' in '{text}' is no type pattern")
        patterns.append(Pattern(match[1], match[2], match[3] or "", match[4] != "", match[5] != ""))
    return Signature(tuple(patterns), variadic)


def explain(texts: tuple[str, ...]) -> str:
    """Signatures as a diagnostic shows them, with the meaning of the words in them."""
    spelt = " or ".join(texts)
    used = re.findall(r"mut\*|<.>|\w+|[~?]", spelt)
    notes = [f"{word}: {meaning}" for word, meaning in LEGEND.items() if word in used]
    return f"{spelt} [{'; '.join(notes)}]" if notes else spelt


@lru_cache(maxsize=4096)
def match(text: str, given: Types, size: Type) -> Types | None:
    """The types that the result and operands should have, or None if `given` does not fit.

    A pointer keeps the pointee that it is given only where the other types do not settle it.
    """
    patterns, variadic = parse(text)
    if len(given) > len(patterns) and not variadic:
        return None
    if len(given) < len(patterns) and not patterns[len(given)].optional:
        return None
    bindings = _Bindings(size)
    wanted = list(given)
    for late in (False, True):
        for index, pattern in enumerate(patterns[: len(given)]):
            if late != (pattern.space is not None or pattern.element in _DERIVED):
                continue
            if pattern.space is None:
                found = bindings.value(pattern, given[index])
            else:
                found = bindings.pointer(pattern, given[index])
            if found is None:
                return None
            wanted[index] = found
    return tuple(wanted)


class _Bindings:
    __slots__ = ("main", "other_lanes", "shape", "size")

    def __init__(self, size: Type) -> None:
        self.size = size
        self.main: Type | None = None  # F, I, N or T
        self.shape: tuple[int, ...] = ()  # a vector's lanes, 0 for a scalar, or a matrix's numbers
        self.other_lanes = 0

    def value(self, pattern: Pattern, ty: Type) -> Type | None:
        name = pattern.element
        if name in ("any", "T"):
            return ty if name == "any" or self.bind(ty) else None
        if name == "Matrix":
            return ty if is_matrix(ty) else None
        if name in HANDLES:
            fits = ty.name in ("spirv." + name, "spirv.Signed" + name)
            return ty if ty.kind == types.TARGET and fits else None
        if name == "Pair":
            member = self.spelt(Pattern(None, "I", "n", False, False))
            return ty if ty.kind == types.STRUCT and ty.fields == (member, member) else None
        scalar = self.scalar(name, element(ty))
        if scalar is None:
            return None
        if pattern.splat and ty is ty.scalar and self.shape:
            return _in_lanes(scalar, self.shape[0])
        if not self.fits_shape(pattern.shape, ty):
            return None
        return ty if is_matrix(ty) else ty.with_scalar(scalar)

    def bind(self, ty: Type) -> bool:
        self.main = self.main or ty
        return self.main is ty

    def scalar(self, name: str, ty: Type) -> Type | None:
        is_int, is_float = ty.kind == types.INT, ty.kind == types.FLOAT
        if name in ("bool", "size"):
            return (types.I1 if name == "bool" else self.size) if is_int else None
        if name in _EXACT or name in _DERIVED:
            return ty if ty is self.spelt(Pattern(None, name, "", False, False)) else None
        if name in ("F", "real"):
            fits = is_float
        elif name in ("I", "int"):
            fits = is_int and ty.bits > 1
        else:
            fits = is_float or (is_int and (name == "N" or ty.bits > 1))
        return ty if fits and (name.islower() or self.bind(ty)) else None

    def fits_shape(self, shape: str, ty: Type) -> bool:
        if is_matrix(ty):
            self.shape = self.shape or ty.ints
            return shape == "x" and self.shape == ty.ints
        lanes = ty.lanes
        if shape == "*":
            return True
        if shape == "m":
            self.other_lanes = self.other_lanes or lanes
            return lanes == self.other_lanes and lanes in (2, 4, 8, 16)
        if shape == "" or shape.isdecimal():
            return ty.count == int(shape) if shape not in ("", "1") else ty is ty.scalar
        self.shape = self.shape or (ty.count,)
        allowed = str(lanes) in shape.split("|") if "|" in shape else shape != "v" or lanes > 1
        return allowed and self.shape == (ty.count,)

    def spelt(self, pattern: Pattern) -> Type | None:
        """The one type that a pattern stands for, given what is bound."""
        name, main = pattern.element, self.main
        if name in HANDLES:
            return types.target_type("spirv." + name)
        scalar = _EXACT.get(name)
        if name == "size":
            scalar = self.size
        elif name in ("W", "H") and main is not None:
            scalar = types.int_type(main.bits if name == "W" else main.bits // 2)
        elif name in ("F", "I", "N", "T"):
            scalar = main
        if scalar is None or not pattern.shape or not self.shape:
            return scalar
        return _in_lanes(scalar, self.shape[0])

    def pointer(self, pattern: Pattern, ty: Type) -> Type | None:
        if ty.kind != types.POINTER or ty.space not in _SPACES.get(
            pattern.space or "", (ty.space,)
        ):
            return None
        if pattern.space == "mut" and ty.space == spaces.UNIFORM_CONSTANT:
            return None
        if pattern.element == "any":
            return ty
        pointee = self.spelt(pattern)
        if pointee is None and ty.elem is not types.VOID:
            pointee = self.value(pattern, ty.elem)
        return None if pointee is None else types.pointer_type(ty.space, pointee)


def _in_lanes(scalar: Type, lanes: int) -> Type:
    return scalar if lanes == 0 else types.vector_type(scalar, lanes)
