"""HLSL to LLVM IR, by clang 23."""

import subprocess
import tempfile
from pathlib import Path

INCLUDE = Path(__file__).with_name("include")


def to_llvm(clang, source, profile, entry="main", flags=("-O3",)):
    """The IR of one entry point of the HLSL text `source`. `profile` is one like "ps_6_0"."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "source.hlsl").write_text(source)
        command = [clang, "--driver-mode=dxc", "-spirv", "-fspv-target-env=vulkan1.3", "-Vd"]
        command += ["-T", profile, "-E", entry, "-I", INCLUDE, *flags]
        command += ["-Xclang", "-emit-llvm", "-Fo", "source.ll", "source.hlsl"]
        subprocess.run(command, cwd=folder, check=True)
        return Path(folder, "source.ll").read_text()
