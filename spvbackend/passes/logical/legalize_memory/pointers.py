"""The first walk: no instruction computes a pointer or a handle any more.

Each is replaced by a `Pointer`, which only the instructions that reach memory or a resource still
have as operands, and those with a single root. Where there were several, the instruction stands
once for each, under branches on the tag.
"""

from __future__ import annotations

from collections.abc import Callable

from spvbackend.analysis.provenance import Provenance
from spvbackend.diagnostics import Reject
from spvbackend.ir import atomics, constants, flags, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstNull
from spvbackend.ir.handles import is_handle, is_reference
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory import merges
from spvbackend.passes.logical.legalize_memory.arithmetic import apply, as_index, quotient, total
from spvbackend.passes.logical.legalize_memory.numbers import Numbers, is_device_address
from spvbackend.passes.logical.legalize_memory.offsets import ZERO, Offset, Term, gep_offset
from spvbackend.passes.logical.legalize_memory.paths import counted
from spvbackend.passes.logical.legalize_memory.roots import (
    BUFFER,
    DEVICE,
    FIRST,
    NOTHING,
    RESOURCE,
    Deferred,
    Pointer,
    Root,
    Roots,
)
from spvbackend.passes.logical.legalize_memory.short_addresses import ShortAddresses
from spvbackend.passes.logical.legalize_memory.uses import Uses, refers

_TO_INTEGER: Final = frozenset((ops.PTRTOINT, ops.PTRTOADDR))
_QUERIES: Final = ("OpGenericCastToPtrExplicit", "OpGenericPtrMemSemantics")
# Without one of these, an index times its stride may wrap round 32 bits and be in bounds again.
_NO_WRAP: Final = flags.INBOUNDS | flags.NUSW | flags.NUW | flags.STRUCTURED
_LARGE: Final = 512  # bytes


def lower_pointers(fn: Function, roots: Roots, provenance: Provenance | None) -> list[Inst]:
    """The result is the instructions that have a `Pointer` as an operand."""
    walk = _Walk(fn, roots, provenance)
    rewrite(fn, walk.lower, fn.non_numeric_ops(), resolved=True)
    walk.phis.finish(fn)
    for phi in walk.carrying_phis:
        phi.args = [walk.numbers.lowered(arg) for arg in phi.args]
    return walk.uses.accesses


