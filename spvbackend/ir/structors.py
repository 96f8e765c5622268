"""The tables of global constructors and destructors."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir.constants import ConstAggregate, ConstExpr, int_value
from spvbackend.ir.values import Function, Variable
from spvbackend.light_typing import Final

CONSTRUCTORS: Final = "llvm.global_ctors"
DESTRUCTORS: Final = "llvm.global_dtors"


def in_running_order(table: Variable) -> list[Function]:
    """The functions of a table: constructors by rising priority, destructors by falling."""
    rows = table.initializer.members if isinstance(table.initializer, ConstAggregate) else []
    listed: list[tuple[int, Function]] = []
    for row in rows:
        if isinstance(row, ConstAggregate) and len(row.members) >= 2:
            callee = row.members[1]
            while isinstance(callee, ConstExpr):
                callee = callee.args[0]
            if isinstance(callee, Function):
                if callee.params:
                    raise Reject(f"'@{callee.name}' in '@{table.name}' has parameters", table.line)
                listed.append((int_value(row.members[0]) or 0, callee))
    ordered = [callee for _, callee in sorted(listed, key=lambda row: row[0])]
    return ordered if table.name == CONSTRUCTORS else ordered[::-1]
