"""Inputs that clang declares in one way and Vulkan has in another.

    bool b : B                                  i1 in the IR, but a location holds an i32
    [[vk::ext_builtin_input(17)]] bool front    i32 in the IR, but FrontFacing is an i1
    [[vk::ext_builtin_input(25)]] uint3 size    a variable, but WorkgroupSize is a constant

A load of the whole input becomes the converted value. Any other use gets a private copy of it.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.rules import ids
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.legality import Legality
from spvbackend.tables.stages import STAGE_BUILTINS
from spvbackend.transforms.builtin_variables import is_builtin

_BOOLEANS: Final = [name for name, row in STAGE_BUILTINS.items() if row[0] == "i1"]


def convert_inputs(module: Module, ctx: Context) -> None:
    declared: dict[Value, Type] = {}
    for variable in module.variables:
        actual = _vulkan_type(variable) if variable.type.space == spaces.INPUT else None
        if actual is not None:
            declared[variable] = variable.value_type
            variable.value_type = actual
    if declared:
        inputs = _Inputs(RuleBuilder(Legality(ctx)), declared)
        for fn in module.definitions():
            inputs.convert(fn)
        module.variables = [
            item for item in module.variables if item not in declared or not _is_size(item)
        ]


def _is_size(variable: Variable) -> bool:
    return variable.value_type is ids.TRIPLE and is_builtin(variable, "WorkgroupSize")


def _vulkan_type(variable: Variable) -> Type | None:
    """None if the input needs no conversion."""
    ty = variable.value_type
    if ty.scalar is not types.I1 and ty is not types.I32:
        return ty if _is_size(variable) else None
    is_boolean = any(is_builtin(variable, name) for name in _BOOLEANS)
    if ty is types.I32:
        return types.I1 if is_boolean else None
    return None if is_boolean else ty.with_scalar(types.I32)


class _Inputs:
    __slots__ = ("b", "declared")

    def __init__(self, b: RuleBuilder, declared: dict[Value, Type]) -> None:
        self.b = b
        self.declared = declared

    def read(self, b: RuleBuilder, variable: Variable) -> Value:
        if _is_size(variable):
            return ids.read(b, "WorkgroupSize")
        value = b.load(variable.value_type, variable)
        ty = self.declared[variable]
        return b.icmp("ne", value, 0) if ty.scalar is types.I1 else b.resize(value, ty)

    def is_whole_load(self, inst: Inst) -> bool:
        return inst.op is ops.LOAD and self.declared.get(inst.args[0]) is inst.type

    def lower(self, b: RuleBuilder, inst: Inst) -> Value | None:
        variable = inst.args[0]
        if isinstance(variable, Variable) and self.is_whole_load(inst):
            return self.read(b, variable)
        return None

    def convert(self, fn: Function) -> None:
        b, start, before = self.b, Block(), len(fn.blocks[0].insts)
        copies: dict[Value, Value] = {}
        for block in fn.blocks:
            for inst in list(block.insts):
                for position, arg in enumerate([] if self.is_whole_load(inst) else inst.args):
                    if isinstance(arg, Variable) and arg in self.declared:
                        if arg not in copies:
                            b.fn, b.block, b.line = fn, start, inst.line
                            copies[arg] = self.copy(b, arg)
                        inst.args[position] = copies[arg]
        at = len(fn.blocks[0].insts) - before  # past what reading the size has put first
        fn.blocks[0].insts[at:at] = start.insts
        b.rewrite(fn, self.lower, {ops.LOAD})

    def copy(self, b: RuleBuilder, variable: Variable) -> Value:
        ty = self.declared[variable]
        own = Variable(variable.name + ".copy", ty, spaces.PRIVATE, "internal", variable.line)
        own.initializer = constants.zero(ty)
        b.ctx.module.variables.append(own)
        b.store(self.read(b, variable), own)
        return b.cast(ops.ADDRSPACECAST, own, variable.type)
