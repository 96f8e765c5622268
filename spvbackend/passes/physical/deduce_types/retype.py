"""Giving each instruction and constant its typed type, with casts where an operand differs."""

from __future__ import annotations

from spvbackend.analysis.features import has_capability
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, flags, ops, spaces, types
from spvbackend.ir.constants import (
    ConstAggregate,
    ConstExpr,
    ConstNull,
    ConstOpaque,
    Undef,
    int_value,
)
from spvbackend.ir.rewrite import GONE, resolve
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Constant, Function, Inst, MDString, Value
from spvbackend.light_typing import Final
from spvbackend.passes.physical.deduce_types.casts import Caster
from spvbackend.passes.physical.deduce_types.chains import Chains
from spvbackend.passes.physical.deduce_types.constraints import ONE_POINTEE
from spvbackend.passes.physical.deduce_types.pointees import Pointees, is_opaque
from spvbackend.passes.physical.deduce_types.storage import Storage

_REBUILT: Final = (ConstAggregate, ConstExpr, ConstNull, Undef)
_OUTSIDE_GENERIC: Final = (spaces.UNIFORM_CONSTANT, spaces.INPUT)


class Retyper:
    """Rewrites bodies and initializers, once globals and parameters have their new types.

    `signatures` are the types that the functions had before, and `moved` the address spaces
    that some variables had. A pointer stays in the space that it really is in until a user needs
    the one that the input claims.
    """

    __slots__ = ("caster", "chains", "ctx", "moved", "pointees", "signatures", "storage")

    def __init__(self, pointees: Pointees, signatures: dict[Function, Type], ctx: Context) -> None:
        self.pointees = pointees
        self.signatures = signatures
        self.ctx = ctx
        self.moved: dict[Value, int] = {}
        self.caster = Caster(pointees, has_capability(ctx, "USMStorageClassesINTEL"))
        self.storage = Storage(ctx)
        self.chains = Chains(self.caster, self.storage)

    def constant(self, value: Constant, ty: Type) -> Constant:
        """A constant, rebuilt with the type `ty`."""
        caster = self.caster
        insts, caster.insts = caster.insts, None
        result = caster.fit(self._constant(value), ty)
        caster.insts = insts
        assert isinstance(result, Constant)
        return result

    def _constant(self, value: Constant) -> Value:
        if isinstance(value, ConstAggregate):
            ty = self.pointees.typed(value.type)
            if not ty.has_pointer and not any(_is_compound(member) for member in value.members):
                return value
            members = [self.constant(item, ty.member(i)) for i, item in enumerate(value.members)]
            return ConstAggregate(ty, members)
        if isinstance(value, ConstExpr):
            inst = Inst(value.op, value.type, [self._constant(arg) for arg in value.args])
            inst.elem, inst.flags = value.elem, value.flags
            result = self._lower(inst, types.VOID)
            return self.caster.emit(inst.op, inst.type, inst.args) if result is None else result
        if isinstance(value, (ConstNull, Undef)):
            return self.caster.fit(value, self.pointees.typed(value.type))
        return value

    def function(self, fn: Function) -> None:
        caster = self.caster
        caster.shared = {}
        made: dict[Block, dict[tuple[Value, Type], Value]] = {}
        phis = []
        try:
            for block in fn.blocks:
                insts = block.insts
                kept = caster.insts = block.insts = []
                caster.made = made[block] = caster.shared if block is fn.blocks[0] else {}
                for inst in insts:
                    op = inst.op
                    if op is ops.PHI:
                        if inst.type.has_pointer:
                            inst.type = self.pointees.type_of(inst)
                            phis.append(inst)
                    elif not op.numeric and _involves_pointers(inst):
                        caster.line = inst.line
                        if inst.op is ops.STORE:
                            inst.args[0] = self._stored(inst)
                        inst.args = [self._operand(arg) for arg in inst.args]
                        result = self._lower(inst, fn.result_type)
                        if result is not None:
                            _replace(inst, result)
                            continue
                    kept.append(inst)
            for phi in phis:
                self._fit_incoming(phi, made)
        except Reject as error:
            error.line = error.line or caster.line
            raise
        caster.insts = None

    def _operand(self, value: Value) -> Value:
        if value.forward is not None:
            return resolve(value)
        if value.type.has_pointer and isinstance(value, _REBUILT):
            return self.constant(value, self.pointees.typed(value.type))
        return value

    def _fit_incoming(self, phi: Inst, made: dict[Block, dict[tuple[Value, Type], Value]]) -> None:
        caster = self.caster
        caster.line = phi.line
        for index, block in enumerate(phi.blocks):
            terminator = block.insts.pop()
            caster.insts, caster.made = block.insts, made[block]
            phi.args[index] = caster.fit(self._operand(phi.args[index]), phi.type)
            block.insts.append(terminator)

    def _lower(self, inst: Inst, returned: Type) -> Value | None:
        """Retype an instruction in place, or return what stands for it."""
        op, args, caster = inst.op, inst.args, self.caster
        declared = inst.type
        ty = inst.type = self.pointees.type_of(inst) if declared.has_pointer else declared
        if op is ops.LOAD:
            if ty.length and not self.storage.agrees(ty):
                inst.op, inst.args = ops.CONSTRUCT, self._load_members(inst, args[0], ty)
                inst.extra, inst.flags, inst.align = None, 0, 0
                return None
            args[0] = caster.pointing(args[0], ty)
        elif op is ops.STORE:
            if args[0].type.length and not self.storage.agrees(args[0].type):
                self._store_members(inst, args[0], args[1])
                return GONE
            args[1] = caster.pointing(args[1], args[0].type)
        elif op is ops.GEP:
            return self.chains.lower(inst, ty.elem)
        elif op is ops.CALL:
            return self._call(inst, declared)
        elif op is ops.MEMCPY:
            self._copy(inst)
        elif op is ops.ALLOCA:
            return self._alloca(inst)
        elif op is ops.BITCAST and ty.kind == args[0].type.kind == types.POINTER:
            if is_opaque(declared):
                return args[0]
            return caster.fit(args[0], types.pointer_type(args[0].type.space, ty.elem))
        elif op is ops.ADDRSPACECAST:
            return self._space_cast(args[0], ty)
        elif op is ops.RET:
            args[0] = caster.fit(args[0], returned)
        elif op.family == ops.ICMP and args[0].type.has_pointer:
            self._compare(inst)
        elif op in ONE_POINTEE:
            self._share_pointee(inst)
        elif op is ops.EXTRACTVALUE or op is ops.EXTRACTELEMENT:
            inst.type = _member(args[0].type, args[1:])
        elif op is ops.INSERTVALUE or op is ops.INSERTELEMENT:
            args[1] = caster.fit(args[1], _member(ty, args[2:]))
        elif op is ops.CONSTRUCT:
            inst.args = [caster.fit(arg, ty.member(index)) for index, arg in enumerate(args)]
        elif op.family == ops.SPIRV:
            self._target_op(inst, declared)
        return None

    def _load_members(self, load: Inst, pointer: Value, ty: Type) -> list[Value]:
        """The members of a value that a driver would look for at other offsets."""
        members = []
        for index in range(ty.length):
            part, address = ty.member(index), self.chains.member(pointer, ty, index)
            if part.length and not self.storage.agrees(part):
                loaded = self._load_members(load, address, part)
                members.append(self.caster.emit(ops.CONSTRUCT, part, loaded))
            else:
                members.append(self._access(load, part, [self.caster.pointing(address, part)]))
        return members

    def _store_members(self, store: Inst, value: Value, pointer: Value) -> None:
        ty = value.type
        extract = ops.EXTRACTELEMENT if ty.kind == types.VECTOR else ops.EXTRACTVALUE
        for index in range(ty.length):
            part, address = ty.member(index), self.chains.member(pointer, ty, index)
            member = self.caster.emit(extract, part, [value, constants.i32(index)])
            if part.length and not self.storage.agrees(part):
                self._store_members(store, member, address)
            else:
                self._access(store, types.VOID, [member, self.caster.pointing(address, part)])

    def _access(self, whole: Inst, ty: Type, args: list[Value]) -> Value:
        """A part of a load or a store, at any alignment."""
        part = self.caster.emit(whole.op, ty, args)
        assert isinstance(part, Inst)
        part.flags, part.align = whole.flags, 1
        return part

    def _stored(self, store: Inst) -> Value:
        """The value of a store. A pointer must be in the space that the input gave it."""
        given = store.args[0]
        value = self._operand(given)
        if value.type.kind != types.POINTER:
            return value
        space = self.moved.get(given, given.type.space)
        held = self._operand(store.args[1]).type.elem
        if held.kind != types.POINTER or held.space != space:
            held = types.pointer_type(space, value.type.elem)
        return self.caster.fit(value, held)

    def _copy(self, copy: Inst) -> None:
        """Only the driver knows the size of an opaque type, so a copy of one goes by type."""
        size, layout = int_value(copy.args[2]), self.storage.layout
        for pointer in copy.args[:2]:
            held = _variable_type(pointer)
            while held.is_aggregate and held.length and size and layout.size(held) > size:
                held = held.member(0)
            if _holds_target_type(held) and layout.size(held) == size:
                copy.op = ops.op("OpCopyMemory")
                copy.args = [
                    self.caster.fit(arg, types.pointer_type(arg.type.space, held))
                    for arg in copy.args[:2]
                ]
                if copy.flags & flags.VOLATILE:
                    copy.args.append(MDString("Volatile"))
                return

    def _alloca(self, alloca: Inst) -> Value | None:
        pointees = self.pointees
        if alloca.type.space != spaces.FUNCTION:
            self.moved[alloca] = alloca.type.space
        held = alloca.elem if pointees.untyped else alloca.type.elem
        alloca.elem = self.storage.storable(held)
        if alloca.elem is not held:
            alloca.align = alloca.align or self.storage.layout.alignment(held)
        alloca.type = pointees.pointer_to(spaces.FUNCTION, alloca.elem)
        if not alloca.args or "SPV_INTEL_variable_length_array" not in self.ctx.extensions:
            return None
        ty = types.pointer_type(spaces.FUNCTION, alloca.elem)  # spirv-val refuses the untyped form
        return self.caster.emit(ops.op("OpVariableLengthArrayINTEL"), ty, alloca.args)

    def _space_cast(self, pointer: Value, ty: Type) -> Value:
        """Constant memory is not part of Generic, but most users can do without the cast."""
        if ty.kind == types.POINTER and pointer.type.space in _OUTSIDE_GENERIC:
            return pointer
        return self.caster.to_space(pointer, ty.scalar.space)

    def _call(self, call: Inst, declared: Type) -> Value | None:
        caster, callee = self.caster, call.args[0]
        if isinstance(callee, Function) and self.signatures[callee] is call.elem:
            signature = callee.value_type
        elif isinstance(callee, ConstOpaque):
            signature = self.pointees.typed(call.elem)
        elif "SPV_INTEL_function_pointers" in self.ctx.extensions:
            signature = self.pointees.typed(call.elem)
            call.args[0] = caster.fit(callee, types.pointer_type(callee.type.space, signature))
        elif isinstance(callee, Function):
            raise Reject(
                f"'{callee.name}' has the type {self.signatures[callee]}, and is called as "
                f"{call.elem}; make them agree"
            )
        else:
            raise Reject("an indirect call needs --spirv-ext=+SPV_INTEL_function_pointers")
        for index, param in enumerate(signature.fields, 1):
            call.args[index] = caster.fit(call.args[index], param)
        call.elem, call.type = signature, signature.elem
        return None

    def _compare(self, compare: Inst) -> None:
        """Only equality has an instruction on pointers, and only from SPIR-V 1.4."""
        first, second = compare.args
        scalar = first.type.kind == types.POINTER and first.type.space == second.type.space
        if scalar and compare.op in ONE_POINTEE and self.ctx.target.min_version >= (1, 4):
            self._share_pointee(compare)
        else:
            ty = first.type.with_scalar(self.pointees.address)
            compare.args = [self.caster.emit(ops.PTRTOINT, ty, [arg]) for arg in compare.args]

    def _share_pointee(self, inst: Inst) -> None:
        pointers = [arg for arg in inst.args if arg.type.kind == types.POINTER]
        if inst.type.kind == types.POINTER:
            model: Value = inst
        else:
            model = next((arg for arg in pointers if not isinstance(arg, ConstNull)), inst)
        for index, arg in enumerate(inst.args):
            if arg in pointers and model.type.kind == types.POINTER:
                space = arg.type.space if inst.op.family == ops.SPIRV else model.type.space
                inst.args[index] = self.caster.fit(arg, types.pointer_type(space, model.type.elem))

    def _target_op(self, inst: Inst, declared: Type) -> None:
        """Where an instruction accesses a pointer in memory, its pointer values match that one."""
        accessed = inst.args[0].type.elem if inst.args else types.VOID
        if accessed.kind == types.POINTER:
            for index, arg in enumerate(inst.args):
                if index and arg.type.kind == types.POINTER and arg.type.space == accessed.space:
                    inst.args[index] = self.caster.fit(arg, accessed)
            if is_opaque(declared) and declared.space == accessed.space:
                inst.type = accessed


def _variable_type(pointer: Value) -> Type:
    """The pointee, which an untyped pointer has only if it is a variable."""
    if isinstance(pointer, Inst) and pointer.op is ops.ALLOCA:
        return pointer.elem
    return pointer.type.elem


def _holds_target_type(ty: Type) -> bool:
    return ty.has_pointer and any([part.kind == types.TARGET for part in types.held_types(ty)])


def _is_compound(value: Constant) -> bool:
    return isinstance(value, (ConstAggregate, ConstExpr))


def _involves_pointers(inst: Inst) -> bool:
    if inst.type.has_pointer:
        return True
    for arg in inst.args:
        if arg.type.has_pointer:
            return True
    return False


def _member(ty: Type, indices: list[Value]) -> Type:
    for index in indices:
        ty = ty.member(int_value(index) or 0)
    return ty


def _replace(inst: Inst, value: Value) -> None:
    inst.forward = value
    if isinstance(value, Inst) and not value.name and value.line == inst.line:
        value.name = inst.name
        value.extra = value.extra or inst.extra
