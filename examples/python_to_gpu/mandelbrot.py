"""Compile a Python function, run it for each pixel, and save the picture.

python -m python_to_gpu.mandelbrot mandelbrot.png      # in examples/
"""

import sys

import numpy as np
from PIL import Image
from python_to_gpu.tiny_compiler import translate

from spvbackend.run import Program

WIDTH, HEIGHT = 384, 256
STEP = 3 / WIDTH
LIMIT = 64


def mandelbrot(x: int, y: int, step: float, limit: int):
    """The pixel as 0xAABBGGRR: black inside the set, and brighter the later a point escapes."""
    real, imaginary = x * step - 2.125, y * step - 1.0
    a, b = 0.0, 0.0
    for n in range(limit):
        a, b = a * a - b * b + real, 2.0 * a * b + imaginary
        if a * a + b * b > 4.0:
            level = n * 255 // limit
            return -1 << 24 | min(level * 4 + 40, 255) << 16 | min(level * 2, 255) << 8 | level
    return -1 << 24


def main(path):
    pixels = np.zeros((HEIGHT, WIDTH, 4), np.uint8)
    Program(translate(mandelbrot))(pixels, (STEP, LIMIT), threads=(WIDTH, HEIGHT))
    Image.fromarray(pixels).save(path, "PNG")


if __name__ == "__main__":
    main(sys.argv[1])
