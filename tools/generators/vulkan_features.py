"""The Vulkan features, properties and extensions behind what a module uses."""

import functools
import re
from typing import NamedTuple

import attrs

from generators.schema import SchemaError, load, python_table
from spvbackend.spirv import grammar

SOURCE = "vulkan_features.yaml"


@attrs.frozen
class Extension:
    depends: str = ""
    core: str = ""


@attrs.frozen
class Structure:
    type: int
    sources: list[str]
    features: list[str]


@attrs.frozen
class Registry:
    capabilities: dict[str, list[str]]
    spirv_extensions: dict[str, list[str]]
    properties: dict[str, list[str]]
    required: dict[str, list[str]]
    extensions: dict[str, Extension]
    structures: dict[str, Structure]


@attrs.frozen
class Rules:
    facts: dict[str, list[str]]
    facts_by_width: dict[str, list[str]]
    requires: dict[str, list[str]]


class Tables(NamedTuple):
    """By the names that they have in the generated module."""

    CAPABILITIES: dict[str, tuple[str, ...]]
    SPIRV_EXTENSIONS: dict[str, tuple[str, ...]]
    FACTS: dict[str, tuple[str, ...]]
    REQUIRES: dict[str, tuple[str, ...]]
    PROPERTIES: tuple[str, ...]
    CORE: dict[str, int]
    ALWAYS: dict[int, tuple[str, ...]]


@functools.cache
def registry() -> Registry:
    return load("registry/vulkan.yaml", Registry)


def _minor(version: str) -> int:
    return int(version.removeprefix("VK_VERSION_1_"))


def _dependencies(expression: str) -> list[str]:
    """The device extensions that satisfy an expression of the registry under Vulkan 1.1.

    `+` is and, `,` is or, and they bind equally, from the left.
    """
    tokens = re.findall(r"[\w:]+|\S", expression)[::-1]

    def operand() -> list[str]:
        token = tokens.pop()
        if token == "(":
            return sequence()
        later = token.startswith("VK_VERSION") and _minor(token) > 1
        return [token] if later or token in registry().extensions else []

    def sequence() -> list[str]:
        names = operand()
        while tokens and (operator := tokens.pop()) != ")":
            other = operand()
            names = names + other if operator == "+" else min(names, other, key=cost)
        return names

    def cost(names: list[str]) -> tuple[bool, int]:
        return any(name.startswith("VK_VERSION") for name in names), len(names)

    return [name for name in sequence() if name in registry().extensions] if tokens else []


def _requirements(rules: Rules) -> dict[str, list[str]]:
    """For every name, those that must be enabled with it, if they are not core."""
    sources = {name: list(row) for name, row in registry().properties.items()}
    for structure in registry().structures.values():
        for feature in structure.features:
            sources.setdefault(feature, []).extend(structure.sources)
    rows = {name: _dependencies(row.depends) for name, row in registry().extensions.items()}
    for name, found in sources.items():
        extensions = [source for source in found if source in registry().extensions]
        extensions.sort(key=lambda each: (each[:7] != "VK_KHR_", each[:7] != "VK_EXT_"))
        rows[name] = extensions[:1] + rules.requires.get(name, [])
    return rows


@functools.cache
def tables() -> Tables:
    rules = load(SOURCE, Rules)
    facts = {key: tuple(names) for key, names in rules.facts.items()}
    for key, names in rules.facts_by_width.items():
        for bits in (16, 32, 64):
            row = tuple(name.replace("FloatN", f"Float{bits}") for name in names)
            facts[key.replace(" fN", f" f{bits}")] = row
    capabilities: dict[str, tuple[str, ...]] = {}
    for name, names in registry().capabilities.items():
        capability = grammar.find_enumerant("Capability", name)
        if capability is not None:
            row = (*capabilities.get(capability.name, ()), *names)
            capabilities[capability.name] = tuple(dict.fromkeys(row))
    extensions = {name: tuple(names) for name, names in registry().spirv_extensions.items()}

    every, requires = _requirements(rules), {}
    pending = [
        n for rows in (capabilities, extensions, facts) for row in rows.values() for n in row
    ]
    for name in pending:  # a worklist
        if name not in requires and not name.startswith("VK_VERSION"):
            if name not in every:
                raise SchemaError(f"{SOURCE}: the registry has no '{name}'")
            requires[name] = tuple(every[name])
            pending += every[name]
    core = {name: row.core for name, row in registry().extensions.items() if row.core}
    return Tables(
        capabilities,
        extensions,
        facts,
        dict(sorted(requires.items())),
        tuple(registry().properties),
        {name: _minor(version) for name, version in core.items() if name in requires},
        {
            _minor(version): tuple(name for name in names if name in requires)
            for version, names in registry().required.items()
        },
    )


def generate() -> dict[str, str]:
    annotated = {
        name: (str(Tables.__annotations__[name]), table)
        for name, table in tables()._asdict().items()
    }
    return {"spvbackend/tables/vulkan_features.py": python_table(SOURCE, annotated)}
