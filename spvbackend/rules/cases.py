"""The reasons for which an instruction is illegal. The legalizer has rules for each."""

from spvbackend.light_typing import Final

MOVED: Final = "moved"  # it only moves a value of an illegal type, whichever that is
ODD_INTEGER: Final = "odd integer"  # it computes on integers of an illegal width
ODD_VECTOR: Final = "odd vector"  # it computes on vectors of an illegal length or lane
ODD_FLOAT: Final = "odd float"  # it computes on bfloat, or on a float that the device lacks
BOOLEAN_OPERAND: Final = "Boolean operand"  # it takes an i1 as a number
BOOLEAN_RESULT: Final = "Boolean result"  # it gives a number as an i1
OPAQUE: Final = "opaque"  # it takes a target type, which its instruction does not
INSTRUCTION: Final = "instruction"  # it is a SPIR-V instruction on illegal types
SUBGROUP: Final = "subgroup"  # it is a subgroup instruction, maybe on types that those do not take
BLOCK: Final = "block"  # it copies or fills a block of memory
KERNEL_MEMORY: Final = "kernel memory"  # it reaches memory of a type that a kernel cannot store
SHADER_MEMORY: Final = "shader memory"  # it reaches memory of a type that the device lacks
ON_VULKAN: Final = "on Vulkan"  # Vulkan lacks its instruction, or defines that otherwise
ANY_TYPE: Final = "any type"  # it needs a rule on legal types too
