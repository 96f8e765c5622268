"""Encoding operands as the grammar describes them.

    OpImageSampleExplicitLod   %image, %uv, !"Lod|ConstOffset", %lod, %offset
    the grammar                IdRef  IdRef ImageOperands, and then each set bit's parameters
    the words                  id     id    0xA                 id    id

So instructions, decorations and execution modes need no code of their own.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from spvbackend.diagnostics import Reject, suggestion
from spvbackend.ir import constants, types
from spvbackend.ir.annotations import c_string
from spvbackend.ir.constants import ConstFloat, ConstInt, Undef
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, MDString, Value
from spvbackend.light_typing import Final
from spvbackend.select.output import Output
from spvbackend.select.types import number_words, signed_type, type_id
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Enumerant, Operand
from spvbackend.spirv.sections import string_words

IdOf = Callable[[Output, Value], int]

_ID_ENUMERANTS: Final = {"IdScope": "Scope", "IdMemorySemantics": "MemorySemantics"}
_FUNCTION_OPERANDS: Final = ("Invoke", "Function")
_OFFSETS: Final = ("ConstOffset", "Offset", "ConstOffsets")
_ORDERINGS: Final = "Acquire|Release|AcquireRelease|SequentiallyConsistent"


def takes_only_values(operand: Operand) -> bool:
    """Whether an operand is the id of any value, and not of a type, a function or an enumerant."""
    return (
        grammar.category(operand.kind) == "Id"
        and operand.kind not in _ID_ENUMERANTS
        and not _is_type(operand)
        and operand.name not in _FUNCTION_OPERANDS
    )


def _is_type(operand: Operand) -> bool:
    return operand.name.endswith(("Type", "type"))


def enumerant_value(kind: str, value: Value | None, what: str) -> int:
    """An enumerant, or a mask of them, given as a number or by name."""
    if isinstance(value, MDString):
        number = 0
        for name in value.text.split("|"):
            found = grammar.find_enumerant(kind, name)
            if found is None:
                hint = suggestion(name, grammar.enumerant_names(kind))
                raise Reject(f"'{name}' is not a {kind}, in {what}{hint}")
            number |= found.value
        return number
    if not isinstance(value, ConstInt):
        raise Reject(f"the {kind} operand of {what} must be a constant integer")
    if grammar.find_values(kind, value.value) is None:
        raise Reject(f"{value.value} is not a valid {kind}, in {what}")
    return value.value


def find_enumerant(kind: str, value: Value | None, what: str) -> Enumerant:
    found = grammar.find_value(kind, enumerant_value(kind, value, what))
    if found is None:
        raise Reject(f"{what} must name one {kind}")
    return found


class Encoder:
    """Turns `values` into `words`. `what` names the instruction in messages."""

    __slots__ = ("id_of", "next", "out", "values", "what", "words")

    def __init__(self, out: Output, id_of: IdOf, what: str, values: Sequence[Value | None]) -> None:
        self.out = out
        self.id_of = id_of
        self.what = what
        self.values = values
        self.next = 0
        self.words: list[int] = []

    def encode(self, operands: tuple[Operand, ...]) -> list[int]:
        self._sequence(operands)
        if self.next < len(self.values):
            raise Reject(f"{self.what} takes {self.next} operands here, and has {len(self.values)}")
        return self.words

    def _sequence(self, operands: tuple[Operand, ...]) -> None:
        for operand in operands:
            if operand.quantifier == "*":
                while self.next < len(self.values):
                    self._one(operand)
            elif not operand.quantifier or self.next < len(self.values):
                self._one(operand)

    def _one(self, operand: Operand) -> None:
        kind = operand.kind
        category = grammar.category(kind)
        if category == "Composite":
            self._sequence(tuple(Operand(base, "", operand.name) for base in grammar.bases(kind)))
            return
        value = self.values[self.next] if self.next < len(self.values) else None
        if value is None:
            raise Reject(f"{self.what} has too few operands: it lacks {_describe(operand)}")
        self.next += 1
        if category == "Id":
            self.words.append(self._id(operand, value))
        elif category == "Literal":
            self._literal(operand, value)
        else:
            number = enumerant_value(kind, value, self.what)
            self.words.append(number)
            for found in grammar.find_values(kind, number) or []:
                if kind == "ImageOperands" and found.name in _OFFSETS and self._signed_offset():
                    continue
                self._sequence(found.parameters)

    def _signed_offset(self) -> bool:
        """Take a constant texel offset. Vulkan holds it to its limits by the sign of its type."""
        value = self.values[self.next] if self.next < len(self.values) else None
        result = 0 if self.out.kernel or value is None else _signed_id(self.out, value)
        if result:
            self.words.append(result)
            self.next += 1
        return bool(result)

    def _id(self, operand: Operand, value: Value) -> int:
        out = self.out
        kind = _ID_ENUMERANTS.get(operand.kind)
        if kind is not None:
            if isinstance(value, (MDString, ConstInt)):
                value = constants.i32(self._scope_or_semantics(kind, value))
            elif value.type is not types.I32:
                raise Reject(f"the {kind} operand of {self.what} must be an i32")
        elif isinstance(value, MDString):
            return out.string(value.text)
        elif isinstance(value, Undef) and _is_type(operand):
            return type_id(out, value.type)
        elif isinstance(value, Function) and operand.name in _FUNCTION_OPERANDS:
            out.body.uses.append(value)
            return out.symbol(value)
        return self.id_of(out, value)

    def _scope_or_semantics(self, kind: str, value: Value) -> int:
        number = enumerant_value(kind, value, self.what)
        for found in grammar.find_values(kind, number) or []:
            if "VulkanMemoryModel" in found.needs.capabilities and not self.out.vulkan_memory_model:
                raise Reject(f"{found.name}, in {self.what}, needs the Vulkan memory model")
        if kind == "MemorySemantics" and number & grammar.value(kind, _ORDERINGS):
            self.out.ordered |= number
        return number

    def _literal(self, operand: Operand, value: Value) -> None:
        kind = operand.kind
        if kind == "LiteralString":
            text = c_string(value)
            if text is None:
                raise Reject(f"{_describe(operand)} of {self.what} must be a constant string")
            self.words += string_words(text)
        elif kind == "LiteralSpecConstantOpInteger":
            self._nested_instruction(value)
        elif not isinstance(value, (ConstInt, ConstFloat)):
            raise Reject(
                f"{_describe(operand)} of {self.what} is a literal, so it must be constant"
            )
        else:
            bits = value.value if isinstance(value, ConstInt) else value.bits
            if kind == "LiteralContextDependentNumber":
                self.words += number_words(bits, value.type.bits)
            elif kind == "LiteralFloat" and isinstance(value, ConstFloat):
                self.words.append(constants.float_bits(types.F32, value.value))
            elif bits >> 32:
                raise Reject(f"{_describe(operand)} of {self.what} does not fit in 32 bits")
            else:
                self.words.append(bits)

    def _nested_instruction(self, value: Value) -> None:
        found = None
        if isinstance(value, MDString):
            found = grammar.find_instruction(value.text)
        elif isinstance(value, ConstInt):
            found = grammar.find_opcode(value.value)
        if found is None:
            raise Reject(f"the first operand of {self.what} must be a constant opcode")
        self.words.append(found.opcode)
        self._sequence(found.operands)


def _signed(ty: Type) -> Type:
    return types.array_type(_signed(ty.elem), ty.count) if ty.is_aggregate else signed_type(ty)


def _signed_id(out: Output, value: Value) -> int:
    """A constant of i32s, or an array of vectors of them, as signed; or 0 for any other value."""
    ty = value.type
    if isinstance(value, ConstInt):
        fits = ty is types.I32
        return out.share("OpConstant", type_id(out, _signed(ty)), [value.value]) if fits else 0
    if ty.kind not in (types.VECTOR, types.ARRAY) or not 0 < ty.count <= 4:
        return 0
    members = [constants.member(value, index) for index in range(ty.count)]
    ids = [0 if member is None else _signed_id(out, _defined(member)) for member in members]
    return out.share("OpConstantComposite", type_id(out, _signed(ty)), ids) if all(ids) else 0


def _defined(value: Value) -> Value:
    return constants.zero(value.type) if isinstance(value, Undef) else value


def _describe(operand: Operand) -> str:
    return f"the {operand.name or operand.kind} operand"
