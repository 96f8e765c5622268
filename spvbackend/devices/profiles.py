"""Vulkan Profiles JSON, as `vulkaninfo --json`, gpuinfo.org and Android's baselines write it.

A file has named blocks of `capabilities`, and `profiles` that list them. A profile has all that it
lists, and all of the `profiles` that it names. Of a list within its list, it has only one.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import reduce
from typing import Any, Final

from spvbackend.devices.description import (
    Description,
    both,
    built_in_description,
    either,
    with_required,
)
from spvbackend.diagnostics import Reject, suggestion

MAX_BYTES: Final = 32 << 20
_KINDS: Final[dict[type, str]] = {
    Mapping: "an object", list: "an array", str: "a string", int: "an integer", bool: "a Boolean",
}  # fmt: skip
# In the order of their bits.
_OPERATIONS: Final = tuple(
    f"VK_SUBGROUP_FEATURE_{name}_BIT"
    for name in "BASIC VOTE ARITHMETIC BALLOT SHUFFLE SHUFFLE_RELATIVE CLUSTERED QUAD".split()
)
_STAGES: Final = {
    "VK_SHADER_STAGE_VERTEX_BIT": "Vertex",
    "VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT": "TessellationControl",
    "VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT": "TessellationEvaluation",
    "VK_SHADER_STAGE_GEOMETRY_BIT": "Geometry",
    "VK_SHADER_STAGE_FRAGMENT_BIT": "Fragment",
    "VK_SHADER_STAGE_COMPUTE_BIT": "GLCompute",
}
_STAGE_GROUPS: Final = {
    "VK_SHADER_STAGE_ALL": tuple(_STAGES), "VK_SHADER_STAGE_ALL_GRAPHICS": tuple(_STAGES)[:-1],
}  # fmt: skip
_SUBGROUP_SIZES: Final = ("subgroupSize", "minSubgroupSize", "maxSubgroupSize")
_NOTHING: Final = Description(0, frozenset(), {}, frozenset())


def read_profiles(path: str) -> object:
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise Reject(f"the file is larger than {MAX_BYTES >> 20} MiB")
        return json.loads(data)
    except OSError as error:
        raise Reject(f"cannot read the file: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise Reject(f"the file is not JSON: {error}") from None


def describe_profiles(document: object, chosen: str | None) -> Description:
    """The profile `chosen`, or else what all the profiles have in common."""
    top = _expect(document, Mapping, "the document")
    if "profiles" not in top or "capabilities" not in top:
        raise Reject(
            "it is not Vulkan Profiles JSON, which has 'capabilities' and 'profiles'; "
            "`vulkaninfo --json` writes that"
        )
    profiles = _expect(top["profiles"], Mapping, "profiles")
    blocks = _expect(top["capabilities"], Mapping, "capabilities")
    if not profiles:
        raise Reject("it has no profile")
    if chosen is not None and chosen not in profiles:
        names = list(map(str, profiles))
        hint = suggestion(chosen, names) or "; it has " + ", ".join(names)
        raise Reject(f"it has no profile '{chosen}'{hint}")
    read = {name: _block(block, f"capabilities.{name}") for name, block in blocks.items()}
    wanted = profiles if chosen is None else [chosen]
    return reduce(either, [_profile(name, profiles, read) for name in wanted])


def _expect(value: Any, kind: type, where: str) -> Any:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Reject(f"{where} must be {_KINDS[kind]}")
    return value


def _strings(value: object, where: str) -> list[str]:
    return [_expect(item, str, f"an item of {where}") for item in _expect(value, list, where)]


def _profile(name: str, profiles: Mapping[str, Any], blocks: dict[str, Description]) -> Description:
    """A profile that it names in another file adds nothing, which is the safe side."""
    found = built_in_description("baseline")._replace(minor=0)
    minor = _minor_version(_expect(profiles[name], Mapping, f"profiles.{name}"), name)
    names = [name]
    for each in names:  # a worklist
        where = f"profiles.{each}"
        profile = _expect(profiles[each], Mapping, where)
        for other in _strings(profile.get("profiles", []), f"{where}.profiles"):
            if other in profiles and other not in names:
                names.append(other)
        for entry in _expect(profile.get("capabilities"), list, f"{where}.capabilities"):
            choices = _strings(
                entry if isinstance(entry, list) else [entry], f"{where}.capabilities"
            )
            for choice in choices:
                if choice not in blocks:
                    raise Reject(f"{where} lists the capabilities '{choice}', which are not there")
            found = both(found, reduce(either, [blocks[c] for c in choices] or [_NOTHING]))
    return with_required(found._replace(minor=minor))


def _minor_version(profile: Mapping[str, Any], name: str) -> int:
    where = f"profiles.{name}.api-version"
    match = re.fullmatch(
        r"1\.([0-9]{1,3})(\.[0-9]+)*", _expect(profile.get("api-version"), str, where)
    )
    if match is None:
        raise Reject(f'{where} must be a version such as "1.3.250"')
    if int(match[1]) == 0:
        raise Reject(f"the profile '{name}' is of Vulkan 1.0, and a module needs 1.1 or later")
    return int(match[1])


def _block(block: object, where: str) -> Description:
    parts = _expect(block, Mapping, where)
    features = set(_expect(parts.get("extensions", {}), Mapping, f"{where}.extensions"))
    for place, name, value in _members(parts, "features", where):
        if _expect(bool(value) if value in (0, 1) else value, bool, place):
            features.add(name)
    known = built_in_description("baseline").limits
    limits: dict[str, int] = {}
    stages: set[str] = set()
    quirks: frozenset[str] = frozenset()
    for place, name, value in _members(parts, "properties", where):
        if name in ("subgroupSupportedOperations", "supportedOperations"):
            features.update(_flags(value, _OPERATIONS, place))
        elif name in ("subgroupSupportedStages", "supportedStages"):
            for flag in _flags(value, tuple(_STAGES), place):
                stages.update(_STAGES[s] for s in _STAGE_GROUPS.get(flag, [flag]) if s in _STAGES)
        elif name == "deviceName" and "SwiftShader" in _expect(value, str, place):
            quirks = built_in_description("swiftshader").quirks
        elif name in known or name in _SUBGROUP_SIZES:
            limits[name] = _expect(value, int, place)
        elif f"{name}[0]" in known:
            for position, item in enumerate(_expect(value, list, place)):
                limits[f"{name}[{position}]"] = _expect(item, int, f"an item of {place}")
        elif value is True or (value == 1 and name.startswith("shader")):
            features.add(name)
    return Description(0, frozenset(features), limits, frozenset(stages), quirks=quirks)


def _members(parts: Mapping[str, Any], key: str, where: str) -> list[tuple[str, str, Any]]:
    """The place, name and value of each member of each structure, and of those within them."""
    found = []
    for title, structure in _expect(parts.get(key, {}), Mapping, f"{where}.{key}").items():
        place = f"{where}.{key}.{title}"
        for name, value in _expect(structure, Mapping, place).items():
            if name == "limits":
                inner = _expect(value, Mapping, f"{place}.limits")
                found += [(f"{place}.limits.{n}", str(n), v) for n, v in inner.items()]
            else:
                found.append((f"{place}.{name}", str(name), value))
    return found


def _flags(value: object, bits: tuple[str, ...], where: str) -> list[str]:
    """Flags are a list of names, or in older reports a number."""
    if isinstance(value, int):
        return [name for bit, name in enumerate(bits) if value >> bit & 1]
    return _strings(value, where)
