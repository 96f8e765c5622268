"""Launch `@cuda.jit` kernels on any GPU, with no CUDA installed.

Numba writes a kernel's IR itself. It asks NVIDIA's library only for the data layout and a version,
and the driver only for a compute capability, so this module answers in their place.
"""

import functools
from types import SimpleNamespace
from unittest import mock

import numba
import numpy as np
from llvmlite import binding
from numba.cuda.compiler import compile_cuda
from numba.cuda.cudadrv.nvvm import llvm_replace

from spvbackend.run import Program

NVVM = SimpleNamespace(data_layout="e-i64:64-i128:128-n16:32:64", get_ir_version=lambda: (2, 0))
DEVICE = SimpleNamespace(compute_capability=(7, 5))


@mock.patch("numba.cuda.cudadrv.nvvm.NVVM", lambda: NVVM)
@mock.patch("numba.cuda.dispatcher.get_current_device", lambda: DEVICE)
def nvvm_ir(kernel, types):
    """The module that Numba would hand to NVVM, with the device functions linked in."""
    fastmath = kernel.targetoptions["fastmath"]
    compiled = compile_cuda(
        kernel.py_func, numba.void, types, fastmath=fastmath, cc=DEVICE.compute_capability
    )
    library, _ = compiled.target_context.prepare_cuda_kernel(
        compiled.library, compiled.fndesc, False, False, {}, "", 0
    )
    texts = map(llvm_replace, dict.fromkeys(library.llvm_strs))  # it defines some atomics
    module, *others = map(binding.parse_assembly, texts)
    for other in others:
        module.link_in(other)
    return module


@functools.cache
def program(kernel, types):
    return Program(nvvm_ir(kernel, types))


def fields(argument):
    """Numba passes an array as two unused pointers, its sizes, its data, shape and strides."""
    if not isinstance(argument, np.ndarray):
        return [argument.real, argument.imag] if np.iscomplexobj(argument) else [argument]
    strides = np.empty(argument.shape, argument.dtype).strides  # the launcher copies in C order
    data = argument.view(np.dtype((np.void, argument.itemsize)))  # Numba has checked the type
    return [None, None, argument.size, argument.itemsize, data, *argument.shape, *strides]


def type_of(argument):
    ty = numba.typeof(argument)
    return ty.copy(layout="C") if isinstance(ty, numba.types.Array) else ty


def launch(kernel, grid, block, *arguments):
    """What `kernel[grid, block](*arguments)` does under CUDA."""
    flat = [field for argument in arguments for field in fields(argument)]
    program(kernel, tuple(map(type_of, arguments)))(*flat, groups=grid, workgroup_size=block)
