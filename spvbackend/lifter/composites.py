"""Building vectors, arrays and structs, and taking them apart."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import i32
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value
from spvbackend.lifter.body import Body, Handler
from spvbackend.lifter.calls import friendly_call, mangled_call
from spvbackend.lifter.shapes import is_matrix
from spvbackend.light_typing import Final
from spvbackend.spirv.decoder import Instruction

_ANY_LANE: Final = 0xFFFFFFFF


def splat(body: Body, ty: Type, x: Value) -> Value:
    body.source.charge(ty.count)
    first = body.b.replace_member(constants.undef(ty, True), 0, x)
    return body.b.shuffle(first, constants.undef(ty, True), [0] * ty.count)


def assemble(body: Body, ty: Type, members: list[Value]) -> Value:
    if not (ty.is_aggregate or ty.kind == types.VECTOR) or len(members) != ty.length:
        raise Reject(f"its {len(members)} operands are not the members of {ty}")
    whole: Value = constants.undef(ty, True)
    for index, member in enumerate(members):
        whole = body.b.replace_member(whole, index, member)
    return whole


def take_apart(body: Body, x: Value) -> list[Value]:
    body.source.charge(x.type.length)
    return [body.b.extract(x, index) for index in range(x.type.length)]


def _construct(body: Body, inst: Instruction) -> Value:
    ty = body.type_of(inst)
    if is_matrix(ty):
        return friendly_call(body, inst, inst.name)
    members: list[Value] = []
    for part in body.operands(inst.args):
        members += take_apart(body, part) if part.type.kind == ty.kind == types.VECTOR else [part]
    return assemble(body, ty, members)


def _split_path(ty: Type, indices: list[int]) -> tuple[list[Value], Type, int | None]:
    """The indices into arrays and structs, the type there, and a last index that picks a lane."""
    path: list[Value] = []
    for depth, index in enumerate(indices):
        if depth == len(indices) - 1 and (is_matrix(ty) or ty.kind == types.VECTOR):
            return path, ty, index
        if not ty.is_aggregate or index >= ty.length:
            raise Reject(f"{ty} has no member {index}")
        path.append(i32(index))
        ty = ty.member(index)
    return path, ty, None


def _extract(body: Body, inst: Instruction) -> Value:
    x = body.value(inst.args[0])
    path, ty, lane = _split_path(x.type, inst.args[1:])
    if path:
        x = body.b.emit(ops.EXTRACTVALUE, ty, [x, *path])
    if lane is None:
        return x
    if is_matrix(ty):
        return mangled_call(body, "__spirv_CompositeExtract", ty.fields[0], [x, i32(lane)])
    return body.b.emit(ops.EXTRACTELEMENT, ty.elem, [x, i32(lane)])


def _insert(body: Body, inst: Instruction) -> Value:
    b, (member, whole) = body.b, body.operands(inst.args[:2])
    path, ty, lane = _split_path(whole.type, inst.args[2:])
    if lane is not None:
        inner = b.emit(ops.EXTRACTVALUE, ty, [whole, *path]) if path else whole
        if is_matrix(ty):
            member = mangled_call(body, "__spirv_CompositeInsert", ty, [member, inner, i32(lane)])
        else:
            member = b.replace_member(inner, lane, member)
    return b.emit(ops.INSERTVALUE, whole.type, [whole, member, *path]) if path else member


def _dynamic_lane(body: Body, inst: Instruction) -> Value:
    args = body.operands(inst.args)
    if args[0].type.kind != types.VECTOR:
        return friendly_call(body, inst, inst.name)
    if len(args) == 2:
        return body.b.emit(ops.EXTRACTELEMENT, args[0].type.elem, args)
    return body.b.emit(ops.INSERTELEMENT, args[0].type, args)


def _shuffle(body: Body, inst: Instruction) -> Value:
    """LLVM's operands have one length, so the shorter is widened first."""
    x, y = body.operands(inst.args[:2])
    if x.type.kind != types.VECTOR or y.type.kind != types.VECTOR or len(inst.args) == 2:
        raise Reject("it needs two vectors and at least one component")
    first, width = x.type.count, max(x.type.count, y.type.count)
    lanes = []
    for lane in inst.args[2:]:
        if lane != _ANY_LANE and lane >= first + y.type.count:
            raise Reject(f"its operands have no component {lane}")
        lanes.append(-1 if lane == _ANY_LANE else lane if lane < first else lane - first + width)
    return body.b.shuffle(_widened(body, x, width), _widened(body, y, width), lanes)


def _widened(body: Body, x: Value, width: int) -> Value:
    count = x.type.count
    if count == width:
        return x
    body.source.charge(width)
    lanes = [*range(count), *[-1] * (width - count)]
    return body.b.shuffle(x, constants.undef(x.type, True), lanes)


def _copy(body: Body, inst: Instruction) -> Value:
    if inst.args[0] in body.places:
        body.places[inst.result] = body.places[inst.args[0]]
        return GONE
    return body.value(inst.args[0])


def _copy_logical(body: Body, inst: Instruction) -> Value:
    return _retyped(body, body.value(inst.args[0]), body.type_of(inst))


def _retyped(body: Body, x: Value, ty: Type) -> Value:
    if x.type is ty:
        return x
    if not ty.is_aggregate or (x.type.kind, x.type.length) != (ty.kind, ty.length):
        raise Reject(f"{x.type} does not match {ty}")
    members = [_retyped(body, each, ty.member(i)) for i, each in enumerate(take_apart(body, x))]
    return assemble(body, ty, members)


def _undef(body: Body, inst: Instruction) -> Value:
    return constants.undef(body.shapes.of_first_class(inst.type).type, inst.name != "OpUndef")


HANDLERS: Final[dict[str, Handler]] = {
    "OpCompositeConstruct": _construct,
    "OpCompositeExtract": _extract,
    "OpCompositeInsert": _insert,
    "OpVectorExtractDynamic": _dynamic_lane,
    "OpVectorInsertDynamic": _dynamic_lane,
    "OpVectorShuffle": _shuffle,
    "OpCopyObject": _copy,
    "OpCopyLogical": _copy_logical,
    "OpUndef": _undef,
    "OpPoisonKHR": _undef,
}
