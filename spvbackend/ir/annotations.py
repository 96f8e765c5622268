"""Decorations, entry points and execution modes, kept as metadata so that they print and parse.

An enumerant is its number, as LLVM's `!spirv.Decorations` has it, or its name as a string.
"""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.constants import ConstAggregate, ConstNull, i32, int_value
from spvbackend.ir.values import Function, Global, Inst, MDNode, MDString, Module, Value, Variable
from spvbackend.light_typing import Final

DECORATIONS: Final = "spirv.Decorations"
EXECUTION_MODES: Final = "spirv.ExecutionMode"
ENTRY_POINT: Final = "spirv.entry"
RECORDS: Final = "spirv.Reflection"  # see `launch`
LENGTH_ID: Final = "spirv.LengthId"
FIXED_TAG: Final = "spirv.Tag"
PUSHED: Final = "spvbackend.pushed."  # before the name of a buffer that stands for push constants
HAS_STACK: Final = "spirv.stack"  # on a function with an alloca of run-time size
HAS_RECORDS: Final = "spirv.debug-records"  # see `debug_records`

Operand = Value | int | str


def operand(item: Operand) -> Value:
    """An integer as an i32, a string as metadata, and a value as it is."""
    if isinstance(item, int):
        return i32(item)
    return MDString(item) if isinstance(item, str) else item


def c_string(value: Value) -> str | None:
    """A metadata string, or the C string in a constant variable."""
    if isinstance(value, MDString):
        return value.text
    held = value.initializer if isinstance(value, Variable) and value.constant else None
    if held is None or held.type.kind != types.ARRAY or held.type.elem is not types.I8:
        return None
    if not isinstance(held, ConstAggregate):
        return "" if isinstance(held, ConstNull) else None
    data = bytes([int_value(member) or 0 for member in held.members])
    return data.partition(b"\0")[0].decode("utf-8", "surrogateescape")


def decorations(target: Global | Inst) -> list[MDNode]:
    """Each decoration, as a node of the decoration and its operands."""
    if isinstance(target, Inst):
        node = target.attached(DECORATIONS)
    else:
        node = target.metadata.get(DECORATIONS)
    return [] if node is None else [item for item in node.operands if isinstance(item, MDNode)]


def decorate(target: Global | Inst, decoration: str, *operands: Operand) -> None:
    added = MDNode([MDString(decoration), *map(operand, operands)])
    node = MDNode([*decorations(target), added])
    if isinstance(target, Inst):
        target.edit().metadata[DECORATIONS] = node
    else:
        target.metadata[DECORATIONS] = node


def execution_model(fn: Function) -> str:
    """Such as "GLCompute" or "Kernel" for an entry point, and "" for any other function."""
    return str(fn.attrs.get(ENTRY_POINT, ""))


def make_entry_point(fn: Function, model: str) -> None:
    fn.attrs = {**fn.attrs, ENTRY_POINT: model}


def add_execution_mode(module: Module, fn: Function, mode: str, *operands: Operand) -> None:
    node = MDNode([fn, MDString(mode), *map(operand, operands)], line=fn.line)
    module.metadata.setdefault(EXECUTION_MODES, []).append(node)


def _attached_number(variable: Variable, key: str) -> int | None:
    node = variable.metadata.get(key)
    return int_value(node.operands[0]) if node is not None and node.operands else None


def length_id(variable: Variable) -> int | None:
    """The id of the specialization constant that is the variable's length, if it has one."""
    return _attached_number(variable, LENGTH_ID)


def fixed_tag(variable: Variable) -> int | None:
    """The high word of the addresses in a buffer that outlives a launch, and so may hold them."""
    return _attached_number(variable, FIXED_TAG)
