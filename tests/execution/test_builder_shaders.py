"""The builder's resources, stages and cooperative matrices, on lavapipe."""

import numpy as np
import pytest
from descriptors import Descriptor
from support import vulkan
from support.kernels import launch
from support.oracles import build

from spvbackend.builder import Module, array, boolean, f16, f32, i32, matrix, pointer, u32, vector

VEC2, VEC4 = vector(f32, 2), vector(f32, 4)


@pytest.mark.parametrize("level", [0, 1])
def test_buffers_and_constants(level):
    module = Module()
    x, y = module.buffer("x", i32, 0, writable=False), module.buffer("y", i32, 1, set=1)
    table = module.uniform_buffer("table", i32, array(vector(i32, 4), 2), binding=2)
    pushed = module.push_constants("pushed", i32, i32)
    factor = module.specialization_constant(7, i32, 1)
    flipped = module.specialization_constant(8, boolean, True)
    with module.function("second", [pointer(i32)], i32) as second:
        second.ret(second.params[0][1])
    with module.entry_point("main", [8]) as k:
        i, (low, high) = k.builtin("global_id"), pushed
        with k.if_(i < k.size(x)):
            y[i] += k.math("clamp", x[i], low, high) * factor + table[1, i // 4, i % 4] + second(x)
            y[i] = k.select(flipped, -y[i], y[i])
    data, rows = np.int32([1, 3, 5, 7, 9, 11]), np.arange(12, dtype="i4") * 100
    bindings = {0: data, (1, 1): np.ones(8, "i4"), 2: Descriptor("uniform_buffer", rows)}
    more = {"push": np.int32([2, 8]).tobytes(), "constants": {7: np.int32(10).tobytes()}}
    found = vulkan.run(build(module, opt_level=level).binary, bindings, **more)[1, 1]
    assert found.tolist() == [*-(1 + data.clip(2, 8) * 10 + rows[4:10] + 3), 1, 1]


def test_images_and_samplers():
    module = Module()
    source, sampler = module.image("source", f32, 0), module.sampler("sampler", 1)
    out = module.image("out", f32, 2, format="Rgba32f")
    counts = module.image("counts", i32, 3, format="R32i", arrayed=True)
    with module.entry_point("main", [4, 2]) as k:
        x, y, (width, height) = k.builtin("global_id"), k.builtin("global_id", 1), k.size(source)
        centre = (VEC2(f32(x), f32(y)) + 0.5) / VEC2(k.size(out))
        out[x, y] += k.sample(source, sampler, centre, 0) * source[width - 1 - x, height - 1 - y]
        k.atomic("+", counts.at(x & 1, 0, y), -i32(x * k.size(counts)[2]))
    texels = np.arange(32, dtype="f4").reshape(2, 4, 4)
    bindings = {
        0: Descriptor("sampled_image", texels, "R32G32B32A32_SFLOAT"),
        1: Descriptor("sampler", {}),
        2: Descriptor("storage_image", np.ones_like(texels), "R32G32B32A32_SFLOAT"),
        3: Descriptor("storage_image", np.zeros((2, 1, 2), "i4"), "R32_SINT", "2D_ARRAY"),
    }
    after = vulkan.run(build(module).binary, bindings)
    assert np.array_equal(after[2], 1 + texels * texels[::-1, ::-1])
    assert after[3].ravel().tolist() == [-4, -8, -4, -8]


def test_a_vertex_and_a_pixel_shader_in_one_module():
    module = Module()
    index, position = module.input("i", u32, "VertexIndex"), module.output("at", VEC4, "Position")
    uv, shade = module.output("uv", VEC2, 0), module.output("shade", f32, 1)
    with module.entry_point("vertex", stage="vertex") as k:
        corner = VEC2(f32(index & 1), f32(index >> 1)) * 2
        position.set(VEC4(*(corner * 2 - 1), 0, 1))
        uv.set(corner)
        shade.set(f32(index + 51) / 255)
    uv, shade = module.input("uv_in", VEC2, 0), module.input("shade_in", f32, 1, "Flat")
    at, colour = module.input("pixel_at", VEC4, "FragCoord"), module.output("colour", VEC4, 0)
    texture, sampler = module.image("texture", f32, 0), module.sampler("sampler", 1)
    with module.entry_point("pixel", stage="pixel") as k:
        colour.set(k.sample(texture, sampler, uv))
        colour[1], colour[2] = shade, k.op("OpDPdx", at[0] * 7) / 255
        with k.if_(at[0] < 1):
            k.op("discard")
    texels = np.arange(64, dtype="u1").reshape(4, 4, 4)
    bindings = {
        0: Descriptor("sampled_image", texels, "R8G8B8A8_UNORM"),
        1: Descriptor("sampler", {}),
    }
    binary = build(module).binary
    stages = (binary, "vertex"), (binary, "pixel")
    found = vulkan.call([binary], "triangle.render", "render", *stages, bindings, texels * 0)
    wanted = texels.copy()
    wanted[..., 1:3], wanted[:, 0] = (51, 7), 0
    assert np.array_equal(found, wanted)


def test_cooperative_matrices():
    module, sums = Module(), matrix(f32, 8, 8, "accumulator")
    with module.kernel(
        "k", [8], a=pointer(f16), b=pointer(f16), c=pointer(f32), d=pointer(f16)
    ) as k:
        a, b, c, d = k.params
        total = k.var(sums(1))
        with k.range(0, 16, 8) as j:
            left = k.load_matrix(matrix(f16, 8, 8, "a"), a.at(j), 16)
            right = k.load_matrix(matrix(f16, 8, 8, "b"), b.at(j), 16, column_major=True)
            total.set(k.multiply_add(left, right, total))
        k.store_matrix(c.at(0), -total * 2 + total, 8)
        k.store_matrix(d.at(0), matrix(f16, 8, 8, "accumulator")(total), 8)
    a, b = np.random.default_rng(0).integers(-4, 5, (2, 8, 16)).astype("f2")
    result = build(module, extensions=["SPV_KHR_cooperative_matrix"])
    *_, c, d = launch(result, "k", [a, b, np.zeros((8, 8), "f4"), np.zeros((8, 8), "f2")], 8)
    assert np.array_equal(c, -(a @ b.T + 1)) and np.array_equal(d, a @ b.T + 1)
