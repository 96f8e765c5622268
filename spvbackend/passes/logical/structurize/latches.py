"""Loops whose invocations must all meet before the next iteration.

    while (s) { barrier; s >>= 1; if (id >= s) continue; ... }

SPIR-V promises that invocations which part at a header meet again at its merge block. It promises
no such thing of a continue target, so this `continue` would leave the next barrier in non-uniform
control flow. A loop with a convergent operation gets one latch, which is laid out as any other
block: after the merge blocks of the selections that lead to it.
"""

from __future__ import annotations

from spvbackend.analysis.loops import Loop, LoopForest
from spvbackend.ir import ops
from spvbackend.ir.builder import Builder
from spvbackend.ir.effects import communicates
from spvbackend.ir.rewrite import phis
from spvbackend.ir.values import Block, Function, Inst


def gather_back_edges(fn: Function, forest: LoopForest) -> list[Block]:
    """Give each loop with a convergent operation one back edge. The result is their sources.

    Requires: the graph is reducible.
    Ensures:  `forest` holds the blocks that are added.
    """
    sources: dict[Block, list[Block]] = {loop.header: [] for loop in _convergent_loops(forest)}
    if not sources:
        return []
    passed: set[Block] = set()
    for block in forest.order:
        passed.add(block)
        for target in dict.fromkeys(block.successors):
            if target in sources and target in passed:
                sources[target].append(block)
    latches = []
    following: dict[Block, list[Block]] = {}
    for header, blocks in sources.items():
        if len(blocks) == 1 and blocks[0].insts[-1].op is ops.BR:
            latches.append(blocks[0])
            continue
        latches.append(_add_latch(fn, header, blocks))
        forest.innermost[latches[-1]] = forest.innermost[header]
        following.setdefault(blocks[-1], []).append(latches[-1])
    forest.order = [each for block in forest.order for each in (block, *following.get(block, []))]
    return latches


def _convergent_loops(forest: LoopForest) -> list[Loop]:
    callees: dict[Function, bool] = {}
    found: set[Loop] = set()
    for block, loop in forest.innermost.items():
        if loop not in found:
            for inst in block.insts:
                if communicates(inst) or (inst.op is ops.CALL and _may_converge(inst, callees)):
                    found.add(loop)
                    break
    for loop in forest.loops:
        if loop in found and loop.parent is not None:
            found.add(loop.parent)
    return [loop for loop in forest.loops if loop in found]


def _may_converge(call: Inst, known: dict[Function, bool]) -> bool:
    """Frontends forget the attribute `convergent`, so only a leaf is trusted without it."""
    callee = call.args[0]
    if not isinstance(callee, Function):
        return True
    if callee not in known:
        known[callee] = any([op.convergent or op is ops.CALL for op in callee.non_numeric_ops()])
    return known[callee]


def _add_latch(fn: Function, header: Block, sources: list[Block]) -> Block:
    b = Builder(fn, Block("latch"), sources[-1].insts[-1].line)
    latch, back = b.block, set(sources)
    b.begin(latch)
    for phi in phis(header):
        incoming = list(zip(phi.args, phi.blocks, strict=True))
        merged = b.phi(phi.type, [pair for pair in incoming if pair[1] in back])
        merged.flags = phi.flags
        phi.args = [*[value for value, block in incoming if block not in back], merged]
        phi.blocks = [*[block for block in phi.blocks if block not in back], latch]
    jump = b.jump(header)
    for source in sources:
        branch = source.insts[-1]
        branch.blocks = [latch if target is header else target for target in branch.blocks]
        if branch.attached("llvm.loop") is not None:
            jump.extra = branch.extra
    return latch
