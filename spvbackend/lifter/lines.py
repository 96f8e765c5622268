"""OpLine, as the least debug information that LLVM accepts: line tables."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir.constants import i32
from spvbackend.ir.values import Function, MDNode, MDString, Module, Value
from spvbackend.lifter.source import Source
from spvbackend.light_typing import Final
from spvbackend.spirv.operands import text

_COLUMNS: Final = 1 << 16
_WARN_ON_CONFLICT: Final = 2
_DEBUG_INFO_VERSION: Final = 3


def _node(kind: str, fields: dict[str, Value | str | None], distinct: bool = False) -> MDNode:
    node = MDNode([], kind)
    node.fields = fields
    node.distinct = distinct
    return node


def add_locations(source: Source, module: Module, functions: list[Function]) -> None:
    """LLVM wants a place for every call in a function that has any, so the rest get line 0."""
    files = _files(source)
    first = next(iter(files.values()))
    described: dict[str, Value | str | None] = {"language": "DW_LANG_OpenCL", "file": first}
    unit = _node("DICompileUnit", {**described, "emissionKind": "LineTablesOnly"}, True)
    signature = _node("DISubroutineType", {"types": MDNode([])})
    for fn in functions:
        if fn.blocks:
            fields: dict[str, Value | str | None] = {
                "name": MDString(fn.name), "file": first, "type": signature,
                "spFlags": "DISPFlagDefinition", "unit": unit,
            }  # fmt: skip
            fn.metadata["dbg"] = _node("DISubprogram", fields, True)
            _locate(source, module, fn, files)
    module.metadata["llvm.dbg.cu"] = [unit]
    version = [i32(_WARN_ON_CONFLICT), MDString("Debug Info Version"), i32(_DEBUG_INFO_VERSION)]
    module.metadata["llvm.module.flags"] = [MDNode([*version])]


def _files(source: Source) -> dict[int, MDNode]:
    files: dict[int, MDNode] = {}
    for line in source.lines.values():
        name = source.binary.defined[line.args[0]]
        if name.name != "OpString":
            source.at = line
            raise Reject(f"%{name.result} is not an OpString")
        if name.result not in files:
            path = MDString(text(name.args[0]))
            files[name.result] = _node("DIFile", {"filename": path, "directory": MDString("")})
    return files


def _locate(source: Source, module: Module, fn: Function, files: dict[int, MDNode]) -> None:
    """An instruction's `line` is the offset of the word that it came from."""
    program = fn.metadata["dbg"]
    scopes: dict[int, MDNode] = {}
    places: dict[tuple[int, ...], MDNode] = {
        (): _node("DILocation", {"line": "0", "scope": program})
    }
    for inst in [inst for block in fn.blocks for inst in block.insts if inst.line]:
        given = source.lines.get(inst.line)
        key = () if given is None else tuple(given.args)
        if key not in places:
            file, line, column = key
            if file not in scopes:
                scopes[file] = _node(
                    "DILexicalBlockFile",
                    {"scope": program, "file": files[file], "discriminator": "0"},
                )
            shown = str(column if column < _COLUMNS else 0)
            places[key] = _node(
                "DILocation", {"line": str(line), "column": shown, "scope": scopes[file]}
            )
        module.locations[inst.line] = places[key]
