"""Which declarations are OpenCL C's builtins, and their rows."""

from __future__ import annotations

from spvbackend.dialects import source_types
from spvbackend.dialects.demangle import base_name, demangle
from spvbackend.dialects.rows import Callee, rows_of
from spvbackend.tables.opencl import ROWS


def resolve(symbol: str) -> Callee | None:
    """The builtin that a declaration is, or None for a function of the program's own."""
    name = base_name(symbol)
    # The builtins are overloaded, so clang mangles all but `printf` and its own helpers.
    if name not in ROWS or (name == symbol and not name.startswith("__") and name != "printf"):
        return None
    found = demangle(symbol)
    if found.result is not None or any(map(source_types.is_programs_own, found.params)):
        return None
    return Callee(symbol, name, rows_of(ROWS, name))
