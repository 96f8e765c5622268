"""Control that has left the blocks laid out so far, and has not yet reached its target."""

from __future__ import annotations

from heapq import heappop, heappush

from spvbackend.ir import budget, ops, types
from spvbackend.ir.constants import FALSE, TRUE, i32, undef
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.structurize.nodes import Node
from spvbackend.passes.logical.structurize.slots import Carried, Slot

OPEN: Final[tuple[int, ...]] = ()
MERGES: Final = (ops.SELECTION_MERGE, ops.LOOP_MERGE)
NOTHING: Final[Carried] = {}


class Flow:
    """The end of `block`, on its way to one of `targets`.

    edges     which targets of the block's terminator it is, or `OPEN` if there is no terminator yet
    targets   how many of each target's incoming edges have run into this flow
    ready     a heap of the targets that wait for no other edge, those in the deepest loop first
    flag      where there are several targets, the index of the one that is meant; or with `when`,
              a Boolean that says whether that is meant or the only other
    natural   whether the flag comes from a condition of the input, as that of `a && b` does
    carried   the values for the target's phis; it may be shared, and is never changed
    """

    __slots__ = ("block", "carried", "edges", "flag", "natural", "ready", "targets", "when")

    def __init__(self, block: Block, edges: tuple[int, ...], to: Node, carried: Carried) -> None:
        self.block = block
        self.edges = edges
        self.targets = {to: 1}
        self.ready = [(-to.depth, to.index)] if to.needed == 1 else []
        self.flag: Value = TRUE
        self.when: Node | None = None
        self.natural = False
        self.carried = carried

    def connect(self, target: Block, line: int) -> None:
        if self.edges:
            successors = self.block.insts[-1].blocks
            for edge in self.edges:
                successors[edge] = target
        else:
            jump = Inst(ops.BR, types.VOID, [], line)
            jump.blocks = [target]
            self.block.insts.append(jump)

    def split_off(self, node: Node) -> Flow:
        """Take out what goes to `node`, which is the first ready target or is not ready at all."""
        part = Flow(self.block, self.edges, node, self.carried)
        part.targets[node] = self.targets.pop(node)
        part.ready = [heappop(self.ready)] if part.targets[node] == node.needed else []
        self.when = None
        return part

    def means(self, node: Node, line: int) -> Value:
        """Whether the flow is on its way to `node`."""
        if len(self.targets) == 1:
            return TRUE if node in self.targets else FALSE
        if self.when is None:
            return self.compute(ops.ICMPS["eq"], types.I1, [self.flag, i32(node.index)], line)
        if self.when is node:
            return self.flag
        return self.compute(ops.XOR, types.I1, [self.flag, TRUE], line)

    def number(self, line: int) -> Value:
        """The index of the target that is meant."""
        if self.when is None:
            return self.flag if len(self.targets) > 1 else i32(next(iter(self.targets)).index)
        other = next(node for node in self.targets if node is not self.when)
        choice = [self.flag, i32(self.when.index), i32(other.index)]
        return self.compute(ops.SELECT, types.I32, choice, line)

    def compute(self, op: Op, ty: Type, args: list[Value], line: int) -> Inst:
        """Add an instruction at the end of the block, before its merge and its terminator."""
        insts = self.block.insts
        at = len(insts)
        while at and (insts[at - 1].op.family == ops.TERMINATOR or insts[at - 1].op in MERGES):
            at -= 1
        insts.insert(at, Inst(op, ty, args, line))
        return insts[at]


def either(condition: Value, if_true: Flow, if_false: Flow, line: int) -> Flow | None:
    """One flow for both edges of a branch, which is then not needed. None if a phi would be."""
    carried = {**if_true.carried, **if_false.carried}
    differing = [slot for slot, value in if_true.carried.items() if carried[slot] is not value]
    if any(slot[0].kind not in (types.INT, types.FLOAT) for slot in differing):
        return None
    for slot in differing:
        choice = [condition, if_true.carried[slot], carried[slot]]
        carried[slot] = if_true.compute(ops.SELECT, slot[0], choice, line)
    flow = if_true
    flow.when = next(iter(flow.targets))
    flow.flag, flow.natural, flow.carried, flow.edges = condition, True, carried, OPEN
    _add_targets(flow, if_false)
    return flow


def join(flows: list[Flow], block: Block, line: int) -> Flow:
    """Run flows from different blocks into an empty block, and give it the phis that they need."""
    whole = flows[0]
    for flow in flows:
        flow.connect(block, line)
        if len(flow.targets) > len(whole.targets):
            whole = flow
    if len(flows) > 1:
        others = [flow for flow in flows if flow is not whole]
        added = {
            node: None for flow in others for node in flow.targets if node not in whole.targets
        }
        if len(whole.targets) + len(added) == 1:
            slots = next(iter(whole.targets)).slots
        else:
            slots = list(dict.fromkeys([slot for flow in flows for slot in flow.carried]))
            _join_flags(whole, flows, len(whole.targets) + len(added), block, line)
        for flow in others:
            _add_targets(whole, flow)
        whole.carried = {slot: _merge_slot(slot, flows, block, line) for slot in slots}
    whole.block = block
    whole.edges = OPEN
    return whole


def _join_flags(whole: Flow, flows: list[Flow], targets: int, block: Block, line: int) -> None:
    when = (whole.when or next(iter(whole.targets))) if targets == 2 else None
    flags = [flow.number(line) if when is None else flow.means(when, line) for flow in flows]
    whole.flag = _phi(flags[0].type, flags, flows, block, line, "next")
    whole.when = when
    whole.natural = when is not None and any(flow.natural and flow.when for flow in flows)


def _add_targets(whole: Flow, part: Flow) -> None:
    for node, count in part.targets.items():
        total = whole.targets[node] = whole.targets.get(node, 0) + count
        if total == node.needed:
            heappush(whole.ready, (-node.depth, node.index))


def _merge_slot(slot: Slot, flows: list[Flow], block: Block, line: int) -> Value:
    """A value that is alone in its slot needs no phi here; `repair` makes it reach its uses."""
    given = [flow.carried[slot] for flow in flows if slot in flow.carried]
    if given.count(given[0]) == len(given):
        return given[0]
    if len(given) < len(flows):
        given = [flow.carried.get(slot, undef(slot[0])) for flow in flows]
    return _phi(slot[0], given, flows, block, line, "")


def _phi(ty: Type, args: list[Value], flows: list[Flow], at: Block, line: int, name: str) -> Inst:
    budget.current().spend(1 + len(args) // budget.LIST_ITEMS, line)
    phi = Inst(ops.PHI, ty, args, line, 0, name)
    phi.blocks = [flow.block for flow in flows]
    at.insts.append(phi)
    return phi
