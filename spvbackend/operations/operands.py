"""Checking the operands of a SPIR-V instruction against the grammar.

A fault is an `OperandError`, whose text ends a diagnostic about the call.
"""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.constants import int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import MDString, Value
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar

_C_NUMBERS: Final = (types.I8, types.I16, types.I32, types.I64, types.HALF, types.F32, types.F64)
_COMPUTING_GROUPS: Final = ("Arithmetic", "Relational_and_Logical", "Derivative")
_COMPUTING_PREFIXES: Final = ("OpAtomicF", "OpGroupF", "OpGroupNonUniformF")
_ON_BFLOAT: Final = ("OpDot", "OpMatrixTimesScalar")
_ORDERINGS: Final = ("Acquire", "Release", "AcquireRelease", "SequentiallyConsistent")
# What only reads cannot release, and what only writes cannot acquire.
_NEVER: Final = {
    "OpAtomicLoad": ("Release", "AcquireRelease"),
    "Unequal": ("Release", "AcquireRelease"),
    "OpAtomicStore": ("Acquire", "AcquireRelease"),
    "OpAtomicFlagClear": ("Acquire", "AcquireRelease"),
}
_INTEGERS: Final = ("Index", "Indexes", "Element", "Length", "Num Elements", "Stream")
_KINDS: Final[dict[str, tuple[tuple[int, ...], str]]] = {
    **dict.fromkeys(("Pointer", "Ptr", "Destination"), ((types.POINTER,), "a pointer")),
    **dict.fromkeys(("Sampled Image", "Sampler", "Pipe", "Queue"), ((types.TARGET,), "a handle")),
    "Image": ((types.TARGET, types.POINTER), "an image"),
    **dict.fromkeys(_INTEGERS, ((types.INT,), "an integer")),
    "Coordinate": ((types.INT, types.FLOAT), "a number or a vector"),
}


class OperandError(Exception):
    """The operands would make an invalid instruction."""


def check_elements(instruction: grammar.Instruction, given: tuple[Type, ...]) -> None:
    """A library takes only C's numbers, and outside a matrix little computes in bfloat."""
    name = instruction.name
    computes = instruction.group in _COMPUTING_GROUPS or name.startswith(_COMPUTING_PREFIXES)
    for ty in given:
        scalar = ty.scalar
        if instruction.ext_set:
            refused = scalar.kind in (types.INT, types.FLOAT) and scalar not in _C_NUMBERS
        else:
            refused = computes and scalar is types.BFLOAT and name not in _ON_BFLOAT
        if refused:
            raise OperandError(f"{name} does not take {scalar}; convert it first")


def check_operands(
    instruction: grammar.Instruction, result: Type, values: list[Value]
) -> list[grammar.Enumerant]:
    """Check the number of operands and the literals and scopes among them, which are returned.

    The check ends at a literal that is not constant: that may yet be folded, and selection refuses
    it otherwise.
    """
    name = instruction.name
    expected = list(instruction.operands)
    named: list[grammar.Enumerant] = []
    for index, value in enumerate(values):
        if not expected:
            raise OperandError(f"that is too many operands for {name}")
        slot = expected[0] if expected[0].quantifier == "*" else expected.pop(0)
        what = f"the {slot.name or slot.kind} operand of {name}"
        if slot.kind == "IdRef":
            _check_kind(slot.name, value.type, what)
            continue
        category = grammar.category(slot.kind)
        number = int_value(value)
        if slot.kind in ("IdScope", "IdMemorySemantics") and value.type is not types.I32:
            raise OperandError(f"{what} must be an i32")
        if slot.kind in ("IdScope", "IdMemorySemantics") and number is not None:
            named += _enumerants(slot.kind[2:], number, what)
            if slot.kind == "IdMemorySemantics":
                _check_ordering(name, slot.name, number, what)
        if category in ("Id", "Composite") or isinstance(value, MDString):
            continue
        if number is None:
            return named
        if slot.name == "n" and number != result.lanes:
            raise OperandError(f"{what} must be the result's number of lanes")
        if category != "Literal":
            found = _enumerants(slot.kind, number, what)
            named += found
            expected[:0] = [parameter for each in found for parameter in each.parameters]
            if slot.kind == "ImageOperands":
                _check_image_operands(name, found, values[index + 1 :])
    if expected and not expected[0].quantifier:
        raise OperandError(f"{name} lacks its {expected[0].name or expected[0].kind} operand")
    return named


def _check_kind(slot: str, ty: Type, what: str) -> None:
    """The grammar has no types, but some of its names for operands always mean one kind."""
    kinds, meaning = _KINDS.get(slot, ((), ""))
    if kinds and ty.scalar.kind not in kinds:
        raise OperandError(f"{what} must be {meaning}, not {ty}")


def _check_image_operands(name: str, found: list[grammar.Enumerant], values: list[Value]) -> None:
    names = [each.name for each in found for _ in each.parameters]
    if "ExplicitLod" in name and ("Lod" in names) == ("Grad" in names):
        raise OperandError(f"{name} needs either the image operand Lod or Grad")
    for each, value in zip(names, values, strict=False):
        is_real = each in ("Bias", "Grad", "MinLod") or (each == "Lod" and "Sample" in name)
        wanted = types.F32 if is_real else types.I32
        has_lanes = each == "Grad" or each.endswith("Offset")
        ty = value.type.scalar if has_lanes else value.type
        if ty is not wanted and not each.endswith("Offsets"):
            raise OperandError(f"the image operand {each} must be of {wanted}")


def _check_ordering(name: str, slot: str, semantics: int, what: str) -> None:
    given = [each for each in _ORDERINGS if semantics & grammar.value("MemorySemantics", each)]
    if len(given) > 1:
        raise OperandError(f"{what} has two orderings, {given[0]} and {given[1]}")
    if given and given[0] in _NEVER.get(slot if slot == "Unequal" else name, ()):
        raise OperandError(f"{what} cannot be {given[0]}")


def _enumerants(kind: str, number: int, what: str) -> list[grammar.Enumerant]:
    found = grammar.find_values(kind, number)
    if found is None:
        raise OperandError(f"{what} is {number}, which is no {kind}")
    return found
