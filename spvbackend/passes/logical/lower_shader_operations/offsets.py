"""Texel offsets that are not constants, but are each one of a few.

    [unroll] for (int x = -1; x <= 1; x++) sum += texture.Sample(sampler, uv, int2(x, 0));

Vulkan samples at constant offsets only, and clang leaves this loop rolled when it does not
optimize. The call becomes a choice among three copies of itself, one for each value of x.
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstInt, ConstNull, Undef
from spvbackend.ir.fold import compute
from spvbackend.ir.rewrite import users
from spvbackend.ir.values import Block, Constant, Function, Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_shader_operations.catalog import Plan

_MOST_COPIES: Final = 256  # HLSL's offsets are -8 to 7, on each of two axes
_MOST_STEPS: Final = 256  # instructions that are followed for one lane

Choices = list[Constant] | None  # None if they are unknown or too many
Users = dict[Value, list[Inst]]


def enumerate_offsets(fn: Function, offsets: dict[Inst, Value]) -> dict[Inst, Plan]:
    """What the offset of each call can be. A call is left out if that is unknown."""
    homes = {inst: block for block in fn.blocks for inst in block.insts}
    using = users(fn)
    plans: dict[Inst, Plan] = {}
    for inst, offset in offsets.items():
        lanes, copies, diverges = [], 1, False
        for lane in range(offset.type.lanes):
            search = _Search(homes, using)
            lanes.append(search.choices(offset, lane, homes[inst]) or [])
            copies *= len(lanes[-1])
            diverges = diverges or (search.diverges and len(lanes[-1]) > 1)
        if 0 < copies <= _MOST_COPIES:
            plans[inst] = Plan(lanes, diverges)
    return plans


def for_each_offset(
    b: Builder, offset: Value, lanes: list[list[Constant]], emit: Callable[[Constant], Value]
) -> Value:
    """`emit` of the constant that `offset` is, by halving each lane's choices down to one."""
    is_vector = offset.type.kind == types.VECTOR
    lane = next((index for index, choices in enumerate(lanes) if len(choices) > 1), -1)
    if lane < 0:
        known = [choices[0] for choices in lanes]
        return emit(ConstAggregate(offset.type, known) if is_vector else known[0])
    choices = sorted(lanes[lane], key=lambda item: constants.int_value(item) or 0)
    half = len(choices) // 2
    low, high = list(lanes), list(lanes)
    low[lane], high[lane] = choices[:half], choices[half:]
    return b.if_else(
        b.icmp("ult", b.extract(offset, lane) if is_vector else offset, choices[half]),
        lambda: [for_each_offset(b, offset, low, emit)],
        lambda: [for_each_offset(b, offset, high, emit)],
    )[0]


def _union(parts: list[Choices]) -> Choices:
    found: dict[Constant, None] = {}
    for part in parts:
        if part is None:
            return None
        found.update(dict.fromkeys(part))
    return list(found) if len(found) <= _MOST_COPIES else None


def _each(inst: Inst, firsts: Choices, seconds: Choices) -> Choices:
    if firsts is None or seconds is None:
        return None
    results = [compute(inst.op, inst.type.scalar, x, y) for x in firsts for y in seconds]
    return _union([None if item is None else [item] for item in results])


def _reaches(start: Block, goal: Block, avoided: Block) -> bool:
    seen, pending = {avoided}, [start]
    while pending:
        block = pending.pop()
        if block is goal:
            return True
        if block not in seen:
            seen.add(block)
            pending += block.insts[-1].blocks
    return False


