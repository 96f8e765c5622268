"""Built-ins that are declared as variables, in whatever address space the front end chose.

    @__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>
    %p = getelementptr i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupId, i64 8
    %y = load i64, ptr addrspace(1) %p

An Input cannot be cast or offset, so each load becomes the operation that reads the built-in:

    %y = call i64 @op.builtin.WorkgroupId(i32 1)
"""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.dialects.friendly.names import BUILT_IN, FRIENDLY, builtin_operation
from spvbackend.ir import ops, spaces, types
from spvbackend.ir.annotations import decorate
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstAggregate, ConstExpr, ConstInt, i32, int_value, zero
from spvbackend.ir.layout import DataLayout
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Module, Value, Variable
from spvbackend.operations.rows import operation
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.ids import is_computed
from spvbackend.rules.legality import Legality
from spvbackend.transforms.builtin_variables import is_builtin


def adopt_builtin_variables(module: Module, ctx: Context) -> None:
    """Read each `__spirv_BuiltIn*` variable by its operation, unless it can stay as it is declared.

    One that stays is an Input or an Output, and gets the BuiltIn decoration.
    """
    inputs: dict[Value, str] = {}
    for variable in module.variables:
        if not variable.name.startswith(FRIENDLY) or variable.initializer is not None:
            continue
        name = variable.name.removeprefix(BUILT_IN).partition(".")[0]
        read = builtin_operation(name)
        if not read:
            from spvbackend.dialects.suggestions import unknown

            raise unknown(variable.name, variable.line)
        if variable.type.space not in spaces.STAGE_INTERFACE or is_computed(ctx, read):
            inputs[variable] = read
        elif not is_builtin(variable, name):
            decorate(variable, "BuiltIn", name)
    module.variables = [variable for variable in module.variables if variable not in inputs]
    for variable in module.variables:
        if variable.initializer is not None:
            _refuse_in_constant(variable.initializer, inputs, variable.line)
    b = RuleBuilder(Legality(ctx))
    for fn in module.definitions() if inputs else []:
        _rewrite_loads(b, fn, inputs)


def _only_loaded(variable: Variable, line: int) -> Reject:
    return Reject(f"the built-in variable '{variable.name}' can only be loaded from", line)


def _refuse_in_constant(value: Value, inputs: dict[Value, str], line: int) -> None:
    if isinstance(value, Variable) and value in inputs:
        raise _only_loaded(value, line)
    if isinstance(value, ConstAggregate | ConstExpr):
        for part in value.members if isinstance(value, ConstAggregate) else value.args:
            _refuse_in_constant(part, inputs, line)


def _rewrite_loads(builder: RuleBuilder, fn: Function, inputs: dict[Value, str]) -> None:
    places: dict[Value, tuple[Variable, Value]] = {}  # a pointer's declared variable and offset

    def place(pointer: Value) -> tuple[Variable, Value] | None:
        if isinstance(pointer, Variable) and pointer in inputs:
            return pointer, i32(0)
        return places.get(pointer)

    def rule(b: RuleBuilder, inst: Inst) -> Value | None:
        found = place(inst.args[0]) if inst.args else None
        if found is None:
            return None
        variable, offset = found
        if inst.op is ops.LOAD:
            return _load(b, inputs[variable], variable, offset, inst.type)
        if inst.op is ops.GEP:
            offset = _offset(b, inst, offset, b.ctx.module.layout)
        elif inst.op is not ops.ADDRSPACECAST and inst.op is not ops.BITCAST:
            return None
        places[inst] = (variable, offset)
        return None

    builder.rewrite(fn, rule, None)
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


def _load(b: RuleBuilder, read: str, variable: Variable, offset: Value, ty: Type) -> Value:
    """The value at a byte offset of the variable as it was declared.

    Optimizers load parts of a lane, or several lanes as one.
    """
    declared, known = variable.value_type, int_value(offset)
    lane = declared
    while lane.is_aggregate and lane.length:
        lane = lane.member(0)
    lane = lane.scalar
    lanes = int(operation(read).fields.get("lanes", 0))
    has_lanes = lanes > 1 if lanes else declared is not lane
    if known == 0 and ty.scalar is lane and (ty.lanes == lanes or (ty is declared and not lanes)):
        return b.intrinsic(read, ty)
    integers = ty.scalar.kind == lane.kind == types.INT
    width, size = max(lane.bits // 8, 1), max(ty.scalar.bits // 8, 1)
    if not (integers or ty.scalar is lane) or (known or 0) % min(size, width):
        raise Reject(f"cannot load {ty} from the built-in variable '{variable.name}' of {declared}")

    def bytes_at(step: int) -> Value:
        """The lane that holds the byte `offset + step`, shifted down to start with it."""
        if known is None:
            at = b.add(offset, step) if step else offset
            index: Value = b.binary(ops.UDIV, at, width)
            shift: Value = b.shl(b.and_(at, width - 1), 3) if size < width else i32(0)
        else:
            index, shift = i32((known + step) // width), i32((known + step) % width * 8)
        if not has_lanes and int_value(index):
            return zero(lane)
        whole = declared if declared.kind == types.VECTOR and not lanes else None
        if whole is not None:
            value = b.emit(ops.EXTRACTELEMENT, lane, [b.intrinsic(read, whole), index])
        else:
            value = b.intrinsic(read, lane, *[index][:has_lanes])
        return value if shift is i32(0) else b.lshr(value, b.resize(shift, lane))

    parts: list[Value] = []
    for start in range(0, ty.lanes * size, size):
        part = b.resize(bytes_at(start), ty.scalar)
        for step in range(width, size, width):
            part = b.or_(part, b.shl(b.resize(bytes_at(start + step), ty.scalar), 8 * step))
        parts.append(part)
    return b.construct(ty, parts) if ty.kind == types.VECTOR else parts[0]
