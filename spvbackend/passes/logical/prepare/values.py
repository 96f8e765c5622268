"""Bringing values out of a function's memory, until constants and addresses can be seen."""

from __future__ import annotations

from bisect import bisect_right

from spvbackend.analysis.cfg import restore_order
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.constants import ConstFloat, ConstInt, Undef
from spvbackend.ir.effects import OBSERVED, remove_dead_code
from spvbackend.ir.fold import constant_offset, fold
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import phis, resolve_operands
from spvbackend.ir.values import Function, Global, Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.prepare.aggregates import split_accesses
from spvbackend.transforms.accesses import find_accesses
from spvbackend.transforms.branches import fold_branch
from spvbackend.transforms.promote import promote

# Each round follows one more level of pointers to pointers. What is left stays in memory.
_MAX_ROUNDS: Final = 8
_FIXED_SPACES: Final = (spaces.FUNCTION, spaces.PRIVATE, spaces.UNIFORM_CONSTANT)


def expose_values(fn: Function, layout: DataLayout) -> None:
    """Split and promote allocas, and fold constants and the branches on them.

    Ensures: there is no dead code.
    """
    for attempt in range(_MAX_ROUNDS):
        candidates = find_accesses(fn, layout)
        if split_accesses(fn, layout, candidates):
            candidates = find_accesses(fn, layout)
        if not promote(fn, layout, candidates) and attempt:
            break
        _fold_all(fn, layout)
        remove_dead_code(fn)
    else:
        return
    remove_dead_code(fn)


def _fold_all(fn: Function, layout: DataLayout) -> None:
    for _ in range(_MAX_ROUNDS):
        rerouted = False
        for block in fn.blocks:
            kept = []
            for inst in block.insts:
                resolve_operands(inst)
                if inst.op is ops.STORE:
                    if isinstance(inst.args[0], Undef) and not inst.flags & OBSERVED:
                        continue
                else:
                    inst.forward = _read(inst, layout) if inst.op is ops.LOAD else fold(inst)
                if inst.forward is None:
                    kept.append(inst)
            block.insts = kept
            rerouted = fold_branch(kept[-1]) or rerouted
        for block in fn.blocks:
            for phi in phis(block):
                resolve_operands(phi)
        if not rerouted:
            return
        restore_order(fn)


def _read(load: Inst, layout: DataLayout) -> Value | None:
    """The scalar that a load finds in a `constant` global."""
    pointer, offset = load.args[0], 0
    if isinstance(pointer, Inst) and pointer.op is ops.GEP:
        if not isinstance(pointer.args[0], Variable):
            return None
        step = constant_offset(layout, pointer)
        if step is None:
            return None
        pointer, offset = pointer.args[0], step
    if not isinstance(pointer, Variable) or not _is_fixed(pointer) or load.flags & OBSERVED:
        return None
    value = pointer.initializer
    while value is not None and value.type.is_aggregate:
        ty = value.type
        if not 0 <= offset < layout.size(ty):
            return None
        if ty.kind == types.ARRAY:
            index = offset // layout.stride(ty)
        else:
            index = max(bisect_right(layout.offsets(ty), offset) - 1, 0)
        offset -= layout.offset(ty, index)
        value = constants.member(value, index)
    if isinstance(value, (ConstInt, ConstFloat, Global)) and value.type is load.type:
        return None if offset else value
    return None


def _is_fixed(variable: Variable) -> bool:
    return (
        variable.constant
        and variable.type.space in _FIXED_SPACES
        and "externally_initialized" not in variable.words
        and not decorations(variable)
    )
