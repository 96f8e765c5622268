"""Which declarations have SPIR-V-friendly names, and their rows."""

from __future__ import annotations

import re

from spvbackend.dialects.demangle import base_name
from spvbackend.dialects.rows import Callee, Row, rows_of
from spvbackend.light_typing import Final
from spvbackend.operations.rows import operation
from spvbackend.spirv import grammar
from spvbackend.tables.friendly import ROWS

FRIENDLY: Final = "__spirv_"
BUILT_IN: Final = "__spirv_BuiltIn"

_RESERVED: Final = (FRIENDLY, "__builtin_spirv_")
_SETS: Final = {"__spirv_ocl_": "OpenCL.std/", "__spirv_glsl_": "GLSL.std.450/"}
_CORE_NAME: Final = (
    r"(__spirv_[A-Za-z0-9]+)(?:__?R(\w+?))??(_sat)?(?:_(rt[ezpn]))?"
    r"(?:_To(?:Global|Local|Private)|_[123]D|_read|_write|__)?"
)
# Instructions that make up a module or a function, and so cannot stand where a call does.
_STRUCTURAL_GROUPS: Final = (
    "Annotation", "Control-Flow", "Debug", "Extension", "Function", "Mode-Setting",
    "Type-Declaration",
)  # fmt: skip
_STRUCTURAL: Final = (
    r"Op(Type|Graph|Alias|SamplerImageAddressingMode|\w*Continued)\w*"
    r"|Op(Variable|UntypedVariableKHR|Constant(Composite|True|False|Null)?)"
)
_CALLABLE_CONTROL_FLOW: Final = (
    "OpAbortKHR", "OpDemoteToHelperInvocation", "OpKill", "OpTerminateInvocation",
)  # fmt: skip


def resolve(symbol: str) -> Callee | None:
    """What a declaration stands for. An unknown name with a reserved prefix has no rows."""
    name = base_name(symbol).partition(".")[0]
    if not name.startswith(_RESERVED):
        return None
    callee = Callee(symbol, name, [])
    for prefix, ext_set in _SETS.items():
        if name.startswith(prefix):
            bare, _, callee.result_name = name[len(prefix) :].partition("_R")
            bare = bare.removesuffix("_")
            callee.rows = rows_of(ROWS, prefix + bare) + _grammar_rows(ext_set + bare)
            return callee
    variable, match = _variable_row(name), re.fullmatch(_CORE_NAME, name)
    if variable is not None:
        callee.rows = [variable]
    elif match is None:
        callee.rows = rows_of(ROWS, name)
    else:
        callee.rows = rows_of(ROWS, match[1]) + _grammar_rows("Op" + match[1][len(FRIENDLY) :])
        callee.result_name = match[2] or ""
        callee.saturated = match[3] is not None
        callee.rounding = (match[4] or "").upper()
    return callee


def name_of(instruction: str) -> str:
    """The name by which an instruction is called, or "" if it cannot be."""
    ext_set, slash, bare = instruction.rpartition("/")
    prefixes = {path: prefix for prefix, path in _SETS.items()}
    name = prefixes.get(ext_set + slash, "") + bare if slash else FRIENDLY + bare[len("Op") :]
    callee = resolve(name)
    return name if callee is not None and callee.rows else ""


def names_instruction(name: str) -> bool:
    return grammar.find_instruction("Op" + name.removeprefix(FRIENDLY)) is not None


def names() -> list[str]:
    """Every name that can be called."""
    variables = [BUILT_IN + each for each in grammar.enumerant_names("BuiltIn")]
    return [*ROWS, *variables, *filter(None, map(name_of, grammar.instruction_names()))]


def builtin_operation(name: str) -> str:
    """The operation that reads a BuiltIn, or "" if there is none of that name."""
    found = grammar.find_enumerant("BuiltIn", name)
    return "" if found is None else "builtin." + found.name


def _grammar_rows(name: str) -> list[Row]:
    found = grammar.find_instruction(name)
    if found is None or re.fullmatch(_STRUCTURAL, found.name):
        return []
    if found.group in _STRUCTURAL_GROUPS and found.name not in _CALLABLE_CONTROL_FLOW:
        return []
    return [Row(found.name, accurate=found.ext_set == "OpenCL.std")]


def _variable_row(name: str) -> Row | None:
    """`__spirv_BuiltInWorkgroupId(dimension)`, or SYCL's `__spirv_WorkgroupId_x()`."""
    bare, _, axis = name.removeprefix(BUILT_IN).removeprefix(FRIENDLY).partition("_")
    read = builtin_operation(bare)
    of_kernels = "lanes" in operation(read).fields
    if not read or not (name.startswith(BUILT_IN) or of_kernels) or axis not in ("", "x", "y", "z"):
        return None
    return Row(read, operands=(str("xyz".index(axis)),), arity=0) if axis else Row(read)
