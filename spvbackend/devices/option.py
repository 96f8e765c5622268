"""What the option `device` means: `NAME`, `FILE` or a parsed file, and amendments to it."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from typing import Any, Final

from spvbackend.devices.description import (
    Description,
    built_in_description,
    to_device,
    with_dependencies,
)
from spvbackend.diagnostics import Reject, suggestion
from spvbackend.tables import devices as built_in
from spvbackend.tables import vulkan_features as table
from spvbackend.target import NEWEST_SPIRV, Device, parse_triple

# From the end of the option, so that a file's name may hold commas.
_AMENDMENT: Final = re.compile(r",\s*([+-]\w+|[\w\[\]]+=[^,/\\]*)\s*\Z")


def find_device(option: str | os.PathLike[str] | Mapping[str, Any]) -> Device:
    amendments: list[str] = []
    name = "<profile>" if isinstance(option, Mapping) else os.fsdecode(option)
    while isinstance(option, str) and (match := _AMENDMENT.search(name)):
        name = name[: match.start()]
        amendments.insert(0, match[1])
    try:
        if isinstance(option, str) and name in built_in.DEVICES:
            described = built_in_description(name)
        else:
            described = _from_profiles(option, name, amendments)
        for word in amendments:
            described = _amend(described, word)
    except Reject as error:
        raise Reject(f"the device '{name}': {error.message}") from None
    return to_device(name, described)


def _from_profiles(option: object, name: str, amendments: list[str]) -> Description:
    """Takes `profile=NAME` out of the amendments."""
    from spvbackend.devices.profiles import describe_profiles, read_profiles

    if isinstance(option, str) and not os.path.exists(name):
        names = ", ".join(built_in.DEVICES)
        hint = suggestion(name, built_in.DEVICES)
        raise Reject(f"there is no such file, and the built-in devices are {names}{hint}")
    chosen = None
    for word in [word for word in amendments if word.startswith("profile=")]:
        chosen = word.removeprefix("profile=")
        amendments.remove(word)
    return describe_profiles(option if isinstance(option, Mapping) else read_profiles(name), chosen)


def _amend(described: Description, word: str) -> Description:
    """Apply `+feature`, `-feature` or `limit=number`."""
    if "=" in word:
        limit, _, value = word.partition("=")
        if limit not in described.limits:
            raise Reject(f"unknown limit '{limit}'{suggestion(limit, described.limits)}")
        if not re.fullmatch(r"-?[0-9]{1,20}", value):
            raise Reject(f"the limit {limit} must be an integer, not '{value}'")
        return described._replace(limits=described.limits | {limit: int(value)})
    name = word[1:]
    if name not in table.REQUIRES:
        hint = suggestion(name, table.REQUIRES)
        raise Reject(f"'{name}' is no feature, property or extension that a shader can need{hint}")
    if word[0] == "+":
        return described._replace(features=with_dependencies([*described.features, name]))
    kept = [each for each in described.features if name not in with_dependencies([each])]
    return described._replace(features=frozenset(kept))


def fit_triple(triple: str, device: Device, is_own: bool) -> str:
    """The triple with no newer Vulkan or SPIR-V than the device takes.

    Where it names no Vulkan version, the version is the device's. The module's own triple may be
    missing, or be that of a kernel's frontend.
    """
    assert device.vulkan_version is not None
    if is_own and not re.fullmatch(r"spirv(v?1\.[0-9])?(-.*)?|.*vulkan.*", triple):
        triple = "spirv-unknown-vulkan"
    target = parse_triple(triple)
    if not target.vulkan:
        raise Reject(f"a device is a Vulkan device, and the target '{triple}' is OpenCL")
    api = min(device.vulkan_version, target.vulkan_version if "vulkan1" in triple else (1, 4))
    newest = NEWEST_SPIRV[api]
    if device.has_feature("VK_KHR_spirv_1_4"):
        newest = max(newest, (1, 4))
    parts = re.fullmatch(r"(spirv?(?:32|64)?)(v?1\.[0-6])?.*", target.triple)
    assert parts is not None
    architecture = parts[1]
    if parts[2]:
        architecture += f"{'v' * architecture[-1].isdigit()}1.{min(target.max_version, newest)[1]}"
    return f"{architecture}-unknown-vulkan1.{api[1]}-{target.stage}".removesuffix("-")
