"""What the invocations of a work-group do together, through Workgroup memory and barriers.

Vulkan's group instructions stop at the subgroup, and which invocations share one is the device's
choice. The work-group's size may be known only to the pipeline, so the scratch array has a fixed
length, and a larger group goes through it in pieces. Each function ends with a barrier, after which
the next may use the array.
"""

from __future__ import annotations

import math
from collections.abc import Callable

from spvbackend.diagnostics import Reject
from spvbackend.ir import atomics, ops, spaces, types
from spvbackend.ir.constants import const, i32, int_value, undef
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import I1, I32, Type
from spvbackend.ir.values import Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.ids import group_size, read
from spvbackend.rules.operands import name_of, untyped
from spvbackend.rules.registry import rule
from spvbackend.rules.synchronization import workgroup_barrier
from spvbackend.rules.vector_data import element_address

_PIECE: Final = 128
_ATOMIC: Final = {
    "add": "add", "and": "and", "or": "or", "xor": "xor",
    "llvm.smin": "min", "llvm.smax": "max", "llvm.umin": "umin", "llvm.umax": "umax",
}  # fmt: skip


def _is_subgroup(inst: Inst) -> bool:
    scope = name_of("Scope", inst.args[0])
    if scope not in ("Subgroup", "Workgroup"):
        raise Reject(f"the scope of {inst.op.name} must be the constant Workgroup or Subgroup")
    return scope == "Subgroup"


def _scratch(b: RuleBuilder, ty: Type, length: int) -> Variable:
    name, module = f"spvbackend.group.{length}x{ty}", b.ctx.module
    for variable in module.variables:
        if variable.name == name:
            return variable
    variable = Variable(name, types.array_type(ty, length), spaces.WORKGROUP, "internal", b.line)
    variable.initializer = undef(variable.value_type)
    module.variables.append(variable)
    return variable


def _barrier(b: RuleBuilder) -> None:
    workgroup_barrier(b, "WorkgroupMemory")


def _when(b: RuleBuilder, condition: Value, action: Callable[[], Value]) -> None:
    b.if_else(condition, lambda: [action()][:0], lambda: [])


def _index(b: RuleBuilder) -> Value:
    return read(b, "LocalInvocationIndex", I32)


def _each_lane(b: RuleBuilder, x: Value, action: Callable[[Value], Value]) -> Value:
    """A Boolean takes part as a word, since memory holds none."""
    lanes = []
    for index in range(x.type.lanes):
        lane = b.lane(x, index)
        result = action(b.resize(lane, I32) if lane.type is I1 else lane)
        lanes.append(b.icmp("ne", result, 0) if lane.type is I1 else result)
    return b.construct(x.type, lanes) if x.type.kind == types.VECTOR else lanes[0]


@rule("group_broadcast")
def group_broadcast(b: RuleBuilder, inst: Inst) -> Value:
    """broadcast(x, id): the invocation with that local id stores x, and all load it."""
    scope, x, local_id = inst.args
    local_id = b.convert(local_id, I32)
    if _is_subgroup(inst):
        return b.spv("OpGroupNonUniformBroadcast", inst.type, scope, x, b.lane(local_id, 0))
    index, sizes = b.lane(local_id, local_id.type.lanes - 1), read(b, "WorkgroupSize")
    for axis in reversed(range(local_id.type.lanes - 1)):
        index = b.add(b.mul(index, b.extract(sizes, axis)), b.extract(local_id, axis))
    is_source = b.icmp("eq", _index(b), index)

    def share(lane: Value) -> Value:
        slot = _scratch(b, lane.type, 1)
        _when(b, is_source, lambda: b.store(lane, slot))
        return _collect(b, lane.type, slot)

    return _each_lane(b, x, share)


def _collect(b: RuleBuilder, ty: Type, slot: Value) -> Value:
    _barrier(b)
    result = b.load(ty, slot)
    _barrier(b)
    return result


@rule("group_arithmetic")
def group_arithmetic(b: RuleBuilder, inst: Inst) -> Value:
    """A vote, a reduction or a scan, by the row's `combine`. A subgroup has its own instruction."""
    if _is_subgroup(inst):
        name = inst.op.name.replace("OpGroup", "OpGroupNonUniform").removesuffix("KHR")
        return b.spv(name, inst.type, *inst.args)
    combine, is_vote = field(inst, "combine"), len(inst.args) == 2
    kind = "Reduce" if is_vote else name_of("GroupOperation", inst.args[1])
    if kind not in ("Reduce", "InclusiveScan", "ExclusiveScan"):
        raise Reject(f"{inst.op.name} of a work-group must be a constant reduction or scan")

    def compute(x: Value) -> Value:
        if kind == "Reduce" and x.type is I32 and combine in _ATOMIC:
            return _reduce_atomically(b, combine, x)
        return _scan(b, combine, kind, x)

    return _each_lane(b, inst.args[1 if is_vote else 2], compute)


