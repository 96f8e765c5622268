"""The instructions on memory and images, and what indexing a value means."""

from __future__ import annotations

from spvbackend.builder import operations, types
from spvbackend.builder.arithmetic import Arithmetic
from spvbackend.builder.emitter import instruction
from spvbackend.builder.operations import look_up
from spvbackend.builder.types import Type, f32, i32, require, spell, u32, void
from spvbackend.builder.values import Buffer, Operand, Value, constant
from spvbackend.ir import spaces

_RESOURCE = "llvm.spv.resource."
# The axes of each dimensionality of image, by its number in SPIR-V.
_AXES = {0: 1, 1: 2, 2: 3, 3: 3, 5: 1}
_CUBE = 3

Coordinate = Operand | tuple[Operand, ...]


class Memory(Arithmetic):
    @instruction
    def element(self, base: Value, index: Value | int) -> Value:
        """A pointer to an element of a buffer, or to a member of what `base` points to."""
        whole = pointee(self._body.base(base))
        if isinstance(index, Value):
            kind = self._body.operand(index).type.kind
            require(kind in types.INTEGERS, f"an index is an integer, not {index.type!r}")
            require(whole.kind != "struct", "a struct's member is chosen by a Python integer")
        member = types.member(whole, 0 if isinstance(index, Value) else index)
        ty = types.pointer_to(member, base.type.size, base.type.writable)
        position = index if isinstance(index, Value) else constant(u32, index)
        if position.type.size < 32:  # LLVM takes every index as signed
            position = self.convert(position, i32)
        elif position.type == u32 and not self._body.symbols.vulkan and _is_vast(whole):
            position = self.convert(position, types.i64)
        if isinstance(base, Buffer):
            handle = base.handle._use(self._block)
            name = f"{_RESOURCE}getpointer.p{ty.size}.{types.suffix(handle.type)}"
            return self._call(ty, name, handle, self.convert(position, u32))
        return self._emit(ty, f"getelementptr {spell(whole)}, {base}, i32 0, {position}")

    @instruction
    def load(
        self, address: Value, *, ordering: str | None = None, scope: str | None = None
    ) -> Value:
        """With an `ordering`, the load is atomic."""
        ty = _accessed(self._body.operand(address))
        if ordering is None:
            return self._emit(ty, f"load {spell(ty)}, {address}")
        require(ordering not in ("release", "acq_rel"), f"a load cannot be '{ordering}'")
        clause = _atomic_clause(address, ordering, scope)
        return self._emit(ty, f"load atomic {spell(ty)}, {address} {clause}, align {ty.size // 8}")

    @instruction
    def store(
        self,
        address: Value,
        value: Operand,
        *,
        ordering: str | None = None,
        scope: str | None = None,
    ) -> None:
        """With an `ordering`, the store is atomic."""
        ty = self._written(address)
        operands = f"{self._body.operand(value, ty)}, {address}"
        if ordering is not None:
            require(ordering not in ("acquire", "acq_rel"), f"a store cannot be '{ordering}'")
            clause = _atomic_clause(address, ordering, scope)
            operands = f"atomic {operands} {clause}, align {ty.size // 8}"
        self._emit(void, "store " + operands)

    @instruction
    def atomic(
        self, operator: str, address: Value, value: Operand, *, ordering: str = "relaxed",
        scope: str | None = None,
    ) -> Value:  # fmt: skip
        """Apply an operator such as "+", "min" or "exchange", and give the old value."""
        ty = self._written(address)
        clause = _atomic_clause(address, ordering, scope)
        kind = operations.spelling(operations.ATOMICS, operator, "atomic operator", ty)
        return self._emit(
            ty, f"atomicrmw {kind} {address}, {self._body.operand(value, ty)} {clause}"
        )

    @instruction
    def compare_exchange(
        self, address: Value, expected: Operand, value: Operand, *, ordering: str = "relaxed",
        scope: str | None = None,
    ) -> Value:  # fmt: skip
        """Store `value` if the memory has the bits of `expected`, and give the old value."""
        ty = self._written(address)
        clause = _atomic_clause(address, ordering, scope)
        bits = Type("unsigned", ty.size)
        old, new = (self.bitcast(self._body.operand(x, ty), bits) for x in (expected, value))
        failing = {"release": "relaxed", "acq_rel": "acquire"}.get(ordering, ordering)
        text = f"cmpxchg {address}, {old}, {new} {clause} {operations.ORDERINGS[failing]}"
        return self.bitcast(
            self.extract(self._emit(types.struct(bits, types.boolean), text), 0), ty
        )

    def fence(self, ordering: str = "acq_rel", scope: str = "device") -> None:
        require(ordering != "relaxed", "a fence cannot be 'relaxed'")
        self._emit(void, "fence " + _ordered(ordering, scope))

    def barrier(self) -> None:
        """Wait for the whole workgroup, and see what it wrote."""
        self._call(void, "llvm.spv.all.memory.barrier.with.group.sync")

    def _written(self, address: Value) -> Type:
        ty = _accessed(self._body.operand(address))
        require(address.type.writable, "this memory is read-only")
        return ty

    # Images

    @instruction
    def size(self, resource: Value) -> Value:
        """A buffer's number of elements, or an image's extents and then its number of layers."""
        if isinstance(resource, Buffer):
            return self.op(_RESOURCE + "getdimensions.x", resource)
        image = self._image(resource)
        count = _coordinates(image) - (image.numbers[0] == _CUBE)
        return self.op(_RESOURCE + "getdimensions." + "xyz"[:count], resource)

    @instruction
    def sample(
        self, image: Value, sampler: Value, coordinate: Coordinate, level: Operand | None = None
    ) -> Value:
        """Four filtered channels, at a level of detail or else at the one that derivatives give."""
        ty = self._image(image)
        require(not ty.writable, "a storage image cannot be sampled; index it")
        self._body.operand(sampler, Type("sampler"))
        args = [image, sampler, self._coordinate(ty, coordinate, f32)]
        args += [] if level is None else [self._body.operand(level, f32)]
        offset = constant(types.lanes_of(i32, _AXES[ty.numbers[0]]), 0)
        name = _RESOURCE + ("sample" if level is None else "samplelevel")
        return self.op(name, *args, offset, type=types.vector(ty.members[0], 4))

    def _image(self, image: Value) -> Type:
        ty = self._body.operand(image).type
        require(ty.kind == "image", f"expected an image, but got {ty!r}")
        return ty

    def _coordinate(self, image: Type, given: Coordinate, scalar: Type) -> Value:
        """A coordinate from a vector or from its lanes. Integers may be of either sign."""
        ty = types.lanes_of(scalar, _coordinates(image))
        parts = list(given) if isinstance(given, tuple) else [given]
        for index, x in enumerate(parts):
            if scalar == i32 and isinstance(x, Value) and x.type.scalar == u32:
                parts[index] = self.convert(x, types.with_scalar(x.type, i32))
        return self._body.operand(parts[0], ty) if len(parts) == 1 else self.construct(ty, *parts)

    # Indexing

    @instruction
    def _address(self, base: Value, *indices: Value | int) -> Value:
        if base.type.kind == "image":
            ty = types.pointer_to(base.type.members[0], spaces.STORAGE_BUFFER, base.type.writable)
            at = self._coordinate(base.type, indices, i32)
            return self.op(_RESOURCE + "getpointer", base, at, type=ty)
        for index in indices:
            base = self.element(base, index)
        return base

    @instruction
    def _read(self, base: Value, *indices: Value | int) -> Value:
        """base[indices]. An array or a struct in memory is not loaded, so it can be indexed too."""
        ty = base.type
        if ty.kind == "image":
            at, texel = self._coordinate(ty, indices, i32), types.vector(ty.members[0], 4)
            return self.op(_RESOURCE + "load.typedbuffer", base, at, type=texel)
        if ty.kind == "pointer":
            address = self._address(base, *indices)
            return address if pointee(address).kind in ("array", "struct") else self.load(address)
        for index in indices:
            base = self.extract(base, index)
        return base

    @instruction
    def _write(self, base: Value, value: Operand, *indices: Value | int) -> None:
        ty = base.type
        if ty.kind == "image":
            require(ty.writable, "a sampled image is read-only")
            texel = self._body.operand(value, types.vector(ty.members[0], 4))
            self.op(
                _RESOURCE + "store.typedbuffer", base, self._coordinate(ty, indices, i32), texel
            )
            return
        require(
            ty.kind == "pointer",
            f"{base!r} is a value, and cannot change; write to a lane in memory as `x[i, lane]`",
        )
        address = self._address(base, *indices)
        if isinstance(value, Value) and value.type.kind == "pointer" != pointee(address).kind:
            value = self.load(value)
        self.store(address, value)


def pointee(address: Value) -> Type:
    require(address.type.kind == "pointer", f"expected a pointer, but got {address.type!r}")
    return address.type.members[0]


def _accessed(address: Value) -> Type:
    ty = pointee(address)
    require(ty.kind != "array" or ty.size > 0, "a buffer is accessed through `element`, or `x[i]`")
    return ty


def _is_vast(ty: Type) -> bool:
    """Whether it may have members whose index is negative as an i32."""
    return ty.kind == "array" and not 0 < ty.size <= 1 << 31


def _coordinates(image: Type) -> int:
    dimensionality, _, arrayed = image.numbers[:3]
    return _AXES[dimensionality] + arrayed


def _atomic_clause(address: Value, ordering: str, scope: str | None) -> str:
    require(pointee(address).kind in types.NUMBERS, "an atomic operation works on a scalar number")
    widest = "workgroup" if address.type.size == spaces.WORKGROUP else "device"
    return _ordered(ordering, scope or widest)


def _ordered(ordering: str, scope: str) -> str:
    among = look_up(operations.SCOPES, scope, "scope")
    return f'syncscope("{among}") {look_up(operations.ORDERINGS, ordering, "ordering")}'
