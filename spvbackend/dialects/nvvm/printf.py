"""`vprintf(format, values)`, whose values stand in a struct, as C would lay them out."""

from __future__ import annotations

import re

from spvbackend.analysis.printf_formats import Literal, literals
from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.constants import ConstAggregate, const_int, i32, int_value
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.layout import DataLayout, align_up
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.printing import chosen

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


def _strings(b: RuleBuilder, call: CallSite, pointer: Value, what: str) -> list[Literal]:
    found = literals(pointer, b.ctx.module.layout)
    if not found:
        raise call.mismatch(f"{what} must be a constant string")
    return found


def _constant(b: RuleBuilder, text: str) -> Value:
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
        if inst.op is ops.STORE:
            stored, (whole, at) = inst.args[0], _origin(layout, inst.args[1])
            at = start + offset - at
            if whole is base and at == 0 and not stored.type.is_aggregate:
                return stored
            while whole is base and isinstance(stored, Inst) and stored.op is ops.INSERTVALUE:
                if layout.offset(stored.type, int_value(stored.args[2]) or 0) == at:
                    return stored.args[1]
                stored = stored.args[0]
    return values


def _value_types(call: CallSite, text: str) -> tuple[Type, ...]:
    """The type of each value that a format takes. VOID stands for a string."""
    found = []
    for match in re.finditer(_CONVERSION, text):
        length, letter = match[2] or "", match[3]
        if not letter or letter not in "cdiouxXeEfFgGaAps%":
            raise call.mismatch(f"'{match[0]}' cannot be printed")
        if letter in "cdiouxX":
            found.append(types.I64 if length[:1] in ("l", "z", "j", "t") else types.I32)
        elif letter != "%":
            found.append({"s": types.VOID, "p": _FLAT}.get(letter, types.F64))
    return tuple(found)


@importer("print_values")
def print_values(b: RuleBuilder, call: CallSite) -> Value:
    """vprintf(format, {x, y}) = printf(format, x, y), which gives the number of values."""
    layout, (pointer, values) = b.ctx.module.layout, call.args
    formats = _strings(b, call, pointer, "the format")
    taken, *others = dict.fromkeys([_value_types(call, each.text) for each in formats])
    if others:
        raise call.mismatch("the formats among which it chooses must take values of the same types")
    args: list[Value] = []
    offset = 0
    for ty in taken:
        size = layout.size(_FLAT if ty is types.VOID else ty)
        offset = align_up(offset, size)
        if ty is types.VOID:
            string = _stored_at(b, values, offset)
            texts = _strings(b, call, string, "each %s")
            args.append(chosen(b, string, texts, [_constant(b, each.text) for each in texts]))
        else:
            args.append(b.load(ty, b.gep(types.I8, values, offset), size))
        offset += size
    spelt = [_constant(b, re.sub(_CONVERSION, _in_opencl, each.text)) for each in formats]
    emit(b, call, "OpenCL.std/printf", types.I32, chosen(b, pointer, formats, spelt), *args)
    return i32(len(args))


def _in_opencl(match: re.Match[str]) -> str:
    """OpenCL C has one name for 64 bits, and takes no length before a scalar float."""
    length, letter = match[2] or "", match[3]
    if letter not in "diouxX":
        length = ""
    return f"%{match[1]}{length if length[:1] in ('', 'h') else 'l'}{letter}"
