"""`freeze`, in a language whose only poison is OpUndef.

An instruction that LLVM says gives poison gives some fixed value in SPIR-V. But each use of an
OpUndef may see another value. So in a function that freezes, every undef is made zero; and then
nothing is left to freeze.
"""

from __future__ import annotations

from spvbackend.ir import constants, ops
from spvbackend.ir.constants import ConstAggregate, Undef
from spvbackend.ir.values import Constant, Function, Inst, Value
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


def define_undefs(fn: Function) -> None:
    for block in fn.blocks:
        for inst in block.insts:
            for index, arg in enumerate(inst.args):
                if isinstance(arg, (Undef, ConstAggregate)) and inst.op.family != ops.SPIRV:
                    inst.args[index] = _defined(arg)


def _defined(value: Constant) -> Constant:
    if isinstance(value, ConstAggregate):
        members = [_defined(member) for member in value.members]
        return value if members == value.members else ConstAggregate(value.type, members)
    return constants.zero(value.type) if isinstance(value, Undef) else value


@rule(ops.FREEZE, case=cases.ANY_TYPE)
def freeze(b: RuleBuilder, inst: Inst) -> Value | None:
    """freeze x = x, unless there is an instruction for it."""
    return None if "SPV_KHR_poison_freeze" in b.ctx.extensions else inst.args[0]
