"""Types. Unlike in LLVM, integers know their sign and pointers their pointee."""

from __future__ import annotations

from numbers import Integral
from typing import TYPE_CHECKING, Final, NamedTuple

from spvbackend.ir import spaces
from spvbackend.ir import types as ir
from spvbackend.spirv import grammar

if TYPE_CHECKING:
    from spvbackend.builder.values import Operand, Value


class BuilderError(ValueError):
    """The builder was misused. The call that raises it has changed nothing."""


class Type(NamedTuple):
    """A type, compared by value. Make one with the functions and constants of this package.

    `size` is a number's bits, a vector's or an array's length, or a pointer's address space.
    `numbers` are the operands of a matrix's or an image's type in SPIR-V.
    """

    kind: str
    size: int = 0
    members: tuple[Type, ...] = ()
    writable: bool = True
    numbers: tuple[int, ...] = ()

    def __call__(self, *given: Operand) -> Value:
        """A constant from a number, a conversion of a value, or a composite from its members."""
        from spvbackend.builder.values import make

        return make(self, given)

    @property
    def scalar(self) -> Type:
        return self.members[0] if self.kind == "vector" else self

    def __repr__(self) -> str:
        if self.kind in ("signed", "unsigned", "float"):
            return {"signed": "i", "unsigned": "u", "float": "f"}[self.kind] + str(self.size)
        parts = [repr(member) for member in self.members]
        if self.kind in ("vector", "array"):
            parts.append(str(self.size))
        if self.kind == "matrix":
            parts += [*map(str, self.numbers[1:3]), repr(MATRIX_USES[self.numbers[3]])]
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
MATRIX_USES: Final = ("a", "b", "accumulator")
FLOATS: Final = {16: ir.HALF, 32: ir.F32, 64: ir.F64}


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


def matrix(element: Type, rows: int, columns: int, use: str) -> Type:
    """A cooperative matrix of a subgroup, for the use "a", "b" or "accumulator"."""
    require(check_type(element).kind in NUMBERS, f"a matrix cannot hold {element!r}")
    require(use in MATRIX_USES, f"a matrix's use is one of {MATRIX_USES}, not {use!r}")
    shape = [check_number(extent, "a matrix's extent", 1) for extent in (rows, columns)]
    numbers = (grammar.value("Scope", "Subgroup"), *shape, MATRIX_USES.index(use))
    return Type("matrix", 0, (element,), numbers=numbers)


def pointer(pointee: Type, *, shared: bool = False) -> Type:
    """A parameter that points to an array of `pointee`.

    A kernel's is in global memory, or in `shared` memory of a size that the launch gives. Any other
    function's may be in any memory.
    """
    space = spaces.WORKGROUP if shared else spaces.CROSS_WORKGROUP
    return pointer_to(Type("array", 0, (check_type(pointee),)), space)


def pointer_to(pointee: Type, space: int, writable: bool = True) -> Type:
    return Type("pointer", space, (pointee,), writable)


def with_scalar(ty: Type, scalar: Type) -> Type:
    return Type("vector", ty.size, (scalar,)) if ty.kind == "vector" else scalar


def spell(ty: Type) -> str:
    """The type in LLVM's text."""
    if ty.kind == "float":
        return FLOATS[ty.size].name
    if ty.kind in SCALARS:
        return f"i{ty.size}"
    if ty.kind == "pointer":
        return f"ptr addrspace({ty.size})"
    members = ", ".join(spell(member) for member in ty.members)
    numbers = ", ".join(map(str, ty.numbers))
    if ty.kind == "matrix":
        return f'target("spirv.CooperativeMatrixKHR", {members}, {numbers})'
    if ty.kind == "image":
        sign = "Signed" * (ty.members[0].kind == "signed")
        return f'target("spirv.{sign}Image", {members}, {numbers})'
    if ty.kind == "buffer":
        return f'target("spirv.VulkanBuffer", {members}, {numbers})'
    if ty.kind == "sampler":
        return 'target("spirv.Sampler")'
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
    if ty.kind == "pointer":
        return f"p{ty.size}"
    if ty.kind in ("matrix", "image", "buffer", "sampler"):
        parts = [spell(ty).split('"')[1], *filter(None, [members]), *map(str, ty.numbers)]
        return f"t{'_'.join(parts)}t"
    letter = {"float": "f", "vector": "v", "array": "a"}.get(ty.kind, "i")
    return f"{letter}{ty.size}{members}"


def spell_in_c(ty: Type) -> str:
    """A parameter's type as OpenCL C names it, which tells the host its sign; or ""."""
    if ty.kind == "pointer":
        pointee = spell_in_c(ty.members[0].members[0])
        return pointee and pointee + "*"
    if ty.kind == "vector":
        return spell_in_c(ty.scalar) + str(ty.size)
    if ty.kind in INTEGERS:
        name = {8: "char", 16: "short", 32: "int", 64: "long"}[ty.size]
        return "u" * (ty.kind == "unsigned") + name
    return {"float": spell(ty), "boolean": "bool"}.get(ty.kind, "")


def member(ty: Type, index: int) -> Type:
    require(ty.kind in ("vector", "array", "struct"), f"{ty!r} has no members")
    count = len(ty.members) if ty.kind == "struct" else ty.size or 1 << 32
    require(check_number(index, "an index") < count, f"{ty!r} has no member {index}")
    return ty.members[index if ty.kind == "struct" else 0]


def lanes_of(scalar: Type, count: int) -> Type:
    return scalar if count == 1 else vector(scalar, count)
