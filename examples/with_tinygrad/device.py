"""The tinygrad device "SPV": the IR that tinygrad writes for AMD's GPUs, run on any GPU."""

import sys

import numpy as np
from tinygrad import device, helpers
from tinygrad.renderer.llvmir import AMDLLVMRenderer, LLVMRenderer

from spvbackend import run


class Renderer(AMDLLVMRenderer):
    """Without AMD's compiler and tensor cores, and within what wgpu can launch."""

    global_max, global_prod_max, shared_max = (65535, 65535, 65535), None, 16384

    def __init__(self, target):
        LLVMRenderer.__init__(self, target)
        self.compiler = device.Compiler()  # it passes the text on


class Program(device.Program):
    def __init__(self, owner, compiled):
        self.program = run.Program(compiled.lib)

    def __call__(self, *buffers, global_size=(1, 1, 1), local_size=None, vals=(), **_):
        self.program(*buffers, *vals, groups=global_size, workgroup_size=local_size or 1)


class Allocator(device.Allocator):
    def _alloc(self, size, options):
        return run.Buffer(np.zeros(size, np.uint8))

    def _copyin(self, buffer, data):
        buffer.write(np.frombuffer(data, np.uint8))

    def _copyout(self, data, buffer):
        data[:] = buffer.read().data


class SpvDevice(device.Compiled):
    def __init__(self, name):
        super().__init__(name, Allocator(self), [Renderer], Program)


sys.modules["tinygrad.runtime.ops_spv"] = sys.modules[__name__]  # where tinygrad looks for "SPV"
helpers.DEV.value = "SPV"
helpers.NO_MEMORY_PLANNER.value = 1  # wgpu cannot bind two parts of a buffer if one is written
