"""From a line number to a diagnostic, with the IR's text and the frontend's source position."""

from __future__ import annotations

from spvbackend.diagnostics import Diagnostic, SourceLocation
from spvbackend.ir.values import MDNode, MDString, Module, input_line
from spvbackend.light_typing import Final

Note = tuple[str, int, int, str]  # severity, line, column, message
MAX_ERRORS: Final = 20


def locate(notes: list[Note], text: str, name: str, module: Module) -> tuple[Diagnostic, ...]:
    """A diagnostic for each distinct note, errors first, as far as the twentieth error."""
    lines = text.split("\n") if notes else []
    found = []
    errors = 0
    distinct = {(note[0], input_line(note[1]), note[2], note[3]): None for note in notes}
    for severity, line, column, message in sorted(distinct, key=_is_no_error):
        shown = lines[line - 1].rstrip("\r") if 0 < line <= len(lines) else ""
        if line and not column:
            column = len(shown) - len(shown.lstrip()) + 1
        source = _source_location(module.locations.get(line))
        found.append(Diagnostic(line, column, message, severity, name, shown, source))
        errors += severity == "error"
        if errors == MAX_ERRORS:
            break
    return tuple(found)


def _is_no_error(note: Note) -> bool:
    return note[0] != "error"


def _source_location(node: MDNode | None) -> SourceLocation | None:
    if node is None:
        return None
    line, column = _number(node, "line"), _number(node, "column")
    seen = set()
    while "filename" not in node.fields and node not in seen:
        seen.add(node)
        outer = node.fields.get("file") or node.fields.get("scope")
        node = outer if isinstance(outer, MDNode) else node
    file = node.fields.get("filename")
    return SourceLocation(file.text, line, column) if isinstance(file, MDString) and line else None


def _number(node: MDNode, field: str) -> int:
    text = node.fields.get(field)
    return int(text) if isinstance(text, str) and text.isdecimal() and len(text) < 20 else 0
