"""Which declarations are builtins, and the rows that each may be lowered by."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject, suggestion
from spvbackend.dialects import source_types
from spvbackend.dialects.demangle import Demangled, base_name, demangle
from spvbackend.spirv import grammar
from spvbackend.tables.builtins import ROWS, VARIABLES

FRIENDLY: Final = "__spirv_"
BUILT_IN: Final = "__spirv_BuiltIn"

_RESERVED: Final = (FRIENDLY, "__builtin_spirv_")
_ON_BOTH_APIS: Final = (*_RESERVED, "__hlsl_")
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


class Row(NamedTuple):
    """One form of a builtin; tablegen_defs/builtins.yaml explains the fields.

    `arity` is -1 where the signatures or the grammar decide. `instructions` has one name, or one
    each for signed, unsigned and perhaps floating-point arguments.
    """

    arity: int
    rule: str
    signatures: tuple[str, ...]
    instructions: tuple[str, ...]
    words: tuple[str, ...]


class Builtin:
    """A declared builtin. The last three fields are the postfixes of a SPIR-V-friendly name."""

    __slots__ = ("name", "result_name", "rounding", "rows", "saturated", "symbol")

    def __init__(self, symbol: str, name: str, rows: list[Row]) -> None:
        self.symbol = symbol
        self.name = name
        self.rows = rows
        self.result_name = ""
        self.saturated = False
        self.rounding = ""

    @property
    def demangled(self) -> Demangled:
        return demangle(self.symbol)


def resolve(symbol: str, vulkan: bool) -> Builtin | None:
    """The builtin that a declaration is, or None for an import.

    An unknown name with a reserved prefix gives a builtin without rows; see `unknown`.
    """
    name = base_name(symbol)
    mangled = name != symbol
    if name.startswith(_RESERVED):
        return _reserved(symbol, name.partition(".")[0])
    if name not in ROWS or (vulkan and not name.startswith(_ON_BOTH_APIS)):
        return None
    # OpenCL C's builtins are overloaded, so clang mangles all but `printf` and its own helpers.
    if not mangled and not name.startswith("__") and name != "printf":
        return None
    builtin = Builtin(symbol, name, _rows(name))
    found = builtin.demangled
    if found.result is not None or any(map(source_types.is_programs_own, found.params)):
        return None
    return builtin


def unknown(name: str, line: int) -> Reject:
    known = [*ROWS, *[BUILT_IN + each for each in grammar.enumerant_names("BuiltIn")]]
    for instruction in grammar.instruction_names():
        ext_set, slash, rest = instruction.rpartition("/")
        prefix = {path: start for start, path in _SETS.items()}.get(ext_set + slash)
        known.append(prefix + rest if prefix else FRIENDLY + rest[2:])
    if name in known:
        return Reject(f"'{name}' names a SPIR-V instruction that cannot be called", line)
    return Reject(f"unknown builtin '{name}'{suggestion(name, known)}", line)


def _rows(name: str) -> list[Row]:
    return [Row(*row) for row in ROWS.get(name, ())]


def _reserved(symbol: str, name: str) -> Builtin:
    builtin = Builtin(symbol, name, [])
    variable = _variable_row(name)
    for prefix, ext_set in _SETS.items():
        if name.startswith(prefix):
            bare, _, builtin.result_name = name[len(prefix) :].partition("_R")
            bare = bare.removesuffix("_")
            builtin.rows = _rows(prefix + bare) + _grammar_rows(ext_set + bare)
            return builtin
    match = re.fullmatch(_CORE_NAME, name)
    if variable is not None:
        builtin.rows = [variable]
    elif match is None:
        builtin.rows = _rows(name)
    else:
        builtin.rows = _rows(match[1]) + _grammar_rows("Op" + match[1][len(FRIENDLY) :])
        builtin.result_name = match[2] or ""
        builtin.saturated = match[3] is not None
        builtin.rounding = (match[4] or "").upper()
    return builtin


def _grammar_rows(name: str) -> list[Row]:
    found = grammar.find_instruction(name)
    if found is None or re.fullmatch(_STRUCTURAL, found.name):
        return []
    if found.group in _STRUCTURAL_GROUPS and found.name not in _CALLABLE_CONTROL_FLOW:
        return []
    return [Row(-1, "", (), (found.name,), ())]


def _variable_row(name: str) -> Row | None:
    """`__spirv_BuiltInWorkgroupId(dimension)`, or SYCL's `__spirv_WorkgroupId_x()`."""
    bare, _, axis = name.removeprefix(BUILT_IN).removeprefix(FRIENDLY).partition("_")
    if name.startswith(BUILT_IN):
        known = grammar.find_enumerant("BuiltIn", bare) is not None
    else:
        known = bare in VARIABLES
    if not known or axis not in ("", "x", "y", "z"):
        return None
    words = (bare, str("xyz".index(axis))) if axis else (bare,)
    return Row(-1, "work_items.read", ("num<*>()",) if axis else ("num<*>(int?)",), (), words)
