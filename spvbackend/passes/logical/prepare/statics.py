"""Static globals that hold handles, which no SPIR-V variable can, become allocas."""

from __future__ import annotations

from spvbackend.analysis.callgraph import CallGraph
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import Undef
from spvbackend.ir.expressions import expand
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Value, Variable


def handle_statics(graph: CallGraph) -> set[Variable]:
    """The variables that each entry point can have a copy of, once their users are inlined."""
    named = {variable for variables in graph.variables.values() for variable in variables}
    return {
        variable
        for variable in named - graph.held
        if variable.type.space in spaces.OWN
        and variable.initializer is not None
        and _holds_handle(variable.value_type)
    }


def _holds_handle(ty: Type) -> bool:
    if ty.kind == types.TARGET:
        return ty.name != "spirv.Padding"
    parts = ty.fields if ty.kind == types.STRUCT else (ty.elem,)
    return ty.is_aggregate and ty.has_pointer and any(_holds_handle(part) for part in parts)


def localize(entry: Function, statics: set[Variable]) -> None:
    """Requires: of what the entry point runs, only its own body names the variables."""
    allocas: list[Inst] = []
    b = Builder(entry, Block())
    own: dict[Value, Value] = {}
    for block in entry.blocks:
        for inst in block.insts:
            for index, arg in enumerate(inst.args):
                if isinstance(arg, Variable) and arg in statics:
                    if arg not in own:
                        own[arg] = _declare(b, arg, allocas)
                    inst.args[index] = own[arg]
    insts = entry.blocks[0].insts
    start = next(index for index, inst in enumerate(insts) if inst.op is not ops.ALLOCA)
    insts[start:start] = allocas + b.block.insts


def _declare(b: Builder, variable: Variable, allocas: list[Inst]) -> Value:
    b.line = variable.line
    alloca = Inst(ops.ALLOCA, types.PTR, [], variable.line, 0, variable.name)
    alloca.elem = variable.value_type
    allocas.append(alloca)
    if variable.initializer is not None and not isinstance(variable.initializer, Undef):
        b.store(expand(b, variable.initializer), alloca)
    return b.cast(ops.ADDRSPACECAST, alloca, variable.type)
