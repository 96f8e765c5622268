"""The control masks of merge instructions, from the metadata of the branches."""

from __future__ import annotations

from typing import Final

from spvbackend.ir.constants import i32, int_value
from spvbackend.ir.values import Inst, MDNode, MDString, Value

_FLATTEN: Final = 1
_DONT_FLATTEN: Final = 2
_UNROLL: Final = 1
_DONT_UNROLL: Final = 2
_PARTIAL_COUNT: Final = 0x100
_SELECTION_HINTS: Final[dict[int | None, int]] = {1: _DONT_FLATTEN, 2: _FLATTEN}
_LOOP_HINTS: Final = {
    "llvm.loop.unroll.disable": _DONT_UNROLL,
    "llvm.loop.unroll.enable": _UNROLL,
    "llvm.loop.unroll.full": _UNROLL,
}


def selection_control(branch: Inst) -> list[Value]:
    """The operands for HLSL's `[branch]` and `[flatten]`, or none."""
    hint = branch.attached("hlsl.controlflow.hint")
    if hint is None or len(hint.operands) != 2:
        return []
    return [i32(_SELECTION_HINTS.get(int_value(hint.operands[1]), 0))]


def loop_control(properties: MDNode | None, has_partial_count: bool) -> list[Value]:
    """The operands for the unrolling hints of an `!llvm.loop` node, or none."""
    for item in properties.operands if properties is not None else ():
        if not isinstance(item, MDNode) or not item.operands:
            continue
        name = item.operands[0].text if isinstance(item.operands[0], MDString) else ""
        if name in _LOOP_HINTS:
            return [i32(_LOOP_HINTS[name])]
        count = int_value(item.operands[-1])
        if name == "llvm.loop.unroll.count" and count == 1:
            return [i32(_DONT_UNROLL)]
        if name == "llvm.loop.unroll.count" and count and has_partial_count:
            return [i32(_PARTIAL_COUNT), i32(count)]
    return []
