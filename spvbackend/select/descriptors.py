"""The decorations that a writable descriptor needs for what the rest of the module does.

Aliased       An entry point has its binding twice. A driver may assume that two never overlap.
Coherent      A barrier or an atomic orders its kind of memory. Under the GLSL450 model, those
              publish only the accesses to Coherent variables.
NonReadable   It is an image without a format that is only written. Before Vulkan 1.3, any other
              such image needs the feature for reading.
"""

from __future__ import annotations

from collections.abc import Collection

from spvbackend.analysis.reachable import facts_reached
from spvbackend.ir import spaces, types
from spvbackend.ir.annotations import decorations, execution_model
from spvbackend.ir.handles import BUFFER
from spvbackend.ir.types import Type
from spvbackend.ir.values import Global, Variable
from spvbackend.light_typing import Final
from spvbackend.select.decorations import Decorator, decoration_name
from spvbackend.select.output import Output
from spvbackend.spirv import grammar

_IMAGES: Final = ("spirv.Image", "spirv.SignedImage")
_STORAGE_IMAGE: Final = 2  # an image type's Sampled operand


def describe_descriptors(out: Output) -> None:
    places = {it: place for place, bound in out.bindings.items() for it in bound if _memory(it)}
    overlapping: set[Variable] = set()
    for used in _used_together(out, places):
        first: dict[object, Variable] = {}
        for variable in used:
            other = first.setdefault(places[variable], variable)
            if other is not variable:
                overlapping.update((other, variable))
    for variable in places:
        _describe(out, variable, variable in overlapping)


def _used_together(out: Output, variables: Collection[Variable]) -> list[list[Variable]]:
    """Each entry point's share of the variables, since each has a pipeline of its own."""
    entries: list[Global] = [fn for fn in out.bodies if execution_model(fn)]
    if len(entries) < 2:
        return [list(variables)]

    def facts(symbol: Global) -> list[Variable]:
        return [symbol] if isinstance(symbol, Variable) and symbol in variables else []

    return facts_reached(entries, out.uses, facts)


def _describe(out: Output, variable: Variable, shares_binding: bool) -> None:
    stated = [decoration_name(node) for node in decorations(variable)]
    handle, memory = _handle(variable), _memory(variable)
    needed = []
    if shares_binding and "Restrict" not in stated:
        needed.append("Aliased")
    read_only = "NonWritable" in stated or (handle.name == BUFFER and not handle.ints[1])
    may_change = not read_only or shares_binding or "Aliased" in stated
    is_implied = out.vulkan_memory_model or "coherent-by-atomics" in out.ctx.device.quirks
    if may_change and not is_implied:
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
