"""The debug metadata of a built module: positions, and on request its sources and variables."""

from __future__ import annotations

import linecache
import os
from collections.abc import Mapping

from spvbackend.builder.positions import Position
from spvbackend.builder.types import SCALARS, Type
from spvbackend.ir.spelling import spell_string


class Metadata:
    """The numbered nodes of one printing of a module. Each method gives a node's reference.

    Unless it `is_full`, the unit is NoDebug, whose positions serve only diagnostics.
    """

    def __init__(self, is_full: bool, sources: Mapping[str, str]) -> None:
        self.is_full = is_full
        self._sources = sources
        self._nodes: dict[str, str] = {}
        self._files: dict[str, str] = {}
        self._unit = ""

    def _node(self, text: str) -> str:
        return self._nodes.setdefault(text, f"!{len(self._nodes)}")

    def _file(self, path: str) -> str:
        if path not in self._files:
            folder, name = os.path.split(path)
            fields = f"filename: {spell_string(name)}, directory: {spell_string(folder)}"
            if self.is_full:
                source = self._sources.get(path) or "".join(linecache.getlines(path))
                fields += f", source: {spell_string(source)}" if source else ""
            self._files[path] = self._node(f"!DIFile({fields})")
        return self._files[path]

    def subprogram(self, name: str, position: Position) -> str:
        file, line = self._file(position.file), position.line
        self._unit = self._unit or self._node(
            f"distinct !DICompileUnit(language: DW_LANG_Python, file: {file}, "
            f"emissionKind: {'FullDebug' if self.is_full else 'NoDebug'})"
        )
        signature = self._node("!DISubroutineType(types: !{null})")
        return self._node(
            f"distinct !DISubprogram(name: {spell_string(name)}, scope: {file}, file: {file}, "
            f"line: {line}, type: {signature}, scopeLine: {line}, spFlags: DISPFlagDefinition, "
            f"unit: {self._unit})"
        )

    def location(self, position: Position, subprogram: str, home: Position) -> str:
        """`home` is where the subprogram is, which may be in another file."""
        scope = subprogram
        if position.file != home.file:
            fields = f"scope: {scope}, file: {self._file(position.file)}, discriminator: 0"
            scope = self._node(f"!DILexicalBlockFile({fields})")
        return self._node(
            f"!DILocation(line: {position.line}, column: {position.column}, scope: {scope})"
        )

    def variable(self, name: str, ty: Type, position: Position, subprogram: str) -> str:
        """A local variable, or "" if a debugger cannot show its type."""
        described = self._type(ty)[0]
        return described and self._node(
            f"!DILocalVariable(name: {spell_string(name)}, scope: {subprogram}, "
            f"file: {self._file(position.file)}, line: {position.line}, type: {described})"
        )

    def _type(self, ty: Type) -> tuple[str, int, int]:
        """A type's node or "", and its size and alignment in bits."""
        if ty.kind in SCALARS:
            bits = max(ty.size, 8)
            fields = f'name: "{ty!r}", size: {bits}, encoding: DW_ATE_{ty.kind}'
            return self._node(f"!DIBasicType({fields})"), bits, bits
        members = [self._type(member) for member in ty.members]
        if ty.kind not in ("vector", "array", "struct") or not all(node for node, _, _ in members):
            return "", 0, 0
        alignment = max(member[2] for member in members)
        if ty.kind == "struct":
            bits, nodes = 0, []
            for index, (node, size, aligned) in enumerate(members):
                bits += -bits % aligned
                fields = f'name: "_{index}", baseType: {node}, size: {size}, offset: {bits}'
                nodes.append(self._node(f"!DIDerivedType(tag: DW_TAG_member, {fields})"))
                bits += size
            fields = f'tag: DW_TAG_structure_type, name: "{ty!r}"'
        else:
            bits, nodes = members[0][1] * ty.size, [self._node(f"!DISubrange(count: {ty.size})")]
            fields = f"tag: DW_TAG_array_type, baseType: {members[0][0]}"
            if ty.kind == "vector":
                fields, alignment = fields + ", flags: DIFlagVector", 1 << (bits - 1).bit_length()
        bits += -bits % alignment
        fields += f", size: {bits}, elements: !{{{', '.join(nodes)}}}"
        return self._node(f"!DICompositeType({fields})"), bits, alignment

    def lines(self) -> list[str]:
        if not self._unit:
            return []
        version = self._node('!{i32 2, !"Debug Info Version", i32 3}')
        named = [f"!llvm.dbg.cu = !{{{self._unit}}}", f"!llvm.module.flags = !{{{version}}}"]
        return named + [f"{number} = {text}" for text, number in self._nodes.items()]
