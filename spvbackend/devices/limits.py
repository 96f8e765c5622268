"""How much of each of a device's limits a module takes."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from math import prod
from typing import Final, NamedTuple, Protocol

from spvbackend.reflection.index import Index
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction

_COUNTED_AS: Final = {
    "sampler": ("Samplers",),
    "combined_image_sampler": ("Samplers", "SampledImages"),
    "sampled_image": ("SampledImages",),
    "uniform_texel_buffer": ("SampledImages",),
    "storage_image": ("StorageImages",),
    "storage_texel_buffer": ("StorageImages",),
    "uniform_buffer": ("UniformBuffers",),
    "storage_buffer": ("StorageBuffers",),
    "input_attachment": ("InputAttachments",),
}
# By stage and storage class: the limit, and how much of it one location takes.
_LOCATIONS: Final = {
    ("Vertex", "Input"): ("maxVertexInputAttributes", 1),
    ("Vertex", "Output"): ("maxVertexOutputComponents", 4),
    ("Fragment", "Input"): ("maxFragmentInputComponents", 4),
    ("Fragment", "Output"): ("maxFragmentOutputAttachments", 1),
}


class Definition(Protocol):
    name: str
    args: list[int]


class Use(NamedTuple):
    """With `inst`, the module has come to `amount` of a limit. `what` has {} for the amount."""

    limit: str
    amount: int
    inst: Instruction
    what: str


def uses_of_limits(index: Index) -> Iterator[Use]:
    """A size that a specialization constant sets counts at its default."""
    for entry in index.all("OpEntryPoint"):
        variables = index.variables_of(entry)
        yield from _workgroup_size(index, entry)
        yield from _memory(index, variables)
        yield from _descriptors(index, variables)
        yield from _locations(index, grammar.spell("ExecutionModel", entry.args[0]), variables)
    yield from _texel_offsets(index)


def _workgroup_size(index: Index, entry: Instruction) -> Iterator[Use]:
    size, function = index.workgroup_size(entry.args[1]), index.defined[entry.args[1]]
    if size is not None:
        for axis, length in enumerate(size):
            what = f"the workgroup's size in {'xyz'[axis]} is {{}}"
            yield Use(f"maxComputeWorkGroupSize[{axis}]", length, function, what)
        what = "the workgroup has {} invocations"
        yield Use("maxComputeWorkGroupInvocations", prod(size), function, what)


def _memory(index: Index, variables: list[Instruction]) -> Iterator[Use]:
    shared = 0
    for variable in variables:
        storage, ty = index.storage_class(variable), index.pointee(variable)
        if storage == "Workgroup":
            size, alignment = standard_layout(index.defined, ty.result)
            shared += -shared % alignment + size
            yield Use(
                "maxComputeSharedMemorySize", shared, variable, "workgroup memory takes {} bytes"
            )
        elif storage == "PushConstant":
            yield Use(
                "maxPushConstantsSize", index.extent(ty), variable, "push constants take {} bytes"
            )
        elif storage == "Uniform":
            block = ty if ty.name == "OpTypeStruct" else index.defined[ty.args[0]]
            what = "the uniform buffer takes {} bytes"
            yield Use("maxUniformBufferRange", index.extent(block), variable, what)


def standard_layout(defined: Mapping[int, Definition], ty: int) -> tuple[int, int]:
    """The size and alignment in a storage buffer, by which Vulkan bounds workgroup memory."""
    name, args = defined[ty].name, defined[ty].args
    if name == "OpTypeArray":
        size, alignment = standard_layout(defined, args[0])
        return (size + -size % alignment) * defined[args[1]].args[0], alignment
    if name == "OpTypeStruct":
        end, largest = 0, 1
        for member in args:
            size, alignment = standard_layout(defined, member)
            end, largest = end + -end % alignment + size, max(largest, alignment)
        return end + -end % largest, largest
    if name == "OpTypeVector":
        size = standard_layout(defined, args[0])[0] * args[1]
    else:
        size = args[0] // 8 if name in ("OpTypeInt", "OpTypeFloat") else 4
    return size, 1 << (size - 1).bit_length()


def _descriptors(index: Index, variables: list[Instruction]) -> Iterator[Use]:
    counts: dict[str, dict[tuple[int, int], int]] = {}  # by limit, and by set and binding
    for variable in variables:
        binding = index.decoration(variable.result, "Binding")
        if binding is None:
            continue
        number = index.decoration(variable.result, "DescriptorSet") or 0
        yield Use("maxBoundDescriptorSets", number + 1, variable, "{} descriptor sets are needed")
        kind, count = index.descriptors(variable)
        limits = [f"maxPerStageDescriptor{name}" for name in _COUNTED_AS.get(kind, ())]
        for limit in limits + ["maxPerStageResources"] * (kind != "sampler"):
            slots = counts.setdefault(limit, {})
            slots[number, binding] = max(slots.get((number, binding), 1), count)
            yield Use(limit, sum(slots.values()), variable, "the stage has {} such descriptors")


def _locations(index: Index, stage: str, variables: list[Instruction]) -> Iterator[Use]:
    for variable in variables:
        location = index.decoration(variable.result, "Location")
        row = _LOCATIONS.get((stage, index.storage_class(variable)))
        if location is not None and row is not None:
            end = location + _location_count(index, index.pointee(variable))
            yield Use(row[0], end * row[1], variable, f"locations up to {end - 1} count as {{}}")


def _location_count(index: Index, ty: Instruction) -> int:
    if ty.name == "OpTypeArray":
        return index.number(ty.args[1]) * _location_count(index, index.defined[ty.args[0]])
    if ty.name == "OpTypeStruct":
        return sum(_location_count(index, index.defined[member]) for member in ty.args)
    return 2 if index.extent(ty) > 16 else 1


def _texel_offsets(index: Index) -> Iterator[Use]:
    for name in index.names_in_use():
        if not name.startswith("OpImage"):
            continue
        for inst in index.all(name):
            offset = index.image_operands(inst).get("ConstOffset")
            if offset is None:
                continue
            constant = index.defined[offset]
            limit = "TexelGatherOffset" if "Gather" in name else "TexelOffset"
            for part in constant.args if constant.name == "OpConstantComposite" else [offset]:
                value = (index.number(part) + 2**31) % 2**32 - 2**31
                yield Use(("min" if value < 0 else "max") + limit, value, inst, "an offset is {}")
