"""A shader's descriptors, which become the handles that clang's HLSL makes.

    %buffer = OpVariable %ptr StorageBuffer          DescriptorSet 0, Binding 1

    %handle = call @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @.str)
    %buffer = call @llvm.spv.resource.getpointer(%handle, i32 0)

In an array of descriptors, the first index of an access chain is the fourth operand.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces, types
from spvbackend.ir.constants import ConstInt, i32
from spvbackend.ir.types import Type
from spvbackend.ir.values import MDNode, Value
from spvbackend.lifter.annotations import attach, decoration_list
from spvbackend.lifter.body import Body, Descriptor, Handler, Unit
from spvbackend.lifter.calls import lift_call
from spvbackend.lifter.mangle import mangle, overload_suffix, parameter
from spvbackend.lifter.shapes import Shape
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction

DESCRIPTOR_SPACES: Final = (spaces.UNIFORM_CONSTANT, spaces.UNIFORM, spaces.STORAGE_BUFFER)

_PREFIX: Final = "llvm.spv.resource."
_BUFFER: Final = "spirv.VulkanBuffer"
_UNIFORM: Final = grammar.value("StorageClass", "Uniform")


def declare_descriptor(unit: Unit, inst: Instruction, shape: Shape) -> None:
    source, result = unit.source, inst.result
    descriptor_set, binding = (
        source.number(result, "DescriptorSet"),
        source.number(result, "Binding"),
    )
    if descriptor_set is None or binding is None:
        raise Reject("a resource needs a DescriptorSet and a Binding")
    is_array = shape.type.kind == types.ARRAY
    each = shape.members[0] if is_array else shape
    if each.type.kind == types.STRUCT and each.members:
        handle = _buffer_type(unit, inst, each)
    elif each.type.kind != types.TARGET:
        raise Reject(f"a resource of type {shape.type} cannot be lifted")
    else:
        handle = each.type
    name = unit.string(source.names.get(result, ""))
    count = shape.type.count if is_array else 1
    decorations = _decorations(unit, result, each)
    descriptor = Descriptor(handle, shape, descriptor_set, binding, count, name, decorations)
    unit.descriptors[result] = descriptor
    if not is_array:
        unit.computed[result] = _single


def _decorations(unit: Unit, variable: int, resource: Shape) -> MDNode:
    """The variable's own. What one member or one access needs is said of the whole variable."""
    source = unit.source
    source.charge(len(resource.members) >> 3)
    node = decoration_list(unit, variable, ("DescriptorSet", "Binding"))
    members = [source.decorations((resource.id, i)) for i in range(len(resource.members))]
    wanted = unit.coherent or any("Coherent" in each or "Volatile" in each for each in members)
    if wanted and resource.members and "Coherent" not in source.decorations(variable):
        node.operands.append(MDNode([i32(grammar.value("Decoration", "Coherent"))]))
    return node


def _buffer_type(unit: Unit, inst: Instruction, block: Shape) -> Type:
    source = unit.source
    uniform = inst.args[0] == _UNIFORM and "BufferBlock" not in source.decorations(block.id)
    read_only = "NonWritable" in source.decorations(inst.result) or all(
        "NonWritable" in source.decorations((block.id, i)) for i in range(len(block.members))
    )
    contents = unit.layouts.place(block).type
    if len(contents.fields) == 1:  # the block that the selector puts around the contents
        contents = contents.fields[0]
    storage = _UNIFORM if uniform else grammar.value("StorageClass", "StorageBuffer")
    return types.target_type(_BUFFER, (contents,), (storage, int(not uniform and not read_only)))


def _single(body: Body, inst: Instruction) -> Value:
    return bind(body, body.unit.descriptors[inst.result], i32(0))


def bind(body: Body, descriptor: Descriptor, index: Value) -> Value:
    """The handle of an image or a sampler, or the address of a buffer."""
    if index.type.kind != types.INT:
        raise Reject(f"an array of resources cannot be indexed by {index.type}")
    index = body.b.resize(index, types.I32)
    if "NonUniform" in body.source.used and not isinstance(index, ConstInt):
        index = body.call_named(_PREFIX + "nonuniformindex", types.I32, [index])
    place = [i32(descriptor.set), i32(descriptor.binding), i32(descriptor.length), index]
    ty = descriptor.handle
    name = _PREFIX + "handlefrombinding" + overload_suffix(ty)
    handle = body.call_named(name, ty, [*place, descriptor.name])
    attach(handle.edit().metadata, descriptor.decorations)
    if ty.name != _BUFFER:
        return handle
    space = spaces.UNIFORM if ty.ints[0] == _UNIFORM else spaces.STORAGE_BUFFER
    pointer = types.pointer_type(space)
    name = _PREFIX + "getpointer" + overload_suffix(pointer) + overload_suffix(ty)
    address = body.call_named(name, pointer, [handle, i32(0)])
    body.handles[address] = handle
    return address


def _array_length(body: Body, inst: Instruction) -> Value:
    handle = body.handles.get(body.value(inst.args[0]))
    if handle is None:
        raise Reject("only the length of a buffer that is named directly can be lifted")
    name = _PREFIX + "getdimensions.x" + overload_suffix(handle.type)
    return body.b.resize(body.call_named(name, types.I32, [handle]), body.type_of(inst))


def _texel_pointer(body: Body, inst: Instruction) -> Value:
    """A template's name mangles its result, which is how the texel's type is given."""
    args, result = body.operands(inst.args), body.shapes.of(inst.type)
    texel = parameter(result.type, body.shapes.pointee(result).type, False)
    params = [parameter(arg.type, types.VOID, False) for arg in args]
    return body.call_named(mangle("__spirv_ImageTexelPointer", params, texel), result.type, args)


def _rewrap(body: Body, inst: Instruction) -> Value:
    """A texel buffer is the same handle with a sampler and without."""
    image = body.value(inst.args[0])
    return image if image.type is body.type_of(inst) else lift_call(body, inst)


HANDLERS: Final[dict[str, Handler]] = {
    "OpImage": _rewrap,
    "OpSampledImage": _rewrap,
    "OpArrayLength": _array_length,
    "OpImageTexelPointer": _texel_pointer,
}
