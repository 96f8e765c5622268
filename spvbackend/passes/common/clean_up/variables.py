"""Variables that nothing reads, and symbols that nothing names."""

from __future__ import annotations

from spvbackend.analysis.callgraph import call_graph, symbols_in
from spvbackend.ir import ops, spaces
from spvbackend.ir.annotations import decorations, execution_model
from spvbackend.ir.effects import OBSERVED
from spvbackend.ir.values import Constant, Function, Global, Inst, Module, Value
from spvbackend.light_typing import Final

_STEPS: Final = (ops.GEP, ops.op("OpAccessChain"), ops.op("OpInBoundsAccessChain"))


def private_variables(module: Module) -> list[Value]:
    return [
        item for item in module.variables if item.is_local and item.type.space == spaces.PRIVATE
    ]


def drop_unread_stores(module: Module, definitions: list[Function], private: list[Value]) -> None:
    """Remove the stores to each alloca or `private` variable that is only stored to.

    Requires: `definitions` include every function that names one of those variables.
    """
    roots = {variable: variable for variable in private}
    if not roots:
        definitions = [fn for fn in definitions if fn.blocks[0].insts[0].op is ops.ALLOCA]
    read: set[Value] = set()
    for variable in module.variables if roots else []:
        if variable.value_type.has_pointer:
            read.update(symbols_in(variable.initializer))
    stores: dict[Inst, Value] = {}
    for fn in definitions:
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op is ops.ALLOCA and not decorations(inst):
                    roots[inst] = inst
                for side, arg in enumerate(inst.args):
                    if not arg.type.has_pointer:
                        continue
                    root = roots.get(arg)
                    if root is None or inst.op is ops.PHI:
                        read.update(symbols_in(arg) if isinstance(arg, Constant) else [arg])
                    elif inst.op in _STEPS:
                        roots[inst] = root
                    elif inst.op is ops.STORE and side == 1 and not inst.flags & OBSERVED:
                        stores[inst] = root
                    else:
                        read.add(root)
    read = {roots.get(value, value) for value in read}
    dead = {store for store, root in stores.items() if root not in read}
    for fn in definitions if dead else []:
        for block in fn.blocks:
            block.insts = [inst for inst in block.insts if inst not in dead]


def drop_unused_symbols(module: Module) -> None:
    """Remove the internal functions and variables that nothing outside the module can reach."""
    symbols: list[Global] = [*module.functions, *module.variables]
    roots = [symbol for symbol in symbols if not symbol.is_local or _is_announced(symbol)]
    if len(roots) < len(symbols):
        reached = call_graph(roots).reached
        module.functions = [fn for fn in module.functions if fn in reached]
        module.variables = [variable for variable in module.variables if variable in reached]


def _is_announced(symbol: Global) -> bool:
    """Whether a host may know of an internal symbol."""
    return bool(decorations(symbol) or (isinstance(symbol, Function) and execution_model(symbol)))
