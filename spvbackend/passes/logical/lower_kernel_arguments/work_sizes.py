"""The ids of the specialization constants through which a pipeline describes the launch.

0 to 2 are the work-group size, each kernel's local arrays follow, and then come the global offset
and the number of dimensions. An id that one of the module's own constants has is passed over.
"""

from __future__ import annotations

from spvbackend.ir import launch, ops
from spvbackend.ir.annotations import decorate, decorations, length_id
from spvbackend.ir.constants import int_value
from spvbackend.ir.entry_points import unsized_entry_points
from spvbackend.ir.values import Inst, Module
from spvbackend.light_typing import Final

_FIRST_LENGTH: Final = 3


class SpecIds:
    """`given` are the constants that await an id, and `highest` is the last id of a local array."""

    __slots__ = ("given", "highest", "module", "taken")

    def __init__(self, module: Module) -> None:
        self.module = module
        self.given: list[tuple[Inst, str, int]] = []
        self.taken: set[int | None] = set()
        self.highest = _FIRST_LENGTH - 1
        for fn in module.functions:
            for block in fn.blocks:
                for inst in block.insts:
                    if inst.op.family == ops.SPIRV and inst.op.name.startswith("OpSpecConstant"):
                        self._note(inst)
        self.taken.update([length_id(variable) for variable in module.variables])
        if unsized_entry_points(module):
            self._choose(launch.WORKGROUP_SIZE, 0)

    def _note(self, inst: Inst) -> None:
        mark = launch.take_given(inst)
        if mark is not None:
            self.given.append((inst, mark[0], mark[1]))
        self.taken.update([int_value(it.operands[-1]) for it in decorations(inst) if it.operands])

    def _free(self, first: int) -> int:
        while first in self.taken:
            first += 1
        return first

    def _choose(self, name: str, first: int) -> list[int]:
        ids = launch.spec_ids(self.module, name)
        if len(ids) != len(launch.DEFAULTS[name]):
            ids = []
            for _ in launch.DEFAULTS[name]:
                ids.append(self._free(ids[-1] + 1 if ids else first))
            launch.record(self.module, "SpecConstant" + name, *ids)
        self.taken.update(ids)
        return ids

    def next_length(self, previous: int) -> int:
        """The id for a kernel's local array, after that of its `previous` one or else 0."""
        found = self._free(max(previous + 1, _FIRST_LENGTH))
        self.highest = max(self.highest, found)
        return found

    def finish(self) -> None:
        chosen: dict[str, list[int]] = {}
        for inst, name, axis in self.given:
            if name not in chosen:
                chosen[name] = self._choose(name, self.highest + 1)
            decorate(inst, "SpecId", chosen[name][axis])
