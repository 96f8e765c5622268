"""What the compiler says about its input."""

from collections.abc import Iterable

from spvbackend.light_typing import NamedTuple


class SourceLocation(NamedTuple):
    """A place in the frontend's source, from `!dbg`."""

    file: str
    line: int
    column: int


class Diagnostic(NamedTuple):
    """A message about a place in the IR. `line` and `column` count from 1, and 0 means nowhere."""

    line: int
    column: int
    message: str
    severity: str = "error"
    file: str = "<input>"
    text: str = ""
    source: SourceLocation | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        lines = [f"{place}: {self.severity}: {self.message}"]
        if self.text:
            start = max(self.column - 120, 0)
            shown = "".join(c if c.isprintable() else " " for c in self.text[start : start + 240])
            lines += [shown, " " * (self.column - 1 - start) + "^"]
        if self.source is not None:
            file, line, column = self.source
            lines.append(f"{file}:{line}:{column}: note: compiled from here")
        return "\n".join(lines)


class CompileError(Exception):
    """The input or the options were refused, for the reasons in `diagnostics`."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class InternalError(Exception):
    """A fault of the compiler's own. The message names the pass and the function."""


class Reject(Exception):
    """Raised inside the compiler to refuse the input; the driver makes it a `CompileError`.

    Without a `column`, the diagnostic points at the start of the line's text.
    """

    def __init__(self, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.column = column


class ParseErrors(Reject):
    """Everything that was found wrong with a text. As a `Reject`, it is the first of `errors`.

    It must stay in an interpreted module: mypyc lays out a compiled subclass of `Reject` wrongly.
    """

    def __init__(self, errors: list[Reject]) -> None:
        self.errors = sorted(errors, key=lambda error: (error.line, error.column))
        super().__init__(self.errors[0].message, self.errors[0].line, self.errors[0].column)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about a misspelt word, or "" if nothing is close."""
    import difflib

    close = difflib.get_close_matches(word, list(choices), n=1, cutoff=0.75)
    return f"; did you mean '{close[0]}'?" if close else ""
