"""Pointers to texels. SPIR-V has them only for atomics: loads become reads, and stores writes.

A pointer is kept as its image, its coordinate and a byte offset within the texel:

    %p = getpointer(%image, %i)
    %y = getelementptr i8, ptr %p, i32 4
    store float %v, ptr %y            write(%image, %i, insertelement(read(%image, %i), %v, 1))

A phi or a select of pointers becomes one of each of those parts. LLVM also merges accesses to
unlike things, say an image and a buffer, whose pointers share an address space. Then there are
parts for each kind of source, a tag says which is meant, and the access branches on the tag.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, flags, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, Undef, i32
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import GONE, resolve, rewrite, users
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.passes.logical.lower_shader_operations import images
from spvbackend.passes.logical.lower_shader_operations.image_types import image_of

_DERIVING: Final = (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST, ops.FREEZE, ops.PHI, ops.SELECT)
_COPIES: Final = (ops.MEMCPY, ops.MEMMOVE)

# The types of a source's parts: an image and a coordinate, or one ordinary pointer.
Kind = tuple[Type, ...]


class _Pointer(NamedTuple):
    """`width` is how many bytes of the texel the input can reach, or 0 if it does not say."""

    tag: Value
    offset: Value
    parts: dict[Kind, list[Value]]
    width: int


def lower_texel_pointers(fn: Function, layout: DataLayout, roots: list[Inst]) -> None:
    """Remove `roots`, which are `getpointer`s of images, and every pointer derived from them."""
    lowering = _Texels(fn, layout, roots)
    rewrite(fn, lowering.lower)
    lowering.complete_phis()
    for block in fn.blocks:
        block.insts = [inst for inst in block.insts if inst not in lowering.kinds]


def _sources(inst: Inst) -> list[Value]:
    if inst.op is ops.PHI:
        return inst.args
    return inst.args[1:] if inst.op is ops.SELECT else inst.args[:1]


def _root_kind(root: Inst) -> Kind:
    return root.args[0].type, root.args[1].type


class _Texels:
    __slots__ = ("kinds", "layout", "phis", "pointers", "tags")

    def __init__(self, fn: Function, layout: DataLayout, roots: list[Inst]) -> None:
        self.layout = layout
        self.pointers: dict[Value, _Pointer] = {}
        self.phis: list[tuple[Inst, list[Inst]]] = []
        self.tags: dict[Kind, int] = {}
        self.kinds: dict[Value, list[Kind]] = {}
        using = users(fn)
        for root in roots:
            self.spread(root, _root_kind(root), using)
        for merge in list(self.kinds):
            if isinstance(merge, Inst) and merge.op in (ops.PHI, ops.SELECT):
                for source in _sources(merge):
                    if source not in self.kinds and not isinstance(source, Undef):
                        self.spread(merge, (source.type,), using)

    def spread(self, start: Inst, kind: Kind, using: dict[Value, list[Inst]]) -> None:
        self.tags.setdefault(kind, len(self.tags))
        pending = [start]
        while pending:
            inst = pending.pop()
            kinds = self.kinds.setdefault(inst, [])
            if kind not in kinds:
                kinds.append(kind)
                pending += [user for user in using.get(inst, []) if user.op in _DERIVING]

    def pointer(self, value: Value) -> _Pointer:
        found = self.pointers.get(value)
        if found is not None:
            return found
        kind = (value.type,)
        return _Pointer(i32(self.tags.get(kind, 0)), i32(0), {kind: [resolve(value)]}, 0)

    def flattened(self, value: Value, kinds: list[Kind]) -> list[Value]:
        """The tag, the offset and the parts for each of `kinds`, with undef for what it lacks."""
        pointer = self.pointer(value)
        flat = [pointer.tag, pointer.offset]
        for kind in kinds:
            flat += pointer.parts.get(kind) or [constants.undef(ty) for ty in kind]
        return flat

    def define(self, inst: Inst, flat: list[Value]) -> None:
        parts, start = {}, 2
        for kind in self.kinds[inst]:
            parts[kind] = flat[start : start + len(kind)]
            start += len(kind)
        self.pointers[inst] = _Pointer(flat[0], flat[1], parts, 0)

    def lower(self, b: Builder, inst: Inst) -> Value | None:
        if inst in self.kinds:
            self.derive(b, inst)
            return None
        positions = [index for index, arg in enumerate(inst.args) if arg in self.kinds]
        if not positions:
            return None
        if inst.op in _COPIES and isinstance(inst.args[2], ConstInt):
            return self.copy(b, inst, inst.args[2].value)
        is_access = inst.op in (ops.LOAD, ops.STORE, ops.CMPXCHG) or inst.op.family == ops.ATOMICRMW
        if not is_access or positions != [int(inst.op is ops.STORE)]:
            raise Reject(
                f"a pointer to a texel is used by '{inst.op.name}', but it has no address: it can "
                "only be loaded from, stored to and used by atomics"
            )
        pointer = self.pointers[inst.args[positions[0]]]
        found = self.dispatch(b, inst, positions[0], pointer, list(pointer.parts))
        return found[0] if found else GONE

    def derive(self, b: Builder, inst: Inst) -> None:
        kinds = self.kinds[inst]
        if inst.type.kind != types.POINTER:
            raise Reject("a pointer to a texel cannot be part of a vector")
        if inst.op is ops.PHI:
            shapes = [types.I32, types.I32, *[ty for kind in kinds for ty in kind]]
            phis = [b.phi(ty, [(constants.undef(ty), at) for at in inst.blocks]) for ty in shapes]
            self.phis.append((inst, phis))
            self.define(inst, list(phis))
        elif inst.op is ops.SELECT:
            first, second = [self.flattened(arm, kinds) for arm in inst.args[1:]]
            pairs = zip(first, second, strict=True)
            self.define(inst, [x if x is y else b.select(inst.args[0], x, y) for x, y in pairs])
        elif inst.op is ops.GEP:
            base = self.pointers[inst.args[0]]
            offset = self.displaced(b, base.offset, inst)
            self.pointers[inst] = _Pointer(base.tag, offset, base.parts, base.width)
        elif inst.op in _DERIVING:
            self.pointers[inst] = self.pointers[inst.args[0]]
        else:
            kind = _root_kind(inst)
            known = "" if inst.extra is None else inst.extra.result_attrs.get("dereferenceable", "")
            width = int(known) if isinstance(known, str) and known.isdecimal() else 0
            self.pointers[inst] = _Pointer(i32(self.tags[kind]), i32(0), {kind: inst.args}, width)

    def complete_phis(self) -> None:
        for old, phis in self.phis:
            incoming = [self.flattened(arg, self.kinds[old]) for arg in old.args]
            for position, phi in enumerate(phis):
                phi.args = [resolve(flat[position]) for flat in incoming]

    def displaced(self, b: Builder, offset: Value, gep: Inst) -> Value:
        ty = types.array_type(gep.elem, 0)
        for index in gep.args[1:]:
            if isinstance(index, ConstInt):
                step: Value = i32(self.layout.offset(ty, index.signed))
                ty = ty.member(index.signed)
            else:
                step = b.mul(b.resize(index, types.I32, signed=True), self.layout.stride(ty))
                ty = ty.elem
            offset = _sum(b, offset, step)
        return offset

    def copy(self, b: Builder, inst: Inst, size: int) -> Value:
        unit = next(width for width in (4, 2, 1) if size % width == 0 and inst.align % width == 0)
        if size:
            ty = types.vector_type(types.int_type(8 * unit), size // unit)
            b.lower = self.lower
            b.store(b.load(ty, inst.args[1], inst.align), inst.args[0], inst.align)
            b.lower = None
        return GONE

    def dispatch(
        self, b: Builder, inst: Inst, position: int, pointer: _Pointer, kinds: list[Kind]
    ) -> list[Value]:
        """The access, to whichever of `kinds` the tag names. Its result, if it has one."""
        if len(kinds) > 1:
            half = len(kinds) // 2
            kinds = sorted(kinds, key=self.tags.__getitem__)
            return b.if_else(
                b.icmp("ult", pointer.tag, self.tags[kinds[half]]),
                lambda: self.dispatch(b, inst, position, pointer, kinds[:half]),
                lambda: self.dispatch(b, inst, position, pointer, kinds[half:]),
            )
        parts = [resolve(part) for part in pointer.parts[kinds[0]]]
        if len(parts) == 1:
            result = _through(b, inst, position, b.gep(types.I8, parts[0], pointer.offset))
        else:
            result = self.access(b, inst, position, pointer, parts[0], parts[1])
        return [] if inst.type is types.VOID else [result]

    def access(
        self, b: Builder, inst: Inst, position: int, pointer: _Pointer, handle: Value, place: Value
    ) -> Value:
        image = image_of(handle.type)
        place = images.texel_coordinate(b, image, place)
        ty = inst.type if inst.op is ops.LOAD else inst.args[1 - position].type
        offset = pointer.offset
        if inst.flags & flags.ATOMIC:
            lane = images.writable(handle).texel.elem
            if image.channels != 1 or ty.bits != lane.bits or constants.int_value(offset):
                raise Reject(
                    f"an atomic on a texel needs a format of one {ty} channel, such as R32i, "
                    f"R32ui, R32f or R64i; {handle.type} has another"
                )
            texel = types.pointer_type(spaces.IMAGE, lane)
            return _through(
                b, inst, position, b.spv("OpImageTexelPointer", texel, handle, place, 0)
            )
        size, element = self.layout.store_size(ty), image.element
        end = size + (offset.value if isinstance(offset, ConstInt) else 0)
        if ty.scalar.kind not in (types.INT, types.FLOAT) or ty.scalar.bits % 8 or (
            end > 4 * element.bits // 8
        ):  # fmt: skip
            raise Reject(f"this access of {ty} does not fit a texel, which is four of {element}")
        lanes = _Lanes(b, element, ty, offset, inst.align or self.layout.alignment(ty))
        if inst.op is ops.LOAD:
            return lanes.take(lambda n: _read(b, handle, place, n))
        whole = pointer.width or (image.channels or 4) * element.bits // 8
        if constants.int_value(offset) == 0 and size >= whole:
            before: Value = constants.zero(types.vector_type(element, 4))
        else:
            before = _read(b, handle, place, 4)
        images.write(b, handle, place, lanes.put(before, inst.args[0]))
        return GONE


def _sum(b: Builder, x: Value, y: Value) -> Value:
    if isinstance(x, ConstInt) and isinstance(y, ConstInt):
        return i32(x.value + y.value)
    return y if x is i32(0) else x if y is i32(0) else b.add(x, y)


def _through(b: Builder, inst: Inst, position: int, pointer: Value) -> Value:
    """The same access, through another pointer."""
    again = inst.copy()
    again.args[position] = pointer
    return b.insert(again)


def _read(b: Builder, handle: Value, place: Value, lanes: int) -> Value:
    texel = images.resized(b, images.read(b, handle, place), lanes)
    return b.convert(texel, image_of(handle.type).element)


class _Lanes:
    """Where an access lies in a texel: `count` lanes of `unit`, from lane `first`.

    The unit is the texel's own element, unless the access is narrower or not aligned to it.
    """

    __slots__ = ("b", "count", "first", "ty", "unit", "view")

    def __init__(self, b: Builder, element: Type, ty: Type, offset: Value, align: int) -> None:
        size, step = ty.scalar.bits * ty.lanes // 8, element.bits // 8
        known = offset.value if isinstance(offset, ConstInt) else align
        while size % step or known % step:
            step //= 2
        self.b = b
        self.ty = ty
        self.unit = element if 8 * step == element.bits else types.int_type(8 * step)
        self.view = types.vector_type(self.unit, 4 * element.bits // self.unit.bits)
        self.count = size // step
        is_known = isinstance(offset, ConstInt)
        self.first = i32(known // step) if is_known else b.lshr(offset, step.bit_length() - 1)

    @property
    def piece(self) -> Type:
        return types.vector_type(self.unit, self.count) if self.count > 1 else self.unit

    def take(self, read: Callable[[int], Value]) -> Value:
        b = self.b
        if self.first is i32(0) and self.view.count == 4:
            return b.bitcast(read(self.count), self.ty)
        view = b.bitcast(read(4), self.view)
        lanes = [
            b.emit(ops.EXTRACTELEMENT, self.unit, [view, _sum(b, self.first, i32(lane))])
            for lane in range(self.count)
        ]
        return b.bitcast(b.construct(self.piece, lanes) if self.count > 1 else lanes[0], self.ty)

    def put(self, texel: Value, x: Value) -> Value:
        b = self.b
        x = b.bitcast(x, self.piece)
        if self.first is i32(0) and isinstance(texel, constants.ConstNull):
            return b.bitcast(images.resized(b, x, self.view.count), texel.type)
        view = b.bitcast(texel, self.view)
        for lane in range(self.count):
            member = b.extract(x, lane) if self.count > 1 else x
            view = b.emit(
                ops.INSERTELEMENT, self.view, [view, member, _sum(b, self.first, i32(lane))]
            )
        return b.bitcast(view, texel.type)
