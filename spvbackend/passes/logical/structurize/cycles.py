"""Giving every cycle a single header.

    entry: br %c, A, B             entry: br %c, (D with to=0), (D with to=1)
    A:     br B             =>     D:     switch %to, A, B
    B:     br %d, A, exit          A:     br (D with to=1)
                                   B:     br %d, (D with to=0), exit

No block is copied, so the output is linear and convergent operations stay together. Every value
still dominates its uses: each entry could already be reached without passing through the cycle.
"""

from __future__ import annotations

from spvbackend.analysis.cfg import predecessors
from spvbackend.analysis.dominators import DominatorTree, dominators
from spvbackend.analysis.loops import Loop, LoopForest, find_loops
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32, undef
from spvbackend.ir.effects import communicates
from spvbackend.ir.rewrite import phis
from spvbackend.ir.values import Block, Function, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.structurize.slots import Carried, carried_by_source, slots_of

# A loop and its guard take two of SPIR-V's 1,023 levels, and `layout` takes some for selections.
MAX_LOOP_DEPTH: Final = 400
# Cycles with several entries can nest as deep as the function is long. Each level takes a round.
MAX_ROUNDS: Final = 8


def unify_loop_entries(fn: Function, ctx: Context) -> LoopForest:
    """Ensures: the graph is reducible, and its loops nest no deeper than `MAX_LOOP_DEPTH`."""
    forest = find_loops(fn)
    rounds = 0
    while any(loop.side_entries for loop in forest.loops):
        rounds += 1
        tangled = _outermost(forest, {loop for loop in forest.loops if loop.side_entries})
        if rounds < MAX_ROUNDS:
            _dispatch_entries(fn, list(dict.fromkeys(tangled.values())), ctx)
        else:
            _flatten(fn, forest, tangled, ctx)
        forest = find_loops(fn)
    if any(loop.depth > MAX_LOOP_DEPTH for loop in forest.loops):
        parents = {loop.parent for loop in forest.loops}
        deep = {loop for loop in forest.loops if loop.depth == MAX_LOOP_DEPTH and loop in parents}
        _flatten(fn, forest, _outermost(forest, deep), ctx)
        forest = find_loops(fn)
    return forest


def _outermost(forest: LoopForest, chosen: set[Loop]) -> dict[Loop, Loop]:
    """For each loop that is or lies in a chosen loop, the outermost such."""
    found: dict[Loop, Loop] = {}
    for loop in reversed(forest.loops):
        if loop.parent is not None and loop.parent in found:
            found[loop] = found[loop.parent]
        elif loop in chosen:
            found[loop] = loop
    return found


def _dispatch_entries(fn: Function, loops: list[Loop], ctx: Context) -> None:
    groups = [list(dict.fromkeys([loop.header, *loop.side_entries])) for loop in loops]
    for entries in groups:
        message = f"a cycle with {len(entries)} entries is entered through a dispatch block"
        ctx.remark(message, entries[0].insts[0].line)
    _route(fn, groups, dominators(fn))


def _flatten(fn: Function, forest: LoopForest, roots: dict[Loop, Loop], ctx: Context) -> None:
    """Make one loop of each root and all the loops in it."""
    for block, loop in forest.innermost.items():
        for inst in block.insts if roots.get(loop, loop) is not loop else ():
            if inst.token is not None and communicates(inst):
                raise Reject(
                    "this convergent operation is in loops that nest too deeply for SPIR-V, and "
                    "merging them would change which invocations take part; nest fewer loops",
                    inst.line,
                )
    groups: dict[Loop, list[Block]] = {}
    for loop, root in roots.items():
        groups.setdefault(root, list(root.side_entries)).append(loop.header)
    for root in groups:
        message = "cycles that nest too deeply become one loop with a dispatch block"
        ctx.remark(message, root.header.insts[0].line)
    _route(fn, [list(dict.fromkeys(entries)) for entries in groups.values()], None)
    from spvbackend.passes.logical.structurize.repair import repair_ssa

    repair_ssa(fn, within_turn=False)


def _route(fn: Function, groups: list[list[Block]], tree: DominatorTree | None) -> None:
    """Send the edges into each group of blocks through a new block that switches to them.

    With `tree`, the back edges of a natural loop stay as they are.
    """
    sources = predecessors(fn)
    detours: dict[Block, dict[Block, Block]] = {}
    for entries in groups:
        b = Builder(fn, Block("dispatch"), entries[0].insts[0].line)
        dispatch = b.block
        edges: list[tuple[Block, int, Carried]] = []
        for tag, entry in enumerate(entries):
            inputs = carried_by_source(phis(entry), slots_of(phis(entry)))
            for source in sources[entry]:
                if tree is None or not tree.dominates(entry, source):
                    b.begin(Block())
                    b.jump(dispatch)
                    detours.setdefault(source, {})[entry] = b.block
                    edges.append((b.block, tag, inputs.get(source, {})))
        b.begin(dispatch)
        selector = b.phi(types.I32, [(i32(tag), detour) for detour, tag, _ in edges])
        merged: Carried = {}
        for slot in dict.fromkeys([slot for _, _, carried in edges for slot in carried]):
            incoming = [(carried.get(slot, undef(slot[0])), detour) for detour, _, carried in edges]
            merged[slot] = b.phi(slot[0], incoming)
        cases: list[tuple[Value, Block]] = [(i32(tag), to) for tag, to in enumerate(entries)]
        b.switch(selector, entries[0], cases[1:])
        for entry in entries:
            for phi, slot in zip(phis(entry), slots_of(phis(entry)), strict=True):
                kept = [i for i, at in enumerate(phi.blocks) if entry not in detours.get(at, ())]
                phi.args = [merged[slot], *[phi.args[i] for i in kept]]
                phi.blocks = [dispatch, *[phi.blocks[i] for i in kept]]
    for source, own in detours.items():
        source.insts[-1].blocks = [own.get(target, target) for target in source.successors]
