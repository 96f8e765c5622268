"""Variables, access chains, loads, stores and copies."""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, flags, ops, spaces, types
from spvbackend.ir.constants import ConstInt, i32
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, MDNode, Value
from spvbackend.lifter.annotations import alignment, checked_alignment
from spvbackend.lifter.body import Body, Handler, Place
from spvbackend.lifter.calls import mangled_call
from spvbackend.lifter.composites import assemble, take_apart
from spvbackend.lifter.mangle import overload_suffix
from spvbackend.lifter.resources import bind
from spvbackend.lifter.shapes import Shape, is_matrix
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction

_VOLATILE: Final = grammar.value("MemoryAccess", "Volatile|MakePointerAvailable|MakePointerVisible")
_ALIGNED: Final = grammar.value("MemoryAccess", "Aligned")
_NONTEMPORAL: Final = grammar.value("MemoryAccess", "Nontemporal")


class _Access(NamedTuple):
    align: int
    flags: int
    nontemporal: bool


def _allocate(body: Body, inst: Instruction, held: Shape, count: list[Value]) -> Inst:
    alloca = body.b.make(ops.ALLOCA, types.PTR, count)
    alloca.elem = held.type
    alloca.align = alignment(body.source, inst.result)
    body.b.insert(alloca)
    return alloca


def _variable(body: Body, inst: Instruction) -> Value:
    held, initializer = body.shapes.of_variable(inst)
    length = body.source.specialized_lengths.get(held.id)
    if length is not None:
        return _allocate(body, inst, held.members[0], [body.value(length)])
    alloca = _allocate(body, inst, held, [])
    if initializer:
        body.b.store(body.value(initializer), alloca, alloca.align)
    return alloca


def _variable_length_array(body: Body, inst: Instruction) -> Value:
    shapes = body.shapes
    held = shapes.of(inst.args[0]) if len(inst.args) > 1 else shapes.pointee(shapes.of(inst.type))
    return _allocate(body, inst, held, [body.value(inst.args[-1])])


def _pointer(body: Body, id_: int) -> Value:
    pointer = body.value(id_)
    if pointer.type.kind != types.POINTER:
        raise Reject(f"%{id_} is {pointer.type}, and not a pointer")
    return pointer


# Access chains


def _access_chain(body: Body, inst: Instruction) -> Value:
    args = inst.args[1:] if "Untyped" in inst.name else inst.args
    shape = body.shapes.of(inst.args[0]) if "Untyped" in inst.name else body.pointee(args[0])
    indices = body.operands(args[1:])
    descriptor = body.unit.descriptors.get(args[0])
    place = body.places.get(args[0])
    if place is not None and place.lane is None:
        pointer, shape = place.pointer, place.shape
    elif descriptor is not None and descriptor.shape.type.kind == types.ARRAY and indices:
        pointer, shape = bind(body, descriptor, indices.pop(0)), descriptor.shape.members[0]
    else:
        pointer = body.value(args[0])
    if not indices and place is None:
        return pointer
    if pointer.type.scalar.kind != types.POINTER:
        raise Reject(f"its base is {pointer.type}, and not a pointer")
    chain = _Chain(body, pointer, shape, flags.INBOUNDS if "InBounds" in inst.name else 0)
    if "PtrAccess" in inst.name and indices:
        stride = body.source.number(body.shapes.of_value(args[0]).id, "ArrayStride")
        chain.step_over(indices.pop(0), stride)
    lane: Value | None = None
    for position, index in enumerate(indices, 1):
        ty = chain.shape.type
        if position == len(indices) and ty.kind == types.VECTOR and ty.elem is types.I1:
            lane = index  # LLVM packs Booleans, so a lane has no address
        else:
            chain.step_into(index)
    if lane is None and chain.shape is body.shapes.of(chain.shape.id):
        return chain.address(inst.result in body.source.decorated)
    body.places[inst.result] = Place(chain.address(), chain.shape, lane)
    return GONE


