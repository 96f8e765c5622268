"""A kernel's accesses to types that its memory cannot hold, as accesses to their bytes."""

from __future__ import annotations

import math

from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.legality import check_members
from spvbackend.rules.legalize.fields import Bits
from spvbackend.rules.legalize.objects import has_whole_lanes, stored_type
from spvbackend.rules.registry import rule


@rule(ops.ALLOCA, case=cases.KERNEL_MEMORY)
def variable(b: RuleBuilder, inst: Inst) -> Value:
    """alloca T = alloca of a type with T's size and alignment."""
    result = inst.copy()
    result.elem = stored_type(b.legal, inst.elem)
    result.align = inst.align or b.ctx.module.layout.alignment(inst.elem)
    result.args = [n if b.legal.stores(n.type) else b.resize(n, size_type(b)) for n in inst.args]
    b.block.insts.append(result)
    return result


def size_type(b: RuleBuilder) -> Type:
    return types.int_type(b.ctx.target.pointer_bits)


def offset_by(b: RuleBuilder, pointer: Value, offset: int) -> Value:
    if offset == 0:
        return pointer
    return b.gep(types.I8, pointer, constants.const_int(size_type(b), offset))


@rule(ops.GEP, case=cases.KERNEL_MEMORY)
def address(b: RuleBuilder, inst: Inst) -> Value:
    """getelementptr T, p, i, j = p + i * size(T) + the offset of member j."""
    if inst.type.kind == types.VECTOR:
        return b.by_lanes(inst)
    layout = b.ctx.module.layout
    pointer = inst.args[0]
    indices = [
        index if b.legal.stores(index.type) else b.resize(index, size_type(b), signed=True)
        for index in inst.args[1:]
    ]
    if b.legal.stores(inst.elem):
        return b.like(inst, inst.type, [pointer, *indices])
    ty, offset = types.array_type(inst.elem, 0), 0
    for index in indices:
        known = index.signed if isinstance(index, ConstInt) else 0
        offset += layout.offset(ty, known)
        ty = ty.member(known)
        if not isinstance(index, ConstInt):
            pointer = b.gep(stored_type(b.legal, ty), pointer, index)
    return offset_by(b, pointer, offset)


def _pieces(b: RuleBuilder, ty: Type) -> list[tuple[Type, int]]:
    """The types and offsets of the accesses that make up one of `ty`."""
    layout = b.ctx.module.layout
    if ty.is_aggregate or has_whole_lanes(b.legal, ty):
        check_members(ty)
        return [(ty.member(index), layout.offset(ty, index)) for index in range(ty.length)]
    pieces = []
    at, size = 0, layout.store_size(ty)
    while at < size:
        bits = max(n for n in b.widths if n <= 8 * (size - at))
        pieces.append((types.int_type(bits), at))
        at += bits // 8
    return pieces


def _alignment(b: RuleBuilder, inst: Inst, ty: Type, offset: int) -> int:
    return math.gcd(inst.align or b.ctx.module.layout.alignment(ty), offset)


@rule(ops.LOAD, case=cases.KERNEL_MEMORY)
def load(b: RuleBuilder, inst: Inst) -> Value:
    """Load each member or lane; or load the bytes, and cut the value from them."""
    ty, volatility = inst.type, inst.flags & flags.VOLATILE
    values = [
        b.load(piece, offset_by(b, inst.args[0], at), _alignment(b, inst, ty, at), volatility)
        for piece, at in _pieces(b, ty)
    ]
    if ty.is_aggregate or has_whole_lanes(b.legal, ty):
        return b.construct(ty, values)
    bits = Bits(b)
    for value in values:
        bits.put(value)
    return bits.take(ty)


@rule(ops.STORE, case=cases.KERNEL_MEMORY)
def store(b: RuleBuilder, inst: Inst) -> Value:
    """Store each member or lane; or the value's bits, with zeros up to a whole byte."""
    x, pointer = inst.args
    ty, volatility = x.type, inst.flags & flags.VOLATILE
    if ty.is_aggregate and isinstance(x, constants.ConstNull):
        size = constants.const_int(size_type(b), b.ctx.module.layout.size(ty))
        fill = b.make(ops.MEMSET, types.VOID, [pointer, constants.zero(types.I8), size], volatility)
        fill.align = _alignment(b, inst, ty, 0)
        return b.insert(fill)
    pieces = _pieces(b, ty)
    if ty.is_aggregate or has_whole_lanes(b.legal, ty):
        values = b.members(x)
    else:
        bits = Bits(b)
        bits.put(x)
        values = [bits.take(piece) for piece, _ in pieces]
    for value, (_, at) in zip(values, pieces, strict=True):
        b.store(value, offset_by(b, pointer, at), _alignment(b, inst, ty, at), volatility)
    return GONE
