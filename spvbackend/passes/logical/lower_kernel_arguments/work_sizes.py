"""The specialization constants through which a pipeline gives the sizes of a launch."""

from __future__ import annotations

from spvbackend.ir import ops
from spvbackend.ir.annotations import decorations
from spvbackend.ir.constants import int_value
from spvbackend.ir.entry_points import unsized_entry_points
from spvbackend.ir.launch import record
from spvbackend.ir.values import Module


class SpecIds:
    """The ids that the module's own constants have, and those that all its kernels share."""

    __slots__ = ("taken",)

    def __init__(self, module: Module) -> None:
        self.taken: set[int | None] = set()
        for fn in module.functions:
            for block in fn.blocks:
                for inst in block.insts:
                    if inst.op.family == ops.SPIRV and inst.op.name.startswith("OpSpecConstant"):
                        self.taken.update([int_value(it.operands[-1]) for it in decorations(inst)])

    def free(self, first: int) -> int:
        """The lowest id from `first` on that is not taken."""
        while first in self.taken:
            first += 1
        return first

    def take(self, first: int) -> int:
        found = self.free(first)
        self.taken.add(found)
        return found


def lower_work_sizes(module: Module, ids: SpecIds) -> None:
    if unsized_entry_points(module):
        record(module, "SpecConstantWorkgroupSize", *[ids.take(0) for _ in range(3)])
