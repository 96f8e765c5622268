"""Constants. Scalars, zeros and undefs are interned on their type, so `is` compares them."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable

from spvbackend.ir import budget, types
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Global, Value
from spvbackend.light_typing import Final


class ConstInt(Constant):
    """A scalar integer. `value` is unsigned."""

    __slots__ = ("value",)

    def __init__(self, ty: Type, value: int) -> None:
        super().__init__(ty)
        self.value = value

    @property
    def signed(self) -> int:
        bits = self.type.bits
        return self.value - (1 << bits) if self.value >> (bits - 1) else self.value

    def __repr__(self) -> str:
        return f"{self.type} {self.signed}"


class ConstFloat(Constant):
    """A scalar float, kept as its bits so that NaN payloads survive."""

    __slots__ = ("bits",)

    def __init__(self, ty: Type, bits: int) -> None:
        super().__init__(ty)
        self.bits = bits

    @property
    def value(self) -> float:
        if self.type is types.BFLOAT:
            return float(struct.unpack("<f", (self.bits << 16).to_bytes(4, "little"))[0])
        width = self.type.bits
        return float(struct.unpack(_FORMATS[width], self.bits.to_bytes(width // 8, "little"))[0])


class ConstNull(Constant):
    """`null`, `none`, or `zeroinitializer` of a type that is not a scalar number."""

    __slots__ = ()


class Undef(Constant):
    """`undef` or `poison`."""

    __slots__ = ("poison",)

    def __init__(self, ty: Type, poison: bool) -> None:
        super().__init__(ty)
        self.poison = poison


class ConstAggregate(Constant):
    """A vector, array or struct. It is not interned, and it never changes once it is parsed."""

    __slots__ = ("members",)

    def __init__(self, ty: Type, members: list[Constant]) -> None:
        super().__init__(ty)
        self.members = members


class ConstExpr(Constant):
    """An operation on constants, with the fields of the instruction of the same `op`."""

    __slots__ = ("args", "elem", "flags", "op")

    def __init__(
        self, op: Op, ty: Type, args: list[Constant], elem: Type = types.VOID, flags: int = 0
    ) -> None:
        super().__init__(ty)
        self.op = op
        self.args = args
        self.elem = elem
        self.flags = flags


class ConstOpaque(Constant):
    """What parses and prints but has no meaning in SPIR-V: inline assembly, `blockaddress`."""

    __slots__ = ("construct", "text")

    def __init__(self, ty: Type, construct: str, text: str) -> None:
        super().__init__(ty)
        self.construct = construct
        self.text = text


_FORMATS: Final = {16: "<e", 32: "<f", 64: "<d"}


def const_int(ty: Type, value: int) -> ConstInt:
    """A scalar integer, wrapped to its width."""
    value &= (1 << ty.bits) - 1
    found: ConstInt | None = ty.constants.get(value)
    if found is None:
        found = ty.constants.setdefault(value, ConstInt(ty, value))
    assert found is not None
    return found


def const_float_bits(ty: Type, bits: int) -> ConstFloat:
    found: ConstFloat | None = ty.constants.get(bits)
    if found is None:
        found = ty.constants.setdefault(bits, ConstFloat(ty, bits))
    assert found is not None
    return found


def float_bits(ty: Type, value: float) -> int:
    """The bits of the half, bfloat, float or double nearest to `value`."""
    if ty is types.BFLOAT:
        if math.isfinite(value) and value != 0:  # round once, to 8 bits, so the float is exact
            step = 2.0 ** (max(math.frexp(value)[1], -125) - 8)
            value = math.copysign(round(value / step) * step, value)
        return float_bits(types.F32, value) >> 16
    try:
        packed = struct.pack(_FORMATS[ty.bits], value)
    except OverflowError:
        packed = struct.pack(_FORMATS[ty.bits], math.copysign(math.inf, value))
    return int.from_bytes(packed, "little")


def i32(value: int) -> ConstInt:
    return const_int(types.I32, value)


def splat(ty: Type, scalar: Constant) -> Constant:
    """`scalar` in every lane of `ty`."""
    if ty.kind != types.VECTOR:
        return scalar
    budget.spend_on_list(ty.count)
    return ConstAggregate(ty, [scalar] * ty.count)


def const(ty: Type, value: int | float) -> Constant:
    """A number, as an integer or float type or in every lane of a vector of one."""
    scalar = ty.scalar
    if scalar.kind == types.FLOAT:
        return splat(ty, const_float_bits(scalar, float_bits(scalar, float(value))))
    return splat(ty, const_int(scalar, int(value)))


def zero(ty: Type) -> Constant:
    if ty.kind == types.INT:
        return const_int(ty, 0)
    if ty.kind == types.FLOAT:
        return const_float_bits(ty, 0)
    found: Constant = ty.constants.get("zero") or ty.constants.setdefault("zero", ConstNull(ty))
    return found


def undef(ty: Type, poison: bool = False) -> Constant:
    key = "poison" if poison else "undef"
    found: Constant = ty.constants.get(key) or ty.constants.setdefault(key, Undef(ty, poison))
    return found


def is_blank(value: Constant) -> bool:
    """Whether zeros will do for a constant."""
    if isinstance(value, ConstAggregate):
        return all(is_blank(member) for member in value.members)
    return isinstance(value, Undef) or value is zero(value.type)


def member(value: Value, index: int) -> Constant | None:
    """A member of a constant vector or aggregate; None if the value is not spelt out."""
    if isinstance(value, ConstAggregate):
        return value.members[index]
    if isinstance(value, ConstNull):
        return zero(value.type.member(index))
    if isinstance(value, Undef):
        return undef(value.type.member(index), value.poison)
    return None


def int_value(value: Value | None) -> int | None:
    """The unsigned value of a scalar integer constant."""
    return value.value if isinstance(value, ConstInt) else None


def globals_in(value: Value, found: list[Global]) -> list[Global]:
    """Append the globals whose addresses a constant holds."""
    if isinstance(value, Global):
        found.append(value)
    elif isinstance(value, ConstAggregate):
        for member in value.members:
            if not isinstance(member, ConstInt):
                globals_in(member, found)
    elif isinstance(value, ConstExpr):
        for arg in value.args:
            globals_in(arg, found)
    return found


def shuffle_mask(mask: Value) -> list[int]:
    """The lanes that a `shufflevector` picks, with -1 for any."""
    lanes = [int_value(member(mask, index)) for index in range(mask.type.count)]
    return [-1 if lane is None else lane for lane in lanes]


TRUE: Final = const_int(types.I1, 1)
FALSE: Final = const_int(types.I1, 0)


def retyped(
    value: Constant, ty: Type, convert: Callable[[ConstInt | ConstFloat, Type], Constant]
) -> Constant:
    """`value` as a type of the same shape. `convert` gives each number its new type."""
    if value.type is ty:
        return value
    if isinstance(value, ConstAggregate):
        members = [retyped(item, ty.member(at), convert) for at, item in enumerate(value.members)]
        return ConstAggregate(ty, members)
    if isinstance(value, (ConstInt, ConstFloat)):
        return convert(value, ty)
    return undef(ty) if isinstance(value, Undef) else zero(ty)
