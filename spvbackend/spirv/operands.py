"""Splitting an instruction's words into operands, by the grammar.

Every operand is one integer, so a 64-bit literal is its value, and a string is its bytes read as
a little-endian number, which `text` turns back.

    OpLoad %type %result | 7 3 4   ->   kinds IdRef, MemoryAccess, LiteralInteger; values 7, 3, 4
"""

from __future__ import annotations

from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Operand

NUMBER: Final = "LiteralContextDependentNumber"
STRING: Final = "LiteralString"


class Malformed(Exception):
    """The words do not fit the grammar."""


def text(value: int) -> str:
    data = value.to_bytes((value.bit_length() + 7) // 8, "little")
    return data.decode("utf-8", "surrogateescape")


def is_enumeration(kind: str) -> bool:
    return grammar.category(kind).endswith("Enum")


class Operands:
    """The `kinds` and `values` in `words`. A number whose size is its type's has `width` words."""

    __slots__ = ("kinds", "position", "values", "width", "words")

    def __init__(self, expected: tuple[Operand, ...], words: list[int], width: int = 1) -> None:
        self.words = words
        self.width = width
        self.position = 0
        self.kinds: list[str] = []
        self.values: list[int] = []
        self._read_all(expected)
        if self.position < len(words):
            raise Malformed(f"it has {len(words) - self.position} word(s) too many")

    def _read_all(self, expected: tuple[Operand, ...]) -> None:
        for operand in expected:
            if operand.quantifier == "*":
                while self.position < len(self.words):
                    self._read(operand.kind)
            elif not operand.quantifier or self.position < len(self.words):
                self._read(operand.kind)

    def _read(self, kind: str) -> None:
        category = grammar.category(kind)
        if category == "Composite":
            first, second = grammar.bases(kind)
            # Only OpSwitch has this pair, and its literals are as wide as its selector.
            self._read(NUMBER if kind == "PairLiteralIntegerIdRef" else first)
            self._read(second)
            return
        value = self._take(kind, self._length(kind))
        self.kinds.append(kind)
        self.values.append(value)
        if category == "ValueEnum" or category == "BitEnum":
            enumerants = grammar.find_values(kind, value)
            if enumerants is None:
                raise Malformed(f"{value} is not a known {kind}")
            for enumerant in enumerants:
                self._read_all(enumerant.parameters)
        elif kind == "LiteralSpecConstantOpInteger":
            operation = grammar.find_opcode(value)
            if (
                operation is None
                or not operation.has_type
                or operation.group == "Constant-Creation"
            ):
                raise Malformed(f"{value} is not the opcode of an operation")
            self._read_all(operation.operands)

    def _length(self, kind: str) -> int:
        if kind != STRING:
            return self.width if kind == NUMBER else 1
        for index in range(self.position, len(self.words)):
            data = self.words[index].to_bytes(4, "little")
            if 0 in data:
                if any(data[data.index(0) :]):
                    raise Malformed("a string is not padded with zeros")
                return index + 1 - self.position
        raise Malformed("a string has no end")

    def _take(self, kind: str, count: int) -> int:
        start = self.position
        self.position += count
        if self.position > len(self.words):
            raise Malformed(f"it ends before an operand of kind {kind}")
        if count == 1:
            return self.words[start]
        data = b"".join([word.to_bytes(4, "little") for word in self.words[start : self.position]])
        return int.from_bytes(data, "little")
