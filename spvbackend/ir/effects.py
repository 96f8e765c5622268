"""What an instruction does besides giving a result, and the removal of those that do nothing."""

from __future__ import annotations

from typing import Final

from spvbackend.ir import flags, ops
from spvbackend.ir.values import Function, Inst

TOKEN_OPS: Final = frozenset((ops.CONVERGENCE_ENTRY, ops.CONVERGENCE_LOOP, ops.CONVERGENCE_ANCHOR))
OBSERVED: Final = flags.VOLATILE | flags.ATOMIC


def communicates(inst: Inst) -> bool:
    """Whether the instruction depends on which invocations run it together."""
    if inst.op is ops.CALL:
        callee = inst.args[0]
        return (
            inst.token is not None
            or (isinstance(callee, Function) and "convergent" in callee.attrs)
            or (inst.extra is not None and "convergent" in inst.extra.attrs)
        )
    return (inst.op.convergent or inst.token is not None) and inst.op not in TOKEN_OPS


def remove_dead_code(fn: Function) -> None:
    """Drop each instruction on which no effect depends, cycles of phis included.

    Requires: no operand is forwarded.
    """
    waiting = [
        inst
        for block in fn.blocks
        for inst in block.insts
        if not inst.op.removable or inst.flags & OBSERVED
    ]
    live = set(waiting)
    while waiting:
        for arg in waiting.pop().args:
            if type(arg) is Inst and arg not in live:
                live.add(arg)
                waiting.append(arg)
    for block in fn.blocks:
        if not live.issuperset(block.insts):
            block.insts = [inst for inst in block.insts if inst in live]
