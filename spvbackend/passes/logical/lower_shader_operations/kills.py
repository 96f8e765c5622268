"""Derivatives that follow an OpKill, which `discard` is where there is no demotion."""

from __future__ import annotations

from spvbackend.analysis.callgraph import call_graph, callee, callees_first
from spvbackend.analysis.cfg import predecessors
from spvbackend.context import Context
from spvbackend.ir import ops
from spvbackend.ir.values import Block, Function, Inst


def warn_of_derivatives_after_kills(functions: list[Function], ctx: Context) -> None:
    """An invocation that has ended leaves the others of its quad without a neighbour."""
    killing: set[Function] = set()
    deriving: dict[Function, Inst] = {}

    def derivative(inst: Inst) -> Inst | None:
        if inst.op is ops.CALL:
            return deriving.get(callee(inst))
        return inst if "derivative" in inst.op.traits else None

    for fn in callees_first(call_graph([*functions]))[0]:
        sources = predecessors(fn)
        survivors: list[Block] = []
        later: list[Inst] = []
        for block in fn.blocks:
            killed = False
            for inst in block.insts:
                if killed:
                    later.append(inst)
                elif inst.op is ops.CALL and callee(inst) in killing:
                    killed = True
                    survivors += block.successors
                    killing.add(fn)
                elif inst.op.name == "OpKill":
                    survivors += [other for at in sources.get(block, []) for other in at.successors]
                    killing.add(fn)
                found = derivative(inst)
                if found is not None:
                    deriving.setdefault(fn, found)
        later += [inst for block in _reached(survivors) for inst in block.insts]
        for inst in later:
            found = derivative(inst)
            if found is not None:
                ctx.warn(
                    "this needs the neighbouring pixels, and is undefined once one of them is "
                    "discarded; target Vulkan 1.3, or add "
                    "--spirv-ext=+SPV_EXT_demote_to_helper_invocation",
                    found.line,
                )
                return


def _reached(starts: list[Block]) -> list[Block]:
    blocks = list(dict.fromkeys(starts))
    seen = set(blocks)
    for block in blocks:  # a worklist
        for target in block.successors:
            if target not in seen:
                seen.add(target)
                blocks.append(target)
    return blocks
