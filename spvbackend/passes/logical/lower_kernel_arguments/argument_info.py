"""What `clGetKernelArgInfo` says of a parameter, from the metadata that clang leaves."""

from __future__ import annotations

from spvbackend.ir import spaces, types
from spvbackend.ir.launch import record
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Function, MDNode, MDString, Module
from spvbackend.light_typing import Final

# OpenCL's CL_KERNEL_ARG_ADDRESS_*, CL_KERNEL_ARG_ACCESS_* and CL_KERNEL_ARG_TYPE_*.
_GLOBAL: Final = 0x119B
_ADDRESS: Final = {spaces.WORKGROUP: 0x119C, spaces.UNIFORM_CONSTANT: 0x119D}
_PRIVATE: Final = 0x119E
_ACCESS: Final = {"read_only": 0x11A0, "write_only": 0x11A1, "read_write": 0x11A2}
_NO_ACCESS: Final = 0x11A3
_QUALIFIERS: Final = {"const": 1, "restrict": 2, "volatile": 4}


def copied_type(param: Argument) -> Type | None:
    """The type of a value that is passed as a pointer to the kernel's own copy of it."""
    held = param.attrs.get("byval") or param.attrs.get("byref")
    return held if isinstance(held, Type) else None


def parameter_name(kernel: Function, ordinal: int) -> str:
    return _text(kernel, "kernel_arg_name", ordinal) or kernel.params[ordinal].name


def argument_info(module: Module, kernel: Function, ordinal: int) -> MDNode:
    param = kernel.params[ordinal]
    ty = copied_type(param) or param.type
    address = _GLOBAL if ty.name == "spirv.Image" else _PRIVATE
    if ty.kind == types.POINTER and ty is param.type:
        address = _ADDRESS.get(ty.space, _GLOBAL)
    access = _ACCESS.get(_text(kernel, "kernel_arg_access_qual", ordinal), _NO_ACCESS)
    words = _text(kernel, "kernel_arg_type_qual", ordinal).split()
    qualifiers = sum([bit for word, bit in _QUALIFIERS.items() if word in words])
    spelling = _text(kernel, "kernel_arg_type", ordinal) or str(ty)
    name = parameter_name(kernel, ordinal)
    return record(module, "ArgumentInfo", name, spelling, address, access, qualifiers)


def _text(kernel: Function, key: str, ordinal: int) -> str:
    node = kernel.metadata.get(key)
    item = node.operands[ordinal] if node is not None and ordinal < len(node.operands) else None
    return item.text if isinstance(item, MDString) else ""
