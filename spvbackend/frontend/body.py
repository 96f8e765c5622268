"""Reading the body of a function: its labels, and the names that it defines."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.frontend import lexer
from spvbackend.frontend.instructions import is_opcode, read_instruction
from spvbackend.frontend.metadata import read_debug_record
from spvbackend.frontend.operands import read_typed_value, type_mismatch
from spvbackend.frontend.reader import Reader, Scope, quote
from spvbackend.ir import ops, types
from spvbackend.ir.values import Argument, Block, Function, Inst, MDNode, Value


def _next_number(r: Reader, scope: Scope) -> str:
    if len(scope.last_number) > 20:
        raise r.error("the number of the value before this one is too large")
    return f"%{int(scope.last_number[1:]) + 1}"


def _claim(r: Reader, scope: Scope, name: str, at: int) -> str:
    """Take a canonical name for a value or block. What the IR calls it is "" for a number."""
    if name in scope.values or (name in scope.blocks and name not in scope.unplaced):
        raise r.error(f"redefinition of {quote(name)}", at)
    if name[1:].isdecimal():
        scope.last_number = name
        return ""
    return name[2:-1] if name[-1] == '"' else name[1:]


def define_value(r: Reader, scope: Scope, name: str, value: Inst | Argument, at: int) -> None:
    """Give a value its canonical name; without one, it takes the next number."""
    if name == "" or name == '%""':
        name = _next_number(r, scope)
    value.name = _claim(r, scope, name, at)
    scope.values[name] = value


def begin_block(r: Reader, scope: Scope, name: str) -> Block:
    if scope.block is not None:
        raise r.expected("an instruction (the block before this label has no terminator)")
    if name == "" or name == '%""':
        name = _next_number(r, scope)
    plain = _claim(r, scope, name, r.at)
    if scope.unplaced.pop(name, None) is None:
        scope.blocks[name] = Block()
    block = scope.block = scope.blocks[name]
    block.name = plain
    scope.fn.blocks.append(block)
    return block


def read_items(r: Reader, scope: Scope) -> None:
    """Labels, instructions and debug records, up to a `}` or the end of the tokens."""
    while r.peek() != "" and r.peek() != "}":
        start = r.at
        try:
            _read_item(r, scope)
        except Reject as error:
            r.note(error)
            _skip_item(r, scope, start)


def _is_label(token: str) -> bool:
    return token[-1:] == ":" and (lexer.is_string(token[:-1]) or lexer.is_bare_name(token[:-1]))


def _read_item(r: Reader, scope: Scope) -> None:
    token = r.peek()
    if _is_label(token):
        begin_block(r, scope, lexer.canonical("%" + token[:-1]))
        r.at += 1
    elif token == "uselistorder":
        _read_use_list_order(r)
    else:
        block = scope.block or begin_block(r, scope, "")
        if token[0] == "#":
            line = r.current_line()
            operands = read_debug_record(r)
            if r.keeps_records and isinstance(operands[-1], MDNode):
                r.module.locations[line] = operands[-1]
                _keep_record(scope, block, token.removeprefix("#dbg_"), operands, line)
        else:
            _read_definition(r, scope, block)


def _skip_item(r: Reader, scope: Scope, start: int) -> None:
    """After an error, go to the next line that starts an item, and excuse what this one lacks."""
    tokens = r.tokens
    r.at = start
    if _is_label(tokens[start]):
        if scope.block is not None:
            scope.block = None  # only the terminator before it was missing
            return
        scope.block = Block()
        scope.fn.blocks.append(scope.block)
    elif tokens[start][0] == "%":
        scope.broken.add(lexer.canonical(tokens[start]))
    while True:
        line = r.current_line()
        r.at += 1
        token = r.peek()
        if token == "" or (token == "}" and tokens[r.at + 1] == "") or _is_label(token):
            if token == "" or token == "}" or r.current_line() > line:
                scope.block = None
                return
        elif r.current_line() > line and (is_opcode(token) or tokens[r.at + 1] == "="):
            return


def _read_definition(r: Reader, scope: Scope, block: Block) -> None:
    start = r.at
    line = r.current_line()
    name = ""
    if r.tokens[start][0] == "%":
        name = r.name("%")
        r.expect("=")
    inst = read_instruction(r, line)
    if inst.type is not types.VOID:
        define_value(r, scope, name, inst, start)
    elif name:
        raise r.error("an instruction without a result cannot have a name", start)
    if inst.op.family == ops.TERMINATOR:
        scope.block = None
    if not is_debug_call(inst):
        block.insts.append(inst)
    elif r.keeps_records and isinstance(inst.args[0], Function):
        kind = inst.args[0].name.removeprefix("llvm.dbg.")
        _keep_record(scope, block, kind, inst.args[1:], line)


def _keep_record(scope: Scope, block: Block, kind: str, operands: list[Value], line: int) -> None:
    """Keep a record that places a variable. An assignment counts as its value."""
    from spvbackend.ir import debug_records as records

    op = {"declare": records.DECLARE, "value": records.VALUE, "assign": records.VALUE}.get(kind)
    if op is not None and len(operands) >= 3 and all([isinstance(it, MDNode) for it in operands]):
        block.insts.append(Inst(op, types.VOID, operands[:3], line))
        records.note_records(scope.fn)


def is_debug_call(inst: Inst) -> bool:
    """Whether this is the older spelling of a debug record."""
    if inst.op is not ops.CALL or inst.type is not types.VOID:
        return False
    callee = inst.args[0]
    return isinstance(callee, Function) and callee.name.startswith("llvm.dbg.")


def _read_use_list_order(r: Reader) -> None:
    r.at += 1
    if r.accept("label"):
        r.name("%")
    else:
        read_typed_value(r)
    skip_use_list_indices(r)


def skip_use_list_indices(r: Reader) -> None:
    r.expect(",")
    r.expect("{")
    r.number()
    while r.more("}"):
        r.number()


def finish_body(r: Reader, scope: Scope) -> None:
    """Check that every name was defined, and put values in the place of their stand-ins."""
    if scope.block is not None:
        r.note(r.expected("an instruction (the last block has no terminator)"))
    if not scope.fn.blocks:
        raise r.error("the body of a function needs at least one block")
    for name, (stand_in, offset) in scope.early.items():
        value = stand_in.forward = scope.values.get(name)
        defined = types.LABEL if value is None else value.type
        if value is None and name not in scope.blocks:
            if name not in scope.broken:
                r.note(r.error_at_offset(f"use of undefined value {quote(name)}", offset))
        elif value is None or defined is not stand_in.type:
            r.note(r.error_at_offset(type_mismatch(name, defined, stand_in.type), offset))
    for name, offset in scope.unplaced.items():
        if name in scope.values:
            r.note(r.error_at_offset(f"{quote(name)} is a value, and not a label", offset))
        else:
            r.note(r.error_at_offset(f"use of undefined label {quote(name)}", offset))
    for block, index in dict.fromkeys(scope.waiting):
        if index < len(block.insts):
            _settle(block.insts[index])


def _settled(value: Value) -> Value:
    if isinstance(value, MDNode):
        value.operands = [item and (item.forward or item) for item in value.operands]
    return value.forward or value


def _settle(inst: Inst) -> None:
    inst.args = [_settled(arg) for arg in inst.args]
    if inst.token is not None:
        inst.token = _settled(inst.token)
    if inst.extra is not None and inst.extra.bundles:
        bundles = [(tag, list(map(_settled, values))) for tag, values in inst.extra.bundles]
        inst.edit().bundles = bundles
