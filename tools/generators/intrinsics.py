"""tablegen_defs/intrinsics.yaml, as spvbackend/tables/intrinsics.py and docs/intrinsics.md."""

import ast
import re
from functools import cache
from typing import Literal

import attrs

from generators.schema import ROOT, SchemaError, load, python_table
from spvbackend.ir import flags

RULES = ROOT / "spvbackend/rules"
PAGE = "docs/intrinsics.md"
MARKER = "<!-- The rest is written by tools/tablegen. -->"
ENVIRONMENT_OF_SET = {"OpenCL.std": "opencl", "GLSL.std.450": "vulkan"}
TYPE_WORD = r"(?:(?:V[IFPB]?|[IFNPT])\d?|i(?:1|8|16|32|64)|imm|lane|mask|void|token|metadata)"
TYPE_LIST = rf"{TYPE_WORD}(?:, {TYPE_WORD})*"
SIGNATURE = re.compile(rf"({TYPE_WORD}|\{{{TYPE_LIST}\}})\(({TYPE_LIST}(, \.\.\.)?|\.\.\.|)\)")


@cache
def rule_names(module: str) -> set[str]:
    path = RULES / f"{module}.py"
    body = ast.parse(path.read_text("utf-8")).body if path.exists() else []
    return {node.name for node in body if isinstance(node, ast.FunctionDef)}


@attrs.frozen
class Way:
    instruction: str = ""
    expand: str = ""
    emulate: str = ""
    extension: str = ""
    only: Literal["", "vulkan", "opencl"] = ""
    types: list[Literal["i1", "i8", "i16", "i32", "i64", "half", "float", "double"]] = []
    when: list[Literal["afn", "nnan", "ninf", "nsz", "lax"]] = []
    operands: int = 0

    def __attrs_post_init__(self) -> None:
        if sum(map(bool, (self.instruction, self.expand, self.emulate))) != 1:
            raise ValueError("give one of instruction, expand and emulate")
        module, _, function = self.name.partition(".")
        if not self.instruction and function not in rule_names(module):
            raise ValueError(f"there is no rule {self.name} in {RULES.relative_to(ROOT)}")

    @property
    def kind(self) -> str:
        return "instruction" if self.instruction else "expand" if self.expand else "emulate"

    @property
    def name(self) -> str:
        return self.instruction or self.expand or self.emulate

    @property
    def environment(self) -> str:
        return self.only or ENVIRONMENT_OF_SET.get(self.instruction.partition("/")[0], "")

    @property
    def is_conditional(self) -> bool:
        return bool(self.extension or self.types or self.when)

    def as_tuple(self) -> tuple:
        needed = sum(flags.BY_NAME[word] for word in self.when if word != "lax")
        conditions = (self.extension, tuple(self.types), needed, "lax" in self.when)
        return (self.kind, self.name, self.environment, *conditions, self.operands)

    def described(self) -> str:
        text = {"expand": "expansion", "emulate": "function"}.get(self.kind)
        conditions = [*self.types, *self.when, *filter(None, [self.extension])]
        text = text or f"`{self.instruction.rpartition('/')[2]}`"
        return f"{text} ({', '.join(conditions)})" if conditions else text


@attrs.frozen
class Row:
    type: str | list[str]
    ways: list[Way]
    early: bool = False

    def __attrs_post_init__(self) -> None:
        for signature in self.signatures:
            if not SIGNATURE.fullmatch(signature):
                raise ValueError(f"'{signature}' is not a signature")
        for environment in ENVIRONMENT_OF_SET.values():
            if all(way.is_conditional for way in self.ways_in(environment)):
                raise ValueError(f"no way always applies on {environment}")
        if self.early and any(way.emulate for way in self.ways):
            raise ValueError("an early intrinsic is not emulated")

    @property
    def signatures(self) -> tuple[str, ...]:
        return (self.type,) if isinstance(self.type, str) else tuple(self.type)

    def ways_in(self, environment: str) -> list[Way]:
        return [way for way in self.ways if way.environment in ("", environment)]

    def described(self, environment: str) -> str:
        """The ways up to the first that every type of the environment's own takes."""
        ways = self.ways_in(environment)
        last = next(index for index, way in enumerate(ways) if not way.is_conditional)
        texts = [way.described() for way in ways[: last + 1]]
        return ", else ".join(texts).replace("expansion (i32), else expansion", "expansion")


def check_names(rows: dict[str, Row]) -> None:
    from spvbackend.spirv import grammar

    for name, row in rows.items():
        for way in row.ways:
            if way.instruction and grammar.find_instruction(way.instruction) is None:
                raise SchemaError(f"intrinsics.yaml: {name}: unknown instruction {way.instruction}")


def page(sections: dict[str, dict[str, Row]]) -> str:
    lines = [(ROOT / PAGE).read_text("utf-8").partition(MARKER)[0] + MARKER]
    for title, rows in sections.items():
        lines += ["", f"### {title}", "", "| `llvm.` | Vulkan | OpenCL |", "|---|---|---|"]
        groups: dict[tuple[str, str], list[str]] = {}
        for name, row in rows.items():
            ways = (row.described("vulkan"), row.described("opencl"))
            groups.setdefault(ways, []).append(f"`{name.removeprefix('llvm.')}`")
        lines += [f"| {', '.join(names)} | {' | '.join(ways)} |" for ways, names in groups.items()]
    return "\n".join(lines) + "\n"


def generate() -> dict[str, str]:
    sections = load("intrinsics.yaml", dict[str, dict[str, Row]])
    rows = {name: row for section in sections.values() for name, row in section.items()}
    check_names(rows)
    table = {
        name: (row.signatures, row.early, tuple(way.as_tuple() for way in row.ways))
        for name, row in rows.items()
    }
    way = "tuple[str, str, str, str, tuple[str, ...], int, bool, int]"
    annotation = f"dict[str, tuple[tuple[str, ...], bool, tuple[{way}, ...]]]"
    text = python_table("intrinsics.yaml", {"INTRINSICS": (annotation, table)})
    return {"spvbackend/tables/intrinsics.py": text, PAGE: page(sections)}
