"""What a float instruction's flags allow, said in each environment's way.

LLVM's float operations are exact unless a flag relaxes them. OpenCL starts from nearly the same
place, so flags become `FPFastMathMode`. Vulkan starts from the other end: a driver may fuse,
reassociate, and ignore NaNs, infinities and the sign of zero. In strict mode that is taken back,
by `NoContraction` and by an execution mode for each width.
"""

from __future__ import annotations

from functools import cache
from typing import Final

from spvbackend.ir import flags, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst
from spvbackend.select.decorations import decoration_name
from spvbackend.select.output import Output
from spvbackend.spirv import grammar

_NO_SPECIAL_VALUES: Final = flags.NNAN | flags.NINF | flags.NSZ
FAST_MATH_MODES: Final = {
    flags.NNAN: "NotNaN", flags.NINF: "NotInf", flags.NSZ: "NSZ", flags.ARCP: "AllowRecip",
}  # fmt: skip
FLOAT_CONTROLS2_MODES: Final = {
    flags.CONTRACT: "AllowContract",
    flags.REASSOC: "AllowReassoc",
    flags.CONTRACT | flags.REASSOC: "AllowTransform",
}


@cache
def _fast_math_mode(given: int, float_controls2: bool) -> int:
    modes = {
        **FAST_MATH_MODES,
        **(FLOAT_CONTROLS2_MODES if float_controls2 else {flags.FAST: "Fast"}),
    }
    names = [name for needed, name in modes.items() if given & needed == needed]
    return grammar.value("FPFastMathMode", "|".join(names or ["None"]))


def _has(inst: Inst, decoration: str) -> bool:
    if inst.extra is None:
        return False
    return any(decoration_name(node) == decoration for node in decorations(inst))


def describe_float(out: Output, result: int, inst: Inst, scalar: Type, rounds: bool) -> None:
    """Decorate an instruction that computes in the float type `scalar`."""
    strict, given = out.ctx.strict, inst.flags
    if out.fast_math_default:  # which excludes every older way to say these things
        if given & flags.FAST and not _has(inst, "FPFastMathMode"):
            out.decorate(result, "FPFastMathMode", _fast_math_mode(given & flags.FAST, True))
    elif out.kernel:
        if strict and rounds and not given & (flags.CONTRACT | flags.REASSOC):
            out.body.unfused = True
        if given & flags.FAST and not _has(inst, "FPFastMathMode"):
            float_controls2 = out.enabled("SPV_KHR_float_controls2")
            mode = _fast_math_mode(given & flags.FAST, float_controls2)
            if mode and (rounds or float_controls2 or out.at_least(6)):
                out.decorate(result, "FPFastMathMode", mode)
    else:
        # Without NoContraction a driver may reassociate too, which `contract` does not allow.
        if rounds and (given & flags.PRECISE or (strict and not given & flags.REASSOC)):
            if not _has(inst, "NoContraction"):
                out.decorate(result, "NoContraction")
        if strict and given & _NO_SPECIAL_VALUES != _NO_SPECIAL_VALUES:
            if scalar is types.F32 or scalar is types.F64 or scalar is types.HALF:
                out.body.exact_widths.add(scalar.bits)
