"""Holding a call that stands for one SPIR-V instruction to the grammar."""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite
from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value
from spvbackend.operations.operands import OperandError, check_elements, check_operands
from spvbackend.operations.rows import operation
from spvbackend.operations.signatures import Types
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar


def check_instruction(
    b: RuleBuilder, call: CallSite, name: str, wanted: Types, values: list[Value]
) -> Types:
    """The types of the result and the operands. Without a signature, the call's own are taken."""
    instruction, texts = grammar.instruction(name), operation(name).signatures
    if not texts:
        wanted = (_declared_result(call, instruction, wanted[0]), *wanted[1:])
    if (call.saturated or call.rounding) and instruction.group != "Conversion":
        raise call.mismatch("only a conversion rounds or saturates")
    try:
        enumerants = check_operands(instruction, wanted[0], values)
        if texts and not texts[0].endswith("...)"):
            check_elements(instruction, wanted)
    except OperandError as error:
        raise call.mismatch(str(error)) from None
    for enumerant in enumerants:
        if "VulkanMemoryModel" in enumerant.needs.capabilities:
            b.ctx.require_vulkan_memory_model(f"{enumerant.name}, an operand of {name},")
    return wanted


def _declared_result(call: CallSite, instruction: grammar.Instruction, ty: Type) -> Type:
    if not instruction.ext_set and instruction.has_type == (ty is types.VOID):
        has = "has a" if instruction.has_type else "has no"
        raise call.mismatch(f"{instruction.name} {has} result")
    if ty.kind != types.POINTER:
        return ty
    from spvbackend.dialects import source_types
    from spvbackend.dialects.demangle import demangle

    result = demangle(call.callee.symbol).result
    pointee = source_types.pointee_type(result) if result else None
    return types.pointer_type(ty.space, pointee or types.I8)
