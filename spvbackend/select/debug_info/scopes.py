"""Functions, lexical blocks, inlined calls, and the variables in them."""

from __future__ import annotations

from spvbackend.ir.annotations import execution_model
from spvbackend.ir.debug_nodes import chain, child, number, text
from spvbackend.ir.values import Function, MDNode, Module, Variable
from spvbackend.light_typing import Final
from spvbackend.select.debug_info.source_types import SourceTypes, flags_of
from spvbackend.select.debug_info.sources import Sources
from spvbackend.select.debug_info.writer import Id, Operands, Writer

SUBPROGRAM: Final = "DISubprogram"
_BLOCKS: Final = ("DILexicalBlock", "DILexicalBlockFile")


def _inlined_subprograms(fn: Function, module: Module) -> list[MDNode]:
    """The outermost subprograms in a function, with any of its own name first.

    clang inlines a shader's `main` into an entry point that has no debug information itself.
    """
    lines = {inst.line: None for block in fn.blocks for inst in block.insts}
    located = [module.locations[line] for line in lines if line in module.locations]
    scopes = {child(it, "scope"): None for it in located if child(it, "inlinedAt") is None}
    found = [node for scope in scopes for node in chain(scope, "scope") if node.kind == SUBPROGRAM]
    return sorted(reversed(found), key=lambda node: text(node, "name") != fn.name)


class Scopes:
    """`owners` gives the subprogram of each local scope.

    `functions` gives the code of each subprogram that has its own, and `subprograms` the reverse.
    """

    __slots__ = (
        "functions",
        "ids",
        "owners",
        "sites",
        "sources",
        "subprograms",
        "types",
        "variables",
        "w",
    )

    def __init__(self, w: Writer, module: Module) -> None:
        self.w = w
        self.sources = Sources(w, module)
        self.types = SourceTypes(w, self.sources)
        self.ids: dict[MDNode, Id] = {}
        self.sites: dict[MDNode, Id | None] = {}
        self.variables: dict[MDNode, Id] = {}
        self.owners: dict[MDNode, MDNode] = {}
        self.functions: dict[MDNode, Function] = {}
        for fn in module.definitions():
            if "dbg" in fn.metadata:
                self.functions.setdefault(fn.metadata["dbg"], fn)
        for fn in module.definitions():
            if "dbg" not in fn.metadata and execution_model(fn) and not w.out.kernel:
                for node in _inlined_subprograms(fn, module)[:1]:
                    self.functions.setdefault(node, fn)
        self.subprograms = {fn: node for node, fn in self.functions.items()}

    def local(self, node: MDNode | None) -> Id | None:
        """A subprogram, or a block in one."""
        blocks: dict[MDNode, None] = {}
        while node is not None and node.kind in _BLOCKS and node not in self.ids:
            if node in blocks:
                return None
            blocks[node] = None
            node = child(node, "scope")
        if node is None or (node.kind != SUBPROGRAM and node not in self.ids):
            return None
        if node not in self.ids:
            self.ids[node], self.owners[node] = self._function(node), node
        found = self.ids[node]
        for block in reversed(blocks):
            if block.kind == "DILexicalBlock":
                operands: Operands = {**self.sources.place(block), "Parent": found}
                found = self.w.declare("DebugLexicalBlock", operands)
            self.ids[block], self.owners[block] = found, self.owners[node]
        return found

    def inlined_at(self, node: MDNode) -> Id | None:
        """A call that was inlined, within the calls that it was itself inlined at."""
        calls = chain(node, "inlinedAt", self.sites)
        for call in reversed(calls):
            scope, outer = self.local(child(call, "scope")), child(call, "inlinedAt")
            site = None if outer is None else self.sites.get(outer)
            if scope is None or (outer is not None and site is None):
                self.sites[call] = None
                continue
            operands: Operands = {"Line": number(call, "line"), "Scope": scope}
            if site is not None:
                operands["Inlined"] = site
            self.sites[call] = self.w.declare("DebugInlinedAt", operands)
        return self.sites[node]

    def local_variable(self, node: MDNode) -> Id | None:
        found = self.variables.get(node)
        scope = self.local(child(node, "scope"))
        if found is None and scope is not None:
            operands = self._symbol(node, scope, self.types.of(child(node, "type")))
            if number(node, "arg"):
                operands["Arg Number"] = number(node, "arg")
            found = self.variables[node] = self.w.declare("DebugLocalVariable", operands)
        return found

    def global_variable(self, variable: Variable) -> None:
        attached = variable.metadata.get("dbg")
        node = None if attached is None else child(attached, "var")
        if node is not None and node not in self.variables:
            scope = self.local(child(node, "scope")) or self.sources.unit(child(node, "scope"))
            operands = self._symbol(node, scope, self.types.of(child(node, "type")))
            operands["Variable"] = Id(self.w.out.symbol(variable))
            self.variables[node] = self.w.declare("DebugGlobalVariable", operands)

    def _symbol(self, node: MDNode, parent: Id, ty: Id) -> Operands:
        return {
            **self.sources.place(node),
            "Name": text(node, "name"),
            "Linkage Name": text(node, "linkageName") or text(node, "name"),
            "Type": ty,
            "Parent": parent,
            "Flags": flags_of(node),
        }

    def _function(self, node: MDNode) -> Id:
        w, fn = self.w, self.functions.get(node)
        unit = self.sources.unit(child(node, "unit"))
        operands = self._symbol(node, unit, self.types.signature(child(node, "type")))
        operands["Scope Line"] = number(node, "scopeLine") or number(node, "line")
        if w.out.kernel:
            operands["Function"] = w.nothing() if fn is None else Id(w.out.symbol(fn))
        result = w.declare("DebugFunction", operands)
        if fn is not None and execution_model(fn) and not w.out.kernel:
            entry: Operands = {
                "Entry Point": result,
                "Compilation Unit": unit,
                "Compiler Signature": "spvbackend",
                "Command-line Arguments": "",
            }
            w.declare("DebugEntryPoint", entry)
        return result
