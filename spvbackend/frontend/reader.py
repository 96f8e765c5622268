"""The state of one parse: a cursor over tokens, and the names seen so far."""

from __future__ import annotations

from bisect import bisect_right

from spvbackend.diagnostics import ParseErrors, Reject
from spvbackend.frontend import lexer, limits
from spvbackend.ir import types
from spvbackend.ir.types import Type
from spvbackend.ir.values import (
    Attributes,
    Block,
    Constant,
    Function,
    Global,
    MDNode,
    Module,
    Value,
)
from spvbackend.light_typing import Final

NO_OFFSETS: Final[list[int]] = []
_MOST_ERRORS: Final = 20

_COMMON_TYPES: Final = {
    "void": types.VOID, "label": types.LABEL, "metadata": types.METADATA, "token": types.TOKEN,
    "half": types.HALF, "bfloat": types.BFLOAT, "float": types.F32, "double": types.F64,
    "i1": types.I1, "i8": types.I8, "i16": types.I16, "i32": types.I32, "i64": types.I64,
    "ptr": types.PTR,
}  # fmt: skip


class Statement:
    """Tokens, and how far they have been read. With no `offsets`, only their line is known."""

    __slots__ = ("at", "line", "offsets", "tokens")

    def __init__(self, tokens: list[str], offsets: list[int], line: int, at: int = 0) -> None:
        self.tokens = tokens
        self.offsets = offsets
        self.line = line
        self.at = at


class Scope:
    """The names of one function, by their canonical spelling."""

    __slots__ = (
        "block", "blocks", "broken", "early", "fn", "last_number", "unplaced", "values", "waiting",
    )  # fmt: skip

    def __init__(self, fn: Function) -> None:
        self.fn = fn
        self.block: Block | None = None  # None after a terminator
        self.values: dict[str, Value] = {}
        self.blocks: dict[str, Block] = {}
        self.last_number = "%-1"
        self.broken: set[str] = set()  # those whose definition had an error
        # What was used before its definition, and the offset of the first use.
        self.early: dict[str, tuple[Value, int]] = {}
        self.unplaced: dict[str, int] = {}
        # The instructions that hold such a value, as a block and an index.
        self.waiting: list[tuple[Block, int]] = []


