"""Decorations and controls, as flags, attributes and metadata.

What LLVM has no word for goes into `!spirv.Decorations`, from which the selector restores it.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.equivalents import (
    FAST_MATH_MODES,
    FLOAT_CONTROLS2_MODES,
    LOOP_CONTROLS,
    PARAMETER_ATTRIBUTES,
    SELECTION_CONTROLS,
)
from spvbackend.ir import flags, ops, types
from spvbackend.ir.annotations import DECORATIONS
from spvbackend.ir.constants import i32
from spvbackend.ir.values import Attributes, Inst, MDNode, MDString, Value
from spvbackend.lifter.body import Unit
from spvbackend.lifter.shapes import Shape
from spvbackend.lifter.source import Source
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.operands import STRING, text

# Decorations that the IR says in another way, and hints whose operands are dropped.
_SAID: Final = frozenset((
    "LinkageAttributes", "Constant", "FuncParamAttr", "NoSignedWrap", "NoUnsignedWrap",
    "NonUniform", "SpecId", "SaturatedConversion", "SaturatedToLargestFloat8NormalConversionEXT",
    "AliasScopeINTEL", "NoAliasINTEL", "CounterBuffer", "AlignmentId", "MaxByteOffsetId",
))  # fmt: skip
_WRAPS: Final = {"NoSignedWrap": flags.NSW, "NoUnsignedWrap": flags.NUW}
_WRAPPING: Final = (ops.ADD, ops.SUB, ops.MUL, ops.SHL)
_FAST_MATH: Final = [
    (grammar.value("FPFastMathMode", name), bits)
    for bits, name in {**FAST_MATH_MODES, **FLOAT_CONTROLS2_MODES, flags.FAST: "Fast"}.items()
]
_WITH_FLOAT_FLAGS: Final = (ops.FNEG, ops.FPTRUNC, ops.FPEXT, ops.SELECT, ops.PHI, ops.CALL)
_ATTRIBUTES: Final = {name: attribute for attribute, name in PARAMETER_ATTRIBUTES.items()}
_EXCLUSIVE: Final = (("zeroext", "signext"), ("byval", "sret"), ("readonly", "readnone"))
_LOOP_PROPERTIES: Final = {control: name for name, control in reversed(LOOP_CONTROLS.items())}


def checked_alignment(number: int) -> int:
    if number & (number - 1):
        raise Reject(f"the alignment {number} is not a power of two")
    return number


def alignment(source: Source, target: int) -> int:
    return checked_alignment(source.number(target, "Alignment") or 0)


def metadata_operands(unit: Unit, args: list[int], kinds: list[str]) -> list[Value | None]:
    """The operands of a decoration or an execution mode."""
    found: list[Value | None] = []
    for kind, arg in zip(kinds, args, strict=True):
        if kind == STRING:
            unit.source.charge(arg.bit_length() >> 9)
            found.append(MDString(text(arg)))
        elif not kind.startswith("Id"):
            found.append(i32(arg))
        else:
            found.append(unit.type_or_constant(arg))
    return found


def decoration_list(unit: Unit, target: int, said: tuple[str, ...]) -> MDNode:
    """The decorations of an id, but for those in `said`."""
    nodes: list[Value | None] = []
    for name, same in unit.source.decorations(target).items():
        if name not in _SAID and name not in said:
            nodes += [MDNode(metadata_operands(unit, each.args, each.kinds)) for each in same]
    return MDNode(nodes)


def attach(metadata: dict[str, MDNode], decorations: MDNode) -> None:
    if decorations.operands:
        metadata[DECORATIONS] = decorations


def annotate(unit: Unit, inst: Instruction, made: Inst) -> None:
    """Give an instruction the decorations of the one that it was made from."""
    op, source = made.op, unit.source
    said = ["Alignment"] if op is ops.ALLOCA else []
    if inst.info.group == "Conversion" and op is ops.CALL:
        said.append("FPRoundingMode")
    for name, bit in _WRAPS.items():
        if op in _WRAPPING and name in source.decorations(inst.result):
            made.flags |= bit
    mode = source.number(inst.result, "FPFastMathMode")
    computes = op.family == ops.BINARY or op in _WITH_FLOAT_FLAGS
    if mode and (op.family == ops.FCMP or (computes and made.type.scalar.kind == types.FLOAT)):
        for bit, bits in _FAST_MATH:
            made.flags |= bits if mode & bit else 0
        said.append("FPFastMathMode")
    decorations = decoration_list(unit, inst.result, tuple(said))
    if decorations.operands:
        attach(made.edit().metadata, decorations)


def parameter_attributes(unit: Unit, target: int, shape: Shape) -> Attributes:
    """The attributes of a parameter, or with a function's id those of its result."""
    source, kind = unit.source, shape.type.kind
    attrs: Attributes = {}
    for decoration in source.decorations(target).get("FuncParamAttr", []):
        name = _ATTRIBUTES.get(grammar.spell("FunctionParameterAttribute", decoration.args[1]), "")
        if not name or kind != (types.INT if name.endswith("ext") else types.POINTER):
            continue
        if name in ("byval", "sret"):
            attrs[name] = unit.shapes.pointee(shape).type
        else:
            attrs.update({"captures": "none"} if name == "nocapture" else {name: ""})
    for first, second in _EXCLUSIVE:
        if first in attrs and second in attrs:
            raise Reject(f"a parameter cannot be both {first} and {second}")
    if kind == types.POINTER:
        sizes = {
            "align": alignment(source, target),
            "dereferenceable": source.number(target, "MaxByteOffset"),
        }
        attrs.update({name: str(size) for name, size in sizes.items() if size})
    return attrs


def function_attributes(control: int) -> Attributes:
    """Producers swap Pure and Const, so either is taken to mean the weaker."""
    names = grammar.spell("FunctionControl", control).split("|")
    attrs: Attributes = {}
    if "OptNoneEXT" in names:
        attrs["optnone"] = ""
    if "DontInline" in names or attrs:
        attrs["noinline"] = ""
    elif "Inline" in names:
        attrs["alwaysinline"] = ""
    if "Pure" in names or "Const" in names:
        attrs["memory"] = "read"
    return attrs


def loop_metadata(words: list[int]) -> MDNode | None:
    """`!llvm.loop`, from a mask of loop controls and its parameters."""
    node = MDNode([])
    position = 1
    for control in grammar.find_values("LoopControl", words[0] if words else 0) or []:
        numbers = words[position : position + len(control.parameters)]
        position += len(numbers)
        name = _LOOP_PROPERTIES.get(control.name)
        if name is not None:
            node.operands.append(MDNode([MDString(name), *map(i32, numbers)]))
    node.operands.insert(0, node)
    node.distinct = True
    return node if len(node.operands) > 1 else None


def selection_metadata(merge: Instruction) -> MDNode | None:
    """`!hlsl.controlflow.hint`, from an OpSelectionMerge."""
    for number, name in SELECTION_CONTROLS.items():
        if merge.args[1] == grammar.value("SelectionControl", name):
            return MDNode([MDString("hlsl.controlflow.hint"), i32(number)])
    return None
