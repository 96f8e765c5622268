"""Meeting a module's needs with the fewest capabilities and extensions and the lowest version.

A need with one way to meet it goes first, since what it declares may decide another's choice.
Where a feature is both an extension and part of a later version, the extension is used if it may
be, and otherwise the version is raised.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache

from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Availability
from spvbackend.spirv.requirements.survey import Reason, Site, Survey
from spvbackend.tables import environments as table
from spvbackend.target import Target


def _needs(capability: str) -> Availability:
    return grammar.enumerant("Capability", capability).needs


@cache
def _closure(capability: str) -> frozenset[str]:
    name = grammar.enumerant("Capability", capability).name
    return implied(_needs(capability).capabilities) | {name}


def implied(capabilities: Iterable[str]) -> frozenset[str]:
    """The capabilities, and all that declaring them declares implicitly."""
    return frozenset([name for capability in capabilities for name in _closure(capability)])


class Choice:
    """The `version`, `extensions` and `capabilities` that meet the needs in a survey."""

    __slots__ = (
        "allowed", "base", "capabilities", "device", "extensions", "forbidden", "survey", "target",
        "version",
    )  # fmt: skip

    def __init__(
        self,
        survey: Survey,
        target: Target,
        enabled: Collection[str],
        device: Collection[str] | None,
    ) -> None:
        self.survey = survey
        self.target = target
        self.base = table.BASE[target.environment]
        self.forbidden = table.FORBIDDEN[target.environment]
        self.allowed = {*enabled, *table.OWN_EXTENSIONS[target.environment]}
        self.allowed.update([site.string() for site in survey.sites("OpExtension")])
        for name, others in table.BUILDS_ON.items():
            self.allowed.update(others if name in self.allowed else ())
        self.device = None if device is None else implied([*device, *self.base])
        self.version = target.min_version
        self.capabilities: dict[str, Reason] = {}
        self.extensions: set[str] = set()
        self._choose_capabilities()
        features = [(_needs(name), reason) for name, reason in self.capabilities.items()]
        features += [pair for pair in survey.needs.items() if not _follows_capability(pair[0])]
        self._choose_version(features)
        self._choose_extensions(features)

    def declared_capabilities(self) -> list[str]:
        """The environment's own, which drivers look for, then those that no other implies.

        They are in llc's order: what types and constants need, then code, then the rest.
        """
        redundant = {name for each in self.capabilities for name in _closure(each) if name != each}
        names = [name for name in self.capabilities if name not in redundant]
        names.sort(key=lambda name: _place(self.capabilities[name].site))
        return list(dict.fromkeys([*self.base, *names]))

    def _choose_capabilities(self) -> None:
        have = implied(self.base)
        wanted = [pair for pair in self.survey.needs.items() if pair[0].capabilities]
        for needs, reason in sorted(wanted, key=lambda pair: len(pair[0].capabilities)):
            choices = needs.capabilities
            if have.isdisjoint(choices):
                best = min(choices, key=self._cost)
                self._check(best, reason)
                have |= _closure(best)
                self.capabilities[best] = reason
            elif len(choices) == 1 and choices[0] not in self.base:
                self._check(choices[0], reason)  # Implied already, but its extension may not be.
                self.capabilities.setdefault(choices[0], reason)

    def _cost(self, capability: str) -> tuple[bool, bool, bool, bool, bool]:
        needs = _needs(capability)
        return (
            not _closure(capability).isdisjoint(self.forbidden),
            bool(self._obstacle(needs)),
            self.device is not None and capability not in self.device,
            not self._is_core(needs),
            capability not in table.PREFERRED,
        )

    def _check(self, capability: str, reason: Reason) -> None:
        problem = self._obstacle(_needs(capability))
        if not _closure(capability).isdisjoint(self.forbidden):
            api = "Vulkan" if self.target.vulkan else "OpenCL"
            problem = f"needs the capability {capability}, which {api} does not have"
        elif self.device is not None and capability not in self.device:
            problem = f"needs the capability {capability}, which the device does not have"
            problem += _vulkan_names(capability) if self.target.vulkan else ""
        if problem:
            raise self.survey.unmet(reason, problem)

    def _is_core(self, needs: Availability) -> bool:
        """Whether the version chosen so far has the feature, or no version has a say."""
        return not needs.extensions if needs.version is None else needs.version <= self.version

    def _obstacle(self, needs: Availability) -> str:
        """Why neither a version nor an extension can provide a feature, or ""."""
        if self._is_core(needs) or not self.allowed.isdisjoint(needs.extensions):
            return ""
        remedies = []
        if needs.version is not None:
            if needs.version <= self.target.max_version:
                return ""
            remedies.append(
                f"SPIR-V 1.{needs.version[1]} (the target '{self.target.triple}' allows at most "
                f"1.{self.target.max_version[1]})"
            )
        if needs.extensions:
            name = min(needs.extensions, key=_vendor_rank)
            remedies.append(f"the extension {name}; add --spirv-ext=+{name}")
        return "needs " + " or ".join(remedies)

    def _choose_version(self, features: list[tuple[Availability, Reason]]) -> None:
        for needs, reason in features:
            problem = self._obstacle(needs)
            if problem:
                raise self.survey.unmet(reason, problem)
            if needs.version is not None and self.allowed.isdisjoint(needs.extensions):
                self.version = max(self.version, needs.version)
        for needs, reason in features:
            if needs.last_version is not None and needs.last_version < self.version:
                problem = (
                    f"was removed after SPIR-V 1.{needs.last_version[1]}, and the module is "
                    f"1.{self.version[1]}"
                )
                raise self.survey.unmet(reason, problem)

    def _choose_extensions(self, features: list[tuple[Availability, Reason]]) -> None:
        choices = [
            [name for name in needs.extensions if name in self.allowed]
            for needs, _ in features
            if not self._is_core(needs)
        ]
        for names in sorted(choices, key=len):
            if self.extensions.isdisjoint(names):
                self.extensions.add(min(names, key=_vendor_rank))


def _vulkan_names(capability: str) -> str:
    """The end of a message about a capability: what allows it in Vulkan."""
    from spvbackend.tables import vulkan_features

    names = vulkan_features.CAPABILITIES.get(capability)
    optional = [name for name in names or () if name != "VK_VERSION_1_0"]
    advice = "; or give up precision with --doubles-as-floats" if capability == "Float64" else ""
    return f"; it comes with {' or '.join(optional)}{advice}" if optional else ""


def _place(site: Site) -> tuple[bool, bool, int]:
    return site.section != "globals", site.section != "definitions", site.offset


def _follows_capability(needs: Availability) -> bool:
    """Whether the grammar gives a feature its capability's version but not its extension."""
    return (
        len(needs.capabilities) == 1
        and not needs.extensions
        and needs.last_version is None
        and _needs(needs.capabilities[0]).version == needs.version
    )


def _vendor_rank(extension: str) -> tuple[bool, bool]:
    """Khronos's extensions come before multi-vendor ones, and those before a single vendor's."""
    return not extension.startswith("SPV_KHR_"), not extension.startswith("SPV_EXT_")
