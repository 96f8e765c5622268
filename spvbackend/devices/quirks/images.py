"""Workarounds for image instructions."""

from __future__ import annotations

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import rule
from spvbackend.spirv import grammar


def _operands(op: Op) -> tuple[list[int], dict[str, list[int]]]:
    """The fixed operands, and the ids of each image operand."""
    at = [each.kind for each in grammar.instruction(op.name).operands].index("ImageOperands")
    mask, *ids = op.args[at:] or [0]
    found = {}
    for each in grammar.find_values("ImageOperands", mask) or ():
        found[each.name], ids = ids[: len(each.parameters)], ids[len(each.parameters) :]
    found.pop("None", [])
    return op.args[:at], found


def _words(fixed: list[int], operands: dict[str, list[int]]) -> list[int]:
    mask = [grammar.value("ImageOperands", "|".join(operands))] if operands else []
    return [*fixed, *mask, *[id_ for ids in operands.values() for id_ in ids]]


@rule("few-texel-operands")
def with_offset_coordinates(e: Editor, op: Op) -> int | None:
    """An offset is added to the coordinates, and a texel has four lanes."""
    fixed, operands = _operands(op)
    for name in operands.keys() - {"Lod", "Sample", "ConstOffset", "Offset"}:
        raise e.refuse(op, f"it ignores the image operand {name}")
    offset = operands.pop("ConstOffset", []) + operands.pop("Offset", [])
    if offset:
        ty = e.type_of(fixed[1])
        lanes = [e.cast(lane, e.scalar(ty)) for lane in e.lanes_of(offset[0])]
        lanes += [e.const(e.scalar(ty), 0)] * (e.lanes(ty) - len(lanes))
        fixed[1] = e.emit("OpIAdd", ty, fixed[1], e.from_lanes(ty, lanes))
        return e.emit(op.name, op.type, *_words(fixed, operands))
    if op.name == "OpImageWrite" and e.lanes(e.type_of(fixed[2])) < 4:
        lanes, scalar = e.lanes_of(fixed[2]), e.scalar(e.type_of(fixed[2]))
        lanes += [e.const(scalar, 0)] * (4 - len(lanes))
        fixed[2] = e.from_lanes(e.vector(scalar, 4), lanes)
        return e.emit(op.name, 0, *_words(fixed, operands))
    return None


@rule("few-sampling-operands")
def with_signed_offset(e: Editor, op: Op) -> None:
    fixed, operands = _operands(op)
    for name in operands.keys() - {"Bias", "Lod", "Grad", "ConstOffset"}:
        raise e.refuse(op, f"it ignores the image operand {name}")
    is_first_level = "Lod" not in operands or e.number(operands["Lod"][0]) == 0
    if "Dref" in op.name and ("Grad" in operands or "Bias" in operands or not is_first_level):
        raise e.refuse(op, "it compares depths only at level 0, or at the implicit level")
    for id_ in operands.get("ConstOffset", []):
        operands["ConstOffset"] = [e.cast(id_, e.with_sign(e.type_of(id_)))]
    op.args = _words(fixed, operands)


@rule("no-layer-count")
def refuse_layer_count(e: Editor, op: Op) -> None:
    if e.defined[e.type_of(op.args[0])].args[3]:
        raise e.refuse(op, "it cannot give the number of an image's layers")
