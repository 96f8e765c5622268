"""What a demangled type says that LLVM's type does not."""

from __future__ import annotations

import re

from spvbackend.dialects import demangle
from spvbackend.dialects.demangle import Node
from spvbackend.ir import types
from spvbackend.ir.handles import MATRIX
from spvbackend.ir.types import Type
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar

_SCALARS: Final = {
    "void": types.VOID, "char": types.I8, "uchar": types.I8, "short": types.I16,
    "ushort": types.I16, "int": types.I32, "uint": types.I32, "long": types.I64,
    "ulong": types.I64, "half": types.HALF, "bfloat": types.BFLOAT, "float": types.F32,
    "double": types.F64,
}  # fmt: skip
_HANDLES: Final = {
    "ocl_sampler": "Sampler", "ocl_event": "Event", "ocl_clkevent": "DeviceEvent",
    "ocl_queue": "Queue", "ocl_reserveid": "ReserveId", "__spirv_Sampler": "Sampler",
    "__spirv_Event": "Event", "__spirv_DeviceEvent": "DeviceEvent", "__spirv_Queue": "Queue",
    "__spirv_ReserveId": "ReserveId",
}  # fmt: skip
_OPENCL_NAMES: Final = ("ocl_", "memory_order", "memory_scope", "ndrange_t", "clk_", "__spirv_")
_IMAGE: Final = (
    r"(ocl_|__spirv_SampledImage__)image([123])d(_buffer)?(_array)?(_msaa)?(_depth)?(_ro|_wo|_rw)?"
)
_SPELT_OUT: Final = r"__spirv_(\w+?)__([a-z]+)((?:_[0-9]{1,9})+)"
_ACCESS: Final = {None: 0, "_ro": 0, "_wo": 1, "_rw": 2}
_BUFFER_DIM: Final = grammar.value("Dim", "Buffer")


def parameter(symbol: str, index: int) -> Node | None:
    params = demangle.demangle(symbol).params
    return params[index] if index < len(params) else None


def unqualified(node: Node) -> Node:
    while node.kind == demangle.QUALIFIED:
        node = node.children[0]
    return node


def innermost(node: Node) -> Node:
    """The type inside all pointers, qualifiers, vectors and arrays."""
    while node.kind in (demangle.POINTER, demangle.QUALIFIED, demangle.VECTOR, demangle.ARRAY):
        node = node.children[0]
    return node


def is_unsigned(node: Node) -> bool:
    inner = innermost(node)
    return inner.kind == demangle.BUILTIN and (inner.name[0] == "u" or inner.name == "bool")


def is_programs_own(node: Node) -> bool:
    """Whether it names a class, so that its function overloads a builtin and is not one."""
    inner = innermost(node)
    return inner.kind == demangle.NAMED and not inner.name.startswith(_OPENCL_NAMES)


def value_type(node: Node) -> Type | None:
    """The type of a scalar, a vector or a handle."""
    node = unqualified(node)
    if node.kind == demangle.BUILTIN:
        return _SCALARS.get(node.name)
    if node.kind == demangle.VECTOR:
        elem = _SCALARS.get(node.children[0].name, types.VOID)
        fits = elem is not types.VOID and node.number in (2, 3, 4, 8, 16)
        return types.vector_type(elem, node.number) if fits else None
    if node.kind == demangle.POINTER:  # SPIR-V-friendly names spell a handle as a pointer
        inner = unqualified(node.children[0])
        return _handle(inner) if inner.name.startswith("__spirv_") else None
    return _handle(node)


def pointee_type(node: Node) -> Type | None:
    """What a pointer points to, unless that is `void` or a class."""
    node = unqualified(node)
    found = value_type(node.children[0]) if node.kind == demangle.POINTER else None
    return None if found is types.VOID else found


def handle_type(name: str) -> Type | None:
    """The type that clang mangles as `ocl_image2d_ro`, `ocl_sampler` and so on."""
    if name in _HANDLES:
        return types.target_type("spirv." + _HANDLES[name])
    image = re.fullmatch(_IMAGE, name)
    if image is not None:
        dim = _BUFFER_DIM if image[3] else int(image[2]) - 1
        depth, arrayed, multisampled = (int(image[group] is not None) for group in (6, 4, 5))
        ints = (dim, depth, arrayed, multisampled, 0, 0, _ACCESS[image[7]])
        kind = "spirv.Image" if image[1] == "ocl_" else "spirv.SampledImage"
        return types.target_type(kind, (types.VOID,), ints)
    spelt = re.fullmatch(_SPELT_OUT, name)
    if spelt is None or spelt[2] not in _SCALARS:
        return None
    numbers = tuple([int(number) for number in spelt[3][1:].split("_")])
    return types.target_type("spirv." + spelt[1], (_SCALARS[spelt[2]],), numbers)


def _handle(node: Node) -> Type | None:
    if node.kind != demangle.NAMED:
        return None
    if node.name == "__spirv_CooperativeMatrixKHR" and len(node.children) == 5:
        elem = _SCALARS.get(node.children[0].name)
        numbers = tuple([child.number for child in node.children[1:]])
        return None if elem is None else types.target_type(MATRIX, (elem,), numbers)
    return handle_type(node.name)
