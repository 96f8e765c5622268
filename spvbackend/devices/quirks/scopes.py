"""Values that are used outside the block that made them, which a device may get wrong."""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op, with_prologue
from spvbackend.devices.quirks.registry import step
from spvbackend.spirv import grammar

_DATA: Final = (
    "OpTypeBool", "OpTypeInt", "OpTypeFloat", "OpTypeVector", "OpTypeMatrix", "OpTypeArray",
    "OpTypeStruct",
)  # fmt: skip
_AMONG_PHIS: Final = ("OpPhi", "OpLine", "OpNoLine")


def is_data(e: Editor, value: Op) -> bool:
    return value.type != 0 and e.kind(value.type) in _DATA


@step("operands-from-own-block")
def copy_operands(e: Editor, names: tuple[str, ...]) -> None:
    """Copy each operand that another block made, for the instructions that start with a name."""
    e.code = []
    earlier: set[int] = set()
    own: set[int] = set()
    for op in e.sections["definitions"]:
        if op.name == "OpLabel":
            earlier |= own
            own = set()
        elif op.name.startswith(names) and not earlier.isdisjoint(op.args):
            e.site = op.origin
            for at in op.id_positions():
                value = e.defined[op.args[at]]
                if value.result in earlier and is_data(e, value):
                    op.args[at] = e.emit("OpCopyObject", value.type, value.result)
        if op.result:
            own.add(op.result)
        e.code.append(op)
    e.sections["definitions"] = e.code


@step("reevaluates-in-continue")
def continue_through_variables(e: Editor, _: tuple[str, ...]) -> None:
    """A continue construct loads what the loop's body made, and the condition of its own branch.

    naga writes the construct above the body for Metal and Direct3D. There it evaluates such values
    again, after it has already given the loop's phis their next values.
    """
    code = []
    for function in e.functions():
        variables: dict[int, int] = {}  # by the value that each holds
        loads: dict[Op, list[Op]] = {}  # by the instruction before which they go
        places = {op.result: at for at, op in enumerate(function) if op.result}
        label = 0
        for op in function:
            label = op.result if op.name == "OpLabel" else label
            if op.name == "OpLoopMerge" and op.args[1] != label:
                _reload(e, function, places, places[label], places[op.args[1]], variables, loads)
        e.code = []
        pending: list[int] = []
        for op in function:
            if op.name not in _AMONG_PHIS:
                for value in pending:
                    e.emit("OpStore", 0, variables[value], value)
                pending = []
            e.code += [*loads.get(op, ()), op]
            if op.result in variables:
                pending.append(op.result)
        code += with_prologue(e.code, [e.defined[each] for each in variables.values()])
    e.sections["definitions"] = code


def _reload(
    e: Editor,
    function: list[Op],
    places: dict[int, int],
    header: int,
    start: int,
    variables: dict[int, int],
    loads: dict[Op, list[Op]],
) -> None:
    """For one loop, whose header and continue target stand at these places."""
    storage = grammar.value("StorageClass", "Function")

    def load(value: int, user: Op) -> int:
        ty = e.type_of(value)
        e.site, e.code = user.origin, []
        if value not in variables:
            pointer = e.declare("OpTypePointer", 0, storage, ty)
            variables[value] = e.emit("OpVariable", pointer, storage)
        e.code = loads.setdefault(user, [])
        return e.emit("OpLoad", ty, variables[value])

    def is_from_body(value: int) -> bool:
        return header < places.get(value, 0) < start and is_data(e, e.defined[value])

    at, label = start, 0
    while True:
        op = function[at]
        label = op.result if op.name == "OpLabel" else label
        if op.name.startswith("OpBranch") and function[header].result in op.args:
            break
        if op.name != "OpPhi":
            user = function[at - 1] if function[at - 1].name.endswith("Merge") else op
            for position in op.id_positions():
                if is_from_body(op.args[position]):
                    op.args[position] = load(op.args[position], user)
        at += 1
    if op.name == "OpBranchConditional" and places.get(op.args[0], 0) > header:
        op.args[0] = load(op.args[0], op)
    for phi in function[header + 1 : start]:
        if phi.name not in _AMONG_PHIS:
            break
        for position in range(0, len(phi.args) * (phi.name == "OpPhi"), 2):
            if phi.args[position + 1] == label and is_from_body(phi.args[position]):
                phi.args[position] = load(phi.args[position], op)
