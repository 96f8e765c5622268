"""Function pointers in a kernel, as numbers.

    store ptr @g, ptr %slot     =>     store ptr inttoptr (i64 8 to ptr), ptr %slot
    call i32 %p(i32 %x)         =>     switch (ptrtoint %p) { 4: call @f(%x); 8: call @g(%x) }

A number points into no address space, so where it is plain that a cast takes one to another
space, as for the entries of a virtual table, the cast is left out.
"""

from __future__ import annotations

from spvbackend.analysis.callgraph import CallGraph, symbols_in
from spvbackend.context import Context
from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstOpaque
from spvbackend.ir.effects import remove_dead_code
from spvbackend.ir.expressions import expand_expressions
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Function, Inst, Module, Value
from spvbackend.light_typing import Final
from spvbackend.transforms.indirect_calls import address_step, dispatch_calls

_ADVICE: Final = "add --spirv-ext=+SPV_INTEL_function_pointers"
_CASTS: Final = (ops.ADDRSPACECAST, ops.BITCAST)


def number_functions(module: Module, graph: CallGraph, ctx: Context) -> None:
    """Ensures: kernels apart, only calls and SPIR-V instructions have functions as operands."""
    taken = [fn for fn in graph.taken if not execution_model(fn)]
    step = address_step(taken)
    numbers = {fn: index * step for index, fn in enumerate(taken, 1)}
    for calls in graph.indirect.values():
        calls[:] = [call for call in calls if not isinstance(call.args[0], ConstOpaque)]
    dispatch_calls(graph, numbers, _number_of, _ADVICE, ctx)
    addresses = _Addresses(numbers, types.int_type(ctx.target.pointer_bits))
    for variable in module.variables:
        if variable.initializer is not None:
            variable.initializer = addresses.constant(variable.initializer)
    for fn in module.definitions():
        addresses.function(fn, bool(graph.indirect.get(fn)))
    if addresses.is_used:
        _warn_of_imports(module, ctx)


def _uncast(pointer: Value) -> Value:
    while isinstance(pointer, (Inst, ConstExpr)) and pointer.op in _CASTS:
        if pointer.args[0].type.kind != types.POINTER:
            break
        pointer = pointer.args[0]
    return pointer


def _number_of(b: Builder, pointer: Value) -> Value:
    return b.cast(ops.PTRTOINT, _uncast(pointer), types.I32)


class _Addresses:
    """Puts numbers in the place of functions. `is_used` says whether it has put any."""

    __slots__ = ("integer", "is_used", "numbers")

    def __init__(self, numbers: dict[Function, int], integer: Type) -> None:
        self.numbers = numbers
        self.integer = integer
        self.is_used = False

    def _address(self, pointer: Value) -> Constant | None:
        fn = _uncast(pointer)
        if not isinstance(fn, Function) or fn not in self.numbers:
            return None
        self.is_used = True
        number = constants.const_int(self.integer, self.numbers[fn])
        return ConstExpr(ops.INTTOPTR, pointer.type, [number])

    def constant(self, value: Constant) -> Constant:
        if not any([symbol in self.numbers for symbol in symbols_in(value)]):
            return value
        if isinstance(value, ConstAggregate):
            return ConstAggregate(value.type, [self.constant(item) for item in value.members])
        address = self._address(value)
        if address is None and isinstance(value, ConstExpr):
            args = [self.constant(arg) for arg in value.args]
            return ConstExpr(value.op, value.type, args, value.elem, value.flags)
        return address or value

    def _operand(self, value: Value) -> Value:
        if not value.type.has_pointer:
            return value
        if isinstance(value, Constant):
            return self.constant(value)
        return self._address(value) or value

    def function(self, fn: Function, is_changed: bool) -> None:
        """Users come before casts, so that a cast's users can still see the function behind it."""
        for block in reversed(fn.blocks):
            for inst in reversed(block.insts):
                if inst.op.family != ops.SPIRV:  # which names a function as OpEnqueueKernel does
                    first = 1 if inst.op is ops.CALL else 0
                    args = [self._operand(arg) for arg in inst.args[first:]]
                    is_changed = is_changed or args != inst.args[first:]
                    inst.args[first:] = args
        if is_changed:
            expand_expressions(fn)
            remove_dead_code(fn)


def _warn_of_imports(module: Module, ctx: Context) -> None:
    for fn in module.functions:
        signature = (fn.result_type, *fn.value_type.fields)
        if not fn.blocks and any([ty.has_pointer for ty in signature]):
            ctx.warn(
                f"the addresses of functions are numbers that only this module knows; if one can "
                f"pass to or from '@{fn.name}', {_ADVICE}",
                fn.line,
            )
            return
