"""The pointers and handles that SPIR-V's own instructions and calls take."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.constants import i32
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.accessor import Accessor
from spvbackend.passes.logical.legalize_memory.arithmetic import apply, quotient
from spvbackend.passes.logical.legalize_memory.offsets import scaled
from spvbackend.passes.logical.legalize_memory.paths import Path
from spvbackend.passes.logical.legalize_memory.roots import (
    BUFFER,
    DEVICE,
    RESOURCE,
    Pointer,
    TypeMismatch,
)
from spvbackend.passes.logical.legalize_memory.storage import is_plain

# Where the stride stands among the operands.
_STRIDES: Final = {"OpCooperativeMatrixLoadKHR": 2, "OpCooperativeMatrixStoreKHR": 3}


def typed_operands(access: Accessor, inst: Inst) -> list[Value]:
    """The operands, with each handle loaded and each pointer a chain to its pointee."""
    first = inst.args[0]
    if inst.op.name in _STRIDES and isinstance(first, Pointer) and first.root.kind != DEVICE:
        return _tile(access, inst, first)
    return [_operand(access, inst, arg) if isinstance(arg, Pointer) else arg for arg in inst.args]


def _operand(access: Accessor, inst: Inst, pointer: Pointer) -> Value:
    root, wanted = pointer.root, pointer.type.elem
    if root.kind == RESOURCE:
        if root.base.type.kind != types.POINTER:  # a parameter
            return root.base
        chain = access.chain_of(pointer, root.handle, access.descriptor(pointer))
        if inst.op.name == "OpImageTexelPointer" or pointer.type.kind == types.POINTER:
            return chain
        return access.b.load(root.handle, chain, 0, pointer.flags)
    if pointer.type.kind != types.POINTER:
        raise Reject(f"{inst.op.name} cannot take the buffer {root}; give it a pointer into it")
    if wanted is types.VOID:
        raise Reject(f"nothing says what the pointer that {inst.op.name} takes points to")
    if root.kind == DEVICE:
        return access.chain(pointer, Path(wanted))
    if inst.op is ops.CALL:
        if wanted is not root.type or root.space != pointer.type.space or root.kind == BUFFER:
            raise Reject(
                f"this parameter takes a whole {spaces.STORAGE_CLASS[pointer.type.space]} variable "
                f"of type {wanted}, which {root} is not; pass a copy, or define the function in "
                "this module, so that it is inlined"
            )
        return access.descriptor(pointer)[0]
    wanted = access.roots.storage.stored_type(wanted, root.space in spaces.EXPLICITLY_LAID_OUT)
    size = access.layout.size(wanted)
    access.align = access.layout.alignment(wanted.scalar)
    pointer = access.prepared(pointer, wanted)
    path = access.find(pointer, size, wanted)
    if not path.ends_at(wanted):
        pointer, path = _in_array_of(access, inst, pointer, wanted)
    return access.chain(pointer, path)


def _in_array_of(
    access: Accessor, inst: Inst, pointer: Pointer, unit: Type
) -> tuple[Pointer, Path]:
    """The path to a `unit`, in a view of the buffer or once the root is an array of them."""
    if pointer.root.kind != BUFFER or not is_plain(unit):
        raise TypeMismatch(pointer.root, unit)
    pointer = access.viewed(pointer, unit)
    path = access.find(pointer, access.layout.size(unit), unit)
    if not path.ends_at(unit):
        raise Reject(f"the pointer that {inst.op.name} takes is not aligned to a {unit}")
    return pointer, path


def _tile(access: Accessor, inst: Inst, pointer: Pointer) -> list[Value]:
    """The operands of a cooperative matrix's load or store, whose rows must lie in one array.

    The stride counts that array's elements, so it is scaled where those are not the pointee. A
    matrix and its stride are aligned to a whole row or to 16 bytes, and so to any scalar.
    """
    root, given, layout = pointer.root, pointer.type.elem, access.layout
    unit = root.units[-1] if root.units else access.roots.storage.stored_type(given, True)
    access.align = layout.size(unit)
    pointer = access.prepared(pointer, types.int_type(min(8 * access.align, 64)))
    path = access.find(pointer, access.align, unit)
    if not path.ends_at(unit) or not _is_in_flat_array(layout, root.type, path):
        pointer, path = _in_array_of(access, inst, pointer, unit)
    args = [access.chain(pointer, path), *inst.args[1:]]
    position = _STRIDES[inst.op.name]
    if position < len(args) and layout.size(given) != access.align:
        stride = scaled(args[position], layout.size(given))
        args[position] = quotient(access.b, stride, access.align)
    return args


def _is_in_flat_array(layout: DataLayout, ty: Type, path: Path) -> bool:
    """Whether the path ends in an array without gaps that is no row of another."""
    outer = types.VOID
    for index in path.indices[:-1]:
        outer, ty = ty, ty.member(index if isinstance(index, int) else 0)
    dense = ty.kind == types.ARRAY and layout.stride(ty) == layout.size(path.type)
    return dense and bool(path.indices) and outer.kind != types.ARRAY


def buffer_length(access: Accessor, pointer: Pointer) -> Value:
    """How many elements the buffer's run-time array has."""
    root, layout = pointer.root, access.layout
    if root.kind != BUFFER or root.space != spaces.STORAGE_BUFFER:
        raise Reject(f"{root} is no storage buffer, so its length is not known")
    declared, start = root.declared, 0
    if declared.kind == types.STRUCT:
        declared, start = declared.fields[-1], layout.offsets(declared)[-1]
    array = root.type.fields[-1] if root.handle is types.VOID else root.type
    same = array.kind == types.ARRAY and not array.count
    if same and layout.stride(array) == layout.stride(declared) and (root.type.fields or not start):
        return _array_length(access, pointer)
    words = _array_length(access, access.viewed(pointer, types.I32))
    size = apply(access.b, ops.SUB, apply(access.b, ops.SHL, words, 2), start)
    return apply(access.b, ops.UDIV, size, layout.stride(declared))


def _array_length(access: Accessor, pointer: Pointer) -> Value:
    root = pointer.root
    block = access.chain_of(pointer, root.block, access.descriptor(pointer))
    member = len(root.type.fields) - 1 if root.handle is types.VOID else 0
    return access.b.spv("OpArrayLength", types.I32, block, i32(member))
