"""What every kind of access needs: paths, the chains for them, and views of buffers."""

from __future__ import annotations

from math import gcd

from spvbackend.analysis.features import can_store, soft_floats
from spvbackend.analysis.ranges import Ranges
from spvbackend.diagnostics import Reject
from spvbackend.ir import flags, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.rewrite import resolve
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Constant, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.arithmetic import total
from spvbackend.passes.logical.legalize_memory.numbers import Numbers
from spvbackend.passes.logical.legalize_memory.offsets import Digit, Offset, Term, refined, span
from spvbackend.passes.logical.legalize_memory.paths import Path, extent, locate
from spvbackend.passes.logical.legalize_memory.roots import DEVICE, Pointer, Roots
from spvbackend.passes.logical.legalize_memory.storage import is_endless, is_number, is_plain

_MOST_PARTS: Final = 1 << 16
_MOST_STEPS: Final = 32


class Accessor:
    """Emits accesses through a builder. A `trial` one's are thrown away.

    `align` and `volatile` are those of the instruction at hand. `detour` says why its accesses
    are not plain ones, and `parts` counts those.
    """

    __slots__ = (
        "align", "b", "detour", "layout", "parts", "ranges", "roots", "trial", "volatile",
    )  # fmt: skip

    def __init__(self, roots: Roots, ranges: Ranges, b: Builder, trial: bool) -> None:
        self.roots = roots
        self.layout = roots.layout
        self.ranges = ranges
        self.b = b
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

    def prepared(self, pointer: Pointer, ty: Type) -> Pointer:
        """The pointer with all that is known of its offset, for an access of a `ty`.

        Frontends overstate the alignment of vectors, so only that of a scalar is relied on.
        """
        if not pointer.offset.terms:
            return pointer
        widest = max([4, *[leaf.bits // 8 for leaf in leaf_types(ty) if is_number(leaf)]])
        endless = pointer.root.space == spaces.STORAGE_BUFFER and is_endless(pointer.root.declared)
        return pointer.at(refined(pointer.offset, min(self.align, widest), self.ranges, endless))

    def find(self, pointer: Pointer, size: int, wanted: Type | None = None) -> Path:
        root, offset = pointer.roots[0], pointer.offset
        if isinstance(root.base, Argument) and not root.bounded:
            named = [Term(it.index, it.stride, it.count, it.natural, True) for it in offset.terms]
            low, high = self._span(Offset(offset.constant, tuple(named)), True)
            if low < 0 or high + size > self.layout.size(root.type):
                parameter = f"the parameter '{root.name}'" if root.name else "its parameter"
                raise Reject(
                    f"this may reach beyond the {root.declared} that {parameter} points "
                    "to, and Vulkan cannot index a parameter; give the function internal linkage, "
                    "so that it is inlined"
                )
        if root.space == spaces.STORAGE_BUFFER and pointer.offset.terms and root.type.bits:
            return Path(types.VOID)  # the buffer may be longer than its one scalar
        if root.kind != DEVICE:
            return locate(self.layout, self.ranges, root, pointer.offset, size, wanted)
        fits = wanted is not None and is_plain(wanted)
        if wanted is not None and fits and self.alignment(pointer) * 8 >= wanted.scalar.bits:
            ctx = self.roots.ctx
            if wanted.scalar in soft_floats(ctx):
                wanted = self.roots.storage.stored_type(wanted, True)
            if can_store(ctx, wanted.scalar, root.space):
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
        return Numbers(self.roots, self.b).displace(resolve(pointer.selector), pointer.offset)

    def chain(self, pointer: Pointer, path: Path) -> Value:
        root = pointer.roots[0]
        if root.kind == DEVICE:
            ty = types.pointer_type(root.space, path.type)
            return self.b.spv("OpConvertUToPtr", ty, self.address(pointer))
        args = self.descriptor(pointer)
        if root.handle is not types.VOID:
            args.append(i32(0))
        for index in path.indices:
            args.append(i32(index) if isinstance(index, int) else total(self.b, index))
        return self.chain_of(pointer, path.type, args)

    def chain_of(self, pointer: Pointer, pointee: Type, args: list[Value]) -> Value:
        if len(args) == 1:
            return args[0]
        ty = types.pointer_type(pointer.roots[0].space, pointee)
        return self.b.emit(ops.ACCESS_CHAIN, ty, args, pointer.flags)

    def read_at(self, pointer: Pointer, path: Path) -> Value:
        ty = pointer.roots[0].type
        if pointer.roots[0].space == spaces.PUSH_CONSTANT:
            for position, index in enumerate(path.indices):
                if isinstance(index, Offset) and not _is_uniform(index):
                    return self._select_element(pointer, path, position, ty.count)
                ty = ty.member(index if isinstance(index, int) else 0)
        chain = self.chain(pointer, path)
        return self.b.load(path.type, chain, self._chain_alignment(pointer, path), self.volatile)

    def _select_element(self, pointer: Pointer, path: Path, position: int, count: int) -> Value:
        """Push constants take only dynamically uniform indices (VUID 04745), so for any other each
        element that it may name is loaded."""
        index = path.indices[position]
        assert isinstance(index, Offset)
        low, high = self._span(index, False)
        first = min(max(low, 0), count - 1)
        last = max(min(high, count - 1), first)
        self.count(last - first + 1)
        self.detour = (
            f"this index into {pointer.root} may differ between invocations, which push constants "
            "do not allow, so it selects among the elements"
        )

        def element(number: int) -> Value:
            fixed = Path(path.type)
            fixed.indices = [*path.indices[:position], number, *path.indices[position + 1 :]]
            return self.read_at(pointer, fixed)

        chosen, value = total(self.b, index), element(first)
        for number in range(first + 1, last + 1):
            value = self.b.select(self.b.icmp("eq", chosen, number), element(number), value)
        return value

    def write_at(self, pointer: Pointer, path: Path, value: Value) -> None:
        chain = self.chain(pointer, path)
        self.b.store(value, chain, self._chain_alignment(pointer, path), self.volatile)

    def _chain_alignment(self, pointer: Pointer, path: Path) -> int:
        if pointer.root.kind != DEVICE:
            return 0
        return max(self.alignment(pointer), path.type.scalar.bits // 8)

    def word_at(self, pointer: Pointer) -> tuple[Pointer, Path]:
        """The aligned word of device memory that holds a byte."""
        address, path = self.address(pointer), Path(types.I32)
        path.rest = Offset(0, (Term(self.b.and_(self.b.resize(address, types.I32), 3), 1),))
        word = Numbers(self.roots, self.b).device_pointer(pointer.type, self.b.and_(address, -4))
        return word, path

    def is_outside(self, pointer: Pointer, size: int) -> bool:
        """Whether bytes are surely not the root's, as happens in code that never runs."""
        root = pointer.root
        if root.kind == DEVICE:
            return False
        low, high = self._span(pointer.offset, False)
        if high < 0 or root.space == spaces.STORAGE_BUFFER:
            return high < 0
        end = max(self.layout.size(root.declared), extent(self.layout, root.type))
        return max(low, 0) + size > end

    def _span(self, offset: Offset, as_counted: bool) -> tuple[int, int]:
        low, high = span(offset.terms, self.ranges, as_counted)
        return low + offset.constant, high + offset.constant

    def viewed(self, pointer: Pointer, unit: Type) -> Pointer:
        root = pointer.root
        view = self.roots.view(root, unit)
        if view is not root:
            self.detour = (
                f"this access does not follow the type of {root}, so it takes a second descriptor "
                f"on the same binding, of {view.declared}"
            )
        return pointer.within(view)


def _is_uniform(index: Offset) -> bool:
    """Whether an index is arithmetic on constants and push constants."""
    values = [term.index for term in index.terms]
    for value in values:  # a worklist
        value = resolve(value)
        if len(values) > _MOST_STEPS:
            return False
        if isinstance(value, Digit):
            values += [term.index for term in value.number.terms]
        elif isinstance(value, Inst) and value.op.family in (ops.BINARY, ops.CAST):
            values += value.args
        elif isinstance(value, Inst) and value.op is ops.LOAD:
            address = value.args[0]
            if not isinstance(address, Inst) or address.type.space != spaces.PUSH_CONSTANT:
                return False
        elif not isinstance(value, Constant):
            return False
    return True
