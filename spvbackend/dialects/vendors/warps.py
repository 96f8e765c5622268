"""Warps and wavefronts, which are subgroups of one required size.

A mask names the lanes that take part in a call. Lanes with different masks may arrive together, so
each result is taken from the whole subgroup and then limited to the caller's mask.
"""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, importer
from spvbackend.ir import ops, types
from spvbackend.ir.constants import TRUE, const, i32, int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import MDNode, Module, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

_WARP_SIZE: Final = "spvbackend.WarpSize"
_SUBGROUP: Final = grammar.value("Scope", "Subgroup")


def set_warp_size(module: Module, size: int) -> None:
    module.metadata[_WARP_SIZE] = [MDNode([i32(size)])]


def _size(b: RuleBuilder) -> int:
    for node in b.ctx.module.metadata.get(_WARP_SIZE, []):
        for size in node.operands:
            return int_value(size) or 32
    return b.ctx.warp_size or 32


def _lane(b: RuleBuilder) -> Value:
    return b.intrinsic("builtin.SubgroupLocalInvocationId", types.I32)


def _ballot(b: RuleBuilder, predicate: Value, ty: Type = types.I32) -> Value:
    words = b.spv("OpGroupNonUniformBallot", types.vector_type(types.I32, 4), _SUBGROUP, predicate)
    return (
        b.extract(words, 0) if ty is types.I32 else b.bitcast(b.shuffle(words, words, (0, 1)), ty)
    )


def _read_lane(b: RuleBuilder, x: Value, lane: Value) -> Value:
    return b.spv("OpGroupNonUniformShuffle", x.type, _SUBGROUP, x, lane)


@importer("warp_size")
def warp_size(b: RuleBuilder, call: CallSite) -> Value:
    return const(call.type, _size(b))


@importer("ballot")
def ballot(b: RuleBuilder, call: CallSite) -> Value:
    """ballot([mask,] p) = the lanes of the mask in which p holds; activemask() = ballot(true)."""
    if call.type.bits not in (32, 64):
        raise call.mismatch("it gives an i32 or an i64")
    lanes = _ballot(b, call.args[-1] if call.args else TRUE, call.type)
    return b.and_(lanes, call.args[0]) if len(call.args) == 2 else lanes


@importer("vote_in_warp")
def vote_in_warp(b: RuleBuilder, call: CallSite) -> Value:
    """any([mask,] p) = p holds in some lane of the mask; all(p) = !any(!p); uni = all or none."""
    return _vote(b, call.field("kind"), call.args[:-1], call.args[-1])


@importer("vote_by_mode")
def vote_by_mode(b: RuleBuilder, call: CallSite) -> Value:
    """vote(mask, mode, p) = {the ballot, all or any or uni}, as Numba calls it."""
    mask, _, predicate = call.args
    kind = ("all", "any", "uni", "any")[call.immediate(1) % 4]
    lanes = b.and_(_ballot(b, predicate), mask)
    return b.construct(call.type, [lanes, _vote(b, kind, [mask], predicate)])


def _vote(b: RuleBuilder, kind: str, mask: list[Value], predicate: Value) -> Value:
    def holds_somewhere(p: Value) -> Value:
        if not mask:
            return b.spv("OpGroupNonUniformAny", types.I1, _SUBGROUP, p)
        return b.icmp("ne", b.and_(_ballot(b, p), mask[0]), 0)

    if kind == "any":
        return holds_somewhere(predicate)
    fails = holds_somewhere(b.not_(predicate))
    return b.not_(fails if kind == "all" else b.and_(fails, holds_somewhere(predicate)))


@importer("shuffle")
def shuffle(b: RuleBuilder, call: CallSite) -> Value:
    """PTX's shfl. The last argument has the bound of a segment, and its mask in the second byte.

    A lane whose source is out of bounds keeps its own value. Numba gives the mode as an argument.
    """
    x, amount, bounds = call.args[-3:]
    modes = ("idx", "up", "down", "bfly")
    mode = call.field("mode") or modes[call.immediate(1) % 4]
    lane, last = _lane(b), min(_size(b), 32) - 1
    if mode != "idx" and last < (int_value(amount) or 0) & 31:
        b.ctx.warn(
            f"this shuffle reaches beyond a warp of {last + 1}; the frontend may have folded "
            "warpSize to its own, as clang does when it optimizes",
            b.line,
        )
    amount, segment = b.and_(amount, 31), b.and_(b.lshr(bounds, 8), last)
    first, within = b.and_(lane, segment), b.xor(segment, last)
    limit = b.or_(first, b.and_(bounds, within))
    if mode == "idx":
        source = b.or_(first, b.and_(amount, within))
    else:
        source = b.binary({"up": ops.SUB, "down": ops.ADD, "bfly": ops.XOR}[mode], lane, amount)
    valid = b.icmp("sge" if mode == "up" else "sle", source, limit)
    value = _read_lane(b, x, b.select(valid, source, lane))
    return b.construct(call.type, [value, valid]) if call.type.kind == types.STRUCT else value


def _over_mask(b: RuleBuilder, x: Value, mask: Value, start: Value, name: str) -> Value:
    """Combine the values of the mask's lanes by the operation `name`; or with "", match them."""
    members = b.and_(mask, _ballot(b, TRUE))

    def step(state: list[Value]) -> list[Value]:
        lane, total = state
        other, bit = _read_lane(b, x, lane), b.shl(i32(1), lane)
        if name:
            combined = b.binary(ops.op(name), total, other)
        else:
            combined = b.select(b.icmp("eq", x, other), b.or_(total, bit), total)
        return [b.add(lane, 1), b.select(b.icmp("ne", b.and_(members, bit), 0), combined, total)]

    return b.loop([i32(0), start], lambda state: b.icmp("ult", state[0], min(_size(b), 32)), step)[
        1
    ]


@importer("reduce_in_warp")
def reduce_in_warp(b: RuleBuilder, call: CallSite) -> Value:
    """redux(x, mask) = the row's `op` over the mask's lanes."""
    x, mask = call.args
    name = call.field("op")
    return _over_mask(b, x, mask, i32(0) if name in ("add", "xor") else x, name)


@importer("match_in_warp")
def match_in_warp(b: RuleBuilder, call: CallSite) -> Value:
    """match.any(mask, x) = the mask's lanes with this x; match.all = {all ? mask : 0, all}."""
    mask, x = call.args
    same = _over_mask(b, x, mask, i32(0), "")
    if call.type.kind != types.STRUCT:
        return same
    everywhere = b.icmp("eq", same, b.and_(mask, _ballot(b, TRUE)))
    return b.construct(call.type, [b.select(everywhere, same, 0), everywhere])


@importer("count_lanes_below")
def count_lanes_below(b: RuleBuilder, call: CallSite) -> Value:
    """mbcnt(mask, n) = n + the bits of the mask that stand for lanes below this one."""
    mask, start = call.args
    below = b.intrinsic("builtin.SubgroupLtMask", types.I32, i32(int(call.field("word"))))
    return b.add(b.apply("ctpop", b.and_(mask, below)), start)


@importer("read_by_address")
def read_by_address(b: RuleBuilder, call: CallSite) -> Value:
    """ds.bpermute(address, x) = the x of lane address / 4."""
    address, x = call.args
    return _read_lane(b, x, b.and_(b.lshr(address, 2), _size(b) - 1))
