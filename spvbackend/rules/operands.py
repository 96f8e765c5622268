"""Reading the operands of a SPIR-V instruction that a rule takes apart."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import int_value
from spvbackend.ir.values import Inst, MDString, Value
from spvbackend.spirv import grammar


def number_of(kind: str, operand: Value | None) -> int | None:
    """An enumerant or a mask, given by name or by number. None if it is not constant."""
    if isinstance(operand, MDString):
        return grammar.value(kind, operand.text)
    return int_value(operand)


def name_of(kind: str, operand: Value | None) -> str:
    """The name of an enumerant, or "" if it is not constant or there is none of that number."""
    number = number_of(kind, operand)
    found = None if number is None else grammar.find_value(kind, number)
    return "" if found is None else found.name


def untyped(b: Builder, pointer: Value) -> Value:
    """A pointer for LLVM's own accesses.

    The cast that has just given it a pointee is taken back, since passes would see an access in it.
    """
    if pointer.type.elem is types.VOID:
        return pointer
    insts = b.block.insts
    if isinstance(pointer, Inst) and pointer.op is ops.BITCAST:
        for index in range(len(insts) - 1, -1, -1):
            if insts[index] is pointer:
                del insts[index]
                return pointer.args[0]
    return b.bitcast(pointer, types.pointer_type(pointer.type.space))
