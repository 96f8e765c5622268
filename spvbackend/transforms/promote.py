"""Promoting the contents of allocas to SSA values, by Cytron et al.'s dominance frontiers.

An alloca is cut into cells by its accesses and not by its type, so a union whose members are used
at one width needs no memory either:

    store float %x, ptr %a
    %i = load i32, ptr %a          =>     %i = bitcast float %x to i32
"""

from __future__ import annotations

from spvbackend.analysis.cfg import predecessors
from spvbackend.analysis.dominators import dominators
from spvbackend.ir import budget, ops, types
from spvbackend.ir.annotations import HAS_RECORDS
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import undef
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import resolve, update_operands
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.transforms.accesses import Access

# Phis can outnumber instructions quadratically. Past this much work for each, memory stays memory.
_WORK_PER_INSTRUCTION: Final = 16
_FREE_WORK: Final = 50_000


class Cell:
    """Bytes that become one value. `value` is what they hold at the point of the renaming."""

    __slots__ = ("accesses", "alloca", "end", "offset", "type", "value")

    def __init__(self, widest: Access, alloca: Inst) -> None:
        self.offset = widest.offset
        self.end = widest.offset + widest.size
        self.type = widest.type
        self.alloca = alloca
        self.accesses: list[Access] = []
        self.value: Value = undef(widest.type)


def cut_into_cells(alloca: Inst, accesses: list[Access]) -> list[Cell] | None:
    """The cells of loads and stores in the order of their offsets, or None if two clash."""
    cells: list[Cell] = []
    homes: dict[tuple[int, Type], Cell] = {}
    shapes = {(access.offset, access.type): access for access in accesses}
    for access in sorted(shapes.values(), key=lambda access: (access.offset, -access.size)):
        if access.type is types.VOID or not access.size:
            return None
        if not cells or access.offset >= cells[-1].end:
            cells.append(Cell(access, alloca))
        elif not _fits(access, cells[-1]):
            return None
        homes[access.offset, access.type] = cells[-1]
    for access in accesses:
        homes[access.offset, access.type].accesses.append(access)
    return cells


def _fits(access: Access, cell: Cell) -> bool:
    """Whether the access is to the whole cell as another type, or to one of its lanes."""
    ty, whole = access.type, cell.type
    if ty.has_pointer or whole.has_pointer or access.offset + access.size > cell.end:
        return False
    if any(not part.scalar.bits or part.scalar.bits % 8 for part in (ty, whole)):
        return False
    if access.size == cell.end - cell.offset:
        return True
    return ty is whole.scalar and (access.offset - cell.offset) % access.size == 0


class _Frontiers:
    """A function's dominance frontiers, worked out when first needed and within a budget."""

    __slots__ = ("budget", "fn", "frontiers", "sources", "tree")

    def __init__(self, fn: Function) -> None:
        self.fn = fn
        self.tree = dominators(fn)
        self.sources: dict[Block, list[Block]] = {}
        self.frontiers: dict[Block, list[Block]] = {}
        size = sum([len(block.insts) for block in fn.blocks])
        self.budget = _FREE_WORK + _WORK_PER_INSTRUCTION * size

    def compute(self) -> None:
        self.sources = predecessors(self.fn)
        self.frontiers = {block: [] for block in self.fn.blocks}
        idom = self.tree.idom
        for block, sources in self.sources.items():
            for runner in sources if len(sources) > 1 else []:
                while runner is not idom[block] and block not in self.frontiers[runner][-1:]:
                    self.frontiers[runner].append(block)
                    runner = idom[runner]
                    self.budget -= 1
                if self.budget < 0:
                    return

    def joins(self, cell: Cell) -> list[Block] | None:
        """The blocks where the cell needs a phi, or None if the budget is spent."""
        written: dict[Block, None] = {}
        filled: set[Block] = set()
        exposed = False
        for access in cell.accesses:
            if access.inst.op is ops.STORE:
                written[access.block] = None
            if access.inst.op is ops.STORE and access.size == cell.end - cell.offset:
                filled.add(access.block)
            elif access.block not in filled:
                exposed = True
        if not exposed or len(self.fn.blocks) == 1:
            return []
        # Where the first store comes before every access, the cell is dead outside its subtree.
        first = cell.accesses[0]
        scope = first.block
        if (
            first.inst.op is not ops.STORE
            or first.size < cell.end - cell.offset
            or not all(self.tree.dominates(scope, access.block) for access in cell.accesses)
        ):
            scope = self.fn.blocks[0]
        waiting = [block for block in written if block is not scope]
        if waiting and not self.sources:
            self.compute()
        found: dict[Block, None] = {}
        while waiting:
            if self.budget < 0:
                return None
            for join in self.frontiers[waiting.pop()]:
                self.budget -= 1
                if join not in found and join is not scope and self.tree.dominates(scope, join):
                    found[join] = None
                    self.budget -= len(self.sources[join])
                    waiting.append(join)
        return list(found)


