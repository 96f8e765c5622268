"""A kernel's images and samplers become descriptors.

OpenCL's image type says how the image may be accessed, and Vulkan's says what its texels are. So
each instruction gets a handle of the type that it needs, and an image that is read both as floats
and as integers has two variables on its binding.

    target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)        read_only image2d_t
    target("spirv.Image", float, 1, 0, 0, 0, 1, 0)          where read_imagef reads it
    target("spirv.SignedImage", i32, 1, 0, 0, 0, 1, 0)      where an instruction has SignExtend
"""

from __future__ import annotations

from spvbackend.analysis.kernel_images import is_only_read, lacks_texels
from spvbackend.diagnostics import Reject
from spvbackend.ir import launch, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32, int_value, undef
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_kernel_arguments.buffers import bind
from spvbackend.rules.operands import number_of
from spvbackend.spirv import grammar

SAMPLER: Final = types.target_type("spirv.Sampler")
_IMAGES: Final = ("spirv.Image", "spirv.SignedImage")
_COMBINED: Final = {
    "spirv.Image": "spirv.SampledImage",
    "spirv.SignedImage": "spirv.SignedSampledImage",
}
CONSTANT_SAMPLER: Final = ops.op("OpConstantSampler")
_CARRIERS: Final = (ops.PHI, ops.SELECT, ops.FREEZE, ops.op("OpSampledImage"), ops.op("OpImage"))
# Bits of OpenCL C's `sampler_t`.
NORMALIZED: Final = 0x01
LINEAR: Final = 0x20
_SAMPLED: Final = 1
_STORAGE: Final = 2

# What the texels are: the name of the image's type, and its sampled type.
_Texels = tuple[str, Type]
_FLOATS: Final[_Texels] = ("spirv.Image", types.F32)


def is_descriptor(ty: Type) -> bool:
    return ty is SAMPLER or (ty.name in _IMAGES and len(ty.fields) == 1 and len(ty.ints) in (6, 7))


def description(ty: Type) -> str:
    """The record of an argument of this type."""
    if ty is SAMPLER:
        return "ArgumentSampler"
    is_sampled = _vulkan_type(ty, _FLOATS).ints[4] == _SAMPLED
    if ty.ints[0] == grammar.value("Dim", "Buffer"):
        return "ArgumentUniformTexelBuffer" if is_sampled else "ArgumentStorageTexelBuffer"
    return "ArgumentSampledImage" if is_sampled else "ArgumentStorageImage"


def _vulkan_type(ty: Type, texels: _Texels) -> Type:
    """An image that is only read is a sampled one, and any other a storage image."""
    if not lacks_texels(ty):
        return ty
    name = _COMBINED[texels[0]] if ty.name == "spirv.SampledImage" else texels[0]
    dim, depth, arrayed, multisampled, _, image_format = (ty.ints or ty.fields[0].ints)[:6]
    sampled = _SAMPLED if is_only_read(ty) else _STORAGE
    ints = (dim, depth, arrayed, multisampled, sampled, image_format)
    return types.target_type(name, (texels[1],), ints)


def _texels_of(inst: Inst) -> _Texels | None:
    """What an instruction reads or writes. A query does neither."""
    name = inst.op.name
    if not name.startswith("OpImage") or name.startswith("OpImageQuery"):
        return None
    if (inst.args[2].type if name == "OpImageWrite" else inst.type).scalar.kind != types.INT:
        return _FLOATS
    is_signed = _image_operands(inst)[1] & grammar.value("ImageOperands", "SignExtend")
    return ("spirv.SignedImage" if is_signed else "spirv.Image", types.I32)


def _image_operands(inst: Inst) -> tuple[int, int]:
    """The place and the value of the mask of a read or a write."""
    at = 3 if inst.op.name == "OpImageWrite" else 2
    return at, (number_of("ImageOperands", inst.args[at]) or 0) if at < len(inst.args) else 0


def _drop_extension(inst: Inst) -> None:
    """The image's type now says how texels are extended, as SPIR-V before 1.4 needs it to."""
    at, mask = _image_operands(inst)
    extension = mask & grammar.value("ImageOperands", "SignExtend|ZeroExtend")
    if extension:
        inst.args[at] = i32(mask ^ extension)


