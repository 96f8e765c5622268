"""Calling an intrinsic from code that runs before the intrinsics are imported."""

from __future__ import annotations

from spvbackend.ir import types
from spvbackend.ir.builder import Builder
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Module, Value


def call_named(b: Builder, module: Module, name: str, ty: Type, *args: Value) -> Value:
    """A call of the intrinsic `name`, which is declared if need be."""
    signature = types.function_type(ty, tuple([arg.type for arg in args]))
    for fn in module.functions:
        if fn.name == name and fn.value_type is signature:
            return b.call(fn, *args)
    module.functions.append(Function(name, signature, line=b.line))
    return b.call(module.functions[-1], *args)
