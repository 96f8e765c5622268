"""The signatures of the tables, which check a call and say how to convert its arguments.

    F<n>(F<n>, i32<n>~)   against   <4 x float> (<4 x float>, i32)
                          gives     <4 x float> (<4 x float>, <4 x i32>)

A pattern is `[space*]element[<shape>][~][?]`, or `...` for any further operands. A result that is a
struct is `{pattern, pattern}`. `LEGEND` says what each word means. A capital letter, alone or with
a digit, stands for one type throughout a signature.
"""

import re
from functools import cache, lru_cache

from spvbackend.ir import spaces, types
from spvbackend.ir.handles import BUFFER, IMAGES, element, is_matrix
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

LEGEND: Final = {
    "F": "one floating-point type",
    "I": "one integer type",
    "N": "one integer, Boolean or floating-point type",
    "P": "one pointer type",
    "E": "one type of lane",
    "T": "any one type",
    "W": "the integer as wide as F or N",
    "H": "the integer half as wide as I",
    "int": "any integer",
    "real": "any floating-point type",
    "num": "any integer or floating-point type",
    "ptr": "any pointer",
    "any": "any type",
    "imm": "an integer constant",
    "size": "an integer, converted to size_t",
    "bool": "a Boolean, or an integer: 0 is false, and true is 1 (-1 in a vector)",
    "handle": "a buffer, an image or another target type",
    "<n>": "a scalar, or one number of lanes",
    "<v>": "the n lanes of a vector",
    "<x>": "n lanes, or one shape of cooperative matrix",
    "<m>": "a second number of lanes: 2, 4, 8 or 16",
    "<*>": "a scalar, or any number of lanes",
    "<+>": "any number of lanes",
    "~": "a scalar is repeated in each lane",
    "?": "optional",
    "mut*": "a pointer to memory that is not constant",
}
HANDLES: Final = (
    "Image", "SampledImage", "Sampler", "Event", "DeviceEvent", "Queue", "Pipe", "ReserveId",
    "VulkanBuffer",
)  # fmt: skip
_EXACT: Final = {
    "void": types.VOID, "i1": types.I1, "i8": types.I8, "i16": types.I16, "i32": types.I32,
    "i64": types.I64, "half": types.HALF, "float": types.F32, "double": types.F64,
    "metadata": types.METADATA, "token": types.TOKEN,
}  # fmt: skip
_NUMBERS: Final = (types.INT, types.FLOAT)
_KINDS: Final = {
    "F": (types.FLOAT,), "real": (types.FLOAT,), "I": (types.INT,), "int": (types.INT,),
    "imm": (types.INT,), "N": _NUMBERS, "num": _NUMBERS, "P": (types.POINTER,),
    "ptr": (types.POINTER,), "E": (types.INT, types.FLOAT, types.POINTER),
}  # fmt: skip
_SPACES: Final = {
    "global": (spaces.CROSS_WORKGROUP, spaces.DEVICE_ONLY, spaces.HOST_ONLY),
    "local": (spaces.WORKGROUP,),
    "generic": (spaces.GENERIC,),
}
_DERIVED: Final = ("W", "H")
_WORDS: Final = [*LEGEND, *_EXACT, *HANDLES, "Matrix"]

Types = tuple[Type, ...]  # the result's, and then each operand's


class Pattern:
    """`space` is None for what is no typed pointer, and "" for one into any space.

    `variable` is the name, such as "I2", under which the element is bound, or "".
    """

    __slots__ = ("element", "optional", "shape", "space", "splat", "variable")

    def __init__(
        self,
        space: str | None,
        element: str,
        variable: str,
        shape: str,
        splat: bool,
        optional: bool,
    ) -> None:
        self.space = space
        self.element = element
        self.variable = variable
        self.shape = shape
        self.splat = splat
        self.optional = optional


class Signature:
    """`results` has several patterns if the result is a struct."""

    __slots__ = ("operands", "results", "variadic")

    def __init__(
        self, results: tuple[Pattern, ...], operands: tuple[Pattern, ...], variadic: bool
    ) -> None:
        self.results = results
        self.operands = operands
        self.variadic = variadic


