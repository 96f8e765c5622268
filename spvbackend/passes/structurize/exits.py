"""Moving the code before a `break` or a `return` into its loop, where that leaves one exit.

Such code is on no cycle, so loop finding puts it outside. There it would need a flag to say which
exit was taken. Convergent operations stay where they are: only their tokens can say where they go.
"""

from __future__ import annotations

from typing import Final

from spvbackend.analysis.loops import Loop
from spvbackend.passes.structurize.nodes import Node

# These bound the work for each loop: the blocks that may move, the exits that are followed, and
# those that are tried as the one to keep.
_MAX_BLOCKS: Final = 128
_MAX_EXITS: Final = 64
_MAX_CANDIDATES: Final = 6
_MAX_DEPTH_FOR_LOOPS: Final = 16  # a loop that moves nests deeper

Exits = dict[Node, int]  # the number of edges to each block


class _Body:
    """A loop's own nodes and the loops directly in it.

    `exits` is None where there are too many. `size` counts blocks at any depth.
    """

    __slots__ = ("exits", "inner", "is_convergent", "loop", "nodes", "size")

    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.nodes: list[Node] = []
        self.inner: list[_Body] = []
        self.exits: Exits | None = None
        self.size = 0
        self.is_convergent: bool | None = None


def adopt_exit_paths(nodes: list[Node], loops: list[Loop]) -> None:
    """Requires: each loop stands before its parent, and after the loops on its ways out."""
    bodies = {loop: _Body(loop) for loop in loops}
    for node in nodes:
        if node.loop is not None:
            bodies[node.loop].nodes.append(node)
    for loop, body in bodies.items():
        body.nodes = [node for node in body.nodes if node.loop is loop]
        body.inner = [inner for inner in body.inner if inner.loop.parent is loop]
        body.exits = _find_exits(body)
        if body.exits is not None and len(body.exits) > 1:
            body.exits = _adopt_cheapest(body, body.exits, bodies)
        body.size = len(body.nodes) + sum([inner.size for inner in body.inner])
        if loop.parent is not None:
            bodies[loop.parent].inner.append(body)


def _find_exits(body: _Body) -> Exits | None:
    edges = [(target, 1) for node in body.nodes for target in node.targets]
    for inner in body.inner:
        if inner.exits is None:
            return None
        edges += inner.exits.items()
    exits: Exits = {}
    for target, count in edges:
        if target.depth < body.loop.depth and target.block is not body.loop.header:
            exits[target] = exits.get(target, 0) + count
    return exits if len(exits) <= _MAX_EXITS else None


def _adopt_cheapest(body: _Body, exits: Exits, bodies: dict[Loop, _Body]) -> Exits:
    """Try a few exits as the only one, the loop's own tests first, and return those that remain."""
    header = body.nodes[0]
    tests = [header, *[node for node in body.nodes if header in node.successors]]
    likely = [target for node in tests for target in node.successors if target in exits]
    likely += sorted(exits, key=lambda node: -exits[node])
    candidates: list[Node | None] = [*list(dict.fromkeys(likely))[:_MAX_CANDIDATES], None]
    # Inside, the target of several breaks would need a flag. So would a `continue`, if the latch
    # led there.
    joins = {target for target, count in exits.items() if count > 1}
    joins.update([to for latch in tests[1:] if latch.needed > 1 for to in latch.successors])
    best: list[Node] = []
    remaining = exits
    least = (True, _MAX_BLOCKS + 1)
    for kept in candidates:
        frontier = dict(exits)
        adopted, size = _narrow(body.loop, frontier, kept, bodies)
        cost = (not joins.isdisjoint(adopted), size)
        if len(frontier) == 1 and cost < least:
            best, remaining, least = adopted, frontier, cost
    for node in best:
        if node.is_header and node.loop is not None:
            node.loop.parent = body.loop
            body.inner.append(bodies[node.loop])
            _deepen(body.inner[-1], body.loop.depth + 1 - node.loop.depth)
        else:
            node.loop, node.depth = body.loop, body.loop.depth
            body.nodes.append(node)
    return remaining


def _narrow(
    loop: Loop, frontier: Exits, kept: Node | None, bodies: dict[Loop, _Body]
) -> tuple[list[Node], int]:
    """Replace blocks of `frontier` by what follows them until one is left, or none can be taken.

    A header stands for its whole loop. Returns what was taken, and its size in blocks.
    """
    adopted = []
    spent = 0
    refused = {kept}
    while len(frontier) > 1:
        free = [node for node, n in frontier.items() if n == node.needed and node not in refused]
        if not free:
            break
        node = min(free, key=lambda node: node.index)
        size, following = 1, None
        if node.is_header and node.loop is not None:
            inner = bodies[node.loop]
            size = inner.size
            if size <= _MAX_BLOCKS - spent and loop.depth < _MAX_DEPTH_FOR_LOOPS:
                following = None if inner.exits is None or _converges(inner) else inner.exits
        elif spent < _MAX_BLOCKS and len(node.successors) <= _MAX_EXITS and not node.is_convergent:
            following = dict.fromkeys(node.targets, 1)
        if following is None or len(frontier) + len(following) > _MAX_EXITS + 1:
            refused.add(node)
            continue
        spent += size
        adopted.append(node)
        del frontier[node]
        for target, count in following.items():
            frontier[target] = frontier.get(target, 0) + count
    return adopted, spent


def _nest(body: _Body) -> list[_Body]:
    found = [body]
    for each in found:  # it grows on the way
        found += each.inner
    return found


def _converges(body: _Body) -> bool:
    if body.is_convergent is None:
        body.is_convergent = any(node.is_convergent for each in _nest(body) for node in each.nodes)
    return body.is_convergent


def _deepen(body: _Body, levels: int) -> None:
    for each in _nest(body):
        each.loop.depth += levels
        for node in each.nodes:
            node.depth += levels
