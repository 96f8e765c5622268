"""Reading one instruction. Whether its operands suit it is the verifier's question."""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.diagnostics import suggestion
from spvbackend.frontend import calls
from spvbackend.frontend.attributes import read_alignment
from spvbackend.frontend.metadata import read_attachment
from spvbackend.frontend.operands import (
    cast_op,
    derive_type,
    read_block,
    read_indices,
    read_label,
    read_operation,
    read_typed_value,
    read_value,
    with_pointee,
)
from spvbackend.frontend.reader import Reader, quote
from spvbackend.frontend.typenames import (
    read_address_space,
    read_pointee,
    read_type,
    read_value_type,
)
from spvbackend.ir import constants, flags, ops, syntax, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstNull
from spvbackend.ir.ops import Op
from spvbackend.ir.values import Block, Inst, Value
from spvbackend.light_typing import Final

_ARITY: Final = {
    "fneg": 1, "freeze": 1, "extractelement": 2, "insertelement": 3, "shufflevector": 3,
    "select": 3,
}  # fmt: skip


def read_instruction(r: Reader, line: int) -> Inst:
    """An instruction and its attachments, from its opcode on."""
    word = r.tokens[r.at]
    reader = _READERS.get(word)
    if reader is None:
        error = r.expected("an instruction")
        error.message += suggestion(word[:40], _READERS) if r.offsets else ""
        raise error
    r.at += 1
    inst = reader(r, word)
    inst.line = line
    read_attachments(r, inst)
    return inst


def read_attachments(r: Reader, inst: Inst) -> None:
    if r.tokens[r.at] != ",":
        return
    found = {}
    while r.accept(","):
        kind, node = read_attachment(r)
        if kind == "dbg":
            r.module.locations[inst.line] = node
        elif kind != "DIAssignID":
            found[kind] = node
    if found:
        inst.edit().metadata.update(found)


def is_opcode(token: str) -> bool:
    return token in _READERS


def _operands(r: Reader, count: int) -> list[Value]:
    args = [read_typed_value(r)]
    for _ in range(count - 1):
        r.expect(",")
        args.append(read_typed_value(r))
    return args


def _has_operand(r: Reader) -> bool:
    """Read a comma, unless it is the one before the attachments."""
    return r.peek() == "," and r.tokens[r.at + 1][:1] != "!" and r.accept(",")


def _binary(r: Reader, word: str) -> Inst:
    """Arithmetic, or a comparison."""
    op, found = read_operation(r, word)
    first = read_typed_value(r)
    r.expect(",")
    args = [first, read_value(r, first.type)]
    return Inst(op, derive_type(r, op, args, r.at), args, flags=found)


def _cast(r: Reader, word: str) -> Inst:
    op, found = read_operation(r, word)
    value = read_typed_value(r)
    r.expect("to")
    ty = read_value_type(r)
    return Inst(cast_op(r, op, value.type, ty), ty, [value], flags=found)


def _fixed_arity(r: Reader, word: str) -> Inst:
    op, found = read_operation(r, word)
    start = r.at
    args = _operands(r, _ARITY[word])
    return Inst(op, derive_type(r, op, args, start), args, flags=found)


def _member_access(r: Reader, word: str) -> Inst:
    op, found = read_operation(r, word)
    start = r.at
    args = _operands(r, 1 if op is ops.EXTRACTVALUE else 2)
    args += read_indices(r, args[0].type)
    return Inst(op, derive_type(r, op, args, start), args, flags=found)


def _gep(r: Reader, word: str) -> Inst:
    _, found = read_operation(r, word)
    pointee = read_pointee(r)
    source = read_type(r)
    r.expect(",")
    start = r.at
    args = [read_typed_value(r)]
    while _has_operand(r):
        args.append(read_typed_value(r))
    ty = with_pointee(derive_type(r, ops.GEP, args, start), pointee)
    inst = Inst(ops.GEP, ty, args, flags=found)
    inst.elem = source
    return inst


def _same(x: Value, y: Value) -> bool:
    """Whether two spellings are one value. Only scalar constants are interned."""
    if x is y:
        return True
    if isinstance(x, ConstExpr) and isinstance(y, ConstExpr):
        alike = (x.op, x.type, x.elem, len(x.args)) == (y.op, y.type, y.elem, len(y.args))
        return alike and all(map(_same, x.args, y.args))
    if isinstance(x, ConstNull):
        x, y = y, x
    if isinstance(x, ConstAggregate) and x.type is y.type:
        for index, member in enumerate(x.members):
            other = constants.member(y, index)
            if other is None or not _same(member, other):
                return False
        return True
    return False


def _phi(r: Reader, word: str) -> Inst:
    _, found = read_operation(r, word)
    ty = read_value_type(r)
    incoming: dict[Block, Value] = {}
    more = r.peek() == "["
    while more:
        start = r.at
        r.expect("[")
        value = read_value(r, ty)
        r.expect(",")
        if not _same(incoming.setdefault(read_block(r), value), value):
            raise r.error(f"this phi has two values for {quote(r.tokens[r.at - 1])}", start)
        r.expect("]")
        more = _has_operand(r)
    inst = Inst(ops.PHI, ty, list(incoming.values()), flags=found)
    inst.blocks = list(incoming)
    return inst


def _va_arg(r: Reader, word: str) -> Inst:
    args = _operands(r, 1)
    r.expect(",")
    return Inst(ops.VA_ARG, read_value_type(r), args)


