"""The decorations that a writable descriptor needs for what the rest of the module does.

Aliased       Another declaration has its binding. A driver may assume that two never overlap.
Coherent      A barrier or an atomic orders its kind of memory. Under the GLSL450 model, those
              publish only the accesses to Coherent variables.
NonReadable   It is an image without a format that is only written. Before Vulkan 1.3, any other
              such image needs the feature for reading.
"""

from __future__ import annotations

from typing import Final

from spvbackend.ir import spaces, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.handles import BUFFER
from spvbackend.ir.types import Type
from spvbackend.ir.values import Variable
from spvbackend.select.decorations import Decorator, decoration_name
from spvbackend.select.output import Output
from spvbackend.spirv import grammar

_IMAGES: Final = ("spirv.Image", "spirv.SignedImage")
_STORAGE_IMAGE: Final = 2  # an image type's Sampled operand


def describe_descriptors(out: Output) -> None:
    for sharing in out.bindings.values():
        variables = [variable for variable in sharing if _memory(variable)]
        for variable in variables:
            _describe(out, variable, len(variables) > 1)


def _describe(out: Output, variable: Variable, shares_binding: bool) -> None:
    stated = [decoration_name(node) for node in decorations(variable)]
    handle, memory = _handle(variable), _memory(variable)
    needed = []
    if shares_binding and "Restrict" not in stated:
        needed.append("Aliased")
    read_only = "NonWritable" in stated or (handle.name == BUFFER and not handle.ints[1])
    may_change = not read_only or shares_binding or "Aliased" in stated
    if may_change and not out.vulkan_memory_model:
        if out.ordered & grammar.value("MemorySemantics", memory):
            needed.append("Coherent")
    if handle in out.written_images and handle not in out.read_images and not out.library:
        if handle.ints[5] == grammar.value("ImageFormat", "Unknown"):
            needed.append("NonReadable")
    decorator = Decorator(out, out.symbols[variable])
    for name in needed:
        if name not in stated:
            decorator.add(name)


def _handle(variable: Variable) -> Type:
    ty = variable.value_type
    return ty.elem if ty.kind == types.ARRAY else ty


def _memory(variable: Variable) -> str:
    """What memory semantics call a descriptor's contents, or "" if no shader can write them."""
    if variable.type.space == spaces.STORAGE_BUFFER:
        return "UniformMemory"
    handle = _handle(variable)
    if handle.name in _IMAGES and handle.ints[4] == _STORAGE_IMAGE:
        return "" if handle.ints[0] == grammar.value("Dim", "SubpassData") else "ImageMemory"
    return ""