class _Chain:
    """A GEP under construction, of `path` from `pointer` over `source`, which reaches `shape`."""

    __slots__ = ("body", "flags", "laid_out", "path", "pointer", "shape", "source")

    def __init__(self, body: Body, pointer: Value, shape: Shape, gep_flags: int) -> None:
        self.body = body
        self.pointer = pointer
        self.shape = shape
        self.flags = gep_flags
        self.laid_out = body.unit.is_laid_out(pointer.type.space)
        self.source = body.unit.layouts.place(shape).type if self.laid_out else shape.type
        self.path: list[Value] = [i32(0)]

    def address(self, decorated: bool = False) -> Value:
        if self.path == [i32(0)] and not decorated:
            return self.pointer
        gep = self.body.b.make(ops.GEP, self.pointer.type, [self.pointer, *self.path], self.flags)
        gep.elem = self.source
        return self.body.b.insert(gep)

    def step_over(self, count: Value, stride: int | None) -> None:
        self.path = [count]
        if self.laid_out and stride is not None:
            self._pad(self.body.unit.layouts.padded(self.source, stride), count)

    def _pad(self, padded: Type | None, index: Value) -> None:
        if padded is not None:
            self.source, self.path = padded, [index, i32(0)]

    def _offset(self, element: Type, count: Value) -> Value:
        self.source, self.path = element, [count]
        return self.address()

    def step_into(self, index: Value) -> None:
        shape, ty = self.shape, self.shape.type
        placed = self.body.unit.layouts.place(shape) if self.laid_out else None
        member = 0
        if ty.kind == types.STRUCT:
            if not isinstance(index, ConstInt) or index.value >= ty.length:
                raise Reject(f"an index into {ty} is not the constant number of a member")
            member = index.value
            self.path.append(i32(member if placed is None else placed.fields[member]))
        elif is_matrix(ty):  # where its elements lie is the implementation's own affair
            args = [self.address(), index]
            self.pointer = mangled_call(self.body, "__spirv_AccessChain", args[0].type, args, ty)
            self.source, self.path = ty.fields[0], [i32(0)]
        elif placed is not None and shape.row_major:  # a column starts in the first row
            self.pointer = self.address()
            self.pointer = self._offset(ty.elem.elem, index)
            self.source = self.body.unit.layouts.place(shape.members[0]).type
            self.path = [i32(0)]
        elif placed is not None and placed.padded is not None:
            self.pointer = self.address()
            self._pad(placed.padded, index)
        elif ty.kind == types.ARRAY or (ty.kind == types.VECTOR and ty.elem.bits % 8 == 0):
            self.path.append(index)
        else:
            raise Reject(f"a GEP cannot index {ty}")
        self.shape = shape.member(member)


# Accesses


def _access(inst: Instruction) -> _Access:
    """The memory operands. An access that is coherent by itself is lifted as a volatile one."""
    masks = [i for i, kind in enumerate(inst.kinds) if kind == "MemoryAccess"]
    aligns = [inst.args[i + 1] if inst.args[i] & _ALIGNED else 0 for i in masks]
    mask = 0
    for index in masks:
        mask |= inst.args[index]
    volatile = flags.VOLATILE if mask & _VOLATILE else 0
    return _Access(checked_alignment(min(aligns, default=0)), volatile, mask & _NONTEMPORAL != 0)


def _finish(body: Body, inst: Inst, ty: Type, access: _Access) -> Value:
    """In a buffer, no more than a scalar's alignment is known."""
    inst.align = access.align
    if not inst.align and body.unit.is_laid_out(inst.args[-1].type.space):
        inst.align = body.unit.module.layout.alignment(ty.scalar)
    if access.nontemporal:
        inst.edit().metadata["nontemporal"] = MDNode([i32(1)])
    return body.b.insert(inst)


def _member_addresses(body: Body, pointer: Value, shape: Shape) -> list[Value] | None:
    """Where each member is, if the whole cannot be accessed as its plain type."""
    scattered = shape.type.is_aggregate or shape.stride is not None
    if not scattered or not body.unit.is_laid_out(pointer.type.space):
        return None
    body.source.charge(shape.type.length)
    addresses = []
    for index in range(shape.type.length):
        chain = _Chain(body, pointer, shape, flags.INBOUNDS)
        chain.step_into(i32(index))
        addresses.append(chain.address())
    return addresses


def _read(body: Body, pointer: Value, shape: Shape, access: _Access) -> Value:
    addresses = _member_addresses(body, pointer, shape)
    if addresses is None:
        load = body.b.make(ops.LOAD, shape.type, [pointer], access.flags)
        return _finish(body, load, shape.type, access)
    each = access._replace(align=0)
    members = [_read(body, at, shape.member(i), each) for i, at in enumerate(addresses)]
    return assemble(body, shape.type, members)


def _write(body: Body, pointer: Value, shape: Shape, value: Value, access: _Access) -> None:
    if value.type is not shape.type:
        raise Reject(f"it stores {value.type} as {shape.type}")
    addresses = _member_addresses(body, pointer, shape)
    if addresses is None:
        store = body.b.make(ops.STORE, types.VOID, [value, pointer], access.flags)
        _finish(body, store, shape.type, access)
        return
    for index, member in enumerate(take_apart(body, value)):
        _write(body, addresses[index], shape.member(index), member, access._replace(align=0))


