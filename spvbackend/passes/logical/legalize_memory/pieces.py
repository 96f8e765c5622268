"""Bytes without regard to types: up to four at a time, shifted out of or into the scalar that
holds them.

Where no scalar is sure to hold a piece, a buffer is taken through a view of words. For any other
root `TypeMismatch` is raised, so that it is made an array and its accesses are tried again.
"""

from __future__ import annotations

from math import gcd

from spvbackend.ir import atomics, constants, ops, spaces, types
from spvbackend.ir.constants import i32
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Value
from spvbackend.passes.logical.legalize_memory.accessor import Accessor
from spvbackend.passes.logical.legalize_memory.arithmetic import apply, total
from spvbackend.passes.logical.legalize_memory.offsets import ZERO, Digit, Offset, Term
from spvbackend.passes.logical.legalize_memory.paths import Path
from spvbackend.passes.logical.legalize_memory.roots import (
    BUFFER,
    DEVICE,
    OWN,
    Pointer,
    Root,
    TypeMismatch,
)
from spvbackend.passes.logical.legalize_memory.storage import is_number
from spvbackend.passes.logical.legalize_memory.words import from_words, to_words


def read_words(access: Accessor, pointer: Pointer, size: int) -> list[Value]:
    words: list[Value] = []
    while 4 * len(words) < size:
        here, left = pointer.plus(4 * len(words)), size - 4 * len(words)
        path = _double_word(access, here, left)
        if path is None:
            words.append(read(access, here, min(left, 4)))
        else:
            words += to_words(access.b, access.read_at(here, path))
    return words


def write_words(access: Accessor, pointer: Pointer, words: list[Value], size: int) -> None:
    done = 0
    while done < len(words):
        here, left = pointer.plus(4 * done), size - 4 * done
        path = _double_word(access, here, left)
        if path is None:
            write(access, here, words[done], min(left, 4))
        else:
            access.write_at(here, path, from_words(access.b, words[done : done + 2], path.type))
        done += 1 if path is None else 2


def _double_word(access: Accessor, pointer: Pointer, left: int) -> Path | None:
    """The path to a scalar of 64 bits, if one starts here and is wanted whole."""
    path = access.find(pointer, 8) if left >= 8 else None
    return path if path is not None and path.type.bits == 64 and path.rest is ZERO else None


def read(access: Accessor, pointer: Pointer, size: int) -> Value:
    """One to four bytes, as the low ones of an i32."""
    b = access.b
    if access.is_outside(pointer, 1):
        return i32(0)
    pointer, path = _holder(access, pointer, size, False)
    if path is None:
        ends = _straddled(access, pointer, size)
        if ends:
            low, high = [_fetch(access, end, there, True) for end, there in ends]
            shift = _shift(access, pointer.offset)
            high = apply(b, ops.SHL, apply(b, ops.SHL, high, 1), apply(b, ops.XOR, shift, 31))
            return apply(b, ops.OR, apply(b, ops.LSHR, low, shift), high)
        half = 2 if size > 2 else 1
        low = apply(b, ops.AND, read(access, pointer, half), (1 << 8 * half) - 1)
        high = read(access, pointer.plus(half), size - half)
        return apply(b, ops.OR, low, apply(b, ops.SHL, high, 8 * half))
    words = to_words(b, _fetch(access, pointer, path, size < 4))
    upper, shift = _position(access, path)
    word = words[0] if upper is i32(0) else words[1]
    if not isinstance(upper, constants.ConstInt):
        word = b.select(b.icmp("eq", upper, 0), words[0], words[1])
    return apply(b, ops.LSHR, word, shift)


def write(access: Accessor, pointer: Pointer, word: Value, size: int) -> None:
    """The low one to four bytes of an i32. In shared memory no other byte is written."""
    b = access.b
    if access.is_outside(pointer, 1):
        return
    pointer, path = _holder(access, pointer, size, True)
    if path is not None and path.type.bits == 8 * size:
        access.write_at(pointer, path, from_words(b, [word], path.type))
        return
    ends = _straddled(access, pointer, size) if path is None else []
    if path is None and not ends:
        half = 2 if size > 2 else 1
        write(access, pointer, word, half)
        write(access, pointer.plus(half), apply(b, ops.LSHR, word, 8 * half), size - half)
        return
    mask = i32((1 << 8 * size) - 1)
    word = apply(b, ops.AND, word, mask)
    if path is not None:
        _merge(access, pointer, path, _placed(access, path, mask), _placed(access, path, word))
        return
    shift = _shift(access, pointer.offset)
    rest = apply(b, ops.XOR, shift, 31)
    low = [apply(b, ops.SHL, bits, shift) for bits in (mask, word)]
    high = [apply(b, ops.LSHR, apply(b, ops.LSHR, bits, 1), rest) for bits in (mask, word)]
    for (end, there), (covered, new) in zip(ends, (low, high), strict=True):
        _merge(access, end, there, [covered], [new])


def _straddled(access: Accessor, pointer: Pointer, size: int) -> list[tuple[Pointer, Path]]:
    """The words of a piece's first and last bytes, if its alignment is known only at run time.

    They may be one word. Its bits then land above the piece, or under an empty mask.
    """
    if pointer.offset.step % 4 == 0 or pointer.root.kind == DEVICE:
        return []
    ends = []
    for byte in (pointer, pointer.plus(size - 1)):
        end = pointer.at(Offset(0, (Term(Digit(byte.offset, 4), 4),)))
        path = access.find(end, 4, I32)
        if not path.ends_at(I32):
            return []
        ends.append((end, path))
    return ends


