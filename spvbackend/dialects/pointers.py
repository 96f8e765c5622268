"""Where a pointer plainly comes from, and the SPIR-V-friendly loads and stores through one."""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.constants import int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

_VOLATILE: Final = grammar.value("MemoryAccess", "Volatile")
_ALIGNED: Final = grammar.value("MemoryAccess", "Aligned")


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


@importer("change_space")
def change_space(b: RuleBuilder, call: CallSite) -> Value:
    """OpGenericCastToPtr(p) = addrspacecast p. SYCL adds the storage class, as an argument."""
    pointer = call.args[0]
    if (pointer.type.space == spaces.GENERIC) == (call.type.space == spaces.GENERIC):
        raise call.mismatch("one of the two pointers must be generic")
    return b.cast(ops.ADDRSPACECAST, pointer, call.type)


@importer("checked_cast")
def checked_cast(b: RuleBuilder, call: CallSite) -> Value:
    """to_local(p) = OpGenericCastToPtrExplicit p, Workgroup; the result's space is the operand."""
    if call.type.space not in (spaces.FUNCTION, spaces.CROSS_WORKGROUP, spaces.WORKGROUP):
        raise call.mismatch("the result must be a private, global or local pointer")
    storage = grammar.value("StorageClass", spaces.STORAGE_CLASS[call.type.space])
    if int_value(call.args[-1]) not in (None, storage):
        raise call.mismatch("the storage class is not the result's")
    return emit(b, call, "OpGenericCastToPtrExplicit", call.type, call.args[0], storage)


@importer("load_or_store")
def load_or_store(b: RuleBuilder, call: CallSite) -> Value:
    """OpLoad(p, Volatile | Aligned, n) = load volatile p, align n; and OpStore likewise.

    Passes know what LLVM's own accesses do, so the instruction is kept only for other operands.
    """
    is_store = call.type is types.VOID
    pointer = call.args[0]
    numbers = [int_value(arg) for arg in call.args[1 + is_store :]]
    mask = numbers[0] if numbers else 0
    if mask is None or mask > _VOLATILE | _ALIGNED or None in numbers:
        return emit(b, call, call.operation(), call.type, *call.args)
    align = numbers[-1] or 0 if mask & _ALIGNED else 0
    if len(numbers[1:]) != (mask & _ALIGNED != 0) or (mask & _ALIGNED and align.bit_count() != 1):
        raise call.mismatch("Aligned, and nothing else, is followed by a power of two")
    volatile = flags.VOLATILE if mask & _VOLATILE else 0
    if is_store:
        return b.store(call.args[1], pointer, align, volatile)
    return b.load(call.type, pointer, align, volatile)
