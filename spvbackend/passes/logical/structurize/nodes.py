"""A block as `layout` sees it."""

from __future__ import annotations

from spvbackend.analysis.loops import Loop
from spvbackend.ir import ops
from spvbackend.ir.effects import communicates
from spvbackend.ir.rewrite import phis
from spvbackend.ir.values import Block, Inst
from spvbackend.light_typing import Final
from spvbackend.passes.logical.structurize.slots import Carried, Slot, carried_by_source, slots_of

ENDLESS: Final = 1 << 30
_NO_PHIS: Final[list[Inst]] = []
_NO_SLOTS: Final[list[Slot]] = []
_NO_INPUTS: Final[dict[Block, Carried]] = {}


class Node:
    """A block.

    index    its place in reverse postorder, and the value of a flag that means it
    loop     its innermost loop, which it may be the header of
    depth    the number of loops round it, not counting one that it heads
    needed   the number of its predecessors, not counting those by a back edge
    size     the blocks that follow from it if they form a tree whose leaves all return, break or
             continue; otherwise at least `ENDLESS`
    latch    for a header, the only block that goes back to it, if that can be the continue block
    rival    for one outcome of a condition such as `a && b`, the other. The block waits for all the
             edges to that, so that one branch on the whole condition chooses between the two
    gathers  whether it must not be the direct target of several values of a switch, which does not
             promise that their invocations run it together
    """

    __slots__ = (
        "block", "depth", "gathers", "index", "inputs", "insts", "is_header", "latch", "loop",
        "needed", "phis", "rival", "size", "slots", "successors",
    )  # fmt: skip

    def __init__(self, block: Block, index: int, loop: Loop | None) -> None:
        self.block = block
        self.index = index
        self.loop = loop
        self.is_header = loop is not None and loop.header is block
        self.depth = 0 if loop is None else loop.depth - 1 if self.is_header else loop.depth
        self.needed = 0
        self.size = ENDLESS
        self.gathers = False
        self.rival: Node | None = None
        self.latch: Node | None = None
        self.successors: list[Node] = []
        self.insts = block.insts
        self.phis = _NO_PHIS
        self.slots = _NO_SLOTS
        self.inputs = _NO_INPUTS
        if block.insts[0].op is ops.PHI:
            self.phis = phis(block)
            self.insts = block.insts[len(self.phis) :]
            self.slots = slots_of(self.phis)
            self.inputs = carried_by_source(self.phis, self.slots)

    @property
    def targets(self) -> list[Node]:
        """The distinct successors."""
        found = self.successors
        return found if len(found) < 3 else list(dict.fromkeys(found))

    @property
    def is_convergent(self) -> bool:
        return any(communicates(inst) for inst in self.insts)
