"""Loads and stores at a root and an offset. In order of preference, each is

1. one chain down the root's type, with a bitcast if only the type differs;
2. the accesses of its members or lanes;
3. its words, as `pieces` reads and writes them.
"""

from __future__ import annotations

from spvbackend.ir import constants, spaces, types
from spvbackend.ir.constants import Undef
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value
from spvbackend.passes.logical.legalize_memory.accessor import Accessor
from spvbackend.passes.logical.legalize_memory.offsets import ZERO
from spvbackend.passes.logical.legalize_memory.paths import Path
from spvbackend.passes.logical.legalize_memory.roots import Pointer, Root, TypeMismatch
from spvbackend.passes.logical.legalize_memory.storage import is_number, is_padding, is_plain


def load(access: Accessor, pointer: Pointer, ty: Type) -> Value:
    b, layout = access.b, access.layout
    size = layout.store_size(ty)
    if not size or is_padding(ty):
        return constants.undef(ty)
    path = access.find(pointer, size, ty)
    if is_whole(pointer.root, path, ty):
        return access.read_at(pointer, path)
    if _is_alike(path, ty):
        return b.bitcast(access.read_at(pointer, path), ty)
    parts = _parts(access, pointer, ty)
    if parts is None:
        access.count(size // 4)
        from spvbackend.passes.logical.legalize_memory.pieces import read_words
        from spvbackend.passes.logical.legalize_memory.words import from_words

        return from_words(b, read_words(access, pointer, size), ty)
    members = []
    for start, part in parts:
        value = load(access, pointer.plus(start), part)
        is_run = ty.kind == types.VECTOR and part.kind == types.VECTOR
        members += [b.extract(value, n) for n in range(part.count)] if is_run else [value]
    return b.construct(ty, members)


def store(access: Accessor, pointer: Pointer, value: Value) -> None:
    ty = value.type
    size = access.layout.store_size(ty)
    if not size or is_padding(ty) or isinstance(value, Undef):
        return
    path = access.find(pointer, size, ty)
    if is_whole(pointer.root, path, ty) or _is_alike(path, ty):
        access.write_at(pointer, path, access.b.bitcast(value, path.type))
        return
    parts = _parts(access, pointer, ty)
    if parts is None:
        access.count(size // 4)
        from spvbackend.passes.logical.legalize_memory.pieces import write_words
        from spvbackend.passes.logical.legalize_memory.words import to_words

        write_words(access, pointer, to_words(access.b, value), size)
        return
    index = 0
    for start, part in parts:
        is_run = ty.kind == types.VECTOR and part.kind == types.VECTOR
        members = [access.b.extract(value, index + n) for n in range(part.count if is_run else 1)]
        store(
            access, pointer.plus(start), access.b.construct(part, members) if is_run else members[0]
        )
        index += len(members)


def _parts(access: Accessor, pointer: Pointer, ty: Type) -> list[tuple[int, Type]] | None:
    """The offsets and types of the members of a value, or None if it goes as words.

    Lanes that make one of the root's vectors go as that.
    """
    if ty.kind == types.TARGET:
        raise TypeMismatch(pointer.root, ty)
    access.count(ty.length)
    if ty.is_aggregate:
        return [(access.layout.offset(ty, n), ty.member(n)) for n in range(ty.length)]
    if ty.kind != types.VECTOR or not is_number(ty.elem):
        return None
    parts: list[tuple[int, Type]] = []
    start, width = 0, ty.elem.bits // 8
    while start < width * ty.count:
        path = access.find(pointer.plus(start), width, ty.elem)
        if not _is_alike(path, ty.elem):
            return None
        run = path.parent
        is_run = run.kind == types.VECTOR and path.indices[-1] == 0 and run.count < ty.count
        fits = is_run and start + width * run.count <= width * ty.count
        parts.append((start, run.with_scalar(ty.elem) if fits else ty.elem))
        start += width * parts[-1][1].lanes
    return parts


def is_whole(root: Root, path: Path, ty: Type) -> bool:
    """Whether one load or store will do. A buffer's aggregates have types that no value has."""
    return (
        path.type is ty
        and path.rest is ZERO
        and not (ty.is_aggregate and root.space in spaces.EXPLICITLY_LAID_OUT)
    )


def _is_alike(path: Path, ty: Type) -> bool:
    found = path.type
    same_size = found.scalar.bits * found.lanes == ty.scalar.bits * ty.lanes
    return path.rest is ZERO and same_size and is_plain(found) and is_plain(ty)
