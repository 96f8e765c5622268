"""Constant expressions: finding them, rewriting them and turning them into instructions."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstInt, ConstOpaque
from spvbackend.ir.values import Constant, Function, Value


def holds_expression(value: Value) -> bool:
    if isinstance(value, ConstAggregate):
        for member in value.members:
            if type(member) is not ConstInt and holds_expression(member):
                return True
        return False
    return isinstance(value, ConstExpr)


def expand_expressions(fn: Function) -> None:
    """Compute each constant expression just before its use, or for a phi in the predecessor."""
    for block in fn.blocks:
        insts = block.insts
        block.insts = []
        b = Builder(fn, block)
        for inst in insts:
            if inst.op is not ops.PHI:
                b.line = inst.line
                inst.args = [expand(b, arg) for arg in inst.args]
            block.insts.append(inst)
    for block in fn.blocks:
        for phi in [inst for inst in block.insts if inst.op is ops.PHI]:
            for index, source in enumerate(phi.blocks):
                terminator = source.insts.pop()
                phi.args[index] = expand(Builder(fn, source, phi.line), phi.args[index])
                source.insts.append(terminator)


def expand(b: Builder, value: Value) -> Value:
    """The value, with instructions in place of its constant expressions."""
    if isinstance(value, ConstExpr):
        for arg in value.args:
            if isinstance(arg, ConstOpaque):
                raise Reject(f"SPIR-V cannot express '{arg.construct}'", b.line)
        inst = b.make(value.op, value.type, [expand(b, arg) for arg in value.args], value.flags)
        inst.elem = value.elem
        return b.insert(inst)
    if isinstance(value, ConstAggregate) and holds_expression(value):
        return b.construct(value.type, [expand(b, member) for member in value.members])
    return value


def substitute(constant: Constant, targets: dict[Constant, Constant]) -> Constant:
    """The constant, with each key of `targets` in it replaced."""
    if isinstance(constant, ConstAggregate):
        members = [substitute(member, targets) for member in constant.members]
        return ConstAggregate(constant.type, members)
    if isinstance(constant, ConstExpr):
        args = [substitute(arg, targets) for arg in constant.args]
        return ConstExpr(constant.op, constant.type, args, constant.elem, constant.flags)
    return targets.get(constant, constant)
