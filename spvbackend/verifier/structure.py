"""Checking symbols, blocks, phis and dominance."""

from __future__ import annotations

from collections.abc import Iterable

from spvbackend.analysis.cfg import predecessors
from spvbackend.analysis.dominators import dominators
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstFloat, ConstInt
from spvbackend.ir.spelling import spell_name
from spvbackend.ir.values import (
    Alias,
    Argument,
    Block,
    Constant,
    Function,
    Global,
    Inst,
    Module,
    Value,
    Variable,
    fresh_mark,
)
from spvbackend.light_typing import Final
from spvbackend.verifier.instructions import attribute_fault, is_sized, type_fault

_MOST_ERRORS: Final = 20
_CONVERGENCE: Final = "llvm.experimental.convergence."
# The variables that only a compiler or a linker may read.
_TABLES: Final = (
    "llvm.used", "llvm.compiler.used", "llvm.global_ctors", "llvm.global_dtors",
    "llvm.global.annotations",
)  # fmt: skip
_CALLS: Final = frozenset((ops.CALL, ops.INVOKE, ops.CALLBR))
# The operations whose place in a block, or whose function, matters.
_PLACED: Final = frozenset(
    (ops.PHI, ops.SELECTION_MERGE, ops.LOOP_MERGE)
    + tuple(op for op in ops.OPS.copy().values() if op.family == ops.TERMINATOR)
)


class _Enough(Exception):
    """More errors would not help."""


class _State:
    """`available` is the `id` of each value that may be used here, and of each valid constant."""

    __slots__ = ("available", "errors", "intrinsics")

    def __init__(self) -> None:
        self.errors: list[Reject] = []
        self.available = fresh_mark()
        self.intrinsics: set[Value] = set()

    def fail(self, message: str, line: int) -> None:
        self.errors.append(Reject(message, line))
        if len(self.errors) == _MOST_ERRORS:
            raise _Enough


def verify(module: Module) -> list[Reject]:
    """What is wrong with the module, in the order of the input."""
    v = _State()
    _mark([*module.aliases, *module.variables, *module.functions], v.available)
    v.intrinsics.update([variable for variable in module.variables if variable.name in _TABLES])
    v.intrinsics.update([fn for fn in module.functions if fn.name.startswith("llvm.")])
    _mark(v.intrinsics, 0)
    try:
        for variable in module.variables:
            _check_variable(v, variable)
        _check_aliases(v, module.aliases)
        for fn in module.functions:
            _check_signature(v, fn)
            if fn.blocks and _check_edges(v, fn):
                _check_body(v, fn)
    except _Enough:
        last = max(map(_line, v.errors))
        v.errors.append(Reject("too many errors; the rest are not shown", last))
    return sorted(v.errors, key=_line)


def _mark(values: Iterable[Value], mark: int) -> None:
    for value in values:
        value.id = mark


def _line(error: Reject) -> int:
    return error.line


def _describe(item: Value | Block) -> str:
    if isinstance(item, Global):
        return f"'@{spell_name(item.name)}'"
    if isinstance(item, Inst | Argument | Block) and item.name:
        return f"'%{spell_name(item.name)}'"
    if isinstance(item, Block):
        return f"the block on line {item.insts[0].line}" if item.insts else "an empty block"
    return f"the value from line {item.line}" if isinstance(item, Inst) else "an operand"


# Symbols


def _check_variable(v: _State, variable: Variable) -> None:
    value, ty = variable.initializer, variable.value_type
    fault = ""
    if ty.kind == types.OTHER and not ty.flag or value is not None and not is_sized(ty):
        fault = f"has the type '{ty}', which has no size"
    elif value is not None and value.type is not ty:
        fault = f"has the type '{ty}', but its initializer has '{value.type}'"
    elif variable.linkage == "appending" and ty.kind != types.ARRAY:
        fault = "has appending linkage, which is only for arrays"
    if fault:
        v.fail(f"{_describe(variable)} {fault}", variable.line)
    elif value is not None:
        _check_constant(v, value, variable.line)


def _check_aliases(v: _State, aliases: list[Alias]) -> None:
    """Take away the aliases that name no other until none is left, or a cycle is."""
    waits_for: dict[Alias, int] = {}
    users: dict[Alias, list[Alias]] = {}
    for alias in aliases:
        assert alias.target is not None
        _check_constant(v, alias.target, alias.line)
        symbols = _symbols_in(alias.target)
        if alias.target.type.kind != types.POINTER or not symbols:
            v.fail(f"{_describe(alias)} must be an alias of a symbol", alias.line)
        others = [symbol for symbol in symbols if isinstance(symbol, Alias)]
        waits_for[alias] = len(others)
        for other in others:
            users.setdefault(other, []).append(alias)
    ready = [alias for alias in aliases if not waits_for[alias]]
    while ready:
        for user in users.get(ready.pop(), []):
            waits_for[user] -= 1
            if not waits_for[user]:
                ready.append(user)
    for alias in aliases:
        if waits_for[alias]:
            v.fail(f"{_describe(alias)} leads into a cycle of aliases", alias.line)


