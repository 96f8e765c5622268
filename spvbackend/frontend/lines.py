"""Reading bodies and metadata a line at a time."""

from __future__ import annotations

from spvbackend.frontend import body, lexer
from spvbackend.frontend.metadata import read_metadata_definition
from spvbackend.frontend.reader import Reader, Scope


class Shortcuts:
    """What the pieces of earlier lines meant."""


def read_body(
    r: Reader, scope: Scope, shortcuts: Shortcuts, lines: list[str], start: int, end: int
) -> None:
    index = start
    while index < end:
        line = lines[index]
        index += 1
        r.line = index
        r.enter_line(line)
        if line.endswith("["):
            tokens = [token for token in r.tokens if token]
            while index < end and tokens[-1:] != ["]"]:
                tokens += [token for token in lexer.lex_line(lines[index]) if token]
                index += 1
            r.tokens = [*tokens, "", ""]
        body.read_items(r, scope)
        r.expect_end()


def read_metadata(r: Reader, lines: list[str], indices: list[int]) -> None:
    for index in indices:
        r.line = index + 1
        r.enter_line(lines[index])
        read_metadata_definition(r)
        r.expect_end()
