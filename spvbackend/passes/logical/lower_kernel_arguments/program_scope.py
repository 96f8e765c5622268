"""Program-scope variables become parts of two buffers, which the host fills from the reflection.

One holds the constants and the other what kernels write. A small constant stays a variable of each
invocation, where the driver can keep it in registers.
"""

from __future__ import annotations

from typing import Final

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import launch, ops, spaces, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstFloat, ConstInt, globals_in, i32
from spvbackend.ir.expressions import expand_expressions, holds_expression, substitute
from spvbackend.ir.layout import DataLayout, align_up
from spvbackend.ir.rewrite import users
from spvbackend.ir.values import Constant, Inst, Module, Value, Variable
from spvbackend.passes.logical.lower_kernel_arguments import buffers
from spvbackend.passes.logical.lower_kernel_arguments.usage import Usage

_SPACES: Final = (spaces.CROSS_WORKGROUP, spaces.UNIFORM_CONSTANT, *spaces.IN_CROSS_WORKGROUP)
_SMALL: Final = 64  # bytes
_MOST_IN_A_STRING: Final = 131_064  # bytes, which as hexadecimal digits fill one OpString
_MOST_DATA: Final = 1 << 26


def lower_program_scope(module: Module, ctx: Context) -> None:
    candidates = [it for it in module.variables if _belongs_in_a_buffer(it, module.layout)]
    if not candidates:
        return
    used: set[Value] = {
        symbol
        for fn in module.functions
        for block in fn.blocks
        for inst in block.insts
        for arg in inst.args
        if arg.type.has_pointer
        for symbol in globals_in(arg, [])
    }
    for variable in module.variables:
        if variable.initializer is not None and variable.value_type.has_pointer:
            used.update(globals_in(variable.initializer, []))
    kept = [it for it in candidates if it in used or not (it.is_local or _is_fixed(it))]
    constants = [variable for variable in kept if _is_read_only(variable)]
    variables = [variable for variable in kept if not _is_read_only(variable)]
    if constants:
        _gather(constants, "ConstantDataStorageBuffer", launch.CONSTANTS_BINDING, ctx)
    if variables:
        _gather(variables, "ProgramScopeVariablesStorageBuffer", launch.VARIABLES_BINDING, ctx)


def _is_read_only(variable: Variable) -> bool:
    return variable.constant or variable.type.space == spaces.UNIFORM_CONSTANT


def _is_fixed(variable: Variable) -> bool:
    return _is_read_only(variable) and "externally_initialized" not in variable.words


def _belongs_in_a_buffer(variable: Variable, layout: DataLayout) -> bool:
    initializer = variable.initializer
    if initializer is None or variable.type.space not in _SPACES:
        return False
    if not _is_fixed(variable):
        return True
    return layout.size(variable.value_type) > _SMALL and not _holds_addresses(initializer)


def _holds_addresses(constant: Constant) -> bool:
    return holds_expression(constant) or bool(globals_in(constant, []))


def _gather(members: list[Variable], description: str, binding: int, ctx: Context) -> None:
    module, layout = ctx.module, ctx.module.layout
    is_constant = binding == launch.CONSTANTS_BINDING
    name = "program.constants" if is_constant else "program.variables"
    buffer = buffers.new_buffer(module, name, members[0].line, launch.PROGRAM_SET, binding)
    places: dict[Constant, Constant] = {}
    data = bytearray()
    end = 0
    for variable in members:
        ty = variable.value_type
        start = align_up(end, max(variable.align, layout.alignment(ty)))
        end = start + layout.size(ty)
        _append_initializer(data, variable, start, layout)
        address = ConstExpr(ops.GEP, buffer.type, [buffer, i32(start)], types.I8)
        places[variable] = ConstExpr(ops.ADDRSPACECAST, variable.type, [address])
        launch.record(
            module, "Symbol", launch.PROGRAM_SET, binding, variable.name, start, end - start
        )
    _describe_data(description, binding, data, max(align_up(end, 4), 4), members[-1].line, ctx)
    module.variables = [variable for variable in module.variables if variable not in places]
    usage = _relocate(module, places, buffer)
    usage.written = usage.written and not is_constant
    buffers.describe_buffer(buffer, usage)


def _relocate(module: Module, places: dict[Constant, Constant], buffer: Variable) -> Usage:
    usage = Usage(module.layout)
    for variable in module.variables:
        initializer = variable.initializer
        if initializer is not None and _mentions(initializer, places):
            variable.initializer = substitute(initializer, places)
            usage.written = True
    for fn in module.definitions():
        named: list[Inst] = [
            inst
            for block in fn.blocks
            for inst in block.insts
            if any([arg.type.has_pointer and _mentions(arg, places) for arg in inst.args])
        ]
        for inst in named:
            inst.args = [
                substitute(arg, places) if isinstance(arg, Constant) else arg for arg in inst.args
            ]
        if named:
            expand_expressions(fn)
            usage.add(buffer, users(fn))
    return usage


def _mentions(value: Value, places: dict[Constant, Constant]) -> bool:
    return any([symbol in places for symbol in globals_in(value, [])])


def _append_initializer(
    data: bytearray, variable: Variable, start: int, layout: DataLayout
) -> None:
    """Zeros at the end of `data` are left out, since a large array is mostly of them."""
    assert variable.initializer is not None
    if start + layout.size(variable.value_type) >> 32:
        raise Reject(f"'{variable.name}' does not fit a buffer, of under 4 GiB", variable.line)
    if _holds_addresses(variable.initializer):
        raise Reject(
            f"the initializer of '{variable.name}' holds an address, which the host cannot know; "
            "make the variable constant, or store an index",
            variable.line,
        )
    pending = [(start, variable.initializer)]
    while pending:
        offset, constant = pending.pop()
        ty = constant.type
        if ty.is_aggregate and isinstance(constant, ConstAggregate):
            members = enumerate(constant.members)
            pending += [(offset + layout.offset(ty, index), it) for index, it in members][::-1]
        elif bits := _bits(constant, layout):
            if offset > _MOST_DATA:
                message = f"'{variable.name}' has data beyond the first {_MOST_DATA >> 20} MiB"
                raise Reject(message + " of its buffer; let the host fill it", variable.line)
            data += bytes(offset - len(data)) + bits.to_bytes(layout.store_size(ty), "little")


def _bits(constant: Constant, layout: DataLayout) -> int:
    if isinstance(constant, ConstAggregate):
        width = layout.bits(constant.type.elem)
        return sum([_bits(lane, layout) << width * n for n, lane in enumerate(constant.members)])
    if isinstance(constant, ConstFloat):
        return constant.bits
    return constant.value if isinstance(constant, ConstInt) else 0


def _describe_data(
    name: str, binding: int, data: bytearray, size: int, line: int, ctx: Context
) -> None:
    """ClspvReflection has one string for a buffer. What does not fit follows in our own records."""
    module, place = ctx.module, (launch.PROGRAM_SET, binding)
    head = data[:_MOST_IN_A_STRING].ljust(min(size, _MOST_IN_A_STRING), b"\0")
    launch.record(module, name, *place, head.hex())
    for start in range(_MOST_IN_A_STRING, len(data), _MOST_IN_A_STRING):
        launch.record(module, "MoreData", *place, data[start : start + _MOST_IN_A_STRING].hex())
    if size > _MOST_IN_A_STRING:
        ctx.warn(
            f"the program-scope variables take {size} bytes, and ClspvReflection can describe only "
            f"{_MOST_IN_A_STRING}; the host must fill their buffer from our own reflection",
            line,
        )
