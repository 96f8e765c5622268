"""A basic block of the public builder."""

from __future__ import annotations

from spvbackend.builder.body import Body, Line
from spvbackend.builder.instructions import Instructions, Phi
from spvbackend.builder.types import require
from spvbackend.ir.spelling import spell_name


class Block(Instructions):
    """A sequence of instructions that ends with `jump`, `branch`, `switch` or `ret`."""

    def __init__(self, body: Body, name: str, is_entry: bool) -> None:
        self._body = body
        self._label = "%" + spell_name(name)
        self._is_entry = is_entry
        self._site = body.symbols.position()
        self._phis: list[Phi] = []
        self._lines: list[Line] = []
        self._predecessors: list[str] = []
        self.ended = False

    @property
    def _block(self) -> Block:
        return self

    def _all_lines(self) -> list[Line]:
        require(self.ended, f"the block {self._label}, made at {self._site}, does not end")
        phis = [phi._line(self._predecessors) for phi in self._phis]
        return [*phis, *(self._body.prologue if self._is_entry else []), *self._lines]