def _place(body: Body, id_: int, shape: Shape) -> Place:
    return body.places.get(id_) or Place(_pointer(body, id_), shape)


def _fetch(body: Body, place: Place, access: _Access) -> Value:
    value = _read(body, place.pointer, place.shape, access)
    if place.lane is None:
        return value
    return body.b.emit(ops.EXTRACTELEMENT, types.I1, [value, place.lane])


def _put(body: Body, place: Place, value: Value, access: _Access) -> Value:
    pointer, shape, lane = place
    if lane is not None:
        if pointer.type.space not in spaces.OWN:
            raise Reject("a store to one lane of a shared vector of Booleans cannot be lifted")
        whole = _read(body, pointer, shape, access)
        value = body.b.emit(ops.INSERTELEMENT, shape.type, [whole, value, lane])
    _write(body, pointer, shape, value, access)
    return GONE


def _load(body: Body, inst: Instruction) -> Value:
    if inst.args[0] in body.places:
        return _fetch(body, body.places[inst.args[0]], _access(inst))
    pointer = body.value(inst.args[0])
    if pointer.type.kind == types.TARGET:  # a descriptor, whose pointer is its handle already
        return pointer
    return _read(body, pointer, body.shapes.of(inst.type), _access(inst))


def _store(body: Body, inst: Instruction) -> Value:
    place = _place(body, inst.args[0], body.shapes.of_value(inst.args[1]))
    return _put(body, place, body.value(inst.args[1]), _access(inst))


def _copy_memory(body: Body, inst: Instruction) -> Value:
    typed = inst.args[0] if body.shapes.of_value(inst.args[0]).pointee else inst.args[1]
    shape = body.pointee(typed)
    target, origin = _place(body, inst.args[0], shape), _place(body, inst.args[1], shape)
    access = _access(inst)
    return _put(body, target, _fetch(body, origin, access), access)


def _copy_sized(body: Body, inst: Instruction) -> Value:
    args = [_pointer(body, inst.args[0]), _pointer(body, inst.args[1]), body.value(inst.args[2])]
    if args[2].type.kind != types.INT:
        raise Reject(f"its size is {args[2].type}, and not an integer")
    access = _access(inst)
    name = "llvm.memcpy" + "".join([overload_suffix(arg.type) for arg in args])
    volatile = constants.TRUE if access.flags else constants.FALSE
    call = body.call_named(name, types.VOID, [*args, volatile])
    if access.align:
        call.edit().arg_attrs = [{"align": str(access.align)}, {"align": str(access.align)}, {}, {}]
    return GONE


def _lifetime(body: Body, inst: Instruction) -> Value:
    """LLVM marks only whole allocas. The marker is a hint, so any other is dropped."""
    pointer = body.value(inst.args[0])
    if isinstance(pointer, Inst) and pointer.op is ops.ALLOCA:
        word = "start" if inst.name == "OpLifetimeStart" else "end"
        body.call_named(f"llvm.lifetime.{word}.p0", types.VOID, [pointer])
    return GONE


def _save_memory(body: Body, inst: Instruction) -> Value:
    return body.call_named("llvm.stacksave.p0", types.PTR, [])


def _restore_memory(body: Body, inst: Instruction) -> Value:
    pointer = _pointer(body, inst.args[0])
    name = "llvm.stackrestore" + overload_suffix(pointer.type)
    return body.call_named(name, types.VOID, [pointer])


_CHAINS: Final = [
    f"Op{untyped}{bounds}{stepping}AccessChain{'KHR' if untyped else ''}"
    for untyped in ("", "Untyped")
    for bounds in ("", "InBounds")
    for stepping in ("", "Ptr")
]
HANDLERS: Final[dict[str, Handler]] = {
    **dict.fromkeys(_CHAINS, _access_chain),
    "OpVariable": _variable,
    "OpUntypedVariableKHR": _variable,
    "OpVariableLengthArrayINTEL": _variable_length_array,
    "OpUntypedVariableLengthArrayINTEL": _variable_length_array,
    "OpLoad": _load,
    "OpStore": _store,
    "OpCopyMemory": _copy_memory,
    "OpCopyMemorySized": _copy_sized,
    "OpLifetimeStart": _lifetime,
    "OpLifetimeStop": _lifetime,
    "OpSaveMemoryINTEL": _save_memory,
    "OpRestoreMemoryINTEL": _restore_memory,
}
