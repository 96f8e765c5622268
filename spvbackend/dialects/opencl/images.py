"""Images and samplers."""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject
from spvbackend.dialects import source_types
from spvbackend.dialects.opencl.call import Call
from spvbackend.ir import ops, types
from spvbackend.ir.annotations import Operand
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32, int_value, zero
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.spirv import grammar

SAMPLER: Final = types.target_type("spirv.Sampler")

_SAMPLED_IMAGE: Final = ops.op("OpSampledImage")
_BUFFER: Final = 5
_AXES: Final = {0: 1, 1: 2, 2: 3, _BUFFER: 1}  # by Dim
_FILTERS: Final = {0x00: "Nearest", 0x10: "Nearest", 0x20: "Linear"}
_ADDRESSING: Final = ("None", "ClampToEdge", "Clamp", "Repeat", "RepeatMirrored")


class Shape(NamedTuple):
    axes: int
    arrayed: bool
    multisampled: bool
    has_levels: bool


def _shape(call: Call) -> Shape:
    """That of the image in the first argument."""
    ints = call.args[0].type.ints
    if len(ints) < 6 or ints[0] not in _AXES:
        raise call.misfit("OpenCL has no such image")
    return Shape(_AXES[ints[0]], ints[2] == 1, ints[3] == 1, ints[0] != _BUFFER and ints[3] == 0)


def _check_coordinate(call: Call, coordinate: Value) -> Shape:
    shape = _shape(call)
    if coordinate.type.scalar.bits != 32:
        raise call.misfit("coordinates must have 32 bits")
    if coordinate.type.lanes < shape.axes + shape.arrayed:
        raise call.misfit(f"the image needs {shape.axes + shape.arrayed} coordinates")
    return shape


def constant_sampler(b: Builder, bits: int) -> Value:
    """The sampler that OpenCL C's CLK_NORMALIZED_COORDS, CLK_ADDRESS and CLK_FILTER bits make."""
    addressing, filtering = bits >> 1 & 7, bits & ~0xF
    if addressing >= len(_ADDRESSING) or filtering not in _FILTERS:
        raise Reject(f"{bits:#x} is no sampler's initializer", b.line)
    mode = _ADDRESSING[addressing]
    return b.spv("OpConstantSampler", SAMPLER, mode, bits & 1, _FILTERS[filtering])


def sampler_initializer(call: Call) -> Value:
    """__translate_sampler_initializer(bits) = OpConstantSampler"""
    bits = int_value(call.args[0])
    if bits is None:
        raise call.misfit("a sampler's initializer must be a constant")
    return constant_sampler(call.b, bits)


def _image_operands(call: Call, names: list[str], values: list[Value]) -> list[Operand]:
    """A mask and its operands. From SPIR-V 1.4 on, the mask says how integer texels extend."""
    if call.ctx.target.min_version >= (1, 4):
        names = [*names, *call.row.words]
    return [grammar.value("ImageOperands", "|".join(names)), *values] if names else []


def read(call: Call) -> Value:
    """read_image(image, [sampler,] coordinate, ...) = OpImageSampleExplicitLod or OpImageRead"""
    if call.args[1].type is SAMPLER:
        return _sample(call)
    image, coordinate, *more = call.args
    shape = _check_coordinate(call, coordinate)
    if shape.multisampled and not more:
        raise call.misfit("a multisampled image needs a sample's number")
    names = ["Sample" if shape.multisampled else "Lod"] if more else []
    operands = _image_operands(call, names, more)
    return call.spv("OpImageRead", call.type, image, coordinate, *operands)


def _sample(call: Call) -> Value:
    b, (image, sampler, coordinate, *more) = call.b, call.args
    shape = _check_coordinate(call, coordinate)
    if not shape.has_levels:
        raise call.misfit("this kind of image is read without a sampler")
    if len(more) == 2:  # a 3D image's gradients have a fourth lane, which SPIR-V's lack
        if any(gradient.type.lanes < shape.axes for gradient in more):
            raise call.misfit(f"the gradients need {shape.axes} lanes")
        more = [_first_lanes(b, gradient, shape.axes) for gradient in more]
    names = ["Grad" if len(more) == 2 else "Lod"]
    operands = _image_operands(call, names, more or [zero(types.F32)])
    combined = types.target_type("spirv.SampledImage", image.type.fields, image.type.ints)
    sampled = b.spv("OpSampledImage", combined, image, sampler)
    texel_type = types.vector_type(call.type.scalar, 4)
    texel = call.spv("OpImageSampleExplicitLod", texel_type, sampled, coordinate, *operands)
    return _first_lanes(b, texel, call.type.lanes)


