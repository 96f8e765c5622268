"""Keeping the users of a loop's convergence token inside the loop.

    for (;;) { if (done) { WaveActiveSum(x); break; } }

The block with the sum is on no cycle, yet it must join only the invocations that leave in the same
turn. An edge from it back to the header, for loop finding only, makes it part of the loop.
"""

from __future__ import annotations

from spvbackend.analysis.cfg import rename_predecessors
from spvbackend.analysis.loops import Loop, LoopForest, find_loops
from spvbackend.ir.builder import Builder
from spvbackend.ir.effects import TOKEN_OPS
from spvbackend.ir.values import Block, Function, Value


def extend_loops(fn: Function, forest: LoopForest) -> LoopForest:
    """The loops, grown until each holds every use of the tokens that it defines.

    Requires: the graph is reducible.
    """
    edges: dict[Block, list[Block]] = {}
    while _add_back_edges(fn, forest, edges):
        forest = find_loops(fn, edges)
    return forest


def _add_back_edges(fn: Function, forest: LoopForest, edges: dict[Block, list[Block]]) -> bool:
    homes: dict[Value | None, Loop] = {}
    moved: dict[Block, Block] = {}
    grown = False
    for block in forest.order:
        loop = forest.innermost.get(block)
        last_uses: dict[Loop, int] = {}
        for index, inst in enumerate(block.insts):
            if inst.token is not None:
                home = homes.get(inst.token)
                if home is not None and not home.encloses(loop):
                    last_uses[home] = index
            if loop is not None and inst.op in TOKEN_OPS:
                homes[inst] = loop
        if last_uses:
            grown = True
            moved[block] = _split_after(fn, block, last_uses, edges)
    if grown:
        rename_predecessors(fn, moved)
    return grown


def _split_after(
    fn: Function, block: Block, last_uses: dict[Loop, int], edges: dict[Block, list[Block]]
) -> Block:
    """End a block after the last use of each loop's tokens, and return what is left of it.

    What follows may use an outer token, and must then wait for the invocations still in the loop.
    """
    insts = block.insts
    earlier = edges.get(block, [])
    b = Builder(fn, block)
    start = 0
    for loop, index in sorted(last_uses.items(), key=lambda use: use[1]):
        b.block.insts = insts[start : index + 1]
        edges[b.block] = [*earlier, loop.header]
        b.line = insts[index].line
        rest = Block()
        b.jump(rest)
        b.begin(rest)
        start = index + 1
    b.block.insts = insts[start:]
    return b.block