class Handles:
    """The handles of one kernel. `b` builds its prologue."""

    __slots__ = ("b", "copies", "module", "places", "typed")

    def __init__(self, module: Module, b: Builder) -> None:
        self.module = module
        self.b = b
        self.places: dict[Value, tuple[str, int]] = {}
        self.typed: dict[tuple[Value, _Texels], Value] = {}
        self.copies: dict[Value, list[Inst]] = {}

    def add(self, param: Argument, name: str, binding: int) -> None:
        if lacks_texels(param.type):
            self.places[param] = (name, binding)
        else:
            param.forward = self._declare(name, param.type, binding)

    def _declare(self, name: str, ty: Type, binding: int) -> Value:
        variable = Variable(name, ty, spaces.UNIFORM_CONSTANT, "internal", self.b.line)
        bind(self.module, variable, launch.ARGUMENT_SET, binding)
        return self.b.emit(ops.RESOURCE_HANDLE, ty, [variable, i32(0)])

    def give_texels(self) -> None:
        """Give each user of an image a copy of the phis and selects that lead to it."""
        blocks = self.b.fn.blocks
        consumers = [
            inst
            for block in blocks
            for inst in block.insts
            if inst.op not in _CARRIERS and any([lacks_texels(arg.type) for arg in inst.args])
        ]
        chosen: dict[Value, _Texels] = {}  # a query shares the handle of an access
        for inst in sorted(consumers, key=lambda each: _texels_of(each) is None):
            for index, arg in enumerate(inst.args):
                if lacks_texels(arg.type):
                    texels = _texels_of(inst) or chosen.get(arg, _FLOATS)
                    inst.args[index] = self._typed(arg, texels, chosen)
            if _texels_of(inst) is not None:
                _drop_extension(inst)
        for block in blocks:
            insts = []
            for inst in block.insts:
                is_replaced = inst.op in _CARRIERS and lacks_texels(inst.type)
                insts += self.copies.get(inst, []) if is_replaced else [inst]
            block.insts = insts

    def _typed(self, image: Value, texels: _Texels, chosen: dict[Value, _Texels]) -> Value:
        pending = [image]
        made: list[Inst] = []
        for value in pending:  # a worklist
            if (value, texels) in self.typed:
                continue
            chosen.setdefault(value, texels)
            ty = _vulkan_type(value.type, texels)
            if value in self.places:
                name, binding = self.places[value]
                self.typed[value, texels] = self._declare(name, ty, binding)
            elif isinstance(value, Inst) and value.op in _CARRIERS:
                copy = self.typed[value, texels] = value.copy()
                copy.type = ty
                made.append(copy)
                self.copies.setdefault(value, []).append(copy)
                pending += [arg for arg in value.args if lacks_texels(arg.type)]
            elif isinstance(value, Inst):
                raise Reject(
                    "on Vulkan an image must come from a kernel's parameter, and not from memory "
                    "or from an undefined function",
                    value.line,
                )
            else:
                self.typed[value, texels] = undef(ty)
        for copy in made:
            copy.args = [self.typed.get((arg, texels), arg) for arg in copy.args]
        return self.typed[image, texels]


def sampler_mask(constant: Inst) -> int:
    """OpenCL C's value for an OpConstantSampler."""
    addressing, normalized, filtering = constant.args
    mask = (number_of("SamplerAddressingMode", addressing) or 0) << 1
    mask |= 0x10 << (number_of("SamplerFilterMode", filtering) or 0)
    return mask | (int_value(normalized) or 0) & NORMALIZED


def lower_literal_samplers(module: Module) -> None:
    """Each distinct constant sampler is a descriptor, which the host makes from the reflection."""
    samplers: dict[int, Variable] = {}

    def rule(b: Builder, inst: Inst) -> Value:
        mask = sampler_mask(inst)
        if mask not in samplers:
            binding = launch.FIRST_SAMPLER_BINDING + len(samplers)
            name = f"sampler.{mask:#x}"
            variable = Variable(name, SAMPLER, spaces.UNIFORM_CONSTANT, "internal", inst.line)
            samplers[mask] = bind(module, variable, launch.PROGRAM_SET, binding)
            launch.record(module, "LiteralSampler", launch.PROGRAM_SET, binding, mask)
        return b.emit(ops.RESOURCE_HANDLE, SAMPLER, [samplers[mask], i32(0)])

    for fn in module.definitions():
        if CONSTANT_SAMPLER in fn.ops():
            rewrite(fn, rule, {CONSTANT_SAMPLER})
