"""The table of builtins, and the lists in docs/builtins.md."""

import ast
import itertools
import re
from functools import cache
from string import Template
from typing import Any

import attrs

from generators.schema import ROOT, SchemaError, convert, load, python_table
from spvbackend.operations import signatures
from spvbackend.spirv import grammar

PAGE = "docs/builtins.md"
MARK = "<!-- tools/tablegen writes the rest of this page. -->"
ARGUMENT = r"(?:type:)?a([0-9])"
ROW_TYPE = "tuple[int, str, tuple[str, ...], tuple[str, ...], tuple[str, ...]]"


@attrs.frozen
class Variable:
    size: bool = False
    lanes: int = 1
    beyond: int = 0


@attrs.frozen
class Row:
    name: str
    for_: dict[str, str | dict[str, str]] = attrs.Factory(dict)
    emit: str = ""
    operands: str = ""
    rule: str = ""
    takes: str | list[str] = ""
    words: str = ""

    def __attrs_post_init__(self) -> None:
        if not (self.emit or self.rule):
            raise ValueError("it needs 'emit' or 'rule'")
        if bool(self.rule) != bool(self.takes) or (self.words and not self.rule):
            raise ValueError("'rule' needs 'takes', and 'takes' and 'words' need 'rule'")
        if self.rule and self.operands:
            raise ValueError("a rule makes its own operands")

    def choices(self) -> dict[str, dict[str, str]]:
        """For each variable, what each of its spellings stands for."""
        return {
            key: values if isinstance(values, dict) else {word: word for word in values.split()}
            for key, values in self.for_.items()
        }


@attrs.frozen
class Definitions:
    variables: dict[str, Variable]
    sections: dict[str, list[dict[str, Any]]]


def generate() -> dict[str, str]:
    definitions = load("builtins.yaml", Definitions)
    sections = {
        title: [read_row(data, f"builtins.yaml: {title}") for data in rows]
        for title, rows in definitions.sections.items()
    }
    table: dict[str, tuple] = {}
    for row in itertools.chain(*sections.values()):
        for name, entry in expand(row):
            if any(
                -1 in (entry[0], other[0]) or entry[0] == other[0] for other in table.get(name, ())
            ):
                raise SchemaError(f"builtins.yaml: two rows of '{name}' take as many arguments")
            table[name] = (*table.get(name, ()), entry)
    for name in definitions.variables:
        if grammar.find_enumerant("BuiltIn", name) is None:
            raise SchemaError(f"builtins.yaml: there is no BuiltIn '{name}'")
    variables = {name: attrs.astuple(each) for name, each in definitions.variables.items()}
    tables = {
        "ROWS": (f"dict[str, tuple[{ROW_TYPE}, ...]]", table),
        "SIGNATURES": ("dict[str, tuple[str, ...]]", instruction_signatures()),
        "VARIABLES": ("dict[str, tuple[bool, int, int]]", variables),
    }
    return {
        "spvbackend/tables/builtins.py": python_table("builtins*.yaml", tables),
        PAGE: page(sections),
    }


def read_row(data: dict[str, Any], where: str) -> Row:
    """`for` is a keyword of Python's, so the schema spells it `for_`."""
    fields = {"for_" if key == "for" else key: value for key, value in data.items()}
    return convert(fields, Row, f"{where}: {data.get('name')}")


def expand(row: Row) -> list[tuple[str, tuple]]:
    """The name and the table's entry for each choice of the row's variables."""
    choices = row.choices()
    takes = [row.takes] if isinstance(row.takes, str) else row.takes
    entries = []
    for spellings in itertools.product(*choices.values()):
        spelt = dict(zip(choices, spellings, strict=True))
        meant = {key: choices[key][spelling] for key, spelling in spelt.items()}
        try:
            emit, operands, words, *texts = (
                Template(text).substitute(meant)
                for text in (row.emit, row.operands, row.words, *filter(None, takes))
            )
            instructions = instruction_choices(emit)
            arity = -1
            if operands:
                arity = max(map(int, re.findall(rf"\b{ARGUMENT}\b", operands)), default=-1) + 1
                words = " ".join(number_enumerants(operands.split(), instructions[0]))
            if row.rule:
                check_rule(row.rule, texts)
            entry = (arity, row.rule, tuple(texts), instructions, tuple(words.split()))
            entries.append((Template(row.name).substitute(spelt), entry))
        except (KeyError, ValueError) as error:
            raise SchemaError(f"builtins.yaml: {row.name}: unknown or wrong: {error}") from None
    return entries


