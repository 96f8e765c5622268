"""The parameters that the OpenCL environment allows a kernel."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.launch import SHARED_SIZE
from spvbackend.ir.rewrite import update_operands
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Block, Function, Module, Value
from spvbackend.light_typing import Final

_HOST_SPACES: Final = (
    spaces.CROSS_WORKGROUP, spaces.WORKGROUP, spaces.UNIFORM_CONSTANT, *spaces.IN_CROSS_WORKGROUP,
)  # fmt: skip
_LOCAL: Final = types.pointer_type(spaces.WORKGROUP)
_WIDTHS: Final = (8, 16, 32, 64)
_LENGTHS: Final = (1, 2, 3, 4, 8, 16)
_DEVICE_HANDLES: Final = ("spirv.Event", "spirv.DeviceEvent", "spirv.ReserveId")


def kernel_parameters(module: Module, ctx: Context) -> None:
    """Pass Booleans as the bytes that memory holds, and warn of what a host cannot pass at all.

    Requires: nothing calls an entry point.
    Ensures:  no parameter of an entry point is or holds an i1. A kernel that reads the size of its
              dynamic shared memory has that as its last parameter.
    """
    with_local = [fn for fn in module.functions if fn.params and fn.params[-1].type is _LOCAL]
    if any([SHARED_SIZE in fn.ops() for fn in with_local]):
        from spvbackend.transforms.dynamic_shared import pass_size_as_parameter

        pass_size_as_parameter(module)
    for fn in module.functions:
        if execution_model(fn) and "_block_invoke" not in fn.name:  # which the device launches
            if any([_holds_boolean(ty) for ty in fn.value_type.fields]):
                _pass_booleans_as_bytes(fn, module)
            for index, param in enumerate(fn.params, 1):
                fault = _fault(param)
                if fault:
                    ctx.warn(
                        f"OpenCL does not allow parameter {index} of the kernel '{fn.name}', "
                        f"which is {fault}",
                        fn.line,
                    )


def _fault(param: Argument) -> str:
    ty = param.type
    if ty.kind == types.POINTER:
        if ty.space in _HOST_SPACES or "byval" in param.attrs or "byref" in param.attrs:
            return ""
        memory = spaces.STORAGE_CLASS.get(ty.space, f"addrspace({ty.space})")
        return f"a pointer to {memory} memory; use addrspace(1), or byval for a value"
    if ty.kind == types.ARRAY:
        return "an array; wrap it in a struct"
    if ty.kind == types.TARGET and ty.name in _DEVICE_HANDLES:
        return f"a {ty.name}; make it in the kernel"
    if ty.lanes not in _LENGTHS:
        return f"a vector of {ty.lanes} lanes; use 2, 3, 4, 8 or 16"
    if ty.scalar.kind in (types.INT, types.FLOAT) and ty.scalar.bits not in _WIDTHS:
        return f"of the type {ty}; use 8, 16, 32 or 64 bits"
    return ""


def _holds_boolean(ty: Type) -> bool:
    return any([part.scalar is types.I1 for part in types.held_types(ty)])


def _pass_booleans_as_bytes(fn: Function, module: Module) -> None:
    b = Builder(fn, Block(), fn.line)
    for index, param in enumerate(fn.params):
        if _holds_boolean(param.type):
            passed = fn.params[index] = Argument(_passed(param.type, module), param.name)
            param.forward = _received(b, passed, param.type)
    fn.value_type = types.function_type(types.VOID, tuple([param.type for param in fn.params]))
    insts = fn.blocks[0].insts
    start = next(index for index, inst in enumerate(insts) if inst.op is not ops.ALLOCA)
    insts[start:start] = b.block.insts
    update_operands(fn)


def _passed(ty: Type, module: Module) -> Type:
    if not _holds_boolean(ty):
        return ty
    if ty.kind == types.STRUCT:
        return types.struct_type(tuple([_passed(field, module) for field in ty.fields]), ty.flag)
    if ty.kind == types.ARRAY:
        return types.array_type(_passed(ty.elem, module), ty.count)
    return types.int_type(8 * module.layout.size(ty))


def _received(b: Builder, value: Value, ty: Type) -> Value:
    """A Boolean is the low bit of its byte, and the lanes of a vector are the low bits in turn."""
    if value.type is ty:
        return value
    if not ty.is_aggregate:
        return b.bitcast(b.resize(value, types.int_type(ty.lanes)), ty)
    members = [_received(b, b.extract(value, at), ty.member(at)) for at in range(ty.length)]
    return b.construct(ty, members) if members else constants.zero(ty)