class _Walk:
    __slots__ = (
        "carrying_phis", "fn", "layout", "numbers", "phis", "provenance", "roots", "short", "uses",
    )  # fmt: skip

    def __init__(self, fn: Function, roots: Roots, provenance: Provenance | None) -> None:
        self.fn = fn
        self.roots = roots
        self.layout = roots.layout
        self.provenance = provenance
        self.numbers = Numbers(roots, Builder(fn, fn.blocks[0]))
        self.phis = merges.Phis(roots)
        self.carrying_phis: list[Inst] = []
        self.uses = Uses(fn, self.numbers)
        self.short: ShortAddresses | None = None
        if self.layout.pointer_bits != 64 and not fn.non_numeric_ops().isdisjoint(_TO_INTEGER):
            self.short = ShortAddresses(fn)

    def lower(self, b: Builder, inst: Inst) -> Value | None:
        if not inst.type.has_pointer and inst.op not in _TO_INTEGER:
            for arg in inst.args:
                if arg.type.has_pointer:
                    break
            else:
                return None
        self.numbers.b = b
        rule = _RULES.get(inst.op)
        if rule is not None:
            return rule(self, b, inst)
        family = inst.op.family
        if family == ops.ATOMICRMW:
            return self.access(b, inst)
        if family == ops.SPIRV:
            return self.target_operation(b, inst)
        if family == ops.ICMP and inst.type is types.I1:
            x, y = [self.numbers.pointer(arg) for arg in inst.args]
            return self.numbers.compare(inst.op.name.removeprefix("icmp."), x, y)
        return self.carry(b, inst)

    def roots_of(self, inst: Inst) -> tuple[Root, ...]:
        if is_device_address(inst.type):
            return (self.roots.device,)
        assert self.provenance is not None
        origins = self.provenance.origins(inst, self.fn)
        roots = tuple([self.roots.place(origin).root for origin in origins])
        if self.roots.device in roots:  # its address stands for mere numbers too
            return (self.roots.device, *[it for it in roots if it.kind not in (DEVICE, NOTHING)])
        if len(roots) == 1 and roots[0].tag == 0:  # only with several is the high word kept
            return (roots[0], self.roots.stray)
        return roots

    # Instructions that make pointers

    def alloca(self, b: Builder, inst: Inst) -> Value:
        return self.roots.place(inst)

    def gep(self, b: Builder, inst: Inst) -> Value:
        base, numbers, bits = inst.args[0], self.numbers, inst.flags
        if self.roots.ctx.in_member_indices or inst.type.space == spaces.UNIFORM:
            bits |= flags.STRUCTURED
        step = gep_offset(self.layout, inst.elem, inst.args[1:], bits)
        if inst.type.kind == types.VECTOR:
            addresses = numbers.member(inst.type, base)
            return numbers.displace(b.splat(inst.type.with_scalar(types.I64), addresses), step)
        if step.is_zero:
            return base if isinstance(base, Deferred) else self.numbers.pointer(base)
        pointer = self.numbers.pointer(base)
        if pointer.is_address:
            return Pointer(inst.type, pointer.roots, numbers.displace(pointer.selector, step), ZERO)
        if self.layout.pointer_bits == 32 and step.step > 1 and not bits & _NO_WRAP:
            step = Offset(step.constant, (Term(total(b, Offset(0, step.terms)), 1),))
        if inst in self.roots.far and pointer.roots:  # the tag takes the high bits
            address = numbers.displace(numbers.integer(pointer), step)
            roots = tuple(dict.fromkeys([*pointer.roots, self.roots.null, self.roots.stray]))
            pointer = numbers.decode(inst.type, address, roots).at(pointer.offset)
        if step.terms and len(pointer.roots) == 1 and pointer.root.space == spaces.UNIFORM:
            step = counted(self.layout, pointer.root.type, pointer.offset.constant, step)
        offset = step if pointer.offset is ZERO else pointer.offset.plus(step)
        if offset.is_long:
            unit = offset.step
            index = total(numbers.b, Offset(0, offset.terms).divided(unit))
            offset = Offset(offset.constant, (Term(index, unit),))
        return pointer.at(offset)

    def same_pointer(self, b: Builder, inst: Inst) -> Value:
        source = inst.args[0]
        if isinstance(source, Deferred):
            return source
        if not is_reference(inst.type) or not is_reference(source.type):
            return self.cast_lanes(b, inst)
        pointer = self.numbers.pointer(source)
        is_number = pointer.is_address or {root.tag for root in pointer.roots} == {0}
        if is_device_address(inst.type) and is_number:
            return self.numbers.device_pointer(inst.type, self.numbers.integer(pointer))
        return Pointer(inst.type, pointer.roots, pointer.selector, pointer.offset, pointer.flags)

    def cast_lanes(self, b: Builder, inst: Inst) -> Value:
        """A cast of a vector of pointers, or between one of a single lane and a pointer."""
        source = inst.args[0]
        if not is_reference(inst.type.scalar):
            return b.bitcast(source, inst.type)
        if inst.type.kind == types.VECTOR:
            lanes = self.numbers.member(inst.type, source)
            return b.splat(inst.type.with_scalar(types.I64), lanes)
        address = b.extract(self.numbers.lowered(source), 0)
        return self.numbers.decode(inst.type, address, self.roots_of(inst))

    def handle(self, b: Builder, inst: Inst) -> Value:
        roots = self.roots.place(inst.args[0]).roots
        index = FIRST if roots[0].count == 1 else as_index(self.numbers.b, inst.args[1])
        return Pointer(inst.type, roots, index, ZERO, inst.flags & flags.NONUNIFORM)

    def phi(self, b: Builder, inst: Inst) -> Value | None:
        if is_reference(inst.type):
            return self.phis.begin(self.numbers, inst, self.roots_of(inst))
        inst.type = self.roots.storage.value_type(inst.type)
        self.carrying_phis.append(inst)
        return None

    def select(self, b: Builder, inst: Inst) -> Value | None:
        if not is_reference(inst.type):
            return self.carry(b, inst)
        x, y = [self.numbers.pointer(arm) for arm in inst.args[1:]]
        return merges.select(self.numbers, inst.type, inst.args[0], x, y, self.roots_of(inst))

    def freeze(self, b: Builder, inst: Inst) -> Value | None:
        if not is_reference(inst.type):
            return self.carry(b, inst)
        pointer = self.numbers.pointer(inst.args[0])
        return pointer if pointer.roots else self.numbers.pointer(constants.zero(inst.type))

    def to_integer(self, b: Builder, inst: Inst) -> Value:
        if inst.type.kind == types.VECTOR:
            return b.resize(self.numbers.lowered(inst.args[0]), inst.type)
        pointer = self.numbers.pointer(inst.args[0])
        if inst.type.bits <= 32 and self.layout.pointer_bits == 64:
            return b.resize(self.numbers.low_word(pointer), inst.type)
        if self.short is not None and not pointer.is_address:
            if self.short.needs_only_offset(inst, pointer):
                return b.resize(self.numbers.low_word(pointer), inst.type)
        return b.resize(self.numbers.integer(pointer), inst.type)

    def from_integer(self, b: Builder, inst: Inst) -> Value:
        address = b.resize(inst.args[0], inst.type.with_scalar(types.I64))
        if inst.type.kind == types.VECTOR:
            return address
        return self.numbers.decode(inst.type, address, self.roots_of(inst))

    # Instructions that only carry them

    def carry(self, b: Builder, inst: Inst) -> Value | None:
        """Give an instruction on vectors or aggregates numbers in place of pointers."""
        inst.args = [self.numbers.member(inst.type, arg) for arg in inst.args]
        if not is_reference(inst.type):
            inst.type = self.roots.storage.value_type(inst.type)
            return None
        carried = inst.copy()
        is_lane = inst.op is ops.EXTRACTELEMENT
        carried.type = types.I64 if is_lane else self.roots.storage.value_type(inst.type)
        return self.numbers.decode(inst.type, b.insert(carried), self.roots_of(inst))

    def call(self, b: Builder, inst: Inst) -> Value | None:
        callee, storage = inst.args[0], self.roots.storage
        if not isinstance(callee, Function):
            raise Reject("a shader cannot call through a pointer")
        given = inst.args[1:]
        if not any([storage.value_type(item.type) is not item.type for item in (inst, *given)]):
            inst.elem = callee.value_type
            return None
        from spvbackend.passes.logical.legalize_memory.signatures import pass_arguments

        call = inst.copy()
        call.args[1:] = pass_arguments(self.numbers, callee, given)
        call.elem, call.type = callee.value_type, callee.result_type
        result = self.uses.emit(
            b, call, [n for n, arg in enumerate(call.args) if n and refers(arg)]
        )
        is_address = is_device_address(inst.type)
        return self.numbers.device_pointer(inst.type, result) if is_address else result

    # Instructions that use them

    def access(self, b: Builder, inst: Inst) -> Value | None:
        """A load, a store or an atomic."""
        args, ty = inst.args, inst.type
        position = 1 if inst.op is ops.STORE else 0
        accessed = atomics.accessed_type(inst)
        if accessed.has_pointer:
            if inst.flags & flags.ATOMIC and accessed.kind == types.POINTER:
                return self.atomic_on_pointers(b, inst, position)
            if inst.op is ops.STORE:
                args[0] = self.numbers.lowered(args[0])
        if accessed.is_aggregate and self.layout.size(accessed) > _LARGE and not ty.has_pointer:
            whole = self.through_variable(b, inst, accessed)
            if whole is not None:
                return whole
        if not ty.has_pointer:
            pointer = args[position]
            if not isinstance(pointer, Deferred):
                pointer = args[position] = self.numbers.pointer(pointer)
                if len(pointer.roots) == 1 and self.uses.is_reachable(
                    inst, position, pointer.roots[0]
                ):
                    self.uses.accesses.append(inst)
                    return None
            return self.uses.emit(b, inst.copy(), [position])
        if is_handle(ty) and inst.op is ops.LOAD:
            pointer = self.numbers.pointer(args[0])
            if pointer.roots and all([root.kind == RESOURCE for root in pointer.roots]):
                return self.descriptor_handle(inst, pointer)
        lowered = inst.copy()
        lowered.type = self.roots.storage.value_type(ty)
        result = self.uses.emit(b, lowered, [position])
        return self.numbers.decode(ty, result, self.roots_of(inst)) if is_reference(ty) else result

    def atomic_on_pointers(self, b: Builder, inst: Inst, position: int) -> Value:
        """The same atomic on an i64."""
        ty, lowered = atomics.accessed_type(inst), inst.copy()
        for index, arg in enumerate(inst.args):
            if index != position:
                lowered.args[index] = self.numbers.integer(self.numbers.pointer(arg))
        if inst.op is ops.STORE:
            return self.uses.emit(b, lowered, [position])
        if inst.op is not ops.CMPXCHG:
            lowered.type = types.I64
            return self.numbers.decode(
                ty, self.uses.emit(b, lowered, [position]), self.roots_of(inst)
            )
        lowered.type = types.struct_type((types.I64, types.I1))
        result = self.uses.emit(b, lowered, [position])
        pair = self.roots.storage.value_type(inst.type)
        old = b.bitcast(b.extract(result, 0), pair.fields[0])
        return b.construct(pair, [old, b.extract(result, 1)])

    def through_variable(self, b: Builder, inst: Inst, ty: Type) -> Value | None:
        """A large load or store as a block operation, which is a loop and not one for each member.

        The result is None where the value is the whole of its variable anyway.
        """
        pointer = self.numbers.pointer(atomics.address(inst))
        size = constants.i32(self.layout.size(ty))
        if len(pointer.roots) == 1 and pointer.root.kind != BUFFER and pointer.root.type is ty:
            return None
        block = b.make(ops.MEMCPY, types.VOID, [], inst.flags & flags.VOLATILE)
        block.align = inst.align or self.layout.alignment(ty)
        if inst.op is ops.STORE and isinstance(inst.args[0], ConstNull):
            block.op, block.args = ops.MEMSET, [pointer, constants.i32(0), size]
            return self.uses.emit(b, block, [0])
        alloca = b.make(ops.ALLOCA, types.PTR, [])
        alloca.elem = ty
        own = self.roots.add_alloca(alloca, self.fn)
        if inst.op is ops.STORE:
            self.uses.emit(b, b.make(ops.STORE, types.VOID, [inst.args[0], own]), [1])
            block.args = [pointer, own, size]
            return self.uses.emit(b, block, [0, 1])
        block.args = [own, pointer, size]
        self.uses.emit(b, block, [0, 1])
        return self.uses.emit(b, b.make(ops.LOAD, ty, [own]), [0])

    def descriptor_handle(self, load: Inst, pointer: Pointer) -> Pointer:
        """The handle in a descriptor variable that the input declares itself."""
        b = self.numbers.b
        index = quotient(b, pointer.offset, self.layout.size(load.type))
        selector = apply(b, ops.ADD, pointer.selector, index)
        bits = 0 if isinstance(index, constants.ConstInt) else flags.NONUNIFORM
        return Pointer(load.type, pointer.roots, selector, ZERO, bits)

    def target_operation(self, b: Builder, inst: Inst) -> Value | None:
        """A SPIR-V instruction, a block operation or a buffer's length."""
        if inst.op.name == "OpConvertUToPtr" and is_device_address(inst.type):
            return self.from_integer(b, inst)
        if inst.op.name in _QUERIES:
            from spvbackend.passes.logical.legalize_memory import queries

            pointer = self.numbers.pointer(inst.args[0])
            if inst.type.kind == types.POINTER:
                return queries.checked_cast(self.numbers, inst.type, pointer)
            return queries.memory_semantics(self.numbers, pointer)
        if is_reference(inst.type):
            return Deferred(inst)
        positions = [position for position, arg in enumerate(inst.args) if refers(arg)]
        return self.uses.emit(b, inst.copy(), positions) if positions else None


_RULES: Final[dict[Op, Callable[[_Walk, Builder, Inst], Value | None]]] = {
    ops.ALLOCA: _Walk.alloca,
    ops.GEP: _Walk.gep,
    ops.BITCAST: _Walk.same_pointer,
    ops.ADDRSPACECAST: _Walk.same_pointer,
    ops.RESOURCE_ADDRESS: _Walk.same_pointer,
    ops.RESOURCE_HANDLE: _Walk.handle,
    ops.PHI: _Walk.phi,
    ops.SELECT: _Walk.select,
    ops.FREEZE: _Walk.freeze,
    ops.PTRTOINT: _Walk.to_integer,
    ops.PTRTOADDR: _Walk.to_integer,
    ops.INTTOPTR: _Walk.from_integer,
    ops.CALL: _Walk.call,
    ops.LOAD: _Walk.access,
    ops.STORE: _Walk.access,
    ops.CMPXCHG: _Walk.access,
    ops.MEMCPY: _Walk.target_operation,
    ops.MEMMOVE: _Walk.target_operation,
    ops.MEMSET: _Walk.target_operation,
    ops.RESOURCE_LENGTH: _Walk.target_operation,
}
