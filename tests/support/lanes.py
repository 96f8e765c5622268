"""Running structured IR on the lanes of one wave, as a GPU with a stack of execution masks does.

Lanes that part meet again only at the merge block or the continue block of a construct.
"""

import operator

from spvbackend.ir import ops
from spvbackend.ir.constants import ConstInt, Undef

MASK = 0xFFFFFFFF
_SCALAR = {
    "add": operator.add,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "lshr": operator.rshift,
    "urem": operator.mod,
    "icmp.eq": operator.eq,
    "icmp.ne": operator.ne,
    "icmp.sgt": lambda x, y: x ^ 1 << 31 > y ^ 1 << 31,
}


class Lane:
    """An undefined value is None, so that computing with one fails."""

    def __init__(self, values):
        self.values = values
        self.memory = {}
        self.source = None
        self.result = None

    def read(self, value):
        if isinstance(value, Undef):
            return None
        return value.value if isinstance(value, ConstInt) else self.values[value]


def run(fn, arguments):
    """What each lane returns, given its arguments."""
    lanes = [Lane(dict(zip(fn.params, own, strict=True))) for own in arguments]
    _region(fn.blocks[0], lanes, {})
    return [lane.result for lane in lanes]


def _region(block, lanes, waiting):
    """Run until every lane has returned, or waits at one of the blocks of `waiting`."""
    while lanes:
        if block in waiting:
            waiting[block] += lanes
            return
        merge = block.insts[-2] if len(block.insts) > 1 else block.insts[-1]
        if merge.op is ops.LOOP_MERGE:
            block, lanes = merge.blocks[0], _loop(block, *merge.blocks, lanes, waiting)
        elif merge.op is ops.SELECTION_MERGE:
            inner = {**waiting, merge.blocks[0]: []}
            for target, group in _step(block, lanes):
                _region(target, group, inner)
            block, lanes = merge.blocks[0], inner[merge.blocks[0]]
        else:
            block, lanes = _go_on(_step(block, lanes), waiting)


def _go_on(groups, waiting):
    """Without a merge instruction, all ways but one must leave a construct."""
    staying = [(target, group) for target, group in groups if target not in waiting]
    assert len(staying) <= 1
    for target, group in groups:
        if target in waiting:
            waiting[target] += group
    return staying[0] if staying else (None, [])


def _loop(header, merge, latch, lanes, waiting):
    outer = {**waiting, merge: []}
    while lanes:
        body = {**outer, latch: []}
        _region(*_go_on(_step(header, lanes), body), body)
        lanes = body[latch]
        if latch is not header:
            again = {**outer, header: []}
            _region(latch, lanes, again)
            lanes = again[header]
    return outer[merge]


def _step(block, lanes):
    """Run one block, and give the lanes of each edge. Each value of a switch is an edge."""
    phis = [inst for inst in block.insts if inst.op is ops.PHI]
    for lane in lanes:
        lane.values.update(
            {phi: lane.read(phi.args[phi.blocks.index(lane.source)]) for phi in phis}
        )
    for inst in block.insts[len(phis) : -1]:
        for lane in lanes:
            lane.values[inst] = _evaluate(inst, lane, lanes)
    last, groups = block.insts[-1], {}
    assert last.op is not ops.UNREACHABLE
    for lane in lanes:
        lane.source = block
        args = [lane.read(arg) for arg in last.args]
        if last.op is ops.RET:
            lane.result = args[0]
        elif last.op is ops.SWITCH:
            edge = args.index(args[0], 1) if args[0] in args[1:] else 0
            groups.setdefault((last.blocks[edge], args[0] + 0), []).append(lane)
        else:
            groups.setdefault((last.blocks[1 - args[0] if args else 0], 0), []).append(lane)
    return [(target, group) for (target, _), group in groups.items()]


def _evaluate(inst, lane, lanes):
    if inst.op in (ops.ALLOCA, ops.LOOP_MERGE, ops.SELECTION_MERGE):
        return None
    if inst.op.name == "OpGroupNonUniformIAdd":
        return sum(other.read(inst.args[-1]) for other in lanes)
    if inst.op is ops.LOAD:
        return lane.memory.get(inst.args[0])
    if inst.op is ops.STORE:
        lane.memory[inst.args[1]] = lane.read(inst.args[0])
        return None
    args = [lane.read(arg) for arg in inst.args]
    if inst.op is ops.SELECT:
        return args[2 - args[0]]
    return _SCALAR[inst.op.name](*args) & MASK
