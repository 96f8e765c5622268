"""Running the user's `spirv-val` on a finished module, which happens only on request."""

from __future__ import annotations

import subprocess

from spvbackend.diagnostics import Reject
from spvbackend.target import Target


def validator_flags(target: Target) -> list[str]:
    if not target.vulkan:
        return ["--target-env", "spv{}.{}".format(*target.max_version)]
    environment = "vulkan{}.{}".format(*target.vulkan_version)
    if environment == "vulkan1.1" and target.max_version == (1, 4):
        environment += "spv1.4"
    return ["--target-env", environment, "--scalar-block-layout"]


def validate(binary: bytes, target: Target) -> None:
    command = ["spirv-val", *validator_flags(target), "-"]
    try:
        done = subprocess.run(command, input=binary, capture_output=True)
    except OSError as error:
        raise Reject(f"cannot run spirv-val to validate: {error.strerror}") from None
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise Reject(f"spirv-val refuses the module: {said}")
