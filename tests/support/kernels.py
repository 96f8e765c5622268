"""OpenCL C kernels on lavapipe, launched as their reflection says.

For example:

    ir = opencl_c("kernel void twice(global int *x) { x[get_global_id(0)] *= 2; }")
    (x,) = launch(build(ir, VULKAN), "twice", [np.arange(8, dtype=np.int32)], 8)
"""

import functools
import subprocess

from launcher import Local, SameAs

from support.oracles import tool
from support.vulkan import LAVAPIPE

__all__ = ["Local", "SameAs", "launch", "opencl_c"]


@functools.cache
def opencl_c(source, level="O2", target="spirv64", standard="CL2.0"):
    """The IR that clang makes of OpenCL C."""
    command = [tool("clang"), "-target", target, f"-{level}", f"-cl-std={standard}", "-w"]
    command += ["-fno-discard-value-names", "-S", "-emit-llvm", "-x", "cl", "-", "-o", "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return done.stdout


def launch(result, name, arguments, global_size=1, local_size=None, **more):
    """`launcher.launch` of the examples, in a process of its own."""
    given = result.binary, result.reflection, name, arguments, global_size, local_size
    return LAVAPIPE.call("launcher", "launch", *given, **more)
