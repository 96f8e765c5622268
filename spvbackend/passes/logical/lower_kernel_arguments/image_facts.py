"""What a kernel must know of its images and samplers, and only the host can tell it.

Vulkan has no query of an image's format. And its samplers take unnormalized coordinates only for
plain 1D and 2D images, so for the others the sampler is a normalized one and the kernel divides by
the size. Whether to do that depends on the sampler that the program gave.

Each such fact is a word among the push constants, as ClspvReflection describes it.
"""

from __future__ import annotations

from spvbackend.analysis.kernel_images import image_axes, lacks_texels
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32, int_value
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.values import Argument, Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_kernel_arguments import handles
from spvbackend.passes.logical.lower_kernel_arguments.shadows import Shadows, origins

# The record of each query, and OpenCL's number for the first of SPIR-V's enumerants.
_QUERIES: Final = {
    ops.op("OpImageQueryOrder"): ("ImageArgumentInfoChannelOrderPushConstant", 0x10B0),
    ops.op("OpImageQueryFormat"): ("ImageArgumentInfoChannelDataTypePushConstant", 0x10D0),
}
_SAMPLER_MASK: Final = "NormalizedSamplerMaskPushConstant"
_SAMPLE: Final = ops.op("OpImageSampleExplicitLod")
_COMBINE: Final = ops.op("OpSampledImage")

# The record that describes a word, and the ordinal of the parameter that it is about.
Fact = tuple[str, int]


def ask_for_facts(kernel: Function) -> dict[Fact, Argument]:
    """Rewrite the kernel to use the facts that it needs. The caller forwards each to its word."""
    if not any([lacks_texels(param.type) for param in kernel.params]):
        return {}
    facts = _Facts(kernel)
    samples = [
        inst
        for block in kernel.blocks
        for inst in block.insts
        if inst.op is _SAMPLE and isinstance(inst.args[0], Inst) and inst.args[0].op is _COMBINE
    ]
    for sample in samples:
        image, sampler = _parts(sample)
        axes, arrayed = image_axes(image.type)
        for origin in origins(sampler) if axes == 3 or arrayed else []:
            facts.normalize(origin)
    rewrite(kernel, facts.rule, {_SAMPLE, *_QUERIES})
    facts.shadows.place(kernel)
    return facts.words


def _parts(sample: Inst) -> tuple[Value, Value]:
    combined = sample.args[0]
    assert isinstance(combined, Inst)
    return combined.args[0], combined.args[1]


class _Facts:
    """`masks` are the program's own values for the samplers that are made normalized."""

    __slots__ = ("kernel", "masks", "shadows", "words")

    def __init__(self, kernel: Function) -> None:
        self.kernel = kernel
        self.words: dict[Fact, Argument] = {}
        self.masks: dict[Value, Value] = {}
        self.shadows = Shadows()

    def word(self, record: str, handle: Value) -> Value:
        if not isinstance(handle, Argument):
            raise Reject("on Vulkan this image or sampler must come from a kernel's parameter")
        fact = (record, self.kernel.params.index(handle))
        return self.words.setdefault(fact, Argument(types.I32))

    def normalize(self, sampler: Value) -> None:
        if sampler in self.masks:
            return
        if isinstance(sampler, Argument):
            self.masks[sampler] = self.word(_SAMPLER_MASK, sampler)
        elif isinstance(sampler, Inst) and sampler.op is handles.CONSTANT_SAMPLER:
            mask = handles.sampler_mask(sampler)
            if not mask & handles.NORMALIZED:
                self.masks[sampler], sampler.args[1] = i32(mask), i32(1)

    def rule(self, b: Builder, inst: Inst) -> Value | None:
        first = inst.args[0]
        if inst.op in _QUERIES:
            record, base = _QUERIES[inst.op]
            word = self.shadows.of(first, lambda image: self.word(record, image))
            return b.resize(b.sub(word, base), inst.type)
        if isinstance(first, Inst) and first.op is _COMBINE:
            image, sampler = _parts(inst)
            if any([origin in self.masks for origin in origins(sampler)]):
                as_given = i32(handles.NORMALIZED)
                mask = self.shadows.of(sampler, lambda origin: self.masks.get(origin, as_given))
                inst.args[1] = _normalized(b, image, inst.args[1], mask)
        return None


def _normalized(b: Builder, image: Value, coordinate: Value, mask: Value) -> Value:
    """u / size. For the nearest texel u is first its centre, so that rounding cannot leave it."""
    ty, (axes, _), known = coordinate.type, image_axes(image.type), int_value(mask)
    whole = b.spv("OpImageQuerySizeLod", ty.with_scalar(types.I32), image, 0)
    centre = b.fadd(b.intrinsic("llvm.floor", ty, coordinate), 0.5)
    if known is None:
        centre = b.select(b.icmp("eq", b.and_(mask, handles.LINEAR), 0), centre, coordinate)
    elif known & handles.LINEAR:
        centre = coordinate
    scaled = b.fdiv(centre, b.cast(ops.UITOFP, whole, ty))
    if ty.lanes > axes:  # the layer is a number under any sampler
        scaled = b.shuffle(scaled, coordinate, [*range(axes), ty.lanes + axes])
    if known is not None:
        return scaled
    return b.select(b.icmp("eq", b.and_(mask, handles.NORMALIZED), 0), scaled, coordinate)
