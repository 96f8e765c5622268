"""The pointees that a SPIR-V-friendly name does not give, from how the function uses the pointers.

    call @__spirv_GroupAsyncCopy(i32 2, ptr addrspace(3) @tile, ptr addrspace(1) %in, i64 2, ...)

copies two elements, and only `@tile = global [8 x i32]`, or a load from %in, says of what.
"""

from __future__ import annotations

from spvbackend.dialects.pointers import stored_type, strip_casts
from spvbackend.dialects.rows import Callee
from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import rewrite, users
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Value


def give_pointees(fn: Function, callees: dict[Value, Callee]) -> None:
    """Cast the pointers of each call of `callees` to the one element type that their uses show."""
    used = users(fn)

    def rule(b: Builder, call: Inst) -> None:
        callee = callees.get(call.args[0])
        if callee is None or _is_mangled_in_full(callee, call):
            return
        pointers = [arg for arg in call.args[1:] if arg.type.kind == types.POINTER]
        found = [ty for pointer in pointers for ty in _elements(pointer, used)[:1]]
        if found and len({ty.scalar.bits * ty.lanes for ty in found}) == 1:
            call.args = [b.typed(arg, found[0]) if arg in pointers else arg for arg in call.args]

    rewrite(fn, rule, {ops.CALL})


def _is_mangled_in_full(callee: Callee, call: Inst) -> bool:
    from spvbackend.dialects import source_types

    nodes = [source_types.parameter(callee.symbol, index) for index in range(len(call.args))]
    return any([source_types.pointee_type(node) for node in nodes if node is not None])


def _elements(pointer: Value, used: dict[Value, list[Inst]]) -> list[Type]:
    """What a pointer is declared or accessed as, the surest first. A byte offset says nothing."""
    origin = strip_casts(pointer)
    is_offset = isinstance(origin, Inst) and origin.op is ops.GEP and origin.elem is types.I8
    found = [None if is_offset else stored_type(origin)]
    nearby = [origin]
    while is_offset and isinstance(origin, Inst) and origin.op is ops.GEP:
        origin = strip_casts(origin.args[0])
        nearby.append(origin)
    for value in nearby:  # a worklist
        for user in used.get(value, []):
            if user.op is ops.LOAD or (user.op is ops.STORE and user.args[1] is value):
                found.append(user.type if user.op is ops.LOAD else user.args[0].type)
            elif user.op is ops.GEP and user.elem is not types.I8:
                found.append(user.elem)
            elif user.op in (ops.GEP, ops.ADDRSPACECAST) and user not in nearby[:64]:
                nearby += [user] if len(nearby) < 64 else []
    found.append(stored_type(origin) if is_offset else None)
    return [leaf for ty in found if ty is not None and (leaf := _leaf(ty)).scalar.bits > 1]


def _leaf(ty: Type) -> Type:
    while ty.kind == types.ARRAY or (ty.kind == types.STRUCT and len(ty.fields) == 1):
        ty = ty.member(0)
    return ty
