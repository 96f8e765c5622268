"""The records of `Result.reflection`. docs/library.md describes each field."""

from __future__ import annotations

import json

import attrs


@attrs.frozen
class KernelArgument:
    name: str
    type: str
    kind: str
    size: int | None
    passed_in: str | None = None
    set: int | None = None
    binding: int | None = None
    offset: int | None = None
    specialization_id: int | None = None
    element_size: int | None = None
    channel_order_offset: int | None = None
    channel_type_offset: int | None = None
    sampler_mask_offset: int | None = None


@attrs.frozen
class InterfaceVariable:
    name: str
    type: str
    location: int


@attrs.frozen
class EntryPoint:
    name: str
    stage: str
    workgroup_size: tuple[int, ...] | None
    arguments: tuple[KernelArgument, ...]
    inputs: tuple[InterfaceVariable, ...]
    outputs: tuple[InterfaceVariable, ...]
    workgroup_size_ids: tuple[int, ...] | None = None
    subgroup_size: int | None = None


@attrs.frozen
class Binding:
    set: int
    binding: int
    name: str
    kind: str
    count: int
    read: bool
    written: bool


@attrs.frozen
class PushConstantMember:
    type: str
    offset: int
    size: int


@attrs.frozen
class PushConstants:
    name: str
    size: int
    members: tuple[PushConstantMember, ...]
    set: int | None = None
    binding: int | None = None


@attrs.frozen
class SpecializationConstant:
    id: int
    name: str
    type: str
    size: int
    default: bool | int | float


@attrs.frozen
class Symbol:
    name: str
    offset: int
    size: int


@attrs.frozen
class ProgramBuffer:
    set: int
    binding: int
    constant: bool
    size: int
    data: bytes
    symbols: tuple[Symbol, ...]


@attrs.frozen
class LiteralSampler:
    set: int
    binding: int
    mask: int


@attrs.frozen
class PrintfString:
    id: int
    text: str
    argument_sizes: tuple[int, ...]


@attrs.frozen
class PrintfBuffer:
    set: int
    binding: int
    size: int
    strings: tuple[PrintfString, ...]

    def text(self, data: bytes) -> str:
        """What was printed, from the buffer's bytes after a launch."""
        from spvbackend.reflection.printing import printed

        return printed(self, data)


@attrs.frozen
class Reflection:
    entry_points: tuple[EntryPoint, ...]
    bindings: tuple[Binding, ...]
    push_constants: tuple[PushConstants, ...]
    specialization_constants: tuple[SpecializationConstant, ...]
    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]
    vulkan_features: tuple[str, ...]
    vulkan_extensions: tuple[str, ...]
    program_buffers: tuple[ProgramBuffer, ...] = ()
    literal_samplers: tuple[LiteralSampler, ...] = ()
    global_offset_ids: tuple[int, ...] | None = None
    work_dim_id: int | None = None
    vulkan_properties: tuple[str, ...] = ()
    printf_buffer: PrintfBuffer | None = None

    def to_json(self) -> str:
        """JSON has no infinity or NaN, so such a default is a string. Bytes are hexadecimal."""
        text = json.dumps(attrs.asdict(self), default=bytes.hex)
        return json.dumps(json.loads(text, parse_constant=str), indent=2) + "\n"
