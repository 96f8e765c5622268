"""The rows of tablegen_defs/dialects, and a declared function that has some."""

from spvbackend.light_typing import Any

# A row as the generated tables hold it: the leading fields of `Row`, up to the last that is given.
Entry = tuple[Any, ...]


class Row:
    """One form of a name. docs/operations.md explains the fields.

    `unsigned`, `floating` and `boolean` replace `operation` for a first argument of that kind.
    `arity` is -1 where the signatures or the grammar decide the number of arguments.
    """

    __slots__ = (
        "accurate", "arity", "boolean", "error", "fields", "floating", "importer", "only_renames",
        "operands", "operation", "signatures", "unsigned",
    )  # fmt: skip

    def __init__(
        self,
        operation: str = "",
        accurate: bool = False,
        signatures: tuple[str, ...] = (),
        importer: str = "",
        fields: tuple[tuple[str, str], ...] = (),
        operands: tuple[str, ...] | None = None,
        arity: int = -1,
        unsigned: str = "",
        floating: str = "",
        boolean: str = "",
        error: str = "",
    ) -> None:
        self.operation = operation
        self.accurate = accurate
        self.signatures = signatures
        self.importer = importer
        self.fields = fields
        self.operands = operands
        self.arity = arity
        self.unsigned = unsigned
        self.floating = floating
        self.boolean = boolean
        self.error = error
        is_chosen = unsigned or floating or boolean or arity >= 0
        has_more = accurate or signatures or importer or fields or operands is not None or error
        self.only_renames = not is_chosen and not has_more


class Callee:
    """A declared function that a dialect knows. One without rows cannot be called.

    `name` is for diagnostics. The last three fields are the postfixes of a SPIR-V-friendly name.
    """

    __slots__ = ("name", "result_name", "rounding", "rows", "saturated", "symbol")

    def __init__(self, symbol: str, name: str, rows: list[Row]) -> None:
        self.symbol = symbol
        self.name = name
        self.rows = rows
        self.result_name = ""
        self.saturated = False
        self.rounding = ""


def rows_of(table: dict[str, tuple[Entry, ...]], name: str) -> list[Row]:
    return [Row(*entry) for entry in table.get(name, ())]
