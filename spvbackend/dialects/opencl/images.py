"""Images and samplers."""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.diagnostics import Reject
from spvbackend.dialects import source_types
from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.dialects.demangle import demangle
from spvbackend.ir import flags, ops, types
from spvbackend.ir.annotations import Operand
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32, int_value, zero
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

SAMPLER: Final = types.target_type("spirv.Sampler")

_SAMPLED_IMAGE: Final = ops.op("OpSampledImage")
_BUFFER: Final = grammar.value("Dim", "Buffer")
_AXES: Final = {_BUFFER: 1, **{grammar.value("Dim", f"{axes}D"): axes for axes in (1, 2, 3)}}
_EXTENSIONS: Final = {"": 0, "sign": flags.SIGN_EXTEND, "zero": flags.ZERO_EXTEND}
_FILTERS: Final = {0x00: "Nearest", 0x10: "Nearest", 0x20: "Linear"}
_ADDRESSING: Final = ("None", "ClampToEdge", "Clamp", "Repeat", "RepeatMirrored")


class Shape(NamedTuple):
    axes: int
    arrayed: bool
    multisampled: bool
    has_levels: bool


def _shape(call: CallSite) -> Shape:
    """That of the image in the first argument."""
    ints = call.args[0].type.ints
    if len(ints) < 6 or ints[0] not in _AXES:
        raise call.mismatch("OpenCL has no such image")
    return Shape(_AXES[ints[0]], ints[2] == 1, ints[3] == 1, ints[0] != _BUFFER and ints[3] == 0)


def _check_coordinate(call: CallSite, coordinate: Value) -> Shape:
    shape = _shape(call)
    if coordinate.type.scalar.bits != 32:
        raise call.mismatch("coordinates must have 32 bits")
    if coordinate.type.lanes < shape.axes + shape.arrayed:
        raise call.mismatch(f"the image needs {shape.axes + shape.arrayed} coordinates")
    return shape


def constant_sampler(b: Builder, bits: int) -> Value:
    """The sampler that OpenCL C's CLK_NORMALIZED_COORDS, CLK_ADDRESS and CLK_FILTER bits make."""
    addressing, filtering = bits >> 1 & 7, bits & ~0xF
    if addressing >= len(_ADDRESSING) or filtering not in _FILTERS:
        raise Reject(f"{bits:#x} is no sampler's initializer", b.line)
    mode = _ADDRESSING[addressing]
    return b.spv("OpConstantSampler", SAMPLER, mode, bits & 1, _FILTERS[filtering])


@importer("sampler_initializer")
def sampler_initializer(b: RuleBuilder, call: CallSite) -> Value:
    """__translate_sampler_initializer(bits) = OpConstantSampler"""
    bits = int_value(call.args[0])
    if bits is None:
        raise call.mismatch("a sampler's initializer must be a constant")
    return constant_sampler(b, bits)


def _image_operands(call: CallSite, names: list[str], values: list[Value]) -> list[Operand]:
    """A mask and its operands. The call's flags get how integer texels are extended."""
    call.flags |= _EXTENSIONS[call.field("extend")]
    return [grammar.value("ImageOperands", "|".join(names)), *values] if names else []


@importer("read_image")
def read_image(b: RuleBuilder, call: CallSite) -> Value:
    """read_image(image, [sampler,] coordinate, ...) = OpImageSampleExplicitLod or OpImageRead"""
    if call.args[1].type is SAMPLER:
        return _sample(b, call)
    image, coordinate, *more = call.args
    shape = _check_coordinate(call, coordinate)
    if shape.multisampled and not more:
        raise call.mismatch("a multisampled image needs a sample's number")
    names = ["Sample" if shape.multisampled else "Lod"] if more else []
    operands = _image_operands(call, names, more)
    return emit(b, call, "OpImageRead", call.type, image, coordinate, *operands)


