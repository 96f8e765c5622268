"""Subgroup functions of OpenCL's extensions, from the shuffle that Vulkan has."""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.constants import i32
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.ids import read
from spvbackend.rules.operands import name_of, untyped
from spvbackend.rules.registry import rule
from spvbackend.rules.vector_data import element_address
from spvbackend.spirv import grammar


def _lane(b: RuleBuilder) -> Value:
    return read(b, "SubgroupLocalInvocationId", I32)


def _width(b: RuleBuilder) -> Value:
    return read(b, "SubgroupMaxSize", I32)


def _shuffle(b: RuleBuilder, x: Value, lane: Value) -> Value:
    return b.spv("OpGroupNonUniformShuffle", x.type, "Subgroup", x, lane)


@rule("in_subgroup")
def in_subgroup(b: RuleBuilder, inst: Inst) -> Value:
    """The instruction is the row's `in_subgroup`, with the scope Subgroup."""
    return b.spv(field(inst, "in_subgroup"), inst.type, "Subgroup", *inst.args)


@rule("shuffle_of_two")
def shuffle_of_two(b: RuleBuilder, inst: Inst) -> Value:
    """shuffle_down(x, y, n) = lane + n of x followed by y, and shuffle_up counts back from y."""
    low, high, distance = inst.args
    width = _width(b)
    if field(inst, "direction") == "Up":
        distance = b.sub(width, distance)
    place = b.add(_lane(b), distance)
    lane = b.and_(place, b.sub(width, 1))  # a subgroup's size is a power of two
    return b.select(b.icmp("ult", place, width), _shuffle(b, low, lane), _shuffle(b, high, lane))


@rule("rotate_lanes")
def rotate_lanes(b: RuleBuilder, inst: Inst) -> Value:
    """rotate(x, n, size) = x of the lane n places on, around the cluster or the subgroup."""
    _, x, distance, *cluster = inst.args
    lane, mask = _lane(b), b.sub(b.resize(cluster[0], I32) if cluster else _width(b), 1)
    moved = b.and_(b.add(lane, b.resize(distance, I32)), mask)
    return _shuffle(b, x, b.or_(moved, b.and_(lane, b.not_(mask))))


def _block_addresses(b: RuleBuilder, pointer: Value, ty: Type) -> list[Value]:
    base, lane, width = untyped(b, pointer), _lane(b), _width(b)
    places = [b.add(lane, b.mul(width, at)) if at else lane for at in range(ty.lanes)]
    return [element_address(b, ty.scalar, base, place) for place in places]


@rule("read_block")
def read_block(b: RuleBuilder, inst: Inst) -> Value:
    """block_read(p)[i] = p[lane + i * width]."""
    ty = inst.type
    lanes = [b.load(ty.scalar, address) for address in _block_addresses(b, inst.args[0], ty)]
    return b.construct(ty, lanes) if ty.kind == types.VECTOR else lanes[0]


@rule("write_block")
def write_block(b: RuleBuilder, inst: Inst) -> Value:
    """block_write(p, x) is p[lane + i * width] = x[i]."""
    pointer, data = inst.args
    for at, address in enumerate(_block_addresses(b, pointer, data.type)):
        b.store(b.lane(data, at), address)
    return GONE


@rule("shared_clock")
def shared_clock(b: RuleBuilder, inst: Inst) -> None:
    """Vulkan has no clock of a work-group, and the device's is the same throughout one."""
    if name_of("Scope", inst.args[0]) == "Workgroup":
        inst.args[0] = i32(grammar.value("Scope", "Device"))
