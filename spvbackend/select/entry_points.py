"""Entry points, their interfaces and their execution modes."""

from __future__ import annotations

from collections.abc import Sequence

from spvbackend.analysis.reachable import facts_reached
from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces, types
from spvbackend.ir.annotations import EXECUTION_MODES, execution_model
from spvbackend.ir.constants import int_value
from spvbackend.ir.values import Function, Global, MDNode, MDString, Module, Variable
from spvbackend.light_typing import Final
from spvbackend.select.decorations import metadata_constant_id
from spvbackend.select.operands import Encoder, enumerant_value, find_enumerant
from spvbackend.select.output import Body, Output, append
from spvbackend.select.types import integer_id
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Enumerant
from spvbackend.spirv.sections import string_words

# The operands of each mode, by its name and, if it may stand once for each type, that type.
_Modes = dict[tuple[str, int], list[int]]
_FOR_EACH_TYPE: Final = ("Target Width", "Target Type")
_FOR_QUADS: Final = ("QuadDerivativesKHR", "RequireFullQuadsKHR")


def mode_of(node: MDNode) -> Enumerant:
    """The mode of a node of `!spirv.ExecutionMode`: a function, the mode, and its operands."""
    try:
        given = node.operands[1] if len(node.operands) > 1 else None
        return find_enumerant("ExecutionMode", given, "!spirv.ExecutionMode")
    except Reject as error:
        error.line = node.line
        raise


def sets_fast_math_default(module: Module) -> bool:
    nodes = module.metadata.get(EXECUTION_MODES, [])
    return any([mode_of(node).name == "FPFastMathDefault" for node in nodes])


def declare_entry_points(out: Output) -> None:
    module = out.ctx.module
    modes: dict[object, list[MDNode]] = {}
    for node in module.metadata.get(EXECUTION_MODES, []):
        modes.setdefault(node.operands[0], []).append(node)
    entries = [fn for fn in module.functions if fn.blocks and execution_model(fn)]
    for fn, reached in zip(entries, _reached(out, entries), strict=True):
        out.line = fn.line
        model = enumerant_value("ExecutionModel", MDString(execution_model(fn)), fn.name)
        interface = [out.symbols[item] for item in reached if isinstance(item, Variable)]
        words = [model, out.symbol(fn), *string_words(fn.name), *interface]
        append(out.spv.entry_points, "OpEntryPoint", words)
        bodies = [item for item in reached if isinstance(item, Body)]
        _declare_modes(out, fn, modes.get(fn, []), bodies)


def _reached(out: Output, entries: Sequence[Global]) -> list[list[Variable | Body]]:
    """Each entry point's interface, and one body for each kind of `demands` among its functions.

    Before SPIR-V 1.4 the interface is the inputs and outputs, and from then on every variable.
    """
    examples: dict[object, Body] = {}

    def facts(symbol: Global) -> list[Variable | Body]:
        if isinstance(symbol, Function):
            body = out.bodies[symbol]
            return [examples.setdefault(body.demands(), body)]
        is_listed = out.at_least(4) or symbol.type.space in spaces.STAGE_INTERFACE
        return [symbol] if is_listed and isinstance(symbol, Variable) else []

    return facts_reached(entries, out.uses, facts)


def _declare_modes(out: Output, fn: Function, nodes: list[MDNode], bodies: list[Body]) -> None:
    modes: _Modes = {}
    for node in nodes:
        out.line = node.line or fn.line
        mode = mode_of(node)
        what = f"the execution mode {mode.name}"
        words = Encoder(out, metadata_constant_id, what, node.operands[2:]).encode(mode.parameters)
        _check_mode(out, mode, node)
        key = (mode.name, words[0] if words and mode.parameters[0].name in _FOR_EACH_TYPE else 0)
        if modes.setdefault(key, words) != words:
            raise Reject(f"'{fn.name}' has {what} twice, with different operands")
    _keep_float_semantics(out, fn, bodies, modes)
    if out.float_controls2:
        _restate_as_defaults(out, modes)
    if out.poisonous:
        modes["ArithmeticPoisonKHR", 0] = []
    for (name, _), words in modes.items():
        mode = grammar.enumerant("ExecutionMode", name)
        by_id = any([grammar.category(item.kind) == "Id" for item in mode.parameters])
        instruction = "OpExecutionModeId" if by_id else "OpExecutionMode"
        append(out.spv.execution_modes, instruction, [out.symbol(fn), mode.value, *words])


