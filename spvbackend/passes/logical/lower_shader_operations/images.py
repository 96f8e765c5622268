"""Reading, writing, sampling and measuring images.

SPIR-V reads and writes texels of four 32-bit lanes, whatever the format. The input's values have
one to four lanes and may be narrower, so each is fitted on its way in and out.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import Operand, operand
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, ConstNull, Undef, const, i32, int_value
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.operations.rows import Operation, operation
from spvbackend.passes.logical.lower_shader_operations import image_types
from spvbackend.passes.logical.lower_shader_operations.catalog import SUBPASS, Plan
from spvbackend.passes.logical.lower_shader_operations.image_types import CUBE, Image, image_of
from spvbackend.spirv import grammar

# Image operands, in the order in which they follow their mask.
_OPERAND_BITS: Final = {
    name: grammar.value("ImageOperands", name)
    for name in ("Bias", "Lod", "Grad", "ConstOffset", "Offset", "Sample", "MinLod")
}

Options = dict[str, list[Value]]


def lower_image_operation(b: Builder, inst: Inst, plan: Plan | None) -> Value:
    """`plan` is for a sample whose offset is not a constant."""
    row = operation(inst.op.name)
    handle, *args = inst.args
    image = image_of(handle.type)
    if "operands" in row.fields:
        return _as_result(b, image, _sample(b, row, handle, args, plan), inst.type)
    if row.name.startswith("llvm.spv.resource.calculate.lod"):
        sampled = _sampled(b, handle, args[0])
        place = _floats(b, args[1], image.axes, "coordinate", spare=image.arrayed)
        both = b.spv("OpImageQueryLod", types.vector_type(types.F32, 2), b.insert(sampled), place)
        return b.convert(b.extract(both, int(row.name.endswith("unclamped"))), inst.type)
    if row.name.startswith("llvm.spv.resource.getdimensions"):
        return _dimensions(b, row, handle, args, inst.type)
    place = texel_coordinate(b, image, args[0])
    if row.name == "llvm.spv.resource.store.typedbuffer":
        _check_texel_type(image, args[1].type)
        write(b, handle, place, resized(b, args[1], 4))
        return GONE
    if row.name == "llvm.spv.resource.load.level":
        return _as_result(b, image, read(b, handle, place, args[1], args[2]), inst.type)
    return _as_result(b, image, read(b, handle, place), inst.type)


def resized(b: Builder, x: Value, lanes: int) -> Value:
    """The first lanes of `x`, and zeros after its last. One lane is a scalar."""
    is_vector = x.type.kind == types.VECTOR
    if lanes == 1:
        return b.extract(x, 0) if is_vector else x
    if x.type.count == lanes:
        return x
    ty = types.vector_type(x.type.scalar, lanes)
    if is_vector and not isinstance(x, Constant):
        picks = [min(lane, x.type.count) for lane in range(lanes)]
        return b.shuffle(x, constants.zero(x.type), picks)
    members = [b.extract(x, lane) for lane in range(x.type.count)] if is_vector else [x]
    return b.construct(ty, [*members, *[constants.zero(ty.elem)] * lanes][:lanes])


def _shaped(b: Builder, x: Value, lanes: int, what: str, spare: int = 0) -> Value:
    if not lanes <= x.type.lanes <= lanes + spare:
        raise Reject(f"the {what} for this image has {lanes} components, but {x.type} is given")
    return resized(b, x, lanes)


def _floats(b: Builder, x: Value, lanes: int, what: str, spare: int = 0) -> Value:
    return b.convert(_shaped(b, x, lanes, what, spare), types.F32)


def texel_coordinate(b: Builder, image: Image, x: Value) -> Value:
    """A cube's face and layer share its third coordinate."""
    lanes = image.axes + (image.dim != CUBE and image.arrayed)
    return b.convert(_shaped(b, x, lanes, "coordinate"), types.I32, signed=True)


