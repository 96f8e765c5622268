"""Allocas whose count is fixed once the module is specialized.

    %n = OpSpecConstant 8                  %n = OpSpecConstant 8
    %m = mul i32 %n, 2               =>    %k = OpSpecConstantOp IMul %n, 2
    %a = alloca float, i32 %m              %a = alloca float, i32 %k

The selector declares such an alloca as a variable of an array type.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Block, Function, Inst, Module, Value
from spvbackend.light_typing import Final
from spvbackend.operations.selection import TABLE_OPS, find_row
from spvbackend.transforms.accesses import find_accesses
from spvbackend.transforms.promote import promote

_LEAF: Final = ops.op("OpSpecConstant")
_OPERATION: Final = "OpSpecConstantOp"
_TYPES: Final = (types.I8, types.I16, types.I32, types.I64)
_MODULAR: Final = (ops.ADD, ops.SUB, ops.MUL, ops.AND, ops.OR, ops.XOR)
_FAMILIES: Final = (ops.BINARY, ops.CAST)


def size_arrays(module: Module, ctx: Context) -> None:
    """Make each alloca whose count follows from specialization constants a variable.

    Requires: the address of an alloca in a loop does not outlive its iteration.
    Ensures:  each alloca is in the entry block, and its count, if it has one, is a specialization
              constant of at least 1.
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
    for alloca in sized:
        if alloca.args[0] not in fixed:
            raise Reject(
                "an 'alloca' of run-time size needs --spirv-ext=+SPV_INTEL_variable_length_array, "
                "unless its count follows from specialization constants",
                alloca.line,
            )
    needed = _needed(fixed, list(sized))
    in_words = all([_needs_only_low_words(inst) for inst in needed])
    for inst in needed:
        b.line = inst.line
        ty, args = inst.type, [known.get(arg, arg) for arg in inst.args]
        if in_words:
            ty, args = types.I32, [b.resize(arg, types.I32) for arg in args]
        if inst.op is _LEAF:
            known[inst] = b.insert(inst.copy())
        elif in_words and inst.op.family == ops.CAST:
            known[inst] = args[0]
        elif inst.op is ops.SELECT:
            known[inst] = b.spv(_OPERATION, ty, "OpSelect", *args)
        else:
            known[inst] = b.spv(
                _OPERATION, ty, find_row(inst.op, args[0].type, "opencl").name, *args
            )
    for alloca in sized:
        b.line = alloca.line
        count = known[alloca.args[0]]
        empty = b.spv(_OPERATION, types.I1, "OpIEqual", count, constants.zero(count.type))
        one = constants.const_int(count.type, 1)
        alloca.args = [b.spv(_OPERATION, count.type, "OpSelect", empty, one, count)]
        sized[alloca].insts.remove(alloca)
        b.insert(alloca)
    insts = fn.blocks[0].insts
    start = next(
        index for index, inst in enumerate(insts) if inst.op is not ops.ALLOCA or inst.args
    )
    insts[start:start] = b.block.insts


def _specialization_constants(fn: Function) -> dict[Value, Inst]:
    """The integers that specialization fixes, each after its operands."""
    found: dict[Value, Inst] = {}
    for block in fn.blocks:
        for inst in block.insts:
            computes = inst.op.family in _FAMILIES and inst.op in TABLE_OPS
            if inst.op.family == ops.ICMP or inst.op is ops.SELECT:
                computes = inst.args[-1].type in _TYPES
            else:
                computes = (computes or inst.op is _LEAF) and inst.type in _TYPES
                computes = computes and all([arg.type in _TYPES for arg in inst.args])
            if computes:
                if all([arg in found or _is_number(arg) for arg in inst.args]):
                    found[inst] = inst
    return found


def _needs_only_low_words(inst: Inst) -> bool:
    """Whether the low 32 bits of a result, which are all of any count, follow from its operands'.

    C widens a count to `size_t`, and the Khronos translator fails on a conversion in a length.
    """
    if inst.op is _LEAF:
        return inst.type is types.I32
    if any([value.type.bits < 32 for value in (inst, *inst.args)]):
        return False
    if inst.op is ops.SHL:
        return isinstance(inst.args[1], ConstInt) and inst.args[1].value < 32
    return inst.op in _MODULAR or inst.op.family == ops.CAST


def _is_number(value: Value) -> bool:
    return isinstance(value, ConstInt) and value.type in _TYPES


def _needed(fixed: dict[Value, Inst], allocas: list[Inst]) -> list[Inst]:
    needed = {alloca.args[0] for alloca in allocas}
    for inst in reversed(fixed.values()):
        if inst in needed:
            needed.update(inst.args)
    return [inst for inst in fixed.values() if inst in needed]
