"""Written by tools/tablegen from tablegen_defs/spaces.yaml. Do not edit."""

from spvbackend.light_typing import Final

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

IMAGE: Final = 100

PHYSICAL_STORAGE_BUFFER: Final = 5349

STORAGE_CLASS: Final = {
    0: 'Function',
    1: 'CrossWorkgroup',
    2: 'UniformConstant',
    3: 'Workgroup',
    4: 'Generic',
    5: 'DeviceOnlyINTEL',
    6: 'HostOnlyINTEL',
    7: 'Input',
    8: 'Output',
    9: 'CodeSectionINTEL',
    10: 'Private',
    11: 'StorageBuffer',
    12: 'Uniform',
    13: 'PushConstant',
    100: 'Image',
    5349: 'PhysicalStorageBuffer',
}

OWN: Final = (0, 10)

SHARED: Final = (3, 11, 5349)

READ_ONLY: Final = (2, 7, 12, 13)

EXPLICITLY_LAID_OUT: Final = (11, 12, 13, 5349)

STAGE_INTERFACE: Final = (7, 8)

IN_CROSS_WORKGROUP: Final = (5, 6)
