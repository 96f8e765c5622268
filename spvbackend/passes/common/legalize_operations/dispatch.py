"""Which rule an instruction goes to, by its operation and its types.

A rule is named `module.function`, and its module is imported when it is first needed.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Final

from spvbackend.ir import ops, types
from spvbackend.ir.effects import TOKEN_OPS
from spvbackend.ir.fold import fold
from spvbackend.ir.ops import Op
from spvbackend.ir.types import I1, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.passes.common.legalize_operations.legality import (
    STANDARD_LENGTHS,
    Legality,
    library_takes,
)
from spvbackend.passes.common.legalize_operations.legalizer import Legalizer

_PACKAGE: Final = "spvbackend.passes.common.legalize_operations."
Form = tuple[Op, Type, Type]  # an operation, its result's type, and an operand's
Rule = Callable[[Legalizer, Inst], Value | None]

# These only move values, so one rule serves every illegal type.
_MOVES: Final = {
    ops.PHI: "parts.phi",
    ops.SELECT: "parts.select",
    ops.FREEZE: "parts.freeze",
    ops.CALL: "parts.call",
    ops.RET: "parts.ret",
    ops.CONSTRUCT: "parts.construct",
    ops.EXTRACTVALUE: "parts.extract_value",
    ops.INSERTVALUE: "parts.insert_value",
    ops.EXTRACTELEMENT: "lanes.extract_element",
    ops.INSERTELEMENT: "lanes.insert_element",
    ops.SHUFFLEVECTOR: "lanes.shuffle",
    ops.BITCAST: "fields.reinterpret",
    ops.SWITCH: "scalars.switch",
}
_INTEGERS: Final = {
    ops.ADD: "integers.add_or_subtract",
    ops.SUB: "integers.add_or_subtract",
    ops.MUL: "integers.multiply",
    ops.UDIV: "division.divide",
    ops.SDIV: "division.divide",
    ops.UREM: "division.divide",
    ops.SREM: "division.divide",
    ops.AND: "integers.bitwise",
    ops.OR: "integers.bitwise",
    ops.XOR: "integers.bitwise",
    ops.SHL: "integers.shift",
    ops.LSHR: "integers.shift",
    ops.ASHR: "integers.shift",
    ops.TRUNC: "fields.reinterpret",
    ops.ZEXT: "fields.reinterpret",
    ops.SEXT: "integers.sign_extend",
    ops.UITOFP: "integers.to_float",
    ops.SITOFP: "integers.to_float",
    ops.FPTOUI: "integers.from_float",
    ops.FPTOSI: "integers.from_float",
    ops.PTRTOINT: "scalars.from_pointer",
    ops.PTRTOADDR: "scalars.from_pointer",
    ops.INTTOPTR: "scalars.to_pointer",
}
_BOOLEAN_OPERANDS: Final = {
    ops.ADD: "booleans.add",
    ops.SUB: "booleans.add",
    ops.MUL: "booleans.multiply",
    ops.UDIV: "booleans.first_operand",
    ops.SDIV: "booleans.first_operand",
    ops.SHL: "booleans.first_operand",
    ops.LSHR: "booleans.first_operand",
    ops.ASHR: "booleans.first_operand",
    ops.UREM: "booleans.remainder",
    ops.SREM: "booleans.remainder",
    ops.ZEXT: "booleans.to_number",
    ops.SEXT: "booleans.to_number",
    ops.UITOFP: "booleans.to_number",
    ops.SITOFP: "booleans.to_number",
    ops.INTTOPTR: "scalars.to_pointer",
    ops.BITCAST: "fields.reinterpret",
    **{op: "booleans.order" for name, op in ops.ICMPS.items() if name not in ("eq", "ne")},
}
_BOOLEAN_RESULTS: Final = {
    ops.TRUNC: "booleans.lowest_bit",
    ops.FPTOUI: "booleans.from_float",
    ops.FPTOSI: "booleans.from_float",
    ops.PTRTOINT: "scalars.from_pointer",
    ops.BITCAST: "fields.reinterpret",
    ops.FCMPS["true"]: "booleans.constant_comparison",
    ops.FCMPS["false"]: "booleans.constant_comparison",
}
_ON_VULKAN: Final = {
    ops.SREM: "scalars.signed_remainder",
    ops.FREM: "scalars.float_remainder",
    ops.FCMPS["ord"]: "scalars.orderedness",
    ops.FCMPS["uno"]: "scalars.orderedness",
}
_BLOCKS: Final = {ops.MEMCPY: "blocks.copy", ops.MEMMOVE: "blocks.move", ops.MEMSET: "blocks.fill"}
_IN_MEMORY: Final = {
    ops.LOAD: "storage.load",
    ops.STORE: "storage.store",
    ops.GEP: "storage.address",
    ops.ALLOCA: "storage.variable",
}
_BY_INDEX: Final = (ops.EXTRACTELEMENT, ops.INSERTELEMENT)
_FLOAT_OPS: Final = frozenset(
    (ops.FADD, ops.FSUB, ops.FMUL, ops.FDIV, ops.FREM, ops.FNEG, *ops.FCMPS.values())
) | frozenset((ops.UITOFP, ops.SITOFP, ops.FPTOUI, ops.FPTOSI))


class Dispatcher(Legalizer):
    """A builder that legalizes each instruction as it is emitted."""

    __slots__ = ("_rules",)

    def __init__(self, legal: Legality) -> None:
        super().__init__(legal)
        self._rules: dict[Form, Rule | None] = {}

    def insert(self, inst: Inst) -> Value:
        value = fold(inst)
        if value is None or (isinstance(value, Inst) and not self.legal.allows(value.type)):
            value = self.legalize(inst)
        if value is None:
            self.block.insts.append(inst)
            return inst
        return value

    def legalize(self, inst: Inst) -> Value | None:
        """What stands for an instruction, or None if it is legal."""
        op, args = inst.op, inst.args
        operand = args[0].type if args else types.VOID
        if op is ops.GEP or op is ops.ALLOCA:
            operand = inst.elem
        if self.legal.allows(operand):
            for arg in args:
                if not self.legal.allows(arg.type):
                    operand = arg.type
                    break
        if op in _BY_INDEX and self.legal.allows(operand):
            operand = args[-1].type
        elif (op is ops.GEP or op is ops.MEMCPY) and any(arg.type is I1 for arg in args):
            operand = I1
        rule = self.rule_for((op, inst.type, operand))
        return None if rule is None else rule(self, inst)

    def rule_for(self, form: Form) -> Rule | None:
        if form not in self._rules:
            name = _choose(self.legal, *form)
            self._rules[form] = _load(name) if name else None
        return self._rules[form]


def _load(name: str) -> Rule:
    module, _, function = name.partition(".")
    rule: Rule = getattr(
        import_module("spvbackend.passes.common.legalize_operations." + module), function
    )
    return rule


def _choose(legal: Legality, op: Op, result: Type, operand: Type) -> str:
    """The name of a form's rule, or "" if the form is legal."""
    vulkan = legal.ctx.target.vulkan
    fits = legal.allows(result) and legal.allows(operand)
    if op in _IN_MEMORY:
        if vulkan:
            return "" if fits or op is ops.ALLOCA or op is ops.GEP else "pointees.access"
        return "" if legal.stores(result) and legal.stores(operand) else _IN_MEMORY[op]
    if op in _BLOCKS:
        return "" if op is ops.MEMCPY and fits and operand is not I1 else _BLOCKS[op]
    if op.family == ops.SPIRV:
        fits = fits and library_takes(op, result) and library_takes(op, operand)
        return "" if fits else "target_ops.split_instruction"
    if op in _MOVES and not fits:
        return _MOVES[op]
    is_intrinsic = op.name.startswith("llvm.") and op not in TOKEN_OPS
    shaped = result.fields[0] if is_intrinsic and result.kind == types.STRUCT else result
    if shaped.kind == types.VECTOR:
        if not fits or (is_intrinsic and shaped.count not in STANDARD_LENGTHS):
            return "lanes.by_lanes"
    if types.BFLOAT in (shaped.scalar, operand.scalar):
        if op is ops.FPEXT or op is ops.FPTRUNC:
            return "" if fits else "bfloat.convert"
        if is_intrinsic or op in _FLOAT_OPS:
            return "" if fits and op.family == ops.CAST else "bfloat.in_float"
    if is_intrinsic:
        return "scalars.intrinsic"
    return _choose_for_legal_types(legal, op, result, operand) if fits else _integer_rule(op)


