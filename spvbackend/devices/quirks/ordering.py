"""Barriers and coherent buffers, for a device that has WGSL's memory model."""

from __future__ import annotations

from typing import Final

from spvbackend.devices.quirks.editor import Editor, Op
from spvbackend.devices.quirks.registry import rule
from spvbackend.spirv import grammar

_DEVICE: Final = grammar.value("Scope", "Device")
_BUFFERS: Final = grammar.value("MemorySemantics", "UniformMemory")
_SUBGROUP: Final = grammar.value("MemorySemantics", "SubgroupMemory")
_ANY_MEMORY: Final = grammar.value("MemorySemantics", "UniformMemory|WorkgroupMemory|ImageMemory")
_COHERENCE: Final = [grammar.value("Decoration", name) for name in ("Coherent", "Volatile")]


@rule("barrier-scope-from-semantics")
def state_scope_in_semantics(e: Editor, op: Op) -> None:
    """SubgroupMemory, which Vulkan ignores, marks a subgroup's barrier. Each orders some memory."""
    semantics = (e.number(op.args[2]) or 0) & ~_SUBGROUP
    if not semantics & _ANY_MEMORY:
        semantics = grammar.value("MemorySemantics", "AcquireRelease|WorkgroupMemory")
        op.args[1] = op.args[0]
    if e.number(op.args[0]) == grammar.value("Scope", "Subgroup"):
        semantics |= _SUBGROUP
    op.args[2] = e.const(e.integer(), semantics)


def take_coherence(e: Editor) -> set[int]:
    """Remove Coherent and Volatile, and return the buffers that other workgroups must see change.

    A barrier publishes every buffer within the workgroup, so only a wider one adds to those.
    """
    stated, kept = set(), []
    for op in e.sections["annotations"]:
        if op.name == "OpDecorate" and op.args[1] in _COHERENCE:
            stated.add(op.args[0])
        else:
            kept.append(op)
    e.sections["annotations"] = kept
    is_fenced = any(
        e.number(op.args[-2]) == _DEVICE and (e.number(op.args[-1]) or 0) & _BUFFERS
        for op in e.sections["definitions"]
        if op.name in ("OpControlBarrier", "OpMemoryBarrier")
    )
    buffers = set()
    for op in e.sections["globals"]:
        storage = grammar.spell("StorageClass", op.args[0]) if op.name == "OpVariable" else ""
        if storage == "UniformConstant" and op.result in stated:
            raise e.refuse(op, "an image cannot be coherent or volatile")
        if storage == "StorageBuffer" and (is_fenced or op.result in stated):
            buffers.add(op.result)
    return buffers


def access_atomically(e: Editor, buffers: set[int]) -> None:
    """Relaxed atomics, which are coherent, replace the loads and stores of buffers of words."""

    def atomically(e: Editor, op: Op) -> int | None:
        pointer = e.defined[op.args[0]]
        if pointer.name != "OpAccessChain" or pointer.args[0] not in buffers:
            return None
        scope, relaxed = e.const(e.integer(), _DEVICE), e.const(e.integer(), 0)
        name = op.name.replace("Op", "OpAtomic")
        return e.emit(name, op.type, pointer.result, scope, relaxed, *op.args[1:])

    e.rewrite({"OpLoad": [atomically], "OpStore": [atomically]})
