"""Removing what nothing uses, since a device checks that too."""

from __future__ import annotations

from itertools import pairwise
from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import step
from spvbackend.spirv import grammar

_PURE: Final = ("Arithmetic", "Bit", "Conversion", "Relational_and_Logical", "Composite")


def is_pure(op: Op) -> bool:
    return "/" in op.name or grammar.instruction(op.name).group in _PURE


@step("checks-unused-code")
def remove_unused_code(e: Editor, _: tuple[str, ...]) -> None:
    """A literal that equals an id counts as a use of it, which only keeps more."""
    code = e.sections["definitions"]
    _forget_idle_conditions(e, code)
    used = {word for op in code if op.name == "OpPhi" for word in op.args}
    kept = []
    for op in reversed(code):
        if op.result in used or not is_pure(op):
            kept.append(op)
            used.update(op.args)
    e.sections["definitions"] = kept[::-1]


def _forget_idle_conditions(e: Editor, code: list[Op]) -> None:
    """A selection with empty arms and no phi needs no condition."""
    code = [op for op in code if op.name not in ("OpLine", "OpNoLine")]
    firsts = {op.result: code[at + 1] for at, op in enumerate(code) if op.name == "OpLabel"}
    for merge, branch in pairwise(code):
        if merge.name == "OpSelectionMerge" and branch.name == "OpBranchConditional":
            join = merge.args[0]
            arms = [firsts[label] for label in branch.args[1:3] if label != join]
            is_empty = all(op.name == "OpBranch" and op.args[0] == join for op in arms)
            if is_empty and firsts[join].name != "OpPhi":
                branch.args[0] = e.declare("OpConstantTrue", e.boolean())


@step("checks-unused-types")
def remove_unused_types(e: Editor, _: tuple[str, ...]) -> None:
    """Types and constants. A specialization constant stays, as the host may set it."""
    used = set()
    for op in e.sections["definitions"] + e.sections["execution_modes"]:
        used.add(op.type)
        used.update([op.args[at] for at in op.id_positions()])
    kept = []
    for op in reversed(e.sections["globals"]):
        if op.result in used or not op.name.startswith(("OpType", "OpConstant")):
            kept.append(op)
            used.update([op.type, *[op.args[at] for at in op.id_positions()]])
    e.sections["globals"] = kept[::-1]
    e.shared = {key: id_ for key, id_ in e.shared.items() if id_ in used}
