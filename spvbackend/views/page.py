"""One self-contained page with each function after each pass, side by side."""

from __future__ import annotations

import re
from html import escape
from typing import Final

from spvbackend.result import Result

_NAME: Final = r'(?:[-\w$.]+|"[^"]*")'
_VALUE: Final = re.compile(rf'([%@]{_NAME}|^{_NAME}(?=:))|"[^"]*"', re.MULTILINE)
_DEFINITION: Final = re.compile(rf"^define [^@\n]*(@{_NAME}).*?^}}$", re.MULTILINE | re.DOTALL)
_STYLE: Final = """
:root { color-scheme: light dark; font-family: system-ui, sans-serif }
h1 { font-size: 1.3em } h2 { font-size: 1.1em }
.columns { display: flex; gap: 8px; overflow: auto; max-height: 85vh; align-items: flex-start }
details { border: 1px solid #8886; border-radius: 4px; flex: none }
summary { cursor: pointer; padding: 4px 8px; background: #8882; font-weight: 600 }
details:not([open]) > summary { writing-mode: vertical-lr; font-weight: 400 }
pre { margin: 8px; max-width: 90ch; white-space: pre-wrap; overflow-wrap: anywhere }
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


def _section(title: str, columns: list[tuple[str, str]]) -> str:
    """A column that equals the one before it starts closed."""
    cells = []
    previous = ""
    for heading, text in columns:
        state, note = ("", " (no change)") if text == previous else (" open", "")
        summary = f"<summary>{escape(heading)}{note}</summary>"
        cells.append(f"<details{state}>{summary}<pre>{_marked_up(text)}</pre></details>")
        previous = text
    return f'<section><h2>{escape(title)}</h2><div class="columns">{"".join(cells)}</div></section>'


def trace_page(name: str, result: Result) -> str:
    functions: dict[str, list[tuple[str, str]]] = {}
    rest = []
    for snapshot in result.trace:
        for match in _DEFINITION.finditer(snapshot.ir):
            functions.setdefault(match[1], []).append((snapshot.after, match[0]))
        rest.append((snapshot.after, re.sub(r"\n{3,}", "\n\n", _DEFINITION.sub("", snapshot.ir))))
    sections = [_section(function, columns) for function, columns in functions.items()]
    sections.append(_section("Outside the functions", rest))
    if result.binary:
        sections.append(_section("SPIR-V", [("select", result.assembly)]))
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{escape(name)}</title>'
        f"<style>{_STYLE}</style>\n<h1>{escape(name)}</h1>"
        "<p>Click a value to mark it in every column.</p>\n"
        + "\n".join(sections)
        + f"\n<script>{_SCRIPT}</script></html>\n"
    )
