"""Folding, and value numbering down the dominator tree, in one walk."""

from __future__ import annotations

from spvbackend.analysis.dominators import dominators
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import DECORATIONS
from spvbackend.ir.effects import OBSERVED
from spvbackend.ir.fold import RULES as FOLDS
from spvbackend.ir.rewrite import resolve, resolve_operands
from spvbackend.ir.values import Block, Constant, Function, Inst
from spvbackend.light_typing import Final
from spvbackend.passes.common.clean_up.combine import RULES as COMBINATIONS
from spvbackend.transforms.branches import fold_branch

# Most values are the first operand of only one instruction, which then has no equal and needs no
# key. A value's `id` is the index of that user, or else one of these.
_UNUSED: Final = -1
_SHARED: Final = -2


def number_values(fn: Function, vulkan: bool) -> bool:
    """Replace each instruction that folds, or that one before it has computed.

    Returns whether a branch has lost a target.
    """
    tree = dominators(fn)
    known: dict[tuple[object, ...], tuple[Inst, Block]] = {}
    only_users: list[Inst] = []
    homes: list[Block] = []
    phis: list[Inst] = []
    rerouted = False
    for block in tree.preorder:
        kept = []
        for inst in block.insts:
            inst.id = _UNUSED
            for arg in inst.args:
                if arg.forward is not None:
                    inst.args = [resolve(item) for item in inst.args]
                    break
            op = inst.op
            if op is ops.PHI:
                phis.append(inst)
            if not op.removable or (inst.extra is not None and DECORATIONS in inst.extra.metadata):
                kept.append(inst)
                continue
            combine = COMBINATIONS.get(op)
            if combine is not None:
                combine(inst)
                op = inst.op
            rule = FOLDS.get(op)
            if rule is not None:
                folded = rule(inst)
                if folded is not None and folded.type is inst.type:
                    if not (vulkan and _is_narrowed_constant(inst)):
                        inst.forward = folded
                        continue
            if op.pure or op is ops.PHI or (op is ops.LOAD and _never_changes(inst)):
                first = inst.args[0] if inst.args and op is not ops.PHI else None
                if type(first) is Inst and first.id != _SHARED:
                    if first.id == _UNUSED:
                        first.id = len(only_users)
                        only_users.append(inst)
                        homes.append(block)
                        kept.append(inst)
                        continue
                    other = only_users[first.id]
                    known[_key(other)] = (other, homes[first.id])
                    first.id = _SHARED
                key = (block, *inst.blocks, *_key(inst)) if op is ops.PHI else _key(inst)
                earlier = known.get(key)
                if earlier is not None and (
                    earlier[1] is block
                    # A handle must be used in the block that loads it.
                    or (inst.type.kind != types.TARGET and tree.dominates(earlier[1], block))
                ):
                    inst.forward = earlier[0]
                    continue
                known[key] = (inst, block)
            kept.append(inst)
        block.insts = kept
        if kept[-1].args and fold_branch(kept[-1]):
            rerouted = True
    for phi in phis:
        resolve_operands(phi)
    return rerouted


def _key(inst: Inst) -> tuple[object, ...]:
    args = inst.args
    if len(args) == 2:  # which is quicker than unpacking
        return (inst.op, inst.type, inst.elem, inst.flags, args[0], args[1])
    return (inst.op, inst.type, inst.elem, inst.flags, *args)


def _is_narrowed_constant(inst: Inst) -> bool:
    """A shader that only stores 8 or 16 bits may convert to them, but have no such constant."""
    is_narrow = inst.type.scalar.bits in (8, 16)
    return is_narrow and inst.op.family == ops.CAST and isinstance(inst.args[0], Constant)


def _never_changes(load: Inst) -> bool:
    """The one Boolean input that can change is HelperInvocation."""
    return (
        load.args[0].type.space in spaces.READ_ONLY
        and not load.flags & OBSERVED
        and load.type is not types.I1
    )
