"""Images and samplers on PoCL, against NumPy."""

import re

import numpy as np
import pytest
from support import opencl
from support.opencl import Image, Sampler
from support.oracles import OPENCL, build

TEXELS = np.arange(3 * 4 * 4, dtype=np.float32).reshape(3, 4, 4)
NEAREST = """
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE
    | CLK_FILTER_NEAREST;
float4 fetch(read_only image2d_t image, int2 at) { return read_imagef(image, nearest, at); }
kernel void test(read_only image2d_t from, write_only image2d_t to) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(to, at, fetch(from, at + (int2)(2, 0)) + 100 * read_imagef(from, at));
}"""


def run(source, arguments, size=(1,), level="-O2"):
    return opencl.run(opencl.compile_source(source, level), "test", arguments, size)


def check_nearest(binary):
    images = [Image("2D", TEXELS), Image("2D", np.zeros_like(TEXELS))]
    written = opencl.run(binary, "test", images, (4, 3))[1]
    assert np.array_equal(written, TEXELS[:, [2, 3, 3, 3]] + 100 * TEXELS)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_constant_sampler_and_none(level):
    check_nearest(opencl.compile_source(NEAREST, level))


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_handles_that_are_pointers_as_in_older_ir(level):
    ir = re.sub(r'target\("spirv.Image".*?\)', "ptr addrspace(1)", opencl.to_ir(NEAREST, level))
    check_nearest(build(ir.replace('target("spirv.Sampler")', "ptr addrspace(2)"), OPENCL).binary)


def test_linear_samplers_that_repeat():
    source = """
    kernel void test(read_only image2d_t image, sampler_t given, global float4 *out) {
      const sampler_t own = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
      out[0] = read_imagef(image, own, (float2)(1.25f, 0.5f));
      out[1] = read_imagef(image, given, (float2)(1.25f, 0.5f));
    }"""
    mirrored = Sampler(True, "MIRRORED_REPEAT", "LINEAR")
    out = run(source, [Image("2D", TEXELS), mirrored, np.zeros((2, 4), np.float32)])[2]
    assert np.allclose(out, [TEXELS[1, :2].mean(0), TEXELS[1, 2:].mean(0)])


def test_integer_texels_keep_their_sign():
    source = """
    kernel void test(read_only image1d_t a, read_only image1d_t b, read_write image2d_t sum) {
      int x = get_global_id(0);
      int4 added = read_imagei(a, x) + as_int4(read_imageui(b, x));
      write_imagei(sum, (int2)(x, 0), read_imagei(sum, (int2)(x, 0)) + added);
    }"""
    signed = np.arange(-120, 120, 15, dtype=np.int8).reshape(4, 4)
    arrays = [signed, signed.view(np.uint8), np.full((1, 4, 4), 1000, np.int32)]
    total = run(source, list(map(Image, ["1D", "1D", "2D"], arrays)), (4,))[2]
    assert np.array_equal(total, arrays[2] + arrays[0] + arrays[1])


def test_layers_depth_and_queries():
    source = """
    kernel void test(read_only image3d_t cube, read_only image2d_array_t layers,
                     read_only image1d_array_t rows, global int4 *sizes, global float4 *out) {
      sizes[0] = get_image_dim(cube);
      sizes[1] = (int4)(get_image_dim(layers), get_image_array_size(layers), get_image_depth(cube));
      sizes[2] = (int4)(get_image_width(rows), get_image_array_size(rows), get_image_height(cube),
                        get_image_channel_order(cube) == CLK_RGBA
                            && get_image_channel_data_type(cube) == CLK_FLOAT);
      out[0] = read_imagef(cube, (int4)(4, 2, 1, 0));
      out[1] = read_imagef(layers, (int4)(3, 0, 1, 0));
      out[2] = read_imagef(rows, (int2)(3, 2));
    }"""
    cube = np.arange(2 * 3 * 5 * 4, dtype=np.float32).reshape(2, 3, 5, 4)
    images = [Image("3D", cube), Image("2D_ARRAY", cube), Image("1D_ARRAY", TEXELS)]
    results = [np.zeros((3, 4), np.int32), np.zeros((3, 4), np.float32)]
    *_, sizes, out = run(source, images + results)
    assert sizes.tolist() == [[5, 3, 2, 0], [5, 3, 2, 2], [4, 3, 3, 1]]
    assert np.array_equal(out, [cube[1, 2, 4], cube[1, 0, 3], TEXELS[2, 3]])
