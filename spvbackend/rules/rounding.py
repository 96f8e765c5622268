"""Rounding modes, and the constrained intrinsics. SPIR-V has no float exceptions to observe."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import decorate
from spvbackend.ir.flags import PRECISE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, MDString, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule

_DIRECTED: Final = {"round.towardzero": "RTZ", "round.upward": "RTP", "round.downward": "RTN"}
_NEAREST: Final = ("", "round.tonearest", "round.dynamic")
_DIVIDE_AND_SQRT: Final = "SPV_INTEL_rounded_divide_sqrt"
_INSTRUCTIONS: Final = "fadd fsub fmul fdiv frem fptosi fptoui sitofp uitofp fptrunc fpext".split()


def _mode(inst: Inst) -> str:
    texts = [arg.text for arg in inst.args if isinstance(arg, MDString)]
    return next((text for text in texts if text.startswith("round.")), "")


def _has_instruction(ty: Type) -> bool:
    """Whether the legalizer is sure to leave an OpenCL instruction on the type as it is."""
    scalar = ty.scalar
    return scalar is not types.BFLOAT and scalar.bits in (8, 16, 32, 64)


def _decorated(b: RuleBuilder, name: str, ty: Type, args: list[Value], mode: str) -> Value:
    result = b.make(ops.op(name), ty, args, PRECISE)
    decorate(result, "FPRoundingMode", _DIRECTED.get(mode, "RTE"))
    return b.insert(result)


@rule("current_mode")
def current_mode(b: RuleBuilder, inst: Inst) -> Value:
    """get.rounding = 1, to nearest, since nothing can set another."""
    return constants.i32(1)


@rule("truncate")
def truncate(b: RuleBuilder, inst: Inst) -> Value:
    """fptrunc.round(x, mode) = fptrunc x, moved by one place if that went the wrong way."""
    x, ty, mode = inst.args[0], inst.type, _mode(inst)
    if ty.scalar.bits >= x.type.scalar.bits:
        raise Reject(f"{inst.op.name} cannot narrow {x.type} to {ty}")
    if mode not in _NEAREST and mode not in _DIRECTED:
        raise Reject(f"SPIR-V has no rounding mode '{mode}'")
    if not b.ctx.target.vulkan and _has_instruction(ty):
        return _decorated(b, "fptrunc", ty, [x], mode)
    nearest = b.emit(ops.FPTRUNC, ty, [x], PRECISE)
    if mode in _NEAREST:
        return nearest
    size, given = b.apply("fabs", b.emit(ops.FPEXT, x.type, [nearest], PRECISE)), b.apply("fabs", x)
    bits = b.bits_of(nearest)
    result = b.sub(bits, b.resize(b.fcmp("ogt", size, given), bits.type))
    if mode != "round.towardzero":
        outward = b.fcmp("ogt" if mode == "round.upward" else "olt", x, 0.0)
        raised = b.add(bits, b.resize(b.fcmp("olt", size, given), bits.type))
        result = b.select(outward, raised, result)
    return b.bitcast(result, ty)


@rule("unconstrained")
def unconstrained(b: RuleBuilder, inst: Inst) -> Value:
    """constrained.f(x, mode, exceptions) = f(x), in that mode where SPIR-V can ask for one.

    To LLVM the mode is a promise about the environment and no request, so elsewhere it is only
    worth a warning.
    """
    name, mode = inst.op.name.rpartition(".")[2], _mode(inst)
    args = [arg for arg in inst.args if arg.type is not types.METADATA]
    operation = name if name in _INSTRUCTIONS else "llvm." + name
    if name == "fptrunc":
        return truncate(b, inst)
    rounds = name in ("sitofp", "uitofp") or (
        name in ("fdiv", "sqrt") and _DIVIDE_AND_SQRT in b.ctx.extensions
    )
    if rounds and not b.ctx.target.vulkan and (mode in _DIRECTED or mode == "round.tonearest"):
        if _has_instruction(inst.type) and _has_instruction(args[0].type):
            return _decorated(b, operation, inst.type, args, mode)
    if mode not in _NEAREST and name != "frem":
        b.ctx.warn(f"{name} rounds to nearest in SPIR-V, although the call assumes {mode}", b.line)
    return b.emit(ops.op(operation), inst.type, args, inst.flags | PRECISE)


@rule("compare")
def compare(b: RuleBuilder, inst: Inst) -> Value:
    """constrained.fcmp(x, y, predicate, exceptions) = fcmp predicate x, y."""
    x, y, predicate, _ = inst.args
    if not isinstance(predicate, MDString) or predicate.text not in ops.FCMPS:
        raise Reject(f"the third argument of {inst.op.name} is not a predicate of fcmp")
    return b.fcmp(predicate.text, x, y)
