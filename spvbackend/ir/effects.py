"""What an instruction does besides giving a result, and the removal of those that do nothing."""

from __future__ import annotations

from itertools import count

from spvbackend.ir import flags, ops
from spvbackend.ir.values import Block, Function, Inst
from spvbackend.light_typing import Final

TOKEN_OPS: Final = frozenset((ops.CONVERGENCE_ENTRY, ops.CONVERGENCE_LOOP, ops.CONVERGENCE_ANCHOR))
OBSERVED: Final = flags.VOLATILE | flags.ATOMIC
_MARKS: Final = count(-1 << 20, -2)  # numbers that no instruction has had as its `id`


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
    live = next(_MARKS)
    passed = live - 1
    revived: list[Inst] = []  # found to be live after the walk had passed them
    doubtful: list[Block] = []
    for block in reversed(fn.blocks):
        whole = True
        for inst in reversed(block.insts):
            if inst.id == live or not inst.op.removable or inst.flags & OBSERVED:
                inst.id = live
                for arg in inst.args:
                    if type(arg) is Inst:
                        if arg.id == passed:
                            revived.append(arg)
                        arg.id = live
            else:
                inst.id = passed
                whole = False
        if not whole:
            doubtful.append(block)
    while revived:
        for arg in revived.pop().args:
            if type(arg) is Inst and arg.id != live:
                arg.id = live
                revived.append(arg)
    for block in doubtful:
        block.insts = [inst for inst in block.insts if inst.id == live]