def _parts(value: Constant) -> list[Constant]:
    if isinstance(value, ConstExpr):
        return value.args
    return value.members if isinstance(value, ConstAggregate) else []


def _symbols_in(value: Constant) -> list[Global]:
    if isinstance(value, Global):
        return [value]
    return [symbol for part in _parts(value) for symbol in _symbols_in(part)]


def _check_constant(v: _State, value: Constant, line: int) -> None:
    if value.id == v.available:
        return
    if value in v.intrinsics:
        v.fail(f"{_describe(value)} is an intrinsic, which has no address", line)
        return
    value.id = v.available
    if isinstance(value, Global):
        v.fail(f"{_describe(value)} is used, but is not in the module", line)
    elif isinstance(value, (ConstAggregate, ConstExpr)):
        parts = _parts(value)
        for part in parts:
            if not isinstance(part, (ConstInt, ConstFloat)):
                _check_constant(v, part, line)
        if isinstance(value, ConstExpr):
            inst = Inst(value.op, value.type, list(parts))
            inst.elem = value.elem
        else:
            inst = Inst(ops.CONSTRUCT, value.type, list(parts))
        fault = type_fault(inst)
        if fault:
            v.fail(fault, line)


def _check_signature(v: _State, fn: Function) -> None:
    signature = fn.value_type
    fault = ""
    if tuple([param.type for param in fn.params]) != signature.fields:
        fault = f"has parameters that differ from its type '{signature}'"
    elif fn in v.intrinsics:
        fault = "is an intrinsic, which cannot be defined" if fn.blocks else ""
    elif fn.convention == "spir_kernel" and (fn.result_type is not types.VOID or signature.flag):
        fault = "is a kernel, which must return void and cannot be variadic"
    else:
        for ty in (signature.elem, *signature.fields):
            if ty is not types.VOID and not is_sized(ty) and (fn.blocks or not _is_opaque(ty)):
                fault = f"cannot take or return '{ty}', which has no size"
    if fault:
        v.fail(f"{_describe(fn)} {fault}", fn.line)
    for param in fn.params:
        if param.attrs and attribute_fault(param.type, param.attrs):
            v.fail(attribute_fault(param.type, param.attrs), fn.line)


def _is_opaque(unsized: types.Type) -> bool:
    return unsized.is_aggregate or unsized.flag


# Bodies


def _check_edges(v: _State, fn: Function) -> bool:
    """Whether the blocks form a graph at all, which the other checks need."""
    before = len(v.errors)
    blocks = set(fn.blocks)
    if len(blocks) != len(fn.blocks):
        v.fail(f"a block stands twice in {_describe(fn)}", fn.line)
    entry = fn.blocks[0]
    for block in fn.blocks:
        if not block.insts or block.insts[-1].op.family != ops.TERMINATOR:
            v.fail(f"{_describe(block)} in {_describe(fn)} has no terminator", fn.line)
            continue
        last = block.insts[-1]
        for successor in last.blocks:
            if successor is entry:
                v.fail("the entry block cannot be the target of a branch", last.line)
            elif successor not in blocks:
                v.fail(f"{_describe(successor)} is not in {_describe(fn)}", last.line)
    return len(v.errors) == before


def _check_body(v: _State, fn: Function) -> None:
    """Walk the dominator tree, so that what dominates a use is what is on the path to it."""
    _mark(fn.params, v.available)
    phi_uses = _check_phis(v, fn)
    tree = dominators(fn)
    path: list[Block] = []
    for block in tree.preorder:
        parent = tree.idom.get(block)
        while path and path[-1] is not parent:
            for inst in path.pop().insts:
                inst.id = 0
        path.append(block)
        _check_block(v, fn, block, phi_uses)
    if len(tree.preorder) < len(fn.blocks):  # where nothing arrives, any value may be used
        path = fn.blocks
        for block in fn.blocks:
            _mark(block.insts, v.available)
        for block in fn.blocks[1:]:
            if block not in tree.idom:
                _check_block(v, fn, block, phi_uses)
    for block in path:
        for inst in block.insts:
            inst.id = 0
    _mark(fn.params, 0)


