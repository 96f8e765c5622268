"""Module-level constants.

One that LLVM can only compute, such as a specialization constant or a sampler, becomes instructions
at the start of each function that uses it.
"""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.frontend import limits
from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, i32
from spvbackend.ir.values import Constant, Function, Inst, Value
from spvbackend.lifter.body import Body, Handler, Unit
from spvbackend.lifter.calls import friendly_call, mangled_call
from spvbackend.lifter.instructions import lift_instruction
from spvbackend.lifter.shapes import is_matrix
from spvbackend.lifter.source import unliftable
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction

# The operations that LLVM still allows in a constant expression.
_EXPRESSIONS: Final = (
    ops.GEP, ops.BITCAST, ops.ADDRSPACECAST, ops.PTRTOINT, ops.INTTOPTR, ops.TRUNC, ops.ADD,
    ops.SUB, ops.XOR,
)  # fmt: skip
_COMPUTING_GROUPS: Final = ("Arithmetic", "Bit", "Conversion", "Relational_and_Logical")
_SCALARS: Final = ("Constant", "ConstantTrue", "ConstantFalse")
_DEPTH: Final = limits.NESTING - 10  # room for the types that are spelt inside


class Constants:
    """`depths` bounds the recursion of whatever walks a constant, the printer included."""

    __slots__ = ("depths", "unit")

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.depths: dict[int, int] = {}

    def declare(self, inst: Instruction) -> None:
        unit, result = self.unit, inst.result
        parts = [
            arg
            for kind, arg in zip(inst.kinds, inst.args, strict=True)
            if kind.startswith("Id") and arg not in unit.shapes.known
        ]
        for part in parts:
            if part not in unit.constants and part not in unit.computed:
                raise Reject(f"%{part} is not a constant that is defined before this")
        if parts:
            depth = self.depths[result] = 1 + max([self.depths.get(part, 0) for part in parts])
            if depth > _DEPTH:
                raise Reject(limits.exceeded("the nesting of a constant", _DEPTH))
            unit.weights[result] = sum([1 + unit.weights.get(part, 0) for part in parts])
        found = None if any(part in unit.computed for part in parts) else _constant(unit, inst)
        if found is None:
            unit.computed[result] = _computation(inst)
        else:
            unit.constants[result] = found


def _kind(inst: Instruction) -> str:
    return inst.name.removeprefix("Op").removeprefix("Spec")


def _constant(unit: Unit, inst: Instruction) -> Constant | None:
    kind, ty = _kind(inst), unit.shapes.of_first_class(inst.type).type
    if kind in _SCALARS:
        return None if "SpecId" in unit.source.decorations(inst.result) else _scalar(unit, inst)
    if kind == "Undef" or kind == "PoisonKHR":
        return constants.undef(ty, kind != "Undef")
    if kind == "ConstantNull":
        return constants.undef(ty) if _has_no_null(ty) else constants.zero(ty)
    if kind == "ConstantFunctionPointerINTEL":
        fn = unit.constant(inst.args[0])
        if fn.type.kind != types.POINTER or ty.kind != types.POINTER:
            raise Reject("it needs a function and a pointer type")
        return fn if fn.type is ty else ConstExpr(ops.ADDRSPACECAST, ty, [fn])
    if kind == "ConstantComposite" and not is_matrix(ty):
        members = [unit.constants.get(arg) or unit.constant(arg) for arg in inst.args]
        fits = (ty.is_aggregate or ty.kind == types.VECTOR) and len(members) == ty.length
        if not fits or any(each.type is not ty.member(i) for i, each in enumerate(members)):
            raise Reject(f"its operands are not the members of {ty}")
        return ConstAggregate(ty, members)
    return _expression(unit, inst) if kind == "ConstantOp" else None


def _has_no_null(ty: types.Type) -> bool:
    return ty.kind == types.OTHER or ty.name in ("spirv.Image", "spirv.SignedImage")


def _scalar(unit: Unit, inst: Instruction) -> Constant:
    ty = unit.shapes.of(inst.type).type
    if not inst.args:
        if ty is not types.I1:
            raise Reject(f"its type is {ty}, and not a Boolean")
        return constants.const_int(ty, inst.name.endswith("True"))
    if ty.kind == types.FLOAT:
        return constants.const_float_bits(ty, inst.args[0] & (1 << ty.bits) - 1)
    return constants.const_int(ty, inst.args[0])


def _expression(unit: Unit, inst: Instruction) -> Constant | None:
    """Lift the operation, and see whether constant expressions can say what came of it."""
    body = Body(unit, Function("", types.function_type(types.VOID, ())))
    value = _operation(body, inst)
    made: dict[Value, Constant] = {}
    for step in body.prologue.insts:
        if step.op not in _EXPRESSIONS:
            return None
        args = [arg if isinstance(arg, Constant) else made[arg] for arg in step.args]
        made[step] = ConstExpr(step.op, step.type, args, step.elem, step.flags)
    return value if isinstance(value, Constant) else made[value]


def _computation(inst: Instruction) -> Handler:
    kind = _kind(inst)
    if kind in _SCALARS:
        return _specialized
    if kind == "ConstantComposite":
        return _composite
    return _operation if kind == "ConstantOp" else _by_name


def _specialized(body: Body, inst: Instruction) -> Value:
    number, default = body.source.number(inst.result, "SpecId") or 0, _scalar(body.unit, inst)
    return mangled_call(body, "__spirv_SpecConstant", default.type, [i32(number), default])


def _composite(body: Body, inst: Instruction) -> Value:
    ty = body.type_of(inst)
    name = "CompositeConstruct" if is_matrix(ty) else "SpecConstantComposite"
    return mangled_call(body, "__spirv_" + name, ty, body.operands(inst.args))


def _by_name(body: Body, inst: Instruction) -> Inst:
    return friendly_call(body, inst, inst.name)


def _operation(body: Body, inst: Instruction) -> Value:
    """An OpSpecConstantOp, as the instruction that it holds."""
    info = grammar.find_opcode(inst.args[0])
    if info is None or not (info.group in _COMPUTING_GROUPS or ops.op(info.name).pure):
        raise unliftable()
    inner = Instruction(info, inst.offset, inst.args[1:], inst.kinds[1:])
    inner.type, inner.result = inst.type, inst.result
    return lift_instruction(body, inner)
