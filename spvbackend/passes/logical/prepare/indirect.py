"""Function pointers in a shader.

A function's address becomes that of a word in one array, which is never read. So it is a pointer
like any other to `legalize-memory`, and its offset says which function is meant:

    call i32 %p(i32 %x)     =>     switch (%p - @functions) { 0: call @f(%x); 4: call @g(%x) }
"""

from __future__ import annotations

from spvbackend.analysis.callgraph import CallGraph, symbols_in
from spvbackend.context import Context
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstExpr, i32
from spvbackend.ir.expressions import expand_expressions, substitute
from spvbackend.ir.values import Constant, Function, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.transforms.indirect_calls import address_step, dispatch_calls

_WORD: Final = 4


def lower_function_pointers(module: Module, graph: CallGraph, ctx: Context) -> None:
    """Ensures: in what `graph` reaches, a function is an operand only as the callee of a call."""
    step = address_step(graph.taken)
    offsets = {fn: index * step for index, fn in enumerate(graph.taken)}
    words = types.array_type(types.I32, max(len(offsets), 1) * step // _WORD)
    table = Variable("function.addresses", words, spaces.PRIVATE, "internal")
    table.align = step if step > _WORD else 0
    table.initializer = constants.undef(words)
    if any([_is_host_visible(it) for it in module.variables]):  # its data needs a fixed address
        table.type, table.constant = types.pointer_type(spaces.UNIFORM_CONSTANT), True

    def offset_of(b: Builder, pointer: Value) -> Value:
        address = b.cast(ops.PTRTOINT, pointer, types.I32)
        return b.sub(address, b.cast(ops.PTRTOINT, table, types.I32))

    dispatch_calls(graph, offsets, offset_of, "call a function by its name", ctx)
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


def _is_host_visible(variable: Variable) -> bool:
    """Whether it is a kernel's program-scope variable, and starts with a function's address."""
    is_shared = variable.type.space in (spaces.CROSS_WORKGROUP, spaces.UNIFORM_CONSTANT)
    may_change = not variable.constant or "externally_initialized" in variable.words
    held = symbols_in(variable.initializer) if is_shared and may_change else []
    return any([isinstance(symbol, Function) for symbol in held])
