"""A tiled matrix product. In examples/: python -m with_builder.matmul"""

import numpy as np

from spvbackend.builder import Module, array, f32, pointer, u32
from spvbackend.run import Program

T, module = 8, Module()
left, right = (module.shared(name, array(array(f32, T), T)) for name in ("left", "right"))
with module.kernel("matmul", (T, T), n=u32, a=pointer(f32), b=pointer(f32), c=pointer(f32)) as k:
    (n, a, b, c), total = k.params, k.var(f32(0))
    x, y, column, row = (k.builtin(name, d) for name in ("local_id", "global_id") for d in (0, 1))
    with k.range(0, n, T) as start:
        left[y, x], right[y, x] = a[row * n + start + x], b[(start + y) * n + column]
        k.barrier()
        total += sum(left[y, j] * right[j, x] for j in range(T))
        k.barrier()
    c[row * n + column] = total

a, b, c = np.random.default_rng(0).random((3, 64, 64), np.float32)
Program(module)(64, a, b, c, threads=(64, 64))
np.testing.assert_allclose(c, a @ b, rtol=1e-5)
print("the product matches NumPy's")
