"""Reading bodies and metadata a line at a time: by a short cut if one fits, and else by tokens."""

from __future__ import annotations

import re
from typing import Final

from spvbackend.diagnostics import Reject
from spvbackend.frontend import body, lexer, metadata
from spvbackend.frontend.instructions import read_attachments
from spvbackend.frontend.reader import Reader, Scope
from spvbackend.frontend.shortcuts import SHORTCUTS, Pieces, local_name, operand
from spvbackend.ir import ops, types
from spvbackend.ir.results import IndexFault
from spvbackend.ir.values import Inst, MDNode, Value

_DEBUG_RECORD: Final = r" +#dbg_(?:value|declare)\((.+), (!\d+), !DIExpression\([\w, ]*\), (!\d+)\)"


def read_body(p: Pieces, scope: Scope, lines: list[str], start: int, end: int) -> None:
    r = p.r
    p.scope = scope
    p.values = scope.values
    index = start
    while index < end:
        line = lines[index]
        index += 1
        if not line:
            continue
        r.line = index
        try:
            if line[0] != " ":
                if _read_label(r, scope, line):
                    continue
            elif line.isascii() and ";" not in line and _read_instruction(p, scope, line):
                continue
        except (Reject, ValueError, IndexFault):  # the general parser decides what is wrong
            r.depth = 0
        r.enter_line(line)
        if line[-1] == "[":
            index = _join_cases(r, lines, index, end)
        body.read_items(r, scope)
        r.expect_end()


def _join_cases(r: Reader, lines: list[str], index: int, end: int) -> int:
    """Add the lines of a `switch` to its first, and give the index of the one after them."""
    tokens = list(filter(None, r.tokens))
    while index < end and tokens and not lines[index - 1].lstrip(" ").startswith("]"):
        tokens += filter(None, lexer.lex_line(lines[index]))
        index += 1
    r.tokens = [*tokens, "", ""]
    return index


def _read_label(r: Reader, scope: Scope, line: str) -> bool:
    label, colon, rest = line.partition(":")
    if not colon or (rest and not rest.lstrip(" ").startswith(";")):
        return False
    body.begin_block(r, scope, local_name("%" + label))
    return True


def _read_instruction(p: Pieces, scope: Scope, line: str) -> bool:
    r = p.r
    block = scope.block or body.begin_block(r, scope, "")
    name = attachments = ""
    if line.startswith("  %"):
        name, _, line = line[2:].partition(" = ")
        word, _, text = line.partition(" ")
    else:
        word, _, text = line[2:].partition(" ")
    shortcut = SHORTCUTS.get(word)
    if shortcut is None:
        return not word and not name and _read_debug_record(p, line)
    if "!" in text:
        text, comma, attachments = text.partition(", !")
        attachments = comma + attachments
    inst = shortcut(p, word, text)
    inst.line = r.line
    if attachments:
        _attach(p, inst, attachments)
    if name or inst.type is not types.VOID:
        _define(r, scope, name, inst)
    block.insts.append(inst)
    if inst.op.family == ops.TERMINATOR:
        scope.block = None
    return True


def _define(r: Reader, scope: Scope, name: str, inst: Inst) -> None:
    values = scope.values
    plain = name[1:]
    if inst.type is types.VOID:
        raise ValueError(name)
    if not plain.isalnum() or name in values or name in scope.blocks:
        body.define_value(r, scope, name and local_name(name), inst, 0)
        if not inst.name:
            return
    elif plain.isdigit():
        scope.last_number = name
    else:
        inst.name = plain
    values[name] = inst  # as it is spelt here, which is how its uses will spell it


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
        r.enter_line(text)
        read_attachments(r, inst)
        r.expect_end()
        p.attachments[key] = inst.extra
    inst.extra = p.attachments[key]


def _is_reference(text: str) -> bool:
    return text[:1] == "!" and text[1:].isdigit()


def _node(r: Reader, name: str) -> MDNode:
    if not _is_reference(name):
        raise ValueError(name)
    return metadata.numbered_node(r, name)


def _read_debug_record(p: Pieces, line: str) -> bool:
    match = re.fullmatch(_DEBUG_RECORD, line)
    if match is None:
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
    else:
        r.enter_line(text)
        field = metadata.read_field(r)
        r.expect_end()
    known[text] = field
    return field
