"""Source files, with the text that the frontend embedded, and compilation units."""

from __future__ import annotations

from spvbackend.ir.debug_nodes import child, file_of, number, path_of, text, word
from spvbackend.ir.values import MDNode, MDString, Module
from spvbackend.light_typing import Final
from spvbackend.select.debug import source_language
from spvbackend.select.debug_info.writer import MAX_TEXT, Id, Operands, Writer, enumerant
from spvbackend.select.output import append
from spvbackend.spirv.sections import string_words

_VERSION: Final = 0x10000
_DWARF_VERSION: Final = 5
_LANGUAGES: Final = {
    "DW_LANG_HLSL": "HLSL", "DW_LANG_GLSL": "GLSL", "DW_LANG_OpenCL": "OpenCL_C",
    "DW_LANG_OpenCL_CPP": "OpenCL_CPP", "DW_LANG_CPP_for_OpenCL": "CPP_for_OpenCL",
}  # fmt: skip


class Sources:
    """`widths` has the length of each line of the files whose text is known."""

    __slots__ = ("files", "ids", "texts", "units", "w", "widths")

    def __init__(self, w: Writer, module: Module) -> None:
        self.w = w
        self.texts = _listed_texts(module)
        self.ids: dict[str, Id] = {}
        self.files: dict[MDNode, Id] = {}
        self.widths: dict[Id, list[int]] = {}
        listed = module.metadata.get("llvm.dbg.cu") or [MDNode([])]
        self.units = {node: self._unit(node) for node in dict.fromkeys(listed)}

    def unit(self, node: MDNode | None = None) -> Id:
        """A compilation unit, or else the first."""
        return (None if node is None else self.units.get(node)) or next(iter(self.units.values()))

    def place(self, node: MDNode, scope: MDNode | None = None) -> Operands:
        """The source, line and column of a node. A validator refuses those beyond the text."""
        source = self._source(file_of(scope or node))
        line, column = number(node, "line"), number(node, "column")
        widths = self.widths.get(source)
        if widths is not None:
            line = min(max(line, 1), len(widths))
            column = min(column, widths[line - 1])
        return {"Source": source, "Line": line, "Column": column}

    def _unit(self, node: MDNode) -> Id:
        language = _LANGUAGES.get(word(node, "language"), "Unknown")
        operands: Operands = {
            "Version": _VERSION,
            "DWARF Version": _DWARF_VERSION,
            "Source": self._source(child(node, "file") or node),
            "Language": enumerant("SourceLanguage", language),
        }
        return self.w.declare("DebugCompilationUnit", operands)

    def _source(self, file: MDNode) -> Id:
        found = self.files.get(file)
        if found is None:
            path = path_of(file)
            if path not in self.ids:
                listed = self.texts.get(text(file, "filename")) or self.texts.get(path, "")
                self.ids[path] = self._declare(path, text(file, "source") or listed)
            found = self.files[file] = self.ids[path]
        return found

    def _declare(self, path: str, content: str) -> Id:
        w, content = self.w, content.replace("\0", " ")
        pieces = [content[at : at + MAX_TEXT] for at in range(0, len(content), MAX_TEXT)]
        if not pieces:
            return w.declare("DebugSource", {"File": path})
        if w.out.kernel and len(pieces) > 1:
            self._continue_in_core(path, pieces)
            return w.declare("DebugSource", {"File": path})
        source = w.declare("DebugSource", {"File": path, "Text": pieces[0]})
        for piece in pieces[1:]:
            w.declare("DebugSourceContinued", {"Text": piece})
        self.widths[source] = [len(line) for line in content.removesuffix("\n").split("\n")]
        return source

    def _continue_in_core(self, path: str, pieces: list[str]) -> None:
        """OpenCL.DebugInfo.100 holds one string of text, so a longer one goes in OpSource."""
        out = self.w.out
        head = [*source_language(out), out.string(path[:MAX_TEXT])]
        append(out.spv.sources, "OpSource", head + string_words(pieces[0]))
        for piece in pieces[1:]:
            append(out.spv.sources, "OpSourceContinued", string_words(piece))


def _listed_texts(module: Module) -> dict[str, str]:
    """The files that clang lists for HLSL, by name."""
    texts = {}
    for node in module.metadata.get("dx.source.contents", []):
        strings = [item.text for item in node.operands if isinstance(item, MDString)]
        if len(strings) == 2:
            texts[strings[0]] = strings[1]
    return texts
