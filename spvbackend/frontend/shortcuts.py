"""Reading the commonest instructions by cutting their text, without making tokens.

    %sum = add nsw i32 %x, 7        "add nsw i32"   "%x"   "7"
    store float %f, ptr %p, align 4     "float %f"   "ptr %p"   "4"

A piece is a local name, or else its meaning is remembered from the first time that the general
parser read it. So the grammar is not repeated here, only where to cut. A wrong cut gives a piece
that does not parse, which raises one of `PARSE_FAILURES`, and the general parser takes the line.
A piece with a comment in it never parses.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from spvbackend.diagnostics import Reject
from spvbackend.frontend import lexer, numbers
from spvbackend.frontend.body import is_debug_call
from spvbackend.frontend.instructions import read_instruction
from spvbackend.frontend.operands import (
    block_named,
    cast_op,
    local_value,
    read_operation,
    read_typed_value,
    read_value,
)
from spvbackend.frontend.reader import Reader, Scope
from spvbackend.frontend.typenames import is_value_type, read_value_type
from spvbackend.ir import constants, ops, types
from spvbackend.ir.ops import Op
from spvbackend.ir.results import IndexFault, result_type
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Constant, Extra, Global, Inst, Value
from spvbackend.light_typing import Final

PARSE_FAILURES: Final = (Reject, IndexFault, KeyError, ValueError)
_ALIGNMENTS: Final = {str(1 << power): 1 << power for power in range(13)}
# An argument's value follows its type; what follows a comma is part of a type.
_ARGUMENT: Final = re.compile(r' (?<!, )([%@]?[-+\w.$]+|[%@]"[^"]*")(?:, |$)')
_MOST_MODELS: Final = 8  # spellings of the arguments of one callee
_TOKEN_BUNDLE: Final = ' [ "convergencectrl"(token '


class Form:
    """An instruction's text up to its first value, such as `icmp ult i32`."""

    __slots__ = ("constants", "flags", "op", "result", "type")

    def __init__(self, op: Op, flags: int, ty: Type) -> None:
        self.op = op
        self.flags = flags
        self.type = ty
        self.constants: dict[str, Value] = {}  # those that it has had as its last operand
        is_comparison = op.family == ops.ICMP or op.family == ops.FCMP
        self.result = result_type(op, [Value(ty)]) if is_comparison else ty


class Call:
    """A call that was read in full, and the text before the value of each of its arguments."""

    __slots__ = ("inst", "prefixes")

    def __init__(self, inst: Inst, prefixes: list[str]) -> None:
        self.inst = inst
        self.prefixes = prefixes


class Pieces:
    """What pieces of text have meant in this module, and the function being read."""

    __slots__ = ("attachments", "calls", "forms", "operands", "r", "scope", "types", "values")

    def __init__(self, r: Reader, scope: Scope) -> None:
        self.r = r
        self.scope = scope
        self.values = scope.values
        self.types = {spelling: ty for spelling, ty in r.types.items() if is_value_type(ty)}
        self.operands: dict[str, Value] = {}  # constants, with their types
        self.forms: dict[str, dict[str, Form]] = {word: {} for word in SHORTCUTS}
        self.calls: dict[tuple[str, ...], list[Call]] = {}  # by the text round the arguments
        self.attachments: dict[tuple[Extra | None, str], Extra | None] = {}


Shortcut = Callable[[Pieces, str, str], Inst]  # from the opcode and the text after it


def enter_piece(r: Reader, text: str) -> None:
    if ";" in text:
        raise ValueError(text)
    r.enter_line(text)


def _type(p: Pieces, text: str) -> Type:
    enter_piece(p.r, text)
    ty = read_value_type(p.r)
    p.r.expect_end()
    p.types[text] = ty
    return ty


def _form(p: Pieces, word: str, text: str) -> Form:
    r = p.r
    if text in p.types and word in ops.OPS:
        form = Form(ops.OPS[word], 0, p.types[text])
    else:
        enter_piece(r, text)
        op, flags = read_operation(r, word)
        form = Form(op, flags, read_value_type(r))
        r.expect_end()
    p.forms[word][text] = form
    return form


def _value(p: Pieces, ty: Type, text: str) -> Value:
    """A value of a known type. Callers on the hottest paths try `p.values` themselves first."""
    r = p.r
    value = p.values.get(text) or r.constants.get((ty, text))
    if value is not None and value.type is ty:
        return value
    if text.startswith("%"):
        return local_value(r, p.scope, local_name(text), ty, 0)
    if ty.kind == types.INT and text.isdigit() and len(text) < 20 and text.isascii():
        value = constants.const_int(ty, int(text))
    elif ty.kind == types.FLOAT and (bits := numbers.ordinary_bits(ty, text)) is not None:
        value = constants.const_float_bits(ty, bits)
    else:
        enter_piece(r, text)
        value = read_value(r, ty)
        r.expect_end()
    if isinstance(value, Constant):
        r.constants[ty, text] = value
    return value