def _sample(b: RuleBuilder, call: CallSite) -> Value:
    image, sampler, coordinate, *more = call.args
    shape = _check_coordinate(call, coordinate)
    if not shape.has_levels:
        raise call.mismatch("this kind of image is read without a sampler")
    if len(more) == 2:  # a 3D image's gradients have a fourth lane, which SPIR-V's lack
        if any(gradient.type.lanes < shape.axes for gradient in more):
            raise call.mismatch(f"the gradients need {shape.axes} lanes")
        more = [_first_lanes(b, gradient, shape.axes) for gradient in more]
    names = ["Grad" if len(more) == 2 else "Lod"]
    operands = _image_operands(call, names, more or [zero(types.F32)])
    combined = types.target_type("spirv.SampledImage", image.type.fields, image.type.ints)
    sampled = b.spv("OpSampledImage", combined, image, sampler)
    texel_type = types.vector_type(call.type.scalar, 4)
    texel = emit(b, call, "OpImageSampleExplicitLod", texel_type, sampled, coordinate, *operands)
    return _first_lanes(b, texel, call.type.lanes)


def _first_lanes(b: Builder, vector: Value, count: int) -> Value:
    if vector.type.lanes == count:
        return vector
    return b.extract(vector, 0) if count == 1 else b.shuffle(vector, vector, range(count))


@importer("write_image")
def write_image(b: RuleBuilder, call: CallSite) -> Value:
    """write_image(image, coordinate, [level,] texel) = OpImageWrite"""
    image, coordinate, *level, texel = call.args
    if _check_coordinate(call, coordinate).multisampled:
        raise call.mismatch("a multisampled image cannot be written")
    operands = _image_operands(call, ["Lod"] if level else [], level)
    return emit(b, call, "OpImageWrite", call.type, image, coordinate, texel, *operands)


@importer("access_image")
def access_image(b: RuleBuilder, call: CallSite) -> Value:
    """The instruction as it is given, with SignExtend or ZeroExtend if the name says which."""
    args, image = call.args, call.args[0].type
    if image.fields == (types.VOID,):  # one of OpenCL's
        _check_coordinate(call, args[1])
    writes, callee = call.type is types.VOID, call.callee
    node = source_types.parameter(callee.symbol, 2) if writes else demangle(callee.symbol).result
    is_integer = (args[2].type if writes else call.type).scalar.kind == types.INT
    if is_integer and (node is not None or callee.result_name):
        unsigned = source_types.is_unsigned(node) if node else callee.result_name[0] == "u"
        call.flags |= _EXTENSIONS["zero" if unsigned else "sign"]
    return emit(b, call, call.operation(), call.type, *args)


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


def _sizes(b: RuleBuilder, call: CallSite, shape: Shape) -> list[Value]:
    image, count = call.args[0], shape.axes + shape.arrayed
    ty = types.vector_type(types.I32, count) if count > 1 else types.I32
    if shape.has_levels:
        sizes = emit(b, call, "OpImageQuerySizeLod", ty, image, 0)
    else:
        sizes = emit(b, call, "OpImageQuerySize", ty, image)
    return [b.extract(sizes, lane) for lane in range(count)] if count > 1 else [sizes]


@importer("image_size")
def image_size(b: RuleBuilder, call: CallSite) -> Value:
    """get_image_height(image) = OpImageQuerySize(image)[1]; the layers come last."""
    shape, axis = _shape(call), int(call.field("axis"))
    if axis >= shape.axes or (axis < 0 and not shape.arrayed):
        raise call.mismatch("the image has no such dimension")
    return _sizes(b, call, shape)[axis]


@importer("image_dimensions")
def image_dimensions(b: RuleBuilder, call: CallSite) -> Value:
    """get_image_dim(image) = (width, height), or (width, height, depth, 0)"""
    shape = _shape(call)
    if (shape.axes, call.type.lanes) not in ((2, 2), (3, 4)):
        raise call.mismatch("it gives two lanes for a 2D image, and four for a 3D image")
    sizes = [*_sizes(b, call, shape)[: shape.axes], i32(0)]
    return b.construct(call.type, sizes[: call.type.lanes])


@importer("image_channel")
def image_channel(b: RuleBuilder, call: CallSite) -> Value:
    """get_image_channel_order(image) = OpImageQueryOrder(image) + CLK_R"""
    value = emit(b, call, call.operation(), call.type, call.args[0])
    return b.add(value, int(call.field("first"), 16))
