"""The pointers that functions still take: those of a library's exports, and of its imports.

A parameter is a root whose type its function's own uses give, and whose caller must pass exactly
such a variable. A device address is an i64.
"""

from __future__ import annotations

import re

from spvbackend.diagnostics import Reject
from spvbackend.ir import atomics, ops, spaces, types
from spvbackend.ir.handles import BUFFER, is_handle, is_reference, leaf_types
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Function, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.logical.legalize_memory.numbers import Numbers, is_device_address
from spvbackend.passes.logical.legalize_memory.offsets import ZERO
from spvbackend.passes.logical.legalize_memory.roots import FIXED, RESOURCE, Pointer, Root, Roots

_SPACES: Final = (spaces.FUNCTION, spaces.PRIVATE, spaces.WORKGROUP)


def lower_signature(fn: Function, roots: Roots) -> None:
    """Give the function legal parameters. The old ones are forwarded, or are origins."""
    params = []
    for param in fn.params:
        ty = param.type
        new = Argument(ty, param.name) if ty.has_pointer else param
        if is_device_address(ty):
            new.type = types.I64
            param.forward = Pointer(ty, (roots.device,), new, ZERO)
        elif is_reference(ty):
            _add_root(fn, roots, param, new)
        elif ty.has_pointer:
            new.type = _passed(fn, roots, ty)
            param.forward = new
        params.append(new)
    fn.params = params
    result = _passed(fn, roots, fn.result_type)
    fn.value_type = types.function_type(result, tuple([p.type for p in params]), fn.value_type.flag)


def _passed(fn: Function, roots: Roots, ty: Type) -> Type:
    for leaf in leaf_types(ty):
        if is_reference(leaf) and not is_device_address(leaf):
            raise Reject(
                f"'{fn.name}' passes a {leaf} in {ty} or as its result, which Vulkan cannot; "
                "define it in this module with internal linkage, so that it is inlined",
                fn.line,
            )
    return roots.storage.value_type(ty)


def _add_root(fn: Function, roots: Roots, param: Argument, new: Argument) -> None:
    ty = param.type
    if is_handle(ty) and ty.name != BUFFER:
        root = Root(RESOURCE, new, spaces.UNIFORM_CONSTANT, ty, param.name, fn.line)
    elif ty.kind == types.POINTER and ty.space in _SPACES:
        declared = _pointee(fn, param, roots.layout)
        root = Root(FIXED, new, ty.space, declared, param.name, fn.line)
        root.bounded = "byval" in param.attrs or "sret" in param.attrs
        if declared is not types.VOID:
            root.type = roots.storage.stored_type(declared, False)
        if root.type is types.VOID and fn.blocks:
            root.type = types.I32
        new.type = types.pointer_type(ty.space, root.type)
    else:
        raise Reject(
            f"Vulkan cannot pass a {ty} to '{fn.name}'; define it in this module with internal "
            "linkage, so that it is inlined",
            fn.line,
        )
    root.owner = fn
    roots.add(param, root)


def _pointee(fn: Function, param: Argument, layout: DataLayout) -> Type:
    """The type that an attribute gives a parameter, or else the largest that it is used with.

    Where more bytes are dereferenceable or initialized, it is an array of that.
    """
    found = [value for value in param.attrs.values() if isinstance(value, Type)]
    if param.type.elem is not types.VOID:
        found.append(param.type.elem)
    if found:
        return found[0]
    for block in fn.blocks:
        for inst in block.insts:
            if inst.op is ops.GEP and inst.args[0] is param and len(inst.args) > 2:
                found.append(inst.elem)
            elif _is_access(inst) and atomics.address(inst) is param:
                found.append(atomics.accessed_type(inst))
    known = f"{param.attrs.get('dereferenceable', '')} {param.attrs.get('initializes', '')}"
    size = max([0, *map(int, re.findall(r"\d+", known))])
    if not found:
        return types.array_type(types.I32, -(-size // 4)) if size else types.VOID
    largest = max(found, key=layout.size)
    count = -(-size // max(layout.size(largest), 1))
    return types.array_type(largest, count) if count > 1 else largest


def _is_access(inst: Inst) -> bool:
    return inst.op in (ops.LOAD, ops.STORE, ops.CMPXCHG) or inst.op.family == ops.ATOMICRMW


def pass_arguments(numbers: Numbers, callee: Function, given: list[Value]) -> list[Value]:
    """The arguments of a call. An import takes its pointees from its first call."""
    passed = []
    for param, value in zip(callee.params, given, strict=False):
        if not is_reference(param.type):
            passed.append(numbers.lowered(value))
            continue
        pointer = numbers.pointer(value)
        if param.type.kind == types.POINTER:
            if len(pointer.roots) != 1 or not pointer.offset.is_zero:
                raise Reject(
                    f"Vulkan passes only the address of a whole variable to '{callee.name}'; "
                    "define it in this module, so that it is inlined"
                )
            if param.type.elem is types.VOID:
                param.type = types.pointer_type(pointer.root.space, pointer.root.type)
                fields = tuple([item.type for item in callee.params])
                callee.value_type = types.function_type(callee.result_type, fields)
            pointer = Pointer(param.type, pointer.roots, pointer.selector, ZERO)
        passed.append(pointer)
    return passed
