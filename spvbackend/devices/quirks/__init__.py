"""Working around valid SPIR-V that a device refuses or misreads.

The workarounds take the selected module, so they see every instruction whatever made it, and no
other device pays for them. They run in the order of the device's file.
"""

from __future__ import annotations

from spvbackend.devices.quirks import (
    constants,
    floats,
    images,
    integers,
    interfaces,
    loops,
    memory,
    ordering,
    scopes,
    subgroups,
    unused,
    vocabulary,
)
from spvbackend.devices.quirks.editor import Editor, Rule
from spvbackend.devices.quirks.registry import RULES, STEPS
from spvbackend.spirv.requirements.survey import Site
from spvbackend.spirv.sections import SpirvModule
from spvbackend.tables.devices import QUIRKS
from spvbackend.target import Device

# The modules register their workarounds.
__all__ = [
    "constants", "floats", "images", "integers", "interfaces", "loops", "memory", "ordering",
    "scopes", "subgroups", "unused", "vocabulary", "work_around",
]  # fmt: skip


def work_around(spv: SpirvModule, device: Device) -> dict[tuple[str, int], Site]:
    """Rewrite the module, or raise `Unmet`. Return the origin of each instruction, by its place.

    Neighbouring rules share one walk. A quirk with neither rule nor step is a pass's to ask about.
    """
    editor = Editor(spv, device)
    rules: dict[str, list[Rule]] = {}
    for quirk, names in QUIRKS.items():
        if quirk in device.quirks and quirk in RULES:
            for name in names:
                rules.setdefault(name, []).append(RULES[quirk])
        elif quirk in device.quirks and quirk in STEPS:
            if rules:
                editor.rewrite(rules)
                rules = {}
            STEPS[quirk](editor, names)
    if rules:
        editor.rewrite(rules)
    return editor.write()