def _shift(access: Accessor, offset: Offset) -> Value:
    """How many bits up in its word a byte is."""
    within = Offset(offset.constant) if offset.step % 4 == 0 else offset
    return apply(access.b, ops.SHL, apply(access.b, ops.AND, total(access.b, within), 3), 3)


def _fetch(access: Accessor, pointer: Pointer, path: Path, in_part: bool) -> Value:
    """A scalar. Under the Vulkan memory model, a plain load races with a store to another part."""
    root = pointer.root
    racing = in_part and path.type is I32 and root.shared and root.writable
    if racing and access.roots.ctx.vulkan_memory_model:
        return _atomically(access, root, ops.LOAD, I32, [access.chain(pointer, path)])
    return access.read_at(pointer, path)


def _merge(
    access: Accessor, pointer: Pointer, path: Path, masks: list[Value], new: list[Value]
) -> None:
    """Replace the masked bits of a scalar's words."""
    b, ty, root = access.b, path.type, pointer.root
    keep = [apply(b, ops.XOR, mask, -1) for mask in masks]
    chain = access.chain(pointer, path)
    if root.shared:
        access.detour = f"this store is part of a word of {root}, so it takes two atomics"
        for name, parts in (("and", keep), ("or", new)):
            operand = from_words(b, parts, ty)
            if operand is not constants.zero(ty) or name == "and":
                _atomically(access, root, ops.ATOMICRMWS[name], ty, [chain, operand])
        return
    old = to_words(b, b.load(ty, chain, 0, access.volatile))
    merged = [apply(b, ops.OR, apply(b, ops.AND, old[n], keep[n]), new[n]) for n in range(len(old))]
    b.store(from_words(b, merged, ty), chain, 0, access.volatile)


def _atomically(access: Accessor, root: Root, op: ops.Op, ty: Type, args: list[Value]) -> Value:
    scope = "workgroup" if root.space == spaces.WORKGROUP else "device"
    inst = atomics.relaxed(access.b, op, ty, args, scope)
    inst.flags |= access.volatile
    return access.b.insert(inst)


def _position(access: Accessor, path: Path) -> tuple[Value, Value]:
    """Which word of its scalar a piece is in, and how many bits up."""
    b = access.b
    if path.type.bits <= 32:
        return i32(0), apply(b, ops.SHL, total(b, path.rest), 3)
    return total(b, Offset(0, (Term(Digit(path.rest, 4), 1),))), _shift(access, path.rest)


def _placed(access: Accessor, path: Path, piece: Value) -> list[Value]:
    """The words of a scalar that is zero but for the piece."""
    b = access.b
    upper, shift = _position(access, path)
    moved = apply(b, ops.SHL, piece, shift)
    if path.type.bits <= 32:
        return [moved]
    if isinstance(upper, constants.ConstInt):
        return [i32(0), moved] if upper.value else [moved, i32(0)]
    low = b.select(b.icmp("eq", upper, 0), moved, 0)
    return [low, b.xor(low, moved)]


def _holder(
    access: Accessor, pointer: Pointer, size: int, writes: bool
) -> tuple[Pointer, Path | None]:
    """The path to a scalar that has a piece in one of its words, maybe in a view.

    There is none if the piece may lie in several.
    """
    root = pointer.root
    if root.kind == DEVICE:
        path = access.find(pointer, size, types.int_type(8 * size))
        if path.type is types.VOID and size <= min(access.alignment(pointer), 2):
            return access.word_at(pointer)
        return pointer, path if size != 3 and path.type is not types.VOID else None
    path = access.find(pointer, size)
    if _holds(root, path, size, writes):
        return pointer, path
    if root.kind == BUFFER:
        pointer = access.viewed(pointer, _unit(pointer, size))
        path = access.find(pointer, size)
        if _holds(root, path, size, writes):
            return pointer, path
    if size == 1:
        raise TypeMismatch(root)
    if root.kind == OWN and size == 4 and pointer.offset.alignment >= 4:
        if path.type.kind == types.ARRAY and path.type.elem is types.I8:
            raise TypeMismatch(root, I32)
    access.detour = access.detour or f"this access to {root} is made of several narrower ones"
    return pointer, None


def _unit(pointer: Pointer, size: int) -> Type:
    """Words, unless the piece is none and the buffer's type needs narrower storage anyway."""
    most = min(pointer.offset.alignment, size)
    present = [leaf.bits for leaf in leaf_types(pointer.root.type)]
    if most < 4:
        for bits in (16, 8):
            if bits in present and bits <= 8 * most:
                return types.I16 if bits == 16 else types.I8
    return I32


def _holds(root: Root, path: Path, size: int, writes: bool) -> bool:
    ty, rest = path.type, path.rest
    if ty is types.I1:
        return size == 1 and not writes
    if not is_number(ty) or ty.bits < 8 * size:
        return False
    if not rest.terms and not 0 <= rest.constant <= ty.bits // 8 - size:
        return False
    step = gcd(4, rest.step)
    if ty.bits == 64 and rest.constant % step + size > step:
        return False
    atomic = ty is I32 or (ty is types.I64 and ty in root.units)
    return not (writes and root.shared and ty.bits > 8 * size) or atomic
