"""Which handler lifts each instruction that is not control flow."""

from __future__ import annotations

import re

from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstOpaque
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.spelling import spell_string
from spvbackend.ir.values import Function, Value
from spvbackend.lifter import arithmetic, atomics, composites, matrices, memory, resources
from spvbackend.lifter.body import Body, Handler
from spvbackend.lifter.calls import friendly_call, lift_call
from spvbackend.lifter.mangle import overload_suffix
from spvbackend.light_typing import Final
from spvbackend.spirv.decoder import Instruction
from spvbackend.spirv.operands import text

_OF_THE_CALL: Final = ("zeroext", "signext", "byval", "sret")
_REGISTER: Final = r"\{\w+\}"
_PLACE: Final = f"([A-Za-z]+|{_REGISTER})"


def _function_call(body: Body, inst: Instruction) -> Value:
    callee, *args = body.operands(inst.args)
    if not isinstance(callee, Function):
        raise Reject(f"%{inst.args[0]} is not a function")
    if inst.args[0] in body.source.entry_points:
        raise Reject("an entry point cannot be called")
    call = body.call(callee, args)
    if any(param.attrs for param in callee.params[: len(args)]):
        call.edit().arg_attrs = [
            {name: value for name, value in param.attrs.items() if name in _OF_THE_CALL}
            for param in callee.params[: len(args)]
        ]
    return call


def _call_through(body: Body, inst: Instruction, callee: Value, args: list[Value]) -> Value:
    call = body.b.make(ops.CALL, body.type_of(inst), [callee, *args])
    call.elem = types.function_type(call.type, tuple([arg.type for arg in args]))
    call.edit().convention = "spir_func"
    return body.b.insert(call)


def _indirect_call(body: Body, inst: Instruction) -> Value:
    if not inst.args:
        raise Reject("it has no function pointer")
    return _call_through(body, inst, body.value(inst.args[0]), body.operands(inst.args[1:]))


def _assembly_call(body: Body, inst: Instruction) -> Value:
    """LLVM holds a call to its constraints: outputs, then one input for each argument."""
    assembly, ty = body.source.binary.defined[inst.args[0]], body.type_of(inst)
    if assembly.name != "OpAsmINTEL":
        raise Reject(f"%{inst.args[0]} is not an OpAsmINTEL")
    code, constraints = text(assembly.args[2]), text(assembly.args[3])
    body.source.charge(len(code) + len(constraints) >> 4)
    outputs = ty.length if ty.kind == types.STRUCT else int(ty is not types.VOID)
    form = f"(=&?{_PLACE},){{{outputs}}}({_PLACE},){{{len(inst.args) - 1}}}(~{_REGISTER},)*"
    fits = re.fullmatch(form, constraints and constraints + ",") is not None
    if not fits or (ty.kind == types.STRUCT and outputs < 2):
        raise Reject(f"the constraints '{constraints}' are not plain ones that fit the call")
    effects = " sideeffect" * ("SideEffectsINTEL" in body.source.decorations(assembly.result))
    spelt = f"asm{effects} {spell_string(code)}, {spell_string(constraints)}"
    callee = ConstOpaque(types.PTR, "inline assembly", spelt)
    return _call_through(body, inst, callee, body.operands(inst.args[1:]))


def _abort(body: Body, inst: Instruction) -> Value:
    """The builtin takes the message alone, without its type."""
    return friendly_call(body, inst, inst.name, 1)


def _extended(body: Body, inst: Instruction) -> Value:
    """DebugPrintf is a shader's `printf`, and most others the call of their friendly name."""
    if inst.extended is None or inst.extended.name != "NonSemantic.DebugPrintf/DebugPrintf":
        return matrices.lift_extended(body, inst)
    spelt = body.source.binary.defined[inst.args[2]]
    if spelt.name != "OpString":
        raise Reject("its format is not an OpString")
    name = "__spirv_ocl_printf"
    args = [body.unit.string(text(spelt.args[0])), *body.operands(inst.args[3:])]
    body.call_named(name + "".join([overload_suffix(arg.type) for arg in args]), types.I32, args)
    return GONE


_HANDLERS: Final[dict[str, Handler]] = {
    **arithmetic.HANDLERS,
    **atomics.HANDLERS,
    **composites.HANDLERS,
    **matrices.HANDLERS,
    **memory.HANDLERS,
    **resources.HANDLERS,
    "OpFunctionCall": _function_call,
    "OpFunctionPointerCallINTEL": _indirect_call,
    "OpAsmCallINTEL": _assembly_call,
    "OpAbortKHR": _abort,
    "OpExtInst": _extended,
}


def lift_instruction(body: Body, inst: Instruction) -> Value:
    """Emit what stands for an instruction, and return its result."""
    value = (_HANDLERS.get(inst.name) or lift_call)(body, inst)
    if inst.type and not (body.places and inst.result in body.places):
        ty = body.type_of(inst)
        # A BufferBlock is in the Uniform class, and is lifted as the storage buffer that it is.
        if value.type is not ty and not (
            value.type.kind == ty.kind == types.POINTER and body.unit.is_laid_out(ty.space)
        ):
            raise Reject(f"its result type is {ty}, but its operands give {value.type}")
        if ty.kind == types.FUNCTION:
            raise Reject("its result type is a function type")
    return value
