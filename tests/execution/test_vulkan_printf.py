"""A kernel's printf on lavapipe, through clspv's buffer."""

import numpy as np
import pytest
from support.kernels import launch, opencl_c
from support.oracles import VULKAN, build

import spvbackend


@pytest.mark.parametrize("level", ["O0", "O2"])
def test_each_kind_of_argument(level):
    source = r"""
    void say(constant char *what, int n) { printf("%s %d\n", what, n); }
    kernel void k(global int *x, float f, long big) {
      x[1] = printf("%5.2f|%-4d|%c|%#x|%%|%ld|%g\n", f, x[0], 'z', 255, big, 0.1);
      printf("%v3hlf %v3hd %v2hhu %v2lx\n", (float3)(f, 2, 3), (short3)(-1, 2, x[0]),
             (uchar2)(200, x[0]), (long2)(big, 1));
      for (int i = 0; i < x[0]; i++) {
        say(i & 1 ? "odd" : "even", i);
        printf(i ? "again %hhd\n" : "first %u\n", 255 + i);
      }
      printf("done");
    }"""
    result = build(opencl_c(source, level), VULKAN, opt_level=int(level[1]))
    x, _, _, text = launch(result, "k", [np.int32([3, 9]), np.float32(1.5), np.int64(2**40)])
    assert text.splitlines() == [
        " 1.50|3   |z|0xff|%|1099511627776|0.1",
        "1.500000,2.000000,3.000000 -1,2,3 200,3 10000000000,1",
        *["even 0", "first 255", "odd 1", "again 0", "even 2", "again 1", "done"],
    ]
    assert x[1] == 0
    assert "Float64" not in result.reflection.capabilities
    assert not result.reflection.program_buffers


def test_the_records_are_clspvs_and_a_full_buffer_is_reported():
    source = r"""
    kernel void k(global int *x) {
      x[get_global_id(0)] = printf("%v16hld\n", (int16)get_global_id(0));
    }"""
    result = build(opencl_c(source), VULKAN)
    buffer = result.reflection.printf_buffer
    assert (buffer.set, buffer.binding, buffer.size) == (1, 2, 1 << 20)
    assert [(it.text, it.argument_sizes) for it in buffer.strings] == [("%v16hld\n", (64,))]
    x, text = launch(result, "k", [np.ones(16384, np.int32)], 16384, 64)
    assert (x == 0).sum() == (2**18 - 1) // 17 and set(x) == {0, -1}
    assert sorted(text.split()) == sorted(",".join([str(n)] * 16) for n in np.flatnonzero(x == 0))


@pytest.mark.parametrize(
    "call, message",
    [
        ("printf(text, 1)", "must be a string literal"),
        ('printf("%s", text)', "must be a string literal"),
        ('printf("%d %d", 1)', "has 2 conversions, and printf 1 arguments"),
        ('printf("%*d", 1, 2)', "takes no width"),
    ],
)
def test_what_the_host_could_not_print_is_refused(call, message):
    ir = opencl_c(f"kernel void k(constant char *text) {{ {call}; }}")
    with pytest.raises(spvbackend.CompileError, match=rf":\d+:\d+: error: .*{message}"):
        build(ir, VULKAN)
