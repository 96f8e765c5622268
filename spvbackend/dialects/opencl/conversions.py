"""`convert_T`, and the conversions of 4-bit and 8-bit formats that travel as integers."""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.ir import ops, types
from spvbackend.ir.annotations import decorate
from spvbackend.ir.handles import element, is_matrix
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder

_FORMATS: Final = {
    "FP16": types.HALF,
    "BF16": types.BFLOAT,
    "E4M3": types.float_type("float8e4m3", 8),
    "E5M2": types.float_type("float8e5m2", 8),
    "E2M1": types.float_type("float4e2m1", 4),
    "Int4": types.int_type(4),
}


@importer("convert_number")
def convert_number(b: RuleBuilder, call: CallSite) -> Value:
    """convert_T[_sat][_rounding](x) = the instruction for the two types, decorated."""
    (x,) = call.args
    to_unsigned = call.field("sign") == "unsigned"
    call.saturated = call.field("saturated") != ""
    to_float = call.type.scalar.kind == types.FLOAT
    from_float = x.type.scalar.kind == types.FLOAT
    if not (to_float or from_float):
        return _between_integers(b, call, x, call.is_unsigned(0), to_unsigned)
    call.rounding = call.field("rounding")
    if not from_float:
        name = "OpConvertUToF" if call.is_unsigned(0) else "OpConvertSToF"
    elif not to_float:
        name = "OpConvertFToU" if to_unsigned else "OpConvertFToS"
    elif x.type is call.type:
        return x
    else:
        name = "OpFConvert"
    return emit(b, call, name, call.type, x)


def _between_integers(
    b: RuleBuilder, call: CallSite, x: Value, from_unsigned: bool, to_unsigned: bool
) -> Value:
    growth = call.type.scalar.bits - x.type.scalar.bits
    holds_all = growth >= 0 if from_unsigned == to_unsigned else growth > 0 and from_unsigned
    if holds_all or not call.saturated:
        return b.resize(x, call.type, signed=not from_unsigned)
    if from_unsigned == to_unsigned:
        return emit(b, call, "OpUConvert" if to_unsigned else "OpSConvert", call.type, x)
    call.saturated = False  # these two saturate without being told
    return emit(b, call, "OpSatConvertSToU" if to_unsigned else "OpSatConvertUToS", call.type, x)


@importer("convert_narrow")
def convert_narrow(b: RuleBuilder, call: CallSite) -> Value:
    """ConvertE4M3ToFP16(x) = OpFConvert(x as e4m3), where x may pack several 4-bit lanes."""
    (x,) = call.args
    source, target = _FORMATS[call.field("from")], _FORMATS[call.field("to")]
    source_type = _holding(call, x.type, source)
    target_type = _holding(call, call.type, target)
    if source_type.lanes != target_type.lanes or source_type.ints != target_type.ints:
        raise call.mismatch("the argument and the result hold different numbers of elements")
    name = "OpFConvert"
    if types.INT in (source.kind, target.kind):
        name = "OpConvertSToF" if source.kind == types.INT else "OpConvertFToS"
    converted = b.make(ops.op(name), target_type, [_reinterpret(b, call, x, source_type)])
    if call.field("saturated"):
        decorate(converted, "SaturatedToLargestFloat8NormalConversionEXT")
    return _reinterpret(b, call, b.insert(converted), call.type)


def _holding(call: CallSite, carrier: Type, scalar: Type) -> Type:
    """The scalar, vector or matrix of `scalar` whose bits a value of type `carrier` has."""
    held = element(carrier)
    if carrier.kind == types.VECTOR and carrier.count == 1:
        raise call.mismatch("one element is passed as a scalar")
    if held is scalar:
        return carrier
    if held.kind == types.INT and is_matrix(carrier) and held.bits == scalar.bits:
        return types.target_type(carrier.name, (scalar,), carrier.ints)
    lanes, rest = divmod(held.bits * carrier.lanes, scalar.bits)
    if held.kind != types.INT or is_matrix(carrier) or rest or lanes not in (1, 2, 3, 4, 8, 16):
        raise call.mismatch(f"{carrier} does not hold whole values of {scalar}")
    return scalar if lanes == 1 else types.vector_type(scalar, lanes)


def _reinterpret(b: RuleBuilder, call: CallSite, x: Value, ty: Type) -> Value:
    return x if x.type is ty else b.spv("OpBitcast", ty, x)
