"""A buffer as an array of words, for types and layouts that a device cannot declare.

A storage buffer becomes `{ [0 x i32] }`, and a uniform one `{ [n x <4 x i32>] }`. Each scalar is
found by its byte offset in the type that the buffer had.
"""

from __future__ import annotations

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.spirv import grammar


def declare_words(e: Editor, storage: str, size: int, signed: bool, read_only: bool) -> int:
    """The type of the block."""
    word = e.integer(32, 4 if storage == "Uniform" else 1, signed)
    stride = 4 * e.lanes(word)
    if storage == "StorageBuffer":
        array = e.declare_new("OpTypeRuntimeArray", 0, word)
    else:
        array = e.declare_new("OpTypeArray", 0, word, e.const(e.integer(), -(-size // stride)))
    block = e.declare_new("OpTypeStruct", 0, array)
    e.decorate(array, "ArrayStride", stride)
    e.decorate(block, "Block")
    e.decorate(block, "Offset", 0, member=0)
    if read_only:
        e.decorate(block, "NonWritable", member=0)
    return block


def _with(e: Editor, name: str, x: int, number: int) -> int:
    """An operation of a word and a number, done at once if the word is a constant."""
    word, known = e.integer(), e.number(x)
    if known is None:
        return e.emit(name, word, x, e.const(word, number))
    results = {
        "OpIAdd": known + number,
        "OpIMul": known * number,
        "OpBitwiseAnd": known & number,
        "OpShiftRightLogical": known >> min(number, 32),
    }
    return e.const(word, results[name])


def offset_of(e: Editor, constant: int, terms: list[tuple[int, int]]) -> int:
    """The constant, plus each index times its stride."""
    total = e.const(e.integer(), constant)
    for index, stride in terms:
        total = e.emit("OpIAdd", e.integer(), total, _with(e, "OpIMul", index, stride))
    return total


def word_pointer(e: Editor, variable: int, offset: int) -> int:
    """To the word that holds the byte at an offset."""
    storage = e.defined[variable].args[0]
    element = e.defined[e.members(e.pointee(variable))[0]].args[0]
    indices = [_with(e, "OpShiftRightLogical", offset, 2)]
    if e.lanes(element) == 4:
        row = _with(e, "OpShiftRightLogical", offset, 4)
        indices = [row, _with(e, "OpBitwiseAnd", indices[0], 3)]
    pointer = e.declare("OpTypePointer", 0, storage, e.scalar(element))
    return e.emit("OpAccessChain", pointer, variable, e.const(e.integer(), 0), *indices)


def _shift_of_half(e: Editor, offset: int) -> int:
    return _with(e, "OpIMul", _with(e, "OpBitwiseAnd", offset, 2), 8)


def _check(e: Editor, ty: int) -> None:
    if e.bits(ty) < 32 and e.kind(ty) == "OpTypeInt":
        raise e.refuse(e.defined[ty], f"it has no {e.bits(ty)}-bit integers, not even in buffers")


def load_scalar(e: Editor, variable: int, offset: int, ty: int) -> int:
    _check(e, ty)
    word, pointer = e.integer(), word_pointer(e, variable, offset)
    low = e.cast(e.emit("OpLoad", e.pointee(pointer), pointer), word)
    if e.bits(ty) == 16:
        low = e.emit("OpShiftRightLogical", word, low, _shift_of_half(e, offset))
        both = e.emit("GLSL.std.450/UnpackHalf2x16", e.float_type(32, 2), low)
        return e.emit("OpFConvert", ty, e.emit("OpCompositeExtract", e.float_type(), both, 0))
    if e.bits(ty) == 32:
        return e.cast(low, ty)
    wide, high = e.integer(64), load_scalar(e, variable, _with(e, "OpIAdd", offset, 4), word)
    high = e.emit("OpShiftLeftLogical", wide, e.emit("OpUConvert", wide, high), e.const(word, 32))
    return e.cast(e.emit("OpBitwiseOr", wide, e.emit("OpUConvert", wide, low), high), ty)


def store_scalar(e: Editor, variable: int, offset: int, value: int) -> None:
    """A half is cleared and then set by atomics, which leave its neighbour alone."""
    word, ty = e.integer(), e.type_of(value)
    _check(e, ty)
    if e.bits(ty) == 64:
        value = e.cast(value, e.integer(64))
        high = e.emit("OpShiftRightLogical", e.integer(64), value, e.const(word, 32))
        store_scalar(e, variable, offset, e.emit("OpUConvert", word, value))
        store_scalar(e, variable, _with(e, "OpIAdd", offset, 4), e.emit("OpUConvert", word, high))
        return
    pointer = word_pointer(e, variable, offset)
    unit = e.pointee(pointer)
    if e.bits(ty) == 32:
        e.emit("OpStore", 0, pointer, e.cast(value, unit))
        return
    single, shift = e.float_type(), _shift_of_half(e, offset)
    both = e.from_lanes(
        e.float_type(32, 2), [e.emit("OpFConvert", single, value), e.const(single, 0)]
    )
    bits = e.emit(
        "OpShiftLeftLogical", word, e.emit("GLSL.std.450/PackHalf2x16", word, both), shift
    )
    kept = e.emit("OpNot", word, e.emit("OpShiftLeftLogical", word, e.const(word, 0xFFFF), shift))
    scope, relaxed = e.const(word, grammar.value("Scope", "Device")), e.const(word, 0)
    e.emit("OpAtomicAnd", unit, pointer, scope, relaxed, e.cast(kept, unit))
    e.emit("OpAtomicOr", unit, pointer, scope, relaxed, e.cast(bits, unit))


def array_length(e: Editor, op: Op, variable: int, offset: int, stride: int) -> int:
    """The number of elements in an array that starts at an offset and fills the buffer."""
    word = e.integer()
    size = _with(e, "OpIMul", e.emit("OpArrayLength", word, variable, 0), 4)
    return e.emit("OpUDiv", op.type, _with(e, "OpIAdd", size, -offset), e.const(word, stride))
