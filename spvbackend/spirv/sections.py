"""A module is its sections, in the specification's order, each a flat list of words."""

from __future__ import annotations


class SpirvModule:
    """A module under construction.

    The selector fills every section but `capabilities` and `extensions`, which module analysis
    derives from the rest, as it does the version. `annex` is no part of the module: it holds the
    reflection records that the device would refuse.
    """

    __slots__ = (
        "annex", "annotations", "bound", "capabilities", "data_strings", "declarations",
        "definitions", "entry_points", "execution_modes", "extensions", "globals", "imports",
        "memory_model", "names", "sources", "version",
    )  # fmt: skip

    def __init__(self) -> None:
        self.version = (1, 0)
        self.bound = 1
        self.capabilities: list[int] = []
        self.extensions: list[int] = []
        self.imports: list[int] = []
        self.memory_model: list[int] = []
        self.entry_points: list[int] = []
        self.execution_modes: list[int] = []
        self.sources: list[int] = []  # OpString and OpSource
        self.names: list[int] = []
        self.annotations: list[int] = []
        self.globals: list[int] = []  # types, constants and variables
        self.declarations: list[int] = []
        self.definitions: list[int] = []
        # ClspvReflection has one string for a buffer's bytes, which may fill its instruction.
        self.data_strings: set[int] = set()
        self.annex: list[int] = []

    def new_id(self) -> int:
        self.bound += 1
        return self.bound - 1

    def sections(self) -> tuple[list[int], ...]:
        return (
            self.capabilities, self.extensions, self.imports, self.memory_model, self.entry_points,
            self.execution_modes, self.sources, self.names, self.annotations, self.globals,
            self.declarations, self.definitions,
        )  # fmt: skip


def emit(section: list[int], opcode: int, operands: list[int]) -> None:
    section.append((len(operands) + 1) << 16 | opcode)
    section += operands


def string_words(text: str) -> list[int]:
    data = text.encode("utf-8", "surrogateescape") + b"\0"
    return [int.from_bytes(data[i : i + 4], "little") for i in range(0, len(data), 4)]
