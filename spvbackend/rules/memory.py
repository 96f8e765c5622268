"""Intrinsics on memory and pointers, as plain loads, stores and addresses."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.constants import ConstInt, i32
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import NO_ATTRIBUTES, Attributes, Inst, Value
from spvbackend.rules.builder import RuleBuilder, immediate
from spvbackend.rules.registry import rule


def _attributes(inst: Inst, index: int) -> Attributes:
    given = [] if inst.extra is None else inst.extra.arg_attrs
    return given[index] if given else NO_ATTRIBUTES


def pointer_alignment(inst: Inst, index: int, default: int = 1) -> int:
    text = _attributes(inst, index).get("align")
    return int(text) if isinstance(text, str) and text.isdecimal() else default


def _volatility(is_volatile: Value) -> int:
    return flags.VOLATILE if immediate(is_volatile) else 0


@rule("block_operation")
def block_operation(b: RuleBuilder, inst: Inst) -> Value | None:
    """memcpy, memmove and memset take their alignment and volatility as a load does."""
    *args, is_volatile = inst.args
    if len(args) == 2:  # it has that form already
        return None
    if constants.int_value(args[2]) == 0:
        return GONE
    op = ops.op(inst.op.name.removesuffix(".inline"))
    result = b.make(op, types.VOID, args, _volatility(is_volatile))
    result.align = min(
        pointer_alignment(inst, 0), pointer_alignment(inst, 0 if op is ops.MEMSET else 1)
    )
    return b.insert(result)


@rule("fill_pattern")
def fill_pattern(b: RuleBuilder, inst: Inst) -> Value:
    """memset.pattern(p, x, n) = for i < n: p[i] = x."""
    pointer, pattern, count, is_volatile = inst.args
    align = math.gcd(pointer_alignment(inst, 0), b.ctx.module.layout.size(pattern.type))
    count = b.resize(count, types.int_type(max(count.type.bits, 32)))

    def step(state: list[Value]) -> list[Value]:
        b.store(pattern, b.gep(pattern.type, pointer, state[0]), align, _volatility(is_volatile))
        return [b.add(state[0], 1)]

    b.loop([constants.zero(count.type)], lambda state: b.icmp("ult", state[0], count), step)
    return GONE


def when(b: RuleBuilder, active: Value, body: Callable[[], Value], other: Value) -> Value:
    """`body()` if the lane is active, and else `other`, which is GONE where there is no result."""
    if isinstance(active, (ConstInt, constants.Undef)):
        return body() if active is constants.TRUE else other
    if other is GONE:
        b.if_else(active, lambda: [body()][:0], list)
        return GONE
    return b.if_else(active, lambda: [body()], lambda: [other])[0]


def _lane_address(b: RuleBuilder, inst: Inst, index: int, ty: Type, lane: int) -> tuple[Value, int]:
    """Where a masked access has a lane, and how that is aligned. `index` is the pointer's."""
    layout = b.ctx.module.layout
    base, after = inst.args[index : index + 2]
    # Before LLVM 22 the alignment was an operand, after the pointer.
    align = after.value if isinstance(after, ConstInt) else pointer_alignment(inst, index)
    align = align or layout.alignment(ty.elem)
    if base.type.kind == types.VECTOR:
        if base.type.count != ty.count:
            raise Reject(f"{inst.op.name} needs one pointer for each lane")
        return b.extract(base, lane), align
    size, odd_bits = divmod(layout.bits(ty.elem), 8)
    if odd_bits:
        raise Reject(f"{inst.op.name} needs lanes of whole bytes, which {ty} does not have")
    unit = ty.elem if size == layout.size(ty.elem) else types.array_type(types.I8, size)
    return b.gep(unit, base, lane), math.gcd(align, size * lane)


@rule("masked_load")
def masked_load(b: RuleBuilder, inst: Inst) -> Value:
    """load(p, mask, other)[i] = mask[i] ? p[i] : other[i]. A gather reads *p[i]."""
    mask, other = inst.args[-2:]
    lanes = []
    for lane, active in enumerate(b.members(mask)):
        load = partial(b.load, inst.type.elem, *_lane_address(b, inst, 0, inst.type, lane))
        lanes.append(when(b, active, load, b.extract(other, lane)))
    return b.construct(inst.type, lanes)


@rule("masked_store")
def masked_store(b: RuleBuilder, inst: Inst) -> Value:
    """store(v, p, mask) = for each active i: p[i] = v[i]. A scatter writes *p[i]."""
    vector = inst.args[0]
    for lane, active in enumerate(b.members(inst.args[-1])):
        address, align = _lane_address(b, inst, 1, vector.type, lane)
        when(b, active, partial(b.store, b.extract(vector, lane), address, align), GONE)
    return GONE


def _packed_addresses(b: RuleBuilder, ty: Type, base: Value, mask: list[Value]) -> list[Value]:
    """For each lane, the element that follows those of the active lanes before it."""
    counts: list[Value] = [i32(0)]
    for active in mask[:-1]:
        counts.append(b.add(counts[-1], b.resize(active, types.I32)))
    return [b.gep(ty, base, count) for count in counts]


@rule("expanding_load")
def expanding_load(b: RuleBuilder, inst: Inst) -> Value:
    """expandload(p, mask, other)[i] = mask[i] ? *p++ : other[i]."""
    ty, mask = inst.type.elem, b.members(inst.args[1])
    align = math.gcd(pointer_alignment(inst, 0), b.ctx.module.layout.size(ty))
    lanes = [
        when(b, mask[lane], partial(b.load, ty, address, align), b.extract(inst.args[2], lane))
        for lane, address in enumerate(_packed_addresses(b, ty, inst.args[0], mask))
    ]
    return b.construct(inst.type, lanes)


