"""The formats of `printf`, and the constant strings that a pointer may point to."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstAggregate, ConstNull, int_value
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.values import Inst, Value, Variable

# C's, with OpenCL's vectors.
_CONVERSION: Final = r"%([-+ #0]*(?:\*|\d*)(?:\.(?:\*|\d*))?)(?:v\d+)?(hh|hl|ll|[hljztL])?(.?)"
_CASTS: Final = (ops.BITCAST, ops.ADDRSPACECAST)
_MAX_SEARCH: Final = 256


class Conversion(NamedTuple):
    """`%-8.2lf` has the `layout` "-8.2", the `length` "l" and the `letter` "f"."""

    start: int
    end: int
    layout: str
    length: str
    letter: str


class Literal(NamedTuple):
    """The string that starts `offset` bytes into a constant variable."""

    variable: Variable
    offset: int
    text: str


def conversions(text: str) -> list[Conversion]:
    """Each conversion of a format, other than `%%`."""
    return [
        Conversion(found.start(), found.end(), found[1], found[2] or "", found[3])
        for found in re.finditer(_CONVERSION, text, re.S)
        if found[3] != "%"
    ]


def literals(pointer: Value, layout: DataLayout) -> list[Literal]:
    """The strings among which a pointer is chosen, or nothing unless each is plainly constant."""
    found: list[Literal] = []
    places = [(resolve(pointer), 0)]
    for value, offset in places:  # a worklist
        step: int | None = 0
        if isinstance(value, Inst) and value.op is ops.GEP:
            step = constant_offset(layout, value)
        if isinstance(value, Variable) and (text := _text(value, offset)) is not None:
            found.append(Literal(value, offset, text))
        elif not isinstance(value, Inst) or step is None or len(places) > _MAX_SEARCH:
            return []
        elif value.op in _CASTS or value.op in (ops.GEP, ops.PHI, ops.SELECT):
            sources = [resolve(arg) for arg in value.args if arg.type.kind == types.POINTER]
            onward = dict.fromkeys([(source, offset + step) for source in sources])
            places += [place for place in onward if place not in places]
        else:
            return []
    return found


def _text(variable: Variable, offset: int) -> str | None:
    held = variable.initializer
    if held is None or not variable.constant or "externally_initialized" in variable.words:
        return None
    ty = held.type
    if ty.kind != types.ARRAY or ty.elem is not types.I8 or not 0 <= offset < ty.count:
        return None
    if not isinstance(held, ConstAggregate):
        return "" if isinstance(held, ConstNull) else None
    data = bytes([int_value(member) or 0 for member in held.members[offset:]])
    return data.partition(b"\0")[0].decode("utf-8", "surrogateescape")
