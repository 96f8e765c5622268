"""Reading bodies and metadata a line at a time: by a short cut if one fits, and else by tokens."""

from __future__ import annotations

import re

from spvbackend.diagnostics import Reject
from spvbackend.frontend import body, lexer, metadata
from spvbackend.frontend.instructions import read_attachments
from spvbackend.frontend.reader import Reader, Scope
from spvbackend.frontend.shortcuts import (
    PARSE_FAILURES,
    SHORTCUTS,
    Pieces,
    Shortcut,
    enter_piece,
    local_name,
    operand,
)
from spvbackend.ir import ops, types
from spvbackend.ir.values import Inst, MDNode, MDString, Value
from spvbackend.light_typing import Final

_DEBUG_RECORD: Final = re.compile(
    r" +#dbg_(?:value|declare)\(([^;]+), (!\d+), !DIExpression\([\w, ]*\), (!\d+)\)", re.ASCII
)


def read_body(p: Pieces, scope: Scope, lines: list[str], start: int, end: int) -> None:
    r = p.r
    p.scope = scope
    values = p.values = scope.values
    void = types.VOID
    index = start
    while index < end:
        line = lines[index]
        index = r.line = index + 1
        words = line.split(None, 3)
        if len(words) == 4 and words[1] == "=":
            name, _, word, text = words
        elif words:
            name, word = "", words[0]
            text = line.partition(word)[2][1:]
        else:
            continue
        shortcut = SHORTCUTS.get(word)
        try:
            if shortcut is not None:
                block = scope.block or body.begin_block(r, scope, "")
                if "!" in text:
                    inst = _with_attachments(p, shortcut, word, text)
                else:
                    inst = shortcut(p, word, text)
                inst.line = index
                if inst.type is not void:
                    plain = name.removeprefix("%")
                    if plain == name or not (plain.isalnum() and plain.isascii()):
                        _define(r, scope, name, inst)
                    elif values.setdefault(name, inst) is not inst:
                        raise ValueError(name)
                    elif plain.isdigit():
                        scope.last_number = name
                    else:
                        inst.name = plain
                elif name:
                    raise ValueError(name)
                elif inst.op.family == ops.TERMINATOR:
                    scope.block = None
                block.insts.append(inst)
                continue
            if word.endswith(":") and (len(words) == 1 or words[1].startswith(";")):
                label = "%" + word[:-1]
                body.begin_block(r, scope, label if label in scope.blocks else local_name(label))
                continue
            if word[0] == "#" and scope.block is not None and _read_debug_record(p, line):
                continue
        except PARSE_FAILURES:  # the general parser decides what is wrong
            r.depth = 0
        r.enter_line(line)
        if line[-1] == "[":
            index = _join_cases(r, lines, index, end)
        body.read_items(r, scope)
        r.expect_end()
    if any([name in values for name in scope.blocks]):
        raise r.error("a value and a label have the same name")


def _join_cases(r: Reader, lines: list[str], index: int, end: int) -> int:
    """Add the lines of a `switch` to its first, and give the index of the one after them."""
    tokens = list(filter(None, r.tokens))
    while index < end and tokens and not lines[index - 1].lstrip().startswith("]"):
        tokens += filter(None, lexer.lex_line(lines[index]))
        index += 1
    r.tokens = [*tokens, "", ""]
    return index


def _define(r: Reader, scope: Scope, name: str, inst: Inst) -> None:
    body.define_value(r, scope, name and local_name(name), inst, 0)
    if inst.name:
        scope.values[name] = inst  # as it is spelt here, which is how its uses will spell it


def _with_attachments(p: Pieces, shortcut: Shortcut, word: str, text: str) -> Inst:
    text, comma, attachments = text.partition(", !")
    inst = shortcut(p, word, text)
    if comma:
        inst.line = p.r.line
        _attach(p, inst, comma + attachments)
    return inst


