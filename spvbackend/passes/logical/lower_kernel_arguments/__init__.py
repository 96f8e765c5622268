"""A kernel has parameters, and a shader has none. This turns the first into the second.

    define spir_kernel void @scale(ptr addrspace(1) %x, float %a, ptr addrspace(3) %tile)

    @x = addrspace(11) global [0 x float]           the storage buffer at set 0, binding 0
    @scale.values = addrspace(13) global { float }  the push constants
    @tile = addrspace(3) global [0 x float]         specialization constant 3 is its length

The convention is clspv's. From here on each parameter is a root of the memory pass.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir.entry_points import fixed_sizes, is_kernel
from spvbackend.ir.values import Module
from spvbackend.passes.logical.lower_kernel_arguments.handles import lower_literal_samplers
from spvbackend.passes.logical.lower_kernel_arguments.parameters import lower_parameters
from spvbackend.passes.logical.lower_kernel_arguments.printing import lower_printf
from spvbackend.passes.logical.lower_kernel_arguments.program_scope import lower_program_scope
from spvbackend.passes.logical.lower_kernel_arguments.work_sizes import SpecIds


def lower_kernel_arguments(module: Module, ctx: Context) -> None:
    """Give each kernel what the launch gives it through descriptors, push and spec constants.

    Requires: nothing calls an entry point, no call of a definition passes a pointer or a handle,
              and the kernels' local variables are in SSA form where they can be.
    Ensures:  no entry point has parameters. A writable or large program-scope variable of a kernel
              is part of a buffer, and printf writes to another. `!spirv.Reflection` says where
              the host puts each thing.
    """
    kernels = [fn for fn in module.functions if is_kernel(fn)]
    ids = SpecIds(module)
    sizes = fixed_sizes(module)
    prints = bool(kernels) and lower_printf(module)
    for kernel in kernels:
        lower_parameters(kernel, sizes.get(kernel, ()), ids, prints, ctx)
    ids.finish()
    if kernels:
        lower_literal_samplers(module)
        lower_program_scope(module, ctx)
