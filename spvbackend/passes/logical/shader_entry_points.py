"""Entry points, from the attributes that clang's HLSL gives a function."""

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
from spvbackend.ir.values import Block, Function, MDNode, MDString, Module, Value

_MODELS: Final = {"compute": "GLCompute", "vertex": "Vertex", "pixel": "Fragment"}
_MODE_NAMES: Final = {
    7: "OriginUpperLeft", 12: "DepthReplacing", 17: "LocalSize", 38: "LocalSizeId",
    5027: "StencilRefReplacingEXT", 5289: "DerivativeGroupQuadsKHR",
    5290: "DerivativeGroupLinearKHR",
}  # fmt: skip


def shader_entry_points(module: Module, ctx: Context) -> None:
    """Make each function with `hlsl.shader` an entry point, with its execution modes.

    Ensures: an entry point is a `void ()` that nothing calls, and a compute one has a size.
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
    node = execution_mode(module, fn, "LocalSize") or execution_mode(module, fn, "LocalSizeId")
    size = () if node is None else tuple(int_value(item) or 0 for item in node.operands[2:])
    if len(size) != 3 or 0 in size:
        raise Reject(f"the workgroup size of '{fn.name}' is not three positive constants", fn.line)
    return size


def _model(fn: Function) -> str:
    stage = str(fn.attrs.get("hlsl.shader", "compute" if "hlsl.numthreads" in fn.attrs else ""))
    if stage in ("", "library"):
        if fn.convention == "spir_kernel":
            raise Reject(
                f"'{fn.name}' is an OpenCL kernel, but the target is Vulkan; use a spirv64 triple, "
                'or mark a void() function with "hlsl.shader"="compute"',
                fn.line,
            )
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
            add_execution_mode(module, fn, "LocalSize", *_numthreads(fn))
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


def _numthreads(fn: Function) -> list[int]:
    text = fn.attrs.get("hlsl.numthreads")
    if text is None:
        raise Reject(
            f'the compute shader \'{fn.name}\' needs a workgroup size: "hlsl.numthreads"="x,y,z"',
            fn.line,
        )
    words = [word.strip() for word in str(text).split(",")]
    size = [int(word) for word in words if word.isdecimal() and len(word) < 10]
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
                b = Builder(entry, entry.blocks[0], entry.line)
                b.call(body)
                b.ret()
                module.functions.append(body)
                bodies[entry] = body
            call.args[0] = bodies[entry]
