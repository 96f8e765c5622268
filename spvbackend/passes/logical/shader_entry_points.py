"""Vulkan's entry points: the kernels, and the functions to which clang's HLSL gives a stage."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject, suggestion
from spvbackend.ir import flags, ops, types
from spvbackend.ir.annotations import (
    EXECUTION_MODES,
    add_execution_mode,
    execution_model,
    make_entry_point,
)
from spvbackend.ir.builder import Builder
from spvbackend.ir.entry_points import (
    SUBGROUP_SIZE,
    execution_mode,
    is_kernel,
    mode_name,
    required_size,
    shader_stage,
)
from spvbackend.ir.values import Argument, Block, Function, MDNode, Module, Value
from spvbackend.light_typing import Final
from spvbackend.tables.stages import STAGES

_KERNEL_HINTS: Final = ("LocalSizeHint", "LocalSizeHintId", "VecTypeHint")
_FUSIBLE: Final = (ops.FADD, ops.FSUB, ops.FMUL)


def shader_entry_points(module: Module, ctx: Context) -> None:
    """Make each shader and each kernel an entry point, with its execution modes.

    Ensures: an entry point returns nothing, nothing calls it, and only a kernel has parameters.
             A compute one has the mode LocalSize, unless the pipeline is to give its size.
    """
    definitions = module.definitions()
    if EXECUTION_MODES in module.metadata:
        _restate_kernel_modes(module)
    with_modes = {it for node in module.metadata.get(EXECUTION_MODES, []) for it in node.operands}
    for fn in definitions:
        stage = _stage(fn)
        if stage:
            _declare(module, fn, stage, fn in with_modes, ctx)
    if len(definitions) > 1:
        _separate_called_entry_points(module, definitions)


def _restate_kernel_modes(module: Module) -> None:
    """Take out the modes that only OpenCL has, and say in Vulkan's terms what they require."""
    kept, unfused = [], False
    for node in module.metadata[EXECUTION_MODES]:
        name = mode_name(node)
        fn = node.operands[0] if name else None
        if not isinstance(fn, Function) or not is_kernel(fn):
            kept.append(node)
        elif name == "SubgroupSize":
            fn.metadata[SUBGROUP_SIZE] = MDNode(node.operands[2:])
        elif name == "ContractionOff":
            unfused = True
        elif name not in _KERNEL_HINTS:
            kept.append(node)
    module.metadata[EXECUTION_MODES] = kept
    if unfused:
        for inst in [it for fn in module.functions for block in fn.blocks for it in block.insts]:
            if inst.op in _FUSIBLE and not inst.flags & (flags.CONTRACT | flags.REASSOC):
                inst.flags |= flags.PRECISE


def _stage(fn: Function) -> str:
    stage = shader_stage(fn)
    if is_kernel(fn) and stage in ("", "compute"):
        return "compute"
    if not stage:
        return ""
    if stage not in STAGES:
        *names, last = STAGES
        raise Reject(
            f"the shader stage '{stage}' of '{fn.name}' is not supported; the stages are "
            f"{', '.join(names)} and {last}{suggestion(stage, STAGES)}",
            fn.line,
        )
    if fn.params or fn.result_type is not types.VOID or fn.value_type.flag:
        raise Reject(
            f"the entry point '{fn.name}' must take no arguments and return void; pass data "
            "through resources, push constants, inputs and outputs",
            fn.line,
        )
    return stage


def _declare(module: Module, fn: Function, stage: str, has_modes: bool, ctx: Context) -> None:
    def lacks(mode: str) -> bool:
        return not has_modes or execution_mode(module, fn, mode) is None

    model, modes, has_workgroups = STAGES[stage]
    make_entry_point(fn, model)
    if has_workgroups and lacks("LocalSize") and lacks("LocalSizeId"):
        size = _numthreads(fn) or required_size(fn) or ctx.workgroup_size
        if size:
            add_execution_mode(module, fn, "LocalSize", *size)
    for mode in modes:
        if lacks(mode):
            add_execution_mode(module, fn, mode)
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
    for call in [it for fn in definitions for it in fn.non_numeric() if it.op is ops.CALL]:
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
