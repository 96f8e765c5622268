"""Intrinsics that compute nothing: hints, annotations and queries of the optimizer."""

from __future__ import annotations

from spvbackend.ir import constants, types
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.values import Block, Constant, Global, Inst, Value
from spvbackend.rules.builder import RuleBuilder, immediate
from spvbackend.rules.registry import rule


@rule("nothing")
def nothing(b: RuleBuilder, inst: Inst) -> Value:
    """A hint may be ignored."""
    return GONE


@rule("keep")
def keep(b: RuleBuilder, inst: Inst) -> None:
    """A later pass reads the operation as it is."""


@rule("first_operand")
def first_operand(b: RuleBuilder, inst: Inst) -> Value:
    """annotated(x, ...) = x."""
    return inst.args[0]


@rule("zero")
def zero(b: RuleBuilder, inst: Inst) -> Value:
    """A counter that the target lacks reads 0, and a marker that nothing reads is null."""
    return constants.zero(inst.type)


@rule("always")
def always(b: RuleBuilder, inst: Inst) -> Value:
    """A check that the compiler may remove stays."""
    return constants.TRUE


@rule("is_constant")
def is_constant(b: RuleBuilder, inst: Inst) -> Value:
    """is.constant x = whether x is a literal by now. An address is none."""
    (x,) = inst.args
    return constants.const_int(types.I1, isinstance(x, Constant) and not isinstance(x, Global))


@rule("object_size")
def object_size(b: RuleBuilder, inst: Inst) -> Value:
    """objectsize p, min = min ? 0 : -1, which say that the size is not known."""
    return constants.const_int(inst.type, 0 if immediate(inst.args[1]) else -1)


@rule("trap")
def trap(b: RuleBuilder, inst: Inst) -> Value:
    """trap = return, as the callers then do too. What follows is unreachable."""
    result = b.fn.result_type
    b.ret(*([] if result is types.VOID else [constants.undef(result)]))
    b.begin(Block())
    return GONE
