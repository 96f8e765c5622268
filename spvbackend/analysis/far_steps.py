"""The GEPs that are arithmetic on a 64-bit number, and no step within an object.

Rust makes an integer a pointer by `getelementptr i8, ptr null, i64 %n`, and a tag in the high bits
of an address, or `llvm.ptrmask`, is such a GEP too. An offset of 32 bits reaches the right byte all
the same, so the high bits matter only where the address itself is looked at.
"""

from __future__ import annotations

from typing import Final

from spvbackend.analysis.ranges import Ranges
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.constants import ConstNull
from spvbackend.ir.values import Function, Inst, Value

_PASSING: Final = (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST, ops.PHI, ops.SELECT, ops.FREEZE)
_SHOWING: Final = (ops.PTRTOINT, ops.PTRTOADDR, ops.STORE, ops.INSERTVALUE, ops.INSERTELEMENT)
_REACH: Final = 1 << 31


def may_be_far(gep: Inst) -> bool:
    return (
        not gep.flags & flags.INBOUNDS
        and (gep.elem is types.I8 or isinstance(gep.args[0], ConstNull))
        and gep.args[-1].type.bits > 32
        and gep.type.kind == types.POINTER
        and gep.type.space != spaces.PHYSICAL_STORAGE_BUFFER
    )


def far_steps(fn: Function, geps: list[Inst]) -> list[Inst]:
    """Those of `geps` that may move by 2 GiB or more, to an address that is looked at."""
    shown = _shown(fn)
    ranges = Ranges(fn)
    found = []
    for gep in geps:
        if gep in shown:
            low, high = ranges.bounds(gep.args[-1])
            if low < -_REACH or high >= _REACH:
                found.append(gep)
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
