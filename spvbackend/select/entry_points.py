"""Entry points, their interfaces and their execution modes."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces
from spvbackend.ir.annotations import EXECUTION_MODES, execution_model
from spvbackend.ir.values import Function, Global, MDNode, MDString, Module, Variable
from spvbackend.select.decorations import metadata_constant_id
from spvbackend.select.operands import Encoder, enumerant_value, find_enumerant
from spvbackend.select.output import Body, Output, append
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Enumerant
from spvbackend.spirv.module import string_words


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
    return any(mode_of(node).name == "FPFastMathDefault" for node in nodes)


def declare_entry_points(out: Output) -> None:
    module = out.ctx.module
    modes: dict[object, list[MDNode]] = {}
    for node in module.metadata.get(EXECUTION_MODES, []):
        modes.setdefault(node.operands[0], []).append(node)
    for fn in module.functions:
        model = execution_model(fn)
        if not model or not fn.blocks:
            continue
        out.line = fn.line
        reached = _reached(out, fn)
        words = [enumerant_value("ExecutionModel", MDString(model), fn.name), out.symbol(fn)]
        words += string_words(fn.name) + _interface(out, reached)
        append(out.spv.entry_points, "OpEntryPoint", words)
        bodies = [out.bodies[symbol] for symbol in reached if isinstance(symbol, Function)]
        _declare_modes(out, fn, modes.get(fn, []), bodies)


def _reached(out: Output, entry: Function) -> list[Global]:
    """The globals that an entry point names, through calls and initializers."""
    reached: list[Global] = [entry]
    seen = set(reached)
    for symbol in reached:  # it grows on the way
        for used in out.uses(symbol):
            if used not in seen:
                seen.add(used)
                reached.append(used)
    return reached


def _interface(out: Output, reached: list[Global]) -> list[int]:
    """Before SPIR-V 1.4 the inputs and outputs, and from then on every variable."""
    return [
        out.symbols[symbol]
        for symbol in reached
        if isinstance(symbol, Variable)
        and (out.at_least(4) or symbol.type.space in (spaces.INPUT, spaces.OUTPUT))
    ]


def _declare_modes(out: Output, fn: Function, nodes: list[MDNode], bodies: list[Body]) -> None:
    modes: dict[tuple[int, ...], Enumerant] = {}
    for node in nodes:
        out.line = node.line or fn.line
        mode = mode_of(node)
        what = f"the execution mode {mode.name}"
        words = Encoder(out, metadata_constant_id, what, node.operands[2:]).encode(mode.parameters)
        modes[mode.value, *words] = mode
    if not out.fast_math_default:
        for name, words in _float_modes(out, fn, bodies):
            mode = grammar.enumerant("ExecutionMode", name)
            modes[mode.value, *words] = mode
    for key, mode in modes.items():
        by_id = any(grammar.category(item.kind) == "Id" for item in mode.parameters)
        name = "OpExecutionModeId" if by_id else "OpExecutionMode"
        append(out.spv.execution_modes, name, [out.symbol(fn), *key])


def _float_modes(out: Output, fn: Function, bodies: list[Body]) -> list[tuple[str, list[int]]]:
    """The modes that keep LLVM's float semantics."""
    ctx = out.ctx
    if out.kernel:
        contracts = "opencl.enable.FP_CONTRACT" in ctx.module.metadata
        unfused = not contracts or any(body.unfused for body in bodies)
        return [("ContractionOff", [])] if unfused else []
    widths = sorted({width for body in bodies for width in body.exact_widths})
    if widths and not ctx.device_has("SignedZeroInfNanPreserve"):
        ctx.warn(
            f"'{fn.name}' may lose NaNs, infinities and the sign of zero, because the device lacks "
            "the capability SignedZeroInfNanPreserve",
            fn.line,
        )
        return []
    return [("SignedZeroInfNanPreserve", [width]) for width in widths]