# Memory


def _alloca(r: Reader, word: str) -> Inst:
    op, found = read_operation(r, word)
    inst = Inst(op, types.PTR, [], flags=found)
    while r.peek() in ("inalloca", "swifterror"):
        inst.edit().text = r.peek()
        r.at += 1
    pointee = read_pointee(r)
    inst.elem = read_value_type(r)
    space = 0
    first = True
    while _has_operand(r):
        if r.accept("align"):
            inst.align = read_alignment(r)
        elif r.peek() == "addrspace":
            space = read_address_space(r)
        elif first:
            count = read_typed_value(r)
            inst.args = [] if constants.int_value(count) == 1 else [count]
        else:
            raise r.expected("'align' or 'addrspace'")
        first = False
    inst.type = types.pointer_type(space, pointee)
    return inst


def _ordering(r: Reader) -> str:
    word = r.peek()
    if word not in syntax.ORDERINGS:
        raise r.expected("a memory ordering")
    r.at += 1
    return word


def _access(r: Reader, inst: Inst, atomic: bool) -> Inst:
    """The scope, orderings and alignment that end an instruction."""
    if atomic:
        inst.flags |= flags.ATOMIC
        extra = inst.edit()
        if r.accept("syncscope"):
            r.expect("(")
            extra.scope = r.string()
            r.expect(")")
        extra.ordering = _ordering(r)
        if inst.op is ops.CMPXCHG:
            extra.failure_ordering = _ordering(r)
    if inst.op is not ops.FENCE and r.accept_clause("align"):
        inst.align = read_alignment(r)
    return inst


def _load(r: Reader, word: str) -> Inst:
    atomic = r.accept("atomic")
    _, found = read_operation(r, word)
    ty = read_value_type(r)
    r.expect(",")
    return _access(r, Inst(ops.LOAD, ty, _operands(r, 1), flags=found), atomic)


def _store(r: Reader, word: str) -> Inst:
    atomic = r.accept("atomic")
    _, found = read_operation(r, word)
    return _access(r, Inst(ops.STORE, types.VOID, _operands(r, 2), flags=found), atomic)


def _cmpxchg(r: Reader, word: str) -> Inst:
    _, found = read_operation(r, word)
    args = _operands(r, 3)
    ty = derive_type(r, ops.CMPXCHG, args, r.at)
    return _access(r, Inst(ops.CMPXCHG, ty, args, flags=found), True)


def _atomicrmw(r: Reader, word: str) -> Inst:
    op, found = read_operation(r, word)
    args = _operands(r, 2)
    return _access(r, Inst(op, args[1].type, args, flags=found), True)


def _fence(r: Reader, word: str) -> Inst:
    return _access(r, Inst(ops.FENCE, types.VOID, []), True)


# Terminators


def _terminator(op: Op, args: list[Value], blocks: list[Block]) -> Inst:
    inst = Inst(op, types.VOID, args)
    inst.blocks = blocks
    return inst


def _ret(r: Reader, word: str) -> Inst:
    ty = read_type(r)
    return _terminator(ops.RET, [] if ty is types.VOID else [read_value(r, ty)], [])


def _br(r: Reader, word: str) -> Inst:
    if r.peek() == "label":
        return _terminator(ops.BR, [], [read_label(r)])
    args = _operands(r, 1)
    r.expect(",")
    if_true = read_label(r)
    r.expect(",")
    return _terminator(ops.BR, args, [if_true, read_label(r)])


def _switch(r: Reader, word: str) -> Inst:
    args = _operands(r, 1)
    r.expect(",")
    blocks = [read_label(r)]
    r.expect("[")
    while not r.accept("]"):
        args.append(read_typed_value(r))
        r.expect(",")
        blocks.append(read_label(r))
    return _terminator(ops.SWITCH, args, blocks)


def _indirectbr(r: Reader, word: str) -> Inst:
    args = _operands(r, 1)
    r.expect(",")
    return _terminator(ops.INDIRECTBR, args, calls.read_labels(r))


def _resume(r: Reader, word: str) -> Inst:
    return _terminator(ops.RESUME, _operands(r, 1), [])


def _unreachable(r: Reader, word: str) -> Inst:
    return _terminator(ops.UNREACHABLE, [], [])


_READERS: Final[dict[str, Callable[[Reader, str], Inst]]] = {
    **{name: _binary for name, op in ops.OPS.copy().items() if op.family == ops.BINARY},
    **{name: _cast for name, op in ops.OPS.copy().items() if op.family == ops.CAST},
    **dict.fromkeys(_ARITY, _fixed_arity),
    **dict.fromkeys("call tail musttail notail invoke callbr".split(), calls.read_call),
    **dict.fromkeys(
        "catchpad cleanuppad catchswitch catchret cleanupret".split(), calls.read_funclet
    ),
    "alloca": _alloca,
    "atomicrmw": _atomicrmw,
    "br": _br,
    "cmpxchg": _cmpxchg,
    "extractvalue": _member_access,
    "fcmp": _binary,
    "fence": _fence,
    "getelementptr": _gep,
    "icmp": _binary,
    "indirectbr": _indirectbr,
    "insertvalue": _member_access,
    "landingpad": calls.read_landingpad,
    "load": _load,
    "phi": _phi,
    "resume": _resume,
    "ret": _ret,
    "store": _store,
    "switch": _switch,
    "unreachable": _unreachable,
    "va_arg": _va_arg,
}
