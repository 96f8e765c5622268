"""The GEPs that are arithmetic on a 64-bit number, and no step within an object.

Rust makes an integer a pointer by `getelementptr i8, ptr null, i64 %n`, and a tag in the high bits
of an address is such a GEP too, as is one that is compared with an array's end to check its index.
An offset of 32 bits reaches the right byte all the same, so the high bits matter only where the
address itself is looked at.
"""

from __future__ import annotations

from spvbackend.analysis.ranges import Bounds, Ranges
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.values import Function, Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.offsets import gep_offset, span

_PASSING: Final = (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST, ops.PHI, ops.SELECT, ops.FREEZE)
_NUMBERING: Final = (ops.PTRTOINT, ops.PTRTOADDR)
SHOWING: Final = (*_NUMBERING, ops.STORE)  # of the operations whose result is no pointer
_ACCESSING: Final = (ops.LOAD, ops.MEMCPY, ops.MEMMOVE, ops.MEMSET, ops.CALL)
_STARTS: Final = (ops.ALLOCA, ops.RESOURCE_ADDRESS)
_REACH: Final = 1 << 31


def may_be_far(gep: Inst) -> bool:
    return (
        not gep.flags & (flags.INBOUNDS | flags.STRUCTURED)
        and gep.type.kind == types.POINTER
        and gep.type.space != spaces.PHYSICAL_STORAGE_BUFFER
    )


def far_steps(fn: Function, geps: list[Inst], layout: DataLayout, mixed: bool) -> set[Inst]:
    """Those of `geps` that may end outside an object's first 2 GiB, and are looked at.

    With `mixed`, a pointer that is merged with another may be held as a number too.
    """
    shown = _shown(fn, mixed)
    ranges = Ranges(fn)
    near: dict[Value, Bounds] = {}
    found: set[Inst] = set()
    for gep in geps:
        if gep in shown:
            ranges.focus = gep
            start = _start(gep.args[0], near)
            step = gep_offset(layout, gep.elem, gep.args[1:], 0)
            low, high = span(step.terms, ranges, False)
            if start is not None:
                low, high = start[0] + low + step.constant, start[1] + high + step.constant
            if start is not None and low >= 0 and high < _REACH:
                near[gep] = low, high
            else:
                found.add(gep)
    return found


def _start(base: Value, near: dict[Value, Bounds]) -> Bounds | None:
    """The bounds of a pointer's offset, if they are plain to see."""
    while isinstance(base, Inst) and base.op in (ops.BITCAST, ops.ADDRSPACECAST):
        base = base.args[0]
    if isinstance(base, Variable) or (isinstance(base, Inst) and base.op in _STARTS):
        return 0, 0
    return near.get(base)


def _shown(fn: Function, mixed: bool) -> set[Value]:
    """The pointers that lead to one which is compared, stored or made a number."""
    waiting: list[Value] = []
    for block in fn.blocks:
        for inst in block.insts:
            op = inst.op
            if op is ops.STORE:
                waiting.append(inst.args[0])
            elif op is ops.CMPXCHG or op.family == ops.ATOMICRMW:
                waiting += inst.args[1:]
            elif op in _PASSING and inst.type.kind == types.POINTER:
                waiting += inst.args if mixed and (op is ops.PHI or op is ops.SELECT) else []
            elif op in _NUMBERING:
                waiting += inst.args if inst.type.scalar.bits > 32 else []
            elif op.family != ops.BINARY and op not in _ACCESSING:
                waiting += inst.args if op.family != ops.SPIRV or "Generic" in op.name else []
    shown: set[Value] = set()
    while waiting:
        value = waiting.pop()
        if isinstance(value, Inst) and value.type.has_pointer and value not in shown:
            shown.add(value)
            waiting += value.args if value.op in _PASSING else []
    return shown