class _Search:
    """`diverges` says that the value is not only of constants and of a running loop's counter."""

    __slots__ = ("diverges", "homes", "steps", "using")

    def __init__(self, homes: dict[Inst, Block], using: Users) -> None:
        self.homes = homes
        self.using = using
        self.steps = _MOST_STEPS
        self.diverges = False

    def choices(self, x: Value, lane: int, at: Block | None) -> Choices:
        """What a lane of `x` can be, when it is used in the block `at`, or anywhere."""
        self.steps -= 1
        if isinstance(x, Constant):
            member = constants.member(x, lane) if x.type.kind == types.VECTOR else x
            if isinstance(member, Undef):
                return [constants.zero(member.type)]
            return [member] if isinstance(member, ConstInt) else None
        if self.steps < 0 or not isinstance(x, Inst):
            return None
        op, args = x.op, x.args
        counted = self.counter(x, at) if op is ops.PHI else None
        if counted:
            return counted
        self.diverges = self.diverges or op in (ops.PHI, ops.SELECT, ops.LOAD)
        if op is ops.PHI:
            return _union([self.choices(arg, lane, None) for arg in args])
        if op is ops.SELECT:
            return _union([self.choices(arg, lane, at) for arg in args[1:]])
        if op is ops.LOAD:
            return _table(x, self.using)
        if op is ops.CONSTRUCT:
            return self.choices(args[lane], 0, at)
        if op is ops.SHUFFLEVECTOR:
            pick, count = max(constants.shuffle_mask(args[2])[lane], 0), args[0].type.count
            return self.choices(args[pick // count], pick % count, at)
        if op is ops.INSERTELEMENT or op is ops.EXTRACTELEMENT:
            index = constants.int_value(args[-1])
            if index is None or index >= args[0].type.count:
                return None
            if op is ops.EXTRACTELEMENT:
                return self.choices(args[0], index, at)
            return (
                self.choices(args[1], 0, at) if index == lane else self.choices(args[0], lane, at)
            )
        if op.family == ops.BINARY:
            return _each(x, self.choices(args[0], lane, at), self.choices(args[1], lane, at))
        return None

    def counter(self, phi: Inst, at: Block | None) -> Choices:
        """The values of `for (i = start; i < limit; i += step)`, and of its like."""
        header = self.homes[phi]
        branch = header.insts[-1]
        test = branch.args[0] if branch.op is ops.BR and branch.args else None
        if len(phi.args) != 2 or not isinstance(test, Inst) or test.op.family != ops.ICMP:
            return None
        back = int(isinstance(phi.args[0], ConstInt))
        start, following, after = phi.args[1 - back], phi.args[back], branch.blocks[1]
        if not isinstance(start, ConstInt) or not isinstance(following, Inst):
            return None
        if following.op.family != ops.BINARY or following.args[0] is not phi:
            return None
        if test.args[0] is not phi or after is header or _reaches(after, phi.blocks[back], header):
            return None
        found: list[Constant] = []
        value: Constant | None = start
        while value is not None and len(found) <= _MOST_COPIES:
            goes_on = compute(test.op, types.I1, value, test.args[1])
            if goes_on is constants.FALSE:
                inside = at is not None and at is not header and not _reaches(after, at, header)
                self.diverges = self.diverges or not inside
                return found if inside and found else [*found, value]
            found.append(value)
            step = following.args[1]
            value = None if goes_on is None else compute(following.op, phi.type, value, step)
        return None


def _original(local: Inst, using: Users) -> Value | None:
    """What is copied into an alloca, if nothing else can write to it."""
    sources: list[Value] = []
    pending = [local]
    while pending:
        pointer = pending.pop()
        for user in using.get(pointer, []):
            if user.op is ops.GEP:
                pending.append(user)
            elif user.op is ops.MEMCPY and user.args[0] is local:
                sources.append(user.args[1])
            elif user.op is not ops.LOAD:
                return None
    return sources[0] if len(sources) == 1 else None


def _table(load: Inst, using: Users) -> Choices:
    """Every number in the constant global that is read, itself or in a local copy."""
    base, scalar = load.args[0], load.type.scalar
    while isinstance(base, Inst) and base.op is ops.GEP:
        base = base.args[0]
    if isinstance(base, Inst) and base.op is ops.ALLOCA:
        base = _original(base, using) or base
    if not isinstance(base, Variable) or not base.constant or 0 < load.align * 8 < scalar.bits:
        return None
    parts: list[Choices] = []
    pending: list[Value | None] = [base.initializer]
    while pending:
        item = pending.pop()
        if isinstance(item, ConstAggregate):
            pending += item.members
        elif isinstance(item, (ConstNull, Undef)):
            parts.append([constants.zero(scalar)])
        else:
            parts.append([item] if isinstance(item, ConstInt) and item.type is scalar else None)
    return _union(parts)
