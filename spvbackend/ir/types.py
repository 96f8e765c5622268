"""Types. They are interned, so `is` compares them, and they never change."""

from __future__ import annotations

from spvbackend.light_typing import Any, Final

VOID_KIND: Final = 0
INT: Final = 1
FLOAT: Final = 2
POINTER: Final = 3
VECTOR: Final = 4
ARRAY: Final = 5
STRUCT: Final = 6
FUNCTION: Final = 7
TARGET: Final = 8
OTHER: Final = 9  # label, metadata, token, and structs without a body

# The spellings of types that passes make and LLVM lacks. `target_type` reads them back.
TYPED_POINTER_NAME: Final = "spirv.$TypedPointerType"
LAID_OUT_STRUCT_NAME: Final = "spirv.$Struct"
STRIDED_ARRAY_NAME: Final = "spirv.$Array"


class Type:
    """A type, of which each kind uses a few fields.

    INT       bits
    FLOAT     bits, name ("half", "bfloat", "float", "double", ...)
    POINTER   space, and `elem`: VOID while opaque, the pointee once it is known
    VECTOR    elem, count, flag (scalable)
    ARRAY     elem, count, ints (empty, or the stride)
    STRUCT    fields, name, flag (packed), ints (empty, or the size and then each offset)
    FUNCTION  elem (the result), fields (the parameters), flag (variadic)
    TARGET    name, fields (the type parameters), ints (the integer parameters)

    `scalar` is a vector's element, and any other type itself. `has_pointer` says whether a value
    of the type holds a pointer or a target type at any depth.
    """

    __slots__ = (
        "bits", "constants", "count", "elem", "fields", "flag", "has_pointer", "ints", "kind",
        "name", "scalar", "space",
    )  # fmt: skip

    def __init__(
        self,
        kind: int,
        name: str,
        number: int,
        elem: Type | None,
        fields: tuple[Type, ...],
        ints: tuple[int, ...],
        flag: bool,
    ) -> None:
        self.kind = kind
        self.name = name
        self.bits = number if kind in (INT, FLOAT) else 0
        self.count = number if kind in (VECTOR, ARRAY) else 0
        self.space = number if kind == POINTER else 0
        self.elem: Type = self if elem is None else elem
        self.scalar: Type = self.elem if kind == VECTOR else self
        self.fields = fields
        self.ints = ints
        self.flag = flag
        self.has_pointer: bool = (
            kind in (POINTER, TARGET)
            or (elem is not None and kind != FUNCTION and elem.has_pointer)
            or (kind == STRUCT and any(field.has_pointer for field in fields))
        )
        self.constants: dict[object, Any] = {}

    @property
    def is_aggregate(self) -> bool:
        return self.kind == ARRAY or self.kind == STRUCT

    @property
    def lanes(self) -> int:
        return self.count if self.kind == VECTOR else 1

    @property
    def length(self) -> int:
        """The number of members of a struct, array or vector."""
        return len(self.fields) if self.kind == STRUCT else self.count

    def member(self, index: int) -> Type:
        return self.fields[index] if self.kind == STRUCT else self.elem

    def with_scalar(self, scalar: Type) -> Type:
        """`scalar`, in as many lanes as this type has."""
        return vector_type(scalar, self.count) if self.kind == VECTOR else scalar

    def __str__(self) -> str:
        from spvbackend.ir.spelling import spell_type

        return spell_type(self)

    def __repr__(self) -> str:
        return str(self)


TYPES: Final[dict[tuple[object, ...], Type]] = {}


def _intern(
    kind: int,
    name: str = "",
    number: int = 0,
    elem: Type | None = None,
    fields: tuple[Type, ...] = (),
    ints: tuple[int, ...] = (),
    flag: bool = False,
) -> Type:
    key = (kind, name, number, elem, fields, ints, flag)
    found = TYPES.get(key)
    if found is None:  # setdefault is atomic, so racing threads agree on the winner
        found = TYPES.setdefault(key, Type(kind, name, number, elem, fields, ints, flag))
    return found


VOID: Final = _intern(VOID_KIND, "void")
LABEL: Final = _intern(OTHER, "label")
METADATA: Final = _intern(OTHER, "metadata")
TOKEN: Final = _intern(OTHER, "token")
HALF: Final = _intern(FLOAT, "half", 16)
BFLOAT: Final = _intern(FLOAT, "bfloat", 16)
F32: Final = _intern(FLOAT, "float", 32)
F64: Final = _intern(FLOAT, "double", 64)


def int_type(bits: int) -> Type:
    return _intern(INT, "", bits)


def float_type(name: str, bits: int) -> Type:
    return _intern(FLOAT, name, bits)


def pointer_type(space: int = 0, pointee: Type = VOID) -> Type:
    return _intern(POINTER, "", space, pointee)


def vector_type(elem: Type, count: int, scalable: bool = False) -> Type:
    return _intern(VECTOR, "", count, elem, flag=scalable)


def array_type(elem: Type, count: int) -> Type:
    """An array. In a buffer, one of no elements is a run-time array."""
    return _intern(ARRAY, "", count, elem)


def strided_array_type(elem: Type, count: int, stride: int) -> Type:
    """An array whose stride is not the data layout's. Nothing follows its last element."""
    return _intern(ARRAY, "", count, elem, ints=(stride,))


def struct_type(fields: tuple[Type, ...], packed: bool = False, name: str = "") -> Type:
    return _intern(STRUCT, name, fields=fields, flag=packed)


def laid_out_struct_type(
    fields: tuple[Type, ...], size: int, offsets: tuple[int, ...], name: str = ""
) -> Type:
    """A struct whose offsets are given, and not the data layout's."""
    return _intern(STRUCT, name, fields=fields, ints=(size, *offsets))


def opaque_struct_type(name: str) -> Type:
    """`%name = type opaque`."""
    return _intern(OTHER, name, flag=True)


def function_type(result: Type, params: tuple[Type, ...], variadic: bool = False) -> Type:
    return _intern(FUNCTION, "", 0, result, params, flag=variadic)


def target_type(name: str, types: tuple[Type, ...] = (), ints: tuple[int, ...] = ()) -> Type:
    if name == TYPED_POINTER_NAME and len(types) == len(ints) == 1:
        return pointer_type(ints[0], types[0])
    if name == STRIDED_ARRAY_NAME and len(types) == 1 and len(ints) == 2:
        return strided_array_type(types[0], ints[0], ints[1])
    if name == LAID_OUT_STRUCT_NAME and len(ints) == len(types) + 1:
        return laid_out_struct_type(types, ints[0], ints[1:])
    return _intern(TARGET, name, fields=types, ints=ints)


def held_types(ty: Type) -> list[Type]:
    """A type and the members of its aggregates at any depth, each once."""
    found = [ty]
    seen = {ty}
    for whole in found:  # a worklist
        if whole.is_aggregate:
            for part in whole.fields if whole.kind == STRUCT else (whole.elem,):
                if part not in seen:
                    seen.add(part)
                    found.append(part)
    return found


I1: Final = int_type(1)
I8: Final = int_type(8)
I16: Final = int_type(16)
I32: Final = int_type(32)
I64: Final = int_type(64)
PTR: Final = pointer_type()
