"""Looking an operation up in the selection table."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.tables.selection import ROWS

TABLE_OPS: Final = frozenset(ops.op(name) for name in ROWS)


class Row:
    """A row of tablegen_defs/selection.yaml, for one operand type.

    `scalar` is the float type in which the instruction computes, if it does. A row that `converts`
    may round to its result's type. The selector sets `clamps` where the operand must be in range.
    """

    __slots__ = ("clamps", "converts", "name", "opcode", "rounds", "scalar", "wraps")

    def __init__(self, opcode: int, wraps: bool, rounds: bool, scalar: Type | None) -> None:
        self.opcode = opcode
        found = grammar.find_opcode(opcode)
        assert found is not None
        self.name = found.name
        self.converts = self.name in ("OpFConvert", "OpConvertSToF", "OpConvertUToF")
        self.clamps = False
        self.wraps = wraps
        self.rounds = rounds
        self.scalar = scalar


def component(ty: Type) -> Type:
    """The scalar of a scalar, a vector or a cooperative matrix."""
    if ty.kind == types.TARGET and ty.name == "spirv.CooperativeMatrixKHR" and ty.fields:
        return ty.fields[0]
    return ty.scalar


def _operand_class(ty: Type) -> str:
    scalar = component(ty)
    if scalar.kind == types.INT:
        return "bool" if scalar is types.I1 else "int"
    if scalar.kind == types.FLOAT:
        return "float"
    return "pointer" if scalar.kind == types.POINTER else "any"


def find_row(op: Op, operand: Type, environment: str) -> Row:
    """The row of an operation whose first operand has the type `operand`."""
    found = ROWS.get(op.name)
    if found is not None:
        opcodes, only, wraps, rounds = found
        operand_class = _operand_class(operand)
        opcode = opcodes.get(operand_class) or opcodes.get("any")
        if opcode is not None and only in ("", environment):
            floating = operand_class == "float" and "float" in opcodes
            return Row(opcode, wraps, rounds, component(operand) if floating else None)
    raise no_instruction(op, operand, environment)


def no_instruction(op: Op, ty: Type, environment: str) -> Reject:
    api = "Vulkan" if environment == "vulkan" else "OpenCL"
    return Reject(f"SPIR-V for {api} has no instruction for '{op.name}' on {ty}")
