"""Inputs that clang declares in one way and Vulkan has in another.

    bool b : B                                  i1 in the IR, but a location holds an i32
    [[vk::ext_builtin_input(17)]] bool front    i32 in the IR, but FrontFacing is an i1
    [[vk::ext_builtin_input(25)]] uint3 size    a variable, but WorkgroupSize is a constant

A load of the whole input becomes the converted value. Any other use gets a private copy of it.
"""

from __future__ import annotations

from typing import Final

from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.builtin_variables import is_builtin
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Function, Inst, Module, Value, Variable
from spvbackend.rules.ids import TRIPLE, Ids
from spvbackend.tables.shader import STAGE_BUILTINS

_BOOLEANS: Final = [name for name, row in STAGE_BUILTINS.items() if row[0] == "i1"]


def convert_inputs(module: Module, ids: Ids) -> None:
    declared: dict[Value, Type] = {}
    for variable in module.variables:
        actual = _vulkan_type(variable) if variable.type.space == spaces.INPUT else None
        if actual is not None:
            declared[variable] = variable.value_type
            variable.value_type = actual
    if declared:
        inputs = _Inputs(module, ids, declared)
        for fn in module.definitions():
            inputs.convert(fn)
        module.variables = [
            item for item in module.variables if item not in declared or not _is_size(item)
        ]


def _is_size(variable: Variable) -> bool:
    return variable.value_type is TRIPLE and is_builtin(variable, "WorkgroupSize")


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
    __slots__ = ("declared", "ids", "module")

    def __init__(self, module: Module, ids: Ids, declared: dict[Value, Type]) -> None:
        self.module = module
        self.ids = ids
        self.declared = declared

    def read(self, b: Builder, variable: Variable) -> Value:
        if _is_size(variable):
            return self.ids.workgroup_size(b)
        value = b.load(variable.value_type, variable)
        ty = self.declared[variable]
        return b.icmp("ne", value, 0) if ty.scalar is types.I1 else b.resize(value, ty)

    def is_whole_load(self, inst: Inst) -> bool:
        return inst.op is ops.LOAD and self.declared.get(inst.args[0]) is inst.type

    def lower(self, b: Builder, inst: Inst) -> Value | None:
        variable = inst.args[0]
        if isinstance(variable, Variable) and self.is_whole_load(inst):
            return self.read(b, variable)
        return None

    def convert(self, fn: Function) -> None:
        start = Block()
        copies: dict[Value, Value] = {}
        for block in fn.blocks:
            for inst in block.insts:
                for position, arg in enumerate([] if self.is_whole_load(inst) else inst.args):
                    if isinstance(arg, Variable) and arg in self.declared:
                        if arg not in copies:
                            copies[arg] = self.copy(Builder(fn, start, inst.line), arg)
                        inst.args[position] = copies[arg]
        rewrite(fn, self.lower, {ops.LOAD})
        fn.blocks[0].insts[:0] = start.insts

    def copy(self, b: Builder, variable: Variable) -> Value:
        ty = self.declared[variable]
        own = Variable(variable.name + ".copy", ty, spaces.PRIVATE, "internal", variable.line)
        own.initializer = constants.zero(ty)
        self.module.variables.append(own)
        b.store(self.read(b, variable), own)
        return b.cast(ops.ADDRSPACECAST, own, variable.type)
