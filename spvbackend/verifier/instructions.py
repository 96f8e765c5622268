"""The type rules of instructions. Each check gives what is wrong, or "" if nothing is."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.constants import ConstAggregate, ConstInt, ConstNull, Undef
from spvbackend.ir.ops import Op
from spvbackend.ir.results import IndexFault, indexed_type
from spvbackend.ir.types import FLOAT, I1, INT, POINTER, VECTOR, Type
from spvbackend.ir.values import Attributes, Inst, Value
from spvbackend.light_typing import Final

Check = Callable[[Inst], str]

_NOUNS: Final = {INT: "integers", FLOAT: "floating-point numbers", POINTER: "pointers"}
# The kinds that a cast is from and to, and whether it widens (1) or narrows (-1).
_CASTS: Final = {
    ops.TRUNC: (INT, INT, -1), ops.ZEXT: (INT, INT, 1), ops.SEXT: (INT, INT, 1),
    ops.FPTRUNC: (FLOAT, FLOAT, -1), ops.FPEXT: (FLOAT, FLOAT, 1),
    ops.FPTOUI: (FLOAT, INT, 0), ops.FPTOSI: (FLOAT, INT, 0),
    ops.UITOFP: (INT, FLOAT, 0), ops.SITOFP: (INT, FLOAT, 0),
    ops.PTRTOINT: (POINTER, INT, 0), ops.PTRTOADDR: (POINTER, INT, 0),
    ops.INTTOPTR: (INT, POINTER, 0), ops.ADDRSPACECAST: (POINTER, POINTER, 0),
}  # fmt: skip
_WRONG_ORDERINGS: Final = {
    ops.LOAD: ("release", "acq_rel"),
    ops.STORE: ("acquire", "acq_rel"),
    ops.FENCE: ("unordered", "monotonic"),
}
_POINTEE_ATTRIBUTES: Final = ("byval", "byref", "sret", "inalloca", "preallocated")


def is_sized(ty: Type) -> bool:
    while ty.kind == types.ARRAY:
        ty = ty.elem
    if ty.kind == types.STRUCT:
        return _has_sized_fields(ty)
    return ty.kind != types.OTHER and ty.kind != types.FUNCTION and ty is not types.VOID


@lru_cache(maxsize=256)
def _has_sized_fields(struct: Type) -> bool:
    """Remembered, or each access to a wide struct would cost as much as its definition."""
    return all(map(is_sized, struct.fields))


def _same_shape(a: Type, b: Type) -> bool:
    if a.kind != VECTOR or b.kind != VECTOR:
        return a.kind != VECTOR and b.kind != VECTOR
    return a.count == b.count and a.flag == b.flag


def _takes(inst: Inst, what: str, found: Type) -> str:
    return f"'{inst.op.name}' takes {what}, not '{found}'"


def _gives(inst: Inst, ty: Type) -> str:
    return "" if inst.type is ty else f"this '{inst.op.name}' gives '{ty}', not '{inst.type}'"


def _differ(inst: Inst, a: Type, b: Type) -> str:
    return f"the operands of '{inst.op.name}' have different types, '{a}' and '{b}'"


def _binary(inst: Inst) -> str:
    x, y = inst.args
    ty = x.type
    if y.type is not ty:
        return _differ(inst, ty, y.type)
    kind = inst.op.scalar_kind
    return _gives(inst, ty) if ty.scalar.kind == kind else _takes(inst, _NOUNS[kind], ty)


def _fneg(inst: Inst) -> str:
    ty = inst.args[0].type
    return _gives(inst, ty) if ty.scalar.kind == FLOAT else _takes(inst, _NOUNS[FLOAT], ty)


def _compare(inst: Inst) -> str:
    x, y = inst.args
    ty = x.type
    if y.type is not ty:
        return _differ(inst, ty, y.type)
    if inst.op.family == ops.FCMP and ty.scalar.kind != FLOAT:
        return _takes(inst, _NOUNS[FLOAT], ty)
    if inst.op.family == ops.ICMP and ty.scalar.kind not in (INT, POINTER):
        return _takes(inst, "integers or pointers", ty)
    if inst.type.scalar is I1 and _same_shape(ty, inst.type):
        return ""
    return _gives(inst, ty.with_scalar(I1))


def _cast(inst: Inst) -> str:
    source, target = inst.args[0].type, inst.type
    a, b = source.scalar, target.scalar
    if inst.op is not ops.BITCAST:
        from_kind, to_kind, growth = _CASTS[inst.op]
        valid = a.kind == from_kind and b.kind == to_kind and _same_shape(source, target)
        valid = valid and (growth == 0 or (b.bits - a.bits) * growth > 0)
        valid = valid and (inst.op is not ops.ADDRSPACECAST or a.space != b.space)
    elif a.kind == POINTER or b.kind == POINTER:
        valid = a.kind == b.kind and a.space == b.space and source.lanes == target.lanes
    else:
        size = a.bits * source.lanes
        valid = size == b.bits * target.lanes and source.flag == target.flag and size > 0
        valid = valid or (source is target and source.kind == types.TARGET)
    return "" if valid else f"invalid '{inst.op.name}' from '{source}' to '{target}'"


def _select(inst: Inst) -> str:
    condition, x, y = inst.args
    if x.type is not y.type:
        return _differ(inst, x.type, y.type)
    ty = condition.type
    if ty is not I1 and not (ty.scalar is I1 and _same_shape(ty, x.type)):
        return f"a condition of type '{ty}' cannot select between values of type '{x.type}'"
    return _gives(inst, x.type) if is_sized(x.type) else _takes(inst, "values with a size", x.type)


def _freeze(inst: Inst) -> str:
    ty = inst.args[0].type
    return _gives(inst, ty) if is_sized(ty) else _takes(inst, "a value with a size", ty)


def _lane_access(inst: Inst) -> str:
    vector, index = inst.args[0].type, inst.args[-1].type
    if vector.kind != VECTOR:
        return _takes(inst, "a vector", vector)
    if index.kind != INT:
        return _takes(inst, "an integer index", index)
    if inst.op is ops.EXTRACTELEMENT:
        return _gives(inst, vector.elem)
    if inst.args[1].type is not vector.elem:
        return f"'{inst.args[1].type}' cannot be inserted into '{vector}'"
    return _gives(inst, vector)


def _shufflevector(inst: Inst) -> str:
    x, y, mask = inst.args
    if x.type is not y.type:
        return _differ(inst, x.type, y.type)
    if x.type.kind != VECTOR:
        return _takes(inst, "vectors", x.type)
    if mask.type.kind != VECTOR or mask.type.elem is not types.I32:
        return _takes(inst, "a vector of i32 as its mask", mask.type)
    lanes: list[Value] = list(mask.members) if isinstance(mask, ConstAggregate) else [mask]
    for lane in lanes:
        if not isinstance(lane, (ConstInt, Undef, ConstNull)):
            return "the mask of 'shufflevector' must be spelt out in constants"
        if isinstance(lane, ConstInt) and lane.value >= 2 * x.type.count:
            return f"the mask picks lane {lane.signed}, but there are only {2 * x.type.count}"
    return _gives(inst, types.vector_type(x.type.elem, mask.type.count, mask.type.flag))


def _member_access(inst: Inst) -> str:
    aggregate = inst.args[0].type
    indices = inst.args[1 if inst.op is ops.EXTRACTVALUE else 2 :]
    try:
        member = indexed_type(aggregate, indices)
    except IndexFault as fault:
        return str(fault)
    if not indices or not is_sized(aggregate):
        return _takes(inst, "an aggregate with a size, and an index into it", aggregate)
    if inst.op is ops.EXTRACTVALUE:
        return _gives(inst, member)
    if inst.args[1].type is not member:
        return f"'{inst.args[1].type}' cannot replace a member of type '{member}'"
    return _gives(inst, aggregate)


def _construct(inst: Inst) -> str:
    ty = inst.type
    if len(inst.args) != ty.length or not (ty.is_aggregate or ty.kind == VECTOR):
        return f"'{ty}' is not made of {len(inst.args)} members"
    index = 0
    for arg in inst.args:
        if arg.type is not (ty.fields[index] if ty.fields else ty.elem):
            return f"member {index} of '{ty}' cannot be of type '{arg.type}'"
        index += 1
    return ""


def _phi(inst: Inst) -> str:
    ty = inst.type
    for arg in inst.args:
        if arg.type is not ty:
            return _differ(inst, ty, arg.type)
    return "" if 0 < ty.kind <= VECTOR or is_sized(ty) else _takes(inst, "values with a size", ty)


# Memory


def _struct_index(index: Value) -> int | None:
    """A vector of pointers is indexed by the same constant in every lane."""
    if index.type.scalar is not types.I32:
        return None
    if index.type.kind != VECTOR:
        return constants.int_value(index)
    lanes = {constants.member(index, lane) for lane in range(index.type.count)}
    return constants.int_value(lanes.pop()) if len(lanes) == 1 else None


def _gep(inst: Inst) -> str:
    args, result = inst.args, inst.type
    base = args[0].type
    if base.scalar.kind != POINTER:
        return _takes(inst, "a pointer", base)
    if result.scalar.kind != POINTER or result.scalar.space != base.scalar.space:
        return _gives(inst, base)
    if base.kind == VECTOR and not _same_shape(base, result):
        return _gives(inst, base)
    ty = inst.elem
    if not is_sized(ty):
        return _takes(inst, "a type with a size", ty)
    for position in range(1, len(args)):
        index = args[position]
        if index.type.kind != INT:
            if index.type.scalar.kind != INT or not _same_shape(index.type, result):
                return _takes(inst, "integer indices, in equal numbers of lanes", index.type)
        if position == 1:
            continue
        if ty.kind == types.STRUCT:
            field = _struct_index(index)
            if field is None or field >= len(ty.fields):
                return f"the index into '{ty}' must be an i32 constant below {len(ty.fields)}"
            ty = ty.fields[field]
        elif ty.kind == types.ARRAY or ty.kind == VECTOR:
            ty = ty.elem
        else:
            return f"'getelementptr' has too many indices: '{ty}' has no members"
    return ""


def _alloca(inst: Inst) -> str:
    if not is_sized(inst.elem):
        return _takes(inst, "a type with a size", inst.elem)
    if inst.args and inst.args[0].type.kind != INT:
        return _takes(inst, "an integer count", inst.args[0].type)
    return "" if inst.type.kind == POINTER else _gives(inst, types.PTR)


def _access(inst: Inst, pointer: Type, ty: Type) -> str:
    if pointer.kind != POINTER:
        return _takes(inst, "a pointer", pointer)
    if not 0 < ty.kind <= VECTOR and not is_sized(ty):
        return _takes(inst, "a type with a size", ty)
    return _atomic(inst, ty) if inst.flags & flags.ATOMIC else ""


def _load(inst: Inst) -> str:
    return _access(inst, inst.args[0].type, inst.type)


def _store(inst: Inst) -> str:
    return _access(inst, inst.args[1].type, inst.args[0].type)


def _atomic(inst: Inst, ty: Type) -> str:
    size = ty.scalar.bits * ty.lanes
    if ty.scalar.kind != POINTER and (size < 8 or size & (size - 1)):
        return f"an atomic access is to a pointer, or to 1, 2, 4, ... bytes of numbers, not '{ty}'"
    return _ordering(inst)


def _ordering(inst: Inst) -> str:
    ordering = "" if inst.extra is None else inst.extra.ordering
    if not ordering or not inst.flags & flags.ATOMIC:
        return f"this '{inst.op.name}' needs a memory ordering"
    if ordering in _WRONG_ORDERINGS.get(inst.op, ("unordered",)):
        return f"'{inst.op.name}' cannot have the ordering '{ordering}'"
    return ""


def _atomicrmw(inst: Inst) -> str:
    pointer, value = inst.args
    kind = FLOAT if inst.op.name.startswith("atomicrmw.f") else INT
    if value.type.scalar.kind != kind and inst.op is not ops.ATOMICRMWS["xchg"]:
        return _takes(inst, _NOUNS[kind], value.type)
    return _access(inst, pointer.type, value.type) or _ordering(inst) or _gives(inst, value.type)


def _cmpxchg(inst: Inst) -> str:
    pointer, expected, new = inst.args
    if expected.type is not new.type:
        return _differ(inst, expected.type, new.type)
    if new.type.kind not in (INT, POINTER):
        return _takes(inst, "integers or pointers", new.type)
    failure = "" if inst.extra is None else inst.extra.failure_ordering
    if failure not in ("monotonic", "acquire", "seq_cst"):
        return f"'cmpxchg' cannot have the ordering '{failure}' on failure"
    result = types.struct_type((new.type, I1))
    return _access(inst, pointer.type, new.type) or _ordering(inst) or _gives(inst, result)


def _takes_pointer(inst: Inst) -> str:
    ty = inst.args[0].type
    return "" if ty.kind == POINTER else _takes(inst, "a pointer", ty)


# Calls and terminators


def attribute_fault(ty: Type, attrs: Attributes) -> str:
    """What is wrong with the attributes of a parameter or argument that passes rely on."""
    for name in _POINTEE_ATTRIBUTES:
        if name in attrs:
            pointee = attrs[name]
            if ty.kind != POINTER or not isinstance(pointee, Type) or not is_sized(pointee):
                return f"'{name}' is for pointers, and takes a type with a size"
    return ""


def _call(inst: Inst) -> str:
    signature, args = inst.elem, inst.args
    if args[0].type.kind != POINTER or signature.kind != types.FUNCTION:
        return _takes(inst, "a function", args[0].type)
    given, wanted = len(args) - 1, len(signature.fields)
    if given < wanted or (given > wanted and not signature.flag):
        return f"'{signature}' takes {wanted} arguments, but {given} are given"
    position = 0
    for ty in signature.fields:
        position += 1
        if args[position].type is not ty:
            return f"argument {position} has type '{args[position].type}' but expected '{ty}'"
    if inst.extra is not None and inst.extra.arg_attrs:
        for arg, attrs in zip(args[1:], inst.extra.arg_attrs, strict=False):
            if attrs and attribute_fault(arg.type, attrs):
                return attribute_fault(arg.type, attrs)
    return _gives(inst, signature.elem)


def _br(inst: Inst) -> str:
    if len(inst.blocks) != len(inst.args) + 1 or len(inst.args) > 1:
        return "'br' takes one label, or a condition and two"
    if inst.args and inst.args[0].type is not I1:
        return _takes(inst, "a condition of type 'i1'", inst.args[0].type)
    return ""


def _switch(inst: Inst) -> str:
    ty = inst.args[0].type
    if ty.kind != INT:
        return _takes(inst, "an integer", ty)
    if len(inst.args) != len(inst.blocks):
        return "'switch' takes a label for each case"
    seen = set()
    for case in inst.args[1:]:
        if not isinstance(case, ConstInt) or case.type is not ty:
            return f"the cases of this 'switch' must be constants of type '{ty}'"
        if case.value in seen:
            return f"duplicate case {case.signed} in 'switch'"
        seen.add(case.value)
    return ""


def _merge(inst: Inst) -> str:
    wanted = 2 if inst.op is ops.LOOP_MERGE else 1
    return "" if len(inst.blocks) == wanted else f"'{inst.op.name}' takes {wanted} labels"


def _memory_transfer(inst: Inst) -> str:
    target, source, length = (arg.type for arg in inst.args)
    has_source = source is types.I8 if inst.op is ops.MEMSET else source.kind == POINTER
    if target.kind == POINTER and has_source and length.kind == INT:
        return ""
    return f"'{inst.op.name}' cannot take '{target}', '{source}' and '{length}'"


def _anything(inst: Inst) -> str:
    return ""


# The number of operands (if negative, at least `~count`), and the check.
_BY_FAMILY: Final[dict[int, tuple[int, Check]]] = {
    ops.BINARY: (2, _binary),
    ops.CAST: (1, _cast),
    ops.ICMP: (2, _compare),
    ops.FCMP: (2, _compare),
    ops.ATOMICRMW: (2, _atomicrmw),
}
_BY_OP: Final[dict[Op, tuple[int, Check]]] = {
    ops.FNEG: (1, _fneg),
    ops.SELECT: (3, _select),
    ops.FREEZE: (1, _freeze),
    ops.EXTRACTELEMENT: (2, _lane_access),
    ops.INSERTELEMENT: (3, _lane_access),
    ops.SHUFFLEVECTOR: (3, _shufflevector),
    ops.EXTRACTVALUE: (~1, _member_access),
    ops.INSERTVALUE: (~2, _member_access),
    ops.CONSTRUCT: (~0, _construct),
    ops.PHI: (~0, _phi),
    ops.GEP: (~1, _gep),
    ops.ALLOCA: (~0, _alloca),
    ops.LOAD: (1, _load),
    ops.STORE: (2, _store),
    ops.CMPXCHG: (3, _cmpxchg),
    ops.FENCE: (0, _ordering),
    ops.VA_ARG: (1, _takes_pointer),
    ops.CALL: (~1, _call),
    ops.INVOKE: (~1, _call),
    ops.CALLBR: (~1, _call),
    ops.BR: (~0, _br),
    ops.SWITCH: (~1, _switch),
    ops.INDIRECTBR: (1, _takes_pointer),
    ops.SELECTION_MERGE: (~0, _merge),
    ops.LOOP_MERGE: (~0, _merge),
    ops.MEMCPY: (3, _memory_transfer),
    ops.MEMMOVE: (3, _memory_transfer),
    ops.MEMSET: (3, _memory_transfer),
}
_UNCHECKED: Final[tuple[int, Check]] = (~0, _anything)
_RULES: Final[dict[Op, tuple[int, Check]]] = {
    op: _BY_OP.get(op) or _BY_FAMILY.get(op.family, _UNCHECKED) for op in ops.OPS.copy().values()
}


def type_fault(inst: Inst) -> str:
    count, check = _RULES.get(inst.op) or _UNCHECKED
    given = len(inst.args)
    if given == count or (count < 0 and given >= ~count):
        return check(inst)
    return f"'{inst.op.name}' cannot have {given} operands"
