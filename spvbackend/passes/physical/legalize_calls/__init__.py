"""The calls that an OpenCL driver may not take."""

from __future__ import annotations

from spvbackend.analysis.callgraph import CallGraph, call_graph, callee, callees_first
from spvbackend.analysis.features import has_capability
from spvbackend.context import Context
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.values import Global, Module


def legalize_calls(module: Module, ctx: Context) -> None:
    """Do without function pointers unless their extension is enabled, and warn of recursion.

    Requires: builtins are operations.
    Ensures:  without that extension, a module that has a kernel calls each function by its name,
              and holds a number for each function's address. A library's pointers may come from
              any module, so they stay.
    """
    kernels: list[Global] = [fn for fn in module.functions if execution_model(fn)]
    if not kernels:
        return
    graph = call_graph([*module.functions, *module.variables])
    if (graph.taken or graph.indirect) and not has_capability(ctx, "FunctionPointersINTEL"):
        from spvbackend.passes.physical.legalize_calls.numbers import number_functions

        number_functions(module, graph, ctx)
        graph = call_graph(kernels)
    if callees_first(graph)[1]:
        _warn_of_recursion(call_graph(kernels), ctx)


def _warn_of_recursion(graph: CallGraph, ctx: Context) -> None:
    cycle = callees_first(graph)[1]
    if cycle:
        ctx.warn(
            f"OpenCL does not allow recursion, and this call leads back to "
            f"'@{callee(cycle[-1]).name}', so a driver may refuse the module; use a loop with a "
            "stack of fixed size instead",
            cycle[-1].line,
        )
