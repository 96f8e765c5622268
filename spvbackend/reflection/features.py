"""The Vulkan features, properties and extensions that a module needs of its device."""

from __future__ import annotations

from typing import NamedTuple

from spvbackend.reflection.facts import dynamic_indexing, find_facts
from spvbackend.reflection.index import Index
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.operands import text
from spvbackend.spirv.requirements import implied
from spvbackend.tables import vulkan_features as table
from spvbackend.target import Device, Version


class Cause(NamedTuple):
    """An instruction, and the fact, capability or SPIR-V extension that it stands for."""

    inst: Instruction
    what: str


def vulkan_needs(index: Index, version: Version, device: Device) -> dict[str, Cause]:
    """Each name that the module needs under a version of Vulkan, with what it depends on.

    Where several names would do, it is one that is needed anyway, or else the device's first.
    """
    minor = version[1]
    core = {f"VK_VERSION_1_{each}" for each in range(minor + 1)}
    needs: dict[str, Cause] = {}
    for names, cause in sorted(_alternatives(index), key=lambda pair: len(pair[0])):
        usable = [name for name in names if name in core or not name.startswith("VK_VERSION")]
        best = next(filter(device.has_feature, usable), (usable or names)[0])
        pending = [best] if best not in core and needs.keys().isdisjoint(names) else []
        for name in pending:  # a worklist
            needs.setdefault(name, cause)
            pending += [n for n in table.REQUIRES.get(name, ()) if table.CORE.get(n, 9) > minor]
    return needs


def kind_of(name: str) -> str:
    if name in table.PROPERTIES:
        return "property"
    if name.startswith("VK_"):
        return "version" if name.startswith("VK_VERSION") else "extension"
    return "feature"


def _alternatives(index: Index) -> list[tuple[tuple[str, ...], Cause]]:
    """For each thing that the module does, the names of which any one allows it."""
    causes = [Cause(inst, fact) for fact, inst in [*find_facts(index), *dynamic_indexing(index)]]
    if index.version == (1, 4):
        causes.append(Cause(index.all("OpMemoryModel")[0], "SPIR-V 1.4"))
    for inst in index.all("OpCapability"):
        names = implied([grammar.spell("Capability", inst.args[0])])
        causes += [Cause(inst, name) for name in sorted(names)]
    causes += [Cause(inst, text(inst.args[0])) for inst in index.all("OpExtension")]
    tables = (table.FACTS, table.CAPABILITIES, table.SPIRV_EXTENSIONS)
    return [(rows[cause.what], cause) for cause in causes for rows in tables if cause.what in rows]
