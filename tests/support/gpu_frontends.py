"""CUDA and HIP through clang, with neither toolkit installed."""

import functools
import subprocess

import numpy as np

from support import kernels, opencl
from support.oracles import OPENCL, VULKAN, build, tool

QUALIFIERS = """
#define __global__ extern "C" __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define LIBRARY extern "C" __device__
"""
CUDA = """
#define tid __nvvm_read_ptx_sreg_tid_x()
#define gid (__nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + tid)
"""
HIP = """
#define tid __builtin_amdgcn_workitem_id_x()
#define gid (__builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() + tid)
#define __syncthreads() (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"), \\
    __builtin_amdgcn_s_barrier(), __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"))
"""
FRONTENDS = {
    "cuda": (CUDA, "cuda nvptx64-nvidia-cuda -target-cpu sm_80 -target-feature +ptx78"),
    "hip": (HIP, "hip amdgcn-amd-amdhsa -target-cpu gfx90a"),
    "hip-spirv": (HIP, "hip spirv64-amd-amdhsa"),
}


@functools.cache
def to_ir(source, frontend="cuda", level="O2", *flags):
    prelude, words = FRONTENDS[frontend]
    language, *target = words.split()
    command = [tool("clang"), "-cc1", "-x", language, "-triple", *target, "-fcuda-is-device"]
    command += ["-aux-triple", "x86_64-linux-gnu", "-" + level, *flags, "-emit-llvm", "-o", "-"]
    done = subprocess.run(
        command, input=QUALIFIERS + prelude + source, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def run(ir, where, arguments, threads, block=None, name="k", **options):
    """The arguments after a launch on lavapipe or PoCL. An integer is a local argument's bytes."""
    block = block or threads
    local = kernels.Local if where == "vulkan" else opencl.Local
    given = [local(each) if type(each) is int else np.copy(each)[()] for each in arguments]
    result = build(ir, VULKAN if where == "vulkan" else OPENCL, **options)
    if where == "vulkan":
        return kernels.launch(result, name, given, threads, block)
    sizes = [tuple(np.atleast_1d(size).tolist()) for size in (threads, block)]
    return opencl.run(result.binary, name, given, *sizes)
