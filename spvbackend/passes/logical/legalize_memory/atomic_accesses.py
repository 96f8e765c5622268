"""Atomics are brought onto a typed pointer to a scalar of 32 or 64 bits."""

from __future__ import annotations

from spvbackend.analysis.float_atomics import float_instruction, has_float_atomics
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import atomics, ops, types
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.accesses import load, store
from spvbackend.passes.logical.legalize_memory.accessor import Accessor
from spvbackend.passes.logical.legalize_memory.arithmetic import apply, total
from spvbackend.passes.logical.legalize_memory.numbers import Numbers
from spvbackend.passes.logical.legalize_memory.offsets import ZERO
from spvbackend.passes.logical.legalize_memory.paths import Path
from spvbackend.passes.logical.legalize_memory.roots import (
    BUFFER,
    DEVICE,
    Pointer,
    Root,
    TypeMismatch,
)

_MOVES: Final = ("load", "store", "xchg")


def lower_atomic(access: Accessor, inst: Inst, pointer: Pointer) -> Value:
    b, root, ty = access.b, pointer.root, atomics.accessed_type(inst)
    size = access.layout.store_size(ty)
    if not root.shared:
        return _unshared(access, inst, pointer)
    if size not in (1, 2, 4, 8) or access.align < size:
        raise Reject(
            f"this atomic of {ty} may cross the boundary of a word, which Vulkan cannot do; use "
            "at most 64 bits, aligned to their size"
        )
    offset = pointer.offset
    if access.is_outside(pointer, size) or (not offset.terms and offset.constant % size):
        return atomics.outcome(b, inst, load(access, pointer, ty))  # it cannot run
    native = bool(float_instruction(inst, access.roots.ctx, root.space))
    moves = atomics.kind(inst) in _MOVES and _moves_as_float(access.roots.ctx, root, ty)
    word = types.I64 if size == 8 else types.I32
    if root.kind == DEVICE and not native:
        return _on_device(access, inst, pointer, size, word)
    path = access.find(pointer, size, ty)
    if (native or moves or ty is word) and path.ends_at(ty):
        return _same(access, inst, access.chain(pointer, path))
    path = access.find(pointer, size)
    fits = path.type is word or (path.type is types.I64 and path.type in root.units)
    if not fits:
        if root.kind != BUFFER:
            raise TypeMismatch(root, word)
        pointer = access.viewed(pointer, ty if native else word)
        path = access.find(pointer, size, ty if native else word)
        if native:
            return _same(access, inst, access.chain(pointer, path))
        if path.type is not word:
            raise Reject(f"this atomic of {ty} may cross the boundary of a word")
    shift = None
    if path.rest is not ZERO:
        shift = b.resize(apply(b, ops.SHL, total(b, path.rest), 3), path.type)
    return _on_word(access, inst, size, access.chain(pointer, path), path.type, shift)


def _moves_as_float(ctx: Context, root: Root, ty: Type) -> bool:
    """Whether to load, store or exchange a `ty` as a float, though that needs an optional feature.

    It does where the integer needs one that the device lacks. And a variable has only one type, so
    it stays of floats if they may be added by an instruction.
    """
    if not has_float_atomics(ctx, ty, root.space):
        return False
    if ty is types.F64 and not ctx.device_has("Int64Atomics"):
        return True
    if (ty is not types.F32 and ty is not types.F64) or root.kind == BUFFER:
        return False
    enabled = "SPV_EXT_shader_atomic_float_add" in ctx.extensions
    enabled = enabled and has_float_atomics(ctx, ty, root.space, "Add")
    return enabled and ctx.device_has(f"AtomicFloat{ty.bits}AddEXT")


def _same(access: Accessor, inst: Inst, address: Value) -> Value:
    again = inst.copy()
    again.args[1 if inst.op is ops.STORE else 0] = address
    return access.b.insert(again)


def _on_word(
    access: Accessor, inst: Inst, size: int, address: Value, word: Type, shift: Value | None
) -> Value:
    if atomics.accessed_type(inst) is word:
        return _same(access, inst, address)
    if 8 * size < word.bits:
        access.detour = f"this atomic is done on the whole {word} that holds its bytes"
    return atomics.through_word(access.b, inst, 8 * size, address, word, shift)


def _on_device(access: Accessor, inst: Inst, pointer: Pointer, size: int, word: Type) -> Value:
    b, shift = access.b, None
    if size < 4:
        address = access.address(pointer)
        shift = b.shl(b.and_(b.resize(address, word), 3), 3)
        numbers = Numbers(access.roots, b)
        pointer = numbers.device_pointer(pointer.type, b.and_(address, -4))
    return _on_word(access, inst, size, access.chain(pointer, Path(word)), word, shift)


def _unshared(access: Accessor, inst: Inst, pointer: Pointer) -> Value:
    """No other invocation writes the memory, so plain accesses of any shape will do."""
    if inst.op is ops.STORE:
        store(access, pointer, inst.args[0])
        return GONE
    old = load(access, pointer, atomics.accessed_type(inst))
    if inst.op is not ops.LOAD:
        store(access, pointer, atomics.updated(access.b, inst, old))
    return atomics.outcome(access.b, inst, old)
