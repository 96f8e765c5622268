"""Reading calls, and the instructions of exception handling."""

from __future__ import annotations

from spvbackend.frontend import lexer
from spvbackend.frontend.attributes import read_alignment, read_attributes, read_convention
from spvbackend.frontend.metadata import read_metadata_argument
from spvbackend.frontend.operands import (
    check_flags,
    read_flags,
    read_global,
    read_label,
    read_typed_value,
    read_value,
    type_mismatch,
)
from spvbackend.frontend.reader import Reader, quote
from spvbackend.frontend.typenames import (
    check_result_type,
    layout_space,
    read_address_space,
    read_type,
    read_value_type,
)
from spvbackend.ir import ops, syntax, types
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Extra, Inst, Value


def read_call(r: Reader, word: str) -> Inst:
    """`call`, `invoke` or `callbr`; or one of our operations, spelt as a call of `@op.NAME`."""
    extra = Extra()
    if word.endswith("tail"):
        extra.text = word
        r.expect("call")
        word = "call"
    start = r.at
    inst = Inst(ops.OPS[word], types.VOID, [], flags=read_flags(r))
    extra.convention = read_convention(r)
    extra.result_attrs = read_attributes(r)
    space = read_address_space(r, -1)
    inst.type = read_type(r)
    callee_at = r.at
    _skip_callee(r)
    blocks = _read_arguments(r, inst, extra)
    after = r.at
    r.at = callee_at
    named = _named_op(r) if word == "call" else ""
    if named:
        inst.op = ops.op(named)
        if inst.op.family < ops.NAMED:
            raise r.error(f"{quote(named)} is an instruction, and is not written as a call")
        check_result_type(r, inst.type, start)
        if blocks:
            inst.blocks = blocks
    elif blocks:
        raise r.error("a label cannot be the argument of a function")
    else:
        _read_callee(r, inst, space)
    r.at = after
    check_flags(r, inst.op, inst.flags, start)
    extra.attrs = read_attributes(r)
    if r.accept("["):
        _read_bundles(r, inst, extra)
    if named:
        _read_op_clauses(r, inst)
    elif word != "call":
        _read_destinations(r, inst)
    if (
        extra.text or extra.convention or extra.attrs or extra.result_attrs or extra.arg_attrs
        or extra.bundles
    ):  # fmt: skip
        inst.extra = extra
    return inst


def _named_op(r: Reader) -> str:
    token = r.peek()
    if token[:1] != "@" or syntax.OP_PREFIX not in token or lexer.canonical(token) in r.globals:
        return ""
    name = lexer.name_of(token)
    return name.removeprefix(syntax.OP_PREFIX) if name.startswith(syntax.OP_PREFIX) else ""


def _skip_callee(r: Reader) -> None:
    """The callee is read after the arguments, which give an undeclared intrinsic its type."""
    token = r.peek()
    if token[:1] in ("@", "%") or token in ("null", "undef", "poison", "zeroinitializer"):
        r.at += 1
        return
    if not token.replace("_", "").isalpha():
        raise r.expected("a function to call")
    while r.peek() not in ("(", ""):
        r.at += 1
    if token not in ("asm", "dso_local_equivalent", "no_cfi"):
        r.group()


def _read_argument(r: Reader, ty: Type) -> Value:
    return read_metadata_argument(r) if ty is types.METADATA else read_value(r, ty)


def _read_arguments(r: Reader, inst: Inst, extra: Extra) -> list[Block]:
    blocks = []
    attrs = []
    r.expect("(")
    more = not r.accept(")")
    while more:
        if r.peek() == "label":
            blocks.append(read_label(r))
        elif not (extra.text == "musttail" and r.accept("...")):
            ty = read_type(r)  # an operation may name any type, by its `undef`
            attrs.append(read_attributes(r))
            inst.args.append(_read_argument(r, ty))
        more = r.more(")")
    if any(attrs):
        extra.arg_attrs = attrs
    return blocks


