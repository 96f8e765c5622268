"""What the tables of operations and of dialects share: rows that stand for several names."""

import inspect
import itertools
from string import Template
from typing import Any

import attrs

from generators.schema import ROOT, SchemaError, convert, load

MARKER = "<!-- tools/tablegen writes the rest of this page. -->"


@attrs.frozen
class Family:
    """A row as it is written, and each of its names with that name's own row."""

    written: dict[str, Any]
    members: dict[str, Any]

    def spelt(self) -> str:
        """The names, for a page of the manual."""
        choices = variables(self.written)
        name = self.written["name"]
        if len(self.members) <= 24 or name[1:] in choices:
            return ", ".join(f"`{each}`" for each in self.members)
        braces = {key: "{" + ",".join(values) + "}" for key, values in choices.items()}
        return f"`{Template(name).substitute(braces)}`"


def variables(row: dict[str, Any]) -> dict[str, dict[str, str]]:
    """For each variable of `for`, what each of its spellings stands for."""
    return {
        key: values if isinstance(values, dict) else {word: word for word in values.split()}
        for key, values in row.get("for", {}).items()
    }


def substitute(data: Any, meant: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {key: substitute(value, meant) for key, value in data.items()}
    if isinstance(data, list):
        return [substitute(item, meant) for item in data]
    return Template(data).substitute(meant) if isinstance(data, str) else data


def expand(row: dict[str, Any], schema: type, where: str) -> Family:
    choices = variables(row)
    fields = {key: value for key, value in row.items() if key not in ("name", "for")}
    members = {}
    for spellings in itertools.product(*choices.values()):
        spelt = dict(zip(choices, spellings, strict=True))
        meant = {key: choices[key][spelling] for key, spelling in spelt.items()}
        try:
            names, data = substitute(row["name"], spelt), substitute(fields, meant)
        except KeyError as error:
            raise SchemaError(f"{where}: {row.get('name')}: {error} is not given") from None
        for name in names.split():
            members[name] = convert(data, schema, f"{where}: {name}")
    return Family(row, members)


def read_sections(path: str, schema: type) -> dict[str, list[Family]]:
    sections = load(path, dict[str, list[dict[str, Any]]])
    return {title: [expand(row, schema, path) for row in rows] for title, rows in sections.items()}


def without_defaults(record: Any) -> tuple:
    """The arguments that make a record, up to the last that is not its default."""
    parameters = list(inspect.signature(type(record)).parameters.values())
    while parameters and getattr(record, parameters[-1].name) == parameters[-1].default:
        parameters.pop()
    return tuple(getattr(record, each.name) for each in parameters)


def page_start(page: str) -> list[str]:
    return [(ROOT / page).read_text("utf-8").partition(MARKER)[0] + MARKER]
