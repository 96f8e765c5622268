"""The programs that the tests compare against, and their installation from conda-forge."""

import asyncio
import os
import shutil
import subprocess
from pathlib import Path

HOME = Path(os.environ.get("SPVBACKEND_ORACLES", Path.home() / ".cache" / "spvbackend"))
# One environment each, since they pin different releases of LLVM and SPIRV-Tools.
ENVIRONMENTS = {
    "vulkan": ["spirv-tools>=2026.4", "mesa-lavapipe>=26", "libvulkan-loader", "clang-23"],
    "layers": ["vulkan-validation-layers"],
    "llvm": ["llvm-tools=22"],
    "graphviz": ["graphviz"],
    "opencl": ["pocl-cpu>=7", "llvm-spirv-19"],
    "glslang": ["glslang"],
}


async def create(prefix, packages):
    import rattler

    records = await rattler.solve(
        ["conda-forge"], packages, virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=False)


def install_browser():
    """Debian's Chromium, which brings SwiftShader. Only root is given it unasked."""
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"]
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        print("some tests need Debian's chromium; on Debian: sudo", *install)
        return
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for command in (["apt-get", "update", "-qq"], install):
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)


def main():
    if not shutil.which("chromium"):
        install_browser()
    for name, packages in ENVIRONMENTS.items():
        stamp = HOME / name / ".packages"
        if not stamp.exists() or stamp.read_text() != repr(packages):
            print("installing", *packages, flush=True)
            shutil.rmtree(HOME / name, ignore_errors=True)
            asyncio.run(create(HOME / name, packages))
            stamp.write_text(repr(packages))


if __name__ == "__main__":
    main()
