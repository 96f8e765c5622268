"""tablegen_defs/operations, as the tables of operations and of traits, and their lists in docs/."""

from functools import cache
from typing import Literal

import attrs

from generators.rows import Family, page_start, read_sections, without_defaults
from generators.schema import ROOT, SchemaError, python_table
from spvbackend.ir import flags
from spvbackend.operations import rows, signatures
from spvbackend.spirv import grammar

TARGETS = ("vulkan", "opencl")
TARGET_OF_SET = {"OpenCL.std": "opencl", "GLSL.std.450": "vulkan"}
Trait = Literal[
    "pure", "removable", "convergent", "lanewise", "bitwise", "modular", "derivative", "discards"
]


@attrs.frozen
class Lowering:
    instruction: str = ""
    rule: str = ""
    function: str = ""
    error: str = ""
    extension: str = ""
    types: list[Literal["i1", "i8", "i16", "i32", "i64", "half", "bfloat", "float", "double"]] = []
    lanes: list[int] = []
    when: list[Literal["afn", "nnan", "ninf", "nsz", "accurate", "lax"]] = []
    operands: int = 0

    def __attrs_post_init__(self) -> None:
        if sum(map(bool, (self.instruction, self.rule, self.function, self.error))) != 1:
            raise ValueError("give one of instruction, rule, function and error")
        if self.instruction and grammar.find_instruction(self.instruction) is None:
            raise ValueError(f"the grammar has no instruction {self.instruction}")

    @property
    def conditions(self) -> list[str]:
        lanes = [f"{min(self.lanes)} to {max(self.lanes)} lanes"] if self.lanes else []
        return [*self.types, *lanes, *self.when, *filter(None, [self.extension])]

    def entry(self) -> tuple:
        lowering = rows.Lowering(
            instruction=self.instruction,
            rule=self.rule or self.function,
            outlined=bool(self.function),
            error=self.error,
            operands=self.operands,
            types=tuple(self.types),
            flags=sum(flags.BY_NAME[word] for word in self.when if word != "lax"),
            lanes=tuple(self.lanes),
            extension=self.extension,
            lax="lax" in self.when,
        )
        return without_defaults(lowering)

    def described(self) -> str:
        text = "expansion" if self.rule else "function" if self.function else "error"
        text = f"`{self.instruction.rpartition('/')[2]}`" if self.instruction else text
        return f"{text} ({', '.join(self.conditions)})" if self.conditions else text


Lowerings = str | Lowering | list[str | Lowering]


@attrs.frozen
class Row:
    type: str | list[str] = []
    traits: list[Trait] = []
    vulkan: Lowerings = []
    opencl: Lowerings = []
    both: Lowerings = []
    fields: dict[str, str | int] = {}

    def __attrs_post_init__(self) -> None:
        for text in self.signatures:
            signatures.parse(text)

    @property
    def signatures(self) -> tuple[str, ...]:
        return tuple(as_list(self.type))

    def lowerings(self, name: str, target: str) -> list[Lowering]:
        given = [*as_list(getattr(self, target)), *as_list(self.both)]
        found = [Lowering(each) if isinstance(each, str) else each for each in given]
        if is_instruction(name) and TARGET_OF_SET.get(name.partition("/")[0], target) != target:
            found.append(Lowering(error="is not available for this target"))
        return found

    def all_traits(self, name: str) -> tuple[str, ...]:
        waits = "pure" in self.traits and "lanewise" in self.traits
        is_lowered = any(self.lowerings(name, target) for target in TARGETS)
        return (*self.traits, *["early"] * (is_lowered and not waits))

    def entry(self, name: str) -> tuple:
        lowerings = [tuple(each.entry() for each in self.lowerings(name, t)) for t in TARGETS]
        fields = tuple((key, str(value)) for key, value in self.fields.items())
        return (self.signatures, *lowerings, fields)

    def described(self, name: str, target: str) -> str:
        """The lowerings up to the first that has no condition."""
        texts = []
        for lowering in self.lowerings(name, target):
            texts.append(lowering.described())
            if not lowering.conditions:
                break
        return ", else ".join(texts).replace("expansion (i32), else expansion", "expansion")


def as_list(given):
    return given if isinstance(given, list) else [given]


def is_instruction(name: str) -> bool:
    return name.startswith("Op") or "/" in name


@cache
def sections() -> dict[str, list[Family]]:
    paths = sorted((ROOT / "tablegen_defs/operations").glob("*.yaml"))
    return {
        title: families
        for path in paths
        for title, families in read_sections(f"operations/{path.name}", Row).items()
    }


@cache
def all_rows() -> dict[str, Row]:
    """The rows by name. A BuiltIn that has none is read from its variable."""
    found = {}
    for family in [family for families in sections().values() for family in families]:
        for name, row in family.members.items():
            if found.setdefault(name, row) is not row:
                raise SchemaError(f"operations: {name} has two rows")
            check(name, row)
    for alias in grammar.enumerant_names("BuiltIn"):
        name = grammar.enumerant("BuiltIn", alias).name
        read = Lowering(rule="builtin_variable")
        found.setdefault("builtin." + name, Row("any(int?)", both=read, fields={"builtin": name}))
    return found


def check(name: str, row: Row) -> None:
    if is_instruction(name):
        if getattr(grammar.find_instruction(name), "name", "") != name:
            raise SchemaError(f"operations: {name} is not the grammar's name of an instruction")
        return
    if not row.signatures:
        raise SchemaError(f"operations: {name} has no type")
    for target in TARGETS:
        if all(lowering.conditions for lowering in row.lowerings(name, target)):
            raise SchemaError(f"operations: {name}: no lowering always applies on {target}")


def intrinsics_page(page: str) -> str:
    lines = page_start(page)
    for title, families in sections().items():
        groups: dict[tuple[str, ...], list[str]] = {}
        for name, row in [item for family in families for item in family.members.items()]:
            if name.startswith("llvm.") and not name.startswith("llvm.spv."):
                lowerings = tuple(row.described(name, target) for target in TARGETS)
                groups.setdefault(lowerings, []).append(f"`{name.removeprefix('llvm.')}`")
        if groups:
            lines += ["", f"### {title}", "", "| `llvm.` | Vulkan | OpenCL |", "|---|---|---|"]
            lines += [
                f"| {', '.join(names)} | {' | '.join(how)} |" for how, names in groups.items()
            ]
    return "\n".join(lines) + "\n"


def legend_page(page: str) -> str:
    lines = [*page_start(page), "", "| Word | Meaning |", "|---|---|"]
    lines += [f"| `{word}` | {meaning} |" for word, meaning in signatures.LEGEND.items()]
    return "\n".join(lines) + "\n"


def generate() -> dict[str, str]:
    table = {name: row.entry(name) for name, row in all_rows().items()}
    names: dict[tuple[str, ...], str] = {}
    for name, row in all_rows().items():
        if traits := row.all_traits(name):
            names[traits] = names.get(traits, "\n") + name + "\n"
    return {
        "spvbackend/tables/operations.py": python_table(
            "operations", {"ROWS": ("dict[str, tuple[Any, ...]]", table)}
        ),
        "spvbackend/tables/traits.py": python_table(
            "operations", {"NAMES_BY_TRAITS": ("dict[tuple[str, ...], str]", names)}
        ),
        "docs/intrinsics.md": intrinsics_page("docs/intrinsics.md"),
        "docs/operations.md": legend_page("docs/operations.md"),
    }
