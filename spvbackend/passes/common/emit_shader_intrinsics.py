"""Calls of `llvm.spv.*` become operations."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Module, Value
from spvbackend.passes.logical.lower_shader_operations.catalog import (
    PREFIX,
    Row,
    check_call,
    find_row,
)
from spvbackend.rules.ids import Ids


def emit_shader_intrinsics(module: Module, ctx: Context) -> None:
    """Lower each `llvm.spv.*` call, or name it if it must wait for constants and plain handles.

    Ensures: no such call or declaration is left. The only `llvm.spv.*` operations are those on
             resources, with operands that fit. A cbuffer's members are addresses within it.
             Boolean inputs have Vulkan's types.
    """
    declared = {fn for fn in module.functions if not fn.blocks and fn.name.startswith(PREFIX)}
    emitter = _Emitter(ctx, declared)
    if ctx.target.vulkan and any([item.type.space == spaces.INPUT for item in module.variables]):
        from spvbackend.dialects.hlsl.inputs import convert_inputs

        convert_inputs(module, emitter.ids)
    for fn in module.definitions():
        offered = {op for op in fn.ops() if op.name.startswith(PREFIX)}
        if declared and any(
            inst.op is ops.CALL and inst.args[0] in declared
            for block in fn.blocks
            for inst in block.insts
        ):
            offered.add(ops.CALL)
        if offered:
            rewrite(fn, emitter.lower, offered)
    emitter.ids.finish()
    module.functions = [fn for fn in module.functions if fn not in declared]
    if ctx.target.vulkan and "hlsl.cbs" in module.metadata:
        from spvbackend.dialects.hlsl.cbuffers import address_members

        address_members(module)


class _Emitter:
    __slots__ = ("checked", "ctx", "declared", "ids")

    def __init__(self, ctx: Context, declared: set[Function]) -> None:
        self.ctx = ctx
        self.declared = declared
        self.checked: dict[tuple[Function, Type], Row] = {}
        self.ids = Ids(ctx)

    def lower(self, b: Builder, inst: Inst) -> Value | None:
        if inst.op is not ops.CALL:
            return self.apply(b, inst, self.row(inst.op.name, inst, inst.args), inst.args)
        callee = inst.args[0]
        if not isinstance(callee, Function) or callee not in self.declared:
            return None
        args = inst.args[1:]
        row = self.checked.get((callee, inst.elem))
        if row is None or inst.elem.flag:
            row = self.checked[callee, inst.elem] = self.row(callee.name, inst, args)
        return self.apply(b, inst, row, args)

    def row(self, name: str, inst: Inst, args: list[Value]) -> Row:
        row = find_row(name)
        if row.group == "private":
            raise Reject(f"{PREFIX}{row.name} is private to LLVM's backend; use {row.words[0]}")
        if not self.ctx.target.vulkan and (
            row.group in ("resources", "sampling", "derivatives") or row.name == "discard"
        ):
            raise Reject(f"{PREFIX}{row.name} is for shaders, and needs a Vulkan triple")
        if row.group == "hints" and inst.type is not types.VOID:
            raise Reject(f"{PREFIX}{row.name} returns nothing, but is called as {inst.type}")
        if row.group != "hints":
            check_call(row, inst.type, [arg.type for arg in args])
        return row

    def apply(self, b: Builder, inst: Inst, row: Row, args: list[Value]) -> Value:
        group = row.group
        if group in ("resources", "sampling"):
            named = b.make(ops.op(PREFIX + row.name), inst.type, args, inst.flags)
            if inst.type.has_pointer:  # a texel's `dereferenceable`, or a binding's decorations
                named.extra = inst.extra
            return b.insert(named)
        if group == "ids":
            return self.ids.read(b, row, inst.type, args)
        if group == "hints":
            return GONE
        if group == "maths":
            from spvbackend.rules.graphics_maths import Maths

            return Maths(b, self.ctx, inst.flags).call(row.name, inst.type, args)
        if group == "generic":
            from spvbackend.dialects.hlsl.generic import RULES

            return RULES[row.name](b, self.ctx, inst, args)
        from spvbackend.dialects.hlsl import waves

        if group == "barriers":
            return waves.barrier(b, self.ctx, row)
        if group == "derivatives":
            return waves.derivative(b, row, args[0])
        return waves.wave(b, row, inst.type, args)
