"""Declaring types.

One LLVM type can need two SPIR-V types on Vulkan, since `Offset` and `ArrayStride` are required
in buffers and forbidden everywhere else:

    {float, [2 x i32]} in Function        %a = OpTypeArray %i32 %2
                                          %s = OpTypeStruct %float %a
    the same in StorageBuffer             %b = OpTypeArray %i32 %2      ArrayStride 4
                                          %t = OpTypeStruct %float %b   Offset 0, Offset 4

`type_id` gives the first and `laid_out_id` the second; a pointer's space chooses for its pointee.
"""

from __future__ import annotations

from spvbackend.analysis.features import has_capability
from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces, types
from spvbackend.ir.constants import const_int
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value
from spvbackend.light_typing import Final
from spvbackend.select.output import Output, check_limit
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Operand
from spvbackend.spirv.sections import string_words

# LLVM's integers have no sign, but the texels of a `spirv.SignedImage` must have one.
_SIGNED_INT: Final = "spirv.$SignedInt"
_FLOATS: Final = (types.HALF, types.F32, types.F64)
_ENCODINGS: Final = {
    "bfloat": "BFloat16KHR",
    "float8e4m3": "Float8E4M3EXT",
    "float8e5m2": "Float8E5M2EXT",
    "float4e2m1": "Float4E2M1EXT",
}
# Types that wrap an image, and may be spelt with the image's parameters: the two types' names.
_IMAGE_WRAPPERS: Final = {
    "spirv.SampledImage": ("spirv.SampledImage", "spirv.Image"),
    "spirv.SignedSampledImage": ("spirv.SampledImage", "spirv.SignedImage"),
    "spirv.VmeImageINTEL": ("spirv.VmeImageINTEL", "spirv.Image"),
}
# The values of the parameters of types that the grammar gives only as numbers.
_PARAMETER_RANGES: Final = {
    "Depth": (0, 2), "Arrayed": (0, 1), "MS": (0, 1), "Sampled": (0, 2), "Use": (0, 2),
    "Rows": (1, 0xFFFFFFFF), "Columns": (1, 0xFFFFFFFF),
}  # fmt: skip
# Instructions named like types that declare none that a value can have, or only part of one.
_NOT_OF_VALUES: Final = (
    "OpTypeVoid", "OpTypeFunction", "OpTypeGraphARM", "OpTypeForwardPointer",
    "OpTypeStructContinuedINTEL",
)  # fmt: skip
_CONSTANT: Final = 4 << 16 | grammar.opcode("OpConstant")


def signed_type(ty: Type) -> Type:
    if ty.kind == types.TARGET:  # a cooperative matrix
        return types.target_type(ty.name, (signed_type(ty.fields[0]),), ty.ints)
    return ty.with_scalar(types.target_type(_SIGNED_INT, (), (ty.scalar.bits,)))


def type_id(out: Output, ty: Type) -> int:
    found = out.types.get(ty)
    if found is None:
        found = out.types[ty] = _declare(out, ty)
    return found


def laid_out_id(out: Output, ty: Type) -> int:
    if not ty.is_aggregate:
        return type_id(out, ty)
    found = out.laid_out_types.get(ty)
    if found is None:
        found = _struct(out, ty, True) if ty.kind == types.STRUCT else _array(out, ty, True)
        out.laid_out_types[ty] = found
    return found


def block_id(out: Output, struct: Type) -> int:
    """A struct as the whole of a buffer. It is a type of its own, as blocks may not nest."""
    result = _struct(out, struct, True)
    out.decorate(result, "Block")
    return result


def storage_class(out: Output, space: int) -> int:
    if space in spaces.IN_CROSS_WORKGROUP and not has_capability(out.ctx, "USMStorageClassesINTEL"):
        space = spaces.CROSS_WORKGROUP
    name = spaces.STORAGE_CLASS.get(space)
    if name is None:
        raise Reject(f"address space {space} has no SPIR-V storage class")
    return grammar.enumerant("StorageClass", name).value


def number_words(value: int, bits: int) -> list[int]:
    """A literal of `bits` bits, low word first."""
    if bits <= 32:
        return [value]
    return [value >> shift & 0xFFFFFFFF for shift in range(0, bits, 32)]


