"""Erasing the events of asynchronous copies, which say nothing where a copy is made at once."""

from __future__ import annotations

from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.light_typing import Final

_EVENT: Final = types.target_type("spirv.Event")


def erase_events(fn: Function, pointer_bits: int) -> None:
    """Every event becomes the null one, which is never stored. Memory has integers in its place."""
    number = types.int_type(pointer_bits)

    def rule(b: Builder, inst: Inst) -> Value | None:
        if inst.op is ops.ALLOCA or inst.op is ops.GEP:
            inst.elem = _without_events(inst.elem, number)
        elif inst.op is ops.STORE and inst.args[0].type is _EVENT:
            return GONE
        elif inst.type is _EVENT and inst.op.removable:
            return constants.zero(_EVENT)
        return None

    rewrite(fn, rule)
    remove_dead_code(fn)


def _without_events(ty: Type, number: Type) -> Type:
    if _EVENT not in types.held_types(ty):
        return ty
    if ty.kind == types.ARRAY:
        return types.array_type(_without_events(ty.elem, number), ty.count)
    if ty.kind == types.STRUCT:
        return types.struct_type(tuple([_without_events(it, number) for it in ty.fields]), ty.flag)
    return number
