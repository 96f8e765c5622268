"""Keeping a value for the lanes that leave its loop before the others.

SwiftShader goes on computing a loop's values for such lanes, and a load or an atomic then gives
them zero. Only a phi keeps its value. Its optimizer removes any phi that it can see through, so
the phi is that of a selection whose condition is always true, though the optimizer cannot tell:

    header:  %again = OpPhi 0 %before, 1 %latch
             %loaded = OpLoad %p
             if (%again < 2) {}
             %x = OpPhi %loaded %then, null %header
"""

from __future__ import annotations

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import step
from spvbackend.devices.quirks.scopes import is_data
from spvbackend.devices.quirks.unused import is_pure
from spvbackend.spirv import grammar

_Span = tuple[int, int]  # the places of a loop's header and of its merge block


@step("loses-values-of-loops")
def keep_in_phis(e: Editor, _: tuple[str, ...]) -> None:
    code = []
    for function in e.functions():
        loops = _innermost_loops(function)
        kept = _endangered(e, function, loops) if any(loops) else set()
        code += _with_phis(e, function, loops, kept) if kept else function
    e.sections["definitions"] = code


def _innermost_loops(function: list[Op]) -> list[_Span | None]:
    """For each instruction. A loop's blocks stand together, before its merge block."""
    places = {op.result: at for at, op in enumerate(function) if op.name == "OpLabel"}
    ends, label = {}, 0
    for at, op in enumerate(function):
        label = at if op.name == "OpLabel" else label
        if op.name == "OpLoopMerge":
            ends[label] = places[op.args[0]]
    found: list[_Span | None] = []
    stack: list[_Span] = []
    for at in range(len(function)):
        while stack and stack[-1][1] <= at:
            stack.pop()
        if at in ends:
            stack.append((at, ends[at]))
        found.append(stack[-1] if stack else None)
    return found


def _endangered(e: Editor, function: list[Op], loops: list[_Span | None]) -> set[int]:
    """The values that depend on memory and outlive their loop, be it in a local variable."""
    unrepeatable: dict[int, _Span] = {}
    header, pending = False, []
    local = [grammar.value("StorageClass", name) for name in ("Function", "Private")]
    for at, (op, loop) in enumerate(zip(function, loops, strict=True)):
        if op.name == "OpLabel":
            header = loop is not None and loop[0] == at
        used = [op.args[i] for i in op.id_positions() if op.args[i] in unrepeatable]
        is_local_store = op.name == "OpStore" and e.defined[e.type_of(op.args[0])].args[0] in local
        pending += [value for value in used if at >= unrepeatable[value][1]]
        pending += [value for value in used if is_local_store and value == op.args[1]]
        if loop is None or not op.type or (header and op.name == "OpPhi"):
            continue
        if used or not (is_pure(op) or op.name in ("OpPhi", "OpAccessChain")):
            unrepeatable[op.result] = loop
    kept = set()
    while pending:
        op = e.defined[pending.pop()]
        if is_data(e, op):
            kept.add(op.result)
        else:  # a pointer or a handle, which is made from such values
            pending += [op.args[i] for i in op.id_positions() if op.args[i] in unrepeatable]
    return kept


def _with_phis(
    e: Editor, function: list[Op], loops: list[_Span | None], kept: set[int]
) -> list[Op]:
    places = {op.result: at for at, op in enumerate(function) if op.result}
    flags = {loops[places[value]]: 0 for value in sorted(kept)}
    last_parts: dict[int, int] = {}  # by label, that of the block that now has its terminator
    renamed: dict[int, int] = {}
    sources = _sources(function)
    old_phis = [op for op in function if op.name == "OpPhi"]
    e.code, label = [], 0
    pending: list[Op] = []
    merge: Op | None = None
    for at, (op, loop) in enumerate(zip(function, loops, strict=True)):
        e.site = op.origin
        if op.name != "OpPhi" and merge is not None:
            flags[loop] = _header_phi(e, sources[label], places, label)
            old_phis.append(e.defined[flags[loop]])
            body = last_parts[label] = e.spv.new_id()
            merge.args[1] = body if merge.args[1] == label else merge.args[1]
            e.code += (
                merge,
                Op("OpBranch", 0, 0, [body], e.site),
                Op("OpLabel", 0, body, [], e.site),
            )
            merge = None
        if op.name != "OpPhi":
            for value in pending:
                last_parts[label] = _through_phi(e, value, renamed, flags[loop], last_parts[label])
            pending = []
        if op.name == "OpLabel":
            label = last_parts[op.result] = op.result
            if loop in flags and loop is not None and loop[0] == at:
                merge = next(each for each in function[at : loop[1]] if each.name == "OpLoopMerge")
        if op.name != "OpLoopMerge" or loop not in flags:
            e.code.append(op)
        if op.result in kept:
            pending.append(op)
    for phi in old_phis:
        phi.args[1::2] = [last_parts[source] for source in phi.args[1::2]]
    for op in e.sections["annotations"]:
        op.args[0] = renamed.get(op.args[0], op.args[0])
    return e.code


def _sources(function: list[Op]) -> dict[int, list[int]]:
    """By label, the blocks that branch to it."""
    found: dict[int, list[int]] = {}
    label = 0
    for op in function:
        label = op.result if op.name == "OpLabel" else label
        if op.name in ("OpBranch", "OpBranchConditional", "OpSwitch"):
            for target in dict.fromkeys([op.args[at] for at in op.id_positions()]):
                found.setdefault(target, []).append(label)
    return found


def _header_phi(e: Editor, sources: list[int], places: dict[int, int], header: int) -> int:
    """It is 0 in the first iteration, and 1 from then on."""
    args = []
    for source in sources:
        args += [e.const(e.integer(), int(places[source] >= places[header])), source]
    return e.emit("OpPhi", e.integer(), *args)


def _through_phi(e: Editor, value: Op, renamed: dict[int, int], flag: int, label: int) -> int:
    """The phi takes over the value's id. Returns the label of the phi's block."""
    result, then, join = value.result, e.spv.new_id(), e.spv.new_id()
    value.result = renamed[result] = e.spv.new_id()
    always = e.emit("OpULessThan", e.boolean(), flag, e.const(e.integer(), 2))
    e.emit("OpSelectionMerge", 0, join, grammar.value("SelectionControl", "DontFlatten"))
    e.emit("OpBranchConditional", 0, always, then, join)
    e.code.append(Op("OpLabel", 0, then, [], e.site))
    e.emit("OpBranch", 0, join)
    e.code.append(Op("OpLabel", 0, join, [], e.site))
    nothing = e.declare("OpConstantNull", value.type)
    e.code.append(Op("OpPhi", value.type, result, [value.result, then, nothing, label], e.site))
    return join
