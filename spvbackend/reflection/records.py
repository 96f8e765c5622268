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


@attrs.frozen
class SpecializationConstant:
    id: int
    name: str
    type: str
    size: int
    default: bool | int | float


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

    def to_json(self) -> str:
        """JSON has no infinity or NaN, so such a default is a string."""
        text = json.dumps(attrs.asdict(self))
        return json.dumps(json.loads(text, parse_constant=str), indent=2) + "\n"
