"""Calls through a pointer become a switch over the functions whose address is taken.

A function's address becomes that of a word in one array, which is never read. So it is a pointer
like any other to `legalize-memory`, and its offset says which function is meant:

    call i32 %p(i32 %x)     =>     switch (%p - @functions) { 0: call @f(%x); 4: call @g(%x) }

Calls that may reach the same many functions share one switch, in a function of its own.
"""

from __future__ import annotations

from typing import Final

from spvbackend.analysis.callgraph import CallGraph, symbols_in
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, constants, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstExpr, ConstNull, Undef, i32
from spvbackend.ir.expressions import expand_expressions, substitute
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.values import Block, Constant, Function, Inst, Module, Value, Variable

_WORD: Final = 4
_COPYING: Final = (ops.PHI, ops.SELECT, ops.FREEZE, ops.BITCAST, ops.ADDRSPACECAST)
_MAX_SEARCH: Final = 256
_MOST_INLINE_CASES: Final = 16
_Switches = dict[tuple[Function, ...], Function]


def lower_function_pointers(module: Module, graph: CallGraph, ctx: Context) -> None:
    """Ensures: in what `graph` reaches, a function is an operand only as the callee of a call."""
    step = max([_WORD, *[fn.align for fn in graph.taken]])
    offsets = {fn: index * step for index, fn in enumerate(graph.taken)}
    words = types.array_type(types.I32, max(len(offsets), 1) * step // _WORD)
    table = Variable("function.addresses", words, spaces.PRIVATE, "internal")
    table.align = step if step > _WORD else 0
    table.initializer = constants.undef(words)
    switches: _Switches = {}
    for fn, calls in graph.indirect.items():
        targets = {call: _targets(call, list(offsets)) for call in calls}
        for call, found in targets.items():
            ctx.remark(f"an indirect call is a switch over {len(found)} functions", call.line)
        _dispatch_all(fn, targets, table, offsets, switches)
    module.functions += switches.values()
    addresses: dict[Constant, Constant] = {}
    for fn, offset in offsets.items():
        word = ConstExpr(ops.GEP, table.type, [table, i32(offset)], types.I8)
        same_space = fn.type is table.type
        addresses[fn] = word if same_space else ConstExpr(ops.ADDRSPACECAST, fn.type, [word])
    for variable in module.variables:
        if variable.initializer is not None:
            variable.initializer = substitute(variable.initializer, addresses)
    for fn in graph.calls:
        for block in fn.blocks:
            for inst in block.insts:
                first = 1 if inst.op is ops.CALL else 0
                inst.args[first:] = [
                    substitute(arg, addresses) if isinstance(arg, Constant) else arg
                    for arg in inst.args[first:]
                ]
        expand_expressions(fn)
    module.variables.append(table)


def _targets(call: Inst, taken: list[Function]) -> list[Function]:
    """The functions of the call's type that its pointer may hold."""
    budget.spend_on_list(len(taken), call.line)
    known = _sources(call.args[0])
    found = [fn for fn in taken if fn.value_type is call.elem and (known is None or fn in known)]
    if not found:
        raise Reject(
            f"Vulkan can only call through a pointer to a function of this module, and no "
            f"function of the type {call.elem} can reach this call; call a function by its name",
            call.line,
        )
    return found


def _sources(pointer: Value) -> set[Value] | None:
    """The symbols among which the pointer is chosen, if that is plain to see."""
    found: set[Value] = set()
    seen = {pointer}
    waiting = [pointer]
    while waiting and len(seen) < _MAX_SEARCH:
        value = waiting.pop()
        if isinstance(value, (Function, ConstNull, Undef)):
            found.add(value)
        elif isinstance(value, Inst) and value.op in _COPYING:
            sources = [arg for arg in value.args if arg.type.has_pointer and arg not in seen]
            seen.update(sources)
            waiting += sources
        elif isinstance(value, Inst) and value.op is ops.LOAD:
            base = value.args[0]
            while isinstance(base, Inst) and base.op is ops.GEP:
                base = base.args[0]
            if not isinstance(base, Variable) or not base.constant:
                return None
            found.update(symbols_in(base.initializer))
        else:
            return None
    return None if waiting else found


def _dispatch_all(
    fn: Function,
    targets: dict[Inst, list[Function]],
    table: Variable,
    offsets: dict[Function, int],
    switches: _Switches,
) -> None:
    def dispatch(b: Builder, call: Inst) -> Value | None:
        found = targets.get(call)
        if found is None:
            return None
        if len(found) == 1:
            call.args[0] = found[0]
            return None
        address = b.cast(ops.PTRTOINT, call.args[0], types.I32)
        offset = b.sub(address, b.cast(ops.PTRTOINT, table, types.I32))
        signature = call.elem
        by_value = not any([ty.has_pointer for ty in (signature.elem, *signature.fields)])
        if (
            len(found) <= _MOST_INLINE_CASES
            or call.token is not None
            or signature.flag
            or not by_value
        ):
            return _switch(b, call, offset, found, offsets)
        key = tuple(found)
        if key not in switches:
            switches[key] = _switch_function(f"dispatch.{len(switches)}", call, found, offsets)
        return b.call(switches[key], offset, *call.args[1:])

    rewrite(fn, dispatch, {ops.CALL})


def _switch(
    b: Builder, call: Inst, offset: Value, found: list[Function], offsets: dict[Function, int]
) -> Value:
    arms, after = {target: Block(target.name) for target in found}, Block()
    b.switch(offset, arms[found[0]], [(i32(offsets[to]), arms[to]) for to in found[1:]])
    results = []
    for target, arm in arms.items():
        b.begin(arm)
        direct = call.copy()
        direct.args[0] = target
        results.append((b.insert(direct), arm))
        b.jump(after)
    b.begin(after)
    return GONE if call.type is types.VOID else b.phi(call.type, results)


def _switch_function(
    name: str, call: Inst, found: list[Function], offsets: dict[Function, int]
) -> Function:
    """A function of the callee's offset and the call's arguments, with no one call's attributes."""
    signature = types.function_type(call.type, (types.I32, *call.elem.fields))
    fn = Function(f"spvbackend.{name}", signature, linkage="internal", line=call.line)
    b = Builder(fn, Block(), call.line)
    b.begin(b.block)
    model = b.make(ops.CALL, call.type, [found[0], *fn.params[1:]])
    model.elem = call.elem
    result = _switch(b, model, fn.params[0], found, offsets)
    b.ret(*([] if result is GONE else [result]))
    return fn
