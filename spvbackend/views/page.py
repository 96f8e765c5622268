"""One self-contained page with each function after each pass, side by side."""

from __future__ import annotations

import re
from difflib import SequenceMatcher
from html import escape
from typing import Final

from spvbackend.result import Result

_NAME: Final = r'(?:[-\w$.]+|"[^"]*")'
_VALUE: Final = re.compile(rf'([%@]{_NAME}|^{_NAME}(?=:))|"[^"]*"', re.MULTILINE)
_DEFINITION: Final = re.compile(rf"^define [^@\n]*(@{_NAME}).*?^}}$", re.MULTILINE | re.DOTALL)
_SELECTED: Final = re.compile(
    r"^([^;\n]*)[ \t]; -- Begin function ([^\n]*)(.*?OpFunctionEnd)$", re.MULTILINE | re.DOTALL
)
_NUMBERED: Final = re.compile(r"(?<=[%!])\d+|^\d+(?=:)")
_LEGEND: Final = (
    "Green lines are new in their pass. A red bar stands for lines that it removed, and shows them "
    "under the pointer. Click a value to mark it in every column."
)
_STYLE: Final = """
:root { color-scheme: light dark; font-family: system-ui, sans-serif }
h1 { font-size: 1.3em } h2 { font-size: 1.1em }
.columns { display: flex; gap: 3px; overflow: auto; max-height: 85vh; align-items: flex-start }
details { border: 1px solid #8886; border-radius: 4px; flex: none }
details[open] { flex: 1 0 max(20%, 15em); min-width: 0 }
summary { cursor: pointer; padding: 4px 8px; background: #8882; font-weight: 600 }
small { font-weight: 400 }
details:not([open]) > summary { writing-mode: vertical-lr; padding: 4px 0; font: 11px system-ui }
.code { font: 11px/1.35 monospace; white-space: pre-wrap; overflow-wrap: anywhere }
.code > div { padding: 0 4px 0 5ch; text-indent: -4.5ch }
.changed { background: #2ea04333 }
.removed { height: 4px; background: #f8514988 }
.value { cursor: pointer; color: light-dark(#0550ae, #79c0ff) }
.marked { background: #ffd33d; color: #000 }
"""
_SCRIPT: Final = """
document.addEventListener("click", event => {
  const clicked = event.target.closest(".value");
  if (!clicked) return;
  const name = clicked.classList.contains("marked") ? null : clicked.dataset.name;
  for (const value of clicked.closest("section").querySelectorAll(".value"))
    value.classList.toggle("marked", value.dataset.name === name);
});
"""


def _marked_up(text: str) -> str:
    parts = []
    end = 0
    for match in _VALUE.finditer(text):
        if match[1]:
            name = escape(match[1] if match[1][0] in "%@" else "%" + match[1])
            parts.append(escape(text[end : match.start()]))
            parts.append(f'<span class="value" data-name="{name}">{escape(match[1])}</span>')
            end = match.end()
    return "".join(parts) + escape(text[end:])


def _compared(line: str) -> str:
    """Numbered values and metadata shift whenever one is added, which is no change."""
    return _NUMBERED.sub("", line)


def _changes(before: list[str], after: list[str]) -> tuple[str, str]:
    """The lines of `after` with the new ones marked, and a count of what came and went."""
    matcher = SequenceMatcher(None, [*map(_compared, before)], [*map(_compared, after)])
    parts = []
    added = removed = 0
    for kind, old_start, old_end, start, end in matcher.get_opcodes():
        if kind != "equal":
            added += end - start
            removed += old_end - old_start
        if kind == "delete":
            gone = escape("\n".join(before[old_start:old_end]))
            parts.append(f'<div class="removed" title="{gone}"></div>')
        parts += _lines(after[start:end], "" if kind == "equal" else ' class="changed"')
    return "".join(parts), f"+{added} &minus;{removed}"


def _lines(lines: list[str], attributes: str = "") -> list[str]:
    return [f"<div{attributes}>{_marked_up(line) or ' '}</div>" for line in lines]


def _column(heading: str, note: str, body: str, is_open: bool = True) -> str:
    summary = f"<summary>{escape(heading)} <small>{note}</small></summary>"
    return f'<details{" open" * is_open}>{summary}<div class="code">{body}</div></details>'


def _section(title: str, passes: list[tuple[str, str]], spirv: str) -> str:
    """A column for each pass, which starts closed if the pass changed nothing, and then `spirv`."""
    cells = []
    previous: list[str] = []
    for heading, text in passes:
        lines = text.split("\n")
        if not previous:
            cells.append(_column(heading, "", "".join(_lines(lines))))
        elif lines == previous:
            cells.append(_column(heading, "no change", "".join(_lines(lines)), is_open=False))
        else:
            body, counts = _changes(previous, lines)
            cells.append(_column(heading, counts, body))
        previous = lines
    if spirv:
        lines = [line.strip() for line in spirv.splitlines()]
        cells.append(_column("SPIR-V", "", "".join(_lines(lines))))
    return f'<section><h2>{escape(title)}</h2><div class="columns">{"".join(cells)}</div></section>'


def trace_page(name: str, result: Result) -> str:
    """Each function, then the rest of the IR, then the whole module as SPIR-V."""
    functions: dict[str, list[tuple[str, str]]] = {}
    rest = []
    for snapshot in result.trace:
        for match in _DEFINITION.finditer(snapshot.ir):
            functions.setdefault(match[1], []).append((snapshot.after, match[0]))
        rest.append((snapshot.after, re.sub(r"\n{3,}", "\n\n", _DEFINITION.sub("", snapshot.ir))))
    assembly = result.assembly
    selected = {match[2]: match[1] + match[3] for match in _SELECTED.finditer(assembly)}
    sections = [
        _section(function, passes, selected.get(function[1:].strip('"'), ""))
        for function, passes in functions.items()
    ]
    if rest:
        sections.append(_section("Outside the functions", rest, ""))
    if assembly:
        sections.append(_section("The module", [], assembly))
    legend = _LEGEND if rest else "Compile with trace=True to see the IR after each pass."
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{escape(name)}</title>'
        f"<style>{_STYLE}</style>\n<h1>{escape(name)}</h1><p>{legend}</p>\n"
        + "\n".join(sections)
        + f"\n<script>{_SCRIPT}</script></html>\n"
    )


def notebook_frame(result: Result) -> str:
    """The page in a frame of its own, so that its style and script stay out of the notebook."""
    page = escape(trace_page(f"{len(result.binary)} bytes for {result.triple}", result))
    style = "width: 100%; height: 36em; border: 0; resize: vertical"
    return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'
