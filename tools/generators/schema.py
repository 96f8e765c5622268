"""Reading YAML against a schema of attrs classes, and writing tables as Python."""

import types
import typing
from pathlib import Path
from typing import Any

import attrs
import yaml

ROOT = Path(__file__).resolve().parents[2]


class SchemaError(Exception):
    """A definition is wrong. The message says where."""


def load(name: str, schema: Any) -> Any:
    """The file `name` of tablegen_defs, as the type `schema`, such as `dict[str, Row]`."""
    text = (ROOT / "tablegen_defs" / name).read_text("utf-8")
    try:
        return convert(yaml.load(text, _Loader), schema, name)
    except yaml.YAMLError as error:
        raise SchemaError(f"{name}: {error}") from None


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node, deep=False):
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.YAMLError(f"line {key.start_mark.line + 1}: '{key.value}' stands twice")
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def convert(data: Any, schema: Any, where: str) -> Any:
    origin, parameters = typing.get_origin(schema), typing.get_args(schema)
    if origin in (typing.Union, types.UnionType):
        errors = []
        for choice in parameters:
            try:
                return convert(data, choice, where)
            except SchemaError as error:
                errors.append(str(error))
        raise SchemaError(", or ".join(errors))
    if origin is typing.Literal and data in parameters:
        return data
    if origin is list and isinstance(data, list):
        return [convert(item, parameters[0], f"{where}[{i}]") for i, item in enumerate(data)]
    if origin is dict and isinstance(data, dict):
        key_type, value_type = parameters
        return {
            convert(key, key_type, where): convert(value, value_type, f"{where}: {key}")
            for key, value in data.items()
        }
    if origin is None and attrs.has(schema) and isinstance(data, dict):
        fields = attrs.fields_dict(attrs.resolve_types(schema))
        for key in data.keys() - fields.keys():
            raise SchemaError(f"{where}: unknown field '{key}'")
        values = {key: convert(data[key], fields[key].type, f"{where}: {key}") for key in data}
        try:
            return schema(**values)
        except (TypeError, ValueError) as error:
            raise SchemaError(f"{where}: {error}") from None
    if schema is Any or type(data) is schema:
        return data
    raise SchemaError(f"{where}: expected {getattr(schema, '__name__', schema)}, found {data!r}")


def _literal(value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        return '"""\\\n' + value + '"""'
    return repr(value)


def python_table(source: str, tables: dict[str, tuple[str, Any]]) -> str:
    """A module of `tables`, each an annotation and a literal, with a row on each line."""
    origin = f"tablegen_defs/{source}" if source else "the source"
    lines = [f'"""Written by tools/tablegen from {origin}. Do not edit."""']
    for word in ("Any", "Final"):
        if any(word in annotation for annotation, _ in tables.values()):
            lines += ["", f"from spvbackend.light_typing import {word}"]
    for name, (annotation, value) in tables.items():
        lines.append("")
        if isinstance(value, dict):
            rows = [f"    {key!r}: {_literal(row)}," for key, row in value.items()]
            lines += [f"{name}: {annotation} = {{", *rows, "}"]
        else:
            lines.append(f"{name}: {annotation} = {value!r}")
    return "\n".join(lines) + "\n"
