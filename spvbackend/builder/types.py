"""Types and values. Unlike in LLVM, integers know their sign and pointers their pointee."""

from __future__ import annotations

from numbers import Integral, Real
from typing import Final, NamedTuple

from spvbackend.ir import spaces
from spvbackend.ir import types as ir
from spvbackend.ir.constants import ConstFloat, float_bits


class BuilderError(ValueError):
    """The builder was misused. The call that raises it has changed nothing."""


class Type(NamedTuple):
    """A type, compared by value. Make one with the functions and constants of this package.

    `size` is a number's bits, a vector's or an array's length, or a pointer's address space.
    """

    kind: str
    size: int = 0
    members: tuple[Type, ...] = ()
    writable: bool = True

    @property
    def scalar(self) -> Type:
        return self.members[0] if self.kind == "vector" else self

    def __repr__(self) -> str:
        if self.kind in ("signed", "unsigned", "float"):
            return {"signed": "i", "unsigned": "u", "float": "f"}[self.kind] + str(self.size)
        parts = [repr(member) for member in self.members]
        if self.kind in ("vector", "array"):
            parts.append(str(self.size))
        return f"{self.kind}({', '.join(parts)})" if self.members else self.kind


void: Final = Type("void")
boolean: Final = Type("boolean", 1)
i8: Final = Type("signed", 8)
i16: Final = Type("signed", 16)
i32: Final = Type("signed", 32)
i64: Final = Type("signed", 64)
u8: Final = Type("unsigned", 8)
u16: Final = Type("unsigned", 16)
u32: Final = Type("unsigned", 32)
u64: Final = Type("unsigned", 64)
f16: Final = Type("float", 16)
f32: Final = Type("float", 32)
f64: Final = Type("float", 64)

INTEGERS: Final = ("signed", "unsigned")
NUMBERS: Final = (*INTEGERS, "float")
SCALARS: Final = (*NUMBERS, "boolean")
_FLOATS: Final = {16: ir.HALF, 32: ir.F32, 64: ir.F64}


def require(condition: bool, message: str) -> None:
    if not condition:
        raise BuilderError(message)


def check_type(ty: object) -> Type:
    """A type that a value can have."""
    if not isinstance(ty, Type) or ty == void:
        raise BuilderError(f"expected a type such as f32, not {ty!r}")
    return ty


def check_number(number: object, what: str, least: int = 0) -> int:
    if not isinstance(number, int) and isinstance(number, Integral):
        number = int(number)
    if not isinstance(number, int) or isinstance(number, bool) or not least <= number < 1 << 32:
        raise BuilderError(f"{what} must be a 32-bit integer from {least} up, not {number!r}")
    return number


def vector(element: Type, length: int) -> Type:
    require(check_type(element).kind in SCALARS, f"a vector cannot hold {element!r}")
    return Type("vector", check_number(length, "a vector's length", 2), (element,))


def array(element: Type, length: int) -> Type:
    return Type("array", check_number(length, "an array's length", 1), (check_type(element),))


def struct(*members: Type) -> Type:
    require(bool(members), "a struct needs a member")
    return Type("struct", 0, tuple(check_type(member) for member in members))


def pointer(pointee: Type) -> Type:
    """The type of a kernel's parameter that points to an array of `pointee` in global memory."""
    return pointer_to(Type("array", 0, (check_type(pointee),)), spaces.CROSS_WORKGROUP)


def pointer_to(pointee: Type, space: int, writable: bool = True) -> Type:
    return Type("pointer", space, (pointee,), writable)


def with_scalar(ty: Type, scalar: Type) -> Type:
    return Type("vector", ty.size, (scalar,)) if ty.kind == "vector" else scalar


def spell(ty: Type) -> str:
    """The type in LLVM's text."""
    if ty.kind == "float":
        return _FLOATS[ty.size].name
    if ty.kind in SCALARS:
        return f"i{ty.size}"
    if ty.kind == "pointer":
        return f"ptr addrspace({ty.size})"
    members = ", ".join(spell(member) for member in ty.members)
    if ty.kind == "struct":
        return f"{{ {members} }}"
    if ty.kind == "vector":
        return f"<{ty.size} x {members}>"
    return f"[{ty.size} x {members}]" if ty.kind == "array" else "void"


def suffix(ty: Type) -> str:
    """The type in the name of an overloaded intrinsic."""
    members = "".join(suffix(member) for member in ty.members)
    if ty.kind == "struct":
        return f"sl_{members}s"
    letter = {"float": "f", "vector": "v", "array": "a"}.get(ty.kind, "i")
    return f"{letter}{ty.size}{members}"


class Value:
    """An operand, of some `type`. `owner` is the function or module that may use it."""

    def __init__(self, ty: Type, text: str, owner: object = None) -> None:
        self.type = ty
        self.text = text
        self.owner = owner

    def __str__(self) -> str:
        return f"{spell(self.type)} {self.text}"

    def __repr__(self) -> str:
        return f"<{self.type!r} {self.text}>"


def constant(ty: Type, number: object) -> Value:
    """A Python number as a scalar, or in every lane of a vector."""
    scalar = ty.scalar
    if not isinstance(number, int | float) and isinstance(number, Real):  # such as NumPy's
        number = int(number) if isinstance(number, Integral) else float(number)
    if scalar.kind == "float" and isinstance(number, int | float) and not isinstance(number, bool):
        require(isinstance(number, float) or abs(number) < 1 << 1023, f"too large for {scalar!r}")
        bits = float_bits(_FLOATS[scalar.size], float(number))
        as_double = float_bits(ir.F64, ConstFloat(_FLOATS[scalar.size], bits).value)
        text = f"0xH{bits:04X}" if scalar == f16 else f"0x{as_double:016X}"
    elif scalar.kind == "boolean" and isinstance(number, bool):
        text = str(number).lower()
    elif scalar.kind in INTEGERS and isinstance(number, int) and not isinstance(number, bool):
        least = -(1 << scalar.size - 1) if scalar.kind == "signed" else 0
        require(least <= number < least + (1 << scalar.size), f"{number} does not fit {scalar!r}")
        text = str(number)
    else:
        raise BuilderError(f"{number!r} is not a value of the type {ty!r}")
    return Value(ty, f"splat ({spell(scalar)} {text})" if ty.kind == "vector" else text)
