"""A device in Vulkan's own terms, and what those allow in SPIR-V."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from spvbackend.spirv.requirements import implied
from spvbackend.tables import devices as built_in
from spvbackend.tables import vulkan_features as table
from spvbackend.target import Device


class Description(NamedTuple):
    """A device of Vulkan 1.`minor`. The other fields are as in `Device`.

    `refused` are capabilities and SPIR-V extensions that it lacks whatever its features say.
    """

    minor: int
    features: frozenset[str]
    limits: dict[str, int]
    subgroup_stages: frozenset[str]
    refused: frozenset[str] = frozenset()
    quirks: frozenset[str] = frozenset()


def built_in_description(name: str) -> Description:
    minor, limits, features, stages, refused, quirks = built_in.DEVICES[name]
    described = Description(
        minor, frozenset(features), limits, frozenset(stages), frozenset(refused), frozenset(quirks)
    )
    return with_required(described)


def with_required(described: Description) -> Description:
    """Add what every device of the version has, and what the features come with."""
    versions = range(described.minor + 1)
    names = [f"VK_VERSION_1_{minor}" for minor in versions]
    names += [name for minor in versions for name in table.ALWAYS.get(minor, ())]
    return described._replace(features=with_dependencies([*described.features, *names]))


def with_dependencies(names: Iterable[str]) -> frozenset[str]:
    found = set(names)
    pending = list(found)
    while pending:
        more = set(table.REQUIRES.get(pending.pop(), ())) - found
        found |= more
        pending += more
    return frozenset(found)


def either(first: Description, second: Description) -> Description:
    """What one can rely on, knowing only that the device is one of the two."""
    limits = {
        name: (max if name.startswith("min") else min)(value, second.limits[name])
        for name, value in first.limits.items()
        if name in second.limits
    }
    if first.limits.get("subgroupSize") != second.limits.get("subgroupSize"):
        limits.pop("subgroupSize", 0)
    for name, widest in (("minSubgroupSize", min), ("maxSubgroupSize", max)):
        if name in limits:
            limits[name] = widest(first.limits[name], second.limits[name])
    return Description(
        min(first.minor, second.minor),
        first.features & second.features,
        limits,
        first.subgroup_stages & second.subgroup_stages,
        quirks=first.quirks | second.quirks,
    )


def both(first: Description, second: Description) -> Description:
    """What a device has that meets both descriptions."""
    limits = first.limits | second.limits
    for name in first.limits.keys() & second.limits.keys():
        best = min if name.startswith("min") else max
        limits[name] = best(first.limits[name], second.limits[name])
    return Description(
        max(first.minor, second.minor),
        first.features | second.features,
        limits,
        first.subgroup_stages | second.subgroup_stages,
        quirks=first.quirks | second.quirks,
    )


def to_device(name: str, described: Description) -> Device:
    features = described.features

    def allowed(rows: dict[str, tuple[str, ...]]) -> frozenset[str]:
        names = [name for name, ways in rows.items() if not features.isdisjoint(ways)]
        return frozenset(names) - described.refused

    capabilities = allowed(table.CAPABILITIES)
    return Device(
        name,
        frozenset(each for each in capabilities if implied([each]) <= capabilities),
        allowed(table.SPIRV_EXTENSIONS),
        features,
        (1, described.minor),
        described.limits,
        described.subgroup_stages,
        described.quirks,
    )
