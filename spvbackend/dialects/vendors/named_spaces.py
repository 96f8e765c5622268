"""Reaching memory in its named space, where a flat pointer plainly comes from one."""

from __future__ import annotations

from spvbackend.ir import ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import (
    Function,
    Inst,
    Value,
)


def use_named_spaces(fn: Function) -> None:
    """Put each alloca in Function memory, and move casts to the flat space past GEPs and uses."""
    named: dict[Value, Value] = {}  # for a flat pointer, the same address in a named space

    def flat(b: Builder, pointer: Value, ty: Type) -> Value:
        cast = b.cast(ops.ADDRSPACECAST, pointer, ty)
        if cast is not pointer and ty.space == spaces.GENERIC and not isinstance(pointer, Function):
            named[cast] = pointer
        return cast

    def rule(b: Builder, inst: Inst) -> Value | None:
        op = inst.op
        if op is ops.ALLOCA and inst.type is not types.PTR:
            variable = inst.copy()
            variable.type = types.PTR
            return flat(b, b.insert(variable), inst.type)
        if op is ops.ADDRSPACECAST and inst.type.kind == types.POINTER:
            source = inst.args[0]
            if source in named and named[source].type is inst.type:
                return named[source]
            return flat(b, source, inst.type)
        if op is ops.BITCAST and inst.args[0].type is inst.type:
            return inst.args[0]
        if op is ops.GEP and inst.args[0] in named and inst.type.kind == types.POINTER:
            address = inst.copy()
            address.args[0] = named[inst.args[0]]
            address.type = address.args[0].type
            return flat(b, b.insert(address), inst.type)
        for index in _addresses(inst):
            pointer = named.get(inst.args[index])
            reads = op is ops.LOAD or (op is ops.CALL and index == 2)
            if pointer is not None and (reads or pointer.type.space != spaces.UNIFORM_CONSTANT):
                inst.args[index] = pointer
                if op is ops.CALL:
                    kinds = tuple([arg.type for arg in inst.args[1:]])
                    inst.elem = types.function_type(inst.type, kinds)
        return None

    rewrite(fn, rule)
    used = {arg for block in fn.blocks for inst in block.insts for arg in inst.args}
    for block in fn.blocks:
        block.insts = [inst for inst in block.insts if inst in used or inst not in named]


def _addresses(inst: Inst) -> range:
    """The places of the operands through which an instruction reaches memory, in any space."""
    if inst.op is ops.LOAD or inst.op is ops.CMPXCHG or inst.op.family == ops.ATOMICRMW:
        return range(1)
    if inst.op is ops.STORE:
        return range(1, 2)
    callee = inst.args[0] if inst.op is ops.CALL else None
    if isinstance(callee, Function) and callee.name.startswith(("llvm.mem", "llvm.lifetime.")):
        return range(1, len(inst.args))
    return range(0)
