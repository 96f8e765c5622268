"""Each form of the package installs outside the checkout, and each build gives the same bytes."""

import os
import shutil
import subprocess
import sys

import pytest
from support import vulkan
from support.oracles import ROOT, VULKAN

import spvbackend

CLEAN = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "SPVBACKEND_MYPYC")}
SHADER = ROOT / "examples/saxpy/shader.ll"


def call(*command, **more):
    done = subprocess.run(command, capture_output=True, **{"env": CLEAN, **more})
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """Built from a repository that holds a copy of the sources, so the checkout stays clean."""
    source = tmp_path_factory.mktemp("source")
    junk = shutil.ignore_patterns(".*", "build", "dist", "tests", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, source, ignore=junk, dirs_exist_ok=True)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*identity, "commit", "-m", "Sources"]):
        call("git", *words, cwd=source)
    call(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    (wheel,), (sdist,) = source.glob("dist/*.whl"), source.glob("dist/*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{source.as_uri()}"}


def install(package, site):
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]
    call(sys.executable, "-m", "pip", "install", *offline, "--target", site, package)
    return {**CLEAN, "PYTHONPATH": str(site)}


@pytest.mark.parametrize("form", ["wheel", "sdist", "git"])
def test_installs_and_runs(packages, form, tmp_path):
    site = tmp_path / "site"
    environment = install(packages[form], site)
    assert (site / "spvbackend/py.typed").exists()
    command = [site / "bin/spv-llc", f"-mtriple={VULKAN}", "--strict", "-filetype=obj", "-o", "-"]
    binary = call(sys.executable, "-S", *command, SHADER, env=environment, cwd=tmp_path)
    assert binary == spvbackend.compile(SHADER, VULKAN).binary


@pytest.fixture(scope="module")
def from_wheel(packages, tmp_path_factory):
    """A copy of examples/, and the variables under which it finds the installed wheel."""
    folder = tmp_path_factory.mktemp("wheel")
    variables = {**install(packages["wheel"], folder / "site"), **vulkan.environment()}
    return {"cwd": shutil.copytree(ROOT / "examples", folder / "examples"), "env": variables}


@pytest.mark.parametrize(
    "example",
    [
        "with_builder.matmul",
        "with_builder.prefix_sum",
        "with_numba.gravity",
        "with_tinygrad.network",
    ],
)
def test_examples_match_numpy_from_the_wheel(from_wheel, example):
    """Each compares its own results, and raises if they differ."""
    assert b"NumPy's" in call(sys.executable, "-m", example, **from_wheel)


DIGESTS = """
import hashlib, pathlib, sys, spvbackend
for path in sorted(pathlib.Path(sys.argv[1]).rglob("*.ll")):
    for level in (0, 2):
        try:
            binary = spvbackend.compile(path, extensions=["all"], opt_level=level).binary
            print(path.name, "compiles", hashlib.sha256(binary).hexdigest())
        except spvbackend.CompileError as error:
            print(error)
"""


def test_the_installed_build_gives_the_bytes_of_the_sources():
    """Under `tools/test --mypyc` these are the two builds. Their hash seeds differ either way."""
    command = [sys.executable, "-P", "-c", DIGESTS, ROOT / "tests/lit"]
    installed = call(*command, env={**os.environ, "PYTHONHASHSEED": "1"})
    assert installed == call(*command, env={**CLEAN, "PYTHONHASHSEED": "2", "PYTHONPATH": ROOT})
    assert installed.count(b" compiles ") > 80
