"""Loads and stores at a root and an offset. In order of preference, each is

1. one chain down the root's type, with a bitcast if only the type differs;
2. the accesses of its members or lanes;
3. pieces of up to a word, each shifted out of or into the scalar of the root that holds it.

Where no scalar is sure to hold a piece, a buffer is taken through a view of words. For any other
root `Misfit` is raised, so that it is made an array and its accesses are tried again.
"""

from __future__ import annotations

from math import gcd
from typing import Final

from spvbackend.analysis.ranges import Ranges
from spvbackend.diagnostics import Reject
from spvbackend.ir import atomics, constants, flags, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import Undef, i32
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Argument, Inst, Value
from spvbackend.passes.memory.arithmetic import Arithmetic
from spvbackend.passes.memory.numbers import Numbers
from spvbackend.passes.memory.offsets import ZERO, Digit, Offset, Term, refined, span
from spvbackend.passes.memory.paths import Path, extent, locate
from spvbackend.passes.memory.roots import BUFFER, DEVICE, OWN, Misfit, Pointer, Root, Roots
from spvbackend.passes.memory.storage import is_number, is_padding, is_plain
from spvbackend.passes.memory.words import from_words, to_words

_MOST_PARTS: Final = 1 << 16


class Accessor:
    """Emits accesses through a builder. A `trial` one's are thrown away.

    `align` and `volatile` are those of the instruction at hand. `detour` says why its accesses
    are not plain ones, and `parts` counts those.
    """

    __slots__ = (
        "align", "b", "detour", "layout", "math", "parts", "ranges", "roots", "trial", "volatile",
    )  # fmt: skip

    def __init__(self, roots: Roots, ranges: Ranges, b: Builder, trial: bool) -> None:
        self.roots = roots
        self.layout = roots.layout
        self.ranges = ranges
        self.b = b
        self.math = Arithmetic(b)
        self.trial = trial
        self.align = 1
        self.volatile = 0
        self.detour = ""
        self.parts = 0

    def begin(self, inst: Inst) -> None:
        self.align = inst.align or 1
        self.volatile = inst.flags & flags.VOLATILE
        self.detour = ""
        self.parts = 0

    def count(self, parts: int) -> None:
        self.parts += parts
        if self.parts > _MOST_PARTS:
            raise Reject(
                f"this access must be taken apart, and has over {_MOST_PARTS} parts; copy the "
                "data with memcpy, or loop over its members"
            )

    # Chains

    def prepared(self, pointer: Pointer, ty: Type) -> Pointer:
        """The pointer with all that is known of its offset, for an access of a `ty`.

        Frontends overstate the alignment of vectors, so only that of a scalar is relied on.
        """
        if not pointer.offset.terms:
            return pointer
        widest = max([4, *[leaf.bits // 8 for leaf in leaf_types(ty) if is_number(leaf)]])
        return pointer.at(refined(pointer.offset, min(self.align, widest), self.ranges))

    def find(self, pointer: Pointer, size: int, wanted: Type | None = None) -> Path:
        root = pointer.roots[0]
        if isinstance(root.base, Argument):
            low, high = self._span(pointer, True)
            if low < 0 or high + size > self.layout.size(root.type):
                raise Reject(
                    f"this may reach beyond the {root.declared} that the parameter {root} points "
                    "to, and Vulkan cannot index a parameter; give the function internal linkage, "
                    "so that it is inlined"
                )
        if root.space == spaces.STORAGE_BUFFER and pointer.offset.terms and root.type.bits:
            return Path(types.VOID)  # the buffer may be longer than its one scalar
        if root.kind != DEVICE:
            return locate(self.layout, self.ranges, root.type, pointer.offset, size, wanted)
        fits = wanted is not None and is_plain(wanted)
        if wanted is not None and fits and self.alignment(pointer) * 8 >= wanted.scalar.bits:
            return Path(wanted)
        return Path(types.VOID)

    def alignment(self, pointer: Pointer) -> int:
        known = pointer.offset.alignment
        return gcd(known, self.align) if pointer.root.kind == DEVICE else known

    def descriptor(self, pointer: Pointer) -> list[Value]:
        """The root's variable, and the index into it if it is an array of descriptors."""
        root = pointer.roots[0]
        if not self.trial:
            root.used = True
        return [root.base] if root.count == 1 else [root.base, resolve(pointer.selector)]

    def address(self, pointer: Pointer) -> Value:
        """A device address, as an i64."""
        return Numbers(self.roots, self.math).displace(resolve(pointer.selector), pointer.offset)

    def chain(self, pointer: Pointer, path: Path) -> Value:
        root = pointer.roots[0]
        if root.kind == DEVICE:
            ty = types.pointer_type(root.space, path.type)
            return self.b.spv("OpConvertUToPtr", ty, self.address(pointer))
        args = self.descriptor(pointer)
        if root.handle is not types.VOID:
            args.append(i32(0))
        for index in path.indices:
            args.append(i32(index) if isinstance(index, int) else self.math.sum(index))
        return self.chain_of(pointer, path.type, args)

    def chain_of(self, pointer: Pointer, pointee: Type, args: list[Value]) -> Value:
        if len(args) == 1:
            return args[0]
        ty = types.pointer_type(pointer.roots[0].space, pointee)
        return self.b.emit(ops.ACCESS_CHAIN, ty, args, pointer.flags)

    def read_at(self, pointer: Pointer, path: Path) -> Value:
        chain = self.chain(pointer, path)
        return self.b.load(path.type, chain, self._chain_alignment(pointer), self.volatile)

    def write_at(self, pointer: Pointer, path: Path, value: Value) -> None:
        chain = self.chain(pointer, path)
        self.b.store(value, chain, self._chain_alignment(pointer), self.volatile)

    def _chain_alignment(self, pointer: Pointer) -> int:
        return self.alignment(pointer) if pointer.root.kind == DEVICE else 0

    def is_outside(self, pointer: Pointer, size: int) -> bool:
        """Whether bytes are surely not the root's, as happens in code that never runs."""
        root = pointer.root
        if root.kind == DEVICE:
            return False
        low, high = self._span(pointer, False)
        if high < 0 or root.space == spaces.STORAGE_BUFFER:
            return high < 0
        end = max(self.layout.size(root.declared), extent(self.layout, root.type))
        return max(low, 0) + size > end

    def _span(self, pointer: Pointer, as_counted: bool) -> tuple[int, int]:
        low, high = span(pointer.offset.terms, self.ranges, as_counted)
        return low + pointer.offset.constant, high + pointer.offset.constant

    # Values

    def load(self, pointer: Pointer, ty: Type) -> Value:
        b, layout = self.b, self.layout
        size = layout.store_size(ty)
        if not size or is_padding(ty):
            return constants.undef(ty)
        path = self.find(pointer, size, ty)
        if is_whole(pointer.root, path, ty):
            return self.read_at(pointer, path)
        if _is_alike(path, ty):
            return b.bitcast(self.read_at(pointer, path), ty)
        parts = self._parts(pointer, ty)
        if parts is None:
            self.count(size // 4)
            return from_words(self.math, self.read_words(pointer, size), ty)
        members = []
        for start, part in parts:
            value = self.load(pointer.plus(start), part)
            is_run = ty.kind == types.VECTOR and part.kind == types.VECTOR
            members += [b.extract(value, n) for n in range(part.count)] if is_run else [value]
        return b.construct(ty, members)

    def store(self, pointer: Pointer, value: Value) -> None:
        ty = value.type
        size = self.layout.store_size(ty)
        if not size or is_padding(ty) or isinstance(value, Undef):
            return
        path = self.find(pointer, size, ty)
        if is_whole(pointer.root, path, ty) or _is_alike(path, ty):
            self.write_at(pointer, path, self.b.bitcast(value, path.type))
            return
        parts = self._parts(pointer, ty)
        if parts is None:
            self.count(size // 4)
            self.write_words(pointer, to_words(self.math, value), size)
            return
        index = 0
        for start, part in parts:
            is_run = ty.kind == types.VECTOR and part.kind == types.VECTOR
            members = [self.b.extract(value, index + n) for n in range(part.count if is_run else 1)]
            self.store(
                pointer.plus(start), self.b.construct(part, members) if is_run else members[0]
            )
            index += len(members)

    def _parts(self, pointer: Pointer, ty: Type) -> list[tuple[int, Type]] | None:
        """The offsets and types of the members of a value, or None if it goes as words.

        Lanes that make one of the root's vectors go as that.
        """
        if ty.kind == types.TARGET:
            raise Misfit(pointer.root, ty)
        self.count(ty.length)
        if ty.is_aggregate:
            return [(self.layout.offset(ty, n), ty.member(n)) for n in range(ty.length)]
        if ty.kind != types.VECTOR or not is_number(ty.elem):
            return None
        parts: list[tuple[int, Type]] = []
        start, width = 0, ty.elem.bits // 8
        while start < width * ty.count:
            path = self.find(pointer.plus(start), width, ty.elem)
            if not _is_alike(path, ty.elem):
                return None
            run = path.parent
            is_run = run.kind == types.VECTOR and path.indices[-1] == 0 and run.count < ty.count
            fits = is_run and start + width * run.count <= width * ty.count
            parts.append((start, run.with_scalar(ty.elem) if fits else ty.elem))
            start += width * parts[-1][1].lanes
        return parts

    # Pieces

    def read_words(self, pointer: Pointer, size: int) -> list[Value]:
        words: list[Value] = []
        while 4 * len(words) < size:
            here, left = pointer.plus(4 * len(words)), size - 4 * len(words)
            path = self._double_word(here, left)
            if path is None:
                words.append(self.read(here, min(left, 4)))
            else:
                words += to_words(self.math, self.read_at(here, path))
        return words

    def write_words(self, pointer: Pointer, words: list[Value], size: int) -> None:
        done = 0
        while done < len(words):
            here, left = pointer.plus(4 * done), size - 4 * done
            path = self._double_word(here, left)
            if path is None:
                self.write(here, words[done], min(left, 4))
            else:
                self.write_at(here, path, from_words(self.math, words[done : done + 2], path.type))
            done += 1 if path is None else 2

    def _double_word(self, pointer: Pointer, left: int) -> Path | None:
        """The path to a scalar of 64 bits, if one starts here and is wanted whole."""
        path = self.find(pointer, 8) if left >= 8 else None
        return path if path is not None and path.type.bits == 64 and path.rest is ZERO else None

    def read(self, pointer: Pointer, size: int) -> Value:
        """One to four bytes, as the low ones of an i32."""
        math = self.math
        if self.is_outside(pointer, 1):
            return i32(0)
        pointer, path = self._holder(pointer, size, False)
        if path is None:
            half = 2 if size > 2 else 1
            low = math.apply(ops.AND, self.read(pointer, half), (1 << 8 * half) - 1)
            high = self.read(pointer.plus(half), size - half)
            return math.apply(ops.OR, low, math.apply(ops.SHL, high, 8 * half))
        root = pointer.root
        racing = size < 4 and path.type is I32 and root.shared and root.writable
        if racing and self.roots.ctx.vulkan_memory_model:
            held = self._atomically(root, ops.LOAD, I32, [self.chain(pointer, path)])
        else:
            held = self.read_at(pointer, path)
        words = to_words(math, held)
        upper, shift = self._position(path)
        word = words[0] if upper is i32(0) else words[1]
        if not isinstance(upper, constants.ConstInt):
            word = self.b.select(self.b.icmp("eq", upper, 0), words[0], words[1])
        return math.apply(ops.LSHR, word, shift)

    def write(self, pointer: Pointer, word: Value, size: int) -> None:
        """The low one to four bytes of an i32. In shared memory no other byte is written."""
        math = self.math
        if self.is_outside(pointer, 1):
            return
        pointer, path = self._holder(pointer, size, True)
        if path is None:
            half = 2 if size > 2 else 1
            self.write(pointer, word, half)
            self.write(pointer.plus(half), math.apply(ops.LSHR, word, 8 * half), size - half)
            return
        ty, root = path.type, pointer.root
        if ty.bits == 8 * size:
            self.write_at(pointer, path, from_words(math, [word], ty))
            return
        mask = (1 << 8 * size) - 1
        keep = [math.apply(ops.XOR, part, -1) for part in self._placed(path, i32(mask))]
        new = self._placed(path, math.apply(ops.AND, word, mask))
        chain = self.chain(pointer, path)
        if root.shared:
            self.detour = f"this store is part of a word of {root}, so it takes two atomics"
            for name, parts in (("and", keep), ("or", new)):
                operand = from_words(math, parts, ty)
                if operand is not constants.zero(ty) or name == "and":
                    self._atomically(root, ops.ATOMICRMWS[name], ty, [chain, operand])
            return
        old = to_words(math, self.b.load(ty, chain, 0, self.volatile))
        merged = [
            math.apply(ops.OR, math.apply(ops.AND, old[n], keep[n]), new[n])
            for n in range(len(old))
        ]
        self.b.store(from_words(math, merged, ty), chain, 0, self.volatile)

    def _atomically(self, root: Root, op: ops.Op, ty: Type, args: list[Value]) -> Value:
        scope = "workgroup" if root.space == spaces.WORKGROUP else "device"
        inst = atomics.relaxed(self.b, op, ty, args, scope)
        inst.flags |= self.volatile
        return self.b.insert(inst)

    def _position(self, path: Path) -> tuple[Value, Value]:
        """Which word of its scalar a piece is in, and how many bits up."""
        math = self.math
        if path.type.bits <= 32:
            return i32(0), math.apply(ops.SHL, math.sum(path.rest), 3)
        within = Offset(path.rest.constant % 4) if path.rest.step % 4 == 0 else path.rest
        byte = math.apply(ops.AND, math.sum(within), 3)
        upper = math.sum(Offset(0, (Term(Digit(path.rest, 4), 1),)))
        return upper, math.apply(ops.SHL, byte, 3)

    def _placed(self, path: Path, piece: Value) -> list[Value]:
        """The words of a scalar that is zero but for the piece."""
        b = self.b
        upper, shift = self._position(path)
        moved = self.math.apply(ops.SHL, piece, shift)
        if path.type.bits <= 32:
            return [moved]
        if isinstance(upper, constants.ConstInt):
            return [i32(0), moved] if upper.value else [moved, i32(0)]
        low = b.select(b.icmp("eq", upper, 0), moved, 0)
        return [low, b.xor(low, moved)]

    def _holder(self, pointer: Pointer, size: int, writes: bool) -> tuple[Pointer, Path | None]:
        """The path to a scalar that has a piece in one of its words, maybe in a view.

        There is none if the piece must be halved.
        """
        root = pointer.root
        if root.kind == DEVICE:
            path = self.find(pointer, size, types.int_type(8 * size))
            return pointer, path if size != 3 and path.type is not types.VOID else None
        path = self.find(pointer, size)
        if _holds(root, path, size, writes):
            return pointer, path
        if root.kind == BUFFER:
            pointer = self.viewed(pointer, self._unit(pointer, size))
            path = self.find(pointer, size)
            if _holds(root, path, size, writes):
                return pointer, path
        if size == 1:
            raise Misfit(root)
        if root.kind == OWN and size == 4 and pointer.offset.alignment >= 4:
            if path.type.kind == types.ARRAY and path.type.elem is types.I8:
                raise Misfit(root, I32)
        self.detour = self.detour or f"this access to {root} is made of several narrower ones"
        return pointer, None

    def _unit(self, pointer: Pointer, size: int) -> Type:
        """Words, unless the piece is none and the buffer's type needs narrower storage anyway."""
        most = min(pointer.offset.alignment, size)
        present = [leaf.bits for leaf in leaf_types(pointer.root.type)]
        if most < 4:
            for bits in (16, 8):
                if bits in present and bits <= 8 * most:
                    return types.I16 if bits == 16 else types.I8
        return I32

    def viewed(self, pointer: Pointer, unit: Type) -> Pointer:
        root = pointer.root
        view = self.roots.view(root, unit)
        if view is not root:
            self.detour = (
                f"this access does not follow the type of {root}, so it takes a second descriptor "
                f"on the same binding, of {view.declared}"
            )
        return pointer.within(view)


def is_whole(root: Root, path: Path, ty: Type) -> bool:
    """Whether one load or store will do. A buffer's aggregates have types that no value has."""
    return (
        path.type is ty
        and path.rest is ZERO
        and not (ty.is_aggregate and root.space in spaces.EXPLICITLY_LAID_OUT)
    )


def _is_alike(path: Path, ty: Type) -> bool:
    found = path.type
    same_size = found.scalar.bits * found.lanes == ty.scalar.bits * ty.lanes
    return path.rest is ZERO and same_size and is_plain(found) and is_plain(ty)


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
