"""Run an OpenCL C kernel on Vulkan, and check its result against NumPy.

python -m kernel.histogram [CLANG]      # in examples/
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
from launcher import Local, launch

import spvbackend

SOURCE = Path(__file__).with_name("histogram.cl")


def main(clang="clang"):
    command = [clang, "-target", "spirv64", "-O2", "-S", "-emit-llvm", SOURCE, "-o", "-"]
    result = spvbackend.compile(subprocess.check_output(command), "spirv1.6-vulkan1.3")
    text = np.random.default_rng(0).integers(0, 256, 100_000, np.uint8)
    arguments = [text, np.uint32(len(text)), np.zeros(256, np.uint32), Local(256 * 4)]
    counts = launch(result.binary, result.reflection, "histogram", arguments, 1024, 64)[2]
    if not np.array_equal(counts, np.bincount(text)):
        sys.exit("the counts differ from NumPy's")
    print(f"{counts.sum()} bytes counted, as NumPy counts them")


if __name__ == "__main__":
    main(*sys.argv[1:])
