"""Local memory whose size the launch gives: CUDA's and HIP's `extern __shared__` arrays.

    @scratch = external addrspace(3) global [0 x float]
    define spir_kernel void @k(i32 %n)      becomes      @k(i32 %n, ptr addrspace(3) %scratch)

All such arrays start at the same address, so one parameter stands for them all.
"""

from __future__ import annotations

from spvbackend.analysis.callgraph import CallGraph, call_graph, callee
from spvbackend.diagnostics import Reject
from spvbackend.ir import types
from spvbackend.ir.entry_points import is_kernel
from spvbackend.ir.launch import SHARED_SIZE
from spvbackend.ir.rewrite import update_operands
from spvbackend.ir.values import NO_ATTRIBUTES, Argument, Function, Global, Module, Variable


def pass_as_parameter(module: Module, arrays: list[Variable]) -> None:
    """Give a last parameter to each kernel that reaches the arrays, and to the functions between.

    Requires: no operand holds a constant expression.
    """
    kernels: list[Global] = [fn for fn in module.functions if is_kernel(fn)]
    reached = call_graph(kernels)
    first = arrays[0]
    if not reached.held.isdisjoint(arrays):
        raise Reject(
            f"the address of '{first.name}' is only known at the launch, so it cannot be in an "
            "initializer; store it at run time",
            first.line,
        )
    graph = call_graph([*module.definitions()])
    users = [fn for fn, named in graph.variables.items() if any([it in named for it in arrays])]
    alignment = max([array.align for array in arrays])
    model = Argument(first.type, first.name, {"align": str(alignment)} if alignment else {})
    for fn, param in _pass_down(graph, users, model).items():
        for block in fn.blocks:
            for inst in block.insts:
                inst.args = [param if arg in arrays else arg for arg in inst.args]
    module.variables = [variable for variable in module.variables if variable not in arrays]


def pass_size_as_parameter(module: Module) -> None:
    """OpenCL does not say how large a local argument is, so a kernel that asks is passed that."""
    users = [fn for fn in module.definitions() if SHARED_SIZE in fn.ops()]
    model = Argument(types.I32, "dynamic_shared_size")
    for fn, param in _pass_down(call_graph([*module.definitions()]), users, model).items():
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op is SHARED_SIZE:
                    inst.forward = param
        update_operands(fn)


def _pass_down(
    graph: CallGraph, users: list[Function], model: Argument
) -> dict[Function, Argument]:
    """Give the users and their callers a last parameter like `model`, which each call passes."""
    callers: dict[Function, list[Function]] = {}
    for fn, calls in graph.calls.items():
        for call in calls:
            callers.setdefault(callee(call), []).append(fn)
    params: dict[Function, Argument] = {}
    for fn in users:  # a worklist
        if fn in params:
            continue
        if fn in graph.taken or fn.value_type.flag:
            raise Reject(
                f"'{fn.name}' uses '{model.name}', whose address its callers must pass, so it "
                "cannot be variadic or be called through a pointer",
                fn.line,
            )
        params[fn] = Argument(model.type, model.name, model.attrs)
        fn.params.append(params[fn])
        fn.value_type = types.function_type(fn.result_type, (*fn.value_type.fields, model.type))
        users += callers.get(fn, [])
    for fn, param in params.items():
        for call in graph.calls[fn]:
            if callee(call) in params:
                call.args.append(param)
                call.elem = callee(call).value_type
                if call.extra is not None and call.extra.arg_attrs:
                    call.edit().arg_attrs = [*call.extra.arg_attrs, NO_ATTRIBUTES]
    return params
