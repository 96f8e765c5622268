"""8- and 16-bit types, which a module may store without being able to compute with them.

    %h = OpLoad %half %element_of_a_buffer        StorageBuffer16BitAccess
    %f = OpFConvert %float %h                     nothing more
    %s = OpFAdd %half %h %h                       Float16

A kernel may only point to halves under Float16Buffer, and its narrow integers have no such form.
"""

from __future__ import annotations

from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.requirements.survey import Site, Survey
from spvbackend.tables import environments as table

_MOVES: Final = ("OpLoad", "OpStore", "OpCopyObject", "OpFConvert", "OpSConvert", "OpUConvert")
_HOLDS_FIRST_OPERAND: Final = (
    "OpTypeVector", "OpTypeMatrix", "OpTypeArray", "OpTypeRuntimeArray",
    "OpTypeCooperativeMatrixKHR", "OpTypeVectorIdEXT",
)  # fmt: skip


def note_narrow_types(survey: Survey) -> None:
    for scalar in survey.sites("OpTypeInt"):
        if scalar.args[0] in (8, 16):
            _note(survey, scalar, f"Int{scalar.args[0]}", f"of i{scalar.args[0]}")
    for scalar in survey.sites("OpTypeFloat"):
        if scalar.args == [16]:
            _note(survey, scalar, "Float16", "of f16")
        elif scalar.args[0] in (8, 16) and survey.vulkan:
            _is_only_in_buffers(survey, scalar, _holders(survey, scalar))


def _note(survey: Survey, scalar: Site, arithmetic: str, detail: str) -> None:
    if not survey.vulkan and arithmetic != "Float16":
        survey.capability(scalar, arithmetic, detail)
        return
    holders = _holders(survey, scalar)
    stored = not survey.vulkan or _is_only_in_buffers(survey, scalar, holders)
    watched = set(holders)
    computation = _first_computation(survey, holders, watched)
    if computation is not None and computation.section == "definitions":
        survey.capability(computation, arithmetic, detail)
    elif computation is not None or not stored:
        survey.capability(scalar, arithmetic, detail)
    elif not survey.vulkan:
        survey.capability(scalar, "Float16Buffer|Float16", detail)
    else:
        _drop_names(survey, watched.difference(holders))


def _drop_names(survey: Survey, values: set[int]) -> None:
    """To spirv-val, even a name is a use that the storage capabilities do not allow."""
    words, kept = survey.spv.names, []
    for offset in survey.offsets("names"):
        if words[offset + 1] not in values:
            kept += words[offset : offset + (words[offset] >> 16)]
    words[:] = kept


def _holders(survey: Survey, scalar: Site) -> dict[int, bool]:
    """The types that hold `scalar`, and whether each is plain enough to load and store whole."""
    holders = {scalar.result: True}
    containers = survey.sites("OpTypeStruct")
    for name in _HOLDS_FIRST_OPERAND:
        containers += survey.sites(name)
    for site in sorted(containers, key=lambda each: each.offset):
        parts = site.args if site.name == "OpTypeStruct" else site.args[:1]
        if not holders.keys().isdisjoint(parts):
            holders[site.result] = site.name in ("OpTypeVector", "OpTypeMatrix")
    return holders


def _is_only_in_buffers(survey: Survey, scalar: Site, holders: dict[int, bool]) -> bool:
    """Note the storage capabilities. True if there are some, and they cover every pointer."""
    bits = scalar.args[0]
    covered = []
    for pointer in survey.sites("OpTypePointer"):
        if pointer.args[1] in holders:
            storage = grammar.spell("StorageClass", pointer.args[0])
            capability = table.NARROW_STORAGE[bits].get(storage)
            covered.append(capability is not None)
            if capability is not None:
                survey.capability(pointer, capability, f"to {bits}-bit data in {storage}")
    return bool(covered) and all(covered)


def _first_computation(survey: Survey, holders: dict[int, bool], watched: set[int]) -> Site | None:
    """An instruction that does more with a narrow value than the storage capabilities allow.

    `watched` has the narrow types, and gains the values of them.
    """
    for section in ("definitions", "declarations", "globals"):
        words = survey.sections[section]
        for offset in survey.offsets(section):
            if watched.isdisjoint(words[offset + 1 : offset + (words[offset] >> 16)]):
                continue
            site = Site(section, words, offset)
            moves = survey.vulkan and site.name in _MOVES
            if site.type in holders:
                if not (moves and holders[site.type]):
                    return site
                watched.add(site.result)
            elif not moves and section == "definitions":
                if any(id_ in watched and id_ not in holders for id_ in survey.used_ids(site)):
                    return site
    return None
