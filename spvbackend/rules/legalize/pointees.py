"""A shader's memory, on a device that lacks Int8, Int16, Int64, Float16 or Float64.

Memory is legalized by now, so each access is of exactly its pointer's pointee, and the pointees can
change. An i64 becomes a pair of words. A narrow integer becomes a word in memory that has no
layout; in a buffer it stays, since the storage capabilities allow it to be loaded and converted.
A float is held as the integer of its width, which in a buffer it is already.
"""

from __future__ import annotations

from spvbackend.ir import constants, flags, ops, spaces, types
from spvbackend.ir.constants import ConstAggregate, ConstFloat, ConstInt
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import I32, Type
from spvbackend.ir.values import Constant, Inst, Module, Value
from spvbackend.light_typing import Final
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder, Split
from spvbackend.rules.legality import Legality
from spvbackend.rules.legalize.parts import pack, unpack
from spvbackend.rules.registry import rule

_OWN_MEMORY: Final = (spaces.FUNCTION, spaces.PRIVATE, spaces.WORKGROUP)


def retype_pointees(module: Module, legal: Legality) -> None:
    known: dict[Type, Type] = {}

    def retyped(ty: Type) -> Type:
        if ty not in known:
            known[ty] = _held(legal, ty, True) if ty.kind in (types.POINTER, types.TARGET) else ty
        return known[ty]

    for variable in module.variables:
        held = _held(legal, variable.value_type, variable.type.space not in _OWN_MEMORY)
        if held is not variable.value_type and variable.initializer is not None:
            variable.initializer = constants.retyped(variable.initializer, held, _number)
        variable.value_type, variable.type = held, retyped(variable.type)
    for fn in module.definitions():
        for block in fn.blocks:
            for inst in block.insts:
                inst.type = retyped(inst.type)
                if inst.op is ops.ALLOCA:
                    inst.elem = _held(legal, inst.elem, False)


def _held(legal: Legality, ty: Type, shared: bool) -> Type:
    """What memory holds for a type. If the host shares the memory, the layout stays."""
    if ty.kind == types.POINTER:
        return types.pointer_type(ty.space, _held(legal, ty.elem, ty.space not in _OWN_MEMORY))
    if ty.kind == types.TARGET:
        if ty.name != "spirv.VulkanBuffer":
            return ty
        return types.target_type(ty.name, (_held(legal, ty.fields[0], True),), ty.ints)
    if ty.kind == types.ARRAY and ty.has_pointer:
        return types.array_type(_held(legal, ty.elem, shared), ty.count)
    if legal.allows(ty) or not shared:
        return legal.carrier(ty)
    layout = legal.ctx.module.layout
    if ty.kind == types.STRUCT:
        fields = tuple([_held(legal, field, True) for field in ty.fields])
        return types.laid_out_struct_type(fields, layout.size(ty), layout.offsets(ty), ty.name)
    if ty.kind == types.ARRAY or (ty.kind == types.VECTOR and ty.elem is types.I64):
        return types.strided_array_type(_held(legal, ty.elem, True), ty.count, layout.stride(ty))
    return legal.carrier(ty) if ty is types.I64 else ty


def _number(value: ConstInt | ConstFloat, ty: Type) -> Constant:
    bits = value.value if isinstance(value, ConstInt) else value.bits
    if ty.kind == types.INT:
        return constants.const_int(ty, bits)
    return ConstAggregate(ty, [constants.i32(bits), constants.i32(bits >> 32)])


@rule(ops.LOAD, ops.STORE, case=cases.SHADER_MEMORY)
def access(b: RuleBuilder, inst: Inst) -> Value:
    """Load or store what the memory holds for the value's type."""
    ty = inst.type if inst.op is ops.LOAD else inst.args[0].type
    held = inst.args[-1].type.elem
    if held.kind == types.ARRAY and held.ints:
        return _by_lanes(b, inst, ty)
    result = inst.copy()
    if inst.op is ops.STORE:
        result.args[0] = _narrowed(b, inst.args[0]) if held is ty else pack(b, inst.args[0])
        b.block.insts.append(result)
        return result
    result.type = held
    b.block.insts.append(result)
    return _widened(b, result) if held is ty else unpack(b, result, ty)


def _by_lanes(b: RuleBuilder, inst: Inst, ty: Type) -> Value:
    """A vector of i64 in a buffer has become an array, and no value has an array's layout."""
    pointer = inst.args[-1]
    lane_pointer = types.pointer_type(pointer.type.space, pointer.type.elem.elem)
    nonuniform = pointer.flags & flags.NONUNIFORM if isinstance(pointer, Inst) else 0
    lanes = []
    for at in range(ty.count):
        lane = inst.copy()
        lane.type, lane.align = inst.type.scalar, min(inst.align, 8)
        lane.args = [b.extract(stored, at) for stored in inst.args[:-1]]
        lane.args.append(b.spv("OpAccessChain", lane_pointer, pointer, at, flags=nonuniform))
        lanes.append(b.insert(lane))
    return b.construct(ty, lanes) if inst.op is ops.LOAD else GONE


def _narrowed(b: RuleBuilder, x: Value) -> Value:
    """A narrow integer, or a vector of them, in the one form that a store may have."""
    ty = x.type
    words = [pack(b, b.lane(x, at)) for at in range(ty.lanes)]
    whole = b.construct(ty.with_scalar(I32), words) if ty.kind == types.VECTOR else words[0]
    return b.keep(ops.TRUNC, ty, [whole])


def _widened(b: RuleBuilder, loaded: Value) -> Value:
    ty = loaded.type
    whole = b.keep(ops.ZEXT, ty.with_scalar(I32), [loaded])
    lanes: list[Value] = [Split(ty.scalar, [b.lane(whole, at)]) for at in range(ty.lanes)]
    return Split(ty, lanes) if ty.kind == types.VECTOR else lanes[0]
