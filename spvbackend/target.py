"""What is compiled for: the API that a triple names, and the device."""

import re
from collections.abc import Mapping

from spvbackend.diagnostics import Reject
from spvbackend.light_typing import Final, NamedTuple

Version = tuple[int, int]

_TRIPLE: Final = re.compile(r"spir(?:(v)(?:(32|64)v?|v?)(?:1\.([0-6]))?|(64)?)(?:-(.*))?")
_VULKAN: Final = re.compile(r"(?:[^-]*-)?vulkan(?:1\.([0-9]))?(?:-([a-z]*))?")
# The newest SPIR-V that each Vulkan takes. Vulkan 1.1 takes 1.4 only with an extension.
NEWEST_SPIRV: Final = {(1, 1): (1, 3), (1, 2): (1, 5), (1, 3): (1, 6), (1, 4): (1, 6)}
_VECTORS: Final = "v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"


class Target(NamedTuple):
    """An environment.

    The header's version is `min_version`, raised as instructions need, but never past
    `max_version`. `vulkan_version` is (0, 0) for OpenCL. `stage` is the triple's last part.
    """

    triple: str
    vulkan: bool
    vulkan_version: Version
    min_version: Version
    max_version: Version
    pointer_bits: int
    stage: str

    @property
    def environment(self) -> str:
        """The name of the environment in the tables."""
        return "vulkan" if self.vulkan else "opencl"

    @property
    def default_layout(self) -> str:
        """LLVM 22's data layout for the triple."""
        return "e-i64:64-" + _VECTORS


class Device(NamedTuple):
    """What a module may use. `Device()` allows anything, and has no limits and no quirks.

    capabilities      SPIR-V capabilities, with those that they imply, or None for any
    spirv_extensions  SPIR-V extensions, or None for any
    features          what is true of the device by its Vulkan name, or None for anything: features
                      (shaderInt64), Boolean properties (shaderRoundingModeRTEFloat16), subgroup
                      operations (VK_SUBGROUP_FEATURE_VOTE_BIT), and extensions (VK_KHR_spirv_1_4)
    vulkan_version    the newest Vulkan that it has, or None
    limits            numbers by their Vulkan names, such as maxPushConstantsSize and subgroupSize.
                      A vector has a name for each element, as maxComputeWorkGroupSize[0].
    subgroup_stages   the execution models that may use subgroup operations, or None for all
    quirks            valid SPIR-V that it refuses or misreads; see tablegen_defs/devices
    """

    name: str = ""
    capabilities: frozenset[str] | None = None
    spirv_extensions: frozenset[str] | None = None
    features: frozenset[str] | None = None
    vulkan_version: Version | None = None
    limits: Mapping[str, int] = {}
    subgroup_stages: frozenset[str] | None = None
    quirks: frozenset[str] = frozenset()

    def has(self, capability: str) -> bool:
        return self.capabilities is None or capability in self.capabilities

    def has_feature(self, name: str) -> bool:
        return self.features is None or name in self.features

    def takes_non_semantic(self, target: Target) -> bool:
        is_core = target.vulkan_version >= (1, 3)
        return is_core or self.has_feature("VK_KHR_shader_non_semantic_info")


ANY_DEVICE: Final = Device()


def parse_triple(triple: str) -> Target:
    match = _TRIPLE.fullmatch(triple)
    if match is None:
        raise Reject(
            f"unknown target triple '{triple}'; use one like spirv1.6-vulkan1.3 for Vulkan, or "
            "spirv64-unknown-unknown for OpenCL"
        )
    is_spirv, width, minor, spir64, rest = match.groups()
    version = (1, int(minor)) if minor else None
    vulkan = _VULKAN.fullmatch(rest or "")
    if vulkan is None and "vulkan" in (rest or ""):
        raise Reject(f"unknown Vulkan version in the target triple '{triple}'; use 1.1 to 1.4")
    if vulkan is None and (width or not is_spirv):
        bits = int(width or spir64 or 32)
        return Target(triple, False, (0, 0), version or (1, 4), version or (1, 6), bits, "")
    api = (1, int(vulkan[1])) if vulkan and vulkan[1] else (1, 3)
    newest = NEWEST_SPIRV.get(api)
    if newest is None:
        raise Reject(f"unknown Vulkan version in the target triple '{triple}'; use 1.1 to 1.4")
    if version is not None and version > max(newest, (1, 4)):
        raise Reject(
            f"the target triple '{triple}' asks for SPIR-V 1.{minor}, but Vulkan 1.{api[1]} "
            f"takes at most 1.{newest[1]}"
        )
    lowest = version or min(newest, (1, 4))
    stage = (vulkan[2] if vulkan else "") or ""
    return Target(triple, True, api, lowest, version or newest, int(width or 64), stage)
