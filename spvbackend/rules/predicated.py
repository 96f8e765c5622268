"""Vector intrinsics with a mask, and with `llvm.vp.*` also a length. Lanes left out are poison."""

from __future__ import annotations

import math
from functools import partial

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.values import Inst, MDString, Value
from spvbackend.light_typing import Final
from spvbackend.rules import memory, vectors
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule

_DIVISIONS: Final = (ops.UDIV, ops.SDIV, ops.UREM, ops.SREM)


def _active(b: RuleBuilder, mask: Value, length: Value) -> Value:
    ty = types.vector_type(types.I32, mask.type.count)
    numbers = b.construct(ty, [constants.i32(at) for at in range(ty.count)])
    return b.and_(mask, b.icmp("ult", numbers, b.splat(ty, length)))


@rule("masked_division")
def masked_division(b: RuleBuilder, inst: Inst) -> Value:
    """masked.div(x, y, mask) = x / (mask ? y : 1)."""
    x, y, mask = inst.args
    return b.binary(ops.op(inst.op.name.rpartition(".")[2]), x, b.select(mask, y, 1))


@rule("unpredicated")
def unpredicated(b: RuleBuilder, inst: Inst) -> Value:
    """vp.f(x, y, mask, length) = f(x, y), but no lane that is left out may divide by zero."""
    *args, mask, length = inst.args
    name = inst.op.name.removeprefix("llvm.vp.")
    op = ops.OPS.get(name)
    vectors.require_shape(inst, inst.type.count == args[0].type.count)
    if isinstance(args[-1], MDString):
        predicate = args[-1].text
        op, args = (ops.ICMPS if name == "icmp" else ops.FCMPS).get(predicate), args[:-1]
        if op is None:
            raise Reject(f"'{predicate}' is not a predicate of {name}")
    elif op is None:
        op = ops.op("llvm.trunc" if name == "roundtozero" else "llvm." + name)
    elif op in _DIVISIONS:
        args[1] = b.select(_active(b, mask, length), args[1], 1)
    elif op.family == ops.CAST and inst.type.scalar.kind == args[0].type.scalar.kind:
        narrows = inst.type.scalar.bits < args[0].type.scalar.bits
        vectors.require_shape(inst, narrows == ("trunc" in name) and inst.type is not args[0].type)
    return b.emit(op, inst.type, args, inst.flags)


@rule("select_active_lanes")
def select_active_lanes(b: RuleBuilder, inst: Inst) -> Value:
    """vp.merge(mask, x, y, length) = vp.select(...) = the lane is active ? x : y."""
    mask, x, y, length = inst.args
    return b.select(_active(b, mask, length), x, y)


@rule("reduce_active_lanes")
def reduce_active_lanes(b: RuleBuilder, inst: Inst) -> Value:
    """vp.reduce.f(start, v, mask, length) = f(... f(start, v[0]) ...), over the active lanes."""
    result, vector, mask, length = inst.args
    op = vectors.combiner(inst.op.name.rpartition(".")[2])
    for lane, active in zip(b.members(vector), b.members(_active(b, mask, length)), strict=True):
        result = b.select(active, b.binary(op, result, lane, inst.flags), result)
    return result


@rule("predicated_access")
def predicated_access(b: RuleBuilder, inst: Inst) -> Value:
    """vp.load(p, mask, length) = masked.load(p, the active lanes, poison), and so for the rest."""
    *args, mask, length = inst.args
    masked = inst.copy()
    masked.args = [*args, _active(b, mask, length)]
    if inst.type is types.VOID:
        return memory.masked_store(b, masked)
    masked.args.append(constants.undef(inst.type, poison=True))
    return memory.masked_load(b, masked)


@rule("strided_access")
def strided_access(b: RuleBuilder, inst: Inst) -> Value:
    """strided.load(p, stride, ...) = vp.gather(<p, p + stride, ...>, ...), and so for a store."""
    *args, base, stride, mask, length = inst.args
    addresses = [base]
    for _ in range(mask.type.count - 1):
        addresses.append(b.gep(types.I8, addresses[-1], stride))
    lanes = []
    vector = args[0].type if args else inst.type
    align = memory.pointer_alignment(inst, len(args), b.ctx.module.layout.alignment(vector.elem))
    step = constants.int_value(stride)
    align = math.gcd(align, 1 if step is None else step)
    for lane, active in enumerate(b.members(_active(b, mask, length))):
        if args:
            store = partial(b.store, b.extract(args[0], lane), addresses[lane], align)
            memory.when(b, active, store, GONE)
        else:
            load = partial(b.load, vector.elem, addresses[lane], align)
            lanes.append(memory.when(b, active, load, constants.undef(vector.elem, poison=True)))
    return GONE if args else b.construct(vector, lanes)
