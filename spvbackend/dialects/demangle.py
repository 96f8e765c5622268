"""The part of the Itanium C++ mangling that the names of builtins use.

    _Z5fractDv4_fPU3AS1S_     fract(float4, global float4 *)

        Dv4_f                 Node(VECTOR, number=4, children=(Node(BUILTIN, "float"),))
        P U3AS1 S_            a POINTER to a QUALIFIED type in space 1, which is substitution 0

LLVM's types have lost what a builtin needs to know: whether an integer is signed, what a pointer
points to, and (in older IR) that a pointer is an image. Front ends and people mangle loosely, so a
parameter that cannot be read ends the list and is no error.
"""

from __future__ import annotations

import re
from functools import lru_cache

from spvbackend.light_typing import Final

BUILTIN: Final = 0  # name
NAMED: Final = 1  # name (the last component), children (the template arguments)
POINTER: Final = 2  # children (the pointee); references too
QUALIFIED: Final = 3  # name (the qualifiers), number (the address space), children (the type)
VECTOR: Final = 4  # number, children (the element)
ARRAY: Final = 5  # number, children (the element)
FUNCTION: Final = 6  # children (the result and the parameters)
LITERAL: Final = 7  # number, children (its type)
PACK: Final = 8  # children

_MAX_DEPTH: Final = 48
_LENGTH: Final = re.compile(r"[1-9][0-9]{0,5}")
_NUMBER: Final = re.compile(r"(n?)([0-9]{1,20})")
_SEQUENCE: Final = re.compile(r"([0-9A-Z]{0,6})_")
_BUILTINS: Final = {
    "v": "void", "b": "bool", "c": "char", "a": "char", "h": "uchar", "s": "short", "t": "ushort",
    "i": "int", "j": "uint", "l": "long", "m": "ulong", "x": "long", "y": "ulong", "n": "int128",
    "o": "uint128", "w": "wchar_t", "f": "float", "d": "double", "e": "long double", "z": "...",
    "Dh": "half", "DF16_": "half", "DF16b": "bfloat", "DF32_": "float", "DF64_": "double",
    "Dn": "nullptr_t", "u6__bf16": "bfloat",
}  # fmt: skip
_BUILTIN: Final = re.compile("|".join(sorted(_BUILTINS, key=len, reverse=True)))
_CV: Final = {"K": "const", "V": "volatile", "r": "restrict"}
_SPACES: Final = {"CLprivate": 0, "CLglobal": 1, "CLconstant": 2, "CLlocal": 3, "CLgeneric": 4}
_TYPE_CONSTRUCTORS: Final = ("U7_Atomic", "U13block_pointer")


class Node:
    __slots__ = ("children", "kind", "name", "number")

    def __init__(
        self, kind: int, name: str = "", number: int = 0, children: tuple[Node, ...] = ()
    ) -> None:
        self.kind = kind
        self.name = name
        self.number = number
        self.children = children


class Demangled:
    """`result` is known only for a template, whose name mangles it."""

    __slots__ = ("name", "params", "result")

    def __init__(self, name: str, params: tuple[Node, ...], result: Node | None = None) -> None:
        self.name = name
        self.params = params
        self.result = result


class _Unreadable(Exception):
    """What follows is not a mangled type."""


def base_name(symbol: str) -> str:
    """The name of a function at global scope, or the symbol itself if it mangles none."""
    match = _LENGTH.match(symbol, 2) if symbol.startswith("_Z") else None
    if match is None or match.end() + int(match[0]) > len(symbol):
        return symbol
    return symbol[match.end() : match.end() + int(match[0])]


@lru_cache(maxsize=4096)
def demangle(symbol: str) -> Demangled:
    name = base_name(symbol)
    if name == symbol:
        return Demangled(name, ())
    reader = _Reader(symbol.partition(".")[0], len(f"_Z{len(name)}{name}"))
    result = None
    params: list[Node] = []
    try:
        if reader.text.startswith("I", reader.at):
            reader.remember(Node(NAMED, name))
            reader.arguments = reader.template_arguments(0)
            result = reader.type(0)
        while reader.at < len(reader.text):
            params.append(reader.type(0))
    except _Unreadable:
        return Demangled(name, tuple(params), result)
    is_void = [(node.kind, node.name) for node in params] == [(BUILTIN, "void")]
    return Demangled(name, () if is_void else tuple(params), result)


