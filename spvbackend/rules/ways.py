"""Choosing among the ways that the table gives for an intrinsic.

A row is (signatures, early, ways). A way is (kind, name, environment, extension, types, fast-math
flags, only outside strict mode, number of operands kept or 0 for all).
"""

from __future__ import annotations

import importlib

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import Lowerer, Rule
from spvbackend.tables.intrinsics import INTRINSICS


def lower_intrinsic(b: Lowerer, inst: Inst) -> Value | None:
    """Lower by the first way that applies. None means that the operation stays."""
    row = INTRINSICS.get(inst.op.name)
    if row is None:
        raise Reject(f"{inst.op.name} has no meaning in SPIR-V")
    ctx = b.ctx
    scalar = inst.args[0].type.scalar if inst.args else types.VOID
    native = scalar.kind != types.INT or scalar.bits in b.widths
    spelt = f"i{scalar.bits}" if scalar.kind == types.INT else scalar.name
    for kind, name, environment, extension, scalars, needed, lax, operands in row[2]:
        if (
            (environment and environment != ctx.target.environment)
            or (extension and extension not in ctx.extensions)
            or (scalars and spelt not in scalars)
            or inst.flags & needed != needed
            or (lax and ctx.strict)
        ):
            continue
        if kind == "expand":
            return named_rule(name)(b, inst)
        if kind == "emulate":
            return b.emulate(inst, named_rule(name))
        if native or scalars or inst.type is types.VOID:
            args = inst.args[:operands] if operands else inst.args
            instruction = b.make(ops.op(name), inst.type, args, inst.flags)
            instruction.extra = inst.extra
            return b.insert(instruction)
    raise Reject(f"{inst.op.name} is not supported on {scalar}")


def named_rule(path: str) -> Rule:
    """The rule `module.function` of this package."""
    module, _, name = path.partition(".")
    rule: Rule = getattr(importlib.import_module("spvbackend.rules." + module), name)
    return rule
