"""The examples that embed the compiler."""

import os
import subprocess
import sys

import numpy as np
import pytest
from benchmarks.shaders import collatz, primes
from PIL import Image
from python_to_gpu.tiny_compiler import translate
from support import vulkan
from support.oracles import ROOT, build, program, tool


def run_example(*arguments, **variables):
    environment = {**os.environ, **vulkan.environment(), **variables}
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, cwd=ROOT / "examples", env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_picture_is_what_python_computes(tmp_path):
    run_example("-m", "python_to_gpu.mandelbrot", tmp_path / "picture.png")
    pixels = np.asarray(Image.open(tmp_path / "picture.png"))
    y, x = np.mgrid[:256, :384].astype(np.float32)
    real, imaginary = x / 128 - 2.125, y / 128 - 1
    a, b, red = np.zeros_like(x), np.zeros_like(x), np.full(x.shape, -1)
    with np.errstate(all="ignore"):
        for n in range(64):
            a, b = a * a - b * b + real, 2 * a * b + imaginary
            red[(red < 0) & (a * a + b * b > 4)] = n * 255 // 64
    # wgpu lets the driver fuse operations, which moves a few points near the edge of the set.
    is_same = (pixels[..., 0] == np.maximum(red, 0)) & ((pixels[..., 2] == 0) == (red < 0))
    assert is_same.mean() > 0.995 and np.all(pixels[..., 3] == 255)


@pytest.mark.parametrize("function", [collatz, primes])
def test_compiled_functions_agree_with_python(function):
    found = vulkan.run(build(translate(function)).binary, {0: np.zeros((8, 8), np.int32)})[0]
    assert found.tolist() == [[function(x, y) for x in range(8)] for y in range(8)]


def test_an_opencl_c_file_runs_on_vulkan():
    assert "100000 bytes counted" in run_example("-m", "kernel.histogram", tool("clang"))


def test_numba_vulkan_uses_us(tmp_path):
    wrapper = tmp_path / "llc"
    wrapper.write_text(f'#!/bin/sh\ntouch "{tmp_path}/used"\nexec "{program("spv-llc")[0]}" "$@"\n')
    wrapper.chmod(0o755)
    variables = {"NUMBA_VULKAN_LLC": str(wrapper), "NUMBA_VULKAN_CACHE_DIR": str(tmp_path)}
    assert "871 takes 178 steps" in run_example("with_numba/collatz.py", **variables)
    assert (tmp_path / "used").exists()
