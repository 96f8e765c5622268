"""What the functions of one module share, and what the blocks of one function do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spvbackend.builder.positions import Position, call_site
from spvbackend.builder.types import SCALARS, BuilderError, Type, pointer_to, require, u8, void
from spvbackend.builder.values import Buffer, Value, constant
from spvbackend.ir import spaces
from spvbackend.ir.spelling import spell_bytes

if TYPE_CHECKING:
    from spvbackend.builder.function import Function

Line = tuple[str, Position]


class Symbols:
    """A module's names and top-level text. It owns the values that any function may use."""

    def __init__(self, vulkan: bool) -> None:
        self.vulkan = vulkan
        self.names: set[str] = set()
        self.lines: list[str] = []
        self.declarations: dict[str, str] = {}
        self.given_position: Position | None = None

    def position(self) -> Position:
        return self.given_position or call_site()

    def string(self, text: str, space: int = spaces.FUNCTION) -> Value:
        """A pointer to a constant that holds the text."""
        label, data = f"@.text.{len(self.lines)}", text.encode("utf-8", "surrogateescape") + b"\0"
        self.lines.append(
            f"{label} = private addrspace({space}) constant [{len(data)} x i8] c{spell_bytes(data)}"
        )
        return Value(pointer_to(u8, space, False), label, self)


class Scope:
    """A `with` block of control flow. The values that are made in it end with it."""

    def __init__(self, site: Position) -> None:
        self.site = site
        self.is_open = True


class Body:
    """`prologue` goes before the first block's instructions. `scope` is the innermost one."""

    def __init__(self, symbols: Symbols, result: Type, function: Function) -> None:
        self.symbols = symbols
        self.result = result
        self.function = function
        self.prologue: list[Line] = []
        self.count = 0
        self.scope: Scope | None = None

    def new_value(self, ty: Type) -> Value:
        self.count += 1
        return Value(ty, f"%v{self.count}", self, self.scope)

    def operand(self, given: object, ty: Type | None = None) -> Value:
        """A value that this function may use, of the type `ty` if there is one."""
        value = self.base(given, ty)
        require(not isinstance(value, Buffer), "a buffer is accessed through `element`, or `x[i]`")
        require(value.type != void, "a call of a function with no result is not a value")
        return value

    def base(self, given: object, ty: Type | None = None) -> Value:
        """An operand, or a buffer."""
        if not isinstance(given, Value):
            if ty is None:
                raise BuilderError(f"{given!r} has no type here; give it one, as in `f32(1)`")
            return constant(ty, given)
        usable = given.owner is None or given.owner is self or given.owner is self.symbols
        if not usable:
            raise BuilderError(f"{given!r} belongs to another function or module")
        if given.owner is self and given.scope is not None and not given.scope.is_open:
            raise BuilderError(
                f"{given!r} was made in the `with` block at {given.scope.site}, which has ended. "
                "To keep a value, make `x = function.var(...)` before it, and `x.set(...)` in it"
            )
        if ty is not None and given.type != ty:
            raise BuilderError(f"expected {ty!r}, but got {given.type!r}{_advice(ty, given.type)}")
        return given

    def alike(self, *given: object) -> list[Value]:
        """Operands of one type, which Python numbers take from the others."""
        ty = next((item.type for item in given if isinstance(item, Value)), None)
        return [self.operand(item, ty) for item in given]


def _advice(wanted: Type, given: Type) -> str:
    if given.kind == "pointer":
        return " in another kind of memory" if repr(wanted) == repr(given) else "; index it"
    if wanted.kind not in SCALARS or given.kind not in SCALARS:
        return ""
    return "; write `x != 0`" if wanted.kind == "boolean" else f"; convert it with `{wanted!r}(x)`"
