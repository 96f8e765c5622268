"""Where a pointer plainly comes from, and the SPIR-V-friendly loads and stores through one."""

from __future__ import annotations

from typing import Final

from spvbackend.dialects.opencl.call import Call
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.constants import int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value, Variable
from spvbackend.spirv import grammar

_VOLATILE: Final = 1
_ALIGNED: Final = 2


def strip_casts(pointer: Value) -> Value:
    while isinstance(pointer, Inst) and pointer.op in (ops.ADDRSPACECAST, ops.BITCAST):
        pointer = pointer.args[0]
    return pointer


def stored_type(pointer: Value) -> Type | None:
    """The type that a variable, an alloca or a GEP has for what is at a pointer."""
    origin = strip_casts(pointer)
    if isinstance(origin, Variable):
        return origin.value_type
    if not isinstance(origin, Inst) or origin.op not in (ops.ALLOCA, ops.GEP):
        return None
    ty = origin.elem
    for index in origin.args[2:]:
        ty = ty.member(int_value(index) or 0)
    return ty


def change_space(call: Call) -> Value:
    """OpGenericCastToPtr(p) = addrspacecast p. SYCL adds the storage class, as an argument."""
    pointer = call.args[0]
    if (pointer.type.space == spaces.GENERIC) == (call.type.space == spaces.GENERIC):
        raise call.misfit("one of the two pointers must be generic")
    return call.b.cast(ops.ADDRSPACECAST, pointer, call.type)


def checked_cast(call: Call) -> Value:
    """to_local(p) = OpGenericCastToPtrExplicit p, Workgroup; the result's space is the operand."""
    if call.type.space not in (spaces.FUNCTION, spaces.CROSS_WORKGROUP, spaces.WORKGROUP):
        raise call.misfit("the result must be a private, global or local pointer")
    storage = grammar.value("StorageClass", spaces.STORAGE_CLASS[call.type.space])
    if int_value(call.args[-1]) not in (None, storage):
        raise call.misfit("the storage class is not the result's")
    return call.spv("OpGenericCastToPtrExplicit", call.type, call.args[0], storage)


def load_or_store(call: Call) -> Value:
    """OpLoad(p, Volatile | Aligned, n) = load volatile p, align n; and OpStore likewise.

    Passes know what LLVM's own accesses do, so the instruction is kept only for other operands.
    """
    is_store = call.type is types.VOID
    pointer = call.args[0]
    numbers = [int_value(arg) for arg in call.args[1 + is_store :]]
    mask = numbers[0] if numbers else 0
    if mask is None or mask > _VOLATILE | _ALIGNED or None in numbers:
        return call.spv(call.instruction(), call.type, *call.args)
    align = numbers[-1] or 0 if mask & _ALIGNED else 0
    if len(numbers[1:]) != (mask & _ALIGNED != 0) or (mask & _ALIGNED and align.bit_count() != 1):
        raise call.misfit("Aligned, and nothing else, is followed by a power of two")
    volatile = flags.VOLATILE if mask & _VOLATILE else 0
    if is_store:
        return call.b.store(call.args[1], pointer, align, volatile)
    return call.b.load(call.type, pointer, align, volatile)
