"""IR as real frontends write it, made afresh from the sources in this folder and in `kernels`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from support import vulkan
from support.kernels import opencl_c
from support.oracles import program
from support.shaders import from_hlsl

from benchmarks import kernels

FOLDER = Path(__file__).parent


def numba_ir(script):
    """What numba-vulkan hands to its backend for the one kernel of a script."""
    with tempfile.TemporaryDirectory() as folder:
        variables = {"NUMBA_VULKAN_LLC": program("spv-llc")[0], "NUMBA_VULKAN_CACHE_DIR": folder}
        environment = {**os.environ, **vulkan.environment(), **variables}
        return subprocess.check_output([sys.executable, script], env=environment, text=True)


def real_modules():
    """The text of each module, by its name."""
    sources = {
        "five kernels": "".join(path.read_text() for path in sorted(kernels.FOLDER.glob("*.cl"))),
        "n-body": (FOLDER / "bodies.cl").read_text(),
    }
    modules = {}
    for name, source in sources.items():
        for level in ("O0", "O2"):
            modules[f"{name}, clang -{level}"] = opencl_c(source, level)
    for level in ("-O0", "-O3"):
        source = (FOLDER / "lighting.hlsl").read_text()
        modules[f"HLSL, clang {level}"] = from_hlsl(source, level, "cs_6_0")
    modules["Numba"] = numba_ir(FOLDER / "diffusion.py")
    modules["ten maths functions"] = opencl_c((FOLDER / "maths.cl").read_text())
    return modules
