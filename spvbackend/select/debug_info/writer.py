"""Writing the instructions of either set of debug information.

NonSemantic.Shader.DebugInfo.100 is OpenCL.DebugInfo.100 with constants in place of literals, and a
few operands fewer. So operands are given by the grammar's names, and each set takes its own.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.ir import types
from spvbackend.select.output import Output, append
from spvbackend.select.types import integer_id, type_id
from spvbackend.spirv import grammar

MAX_TEXT: Final = 0x3FFF  # a string has at most 65,535 bytes, and a character at most four


class Id(NamedTuple):
    value: int


# An id, a number or a string.
Item = Id | int | str
Operands = dict[str, Item | list[Item]]


def enumerant(kind: str, names: str) -> int:
    return grammar.value(kind, names) if names else 0


class Writer:
    __slots__ = ("ext_set", "out")

    def __init__(self, out: Output) -> None:
        self.out = out
        self.ext_set = "OpenCL.DebugInfo.100" if out.kernel else "NonSemantic.Shader.DebugInfo.100"

    def reserve(self) -> Id:
        return Id(self.out.spv.new_id())

    def declare(self, name: str, operands: Operands, result: Id | None = None) -> Id:
        """An instruction at module level."""
        return self._write(self.out.spv.globals, name, operands, result or self.reserve())

    def share(self, name: str, operands: Operands) -> Id:
        """As `declare`, but once for all that are equal."""
        head, *words = self._words(name, operands)
        return Id(self.out.share("OpExtInst", head, words))

    def emit(self, name: str, operands: Operands) -> None:
        """An instruction in the current function."""
        self._write(self.out.body.words, name, operands, self.reserve())

    def nothing(self) -> Id:
        return self.share("DebugInfoNone", {})

    def _write(self, section: list[int], name: str, operands: Operands, result: Id) -> Id:
        head, *words = self._words(name, operands)
        append(section, "OpExtInst", [head, result.value, *words])
        return result

    def _words(self, name: str, operands: Operands) -> list[int]:
        """The result type, and what follows the result."""
        out, found = self.out, grammar.instruction(f"{self.ext_set}/{name}")
        words = [type_id(out, types.VOID), out.ext_set(self.ext_set), found.opcode]
        for operand in found.operands:
            given = operands.get(operand.name, []) if operand.quantifier else operands[operand.name]
            for item in given if isinstance(given, list) else [given]:
                if isinstance(item, Id):
                    words.append(item.value)
                elif isinstance(item, str):
                    words.append(out.string(item.partition("\0")[0][:MAX_TEXT]))
                else:
                    words.append(integer_id(out, item) if "IdRef" in operand.kind else item)
        return words
