"""OpenCL C kernels on lavapipe, launched as their reflection says.

For example:

    ir = opencl_c("kernel void twice(global int *x) { x[get_global_id(0)] *= 2; }")
    (x,) = launch(build(ir, VULKAN), "twice", [np.arange(8, dtype=np.int32)], 8)
"""

import functools

from launcher import Local, SameAs

from support.opencl import to_ir
from support.vulkan import call

__all__ = ["Local", "SameAs", "launch", "opencl_c"]


@functools.cache
def opencl_c(source, level="O2", *flags, target="spirv64"):
    """The IR that clang makes of OpenCL C."""
    return to_ir(source, "-" + level, "-fno-discard-value-names", *flags, target=target)


def launch(result, name, arguments, global_size=1, local_size=None, **more):
    """`launcher.launch` of the examples, in a process of its own."""
    given = result.binary, result.reflection, name, arguments, global_size, local_size
    return call([result.binary], "launcher", "launch", *given, **more)