def _read_callee(r: Reader, inst: Inst, space: int) -> None:
    start = r.at
    if inst.type.kind == types.FUNCTION:
        inst.elem = inst.type
    else:
        check_result_type(r, inst.type, start)
        inst.elem = types.function_type(inst.type, tuple([arg.type for arg in inst.args]))
    if any(ty is types.VOID or ty.kind == types.FUNCTION for ty in inst.elem.fields):
        raise r.error("an argument cannot be void or of a function type", start)
    inst.type = inst.elem.elem
    token = r.peek()
    callee: Value
    if token[0] == "@":
        callee = read_global(r, inst.elem)
        if space >= 0 and callee.type.space != space:
            raise r.error(type_mismatch(token, callee.type, types.pointer_type(space)), start)
    else:
        ty = types.pointer_type(layout_space(r, "P") if space < 0 else space)
        known = None if r.scope is None else r.scope.values.get(lexer.canonical(token))
        if known is not None and known.type.kind == types.POINTER and known.type.space == ty.space:
            ty = known.type
        callee = read_value(r, ty)
    r.expect("(")
    inst.args.insert(0, callee)


def _read_bundles(r: Reader, inst: Inst, extra: Extra) -> None:
    more = True
    while more:
        start = r.at
        tag = r.string()
        r.expect("(")
        values = _read_values(r, ")")
        if tag != "convergencectrl":
            extra.bundles.append((tag, values))
        elif inst.token is not None or len(values) != 1 or values[0].type is not types.TOKEN:
            raise r.error("a call takes one 'convergencectrl' bundle, which holds one token", start)
        else:
            inst.token = values[0]
        more = r.more("]")


def _read_values(r: Reader, closer: str) -> list[Value]:
    values = []
    more = not r.accept(closer)
    while more:
        values.append(_read_argument(r, read_value_type(r)))
        more = r.more(closer)
    return values


def read_labels(r: Reader) -> list[Block]:
    r.expect("[")
    blocks = []
    more = not r.accept("]")
    while more:
        blocks.append(read_label(r))
        more = r.more("]")
    return blocks


def _read_op_clauses(r: Reader, inst: Inst) -> None:
    if r.accept_clause("elementtype"):
        r.expect("(")
        inst.elem = read_type(r)
        r.expect(")")
    if r.accept_clause("align"):
        inst.align = read_alignment(r)


def _read_destinations(r: Reader, inst: Inst) -> None:
    r.expect("to")
    inst.blocks = [read_label(r)]
    if inst.op is ops.INVOKE:
        r.expect("unwind")
        inst.blocks.append(read_label(r))
    else:
        inst.blocks += read_labels(r)


def read_landingpad(r: Reader, word: str) -> Inst:
    """`extra.text` lists the clauses, and each but `cleanup` has an operand."""
    inst = Inst(ops.LANDINGPAD, read_value_type(r), [])
    clauses = ["cleanup"] if r.accept("cleanup") else []
    while r.peek() in ("catch", "filter"):
        clauses.append(r.peek())
        r.at += 1
        inst.args.append(read_typed_value(r))
    inst.edit().text = " ".join(clauses)
    return inst


def read_funclet(r: Reader, word: str) -> Inst:
    """A pad, `catchswitch`, or a return from a pad. `extra.text` is "caller" to unwind there."""
    is_return = word.endswith("ret")
    r.expect("from" if is_return else "within")
    ty = types.VOID if is_return else types.TOKEN
    inst = Inst(ops.OPS[word], ty, [read_value(r, types.TOKEN)])
    if word.endswith("pad"):
        r.expect("[")
        inst.args += _read_values(r, "]")
    elif word == "catchret":
        r.expect("to")
        inst.blocks = [read_label(r)]
    else:
        inst.blocks = [] if is_return else read_labels(r)
        r.expect("unwind")
        if r.accept("to"):
            r.expect("caller")
            inst.edit().text = "caller"
        else:
            inst.blocks.append(read_label(r))
    return inst
