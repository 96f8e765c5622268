"""Compare-and-swap in the helper invocations of a pixel shader.

A helper's atomics change nothing and give undefined values, so a loop that retries a swap might
never end. That holds of the input's loops as of ours. So in a helper every swap succeeds:

    %found = OpAtomicCompareExchange .. %expected    =>    helper ? %expected : %found
    %first = OpAtomicLoad ..                         =>    helper ? 0 : %first

`helper` is a Private flag, since a function may serve stages that lack the built-in too.
"""

from __future__ import annotations

from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import decorate, execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.values import Block, Function, Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.transforms.builtin_variables import builtin_variable

_FLAG: Final = "spvbackend.helper"
_SWAP: Final = ops.op("OpAtomicCompareExchange")
_LOAD: Final = ops.op("OpAtomicLoad")
_DEMOTE: Final = ops.op("OpDemoteToHelperInvocation")


def let_helpers_leave(fn: Function, module: Module) -> None:
    """Requires: the module has a pixel shader, and the atomics of `fn` are SPIR-V's."""
    if _SWAP not in fn.ops():
        return
    flag = next((item for item in module.variables if item.name == _FLAG), None) or _add_flag(
        module
    )

    def rule(b: Builder, inst: Inst) -> Value:
        found = b.insert(inst.copy())
        assumed = inst.args[-1] if inst.op is _SWAP else constants.zero(inst.type)
        return b.select(b.load(types.I1, flag), assumed, found)

    rewrite(fn, rule, {_SWAP, _LOAD})


def _add_flag(module: Module) -> Variable:
    """Each pixel shader sets the flag as it starts, and so does a demotion."""
    flag = Variable(_FLAG, types.I1, spaces.PRIVATE, "internal")
    flag.initializer = constants.FALSE
    module.variables.append(flag)
    builtin = builtin_variable(module, "HelperInvocation", types.I1, imported=False)
    for variable in (flag, builtin):
        variable.type = types.pointer_type(variable.type.space, types.I1)

    def after_demotion(b: Builder, inst: Inst) -> Value:
        b.insert(inst.copy())
        return b.store(constants.TRUE, flag)

    demoting = [fn for fn in module.definitions() if _DEMOTE in fn.ops()]
    if demoting:
        decorate(builtin, "Volatile")
    for fn in demoting:
        rewrite(fn, after_demotion, {_DEMOTE})
    for fn in module.definitions():
        if execution_model(fn) == "Fragment":
            b = Builder(fn, Block(), fn.line)
            b.store(b.load(types.I1, builtin), flag)
            insts = fn.blocks[0].insts
            start = next(at for at, inst in enumerate(insts) if inst.op is not ops.ALLOCA)
            insts[start:start] = b.block.insts
    return flag
