"""OpSource, and OpLine from `!dbg`."""

from __future__ import annotations

from spvbackend.ir.constants import int_value
from spvbackend.ir.values import MDNode, MDString
from spvbackend.select.output import Output, append
from spvbackend.spirv import grammar


def declare_source(out: Output) -> None:
    language, version = ("OpenCL_CPP", 100000) if out.kernel else ("Unknown", 0)
    for name, named in (
        ("opencl.ocl.version", "OpenCL_C"),
        ("opencl.cxx.version", "CPP_for_OpenCL"),
    ):
        numbers = _numbers(out, name)
        if len(numbers) >= 2:
            language, version = named, (numbers[0] * 100 + numbers[1]) * 1000
    words = [grammar.value("SourceLanguage", language), version & 0xFFFFFFFF]
    given = _numbers(out, "spirv.Source")
    if len(given) == 2 and grammar.find_value("SourceLanguage", given[0]) is not None:
        words = given
    append(out.spv.sources, "OpSource", words)


def _numbers(out: Output, name: str) -> list[int]:
    nodes = out.ctx.module.metadata.get(name)
    values = [int_value(operand) for operand in nodes[0].operands] if nodes else []
    return [value & 0xFFFFFFFF for value in values if value is not None]


class Lines:
    """Writes an OpLine wherever the location changes within a block."""

    __slots__ = ("current", "files", "out")

    def __init__(self, out: Output) -> None:
        self.out = out
        self.current: list[int] = []
        self.files: dict[MDNode, int] = {}

    def move_to(self, location: MDNode | None) -> None:
        scope = None if location is None else location.fields.get("scope")
        place: list[int] = []
        if location is not None and isinstance(scope, MDNode):
            place = [self._file(scope), _field(location, "line"), _field(location, "column")]
        if place != self.current:
            self.current = place
            append(self.out.body.words, "OpLine" if place else "OpNoLine", place)

    def _file(self, scope: MDNode) -> int:
        found = self.files.get(scope)
        if found is None:
            file = scope.fields.get("file")
            node = file if isinstance(file, MDNode) else scope
            path, directory = _text(node, "filename"), _text(node, "directory")
            if directory and not path.startswith("/") and path[1:2] != ":":
                path = f"{directory.rstrip('/')}/{path}"
            found = self.files[scope] = self.out.string(path)
        return found


def _field(node: MDNode, name: str) -> int:
    text = node.fields.get(name)
    return int(text) & 0xFFFFFFFF if isinstance(text, str) and text.isdecimal() else 0


def _text(node: MDNode, name: str) -> str:
    value = node.fields.get(name)
    return value.text if isinstance(value, MDString) else ""
