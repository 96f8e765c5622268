"""Descriptors, and whether the module reads and writes each."""

from __future__ import annotations

from typing import Final

from spvbackend.reflection.index import Index
from spvbackend.reflection.records import Binding
from spvbackend.spirv.decoder import Instruction

_READ: Final = 1
_WRITTEN: Final = 2
# Their results lead to the same descriptors as their operands do.
_FOLLOWED: Final = (
    "OpAccessChain", "OpInBoundsAccessChain", "OpCopyObject", "OpSampledImage", "OpImage",
    "OpImageTexelPointer",
)  # fmt: skip
_HANDLES: Final = ("OpTypeImage", "OpTypeSampler", "OpTypeSampledImage")
_ONLY_WRITE: Final = ("OpStore", "OpImageWrite", "OpAtomicStore", "OpCooperativeMatrixStoreKHR")
_ONLY_READ: Final = ("OpLoad", "OpAtomicLoad", "OpCooperativeMatrixLoadKHR", "OpImage")
_NO_ACCESS: Final = ("OpArrayLength", "OpImageQuery", "OpName", "OpDecorate", "OpEntryPoint")


def bindings(index: Index) -> tuple[Binding, ...]:
    """One for each set and binding, however many variables are views of it."""
    groups: dict[tuple[int, int], list[Instruction]] = {}
    for variable in index.all("OpVariable"):
        binding = index.decoration(variable.result, "Binding")
        if binding is not None:
            place = index.decoration(variable.result, "DescriptorSet") or 0, binding
            groups.setdefault(place, []).append(variable)
    accesses = _accesses(index, {v.result: {place} for place in groups for v in groups[place]})
    found = []
    for place in sorted(groups):
        kinds, counts = zip(*map(index.descriptors, groups[place]), strict=True)
        combined = {"sampled_image", "sampler"} <= set(kinds)
        kind = "combined_image_sampler" if combined else kinds[0]
        name = index.names.get(groups[place][0].result, "")
        access = accesses.get(place, 0)
        count = max(counts) if all(counts) else 0
        found.append(Binding(*place, name, kind, count, access & _READ > 0, access & _WRITTEN > 0))
    return tuple(found)


def _accesses(index: Index, leads: dict[int, set[tuple[int, int]]]) -> dict[tuple[int, int], int]:
    """Follow pointers and handles from the variables. An unknown use both reads and writes."""
    accesses: dict[tuple[int, int], int] = {}
    for inst in index.instructions:
        ids = [arg for arg, kind in zip(inst.args, inst.kinds, strict=True) if kind == "IdRef"]
        places = {place for each in ids for place in leads.get(each, ())}
        if not places or inst.name.startswith(_NO_ACCESS):
            continue
        loads_handle = inst.name == "OpLoad" and index.defined[inst.type].name in _HANDLES
        if loads_handle or inst.name in _FOLLOWED:
            leads[inst.result] = places
            continue
        access = _READ if inst.name.startswith(_ONLY_READ) else _READ | _WRITTEN
        for place in places:
            accesses[place] = accesses.get(place, 0) | (
                _WRITTEN if inst.name in _ONLY_WRITE else access
            )
    return accesses
