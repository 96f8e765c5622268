"""Module analysis: the capabilities, extensions and version that a finished module needs.

`survey` walks the words and notes what the grammar asks for. `rules` and `narrow` add what depends
on types, which the grammar cannot say. `choice` then picks alternatives by the environment,
the enabled extensions and the device.
"""

from __future__ import annotations

from collections.abc import Collection

from spvbackend.spirv import grammar
from spvbackend.spirv.requirements.choice import Choice, implied
from spvbackend.spirv.requirements.narrow import note_narrow_types
from spvbackend.spirv.requirements.rules import apply_rules
from spvbackend.spirv.requirements.survey import SHORT, Survey, Unmet
from spvbackend.spirv.sections import SpirvModule, emit, string_words
from spvbackend.target import Target

__all__ = ["Unmet", "analyse", "implied"]


def analyse(
    spv: SpirvModule,
    target: Target,
    extensions: Collection[str] = (),
    capabilities: Collection[str] | None = None,
) -> None:
    """Fill in the module's capabilities, extensions and version, or raise `Unmet`.

    `extensions` are the optional ones that may be used, and `capabilities` are the device's, or
    None for any. What the two sections hold already, as inline SPIR-V may ask, counts as needed.
    """
    survey = Survey(spv, target.vulkan)
    if survey.long or spv.bound > 0xFFFF or len(spv.execution_modes) > SHORT:
        from spvbackend.spirv.requirements.limits import check_limits

        check_limits(survey)
    apply_rules(survey)
    note_narrow_types(survey)
    choice = Choice(survey, target, extensions, capabilities)
    spv.version = choice.version
    spv.capabilities, spv.extensions = [], []
    for name in choice.declared_capabilities():
        emit(spv.capabilities, grammar.opcode("OpCapability"), [grammar.value("Capability", name)])
    for name in sorted(choice.extensions):
        emit(spv.extensions, grammar.opcode("OpExtension"), string_words(name))
