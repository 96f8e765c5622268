"""Where the flat pointers that a kernel is given point."""

from __future__ import annotations

from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import users
from spvbackend.ir.types import Type
from spvbackend.ir.values import (
    Argument,
    Block,
    Function,
    Inst,
    Value,
)
from spvbackend.light_typing import Final

_BY_VALUE: Final = ("byval", "byref")


def place_parameters(kernel: Function, layout: DataLayout) -> None:
    """A flat parameter is a buffer, or else the kernel's own copy of a value."""
    b, used_by = Builder(kernel, Block(), kernel.line), users(kernel)
    for index, param in enumerate(kernel.params):
        if param.type.kind != types.POINTER:
            continue
        copied = [param.attrs[key] for key in _BY_VALUE if key in param.attrs]
        if copied:
            kept = {key: it for key, it in param.attrs.items() if key == "align"}
            placed = Argument(types.PTR, param.name, {**kept, "byval": copied[0]})
        elif param.type.space == spaces.GENERIC:
            placed = Argument(types.pointer_type(spaces.CROSS_WORKGROUP), param.name, param.attrs)
        else:
            continue
        kernel.params[index] = placed
        pointer: Value = placed
        if copied and isinstance(copied[0], Type) and not _is_only_read(param, used_by):
            pointer = _own_copy(b, placed, copied[0], layout)
        param.forward = b.cast(ops.ADDRSPACECAST, pointer, param.type)
    kernel.blocks[0].insts[:0] = b.block.insts
    kinds = tuple([param.type for param in kernel.params])
    kernel.value_type = types.function_type(kernel.result_type, kinds, kernel.value_type.flag)


def _is_only_read(param: Argument, used_by: dict[Value, list[Inst]]) -> bool:
    pointers: list[Value] = [param]
    for pointer in pointers:  # a worklist
        for user in used_by.get(pointer, []):
            if user.op is ops.GEP or user.op is ops.ADDRSPACECAST:
                pointers.append(user)
            elif user.op is not ops.LOAD:
                return "readonly" in param.attrs
    return True


def _own_copy(b: Builder, param: Argument, ty: Type, layout: DataLayout) -> Value:
    """A runtime may give all the work-items of a group one copy of an argument, as PoCL does."""
    variable = b.make(ops.ALLOCA, types.PTR, [])
    stated = str(param.attrs.get("align", ""))
    variable.elem, variable.align = ty, int(stated) if stated.isdecimal() else layout.alignment(ty)
    size = constants.i32(layout.size(ty))
    copy = b.make(ops.MEMCPY, types.VOID, [b.insert(variable), param, size])
    copy.align = variable.align
    b.insert(copy)
    return variable
