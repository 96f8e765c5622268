"""Splitting copies and whole-aggregate accesses of allocas, so that their parts can be promoted.

A copy moves padding too, since a union may keep data there. Where nothing writes or reads that
padding, its loads and stores die with the promotion.
"""

from __future__ import annotations

from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.transforms.accesses import Access
from spvbackend.transforms.promote import cut_into_cells

# The largest allocas that are split, in bytes. Pointers and handles gain far more than data.
_MAX_DATA: Final = 128
_MAX_WITH_POINTERS: Final = 4096

Piece = tuple[int, Type]  # an offset, and what is there


def split_accesses(fn: Function, layout: DataLayout, candidates: dict[Inst, list[Access]]) -> bool:
    """Split what keeps each candidate in memory, and say whether there was anything."""
    plans: dict[Inst, list[Piece]] = {}
    for alloca, accesses in candidates.items():
        limit = _MAX_WITH_POINTERS if alloca.elem.has_pointer else _MAX_DATA
        if any(_is_compound(it.type) for it in accesses) and layout.size(alloca.elem) <= limit:
            plans.update(_plan(alloca, accesses, layout))
    if plans:
        rewrite(
            fn,
            lambda b, inst: _split(b, inst, plans[inst], layout) if inst in plans else None,
            {inst.op for inst in plans},
        )
    return bool(plans)


def _is_compound(ty: Type) -> bool:
    return ty is types.VOID or ty.is_aggregate


def _leaves(ty: Type, offset: int, layout: DataLayout) -> list[Piece]:
    if not ty.is_aggregate:
        return [(offset, ty)]
    return [
        leaf
        for index in range(ty.length if layout.size(ty) else 0)
        for leaf in _leaves(ty.member(index), offset + layout.offset(ty, index), layout)
    ]


def _plan(alloca: Inst, accesses: list[Access], layout: DataLayout) -> dict[Inst, list[Piece]]:
    """The pieces of each block operation, and none for an aggregate's load or store."""
    parts = [
        Access(access.inst, access.block, offset, layout.store_size(ty), ty, access.side)
        for access in accesses
        if access.type is not types.VOID
        for offset, ty in _leaves(access.type, access.offset, layout)
    ]
    cells = cut_into_cells(alloca, parts)
    if cells is None:
        return {}
    plans: dict[Inst, list[Piece]] = {it.inst: [] for it in accesses if it.type.is_aggregate}
    used = [(cell.offset, cell.type) for cell in cells]
    for access in accesses:
        if access.type is types.VOID:
            pieces = _cover(access, used, alloca.elem, layout)
            if pieces is None or (access.inst.op is ops.MEMSET and not _can_fill(access, pieces)):
                return {}
            plans[access.inst] = pieces
    return plans


def _is_bytes(ty: Type) -> bool:
    """Whether a load and a store of the type copy all its bytes."""
    return ty.scalar.bits % 8 == 0 and ty.name != "spirv.Padding"


def _cover(copy: Access, used: list[Piece], whole: Type, layout: DataLayout) -> list[Piece] | None:
    """Tile the copy's bytes: with the cells in use, then the alloca's own parts, then integers."""
    covered = bytearray(copy.size)
    pieces: list[Piece] = []

    def place(start: int, ty: Type) -> bool:
        end = start + layout.store_size(ty)
        if start < 0 or end > copy.size or any(covered[start:end]) or not _is_bytes(ty):
            return False
        covered[start:end] = b"\1" * (end - start)
        pieces.append((start, ty))
        return True

    for offset, ty in used:
        start = offset - copy.offset
        if -layout.store_size(ty) < start < copy.size and not place(start, ty):
            return None
    for offset, ty in _leaves(whole, 0, layout):
        if ty is not types.I8:
            place(offset - copy.offset, ty)
    for start in range(copy.size):
        if not covered[start] and ((copy.offset + start) % 4 or not place(start, types.I32)):
            if not whole.has_pointer:  # data is not worth the capabilities that bytes need
                return None
            place(start, types.I8)
    return sorted(pieces, key=lambda piece: piece[0])


def _can_fill(memset: Access, pieces: list[Piece]) -> bool:
    byte = constants.int_value(memset.inst.args[1])
    return byte == 0 or (byte is not None and not any(ty.has_pointer for _, ty in pieces))


def _filled(ty: Type, byte: Value) -> Value:
    assert isinstance(byte, ConstInt)
    if byte.value == 0:
        return constants.zero(ty)
    scalar = ty.scalar
    bits = int.from_bytes(bytes([byte.value]) * (scalar.bits // 8), "little")
    if scalar.kind == types.FLOAT:
        return constants.splat(ty, constants.const_float_bits(scalar, bits))
    return constants.const(ty, bits)


def _split(b: Builder, inst: Inst, pieces: list[Piece], layout: DataLayout) -> Value:
    def at(pointer: Value, offset: int) -> Value:
        return b.gep(types.I8, pointer, offset) if offset else pointer

    def alignment(offset: int) -> int:
        return min(inst.align or 1, offset & -offset or inst.align or 1)

    def load(ty: Type, pointer: Value, offset: int) -> Value:
        if not ty.is_aggregate:
            return b.load(ty, at(pointer, offset), alignment(offset))
        if not layout.size(ty):
            return constants.undef(ty)
        places = [(ty.member(i), offset + layout.offset(ty, i)) for i in range(ty.length)]
        return b.construct(ty, [load(member, pointer, start) for member, start in places])

    def store(value: Value, pointer: Value, offset: int) -> None:
        ty = value.type
        if not ty.is_aggregate:
            b.store(value, at(pointer, offset), alignment(offset))
        for index in range(ty.length if ty.is_aggregate and layout.size(ty) else 0):
            store(b.extract(value, index), pointer, offset + layout.offset(ty, index))

    first = inst.args[0]
    if inst.op is ops.LOAD:
        return load(inst.type, first, 0)
    second = inst.args[1]
    if inst.op is ops.STORE:
        store(first, second, 0)
        return GONE
    is_fill = inst.op is ops.MEMSET
    values = [_filled(ty, second) if is_fill else load(ty, second, start) for start, ty in pieces]
    for value, (start, _) in zip(values, pieces, strict=True):
        store(value, first, start)
    return GONE
