"""Exporting what aliases export. SPIR-V gives a symbol one name."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import ops, types
from spvbackend.ir.annotations import EXECUTION_MODES
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstExpr
from spvbackend.ir.values import Alias, Argument, Block, Constant, Function, Global, MDNode, Module


def export_alias(module: Module, alias: Alias, target: Constant, ctx: Context) -> None:
    """A local symbol takes the alias's name. An exported function gets another that calls it."""
    while isinstance(target, ConstExpr) and target.op in (ops.BITCAST, ops.ADDRSPACECAST):
        target = target.args[0]
    if isinstance(target, Global) and target.is_local:
        target.name, target.linkage = alias.name, alias.linkage
    elif isinstance(target, Function) and _can_forward(target):
        _forward(module, alias, target)
    else:
        ctx.warn(f"SPIR-V has no aliases, so '@{alias.name}' is not exported", alias.line)


def _can_forward(fn: Function) -> bool:
    return not fn.value_type.flag and "hlsl.shader" not in fn.attrs


def _forward(module: Module, alias: Alias, target: Function) -> None:
    fn = Function(alias.name, target.value_type, target.type.space, alias.linkage, alias.line)
    fn.params = [Argument(param.type, param.name, param.attrs) for param in target.params]
    fn.convention, fn.attrs, fn.result_attrs = target.convention, target.attrs, target.result_attrs
    fn.metadata = {key: node for key, node in target.metadata.items() if key != "dbg"}
    b = Builder(fn, Block(), alias.line)
    b.begin(b.block)
    result = b.call(target, *fn.params)
    b.ret(*([] if fn.result_type is types.VOID else [result]))
    module.functions.append(fn)
    modes = module.metadata.get(EXECUTION_MODES, [])
    modes += [
        MDNode([fn, *node.operands[1:]], line=node.line)
        for node in modes
        if node.operands and node.operands[0] is target
    ]