def _first_lanes(b: Builder, vector: Value, count: int) -> Value:
    if vector.type.lanes == count:
        return vector
    return b.extract(vector, 0) if count == 1 else b.shuffle(vector, vector, range(count))


def write(call: Call) -> Value:
    """write_image(image, coordinate, [level,] texel) = OpImageWrite"""
    image, coordinate, *level, texel = call.args
    if _check_coordinate(call, coordinate).multisampled:
        raise call.misfit("a multisampled image cannot be written")
    operands = _image_operands(call, ["Lod"] if level else [], level)
    return call.spv("OpImageWrite", call.type, image, coordinate, texel, *operands)


def friendly_access(call: Call) -> Value:
    """The instruction as it is given, with SignExtend or ZeroExtend if the name says which."""
    args, target = list(call.args), call.ctx.target
    if not target.vulkan:
        _check_coordinate(call, args[1])
    writes = call.type is types.VOID
    mask_index = 3 if writes else 2
    node = call.source_type(2) if writes else call.builtin.demangled.result
    mask = int_value(args[mask_index]) if len(args) > mask_index else 0
    is_integer = (args[2].type if writes else call.type).scalar.kind == types.INT
    says = node is not None or call.builtin.result_name != ""
    wanted = is_integer and says and not target.vulkan and target.min_version >= (1, 4)
    both = grammar.value("ImageOperands", "SignExtend|ZeroExtend")
    if wanted and mask is not None and not mask & both:
        unsigned = source_types.is_unsigned(node) if node else call.builtin.result_name[0] == "u"
        mask |= grammar.value("ImageOperands", "ZeroExtend" if unsigned else "SignExtend")
        args[mask_index : mask_index + 1] = [i32(mask)]
    return call.spv(call.instruction(), call.type, *args)


def sink_sampled_images(fn: Function) -> None:
    """Make each OpSampledImage just before its use, since both must stand in one block."""
    for block in fn.blocks:
        insts = []
        for inst in block.insts:
            for index, arg in enumerate(inst.args):
                if isinstance(arg, Inst) and arg.op is _SAMPLED_IMAGE:
                    if inst.op.family != ops.SPIRV:
                        raise Reject(
                            "a sampled image can only be sampled; keep its image and sampler",
                            inst.line,
                        )
                    insts.append(arg.copy())
                    inst.args[index] = insts[-1]
            if inst.op is not _SAMPLED_IMAGE:
                insts.append(inst)
        block.insts = insts


def _sizes(call: Call, shape: Shape) -> list[Value]:
    b, image, count = call.b, call.args[0], shape.axes + shape.arrayed
    ty = types.vector_type(types.I32, count) if count > 1 else types.I32
    if shape.has_levels:
        sizes = call.spv("OpImageQuerySizeLod", ty, image, 0)
    else:
        sizes = call.spv("OpImageQuerySize", ty, image)
    return [b.extract(sizes, lane) for lane in range(count)] if count > 1 else [sizes]


def size(call: Call) -> Value:
    """get_image_height(image) = OpImageQuerySize(image)[1]; the layers come last."""
    shape, axis = _shape(call), int(call.row.words[0])
    if axis >= shape.axes or (axis < 0 and not shape.arrayed):
        raise call.misfit("the image has no such dimension")
    return _sizes(call, shape)[axis]


def dimensions(call: Call) -> Value:
    """get_image_dim(image) = (width, height), or (width, height, depth, 0)"""
    shape = _shape(call)
    if (shape.axes, call.type.lanes) not in ((2, 2), (3, 4)):
        raise call.misfit("it gives two lanes for a 2D image, and four for a 3D image")
    sizes = [*_sizes(call, shape)[: shape.axes], i32(0)]
    return call.b.construct(call.type, sizes[: call.type.lanes])


def channel(call: Call) -> Value:
    """get_image_channel_order(image) = OpImageQueryOrder(image) + CLK_R"""
    value = call.spv(call.instruction(), call.type, call.args[0])
    return call.b.add(value, int(call.row.words[0], 16))
