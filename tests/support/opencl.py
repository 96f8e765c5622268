"""Compiling OpenCL C with clang, and running kernels on PoCL."""

import functools
import os
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from support.oracles import OPENCL, build, prefix, tool
from support.worker import Worker


class Local(NamedTuple):
    """A `local` pointer argument."""

    size: int


class Image(NamedTuple):
    """An image argument, of an array with the shape ([depth or layers,] [height,] width, 4).

    `kind` is "1D", "1D_ARRAY", "2D", "2D_ARRAY" or "3D". The array's type gives the channels'.
    """

    kind: str
    texels: np.ndarray


class Sampler(NamedTuple):
    normalized: bool
    addressing: str
    filtering: str


def clang(source, *flags, target="spirv64"):
    """What clang prints for OpenCL C 3.0 with every extension, unless the flags say otherwise."""
    command = [tool("clang"), "-target", target, "-x", "cl", "-cl-std=CL3.0", "-w", *flags, "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def to_ir(source, *flags, target="spirv64"):
    return clang(source, "-S", "-emit-llvm", "-o", "-", *flags, target=target)


def compile_source(source, *flags, **options):
    """The valid SPIR-V of OpenCL C, in the newest version that PoCL takes."""
    return build(to_ir(source, *flags), OPENCL, **options).binary


def read_back(binary, *flags):
    """The IR that a driver makes of a module, by the Khronos translator."""
    with tempfile.NamedTemporaryFile(suffix=".spv") as file:
        Path(file.name).write_bytes(binary)
        command = [tool("llvm-spirv"), "-r", *flags, file.name, "-o", "-"]
        bitcode = subprocess.run(command, capture_output=True, check=True).stdout
    done = subprocess.run([tool("llvm-dis")], input=bitcode, capture_output=True, check=True)
    assert not done.stderr, done.stderr.decode()
    return done.stdout.decode()


def environment():
    """The variables under which a process finds PoCL alone."""
    home = prefix("opencl")
    return {
        "OCL_ICD_VENDORS": str(home / "etc/OpenCL/vendors"),
        "PATH": f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "POCL_CACHE_DIR": str(home / "kernels"),
        "POCL_CPU_MAX_CU_COUNT": "1",
        "POCL_WORK_GROUP_METHOD": "loops",
        "PYOPENCL_NO_CACHE": "1",
    }


POCL = Worker(environment)


def run(program, kernel, arguments, size=(1,), local_size=None, offset=None):
    """Run a kernel of a binary or of OpenCL C, and return the arguments as they are afterwards.

    An argument is an array (a buffer), a NumPy scalar, a `Local`, an `Image` or a `Sampler`.
    """
    return POCL.call(__name__, "_launch", program, kernel, arguments, size, local_size, offset)


# What follows runs in the worker.


@functools.cache
def _queue():
    import pyopencl as cl

    return cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()))


@functools.lru_cache(maxsize=2)
def _program(code):
    import pyopencl as cl

    return cl.Program(_queue().context, code).build("-cl-std=CL3.0" * isinstance(code, str))


def _image(given):
    import pyopencl as cl

    channels = {"float32": "FLOAT", "float16": "HALF_FLOAT", "int8": "SIGNED_INT8"}
    channels |= {"int32": "SIGNED_INT32", "uint8": "UNSIGNED_INT8", "uint32": "UNSIGNED_INT32"}
    channel = getattr(cl.channel_type, channels[given.texels.dtype.name])
    description = cl.ImageDescriptor()
    description.image_type = getattr(cl.mem_object_type, "IMAGE" + given.kind)
    extent = given.texels.shape[-2::-1]
    arrayed = given.kind.endswith("ARRAY")
    description.shape = extent[: len(extent) - arrayed]
    description.array_size = extent[-1] if arrayed else 0
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    texel = cl.ImageFormat(cl.channel_order.RGBA, channel)
    return cl.Image(_queue().context, flags, texel, desc=description, hostbuf=given.texels)


def _on_device(given):
    import pyopencl as cl

    context = _queue().context
    if isinstance(given, np.ndarray):
        return cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=given)
    if isinstance(given, Image):
        return _image(given)
    if isinstance(given, Sampler):
        addressing = getattr(cl.addressing_mode, given.addressing)
        return cl.Sampler(
            context, given.normalized, addressing, getattr(cl.filter_mode, given.filtering)
        )
    return cl.LocalMemory(given.size) if isinstance(given, Local) else given


def _launch(program, name, arguments, size, local_size, offset):
    import pyopencl as cl

    queue, objects = _queue(), [_on_device(given) for given in arguments]
    cl.Kernel(_program(program), name)(queue, size, local_size, *objects, global_offset=offset)
    for given, held in zip(arguments, objects, strict=True):
        if isinstance(given, np.ndarray):
            cl.enqueue_copy(queue, given, held)
        elif isinstance(given, Image) and given.kind in ("2D", "3D"):  # all that pyopencl reads
            region = given.texels.shape[-2::-1]
            cl.enqueue_copy(queue, given.texels, held, origin=(0,) * len(region), region=region)
    return [given.texels if isinstance(given, Image) else given for given in arguments]
