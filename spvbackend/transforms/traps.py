"""A trap returns from its function, so each caller must return in turn.

    call void @f()     =>     call void @f()
                              if (@spvbackend.trapped) call void @llvm.trap()

No flag is needed where `unreachable` follows the call. A kernel has no memory of one work item's
own that its functions share, so that is all it gets.
"""

from __future__ import annotations

from spvbackend.analysis.callgraph import CallGraph, call_graph, callee
from spvbackend.context import Context
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.values import Block, Function, Inst, Module, Value, Variable


def stop_callers(module: Module, ctx: Context, declared: set[Value]) -> Function:
    """Follow each call that may lead to one of the `declared` traps with a trap.

    The result is the declaration that those new traps call.
    """
    trap = Function("llvm.trap", types.function_type(types.VOID, ()))
    definitions = module.definitions()
    traps = {
        inst: fn
        for fn in definitions
        for block in fn.blocks
        for inst in block.insts
        if inst.op is ops.CALL and inst.args[0] in declared
    }
    calls = _trapping_calls(call_graph([*definitions, *module.variables]), list(traps.values()))
    returning: set[Inst] = set()
    for fn in dict.fromkeys(calls.values()):
        for block in fn.blocks:
            ends = block.insts[-1].op is ops.UNREACHABLE
            returning.update(block.insts[:-2] if ends else block.insts)
    checked = [call for call in calls if call in returning]
    has_entry = any([execution_model(fn) for fn in definitions])
    for inst, fn in traps.items():
        if not has_entry and not execution_model(fn):
            ctx.warn(f"a trap cannot stop the callers of @{fn.name}, and returns", inst.line)
    flag = None
    if checked and ctx.target.vulkan:
        flag = Variable("spvbackend.trapped", types.I1, spaces.PRIVATE, "internal")
        flag.initializer = constants.FALSE
        module.variables.append(flag)
    elif has_entry:
        for call in checked:
            ctx.warn("a trap within this call cannot stop its caller, and returns", call.line)

    def follow(b: Builder, inst: Inst) -> Value | None:
        if inst in traps and flag is not None:
            b.store(constants.TRUE, flag)
        if inst not in calls or (flag is None and inst in returning):
            return None
        result = b.insert(inst.copy())
        if flag is None or inst not in returning:
            b.call(trap)
            return result
        stopped, after = Block(), Block()
        b.branch(b.load(types.I1, flag), stopped, after)
        b.begin(stopped)
        b.call(trap)
        b.unreachable()
        b.begin(after)
        return result

    for fn in dict.fromkeys([*traps.values(), *calls.values()]):
        rewrite(fn, follow, {ops.CALL})
    return trap


def _trapping_calls(graph: CallGraph, trapping: list[Function]) -> dict[Inst, Function]:
    """Each call that may lead to one of the `trapping` functions, and the function it is in."""
    sites: dict[Function, list[tuple[Inst, Function]]] = {}
    for fn, calls in graph.calls.items():
        for call in calls:
            sites.setdefault(callee(call), []).append((call, fn))
    indirect = [(call, fn) for fn, calls in graph.indirect.items() for call in calls]
    found: dict[Inst, Function] = {}
    while trapping:
        target = trapping.pop()
        callers = sites.pop(target, [])
        if target in graph.taken:
            callers, indirect = callers + indirect, []
        for call, fn in callers:
            found[call] = fn
            trapping.append(fn)
    return found
