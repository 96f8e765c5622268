"""The installed oracles. A missing one is a failure, never a skip."""

import re
import subprocess
import sys
from pathlib import Path

from oracles import ENVIRONMENTS, HOME

import spvbackend

ROOT = Path(__file__).resolve().parents[2]
VULKAN = "spirv1.6-vulkan1.3"
OPENCL = "spirv64v1.4-unknown-unknown"
BUILT = {}  # the results of this test's calls of `build`, by their binaries
DEFAULTS = {}  # options of `build` for every Vulkan module; `pytest --device` sets one


def prefix(name):
    """The conda environment "vulkan", "layers", "llvm" or "opencl"."""
    assert (HOME / name / ".packages").exists(), f"the {name} oracles are missing; run tools/test"
    return HOME / name


def tool(name):
    """The path of a program such as spirv-val, llvm-as, llc, llvm-spirv or clang."""
    versioned = {"clang": "clang-23", "llvm-spirv": "llvm-spirv-19"}.get(name, name)
    paths = (prefix(environment) / "bin" / versioned for environment in ENVIRONMENTS)
    return next(path for path in paths if path.exists())


def refusal(binary, *flags):
    """What spirv-val has against a module, or "" if it is valid."""
    done = subprocess.run([tool("spirv-val"), *flags, "-"], input=binary, capture_output=True)
    return (done.stderr + done.stdout).decode(errors="replace") if done.returncode else ""


def validate(binary, env="vulkan1.3"):
    said = refusal(binary, "--target-env", env)
    assert not said, said


def environment_flags(result):
    """spirv-val's flags for a triple, with the standard layouts unless reflection names another.

    A Vulkan module that imports or exports is to be linked first, so it is held only to SPIR-V.
    """
    spirv = re.match(r"[^-]*(1\.\d)", result.triple)
    vulkan = re.search(r"vulkan(1\.\d)?|^spirv(v?1\.\d)?(-|$)(?!.*vulkan)", result.triple)
    plain = f"spv{spirv[1] if spirv else '1.6'}"
    if not vulkan:
        return ["--target-env", plain]
    reflection, name = result.reflection, f"vulkan{vulkan[1] or '1.3'}"
    name += "spv1.4" * ("VK_KHR_spirv_1_4" in reflection.vulkan_extensions)
    layouts = {
        "scalarBlockLayout": "--scalar-block-layout",
        "uniformBufferStandardLayout": "--uniform-buffer-standard-layout",
    }
    flags = [flag for feature, flag in layouts.items() if feature in reflection.vulkan_features]
    if "Linkage" in reflection.capabilities:
        return ["--target-env", plain, "--relax-block-layout", *flags]
    return ["--target-env", name, *flags]


def build(source, triple=None, **options):
    """Compile, verifying the IR after each pass, and hold the module against spirv-val."""
    takes_defaults = DEFAULTS and "vulkan" in (triple or str(source))
    options = {"verify_each": True, **(DEFAULTS if takes_defaults else {}), **options}
    result = spvbackend.compile(source, triple, **options)
    said = refusal(result.binary, *environment_flags(result))
    assert not said, said
    BUILT[result.binary] = result
    return result


def program(name):
    """The command of an installed program, such as spv-llc or lit."""
    return [str(Path(sys.executable).with_name(name))]
