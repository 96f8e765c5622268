"""A call through a pointer becomes a switch over the functions whose address is taken.

    call i32 %p(i32 %x)     =>     switch (number of %p) { 0: call @f(%x); 4: call @g(%x) }

Each target says what stands for a function's address, and how its number is read back. Calls that
may reach the same many functions share one switch, in a function of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from spvbackend.analysis.callgraph import CallGraph, symbols_in
from spvbackend.analysis.vtables import slot_of, virtual_slots
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstNull, Undef, i32
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.values import Block, Function, Inst, Value, Variable
from spvbackend.light_typing import Final

# The i32 that a pointer to a function stands for.
NumberOf = Callable[[Builder, Value], Value]

_COPYING: Final = (ops.PHI, ops.SELECT, ops.FREEZE, ops.BITCAST, ops.ADDRSPACECAST)
_MAX_SEARCH: Final = 256
_MOST_INLINE_CASES: Final = 16
_Switches = dict[tuple[Function, ...], Function]


def address_step(functions: Iterable[Function]) -> int:
    """A distance between addresses that keeps each aligned. C++ uses their low bit as a flag."""
    return max([4, *[fn.align for fn in functions]])


def dispatch_calls(
    graph: CallGraph, numbers: dict[Function, int], number_of: NumberOf, advice: str, ctx: Context
) -> None:
    """Make each indirect call direct. `advice` ends the error for one that can reach nothing."""
    switches: _Switches = {}
    layout = ctx.module.layout
    slots = virtual_slots(graph, layout)
    for fn, calls in graph.indirect.items():
        targets = {call: _targets(call, numbers, advice) for call in calls}
        for call, found in targets.items():
            slot = slot_of(call.args[0], layout) if slots else None
            if slot is not None:
                found[:] = [to for to in found if to not in slots or slot in slots[to]] or found
        for call, found in targets.items():
            ctx.remark(f"an indirect call is a switch over {len(found)} functions", call.line)
        _dispatch_all(fn, targets, number_of, numbers, switches)
    ctx.module.functions += switches.values()


def _targets(call: Inst, taken: dict[Function, int], advice: str) -> list[Function]:
    """The functions of the call's type that its pointer may hold."""
    budget.spend_on_list(len(taken), call.line)
    known = _sources(call.args[0])
    found = [fn for fn in taken if fn.value_type is call.elem and (known is None or fn in known)]
    if not found:
        raise Reject(
            "a call through a pointer must be of a function of this module, and no function of "
            f"the type {call.elem} can reach this call; {advice}",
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
    number_of: NumberOf,
    numbers: dict[Function, int],
    switches: _Switches,
) -> None:
    def dispatch(b: Builder, call: Inst) -> Value | None:
        found = targets.get(call)
        if found is None:
            return None
        if len(found) == 1:
            call.args[0] = found[0]
            return None
        number = number_of(b, call.args[0])
        signature = call.elem
        by_value = not any([ty.has_pointer for ty in (signature.elem, *signature.fields)])
        if (
            len(found) <= _MOST_INLINE_CASES
            or call.token is not None
            or signature.flag
            or not by_value
        ):
            return _switch(b, call, number, found, numbers)
        key = tuple(found)
        if key not in switches:
            switches[key] = _switch_function(f"dispatch.{len(switches)}", call, found, numbers)
        return b.call(switches[key], number, *call.args[1:])

    rewrite(fn, dispatch, {ops.CALL})


def _switch(
    b: Builder, call: Inst, number: Value, found: list[Function], numbers: dict[Function, int]
) -> Value:
    arms, after = {target: Block(target.name) for target in found}, Block()
    b.switch(number, arms[found[0]], [(i32(numbers[to]), arms[to]) for to in found[1:]])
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
    name: str, call: Inst, found: list[Function], numbers: dict[Function, int]
) -> Function:
    """A function of the callee's number and the call's arguments, with no one call's attributes."""
    signature = types.function_type(call.type, (types.I32, *call.elem.fields))
    fn = Function(f"spvbackend.{name}", signature, linkage="internal", line=call.line)
    b = Builder(fn, Block(), call.line)
    b.begin(b.block)
    model = b.make(ops.CALL, call.type, [found[0], *fn.params[1:]])
    model.elem = call.elem
    result = _switch(b, model, fn.params[0], found, numbers)
    b.ret(*([] if result is GONE else [result]))
    return fn
