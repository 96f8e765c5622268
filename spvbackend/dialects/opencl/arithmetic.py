"""Relational builtins and dot products, whose operation depends on their arguments."""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.ir import types
from spvbackend.ir.values import Value
from spvbackend.rules.builder import RuleBuilder


@importer("sign_bits")
def sign_bits(b: RuleBuilder, call: CallSite) -> Value:
    """any(x) = OpAny(x < 0), and all likewise."""
    negative = b.icmp("slt", call.args[0], 0)
    if negative.type is types.I1:
        return negative
    return emit(b, call, call.operation(), types.I1, negative)


@importer("select")
def select(b: RuleBuilder, call: CallSite) -> Value:
    """OpSelect(c, x, y) = c ? x : y, which later passes legalize for any type."""
    condition, x, y = call.args
    if condition.type.lanes not in (1, x.type.lanes):
        raise call.mismatch("the condition and the values differ in their lanes")
    return b.select(condition, x, y)


@importer("dot")
def dot(b: RuleBuilder, call: CallSite) -> Value:
    """dot(x, y) is that of floats, or of four bytes with the signs that the name mangles."""
    if call.args[0].type.scalar.kind == types.FLOAT:
        return emit(b, call, "dot", call.type, *call.args)
    return _dot_of_bytes(b, call, not call.is_unsigned(0), not call.is_unsigned(1))


@importer("packed_dot")
def packed_dot(b: RuleBuilder, call: CallSite) -> Value:
    """dot_4x8packed_su(x, y) = dot(as_char4(x), as_uchar4(y))"""
    signs = call.field("signs")
    return _dot_of_bytes(b, call, signs[0] == "s", signs[1] == "s")


def _dot_of_bytes(b: RuleBuilder, call: CallSite, x_signed: bool, y_signed: bool) -> Value:
    x, y, *accumulator = call.args
    if y_signed and not x_signed:
        x, y = y, x
    signs = "ss" if x_signed and y_signed else "su" if x_signed or y_signed else "uu"
    return emit(b, call, "dot4." + signs, call.type, x, y, *accumulator)
