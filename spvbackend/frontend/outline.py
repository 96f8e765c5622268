"""Cutting a text into its top-level statements, by lines or by tokens."""

from __future__ import annotations

from itertools import accumulate

from spvbackend.frontend import lexer
from spvbackend.frontend.reader import NO_OFFSETS, Reader, Statement
from spvbackend.light_typing import Final

_KEYWORDS: Final = frozenset(
    "define declare attributes source_filename module uselistorder uselistorder_bb".split()
)
_BRACKETS: Final = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Outline:
    """The statements of a module. Those that are still `lines` are given by their indices."""

    __slots__ = ("bodies", "lines", "metadata", "statements")

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.statements: list[Statement] = []
        self.metadata: list[int] = []
        self.bodies: dict[int, tuple[int, int]] = {}  # by the line of `define`


def by_lines(r: Reader, text: str) -> Outline:
    """Take each line for a statement, and a lone `}` for the end of a function."""
    lines = text.split("\n")
    outline = Outline(lines)
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if not line or line[0] == ";":
            continue
        if line[0] == "!":
            outline.metadata.append(index - 1)
            continue
        r.line = index
        if line.startswith("define "):
            if lines[index : index + 1] == ["{"]:
                line += "\n{"
                index += 1
            try:
                end = lines.index("}", index)
            except ValueError:
                raise r.error("expected '}'") from None
            outline.bodies[r.line] = (index, end)
            index = end + 1
        tokens = lexer.lex_line(line.replace("\n", " "))
        if tokens[0]:
            outline.statements.append(Statement(tokens, NO_OFFSETS, r.line))
    return outline


def by_tokens(r: Reader, text: str) -> Outline:
    """Find statements wherever they start, and keep the offset of every token."""
    r.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens, offsets = lexer.lex_text(text)
    outline = Outline([])
    start = depth = 0
    for at, token in enumerate(tokens):
        if at > start and (not token or _starts_statement(token, tokens[at + 1], depth)):
            piece = [*tokens[start:at], "", ""]
            end = offsets[at - 1] + len(tokens[at - 1])
            outline.statements.append(Statement(piece, [*offsets[start:at], end, end], 0))
            start = at
            depth = 0
        depth += _BRACKETS.get(token, 0)
    return outline


def _starts_statement(token: str, following: str, depth: int) -> bool:
    if token == "define" or token == "declare" or (following == "=" and token[0] in "@!"):
        return True  # never inside brackets, so a missing one spoils only its own statement
    if depth > 0:
        return False
    if token == "target":
        return following != "("
    return token in _KEYWORDS or (following == "=" and token[0] in "%$^")