class Match:
    """The types that a call should have, and the places of its operands that must be constant."""

    __slots__ = ("immediates", "types")

    def __init__(self, types: Types, immediates: tuple[int, ...]) -> None:
        self.types = types
        self.immediates = immediates


@cache
def parse(text: str) -> Signature:
    """A signature of the tables. A malformed one is a ValueError, which their generator reports."""
    result, _, rest = text.partition("(")
    items = [item for item in rest.removesuffix(")").split(", ") if item]
    variadic = items[-1:] == ["..."]
    results = tuple([_pattern(item) for item in result.strip("{}").split(", ")])
    operands = tuple([_pattern(item) for item in items[: len(items) - variadic]])
    return Signature(results, operands, variadic)


def _pattern(text: str) -> Pattern:
    head, _, shape = text.rstrip("~?").removesuffix(">").partition("<")
    space, star, word = head.rpartition("*")
    name = word[0] if len(word) == 2 and word[0].isupper() and word[1].isdecimal() else word
    known_shape = f"<{shape}>" in LEGEND or not shape.strip("0123456789|")
    known_space = space in ("", "mut") or space in _SPACES
    if name not in _WORDS or not known_space or not known_shape:
        raise ValueError(f"'{text}' is no type pattern")
    variable = word if len(name) == 1 and name not in _DERIVED else ""
    return Pattern(space if star else None, name, variable, shape, "~" in text, "?" in text)


def is_overloaded(texts: tuple[str, ...]) -> bool:
    """Whether the signatures fit more than one function type."""
    for signature in map(parse, texts):
        patterns = signature.results + signature.operands
        if signature.variadic or any([each.element not in _EXACT for each in patterns]):
            return True
    return len(texts) > 1


def explain(texts: tuple[str, ...]) -> str:
    """Signatures as a diagnostic shows them, with the meaning of the words in them."""
    spelt = " or ".join(texts)
    used = re.findall(r"mut\*|<.>|[A-Z]\b|[A-Z](?=\d)|\w+|[~?]", spelt)
    notes = [f"{word}: {meaning}" for word, meaning in LEGEND.items() if word in used]
    return f"{spelt} [{'; '.join(notes)}]" if notes else spelt


@lru_cache(maxsize=4096)
def match(texts: tuple[str, ...], given: Types, size: Type, spirv: bool) -> Match | None:
    """The first signature that `given` fits, as the types that it wants; or None.

    `size` is size_t. For an instruction of `spirv`, an i1 is a Boolean and no integer. A pointer
    keeps the pointee that it is given only where the other types do not determine it.
    """
    for text in texts:
        found = _match(parse(text), given, _Bindings(size, spirv))
        if found is not None:
            return found
    return None


def _match(signature: Signature, given: Types, bindings: "_Bindings") -> Match | None:
    results, operands, variadic = signature.results, signature.operands, signature.variadic
    count = len(given) - 1
    if count > len(operands) and not variadic:
        return None
    if count < len(operands) and not operands[count].optional:
        return None
    is_struct = len(results) > 1
    if is_struct and (given[0].kind != types.STRUCT or given[0].length != len(results)):
        return None
    wanted = [*given[0].fields, *given[1:]] if is_struct else list(given)
    patterns = [*results, *operands[:count]]
    for late in (False, True):
        for index, pattern in enumerate(patterns):
            if late != (pattern.space is not None or pattern.element in _DERIVED):
                continue
            if pattern.space is None:
                found = bindings.value(pattern, wanted[index])
            else:
                found = bindings.pointer(pattern, wanted[index])
            if found is None:
                return None
            wanted[index] = found
    immediates = [at for at, pattern in enumerate(operands[:count]) if pattern.element == "imm"]
    result = given[0] if is_struct else wanted[0]
    return Match((result, *wanted[len(results) :]), tuple(immediates))


