"""Switches as trees of branches, for a device that misreads OpSwitch.

The tree divides the targets, not the values, so each target has one edge and the invocations that
go there arrive together.
"""

from __future__ import annotations

from spvbackend.ir import ops
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import phis
from spvbackend.ir.values import Block, Function, Value


def lower_switches(fn: Function) -> bool:
    """Say whether there were any.

    Requires: a switch has two targets or more.
    """
    choosers = [block for block in fn.blocks if block.insts[-1].op is ops.SWITCH]
    for block in choosers:
        switch = block.insts.pop()
        cases: dict[Block, list[Value]] = {}
        for value, target in zip(switch.args[1:], switch.blocks[1:], strict=True):
            if target is not switch.blocks[0]:
                cases.setdefault(target, []).append(value)
        pending = [(block, [*cases, switch.blocks[0]])]
        for node, targets in pending:  # a worklist
            b, middle = Builder(fn, node, switch.line), len(targets) // 2
            values = [value for target in targets[:middle] for value in cases[target]]
            condition = b.icmp("eq", switch.args[0], values[0])
            for value in values[1:]:
                condition = b.or_(condition, b.icmp("eq", switch.args[0], value))
            sides = []
            for side in (targets[:middle], targets[middle:]):
                if len(side) > 1:
                    sides.append(Block())
                    fn.blocks.append(sides[-1])
                    pending.append((sides[-1], side))
                else:
                    sides.append(side[0])
                    for phi in phis(side[0]):
                        phi.blocks[phi.blocks.index(block)] = node
            b.branch(condition, sides[0], sides[1])
    return bool(choosers)
