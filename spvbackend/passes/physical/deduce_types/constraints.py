"""Gathering what a module says about its pointers, the surest evidence first.

1. Definitions: a variable, an alloca, a member's address, a `byval` parameter.
2. Accesses: what is loaded, stored or indexed through a pointer.
3. Flows: phis, selects, comparisons, calls, returns, aggregates and initializers.
4. Byte offsets and block copies, which say only that two pointers may be alike.
5. The source types of a kernel's parameters, in `!kernel_arg_type`.

Evidence that conflicts with earlier evidence is dropped. Nothing here affects correctness, since
a cast is put wherever the outcome does not fit.
"""

from __future__ import annotations

import re

from spvbackend.ir import ops, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import Argument, Function, Inst, MDString, Module, Value
from spvbackend.light_typing import Final
from spvbackend.passes.physical.deduce_types.pointees import (
    Pointee,
    Pointees,
    find,
    is_opaque,
    pointing_to,
    unify,
)

# Operations whose opaque pointers, among the operands and the result, must have one pointee.
ONE_POINTEE: Final = frozenset(
    ops.op(name)
    for name in (
        "select", "freeze", "icmp.eq", "icmp.ne", "OpPtrCastToGeneric", "OpGenericCastToPtr",
        "OpGenericCastToPtrExplicit", "OpPtrCastToCrossWorkgroupINTEL",
        "OpCrossWorkgroupCastToPtrINTEL", "OpCopyObject", "OpSelect", "OpPtrEqual", "OpPtrNotEqual",
        "OpPtrDiff", "OpFreezeKHR",
    )
)  # fmt: skip
_SOURCE_SCALARS: Final = {
    "char": types.I8, "short": types.I16, "int": types.I32, "long": types.I64, "half": types.HALF,
    "float": types.F32, "double": types.F64,
}  # fmt: skip
_SOURCE_POINTER: Final = (
    rf"(?:u|unsigned )?({'|'.join(_SOURCE_SCALARS)})"
    r"(?:(2|3|4|8|16)| __attribute__\(\(ext_vector_type\((2|3|4|8|16)\)\)\))? ?\*"
)


def passed_type(param: Argument) -> Type | None:
    """The pointee that a parameter's attributes state."""
    for name in ("byval", "sret", "byref"):
        stated = param.attrs.get(name)
        if isinstance(stated, Type):
            return stated
    return None


def is_byte_offset(source: Type, indices: int) -> bool:
    """Whether a GEP's source type is only a scale, as LLVM's canonical GEPs have it."""
    return indices == 1 and (source.elem if source.kind == types.ARRAY else source) is types.I8


def gather(module: Module, pointees: Pointees) -> None:
    gatherer = _Gatherer(pointees)
    for variable in module.variables:
        pointees.values[variable] = pointing_to(variable.value_type)
    for fn in module.functions:
        pointees.values[fn] = Pointee(fn.value_type)
        for param in fn.params:
            stated = passed_type(param)
            if stated is not None:
                pointees.values[param] = pointing_to(stated)
    for fn in module.functions:
        for inst in fn.non_numeric():
            gatherer.visit(fn, inst)
    for variable in module.variables:
        if variable.initializer is not None and variable.value_type.has_pointer:
            gatherer.flow(find(pointees.values[variable]).inner, variable.initializer)
    for first, second in gatherer.flows + gatherer.offsets:
        unify(first, second)
    for fn in module.functions:
        spelt = fn.metadata.get("kernel_arg_base_type") or fn.metadata.get("kernel_arg_type")
        if spelt is not None:
            for param, name in zip(fn.params, spelt.operands, strict=False):
                node = gatherer.of(param)
                if node is not None and find(node).held is None and isinstance(name, MDString):
                    unify(node, Pointee(_source_pointee(name.text)))


def _source_pointee(name: str) -> Type | None:
    """The pointee of an OpenCL C type such as `uint4*`, if it is a number or a vector."""
    match = re.fullmatch(_SOURCE_POINTER, name)
    if match is None:
        return None
    scalar, lanes = _SOURCE_SCALARS[match[1]], match[2] or match[3]
    return types.vector_type(scalar, int(lanes)) if lanes else scalar


