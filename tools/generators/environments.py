"""The rules of module analysis, and the page that lists the extensions."""

from typing import Literal

import attrs

from generators import grammar
from generators.schema import SchemaError, load, python_table

SOURCE = "environments.yaml"
PAGE = """\
# Extensions and capabilities

<!-- Written by tools/tablegen from tablegen_defs. Do not edit. -->

A module declares exactly what its instructions need. The needs come from the Khronos grammar and
from the rules in `tablegen_defs/environments.yaml`, applied to the finished module.

- **Extensions** are optional unless they are the environment's own. One that is not enabled is
  never used: the operation is lowered another way, or the error names the `--spirv-ext=+NAME` to
  add. `--spirv-ext=all` enables every one, and still only those in use are declared. An
  extension that adds types to another's instructions enables that one too.
- **The version** is the triple's, if it has one. Otherwise it is 1.4 (1.3 for Vulkan 1.1), raised
  only for a feature that no usable extension provides.
- **Capabilities** that another declared one implies are left out, except {base}.
  Given the device's capabilities, the module uses no others, or the error names the instruction.
- **8- and 16-bit data** in a shader's buffers needs the storage capabilities, and `Int8`, `Int16`
  or `Float16` only where it is computed with. A kernel that only points to halves declares
  `Float16Buffer`.

## Vulkan's own extensions

These need no `--spirv-ext`, and are declared only where the module's version lacks the feature.
OpenCL has none.

| Extension | Why |
|---|---|
{own}

## Every extension

An instruction in this table can be called as `__spirv_Name`. An extension with nothing beside it
adds only decorations, modes or operands, or is a name that LLVM accepts.

| Extension | Core since | Capabilities | Instructions |
|---|---|---|---|
{every}
"""
SHOWN_INSTRUCTIONS = 6


@attrs.frozen
class Environment:
    base: list[str]
    forbidden: list[str]
    own_extensions: dict[str, str] = attrs.Factory(dict)


@attrs.frozen
class Rules:
    environments: dict[Literal["vulkan", "opencl"], Environment]
    builds_on: dict[str, list[str]]
    preferred: list[str]
    waived: list[str]
    decoration_targets: dict[str, list[str]]
    promises: list[str]
    kernel_hints: list[str]
    by_type: dict[str, dict[str, str]]
    images: dict[Literal["sampled", "storage"], dict[str, str]]
    narrow_storage: dict[Literal[8, 16], dict[str, str]]


def _check(rules: Rules, whole: grammar.Grammar) -> None:
    capabilities = list(rules.preferred)
    extensions = set(rules.builds_on).union(*rules.builds_on.values())
    for environment in rules.environments.values():
        capabilities += environment.base + environment.forbidden
        extensions.update(environment.own_extensions)
    for name in sorted(extensions.difference(grammar.extension_names(whole))):
        raise SchemaError(f"{SOURCE}: unknown extension {name}")
    for rows in (rules.by_type, rules.images, rules.narrow_storage):
        cells = [cell for row in rows.values() for cell in row.values() if cell]
        capabilities += [name for cell in cells for name in cell.split("|")]
    names = [f"Capability.{name}" for name in capabilities] + rules.waived
    names += [f"StorageClass.{name}" for row in rules.narrow_storage.values() for name in row]
    decorations = [*rules.decoration_targets, *rules.promises, *rules.kernel_hints]
    names += [f"Decoration.{name}" for name in decorations]
    for name in names:
        kind, _, enumerant = name.partition(".")
        if kind not in whole.kinds or enumerant not in whole.kinds[kind].enumerants:
            raise SchemaError(f"{SOURCE}: unknown enumerant {name}")


def _extension_row(extension: str, whole: grammar.Grammar) -> str:
    every = whole.kinds["Capability"].enumerants
    capabilities = {name: row for name, row in every.items() if extension in row.extensions}
    optional = {name for name, row in capabilities.items() if row.version != "1.0"}
    instructions = {
        name: row
        for name, row in whole.instructions.items()
        if extension in row.extensions or optional.intersection(row.capabilities)
    }
    versions = {row.version for row in (capabilities or instructions).values()}
    since = max(versions) if versions and versions.isdisjoint({"none", "1.0"}) else ""
    shown = list(instructions)[:SHOWN_INSTRUCTIONS]
    if len(instructions) > len(shown):
        shown.append(f"and {len(instructions) - len(shown)} more")
    return f"| `{extension}` | {since} | {', '.join(capabilities)} | {', '.join(shown)} |"


def _page(rules: Rules, whole: grammar.Grammar) -> str:
    own = rules.environments["vulkan"].own_extensions
    *others, last = [f"`{name}`" for each in rules.environments.values() for name in each.base]
    return PAGE.format(
        base=f"{', '.join(others)} and {last}",
        own="\n".join(f"| `{name}` | {why} |" for name, why in own.items()),
        every="\n".join(_extension_row(n, whole) for n in sorted(grammar.extension_names(whole))),
    )


def generate() -> dict[str, str]:
    rules, whole = load(SOURCE, Rules), grammar.read()
    _check(rules, whole)
    tables = {
        field.name.upper(): (
            "dict[str, tuple[str, ...]]",
            {name: tuple(getattr(each, field.name)) for name, each in rules.environments.items()},
        )
        for field in attrs.fields(Environment)
    }
    tables |= {
        "BUILDS_ON": ("dict[str, list[str]]", rules.builds_on),
        "PREFERRED": ("tuple[str, ...]", tuple(rules.preferred)),
        "WAIVED": ("tuple[str, ...]", tuple(rules.waived)),
        "DECORATION_TARGETS": ("dict[str, list[str]]", rules.decoration_targets),
        "PROMISES": ("tuple[str, ...]", tuple(rules.promises)),
        "KERNEL_HINTS": ("tuple[str, ...]", tuple(rules.kernel_hints)),
        "BY_TYPE": ("dict[str, dict[str, str]]", rules.by_type),
        "IMAGES": ("dict[str, dict[str, str]]", rules.images),
        "NARROW_STORAGE": ("dict[int, dict[str, str]]", rules.narrow_storage),
    }
    return {
        "spvbackend/tables/environments.py": python_table(SOURCE, tables),
        "docs/extensions.md": _page(rules, whole),
    }
