"""The Input variables through which an invocation learns about itself."""

from __future__ import annotations

from spvbackend.ir import spaces
from spvbackend.ir.annotations import decorate, decorations
from spvbackend.ir.constants import int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import MDString, Module, Value, Variable
from spvbackend.spirv import grammar


def builtin_variable(module: Module, name: str, ty: Type, imported: bool = True) -> Variable:
    """The module's one variable for a BuiltIn. If there is none yet, it is made with type `ty`.

    A kernel imports it by the name that LLVM gives it, and a shader need not.
    """
    for variable in module.variables:
        if variable.type.space == spaces.INPUT and is_builtin(variable, name):
            return variable
    symbol, linkage = ("__spirv_BuiltIn" + name, "external") if imported else (name, "internal")
    variable = Variable(symbol, ty, spaces.INPUT, linkage)
    variable.constant = True
    decorate(variable, "BuiltIn", name)
    module.variables.append(variable)
    return variable


def is_builtin(variable: Variable, name: str) -> bool:
    return any(
        len(node.operands) == 2
        and _spells(node.operands[0], "Decoration", "BuiltIn")
        and _spells(node.operands[1], "BuiltIn", name)
        for node in decorations(variable)
    )


def _spells(operand: Value | None, kind: str, name: str) -> bool:
    if isinstance(operand, MDString):
        return operand.text == name
    return int_value(operand) == grammar.value(kind, name)
