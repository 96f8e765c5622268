"""What an instruction does besides giving a result, and the removal of those that do nothing."""

from __future__ import annotations

from spvbackend.ir import flags, ops
from spvbackend.ir.values import Block, Function, Inst, Value, fresh_mark
from spvbackend.light_typing import Final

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
    live, passed = fresh_mark(), fresh_mark()
    revived: list[Value] = []  # found to be live after the walk had passed them
    doubtful: list[Block] = []
    for block in reversed(fn.blocks):
        whole = True
        for inst in reversed(block.insts):
            if inst.id == live or not inst.op.removable or inst.flags & OBSERVED:
                inst.id = live
                for arg in inst.args:
                    if arg.id == passed:
                        revived.append(arg)
                    arg.id = live
            else:
                inst.id = passed
                whole = False
        if not whole:
            doubtful.append(block)
    while revived:
        value = revived.pop()
        for arg in value.args if isinstance(value, Inst) else []:
            if arg.id == passed:
                arg.id = live
                revived.append(arg)
    for block in doubtful:
        block.insts = [inst for inst in block.insts if inst.id == live]
