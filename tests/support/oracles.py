"""The installed oracles. A missing one is a failure, never a skip."""

import subprocess
import sys
from pathlib import Path

from oracles import ENVIRONMENTS, HOME

import spvbackend
from spvbackend.target import parse_triple
from spvbackend.validator import validator_flags

ROOT = Path(__file__).resolve().parents[2]
VULKAN = "spirv1.6-vulkan1.3"
OPENCL = "spirv64v1.4-unknown-unknown"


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
    layout = ["--scalar-block-layout"] if env.startswith("vulkan") else []
    said = refusal(binary, "--target-env", env, *layout)
    assert not said, said


def build(source, triple=None, **options):
    """Compile, verifying the IR after each pass, and hold the module against spirv-val."""
    result = spvbackend.compile(source, triple, **{"verify_each": True, **options})
    said = refusal(result.binary, *validator_flags(result.binary, parse_triple(result.triple)))
    assert not said, said
    return result


def program(name):
    """The command of an installed program, such as spv-llc or lit."""
    return [str(Path(sys.executable).with_name(name))]
