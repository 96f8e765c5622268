"""GEPs as access chains.

A GEP with a real source type is a chain over that type. LLVM prefers byte offsets, though, and a
chain over bytes takes a cast on each side. So an offset is first looked for in the base's pointee:

    %p points to {i32, [4 x float]}
    getelementptr i8, ptr %p, i64 12      =>   OpPtrAccessChain %p, 0, 1, 2
"""

from __future__ import annotations

from bisect import bisect_right

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.constants import ConstInt, const_int, i32
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.physical.deduce_types.casts import Caster
from spvbackend.passes.physical.deduce_types.constraints import is_byte_offset
from spvbackend.passes.physical.deduce_types.storage import Storage

# By whether pointers are untyped, and whether the chain is in bounds.
_CHAINS: Final = {
    (False, False): ops.op("OpPtrAccessChain"),
    (False, True): ops.op("OpInBoundsPtrAccessChain"),
    (True, False): ops.op("OpUntypedPtrAccessChainKHR"),
    (True, True): ops.op("OpUntypedInBoundsPtrAccessChainKHR"),
}


class Chains:
    """Lowers GEPs."""

    __slots__ = ("caster", "layout", "storage")

    def __init__(self, caster: Caster, storage: Storage) -> None:
        self.caster = caster
        self.storage = storage
        self.layout = storage.layout

    def indexable(self, ty: Type) -> bool:
        return self.storage.indexable(ty)

    def lower(self, gep: Inst, wanted: Type) -> Value:
        """The address. `wanted` is the pointee that its users would like."""
        if gep.type.kind == types.VECTOR:
            raise Reject("SPIR-V has no 'getelementptr' on vectors of pointers")
        base, indices, source = gep.args[0], gep.args[1:], gep.elem
        inbounds = bool(gep.flags & flags.INBOUNDS)
        if not indices:
            return base
        if gep.extra is not None and decorations(gep) and indices == [constants.zero(types.I32)]:
            held = base.type.elem  # the decorations need a pointer of their own
            return self._chain(base, held if self.indexable(held) else types.I8, indices, inbounds)
        if is_byte_offset(source, len(indices)):
            return self._scaled(base, indices[0], self.layout.size(source), wanted, inbounds)
        if not self.indexable(source):
            return self._by_offsets(base, source, indices, wanted)
        held = base.type.elem
        source = held if source.kind == held.kind == types.POINTER else self.typed(source)
        if held.kind == types.ARRAY and held.elem is source and held.count:
            return self._chain(base, held, [i32(0), *indices], inbounds)
        return self._chain(base, source, indices, inbounds)

    def member(self, base: Value, ty: Type, index: int) -> Value:
        """The address of a member of the `ty` at `base`."""
        offset = const_int(self.caster.pointees.address, self.layout.offset(ty, index))
        return self._scaled(base, offset, 1, ty.member(index), False)

    def typed(self, ty: Type) -> Type:
        return self.caster.pointees.typed(ty)

    def _chain(self, base: Value, source: Type, indices: list[Value], inbounds: bool) -> Value:
        caster = self.caster
        pointees = caster.pointees
        reached = source
        for index in indices[1:]:
            reached = reached.member(constants.int_value(index) or 0)
        args = [caster.pointing(base, source), *indices]
        if pointees.untyped:  # the base type cannot be a pointer
            unit = pointees.address if source.kind == types.POINTER else source
            args.insert(0, constants.undef(unit))
        ty = pointees.pointer_to(base.type.space, reached)
        return caster.emit(_CHAINS[pointees.untyped, inbounds], ty, args)

    def _scaled(self, base: Value, index: Value, scale: int, wanted: Type, inbounds: bool) -> Value:
        """base + index * scale bytes."""
        held, layout = base.type.elem, self.layout
        if scale == 0 or index is constants.zero(index.type):
            return base
        if self.indexable(held) and layout.size(held):
            if layout.size(held) == scale:
                return self._chain(base, held, [index], inbounds)
            if isinstance(index, ConstInt):
                whole, rest = divmod(index.signed * scale, layout.size(held))
                path = self._path(held, rest, wanted)
                if path is not None:
                    first = const_int(self.caster.pointees.address, whole)
                    inbounds = inbounds and (whole >= 0 or rest == 0)
                    return self._chain(base, held, [first, *path], inbounds)
            elif held.kind == types.ARRAY and layout.stride(held) == scale:
                return self._chain(base, held, [i32(0), index], inbounds)
        if self.indexable(wanted) and layout.size(wanted) == scale:
            return self._chain(base, wanted, [index], inbounds)
        unit = types.I8 if scale == 1 else types.array_type(types.I8, scale)
        return self._chain(base, unit, [index], inbounds)

    def _path(self, ty: Type, offset: int, wanted: Type) -> list[Value] | None:
        """The indices of a member at an offset: one of the type `wanted`, or else the outermost."""
        path: list[Value] = []
        outermost = None
        while True:
            if offset == 0:
                if ty is wanted:
                    return path
                outermost = list(path) if outermost is None else outermost
            if not ty.is_aggregate or not ty.length or not self.layout.size(ty):
                return outermost
            if ty.kind == types.STRUCT:
                index = bisect_right(self.layout.offsets(ty), offset) - 1
            else:
                index = offset // self.layout.stride(ty)
            if index >= ty.length or index >> 31:
                return outermost
            offset -= self.layout.offset(ty, index)
            path.append(i32(index))
            ty = ty.member(index)

    def _by_offsets(self, base: Value, source: Type, indices: list[Value], wanted: Type) -> Value:
        """One step for each index, by the module's data layout."""
        ty = types.array_type(source, 0)
        for index in indices:
            number = constants.int_value(index) or 0
            if ty.kind == types.STRUCT:
                base = self.member(base, ty, number)
            else:
                base = self._scaled(base, index, self.layout.stride(ty), wanted, False)
            ty = ty.member(number)
        return base
