"""The images and samplers of kernels on lavapipe, against PoCL or NumPy."""

import numpy as np
import pytest
from launcher import sampler
from support import opencl
from support.kernels import launch, opencl_c
from support.oracles import VULKAN, build
from support.vulkan import Descriptor

import spvbackend

FLOATS = "R32G32B32A32_SFLOAT"
CUBE = np.random.default_rng(0).integers(0, 64, (3, 5, 7, 4)).astype(np.float32)
ADDRESSING = {"CLAMP_TO_EDGE": 2, "CLAMP": 4, "REPEAT": 6, "MIRRORED_REPEAT": 8}
HALVES = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"


def read_only(texels, view="2D", name=FLOATS):
    return Descriptor("sampled_image", texels, name, view)


def run(source, arguments, size=1, level="O2", triple=VULKAN):
    return launch(
        build(opencl_c(source, level), triple, opt_level=int(level[1])), "k", arguments, size
    )


SAMPLING = """
constant sampler_t literal = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE
    | CLK_FILTER_NEAREST;
kernel void k(read_only image2d_t flat, read_only image3d_t cube, read_only image2d_array_t layers,
              sampler_t given, global float4 *at, global float4 *out) {
  int i = get_global_id(0);
  out += 6 * i;
  out[0] = read_imagef(flat, given, at[i].xy);
  out[1] = read_imagef(cube, given, at[i]);
  out[2] = read_imagef(layers, given, at[i]);
  out[3] = read_imagef(flat, literal, convert_int2(at[i].xy));
  out[4] = read_imagef(cube, literal, convert_int4(at[i]));
  out[5] = read_imagef(layers, literal, at[i]);
}"""


@pytest.mark.parametrize("filtering", ["NEAREST", "LINEAR"])
@pytest.mark.parametrize(
    "normalized, addressing",
    [(False, "CLAMP_TO_EDGE"), (False, "CLAMP"), (True, "REPEAT"), (True, "MIRRORED_REPEAT")],
)
def test_samplers_agree_with_pocl(normalized, addressing, filtering):
    """Vulkan takes unnormalized coordinates for the 2D image only."""
    steps = np.random.default_rng(1).integers(-3, 30, (40, 4))
    at = ((steps + 0.3) / 16 if normalized else steps / 4).astype(np.float32)
    rest = [at, np.zeros((40, 6, 4), np.float32)]
    images = map(opencl.Image, ["2D", "3D", "2D_ARRAY"], [CUBE[1], CUBE, CUBE])
    given = opencl.Sampler(normalized, addressing, filtering)
    expected = opencl.run(SAMPLING, "k", [*images, given, *rest], (40,))[-1]
    mask = normalized | ADDRESSING[addressing] | (0x20 if filtering == "LINEAR" else 0x10)
    images = [read_only(CUBE[1]), read_only(CUBE, "3D"), read_only(CUBE, "2D_ARRAY")]
    found = run(SAMPLING, [*images, sampler(mask), *rest], 40)[-1]
    np.testing.assert_allclose(found, expected, atol=0.01 * (filtering == "LINEAR"))


@pytest.mark.parametrize("level, triple", [("O0", VULKAN), ("O2", "spirv1.3-vulkan1.1")])
def test_texels_of_each_type(level, triple):
    source = """
    kernel void k(read_only image1d_t a, read_only image1d_buffer_t b, read_write image2d_t sum,
                  read_only image2d_depth_t depth, write_only image3d_t out) {
      int x = get_global_id(0);
      int4 added = read_imagei(a, x) + as_int4(read_imageui(b, x));
      write_imagei(sum, (int2)(x, 0), read_imagei(sum, (int2)(x, 0)) + added);
      write_imageh(out, (int4)(x, 0, 1, 0), (half4)(half)read_imagef(depth, (int2)(x, 0)));
    }"""
    signed = np.arange(-120, 120, 15, dtype=np.int8).reshape(1, 1, 4, 4)
    arguments = [
        read_only(signed, "1D", "R8G8B8A8_SINT"),
        Descriptor("uniform_texel_buffer", signed, "R8G8B8A8_UINT"),
        Descriptor("storage_image", np.full((1, 4, 4), -500, np.int16), "R16G16B16A16_SINT"),
        read_only(np.float32([[0, 0.25, 0.5, 1]]), name="D32_SFLOAT"),
        Descriptor("storage_image", np.zeros((2, 1, 4), np.float16), "R16_SFLOAT", "3D"),
    ]
    result = build(opencl_c(HALVES + source, level), triple)
    _, _, total, _, out = launch(result, "k", arguments, 4)
    assert np.array_equal(total, signed[0].astype(int) + signed[0].view(np.uint8) - 500)
    assert out.tolist() == [[[0] * 4], [[0, 0.25, 0.5, 1]]]
    # Lavapipe would forgive an image whose type has the wrong sign.
    lines = [line.split()[2:] for line in result.assembly.splitlines() if " = OpType" in line]
    names = {line.split()[0]: line.split()[2:] for line in result.assembly.splitlines() if line}
    signs = {it[2]: names[it[1]][-1] for it in lines if it[0] == "OpTypeImage" and it[3] == "0"}
    assert (signs["1D"], signs["Buffer"], signs["2D"]) == ("1", "0", "1")


@pytest.mark.parametrize("values", [1, 32], ids=["beside the values", "values in a buffer"])
def test_queries(values):
    source = f"""
    typedef struct {{ int n[{values}]; }} Values;
    int4 channels(read_only image2d_t image) {{
      return (int4)(get_image_channel_order(image), get_image_channel_data_type(image), 0, 0);
    }}
    kernel void k(read_only image2d_t a, read_only image2d_t b, write_only image2d_array_t layers,
                  read_only image3d_t cube, global int4 *out, Values values) {{
      out[0] = (int4)(get_image_dim(layers), get_image_array_size(layers), get_image_width(a));
      out[1] = get_image_dim(cube);
      if (values.n[0]) out[2] = channels(b); else out[2] = channels(a);
      out[3] = channels(a);
    }}"""
    layers = Descriptor("storage_image", CUBE, FLOATS, "2D_ARRAY")
    images = [read_only(CUBE[0]), read_only(np.uint8([[[1, 2]]]), name="R8G8_UNORM"), layers]
    given = [read_only(CUBE, "3D"), np.zeros((4, 4), np.int32), np.ones(values, np.int32).tobytes()]
    out = run(source, images + given)[4]
    assert out[:2].tolist() == [[7, 5, 3, 7], [7, 5, 3, 0]]
    assert out[2:, :2].tolist() == [[0x10B2, 0x10D2], [0x10B5, 0x10DE]]  # RG UNORM_INT8, RGBA FLOAT


def test_a_writable_image_has_no_levels():
    source = "kernel void k(write_only image2d_t to) { write_imagef(to, (int2)0, 1, (float4)0); }"
    with pytest.raises(spvbackend.CompileError, match="mipmap levels of a writable image"):
        build(opencl_c(source), VULKAN)