def _identity(combine: str, ty: Type) -> Value:
    least = 1 << ty.bits - 1
    identities: dict[str, int | float] = {
        "mul": 1, "fmul": 1.0, "and": -1, "llvm.umin": -1, "llvm.smin": least - 1,
        "llvm.smax": least, "llvm.minnum": math.inf, "llvm.maxnum": -math.inf,
    }  # fmt: skip
    return const(ty, identities.get(combine, 0))


def _reduce_atomically(b: RuleBuilder, combine: str, x: Value) -> Value:
    slot = _scratch(b, I32, 1)
    _when(b, b.icmp("eq", _index(b), 0), lambda: b.store(_identity(combine, I32), slot))
    _barrier(b)
    b.insert(atomics.relaxed(b, ops.ATOMICRMWS[_ATOMIC[combine]], I32, [slot, x], "workgroup"))
    return _collect(b, I32, slot)


def _scan(b: RuleBuilder, combine: str, kind: str, x: Value) -> Value:
    """Hillis and Steele's scan of each piece, after the total of the pieces before it."""
    ty, index, size = x.type, _index(b), group_size(b)
    array, identity = _scratch(b, ty, _PIECE), _identity(combine, ty)

    def joined(left: Value, place: Value) -> Value:
        return b.intrinsic(combine, ty, left, b.load(ty, element_address(b, ty, array, place)))

    def joined_if(condition: Value, left: Value, place: Value) -> Value:
        return b.if_else(condition, lambda: [joined(left, place)], lambda: [left])[0]

    def piece(state: list[Value]) -> list[Value]:
        start, total, result = state
        place, count = b.sub(index, start), b.apply("umin", b.sub(size, start), _PIECE)
        is_inside = b.icmp("ult", place, count)

        def publish(value: Value) -> None:
            _when(b, is_inside, lambda: b.store(value, element_address(b, ty, array, place)))
            _barrier(b)

        def double(state: list[Value]) -> list[Value]:
            distance, partial = state
            reaches = b.and_(is_inside, b.icmp("uge", place, distance))
            partial = joined_if(reaches, partial, b.sub(place, distance))
            _barrier(b)
            publish(partial)
            return [b.shl(distance, 1), partial]

        publish(x)
        b.loop([i32(1), x], lambda state: b.icmp("ult", state[0], count), double)
        if kind != "Reduce":
            last = b.sub(place, 1) if kind == "ExclusiveScan" else place
            result = b.select(is_inside, joined_if(b.icmp("ult", last, count), total, last), result)
        total = joined(total, b.sub(count, 1))
        _barrier(b)
        return [b.add(start, _PIECE), total, result]

    _, total, result = b.loop(
        [i32(0), identity, identity], lambda state: b.icmp("ult", state[0], size), piece
    )
    return total if kind == "Reduce" else result


@rule("copy_together")
def copy_together(b: RuleBuilder, inst: Inst) -> Value:
    """An asynchronous copy is made at once: invocation i copies the elements i, i + size, ...

    The stride is that of the global side, and a vector of three lanes is copied as one of four.
    """
    _, target, source, count, stride, event = inst.args
    ty, gathers = target.type.elem, target.type.space == spaces.WORKGROUP
    ty = types.vector_type(ty.elem, 4) if ty.kind == types.VECTOR and ty.count == 3 else ty
    target, source, count = untyped(b, target), untyped(b, source), b.resize(count, I32)
    if _is_subgroup(inst):
        first, step = read(b, "SubgroupLocalInvocationId", I32), read(b, "SubgroupSize", I32)
    else:
        first, step = _index(b), group_size(b)

    def copy(state: list[Value]) -> list[Value]:
        (near,) = state
        far = near if int_value(stride) == 1 else b.mul(b.resize(near, stride.type), stride)
        value = b.load(ty, element_address(b, ty, source, far if gathers else near))
        b.store(value, element_address(b, ty, target, near if gathers else far))
        return [b.add(near, step)]

    b.loop([first], lambda state: b.icmp("ult", state[0], count), copy)
    return event


@rule("wait_for_copies")
def wait_for_copies(b: RuleBuilder, inst: Inst) -> Value:
    """Each invocation has made its part of every copy, so a barrier ends them all."""
    untyped(b, inst.args[2])
    group = "Subgroup" if _is_subgroup(inst) else "Workgroup"
    workgroup_barrier(b, "WorkgroupMemory|UniformMemory", group)
    return GONE


@rule("no_prefetch")
def no_prefetch(b: RuleBuilder, inst: Inst) -> Value:
    """A prefetch is a hint, and Vulkan has no way to give it."""
    untyped(b, inst.args[0])
    return GONE
