"""Constants that a device refuses, or evaluates too eagerly, as values made at run time."""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op, with_prologue
from spvbackend.devices.quirks.registry import step
from spvbackend.devices.quirks.unused import is_pure
from spvbackend.spirv import grammar

_FUNCTION: Final = grammar.value("StorageClass", "Function")
_FRACTION_BITS: Final = {16: 10, 32: 23, 64: 52}
_DIVISIONS: Final = ("OpUDiv", "OpSDiv", "OpUMod", "OpSRem", "OpFDiv", "OpFRem", "OpFMod")


class _Prologue:
    """The values that one function makes on entry: its `variables`, and then its `code`."""

    __slots__ = ("code", "e", "made", "variables")

    def __init__(self, e: Editor) -> None:
        self.e = e
        self.variables: list[Op] = []
        self.code: list[Op] = []
        self.made: dict[tuple[int, bool], int] = {}

    def opaque(self, constant: int) -> int:
        """The constant's value, loaded from a variable so that the device cannot evaluate it."""
        e, ty = self.e, self.e.type_of(constant)
        if (constant, True) not in self.made:
            e.code = self.variables
            pointer = e.emit("OpVariable", e.declare("OpTypePointer", 0, _FUNCTION, ty), _FUNCTION)
            e.code = self.code
            e.emit("OpStore", 0, pointer, constant)
            self.made[constant, True] = e.emit("OpLoad", ty, pointer)
        return self.made[constant, True]

    def computed(self, constant: int, refused: set[int]) -> int:
        if constant not in refused:
            return constant
        e, op = self.e, self.e.defined[constant]
        if (constant, False) not in self.made:
            e.code = self.code
            if op.name == "OpConstant":
                value = self._non_finite(op)
            else:
                parts = [self.computed(part, refused) for part in op.args]
                value = e.emit("OpCompositeConstruct", op.type, *parts)
            self.made[constant, False] = value
        return self.made[constant, False]

    def _non_finite(self, constant: Op) -> int:
        """A float from its bits. A half or a double from the float with its sign and payload."""
        e, bits = self.e, self.e.bits(constant.type)
        number, width = e.number(constant.result) or 0, _FRACTION_BITS[bits]
        fraction = number % (1 << width)
        shorter = fraction << 23 >> width
        if shorter << width >> 23 != fraction:
            return e.emit("OpBitcast", constant.type, self.opaque(e.const(e.integer(64), number)))
        word = e.const(e.integer(), number >> bits - 1 << 31 | 0xFF << 23 | shorter)
        single = e.emit("OpBitcast", e.float_type(), self.opaque(word))
        return single if bits == 32 else e.emit("OpFConvert", constant.type, single)


def _is_finite(e: Editor, constant: Op) -> bool:
    if e.kind(constant.type) != "OpTypeFloat" or e.bits(constant.type) not in _FRACTION_BITS:
        return True
    bits = e.bits(constant.type)
    ones = (1 << bits - 1 - _FRACTION_BITS[bits]) - 1
    number = sum(word << 32 * index for index, word in enumerate(constant.args))
    return number >> _FRACTION_BITS[bits] & ones != ones


@step("no-undefined-values")
def zero_for_undefined(e: Editor, _: tuple[str, ...]) -> None:
    for op in e.sections["globals"]:
        if op.name == "OpUndef":
            op.name = "OpConstantNull"


@step("finite-constants")
def compute_non_finite(e: Editor, _: tuple[str, ...]) -> None:
    """A variable whose initializer holds such a constant is stored to on entry."""
    refused: set[int] = set()
    stores = []
    for op in e.sections["globals"]:
        if op.name == "OpSpecConstant" and not _is_finite(e, op):
            raise e.refuse(op, "the default of a specialization constant must be finite")
        if op.name == "OpConstant" and not _is_finite(e, op):
            refused.add(op.result)
        elif op.name.endswith("ConstantComposite") and not refused.isdisjoint(op.args):
            refused.add(op.result)
        elif op.name == "OpVariable" and not refused.isdisjoint(op.args[1:]):
            stores.append((op.result, op.args.pop()))
    if not refused:
        return
    entries, code = {entry.args[1] for entry in e.sections["entry_points"]}, []
    for function in e.functions():
        prologue = _Prologue(e)
        pending = list(stores) if function[0].result in entries else []
        for op in function:
            e.site = op.origin
            if op.name == "OpVariable" and not refused.isdisjoint(op.args[1:]):
                pending.append((op.result, op.args.pop()))
            elif not refused.isdisjoint(op.args):
                for at in op.id_positions():
                    op.args[at] = prologue.computed(op.args[at], refused)
        for variable, constant in pending:
            e.emit("OpStore", 0, variable, prologue.computed(constant, refused))
        code += with_prologue(function, prologue.variables + prologue.code)
    e.sections["definitions"] = code
    e.sections["globals"] = [op for op in e.sections["globals"] if op.result not in refused]


@step("eager-evaluation")
def hide_constants(e: Editor, _: tuple[str, ...]) -> None:
    """Hide the operands that would make the device refuse code that may never run.

    Those are a divisor of zero, a count past the width, an index past the end, and, once the
    module has specialization constants, those of any operation on constants alone.
    """
    constants = {op.result for op in e.sections["globals"] if "Constant" in op.name}
    specialized = any(op.name.startswith("OpSpec") for op in e.sections["globals"])
    code = []
    for function in e.functions():
        prologue = _Prologue(e)
        for op in function:
            if constants.isdisjoint(op.args):
                continue
            e.site = op.origin
            if _is_undefined(e, op):
                op.args[-1] = prologue.opaque(op.args[-1])
            elif specialized and is_pure(op):
                positions = op.id_positions()
                if all(op.args[at] in constants for at in positions):
                    op.args[positions[0]] = prologue.opaque(op.args[positions[0]])
            if op.name == "OpAccessChain":
                for at in _past_the_end(e, op):
                    op.args[at] = prologue.opaque(op.args[at])
        code += with_prologue(function, prologue.variables + prologue.code)
    e.sections["definitions"] = code


def _is_undefined(e: Editor, op: Op) -> bool:
    if op.name in _DIVISIONS:
        return 0 in (e.numbers(op.args[1]) or ())
    if op.name.startswith("OpShift"):
        return any(count >= e.bits(op.type) for count in e.numbers(op.args[1]) or ())
    return False


def _past_the_end(e: Editor, chain: Op) -> list[int]:
    ty, found = e.defined[e.pointee(chain.args[0])], []
    for at in range(1, len(chain.args)):
        index = e.number(chain.args[at]) or 0
        if ty.name == "OpTypeVector" and index >= ty.args[1]:
            found.append(at)
        elif ty.name == "OpTypeArray" and index >= (e.number(ty.args[1]) or 1 << 32):
            found.append(at)
        ty = e.defined[ty.args[index if ty.name == "OpTypeStruct" else 0]]
    return found