def number_id(out: Output, value: Value, bits: int) -> int:
    """Declare a scalar constant that has no id yet. A kernel's zero is null, as llc spells it."""
    ty, spv = value.type, out.spv
    result_type = out.types.get(ty) or type_id(out, ty)
    if ty is types.I1:
        result = out.share("OpConstantTrue" if bits else "OpConstantFalse", result_type, [])
    elif bits == 0 and out.kernel:
        result = out.share("OpConstantNull", result_type, [])
    elif ty.bits > 32:
        result = out.declare("OpConstant", result_type, number_words(bits, ty.bits))
    else:
        result = spv.bound
        spv.bound = result + 1
        spv.globals += (_CONSTANT, result_type, result, bits)
    out.ids[value] = result
    return result


def integer_id(out: Output, value: int, ty: Type = types.I32) -> int:
    """An OpConstant, which is what the parameters of types and execution modes must be."""
    if value == 0 and out.kernel:
        return out.share("OpConstant", type_id(out, ty), number_words(0, ty.bits))
    constant = const_int(ty, value)
    return out.ids.get(constant) or number_id(out, constant, value)


def _declare(out: Output, ty: Type) -> int:
    kind = ty.kind
    if kind == types.INT:
        if ty.bits == 1:
            return out.share("OpTypeBool", 0, [])
        return out.share("OpTypeInt", 0, [ty.bits, 0])
    if ty in _FLOATS:
        return out.share("OpTypeFloat", 0, [ty.bits])
    if kind == types.FLOAT:
        if ty.name not in _ENCODINGS:
            raise Reject(f"SPIR-V has no type for {ty}; use half, float or double")
        encoding = grammar.value("FPEncoding", _ENCODINGS[ty.name])
        return out.share("OpTypeFloat", 0, [ty.bits, encoding])
    if kind == types.POINTER:
        return _pointer(out, ty)
    if kind == types.VECTOR and not ty.flag:
        return _vector(out, ty)
    if kind == types.ARRAY:
        return _array(out, ty, False)
    if kind == types.STRUCT:
        return _struct(out, ty, False)
    if kind == types.FUNCTION:
        return _function(out, ty)
    if kind == types.TARGET:
        return _target(out, ty)
    if ty is types.VOID:
        return out.share("OpTypeVoid", 0, [])
    if kind == types.OTHER and ty.flag and out.kernel:
        result = out.share("OpTypeOpaque", 0, string_words(ty.name))
        out.name(result, ty.name)
        return result
    raise Reject(f"SPIR-V has no type for {ty}")


def _pointer(out: Output, ty: Type) -> int:
    space, pointee = ty.space, ty.elem
    if pointee is types.VOID:
        if not out.enabled("SPV_KHR_untyped_pointers"):
            raise Reject(f"a value of type {ty} is used where its pointee type must be known")
        return out.share("OpTypeUntypedPointerKHR", 0, [storage_class(out, space)])
    if space == spaces.PHYSICAL_STORAGE_BUFFER:
        out.uses_addresses = True
    laid_out = not out.kernel and space in spaces.EXPLICITLY_LAID_OUT
    target = laid_out_id(out, pointee) if laid_out else type_id(out, pointee)
    return out.share("OpTypePointer", 0, [storage_class(out, space), target])


def _vector(out: Output, ty: Type) -> int:
    element = type_id(out, ty.elem)
    if ty.count == 1 and out.enabled("SPV_EXT_long_vector"):
        return out.share("OpTypeVectorIdEXT", 0, [element, integer_id(out, ty.count)])
    return out.share("OpTypeVector", 0, [element, ty.count])


def _is_descriptor(ty: Type) -> bool:
    while ty.kind == types.ARRAY:
        ty = ty.elem
    return ty.kind == types.TARGET and ty.name != "spirv.Type"


def _array(out: Output, ty: Type, laid_out: bool) -> int:
    descriptors = not out.kernel and _is_descriptor(ty)
    operands = [laid_out_id(out, ty.elem) if laid_out else type_id(out, ty.elem)]
    if ty.count == 0 and (laid_out or descriptors):
        name = "OpTypeRuntimeArray"
    elif ty.count == 0:  # no array is empty in SPIR-V, but a struct can be
        return type_id(out, types.struct_type(()))
    else:
        name = "OpTypeArray"
        operands.append(integer_id(out, ty.count, types.I64 if ty.count >> 32 else types.I32))
    if descriptors or not laid_out:
        return out.share(name, 0, operands)
    stride = out.ctx.module.layout.stride(ty)
    key = ("ArrayStride", stride, *operands)
    result = out.unique.get(key)
    if result is None:
        result = out.unique[key] = out.declare(name, 0, operands)
        out.decorate(result, "ArrayStride", _word(stride, ty))
    return result


