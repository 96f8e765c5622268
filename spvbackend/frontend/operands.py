"""Reading constants, and the names of values and blocks."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.frontend import lexer, limits, numbers
from spvbackend.frontend.reader import Reader, Scope, quote
from spvbackend.frontend.typenames import read_pointee, read_type, read_value_type
from spvbackend.ir import constants, flags, ops, syntax, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstOpaque
from spvbackend.ir.ops import Op
from spvbackend.ir.results import IndexFault, indexed_type, result_type
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Constant, Function, Value
from spvbackend.light_typing import Final

_NAN_WORDS: Final = frozenset(("nan", "+nan", "-nan", "snan", "+snan", "-snan"))
_FLOAT_WORDS: Final = frozenset(("inf", "qnan", *_NAN_WORDS))
_ASM_WORDS: Final = ("sideeffect", "alignstack", "inteldialect", "unwind")
_EXPRESSIONS: Final = frozenset(
    name.partition(".")[0]
    for name, op in ops.OPS.copy().items()
    if op.pure and op.family < ops.NAMED
)
_EXPRESSION_ARITY: Final = {
    ops.FNEG: 1, ops.SELECT: 3, ops.EXTRACTELEMENT: 2, ops.INSERTELEMENT: 3, ops.SHUFFLEVECTOR: 3,
}  # fmt: skip


def read_typed_value(r: Reader) -> Value:
    return read_value(r, read_value_type(r))


def read_value(r: Reader, ty: Type) -> Value:
    token = r.tokens[r.at]
    scope = r.scope
    if scope is None or token[:1] != "%":
        return read_constant(r, ty)
    value = scope.values.get(token)
    if value is not None and value.type is ty:
        r.at += 1
        return value
    start = r.at
    return local_value(r, scope, r.name("%"), ty, start)


def local_value(r: Reader, scope: Scope, name: str, ty: Type, at: int) -> Value:
    """The value of a name, or a stand-in if its definition is still to come."""
    value = scope.values.get(name)
    if value is None:
        if name not in scope.early:
            scope.early[name] = (Value(ty), r.offset(at))
        value = scope.early[name][0]
        block = scope.fn.blocks[-1]
        scope.waiting.append((block, len(block.insts)))
    if value.type is not ty:
        raise r.error(type_mismatch(name, value.type, ty), at)
    return value


def type_mismatch(name: str, defined: Type, expected: Type) -> str:
    return f"{quote(name)} is defined with type {quote(defined)} but expected {quote(expected)}"


def read_block(r: Reader) -> Block:
    """`%name`, as a label."""
    scope = r.scope
    assert scope is not None
    block = scope.blocks.get(r.peek())
    if block is not None:
        r.at += 1
        return block
    offset = r.offset()
    return block_named(scope, r.name("%"), offset)


def block_named(scope: Scope, name: str, offset: int) -> Block:
    block = scope.blocks.get(name)
    if block is None:
        block = scope.blocks[name] = Block()
        scope.unplaced[name] = offset
    return block


def read_label(r: Reader) -> Block:
    r.expect("label")
    return read_block(r)


def read_flags(r: Reader) -> int:
    found = 0
    while r.tokens[r.at] in flags.BY_NAME:
        found |= flags.BY_NAME[r.tokens[r.at]]
        r.at += 1
    return found


def check_flags(r: Reader, op: Op, found: int, start: int) -> None:
    """Refuse flags, read from the token `start` on, that `op` does not take."""
    wrong = found & ~syntax.spellable_flags(op)
    if wrong:
        while not flags.BY_NAME.get(r.tokens[start], 0) & wrong:
            start += 1
        raise r.error(f"'{r.tokens[start]}' is not a flag of '{op.name}'", start)


def _predicate(r: Reader, choices: dict[str, Op]) -> Op:
    op = choices.get(r.peek())
    if op is None:
        raise r.expected("one of " + ", ".join(choices))
    r.at += 1
    return op


def read_operation(r: Reader, word: str) -> tuple[Op, int]:
    """The flags and predicate after an opcode."""
    start = r.at
    found = read_flags(r)
    if word == "icmp" or word == "fcmp":
        op = _predicate(r, ops.ICMPS if word == "icmp" else ops.FCMPS)
    elif word == "atomicrmw":
        r.accept("elementwise")
        op = _predicate(r, ops.ATOMICRMWS)
    else:
        op = ops.OPS[word]
    check_flags(r, op, found, start)
    return op, found


def derive_type(r: Reader, op: Op, args: list[Value], start: int) -> Type:
    try:
        return result_type(op, args)
    except IndexFault as fault:
        raise r.error(str(fault), start) from None


def read_indices(r: Reader, aggregate: Type) -> list[Constant]:
    """The indices of an `extractvalue` or `insertvalue`."""
    start = r.at
    r.expect(",")
    indices: list[Constant] = [constants.i32(r.number())]
    while r.peek() == "," and r.tokens[r.at + 1][:1] != "!":
        r.at += 1
        indices.append(constants.i32(r.number()))
    try:
        indexed_type(aggregate, list(indices))
    except IndexFault as fault:
        raise r.error(str(fault), start + 1) from None
    return indices


def cast_op(r: Reader, op: Op, source: Type, target: Type) -> Op:
    """Byte types are read as integers, so a `bitcast` may turn one into a pointer or back."""
    if op is ops.BITCAST and r.has_byte_types:
        if source.scalar.kind == types.INT and target.scalar.kind == types.POINTER:
            return ops.INTTOPTR
        if source.scalar.kind == types.POINTER and target.scalar.kind == types.INT:
            return ops.PTRTOINT
    return op


# Constants


def read_typed_constant(r: Reader) -> Constant:
    return read_constant(r, read_value_type(r))


def read_constant(r: Reader, ty: Type) -> Constant:
    token = r.tokens[r.at]
    value = r.constants.get((ty, token))
    if value is not None:
        r.at += 1
        return value
    start = r.at
    value = _simple_constant(r, ty, token)
    if value is None:
        r.descend()
        value = _compound_constant(r, ty, token)
        r.depth -= 1
        if isinstance(value, ConstExpr | ConstOpaque):
            r.module.is_ordinary = False
    if value.type is not ty:
        if token[0] == "@":
            raise r.error(type_mismatch(token, value.type, ty), start)
        raise r.error(f"this constant has type {quote(value.type)} but expected {quote(ty)}", start)
    if r.at == start + 1:
        r.constants[ty, token] = value
    return value


def _simple_constant(r: Reader, ty: Type, token: str) -> Constant | None:
    first = token[:1]
    value: Constant
    if first == "@":
        return read_global(r, None)
    if first in "0123456789-+" or token[1:3] == "0x" or token in _FLOAT_WORDS:
        return _number(r, ty, token)
    if token == "true" or token == "false":
        value = constants.TRUE if token == "true" else constants.FALSE
    elif token == "null" and ty.kind == types.POINTER or token == "none" and ty is types.TOKEN:
        value = constants.zero(ty)
    elif token == "null" or token == "none":
        raise _wrong_type(r, ty)
    elif token == "undef" or token == "poison" or token == "zeroinitializer":
        if ty is types.LABEL or ty is types.METADATA:
            raise _wrong_type(r, ty)
        value = constants.zero(ty) if first == "z" else constants.undef(ty, first == "p")
    elif token.startswith('c"') and token[-1] == '"':
        value = _string(token)
    else:
        return None
    r.at += 1
    return value


def _wrong_type(r: Reader, ty: Type) -> Reject:
    return r.error(f"{quote(r.peek())} is not a constant of type {quote(ty)}")


def read_global(r: Reader, called_as: Type | None) -> Constant:
    """`@name`. An intrinsic gets a declaration for each type that it is called with."""
    start = r.at
    name = r.name("@")
    symbol = r.globals.get(name)
    is_call_of_intrinsic = called_as is not None and name.startswith(("@llvm.", '@"llvm.'))
    if symbol is not None and (not is_call_of_intrinsic or symbol.value_type is called_as):
        return symbol
    if called_as is None or not is_call_of_intrinsic:
        raise r.error("" if name in r.broken else f"use of undefined value {quote(name)}", start)
    fn = r.intrinsics.get((name, called_as))
    if fn is None:
        fn = Function(lexer.name_of(r.tokens[start]), called_as, line=r.current_line())
        r.intrinsics[name, called_as] = fn
        r.module.functions.append(fn)
    return fn


def _number(r: Reader, ty: Type, token: str) -> Constant:
    start = r.at
    if not token:
        raise r.expected("a value")
    if ty.kind != types.INT and ty.kind != types.FLOAT:
        raise _wrong_type(r, ty)
    r.at += 1
    if token in _NAN_WORDS:
        token += f"({' '.join(r.group())})"
    if len(token) > limits.LITERAL_LENGTH:
        raise r.error(limits.exceeded("the length of this number", limits.LITERAL_LENGTH), start)
    try:
        if ty.kind == types.INT:
            return constants.const_int(ty, numbers.integer_value(token))
        return constants.const_float_bits(ty, numbers.float_literal_bits(ty, token))
    except ValueError as reason:
        raise r.error(f"{quote(token)} is not a constant of type '{ty}': {reason}", start) from None


def _string(token: str) -> Constant:
    data = lexer.string_bytes(token[2:-1])
    by_byte: dict[int, Constant] = {byte: constants.const_int(types.I8, byte) for byte in set(data)}
    return ConstAggregate(types.array_type(types.I8, len(data)), [by_byte[byte] for byte in data])


def _compound_constant(r: Reader, ty: Type, token: str) -> Constant:
    if token == "[":
        return _aggregate(r, ty, ty.kind == types.ARRAY, "]")
    if token == "{":
        return _aggregate(r, ty, ty.kind == types.STRUCT and not ty.flag, "}")
    if token == "<" and r.tokens[r.at + 1] == "{":
        r.at += 1
        value = _aggregate(r, ty, ty.kind == types.STRUCT and ty.flag, "}")
        r.expect(">")
        return value
    if token == "<":
        return _aggregate(r, ty, ty.kind == types.VECTOR, ">")
    if token == "splat":
        return _splat(r, ty)
    if token in ("blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth", "asm"):
        return _opaque(r, ty, token)
    if token[0] == "%":
        raise r.error(f"expected a constant, found the local name {quote(token)}")
    if token.startswith(syntax.OP_PREFIX + "Op"):
        return _spirv_expression(r, ty, token)
    return _expression(r, token)


def _spirv_expression(r: Reader, ty: Type, word: str) -> Constant:
    """`op.OpName (operands)`, which passes make for the casts in an initializer."""
    r.at += 1
    r.expect("(")
    args = [read_typed_constant(r)]
    while r.more(")"):
        args.append(read_typed_constant(r))
    return ConstExpr(ops.op(word.removeprefix(syntax.OP_PREFIX)), ty, args)


def _aggregate(r: Reader, ty: Type, fits: bool, closer: str) -> Constant:
    start = r.at
    if not fits:
        raise r.error(f"a constant of type {quote(ty)} is not written with '{r.peek()}'")
    r.at += 1
    length = ty.length
    members = _leading_scalars(r, ty.elem, length - 1) if length > 2 and not ty.fields else []
    more = bool(members) or not r.accept(closer)
    while more:
        at = r.at
        member_type = read_type(r)
        if len(members) < length and member_type is not ty.member(len(members)):
            wanted = quote(ty.member(len(members)))
            raise r.error(f"this member has type {quote(member_type)} but expected {wanted}", at)
        members.append(read_constant(r, member_type))
        more = r.more(closer)
    if len(members) != length:
        raise r.error(f"{quote(ty)} has {length} members, but {len(members)} are given", start)
    return ConstAggregate(ty, members)


def _leading_scalars(r: Reader, ty: Type, count: int) -> list[Constant]:
    """Read `count` times a type, one token and a comma, if that is what comes; else nothing."""
    tokens, start = r.tokens, r.at
    end = start + 3 * count
    if end >= len(tokens) or r.types.get(tokens[start]) is not ty or ty.kind > types.FLOAT:
        return []
    spellings, commas = tokens[start:end:3], tokens[start + 2 : end : 3]
    if spellings.count(tokens[start]) < count or commas.count(",") < count:
        return []
    members: list[Constant] = []
    is_integer = ty.kind == types.INT
    for at in range(start + 1, end, 3):
        token = tokens[at]
        if is_integer and token.isdecimal() and len(token) < 20 and token.isascii():
            members.append(constants.const_int(ty, int(token)))
        else:
            r.at = at
            members.append(read_constant(r, ty))
    r.at = end
    return members


def _splat(r: Reader, ty: Type) -> Constant:
    start = r.at
    r.at += 1
    r.expect("(")
    lane = read_typed_constant(r)
    r.expect(")")
    if ty.kind != types.VECTOR or lane.type is not ty.elem:
        raise r.error(f"a splat of {quote(lane.type)} cannot have type {quote(ty)}", start)
    value = r.constants.get((ty, lane))
    if value is None:
        try:
            value = r.constants[ty, lane] = constants.splat(ty, lane)
        except Reject as error:
            raise r.error(error.message, start) from None
    return value


def _opaque(r: Reader, ty: Type, word: str) -> Constant:
    start = r.at
    if ty.kind != types.POINTER:
        raise _wrong_type(r, ty)
    r.at += 1
    if word == "asm":
        while r.peek() in _ASM_WORDS:
            r.at += 1
        r.string()
        r.expect(",")
        r.string()
    elif word == "blockaddress" or word == "ptrauth":
        r.group()
    else:
        read_global(r, None)
    construct = "inline assembly" if word == "asm" else word
    return ConstOpaque(ty, construct, lexer.join(r.tokens[start : r.at]))


def _expression(r: Reader, word: str) -> Constant:
    start = r.at
    if word not in _EXPRESSIONS:
        raise r.expected("a value")
    r.at += 1
    op, found = read_operation(r, word)
    if op is ops.GEP:
        return _gep_expression(r, found)
    r.expect("(")
    args = [read_typed_constant(r)]
    if op.family == ops.CAST:
        r.expect("to")
        ty = read_value_type(r)
        r.expect(")")
        if op is ops.BITCAST and ty is args[0].type:
            return args[0]
        return ConstExpr(cast_op(r, op, args[0].type, ty), ty, args, flags=found)
    for _ in range(0 if op is ops.EXTRACTVALUE else _EXPRESSION_ARITY.get(op, 2) - 1):
        r.expect(",")
        args.append(read_typed_constant(r))
    if op is ops.EXTRACTVALUE or op is ops.INSERTVALUE:
        args += read_indices(r, args[0].type)
    r.expect(")")
    return ConstExpr(op, derive_type(r, op, list(args), start), args, flags=found)


def _gep_expression(r: Reader, found: int) -> Constant:
    start = r.at
    if r.accept("inrange"):
        r.group()
    pointee = read_pointee(r)
    r.expect("(")
    source = read_type(r)
    r.expect(",")
    args = [read_typed_constant(r)]
    while r.more(")"):
        r.accept("inrange")
        args.append(read_typed_constant(r))
    ty = derive_type(r, ops.GEP, list(args), start)
    return ConstExpr(ops.GEP, with_pointee(ty, pointee), args, source, found)


def with_pointee(ty: Type, pointee: Type) -> Type:
    if pointee is types.VOID:
        return ty
    return ty.with_scalar(types.pointer_type(ty.scalar.space, pointee))