@rule("compressing_store")
def compressing_store(b: RuleBuilder, inst: Inst) -> Value:
    """compressstore(v, p, mask) = for each active i: *p++ = v[i]."""
    vector, mask = inst.args[0], b.members(inst.args[2])
    align = math.gcd(pointer_alignment(inst, 1), b.ctx.module.layout.size(vector.type.elem))
    for lane, address in enumerate(_packed_addresses(b, vector.type.elem, inst.args[1], mask)):
        when(b, mask[lane], partial(b.store, b.extract(vector, lane), address, align), GONE)
    return GONE


@rule("histogram")
def histogram(b: RuleBuilder, inst: Inst) -> Value:
    """histogram.f(p, x, mask) = for each active i: *p[i] = f(*p[i], x)."""
    pointers, amount, mask = inst.args
    name = inst.op.name.partition("histogram.")[2]
    op = ops.ADD if name == "add" else ops.op("llvm." + name)

    def update(address: Value) -> Value:
        return b.store(b.binary(op, b.load(amount.type, address), amount), address)

    for address, active in zip(b.members(pointers), b.members(mask), strict=True):
        when(b, active, partial(update, address), GONE)
    return GONE


def _matrix_addresses(b: RuleBuilder, inst: Inst, index: int, ty: Type) -> tuple[list[Value], int]:
    """The address of each element of a matrix, and the alignment that they share."""
    base, stride, _, rows, columns = inst.args[index:]
    if immediate(rows) * immediate(columns) != ty.count:
        raise Reject(f"the rows and columns of {inst.op.name} do not make a {ty}")
    layout = b.ctx.module.layout
    addresses = []
    for column in range(immediate(columns)):
        start = b.gep(ty.elem, base, b.mul(stride, column))
        addresses += [b.gep(ty.elem, start, row) for row in range(immediate(rows))]
    align = pointer_alignment(inst, index, layout.alignment(ty.elem))
    return addresses, math.gcd(align, layout.size(ty.elem))


@rule("matrix_load")
def matrix_load(b: RuleBuilder, inst: Inst) -> Value:
    """load(p, stride)[row, column] = p[column * stride + row]."""
    addresses, align = _matrix_addresses(b, inst, 0, inst.type)
    volatility = _volatility(inst.args[2])
    lanes = [b.load(inst.type.elem, address, align, volatility) for address in addresses]
    return b.construct(inst.type, lanes)


@rule("matrix_store")
def matrix_store(b: RuleBuilder, inst: Inst) -> Value:
    """store(m, p, stride) sets p[column * stride + row] = m[row, column]."""
    addresses, align = _matrix_addresses(b, inst, 1, inst.args[0].type)
    for lane, address in zip(b.members(inst.args[0]), addresses, strict=True):
        b.store(lane, address, align, _volatility(inst.args[3]))
    return GONE


@rule("mask_pointer")
def mask_pointer(b: RuleBuilder, inst: Inst) -> Value:
    """ptrmask(p, mask) = p - (address(p) & ~mask), which keeps p's provenance."""
    pointer, mask = inst.args
    if pointer.type.lanes != mask.type.lanes:
        raise Reject("llvm.ptrmask needs one mask for each pointer")
    cleared = b.and_(b.cast(ops.PTRTOINT, pointer, mask.type), b.not_(mask))
    return b.gep(types.I8, pointer, b.neg(cleared))


def _element_type(inst: Inst, attributes: Attributes) -> Type:
    ty = attributes.get("elementtype")
    if not isinstance(ty, Type):
        raise Reject(f"{inst.op.name} needs an elementtype attribute on its pointer")
    return ty


@rule("structured_address")
def structured_address(b: RuleBuilder, inst: Inst) -> Value:
    """structured.gep(p elementtype(T), i...) = getelementptr structured T, p, 0, i..."""
    source = ty = _element_type(inst, _attributes(inst, 0))
    indices: list[Value] = [i32(0)]
    for index in inst.args[1:]:
        field = constants.int_value(index)
        if ty.kind == types.STRUCT and field is not None and field < ty.length:
            ty, index = ty.fields[field], i32(field)
        elif ty.kind in (types.ARRAY, types.VECTOR) and index.type.kind == types.INT:
            ty = ty.elem
        else:
            raise Reject(f"an index of llvm.structured.gep names no member of {ty}")
        indices.append(index)
    return b.gep(source, inst.args[0], *indices, flags=flags.STRUCTURED)


@rule("structured_variable")
def structured_variable(b: RuleBuilder, inst: Inst) -> Value:
    """structured.alloca elementtype(T) = alloca T."""
    attributes = NO_ATTRIBUTES if inst.extra is None else inst.extra.result_attrs
    return b.cast(ops.ADDRSPACECAST, b.alloca(_element_type(inst, attributes)), inst.type)


@rule("save_stack")
def save_stack(b: RuleBuilder, inst: Inst) -> Value:
    """stacksave = OpSaveMemoryINTEL."""
    marker = b.spv("OpSaveMemoryINTEL", types.pointer_type(inst.type.space, types.I8))
    return b.bitcast(marker, inst.type)


@rule("restore_stack")
def restore_stack(b: RuleBuilder, inst: Inst) -> Value:
    """stackrestore = OpRestoreMemoryINTEL."""
    return b.spv("OpRestoreMemoryINTEL", types.VOID, b.typed(inst.args[0], types.I8))
