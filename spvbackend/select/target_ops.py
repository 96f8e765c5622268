"""Operations that are SPIR-V instructions already, as `Builder.spv` makes them."""

from __future__ import annotations

from functools import cache

from spvbackend.diagnostics import Reject, suggestion
from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Inst, MDString, Value
from spvbackend.light_typing import Final
from spvbackend.operations.selection import component
from spvbackend.select.decorations import Decorator, decoration_name
from spvbackend.select.floats import describe_conversion_to_half, describe_float
from spvbackend.select.memory import under_vulkan_memory_model
from spvbackend.select.operands import Encoder, takes_only_values
from spvbackend.select.output import Output, append
from spvbackend.select.types import signed_type, type_id
from spvbackend.select.variables import value_id
from spvbackend.spirv import grammar
from spvbackend.spirv.grammar import Instruction

# Instructions after which nothing may stand in a block.
TERMINATORS: Final = frozenset(
    ops.op(name)
    for name in (
        "OpKill", "OpTerminateInvocation", "OpAbortKHR", "OpUnreachable", "OpEmitMeshTasksEXT",
        "OpIgnoreIntersectionKHR", "OpTerminateRayKHR",
    )
)  # fmt: skip
_SIGNED_CONVERSIONS: Final = ("OpConvertFToS", "OpConvertSToF", "OpSConvert")
_COMPUTING_GROUPS: Final = ("Arithmetic", "Relational_and_Logical")


class _Form:
    """What the grammar says of an instruction, arranged for speed.

    Any number of operands in `plain` are all ids of values, and need no `Encoder`.
    """

    __slots__ = ("computes", "constant", "found", "plain", "rounds", "texels")

    def __init__(self, found: Instruction) -> None:
        self.found = found
        fewest = sum(not operand.quantifier for operand in found.operands)
        most = 0
        for operand in found.operands:
            if not takes_only_values(operand):
                break
            most += 255 if operand.quantifier == "*" else 1
        self.plain = range(fewest, most + 1)
        self.constant = found.name.startswith(("OpConstant", "OpSpecConstant"))
        self.computes = found.group in _COMPUTING_GROUPS or bool(found.ext_set)
        self.rounds = found.group == "Arithmetic" or found.name == "GLSL.std.450/Fma"
        self.texels = found.group in ("Image", "Atomic") or found.name == "OpImageTexelPointer"


@cache
def _form(name: str) -> _Form:
    found = grammar.find_instruction(name)
    if found is None:
        hint = suggestion(name, grammar.instruction_names())
        raise Reject(f"'{name}' is not a SPIR-V instruction{hint}")
    return _Form(found)


def select_target_op(out: Output, inst: Inst) -> int:
    """Emit the instruction. The result is its id, or 0 if it has none that is its own."""
    form = _form(inst.op.name)
    if form.constant:
        return _hoist(out, inst, form)
    if form.texels and inst.args and not out.kernel:
        _note_image_access(out, form.found.name, inst.args[0].type)
    if form.texels and inst.args and (inst.args[0] in out.signed or _is_signed(inst.args[0].type)):
        return _with_signed_texels(out, inst, form)
    if inst.type.kind == types.TARGET and not out.kernel and form.found.name in _SIGNED_CONVERSIONS:
        return _convert_signed_matrix(out, inst, form)
    result = _emit(out, form, inst.type, inst.args)
    if result:
        out.ids[inst] = result
        if inst.type.scalar is types.HALF and form.found.group == "Conversion":
            describe_conversion_to_half(out, inst)
        if form.computes and inst.args:
            scalar = component(inst.args[0].type)
            if scalar.kind == types.FLOAT:
                describe_float(out, result, inst, form.found.name, scalar, form.rounds)
    return result


def _note_image_access(out: Output, name: str, image: Type) -> None:
    if name == "OpImageWrite":
        out.written_images.add(image)
    elif name == "OpImageRead" or name == "OpImageSparseRead":
        out.read_images.add(image)
    elif name == "OpImageTexelPointer":
        out.read_images.add(image.elem)


def _operand_words(out: Output, form: _Form, args: list[Value]) -> list[int]:
    if len(args) in form.plain:
        words = []
        for arg in args:
            found = out.ids.get(arg)
            if found is None:
                if isinstance(arg, MDString):
                    break
                found = value_id(out, arg)
            words.append(found)
        else:
            return words
    return Encoder(out, value_id, form.found.name, args).encode(form.found.operands)