def instruction_choices(text: str) -> tuple[str, ...]:
    match = re.fullmatch(r"(.*)\{(.*)\}(.*)", text)
    names = [match[1] + part + match[3] for part in match[2].split(",")] if match else text.split()
    return tuple(grammar.instruction(name).name for name in names)


def number_enumerants(words: list[str], instruction: str) -> list[str]:
    numbered = []
    for word, operand in zip(words, grammar.instruction(instruction).operands, strict=False):
        if not re.fullmatch(rf"{ARGUMENT}|[0-9]+|lanes", word):
            word = str(grammar.value(operand.kind.removeprefix("Id"), word))
        numbered.append(word)
    if len(numbered) < len(words):
        raise ValueError(f"{instruction} has only {len(numbered)} operands")
    return numbered


def check_rule(rule: str, texts: list[str]) -> None:
    module, _, function = rule.partition(".")
    if function not in functions_of(module):
        raise ValueError(f"the rule {rule}")
    for text in texts:
        signatures.parse(text)


@cache
def functions_of(module: str) -> set[str]:
    """Read from the source, since the module imports the table that is being written."""
    path = ROOT / "spvbackend/dialects/opencl" / f"{module}.py"
    body = ast.parse(path.read_text("utf-8")).body if path.exists() else []
    return {node.name for node in body if isinstance(node, ast.FunctionDef)}


def instruction_signatures() -> dict[str, tuple[str, ...]]:
    table: dict[str, tuple[str, ...]] = {}
    for prefix, groups in load("builtins_signatures.yaml", dict[str, dict[str, str]]).items():
        for text, names in groups.items():
            try:
                signatures.parse(text)
                for name in [grammar.instruction(prefix + each).name for each in names.split()]:
                    table[name] = (*table.get(name, ()), text)
            except (KeyError, ValueError) as error:
                raise SchemaError(f"builtins_signatures.yaml: unknown or wrong: {error}") from None
    return table


def page(sections: dict[str, list[Row]]) -> str:
    lines = [(ROOT / PAGE).read_text("utf-8").partition(MARK)[0] + MARK, ""]
    lines += ["## Signatures", "", "Diagnostics spell the types of a builtin with these words.", ""]
    lines += ["| Word | Meaning |", "|---|---|"]
    lines += [f"| `{word}` | {meaning} |" for word, meaning in signatures.LEGEND.items()]
    for title, rows in sections.items():
        lines += ["", f"## {title}", "", "| Names | Lowered by |", "|---|---|"]
        lines += [f"| {spell_names(row)} | {spell_lowering(row)} |" for row in rows]
    return "\n".join(lines) + "\n"


def spell_names(row: Row) -> str:
    choices = row.choices()
    if row.name[1:] in choices:
        return ", ".join(f"`{name}`" for name in choices[row.name[1:]])
    braces = {key: "{" + ",".join(values) + "}" for key, values in choices.items()}
    return f"`{Template(row.name).substitute(braces)}`"


def spell_lowering(row: Row) -> str:
    names = dict.fromkeys(name for _, entry in expand(row) for name in entry[3])
    spelt = ", ".join(f"`{name}`" for name in names)
    if len(names) > 4:
        spelt = "`" + re.sub(r"\$\{?\w+\}?", "*", row.emit) + "`"
    return "; ".join(filter(None, [spelt, row.rule and f"the rule `{row.rule}`"]))