class _Reader:
    __slots__ = ("arguments", "at", "substitutions", "text")

    def __init__(self, text: str, at: int) -> None:
        self.text = text
        self.at = at
        self.substitutions: list[Node] = []
        self.arguments: tuple[Node, ...] = ()

    def take(self, prefix: str) -> bool:
        found = self.text.startswith(prefix, self.at)
        self.at += len(prefix) if found else 0
        return found

    def expect(self, prefix: str) -> None:
        if not self.take(prefix):
            raise _Unreadable

    def match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self.text, self.at)
        if found is None:
            raise _Unreadable
        self.at = found.end()
        return found

    def number(self) -> int:
        found = self.match(_NUMBER)
        return -int(found[2]) if found[1] else int(found[2])

    def source_name(self) -> str:
        length = int(self.match(_LENGTH)[0])
        self.at += length
        if self.at > len(self.text):
            raise _Unreadable
        return self.text[self.at - length : self.at]

    def remember(self, node: Node) -> Node:
        self.substitutions.append(node)
        return node

    def numbered(self, nodes: list[Node] | tuple[Node, ...], base: int) -> Node:
        """`_` is the first of `nodes`, `0_` the second."""
        digits = self.match(_SEQUENCE)[1]
        if base == 10 and digits and not digits.isdecimal():
            raise _Unreadable
        index = int(digits, base) + 1 if digits else 0
        if index >= len(nodes):
            raise _Unreadable
        return nodes[index]

    def type(self, depth: int) -> Node:
        if depth > _MAX_DEPTH or self.at >= len(self.text):
            raise _Unreadable
        if _BUILTIN.match(self.text, self.at):
            return Node(BUILTIN, _BUILTINS[self.match(_BUILTIN)[0]])
        letter = self.text[self.at]
        if letter in "NSu" or letter.isdecimal():
            return self.named(depth)
        if self.take("T"):
            return self.remember(self.numbered(self.arguments, 10))
        return self.remember(self.compound(depth + 1))

    def compound(self, depth: int) -> Node:
        if self.take("P") or self.take("R") or self.take("O"):
            return Node(POINTER, children=(self.type(depth),))
        for prefix, kind in (("Dv", VECTOR), ("A", ARRAY)):
            if self.take(prefix):
                count = self.number()
                self.expect("_")
                return Node(kind, number=count, children=(self.type(depth),))
        if self.take("F"):
            return Node(FUNCTION, children=self.until_end(depth))
        if self.take("Dp"):
            return self.type(depth)
        if self.text.startswith(_TYPE_CONSTRUCTORS, self.at):
            self.expect("U")
            return Node(QUALIFIED, self.source_name(), children=(self.type(depth),))
        return self.qualified(depth)

    def qualified(self, depth: int) -> Node:
        """An address space and `const` are together one type, and so one substitution."""
        words, space = [], 0
        while not self.text.startswith(_TYPE_CONSTRUCTORS, self.at):
            letter = self.text[self.at : self.at + 1]
            if letter in _CV:
                self.expect(letter)
                words.append(_CV[letter])
            elif self.take("U"):
                word = self.source_name()
                words.append(word)
                numbered = re.fullmatch(r"AS([0-9]{1,8})", word)
                space = int(numbered[1]) if numbered else _SPACES.get(word, space)
            else:
                break
        if not words:
            raise _Unreadable
        return Node(QUALIFIED, " ".join(words), space, (self.type(depth),))

    def named(self, depth: int) -> Node:
        if not self.take("N"):
            return self.component(depth)
        node = self.component(depth)
        while not self.take("E"):
            node = self.component(depth)
        return node

    def component(self, depth: int) -> Node:
        if self.take("St") or self.take("u") or not self.take("S"):
            node = self.remember(Node(NAMED, self.source_name()))
        else:
            node = self.numbered(self.substitutions, 36)
        if not self.text.startswith("I", self.at):
            return node
        return self.remember(Node(NAMED, node.name, children=self.template_arguments(depth + 1)))

    def template_arguments(self, depth: int) -> tuple[Node, ...]:
        self.expect("I")
        return self.until_end(depth)

    def until_end(self, depth: int) -> tuple[Node, ...]:
        nodes = []
        while not self.take("E"):
            nodes.append(self.argument(depth + 1))
        return tuple(nodes)

    def argument(self, depth: int) -> Node:
        if depth > _MAX_DEPTH:
            raise _Unreadable
        if self.take("J"):
            return Node(PACK, children=self.until_end(depth))
        if self.take("L"):
            ty = self.type(depth)
            node = Node(LITERAL, number=self.number(), children=(ty,))
        elif self.take("X"):  # of expressions, only a template parameter or a literal
            node = self.numbered(self.arguments, 10) if self.take("T") else self.argument(depth + 1)
        else:
            return self.type(depth)
        self.expect("E")
        return node
