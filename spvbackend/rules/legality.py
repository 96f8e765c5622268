"""Which types may stay, and what stands for the others.

A value of any other type is kept as its parts. Where it must be one value, as an argument or a
result, it travels in a carrier:

    type               parts                          carrier
    i5                 i32, with zeros above bit 4    i32
    i96                i32, i32, i32, lowest first    <3 x i32>
    <5 x i5>           i5 five times                  [5 x i32]
    {i5, float}        i5, float                      {i32, float}
    bfloat, half       i16                            that of i16
    fp128              i128                           that of i128
"""

from __future__ import annotations

from collections.abc import Iterable

from spvbackend.analysis.features import soft_floats
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import types
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

OPTIONAL_WIDTHS: Final = (8, 16, 64)
STANDARD_LENGTHS: Final = (2, 3, 4, 8, 16)
_MOST_SCALARS: Final = 1 << 16
_ANY_WIDTH: Final = (
    "SPV_ALTERA_arbitrary_precision_integers",
    "SPV_INTEL_arbitrary_precision_integers",
)


class Legality:
    """The legal types of one module.

    `widths` are those of the integers that every instruction takes, and `word` is the widest. An
    optional width is among them only if the module has it already, so no capability is added.
    `soft_floats` are computed as floats. Without the `used` types every type is legal, as it is
    before legalization.
    """

    __slots__ = (
        "_allowed", "_allows_all", "_carriers", "_stored", "ctx", "soft_floats", "widths", "word",
    )  # fmt: skip

    def __init__(self, ctx: Context, used: Iterable[Type] | None = None) -> None:
        self.ctx = ctx
        self._allows_all = used is None
        present = set(OPTIONAL_WIDTHS) if used is None else integer_widths(used)
        if not ctx.target.vulkan:
            present |= {8, 16, ctx.target.pointer_bits}
        optional = [n for n in OPTIONAL_WIDTHS if n in present and ctx.device_has(f"Int{n}")]
        self.widths = frozenset([32, *optional])
        self.word = types.int_type(max(self.widths))
        self.soft_floats = () if used is None else soft_floats(ctx)
        self._allowed: dict[Type, bool] = {}
        self._stored: dict[Type, bool] = {}
        self._carriers: dict[Type, Type] = {}

    def allows(self, ty: Type) -> bool:
        """Whether a value may have the type."""
        found = self._allowed.get(ty)
        if found is None:
            found = self._allowed[ty] = self._allows_all or self._judge(ty)
        return found

    def _judge(self, ty: Type) -> bool:
        kind = ty.kind
        if kind == types.INT:
            return ty.bits == 1 or ty.bits in self.widths or self._has_odd_width(ty.bits)
        if kind == types.VECTOR:
            lanes = ty.elem.kind != types.POINTER and self.allows(ty.elem)
            return lanes and self._has_length(ty.count)
        if kind == types.ARRAY:
            return self.allows(ty.elem)
        if kind == types.STRUCT or kind == types.FUNCTION:
            members = all(self.allows(field) for field in ty.fields)
            return members and (kind == types.STRUCT or self.allows(ty.elem))
        if kind == types.FLOAT and (ty.bits > 64 or ty in self.soft_floats):
            return False
        return ty is not types.BFLOAT or self._offers("SPV_KHR_bfloat16", "BFloat16TypeKHR")

    def _offers(self, extension: str, capability: str) -> bool:
        return extension in self.ctx.extensions and self.ctx.device_has(capability)

    def _has_odd_width(self, bits: int) -> bool:
        if self.ctx.target.vulkan or bits in OPTIONAL_WIDTHS:
            return False
        if bits == 4 and self._offers("SPV_INTEL_int4", "Int4TypeINTEL"):
            return True
        return any(self._offers(name, "ArbitraryPrecisionIntegersALTERA") for name in _ANY_WIDTH)

    def _has_length(self, count: int) -> bool:
        if count <= 4:
            return count > 1
        if self._offers("SPV_EXT_long_vector", "LongVectorEXT"):
            return True
        kernel = not self.ctx.target.vulkan
        return kernel and count in STANDARD_LENGTHS and self.ctx.device_has("Vector16")

    def stores(self, ty: Type) -> bool:
        """Whether a kernel's memory may hold the type. A Boolean has no bits there."""
        found = self._stored.get(ty)
        if found is None:
            if ty.kind == types.STRUCT:
                found = all(self.stores(field) for field in ty.fields)
            elif ty.kind == types.ARRAY:
                found = self.stores(ty.elem)
            else:
                found = ty.scalar is not types.I1 and self.allows(ty)
            self._stored[ty] = found
        return found

    def container(self, bits: int) -> Type:
        """The type of each part of an integer. Shaders compute best in 32 bits."""
        least = max(bits, 32) if self.ctx.target.vulkan else bits
        return types.int_type(min([n for n in self.widths if n >= least], default=self.word.bits))

    def parts(self, ty: Type) -> list[Type]:
        if ty.kind == types.INT:
            word = self.container(ty.bits)
            return [word] * -(-ty.bits // word.bits)
        if ty.kind == types.FLOAT:
            return [types.int_type(ty.bits)]
        check_members(ty)
        return list(ty.fields) if ty.kind == types.STRUCT else [ty.elem] * ty.count

    def carrier(self, ty: Type) -> Type:
        if self.allows(ty):
            return ty
        found = self._carriers.get(ty)
        if found is None:
            found = self._carriers[ty] = self._new_carrier(ty)
        return found

    def _new_carrier(self, ty: Type) -> Type:
        if ty.kind == types.FUNCTION or ty.kind == types.STRUCT:
            fields = tuple([self.carrier(field) for field in ty.fields])
            if ty.kind == types.FUNCTION:
                return types.function_type(self.carrier(ty.elem), fields, ty.flag)
            return types.struct_type(fields, name=ty.name and ty.name + ".legal")
        if ty.kind == types.ARRAY or ty.kind == types.VECTOR:
            return types.array_type(self.carrier(ty.elem), ty.count)
        parts = self.parts(ty)
        if len(parts) == 1:
            return self.carrier(parts[0])
        if len(parts) <= 4:
            return types.vector_type(parts[0], len(parts))
        return types.array_type(parts[0], len(parts))


def library_takes(op: Op, ty: Type) -> bool:
    """No extension adds a length of vector to OpenCL C's library."""
    if ty.kind != types.VECTOR or ty.count in STANDARD_LENGTHS:
        return True
    return not op.name.startswith("OpenCL.std/")


def check_members(ty: Type) -> None:
    """Refuse to take apart a value whose every use would cost too many instructions."""
    if _scalars(ty) > _MOST_SCALARS:
        raise Reject(
            f"a value of type {ty} must be taken apart, and has over {_MOST_SCALARS} scalars; "
            "copy it with memcpy, or access its members in a loop"
        )


def _scalars(ty: Type) -> int:
    if ty.kind == types.STRUCT:
        return sum(_scalars(field) for field in ty.fields)
    return ty.count * max(_scalars(ty.elem), 1) if ty.count else 1


def integer_widths(used: Iterable[Type]) -> set[int]:
    """The widths of the integers in some types, at any depth."""
    seen = set(used)
    waiting = list(seen)
    while waiting:
        ty = waiting.pop()
        inner = {ty.elem, *ty.fields} - seen
        seen |= inner
        waiting += inner
    return {ty.bits for ty in seen if ty.kind == types.INT}
