"""Stage inputs and outputs for a device that takes only scalars and vectors at a location."""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import step
from spvbackend.spirv import grammar

_INPUT: Final = grammar.value("StorageClass", "Input")
_PRIVATE: Final = grammar.value("StorageClass", "Private")


def _leaves(e: Editor, ty: int) -> list[tuple[int, tuple[int, ...]]]:
    """The scalars and vectors in a type, each with its indices."""
    if e.kind(ty) not in ("OpTypeArray", "OpTypeStruct"):
        return [(ty, ())]
    return [
        (leaf, (index, *path))
        for index, member in enumerate(e.members(ty))
        for leaf, path in _leaves(e, member)
    ]


@step("plain-stage-variables")
def split_stage_variables(e: Editor, _: tuple[str, ...]) -> None:
    """An aggregate becomes private, and is copied from or to one variable for each location."""
    marks = e.decorations()
    for variable in list(e.sections["globals"]):
        own = marks.get((variable.result, -1), {})
        if "Location" in own and e.kind(e.pointee(variable.result)) in (
            "OpTypeArray",
            "OpTypeStruct",
        ):
            e.site = variable.origin
            _split(e, variable, own)


def _split(e: Editor, variable: Op, marks: dict[str, list[int]]) -> None:
    storage, ty = variable.args[0], e.pointee(variable.result)
    parts, location = {}, marks["Location"][0]
    for leaf, path in _leaves(e, ty):
        part = e.declare_new("OpVariable", e.declare("OpTypePointer", 0, storage, leaf), storage)
        for name, operands in (marks | {"Location": [location]}).items():
            e.decorate(part, name, *operands)
        parts[part] = path
        location += 2 if e.lanes(leaf) * e.bits(leaf) > 128 else 1
    variable.type, variable.args[0] = e.declare("OpTypePointer", 0, _PRIVATE, ty), _PRIVATE
    e.sections["globals"].remove(variable)
    e.sections["globals"].append(variable)
    e.sections["annotations"] = [
        op for op in e.sections["annotations"] if op.args[0] != variable.result
    ]
    entries = set()
    for entry in e.sections["entry_points"]:
        if variable.result in entry.args[entry.interface]:
            entries.add(entry.args[1])
            at = entry.args.index(variable.result, entry.interface.start)
            entry.args[at : at + 1] = parts
    e.code, function, started = [], 0, False
    for op in e.sections["definitions"]:
        if op.name == "OpFunction":
            function, started = op.result, False
        elif function in entries and op.name not in ("OpLabel", "OpVariable", "OpLine"):
            if not started if storage == _INPUT else op.name == "OpReturn":
                _copy(e, variable.result, parts, storage == _INPUT)
            started = True
        e.code.append(op)
    e.sections["definitions"] = e.code


def _copy(e: Editor, whole: int, parts: dict[int, tuple[int, ...]], inward: bool) -> None:
    for part, path in parts.items():
        ty = e.pointee(part)
        indices = [e.const(e.integer(), index) for index in path]
        pointer = e.emit(
            "OpAccessChain", e.declare("OpTypePointer", 0, _PRIVATE, ty), whole, *indices
        )
        target, source = (pointer, part) if inward else (part, pointer)
        e.emit("OpStore", 0, target, e.emit("OpLoad", ty, source))


@step("flat-integers")
def decorate_flat(e: Editor, _: tuple[str, ...]) -> None:
    """Both stages must say Flat of an integer, where Vulkan asks it only of the fragment stage."""
    marks, output = e.decorations(), grammar.value("StorageClass", "Output")
    for entry in e.sections["entry_points"]:
        if entry.args[0] != grammar.value("ExecutionModel", "Vertex"):
            continue
        for op in e.sections["globals"]:
            own = marks.setdefault((op.result, -1), {})
            if "Location" in own and "Flat" not in own and op.result in entry.args[entry.interface]:
                if op.args[0] == output and e.kind(e.scalar(e.pointee(op.result))) == "OpTypeInt":
                    e.decorate(op.result, "Flat")
                    own["Flat"] = []
