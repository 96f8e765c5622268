"""Moving the code before a `break` or a `return` into its loop, where that leaves one exit.

Such code is on no cycle, so loop finding puts it outside. There it would need a flag to say which
exit was taken. Convergent operations stay where they are: only their tokens can say where they go.
"""

from __future__ import annotations

from spvbackend.analysis.loops import Loop
from spvbackend.light_typing import Final
from spvbackend.passes.logical.structurize.nodes import Node

# These bound the work for each loop: the blocks that may move, the exits that are followed, and
# those that are tried as the one to keep.
_MAX_BLOCKS: Final = 128
_MAX_EXITS: Final = 64
_MAX_CANDIDATES: Final = 6
# Code in a loop runs again for each iteration in which some invocation leaves, which costs more
# than a flag. So of the code after the loop's ordinary end, at its latch, only a little moves.
_MAX_BLOCKS_AFTER: Final = 3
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
    """Requires: each loop stands before its parent, and after the loops on its exit paths."""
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
    latches = [node for node in body.nodes if header in node.successors]
    ends = {target for latch in latches for target in latch.successors}
    # Inside, the target of several breaks would need a flag. So would a `continue`, if the latch
    # led there.
    harm = {target: int(target.needed > 1) for target in exits}
    likely = []
    tests = [header, *latches]
    for test in tests:
        for target in test.targets:
            if target in exits:
                likely.append(target)
                if target.needed > 1 or (test is not header and test.needed > 1):
                    harm[target] = _MAX_EXITS * (1 if test is header else 2)
    likely += sorted(exits, key=lambda node: -harm[node])
    candidates: list[Node | None] = [*list(dict.fromkeys(likely))[:_MAX_CANDIDATES], None]
    best: list[Node] = []
    remaining = exits
    least: tuple[int, int] | None = None
    for kept in candidates:
        frontier = dict(exits)
        adopted, size = _narrow(body.loop, frontier, kept, set(ends), bodies)
        cost = (sum([harm.get(node, 0) for node in adopted]), size)
        if len(frontier) == 1 and (least is None or cost < least):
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
    loop: Loop, frontier: Exits, kept: Node | None, after: set[Node], bodies: dict[Loop, _Body]
) -> tuple[list[Node], int]:
    """Replace blocks of `frontier` by what follows them until one is left, or none can be taken.

    A header stands for its whole loop. `after` is what follows the loop's ordinary end.
    Returns what was taken, and its size in blocks.
    """
    adopted = []
    spent = spent_after = 0
    refused = {kept}
    while len(frontier) > 1:
        free = [node for node, n in frontier.items() if n == node.needed and node not in refused]
        if not free:
            break
        node = min(free, key=lambda node: node.index)
        inner = bodies[node.loop] if node.is_header and node.loop is not None else None
        size = 1 if inner is None else inner.size
        if node in after:
            fits = inner is None and spent_after < _MAX_BLOCKS_AFTER
        else:
            fits = inner is None or loop.depth < _MAX_DEPTH_FOR_LOOPS
        following = _ways_on(node, inner) if fits and spent + size <= _MAX_BLOCKS else None
        if following is None or len(frontier) + len(following) > _MAX_EXITS + 1:
            refused.add(node)
            continue
        spent += size
        if node in after:
            spent_after += size
            after.update(following)
        adopted.append(node)
        del frontier[node]
        for target, count in following.items():
            frontier[target] = frontier.get(target, 0) + count
    return adopted, spent


def _ways_on(node: Node, inner: _Body | None) -> Exits | None:
    """The edges out of a block or of the loop that it heads; None if that must not move."""
    if inner is not None:
        return None if inner.exits is None or _converges(inner) else inner.exits
    if len(node.successors) > _MAX_EXITS or node.is_convergent:
        return None
    return dict.fromkeys(node.targets, 1)


def _nest(body: _Body) -> list[_Body]:
    found = [body]
    for each in found:  # a worklist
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
