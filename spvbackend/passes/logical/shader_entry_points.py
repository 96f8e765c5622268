"""Vulkan's entry points: the kernels, and the functions to which clang's HLSL gives a stage."""

from __future__ import annotations

from typing import Final

from spvbackend.context import Context
from spvbackend.diagnostics import Reject, suggestion
from spvbackend.ir import ops, types
from spvbackend.ir.annotations import (
    EXECUTION_MODES,
    add_execution_mode,
    execution_model,
    make_entry_point,
)
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import int_value
from spvbackend.ir.entry_points import fixed_sizes, is_kernel, required_size, shader_stage
from spvbackend.ir.values import Argument, Block, Function, MDNode, MDString, Module, Value

_MODELS: Final = {"compute": "GLCompute", "vertex": "Vertex", "pixel": "Fragment"}
_MODE_NAMES: Final = {
    7: "OriginUpperLeft", 12: "DepthReplacing", 17: "LocalSize", 38: "LocalSizeId",
    5027: "StencilRefReplacingEXT", 5289: "DerivativeGroupQuadsKHR",
    5290: "DerivativeGroupLinearKHR",
}  # fmt: skip


def shader_entry_points(module: Module, ctx: Context) -> None:
    """Make each shader and each kernel an entry point, with its execution modes.

    Ensures: an entry point returns nothing, nothing calls it, and only a kernel has parameters.
             A compute one has the mode LocalSize, unless the pipeline is to give its size.
    """
    definitions = module.definitions()
    with_modes = {it for node in module.metadata.get(EXECUTION_MODES, []) for it in node.operands}
    for fn in definitions:
        model = _model(fn)
        if model:
            make_entry_point(fn, model)
            _add_modes(module, fn, fn in with_modes, ctx)
    if len(definitions) > 1:
        _separate_called_entry_points(module, definitions)


def execution_mode(module: Module, fn: Function, name: str) -> MDNode | None:
    """The node that gives `fn` this mode, by name or by number."""
    for node in module.metadata.get(EXECUTION_MODES, []):
        if len(node.operands) > 1 and node.operands[0] is fn:
            mode = node.operands[1]
            found = (
                mode.text if isinstance(mode, MDString) else _MODE_NAMES.get(int_value(mode) or 0)
            )
            if found == name:
                return node
    return None


def workgroup_size(module: Module, fn: Function) -> tuple[int, ...]:
    """The three extents of a compute entry point."""
    size = fixed_sizes(module).get(fn, ())
    if len(size) != 3 or 0 in size:
        raise Reject(f"the workgroup size of '{fn.name}' is not three positive constants", fn.line)
    return size


def _model(fn: Function) -> str:
    stage = shader_stage(fn)
    if is_kernel(fn) and stage in ("", "compute"):
        return "GLCompute"
    if not stage:
        return ""
    if stage not in _MODELS:
        raise Reject(
            f"the shader stage '{stage}' of '{fn.name}' is not supported; the stages are compute, "
            f"vertex and pixel{suggestion(stage, _MODELS)}",
            fn.line,
        )
    if fn.params or fn.result_type is not types.VOID or fn.value_type.flag:
        raise Reject(
            f"the entry point '{fn.name}' must take no arguments and return void; pass data "
            "through resources, push constants, inputs and outputs",
            fn.line,
        )
    return _MODELS[stage]


def _add_modes(module: Module, fn: Function, has_modes: bool, ctx: Context) -> None:
    def lacks(mode: str) -> bool:
        return not has_modes or execution_mode(module, fn, mode) is None

    model = execution_model(fn)
    if model == "GLCompute":
        if lacks("LocalSize") and lacks("LocalSizeId"):
            size = _numthreads(fn) or required_size(fn) or ctx.workgroup_size
            if size:
                add_execution_mode(module, fn, "LocalSize", *size)
    elif model == "Fragment" and lacks("OriginUpperLeft"):
        add_execution_mode(module, fn, "OriginUpperLeft")
    if fn.attrs.get("enable-maximal-reconvergence") == "true":
        add_execution_mode(module, fn, "MaximallyReconvergesKHR")
    if "hlsl.wavesize" in fn.attrs:
        ctx.warn(
            f"SPIR-V cannot hold the wave size of '{fn.name}'; ask for it when the pipeline is "
            "created, with VK_EXT_subgroup_size_control",
            fn.line,
        )


def _numthreads(fn: Function) -> tuple[int, ...]:
    text = fn.attrs.get("hlsl.numthreads")
    if text is None:
        return ()
    words = [word.strip() for word in str(text).split(",")]
    size = tuple([int(word) for word in words if word.isdecimal() and len(word) < 10])
    if len(words) != 3 or len(size) != 3 or 0 in size:
        raise Reject(
            f'"hlsl.numthreads"="{text}" on \'{fn.name}\' is not three positive integers', fn.line
        )
    return size


def _separate_called_entry_points(module: Module, definitions: list[Function]) -> None:
    """SPIR-V lets nothing call an entry point, so its body moves to a function of its own."""
    bodies: dict[Value, Function] = {}
    for call in [
        inst
        for fn in definitions
        for block in fn.blocks
        for inst in block.insts
        if inst.op is ops.CALL
    ]:
        entry = call.args[0]
        if isinstance(entry, Function) and entry.blocks and execution_model(entry):
            if entry not in bodies:
                body = Function(entry.name + ".body", entry.value_type, 0, "internal", entry.line)
                body.blocks, entry.blocks = entry.blocks, [Block()]
                body.params = entry.params
                entry.params = [Argument(it.type, it.name, it.attrs) for it in body.params]
                b = Builder(entry, entry.blocks[0], entry.line)
                b.call(body, *entry.params)
                b.ret()
                module.functions.append(body)
                bodies[entry] = body
            call.args[0] = bodies[entry]
