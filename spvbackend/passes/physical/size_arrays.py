"""Allocas whose count is fixed once the module is specialized.

    %n = OpSpecConstant 8                  %n = OpSpecConstant 8
    %m = mul i32 %n, 2               =>    %k = OpSpecConstantOp IMul %n, 2
    %a = alloca float, i32 %m              %a = alloca float, i32 %k

The selector declares such an alloca as a variable of an array type.
"""

from __future__ import annotations

from typing import Final

from spvbackend.analysis.escapes import Escapes
from spvbackend.analysis.loops import find_loops
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Block, Function, Inst, Module, Value
from spvbackend.select.rows import TABLE_OPS, find_row
from spvbackend.transforms.accesses import find_accesses
from spvbackend.transforms.promote import promote

_LEAF: Final = ops.op("OpSpecConstant")
_OPERATION: Final = "OpSpecConstantOp"
_TYPES: Final = (types.I8, types.I16, types.I32, types.I64)
_FAMILIES: Final = (ops.BINARY, ops.CAST)


def size_arrays(module: Module, ctx: Context) -> None:
    """Make each alloca whose count follows from specialization constants a variable.

    Ensures: such an alloca is in the entry block, and its count is a specialization constant
             of at least 1. Other allocas of run-time size are left as they are.
    """
    for fn in module.definitions():
        sized = {
            inst: block
            for block in fn.blocks
            for inst in block.insts
            if inst.op is ops.ALLOCA and inst.args
        }
        if sized:
            promote(fn, module.layout, find_accesses(fn, module.layout))
            _hoist(fn, sized)


def _hoist(fn: Function, sized: dict[Inst, Block]) -> None:
    b = Builder(fn, Block())
    fixed = _specialization_constants(fn)
    known: dict[Value, Value] = {}
    hoisted = [alloca for alloca in sized if alloca.args[0] in fixed]
    in_loops = find_loops(fn).innermost
    for alloca in hoisted:
        if sized[alloca] in in_loops and Escapes(fn).keeper(alloca) is not None:
            raise Reject(
                "this address may be kept for a later iteration, but SPIR-V has no stack, so an "
                "'alloca' in a loop gives the same memory each time; allocate before the loop",
                alloca.line,
            )
    for inst in _needed(fixed, hoisted):
        b.line = inst.line
        args = [known.get(arg, arg) for arg in inst.args]
        if inst.op is _LEAF:
            known[inst] = b.insert(inst.copy())
        else:
            name = find_row(inst.op, args[0].type, "opencl").name
            known[inst] = b.spv(_OPERATION, inst.type, name, *args)
    for alloca in hoisted:
        b.line = alloca.line
        count = known[alloca.args[0]]
        empty = b.spv(_OPERATION, types.I1, "OpIEqual", count, constants.zero(count.type))
        one = constants.const_int(count.type, 1)
        alloca.args = [b.spv(_OPERATION, count.type, "OpSelect", empty, one, count)]
        sized[alloca].insts.remove(alloca)
        b.insert(alloca)
    insts = fn.blocks[0].insts
    start = next(index for index, inst in enumerate(insts) if inst.op is not ops.ALLOCA or inst.args)
    insts[start:start] = b.block.insts


def _specialization_constants(fn: Function) -> dict[Value, Inst]:
    """The integers that specialization fixes, each after its operands."""
    found: dict[Value, Inst] = {}
    for block in fn.blocks:
        for inst in block.insts:
            computes = inst.op.family in _FAMILIES and inst.op in TABLE_OPS
            if inst.type in _TYPES and (computes or inst.op is _LEAF):
                if all([arg in found or _is_number(arg) for arg in inst.args]):
                    found[inst] = inst
    return found


def _is_number(value: Value) -> bool:
    return isinstance(value, ConstInt) and value.type in _TYPES


def _needed(fixed: dict[Value, Inst], allocas: list[Inst]) -> list[Inst]:
    needed = {alloca.args[0] for alloca in allocas}
    for inst in reversed(fixed.values()):
        if inst in needed:
            needed.update(inst.args)
    return [inst for inst in fixed.values() if inst in needed]
