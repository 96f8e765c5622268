"""tablegen_defs/dialects, as one table for each dialect, and their lists of names in docs/."""

import re
from functools import cache

import attrs

from generators import operations
from generators.rows import Family, page_start, read_sections, without_defaults
from generators.schema import ROOT, SchemaError, python_table
from spvbackend.dialects import rows
from spvbackend.operations import signatures
from spvbackend.spirv import grammar

PAGES = {"docs/builtins.md": ("opencl", "friendly"), "docs/cuda-and-hip.md": ("nvvm", "amdgcn")}
ARGUMENT = r"(?:type:)?a([0-9])"


@attrs.frozen
class Row:
    operation: str = ""
    boolean: str = ""
    operands: str | None = None
    accurate: bool = False
    importer: str = ""
    takes: str | list[str] = []
    fields: dict[str, str | int] = {}
    error: str = ""

    def __attrs_post_init__(self) -> None:
        if not (self.operation or self.importer or self.error):
            raise ValueError("it needs 'operation', 'importer' or 'error'")
        if self.importer and not self.takes:
            raise ValueError("'importer' needs 'takes'")
        for text in operations.as_list(self.takes):
            signatures.parse(text)
        for name in filter(None, [*self.choices(), self.boolean]):
            if name not in operations.all_rows() and grammar.find_instruction(name) is None:
                raise ValueError(f"there is no operation {name}")
        self.numbered_operands()

    def choices(self) -> list[str]:
        """The operation for a signed, an unsigned and a floating-point first argument."""
        match = re.fullmatch(r"(.*)\{(.*)\}(.*)", self.operation)
        parts = [match[1] + part + match[3] for part in match[2].split(",")] if match else []
        signed, unsigned, floating = [*(parts or [self.operation]), "", ""][:3]
        return [signed, "" if unsigned == signed else unsigned, floating]

    def numbered_operands(self) -> tuple[str, ...] | None:
        """The operands, with each enumerant as its number."""
        if self.operands is None:
            return None
        words = self.operands.split()
        for index, word in enumerate(words):
            if not re.fullmatch(rf"{ARGUMENT}|[0-9]+|lanes", word):
                try:
                    kind = grammar.instruction(self.choices()[0]).operands[index].kind
                    words[index] = str(grammar.value(kind.removeprefix("Id"), word))
                except (KeyError, IndexError):
                    raise ValueError(f"{word} cannot be operand {index + 1}") from None
        return tuple(words)

    def record(self) -> rows.Row:
        operation, unsigned, floating = self.choices()
        used = [int(index) for index in re.findall(rf"\b{ARGUMENT}\b", self.operands or "")]
        by_operands = self.operands is not None and not self.takes
        return rows.Row(
            operation=operation,
            accurate=self.accurate,
            signatures=tuple(operations.as_list(self.takes)),
            importer=self.importer,
            fields=tuple((key, str(value)) for key, value in self.fields.items() if value != ""),
            operands=self.numbered_operands(),
            arity=max(used, default=-1) + 1 if by_operands else -1,
            unsigned=unsigned,
            floating=floating,
            boolean=self.boolean,
            error=self.error,
        )


@cache
def dialects() -> dict[str, dict[str, list[Family]]]:
    paths = sorted((ROOT / "tablegen_defs/dialects").glob("*.yaml"))
    return {path.stem: read_sections(f"dialects/{path.name}", Row) for path in paths}


def records(dialect: str) -> dict[str, list[rows.Row]]:
    found: dict[str, list[rows.Row]] = {}
    for family in [family for families in dialects()[dialect].values() for family in families]:
        for name, row in family.members.items():
            record = row.record()
            for other in found.setdefault(name, []):
                if -1 in (record.arity, other.arity) or record.arity == other.arity:
                    raise SchemaError(f"{dialect}: two rows of '{name}' take as many arguments")
            found[name].append(record)
    return found


def page(path: str) -> str:
    lines = page_start(path)
    for dialect in PAGES[path]:
        for title, families in dialects()[dialect].items():
            lines += ["", f"## {title}", "", "| Names | Operation |", "|---|---|"]
            lines += [f"| {family.spelt()} | {spell_meaning(family)} |" for family in families]
    return "\n".join(lines) + "\n"


def spell_meaning(family: Family) -> str:
    members = family.members.values()
    names = dict.fromkeys(name for row in members for name in row.choices() if name)
    spelt = ", ".join(f"`{name}`" for name in names)
    if len(names) > 4:
        spelt = "`" + re.sub(r"\$\{?\w+\}?", "*", family.written["operation"]) + "`"
    first = next(iter(members))
    importer = first.importer and f"the importer `{first.importer}`"
    return "; ".join(filter(None, [spelt, importer, first.error and "an error"]))


def generate() -> dict[str, str]:
    files = {path: page(path) for path in PAGES}
    for dialect in dialects():
        table = {
            name: tuple(map(without_defaults, found)) for name, found in records(dialect).items()
        }
        tables = {"ROWS": ("dict[str, tuple[tuple[Any, ...], ...]]", table)}
        files[f"spvbackend/tables/{dialect}.py"] = python_table(f"dialects/{dialect}.yaml", tables)
    return files