def _emit(out: Output, form: _Form, ty: Type, args: list[Value]) -> int:
    found = form.found
    if out.vulkan_memory_model:
        args = under_vulkan_memory_model(out, found, args)
    operands = _operand_words(out, form, args)
    words = out.body.words
    if not found.has_result:
        if ty is not types.VOID:
            raise Reject(f"{found.name} has no result, so it cannot give a value of type {ty}")
        append(words, found.name, operands)
        return 0
    result = out.spv.new_id()
    if found.ext_set:
        head = [type_id(out, ty), result, out.ext_set(found.ext_set), found.opcode]
        append(words, "OpExtInst", head + operands)
    elif not found.has_type:
        append(words, found.name, [result, *operands])
    elif ty is types.VOID:
        raise Reject(f"{found.name} has a result, so it needs a result type other than void")
    else:
        append(words, found.name, [type_id(out, ty), result, *operands])
    return result


def _hoist(out: Output, inst: Inst, form: _Form) -> int:
    """A constant instruction stands at module level, once for each SpecId."""
    name = form.found.name
    variable = [
        arg
        for arg in inst.args
        if not isinstance(arg, (Constant, MDString)) and out.ids.get(arg) not in out.specialized
    ]
    if variable and name.endswith("Composite"):
        out.ids[inst] = _emit(out, _form("OpCompositeConstruct"), inst.type, inst.args)
        return out.ids[inst]
    if variable:
        raise Reject(f"the operands of {name} must be constant")
    operands = _operand_words(out, form, inst.args)
    nodes = decorations(inst)
    spec_ids = [
        constants.int_value(node.operands[-1])
        for node in nodes
        if decoration_name(node) == "SpecId"
    ]
    key = (name, type_id(out, inst.type), *operands, *[("SpecId", each) for each in spec_ids])
    result = out.unique.get(key)
    if result is None:
        result = out.unique[key] = out.declare(name, type_id(out, inst.type), operands)
        Decorator(out, result).add_nodes(nodes, inst)
        if inst.name:
            out.name(result, inst.name)
    if name.startswith("OpSpec"):
        out.specialized.add(result)
    out.ids[inst] = result
    return 0


def _is_signed(ty: Type) -> bool:
    """Whether a type is a signed image, a sampled one, or a pointer to one."""
    ty = ty.elem
    if ty.kind == types.TARGET and ty.name == "spirv.SampledImage" and ty.fields:
        ty = ty.fields[0]
    return ty.kind == types.TARGET and ty.name in ("spirv.SignedImage", "spirv.SignedSampledImage")


def _cast(out: Output, value: Value, ty: Type) -> Value:
    return _step(out, _form("OpBitcast"), ty, [value])


def _step(out: Output, form: _Form, ty: Type, args: list[Value]) -> Value:
    value = Value(ty)
    out.ids[value] = _emit(out, form, ty, args)
    return value


def _convert_signed_matrix(out: Output, inst: Inst, form: _Form) -> int:
    """Mesa takes the sign of a cooperative matrix's conversion from the types, not the opcode."""
    args = [
        _cast(out, arg, signed_type(arg.type)) if component(arg.type).kind == types.INT else arg
        for arg in inst.args
    ]
    if component(inst.type).kind == types.INT:
        result = _cast(out, _step(out, form, signed_type(inst.type), args), inst.type)
    else:
        result = _step(out, form, inst.type, args)
    out.ids[inst] = out.ids[result]
    return out.ids[result]


def _with_signed_texels(out: Output, inst: Inst, form: _Form) -> int:
    """Texels of a signed image have the signed type, so cast them on their way in and out."""
    args = list(inst.args)
    for index, operand in enumerate(form.found.operands[: len(args)]):
        if operand.name in ("Texel", "Value", "Comparator"):
            args[index] = _cast(out, args[index], signed_type(args[index].type))
    ty, name = inst.type, form.found.name
    if ty.kind == types.POINTER:
        out.signed.add(inst)
        result = _step(out, form, types.pointer_type(ty.space, signed_type(ty.elem)), args)
    elif ty.kind == types.STRUCT and len(ty.fields) == 2:  # a residency code and a texel
        code, texel = ty.fields
        pair = _step(out, form, types.struct_type((code, signed_type(texel))), args)
        extract = _form("OpCompositeExtract")
        first = _step(out, extract, code, [pair, constants.i32(0)])
        second = _step(out, extract, signed_type(texel), [pair, constants.i32(1)])
        result = _step(out, _form("OpCompositeConstruct"), ty, [first, _cast(out, second, texel)])
    elif ty.scalar.kind == types.INT and "Query" not in name:
        result = _cast(out, _step(out, form, signed_type(ty), args), ty)
    else:
        result = _step(out, form, ty, args)
    out.ids[inst] = out.ids[result]
    return out.ids[result]