def _word(size: int, ty: Type) -> int:
    if size >> 32:
        raise Reject(f"the type {ty} is too large for a buffer, whose offsets have 32 bits")
    return size


def _struct(out: Output, ty: Type, laid_out: bool) -> int:
    check_limit(len(ty.fields), 16383, "members in a struct")
    members = [laid_out_id(out, field) if laid_out else type_id(out, field) for field in ty.fields]
    result = out.declare("OpTypeStruct", 0, members)
    if ty.name:
        out.name(result, ty.name)
    if laid_out:
        for index, offset in enumerate(out.ctx.module.layout.offsets(ty)):
            out.decorate_member(result, index, "Offset", _word(offset, ty))
    elif ty.flag and out.kernel:
        out.decorate(result, "CPacked")
    return result


def _function(out: Output, ty: Type) -> int:
    if ty.flag:
        raise Reject("SPIR-V has no variadic functions; pass the arguments in a struct")
    check_limit(len(ty.fields), 255, "parameters of a function")
    params = [type_id(out, field) for field in ty.fields]
    return out.share("OpTypeFunction", 0, [type_id(out, ty.elem), *params])


def _target(out: Output, ty: Type) -> int:
    """A target type. `target("spirv.X", types..., integers...)` is OpTypeX, by the grammar."""
    if ty.name == _SIGNED_INT:
        return out.share("OpTypeInt", 0, [ty.ints[0], 1])
    if ty.name in ("spirv.Image", "spirv.SignedImage"):
        return _image(out, ty)
    if ty.name in _IMAGE_WRAPPERS and ty.ints:
        outer, inner = _IMAGE_WRAPPERS[ty.name]
        image = types.target_type(inner, ty.fields, ty.ints)
        return type_id(out, types.target_type(outer, (image,)))
    if ty.name == "spirv.VulkanBuffer":
        return _buffer(out, ty)
    if ty.name == "spirv.Type":
        return _inline(out, ty)
    if ty.name == "spirv.Padding" and len(ty.ints) == 1:
        return type_id(out, types.array_type(types.I8, ty.ints[0]))
    if ty.name == "spirv.CooperativeMatrixKHR":
        _check_matrix(out, ty)
    found = grammar.find_instruction("OpType" + ty.name.removeprefix("spirv."))
    if found is None or not ty.name.startswith("spirv.") or found.name in _NOT_OF_VALUES:
        raise Reject(f"SPIR-V has no type for {ty}")
    _check_type_parameters(ty, found)
    operands = [type_id(out, field) for field in ty.fields]
    given = len(ty.fields) + len(ty.ints)
    if not sum(not item.quantifier for item in found.operands) <= given <= len(found.operands):
        raise Reject(f"{ty} has {given} parameters, and {found.name} takes {len(found.operands)}")
    for value, operand in zip(ty.ints, found.operands[len(operands) : given], strict=True):
        operands.append(_parameter(out, ty, operand, value))
    return out.share(found.name, 0, operands)


def _check_type_parameters(ty: Type, found: grammar.Instruction) -> None:
    """Types stand where the grammar has a type, and nowhere else."""
    for index, operand in enumerate(found.operands[: len(ty.fields) + len(ty.ints)]):
        is_type = operand.kind == "IdRef" and "type" in operand.name.lower().split()
        if is_type != (index < len(ty.fields)):
            wanted = "a type" if is_type else "an integer"
            raise Reject(f"parameter {index + 1} of {ty} must be {wanted}")
    first = ty.fields[0] if ty.fields else types.VOID
    if ty.name in _IMAGE_WRAPPERS and first.name not in ("spirv.Image", "spirv.SignedImage"):
        raise Reject(f"{ty} needs an image type, or an image's parameters")
    if ty.name == "spirv.Float" and ty.ints not in ((16,), (32,), (64,)) and len(ty.ints) < 2:
        raise Reject(f"the width of {ty} must be 16, 32 or 64")
    if ty.name == "spirv.Matrix" and (first.kind, first.elem.kind) != (types.VECTOR, types.FLOAT):
        raise Reject(f"the columns of {ty} must be vectors of floats")


