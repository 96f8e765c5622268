"""The pointers and handles that SPIR-V's own instructions and calls take."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.constants import i32
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.passes.memory.accesses import Accessor
from spvbackend.passes.memory.paths import Path
from spvbackend.passes.memory.roots import BUFFER, DEVICE, RESOURCE, Misfit, Pointer
from spvbackend.passes.memory.storage import is_plain


def typed_operands(access: Accessor, inst: Inst) -> list[Value]:
    """The operands, with each handle loaded and each pointer a chain to its pointee."""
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
    wanted = access.roots.storage.stored_type(wanted, root.space in spaces.EXPLICITLY_LAID_OUT)
    size = access.layout.size(wanted)
    access.align = access.layout.alignment(wanted.scalar)
    pointer = access.prepared(pointer, wanted)
    path = access.find(pointer, size, wanted)
    tile = inst.op.name.startswith("OpCooperativeMatrix")
    if not path.ends_at(wanted) or (tile and not _is_flat(access, path, wanted)):
        if root.kind != BUFFER or not is_plain(wanted):
            raise Misfit(root, wanted)
        pointer = access.viewed(pointer, wanted)
        path = access.find(pointer, size, wanted)
        if not path.ends_at(wanted):
            raise Reject(f"the pointer that {inst.op.name} takes is not aligned to a {wanted}")
    return access.chain(pointer, path)


def _is_flat(access: Accessor, path: Path, element: Type) -> bool:
    """Whether a matrix's rows lie in the array that the path ends in, and not in the next."""
    parent = path.parent
    dense = parent.kind == types.ARRAY and access.layout.stride(parent) == access.layout.size(
        element
    )
    return dense and len(path.indices) == 1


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
    size = access.math.apply(ops.SUB, access.math.apply(ops.SHL, words, 2), start)
    return access.math.apply(ops.UDIV, size, layout.stride(declared))


def _array_length(access: Accessor, pointer: Pointer) -> Value:
    root = pointer.root
    block = access.chain_of(pointer, root.block, access.descriptor(pointer))
    member = len(root.type.fields) - 1 if root.handle is types.VOID else 0
    return access.b.spv("OpArrayLength", types.I32, block, i32(member))
