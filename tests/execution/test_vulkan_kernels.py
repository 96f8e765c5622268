"""Kernels on Vulkan: each way of passing an argument, run on lavapipe by its reflection."""

import numpy as np
import pytest
from support.kernels import Local, SameAs, launch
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


@pytest.mark.parametrize("dynamic", [False, True], ids=["parameter", "extern shared"])
def test_local_memory_has_the_size_of_the_launch(dynamic):
    tile = "@tile" if dynamic else "%tile"
    parameter = "" if dynamic else ", ptr addrspace(3) %tile"
    source = f"""
    {"@tile = external addrspace(3) global [0 x i32]" if dynamic else ""}
    define spir_kernel void @k(ptr addrspace(1) %x{parameter}) {{
      {ID}
      %px = getelementptr inbounds i32, ptr addrspace(1) %x, i32 %id
      %mine = getelementptr inbounds i32, ptr addrspace(3) {tile}, i32 %id
      %v = load i32, ptr addrspace(1) %px
      store i32 %v, ptr addrspace(3) %mine
      call void @llvm.spv.group.memory.barrier.with.group.sync()
      %other = sub i32 31, %id
      %theirs = getelementptr inbounds i32, ptr addrspace(3) {tile}, i32 %other
      %w = load i32, ptr addrspace(3) %theirs
      store i32 %w, ptr addrspace(1) %px
      ret void
    }}"""
    x = np.arange(32, dtype=np.int32)
    assert list(launch(build(source, VULKAN), "k", [x, Local(128)], 32, 32)[0]) == list(x[::-1])
