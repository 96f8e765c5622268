"""How LLVM's text spells types, names and strings."""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final

_NAME_CHARACTERS: Final = "-$._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"


def spell_bytes(data: bytes) -> str:
    text = "".join(chr(c) if 32 <= c < 127 and c not in b'"\\' else f"\\{c:02X}" for c in data)
    return f'"{text}"'


def spell_string(text: str) -> str:
    return spell_bytes(text.encode("utf-8", "surrogateescape"))


def spell_name(name: str) -> str:
    """A name without its sigil, quoted where it must be."""
    is_bare = name and not name.strip(_NAME_CHARACTERS) and name[0].isdigit() == name.isdigit()
    return name if is_bare else spell_string(name)


def spell_struct_body(ty: Type) -> str:
    body = "{ " + ", ".join(map(spell_type, ty.fields)) + " }" if ty.fields else "{}"
    return f"<{body}>" if ty.flag else body


def _target(name: str, params: tuple[Type, ...], ints: tuple[int, ...]) -> str:
    return f"target({', '.join([spell_string(name), *map(spell_type, params), *map(str, ints)])})"


def spell_type(ty: Type) -> str:
    kind = ty.kind
    if kind == types.INT:
        return f"i{ty.bits}"
    if kind == types.POINTER:
        if ty.elem is not types.VOID:
            return _target(types.TYPED_POINTER_NAME, (ty.elem,), (ty.space,))
        return f"ptr addrspace({ty.space})" if ty.space else "ptr"
    if kind == types.VECTOR:
        return f"<{'vscale x ' if ty.flag else ''}{ty.count} x {spell_type(ty.elem)}>"
    if kind == types.ARRAY:
        if ty.ints:
            return _target(types.STRIDED_ARRAY_NAME, (ty.elem,), (ty.count, *ty.ints))
        return f"[{ty.count} x {spell_type(ty.elem)}]"
    if kind == types.STRUCT:
        if ty.ints:
            return _target(types.LAID_OUT_STRUCT_NAME, ty.fields, ty.ints)
        return "%" + spell_name(ty.name) if ty.name else spell_struct_body(ty)
    if kind == types.FUNCTION:
        params = [*map(spell_type, ty.fields), *(["..."] if ty.flag else [])]
        return f"{spell_type(ty.elem)} ({', '.join(params)})"
    if kind == types.TARGET:
        return _target(ty.name, ty.fields, ty.ints)
    return "%" + spell_name(ty.name) if ty.flag else ty.name