def _check_matrix(out: Output, ty: Type) -> None:
    if len(ty.fields) != 1 or len(ty.ints) != 4:
        raise Reject(f"{ty} needs an element type, and then a scope, rows, columns and a use")
    elem = ty.fields[0]
    if elem.bits < 2 and elem.name != _SIGNED_INT:
        raise Reject(f"the elements of {ty} must be numbers")
    if ty.ints[0] not in (2, 3):
        raise Reject(f"{ty} needs the scope 2 (Workgroup) or 3 (Subgroup)")
    if not (out.kernel or out.vulkan_memory_model):
        raise Reject("a shader with a cooperative matrix needs --vulkan-memory-model")


def _parameter(out: Output, ty: Type, operand: Operand, value: int) -> int:
    category = grammar.category(operand.kind)
    kind = "Scope" if operand.kind == "IdScope" else operand.kind
    lowest, highest = _PARAMETER_RANGES.get(operand.name, (0, 0xFFFFFFFF))
    enumerated = category == "ValueEnum" or kind == "Scope"
    if not lowest <= value <= highest or (enumerated and grammar.find_value(kind, value) is None):
        raise Reject(f"{value} is not a valid {kind if enumerated else operand.name} in {ty}")
    return integer_id(out, value) if category == "Id" else value


def _image(out: Output, ty: Type) -> int:
    if len(ty.fields) != 1 or len(ty.ints) not in (6, 7):
        raise Reject(
            f"{ty} needs a sampled type, then the dimension, depth, arrayed, multisampled, sampled "
            "and format operands, and in a kernel the access qualifier"
        )
    texel = ty.fields[0]
    if ty.name == "spirv.SignedImage" and texel.kind == types.INT:
        texel = signed_type(texel)
    values = (*ty.ints, 0)[: 7 if out.kernel else 6]
    kinds = grammar.instruction("OpTypeImage").operands[1:]
    operands = [_parameter(out, ty, kinds[i], value) for i, value in enumerate(values)]
    return out.share("OpTypeImage", 0, [type_id(out, texel), *operands])


def _buffer(out: Output, ty: Type) -> int:
    if out.kernel or len(ty.fields) != 1 or len(ty.ints) != 2:
        raise Reject(f"{ty} needs Vulkan, a content type, a storage class and a writable flag")
    result = out.declare("OpTypeStruct", 0, [laid_out_id(out, ty.fields[0])])
    out.decorate(result, "Block")
    out.decorate_member(result, 0, "Offset", 0)
    if not ty.ints[1]:
        out.decorate_member(result, 0, "NonWritable")
    return result


def _inline(out: Output, ty: Type) -> int:
    """`target("spirv.Type", operands..., opcode, size, alignment)`."""
    found = grammar.find_opcode(ty.ints[0]) if len(ty.ints) == 3 else None
    if found is None or not found.name.startswith("OpType"):
        raise Reject(f"{ty} must end with the opcode of a type, a size and an alignment")
    operands: list[int] = []
    for field in ty.fields:
        if field.kind == types.TARGET and field.name == "spirv.Literal" and field.fields:
            operands += _integral_words(field.fields[0])
        elif field.kind == types.TARGET and field.name == "spirv.IntegralConstant":
            operands.append(_integral_constant(out, field))
        else:
            operands.append(type_id(out, field))
    if len(operands) < sum(not item.quantifier for item in found.operands):
        raise Reject(f"{ty} has too few operands for {found.name}")
    return out.share(found.name, 0, operands)


def _integral_words(ty: Type) -> list[int]:
    """`target("spirv.IntegralConstant", type, words...)`, as a literal."""
    valid = ty.name == "spirv.IntegralConstant" and len(ty.fields) == 1 and bool(ty.ints)
    if not valid or ty.fields[0].kind != types.INT:
        raise Reject(f"{ty} is not a spirv.IntegralConstant of an integer type and its words")
    bits = ty.fields[0].bits
    value = sum(word << 32 * index for index, word in enumerate(ty.ints))
    return number_words(value & (1 << bits) - 1, bits)


def _integral_constant(out: Output, ty: Type) -> int:
    words = _integral_words(ty)
    integer = type_id(out, ty.fields[0])
    if ty.fields[0] is types.I1:
        return out.share("OpConstantTrue" if words[0] else "OpConstantFalse", integer, [])
    return out.share("OpConstant", integer, words)
