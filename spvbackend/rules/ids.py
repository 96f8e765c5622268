"""Ids and sizes, which are built-in variables or are computed from them.

`builtin.X()` is the whole of the BuiltIn X, and `builtin.X(d)` its component in a dimension.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, const, i32, int_value
from spvbackend.ir.entry_points import checked_size, fixed_sizes, is_kernel
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.operations.rows import field, operation
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule
from spvbackend.transforms.builtin_variables import builtin_variable

TRIPLE: Final = types.vector_type(types.I32, 3)
_SIZE_VARIABLE: Final = "spvbackend.WorkgroupSize"


def read(b: Builder, name: str, ty: Type = TRIPLE) -> Value:
    """The whole of a BuiltIn. `b` is a `RuleBuilder`, which lowers it."""
    return b.intrinsic("builtin." + name, ty)


def is_computed(ctx: Context, name: str) -> bool:
    """Whether the target has no variable for the operation `name`."""
    if name == "builtin.GlobalInvocationId":
        return _has_offset(ctx)
    if name == "builtin.SubgroupSize":
        return ctx.target.vulkan and _has_kernels(ctx)
    return operation(name).lowerings(ctx)[0].rule != "builtin_variable"


def _has_kernels(ctx: Context) -> bool:
    return any([is_kernel(fn) for fn in ctx.module.functions])


def _has_offset(ctx: Context) -> bool:
    return ctx.global_offset and ctx.target.vulkan and _has_kernels(ctx)


def _from_pipeline(b: Builder, name: str) -> Value:
    from spvbackend.ir.launch import read_given

    return read_given(b, name)


def component(b: RuleBuilder, inst: Inst, whole: Value) -> Value:
    """f(d) = d < 3 ? whole[d] : 0, or 1 for a size; f() = whole."""
    ty, held = inst.type, whole.type
    shape_fits = (
        held.kind == types.VECTOR and ty.lanes == 1 if inst.args else held.count == ty.count
    )
    integers = ty.scalar.kind == held.scalar.kind == types.INT
    if not shape_fits or not (integers or ty.scalar is held.scalar):
        raise Reject(f"the built-in {field(inst, 'builtin')} is {held}, and is read as {ty}")
    if not inst.args:
        return b.resize(whole, ty)
    dimension, beyond = inst.args[0], const(ty, int(field(inst, "beyond") or 0))
    known = int_value(dimension)
    if known is not None:
        return b.resize(b.extract(whole, known), ty) if known < held.count else beyond
    inside = b.icmp("ult", dimension, held.count)
    lane = b.emit(ops.EXTRACTELEMENT, held.elem, [whole, b.select(inside, dimension, 0)])
    return b.select(inside, b.resize(lane, ty), beyond)


@rule("builtin_variable")
def from_variable(b: RuleBuilder, inst: Inst) -> Value:
    """builtin.X = load of the Input that is decorated BuiltIn X.

    The row's `lanes` and `element` give its type. Without them it has the type that it is read as.
    """
    name, target = field(inst, "builtin"), b.ctx.target
    lanes = int(field(inst, "lanes") or 0)
    if lanes:
        is_size = field(inst, "element") == "size" and not target.vulkan
        ty = types.int_type(target.pointer_bits if is_size else 32)
        ty = types.vector_type(ty, lanes) if lanes > 1 else ty
    else:
        ty = types.vector_type(inst.type.scalar, 3) if inst.args else inst.type
    variable = builtin_variable(b.ctx.module, name, ty, imported=not (lanes and target.vulkan))
    variable.line = variable.line or b.line
    whole = b.load(variable.value_type, variable)
    if name == "GlobalInvocationId" and _has_offset(b.ctx):  # Vulkan's starts at zero
        whole = b.add(whole, read(b, "GlobalOffset", whole.type))
    return component(b, inst, whole)


@rule("workgroup_size")
def constant_workgroup_size(b: RuleBuilder, inst: Inst) -> Value:
    """The size is a constant, maybe a specialized one.

    Where entry points disagree and share a function that reads it, each starts by storing its own.
    """
    module = b.ctx.module
    if not b.sizes:
        fixed = fixed_sizes(module)
        b.sizes = {
            fn: fixed.get(fn) for fn in module.functions if execution_model(fn) == "GLCompute"
        }
    sizes = b.sizes
    if b.fn in sizes:
        return component(b, inst, _size_of(b, b.fn, sizes[b.fn]))
    for variable in module.variables:
        if variable.name == _SIZE_VARIABLE:
            return component(b, inst, b.load(TRIPLE, variable))
    if not sizes:
        raise Reject("the workgroup size is read, but there is no compute entry point")
    if len(set(sizes.values())) == 1:
        first = next(iter(sizes))
        return component(b, inst, _size_of(b, first, sizes[first]))
    variable = Variable(_SIZE_VARIABLE, TRIPLE, spaces.PRIVATE, "internal", b.line)
    variable.initializer = constants.zero(TRIPLE)
    module.variables.append(variable)
    for fn, size in sizes.items():
        start = Builder(fn, Block(), fn.line)
        start.store(_size_of(start, fn, size), variable)
        fn.blocks[0].insts[:0] = start.block.insts
    return component(b, inst, b.load(TRIPLE, variable))


def _size_of(b: Builder, entry: Function, size: tuple[int, ...] | None) -> Value:
    if size is None:
        return _from_pipeline(b, "WorkgroupSize")
    return ConstAggregate(TRIPLE, [i32(extent) for extent in checked_size(entry, size)])


@rule("global_size")
def global_size(b: RuleBuilder, inst: Inst) -> Value:
    """GlobalSize = NumWorkgroups * WorkgroupSize."""
    return component(b, inst, b.mul(read(b, "NumWorkgroups"), read(b, "WorkgroupSize")))


@rule("global_offset")
def global_offset(b: RuleBuilder, inst: Inst) -> Value:
    """GlobalOffset = 0, unless an option lets the pipeline give it."""
    if _has_offset(b.ctx):
        return component(b, inst, _from_pipeline(b, "GlobalOffset"))
    return component(b, inst, constants.zero(TRIPLE))


@rule("work_dim")
def work_dim(b: RuleBuilder, inst: Inst) -> Value:
    """WorkDim is what the pipeline gives."""
    if not _has_kernels(b.ctx):
        raise Reject("only a kernel has a number of dimensions; a shader's dispatch has three")
    return component(b, inst, _from_pipeline(b, "WorkDim"))


@rule("global_linear_id")
def global_linear_id(b: RuleBuilder, inst: Inst) -> Value:
    """GlobalLinearId = (z * size.y + y) * size.x + x, for the global id less the offset."""
    ids = b.sub(read(b, "GlobalInvocationId"), read(b, "GlobalOffset"))
    sizes = read(b, "GlobalSize")
    total = b.resize(b.extract(ids, 2), inst.type)
    for axis in (1, 0):
        total = b.mul(total, b.resize(b.extract(sizes, axis), inst.type))
        total = b.add(total, b.resize(b.extract(ids, axis), inst.type))
    return total


def group_size(b: RuleBuilder) -> Value:
    """The number of invocations in a work-group."""
    x, y, z = b.members(read(b, "WorkgroupSize"))
    return b.mul(b.mul(x, y), z)


@rule("subgroup_size")
def subgroup_size(b: RuleBuilder, inst: Inst) -> Value:
    """Vulkan's SubgroupSize is a kernel's SubgroupMaxSize. Its last subgroup may be short."""
    variable = builtin_variable(b.ctx.module, "SubgroupSize", types.I32, imported=False)
    variable.line = variable.line or b.line
    size = b.load(variable.value_type, variable)
    if field(inst, "builtin") == "SubgroupSize" and _has_kernels(b.ctx):
        before = b.mul(read(b, "SubgroupId", size.type), size)
        size = b.apply("umin", size, b.sub(group_size(b), before))
    return component(b, inst, size)


@rule("other_builtin")
def other_builtin(b: RuleBuilder, inst: Inst) -> Value:
    """builtin.X = builtin.Y, for the Y in the row's `same_as`."""
    return b.intrinsic("builtin." + field(inst, "same_as"), inst.type, *inst.args)
