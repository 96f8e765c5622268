"""The values that an edge hands to its target's phis.

Where edges to several targets run through one block, only one of the targets is meant at a time.
So the second i32 phi of every target shares one slot, and the block needs as many phis as the
largest target has, not as many as all of them.
"""

from __future__ import annotations

from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Inst, Value

Slot = tuple[Type, int]
Carried = dict[Slot, Value]


def slots_of(phis: list[Inst]) -> list[Slot]:
    counts: dict[Type, int] = {}
    slots = []
    for phi in phis:
        count = counts[phi.type] = counts.get(phi.type, 0) + 1
        slots.append((phi.type, count))
    return slots


def carried_by_source(phis: list[Inst], slots: list[Slot]) -> dict[Block, Carried]:
    found: dict[Block, Carried] = {source: {} for source in phis[0].blocks} if phis else {}
    for index, phi in enumerate(phis):
        slot = slots[index]
        for position, source in enumerate(phi.blocks):
            found[source][slot] = phi.args[position]
    return found
