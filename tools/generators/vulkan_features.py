"""The Vulkan features and extensions behind SPIR-V's capabilities and extensions."""

import attrs

from generators.schema import SchemaError, load, python_table
from spvbackend.spirv import grammar

SOURCE = "vulkan_features.yaml"


@attrs.frozen
class Need:
    feature: str = ""
    extension: str = ""
    core: int = 0


def generate() -> dict[str, str]:
    rows = load(SOURCE, dict[str, Need])
    for key in rows:
        capability = grammar.find_enumerant("Capability", key)
        if (
            " " not in key
            and key not in grammar.extension_names()
            and key != getattr(capability, "name", "")
        ):
            raise SchemaError(f"{SOURCE}: '{key}' is not a capability's or an extension's own name")
    table = {key: attrs.astuple(row) for key, row in rows.items()}
    text = python_table(SOURCE, {"NEEDS": ("dict[str, tuple[str, str, int]]", table)})
    return {"spvbackend/tables/vulkan_features.py": text}
