"""The storage buffers of kernels, with the decorations that their uses ask for."""

from __future__ import annotations

from spvbackend.ir import spaces, types
from spvbackend.ir.annotations import decorate
from spvbackend.ir.values import Module, Variable
from spvbackend.passes.logical.lower_kernel_arguments.usage import Usage


def bind(module: Module, variable: Variable, descriptor_set: int, binding: int) -> Variable:
    decorate(variable, "DescriptorSet", descriptor_set)
    decorate(variable, "Binding", binding)
    module.variables.append(variable)
    return variable


def new_buffer(module: Module, name: str, line: int, descriptor_set: int, binding: int) -> Variable:
    words = types.array_type(types.I32, 0)
    variable = Variable(name, words, spaces.STORAGE_BUFFER, "internal", line)
    return bind(module, variable, descriptor_set, binding)


def describe_buffer(variable: Variable, usage: Usage) -> None:
    """A volatile access must see what other invocations write, which takes Coherent."""
    variable.value_type = types.array_type(usage.element(), 0)
    if not usage.written:
        decorate(variable, "NonWritable")
    if usage.observed:
        decorate(variable, "Coherent")
