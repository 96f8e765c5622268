"""Making values reach their uses again, after paths were merged that flags keep apart.

A use that its definition no longer dominates still runs only after it. The value reaches it through
a few phis that are undefined on the other paths, or where that would take many, through a variable.
What can be in neither, a pointer or a handle, is computed again.
"""

from __future__ import annotations

from spvbackend.analysis.cfg import predecessors
from spvbackend.analysis.dominators import dominators
from spvbackend.ir import budget, ops, spaces, types
from spvbackend.ir.constants import undef
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.structurize.flows import MERGES

_SEARCH_STEPS: Final = 64  # for each use, which keeps the time and the output linear


class _Repair:
    """`before` holds what is to be inserted before an instruction, last first."""

    __slots__ = (
        "before", "home", "known", "new_phis", "position", "sources", "steps", "tree", "variables",
    )  # fmt: skip

    def __init__(self, fn: Function) -> None:
        self.tree = dominators(fn)
        self.sources = predecessors(fn)
        self.position = {block: index for index, block in enumerate(fn.blocks)}
        self.home: dict[Value, Block] = {inst: block for block in fn.blocks for inst in block.insts}
        self.known: dict[tuple[Inst, Block], Value] = {}
        self.new_phis: dict[Block, list[Inst]] = {}
        self.before: dict[Inst, list[Inst]] = {}
        self.variables: dict[Inst, Inst] = {}
        self.steps = 0


def repair_ssa(fn: Function, within_turn: bool) -> None:
    """Ensures: each value dominates its uses.

    `within_turn` promises that only back edges go backwards in the function's order, and that no
    value has to cross one to reach a use.
    """
    state = _Repair(fn)
    supplied: list[tuple[Inst, int, Value]] = []
    for block in fn.blocks:
        for inst in block.insts:
            for index, arg in enumerate(inst.args):
                at = inst.blocks[index] if inst.op is ops.PHI else block
                if isinstance(arg, Inst) and not _is_available(state, arg, at):
                    anchor = _end_of(at) if inst.op is ops.PHI or inst is at.insts[-1] else inst
                    supplied.append((inst, index, _supply(state, arg, at, anchor, within_turn)))
    for inst, index, value in supplied:  # only now, so that each copy starts from the original
        inst.args[index] = value
    for block in fn.blocks:
        _insert(state, block)
    fn.blocks[0].insts[:0] = state.variables.values()
    remove_dead_code(fn)


def _is_available(state: _Repair, value: Inst, block: Block) -> bool:
    home = state.home[value]
    return home is block or state.tree.dominates(home, block)


def _end_of(block: Block) -> Inst:
    insts = block.insts
    return insts[-2] if len(insts) > 1 and insts[-2].op in MERGES else insts[-1]


def _supply(state: _Repair, value: Inst, block: Block, anchor: Inst, within_turn: bool) -> Value:
    """What stands for `value` just before `anchor`, in a block that it does not dominate."""
    inserted = state.before.setdefault(anchor, [])
    result = _fetch(state, value, block, inserted, within_turn)
    copies = [result] if isinstance(result, Inst) and _is_recomputed(value) else []
    while copies:
        copy = copies.pop()
        for index, arg in enumerate(copy.args):
            if isinstance(arg, Inst) and not _is_available(state, arg, block):
                fetched = copy.args[index] = _fetch(state, arg, block, inserted, within_turn)
                if isinstance(fetched, Inst) and _is_recomputed(arg):
                    copies.append(fetched)
    return result


def _is_recomputed(value: Inst) -> bool:
    if value.type.kind != types.TARGET:
        return value.type.kind == types.POINTER
    if value.op is ops.LOAD:
        return value.args[0].type.space == spaces.UNIFORM_CONSTANT
    return value.op.pure or value.op.name in ("OpSampledImage", "OpImage")


def _fetch(
    state: _Repair, value: Inst, block: Block, inserted: list[Inst], within_turn: bool
) -> Value:
    if _is_recomputed(value):
        inserted.append(value.copy())
        return inserted[-1]
    if within_turn and value not in state.variables:
        state.steps = _SEARCH_STEPS
        found = _through_phis(state, value, block)
        if found is not None:
            return found
    if value not in state.variables:
        variable = Inst(ops.ALLOCA, types.pointer_type(spaces.FUNCTION, value.type), [], value.line)
        variable.elem = value.type
        state.variables[value] = variable
    inserted.append(Inst(ops.LOAD, value.type, [state.variables[value]], value.line))
    return inserted[-1]


def _through_phis(state: _Repair, value: Inst, block: Block) -> Value | None:
    """The value as `block` sees it, or None if the search runs out of steps."""
    if _is_available(state, value, block):
        return value
    defined = state.position[state.home[value]]
    if state.position[block] < defined:
        return undef(value.type)
    found = state.known.get((value, block))
    if found is not None:
        return found
    above = state.tree.idom[block]
    sources = state.sources[block]
    is_join = len(sources) > 1 and state.position[sources[-1]] < state.position[block]
    if not is_join or state.position[above] > defined:
        sources = [above]
    state.steps -= len(sources)
    incoming = []
    for source in sources:
        found = _through_phis(state, value, source) if state.steps > 0 else None
        if found is None:
            return None
        incoming.append(found)
    found = incoming[0]
    if incoming.count(found) < len(incoming):
        budget.current().spend(1 + len(incoming) // budget.LIST_ITEMS, value.line)
        found = phi = Inst(ops.PHI, value.type, incoming, value.line, 0, value.name)
        phi.blocks = list(sources)
        state.new_phis.setdefault(block, []).append(phi)
    state.known[value, block] = found
    return found


def _insert(state: _Repair, block: Block) -> None:
    insts = state.new_phis.get(block, [])
    stores: list[Inst] = []
    for inst in block.insts:
        if stores and inst.op is not ops.PHI:
            insts += stores
            stores = []
        if inst in state.before:
            insts += reversed(state.before[inst])
        insts.append(inst)
        if inst in state.variables:
            stores.append(Inst(ops.STORE, types.VOID, [inst, state.variables[inst]], inst.line))
    block.insts = insts
