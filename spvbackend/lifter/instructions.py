"""Which handler lifts each instruction that is not control flow."""

from __future__ import annotations

from typing import Final

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.values import Function, Inst, Value
from spvbackend.lifter import arithmetic, atomics, composites, memory, resources
from spvbackend.lifter.body import Body, Handler
from spvbackend.lifter.calls import friendly_call, lift_call
from spvbackend.spirv.decoder import Instruction

_OF_THE_CALL: Final = ("zeroext", "signext", "byval", "sret")


def _function_call(body: Body, inst: Instruction) -> Value:
    callee, *args = body.operands(inst.args)
    if not isinstance(callee, Function):
        raise Reject(f"%{inst.args[0]} is not a function")
    call = body.call(callee, args)
    if any(param.attrs for param in callee.params[: len(args)]):
        call.edit().arg_attrs = [
            {name: value for name, value in param.attrs.items() if name in _OF_THE_CALL}
            for param in callee.params[: len(args)]
        ]
    return call


def _indirect_call(body: Body, inst: Instruction) -> Value:
    if not inst.args:
        raise Reject("it has no function pointer")
    call = Inst(ops.CALL, body.type_of(inst), body.operands(inst.args), body.b.line)
    call.elem = types.function_type(call.type, tuple([arg.type for arg in call.args[1:]]))
    call.edit().convention = "spir_func"
    return body.b.insert(call)


def _abort(body: Body, inst: Instruction) -> Value:
    """The builtin takes the message alone, without its type."""
    return friendly_call(body, inst, inst.name, 1)


_HANDLERS: Final[dict[str, Handler]] = {
    **arithmetic.HANDLERS,
    **atomics.HANDLERS,
    **composites.HANDLERS,
    **memory.HANDLERS,
    **resources.HANDLERS,
    "OpFunctionCall": _function_call,
    "OpFunctionPointerCallINTEL": _indirect_call,
    "OpAbortKHR": _abort,
}


def lift_instruction(body: Body, inst: Instruction) -> Value:
    """Emit what stands for an instruction, and return its result."""
    value = _HANDLERS.get(inst.name, lift_call)(body, inst)
    if inst.type:
        ty = body.type_of(inst)
        # A BufferBlock is in the Uniform class, and is lifted as the storage buffer that it is.
        if value.type is not ty and not (
            value.type.kind == ty.kind == types.POINTER and body.unit.is_laid_out(ty.space)
        ):
            raise Reject(f"its result type is {ty}, but its operands give {value.type}")
        if ty.kind == types.FUNCTION:
            raise Reject("its result type is a function type")
    return value
