"""Vectors of illegal lengths or lanes, which are kept as their lanes."""

from __future__ import annotations

from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Inst, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


@rule(case=cases.ODD_VECTOR)
def by_lanes(b: RuleBuilder, inst: Inst) -> Value:
    """f(x, y) = <f(x[0], y[0]), f(x[1], y[1]), ...>."""
    return b.by_lanes(inst)


@rule(ops.EXTRACTELEMENT, case=cases.MOVED)
def extract_element(b: RuleBuilder, inst: Inst) -> Value:
    """v[i] = i == 2 ? v[2] : i == 1 ? v[1] : v[0]."""
    vector, index = inst.args[0], b.resize(inst.args[1], types.I32)
    if isinstance(index, ConstInt):
        inside = index.value < vector.type.count
        return b.extract(vector, index.value) if inside else constants.undef(inst.type)
    if b.legal.allows(vector.type):
        return b.like(inst, inst.type, [vector, index])
    lanes = b.parts(vector)
    result = lanes[0]
    for at in range(1, len(lanes)):
        result = b.select(b.icmp("eq", index, at), lanes[at], result)
    return result


@rule(ops.INSERTELEMENT, case=cases.MOVED)
def insert_element(b: RuleBuilder, inst: Inst) -> Value:
    """insertelement(v, x, i)[k] = i == k ? x : v[k]."""
    vector, lane, index = inst.args[0], inst.args[1], b.resize(inst.args[2], types.I32)
    if b.legal.allows(vector.type):
        return b.like(inst, inst.type, [vector, lane, index])
    if isinstance(index, ConstInt):
        return b.with_part(vector, index.value, lane) if index.value < inst.type.count else vector
    lanes = [b.select(b.icmp("eq", index, at), lane, old) for at, old in enumerate(b.parts(vector))]
    return b.construct(inst.type, lanes)


@rule(ops.SHUFFLEVECTOR, case=cases.MOVED)
def shuffle(b: RuleBuilder, inst: Inst) -> Value:
    """shuffle(v, w, mask)[i] = (v + w)[mask[i]]."""
    count = inst.args[0].type.count
    mask = constants.shuffle_mask(inst.args[2])
    picked: dict[int, Value] = {-1: constants.undef(inst.type.elem)}
    for at in mask:
        if at not in picked:
            picked[at] = b.extract(inst.args[at // count], at % count)
    return b.construct(inst.type, [picked[at] for at in mask])
