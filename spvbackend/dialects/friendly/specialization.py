"""Specialization constants. The selector moves them from the function to the module."""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, convert, importer
from spvbackend.ir import ops, types
from spvbackend.ir.annotations import decorate
from spvbackend.ir.constants import ConstFloat, ConstInt, int_value
from spvbackend.ir.values import Constant, Inst, Value
from spvbackend.rules.builder import RuleBuilder


@importer("specialization_constant")
def specialization_constant(b: RuleBuilder, call: CallSite) -> Value:
    """__spirv_SpecConstant(id, default) = OpSpecConstant default, decorated SpecId id"""
    number, default = int_value(call.args[0]), call.args[1]
    if number is None or not isinstance(default, ConstInt | ConstFloat):
        raise call.mismatch("the id and the default value must be constants")
    if types.I1 in (call.type, default.type):  # a C++ bool may be an i8 on either side
        name = "OpSpecConstantTrue" if int_value(default) else "OpSpecConstantFalse"
        inst = b.make(ops.op(name), types.I1, [])
    else:
        inst = b.make(ops.op("OpSpecConstant"), call.type, [default])
    decorate(inst, "SpecId", number)
    return b.insert(inst)


@importer("specialization_composite")
def specialization_composite(b: RuleBuilder, call: CallSite) -> Value:
    """__spirv_SpecConstantComposite(members...) = OpSpecConstantComposite members...

    If a member is computed, as a Boolean that is widened to a byte is, so is the composite.
    """
    ty, members = call.type, call.args
    if not members or len(members) != ty.length:
        raise call.mismatch("the arguments are not the result's members")
    for index, member in enumerate(members):
        if member.type is types.I1 and ty.member(index).kind == types.INT:
            members[index] = convert(b, member, ty.member(index))
        elif member.type is not ty.member(index):
            raise call.mismatch(f"member {index} of the result is {ty.member(index)}")
    if all(map(_is_constant, members)):
        return b.spv("OpSpecConstantComposite", ty, *members)
    return b.construct(ty, members)


def _is_constant(value: Value) -> bool:
    if isinstance(value, Inst):
        return value.op.name.startswith("OpSpecConstant")
    return isinstance(value, Constant)
