"""Deducing a pointee type for every pointer.

    define void @f(ptr %p) {                     %p points to %S, since it is indexed as one
      %a = getelementptr %S, ptr %p, i32 0, i32 1      OpPtrAccessChain %p, 0, 1
      %q = load ptr, ptr %a                      member 1 of %S points to what %q does:
      store float 1.0, ptr %q                    to a float
      %i = load i32, ptr %q                      a conflict, so this use gets an OpBitcast

`constraints` puts pointers into classes, `pointees` turns classes into types, and `retype` applies
them. A type is only ever a guess: each use is checked, and gets a cast if it needs another.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import spaces, types
from spvbackend.ir.constants import ConstAggregate
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Function, Module, Variable
from spvbackend.passes.physical.deduce_types.constraints import gather, passed_type
from spvbackend.passes.physical.deduce_types.generic import copy_constants_for_generic
from spvbackend.passes.physical.deduce_types.homes import new_homes
from spvbackend.passes.physical.deduce_types.pointees import Pointees, is_opaque
from spvbackend.passes.physical.deduce_types.retype import Retyper


def deduce_types(module: Module, ctx: Context) -> None:
    """Type every pointer, for physical addressing.

    Requires: operations and types are legal.
    Ensures:  every pointer type has a pointee, unless SPV_KHR_untyped_pointers is enabled. There
              are no GEPs, allocas with a count, orderings of pointers, or addrspacecasts that
              change the storage class. Loads, stores and calls have operands of exactly the right
              types, which a driver lays out as the module does.
    """
    copy_constants_for_generic(module)
    untyped = "SPV_KHR_untyped_pointers" in ctx.extensions
    pointees = Pointees(untyped, types.int_type(ctx.target.pointer_bits))
    if not untyped:
        gather(module, pointees)
    retyper = Retyper(pointees, {fn: fn.value_type for fn in module.functions}, ctx)
    for fn in module.functions:
        _retype_signature(fn, retyper)
    homes = new_homes(module, ctx)
    for variable in module.variables:
        if not untyped:
            variable.value_type = pointees.type_of(variable).elem
    stated = {variable: variable.value_type for variable in module.variables}
    for variable in module.variables:
        _retype_variable(variable, retyper, homes.get(variable, variable.type.space))
    for variable, ty in stated.items():
        if variable.initializer is not None:
            try:
                typed = retyper.constant(variable.initializer, ty)
                variable.initializer = retyper.storage.restate(typed, variable.value_type)
            except Reject as error:
                ctx.error(error.message, variable.line)
    for fn in module.definitions():
        retyper.function(fn)


def _retype_signature(fn: Function, retyper: Retyper) -> None:
    pointees = retyper.pointees
    for param in fn.params:
        param.type = _parameter_type(param, retyper)
        if fn.convention == "spir_kernel" and not retyper.storage.agrees(param.type):
            raise Reject(
                f"the data layout arranges {param.type} differently from OpenCL's; pass it to "
                f"the kernel '{fn.name}' with byval",
                fn.line,
            )
    result = fn.result_type
    if is_opaque(result):
        result = pointees.pointer(result, pointees.result(fn))
    params = tuple([param.type for param in fn.params])
    fn.value_type = types.function_type(pointees.typed(result), params, fn.value_type.flag)
    fn.type = types.pointer_type(fn.type.space, fn.value_type)


def _parameter_type(param: Argument, retyper: Retyper) -> Type:
    """Where a parameter states its pointee, that says how much is passed."""
    stated = passed_type(param)
    if stated is None or param.type.kind != types.POINTER:
        return retyper.pointees.type_of(param)
    held = stated if retyper.pointees.untyped else retyper.pointees.type_of(param).elem
    return types.pointer_type(param.type.space, retyper.storage.storable(held))


def _retype_variable(variable: Variable, retyper: Retyper, space: int) -> None:
    storage, held = retyper.storage, variable.value_type
    if variable.initializer is not None:
        spelt = isinstance(variable.initializer, ConstAggregate)
        variable.value_type = storage.storable(held, spelt and not storage.long_constants)
        if variable.value_type is not held:
            variable.align = variable.align or storage.layout.alignment(held)
    if space != variable.type.space:
        retyper.moved[variable] = variable.type.space
    if space == spaces.INPUT:
        variable.type = types.pointer_type(space, variable.value_type)
    else:
        variable.type = retyper.pointees.pointer_to(space, variable.value_type)