def _check_mode(out: Output, mode: Enumerant, node: MDNode) -> None:
    if out.kernel and mode.name in _FOR_QUADS:
        raise Reject(f"the execution mode {mode.name} is only for shaders")
    for parameter, given in zip(mode.parameters, node.operands[2:], strict=False):
        is_number = parameter.kind == "IdRef" and not parameter.name.endswith(("Type", "Name"))
        if is_number and (given is None or given.type.kind != types.INT):
            raise Reject(f"the operands of the execution mode {mode.name} must be integers")
    if mode.parameters and mode.parameters[0].name == "Target Width":
        if int_value(node.operands[2]) not in (16, 32, 64):
            raise Reject(f"the first operand of {mode.name} must be the width 16, 32 or 64")
    if mode.name == "FPFastMathDefault":
        example = node.operands[2]
        if example is None or example.type.kind != types.FLOAT:
            raise Reject("the first operand of FPFastMathDefault must be a value of a float type")


def _keep_float_semantics(out: Output, fn: Function, bodies: list[Body], modes: _Modes) -> None:
    """Add the modes that strict functions ask for."""
    if any([body.unfused for body in bodies]):
        modes["ContractionOff", 0] = []
    if any([body.rounds_to_half for body in bodies]):
        _round_half_to_nearest(out, fn, modes)
    widths = sorted({width for body in bodies for width in body.exact_widths})
    device = out.ctx.device
    if widths and "fuses-floats" in device.quirks:
        _cannot_promise(
            out, fn, "may fuse float operations, because the device ignores NoContraction"
        )
    loss = "may lose NaNs, infinities and the sign of zero, because the device lacks"
    if widths and device.features is None and not device.has("SignedZeroInfNanPreserve"):
        _cannot_promise(out, fn, f"{loss} the capability SignedZeroInfNanPreserve")
        return
    for width in widths:
        name = f"shaderSignedZeroInfNanPreserveFloat{width}"
        if device.has("SignedZeroInfNanPreserve") and device.has_feature(name):
            modes["SignedZeroInfNanPreserve", width] = [width]
        else:
            _cannot_promise(out, fn, f"{loss} {name}")


def _cannot_promise(out: Output, fn: Function, what: str) -> None:
    """A named device can do no better, but a list of capabilities may only be incomplete."""
    if out.ctx.device.features is None:
        out.ctx.warn(f"'{fn.name}' {what}", fn.line)
    else:
        out.ctx.remark(f"'{fn.name}' {what}", fn.line)


def _round_half_to_nearest(out: Output, fn: Function, modes: _Modes) -> None:
    """An entry point that asks for rounding toward zero keeps it, and may not mix the two."""
    if any([name == "RoundingModeRTZ" for name, _ in modes]):
        return
    device = out.ctx.device
    if device.has("RoundingModeRTE") and device.has_feature("shaderRoundingModeRTEFloat16"):
        modes["RoundingModeRTE", 16] = [16]
    else:
        what = "may round toward zero when it converts to half, because the device lacks"
        _cannot_promise(out, fn, f"{what} shaderRoundingModeRTEFloat16")


def _restate_as_defaults(out: Output, modes: _Modes) -> None:
    """SPV_KHR_float_controls2 replaces two older modes by a default that allows nothing."""
    unfused = modes.pop(("ContractionOff", 0), None) is not None
    for ty in (types.HALF, types.F32, types.F64):
        exact = modes.pop(("SignedZeroInfNanPreserve", ty.bits), None) is not None
        declared = out.types.get(ty)
        if declared is not None and (unfused or exact):
            if ("FPFastMathDefault", declared) not in modes:
                modes["FPFastMathDefault", declared] = [declared, integer_id(out, 0)]
