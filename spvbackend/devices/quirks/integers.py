"""Workarounds for integer and Boolean instructions."""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import rule

# The operands that have a sign, where not all do.
_SIGNED_OPERANDS: Final = {
    "OpShiftRightArithmetic": (0,),
    "OpBitFieldSExtract": (0,),
    "OpGroupNonUniformSMin": (2,),
    "OpGroupNonUniformSMax": (2,),
}


@rule("sign-from-type")
def on_signed_types(e: Editor, op: Op) -> int | None:
    """op x = unsigned(op signed(x))."""
    positions = _SIGNED_OPERANDS.get(op.name, range(len(op.args)))
    types = {at: e.with_sign(e.type_of(op.args[at])) for at in positions}
    if e.with_sign(op.type) == op.type and all(e.type_of(op.args[at]) == types[at] for at in types):
        return None
    args = [e.cast(x, types[at]) if at in types else x for at, x in enumerate(op.args)]
    return e.cast(e.emit(op.name, e.with_sign(op.type), *args), op.type)


@rule("modulo-in-floats")
def modulo_by_remainder(e: Editor, op: Op) -> int:
    """x mod y = r + y if r is not 0 and its sign is not y's, and otherwise r, for r = x rem y."""
    ty, flag, (x, y) = op.type, e.boolean(e.lanes(op.type)), op.args
    r, zero = e.emit("OpSRem", ty, x, y), e.const(ty, 0)
    differ = e.emit("OpSLessThan", flag, e.emit("OpBitwiseXor", ty, r, y), zero)
    wrong = e.emit("OpLogicalAnd", flag, differ, e.emit("OpINotEqual", flag, r, zero))
    return e.emit("OpSelect", ty, wrong, e.emit("OpIAdd", ty, r, y), r)


def as_word(e: Editor, value: int) -> int:
    """An index or a count, as 32-bit unsigned integers."""
    ty = e.type_of(value)
    word, number = e.integer(32, e.lanes(ty)), e.number(value)
    if e.bits(ty) == 32:
        return e.cast(value, word)
    if number is not None and e.lanes(ty) == 1:
        return e.const(word, number)
    return e.emit("OpUConvert", word, value)


@rule("counts-of-32-bits")
def with_narrow_count(e: Editor, op: Op) -> int | None:
    """The last operand is a shift's count or a lane's index, and 32 bits hold either."""
    if e.bits(e.type_of(op.args[-1])) == 32:
        return None
    return e.emit(op.name, op.type, *op.args[:-1], as_word(e, op.args[-1]))


@rule("no-wide-results")
def by_halves(e: Editor, op: Op) -> int:
    """The carry, the borrow or the high half, from arithmetic that cannot overflow."""
    (x, y), ty = op.args, e.type_of(op.args[0])
    if op.name.endswith("MulExtended"):
        low, high = e.emit("OpIMul", ty, x, y), _high_product(e, x, y, op.name[2] == "S")
    else:
        low = e.emit("OpIAdd" if op.name == "OpIAddCarry" else "OpISub", ty, x, y)
        compared = (low, x) if op.name == "OpIAddCarry" else (x, y)
        wrapped = e.emit("OpULessThan", e.boolean(e.lanes(ty)), *compared)
        high = e.emit("OpSelect", ty, wrapped, e.const(ty, 1), e.const(ty, 0))
    return e.emit("OpCompositeConstruct", op.type, low, high)


def _high_product(e: Editor, x: int, y: int, signed: bool) -> int:
    """Long multiplication in halves. With signs, it is less y if x < 0, and less x if y < 0."""
    ty = e.type_of(x)
    half = e.bits(ty) // 2

    def upper(value: int) -> int:
        return e.emit("OpShiftRightLogical", ty, value, e.const(ty, half))

    def lower(value: int) -> int:
        return e.emit("OpBitwiseAnd", ty, value, e.const(ty, (1 << half) - 1))

    def multiply_add(a: int, b: int, c: int) -> int:
        return e.emit("OpIAdd", ty, e.emit("OpIMul", ty, a, b), c)

    x0, x1, y0, y1 = lower(x), upper(x), lower(y), upper(y)
    first = multiply_add(x1, y0, upper(e.emit("OpIMul", ty, x0, y0)))
    second = multiply_add(x0, y1, lower(first))
    high = e.emit("OpIAdd", ty, multiply_add(x1, y1, upper(first)), upper(second))
    if signed:
        for one, other in ((x, y), (y, x)):
            sign = e.emit("OpShiftRightArithmetic", ty, one, e.const(ty, 2 * half - 1))
            high = e.emit("OpISub", ty, high, e.emit("OpBitwiseAnd", ty, sign, other))
    return high


@rule("no-logic-on-vectors")
def by_selection(e: Editor, op: Op) -> int | None:
    """x and y = x ? y : x, and x or y = x ? x : y."""
    if e.lanes(op.type) == 1:
        return None
    x, y = op.args
    return e.emit("OpSelect", op.type, x, *((y, x) if op.name == "OpLogicalAnd" else (x, y)))


@rule("bitcast-keeps-lanes")
def through_words(e: Editor, op: Op) -> int | None:
    """A bitcast that changes the number of lanes takes the value apart into 32-bit words."""
    source = e.type_of(op.args[0])
    if e.lanes(source) == e.lanes(op.type):
        return None
    word, scalar = e.integer(), e.scalar(op.type)
    lanes, words = e.lanes_of(op.args[0]), []
    if e.bits(source) == 16:
        for pair in zip(lanes[::2], lanes[1::2], strict=True):
            floats = [e.emit("OpFConvert", e.float_type(), half) for half in pair]
            both = e.from_lanes(e.float_type(32, 2), floats)
            words.append(e.emit("GLSL.std.450/PackHalf2x16", word, both))
    elif e.bits(source) == 32:
        words = [e.cast(lane, word) for lane in lanes]
    else:
        for lane in [e.cast(lane, e.integer(64)) for lane in lanes]:
            high = e.emit("OpShiftRightLogical", e.integer(64), lane, e.const(word, 32))
            words += [e.emit("OpUConvert", word, lane), e.emit("OpUConvert", word, high)]
    lanes = []
    if e.bits(scalar) == 16:
        for each in words:
            both = e.emit("GLSL.std.450/UnpackHalf2x16", e.float_type(32, 2), each)
            lanes += [e.emit("OpFConvert", scalar, lane) for lane in e.lanes_of(both)]
    elif e.bits(scalar) == 32:
        lanes = [e.cast(each, scalar) for each in words]
    else:
        for pair in zip(words[::2], words[1::2], strict=True):
            low, high = [e.emit("OpUConvert", e.integer(64), each) for each in pair]
            high = e.emit("OpShiftLeftLogical", e.integer(64), high, e.const(word, 32))
            lanes.append(e.cast(e.emit("OpBitwiseOr", e.integer(64), low, high), scalar))
    return e.from_lanes(op.type, lanes)
