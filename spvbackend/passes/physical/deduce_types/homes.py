"""Address spaces for the globals that SPIR-V cannot leave where they are.

C and C++ put globals in address space 0, which is Function memory, and no global can be there or
in Generic memory. A constant that is only read in place goes to UniformConstant, which every
OpenCL has. Any other goes to CrossWorkgroup.
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.ir import ops, spaces
from spvbackend.ir.constants import globals_in
from spvbackend.ir.values import Constant, Inst, Module, Value, Variable
from spvbackend.light_typing import Final

_PRINTF: Final = ops.op("OpenCL.std/printf")


def new_homes(module: Module, ctx: Context) -> dict[Variable, int]:
    """The space of each variable that must move."""
    homes = {
        variable: spaces.UNIFORM_CONSTANT if variable.constant else spaces.CROSS_WORKGROUP
        for variable in module.variables
        if variable.type.space in (spaces.FUNCTION, spaces.GENERIC)
    }
    if not homes:
        return homes
    roots: dict[Value, Variable] = {variable: variable for variable in homes}
    escaped: dict[Variable, int] = {}  # the narrowest space in which each is needed
    for variable in module.variables:
        if variable.initializer is not None:
            for held in globals_in(variable.initializer, []):
                if held in roots:
                    escaped[roots[held]] = held.type.space
    for fn in module.functions:
        insts = [inst for block in fn.blocks for inst in block.insts]
        for inst in insts:
            if inst.op in (ops.GEP, ops.BITCAST, ops.ADDRSPACECAST) and inst.args[0] in roots:
                roots[inst] = roots[inst.args[0]]
        for inst in insts:
            for index, arg in enumerate(inst.args):
                pointers = globals_in(arg, []) if isinstance(arg, Constant) else [arg]
                for pointer in pointers:
                    root = roots.get(pointer)
                    if root is not None and inst not in roots and not only_reads(inst, index):
                        space = spaces.GENERIC if _writes(inst, index) else pointer.type.space
                        escaped[root] = min(space, escaped.get(root, space))
    for variable, space in escaped.items():
        homes[variable] = spaces.CROSS_WORKGROUP
        if space == spaces.FUNCTION:
            ctx.warn(
                f"the address of '{variable.name}' is passed on as a pointer to Function memory, "
                "which only a device with one address space can follow; put the variable in "
                "addrspace(1)",
                variable.line,
            )
    return homes


def only_reads(inst: Inst, index: int) -> bool:
    """Whether an instruction can take a pointer operand in any space."""
    return inst.op in (ops.LOAD, ops.PTRTOINT, _PRINTF) or (inst.op is ops.MEMCPY and index == 1)


def _writes(inst: Inst, index: int) -> bool:
    """Whether an instruction can take a pointer operand in any space that can be written."""
    return index == 1 if inst.op is ops.STORE else inst.op is ops.MEMCPY or "Atomic" in inst.op.name