class Reader:
    """`with reader:` notes an error in its body, so that the next statement can be read."""

    __slots__ = (
        "at", "attribute_groups", "broken", "comdats", "constants", "depth", "errors", "globals",
        "has_byte_types", "intrinsics", "keeps_records", "line", "line_starts", "module", "nodes",
        "offsets", "scope", "tokens", "type_definitions", "type_shapes", "types",
        "types_in_progress", "undefined_nodes",
    )  # fmt: skip

    def __init__(self, keeps_records: bool = False) -> None:
        self.module = Module()
        self.module.is_ordinary = True
        self.keeps_records = keeps_records
        self.tokens = [""]
        self.offsets = NO_OFFSETS
        self.at = 0
        self.line = 0
        self.line_starts = [0]
        self.depth = 0
        self.types: dict[str, Type] = dict(_COMMON_TYPES)  # by spelling
        self.type_definitions: dict[str, Statement] = {}
        self.types_in_progress: set[str] = set()
        self.type_shapes: dict[Type, tuple[int, int]] = {}  # depth and parts
        self.has_byte_types = False
        self.constants: dict[tuple[Type, object], Constant] = {}  # by spelling
        self.attribute_groups: dict[str, Attributes] = {}
        self.comdats: set[str] = set()
        self.globals: dict[str, Global] = {}
        self.intrinsics: dict[tuple[str, Type], Function] = {}
        self.nodes: dict[str, MDNode] = {}
        self.undefined_nodes: dict[str, int] = {}
        self.scope: Scope | None = None
        self.errors: list[Reject] = []
        self.broken: set[str] = set()  # the symbols whose head had an error

    def __enter__(self) -> None:
        self.scope = None

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if not isinstance(error, Reject) or isinstance(error, ParseErrors):
            return False
        self.note(error)
        self.types_in_progress.clear()
        return True

    def note(self, error: Reject) -> None:
        """Keep an error and go on, if it has its place. One without a message follows another."""
        self.depth = 0
        if error.message:
            self.errors.append(Reject(error.message, error.line, error.column))
        if not self.offsets or len(self.errors) == _MOST_ERRORS:
            self.stop_on_errors()

    def stop_on_errors(self) -> None:
        if self.errors:
            raise ParseErrors(self.errors)

    def enter(self, statement: Statement) -> None:
        self.tokens = statement.tokens
        self.offsets = statement.offsets
        self.line = statement.line
        self.at = statement.at

    def enter_line(self, text: str) -> None:
        self.tokens = lexer.lex_line(text)
        self.at = 0

    def save(self) -> Statement:
        return Statement(self.tokens, self.offsets, self.line, self.at)

    def peek(self) -> str:
        return self.tokens[self.at]

    def accept(self, token: str) -> bool:
        if self.tokens[self.at] != token:
            return False
        self.at += 1
        return True

    def accept_clause(self, word: str) -> bool:
        """Read `, word` if it comes next."""
        if self.tokens[self.at] != "," or self.tokens[self.at + 1] != word:
            return False
        self.at += 2
        return True

    def expect(self, token: str) -> None:
        if self.tokens[self.at] != token:
            raise self.expected(f"'{token}'")
        self.at += 1

    def expect_end(self) -> None:
        if self.tokens[self.at]:
            raise self.expected("a top-level entity")

    def more(self, closer: str) -> bool:
        """After an item of a list: read the comma and say yes, or the closer and say no."""
        token = self.tokens[self.at]
        if token != "," and token != closer:
            raise self.expected(f"',' or '{closer}'")
        self.at += 1
        return token == ","

    def number(self, bits: int = 32) -> int:
        token = self.tokens[self.at]
        if not (token.isdecimal() and token.isascii()):
            raise self.expected("an unsigned integer")
        if len(token) > 40 or int(token) >> bits:
            raise self.error(f"expected an integer of {bits} bits; this one is too large")
        self.at += 1
        return int(token)

    def string(self) -> str:
        token = self.tokens[self.at]
        if not lexer.is_string(token):
            raise self.expected("a string")
        self.at += 1
        return lexer.string_text(token[1:-1])

    def name(self, sigil: str) -> str:
        """Read a name, and give its canonical spelling."""
        token = self.tokens[self.at]
        if token[:1] != sigil or not (token[-1] == '"' or lexer.is_bare_name(token[1:])):
            raise self.expected(f"a name that starts with '{sigil}'")
        if token[-1] == '"':
            token = lexer.canonical(token)
            if "\0" in token:
                raise self.error("a name may not hold a null byte")
        self.at += 1
        return token

    def group(self) -> list[str]:
        """Read balanced parentheses, and give what is between them."""
        self.expect("(")
        start = self.at
        depth = 1
        while depth:
            token = self.tokens[self.at]
            if token in ("", "=", "/", "define", "declare"):
                raise self.expected("')'")
            depth += (token == "(") - (token == ")")
            self.at += 1
        return self.tokens[start : self.at - 1]

    def descend(self) -> None:
        """Go one level into a type, constant or node. The caller lowers `depth` afterwards."""
        self.depth += 1
        if self.depth > limits.NESTING:
            raise self.error(limits.exceeded("the depth of nesting", limits.NESTING))

    # Positions

    def offset(self, at: int = -1) -> int:
        """Where a token starts in the text, by default the next one; -1 if that is not known."""
        return self.offsets[self.at if at < 0 else at] if self.offsets else -1

    def current_line(self) -> int:
        return bisect_right(self.line_starts, self.offsets[self.at]) if self.offsets else self.line

    def error_at_offset(self, message: str, offset: int) -> Reject:
        if offset < 0:
            return Reject(message, self.line)
        line = bisect_right(self.line_starts, offset)
        return Reject(message, line, offset - self.line_starts[line - 1] + 1)

    def error(self, message: str, at: int = -1) -> Reject:
        return self.error_at_offset(message, self.offset(at))

    def expected(self, what: str) -> Reject:
        token = self.tokens[self.at]
        if token == '"' or token.startswith("/*"):
            return self.error(f"unterminated {'string' if token == chr(34) else 'comment'}")
        return self.error(f"expected {what}" + (f", found {quote(token)}" if token else ""))


def quote(spelling: object) -> str:
    """A piece of the input, short and printable enough for a message."""
    text = str(spelling)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:200])
    return f"'{shown}...'" if len(text) > 200 else f"'{shown}'"
