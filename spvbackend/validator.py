"""Running the user's `spirv-val` on a finished module, which happens only on request."""

from __future__ import annotations

import subprocess

from spvbackend.diagnostics import Reject
from spvbackend.spirv import grammar
from spvbackend.target import Target


def validator_flags(binary: bytes, target: Target) -> list[str]:
    """A Vulkan module that imports or exports is to be linked first, so it is held to SPIR-V."""
    plain = ["--target-env", "spv{}.{}".format(*target.max_version)]
    if not target.vulkan:
        return plain
    if _declares_linkage(binary):
        return [*plain, "--scalar-block-layout"]
    environment = "vulkan{}.{}".format(*target.vulkan_version)
    if environment == "vulkan1.1" and target.max_version == (1, 4):
        environment += "spv1.4"
    return ["--target-env", environment, "--scalar-block-layout"]


def _declares_linkage(binary: bytes) -> bool:
    opcode = grammar.instruction("OpCapability").opcode
    words = memoryview(binary).cast("I")
    at = 5  # past the header, where the capabilities stand
    while words[at] & 0xFFFF == opcode:
        if grammar.spell("Capability", words[at + 1]) == "Linkage":
            return True
        at += 2
    return False


def validate(binary: bytes, target: Target) -> None:
    command = ["spirv-val", *validator_flags(binary, target), "-"]
    try:
        done = subprocess.run(command, input=binary, capture_output=True)
    except OSError as error:
        raise Reject(f"cannot run spirv-val to validate: {error.strerror}") from None
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise Reject(f"spirv-val refuses the module: {said}")
