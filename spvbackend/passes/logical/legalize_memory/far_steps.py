"""The GEPs that are arithmetic on a 64-bit number, and no step within an object.

Rust makes an integer a pointer by `getelementptr i8, ptr null, i64 %n`, and a tag in the high bits
of an address is such a GEP too, as is one that is compared with an array's end to check its index.
An offset of 32 bits reaches the right byte all the same, so the high bits matter only where the
address itself is looked at.
"""

from __future__ import annotations

from typing import Final

from spvbackend.analysis.ranges import Ranges
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.passes.logical.legalize_memory.offsets import gep_offset, span

_PASSING: Final = (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST, ops.PHI, ops.SELECT, ops.FREEZE)
_SHOWING: Final = (ops.PTRTOINT, ops.PTRTOADDR, ops.STORE, ops.INSERTVALUE, ops.INSERTELEMENT)
_REACH: Final = 1 << 31


def may_be_far(gep: Inst) -> bool:
    return (
        not gep.flags & flags.INBOUNDS
        and any([index.type.bits > 32 for index in gep.args[1:]])
        and gep.type.kind == types.POINTER
        and gep.type.space != spaces.PHYSICAL_STORAGE_BUFFER
    )


def far_steps(fn: Function, geps: list[Inst], layout: DataLayout) -> set[Inst]:
    """Those of `geps` that may end 2 GiB or more from an object's start, and are looked at."""
    shown = _shown(fn)
    ranges = Ranges(fn)
    found: set[Inst] = set()
    for gep in geps:
        if gep in shown:
            base, step = gep.args[0], gep_offset(layout, gep.elem, gep.args[1:], 0)
            low, high = span(step.terms, ranges, False)
            is_number = base in found or (isinstance(base, Inst) and base.op is ops.INTTOPTR)
            if is_number or low + step.constant < -_REACH or high + step.constant >= _REACH:
                found.add(gep)
    return found


def _shown(fn: Function) -> set[Value]:
    """The pointers that lead to one which is compared, stored or made a number."""
    waiting: list[Value] = []
    for block in fn.blocks:
        for inst in block.insts:
            if inst.op in _SHOWING or inst.op.family == ops.ICMP:
                waiting += inst.args[:1] if inst.op is ops.STORE else inst.args
            elif inst.op is ops.CMPXCHG or inst.op.family == ops.ATOMICRMW:
                waiting += inst.args[1:]
    shown: set[Value] = set()
    while waiting:
        value = waiting.pop()
        if isinstance(value, Inst) and value.type.has_pointer and value not in shown:
            shown.add(value)
            waiting += value.args if value.op in _PASSING else []
    return shown
