"""The steps of `prepare`, and the choice of what to inline."""

from __future__ import annotations

from spvbackend.analysis.callgraph import CallGraph, call_graph, callee, callees_first
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, ops, types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.entry_points import is_kernel
from spvbackend.ir.values import Constant, Function, Global, Inst, Module, Variable
from spvbackend.light_typing import Final

_HUGE: Final = 1 << 60  # calls that double at each level can ask for any size
_MAX_ASKED_SIZE: Final = 5_000  # clang marks every HLSL function `alwaysinline`
# The first three operands of these, a handle apart, say where a resource is bound.
_BINDINGS: Final = frozenset(
    ops.op(f"llvm.spv.resource.{what}from{how}binding")
    for what in ("handle", "counterhandle")
    for how in ("", "implicit")
)


def prepare(module: Module, ctx: Context) -> None:
    """Leave only the calls that Vulkan allows, and bring pointers and handles into SSA values.

    Requires: intrinsics are operations.
    Ensures:  every call is direct, and none is recursive. No call of a definition passes a pointer
              or a handle. A binding number that is constant in the source is a constant. Static
              globals that hold handles are allocas of the entry points. The only definitions are
              those that an entry point reaches; or without one, those that are exported reach.
    """
    definitions = module.definitions()
    roots: list[Global] = [fn for fn in definitions if execution_model(fn)]
    is_library = not roots
    if is_library:
        symbols: list[Global] = [*definitions, *module.variables]
        roots = [symbol for symbol in symbols if not symbol.is_local]
    graph = call_graph(roots)
    thorough = ctx.opt_level > 0 or any([is_kernel(fn) for fn in definitions])
    closed = [fn for fn in graph.calls if _hides_values(fn, thorough)]
    for fn in closed:
        _expose(fn, ctx)
    if graph.indirect or graph.taken or any(graph.calls.values()):
        has_pointers = bool(graph.taken or graph.indirect)
        graph = _inline(call_graph(roots) if closed else graph, roots, set(), ctx)
        if graph.taken or graph.indirect:
            from spvbackend.passes.logical.prepare.indirect import lower_function_pointers

            lower_function_pointers(module, graph, ctx)
        if has_pointers:  # calls have become direct, by folding or in a switch
            graph = _inline(call_graph(roots), roots, set(), ctx)
    if not is_library and any(variable.value_type.has_pointer for variable in module.variables):
        graph = _localize_statics(module, call_graph(roots), roots, ctx)
    module.functions = [fn for fn in module.functions if not fn.blocks or fn in graph.calls]


def _hides_values(fn: Function, thorough: bool) -> bool:
    for inst in fn.blocks[0].insts:
        if inst.op is ops.ALLOCA and (thorough or inst.elem.has_pointer):
            return True
    return _has_open_binding(fn)


def _expose(fn: Function, ctx: Context) -> None:
    from spvbackend.passes.logical.prepare.values import expose_values

    expose_values(fn, ctx.module.layout)


def _has_open_binding(fn: Function) -> bool:
    """Whether a resource is bound at a place that is not yet a constant."""
    for inst in fn.non_numeric():
        if inst.op in _BINDINGS:
            for arg in inst.args[:3]:
                if arg.type.kind == types.INT and not isinstance(arg, Constant):
                    return True
    return False


def _localize_statics(
    module: Module, graph: CallGraph, roots: list[Global], ctx: Context
) -> CallGraph:
    from spvbackend.passes.logical.prepare.statics import handle_statics, localize

    statics = handle_statics(graph)
    if not statics:
        return graph
    if len(graph.calls) > len(roots):
        graph = _inline(graph, roots, statics, ctx)
    for fn, named in graph.variables.items():
        if not statics.isdisjoint(named):
            localize(fn, statics)
            _expose(fn, ctx)
    module.variables = [variable for variable in module.variables if variable not in statics]
    return call_graph(roots) if len(graph.calls) > len(roots) else graph


def _inline(
    graph: CallGraph, roots: list[Global], statics: set[Variable], ctx: Context
) -> CallGraph:
    """Inline what must be, and whatever reaches `statics`. Return the graph of the result."""
    from spvbackend.passes.logical.prepare.inline import copy_byval_parameters, inline_calls

    order, cycle = callees_first(graph)
    if cycle:
        raise _recursion(cycle)
    chosen: set[Function] = set()
    sizes: dict[Function, int] = {}
    copied: dict[Function, int] = {}
    entry_bound: set[Function] = set()  # what they mean depends on the entry point
    open_binders: set[Function] = set()
    several_kernels = sum([is_kernel(fn) for fn in order]) > 1
    for fn in order:
        callees = [_checked_callee(call) for call in graph.calls[fn]]
        sizes[fn] = sum([len(block.insts) for block in fn.blocks])
        copied[fn] = min(sum([sizes[target] for target in callees if target in chosen]), _HUGE)
        sizes[fn] += copied[fn]
        if not statics.isdisjoint(graph.variables[fn]) or not entry_bound.isdisjoint(callees):
            entry_bound.add(fn)
        elif several_kernels and _makes_pointers(fn):  # they may be to either kernel's buffers
            entry_bound.add(fn)
        if _has_open_binding(fn) or (fn.params and not open_binders.isdisjoint(callees)):
            open_binders.add(fn)
        if is_kernel(fn):  # nothing calls it, and its `byval` parameters stay so
            continue
        if fn in entry_bound or fn in open_binders or _needs_inlining(fn, sizes[fn]):
            copy_byval_parameters(fn, ctx.module.layout)
            chosen.add(fn)
    kept = {*roots, *graph.taken}
    callers = [
        fn
        for fn in reversed(order)
        if (fn in kept or fn not in chosen) and any(callee(it) in chosen for it in graph.calls[fn])
    ]
    total = 0
    for fn in callers:
        total += copied[fn]
        what = f"inlining into '@{fn.name}'"
        budget.expect(total, what, fn.line, "pass values or indices, not pointers or handles")
    for fn in callers:
        inline_calls(fn, chosen, ctx)
        _expose(fn, ctx)
    return call_graph(roots) if callers else graph


def _makes_pointers(fn: Function) -> bool:
    """Whether a pointer comes from an integer or from memory."""
    for inst in fn.non_numeric():
        if inst.type.has_pointer and (inst.op is ops.INTTOPTR or inst.op is ops.LOAD):
            return True
    return False


def _needs_inlining(fn: Function, size: int) -> bool:
    signature = fn.value_type
    passes_pointers = signature.elem.has_pointer or any(ty.has_pointer for ty in signature.fields)
    is_asked = "alwaysinline" in fn.attrs and size <= _MAX_ASKED_SIZE
    return passes_pointers or is_asked


def _checked_callee(call: Inst) -> Function:
    target = callee(call)
    if call.elem is not target.value_type:
        raise Reject(
            f"'@{target.name}' is defined as {target.value_type}, but called as {call.elem}",
            call.line,
        )
    return target


def _recursion(cycle: list[Inst]) -> Reject:
    names = [f"@{callee(call).name}" for call in cycle[-1:] + cycle]
    if len(names) > 12:
        names[6:-5] = [f"({len(names) - 11} more)"]
    return Reject(
        f"Vulkan does not allow recursion, and this call closes the cycle {' -> '.join(names)}; "
        "use a loop with a stack of fixed size instead",
        cycle[-1].line,
    )
