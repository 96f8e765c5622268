"""Multiply two matrices with cooperative matrices, and compare the product with NumPy's.

python -m matmul.multiply      # in examples/

The device needs 8x8x8 matrices and subgroups of 8, as lavapipe has.
"""

import struct
from pathlib import Path

import gpu
import numpy as np

import spvbackend

SHADER = Path(__file__).with_name("shader.ll")
TILE = 8


def multiply(a, b):
    """The product of two matrices of halves, as floats. They are padded to whole tiles."""
    rows, columns = len(a), b.shape[1]
    a, b = (np.pad(x, [(0, -extent % TILE) for extent in x.shape]) for x in (a, b))
    (m, k), n = a.shape, b.shape[1]
    binary = spvbackend.compile(SHADER, extensions=["SPV_KHR_cooperative_matrix"]).binary
    buffers = {0: a, 1: b, 2: np.zeros((m, n), np.float32)}
    after = gpu.dispatch(binary, buffers, (n // TILE, m // TILE, 1), push=struct.pack("II", n, k))
    return after[2][:rows, :columns]


def main():
    rng = np.random.default_rng(0)
    a, b = (rng.standard_normal(shape).astype(np.float16) for shape in ((100, 60), (60, 44)))
    error = abs(multiply(a, b) - a.astype(float) @ b.astype(float)).max()
    print(f"the largest difference from NumPy is {error:.1e}")


if __name__ == "__main__":
    main()
