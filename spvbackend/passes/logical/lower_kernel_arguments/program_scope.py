"""Program-scope variables become parts of two buffers, which the host fills from the reflection.

One holds the constants and the other what kernels write. A small constant stays a variable of each
invocation, where the driver can keep it in registers.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import launch, ops, spaces, types
from spvbackend.ir.annotations import FIXED_TAG
from spvbackend.ir.constants import ConstExpr, globals_in, i32
from spvbackend.ir.expressions import expand_expressions, holds_expression, substitute
from spvbackend.ir.layout import DataLayout, align_up
from spvbackend.ir.rewrite import users
from spvbackend.ir.values import Constant, Global, MDNode, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.logical.lower_kernel_arguments import buffers
from spvbackend.passes.logical.lower_kernel_arguments.host_pointers import first_followed
from spvbackend.passes.logical.lower_kernel_arguments.initial_data import InitialData
from spvbackend.passes.logical.lower_kernel_arguments.usage import Usage

_SPACES: Final = (spaces.CROSS_WORKGROUP, spaces.UNIFORM_CONSTANT, *spaces.IN_CROSS_WORKGROUP)
_SMALL: Final = 64  # bytes
_MOST_IN_A_STRING: Final = 131_064  # bytes, which as hexadecimal digits fill one OpString
_FIRST_TAG: Final = 0x7FFF_FFF0  # beyond those that the memory pass hands out


class _Buffer:
    """`starts` gives each member's offset, and `size` is where the last one ends."""

    __slots__ = ("binding", "constant", "layout", "size", "starts")

    def __init__(self, layout: DataLayout, constant: bool) -> None:
        self.layout = layout
        self.constant = constant
        self.binding = launch.CONSTANTS_BINDING if constant else launch.VARIABLES_BINDING
        self.starts: dict[Variable, int] = {}
        self.size = 0

    @property
    def tag(self) -> int:
        return _FIRST_TAG + self.binding

    def end_with(self, variable: Variable) -> int:
        ty = variable.value_type
        start = align_up(self.size, max(variable.align, self.layout.alignment(ty)))
        return start + self.layout.size(ty)

    def add(self, variable: Variable) -> None:
        self.size = self.end_with(variable)
        self.starts[variable] = self.size - self.layout.size(variable.value_type)
        if self.size >> 31:
            raise Reject(f"'{variable.name}' does not fit a buffer of 2 GiB", variable.line)


def lower_program_scope(module: Module, ctx: Context) -> None:
    layout = module.layout
    defined = [
        variable
        for variable in module.variables
        if variable.initializer is not None and variable.type.space in _SPACES
    ]
    if all([_is_fixed(it) and layout.size(it.value_type) <= _SMALL for it in defined]):
        return
    used = _used(module)
    required = _required([it for it in defined if it in used or not it.is_local])
    constants, variables = _Buffer(layout, True), _Buffer(layout, False)
    for variable in defined:
        if variable in required:
            (constants if _is_read_only(variable) else variables).add(variable)
        elif variable in used and _is_large_table(variable, layout):
            if constants.end_with(variable) <= _MOST_IN_A_STRING:
                constants.add(variable)
            else:
                ctx.warn(
                    f"each invocation may copy '{variable.name}', since the buffer of constants "
                    f"holds only {_MOST_IN_A_STRING} bytes; pass it as an argument",
                    variable.line,
                )
    if not ctx.device_addresses:
        _check_pointers_from_outside(module, [it for it in defined if not _is_fixed(it)], ctx)
    both = [buffer for buffer in (constants, variables) if buffer.starts]
    addresses: dict[Global, int] = {
        variable: buffer.tag << 32 | start
        for buffer in both
        for variable, start in buffer.starts.items()
    }
    for buffer in both:
        _describe(buffer, InitialData(layout, addresses), ctx)
    holds_addresses = any([_held_by(variable) for buffer in both for variable in buffer.starts])
    module.variables = [variable for variable in module.variables if variable not in addresses]
    for buffer in both:
        _declare(module, buffer, holds_addresses)


def _check_pointers_from_outside(module: Module, changing: list[Variable], ctx: Context) -> None:
    """A pointer that starts as null gets its value from a kernel, or from the host."""
    unset = [it for it in changing if it.value_type.has_pointer and not _held_by(it)]
    for fn in module.definitions() if unset else []:
        used = users(fn)
        for variable in unset:
            fetches = Usage(module.layout).add(variable, used).fetches
            holder = first_followed([*fetches], used, module.layout)
            if holder is not None:
                ctx.warn(
                    f"this pointer from '{variable.name}' is only valid if it is to a "
                    "program-scope variable, or this launch stored it; to follow any other, "
                    "compile with --device-addresses",
                    holder.line,
                )