def _check_texel_type(image: Image, ty: Type) -> None:
    if ty.scalar.kind != image.element.kind or ty.lanes > 4:
        raise Reject(f"a texel of this image is up to four of {image.element}, not {ty}")


def _as_result(b: Builder, image: Image, texel: Value, ty: Type) -> Value:
    _check_texel_type(image, ty)
    return b.splat(ty, b.convert(resized(b, texel, ty.lanes), ty.scalar, image.signed))


def _operands(options: Options) -> list[Operand]:
    mask = sum(_OPERAND_BITS[name] for name in options)
    values = [value for name in _OPERAND_BITS for value in options.get(name, [])]
    return [mask, *values] if mask else []


def _is_zero(x: Value) -> bool:
    if isinstance(x, constants.ConstAggregate):
        return all(_is_zero(member) for member in x.members)
    return isinstance(x, (ConstNull, Undef)) or int_value(x) == 0


def _offset(b: Builder, image: Image, x: Value) -> Value:
    if image.dim == CUBE or image.dim == image_types.BUFFER:
        raise Reject("a cube or a buffer image takes no offset")
    x = _shaped(b, x, image.axes, "offset", image.arrayed)
    if isinstance(x, constants.ConstAggregate):
        members = [b.convert(member, types.I32, signed=True) for member in x.members]
        return b.construct(x.type.with_scalar(types.I32), members)
    return b.convert(x, types.I32, signed=True)


def read(
    b: Builder, handle: Value, place: Value, level: Value | None = None, offset: Value | None = None
) -> Value:
    """All four lanes of a texel. In a multisampled image the level is the sample."""
    image = image_of(handle.type)
    options: Options = {}
    if image.multisampled or image.has_levels:
        options["Sample" if image.multisampled else "Lod"] = [level or i32(0)]
    elif level is not None and not _is_zero(level):
        raise Reject("a storage or buffer image has no mip levels, so the level must be 0")
    if offset is not None and not _is_zero(offset):
        offset = _offset(b, image, offset)
        if isinstance(offset, Constant) and not image.storage:
            options["ConstOffset"] = [offset]
        else:
            place = b.add(place, resized(b, offset, place.type.lanes))
    if image.dim == CUBE and not image.storage:
        raise Reject("a sampled cube image can only be read through a sampler")
    if image.dim == SUBPASS:
        if not _is_zero(place):
            raise Reject("a subpass input is read at the pixel itself, so at the constant (0, 0)")
        place = constants.zero(place.type)
    instruction = "OpImageRead" if image.storage else "OpImageFetch"
    return b.spv(instruction, image.texel, handle, place, *_operands(options))


def writable(handle: Value) -> Image:
    image = image_of(handle.type)
    if not image.storage or image.dim == SUBPASS:
        raise Reject(f"{handle.type} is read-only; a storage image has 2 as its fifth number")
    return image


def write(b: Builder, handle: Value, place: Value, texel: Value) -> None:
    """Write a texel from four lanes of any width."""
    image = writable(handle)
    texel = b.convert(texel, image.texel.elem, image.signed)
    options: Options = {"Sample": [i32(0)]} if image.multisampled else {}
    b.spv("OpImageWrite", types.VOID, handle, place, texel, *_operands(options))


def _sampled(b: Builder, handle: Value, sampler: Value) -> Inst:
    """The image with its sampler, to be inserted right before its use."""
    image = image_of(handle.type)
    if not image.has_levels or image.element is types.I64:
        raise Reject(
            f"{handle.type} is a storage, buffer, multisampled or 64-bit image, so not sampled"
        )
    ty = types.target_type("spirv.SampledImage", (image.declared,))
    return b.make(ops.op("OpSampledImage"), ty, [handle, sampler])


