"""Loop, selection and function controls. They are hints, so one that cannot be said is dropped."""

from __future__ import annotations

from typing import Final

from spvbackend.ir.constants import int_value
from spvbackend.ir.values import Function, Inst, MDNode, MDString
from spvbackend.select.output import Output
from spvbackend.spirv import grammar

# A property of `!llvm.loop`: its control, and the minor version of SPIR-V that has it.
LOOP_CONTROLS: Final = {
    "llvm.loop.unroll.enable": ("Unroll", 0),
    "llvm.loop.unroll.full": ("Unroll", 0),
    "llvm.loop.unroll.disable": ("DontUnroll", 0),
    "llvm.loop.unroll.count": ("PartialCount", 4),
    "llvm.loop.ivdep.enable": ("DependencyInfinite", 1),
    "llvm.loop.ivdep.safelen": ("DependencyLength", 1),
    "llvm.loop.intel.loopcount_min": ("MinIterations", 4),
    "llvm.loop.intel.loopcount_max": ("MaxIterations", 4),
}
SELECTION_CONTROLS: Final = {1: "DontFlatten", 2: "Flatten"}


def loop_control(out: Output, inst: Inst) -> list[int]:
    """The mask and its parameters, from `!llvm.loop`."""
    node = inst.attached("llvm.loop")
    if node is None:
        return [0]
    controls: dict[str, int] = {}
    for item in node.operands:
        if isinstance(item, MDNode) and item.operands and isinstance(item.operands[0], MDString):
            name, version = LOOP_CONTROLS.get(item.operands[0].text, ("", 0))
            number = int_value(item.operands[-1]) or 0
            if name == "PartialCount" and number == 1:
                controls["DontUnroll"] = 0
            elif name and out.at_least(version) and not number >> 32:
                controls[name] = number
    if "DontUnroll" in controls:
        controls.pop("Unroll", 0)
        controls.pop("PartialCount", 0)
    words = [0]
    for name in sorted(controls, key=lambda name: grammar.value("LoopControl", name)):
        found = grammar.enumerant("LoopControl", name)
        words[0] |= found.value
        if found.parameters:
            words.append(controls[name])
    return words


def selection_control(inst: Inst) -> int:
    """From HLSL's `[branch]` and `[flatten]`."""
    node = inst.attached("hlsl.controlflow.hint")
    if node is None or not node.operands:
        return 0
    name = SELECTION_CONTROLS.get(int_value(node.operands[-1]) or 0, "None")
    return grammar.value("SelectionControl", name)


def function_control(out: Output, fn: Function) -> int:
    attrs = fn.attrs
    names = ["None"]
    if "noinline" in attrs:
        names.append("DontInline")
    elif "alwaysinline" in attrs:
        names.append("Inline")
    effects = str(attrs.get("memory", "write"))
    if "readnone" in attrs or "readonly" in attrs or "write" not in effects:
        names.append("Pure")
    if "optnone" in attrs and out.enabled("SPV_EXT_optnone"):
        names.append("OptNoneEXT")
    return grammar.value("FunctionControl", "|".join(names))
