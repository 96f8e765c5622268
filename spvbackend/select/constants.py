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
    i32,
    zero,
)
from spvbackend.ir.values import Constant, Function, Value, Variable
from spvbackend.operations.selection import find_row
from spvbackend.select.operands import Encoder
from spvbackend.select.output import MAX_OPERANDS, Output, append
from spvbackend.select.types import number_id, type_id
from spvbackend.spirv import grammar


def constant_id(out: Output, value: Value) -> int:
    """The id of a constant. The variables in it must have been declared."""
    if isinstance(value, ConstInt):
        return out.ids.get(value) or number_id(out, value, value.value)
    if isinstance(value, ConstFloat):
        return out.ids.get(value) or number_id(out, value, value.bits)
    if isinstance(value, Variable):
        return out.symbols[value]
    if isinstance(value, ConstOpaque):
        raise Reject(f"SPIR-V cannot express {value.construct}")
    if isinstance(value, Function):
        return _function_pointer(out, value)
    result_type = type_id(out, value.type)
    if isinstance(value, Undef):
        poison = value.poison and out.enabled("SPV_KHR_poison_freeze")
        out.poisonous = out.poisonous or poison
        return out.share("OpPoisonKHR" if poison else "OpUndef", result_type, [])
    if isinstance(value, ConstNull):
        return _null(out, value, result_type)
    if isinstance(value, ConstAggregate):
        distinct = dict.fromkeys(value.members)
        if all([member is zero(member.type) for member in distinct]):
            return _null(out, value, result_type)
        ids = {member: _member_id(out, member) for member in distinct}
        return _composite(out, result_type, [ids[member] for member in value.members])
    if isinstance(value, ConstExpr):
        return _expression(out, value, result_type)
    raise Reject(f"expected a constant of type {value.type}")


def _member_id(out: Output, member: Constant) -> int:
    """A variable is not a constant, and so cannot be in one. An address computed from it can."""
    if not isinstance(member, Variable):
        return constant_id(out, member)
    if member.type.elem is types.VOID:
        cast = [grammar.opcode("OpBitcast"), out.symbols[member]]
        return _operation(out, type_id(out, member.type), cast)
    chain = ConstExpr(ops.op("OpInBoundsPtrAccessChain"), member.type, [member, i32(0)])
    return constant_id(out, chain)


def _null(out: Output, value: Value, result_type: int) -> int:
    """Images and samplers have no null value; no program may use theirs, so any will do."""
    return out.share("OpConstantNull" if is_nullable(value.type) else "OpUndef", result_type, [])


def is_nullable(ty: types.Type) -> bool:
    names = [part.name for part in types.held_types(ty) if part.kind == types.TARGET]
    return not any([word in name for name in names for word in ("Image", "Sampler", "Pipe")])


def _composite(out: Output, result_type: int, members: list[int]) -> int:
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
    if op in (ops.BITCAST, ops.ADDRSPACECAST) and type_id(out, args[0].type) == result_type:
        return _member_id(out, args[0])
    if op.family == ops.SPIRV or op is ops.BITCAST:
        found = grammar.instruction("OpBitcast" if op is ops.BITCAST else op.name)
        opcode = found.opcode
        operands = Encoder(out, constant_id, found.name, args).encode(found.operands)
    else:
        opcode = find_row(op, args[0].type, "opencl").opcode
        operands = [constant_id(out, arg) for arg in args]
    return _operation(out, result_type, [opcode, *operands])


def _operation(out: Output, result_type: int, operands: list[int]) -> int:
    result = out.share("OpSpecConstantOp", result_type, operands)
    out.specialized.add(result)
    return result
