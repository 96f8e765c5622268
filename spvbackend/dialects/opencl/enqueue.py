"""Device-side enqueue, and the blocks that it takes.

Clang passes a block as a kernel that wraps it and a pointer to its literal, a struct that starts
with its own size and alignment and the address of the block's function.
"""

from __future__ import annotations

import re

from spvbackend.dialects.calls import CallSite, emit, importer, size_type
from spvbackend.dialects.pointers import stored_type, strip_casts
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstExpr, i32, int_value, zero
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Function, Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

_BLOCK: Final = r".*_block_invoke(_[0-9]+)?(_kernel)?"
_MAX_LOCAL_SIZES: Final = 1024
_EVENT: Final = types.target_type("spirv.DeviceEvent")
_POINTEES: Final = {"Wait Events": _EVENT, "Ret Event": _EVENT, "Param": types.I8}


@importer("build_range")
def build_range(b: RuleBuilder, call: CallSite) -> Value:
    """ndrange_2D([offset,] global[, local]) = OpBuildNDRange global, local or 0, offset or 0"""
    count = int(call.field("dimensions"))
    ty = size_type(b) if count == 1 else types.array_type(size_type(b), count)
    values = [arg if count == 1 else b.load(ty, arg) for arg in call.args]
    values = values[1:] + values[:1] if len(values) == 3 else values
    return emit(b, call, "OpBuildNDRange", call.type, *[*values, zero(ty), zero(ty)][:3])


def _range(b: RuleBuilder, call: CallSite, value: Value) -> Value:
    """An ndrange_t, which clang passes by its address."""
    if value.type.kind != types.POINTER:
        return value
    sizes = types.array_type(size_type(b), 3)
    ty = stored_type(value)
    if ty is None or ty.fields != (types.I32, sizes, sizes, sizes):
        ty = types.struct_type((types.I32, sizes, sizes, sizes), name="struct.ndrange_t")
    return b.load(ty, value)


def _kernel(call: CallSite, invoke: Value) -> Value:
    kernel = strip_casts(invoke)
    if not isinstance(kernel, Function):
        raise call.mismatch("the block's kernel must be named directly")
    return kernel


def _block(b: RuleBuilder, call: CallSite, invoke: Value, literal: Value) -> list[Value]:
    """The operands Invoke, Param, Param Size and Param Align."""
    kernel, origin = _kernel(call, invoke), strip_casts(literal)
    ty: Type | None = stored_type(literal)
    if ty is None or not isinstance(origin, Inst | Variable):
        header = [b.load(types.I32, b.gep(types.I32, literal, field), 4) for field in (0, 1)]
    else:
        layout = b.ctx.module.layout
        header = [i32(layout.size(ty)), i32(origin.align or layout.alignment(ty))]
    return [kernel, b.typed(literal, types.I8), *header]


@importer("query_kernel")
def query_kernel(b: RuleBuilder, call: CallSite) -> Value:
    """get_kernel_work_group_size([range,] block) = OpGetKernelWorkGroupSize [range,] block..."""
    *leading, invoke, literal = call.args
    operands = [*[_range(b, call, each) for each in leading], *_block(b, call, invoke, literal)]
    return b.spv(call.operation(), call.type, *operands)


@importer("enqueue_kernel")
def enqueue_kernel(b: RuleBuilder, call: CallSite) -> Value:
    """enqueue_kernel(queue, flags, range, [events...,] block, local sizes...) = OpEnqueueKernel"""
    queue, flags, ndrange, *rest = call.args
    none = zero(types.pointer_type(spaces.GENERIC))
    events: list[Value] = [i32(0), none, none]
    if call.field("events"):
        events, rest = rest[:3], rest[3:]
    operands = [queue, flags, _range(b, call, ndrange), events[0]]
    operands += [b.typed(pointer, _EVENT) for pointer in events[1:]]
    operands += _block(b, call, rest[0], rest[1])
    count = int_value(rest[2]) if len(rest) > 2 else 0
    if count is None or count > _MAX_LOCAL_SIZES:
        raise call.mismatch("the number of local sizes must be a small constant")
    operands += [_local_size(b, call, rest[3], index) for index in range(count)]
    return b.spv("OpEnqueueKernel", call.type, *operands)


def _local_size(b: RuleBuilder, call: CallSite, sizes: Value, index: int) -> Value:
    return b.resize(b.load(size_type(b), b.gep(size_type(b), sizes, index)), types.I32)


@importer("friendly_form")
def friendly_form(b: RuleBuilder, call: CallSite) -> Value:
    """The instruction as it is given, but with the range by value and the kernel by name."""
    operands = list(call.args)
    slots = grammar.instruction(call.operation()).operands
    for index, slot in enumerate(slots[: len(operands)]):
        given = operands[index]
        if slot.name == "ND Range":
            operands[index] = _range(b, call, given)
        elif slot.name == "Invoke":
            operands[index] = _kernel(call, given)
        elif slot.name in _POINTEES and given.type.kind == types.POINTER:
            operands[index] = b.typed(given, _POINTEES[slot.name])
    for index in range(len(slots) - 1, len(operands)):
        if operands[index].type.kind == types.POINTER:  # a local size, by its address
            operands[index] = _local_size(b, call, operands[index], 0)
    return b.spv(call.operation(), call.type, *operands)


def drop_block_addresses(module: Module) -> None:
    """Make null the function's address in each block literal, unless some call is indirect.

    OpenCL C calls a block directly, so nothing reads the address, and it would need an extension.
    """
    bodies = [block for fn in module.functions for block in fn.blocks]
    for inst in [inst for block in bodies for inst in block.insts if inst.op is ops.CALL]:
        if not isinstance(inst.args[0], Function):
            return
    for variable in module.variables:
        if variable.initializer is not None:
            variable.initializer = _without_blocks(variable.initializer)
    for fn in module.definitions():
        rewrite(fn, _drop_addresses)


def _drop_addresses(b: Builder, inst: Inst) -> Value | None:
    if inst.op is ops.ADDRSPACECAST and _is_block(inst.args[0]):
        return zero(inst.type)
    if inst.op is ops.STORE and isinstance(inst.args[0], Constant):
        inst.args = [_without_blocks(inst.args[0]), inst.args[1]]
    return None


def _is_block(value: Value) -> bool:
    return isinstance(value, Function) and re.fullmatch(_BLOCK, value.name) is not None


def _without_blocks(constant: Constant) -> Constant:
    inner = constant
    while isinstance(inner, ConstExpr) and inner.op in (ops.ADDRSPACECAST, ops.BITCAST):
        inner = inner.args[0]
    if _is_block(inner):
        return zero(constant.type)
    if isinstance(constant, ConstAggregate) and constant.type.has_pointer:
        return ConstAggregate(constant.type, [_without_blocks(each) for each in constant.members])
    return constant
