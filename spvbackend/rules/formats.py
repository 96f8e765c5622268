"""The fields of the IEEE 754 binary formats."""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

_FRACTION_BITS: Final = {types.HALF: 10, types.BFLOAT: 7, types.F32: 23, types.F64: 52}


class Format:
    """`sign` and `infinity` are bit patterns. The smallest subnormal number is 2^`least`."""

    __slots__ = ("bias", "fraction", "infinity", "least", "sign")

    def __init__(self, ty: Type) -> None:
        bits = ty.scalar.bits
        self.fraction = _FRACTION_BITS[ty.scalar]
        self.bias = (1 << (bits - self.fraction - 2)) - 1
        self.least = 1 - self.bias - self.fraction
        self.sign = 1 << (bits - 1)
        self.infinity = self.sign - (1 << self.fraction)
