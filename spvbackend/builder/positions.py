"""Where in the user's source an instruction was made."""

from __future__ import annotations

import os
import sys
from types import FrameType
from typing import NamedTuple


class Position(NamedTuple):
    file: str
    line: int
    column: int = 0

    def __str__(self) -> str:
        return " ".join(f"{os.path.basename(self.file)}:{self.line}".split())


def call_site() -> Position:
    """The innermost line of Python that is not ours, nor of the `with` that runs our code."""
    frame: FrameType | None = sys._getframe()
    while frame is not None and _is_ours(frame.f_globals.get("__name__", "")):
        frame = frame.f_back
    return Position("", 0) if frame is None else Position(frame.f_code.co_filename, frame.f_lineno)


def _is_ours(module: str) -> bool:
    return module.startswith("spvbackend.") or module == "contextlib"
