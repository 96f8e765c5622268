"""The edges between a function's blocks, and the order of the blocks."""

from __future__ import annotations

from spvbackend.ir import ops
from spvbackend.ir.values import Block, Function


def predecessors(fn: Function) -> dict[Block, list[Block]]:
    """Each block's distinct predecessors, in the function's order."""
    found: dict[Block, list[Block]] = {block: [] for block in fn.blocks}
    for block in fn.blocks:
        for successor in block.insts[-1].blocks:
            sources = found[successor]
            if not sources or sources[-1] is not block:
                sources.append(block)
    return found


def reverse_postorder(fn: Function) -> list[Block]:
    """The reachable blocks. Only an edge that closes a cycle goes backwards in this order.

    Where the order is free, a branch's first target comes first.
    """
    entry = fn.blocks[0]
    order = []
    seen = {entry}
    path = [entry]
    waiting = [list(entry.insts[-1].blocks)]
    while path:
        targets = waiting[-1]
        while targets:
            block = targets.pop()
            if block not in seen:
                seen.add(block)
                path.append(block)
                waiting.append(list(block.insts[-1].blocks))
                break
        else:
            order.append(path.pop())
            waiting.pop()
    order.reverse()
    return order


def sort_blocks(fn: Function) -> None:
    """As `restore_order`, for a function whose phis still match its edges."""
    order = reverse_postorder(fn)
    if len(order) == len(fn.blocks):
        fn.blocks = order
    else:
        restore_order(fn)


def restore_order(fn: Function) -> None:
    """After edges have changed: drop unreachable blocks and sort the rest in reverse postorder.

    Each phi loses its entries for blocks that no longer branch to it.
    """
    if len(fn.blocks) == 1:
        return
    fn.blocks = reverse_postorder(fn)
    for block, sources in predecessors(fn).items():
        if block.insts[0].op is ops.PHI:
            _keep_phi_entries(block, set(sources))


def _keep_phi_entries(block: Block, sources: set[Block]) -> None:
    for phi in block.insts:
        if phi.op is not ops.PHI:
            break
        if not sources.issuperset(phi.blocks):
            kept = [index for index, source in enumerate(phi.blocks) if source in sources]
            phi.args = [phi.args[index] for index in kept]
            phi.blocks = [phi.blocks[index] for index in kept]


def rename_predecessors(fn: Function, moved: dict[Block, Block]) -> None:
    """Tell the phis that the terminator of each key of `moved` now ends its value."""
    for block in fn.blocks:
        for phi in block.insts:
            if phi.op is not ops.PHI:
                break
            phi.blocks = [moved.get(source, source) for source in phi.blocks]