def _sample(
    b: Builder, row: Operation, handle: Value, args: list[Value], plan: Plan | None
) -> Value:
    image = image_of(handle.type)
    sampled = _sampled(b, handle, args[0])
    instruction, roles = row.fields["instruction"], row.fields["operands"].split()
    gathers, compares = "Gather" in instruction, "reference" in roles
    if gathers and image.dim not in (image_types.DIM_2D, CUBE):
        raise Reject(f"{row.name} needs a 2D or cube image, not {handle.type}")
    if compares and (image.dim == image_types.DIM_3D or image.element.kind != types.FLOAT):
        raise Reject(f"{row.name} needs a 1D, 2D or cube image of floats")
    fixed = [_floats(b, args[1], image.axes + image.arrayed, "coordinate")]
    options: Options = {}
    for role, x in zip(roles, args[2:], strict=True):
        if role == "reference":
            fixed.append(b.convert(x, types.F32))
        elif role == "component":
            if not isinstance(x, ConstInt) or x.value > 3:
                raise Reject("the component to gather must be a constant from 0 to 3")
            fixed.append(x)
        elif role == "Grad":
            options.setdefault(role, []).append(_floats(b, x, image.axes, "gradient"))
        elif role != "Offset":
            options[role] = [b.convert(x, types.F32)]
        elif isinstance(x, Constant):
            options.update({} if _is_zero(x) else {"ConstOffset": [_offset(b, image, x)]})
        elif gathers:
            options[role] = [_offset(b, image, x)]
        elif plan is not None:
            options["ConstOffset"] = [x]
        else:
            raise Reject(
                f"the offset of {row.name} must be a constant on Vulkan, or one of a few "
                "that a counted loop, a branch or a constant table gives"
            )
    if "Explicit" in instruction and "Grad" not in options:
        options.setdefault("Lod", [const(types.F32, 0)])
    ty = image.texel.elem if compares and not gathers else image.texel
    operands = [b.insert(sampled), *fixed, *map(operand, _operands(options))]
    sample = b.make(ops.op(instruction), ty, operands)
    if plan is None:
        return b.insert(sample)
    return _at_each_offset(b, image, sample, options["ConstOffset"][0], plan)


def _at_each_offset(b: Builder, image: Image, sample: Inst, offset: Value, plan: Plan) -> Value:
    """Copies of `sample` under branches, each with a constant in place of its operand `offset`."""
    from spvbackend.passes.logical.lower_shader_operations.offsets import for_each_offset
    from spvbackend.transforms.gradients import has_implicit_level, with_gradients

    model = with_gradients(b, sample) if plan.diverges and has_implicit_level(sample) else sample

    def emit(known: Constant) -> Value:
        again = model.copy()
        again.args[model.args.index(offset)] = _offset(b, image, known)
        return b.insert(again)

    return for_each_offset(b, offset, plan.lanes, emit)


def _dimensions(b: Builder, row: Operation, handle: Value, args: list[Value], ty: Type) -> Value:
    """The extents, the layers if they are asked for, and then the levels or the samples."""
    image = image_of(handle.type)
    wanted = len(row.name.rpartition(".")[2])
    lanes = (2 if image.dim == CUBE else image.axes) + image.arrayed
    samples = ".ms." in row.name
    if wanted > lanes or image.dim == SUBPASS or (samples and not image.multisampled):
        raise Reject(f"{row.name} asks for a dimension that {handle.type} does not have")
    whole = types.vector_type(types.I32, lanes) if lanes > 1 else types.I32
    if image.has_levels:
        size = b.spv("OpImageQuerySizeLod", whole, handle, args[0] if args else 0)
    else:
        size = b.spv("OpImageQuerySize", whole, handle)
    if ty.lanes == wanted:
        return resized(b, size, wanted)
    last: Value = i32(1)
    if samples or image.has_levels:
        last = b.spv("OpImageQuerySamples" if samples else "OpImageQueryLevels", types.I32, handle)
    return b.replace_member(resized(b, size, ty.lanes), wanted, last)