def _attach(p: Pieces, inst: Inst, text: str) -> None:
    r = p.r
    if text.startswith(", !dbg !"):
        name, comma, text = text[7:].partition(",")
        r.module.locations[r.line] = r.nodes.get(name) or _node(r, name)
        if not comma:
            return
        text = comma + text
    key = (inst.extra, text)
    if key not in p.attachments:
        if "!dbg" in text:
            raise ValueError(text)
        enter_piece(r, text)
        read_attachments(r, inst)
        r.expect_end()
        p.attachments[key] = inst.extra
    inst.extra = p.attachments[key]


def _is_reference(text: str) -> bool:
    return text.startswith("!") and text[1:].isdigit() and text.isascii()


def _node(r: Reader, name: str) -> MDNode:
    if not _is_reference(name):
        raise ValueError(name)
    return metadata.numbered_node(r, name)


def _read_debug_record(p: Pieces, line: str) -> bool:
    match = _DEBUG_RECORD.fullmatch(line)
    if match is None or p.r.keeps_records:
        return False
    operand(p, match[1])
    metadata.numbered_node(p.r, match[2])
    metadata.numbered_node(p.r, match[3])
    return True


# Metadata

_Field = tuple[str, Value | str | None]


def read_metadata(r: Reader, lines: list[str], indices: list[int]) -> None:
    fields: dict[str, _Field] = {}
    operands: dict[str, Value] = {}
    for index in indices:
        line = lines[index]
        r.line = index + 1
        try:
            if line.isascii() and ";" not in line and _read_node(r, line, fields, operands):
                continue
        except Reject:  # a cut fell inside a string or an inner node
            r.depth = 0
        r.enter_line(line)
        metadata.read_metadata_definition(r)
        r.expect_end()


def _read_node(r: Reader, line: str, fields: dict[str, _Field], operands: dict[str, Value]) -> bool:
    """`!N = ...`, cut at each comma. `fields` and `operands` remember what pieces meant."""
    name, _, text = line.partition(" = ")
    if not _is_reference(name):
        return False
    distinct = text.startswith("distinct ")
    if distinct:
        text = text[9:]
    if text.startswith("!{") and text.endswith("}"):
        pieces = text[2:-1].split(", ") if len(text) > 3 else []
        items = [operands.get(piece) or _operand(r, piece, operands) for piece in pieces]
        node = metadata.define_node(r, name, r.line)
        node.operands = items
    else:
        kind, _, text = text.partition("(")
        if kind[:1] != "!" or kind[1:] not in metadata.KINDS_WITH_FIELDS or text[-1:] != ")":
            return False
        pieces = text[:-1].split(", ")
        found = dict([fields.get(piece) or _field(r, piece, fields) for piece in pieces])
        if len(found) < len(pieces):
            return False
        node = metadata.define_node(r, name, r.line)
        node.kind = kind[1:]
        node.fields = found
    node.distinct = distinct
    return True


def _operand(r: Reader, text: str, known: dict[str, Value]) -> Value | None:
    item: Value | None
    if _is_reference(text):
        item = metadata.numbered_node(r, text)
    elif text[:1] == "!" and lexer.is_plain_string(text[1:]):
        item = MDString(text[2:-1])
    else:
        r.enter_line(text)
        item = metadata.read_operand(r)
        r.expect_end()
    if item is not None:
        known[text] = item
    return item


def _field(r: Reader, text: str, known: dict[str, _Field]) -> _Field:
    name, _, value = text.partition(": ")
    field: _Field
    if name.isalnum() and value.isdigit():
        field = (name, value)
    elif name.isalnum() and _is_reference(value):
        field = (name, metadata.numbered_node(r, value))
    elif name.isalnum() and lexer.is_plain_string(value):
        field = (name, MDString(value[1:-1]))
    else:
        r.enter_line(text)
        field = metadata.read_field(r)
        r.expect_end()
    known[text] = field
    return field
