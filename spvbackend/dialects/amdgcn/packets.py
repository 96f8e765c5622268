"""The dispatch packet and the implicit arguments, in which AMD's kernels find their sizes.

A call that gives the address of one becomes a variable, which holds the fields that are read:

    %p = call @llvm.amdgcn.dispatch.ptr()            %p = alloca [64 x i8]
    %x = load i16, ptr (%p + 4)                =>    store i16 (the work-group's size in x), %p + 4
                                                     %x = load i16, ptr (%p + 4)
"""

from __future__ import annotations

from typing import Final, NamedTuple

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects.vendors.declarations import call_named
from spvbackend.ir import constants, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import i32, int_value
from spvbackend.ir.fold import constant_offset
from spvbackend.ir.rewrite import rewrite, users
from spvbackend.ir.values import Function, Inst, MDString, Module, Value


class Field(NamedTuple):
    """`function` is the library's that gives it for the `axis`, or "" if it is always 0."""

    offset: int
    size: int
    function: str
    axis: int


def _in_each_axis(offset: int, size: int, function: str) -> list[Field]:
    return [Field(offset + axis * size, size, function, axis) for axis in range(3)]


_DISPATCH: Final = "llvm.amdgcn.dispatch.ptr"
_IMPLICIT: Final = "llvm.amdgcn.implicitarg.ptr"
_PACKET: Final = [
    Field(2, 2, "work_dim", -1),
    *_in_each_axis(4, 2, "local_size"),
    Field(10, 2, "", 0),
    *_in_each_axis(12, 4, "global_size"),
]
_ARGUMENTS_V4: Final = _in_each_axis(0, 8, "global_offset")
_ARGUMENTS_V5: Final = [
    *_in_each_axis(0, 4, "num_groups"),
    *_in_each_axis(12, 2, "local_size"),
    *_in_each_axis(18, 2, ""),  # the size of a last, partial work-group
    *_in_each_axis(40, 8, "global_offset"),
    Field(64, 2, "work_dim", -1),
]
_SIZE: Final = 256


def fill_packets(module: Module, ctx: Context) -> None:
    arguments = _ARGUMENTS_V4 if _code_object_version(module) < 500 else _ARGUMENTS_V5
    known = {_DISPATCH: _PACKET, _IMPLICIT: arguments}
    packets: dict[Value, list[Field]] = {
        fn: known[fn.name] for fn in module.functions if fn.name in known
    }
    for fn in module.definitions() if packets else []:
        calls = [inst for block in fn.blocks for inst in block.insts if inst.op is ops.CALL]
        if any([call.args[0] in packets for call in calls]):
            _fill_in(fn, packets, ctx)
    module.functions = [fn for fn in module.functions if fn not in packets]


def _code_object_version(module: Module) -> int:
    for node in module.metadata.get("llvm.module.flags", []):
        name = node.operands[1] if len(node.operands) == 3 else None
        if isinstance(name, MDString) and name.text.endswith("_code_object_version"):
            return int_value(node.operands[2]) or 500
    return 500


def _fill_in(fn: Function, packets: dict[Value, list[Field]], ctx: Context) -> None:
    used_by = users(fn)

    def rule(b: Builder, inst: Inst) -> Value | None:
        if inst.args[0] not in packets:
            return None
        if inst.type.kind != types.POINTER:
            raise Reject(f"the address of a packet cannot be {inst.type}")
        fields = _fields_read(inst, packets[inst.args[0]], used_by, ctx)
        end = max([4, *[field.offset + field.size for field in fields]])
        variable = b.make(ops.ALLOCA, types.PTR, [])
        variable.elem, variable.align = types.array_type(types.I32, -(-end // 4)), 8
        fn.blocks[0].insts.insert(0, variable)
        for field in fields:
            ty = types.int_type(8 * field.size)
            value: Value = constants.zero(ty)
            if field.function:
                axis = [i32(field.axis)][: field.axis >= 0]
                size = call_named(b, ctx.module, "__ockl_get_" + field.function, types.I32, *axis)
                value = b.resize(size, ty)
            b.store(value, b.gep(types.I8, variable, field.offset), field.size)
        return b.cast(ops.ADDRSPACECAST, variable, inst.type)

    rewrite(fn, rule, {ops.CALL})


def _fields_read(
    call: Inst, fields: list[Field], used_by: dict[Value, list[Inst]], ctx: Context
) -> list[Field]:
    """The fields that loads at constant offsets read, or all if the address has another use."""
    layout, places = ctx.module.layout, [(call, 0)]
    covered = {field: range(field.offset, field.offset + field.size) for field in fields}
    read: set[int] = set()
    for pointer, offset in places:  # a worklist
        for user in used_by.get(pointer, []):
            step = constant_offset(layout, user) if user.op is ops.GEP else None
            if step is not None or user.op is ops.ADDRSPACECAST or user.op is ops.BITCAST:
                places.append((user, offset + (step or 0)))
            elif user.op is ops.LOAD:
                wanted = set(range(offset, offset + min(layout.store_size(user.type), _SIZE)))
                if wanted.difference(*covered.values()):
                    message = f"SPIR-V has nothing like the field at offset {offset} of this packet"
                    raise Reject(message, user.line)
                read |= wanted
            elif user.op is ops.RET:
                raise Reject("a packet's address cannot be returned; inline the call", user.line)
            else:
                ctx.warn("this packet holds only the sizes and offsets of the launch", call.line)
                return fields
    return [field for field in fields if not read.isdisjoint(covered[field])]
