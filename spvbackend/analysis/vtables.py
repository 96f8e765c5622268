"""Which virtual functions a call through a C++ object's table may reach.

By the Itanium ABI an object points to one of the places that the code names in a `_ZTV` table, and
a virtual call loads its function from a fixed distance past that. Without this, a method that calls
another of the same type would seem to call itself.
"""

from __future__ import annotations

from spvbackend.analysis.callgraph import CallGraph, symbols_in
from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.values import Function, Inst, Value, Variable
from spvbackend.light_typing import Final

_CASTS: Final = (ops.BITCAST, ops.ADDRSPACECAST)


def slot_of(pointer: Value, layout: DataLayout) -> int | None:
    """The `k` of a function pointer that is `load (load object + k)`."""
    entry, offset = _split(pointer, layout)
    if offset or not isinstance(entry, Inst) or entry.op is not ops.LOAD:
        return None
    table, offset = _split(entry.args[0], layout)
    return offset if isinstance(table, Inst) and table.op is ops.LOAD else None


def virtual_slots(graph: CallGraph, layout: DataLayout) -> dict[Function, set[int]]:
    """The slots of each function whose address is only in virtual tables."""
    variables = [symbol for symbol in graph.reached if isinstance(symbol, Variable)]
    points: dict[Value, set[int]] = {it: set() for it in variables if _is_table(it)}
    if not points:
        return {}
    used: list[Value] = []
    elsewhere: set[Value] = set()  # the symbols that are used in any other way
    for variable in variables:
        if variable not in points and variable.initializer is not None:
            used += [value for value, _ in _leaves(variable.initializer, layout)]
    for inst in [inst for fn in graph.calls for block in fn.blocks for inst in block.insts]:
        if inst.op is ops.GEP and _offset(inst, layout) is None:
            elsewhere.update(symbols_in(_split(inst.args[0], layout)[0]))
        elif inst.op not in _CASTS and inst.op is not ops.GEP:
            for arg in inst.args[1:] if inst.op is ops.CALL else inst.args:
                used += [value for value, _ in _leaves(arg, layout)]
    for value in used:
        base, offset = _split(value, layout)
        if base in points:
            points[base].add(offset)
        else:
            elsewhere.update(symbols_in(base))
    slots: dict[Function, set[int]] = {}
    for table, named in points.items():
        assert isinstance(table, Variable) and table.initializer is not None
        for value, offset in _leaves(table.initializer, layout):
            for fn in symbols_in(value):
                if isinstance(fn, Function):
                    slots.setdefault(fn, set()).update([offset - point for point in named])
                    elsewhere.update([fn] if table in elsewhere else [])
    return {fn: found for fn, found in slots.items() if fn not in elsewhere}


def _is_table(variable: Variable) -> bool:
    return variable.name.startswith("_ZTV") and variable.constant and bool(variable.initializer)


def _leaves(value: Value, layout: DataLayout) -> list[tuple[Value, int]]:
    """The pointers and the other scalars that may hold addresses in a value, at their offsets."""
    if not isinstance(value, ConstAggregate):
        is_address = value.type.kind == types.POINTER or isinstance(value, ConstExpr)
        return [(value, 0)] if is_address else []
    return [
        (leaf, layout.offset(value.type, index) + offset)
        for index, member in enumerate(value.members)
        for leaf, offset in _leaves(member, layout)
    ]


def _offset(value: Value, layout: DataLayout) -> int | None:
    """What a GEP of constant indices adds."""
    if isinstance(value, ConstExpr) and value.op is ops.GEP:
        args: list[Value] = list(value.args)
        gep = Inst(ops.GEP, value.type, args)
        gep.elem = value.elem
        return constant_offset(layout, gep)
    return (
        constant_offset(layout, value) if isinstance(value, Inst) and value.op is ops.GEP else None
    )


def _split(pointer: Value, layout: DataLayout) -> tuple[Value, int]:
    """A pointer as a base and a constant offset."""
    total = 0
    while isinstance(pointer, (Inst, ConstExpr)):
        step = 0 if pointer.op in _CASTS else _offset(pointer, layout)
        if step is None:
            break
        pointer, total = pointer.args[0], total + step
    return pointer, total
