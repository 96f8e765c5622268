"""LLVM's target-independent intrinsics. Each is the operation of its own name.

`llvm.op.NAME` is any other operation of the table, which is how the builder calls it.
"""

from __future__ import annotations

from collections.abc import Container

from spvbackend.dialects.rows import Callee, Row
from spvbackend.light_typing import Final
from spvbackend.operations.rows import operation
from spvbackend.operations.signatures import is_overloaded
from spvbackend.tables.operations import ROWS

OPERATION_PREFIX: Final = "llvm.op."


def resolve(symbol: str) -> Callee:
    if symbol.startswith(OPERATION_PREFIX):
        name = longest_name(symbol.removeprefix(OPERATION_PREFIX), ROWS)
        if name and not name.startswith("llvm."):
            return Callee(symbol, name, [Row(name)])
    name = longest_name(symbol, ROWS)
    rows = [Row(name)] if name and not name.startswith("llvm.spv.") else []
    return Callee(symbol, symbol, rows if takes_suffix(rows, symbol[len(name) :]) else [])


def longest_name(symbol: str, names: Container[str]) -> str:
    """The longest of `names` that is the symbol or is followed in it by a dot, or ""."""
    while symbol and symbol not in names:
        symbol = symbol.rpartition(".")[0]
    return symbol


def takes_suffix(rows: list[Row], suffix: str) -> bool:
    """As in LLVM, an overloaded intrinsic takes any suffix. Here the others take a type's too."""
    if not suffix or is_type(suffix[1:]):
        return True
    return any(is_overloaded(row.signatures or operation(row.operation).signatures) for row in rows)


def is_type(word: str) -> bool:
    return word.removeprefix("b")[:1] in "aifpv" and word.removeprefix("b")[1:2].isdecimal()


def without_suffix(symbol: str) -> str:
    parts = symbol.split(".")
    end = next((at for at, part in enumerate(parts) if is_type(part)), len(parts))
    return ".".join(parts[:end])


def names() -> list[str]:
    return [name for name in ROWS if name.startswith("llvm.") and not name.startswith("llvm.spv.")]
