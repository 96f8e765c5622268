"""Running the user's `spirv-val` on a finished module, which happens only on request."""

from __future__ import annotations

import subprocess

from spvbackend.diagnostics import Reject
from spvbackend.light_typing import Final
from spvbackend.reflection.reflect import reflect
from spvbackend.target import Target

_LAYOUTS: Final = {
    "scalarBlockLayout": "--scalar-block-layout",
    "uniformBufferStandardLayout": "--uniform-buffer-standard-layout",
}


def validator_flags(binary: bytes, target: Target) -> list[str]:
    """A Vulkan module that imports or exports is to be linked first, so it is held to SPIR-V."""
    plain = ["--target-env", "spv{}.{}".format(*target.max_version)]
    if not target.vulkan:
        return plain
    needs = reflect(binary, target)
    layouts = [flag for feature, flag in _LAYOUTS.items() if feature in needs.vulkan_features]
    if "Linkage" in needs.capabilities:
        return [*plain, "--relax-block-layout", *layouts]
    environment = "vulkan{}.{}".format(*target.vulkan_version)
    if environment == "vulkan1.1" and target.max_version == (1, 4):
        environment += "spv1.4"
    return ["--target-env", environment, *layouts]


def validate(binary: bytes, target: Target) -> None:
    command = ["spirv-val", *validator_flags(binary, target), "-"]
    try:
        done = subprocess.run(command, input=binary, capture_output=True)
    except OSError as error:
        raise Reject(f"cannot run spirv-val to validate: {error.strerror}") from None
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise Reject(f"spirv-val refuses the module: {said}")