class _Gatherer:
    __slots__ = ("flows", "offsets", "pointees")

    def __init__(self, pointees: Pointees) -> None:
        self.pointees = pointees
        self.flows: list[tuple[Pointee | None, Pointee | None]] = []
        self.offsets: list[tuple[Pointee | None, Pointee | None]] = []

    def of(self, value: Value) -> Pointee | None:
        """The class of a pointer. A null or undefined one has none, since it takes any type."""
        found = self.pointees.values.get(value)
        if found is not None:
            return found
        if value.type.kind != types.POINTER:
            return None
        if isinstance(value, ConstExpr) and value.op is ops.ADDRSPACECAST:
            return self.of(value.args[0])
        if isinstance(value, (Inst, Argument)):
            found = Pointee() if is_opaque(value.type) else Pointee(value.type.elem)
            self.pointees.values[value] = found
        return found

    def flow(self, target: Pointee | None, value: Value) -> None:
        ty = value.type
        if ty.kind == types.POINTER:
            self.flows.append((target, self.of(value)))
            if isinstance(value, Function):
                self._signature(value.value_type, list(value.params), value)
        elif isinstance(value, ConstAggregate) and ty.has_pointer and ty.is_aggregate:
            for index, member in enumerate(value.members):
                self.flow(self.pointees.slot(ty, index), member)

    def access(self, pointer: Value, held: Type, inner: Pointee | None = None) -> None:
        node = self.of(pointer)
        if node is not None and (inner is not None or find(node).held is None):
            unify(node, pointing_to(held, inner))

    def visit(self, fn: Function, inst: Inst) -> None:
        op, args = inst.op, inst.args
        if op is ops.LOAD:
            self.access(args[0], inst.type, self.of(inst) if inst.type.has_pointer else None)
        elif op is ops.STORE:
            stored = args[0]
            self.access(args[1], stored.type, self.of(stored) if stored.type.has_pointer else None)
            if isinstance(stored, (ConstAggregate, Function)):
                self.flow(None, stored)
        elif op is ops.GEP:
            self._address(inst)
        elif op is ops.CALL:
            self._call(inst)
        elif op is ops.ALLOCA:
            unify(self.of(inst), pointing_to(inst.elem))
        elif inst.type.has_pointer or (args and args[0].type.has_pointer):
            self._other(fn, inst)

    def _other(self, fn: Function, inst: Inst) -> None:
        op, args = inst.op, inst.args
        if op is ops.RET:
            self.flow(self.pointees.result(fn), args[0])
        elif op is ops.BITCAST or op is ops.ADDRSPACECAST:
            if is_opaque(inst.type):
                unify(self.of(inst), self.of(args[0]))
            elif inst.type.kind == types.POINTER:
                self.access(args[0], inst.type.elem)
        elif op is ops.PHI or op in ONE_POINTEE:
            shared = self.of(inst) or Pointee()
            for arg in args:
                self.flow(shared, arg)
        elif op is ops.MEMCPY:
            self.offsets.append((self.of(args[0]), self.of(args[1])))
        elif op is ops.EXTRACTVALUE:
            self.flow(self._slot(args[0].type, args[1:]), inst)
        elif op is ops.INSERTVALUE:
            self.flow(self._slot(inst.type, args[2:]), args[1])
        elif op is ops.CONSTRUCT and inst.type.is_aggregate:
            for index, arg in enumerate(args):
                self.flow(self.pointees.slot(inst.type, index), arg)
        elif op is not ops.INTTOPTR:
            unify(self.of(inst), Pointee(types.I8))

    def _slot(self, ty: Type, indices: list[Value]) -> Pointee | None:
        for index in indices[:-1]:
            ty = ty.member(int_value(index) or 0)
        if not indices or not ty.is_aggregate:
            return None
        return self.pointees.slot(ty, int_value(indices[-1]) or 0)

    def _address(self, gep: Inst) -> None:
        base, source = gep.args[0], gep.elem
        if is_byte_offset(source, len(gep.args) - 1):
            self.offsets.append((self.of(base), self.of(gep)))
            return
        reached = source
        for index in gep.args[2:]:
            reached = reached.member(int_value(index) or 0)
        inner = (self._slot(source, gep.args[2:]) or Pointee()) if is_opaque(reached) else None
        self.access(base, source, inner if reached is source else None)
        unify(self.of(gep), pointing_to(reached, inner))

    def _call(self, call: Inst) -> None:
        callee, args = call.args[0], call.args[1:]
        if isinstance(callee, Function) and callee.value_type is call.elem:
            for param, arg in zip(callee.params, args, strict=False):
                self.flow(self.of(param), arg)
            if is_opaque(call.type):
                self.flow(self.pointees.result(callee), call)
        else:
            self.access(callee, call.elem)
            self._signature(call.elem, args, call)

    def _signature(self, signature: Type, args: list[Value], result: Value) -> None:
        """Functions whose addresses are taken, and indirect calls, meet in their function type."""
        for index, arg in enumerate(args):
            self.flows.append((self.pointees.slot(signature, index), self.of(arg)))
        node = self.pointees.result(result) if isinstance(result, Function) else self.of(result)
        self.flows.append((self.pointees.slot(signature, -1), node))
