"""How a kernel uses the memory behind one pointer, and the element type that suits those uses."""

from __future__ import annotations

from math import gcd

from spvbackend.ir import atomics, flags, ops, types
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final

_SAME_OBJECT: Final = (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST, ops.SELECT, ops.PHI, ops.FREEZE)
_BLOCK_OPERATIONS: Final = (ops.MEMCPY, ops.MEMMOVE, ops.MEMSET)


class Usage:
    """The uses of the pointers that come from one root.

    accessed   the types that are loaded and stored, each with its least alignment
    indexed    the source types of the GEPs
    copied     the least alignment of a block operation, or 0
    fetches    the loads of pointers, and of what holds some
    compared   the comparisons of pointers
    derived    the pointers themselves
    written    whether it may be written; a pointer that leaves our sight may be
    varying    whether some offset is only known at run time
    observed   whether some access is volatile
    """

    __slots__ = (
        "accessed", "atomic", "compared", "copied", "derived", "fetches", "indexed", "layout",
        "observed", "varying", "written",
    )  # fmt: skip

    def __init__(self, layout: DataLayout) -> None:
        self.layout = layout
        self.accessed: dict[Type, int] = {}
        self.indexed: dict[Type, None] = {}
        self.atomic = types.VOID
        self.copied = 0
        self.fetches: list[Inst] = []
        self.compared: list[Inst] = []
        self.derived: set[Value] = set()
        self.written = False
        self.varying = False
        self.observed = False

    def add(self, root: Value, users: dict[Value, list[Inst]]) -> Usage:
        pointers = [root]
        seen = {root}
        for pointer in pointers:  # a worklist
            for inst in users.get(pointer, []):
                if inst.op not in _SAME_OBJECT or inst.type.kind != types.POINTER:
                    self._use(inst, pointer)
                elif inst not in seen:
                    seen.add(inst)
                    pointers.append(inst)
                    self._derive(inst)
        self.derived |= seen
        return self

    def _derive(self, inst: Inst) -> None:
        if inst.op is ops.GEP:
            self.indexed[inst.elem] = None
            self.varying = self.varying or constant_offset(self.layout, inst) is None
        elif inst.op is ops.PHI or inst.op is ops.SELECT:
            self.varying = True
        elif inst.type.elem is not types.VOID:  # the operand of a SPIR-V instruction
            self.accessed.setdefault(inst.type.elem, 1)

    def _use(self, inst: Inst, pointer: Value) -> None:
        op = inst.op
        self.observed = self.observed or bool(inst.flags & flags.VOLATILE)
        if op in _BLOCK_OPERATIONS:
            self.copied = gcd(self.copied, inst.align or 1)
            self.written = self.written or inst.args[0] is pointer
            self.varying = True
        elif op is ops.LOAD or op is ops.STORE or op is ops.CMPXCHG or op.family == ops.ATOMICRMW:
            self.written = self.written or op is not ops.LOAD
            if atomics.address(inst) is pointer:
                ty = atomics.accessed_type(inst)
                alignment = inst.align or self.layout.alignment(ty)
                self.accessed[ty] = gcd(self.accessed.get(ty, 0), alignment)
                if ty.has_pointer and op is ops.LOAD:
                    self.fetches.append(inst)
                if inst.flags & flags.ATOMIC:
                    self.atomic = ty
        elif op.family == ops.ICMP:
            self.compared.append(inst)
        else:
            self.written = True

    def element(self) -> Type:
        """The element of the array in which most accesses are one plain chain."""
        leaves = list(
            dict.fromkeys([self._number(it) for ty in self.accessed for it in leaf_types(ty)])
        )
        if not leaves:
            return types.int_type(8 * gcd(self.copied, 4))
        whole = [ty for ty in self.indexed if ty.kind == types.STRUCT and self._holds(ty, leaves)]
        if whole and len(leaves) > 1:
            return max(whole, key=self.layout.size)
        if len(self.accessed) == 1:
            (only,) = self.accessed
            if only.kind == types.VECTOR and only.elem is leaves[0] and self._steps_by(only):
                return only
        narrowest = min(leaves, key=lambda leaf: leaf.bits)
        return self.atomic if self.atomic in leaves and narrowest.bits >= 32 else narrowest

    def _number(self, leaf: Type) -> Type:
        """A scalar of a width that SPIR-V has, for any scalar."""
        if leaf.bits in (8, 16, 32, 64):
            return leaf
        return types.int_type(8 * gcd(self.layout.store_size(leaf), 4))

    def _holds(self, struct: Type, leaves: list[Type]) -> bool:
        """Whether an array of the struct has a member of each accessed type, and suits each GEP."""
        held = types.held_types(struct)
        if struct.flag or any([ty.kind == types.ARRAY and not ty.count for ty in held]):
            return False
        members = [self._number(leaf) for leaf in leaf_types(struct)]
        strangers = [ty for ty in self.indexed if ty not in held and ty is not types.I8]
        return not strangers and all([leaf in members for leaf in leaves])

    def _steps_by(self, vector: Type) -> bool:
        """Whether each access is of a whole element of an array of the vector."""
        size = self.layout.size(vector)
        strides = [self.layout.size(ty) for ty in self.indexed if ty is not types.I8]
        return self.accessed[vector] % size == 0 and all([each % size == 0 for each in strides])
