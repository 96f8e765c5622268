"""OpSource, and OpLine from `!dbg`."""

from __future__ import annotations

from spvbackend.ir.constants import int_value
from spvbackend.ir.values import Block, Function, Inst, MDNode, MDString
from spvbackend.light_typing import Final
from spvbackend.select.output import Output, append
from spvbackend.spirv import grammar
from spvbackend.spirv.sections import string_words

_LANGUAGES: Final = {"opencl.cxx.version": "CPP_for_OpenCL", "opencl.ocl.version": "OpenCL_C"}
_OPENCL_CPP: Final = grammar.value("SourceLanguage", "OpenCL_CPP")


def declare_source(out: Output) -> None:
    metadata = out.ctx.module.metadata
    extensions = [
        name.text
        for node in metadata.get("opencl.used.extensions", [])
        for name in node.operands
        if isinstance(name, MDString)
    ]
    for extension in dict.fromkeys(extensions):
        append(out.spv.sources, "OpSourceExtension", string_words(extension))
    append(out.spv.sources, "OpSource", source_language(out))


def source_language(out: Output) -> list[int]:
    """The source language and its version."""
    for name, language in _LANGUAGES.items():
        numbers = _numbers(out, name)
        if len(numbers) >= 2:
            version = (max(numbers[0], 1) * 100 + numbers[1]) * 1000
            return [grammar.value("SourceLanguage", language), version & 0xFFFFFFFF]
    given = _numbers(out, "spirv.Source")
    if len(given) == 2 and grammar.find_value("SourceLanguage", given[0]) is not None:
        return given
    return [_OPENCL_CPP, 100000] if out.kernel else [0, 0]


def _numbers(out: Output, name: str) -> list[int]:
    nodes = out.ctx.module.metadata.get(name)
    if not nodes:
        return []
    values = [int_value(operand) for operand in nodes[0].operands]
    return [value & 0xFFFFFFFF for value in values if value is not None]


class Lines:
    """Writes an OpLine wherever the location changes within a block.

    `held` says that the last instruction must be followed at once by the next. `is_wanted` says
    that instructions are to be passed to `move_to`.
    """

    __slots__ = ("current", "files", "held", "is_wanted", "location", "out")

    def __init__(self, out: Output) -> None:
        self.out = out
        self.location: MDNode | None = None
        self.current: list[int] = []
        self.held = False
        module = out.ctx.module
        self.is_wanted = bool(module.locations) and not module.only_tracks_locations()
        self.files: dict[MDNode, int] = {}

    def begin_function(self, fn: Function) -> None:
        """Lines alone say nothing of a function."""

    def end_function(self) -> None:
        """Nor of the variables that it uses."""

    def begin_block(self, block: Block) -> None:
        self.location = None
        self.current = []

    def move_to(self, inst: Inst, holds_next: bool) -> bool:
        """Go to the location of an instruction, and say whether it is only a debug record."""
        held, self.held = self.held, holds_next
        location = self.out.ctx.module.locations.get(inst.line)
        if held or location is self.location:
            return False
        self.location = location
        scope = None if location is None else location.fields.get("scope")
        place: list[int] = []
        if location is not None and isinstance(scope, MDNode):
            place = [self._file(scope), _field(location, "line"), _field(location, "column")]
        if place != self.current:
            self.current = place
            append(self.out.body.words, "OpLine" if place else "OpNoLine", place)
        return False

    def _file(self, scope: MDNode) -> int:
        found = self.files.get(scope)
        if found is None:
            from spvbackend.ir.debug_nodes import file_of, path_of

            found = self.files[scope] = self.out.string(path_of(file_of(scope)))
        return found


def _field(node: MDNode, name: str) -> int:
    text = node.fields.get(name)
    return int(text) & 0xFFFFFFFF if isinstance(text, str) and text.isdecimal() else 0
