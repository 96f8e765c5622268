"""What the blocks of one function share: numbering, ownership and declarations."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from types import FrameType
from typing import TypeVar

from spvbackend.builder.types import BuilderError, Type, Value, constant, require, void
from spvbackend.diagnostics import suggestion

T = TypeVar("T")


class Buffer(Value):
    """A buffer of a module. `handle` is the type and `binding` the call that give its handle."""

    def __init__(self, ty: Type, name: str, owner: object, handle: str, binding: str) -> None:
        super().__init__(ty, name, owner)
        self.handle = handle
        self.binding = binding


class Symbols:
    """A module's names and top-level text. It owns the values that any function may use."""

    def __init__(self, vulkan: bool) -> None:
        self.vulkan = vulkan
        self.names: set[str] = set()
        self.lines: list[str] = []
        self.declarations: dict[str, None] = {}


class Body:
    """`prologue` goes before the first block's instructions."""

    def __init__(self, symbols: Symbols, result: Type) -> None:
        self.symbols = symbols
        self.result = result
        self.prologue: list[str] = []
        self.count = 0

    def new_value(self, ty: Type) -> Value:
        self.count += 1
        return Value(ty, f"%v{self.count}", self)

    def operand(self, given: object, ty: Type | None = None) -> Value:
        """A value that this function may use, of the type `ty` if there is one."""
        value = self.base(given, ty)
        require(not isinstance(value, Buffer), "a buffer is accessed through `element`")
        require(value.type != void, "a call of a function with no result is not a value")
        return value

    def base(self, given: object, ty: Type | None = None) -> Value:
        """An operand, or a buffer."""
        if not isinstance(given, Value):
            if ty is None:
                raise BuilderError(f"{given!r} has no type here; make it with `constant`")
            return constant(ty, given)
        usable = given.owner is None or given.owner is self or given.owner is self.symbols
        if not usable:
            raise BuilderError(f"{given!r} belongs to another function or module")
        if ty is not None and given.type != ty:
            other = " in another kind of memory" if repr(ty) == repr(given.type) else ""
            raise BuilderError(f"expected {ty!r}, but got {given.type!r}{other}")
        return given

    def alike(self, *given: object) -> list[Value]:
        """Operands of one type, which Python numbers take from the others."""
        ty = next((item.type for item in given if isinstance(item, Value)), None)
        return [self.operand(item, ty) for item in given]


def look_up(table: Mapping[str, T], name: str, what: str) -> T:
    if name not in table:
        hint = suggestion(str(name), table) or "; there are " + " ".join(table)
        raise BuilderError(f"unknown {what} '{name}'{hint}")
    return table[name]


def call_site() -> str:
    """The user's line. It ends each line of IR as a comment, so that a diagnostic shows it."""
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith("spvbackend."):
        frame = frame.f_back
    if frame is None:
        return ""
    return " ".join(f"{os.path.basename(frame.f_code.co_filename)}:{frame.f_lineno}".split())
