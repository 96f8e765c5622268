"""Which declarations are a vendor's intrinsics or library functions, and their rows."""

from __future__ import annotations

from spvbackend.dialects.llvm import is_type, longest_name
from spvbackend.dialects.rows import Callee, rows_of
from spvbackend.dialects.vendors.detect import PREFIXES
from spvbackend.tables import amdgcn, nvvm


def resolve(symbol: str) -> Callee | None:
    """An unknown name with a vendor's prefix has no rows.

    What follows a name can change its meaning, as in `.ftz`, so a suffix must be a type's.
    """
    for table in (nvvm.ROWS, amdgcn.ROWS):
        name = longest_name(symbol, table)
        rows = rows_of(table, name)
        if rows and (name == symbol or rows[0].error or is_type(symbol[len(name) + 1 :])):
            return Callee(symbol, symbol if rows[0].error else name, rows)
    return Callee(symbol, symbol, []) if symbol.startswith(PREFIXES) else None


def names() -> list[str]:
    tables = (nvvm.ROWS, amdgcn.ROWS)
    return [name for table in tables for name in table if not rows_of(table, name)[0].error]
