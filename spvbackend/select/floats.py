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
from spvbackend.ir.types import Type
from spvbackend.select.output import Output
from spvbackend.spirv import grammar

_NO_SPECIAL_VALUES: Final = flags.NNAN | flags.NINF | flags.NSZ
_MODES: Final = {
    flags.NNAN: "NotNaN", flags.NINF: "NotInf", flags.NSZ: "NSZ", flags.ARCP: "AllowRecip",
}  # fmt: skip
_FLOAT_CONTROLS2_MODES: Final = {
    flags.CONTRACT: "AllowContract",
    flags.REASSOC: "AllowReassoc",
    flags.CONTRACT | flags.REASSOC: "AllowTransform",
}


@cache
def _fast_math_mode(given: int, float_controls2: bool) -> int:
    modes = {**_MODES, **(_FLOAT_CONTROLS2_MODES if float_controls2 else {flags.FAST: "Fast"})}
    names = [name for needed, name in modes.items() if given & needed == needed]
    return grammar.value("FPFastMathMode", "|".join(names or ["None"]))


def describe_float(out: Output, result: int, given: int, scalar: Type, rounds: bool) -> None:
    """Decorate an instruction with the flags `given` that computes in the float type `scalar`."""
    strict = out.ctx.strict
    if out.fast_math_default:  # which excludes every older way to say these things
        if given & flags.FAST:
            out.decorate(result, "FPFastMathMode", _fast_math_mode(given & flags.FAST, True))
    elif out.kernel:
        if strict and rounds and not given & (flags.CONTRACT | flags.REASSOC):
            out.body.unfused = True
        if given & flags.FAST:
            float_controls2 = out.enabled("SPV_KHR_float_controls2")
            mode = _fast_math_mode(given & flags.FAST, float_controls2)
            if mode and (rounds or float_controls2 or out.at_least(6)):
                out.decorate(result, "FPFastMathMode", mode)
    else:
        # Without NoContraction a driver may reassociate too, which `contract` does not allow.
        if rounds and (given & flags.PRECISE or (strict and not given & flags.REASSOC)):
            out.decorate(result, "NoContraction")
        if strict and given & _NO_SPECIAL_VALUES != _NO_SPECIAL_VALUES:
            if scalar is types.F32 or scalar is types.F64 or scalar is types.HALF:
                out.body.exact_widths.add(scalar.bits)
