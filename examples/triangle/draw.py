"""Draw a textured triangle into a PNG: HLSL through clang and spv-llc, then onto a Vulkan device.

cd examples && python -m triangle.draw triangle.png --clang clang-23
"""

import argparse
import subprocess
from pathlib import Path

import numpy as np
from descriptors import Descriptor
from PIL import Image
from triangle.hlsl import to_llvm
from triangle.render import render

SOURCE = Path(__file__).with_name("triangle.hlsl")
# x, y; u, v; red, green, blue, alpha
CORNERS = np.array(
    [
        [0.0, -0.8, 0.5, 0.0, 1, 0, 0, 1],
        [0.8, 0.8, 1.0, 1.0, 0, 1, 0, 1],
        [-0.8, 0.8, 0.0, 1.0, 0, 0, 1, 1],
    ],
    np.float32,
)


def shader(clang, llc, profile, entry):
    ir = to_llvm(clang, SOURCE.read_text(), profile, entry)
    command = [llc, "-filetype=obj", "-o", "-"]
    binary = subprocess.run(command, input=ir.encode(), stdout=subprocess.PIPE, check=True).stdout
    return binary, entry


def checkerboard(squares=8):
    shade = np.where(np.indices((squares, squares)).sum(axis=0) % 2, 128, 255)
    return np.dstack([shade, shade, shade, np.full_like(shade, 255)]).astype(np.uint8)


def draw(output, clang="clang-23", llc="spv-llc", size=256):
    vertex = shader(clang, llc, "vs_6_0", "vertex_main")
    pixel = shader(clang, llc, "ps_6_0", "pixel_main")
    bindings = {
        0: CORNERS,
        1: Descriptor("sampled_image", checkerboard(), "R8G8B8A8_UNORM"),
        2: Descriptor("sampler", {}),
    }
    background = np.full((size, size, 4), (24, 24, 32, 255), np.uint8)
    Image.fromarray(render(vertex, pixel, bindings, background)).save(output)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("output", help="the PNG to write")
    parser.add_argument("--clang", default="clang-23", help="clang 23 or later")
    parser.add_argument("--llc", default="spv-llc")
    parser.add_argument("--size", type=int, default=256, help="in pixels")
    draw(**vars(parser.parse_args()))
