"""Work-item functions, which read built-in variables."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects.opencl.call import Call
from spvbackend.ir import ops, types
from spvbackend.ir.builtin_variables import builtin_variable
from spvbackend.ir.constants import const, i32, int_value, zero
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value, Variable
from spvbackend.tables.builtins import VARIABLES


def variable_for(ctx: Context, name: str, otherwise: Type) -> Variable:
    """The variable of a BuiltIn, whose type is the table's if the table has it."""
    if ctx.target.vulkan and name == "WorkgroupSize":
        raise Reject("Vulkan has no WorkgroupSize variable; use the entry point's numthreads")
    ty = otherwise
    if name in VARIABLES:
        is_size, lanes, _ = VARIABLES[name]
        ty = types.int_type(ctx.target.pointer_bits if is_size and not ctx.target.vulkan else 32)
        ty = types.vector_type(ty, lanes) if lanes > 1 else ty
    return builtin_variable(ctx.module, name, ty)


def read(call: Call) -> Value:
    """f(d) = d < 3 ? variable[d] : 0, or 1 for a size; f() = variable."""
    b, name = call.b, call.row.words[0]
    dimensions = [*call.args, *[i32(int(word)) for word in call.row.words[1:]]]
    indexed = bool(dimensions) and call.type.lanes == 1
    variable = variable_for(
        call.ctx, name, types.vector_type(call.type, 3) if indexed else call.type
    )
    ty = variable.value_type
    shape_fits = ty.kind == types.VECTOR and indexed if dimensions else ty.lanes == call.type.lanes
    both_integers = ty.scalar.kind == call.type.scalar.kind == types.INT
    if not shape_fits or not (both_integers or ty.scalar is call.type.scalar):
        raise call.misfit(f"the built-in {name} is {ty}")
    if not dimensions:
        return b.load(ty, variable)
    beyond = const(ty.elem, VARIABLES[name][2] if name in VARIABLES else 0)
    dimension = dimensions[0]
    known = int_value(dimension)
    if known is not None:
        return b.extract(b.load(ty, variable), known) if known < ty.count else beyond
    inside = b.icmp("ult", dimension, ty.count)
    lane = b.select(inside, dimension, zero(dimension.type))
    value = b.emit(ops.EXTRACTELEMENT, ty.elem, [b.load(ty, variable), lane])
    return b.select(inside, value, beyond)