def operand(p: Pieces, text: str) -> Value:
    """A type and a value."""
    spelling, _, name = text.rpartition(" ")
    value = p.values.get(name)
    if value is not None and value.type is (p.types.get(spelling) or _type(p, spelling)):
        return value
    value = p.operands.get(text)
    if value is None:
        if spelling in p.types:
            value = _value(p, p.types[spelling], name)
        else:
            enter_piece(p.r, text)
            value = read_typed_value(p.r)
            p.r.expect_end()
        if isinstance(value, Constant):
            p.operands[text] = value
    return value


def local_name(text: str) -> str:
    """The canonical spelling of `%name`."""
    if text.startswith("%") and text.isascii():
        plain = text[1:]
        if plain.isalnum() or lexer.is_bare_name(plain):
            return text
        if lexer.is_plain_string(plain) and "\0" not in text:
            return lexer.canonical(text)
    raise ValueError(text)


def _block(p: Pieces, text: str) -> Block:
    return p.scope.blocks.get(text) or block_named(p.scope, local_name(text), -1)


def _binary(p: Pieces, word: str, text: str) -> Inst:
    head, _, second = text.partition(", ")
    head, _, first = head.rpartition(" ")
    form = p.forms[word].get(head) or _form(p, word, head)
    ty = form.type
    x = p.values.get(first)
    if x is None or x.type is not ty:
        x = _value(p, ty, first)
    y = p.values.get(second) or form.constants.get(second)
    if y is None or y.type is not ty:
        y = _value(p, ty, second)
        if isinstance(y, Constant):
            form.constants[second] = y
    return Inst(form.op, form.result, [x, y], 0, form.flags)


def _cast(p: Pieces, word: str, text: str) -> Inst:
    head, _, target = text.rpartition(" to ")
    head, _, name = head.rpartition(" ")
    form = p.forms[word].get(head) or _form(p, word, head)
    ty = p.types.get(target) or _type(p, target)
    op = cast_op(p.r, form.op, form.type, ty)
    return Inst(op, ty, [_value(p, form.type, name)], 0, form.flags)


def _load(p: Pieces, word: str, text: str) -> Inst:
    head, aligned, align = text.partition(", align ")
    spelling, _, pointer = head.rpartition(", ")
    inst = Inst(ops.LOAD, p.types.get(spelling) or _type(p, spelling), [operand(p, pointer)])
    if aligned:
        inst.align = _ALIGNMENTS[align]
    return inst


def _store(p: Pieces, word: str, text: str) -> Inst:
    head, aligned, align = text.partition(", align ")
    value, _, pointer = head.rpartition(", ")
    inst = Inst(ops.STORE, types.VOID, [operand(p, value), operand(p, pointer)])
    if aligned:
        inst.align = _ALIGNMENTS[align]
    return inst


def _alloca(p: Pieces, word: str, text: str) -> Inst:
    spelling, aligned, align = text.partition(", align ")
    inst = Inst(ops.ALLOCA, types.PTR, [])
    inst.elem = p.types.get(spelling) or _type(p, spelling)
    if aligned:
        inst.align = _ALIGNMENTS[align]
    return inst


def _gep(p: Pieces, word: str, text: str) -> Inst:
    head, *rest = text.split(", ")
    form = p.forms[word].get(head) or _form(p, word, head)
    args = [operand(p, piece) for piece in rest]
    if not args:
        raise ValueError(text)
    inst = Inst(ops.GEP, result_type(ops.GEP, args), args, 0, form.flags)
    inst.elem = form.type
    return inst


def _three_operands(p: Pieces, word: str, text: str) -> Inst:
    """Of the three, only the first of `insertelement` and the last of the others hold commas."""
    x, y, z = text.rsplit(", ", 2) if word == "insertelement" else text.split(", ", 2)
    op = ops.OPS[word]
    args = [operand(p, x), operand(p, y), operand(p, z)]
    return Inst(op, result_type(op, args), args)


def _select(p: Pieces, word: str, text: str) -> Inst:
    head, y, z = text.split(", ", 2)
    head, _, x = head.rpartition(" ")
    form = p.forms[word].get(head) or _form(p, word, head)
    args = [_value(p, form.type, x), operand(p, y), operand(p, z)]
    return Inst(ops.SELECT, args[1].type, args, 0, form.flags)


def _extractelement(p: Pieces, word: str, text: str) -> Inst:
    vector, _, index = text.rpartition(", ")
    args = [operand(p, vector), operand(p, index)]
    return Inst(ops.EXTRACTELEMENT, result_type(ops.EXTRACTELEMENT, args), args)


