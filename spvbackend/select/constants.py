"""Declaring constants, each once."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.constants import (
    ConstAggregate,
    ConstExpr,
    ConstFloat,
    ConstInt,
    ConstNull,
    ConstOpaque,
    Undef,
)
from spvbackend.ir.values import Function, Global, Value, Variable
from spvbackend.select.operands import Encoder
from spvbackend.select.output import MAX_OPERANDS, Output, append
from spvbackend.select.rows import find_row
from spvbackend.select.types import number_words, type_id
from spvbackend.spirv import grammar


def globals_in(value: Value, found: list[Global]) -> list[Global]:
    """Append the globals whose addresses a constant holds."""
    if isinstance(value, Global):
        found.append(value)
    elif isinstance(value, ConstAggregate):
        for member in value.members:
            if not isinstance(member, ConstInt):
                globals_in(member, found)
    elif isinstance(value, ConstExpr):
        for arg in value.args:
            globals_in(arg, found)
    return found


def constant_id(out: Output, value: Value) -> int:
    """The id of a constant. The variables in it must have been declared."""
    if isinstance(value, (ConstInt, ConstFloat)):
        found = out.ids.get(value)
        if found is None:
            bits = value.value if isinstance(value, ConstInt) else value.bits
            found = out.ids[value] = _number(out, value, bits)
        return found
    if isinstance(value, Variable):
        return out.symbols[value]
    if isinstance(value, ConstOpaque):
        raise Reject(f"SPIR-V cannot express {value.construct}")
    if isinstance(value, Function):
        return _function_pointer(out, value)
    result_type = type_id(out, value.type)
    if isinstance(value, Undef):
        return out.share("OpUndef", result_type, [])
    if isinstance(value, ConstNull):
        return _null(out, value, result_type)
    if isinstance(value, ConstAggregate):
        return _composite(out, result_type, [constant_id(out, item) for item in value.members])
    if isinstance(value, ConstExpr):
        return _expression(out, value, result_type)
    raise Reject(f"expected a constant of type {value.type}")


def _number(out: Output, value: Value, bits: int) -> int:
    ty = value.type
    result_type = type_id(out, ty)
    if ty is types.I1:
        return out.share("OpConstantTrue" if bits else "OpConstantFalse", result_type, [])
    if bits == 0 and out.kernel:  # as llc spells it
        return out.share("OpConstantNull", result_type, [])
    return out.share("OpConstant", result_type, number_words(bits, ty.bits))


def _null(out: Output, value: Value, result_type: int) -> int:
    """Images and samplers have no null value; no program may use theirs, so any will do."""
    return out.share("OpConstantNull" if _nullable(value.type) else "OpUndef", result_type, [])


def _nullable(ty: types.Type) -> bool:
    if ty.kind == types.TARGET:
        return not any(word in ty.name for word in ("Image", "Sampler", "Pipe"))
    if ty.kind == types.ARRAY:
        return _nullable(ty.elem)
    return ty.kind != types.STRUCT or all(_nullable(field) for field in ty.fields)


def _composite(out: Output, result_type: int, members: list[int]) -> int:
    if not members:
        return out.share("OpConstantNull", result_type, [])
    special = bool(out.specialized) and not out.specialized.isdisjoint(members)
    name = "OpSpecConstantComposite" if special else "OpConstantComposite"
    room = MAX_OPERANDS - 2
    if len(members) <= room:
        result = out.share(name, result_type, members)
    elif out.enabled("SPV_INTEL_long_composites"):
        result = out.declare(name, result_type, members[:room])
        for start in range(room, len(members), room):
            append(out.spv.globals, name + "ContinuedINTEL", members[start : start + room])
    else:
        raise Reject(
            f"a constant has {len(members)} members, and one SPIR-V instruction holds {room}; "
            "nest its arrays, or add --spirv-ext=+SPV_INTEL_long_composites"
        )
    if special:
        out.specialized.add(result)
    return result


def _function_pointer(out: Output, fn: Function) -> int:
    if not out.kernel or not out.enabled("SPV_INTEL_function_pointers"):
        advice = (
            "add --spirv-ext=+SPV_INTEL_function_pointers" if out.kernel else "call it directly"
        )
        raise Reject(f"the address of the function '{fn.name}' is taken; {advice}")
    return out.share("OpConstantFunctionPointerINTEL", type_id(out, fn.type), [out.symbol(fn)])


def _expression(out: Output, value: ConstExpr, result_type: int) -> int:
    op, args = value.op, value.args
    if not out.kernel:
        raise Reject(f"an initializer in a shader cannot hold the constant expression '{op.name}'")
    if op.family == ops.SPIRV or op is ops.BITCAST:
        found = grammar.instruction("OpBitcast" if op is ops.BITCAST else op.name)
        opcode = found.opcode
        operands = Encoder(out, constant_id, found.name, args).encode(found.operands)
    else:
        opcode = find_row(op, args[0].type, "opencl").opcode
        operands = [constant_id(out, arg) for arg in args]
    result = out.share("OpSpecConstantOp", result_type, [opcode, *operands])
    out.specialized.add(result)
    return result
