"""Keeping the users of a loop's convergence token inside the loop.

    for (;;) { if (done) { WaveActiveSum(x); break; } }

The block with the sum is on no cycle, yet it must join only the invocations that leave in the same
iteration. An edge from it back to the header, for loop finding only, makes it part of the loop.
"""

from __future__ import annotations

from spvbackend.analysis.cfg import rename_predecessors
from spvbackend.analysis.loops import Loop, LoopForest, find_loops
from spvbackend.context import Context
from spvbackend.ir.annotations import add_execution_mode, execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.effects import TOKEN_OPS
from spvbackend.ir.values import Block, Function, Value
from spvbackend.light_typing import Final

_EXTENSION: Final = "SPV_KHR_maximal_reconvergence"
_RECONVERGES: Final = "enable-maximal-reconvergence"


def ask_for_reconvergence(fn: Function, ctx: Context) -> None:
    """Bind the device to the tokens of a function's wave operations, or say that it is not.

    Without the mode, SPIR-V promises which invocations run together only in uniform control flow.
    That the extension is enabled says nothing of the device, since clang enables it by default.
    """
    is_entry = bool(execution_model(fn))
    waves = [
        inst
        for block in fn.blocks[int(is_entry) :]
        for inst in block.insts
        if inst.token is not None and inst.op.name.startswith("OpGroupNonUniform")
    ]
    entries = [fn] if is_entry else [item for item in ctx.module.functions if execution_model(item)]
    entries = [entry for entry in entries if entry.attrs.get(_RECONVERGES) != "true"]
    if not waves or not entries:
        return
    if _EXTENSION not in (ctx.device.spirv_extensions or ()):
        ctx.remark(
            "if control flow is not uniform here, a device may run this among fewer invocations "
            f'than its token says; to forbid that, give the entry point "{_RECONVERGES}"="true"',
            waves[0].line,
        )
        return
    for entry in entries:
        entry.attrs = {**entry.attrs, _RECONVERGES: "true"}
        add_execution_mode(ctx.module, entry, "MaximallyReconvergesKHR")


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
