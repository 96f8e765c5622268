"""Loop, selection and function controls. They are hints, so one that cannot be said is dropped."""

from __future__ import annotations

from spvbackend.analysis.features import has_capability, is_available
from spvbackend.equivalents import LOOP_CONTROLS, SELECTION_CONTROLS
from spvbackend.ir import ops, types
from spvbackend.ir.constants import i32, int_value
from spvbackend.ir.values import Block, Function, Inst, MDNode, MDString
from spvbackend.light_typing import Final
from spvbackend.select.output import Output
from spvbackend.spirv import grammar

UNSTRUCTURED_LOOP_CONTROL: Final = ops.op("OpLoopControlINTEL")


def loop_control(out: Output, inst: Inst) -> list[int]:
    """The mask and its parameters, from `!llvm.loop`."""
    node = inst.attached("llvm.loop")
    if node is None:
        return [0]
    controls: dict[str, int] = {}
    for item in node.operands:
        if isinstance(item, MDNode) and item.operands and isinstance(item.operands[0], MDString):
            name = LOOP_CONTROLS.get(item.operands[0].text)
            number = int_value(item.operands[-1]) or 0
            if name == "PartialCount" and number == 1:
                controls["DontUnroll"] = 0
            elif name is not None and not number >> 32:
                if is_available(out.ctx, grammar.enumerant("LoopControl", name).needs):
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


def kernel_loop_hints(out: Output, fn: Function) -> dict[Block, Inst]:
    """The instruction that stands before the branch of each loop header that has controls.

    A kernel needs no structure, so only such loops get an OpLoopMerge, and any exit can be its
    merge block.
    """
    latches = [
        block
        for block in fn.blocks
        if block.insts[-1].extra is not None and loop_control(out, block.insts[-1])[0]
    ]
    if not latches:
        return {}
    from spvbackend.analysis.loops import find_loops

    forest = find_loops(fn)
    loops = {loop.header: loop for loop in forest.loops if not loop.side_entries}
    unstructured = has_capability(out.ctx, "UnstructuredLoopControlsINTEL")
    hints: dict[Block, Inst] = {}
    merges: set[Block] = set()
    for latch in latches:
        branch = latch.insts[-1]
        for header in branch.blocks:
            loop = loops.get(header)
            if loop is None or not loop.encloses(forest.innermost.get(latch)):
                continue
            if header in hints or header.insts[-1].op is not ops.BR:
                continue
            hint = Inst(ops.LOOP_MERGE, types.VOID, [], header.insts[-1].line)
            if unstructured:
                hint.op = UNSTRUCTURED_LOOP_CONTROL
                hint.args = [i32(word) for word in loop_control(out, branch)]
                hints[header] = hint
                continue
            for target in header.successors + latch.successors:
                if target not in merges and not loop.encloses(forest.innermost.get(target)):
                    merges.add(target)
                    hint.blocks, hint.extra = [target, latch], branch.extra
                    hints[header] = hint
                    break
    return hints


def selection_control(inst: Inst) -> int:
    """From HLSL's `[branch]` and `[flatten]`."""
    node = inst.attached("hlsl.controlflow.hint")
    if node is None or not node.operands:
        return 0
    name = SELECTION_CONTROLS.get(int_value(node.operands[-1]) or 0, "None")
    return grammar.value("SelectionControl", name)


def function_control(out: Output, fn: Function) -> int:
    attrs = fn.attrs
    names = []
    if "noinline" in attrs:
        names.append("DontInline")
    elif "alwaysinline" in attrs:
        names.append("Inline")
    effects = str(attrs.get("memory", "write"))
    if "readnone" in attrs or "readonly" in attrs or "write" not in effects:
        names.append("Pure")
    if "optnone" in attrs and has_capability(out.ctx, "OptNoneEXT"):
        names.append("OptNoneEXT")
    return grammar.value("FunctionControl", "|".join(names)) if names else 0
