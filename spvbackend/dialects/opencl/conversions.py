"""`convert_T`, and the conversions of 4-bit and 8-bit formats that travel as integers."""

from __future__ import annotations

from typing import Final

from spvbackend.dialects.opencl.call import Call
from spvbackend.dialects.source_types import element, is_matrix
from spvbackend.ir import ops, types
from spvbackend.ir.annotations import decorate
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value

_FORMATS: Final = {
    "FP16": types.HALF,
    "BF16": types.BFLOAT,
    "E4M3": types.float_type("float8e4m3", 8),
    "E5M2": types.float_type("float8e5m2", 8),
    "E2M1": types.float_type("float4e2m1", 4),
    "Int4": types.int_type(4),
}


def convert(call: Call) -> Value:
    """convert_T[_sat][_rounding](x) = the instruction for the two types, decorated."""
    (x,) = call.args
    words = call.row.words
    to_unsigned = "unsigned" in words
    call.saturated = "sat" in words
    to_float = call.type.scalar.kind == types.FLOAT
    from_float = x.type.scalar.kind == types.FLOAT
    if not (to_float or from_float):
        return _between_integers(call, x, call.is_unsigned(0), to_unsigned)
    call.rounding = words[-1] if words[-1].startswith("RT") else ""
    if not from_float:
        name = "OpConvertUToF" if call.is_unsigned(0) else "OpConvertSToF"
    elif not to_float:
        name = "OpConvertFToU" if to_unsigned else "OpConvertFToS"
    elif x.type is call.type:
        return x
    else:
        name = "OpFConvert"
    return call.spv(name, call.type, x)


def _between_integers(call: Call, x: Value, from_unsigned: bool, to_unsigned: bool) -> Value:
    growth = call.type.scalar.bits - x.type.scalar.bits
    holds_all = growth >= 0 if from_unsigned == to_unsigned else growth > 0 and from_unsigned
    if holds_all or not call.saturated:
        return call.b.resize(x, call.type, signed=not from_unsigned)
    if from_unsigned == to_unsigned:
        return call.spv("OpUConvert" if to_unsigned else "OpSConvert", call.type, x)
    call.saturated = False  # these two saturate without being told
    return call.spv("OpSatConvertSToU" if to_unsigned else "OpSatConvertUToS", call.type, x)


def convert_narrow(call: Call) -> Value:
    """ConvertE4M3ToFP16(x) = OpFConvert(x as e4m3), where x may pack several 4-bit lanes."""
    b, (x,), words = call.b, call.args, call.row.words
    source, target = _FORMATS[words[0]], _FORMATS[words[1]]
    source_type = _holding(call, x.type, source)
    target_type = _holding(call, call.type, target)
    if source_type.lanes != target_type.lanes or source_type.ints != target_type.ints:
        raise call.misfit("the argument and the result hold different numbers of elements")
    name = "OpFConvert"
    if types.INT in (source.kind, target.kind):
        name = "OpConvertSToF" if source.kind == types.INT else "OpConvertFToS"
    converted = b.make(ops.op(name), target_type, [_reinterpret(call, x, source_type)])
    if "clamp" in words:
        decorate(converted, "SaturatedToLargestFloat8NormalConversionEXT")
    return _reinterpret(call, b.insert(converted), call.type)


def _holding(call: Call, carrier: Type, scalar: Type) -> Type:
    """The scalar, vector or matrix of `scalar` whose bits a value of type `carrier` has."""
    held = element(carrier)
    if carrier.kind == types.VECTOR and carrier.count == 1:
        raise call.misfit("one element is passed as a scalar")
    if held is scalar:
        return carrier
    if held.kind == types.INT and is_matrix(carrier) and held.bits == scalar.bits:
        return types.target_type(carrier.name, (scalar,), carrier.ints)
    lanes, rest = divmod(held.bits * carrier.lanes, scalar.bits)
    if held.kind != types.INT or is_matrix(carrier) or rest or lanes not in (1, 2, 3, 4, 8, 16):
        raise call.misfit(f"{carrier} does not hold whole values of {scalar}")
    return scalar if lanes == 1 else types.vector_type(scalar, lanes)


def _reinterpret(call: Call, x: Value, ty: Type) -> Value:
    return x if x.type is ty else call.b.spv("OpBitcast", ty, x)
