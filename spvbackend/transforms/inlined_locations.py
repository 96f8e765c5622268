"""The source locations of inlined code.

A location belongs to a line of the input, so a copy that is inlined gets a line of its own: the
number of the original, with a serial number in the bits above it.
"""

from __future__ import annotations

from spvbackend.ir import budget
from spvbackend.ir.annotations import HAS_RECORDS
from spvbackend.ir.debug_nodes import chain, child
from spvbackend.ir.debug_records import note_records
from spvbackend.ir.values import LINE_BITS, Block, Function, Inst, MDNode, Module, input_line


def locate_inlined(
    module: Module, caller: Function, callee: Function, call: Inst, body: list[Block]
) -> None:
    """Say of each instruction in a copy of the callee's body that it was inlined at the call."""
    if HAS_RECORDS in callee.attrs:
        note_records(caller)
    site = module.locations.get(call.line)
    if site is None and "dbg" in caller.metadata:
        site = MDNode([], "DILocation")
        site.fields = {"line": "0", "scope": caller.metadata["dbg"]}
    if site is not None:
        lines = _InlinedLines(module.locations, site)
        for block in body:
            for inst in block.insts:
                inst.line = lines.line(inst.line)


class _InlinedLines:
    """The lines of what is inlined at one call."""

    __slots__ = ("call", "copies", "lines", "locations")

    def __init__(self, locations: dict[int, MDNode], site: MDNode) -> None:
        self.locations = locations
        self.call = _copy(site, None, True)
        self.lines: dict[int, int] = {}
        self.copies: dict[MDNode, MDNode] = {}

    def line(self, original: int) -> int:
        location = self.locations.get(original)
        if location is None:
            return original
        line = self.lines.get(original)
        if line is None:
            line = self.lines[original] = len(self.locations) << LINE_BITS | input_line(original)
            self.locations[line] = _copy(location, self._site(location, self.call), False)
        return line

    def _site(self, location: MDNode, call: MDNode) -> MDNode:
        """The calls at which a location was inlined already, with this one after them."""
        first = child(location, "inlinedAt")
        if first is None:
            return call
        if first not in self.copies:
            sites = chain(first, "inlinedAt")
            budget.spend_on_list(len(sites))
            for site in reversed(sites):
                call = self.copies.get(site) or _copy(site, call, True)
                self.copies[site] = call
        return self.copies[first]


def _copy(location: MDNode, site: MDNode | None, distinct: bool) -> MDNode:
    copy = MDNode([], location.kind, location.line)
    copy.fields = dict(location.fields)
    copy.distinct = distinct
    if site is not None:
        copy.fields["inlinedAt"] = site
    return copy
