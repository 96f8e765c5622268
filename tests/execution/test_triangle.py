"""Vertex and pixel shaders, drawn on lavapipe."""

import numpy as np
import pytest
from PIL import Image
from support.oracles import build, program, tool
from support.shaders import Shader, from_hlsl, name_of
from support.vulkan import LAVAPIPE, call


def rendered(vertex, pixel):
    canvas = np.zeros((4, 4, 4), "u1")
    return call([vertex[0], pixel[0]], "triangle.render", "render", vertex, pixel, {}, canvas)


def test_the_example_draws_a_textured_triangle(tmp_path):
    path, size = tmp_path / "triangle.png", 64
    LAVAPIPE.call("triangle.draw", "draw", path, tool("clang"), program("spv-llc")[0], size)
    drawn = np.asarray(Image.open(path)).astype(float)

    y, x = (np.indices((size, size)) + 0.5) / size * 2 - 1
    top = (0.8 - y) / 1.6
    right = (1 - top + x / 0.8) / 2
    weights = np.dstack([top, right, 1 - top - right])  # which are also the red, green and blue
    squares = np.dstack([top / 2 + right, 1 - top]) * 8
    shade = np.where(np.floor(squares).sum(axis=2) % 2, 128, 255)
    clear_of_edges = (abs(squares - np.round(squares)) > 0.02).all(axis=2)
    inside = (weights > 0.01).all(axis=2) & clear_of_edges
    outside = (weights < -0.01).any(axis=2)
    assert inside.sum() > 1000
    assert outside.sum() > 2000
    np.testing.assert_allclose(drawn[inside][:, :3], (weights * shade[..., None])[inside], atol=1.5)
    assert (drawn[outside] == (24, 24, 32, 255)).all()


COVER_THE_SCREEN = """
@index = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 11, i32 42}}
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@number = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@corners = internal addrspace(10) constant [3 x <4 x float>] [
  <4 x float> <float -1.0, float -1.0, float 0.0, float 1.0>,
  <4 x float> <float 3.0, float -1.0, float 0.0, float 1.0>,
  <4 x float> <float -1.0, float 3.0, float 0.0, float 1.0>]
define void @main() "hlsl.shader"="vertex" {
  %i = load i32, ptr addrspace(7) @index
  %at = getelementptr <4 x float>, ptr addrspace(10) @corners, i32 %i
  %corner = load <4 x float>, ptr addrspace(10) %at
  store <4 x float> %corner, ptr addrspace(8) @position
  %n = add i32 %i, 51
  store i32 %n, ptr addrspace(8) @number
  ret void
}
"""


def pixel_shader():
    """A shader, and its pixel's x and y."""
    s = Shader("pixel")
    s.globals += [
        "@at = external addrspace(7) constant <4 x float>, !spirv.Decorations !{!{i32 11, i32 15}}",
        "@number = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 30, i32 0}}",
        "@out = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}",
    ]
    at = s.value("<4 x float>", "load <4 x float>, ptr addrspace(7) @at")
    return s, *(s.value("float", f"extractelement {at}, i32 {lane}") for lane in (0, 1))


def draw(s, channels, triple="spirv1.6-vulkan1.3"):
    """The 4x4 picture in which each of `channels` is a value from 0 to 255."""
    for lane, channel in enumerate(channels):
        scaled = s.value("float", f"fdiv {channel}, 255.0")
        at = s.value("ptr addrspace(8)", f"getelementptr float, ptr addrspace(8) @out, i32 {lane}")
        s.do(f"store {scaled}, {at}")
    vertex, pixel = [(build(str(text), triple).binary, "main") for text in (COVER_THE_SCREEN, s)]
    return rendered(vertex, pixel)


def test_an_integer_input_is_that_of_the_first_vertex():
    s, _, _ = pixel_shader()
    number = s.value("i32", "load i32, ptr addrspace(7) @number")
    assert (draw(s, [s.value("float", f"uitofp {number} to float")] * 4) == 51).all()


@pytest.mark.parametrize("kind", ["", ".coarse", ".fine"])
def test_derivatives(kind):
    s, x, y = pixel_shader()
    x, y = s.value("float", f"fmul {x}, 3.0"), s.value("float", f"fmul {y}, 5.0")
    plane = s.value("float", f"fadd {x}, {name_of(y)}")
    narrow = s.value("half", f"fptrunc {plane} to half")
    across = s.value("float", f"fpext {s.call('half', 'ddx' + kind, narrow)} to float")
    channels = [s.call("float", name, plane) for name in ("ddx" + kind, "ddy" + kind, "fwidth")]
    assert (draw(s, [*channels, across]) == (3, 5, 8, 3)).all()


@pytest.mark.parametrize("triple", ["spirv-vulkan1.1", "spirv1.6-vulkan1.3"])
def test_discard_leaves_the_background(triple):
    s, x, _ = pixel_shader()
    s.do(f"br {s.value('i1', f'fcmp olt {x}, 2.0')}, label %left, label %all", "left:")
    s.call("void", "discard")
    s.do("br label %all", "all:")
    assert (draw(s, ["float 200.0"] * 4, triple)[..., 0] == (0, 0, 200, 200)).all()


@pytest.mark.parametrize("level", ["-Od", "-O3"])
def test_booleans_and_vectors_of_one_pass_from_one_stage_to_the_next(level):
    vertex = """
        struct Corner { float4 at : SV_Position; bool one : ONE; bool2 two : TWO; int1 n[2] : N; };
        Corner main(uint i : SV_VertexID) {
          float4 at = float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
          Corner corner = {at, i < 3, bool2(i > 2, true), 7, 51};
          return corner;
        }"""
    pixel = """
        [[vk::ext_builtin_input(23)]] static const bool helper;
        float4 main(bool one : ONE, bool2 two : TWO, int1 n[2] : N) : SV_Target {
          return float4(one && two.y, two.x, n[one].x / 255.0, !helper);
        }"""
    stages = [
        (build(from_hlsl(text, level, profile)).binary, "main")
        for text, profile in ((vertex, "vs_6_0"), (pixel, "ps_6_0"))
    ]
    picture = rendered(*stages)
    assert (picture == (255, 0, 51, 255)).all()
