"""Kernels on Vulkan: each way of passing an argument, run on lavapipe by its reflection."""

import numpy as np
from support.kernels import SameAs, launch
from support.oracles import VULKAN, build

ID = "%id = call i32 @llvm.spv.thread.id.i32(i32 0)"


def test_buffers_and_values():
    source = f"""
    define spir_kernel void @saxpy(float %a, ptr addrspace(1) %x, i8 %k, ptr addrspace(1) %y) {{
      {ID}
      %px = getelementptr inbounds float, ptr addrspace(1) %x, i32 %id
      %py = getelementptr inbounds float, ptr addrspace(1) %y, i32 %id
      %vx = load float, ptr addrspace(1) %px
      %fk = sitofp i8 %k to float
      %ax = fmul float %a, %vx
      %sum = fadd float %ax, %fk
      store float %sum, ptr addrspace(1) %py
      ret void
    }}"""
    result = build(source, VULKAN)
    x = np.arange(8, dtype=np.float32)
    a, k = np.float32(3), np.int8(-2)
    assert list(launch(result, "saxpy", [a, x, k, x * 0], 8, 4)[3]) == list(3 * x - 2)
    assert list(launch(result, "saxpy", [a, x, k, SameAs(1)], 8, 2)[1]) == list(3 * x - 2)
