"""The loops of any control flow graph, in one depth-first search.

The forest is Havlak's: a loop is a strongly connected set of blocks, its header is the block that
the search met first, and its inner loops are those that remain without the header. As Ramalingam
showed, it takes almost linear time if each edge waits until the search leaves the last common
ancestor of its ends.
"""

from __future__ import annotations

from bisect import bisect_right

from spvbackend.ir.values import Block, Function
from spvbackend.light_typing import Final


class Loop:
    """`depth` is 1 for an outermost loop.

    `side_entries` are the blocks other than the header at which an edge enters this loop from
    within its parent. A graph is reducible if no loop has any.
    """

    __slots__ = ("depth", "header", "parent", "side_entries")

    def __init__(self, header: Block) -> None:
        self.header = header
        self.parent: Loop | None = None
        self.depth = 1
        self.side_entries: list[Block] = []

    def encloses(self, other: Loop | None) -> bool:
        """Whether `other` is this loop or one inside it."""
        while other is not None and other.depth > self.depth:
            other = other.parent
        return other is self


class LoopForest:
    """`loops` has each loop before its parent, and `order` is a reverse postorder of the blocks.

    `innermost` lacks the blocks that are in no loop.
    """

    __slots__ = ("innermost", "loops", "order")

    def __init__(self) -> None:
        self.loops: list[Loop] = []
        self.innermost: dict[Block, Loop] = {}
        self.order: list[Block] = []


class _Visit:
    """A block in the search. `leader` links it to the header of the largest loop found round it."""

    __slots__ = (
        "block", "done", "latches", "leader", "loop", "number", "postponed", "sources", "targets",
    )  # fmt: skip

    def __init__(self, block: Block, number: int, targets: list[Block]) -> None:
        self.block = block
        self.number = number
        self.targets = targets
        self.done = False
        self.leader: _Visit | None = None
        self.loop: Loop | None = None
        self.sources: list[_Visit] = []
        self.latches: list[_Visit] = []
        self.postponed: list[tuple[_Visit, _Visit]] = []


_NO_VISITS: Final[list[_Visit]] = []


def find_loops(fn: Function, extra_edges: dict[Block, list[Block]] | None = None) -> LoopForest:
    """The loops of `fn`, as if it had `extra_edges` too."""
    forest = LoopForest()
    entry = fn.blocks[0]
    path = [_Visit(entry, 0, list(entry.successors))]
    numbers = [0]
    visits = {entry: path[0]}
    while path:
        visit = path[-1]
        if not visit.targets:
            path.pop()
            numbers.pop()
            visit.done = True
            forest.order.append(visit.block)
            if visit.postponed or visit.latches:
                _finish(visit, forest)
            continue
        block = visit.targets.pop()
        target = visits.get(block)
        if target is None:
            target = visits[block] = _Visit(block, len(visits), list(block.insts[-1].blocks))
            if extra_edges:
                target.targets += extra_edges.get(block, ())
            target.sources.append(visit)
            path.append(target)
            numbers.append(target.number)
        elif target.done:
            path[bisect_right(numbers, target.number) - 1].postponed.append((visit, target))
        else:
            target.latches.append(visit)
    forest.order.reverse()
    for visit in visits.values():  # they form cycles, and the collector is paused
        visit.sources = visit.latches = _NO_VISITS
        visit.postponed.clear()
    for loop in reversed(forest.loops):
        if loop.parent is not None:
            loop.depth = loop.parent.depth + 1
    return forest


def _finish(visit: _Visit, forest: LoopForest) -> None:
    """Collapse what reaches a back edge to `visit`, all of whose descendants are done."""
    for source, target in visit.postponed:
        leader = _leader(target)
        leader.sources.append(source)
        if leader is not target and leader.loop is not None:
            leader.loop.side_entries.append(target.block)
    if not visit.latches:
        return
    loop = visit.loop = forest.innermost[visit.block] = Loop(visit.block)
    forest.loops.append(loop)
    waiting = visit.latches
    while waiting:
        member = _leader(waiting.pop())
        if member is not visit:
            member.leader = visit
            waiting += member.sources
            if member.loop is None:
                forest.innermost[member.block] = loop
            else:
                member.loop.parent = loop


def _leader(visit: _Visit) -> _Visit:
    end = visit
    while end.leader is not None:
        end = end.leader
    while visit.leader is not None:
        following = visit.leader
        visit.leader = end
        visit = following
    return end
