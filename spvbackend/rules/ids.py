"""Thread ids and sizes, which are built-in input variables."""

from __future__ import annotations

from typing import Final

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, spaces, types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.builtin_variables import builtin_variable
from spvbackend.ir.constants import ConstAggregate, ConstInt, const, i32
from spvbackend.ir.ops import EXTRACTELEMENT
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Constant, Function, Value, Variable
from spvbackend.passes.logical.lower_shader_operations.catalog import Row, row_named
from spvbackend.passes.logical.shader_entry_points import workgroup_size

TRIPLE: Final = types.vector_type(types.I32, 3)


class Ids:
    """The built-in variables of one module, each declared when it is first read."""

    __slots__ = ("ctx", "size", "sizes", "variables")

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.variables: dict[str, Variable] = {}
        self.sizes: dict[Function, Constant] = {}
        self.size: Constant | None = None  # the workgroup size, or a variable that holds it

    def read(self, b: Builder, row: Row, ty: Type, args: list[Value]) -> Value:
        whole = self.whole(b, row)
        if not args:
            return b.resize(whole, ty)
        index, beyond = args[0], row.numbers[0]
        if isinstance(index, ConstInt):
            if index.value > 2:
                return const(ty, beyond)
            return b.resize(b.extract(whole, index.value), ty)
        inside = b.icmp("ult", index, 3)
        component = b.emit(EXTRACTELEMENT, whole.type.elem, [whole, b.select(inside, index, 0)])
        return b.select(inside, b.resize(component, ty), beyond)

    def whole(self, b: Builder, row: Row) -> Value:
        name = row.words[0]
        if self.ctx.target.vulkan:
            if name == "WorkgroupSize":
                return self.workgroup_size(b)
            if name == "GlobalSize":
                return b.mul(self.whole(b, row_named("num.workgroups")), self.workgroup_size(b))
            if name == "GlobalOffset":
                return constants.zero(TRIPLE)
            if name == "SubgroupMaxSize":
                return self.whole(b, row_named("subgroup.size"))
        variable = self.variables.get(name) or self.declare(row, b.line)
        return b.load(variable.value_type, variable)

    def declare(self, row: Row, line: int) -> Variable:
        name, target = row.words[0], self.ctx.target
        is_triple = len(row.signature) > 1
        is_size = not target.vulkan and (is_triple or name == "LocalInvocationIndex")
        scalar = types.int_type(target.pointer_bits) if is_size else types.I32
        ty = types.vector_type(scalar, 3) if is_triple else scalar
        variable = builtin_variable(self.ctx.module, name, ty, imported=not target.vulkan)
        variable.line = variable.line or line
        if variable.value_type is not ty:
            raise Reject(f"the built-in {name} must have the type {ty}", variable.line)
        self.variables[name] = variable
        return variable

    def workgroup_size(self, b: Builder) -> Value:
        """Vulkan has no variable for it: it is a constant, unless entry points disagree."""
        module = self.ctx.module
        if self.size is None:
            entries = [fn for fn in module.functions if execution_model(fn) == "GLCompute"]
            if not entries:
                raise Reject("the workgroup size is read, but there is no compute entry point")
            extents = [workgroup_size(module, fn) for fn in entries]
            sizes = [ConstAggregate(TRIPLE, [i32(n) for n in size]) for size in extents]
            if len(set(extents)) == 1:
                self.size = sizes[0]
            else:
                variable = Variable("WorkgroupSize", TRIPLE, spaces.PRIVATE, "internal", b.line)
                variable.initializer = constants.zero(TRIPLE)
                module.variables.append(variable)
                self.size = variable
                self.sizes = dict(zip(entries, sizes, strict=True))
        return b.load(TRIPLE, self.size) if self.sizes else self.size

    def finish(self) -> None:
        """Where entry points disagree on the workgroup size, each starts by storing its own."""
        for fn, size in self.sizes.items():
            assert self.size is not None
            start = Block()
            Builder(fn, start, fn.line).store(size, self.size)
            fn.blocks[0].insts[:0] = start.insts
