"""Instructions that become calls: of an intrinsic if a row of the operations gives exactly
that instruction, and otherwise of a SPIR-V-friendly name, with the operands in the grammar's order.
"""

from __future__ import annotations

import re
from functools import cache

from spvbackend.diagnostics import Reject
from spvbackend.dialects import llvm
from spvbackend.dialects.friendly.names import name_of
from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import ConstInt, i32
from spvbackend.ir.types import Type
from spvbackend.ir.values import Attributes, Inst, Value
from spvbackend.lifter.body import Body
from spvbackend.lifter.mangle import c_name, mangle, overload_suffix, parameter
from spvbackend.lifter.source import unliftable
from spvbackend.light_typing import Final
from spvbackend.operations.rows import operation
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.operands import STRING, text

CONVERGENT: Final[Attributes] = {"convergent": ""}

# Instructions whose operands do not determine their result type, so that the name says it.
_NAMES_RESULT: Final = (
    r"Op(.*Convert|Image(Read|Fetch|Sample|QuerySize)|Subgroup.*BlockRead|[SU]+Dot|ReadClock)"
    r"|OpenCL\.std/vload"
)
_UNSIGNED_OPERANDS: Final = r"OpenCL\.std/u_|Op(ConvertU|SatConvertU|U[A-Z]|.*UM(in|ax)$)"
_UNSIGNED_RESULT: Final = r"Op(.*ToU|UConvert|UDot.*)"
_ZERO_EXTEND: Final = grammar.value("ImageOperands", "ZeroExtend")
# What the selector adds under the Vulkan memory model, and what it would not add back.
_IMPLIED_SEMANTICS: Final = grammar.value("MemorySemantics", "MakeAvailable|MakeVisible|Volatile")
_IMPLIED_FOR_TEXELS: Final = grammar.value(
    "ImageOperands", "NonPrivateTexel|MakeTexelAvailable|MakeTexelVisible|VolatileTexel"
)


class _Form:
    """How one instruction is called. `name` is "" if no builtin stands for it."""

    __slots__ = ("convergent", "name", "names_result", "unsigned", "unsigned_result")

    def __init__(self, instruction: str) -> None:
        self.name = name_of(instruction)
        self.convergent = ops.op(instruction).convergent
        self.names_result = re.match(_NAMES_RESULT, instruction) is not None
        self.unsigned = re.match(_UNSIGNED_OPERANDS, instruction) is not None
        self.unsigned_result = re.fullmatch(_UNSIGNED_RESULT, instruction) is not None


@cache
def _form(instruction: str) -> _Form:
    return _Form(instruction)


@cache
def _intrinsics() -> dict[str, tuple[str, str]]:
    """For each instruction, the first intrinsic that it always implements, and its signature."""
    found: dict[str, tuple[str, str]] = {}
    for row in map(operation, llvm.names()):
        for lowering in row.opencl + row.vulkan:
            if lowering.instruction and not lowering.flags and not lowering.lax:
                found.setdefault(lowering.instruction, (row.name, row.signatures[0]))
    return found


def lift_call(body: Body, inst: Instruction) -> Value:
    if inst.name == "OpExtInst" and inst.extended is None:
        imported = text(body.source.binary.defined[inst.args[0]].args[0])
        raise Reject(f"instruction {inst.args[1]} of '{imported}' cannot be lifted")
    name, first = (inst.name, 0) if inst.extended is None else (inst.extended.name, 2)
    result = body.type_of(inst) if inst.type else types.VOID
    row = _intrinsics().get(name)
    if row is not None:
        found = _intrinsic(body, row[0], row[1], result, body.operands(inst.args[first:]))
        if found is not None:
            return found
    return friendly_call(body, inst, name, first)


def _intrinsic(
    body: Body, name: str, signature: str, result: Type, args: list[Value]
) -> Inst | None:
    if signature == "void(i1)":
        return body.call_named(name, result, args) if args[0].type is types.I1 else None
    kind = types.FLOAT if signature[0] == "F" else types.INT
    if result.scalar.kind != kind or any(arg.type is not result for arg in args):
        return None
    if "imm" in signature:  # which would say that an extreme operand gives poison
        args.append(constants.FALSE)
    return body.call_named(name + overload_suffix(result), result, args)


def friendly_call(body: Body, inst: Instruction, instruction: str, first: int = 0) -> Inst:
    """The call that stands for `inst`, with its operands from `first` on."""
    form = _form(instruction)
    if not form.name or inst.info.has_result != inst.info.has_type:
        raise unliftable()
    result = body.shapes.of(inst.type) if inst.type else None
    args: list[Value] = []
    pointees: list[Type] = []
    unsigned_result = form.unsigned_result
    narrow = result is not None and result.narrow != ""
    for kind, arg in zip(inst.kinds[first:], inst.args[first:], strict=True):
        pointee = types.VOID
        if kind == "IdScope" and inst.info.group == "Image":  # of a coherent access
            continue
        if not kind.startswith("Id"):
            args.append(_literal(body, kind, arg))
            unsigned_result |= kind == "ImageOperands" and arg & _ZERO_EXTEND != 0
        elif arg in body.shapes.known:
            args.append(body.unit.type_or_constant(arg))
        else:
            args.append(_operand(body, kind, arg))
            shape = body.shapes.of_value(arg)
            narrow |= shape.narrow != ""
            if shape.columns:
                raise Reject("it cannot be lifted with a matrix as its operand")
            pointee = body.shapes.pointee(shape).type if shape.pointee else pointee
        pointees.append(pointee)
    if narrow and inst.info.group not in ("Composite", "Memory") and instruction != "OpBitcast":
        raise Reject("LLVM has no 4-bit or 8-bit floats, so only their conversions can be lifted")
    ty = types.VOID if result is None else result.type
    name = form.name
    if form.names_result and ty.scalar.kind in (types.INT, types.FLOAT):
        name += "_R" + c_name(ty, unsigned_result)
    if inst.info.group == "Conversion":
        name += _conversion_postfix(body, inst)
    params = [parameter(x.type, to, form.unsigned) for x, to in zip(args, pointees, strict=True)]
    callee = body.unit.declare(mangle(name, params), ty, tuple([each.type for each in args]))
    if form.convergent:
        callee.attrs = CONVERGENT
    return body.call(callee, args)


def mangled_call(
    body: Body, name: str, result: Type, args: list[Value], pointee: Type = types.VOID
) -> Inst:
    params = [parameter(arg.type, pointee, False) for arg in args]
    return body.call_named(mangle(name, params), result, args)


def _conversion_postfix(body: Body, inst: Instruction) -> str:
    mode = body.source.number(inst.result, "FPRoundingMode")
    postfix = "_sat" if "SaturatedConversion" in body.source.decorations(inst.result) else ""
    return postfix + ("" if mode is None else "_" + grammar.spell("FPRoundingMode", mode).lower())


def _literal(body: Body, kind: str, number: int) -> Value:
    if kind == STRING:
        return body.unit.string(text(number))
    return i32(number & ~_IMPLIED_FOR_TEXELS if kind == "ImageOperands" else number)


def _operand(body: Body, kind: str, id_: int) -> Value:
    """Scopes and semantics of the Vulkan memory model are said as the older model says them."""
    value = body.value(id_)
    if body.source.memory_model != "Vulkan" or not isinstance(value, ConstInt):
        return value
    if kind == "IdScope" and value.value == grammar.value("Scope", "QueueFamily"):
        return i32(grammar.value("Scope", "Device"))
    return i32(value.value & ~_IMPLIED_SEMANTICS) if kind == "IdMemorySemantics" else value
