"""Itanium names for SPIR-V-friendly calls, as the Khronos translator gives them.

    __spirv_ocl_fract(float4, global float4 *)     _Z17__spirv_ocl_fractDv4_fPU3AS1S_

A type other than a scalar is spelt once, and from then on by its number.
"""

from __future__ import annotations

import re

from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

Mangled = tuple[str, ...]

_INTEGERS: Final = {8: "ch", 16: "st", 32: "ij", 64: "lm"}
_CODES: Final = {"void": "v", "half": "Dh", "bfloat": "DF16b", "float": "f", "double": "d"}
_C_NAMES: Final = {1: "bool", 8: "char", 16: "short", 32: "int", 64: "long"}
_SCALAR: Final = re.compile(r"[a-z]|Dh|DF16b")
_DIGITS: Final = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def c_name(ty: Type, unsigned: bool = False) -> str:
    """OpenCL C's name of a scalar or a vector, such as `uint4`."""
    scalar = ty.scalar
    name = scalar.name
    if scalar.kind == types.INT:
        name = ("u" if unsigned else "") + _C_NAMES.get(scalar.bits, f"i{scalar.bits}x")
    return name + (str(ty.count) if ty.kind == types.VECTOR else "")


def parameter(ty: Type, pointee: Type, unsigned: bool) -> Mangled:
    """A type as a chain of prefixes, from the outside in."""
    if ty.kind == types.POINTER:
        space = f"AS{ty.space}"
        qualifier = (f"U{len(space)}{space}",) if ty.space else ()
        return ("P", *qualifier, *parameter(pointee, types.VOID, unsigned))
    if ty.kind == types.VECTOR or ty.kind == types.ARRAY:
        prefix = f"{'Dv' if ty.kind == types.VECTOR else 'A'}{ty.count}_"
        return (prefix, *parameter(ty.elem, types.VOID, unsigned))
    if ty.kind == types.TARGET:
        words = [*[c_name(field) for field in ty.fields], *map(str, ty.ints)]
        name = "__spirv_" + ty.name.removeprefix("spirv.") + ("__" if words else "")
        return ("P", "U3AS1", _source_name(name + "_".join(words)))
    if ty.kind == types.INT and ty.bits in _INTEGERS:
        return (_INTEGERS[ty.bits][unsigned],)
    if ty.kind == types.INT:
        return ("b",) if ty.bits == 1 else (_source_name(f"i{ty.bits}"),)
    if ty is types.VOID or ty.kind == types.FLOAT:
        return (_CODES[ty.name],)
    return (_source_name(ty.name.removeprefix("struct.")[:64] or "anon"),)


def mangle(name: str, params: list[Mangled], result: Mangled = ()) -> str:
    """With a `result`, the name of `template <class> result name(params)`, for void."""
    parts = [f"_Z{len(name)}{name}"]
    seen: dict[Mangled, int] = {}
    if result:
        parts.append("IvE")
        seen[name,] = 0
        params = [result, *params]
    for param in params or [("v",)]:
        known = next((i for i in range(len(param)) if param[i:] in seen), len(param))
        parts += param[:known]
        if known < len(param):
            parts.append(_substitution(seen[param[known:]]))
        for start in reversed(range(known)):
            if not _SCALAR.fullmatch(param[start]):
                seen[param[start:]] = len(seen)
    return "".join(parts)


def overload_suffix(ty: Type) -> str:
    """A type as the names of intrinsics spell it, such as `.v4f32`."""
    return "." + _overload(ty)


def _overload(ty: Type) -> str:
    if ty.kind == types.VECTOR or ty.kind == types.ARRAY:
        return f"{'v' if ty.kind == types.VECTOR else 'a'}{ty.count}{_overload(ty.elem)}"
    if ty.kind == types.TARGET:
        return "_".join(["t" + ty.name, *map(_overload, ty.fields), *map(str, ty.ints)]) + "t"
    if ty.kind == types.STRUCT:
        return f"s_{ty.name}s" if ty.name else f"sl_{''.join(map(_overload, ty.fields))}s"
    if ty.kind == types.POINTER:
        return f"p{ty.space}"
    if ty.kind == types.FLOAT:
        return f"{'bf' if ty is types.BFLOAT else 'f'}{ty.bits}"
    return f"i{ty.bits}" if ty.kind == types.INT else "isVoid"


def _source_name(name: str) -> str:
    name = re.sub(r"[^A-Za-z0-9_]|^(?=[0-9])", "_", name)
    return f"{len(name)}{name}"


def _substitution(index: int) -> str:
    """`S_`, `S0_`, ..., `SZ_`, `S10_`."""
    digits, number = "", index - 1
    while index and (number or not digits):
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return f"S{digits}_"
