"""`vprintf(format, values)`, whose values stand in a struct, as C would lay them out."""

from __future__ import annotations

import re
from typing import Final

from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import c_string
from spvbackend.ir.constants import ConstAggregate, const_int, i32
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.layout import DataLayout, align_up
from spvbackend.ir.values import Inst, Value, Variable
from spvbackend.rules.builder import RuleBuilder

_CONVERSION: Final = r"%([-+ #0]*\d*(?:\.\d*)?)(hh|h|ll|l|z|j|t)?(.?)"
_FLAT: Final = types.pointer_type(spaces.GENERIC)


def _origin(layout: DataLayout, pointer: Value) -> tuple[Value, int]:
    """What a pointer is a constant offset from, and that offset."""
    total = 0
    while isinstance(pointer, Inst) and pointer.op in (ops.ADDRSPACECAST, ops.GEP):
        offset = constant_offset(layout, pointer) if pointer.op is ops.GEP else 0
        if offset is None:
            break
        pointer, total = pointer.args[0], total + offset
    return pointer, total


def _string(b: RuleBuilder, call: CallSite, pointer: Value, what: str) -> str:
    variable, offset = _origin(b.ctx.module.layout, pointer)
    text = c_string(variable)
    if text is None or offset < 0:
        raise call.mismatch(f"{what} must be a constant string")
    return text.encode("utf-8", "surrogateescape")[offset:].decode("utf-8", "surrogateescape")


def _constant(b: RuleBuilder, text: str) -> Variable:
    data = text.encode("utf-8", "surrogateescape") + b"\0"
    ty, variables = types.array_type(types.I8, len(data)), b.ctx.module.variables
    name = f"spvbackend.string.{len(variables)}"
    variable = Variable(name, ty, spaces.UNIFORM_CONSTANT, "internal", b.line)
    variable.constant = True
    variable.initializer = ConstAggregate(ty, [const_int(types.I8, byte) for byte in data])
    variables.append(variable)
    return variable


def _stored_at(b: RuleBuilder, values: Value, offset: int) -> Value:
    """What the current block last stored at an offset in the values, or else the values."""
    layout = b.ctx.module.layout
    base, start = _origin(layout, values)
    for inst in reversed(b.block.insts):
        if inst.op is ops.STORE and _origin(layout, inst.args[1]) == (base, start + offset):
            return inst.args[0]
    return values


@importer("print_values")
def print_values(b: RuleBuilder, call: CallSite) -> Value:
    """vprintf(format, {x, y}) = printf(format, x, y), which gives the number of values."""
    layout, values = b.ctx.module.layout, call.args[1]
    text = _string(b, call, call.args[0], "the format")
    args: list[Value] = []
    offset = 0
    for match in re.finditer(_CONVERSION, text):
        length, letter = match[2] or "", match[3]
        if letter == "%":
            continue
        if not letter or letter not in "cdiouxXeEfFgGaAps":
            raise call.mismatch(f"'{match[0]}' cannot be printed")
        integer = types.I64 if length[:1] in ("l", "z", "j", "t") else types.I32
        ty = _FLAT if letter in "ps" else integer if letter in "cdiouxX" else types.F64
        offset = align_up(offset, layout.size(ty))
        if letter == "s":
            args.append(_constant(b, _string(b, call, _stored_at(b, values, offset), "each %s")))
        else:
            args.append(b.load(ty, b.gep(types.I8, values, offset), layout.size(ty)))
        offset += layout.size(ty)
    emit(
        b,
        call,
        "OpenCL.std/printf",
        types.I32,
        _constant(b, re.sub(_CONVERSION, _in_opencl, text)),
        *args,
    )
    return i32(len(args))


def _in_opencl(match: re.Match[str]) -> str:
    """OpenCL C has one name for 64 bits, and takes no length before a scalar float."""
    length, letter = match[2] or "", match[3]
    if letter not in "diouxX":
        length = ""
    return f"%{match[1]}{length if length[:1] in ('', 'h') else 'l'}{letter}"
