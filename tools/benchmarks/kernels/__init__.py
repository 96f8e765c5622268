"""Five kernels in OpenCL C, each beside the same in GLSL, with the same bindings.

Each has a function of its name, which gives a launch on n * n elements and NumPy's result.
"""

import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from launcher import Local

from benchmarks.measure import GLSLANG

FOLDER = Path(__file__).parent


class Launch(NamedTuple):
    """`expected` is what the argument numbered `output` holds afterwards."""

    arguments: list
    global_size: int | tuple[int, int]
    local_size: int | None
    output: int
    expected: np.ndarray

    def is_right(self, after):
        slack = 0 if self.expected.dtype.kind == "u" else 1e-4 * abs(self.expected).max()
        return np.allclose(after[self.output], self.expected, rtol=0, atol=slack)


def shader(name):
    """The binary of a kernel's GLSL twin, or nothing without glslang."""
    if GLSLANG is None:
        return b""
    with tempfile.NamedTemporaryFile() as output:
        command = [GLSLANG, "--quiet", "--target-env", "vulkan1.3", FOLDER / f"{name}.comp"]
        command += ["-e", name, "--source-entrypoint", "main", "-o", output.name]
        subprocess.run(command, check=True)
        return output.read()


def floats(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


def keys(n):
    return np.random.default_rng(n).integers(0, 1 << 20, (n * n // 256, 256), np.uint32)


def gemm(n):
    a, b = floats(2, n, n)
    return Launch([a, b, np.zeros_like(a), np.int32(n)], (n, n), None, 2, a.astype(float) @ b)


def convolution(n, radius=4):
    image, weights = floats(n, n), floats(2 * radius + 1, 2 * radius + 1)
    padded = np.pad(image.astype(float), radius, "edge")
    expected = sum(w * padded[y : y + n, x : x + n] for (y, x), w in np.ndenumerate(weights))
    arguments = [image, weights, np.zeros_like(image), np.int32(n), np.int32(radius)]
    return Launch(arguments, (n, n), None, 2, expected)


def scan(n):
    numbers = keys(n)
    arguments = [numbers, np.zeros_like(numbers), Local(4 * 256)]
    return Launch(arguments, numbers.size, 256, 1, numbers.cumsum(axis=1, dtype=np.uint32))


def sort(n):
    given = keys(n)
    return Launch([given, np.zeros_like(given)], given.size // 2, None, 1, np.sort(given))


def fft(n):
    signal = floats(n * n // 256, 512).view(np.complex64)
    twiddles = np.exp(-2j * np.pi * np.arange(128) / 256).astype(np.complex64)
    arguments = [signal, twiddles, np.zeros_like(signal)]
    return Launch(arguments, signal.size // 2, None, 2, np.fft.fft(signal))


# The side at which each is timed.
KERNELS = {gemm: 512, convolution: 1024, scan: 2048, sort: 1024, fft: 2048}
