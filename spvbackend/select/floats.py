"""What a float instruction's flags allow, said in each environment's way.

LLVM's float operations are exact unless a flag relaxes them. OpenCL starts from nearly the same
place, so flags become `FPFastMathMode`. Vulkan starts from the other end: a driver may fuse,
reassociate, and ignore NaNs, infinities and the sign of zero. In strict mode that is taken back,
by `NoContraction` and by an execution mode for each width. That mode does not reach GLSL.std.450.

SPV_KHR_float_controls2 replaces all of that by `FPFastMathMode` on any instruction, over a default
for each type.
"""

from __future__ import annotations

from functools import cache

from spvbackend.equivalents import FAST_MATH_MODES, FLOAT_CONTROLS2_MODES
from spvbackend.ir import flags, ops, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst
from spvbackend.light_typing import Final
from spvbackend.select.decorations import decoration_name
from spvbackend.select.output import Output
from spvbackend.spirv import grammar

_NO_SPECIAL_VALUES: Final = flags.NNAN | flags.NINF | flags.NSZ
_MAY_FUSE: Final = flags.CONTRACT | flags.REASSOC
_FLOAT_CONTROLS2: Final = "SPV_KHR_float_controls2"
_NO_CONTRACTION: Final = grammar.value("Decoration", "NoContraction")
_DECORATE: Final = 3 << 16 | grammar.opcode("OpDecorate")


@cache
def _fast_math_mode(given: int, float_controls2: bool, fusing: bool) -> int:
    modes = {**FAST_MATH_MODES, **(FLOAT_CONTROLS2_MODES if fusing else {})}
    if not float_controls2:
        modes.pop(_MAY_FUSE, "")
        modes[flags.FAST] = "Fast"
    names = [name for needed, name in modes.items() if given & needed == needed]
    return grammar.value("FPFastMathMode", "|".join(names or ["None"]))


def _takes_fast_math_mode(out: Output, name: str) -> bool:
    """Whether core SPIR-V lets an instruction have the decoration."""
    if name in ("OpFAdd", "OpFSub", "OpFMul", "OpFDiv", "OpFRem", "OpFMod"):
        return True
    newer = ("OpFNegate", "OpFOrd", "OpFUnord", "OpOrdered", "OpUnordered", "OpenCL.std/")
    return out.at_least(6) and name.startswith(newer)


def _has(inst: Inst, decoration: str) -> bool:
    return any(decoration_name(node) == decoration for node in decorations(inst))


def describe_float(
    out: Output, result: int, inst: Inst, name: str, scalar: Type, rounds: bool
) -> None:
    """Decorate the instruction `name`, which computes in the float type `scalar`."""
    strict, given = out.strict, inst.flags
    if out.kernel or out.float_controls2:
        if strict and rounds and not given & _MAY_FUSE:
            out.body.unfused = True
        if out.fast_default and (given & flags.PRECISE or out.body.protected):
            _state_mode(out, result, inst, 0)
        elif given & flags.FAST:
            _relax(out, result, inst, name)
        if not out.kernel:
            _keep_special_values(out, given, scalar)
        return
    if _keep_special_values(out, given, scalar) and "/" in name:
        if _has_float_controls2(out):
            allowed = 0 if given & flags.PRECISE else given & flags.FAST
            _state_mode(out, result, inst, _fast_math_mode(allowed, True, True))
            return
        out.ctx.remark(
            f"{name} may lose NaNs, infinities and the sign of zero; to keep them, add "
            f"--spirv-ext=+{_FLOAT_CONTROLS2}",
            inst.line,
        )
    # Without NoContraction a driver may reassociate too, which `contract` does not allow.
    # Mesa would also drop a round trip through half, and with it the overflow to infinity.
    exact = rounds and (given & flags.PRECISE or (strict and not given & flags.REASSOC))
    if exact or (inst.op is ops.FPTRUNC and inst.type.scalar is types.HALF):
        if inst.extra is None or not _has(inst, "NoContraction"):
            out.spv.annotations += (_DECORATE, result, _NO_CONTRACTION)


def describe_conversion_to_half(out: Output, inst: Inst) -> None:
    """Vulkan lets a conversion round either way, and to half many devices go toward zero."""
    if not out.kernel and (out.strict or inst.flags & flags.PRECISE):
        if inst.op.name != "OpBitcast" and not _has(inst, "FPRoundingMode"):
            out.body.rounds_to_half = True


def _keep_special_values(out: Output, given: int, scalar: Type) -> bool:
    """Whether NaNs, infinities or signed zeros matter; if so, the entry point must say it."""
    if out.strict and given & _NO_SPECIAL_VALUES != _NO_SPECIAL_VALUES:
        if scalar is types.F32 or scalar is types.F64 or scalar is types.HALF:
            out.body.exact_widths.add(scalar.bits)
            return True
    return False


def _has_float_controls2(out: Output) -> bool:
    return out.enabled(_FLOAT_CONTROLS2) and out.ctx.device_has("FloatControls2")


def _state_mode(out: Output, result: int, inst: Inst, mode: int) -> None:
    """A mode that the input states is left to stand."""
    if inst.extra is None or not (_has(inst, "FPFastMathMode") or _has(inst, "NoContraction")):
        out.decorate(result, "FPFastMathMode", mode)


def _relax(out: Output, result: int, inst: Inst, name: str) -> None:
    if out.float_controls2 or _takes_fast_math_mode(out, name):
        fusing = out.float_controls2 or out.enabled("SPV_INTEL_fp_fast_math_mode")
        mode = _fast_math_mode(inst.flags & flags.FAST, out.float_controls2, fusing)
        if mode:
            _state_mode(out, result, inst, mode)
