"""Writing small shaders, as IR or as HLSL."""

import functools

import numpy as np
import pytest
from triangle.hlsl import to_llvm

import spvbackend
from support.oracles import VULKAN, tool

DTYPES = {
    "half": np.float16, "float": np.float32, "double": np.float64,
    "i16": np.int16, "i32": np.int32, "i64": np.int64,
}  # fmt: skip
SAMPLER = 'target("spirv.Sampler")'


def vector(scalar, lanes):
    """With no lanes, the scalar."""
    return f"<{lanes} x {scalar}>" if lanes else scalar


def buffer(element):
    return f'target("spirv.VulkanBuffer", [0 x {element}], 12, 1)'


def image(texel="float", dim=1, arrayed=0, ms=0, sampled=1, format=0, signed=False):
    name = "SignedImage" if signed else "Image"
    return f'target("spirv.{name}", {texel}, {dim}, 2, {arrayed}, {ms}, {sampled}, {format})'


class Shader:
    """One entry point, written an instruction at a time. A value is its text, as in `i32 %v3`.

    Each type of call of an intrinsic gets its own suffix and declaration, as LLVM's do.
    """

    def __init__(self, stage="compute", size="1,1,1"):
        self.attributes = f'"hlsl.shader"="{stage}"'
        if stage == "compute":
            self.attributes += f' "hlsl.numthreads"="{size}"'
        self.lines = ["entry:"]
        self.globals = []
        self.callees = {}

    def do(self, *lines):
        self.lines += lines

    def value(self, ty, instruction):
        name = f"%v{len(self.lines)}"
        self.do(f"{name} = {instruction}")
        return f"{ty} {name}"

    def call(self, ty, name, *args, suffix=""):
        """A call of llvm.spv.NAME. `args` are values."""
        key = (name, ty, tuple(type_of(arg) for arg in args))
        overloads = sum(other[0] == name for other in self.callees)
        callee = self.callees.setdefault(key, f"@llvm.spv.{name}" + ".o" * overloads)
        call = f"call {ty} {callee}({', '.join(args)}){suffix}"
        return self.do(call) if ty == "void" else self.value(ty, call)

    def bind(self, ty, binding, count=1, index="i32 0"):
        place = ("i32 0", f"i32 {binding}", f"i32 {count}", index, "ptr null")
        return self.call(ty, "resource.handlefrombinding", *place)

    def pointer(self, handle, index):
        index = f"i32 {index}" if isinstance(index, int) else index
        return self.call("ptr addrspace(11)", "resource.getpointer", handle, index)

    def load(self, ty, binding, index, element=None):
        """A value at an element of the buffer at a binding."""
        element = element or ty
        pointer = self.pointer(self.bind(buffer(element), binding), index)
        return self.value(ty, f"load {ty}, {pointer}, align {alignment(element)}")

    def store(self, value, binding, index, element=None):
        element = element or type_of(value)
        pointer = self.pointer(self.bind(buffer(element), binding), index)
        self.do(f"store {value}, {pointer}, align {alignment(element)}")

    def thread(self):
        return self.call("i32", "thread.id", "i32 0")

    def __str__(self):
        declarations = [
            f"declare {ty} {callee}({', '.join(operands)})"
            for (_, ty, operands), callee in self.callees.items()
        ]
        body = [f"define void @main() {self.attributes} {{", *self.lines, "ret void", "}"]
        return "\n".join([*body, *declarations, *self.globals]) + "\n"


def alignment(ty):
    return np.dtype(DTYPES.get(ty.rstrip(">").split()[-1], np.int32)).itemsize


def type_of(value):
    """The type that a value's text starts with."""
    depth = 0
    for position, character in enumerate(value):
        depth += (character in "<[{(") - (character in ">]})")
        if character == " " and not depth and not value.startswith("addrspace", position + 1):
            return value[:position]
    raise ValueError(value)


def name_of(value):
    return value[len(type_of(value)) + 1 :]


@functools.cache
def from_hlsl(source, level="-O3", profile="cs_6_6", *flags):
    return to_llvm(tool("clang"), source, profile, flags=(level, "-Wno-everything", *flags))


def refused(source, triple=VULKAN, **options):
    """The message of the one error in `source`, and the text of its line."""
    with pytest.raises(spvbackend.CompileError) as caught:
        spvbackend.compile(str(source), triple, **options)
    (error,) = [item for item in caught.value.diagnostics if item.severity == "error"]
    assert error.line, error
    return error.message, error.text
