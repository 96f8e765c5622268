"""The control flow graph as `layout` sees it: each block with the loop that it will stand in."""

from __future__ import annotations

from typing import Final

from spvbackend.analysis.dominators import dominators
from spvbackend.analysis.loops import Loop, LoopForest
from spvbackend.ir import ops
from spvbackend.ir.effects import communicates
from spvbackend.ir.rewrite import phis
from spvbackend.ir.values import Block, Function, Inst
from spvbackend.passes.structurize.slots import Carried, Slot, carried_by_source, slots_of

ENDLESS: Final = 1 << 30
# How much code on a loop's ways out may move into it, and how many ways are worth following.
_MAX_TAIL: Final = 256
_MAX_EXITS: Final = 64
_MAX_CANDIDATES: Final = 8
_NO_PHIS: Final[list[Inst]] = []
_NO_SLOTS: Final[list[Slot]] = []
_NO_INPUTS: Final[dict[Block, Carried]] = {}


class Node:
    """A block.

    index    its place in reverse postorder, and the value of a flag that means it
    loop     its innermost loop, which it may be the header of
    depth    the number of loops round it, not counting one that it heads
    needed   the number of its predecessors, not counting those by a back edge
    size     the blocks that follow from it if they form a tree whose leaves all return, break or
             continue; otherwise at least `ENDLESS`
    gathers  whether it must not be the direct target of several values of a switch, which does not
             promise that their invocations run it together
    """

    __slots__ = (
        "block", "depth", "gathers", "index", "inputs", "insts", "is_header", "loop", "needed",
        "phis", "size", "slots", "successors",
    )  # fmt: skip

    def __init__(self, block: Block, index: int, loop: Loop | None) -> None:
        self.block = block
        self.index = index
        self.loop = loop
        self.is_header = loop is not None and loop.header is block
        self.depth = 0 if loop is None else loop.depth - 1 if self.is_header else loop.depth
        self.needed = 0
        self.size = ENDLESS
        self.gathers = False
        self.successors: list[Node] = []
        self.insts = block.insts
        self.phis = _NO_PHIS
        self.slots = _NO_SLOTS
        self.inputs = _NO_INPUTS
        if block.insts[0].op is ops.PHI:
            self.phis = phis(block)
            self.insts = block.insts[len(self.phis) :]
            self.slots = slots_of(self.phis)
            self.inputs = carried_by_source(self.phis, self.slots)


def build_graph(fn: Function, forest: LoopForest) -> list[Node]:
    """The nodes in reverse postorder. `successors` has one for each edge of the terminator."""
    innermost = forest.innermost
    nodes = [Node(block, index, innermost.get(block)) for index, block in enumerate(forest.order)]
    by_block = {node.block: node for node in nodes}
    has_switch = False
    for node in nodes:
        last = node.insts[-1]
        node.successors = [by_block[target] for target in last.blocks]
        has_switch = has_switch or last.op is ops.SWITCH
        for target in _distinct(node):
            if target.index > node.index:
                target.needed += 1
    if forest.loops:
        _adopt_exit_paths(nodes, forest.loops)
    _measure_trees(nodes)
    if has_switch:
        _mark_gathering(fn, nodes, by_block)
    return nodes


def _distinct(node: Node) -> list[Node]:
    return node.successors if len(node.successors) < 3 else list(dict.fromkeys(node.successors))


def _is_convergent(node: Node) -> bool:
    return any(communicates(inst) for inst in node.insts)


def _measure_trees(nodes: list[Node]) -> None:
    for node in reversed(nodes):
        if not node.is_header:
            size = 1
            for target in _distinct(node):
                if target.depth == node.depth:
                    size += target.size if target.needed == 1 else ENDLESS
            node.size = min(size, ENDLESS)


def _mark_gathering(fn: Function, nodes: list[Node], by_block: dict[Block, Node]) -> None:
    """Mark the blocks that dominate a convergent operation."""
    waiting = [node for node in nodes if _is_convergent(node)]
    idom = dominators(fn).idom if waiting else {}
    while waiting:
        node = waiting.pop()
        if not node.gathers:
            node.gathers = True
            if node.block in idom:
                waiting.append(by_block[idom[node.block]])


def _adopt_exit_paths(nodes: list[Node], loops: list[Loop]) -> None:
    """Move the code before a `break` or a `return` into its loop, where that leaves one exit.

    Such code is on no cycle. Left outside, it would need a flag to say which exit was taken.
    """
    members: dict[Loop | None, list[Node]] = {}
    for node in nodes:
        members.setdefault(node.loop, []).append(node)
    inherited: dict[Loop | None, list[tuple[Node, int]]] = {}
    crowded: set[Loop | None] = set()
    for loop in loops:
        edges = inherited.get(loop, [])
        edges += [(to, 1) for node in members[loop] if node.loop is loop for to in _distinct(node)]
        exits: dict[Node, int] = {}
        for target, count in edges:
            if target.depth < loop.depth and target.block is not loop.header:
                exits[target] = exits.get(target, 0) + count
        if len(exits) > _MAX_EXITS or loop in crowded:
            crowded.add(loop.parent)
            continue
        if len(exits) > 1:
            exits = _adopt_cheapest(loop, exits)
        inherited.setdefault(loop.parent, []).extend(exits.items())


def _adopt_cheapest(loop: Loop, exits: dict[Node, int]) -> dict[Node, int]:
    candidates: list[Node | None] = [None]
    if len(exits) <= _MAX_CANDIDATES:
        candidates += exits
    budget = _MAX_TAIL
    best: list[Node] = []
    remaining = exits
    for kept in candidates:
        frontier = dict(exits)
        adopted = _narrow(frontier, kept, budget)
        if len(frontier) == 1:
            best, remaining = adopted, frontier
            budget = sum(len(node.insts) for node in adopted) - 1
    for node in best:
        node.loop = loop
        node.depth = loop.depth
    return remaining


def _narrow(frontier: dict[Node, int], kept: Node | None, budget: int) -> list[Node]:
    """Replace blocks of `frontier` by their successors until one is left, or none can be taken."""
    adopted = []
    while len(frontier) > 1:
        free = [
            node
            for node, count in frontier.items()
            if count == node.needed
            and node is not kept
            and not node.is_header
            and len(node.insts) + len(node.successors) // 2 <= budget
            and not _is_convergent(node)
        ]
        if not free:
            break
        node = min(free, key=lambda node: node.index)
        budget -= len(node.insts)
        adopted.append(node)
        del frontier[node]
        for target in _distinct(node):
            frontier[target] = frontier.get(target, 0) + 1
    return adopted
