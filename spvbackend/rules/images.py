"""A kernel's image instructions, in the forms that Vulkan has.

OpenCL's image types have no texel type, which is how these rules tell them from a shader's.
`lower-kernel-arguments` later gives each image the type that its instructions need.
"""

from __future__ import annotations

from spvbackend.analysis.kernel_images import image_axes, is_only_read, lacks_texels
from spvbackend.diagnostics import Reject
from spvbackend.ir import flags, ops, types
from spvbackend.ir.constants import const, i32, int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.operands import number_of
from spvbackend.rules.registry import rule
from spvbackend.spirv import grammar

_EXTENSIONS: Final = {flags.SIGN_EXTEND: "SignExtend", flags.ZERO_EXTEND: "ZeroExtend"}
_LOD: Final = grammar.value("ImageOperands", "Lod")
_BUFFER: Final = grammar.value("Dim", "Buffer")


def _operands(inst: Inst, at: int) -> tuple[int, list[Value]]:
    """The mask of image operands, with how the flags say to extend texels, and its values."""
    mask = number_of("ImageOperands", inst.args[at]) if len(inst.args) > at else 0
    if mask is None:
        raise Reject(f"the image operands of {inst.op.name} must be a constant")
    for flag, name in _EXTENSIONS.items():
        if inst.flags & flag:
            mask |= grammar.value("ImageOperands", name)
    return mask, inst.args[at + 1 :]


def _with_lanes(b: RuleBuilder, x: Value, count: int) -> Value:
    """The first lanes of x, and zeros where it has too few."""
    if x.type.lanes == count:
        return x
    scalar = x.type.scalar
    lanes = [b.lane(x, at) if at < x.type.lanes else const(scalar, 0) for at in range(count)]
    return b.construct(types.vector_type(scalar, count), lanes) if count > 1 else lanes[0]


def _coordinate(b: RuleBuilder, inst: Inst) -> Value:
    axes, arrayed = image_axes(inst.args[0].type)
    return _with_lanes(b, inst.args[1], axes + arrayed)


def _word(ty: Type) -> Type:
    return types.F32 if ty.scalar.kind == types.FLOAT else types.I32


def _read(b: RuleBuilder, inst: Inst, name: str, at: Value, mask: int, rest: list[Value]) -> Value:
    """Vulkan gives four lanes of 32 bits, whatever the kernel wants."""
    operands = [inst.args[0], at, i32(mask), *rest]
    texel = b.keep(ops.op(name), types.vector_type(_word(inst.type), 4), operands)
    return b.convert(_with_lanes(b, texel, inst.type.lanes), inst.type.scalar)


def _refuse_level(inst: Inst) -> Reject:
    return Reject(
        f"{inst.op.name} cannot reach the mipmap levels of a writable image, since Vulkan binds "
        "just one; pass the level as an image of its own"
    )


@rule("read_texel")
def read_texel(b: RuleBuilder, inst: Inst) -> Value | None:
    """An image that is only read is a sampled image on Vulkan, from which texels are fetched."""
    image = inst.args[0].type
    if not lacks_texels(image):
        return _for_shader(inst)
    mask, rest = _operands(inst, 2)
    if not is_only_read(image):
        if mask & _LOD:
            raise _refuse_level(inst)
        return _read(b, inst, "OpImageRead", _coordinate(b, inst), mask, rest)
    if not rest and image.ints[0] != _BUFFER:
        mask, rest = mask | _LOD, [i32(0)]
    return _read(b, inst, "OpImageFetch", _coordinate(b, inst), mask, rest)


@rule("sample_texel")
def sample_texel(b: RuleBuilder, inst: Inst) -> Value | None:
    """Vulkan samples at floats only."""
    if not lacks_texels(inst.args[0].type):
        return _for_shader(inst)
    if not is_only_read(inst.args[0].type):
        raise Reject("only a read_only image can be read with a sampler")
    at = _coordinate(b, inst)
    if at.type.scalar.kind == types.INT:
        at = b.cast(ops.SITOFP, at, at.type.with_scalar(types.F32))
    mask, rest = _operands(inst, 2)
    return _read(b, inst, inst.op.name, at, mask, rest)


@rule("write_texel")
def write_texel(b: RuleBuilder, inst: Inst) -> Value | None:
    """The image's format is not known, so the texel has four lanes of 32 bits."""
    if not lacks_texels(inst.args[0].type):
        return _for_shader(inst)
    mask, rest = _operands(inst, 3)
    if mask & _LOD:
        raise _refuse_level(inst)
    given, signed = inst.args[2], mask & grammar.value("ImageOperands", "SignExtend") != 0
    texel = _with_lanes(b, b.convert(given, _word(given.type), signed), 4)
    return b.keep(inst.op, inst.type, [inst.args[0], _coordinate(b, inst), texel, i32(mask), *rest])


def _for_shader(inst: Inst) -> Value | None:
    """A shader's image says in its type how texels are extended."""
    inst.flags &= ~(flags.SIGN_EXTEND | flags.ZERO_EXTEND)
    return None


@rule("query_levels")
def query_levels(b: RuleBuilder, inst: Inst) -> Value | None:
    """A storage image has one level, whose size is asked for without a number."""
    image = inst.args[0]
    if not lacks_texels(image.type) or is_only_read(image.type):
        return None
    if len(inst.args) == 1 or int_value(inst.args[1]) != 0:
        raise _refuse_level(inst)
    return b.spv("OpImageQuerySize", inst.type, image)
