"""What a host must do to launch the kernels of a Vulkan module, kept as metadata.

Each node of `!spirv.Reflection` is an instruction of NonSemantic.ClspvReflection, or of our own set
beside it: its name, and its operands as integers, strings, functions and earlier nodes.

    !0 = !{!"Kernel", ptr @saxpy, !"saxpy", i32 3, i32 0, !""}
    !1 = !{!"ArgumentStorageBuffer", !0, i32 1, i32 0, i32 0}       ordinal 1 at set 0, binding 0
"""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.annotations import LENGTH_ID, RECORDS, Operand, operand
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32, int_value
from spvbackend.ir.values import Inst, MDNode, MDString, Module, Value, Variable
from spvbackend.light_typing import Final

CLSPV_SET: Final = "NonSemantic.ClspvReflection.5"
OWN_SET: Final = "NonSemantic.spvbackend.1"
SHARED_SIZE: Final = ops.op("launch.shared_size")
_GIVEN: Final = "spirv.Launch"

# What the pipeline may give through specialization constants, with the default of each component.
WORKGROUP_SIZE: Final = "WorkgroupSize"
DEFAULTS: Final = {WORKGROUP_SIZE: (1, 1, 1), "GlobalOffset": (0, 0, 0), "WorkDim": (3,)}

# A kernel's own descriptors are in one set, and those that all kernels share in the next.
ARGUMENT_SET: Final = 0
PROGRAM_SET: Final = 1
CONSTANTS_BINDING: Final = 0
VARIABLES_BINDING: Final = 1
PRINTF_BINDING: Final = 2
FIRST_SAMPLER_BINDING: Final = 3


def record(module: Module, name: str, *operands: Operand) -> MDNode:
    node = MDNode([MDString(name), *map(operand, operands)])
    module.metadata.setdefault(RECORDS, []).append(node)
    return node


def record_name(node: MDNode) -> str:
    first = node.operands[0] if node.operands else None
    return first.text if isinstance(first, MDString) else ""


def records(module: Module, name: str) -> list[MDNode]:
    return [node for node in module.metadata.get(RECORDS, []) if record_name(node) == name]


def spec_ids(module: Module, name: str) -> list[int]:
    """The ids of the constants for a key of `DEFAULTS`, if they have been chosen."""
    found = records(module, "SpecConstant" + name)
    return [int_value(item) or 0 for item in found[0].operands[1:]] if found else []


def read_given(b: Builder, name: str) -> Value:
    """What the pipeline gives for a key of `DEFAULTS`. `lower-kernel-arguments` chooses the ids."""
    components = []
    for axis, default in enumerate(DEFAULTS[name]):
        inst = b.make(ops.op("OpSpecConstant"), types.I32, [i32(default)])
        inst.edit().metadata[_GIVEN] = MDNode([MDString(name), i32(axis)])
        components.append(b.insert(inst))
    if len(components) == 1:
        return components[0]
    return b.construct(types.vector_type(types.I32, len(components)), components)


def take_given(inst: Inst) -> tuple[str, int] | None:
    """The name and the axis that `read_given` marked a constant with. The mark is removed."""
    node = inst.attached(_GIVEN)
    if node is None:
        return None
    del inst.edit().metadata[_GIVEN]
    name, axis = record_name(node), int_value(node.operands[-1]) if node.operands else None
    return (name, axis) if axis is not None and axis < len(DEFAULTS.get(name, ())) else None


def size_at_launch(variable: Variable, spec_id: int) -> None:
    """Make a specialization constant the length of a Workgroup variable of type `[0 x T]`."""
    variable.metadata[LENGTH_ID] = MDNode([i32(spec_id)])
