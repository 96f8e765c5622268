"""The built-in devices."""

import attrs

from generators import vulkan_features
from generators.schema import ROOT, SchemaError, load, python_table
from spvbackend.spirv import grammar


@attrs.frozen
class Row:
    """A file of tablegen_defs/devices. What it does not say is as in the device `base`.

    `lacks` takes away features of the base.
    """

    base: str = ""
    vulkan: str = ""
    features: list[str] = attrs.Factory(list)
    lacks: list[str] = attrs.Factory(list)
    limits: dict[str, int] = attrs.Factory(dict)
    subgroup_stages: list[str] = attrs.Factory(list)
    refuses: list[str] = attrs.Factory(list)
    quirks: dict[str, list[str]] = attrs.Factory(dict)


def _flatten(name: str) -> Row:
    source = f"devices/{name}.yaml"
    row = load(source, Row)
    for feature in row.features + row.lacks:
        if feature not in vulkan_features.tables().REQUIRES:
            raise SchemaError(f"{source}: '{feature}' is nothing that a shader can need")
    for word in row.refuses:
        if not grammar.find_enumerant("Capability", word) and word not in grammar.extension_names():
            raise SchemaError(f"{source}: '{word}' is no capability or SPIR-V extension")
    if not row.base:
        return row
    base = _flatten(row.base)
    for limit in row.limits.keys() - base.limits.keys():
        raise SchemaError(f"{source}: unknown limit '{limit}'")
    return Row(
        "",
        row.vulkan or base.vulkan,
        [each for each in base.features if each not in row.lacks] + row.features,
        [],
        base.limits | row.limits,
        base.subgroup_stages + row.subgroup_stages,
        base.refuses + row.refuses,
        base.quirks | row.quirks,
    )


def generate() -> dict[str, str]:
    table, quirks = {}, {}
    for path in sorted((ROOT / "tablegen_defs" / "devices").glob("*.yaml")):
        row = _flatten(path.stem)
        quirks |= {name: tuple(names) for name, names in row.quirks.items()}
        lists = (row.features, row.subgroup_stages, row.refuses, row.quirks)
        table[path.stem] = (int(row.vulkan.removeprefix("1.")), row.limits, *map(tuple, lists))
    annotation = "dict[str, tuple[int, dict[str, int]" + ", tuple[str, ...]" * 4 + "]]"
    tables = {"DEVICES": (annotation, table), "QUIRKS": ("dict[str, tuple[str, ...]]", quirks)}
    return {"spvbackend/tables/devices.py": python_table("devices", tables)}
