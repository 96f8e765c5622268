"""Remove empty blocks, and merge straight-line ones."""

from __future__ import annotations

from spvbackend.analysis.cfg import predecessors, rename_predecessors
from spvbackend.ir import ops
from spvbackend.ir.rewrite import phis, update_operands
from spvbackend.ir.values import Block, Function


def merge_blocks(fn: Function) -> None:
    """Append to each block those that only it leads to, and let branches skip empty blocks."""
    sources = predecessors(fn)
    absorbed: dict[Block, Block] = {}
    has_phis = False
    for block in fn.blocks:
        while block not in absorbed and _is_jump(block):
            following = block.insts[-1].blocks[0]
            if len(sources[following]) > 1:
                break
            for phi in phis(following):
                phi.forward = phi.args[0]
                has_phis = True
            block.insts[-1:] = following.insts
            absorbed[following] = block
    if absorbed:
        fn.blocks = [block for block in fn.blocks if block not in absorbed]
        rename_predecessors(fn, absorbed)
    if has_phis:
        update_operands(fn)
    _skip_empty_blocks(fn, sources)


def _is_jump(block: Block) -> bool:
    last = block.insts[-1]
    return last.op is ops.BR and not last.args


def _skip_empty_blocks(fn: Function, sources: dict[Block, list[Block]]) -> None:
    """Only a block of one predecessor goes, so no two loops come to share a header."""
    skipped: dict[Block, Block] = {}
    for block in fn.blocks:
        targets = block.insts[-1].blocks
        if len(targets) < 2:
            continue
        present = set(targets)
        ends: dict[Block, Block] = {}
        for target in targets:
            if len(target.insts) > 1 or len(sources[target]) > 1 or not _is_jump(target):
                continue
            end = target.insts[0].blocks[0]
            # A phi tells its entries apart by their blocks, and a jump may carry a loop's hints.
            if end not in present and target.insts[0].extra is None:
                present.add(end)
                ends[target] = end
                skipped[target] = block
        if ends:
            block.insts[-1].blocks = [ends.get(target, target) for target in targets]
    if skipped:
        fn.blocks = [block for block in fn.blocks if block not in skipped]
        rename_predecessors(fn, skipped)