def promote(fn: Function, layout: DataLayout, candidates: dict[Inst, list[Access]]) -> bool:
    """Replace the loads and stores of the allocas that cut into cells, and say if there were any.

    Ensures: those allocas, and the phis that nothing reads, are left for dead code removal.
    """
    cells = [
        cell
        for alloca, accesses in candidates.items()
        for cell in cut_into_cells(alloca, accesses) or []
    ]
    if not cells:
        return False
    frontiers = _Frontiers(fn)
    promoted: dict[Inst, tuple[Cell, int]] = {}
    phis: dict[Block, list[tuple[Cell, Inst]]] = {}
    for cell in sorted(cells, key=lambda cell: not cell.type.has_pointer):
        joins = frontiers.joins(cell)
        if joins is None:
            continue
        for access in cell.accesses:
            promoted[access.inst] = (cell, access.offset - cell.offset)
        budget.current().spend(len(joins), cell.accesses[0].inst.line)
        for block in joins:
            phi = Inst(ops.PHI, cell.type, [], cell.accesses[0].inst.line, 0, cell.alloca.name)
            phi.blocks = []
            phis.setdefault(block, []).append((cell, phi))
    if HAS_RECORDS in fn.attrs:
        from spvbackend.transforms.promoted_variables import describe_promoted

        stores = {inst: (cell.alloca, cell.offset + at) for inst, (cell, at) in promoted.items()}
        joined = {
            block: [(phi, cell.alloca, cell.offset) for cell, phi in made]
            for block, made in phis.items()
        }
        describe_promoted(fn, layout, stores, joined)
    undo: list[tuple[Cell, Value]] = []
    waiting: list[Block | int] = [fn.blocks[0]]  # a number is a length to take `undo` back to
    while waiting:
        item = waiting.pop()
        if isinstance(item, Block):
            waiting.append(len(undo))
            waiting += frontiers.tree.children[item][::-1]
            _rename(Builder(fn, item), layout, promoted, phis, undo)
            continue
        while len(undo) > item:
            cell, earlier = undo.pop()
            cell.value = earlier
    update_operands(fn)
    return bool(promoted)


def _rename(
    b: Builder,
    layout: DataLayout,
    promoted: dict[Inst, tuple[Cell, int]],
    phis: dict[Block, list[tuple[Cell, Inst]]],
    undo: list[tuple[Cell, Value]],
) -> None:
    block = b.block
    insts, block.insts = block.insts, []
    for cell, phi in phis.get(block, []):
        undo.append((cell, cell.value))
        cell.value = phi
        block.insts.append(phi)
    for inst in insts:
        place = promoted.get(inst)
        if place is None:
            block.insts.append(inst)
            continue
        cell, offset = place
        b.line = inst.line
        ty = inst.type if inst.op is ops.LOAD else inst.args[0].type
        size = 0 if ty is cell.type else layout.store_size(ty)
        lane = offset // size if 0 < size < cell.end - cell.offset else -1
        if inst.op is ops.LOAD:
            inst.forward = b.bitcast(cell.value, ty) if lane < 0 else b.extract(cell.value, lane)
            continue
        undo.append((cell, cell.value))
        value = resolve(inst.args[0])
        if lane < 0:
            cell.value = b.bitcast(value, cell.type)
        else:
            cell.value = b.replace_member(cell.value, lane, value)
    for successor in dict.fromkeys(block.successors) if phis else ():
        for cell, phi in phis.get(successor, []):
            phi.args.append(cell.value)
            phi.blocks.append(block)
