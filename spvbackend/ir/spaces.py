"""Address spaces, numbered as LLVM's SPIR-V target numbers them."""

from typing import Final

FUNCTION: Final = 0
CROSS_WORKGROUP: Final = 1
UNIFORM_CONSTANT: Final = 2
WORKGROUP: Final = 3
GENERIC: Final = 4
DEVICE_ONLY: Final = 5
HOST_ONLY: Final = 6
INPUT: Final = 7
OUTPUT: Final = 8
CODE_SECTION: Final = 9
PRIVATE: Final = 10
STORAGE_BUFFER: Final = 11
UNIFORM: Final = 12
PUSH_CONSTANT: Final = 13
# LLVM has no number for these two.
IMAGE: Final = 100
PHYSICAL_STORAGE_BUFFER: Final = 5349

STORAGE_CLASS: Final = {
    FUNCTION: "Function",
    CROSS_WORKGROUP: "CrossWorkgroup",
    UNIFORM_CONSTANT: "UniformConstant",
    WORKGROUP: "Workgroup",
    GENERIC: "Generic",
    DEVICE_ONLY: "DeviceOnlyINTEL",
    HOST_ONLY: "HostOnlyINTEL",
    INPUT: "Input",
    OUTPUT: "Output",
    CODE_SECTION: "CodeSectionINTEL",
    PRIVATE: "Private",
    STORAGE_BUFFER: "StorageBuffer",
    UNIFORM: "Uniform",
    PUSH_CONSTANT: "PushConstant",
    IMAGE: "Image",
    PHYSICAL_STORAGE_BUFFER: "PhysicalStorageBuffer",
}

# Parts of CrossWorkgroup, which only an extension tells apart.
IN_CROSS_WORKGROUP: Final = (DEVICE_ONLY, HOST_ONLY)

# The spaces whose types carry Offset and ArrayStride on Vulkan.
EXPLICITLY_LAID_OUT: Final = frozenset(
    (STORAGE_BUFFER, UNIFORM, PUSH_CONSTANT, PHYSICAL_STORAGE_BUFFER)
)
