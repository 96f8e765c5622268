"""What a host must do to launch the kernels of a Vulkan module, kept as metadata.

Each node of `!spirv.Reflection` is an instruction of NonSemantic.ClspvReflection, or of our own set
beside it: its name, and its operands as integers, strings, functions and earlier nodes.

    !0 = !{!"Kernel", ptr @saxpy, !"saxpy", i32 3, i32 0, !""}
    !1 = !{!"ArgumentStorageBuffer", !0, i32 1, i32 0, i32 0}       ordinal 1 at set 0, binding 0
"""

from __future__ import annotations

from typing import Final

from spvbackend.ir.annotations import Operand, operand
from spvbackend.ir.constants import i32, int_value
from spvbackend.ir.values import MDNode, MDString, Module, Variable

CLSPV_SET: Final = "NonSemantic.ClspvReflection.5"
OWN_SET: Final = "NonSemantic.spvbackend.1"
RECORDS: Final = "spirv.Reflection"
_LENGTH_ID: Final = "spirv.LengthId"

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


def size_at_launch(variable: Variable, spec_id: int) -> None:
    """Make a specialization constant the length of a Workgroup variable of type `[0 x T]`."""
    variable.metadata[_LENGTH_ID] = MDNode([i32(spec_id)])


def length_id(variable: Variable) -> int | None:
    """The id of the specialization constant that is the variable's length, if it has one."""
    node = variable.metadata.get(_LENGTH_ID)
    return int_value(node.operands[0]) if node is not None and node.operands else None
