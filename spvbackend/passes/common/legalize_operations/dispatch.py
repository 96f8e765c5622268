"""Which rule an instruction goes to, by its operation and its types."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.effects import TOKEN_OPS
from spvbackend.ir.fold import fold
from spvbackend.ir.ops import Op
from spvbackend.ir.types import I1, Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.operations.rows import operation
from spvbackend.rules import cases
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.legality import STANDARD_LENGTHS, Legality, library_takes
from spvbackend.rules.registry import Rule, find_rule

Form = tuple[Op, Type, Type]  # an operation, its result's type, and an operand's

_BLOCKS: Final = frozenset((ops.MEMCPY, ops.MEMMOVE, ops.MEMSET))
_IN_MEMORY: Final = frozenset((ops.LOAD, ops.STORE, ops.GEP, ops.ALLOCA))
_BY_INDEX: Final = frozenset((ops.EXTRACTELEMENT, ops.INSERTELEMENT))
_FLOAT_OPS: Final = frozenset(
    (ops.FADD, ops.FSUB, ops.FMUL, ops.FDIV, ops.FREM, ops.FNEG, *ops.FCMPS.values())
) | frozenset((ops.UITOFP, ops.SITOFP, ops.FPTOUI, ops.FPTOSI, ops.FPEXT, ops.FPTRUNC))


class RuleChoice:
    """The rule of each form that has been met, or None where the form is legal.

    `plain` are forms that are known to have neither a rule nor an illegal type.
    """

    __slots__ = ("_rules", "legal", "plain")

    def __init__(self, legal: Legality) -> None:
        self.legal = legal
        self._rules: dict[Form, Rule | None] = {}
        self.plain: set[Form] = set()

    def fold_or_legalize(self, b: RuleBuilder, inst: Inst) -> Value | None:
        """What stands for an instruction that a rule has emitted."""
        value = fold(inst)
        if value is None or (isinstance(value, Inst) and not self.legal.allows(value.type)):
            return self.legalize(b, inst)
        return value

    def legalize(self, b: RuleBuilder, inst: Inst) -> Value | None:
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
        return None if rule is None else rule(b, inst)

    def rule_for(self, form: Form) -> Rule | None:
        if form not in self._rules:
            self._rules[form] = _choose(self.legal, *form)
        return self._rules[form]


def _by_row(b: RuleBuilder, inst: Inst) -> Value | None:
    op = inst.op
    value = b.lower_by_row(inst)
    if value is None and inst.op is not op and b.legalize is not None:
        return b.legalize(b, inst)
    return value


def _has_lowerings(legal: Legality, op: Op) -> bool:
    """Whether the operation's row has yet to lower it."""
    if op.family < ops.NAMED or op in TOKEN_OPS or (op.family == ops.SPIRV and op.early):
        return False
    return bool(operation(op.name).lowerings(legal.ctx))


def _choose(legal: Legality, op: Op, result: Type, operand: Type) -> Rule | None:
    fits = legal.allows(result) and legal.allows(operand)
    if op in _IN_MEMORY:
        if legal.ctx.target.vulkan:
            return None if fits else find_rule(cases.SHADER_MEMORY, op)
        is_stored = legal.stores(result) and legal.stores(operand)
        return None if is_stored else find_rule(cases.KERNEL_MEMORY, op)
    if op in _BLOCKS:
        is_plain = op is ops.MEMCPY and fits and operand is not I1
        return None if is_plain else find_rule(cases.BLOCK, op)
    has_row = _has_lowerings(legal, op)
    if op.family == ops.SPIRV and not has_row:
        if legal.ctx.target.vulkan and op.name.startswith("OpGroupNonUniform"):
            is_native = fits and legal.ctx.device.has_feature("shaderSubgroupExtendedTypes")
            return None if is_native else find_rule(cases.SUBGROUP, op)
        fits = fits and library_takes(op, result) and library_takes(op, operand)
        return None if fits else find_rule(cases.INSTRUCTION, op)
    moved = None if fits else find_rule(cases.MOVED, op)
    if moved is not None:
        return moved
    shaped = result.fields[0] if has_row and result.kind == types.STRUCT else result
    if shaped.kind == types.VECTOR and not op.early:
        if not fits or (has_row and shaped.count not in STANDARD_LENGTHS):
            return find_rule(cases.ODD_VECTOR, op)
    if _is_computed_as_float(legal, op, has_row, shaped.scalar, operand.scalar):
        return None if fits and op.family == ops.CAST else find_rule(cases.ODD_FLOAT, op)
    if has_row:
        return _by_row
    if not fits:
        return find_rule(cases.ODD_INTEGER, op)
    return _choose_for_legal_types(legal, op, result, operand)


def _is_computed_as_float(
    legal: Legality, op: Op, has_row: bool, result: Type, operand: Type
) -> bool:
    """An operation on halves is lowered by its row first, so it means what it does natively.

    One on doubles is not, since their routines rely on all 53 bits.
    """
    if result is types.BFLOAT or operand is types.BFLOAT:
        return has_row or op in _FLOAT_OPS
    if has_row:
        return op.lanewise and operand is types.F64 and operand in legal.soft_floats
    return op in _FLOAT_OPS and (result in legal.soft_floats or operand in legal.soft_floats)


def _is_opaque(ty: Type) -> bool:
    """Whether a type is or holds a target type."""
    if ty.kind == types.ARRAY:
        return _is_opaque(ty.elem)
    return ty.kind == types.TARGET or any(_is_opaque(field) for field in ty.fields)


def _choose_for_legal_types(legal: Legality, op: Op, result: Type, operand: Type) -> Rule | None:
    target = legal.ctx.target
    found = find_rule(cases.BOOLEAN_OPERAND, op) if operand.scalar is I1 else None
    if found is None and result.scalar is I1:
        found = find_rule(cases.BOOLEAN_RESULT, op)
    if found is not None:
        return found
    if op in _BY_INDEX and (operand is I1 or (target.vulkan and operand is types.I64)):
        return find_rule(cases.MOVED, op)
    if op is ops.SWITCH and (operand is I1 or (target.vulkan and operand is not types.I32)):
        return find_rule(cases.MOVED, op)
    if op is ops.SELECT and _is_opaque(result):
        return find_rule(cases.OPAQUE, op)
    if op is ops.SELECT and operand is I1 and target.min_version < (1, 4):
        is_composite = result.kind == types.VECTOR or result.is_aggregate
        return find_rule(cases.MOVED, op) if is_composite else None
    found = find_rule(cases.ON_VULKAN, op) if target.vulkan else None
    return found or find_rule(cases.ANY_TYPE, op)