def _phi(p: Pieces, word: str, text: str) -> Inst:
    head, _, entries = text.partition(" [")
    form = p.forms[word].get(head) or _form(p, word, head)
    ty, values, known = form.type, p.values, p.scope.blocks
    args = []
    blocks = []
    for entry in entries[:-1].split("], ["):
        name, _, label = entry.strip(" ").rpartition(", ")
        value = values.get(name)
        args.append(value if value is not None and value.type is ty else _value(p, ty, name))
        blocks.append(known.get(label) or _block(p, label))
    if not entries.endswith("]") or len(set(blocks)) < len(blocks):
        raise ValueError(text)
    inst = Inst(ops.PHI, ty, args, 0, form.flags)
    inst.blocks = blocks
    return inst


def _br(p: Pieces, word: str, text: str) -> Inst:
    if text.startswith("label "):
        inst = Inst(ops.BR, types.VOID, [])
        inst.blocks = [_block(p, text[6:])]
    else:
        condition, if_true, if_false = text.split(", label ")
        inst = Inst(ops.BR, types.VOID, [operand(p, condition)])
        inst.blocks = [_block(p, if_true), _block(p, if_false)]
    return inst


def _ret(p: Pieces, word: str, text: str) -> Inst:
    inst = Inst(ops.RET, types.VOID, [] if text == "void" else [operand(p, text)])
    inst.blocks = []
    return inst


def _call(p: Pieces, word: str, text: str) -> Inst:
    """A direct call is a copy of an earlier one whose text differs only in the values."""
    start = text.index("(", text.index(" @"))
    head, rest = text[:start], text[start + 1 :]
    token: str | None = None
    if "!" in rest:
        raise ValueError(text)
    if rest.endswith(") ]"):
        rest, token = rest[:-3].split(_TOKEN_BUNDLE)
    arguments, closed, tail = rest.rpartition(")")
    key = (word, head, closed, tail)
    models = p.calls.get(key) or p.calls.setdefault(key, [])
    for model in models:
        args = _arguments(p, model, arguments)
        if args is not None:
            inst = _call_like(model.inst, args)
            if token is not None:
                inst.token = _value(p, types.TOKEN, token)
            return inst
    enter_piece(p.r, f"{word} {text}")
    inst = read_instruction(p.r, p.r.line)
    p.r.expect_end()
    if is_debug_call(inst):
        raise ValueError(text)
    is_plain = inst.op is ops.CALL and "range(" not in arguments and "]" not in tail
    if is_plain and isinstance(inst.args[0], Global) and len(models) < _MOST_MODELS:
        parts = _ARGUMENT.split(arguments)
        if not parts[-1] and _spell(p, parts[1::2], inst.args[1:]):
            prefixes = [part + " " for part in parts[:-1:2]]
            models.append(Call(_call_like(inst, inst.args[:]), prefixes))
    return inst


def _call_like(model: Inst, args: list[Value]) -> Inst:
    inst = Inst(ops.CALL, model.type, args, 0, model.flags)
    inst.elem = model.elem
    inst.extra = model.extra
    return inst


def _arguments(p: Pieces, model: Call, text: str) -> list[Value] | None:
    """The callee and the arguments, or None if they are not spelt as the model's are."""
    args = model.inst.args[:]
    position, comma = 0, ""
    for prefix in model.prefixes:
        name, comma, rest = text.removeprefix(prefix).partition(", ")
        if not text.startswith(prefix) or " " in name:
            return None
        position += 1
        ty, value = args[position].type, p.values.get(name)
        args[position] = value if value is not None and value.type is ty else _value(p, ty, name)
        text = rest
    return None if comma or text else args


def _spell(p: Pieces, names: list[str], values: list[Value]) -> bool:
    """Whether each name is the whole spelling of its value."""
    if len(names) != len(values):
        return False
    for name, value in zip(names, values, strict=True):
        if (p.values.get(name) or p.r.constants.get((value.type, name))) is not value:
            return False
    return True


SHORTCUTS: Final[dict[str, Shortcut]] = {
    **{name: _binary for name, op in ops.OPS.copy().items() if op.family == ops.BINARY},
    **{name: _cast for name, op in ops.OPS.copy().items() if op.family == ops.CAST},
    "alloca": _alloca,
    "br": _br,
    "call": _call,
    "extractelement": _extractelement,
    "fcmp": _binary,
    "getelementptr": _gep,
    "icmp": _binary,
    "insertelement": _three_operands,
    "load": _load,
    "phi": _phi,
    "ret": _ret,
    "select": _select,
    "shufflevector": _three_operands,
    "store": _store,
    "tail": _call,
}
