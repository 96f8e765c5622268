"""Control that has left the blocks laid out so far, and has not yet reached its target."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final

from spvbackend.ir import ops, types
from spvbackend.ir.constants import i32, undef
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Inst, Value
from spvbackend.passes.structurize.graph import Node
from spvbackend.passes.structurize.slots import Carried, Slot

OPEN: Final[tuple[int, ...]] = ()
NOTHING: Final[Carried] = {}


class Flow:
    """The end of `block`, on its way to one of `targets`.

    edges     which targets of the block's terminator it is, or `OPEN` if there is no terminator yet
    targets   how many of each target's incoming edges have run into this flow
    ready     a heap of the targets that wait for no other edge, those in the deepest loop first
    flag      the index of the target that is meant, where there are several
    carried   the values for the target's phis; it may be shared, and is never changed
    """

    __slots__ = ("block", "carried", "edges", "flag", "ready", "targets")

    def __init__(self, block: Block, edges: tuple[int, ...], to: Node, carried: Carried) -> None:
        self.block = block
        self.edges = edges
        self.targets = {to: 1}
        self.ready = [(-to.depth, to.index)] if to.needed == 1 else []
        self.flag: Value = i32(to.index)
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
        if len(self.targets) == 1:
            self.flag = i32(next(iter(self.targets)).index)
        return part


def join(flows: list[Flow], block: Block, line: int) -> Flow:
    """Run flows from different blocks into an empty block, and give it the phis that they need."""
    whole = flows[0]
    for flow in flows:
        flow.connect(block, line)
        if len(flow.targets) > len(whole.targets):
            whole = flow
    if len(flows) > 1:
        for flow in flows:
            if flow is not whole:
                _add_targets(whole, flow)
        if len(whole.targets) == 1:
            slots = next(iter(whole.targets)).slots
        else:
            slots = list(dict.fromkeys([slot for flow in flows for slot in flow.carried]))
            whole.flag = _phi(types.I32, [flow.flag for flow in flows], flows, block, line, "next")
        whole.carried = {slot: _merge_slot(slot, flows, block, line) for slot in slots}
    whole.block = block
    whole.edges = OPEN
    return whole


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
    phi = Inst(ops.PHI, ty, args, line, 0, name)
    phi.blocks = [flow.block for flow in flows]
    at.insts.append(phi)
    return phi
