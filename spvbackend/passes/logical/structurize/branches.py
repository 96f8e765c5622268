"""Changes to single terminators that come before structurizing."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.rewrite import phis
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.light_typing import Final

MAX_CASES: Final = 16383  # SPIR-V's limit for one OpSwitch


def simplify_branches(fn: Function) -> None:
    """Ensures: a terminator with a condition has two targets or more, and at most `MAX_CASES`.

    No block that only returns is shared, so an early return is a return and needs no flag.
    """
    exits: dict[Block, list[Block]] = {}
    for block in list(fn.blocks):
        last = block.insts[-1]
        if last.args and last.blocks and last.blocks.count(last.blocks[0]) == len(last.blocks):
            last.op, last.args, last.blocks = ops.BR, [], last.blocks[:1]
        elif len(last.blocks) > MAX_CASES + 1:
            _split_switch(fn, block)
        elif not last.blocks and (len(block.insts) == 1 or block.insts[-2].op is ops.PHI):
            exits[block] = []
    if not exits:
        return
    for block in fn.blocks:
        for target in block.insts[-1].blocks:
            if target in exits and block not in exits[target][-1:]:
                exits[target].append(block)
    shared = {block: sources for block, sources in exits.items() if len(sources) > 1}
    if shared:
        _copy_exits(fn, shared)


def _copy_exits(fn: Function, shared: dict[Block, list[Block]]) -> None:
    copies: dict[Block, dict[Block, Block]] = {}
    fn.blocks = [block for block in fn.blocks if block not in shared]
    for block, sources in shared.items():
        last = block.insts[-1]
        results: dict[Block, Value] = {}
        for phi in phis(block):
            if phi in last.args:
                results = dict(zip(phi.blocks, phi.args, strict=True))
        for source in sources:
            copy = copies.setdefault(source, {})[block] = Block(block.name)
            copy.insts = [last.copy()]
            if results:
                copy.insts[0].args = [results[source]]
            fn.blocks.append(copy)
    for source, own in copies.items():
        source.insts[-1].blocks = [own.get(target, target) for target in source.successors]


def _split_switch(fn: Function, block: Block) -> None:
    """Make a chain of switches, each the default of the one before."""
    whole = block.insts.pop()
    parts = [block, *[Block() for _ in range((len(whole.args) - 2) // MAX_CASES)]]
    sources: dict[Block, list[Block]] = {}
    for index, part in enumerate(parts):
        cases = slice(1 + index * MAX_CASES, 1 + (index + 1) * MAX_CASES)
        default = parts[index + 1] if part is not parts[-1] else whole.blocks[0]
        switch = Inst(ops.SWITCH, types.VOID, [whole.args[0], *whole.args[cases]], whole.line)
        switch.blocks = [default, *whole.blocks[cases]]
        part.insts.append(switch)
        for target in dict.fromkeys(switch.blocks):
            sources.setdefault(target, []).append(part)
    fn.blocks += parts[1:]
    for target in dict.fromkeys(whole.blocks):
        for phi in phis(target):
            index = phi.blocks.index(block)
            phi.blocks[index : index + 1] = sources[target]
            phi.args[index : index + 1] = [phi.args[index]] * len(sources[target])
