"""An unchanged `@cuda.jit` kernel on any GPU: the accelerations of bodies under gravity.

pip install 'spvbackend[run]' numba
python -m with_numba.gravity      # in examples/
"""

import math

import numpy as np
from numba import cuda, float32
from with_numba.without_cuda import launch

BLOCK = 64
SOFTENING = 0.01


@cuda.jit(device=True)
def pull(mass, dx, dy, dz):
    return mass / math.sqrt(dx * dx + dy * dy + dz * dz + float32(SOFTENING)) ** 3


@cuda.jit
def accelerations(bodies, strength, out):
    """A row of `bodies` is x, y, z and a mass. Each block reads them a tile at a time."""
    tile = cuda.shared.array((BLOCK, 4), float32)
    i, own, count = cuda.grid(1), cuda.threadIdx.x, len(bodies)
    me = bodies[i % count]
    ax = ay = az = float32(0)
    for start in range(0, count, BLOCK):
        if start + own < count:
            for column in range(4):
                tile[own, column] = bodies[start + own, column]
        cuda.syncthreads()
        for j in range(BLOCK if start + BLOCK <= count else count - start):
            dx, dy, dz = tile[j, 0] - me[0], tile[j, 1] - me[1], tile[j, 2] - me[2]
            scale = pull(tile[j, 3], dx, dy, dz)
            ax, ay, az = ax + scale * dx, ay + scale * dy, az + scale * dz
        cuda.syncthreads()
    if i < count:
        out[i, 0], out[i, 1], out[i, 2] = strength * ax, strength * ay, strength * az


def main():
    bodies = np.random.default_rng(0).random((300, 4), np.float32)
    found = np.zeros((300, 3), np.float32)
    launch(accelerations, math.ceil(300 / BLOCK), BLOCK, bodies, np.float32(0.5), found)

    apart = bodies[None, :, :3].astype(float) - bodies[:, None, :3]
    scale = bodies[:, 3] / ((apart**2).sum(axis=2) + SOFTENING) ** 1.5
    np.testing.assert_allclose(found, 0.5 * (scale[..., None] * apart).sum(axis=1), atol=1e-3)
    print(f"the accelerations of {len(bodies)} bodies match NumPy's")


if __name__ == "__main__":
    main()
