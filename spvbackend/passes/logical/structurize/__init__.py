"""The structurizer's steps, in order."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import ops
from spvbackend.ir.effects import TOKEN_OPS
from spvbackend.ir.values import Block, Function


def structurize(fn: Function, ctx: Context) -> None:
    """Lay the function out as nested selections and loops.

    Requires: every block is reachable, and no phi is of a pointer or a handle.
    Ensures:  a merge instruction stands before the terminator of each header. A conditional branch
              without one breaks or continues. There are no convergence tokens. The only unreachable
              blocks are merge blocks that hold just `unreachable`.
    Keeps:    one copy of each instruction with an effect, which all the invocations that reach it
              in the same iteration of its loops run together. In a loop with a convergent operation
              they meet at merge blocks, and never first at the continue target.
    """
    present = fn.non_numeric_ops()
    has_tokens = not TOKEN_OPS.isdisjoint(present)
    if has_tokens and any([op.name.startswith("OpGroupNonUniform") for op in present]):
        from spvbackend.passes.logical.structurize.tokens import ask_for_reconvergence

        ask_for_reconvergence(fn, ctx)
    if len(fn.blocks) > 1:
        _nest(fn, ctx, has_tokens, ops.CALL in present or any([op.convergent for op in present]))
    if has_tokens:
        for block in fn.blocks:
            block.insts = [inst for inst in block.insts if inst.op not in TOKEN_OPS]
            for inst in block.insts:
                inst.token = None


def _nest(fn: Function, ctx: Context, has_tokens: bool, may_converge: bool) -> None:
    from spvbackend.passes.logical.structurize import branches, cycles, graph, layout

    branches.simplify_branches(fn)
    forest = cycles.unify_loop_entries(fn, ctx)
    if "misreads-switch" in ctx.device.quirks:
        from spvbackend.passes.logical.structurize.switches import lower_switches

        if lower_switches(fn):
            forest = cycles.unify_loop_entries(fn, ctx)
    if has_tokens and forest.loops:
        from spvbackend.passes.logical.structurize.tokens import extend_loops

        forest = extend_loops(fn, forest)
    gathering: list[Block] = []
    if may_converge and forest.loops:
        from spvbackend.passes.logical.structurize.latches import gather_back_edges

        gathering = gather_back_edges(fn, forest)
    if layout.lay_out(fn, graph.build_graph(fn, forest, gathering), ctx):
        from spvbackend.passes.logical.structurize.repair import repair_ssa

        repair_ssa(fn, within_turn=True)
