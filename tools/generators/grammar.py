"""The SPIR-V grammar as rows of text, which `spvbackend.spirv.grammar` decodes on demand."""

import functools
from typing import Literal

import attrs

from generators.schema import ROOT, SchemaError, load, python_table

Version = Literal["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "none"]


@attrs.frozen(kw_only=True)
class Available:
    aliases: list[str] = attrs.Factory(list)
    capabilities: list[str] = attrs.Factory(list)
    extensions: list[str] = attrs.Factory(list)
    version: Version = "1.0"
    last_version: Version = "none"


@attrs.frozen(kw_only=True)
class Instruction(Available):
    opcode: int
    group: str = ""
    operands: list[str] = attrs.Factory(list)


@attrs.frozen(kw_only=True)
class Enumerant(Available):
    value: int
    parameters: list[str] = attrs.Factory(list)


@attrs.frozen
class Kind:
    category: Literal["BitEnum", "ValueEnum", "Id", "Literal", "Composite"]
    bases: list[str] = attrs.Factory(list)
    enumerants: dict[str, Enumerant] = attrs.Factory(dict)


@attrs.frozen
class Grammar:
    instructions: dict[str, Instruction] = attrs.Factory(dict)
    kinds: dict[str, Kind] = attrs.Factory(dict)
    extensions: list[str] = attrs.Factory(list)
    corrected_operands: dict[str, list[str]] = attrs.Factory(dict)


@functools.cache
def read() -> Grammar:
    """Every set as one grammar, with extended instructions named `SET/name`."""
    whole = load("grammar/core.yaml", Grammar)
    for path in sorted((ROOT / "tablegen_defs" / "grammar").glob("*.*.yaml")):
        part = load(f"grammar/{path.name}", Grammar)
        whole.instructions.update({f"{path.stem}/{n}": i for n, i in part.instructions.items()})
        if not path.stem.startswith("NonSemantic."):  # Their operands are all ids.
            whole.kinds.update(part.kinds)
    _add(whole, load("grammar_additions.yaml", Grammar))
    _check(whole)
    return whole


def _add(whole: Grammar, additions: Grammar) -> None:
    pairs = [(whole.instructions, additions.instructions)]
    pairs += [(whole.kinds[n].enumerants, kind.enumerants) for n, kind in additions.kinds.items()]
    for imported, added in pairs:
        for name in sorted(imported.keys() & added.keys()):
            raise SchemaError(f"grammar_additions.yaml: {name} is in the Khronos grammar now")
        imported.update(added)
    whole.extensions.extend(additions.extensions)
    for name, operands in additions.corrected_operands.items():
        if whole.instructions[name].operands == operands:
            raise SchemaError(f"grammar_additions.yaml: {name} is right in the Khronos grammar now")
        whole.instructions[name] = attrs.evolve(whole.instructions[name], operands=operands)


def _entries(grammar: Grammar) -> list[tuple[str, Available, list[str]]]:
    entries = [(name, row, row.operands) for name, row in grammar.instructions.items()]
    for kind in grammar.kinds.values():
        entries += [(name, row, row.parameters) for name, row in kind.enumerants.items()]
    return entries


def extension_names(grammar: Grammar) -> set[str]:
    mentioned = {name for _, row, _ in _entries(grammar) for name in row.extensions}
    return mentioned | set(grammar.extensions)


def _check(grammar: Grammar) -> None:
    capabilities = grammar.kinds["Capability"].enumerants
    known = {alias for name, row in capabilities.items() for alias in [name, *row.aliases]}
    for name, row, operands in _entries(grammar):
        unknown = [capability for capability in row.capabilities if capability not in known]
        kinds = [operand.split(" ")[0].rstrip("?*") for operand in operands]
        unknown += [kind for kind in kinds if kind not in grammar.kinds]
        if unknown:
            raise SchemaError(f"grammar: {name} mentions {unknown[0]}, which is not defined")


def _row(
    name: str, number: int, operands: list[str], row: Available, canonical: dict[str, str]
) -> str:
    """`|Name|Alias|=number;...`, so that one search of a text finds a row by any of those."""
    capabilities = dict.fromkeys(canonical.get(name, name) for name in row.capabilities)
    versions = [v.replace("none", "").replace("1.", "") for v in (row.version, row.last_version)]
    lists = [",".join(items) for items in (operands, capabilities, row.extensions)]
    return ";".join(["|".join(["", name, *row.aliases, f"={number}"]), *lists, *versions])


def generate() -> dict[str, str]:
    grammar = read()
    capabilities = grammar.kinds["Capability"].enumerants
    canonical = {alias: name for name, row in capabilities.items() for alias in row.aliases}
    instructions: dict[str, str] = {}
    for name, row in grammar.instructions.items():
        ext_set, _, bare = name.rpartition("/")
        line = f"{_row(bare, row.opcode, row.operands, row, canonical)};{row.group}\n"
        instructions[ext_set] = instructions.get(ext_set, "") + line
    enumerants = {
        name: "".join(
            _row(spelling, row.value, row.parameters, row, canonical) + "\n"
            for spelling, row in kind.enumerants.items()
        )
        for name, kind in grammar.kinds.items()
        if kind.enumerants
    }
    tables = {
        "INSTRUCTIONS": ("dict[str, str]", instructions),
        "CATEGORIES": ("dict[str, str]", {n: kind.category for n, kind in grammar.kinds.items()}),
        "BASES": (
            "dict[str, tuple[str, ...]]",
            {name: tuple(kind.bases) for name, kind in grammar.kinds.items() if kind.bases},
        ),
        "ENUMERANTS": ("dict[str, str]", enumerants),
        "EXTENSIONS": ("str", " ".join(sorted(extension_names(grammar)))),
    }
    return {"spvbackend/tables/grammar.py": python_table("grammar/", tables)}
