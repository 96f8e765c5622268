"""tablegen_defs/spaces.yaml, as spvbackend/ir/spaces.py. It is in `ir` so that mypyc inlines it."""

from typing import Literal

import attrs

from generators.schema import SchemaError, load, python_table
from spvbackend.spirv import grammar

SETS = {
    "own": "OWN",
    "shared": "SHARED",
    "read_only": "READ_ONLY",
    "laid_out": "EXPLICITLY_LAID_OUT",
    "stage": "STAGE_INTERFACE",
    "in_global": "IN_CROSS_WORKGROUP",
}


@attrs.frozen
class Space:
    number: int
    storage: str
    traits: list[Literal["own", "shared", "read_only", "laid_out", "stage", "in_global"]] = []


def generate() -> dict[str, str]:
    spaces = load("spaces.yaml", dict[str, Space])
    for name, space in spaces.items():
        if grammar.find_enumerant("StorageClass", space.storage) is None:
            raise SchemaError(f"spaces.yaml: {name}: there is no storage class {space.storage}")
    tables = {name: ("Final", space.number) for name, space in spaces.items()}
    tables["STORAGE_CLASS"] = ("Final", {each.number: each.storage for each in spaces.values()})
    for trait, name in SETS.items():
        numbers = tuple(each.number for each in spaces.values() if trait in each.traits)
        tables[name] = ("Final", numbers)
    return {"spvbackend/ir/spaces.py": python_table("spaces.yaml", tables)}