def _check_phis(v: _State, fn: Function) -> dict[Block, list[tuple[Inst, Value]]]:
    """Match phis with predecessors, and give the values that phis take from each block."""
    uses: dict[Block, list[tuple[Inst, Value]]] = {}
    joins = [block for block in fn.blocks if block.insts[0].op is ops.PHI]
    sources = predecessors(fn) if joins else {}
    for block in joins:
        expected = set(sources[block])
        for phi in block.insts:
            if phi.op is not ops.PHI:
                break
            if not len(phi.args) == len(phi.blocks) == len(expected) or set(phi.blocks) != expected:
                v.fail(_phi_fault(phi, sources[block]), phi.line)
                continue
            position = 0
            for source in phi.blocks:
                uses.setdefault(source, []).append((phi, phi.args[position]))
                position += 1
    return uses


def _phi_fault(phi: Inst, sources: list[Block]) -> str:
    given, expected = set(phi.blocks), set(sources)
    for block in phi.blocks:
        if block not in expected:
            return f"this phi has a value for {_describe(block)}, which is not a predecessor"
    for block in sources:
        if block not in given:
            return f"this phi has no value for its predecessor, {_describe(block)}"
    return "a phi must have exactly one value for each predecessor"


def _check_block(
    v: _State, fn: Function, block: Block, phi_uses: dict[Block, list[tuple[Inst, Value]]]
) -> None:
    available = v.available
    position = -1
    for inst in block.insts:
        position += 1
        op, args, ty = inst.op, inst.args, inst.type
        if op.scalar_kind == ty.scalar.kind and len(args) == 2:  # half of all instructions
            x, y = args
            if x.type is ty is y.type and x.id == available == y.id and inst.token is None:
                inst.id = available
                continue
        if op is not ops.PHI:
            for arg in args:
                if arg.id != available:
                    _check_operand(v, fn, inst, arg)
        inst.id = available
        fault = type_fault(inst)
        if op in _PLACED and not fault:
            fault = _place_fault(fn, block.insts, position)
        if inst.token is not None or ty is types.TOKEN:
            fault = fault or _check_token(v, fn, inst)
        if fault:
            v.fail(fault, inst.line)
    if block in phi_uses:
        for phi, value in phi_uses[block]:
            if value.id != available:
                _check_operand(v, fn, phi, value)


def _check_operand(v: _State, fn: Function, user: Inst, value: Value) -> None:
    if isinstance(value, (ConstInt, ConstFloat)):
        value.id = v.available
        return
    if value in v.intrinsics and user.op in _CALLS:
        if isinstance(value, Function) and user.args.count(value) == 1 and user.args[0] is value:
            return
    if isinstance(value, Constant):
        _check_constant(v, value, user.line)
    elif value is user and user.op is not ops.PHI:
        v.fail(f"{_describe(value)} uses itself, which only a phi may do", user.line)
    elif isinstance(value, Inst) and any(value in block.insts for block in fn.blocks):
        message = "does not dominate this use: it is not defined on every path that leads here"
        v.fail(f"{_describe(value)} {message}", user.line)
    elif value.type is not types.METADATA:
        state = "was replaced" if value.forward is not None else f"is not in {_describe(fn)}"
        v.fail(f"'{user.op.name}' uses {_describe(value)}, which {state}", user.line)


def _place_fault(fn: Function, insts: list[Inst], position: int) -> str:
    inst = insts[position]
    op = inst.op
    if op.family == ops.TERMINATOR:
        if position != len(insts) - 1:
            return f"'{op.name}' must end its block"
        returned = inst.args[0].type if inst.args else types.VOID
        if op is ops.RET and returned is not fn.result_type:
            return f"{_describe(fn)} returns '{fn.result_type}', not '{returned}'"
    elif op is ops.PHI:
        if position and insts[position - 1].op is not ops.PHI:
            return "a phi must stand at the start of its block"
    elif position != len(insts) - 2:
        return f"'{op.name}' must stand just before a terminator"
    return ""


def _convergence_kind(value: Value) -> str:
    """Which convergence intrinsic a call or an operation is: "entry", "anchor", "loop" or ""."""
    if not isinstance(value, Inst):
        return ""
    callee = value.args[0] if value.op is ops.CALL else None
    name = callee.name if isinstance(callee, Function) else value.op.name
    return name[len(_CONVERGENCE) :] if name.startswith(_CONVERGENCE) else ""


def _check_token(v: _State, fn: Function, inst: Inst) -> str:
    token = inst.token
    if token is None:
        is_loop = _convergence_kind(inst) == "loop"
        return "a loop's convergence token needs a 'convergencectrl' bundle" if is_loop else ""
    if token is inst or token.id != v.available:
        _check_operand(v, fn, inst, token)
    if not _convergence_kind(token):
        return "a convergence token must come straight from a convergence intrinsic"
    return ""
