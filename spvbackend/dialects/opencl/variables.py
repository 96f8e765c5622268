"""Built-ins that are declared as variables, in whatever address space the front end chose.

    @__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>
    %p = getelementptr i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupId, i64 8
    %y = load i64, ptr addrspace(1) %p

An Input cannot be cast or offset, so each load takes the whole variable and picks its part:

    %v = load <3 x i64>, ptr addrspace(7) @__spirv_BuiltInWorkgroupId
    %y = extractelement <3 x i64> %v, i32 1
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects.opencl.resolve import BUILT_IN, FRIENDLY, unknown
from spvbackend.dialects.opencl.work_items import variable_for
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import decorate
from spvbackend.ir.builder import Builder
from spvbackend.ir.builtin_variables import is_builtin
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstInt, i32, int_value, zero
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Module, Value, Variable
from spvbackend.spirv import grammar


def adopt_builtin_variables(module: Module, ctx: Context) -> None:
    """Make each `__spirv_BuiltIn*` variable an Input with the BuiltIn decoration."""
    declared: list[tuple[Variable, str]] = []
    for variable in module.variables:
        if not variable.name.startswith(FRIENDLY) or variable.initializer is not None:
            continue
        name = variable.name.removeprefix(BUILT_IN).partition(".")[0]
        if grammar.find_enumerant("BuiltIn", name) is None:
            raise unknown(variable.name, variable.line)
        if variable.type.space not in (spaces.INPUT, spaces.OUTPUT):
            declared.append((variable, name))
        elif not is_builtin(variable, name):
            decorate(variable, "BuiltIn", name)
    gone = {variable for variable, _ in declared}
    module.variables = [variable for variable in module.variables if variable not in gone]
    inputs: dict[Value, Variable] = {}
    for variable, name in declared:
        try:
            inputs[variable] = variable_for(ctx, name, variable.value_type)
        except Reject as error:
            raise Reject(error.message, variable.line) from None
    for variable in module.variables:
        if variable.initializer is not None:
            _refuse_in_constant(variable.initializer, inputs, variable.line)
    for fn in module.definitions() if inputs else []:
        _rewrite_loads(fn, inputs, module.layout)


def _only_loaded(variable: Variable, line: int) -> Reject:
    return Reject(f"the built-in variable '{variable.name}' can only be loaded from", line)


def _refuse_in_constant(value: Value, inputs: dict[Value, Variable], line: int) -> None:
    if value in inputs:
        raise _only_loaded(inputs[value], line)
    if isinstance(value, ConstAggregate | ConstExpr):
        for part in value.members if isinstance(value, ConstAggregate) else value.args:
            _refuse_in_constant(part, inputs, line)


def _rewrite_loads(fn: Function, inputs: dict[Value, Variable], layout: DataLayout) -> None:
    places: dict[Value, tuple[Variable, Value]] = {}  # a pointer's declared variable and offset

    def place(pointer: Value) -> tuple[Variable, Value] | None:
        if isinstance(pointer, Variable) and pointer in inputs:
            return pointer, i32(0)
        return places.get(pointer)

    def rule(b: Builder, inst: Inst) -> Value | None:
        found = place(inst.args[0]) if inst.args else None
        if found is None:
            return None
        variable, offset = found
        if inst.op is ops.LOAD:
            return _load(b, inputs[variable], variable.value_type, offset, inst.type)
        if inst.op is ops.GEP:
            offset = _offset(b, inst, offset, layout)
        elif inst.op is not ops.ADDRSPACECAST and inst.op is not ops.BITCAST:
            return None
        places[inst] = (variable, offset)
        return None

    rewrite(fn, rule)
    for block in fn.blocks:
        block.insts = [inst for inst in block.insts if inst not in places]
        for inst in block.insts:
            for arg in inst.args:
                found = place(arg)
                if found is not None:
                    raise _only_loaded(found[0], inst.line)
                _refuse_in_constant(arg, inputs, inst.line)


def _offset(b: Builder, gep: Inst, offset: Value, layout: DataLayout) -> Value:
    ty = types.array_type(gep.elem, 0)
    if gep.type.kind != types.POINTER:
        raise Reject("a built-in variable cannot be addressed by a vector of pointers")
    for index in gep.args[1:]:
        known = index.signed if isinstance(index, ConstInt) else None
        if known is None:
            step = b.mul(b.resize(index, types.I32, signed=True), layout.stride(ty))
        else:
            step = i32(layout.offset(ty, known))
        if isinstance(offset, ConstInt) and isinstance(step, ConstInt):
            offset = i32(offset.value + step.value)
        else:
            offset = b.add(offset, step)
        ty = ty.member(known or 0)
    return offset


def _load(b: Builder, variable: Variable, declared: Type, offset: Value, ty: Type) -> Value:
    """The value at a byte offset of the variable as it was declared.

    Its lanes may be wider or narrower there than the Input's, and optimizers load parts of a lane,
    or several as one.
    """
    whole = variable.value_type
    known = int_value(offset)
    if ty is whole and known == 0:
        return b.load(whole, variable)
    integers = ty.scalar.kind == whole.scalar.kind == types.INT
    width = max(_lane_type(declared, whole).bits // 8, 1)
    size = max(ty.scalar.bits // 8, 1)
    if not (integers or ty.scalar is whole.scalar) or (known or 0) % min(size, width):
        raise Reject(f"cannot load {ty} from the built-in variable '{variable.name}' of {whole}")
    value = b.load(whole, variable)
    parts: list[Value] = []
    for lane in range(ty.lanes):
        part = b.resize(_bytes_at(b, value, width, offset, lane * size, size), ty.scalar)
        for step in range(width, size, width):
            more = _bytes_at(b, value, width, offset, lane * size + step, size)
            part = b.or_(part, b.shl(b.resize(more, ty.scalar), 8 * step))
        parts.append(part)
    return b.construct(ty, parts) if ty.kind == types.VECTOR else parts[0]


def _lane_type(declared: Type, whole: Type) -> Type:
    while declared.is_aggregate and declared.length:
        declared = declared.member(0)
    return declared.scalar if declared.scalar.kind == whole.scalar.kind else whole.scalar


def _bytes_at(b: Builder, value: Value, width: int, offset: Value, step: int, size: int) -> Value:
    """The lane that holds the byte `offset + step`, shifted down to start with it."""
    whole, known = value.type, int_value(offset)
    if known is None:
        at = b.add(offset, step) if step else offset
        index: Value = b.binary(ops.UDIV, at, width)
        shift: Value = b.shl(b.and_(at, width - 1), 3) if size < width else i32(0)
    elif (known + step) // width >= whole.lanes:
        return zero(whole.scalar)
    else:
        index, shift = i32((known + step) // width), i32((known + step) % width * 8)
    if whole.kind == types.VECTOR:
        value = b.emit(ops.EXTRACTELEMENT, whole.elem, [value, index])
    if whole.scalar.kind != types.INT or whole.scalar is types.I1:
        return value
    lane = b.resize(value, types.int_type(8 * width))
    return lane if shift is i32(0) else b.lshr(lane, b.resize(shift, lane.type))
