"""What a kernel's variables hold in place of illegal types and Booleans: the same bytes.

    {i1, <5 x i16>, i128}   =>   <{i8, [15 x i8], [8 x i16], [2 x i64]}>

Accesses go by byte offsets (see `storage`), so nothing relies on the members' numbers.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, types
from spvbackend.ir.constants import ConstAggregate, ConstFloat, ConstInt, ConstNull, Undef
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Module
from spvbackend.rules.legality import Legality


def retype_objects(module: Module, legal: Legality) -> None:
    """Give a type that memory can hold to each variable, and to each `byval` and its like."""
    for variable in module.variables:
        ty = variable.value_type
        if not legal.stores(ty):
            variable.align = variable.align or module.layout.alignment(ty)
            variable.value_type = stored_type(legal, ty)
            if variable.initializer is not None:
                try:
                    variable.initializer = _stored_constant(legal, variable.initializer)
                except Reject as error:
                    legal.ctx.error(error.message, variable.line)
    for fn in module.functions:
        for param in fn.params:
            for name, stated in param.attrs.items():
                if isinstance(stated, Type) and not legal.stores(stated):
                    align = str(module.layout.alignment(stated))
                    param.attrs = {"align": align, **param.attrs, name: stored_type(legal, stated)}


def has_whole_lanes(legal: Legality, ty: Type) -> bool:
    """Whether the type is a vector that lies in memory as an array of its lanes would."""
    layout = legal.ctx.module.layout
    return ty.kind == types.VECTOR and layout.bits(ty.elem) == 8 * layout.size(ty.elem)


def stored_type(legal: Legality, ty: Type) -> Type:
    """A type of the same size that memory can hold. Its alignment may be less."""
    if legal.stores(ty):
        return ty
    size = legal.ctx.module.layout.size(ty)
    if ty.kind == types.STRUCT:
        fields = [
            _padding(gap) if index < 0 else stored_type(legal, ty.fields[index])
            for index, gap in _slots(legal, ty)
        ]
        return types.struct_type(tuple(fields), True, ty.name and ty.name + ".stored")
    if ty.kind == types.ARRAY:
        return types.array_type(stored_type(legal, ty.elem), ty.count)
    if has_whole_lanes(legal, ty) and legal.stores(ty.elem):
        return types.array_type(ty.elem, size // legal.ctx.module.layout.size(ty.elem))
    unit = types.int_type(max([n for n in legal.widths if 8 * size % n == 0], default=8))
    return unit if unit.bits == 8 * size else types.array_type(unit, 8 * size // unit.bits)


def _padding(size: int) -> Type:
    return types.array_type(types.I8, size)


def _slots(legal: Legality, struct: Type) -> list[tuple[int, int]]:
    """(index, 0) for each member and (-1, size) for each gap, in their order."""
    layout = legal.ctx.module.layout
    starts = [*layout.offsets(struct), layout.size(struct)]
    slots = []
    for index, field in enumerate(struct.fields):
        gap = starts[index + 1] - starts[index] - layout.size(field)
        slots += [(index, 0), (-1, gap)] if gap else [(index, 0)]
    return slots


def _stored_constant(legal: Legality, value: Constant) -> Constant:
    ty = value.type
    stored = stored_type(legal, ty)
    if stored is ty:
        return value
    if isinstance(value, (ConstNull, Undef)):
        return constants.undef(stored) if isinstance(value, Undef) else constants.zero(stored)
    if isinstance(value, ConstAggregate):
        members = value.members
        if ty.kind == types.STRUCT:
            members = [
                constants.zero(_padding(gap)) if index < 0 else members[index]
                for index, gap in _slots(legal, ty)
            ]
        if ty.is_aggregate or (stored.elem is ty.elem and has_whole_lanes(legal, ty)):
            members = members + [constants.zero(ty.elem)] * (stored.length - len(members))
            return ConstAggregate(stored, [_stored_constant(legal, item) for item in members])
    bits, unit = _bits(value), stored.elem
    if stored is unit:
        return constants.const_int(unit, bits)
    units = range(0, stored.count * unit.bits, unit.bits)
    return ConstAggregate(stored, [constants.const_int(unit, bits >> at) for at in units])


def _bits(value: Constant) -> int:
    if isinstance(value, ConstAggregate):
        width = value.type.elem.bits
        return sum(_bits(lane) << at * width for at, lane in enumerate(value.members))
    if isinstance(value, (ConstInt, ConstFloat)):
        return value.value if isinstance(value, ConstInt) else value.bits
    if isinstance(value, Undef):
        return 0
    raise Reject(f"an initializer cannot compute a value of type {value.type} from an address")
