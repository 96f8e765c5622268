"""Branches that can go only one way."""

from __future__ import annotations

from spvbackend.ir import ops
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Inst


def fold_branch(branch: Inst) -> bool:
    """Make a branch or a switch on a constant a jump. If it was one, `restore_order` is due."""
    if not branch.blocks or not branch.args or not isinstance(branch.args[0], ConstInt):
        return False
    chosen = branch.args[0]
    if branch.op is ops.BR:
        taken = 0 if chosen.value else 1
    else:
        taken = branch.args.index(chosen, 1) if chosen in branch.args[1:] else 0
    branch.op, branch.args, branch.blocks = ops.BR, [], [branch.blocks[taken]]
    return True
