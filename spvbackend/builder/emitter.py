"""The base of `Block` and `Function`: appending a line of IR to a block."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

from spvbackend.builder.body import Body
from spvbackend.builder.types import Type, require, spell, suffix, void
from spvbackend.builder.values import Value
from spvbackend.ir.spelling import spell_name

if TYPE_CHECKING:
    from spvbackend.builder.block import Block

Method = TypeVar("Method", bound=Callable[..., Any])


def instruction(method: Method) -> Method:
    """Read the variables among a method's arguments first, and take back its lines if it raises."""

    @functools.wraps(method)
    def append(self: Any, *args: Any, **keywords: Any) -> Any:
        lines, count = self._block._lines, self._body.count
        length = len(lines)
        try:
            named = {name: _used(self, each) for name, each in keywords.items()}
            return method(self, *[_used(self, each) for each in args], **named)
        except BaseException:
            del lines[length:]
            self._body.count = count
            raise

    return cast(Method, append)


def _used(b: Any, argument: object) -> object:
    if type(argument) is tuple:
        return tuple(_used(b, each) for each in argument)
    return argument._use(b) if isinstance(argument, Value) else argument


class Emitter:
    _body: Body

    @property
    def _block(self) -> Block:
        """The block that takes the next instruction."""
        raise NotImplementedError

    def _emit(self, ty: Type, text: str) -> Value:
        block = self._block
        require(not block.ended, f"the block {block._label} has ended")
        value = self._body.new_value(ty)
        assigned = "" if ty == void else value.text + " = "
        block._lines.append((assigned + text, self._body.symbols.position()))
        return value

    def _call(self, ty: Type, name: str, *args: Value) -> Value:
        """Call a function that the compiler knows. The first call declares it."""
        symbol = "@" + spell_name(name)
        value = self._emit(ty, f"call {spell(ty)} {symbol}({', '.join(map(str, args))})")
        params = ", ".join(spell(arg.type) for arg in args)
        self._body.symbols.declarations.setdefault(name, f"declare {spell(ty)} {symbol}({params})")
        return value

    def _overloaded(self, ty: Type, name: str, *args: Value) -> Value:
        """Call an intrinsic by a name that ends with the call's distinct types."""
        given = [suffix(each) for each in (ty, *[arg.type for arg in args]) if each != void]
        return self._call(ty, ".".join([name, *dict.fromkeys(given)]), *args)
