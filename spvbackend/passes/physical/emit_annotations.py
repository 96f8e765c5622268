"""Source annotations and cache controls, as decorations. All of them are hints.

@llvm.global.annotations, llvm.var.annotation     UserSemantic "text" on the symbol or variable
llvm.ptr.annotation(p, "text")                    UserSemantic "text" on p
llvm.ptr.annotation(p, "{6442:\\"0,1\\"}")          decoration 6442 0 1 on a copy of p
load p, !spirv.DecorationCacheControlINTEL        the listed decorations on a copy of p
"""

from __future__ import annotations

import re

from spvbackend.analysis.features import has_capability, is_available
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, types
from spvbackend.ir.annotations import DECORATIONS, c_string, decorate
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstExpr, i32, int_value
from spvbackend.ir.values import Function, Global, Inst, MDNode, Module, Value
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar

_CACHE_CONTROLS: Final = "spirv.DecorationCacheControlINTEL"
_NUMBERED: Final = re.compile(r'\{(\d{1,9})(?::"?(\d{1,9}(?:, ?\d{1,9})*)"?)?\}')


def emit_annotations(module: Module, ctx: Context) -> None:
    """Decorate what is annotated, as far as the version and the enabled extensions allow.

    Requires: the module is as it was parsed.
    Keeps:    the annotation calls, which later passes take for copies.
    """
    for variable in module.variables:
        rows = variable.initializer
        if variable.name == "llvm.global.annotations" and isinstance(rows, ConstAggregate):
            for row in rows.members:
                if isinstance(row, ConstAggregate) and len(row.members) >= 2:
                    _label(ctx, _uncast(row.members[0]), c_string(_uncast(row.members[1])))
    caches = has_capability(ctx, "CacheControlsINTEL")
    labelled: dict[Value, Value] = {}
    for fn in module.definitions():
        for block in fn.blocks:
            insts = block.insts
            block.insts = []
            b = Builder(fn, block)
            for inst in insts:
                b.line = inst.line
                if _is_annotation(inst):
                    _annotate(b, ctx, inst, labelled)
                controls = inst.attached(_CACHE_CONTROLS)
                if caches and controls is not None:
                    _control_caches(b, inst, controls)
                block.insts.append(inst)


def _is_annotation(inst: Inst) -> bool:
    if inst.op is not ops.CALL or len(inst.args) < 3:
        return False
    callee = inst.args[0]
    names = ("llvm.ptr.annotation", "llvm.var.annotation")
    return isinstance(callee, Function) and callee.name.startswith(names)


def _uncast(value: Value) -> Value:
    while isinstance(value, ConstExpr):
        value = value.args[0]
    return value


def _label(ctx: Context, target: Value, text: str | None) -> None:
    if text is not None and isinstance(target, (Global, Inst)):
        if is_available(ctx, grammar.enumerant("Decoration", "UserSemantic").needs):
            decorate(target, "UserSemantic", text)


def _annotate(b: Builder, ctx: Context, call: Inst, labelled: dict[Value, Value]) -> None:
    """`labelled` gives the pointer that each annotation passes on."""
    pointer, text = call.args[1], c_string(_uncast(call.args[2]))
    numbered = _numbered(ctx, text or "")
    if numbered and call.type.kind == types.POINTER and pointer.type.kind == types.POINTER:
        call.args[1] = _decorated_copy(b, pointer, numbered)
        return
    labelled[call] = labelled.get(pointer, pointer)
    _label(ctx, labelled[call], text)


def _numbered(ctx: Context, text: str) -> list[Value | None]:
    """The decorations of `{number:"operands"}...`, or none unless the target has them all."""
    nodes: list[Value | None] = []
    if _NUMBERED.sub("", text):
        return []
    for match in _NUMBERED.finditer(text):
        found = grammar.find_value("Decoration", int(match[1]))
        numbers = [int(number) for number in match[2].split(",")] if match[2] else []
        if found is None or found.needs.version is not None or not is_available(ctx, found.needs):
            return []
        if len(numbers) != len(found.parameters):
            return []
        if any(parameter.kind == "LiteralString" for parameter in found.parameters):
            return []
        nodes.append(MDNode([i32(found.value), *[i32(number) for number in numbers]]))
    return nodes


def _control_caches(b: Builder, inst: Inst, controls: MDNode) -> None:
    """Each node is a decoration, a cache level, a control, and the index of a pointer operand."""
    first = 1 if inst.op is ops.CALL else 0
    by_operand: dict[int, list[Value | None]] = {}
    for node in controls.operands:
        given = node.operands if isinstance(node, MDNode) else []
        index = int_value(given[3]) if len(given) == 4 else None
        pointers = inst.args[first:]
        if index is None or index >= len(pointers) or pointers[index].type.kind != types.POINTER:
            raise Reject(
                f"each node of !{_CACHE_CONTROLS} must hold a decoration, a cache level, a "
                "control and the index of a pointer operand",
                inst.line,
            )
        by_operand.setdefault(first + index, []).append(MDNode(given[:3]))
    for index, nodes in by_operand.items():
        inst.args[index] = _decorated_copy(b, inst.args[index], nodes)


def _decorated_copy(b: Builder, pointer: Value, nodes: list[Value | None]) -> Value:
    """The same address under a name of its own, so that other users keep their decorations."""
    copy = b.make(ops.GEP, pointer.type, [pointer, constants.zero(types.I32)])
    copy.elem = types.I8
    copy.edit().metadata[DECORATIONS] = MDNode(nodes)
    return b.insert(copy)
