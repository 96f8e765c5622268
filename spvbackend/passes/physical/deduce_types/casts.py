"""Making a pointer, or a constant that holds pointers, fit the type that its user needs."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstNull, Undef
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Constant, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.passes.physical.deduce_types.pointees import Pointees

_IN_GENERIC: Final = (spaces.FUNCTION, spaces.WORKGROUP, spaces.CROSS_WORKGROUP)


def _can_cast(space: int) -> bool:
    return space == spaces.GENERIC or space in _IN_GENERIC or space in spaces.IN_CROSS_WORKGROUP


class Caster:
    """Appends to `insts`; or, while that is None, makes constant expressions.

    `made` are the casts that the end of `insts` may reuse, and `shared` those of the entry block.
    `usm` says that device and host memory have storage classes apart from CrossWorkgroup.
    """

    __slots__ = ("insts", "line", "made", "pointees", "shared", "usm")

    def __init__(self, pointees: Pointees, usm: bool) -> None:
        self.usm = usm
        self.pointees = pointees
        self.insts: list[Inst] | None = None
        self.line = 0
        self.made: dict[tuple[Value, Type], Value] = {}
        self.shared: dict[tuple[Value, Type], Value] = {}

    def emit(self, op: Op, ty: Type, args: list[Value]) -> Value:
        if self.insts is None:
            return ConstExpr(op, ty, [arg for arg in args if isinstance(arg, Constant)])
        inst = Inst(op, ty, args, self.line)
        self.insts.append(inst)
        return inst

    def pointing(self, pointer: Value, pointee: Type) -> Value:
        """A pointer through which a `pointee` can be accessed."""
        ty = pointer.type
        if ty.elem is pointee or self.pointees.untyped and ty.elem is types.VOID:
            return pointer
        return self.fit(pointer, self.pointees.pointer_to(ty.space, pointee))

    def fit(self, value: Value, ty: Type) -> Value:
        if value.type is ty:
            return value
        if isinstance(value, ConstNull):
            return constants.zero(ty)
        if isinstance(value, Undef):
            return constants.undef(ty, value.poison)
        if self.insts is None:
            return self._cast(value, ty)
        key = (value, ty)
        found = self.made.get(key) or self.shared.get(key)
        if found is None:
            found = self.made[key] = self._cast(value, ty)
        return found

    def _cast(self, value: Value, ty: Type) -> Value:
        if isinstance(value, ConstAggregate) or ty.scalar.kind != types.POINTER:
            raise Reject(f"a value of type {value.type} is used as one of type {ty}")
        if value.type.scalar.space != ty.scalar.space:
            value = self.to_space(value, ty.scalar.space)
        return value if value.type is ty else self.emit(ops.BITCAST, ty, [value])

    def to_space(self, value: Value, space: int) -> Value:
        """The pointer in another address space, with the same pointee all the way."""
        start = value.type.scalar.space
        if start == spaces.CODE_SECTION or space == spaces.CODE_SECTION:
            return self._through_integer(value, space)
        if not _can_cast(start) or not _can_cast(space):
            names = [
                spaces.STORAGE_CLASS.get(each, f"address space {each}") for each in (start, space)
            ]
            raise Reject(
                f"a pointer to {names[0]} memory is used as one to {names[1]} memory, and SPIR-V "
                "has no such cast; keep the pointer in its own address space"
            )
        while start != space:
            name, start = _step(start, space)
            if "INTEL" not in name or (self.usm and self.insts is not None):
                value = self.emit(ops.op(name), _in_space(value.type, start), [value])
            elif self.usm:  # OpSpecConstantOp cannot hold the extension's casts
                value = self._through_integer(value, start)
            else:
                value = self.emit(ops.ADDRSPACECAST, _in_space(value.type, start), [value])
        return value

    def _through_integer(self, value: Value, space: int) -> Value:
        address = self.emit(ops.PTRTOINT, value.type.with_scalar(self.pointees.address), [value])
        return self.emit(ops.INTTOPTR, _in_space(value.type, space), [address])


def _in_space(ty: Type, space: int) -> Type:
    return ty.with_scalar(types.pointer_type(space, ty.scalar.elem))


def _step(start: int, goal: int) -> tuple[str, int]:
    """The next cast on the way between two spaces, and where it leads."""
    if start in spaces.IN_CROSS_WORKGROUP:
        return "OpPtrCastToCrossWorkgroupINTEL", spaces.CROSS_WORKGROUP
    if goal in spaces.IN_CROSS_WORKGROUP:
        if start == spaces.CROSS_WORKGROUP:
            return "OpCrossWorkgroupCastToPtrINTEL", goal
        goal = spaces.CROSS_WORKGROUP
    if start == spaces.GENERIC:
        return "OpGenericCastToPtr", goal
    return "OpPtrCastToGeneric", spaces.GENERIC
