"""Which functions call or name which others."""

from __future__ import annotations

from spvbackend.ir import ops
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstFloat, ConstInt
from spvbackend.ir.values import Constant, Function, Global, Inst, Value, Variable


class CallGraph:
    """The part of a module that some roots reach, by calls or through addresses.

    reached    the roots, and every variable and definition that they lead to
    calls      each definition's direct calls of definitions, in order
    indirect   the calls through a pointer, for the functions that have any
    taken      the functions whose address is used as a value
    variables  the variables that each definition names
    held       the variables whose address is in an initializer
    """

    __slots__ = ("calls", "held", "indirect", "reached", "taken", "variables")

    def __init__(self) -> None:
        self.reached: set[Global] = set()
        self.calls: dict[Function, list[Inst]] = {}
        self.indirect: dict[Function, list[Inst]] = {}
        self.taken: dict[Function, None] = {}
        self.variables: dict[Function, dict[Variable, None]] = {}
        self.held: set[Variable] = set()


def callee(call: Inst) -> Function:
    """The function of a direct call."""
    target = call.args[0]
    assert isinstance(target, Function)
    return target


def symbols_in(constant: Value | None) -> list[Global]:
    """The variables and functions whose addresses a constant holds."""
    if isinstance(constant, Global):
        return [constant]
    if isinstance(constant, ConstExpr):
        return [symbol for arg in constant.args for symbol in symbols_in(arg)]
    if isinstance(constant, ConstAggregate):
        found: list[Global] = []
        for member in constant.members:
            if type(member) is not ConstInt and type(member) is not ConstFloat:
                found += symbols_in(member)
        return found
    return []


def call_graph(roots: list[Global]) -> CallGraph:
    graph = CallGraph()
    reached = list(roots)
    seen = graph.reached = set(roots)
    for symbol in reached:  # a worklist
        named: list[Global] = []
        if isinstance(symbol, Variable):
            named = symbols_in(symbol.initializer)
            graph.held.update([item for item in named if isinstance(item, Variable)])
        elif isinstance(symbol, Function) and symbol.blocks:
            named = _scan(symbol, graph)
            graph.variables[symbol] = {item: None for item in named if isinstance(item, Variable)}
        graph.taken.update({item: None for item in named if isinstance(item, Function)})
        if isinstance(symbol, Function):
            named += [callee(call) for call in graph.calls.get(symbol, [])]
        for item in named:
            if item not in seen:
                seen.add(item)
                reached.append(item)
    return graph


def _scan(fn: Function, graph: CallGraph) -> list[Global]:
    """Record the calls of `fn`, and return the symbols that it uses as values."""
    calls = graph.calls[fn] = []
    named: list[Global] = []
    for inst in fn.non_numeric():
        args = inst.args
        if inst.op is ops.CALL:
            target, args = args[0], args[1:]
            if not isinstance(target, Function):
                graph.indirect.setdefault(fn, []).append(inst)
            elif target.blocks:
                calls.append(inst)
        for arg in args:
            if arg.type.has_pointer and isinstance(arg, Constant):
                named += symbols_in(arg)
    return named


def callees_first(graph: CallGraph) -> tuple[list[Function], list[Inst]]:
    """The definitions, each after those that it calls; or else the calls of a cycle."""
    order: list[Function] = []
    done: dict[Function, bool] = {}
    for root in graph.calls:
        if root in done:
            continue
        done[root] = False
        path = [(root, graph.calls[root][::-1])]
        while path:
            fn, waiting = path[-1]
            if not waiting:
                path.pop()
                done[fn] = True
                order.append(fn)
                continue
            call = waiting.pop()
            target = callee(call)
            if target not in done:
                done[target] = False
                path.append((target, graph.calls[target][::-1]))
            elif not done[target]:
                return [], [*_fewest_calls(graph, target, fn), call]
    return order, []


def _fewest_calls(graph: CallGraph, start: Function, end: Function) -> list[Inst]:
    """A breadth-first search, which keeps the call by which it first came to each function."""
    came_by: dict[Function, tuple[Function, Inst]] = {}
    queue = [start]
    for fn in queue:
        for call in graph.calls[fn]:
            target = callee(call)
            if target is not start and target not in came_by:
                came_by[target] = (fn, call)
                queue.append(target)
    calls = []
    while end is not start:
        end, call = came_by[end]
        calls.append(call)
    return calls[::-1]
