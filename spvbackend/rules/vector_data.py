"""vloadn, vstoren and their forms for halves, which need only the alignment of one element.

A half moves as an i16 and is converted in integer arithmetic, so the module needs no Float16.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import flags, ops, types
from spvbackend.ir.constants import i32
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.conversions import narrowed_bits, widened_half
from spvbackend.rules.operands import name_of, untyped
from spvbackend.rules.registry import rule


def element_address(b: RuleBuilder, ty: Type, base: Value, index: Value) -> Value:
    """&base[index], which is within the object."""
    address = b.make(ops.GEP, base.type, [base, index], flags.INBOUNDS)
    address.elem = ty
    return b.insert(address)


def _addresses(b: RuleBuilder, inst: Inst, ty: Type, offset: Value, pointer: Value) -> list[Value]:
    """Those of the lanes of pointer[offset]. In the `aligned` forms three lanes take four."""
    base, step = untyped(b, pointer), 4 if ty.lanes == 3 and field(inst, "aligned") else ty.lanes
    first = element_address(b, ty.scalar, base, b.mul(offset, step) if step > 1 else offset)
    return [first, *[element_address(b, ty.scalar, first, i32(at)) for at in range(1, ty.lanes)]]


def _load(b: RuleBuilder, inst: Inst, ty: Type) -> Value:
    addresses = _addresses(b, inst, ty, inst.args[0], inst.args[1])
    lanes = [b.load(ty.scalar, address) for address in addresses]
    return b.construct(ty, lanes) if ty.kind == types.VECTOR else lanes[0]


def _store(b: RuleBuilder, inst: Inst, data: Value) -> Value:
    for at, address in enumerate(_addresses(b, inst, data.type, inst.args[1], inst.args[2])):
        b.store(b.lane(data, at), address)
    return GONE


@rule("load_lanes")
def load_lanes(b: RuleBuilder, inst: Inst) -> Value:
    """vloadn(offset, p)[i] = p[offset * n + i]."""
    return _load(b, inst, inst.type)


@rule("store_lanes")
def store_lanes(b: RuleBuilder, inst: Inst) -> Value:
    """vstoren(x, offset, p) is p[offset * n + i] = x[i]."""
    return _store(b, inst, inst.args[0])


@rule("load_halves")
def load_halves(b: RuleBuilder, inst: Inst) -> Value:
    """vload_halfn(offset, p) = vloadn(offset, p), as floats."""
    return widened_half(b, _load(b, inst, inst.type.with_scalar(types.I16)))


@rule("store_halves")
def store_halves(b: RuleBuilder, inst: Inst) -> Value:
    """vstore_halfn(x, offset, p, mode = RTE) = vstoren(x as halves, offset, p)."""
    mode = name_of("FPRoundingMode", inst.args[3]) if len(inst.args) > 3 else "RTE"
    if not mode:
        raise Reject(f"the rounding mode of {inst.op.name} must be a constant")
    return _store(b, inst, b.convert(narrowed_bits(b, inst.args[0], types.HALF, mode), types.I16))
