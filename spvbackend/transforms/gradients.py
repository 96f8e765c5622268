"""Samples at an implicit level of detail that are about to be put under a branch.

The level comes from the coordinates of the neighbouring invocations, and is undefined unless they
run the same instruction. So the derivatives are taken before the branch, and given to the sample:

    OpImageSampleImplicitLod %t, %uv   =>   %dx = OpDPdx %uv
                                            %dy = OpDPdy %uv
                                            OpImageSampleExplicitLod %t, %uv, Grad %dx, %dy
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32, int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, MDString, Value
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar

_AXES: Final = {"1D": 1, "2D": 2, "3D": 3, "Cube": 3}


def has_implicit_level(inst: Inst) -> bool:
    return inst.op.name.endswith("ImplicitLod")


def image_operands(inst: Inst) -> tuple[int, int]:
    """The position of an image instruction's mask of operands, and that mask."""
    position = len(grammar.instruction(inst.op.name).operands) - 1
    given = inst.args[position] if position < len(inst.args) else None
    if isinstance(given, MDString):
        return position, grammar.value("ImageOperands", given.text)
    return position, int_value(given) or 0


def with_gradients(b: Builder, sample: Inst) -> Inst:
    """Emit the derivatives, and give the same sample in terms of them, yet to be inserted.

    A bias of n levels is a factor of 2^n on the gradients.
    """
    name, place = sample.op.name, sample.args[1]
    position, mask = image_operands(sample)
    bias, grad = grammar.value("ImageOperands", "Bias"), grammar.value("ImageOperands", "Grad")
    axes = _axes(sample.args[0].type)
    ty = types.vector_type(place.type.scalar, axes) if axes > 1 else place.type.scalar
    point = place
    if place.type is not ty:
        point = b.shuffle(place, place, range(axes)) if axes > 1 else b.extract(place, 0)
    if "Proj" in name:
        point = b.fdiv(point, b.splat(ty, b.extract(place, axes)))
    gradients = [b.spv(derivative, ty, point) for derivative in ("OpDPdx", "OpDPdy")]
    others = sample.args[position + 1 :]
    if mask & bias:
        levels: Value = others.pop(0)
        factor = b.splat(ty, b.spv("GLSL.std.450/Exp2", levels.type, levels))
        gradients = [b.fmul(gradient, factor) for gradient in gradients]
    explicit = sample.copy()
    explicit.op = ops.op(name.replace("Implicit", "Explicit"))
    explicit.args = [*sample.args[:position], i32(mask & ~bias | grad), *gradients, *others]
    explicit.token = None
    return explicit


def _axes(sampled: Type) -> int:
    """A sampled image wraps its image's type, or has that type's parameters."""
    numbers = sampled.ints or (sampled.fields[0].ints if sampled.fields else ())
    axes = _AXES.get(grammar.spell("Dim", numbers[0])) if numbers else None
    if axes is None:
        raise Reject(f"{sampled} has no level of detail")
    return axes
