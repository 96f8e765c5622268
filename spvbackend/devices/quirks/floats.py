"""Workarounds for float instructions, mostly to keep what they do with a NaN."""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import rule

# An unordered comparison is false exactly where this ordered one is true.
_OPPOSITES: Final = {
    "OpFUnordEqual": "OpFOrdNotEqual",
    "OpFUnordNotEqual": "OpFOrdEqual",
    "OpFUnordLessThan": "OpFOrdGreaterThanEqual",
    "OpFUnordLessThanEqual": "OpFOrdGreaterThan",
    "OpFUnordGreaterThan": "OpFOrdLessThanEqual",
    "OpFUnordGreaterThanEqual": "OpFOrdLessThan",
}


@rule("comparisons-are-ordered")
def by_ordered_comparisons(e: Editor, op: Op) -> int:
    """x unordered-op y = not (x opposite y), and x one y = x < y or x > y."""
    if op.name in _OPPOSITES:
        return e.emit("OpLogicalNot", op.type, e.emit(_OPPOSITES[op.name], op.type, *op.args))
    sides = [e.emit(name, op.type, *op.args) for name in ("OpFOrdLessThan", "OpFOrdGreaterThan")]
    return e.emit("OpLogicalOr", op.type, *sides)


def _magnitude(e: Editor, x: int) -> int:
    """The bits of |x| as a float. A double too large for one is not told from infinity."""
    lanes = e.lanes(e.type_of(x))
    if e.bits(e.type_of(x)) != 32:
        x = e.emit("OpFConvert", e.float_type(32, lanes), x)
    words = e.integer(32, lanes)
    return e.emit("OpBitwiseAnd", words, e.cast(x, words), e.const(words, 0x7FFFFFFF))


@rule("may-assume-finite")
def classify_by_bits(e: Editor, op: Op) -> int:
    """isnan x = |x| > infinity, and isinf x = |x| == infinity, as integers."""
    (x,) = op.args
    ty, words = e.type_of(x), e.integer(32, e.lanes(op.type))
    if e.bits(ty) == 64:  # this brings every finite double within a float's range
        x = e.emit("OpFMul", ty, x, e.const(ty, (1023 - 900) << 52))
    name = "OpUGreaterThan" if op.name == "OpIsNan" else "OpIEqual"
    return e.emit(name, op.type, _magnitude(e, x), e.const(words, 0x7F800000))


@rule("min-and-max-lose-nan")
def without_nan_operands(e: Editor, op: Op) -> int:
    """nmin(x, y) = isnan x ? y : isnan y ? x : min(x, y), and nclamp is nmin of nmax."""
    if op.name.endswith("NClamp"):
        raised = e.emit("GLSL.std.450/NMax", op.type, *op.args[:2])
        return e.emit("GLSL.std.450/NMin", op.type, raised, op.args[2])
    result = e.emit(op.name.replace("/N", "/F"), op.type, *op.args)
    for one, other in (op.args[::-1], op.args):
        is_nan = e.emit("OpIsNan", e.boolean(e.lanes(op.type)), one)
        result = e.emit("OpSelect", op.type, is_nan, other, result)
    return result


@rule("own-result-structs")
def with_rebuilt_result(e: Editor, op: Op) -> int | None:
    """The result has a type of the device's own, with a signed exponent, so it is taken apart."""
    if op.result != op.origin.result:
        return None
    types = e.members(op.type)
    signed = [e.with_sign(ty) for ty in types]
    pair = e.emit(op.name, e.declare("OpTypeStruct", 0, *signed), *op.args)
    parts = [e.emit("OpCompositeExtract", ty, pair, i) for i, ty in enumerate(signed)]
    return e.emit("OpCompositeConstruct", op.type, *map(e.cast, parts, types))


@rule("geometry-needs-vectors")
def on_two_lanes(e: Editor, op: Op) -> int | None:
    """A scalar is the vector (x, 0). Refract's last operand is a scalar anyway."""
    if e.lanes(op.type) > 1:
        return None
    pair, zero = e.vector(op.type, 2), e.const(op.type, 0)
    count = 2 if op.name.endswith("Refract") else len(op.args)
    vectors = [e.from_lanes(pair, [x, zero]) for x in op.args[:count]]
    result = e.emit(op.name, pair, *vectors, *op.args[count:])
    return e.emit("OpCompositeExtract", op.type, result, 0)


@rule("may-skip-rounding")
def round_by_packing(e: Editor, op: Op) -> int | None:
    """A driver drops a conversion to half and back, unless it has NoContraction or is packed."""
    if (
        e.bits(op.type) != 16
        or e.bits(e.type_of(op.args[0])) != 32
        or op.result != op.origin.result
    ):
        return None
    single, pair, lanes = e.float_type(), e.float_type(32, 2), []
    for lane in e.lanes_of(op.args[0]):
        packed = e.emit("GLSL.std.450/PackHalf2x16", e.integer(), e.from_lanes(pair, [lane, lane]))
        rounded = e.emit("GLSL.std.450/UnpackHalf2x16", pair, packed)
        lanes.append(e.emit("OpCompositeExtract", single, rounded, 0))
    return e.emit(op.name, op.type, e.from_lanes(e.type_of(op.args[0]), lanes))
