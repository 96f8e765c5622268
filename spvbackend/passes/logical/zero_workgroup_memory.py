"""Workgroup memory that starts as zeros, without shaderZeroInitializeWorkgroupMemory.

@tile = addrspace(3) global [256 x float] zeroinitializer

for (i = LocalInvocationIndex; i < 256; i += the workgroup's size) tile[i] = 0;  barrier();
"""

from __future__ import annotations

from spvbackend.analysis.callgraph import call_graph
from spvbackend.context import Context
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import execution_model, length_id
from spvbackend.ir.constants import Undef, i32
from spvbackend.ir.effects import TOKEN_OPS
from spvbackend.ir.values import Function, Inst, Module, Value, Variable
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.ids import group_size, read
from spvbackend.rules.legality import Legality
from spvbackend.spirv import grammar


def zero_workgroup_memory(module: Module, ctx: Context) -> None:
    """Have each compute shader clear the zeroed workgroup variables that it reaches.

    Requires: nothing calls an entry point.
    Ensures:  no such variable has an initializer, unless the pipeline gives its length.
    """
    zeroed = [variable for variable in module.variables if _is_zeroed(variable)]
    b = RuleBuilder(Legality(ctx))
    cleared: list[Variable] = []
    for fn in module.definitions() if zeroed else []:
        if execution_model(fn) == "GLCompute":
            reached = call_graph([fn]).reached
            own = [variable for variable in zeroed if variable in reached]
            if own:
                _clear_at_start(b, fn, own)
                cleared += own
    for variable in cleared:
        variable.initializer = constants.undef(variable.value_type)


def _is_zeroed(variable: Variable) -> bool:
    given = variable.initializer
    if variable.type.space != spaces.WORKGROUP or given is None or isinstance(given, Undef):
        return False
    return constants.is_blank(given) and length_id(variable) is None


def _clear_at_start(b: RuleBuilder, entry: Function, variables: list[Variable]) -> None:
    first = next(
        inst
        for inst in entry.blocks[0].insts
        if inst.op is not ops.ALLOCA and inst.op not in TOKEN_OPS
    )

    def before_first(b: RuleBuilder, inst: Inst) -> Value | None:
        if inst is first:
            b.token = None
            index, size = read(b, "LocalInvocationIndex", types.I32), group_size(b)
            for variable in variables:
                _clear(b, variable, index, size)
            group = grammar.value("Scope", "Workgroup")
            semantics = grammar.value("MemorySemantics", "AcquireRelease|WorkgroupMemory")
            b.spv("OpControlBarrier", types.VOID, group, group, semantics)
        return None

    b.rewrite(entry, before_first, {first.op})


def _clear(b: RuleBuilder, variable: Variable, index: Value, size: Value) -> None:
    """The invocations share out the elements of the innermost arrays."""
    layout = b.ctx.module.layout
    element, count = variable.value_type, 1
    while element.kind == types.ARRAY:
        element, count = element.elem, count * element.count

    def step(state: list[Value]) -> list[Value]:
        address, length = b.gep(element, variable, state[0]), i32(layout.size(element))
        fill = b.make(ops.MEMSET, types.VOID, [address, constants.zero(types.I8), length])
        fill.align = min(layout.alignment(element), variable.align or layout.alignment(element))
        b.insert(fill)
        return [b.add(state[0], size)]

    b.loop([index], lambda state: b.icmp("ult", state[0], count), step)
