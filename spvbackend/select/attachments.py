"""Decorations and operands that come from the metadata of an instruction."""

from __future__ import annotations

from spvbackend.analysis.features import has_capability
from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import decorations
from spvbackend.ir.constants import ConstFloat
from spvbackend.ir.values import Inst, MDNode
from spvbackend.light_typing import Final
from spvbackend.select.decorations import Decorator
from spvbackend.select.output import Output, append
from spvbackend.spirv import grammar

# LLVM's scoped aliasing: the decoration of a call, which with "Mask" is a memory operand.
_SCOPED_ALIASING: Final = {"alias.scope": "AliasScopeINTEL", "noalias": "NoAliasINTEL"}


def decorate_from_metadata(out: Output, result: int, inst: Inst, implied: list[str]) -> None:
    """`implied` are the decorations for the instruction's flags, which metadata may repeat."""
    decorator = Decorator(out, result)
    for name in implied:
        decorator.add(name)
    decorator.add_nodes(decorations(inst), inst)
    if not out.ctx.extensions:
        return
    node = inst.attached("fpmath")
    ulps = node.operands[0] if node is not None and node.operands else None
    if isinstance(ulps, ConstFloat) and has_capability(out.ctx, "FPMaxErrorINTEL"):
        decorator.add("FPMaxErrorDecorationINTEL", constants.float_bits(types.F32, ulps.value))
    if inst.op is ops.CALL:
        for name, scopes in alias_scopes(out, inst):
            words = [result, grammar.value("Decoration", name), scopes]
            append(out.spv.annotations, "OpDecorateId", words)


def alias_scopes(out: Output, inst: Inst) -> list[tuple[str, int]]:
    """The decorations for `!alias.scope` and `!noalias`, each with the id of its list."""
    found = []
    for kind, name in _SCOPED_ALIASING.items():
        node = inst.attached(kind)
        if node is not None and has_capability(out.ctx, "MemoryAccessAliasingINTEL"):
            scopes = [_scope(out, item) for item in node.operands if isinstance(item, MDNode)]
            if scopes and all(scopes):
                found.append((name, _declare(out, node, "OpAliasScopeListDeclINTEL", scopes)))
    return found


def _scope(out: Output, scope: MDNode) -> int:
    """A scope is itself or a name, and then its domain. The result is 0 for anything else."""
    domain = scope.operands[1] if len(scope.operands) > 1 else None
    if not isinstance(domain, MDNode):
        return 0
    parent = _declare(out, domain, "OpAliasDomainDeclINTEL", [])
    return _declare(out, scope, "OpAliasScopeDeclINTEL", [parent])


def _declare(out: Output, node: MDNode, name: str, operands: list[int]) -> int:
    found = out.unique.get((name, node))
    if found is None:
        found = out.unique[name, node] = out.new_id()
        append(out.aliasing, name, [found, *operands])
    return found
