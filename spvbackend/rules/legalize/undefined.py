"""`freeze`, in a language whose only poison is OpUndef.

An instruction that LLVM says gives poison gives some fixed value in SPIR-V. But each use of an
OpUndef may see another value. So in a module that freezes, every undef is made zero, and so is a
variable from which a frozen value may be read before it is written. What is frozen may wrap, too.
Then nothing is left to freeze.
"""

from __future__ import annotations

from spvbackend.ir import constants, flags, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, Undef
from spvbackend.ir.handles import leaf_types
from spvbackend.ir.values import Block, Constant, Function, Inst, Module, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


def define_undefs(module: Module) -> list[Function]:
    """Leave nothing to freeze. The result are the functions that get new instructions."""
    for fn in module.definitions():
        for block in fn.blocks:
            for inst in block.insts:
                for index, arg in enumerate(inst.args):
                    if isinstance(arg, (Undef, ConstAggregate)) and inst.op.family != ops.SPIRV:
                        inst.args[index] = _defined(arg)
    sources = _sources(module)
    for variable in module.variables:
        if variable in sources and variable.type.space == spaces.PRIVATE:
            if variable.initializer is not None:
                variable.initializer = _defined(variable.initializer)
    for value in sources:
        if isinstance(value, Inst) and value.op.family == ops.BINARY:
            value.flags &= ~(flags.NSW | flags.NUW)
    return [fn for fn in module.definitions() if _clear_allocas(fn, sources)]


def _sources(module: Module) -> set[Value]:
    """What the frozen values are computed from, across calls, and the memory that they read."""
    given: dict[Value, list[Value]] = {}
    pending: list[Value] = []
    for fn in module.definitions():
        for block in fn.blocks:
            for inst in block.insts:
                if inst.op is ops.FREEZE:
                    pending.append(inst)
                elif inst.op is ops.RET:
                    given.setdefault(fn, []).extend(inst.args)
                elif inst.op is ops.CALL and isinstance(inst.args[0], Function):
                    for param, arg in zip(inst.args[0].params, inst.args[1:], strict=False):
                        given.setdefault(param, []).append(arg)
    found: set[Value] = set()
    while pending:
        value = pending.pop()
        if value not in found:
            found.add(value)
            pending += value.args if isinstance(value, Inst) else given.get(value, [])
    return found


def _clear_allocas(fn: Function, wanted: set[Value]) -> bool:
    insts = fn.blocks[0].insts
    start = next(at for at, inst in enumerate(insts) if inst.op is not ops.ALLOCA)
    b = Builder(fn, Block())
    for alloca in insts[:start]:
        plain = all([leaf.kind in (types.INT, types.FLOAT) for leaf in leaf_types(alloca.elem)])
        if alloca in wanted and plain and not alloca.args:
            b.line = alloca.line
            b.store(constants.zero(alloca.elem), alloca, alloca.align)
    insts[start:start] = b.block.insts
    return bool(b.block.insts)


def _defined(value: Constant) -> Constant:
    if isinstance(value, ConstAggregate):
        members = [_defined(member) for member in value.members]
        return value if members == value.members else ConstAggregate(value.type, members)
    return constants.zero(value.type) if isinstance(value, Undef) else value


@rule(ops.FREEZE, case=cases.ANY_TYPE)
def freeze(b: RuleBuilder, inst: Inst) -> Value | None:
    """freeze x = x, unless there is an instruction for it."""
    return None if "SPV_KHR_poison_freeze" in b.ctx.extensions else inst.args[0]
