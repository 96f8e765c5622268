"""Generic pointers to constant memory, which SPIR-V does not have.

Such a pointer that is only read through needs no cast. One that is passed on points into a copy
of the variable in CrossWorkgroup memory instead:

    %p = addrspacecast ptr addrspace(2) @text to ptr addrspace(4)
    =>   addrspacecast ptr addrspace(1) @text.generic to ptr addrspace(4)
"""

from __future__ import annotations

from spvbackend.ir import ops, spaces, types
from spvbackend.ir.constants import ConstAggregate, ConstExpr
from spvbackend.ir.values import Constant, Function, Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.passes.physical.deduce_types.homes import only_reads

_GLOBAL: Final = types.pointer_type(spaces.CROSS_WORKGROUP)


def copy_constants_for_generic(module: Module) -> None:
    """Give each constant variable that escapes as a Generic pointer its copy."""
    if not any([_can_copy(variable) for variable in module.variables]):
        return
    copier = _Copier(module)
    for fn in module.definitions():
        copier.function(fn)
    for variable in module.variables:  # a worklist
        if variable.initializer is not None:
            variable.initializer = copier.constant(variable.initializer)


def _can_copy(variable: Variable) -> bool:
    return variable.type.space == spaces.UNIFORM_CONSTANT and variable.initializer is not None


def _leaves_constant(cast: Inst | ConstExpr) -> bool:
    if cast.op is not ops.ADDRSPACECAST or cast.type.kind != types.POINTER:
        return False
    return (cast.args[0].type.space, cast.type.space) == (spaces.UNIFORM_CONSTANT, spaces.GENERIC)


def _escaping_casts(fn: Function) -> set[Inst]:
    """The casts to Generic whose result, at any offset, is more than read through."""
    casts: dict[Value, Inst] = {}
    for block in fn.blocks:
        for inst in block.insts:
            if inst.op is ops.ADDRSPACECAST and _leaves_constant(inst):
                casts[inst] = inst
            elif casts and inst.op in (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST):
                if inst.args[0] in casts:
                    casts[inst] = casts[inst.args[0]]
    escaping: set[Inst] = set()
    for block in fn.blocks if casts else []:
        for inst in block.insts:
            for index, arg in enumerate(inst.args):
                if arg in casts and inst not in casts and arg.type.space != spaces.UNIFORM_CONSTANT:
                    if inst.op is ops.PTRTOINT or not only_reads(inst, index):
                        escaping.add(casts[arg])
    return escaping


class _Copier:
    __slots__ = ("copies", "module", "names")

    def __init__(self, module: Module) -> None:
        self.module = module
        self.copies: dict[Variable, Variable] = {}
        self.names: set[str] = set()

    def function(self, fn: Function) -> None:
        """Repeat the GEPs that lead to each escaping cast, from the copy."""
        escaping = _escaping_casts(fn)
        if not escaping:
            return
        needed: set[Value] = set()
        for cast in escaping:
            step = cast.args[0]
            while isinstance(step, Inst) and step.op is ops.GEP and step not in needed:
                needed.add(step)
                step = step.args[0]
        repeated: dict[Value, Value] = {}
        for block in fn.blocks:
            insts: list[Inst] = []
            for inst in block.insts:
                insts.append(inst)
                if inst not in needed and inst not in escaping:
                    continue
                given = inst.args[0]
                base = self._in_copy(given) if isinstance(given, Constant) else repeated.get(given)
                if base is not None and inst in escaping:
                    inst.args = [base]
                elif base is not None:
                    gep = inst.copy()
                    gep.type, gep.args = _GLOBAL, [base, *inst.args[1:]]
                    repeated[inst] = gep
                    insts.append(gep)
            block.insts = insts

    def constant(self, value: Constant) -> Constant:
        if isinstance(value, ConstAggregate) and value.type.has_pointer:
            return ConstAggregate(value.type, [self.constant(item) for item in value.members])
        if not isinstance(value, ConstExpr):
            return value
        moved = self._in_copy(value.args[0]) if _leaves_constant(value) else None
        args = [self.constant(arg) for arg in value.args] if moved is None else [moved]
        return ConstExpr(value.op, value.type, args, value.elem, value.flags)

    def _in_copy(self, pointer: Constant) -> Constant | None:
        if isinstance(pointer, Variable):
            return self._copy(pointer) if _can_copy(pointer) else None
        if not isinstance(pointer, ConstExpr) or pointer.op is not ops.GEP:
            return None
        base = self._in_copy(pointer.args[0])
        if base is None:
            return None
        return ConstExpr(ops.GEP, _GLOBAL, [base, *pointer.args[1:]], pointer.elem, pointer.flags)

    def _copy(self, variable: Variable) -> Variable:
        copy = self.copies.get(variable)
        if copy is None:
            module = self.module
            if not self.names:
                self.names = {each.name for each in module.variables}
                self.names.update([fn.name for fn in module.functions])
            name = variable.name + ".generic"
            while name in self.names:
                name += "."
            self.names.add(name)
            copy = Variable(name, variable.value_type, _GLOBAL.space, "internal", variable.line)
            # It is not marked constant: PoCL gives such a variable another address in initializers.
            copy.initializer, copy.align = variable.initializer, variable.align
            self.copies[variable] = copy
            module.variables.append(copy)
        return copy
