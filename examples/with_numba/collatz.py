"""numba-vulkan with spv-llc as its backend, in place of LLVM's.

pip install numba-vulkan
NUMBA_VULKAN_LLC=$(which spv-llc) python collatz.py
"""

import numba_vulkan as nv
import numpy as np


@nv.jit
def collatz_steps(steps):
    i = nv.global_id(0)
    if i < steps.shape[0]:
        n, count = i + 1, 0
        while n != 1:
            n = 3 * n + 1 if n % 2 else n // 2
            count += 1
        steps[i] = count


if __name__ == "__main__":
    steps = np.zeros(1000, np.int32)
    collatz_steps.forall(len(steps))(steps)
    print(f"{steps.argmax() + 1} takes {steps.max()} steps to reach 1")
