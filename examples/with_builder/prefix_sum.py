"""A prefix sum on subgroups of any size. In examples/: python -m with_builder.prefix_sum

One work-group walks the array a tile at a time. Each subgroup scans its own part of the tile, and
then adds the totals of the subgroups and of the tiles before it.
"""

import numpy as np

from spvbackend.builder import Module, array, i32, pointer, u32
from spvbackend.run import Program

TILE = 128

module = Module()
totals = module.shared("totals", array(i32, TILE))
with module.kernel("prefix_sum", [TILE], n=u32, x=pointer(i32)) as k:
    (n, x), own, carry = k.params, k.builtin("subgroup_id"), k.var(i32(0))
    place = own * k.builtin("subgroup_size") + k.builtin("lane")
    with k.range(0, n, TILE) as start:
        i = start + place
        value = k.select(i < n, x[k.math("min", i, n - 1)], 0)
        running, total = k.var(carry + k.scan("+", value)), k.reduce("+", value)
        with k.if_(k.elect()):
            totals[own] = total
        k.barrier()
        with k.range(k.builtin("subgroup_count")) as other:
            running += k.select(other < own, totals[other], 0)
            carry += totals[other]
        with k.if_(i < n):
            x[i] = running
        k.barrier()

numbers = np.random.default_rng(0).integers(-100, 100, 1000, np.int32)
sums = numbers.copy()
Program(module)(len(sums), sums, groups=1)
np.testing.assert_array_equal(sums, numbers.cumsum())
print("the sums match NumPy's")