class _Bindings:
    __slots__ = ("other_lanes", "shape", "size", "spirv", "variables")

    def __init__(self, size: Type, spirv: bool) -> None:
        self.size = size
        self.spirv = spirv
        self.variables: dict[str, Type] = {}
        self.shape: tuple[int, ...] = ()  # a vector's lanes, 0 for a scalar, or a matrix's numbers
        self.other_lanes = 0

    def value(self, pattern: Pattern, ty: Type) -> Type | None:
        name = pattern.element
        if name in ("any", "T"):
            is_value = ty.kind != types.VOID_KIND and ty.kind != types.OTHER
            return ty if is_value and self.bind(pattern, ty) else None
        if name == "Matrix":
            return ty if is_matrix(ty) else None
        if name in HANDLES or name == "handle":
            named = name == "handle" or ty.name in ("spirv." + name, "spirv.Signed" + name)
            return ty if ty.kind == types.TARGET and named and _is_well_formed(ty) else None
        scalar = self.scalar(pattern, element(ty))
        if scalar is None:
            return None
        if pattern.splat and ty is ty.scalar and self.shape:
            return _in_lanes(scalar, self.shape[0])
        if not self.fits_shape(pattern.shape, ty):
            return None
        return ty if is_matrix(ty) else ty.with_scalar(scalar)

    def bind(self, pattern: Pattern, ty: Type) -> bool:
        return not pattern.variable or self.variables.setdefault(pattern.variable, ty) is ty

    def scalar(self, pattern: Pattern, ty: Type) -> Type | None:
        name = pattern.element
        if name in ("bool", "size"):
            return (types.I1 if name == "bool" else self.size) if ty.kind == types.INT else None
        if name in _EXACT or name in _DERIVED:
            return ty if ty is self.known_scalar(pattern) else None
        if ty.kind not in _KINDS[name] or (self.spirv and ty is types.I1 and name != "N"):
            return None
        return ty if self.bind(pattern, ty) else None

    def fits_shape(self, shape: str, ty: Type) -> bool:
        if is_matrix(ty):
            self.shape = self.shape or ty.ints
            return shape == "x" and self.shape == ty.ints
        lanes = ty.lanes
        if shape == "*" or shape == "+":
            return shape == "*" or ty.kind == types.VECTOR
        if shape == "m":
            self.other_lanes = self.other_lanes or lanes
            return lanes == self.other_lanes and lanes in (2, 4, 8, 16)
        if shape == "" or shape.isdecimal():
            return ty.count == int(shape) if shape not in ("", "1") else ty is ty.scalar
        if shape == "v" and ty.count < 1 + self.spirv:
            return False
        self.shape = self.shape or (ty.count,)
        return ("|" not in shape or str(lanes) in shape.split("|")) and self.shape == (ty.count,)

    def known_scalar(self, pattern: Pattern) -> Type | None:
        """The one type that a pattern's element stands for, given what is bound."""
        name = pattern.element
        if name in HANDLES:
            return types.target_type("spirv." + name)
        if name in _DERIVED:
            for first in self.variables.values():
                return types.int_type(first.bits if name == "W" else first.bits // 2)
        return (
            self.size if name == "size" else _EXACT.get(name, self.variables.get(pattern.variable))
        )

    def pointer(self, pattern: Pattern, ty: Type) -> Type | None:
        allowed = _SPACES.get(pattern.space or "", (ty.space,))
        if ty.kind != types.POINTER or ty.space not in allowed:
            return None
        if pattern.space == "mut" and ty.space == spaces.UNIFORM_CONSTANT:
            return None
        if pattern.element == "any":
            return ty
        pointee = self.known_scalar(pattern)
        if pointee is not None and pattern.shape and self.shape:
            pointee = _in_lanes(pointee, self.shape[0])
        if pointee is None and ty.elem is not types.VOID:
            pointee = self.value(pattern, ty.elem)
        return None if pointee is None else types.pointer_type(ty.space, pointee)


def _is_well_formed(handle: Type) -> bool:
    if handle.name == BUFFER:
        return len(handle.fields) == 1 and len(handle.ints) == 2
    return handle.name not in IMAGES or (len(handle.fields) == 1 and len(handle.ints) in (6, 7))


def _in_lanes(scalar: Type, lanes: int) -> Type:
    return scalar if lanes == 0 else types.vector_type(scalar, lanes)
