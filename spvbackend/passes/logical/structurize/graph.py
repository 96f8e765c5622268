"""The control flow graph as `layout` sees it: each block with the loop that it will stand in."""

from __future__ import annotations

from spvbackend.analysis.dominators import dominators
from spvbackend.analysis.loops import LoopForest
from spvbackend.ir import ops
from spvbackend.ir.values import Block, Function
from spvbackend.passes.logical.structurize.exits import adopt_exit_paths
from spvbackend.passes.logical.structurize.nodes import ENDLESS, Node


def build_graph(fn: Function, forest: LoopForest, gathering: list[Block]) -> list[Node]:
    """The nodes in reverse postorder. `successors` has one for each edge of the terminator.

    `gathering` are the latches at which invocations must meet, so that no `continue` leads there.
    """
    innermost = forest.innermost
    nodes = [Node(block, index, innermost.get(block)) for index, block in enumerate(forest.order)]
    by_block = {node.block: node for node in nodes}
    has_switch = False
    for node in nodes:
        last = node.insts[-1]
        node.successors = [by_block[target] for target in last.blocks]
        has_switch = has_switch or last.op is ops.SWITCH
        for target in node.targets:
            if target.index > node.index:
                target.needed += 1
    if forest.loops:
        adopt_exit_paths(nodes, forest.loops)
        _find_latches(nodes, set(gathering))
    _measure_trees(nodes)
    _find_rivals(nodes)
    if has_switch:
        _mark_gathering(fn, nodes, by_block, gathering)
    return nodes


def _find_latches(nodes: list[Node], gathering: set[Block]) -> None:
    sources: dict[Node, list[Node]] = {}
    for node in nodes:
        for target in node.targets:
            if target.index <= node.index:
                sources.setdefault(target, []).append(node)
    for header, (latch, *others) in sources.items():
        if not others and latch.loop is header.loop and latch.insts[-1].op is ops.BR:
            ends_loop = all(target.depth < latch.depth for target in latch.successors)
            if ends_loop and latch.block not in gathering:
                header.latch = latch


def _measure_trees(nodes: list[Node]) -> None:
    for node in reversed(nodes):
        if not node.is_header:
            size = 1
            for target in node.targets:
                if target.depth == node.depth:
                    size += target.size if target.needed == 1 else ENDLESS
            node.size = min(size, ENDLESS)


def _find_rivals(nodes: list[Node]) -> None:
    """Look at the last edge to each join that only conditional branches lead to."""
    seen: dict[Node, int] = {}
    for node in nodes:
        if len(node.successors) == 2 and node.insts[-1].op is ops.BR:
            for join, other in (node.successors, node.successors[::-1]):
                if join.needed > 1 and join.index > node.index:
                    seen[join] = seen.get(join, 0) + 1
                    goes_on = other.index > node.index and other.size == ENDLESS
                    if seen[join] == join.needed and goes_on and other.depth == join.depth:
                        other.rival = join


def _mark_gathering(
    fn: Function, nodes: list[Node], by_block: dict[Block, Node], latches: list[Block]
) -> None:
    """Mark the blocks that dominate a convergent operation, or one of the `latches`."""
    waiting = [node for node in nodes if node.is_convergent] + [by_block[at] for at in latches]
    idom = dominators(fn).idom if waiting else {}
    while waiting:
        node = waiting.pop()
        if not node.gathers:
            node.gathers = True
            if node.block in idom:
                waiting.append(by_block[idom[node.block]])