def _is_read_only(variable: Variable) -> bool:
    return variable.constant or variable.type.space == spaces.UNIFORM_CONSTANT


def _is_fixed(variable: Variable) -> bool:
    return _is_read_only(variable) and "externally_initialized" not in variable.words


def _held_by(variable: Variable) -> list[Global]:
    return [] if variable.initializer is None else globals_in(variable.initializer, [])


def _is_large_table(variable: Variable, layout: DataLayout) -> bool:
    initializer = variable.initializer
    if initializer is None or layout.size(variable.value_type) <= _SMALL:
        return False
    return not holds_expression(initializer) and not _held_by(variable)


def _used(module: Module) -> set[Global]:
    found: list[Global] = []
    for fn in module.functions:
        for block in fn.blocks:
            for inst in block.insts:
                for arg in inst.args:
                    if arg.type.has_pointer:
                        globals_in(arg, found)
    return {*found, *[held for variable in module.variables for held in _held_by(variable)]}


def _required(defined: list[Variable]) -> set[Variable]:
    """Those that kernels or the host may write, and those to which their initializers lead."""
    pending = [variable for variable in defined if not _is_fixed(variable)]
    found = set(pending)
    for variable in pending:  # a worklist
        for held in _held_by(variable):
            if isinstance(held, Variable) and held not in found:
                found.add(held)
                pending.append(held)
    return found


def _describe(buffer: _Buffer, initial: InitialData, ctx: Context) -> None:
    """ClspvReflection has one string for a buffer. What does not fit follows in our own records."""
    module, place = ctx.module, (launch.PROGRAM_SET, buffer.binding)
    data = bytearray()
    for variable, start in buffer.starts.items():
        initial.append(data, variable, start)
        size = buffer.layout.size(variable.value_type)
        launch.record(module, "Symbol", *place, variable.name, start, size)
    size = max(align_up(buffer.size, 4), 4)
    head = data[:_MOST_IN_A_STRING].ljust(min(size, _MOST_IN_A_STRING), b"\0")
    name = "ConstantData" if buffer.constant else "ProgramScopeVariables"
    launch.record(module, name + "StorageBuffer", *place, head.hex())
    for start in range(_MOST_IN_A_STRING, len(data), _MOST_IN_A_STRING):
        launch.record(module, "MoreData", *place, data[start : start + _MOST_IN_A_STRING].hex())
    if size > _MOST_IN_A_STRING:
        ctx.warn(
            f"the program-scope variables take {size} bytes, and ClspvReflection can describe only "
            f"{_MOST_IN_A_STRING}; the host must fill their buffer from our own reflection",
            list(buffer.starts)[-1].line,
        )


def _declare(module: Module, buffer: _Buffer, holds_addresses: bool) -> None:
    name = "program.constants" if buffer.constant else "program.variables"
    line = next(iter(buffer.starts)).line
    whole = buffers.new_buffer(module, name, line, launch.PROGRAM_SET, buffer.binding)
    whole.constant = buffer.constant
    whole.metadata[FIXED_TAG] = MDNode([i32(buffer.tag)])
    places: dict[Constant, Constant] = {}
    for variable, start in buffer.starts.items():
        address = ConstExpr(ops.GEP, whole.type, [whole, i32(start)], types.I8)
        places[variable] = ConstExpr(ops.ADDRSPACECAST, variable.type, [address])
    usage = _relocate(module, places, whole)
    usage.written = (usage.written or holds_addresses) and not buffer.constant
    buffers.describe_buffer(whole, usage)


def _relocate(module: Module, places: dict[Constant, Constant], whole: Variable) -> Usage:
    usage = Usage(module.layout)
    for variable in module.variables:
        initializer = variable.initializer
        if initializer is not None and _mentions(initializer, places):
            variable.initializer = substitute(initializer, places)
            usage.written = True
    for fn in module.definitions():
        named = [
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
            usage.add(whole, users(fn))
    return usage


def _mentions(value: Value, places: dict[Constant, Constant]) -> bool:
    return any([symbol in places for symbol in globals_in(value, [])])