def _is_opaque(ty: Type) -> bool:
    """Whether a type is or holds a target type."""
    if ty.kind == types.ARRAY:
        return _is_opaque(ty.elem)
    return ty.kind == types.TARGET or any(_is_opaque(field) for field in ty.fields)


def _integer_rule(op: Op) -> str:
    return "integers.compare" if op.family == ops.ICMP else _INTEGERS.get(op, "target_ops.refuse")


def _choose_for_legal_types(legal: Legality, op: Op, result: Type, operand: Type) -> str:
    target = legal.ctx.target
    if operand.scalar is I1 and op in _BOOLEAN_OPERANDS:
        return _BOOLEAN_OPERANDS[op]
    if result.scalar is I1 and op in _BOOLEAN_RESULTS:
        return _BOOLEAN_RESULTS[op]
    if op in _BY_INDEX and (operand is I1 or (target.vulkan and operand is types.I64)):
        return _MOVES[op]
    if op is ops.SWITCH and (operand is I1 or (target.vulkan and operand is not types.I32)):
        return "scalars.switch"
    if op is ops.SELECT and _is_opaque(result):
        return "scalars.select_by_branch"
    if op is ops.SELECT and operand is I1 and target.min_version < (1, 4):
        return "parts.select" if result.kind == types.VECTOR or result.is_aggregate else ""
    if op is ops.FREEZE:
        return "undefined.freeze"
    return _ON_VULKAN.get(op, "") if target.vulkan else ""
