"""Holding a finished module against a device's features and limits.

Capabilities and SPIR-V extensions are checked before, where they are chosen. What is checked here
is what reflection would report, so the two cannot disagree.
"""

from __future__ import annotations

from typing import Final

from spvbackend.devices.limits import uses_of_limits
from spvbackend.reflection.features import kind_of, vulkan_needs
from spvbackend.reflection.index import Index
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.encoder import encode
from spvbackend.spirv.operands import text
from spvbackend.spirv.requirements.survey import Reason, Site, Survey, Unmet
from spvbackend.spirv.sections import SpirvModule
from spvbackend.target import Device, Target

_HEADER_WORDS: Final = 5


def check_device(spv: SpirvModule, target: Target, device: Device) -> None:
    """Raise `Unmet` for the first thing that the device lacks."""
    index = Index(encode(spv))
    lacks = f"which the device '{device.name}' does not have"
    for name, (inst, what) in vulkan_needs(index, target.vulkan_version, device).items():
        if not device.has_feature(name):
            detail = "" if what == inst.name else f"({what})"
            raise unmet(spv, inst, f"needs the {kind_of(name)} {name}, {lacks}", detail)
    for inst in index.all("OpExtension"):
        if text(inst.args[0]) not in (device.spirv_extensions or ()):
            raise unmet(spv, inst, f"needs {text(inst.args[0])}, {lacks}")
    for entry in index.all("OpEntryPoint"):
        stage = grammar.spell("ExecutionModel", entry.args[0])
        if device.subgroup_stages is None or stage in device.subgroup_stages:
            continue
        for inst in index.code_of(entry):
            if inst.name.startswith("OpGroupNonUniform"):
                problem = f"needs the stage {stage} in subgroupSupportedStages, {lacks}"
                raise unmet(spv, inst, problem)
    for use in uses_of_limits(index):
        limit = device.limits[use.limit]
        if use.amount < limit if use.limit.startswith("min") else use.amount > limit:
            error = unmet(spv, use.inst, "")
            what = use.what.format(use.amount)
            error.message = f"{what}, and the device '{device.name}' has a {use.limit} of {limit}"
            raise error


def unmet(spv: SpirvModule, inst: Instruction, problem: str, detail: str = "") -> Unmet:
    """The error for an instruction of the encoded module."""
    survey, offset = Survey(spv, True), inst.offset - _HEADER_WORDS
    for section, words in survey.sections.items():
        if offset < len(words):
            return survey.unmet(Reason(Site(section, words, offset), detail), problem)
        offset -= len(words)
    raise AssertionError("the instruction is past the module's end")
