"""The instruction that each generic operation selects."""

from typing import Literal

import attrs

from generators.schema import SchemaError, load, python_table
from spvbackend.ir import ops
from spvbackend.spirv import grammar

SOURCE = "selection.yaml"
CLASSES = ("bool", "int", "float", "pointer", "any")
Text = str
Flag = bool


@attrs.frozen
class Row:
    bool: Text = ""
    int: Text = ""
    float: Text = ""
    pointer: Text = ""
    any: Text = ""
    only: Literal["", "vulkan", "opencl"] = ""
    wraps: Flag = False
    rounds: Flag = False


def _opcodes(name: str, row: Row) -> dict[str, int]:
    opcodes = {}
    for operand_class in CLASSES:
        if spelt := getattr(row, operand_class):
            found = grammar.find_instruction(spelt)
            if found is None or found.ext_set or not found.has_type:
                raise SchemaError(f"{SOURCE}: {name}: {spelt} is no core instruction with a value")
            if any(operand.kind != "IdRef" for operand in found.operands):
                raise SchemaError(f"{SOURCE}: {name}: {spelt} has an operand that is not an id")
            opcodes[operand_class] = found.opcode
    if name not in ops.OPS or not opcodes:
        raise SchemaError(f"{SOURCE}: {name}: expected an operation and at least one instruction")
    return opcodes


def generate() -> dict[str, str]:
    rows = {
        name: (_opcodes(name, row), row.only, row.wraps, row.rounds)
        for name, row in load(SOURCE, dict[str, Row]).items()
    }
    tables = {"ROWS": ("dict[str, tuple[dict[str, int], str, bool, bool]]", rows)}
    return {"spvbackend/tables/selection.py": python_table(SOURCE, tables)}
