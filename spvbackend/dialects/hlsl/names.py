"""Which declarations are `llvm.spv.*` intrinsics, and their rows."""

from __future__ import annotations

from spvbackend.dialects.llvm import longest_name, takes_suffix
from spvbackend.dialects.rows import Callee, rows_of
from spvbackend.light_typing import Final
from spvbackend.tables.hlsl import ROWS

PREFIX: Final = "llvm.spv."


def resolve(symbol: str) -> Callee:
    name = longest_name(symbol, ROWS)
    rows = rows_of(ROWS, name)
    is_known = rows and takes_suffix(rows, symbol[len(name) :])
    return Callee(symbol, name, rows) if is_known else Callee(symbol, symbol, [])
