"""Operations on resources become descriptors, addresses and SPIR-V's image instructions."""

from __future__ import annotations

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import buffer_contents, flags, ops, spaces, types
from spvbackend.ir.annotations import DECORATIONS, execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, Undef, i32, undef, zero
from spvbackend.ir.handles import BUFFER, IMAGES
from spvbackend.ir.ops import Op
from spvbackend.ir.rewrite import rewrite
from spvbackend.ir.values import Constant, Function, Inst, Module, Value, Variable
from spvbackend.light_typing import Final
from spvbackend.operations.rows import operation
from spvbackend.passes.logical.lower_shader_operations import descriptors
from spvbackend.passes.logical.lower_shader_operations.catalog import (
    PREFIX,
    Plan,
    is_attachment,
    is_descriptor,
)
from spvbackend.passes.logical.lower_shader_operations.descriptors import (
    BINDINGS,
    COUNTERS,
    NONUNIFORM_INDEX,
    Descriptors,
)
from spvbackend.tables.stages import STAGE_BUILTINS

_GET_POINTER: Final = ops.op(PREFIX + "resource.getpointer")
_GET_BASE_POINTER: Final = ops.op(PREFIX + "resource.getbasepointer")
_UPDATE_COUNTER: Final = ops.op(PREFIX + "resource.updatecounter")
_KILL: Final = ops.op("OpKill")
_GET_WIDTH: Final = ops.op(PREFIX + "resource.getdimensions.x")


def lower_shader_operations(module: Module, ctx: Context) -> None:
    """Lower what `emit_shader_intrinsics` only named, and hold each stage to its rules.

    Requires: bindings are constants, and no call passes a pointer to a texel.
    Ensures:  no `llvm.spv.*` operation is left. Each resource in use is a descriptor variable with
              a set and a binding, and buffers and push constants hold no Padding or Layout type.
    """
    functions = module.definitions()
    present = {fn: fn.non_numeric_ops() for fn in functions}
    every: set[Op] = set().union(*present.values())
    named = {op for op in every if op.name.startswith(PREFIX)}
    has_interface = any(_is_interface(variable) for variable in module.variables)
    if named:
        _lower_resources(module, functions, present, named)
    blocks = [item for item in module.variables if item.type.space == spaces.PUSH_CONSTANT]
    for block in blocks:
        _lay_out_push_constants(module, block)
    if (
        has_interface
        or len(blocks) > 1
        or any("derivative" in op.traits or "discards" in op.traits for op in every)
        or any(execution_model(fn) not in ("", "GLCompute") for fn in functions)
        or any(is_attachment(variable.value_type) for variable in module.variables)
    ):
        from spvbackend.passes.logical.lower_shader_operations.stages import fit_stages

        fit_stages(module)
    if _KILL in every and any("derivative" in op.traits for op in every):
        from spvbackend.passes.logical.lower_shader_operations.kills import (
            warn_of_derivatives_after_kills,
        )

        warn_of_derivatives_after_kills(functions, ctx)


def _lay_out_push_constants(module: Module, block: Variable) -> None:
    block.value_type = buffer_contents.push_constant_block(module.layout, block.value_type)
    given = block.initializer
    if given is not None:
        if not isinstance(given, Undef) and given is not zero(given.type):
            raise Reject(f"the push constant '{block.name}' cannot be initialized", block.line)
        block.initializer = undef(block.value_type)


def _is_interface(variable: Variable) -> bool:
    """Whether it is for the host to see, and is not an id that an intrinsic reads."""
    if variable.type.space in spaces.STAGE_INTERFACE:
        known = STAGE_BUILTINS.get(variable.name)
        return not (variable.is_local and known is not None and "compute input" in known[1])
    return is_descriptor(variable) or DECORATIONS in variable.metadata


def _find(functions: list[Function], wanted: set[Op]) -> list[Inst]:
    return [inst for fn in functions for inst in fn.non_numeric() if inst.op in wanted]


def _offset_places(named: set[Op]) -> dict[Op, int]:
    """For each operation that needs a constant offset, the place of that among its operands."""
    rows = {op: operation(op.name).fields for op in named}
    return {
        op: 3 + fields["operands"].split().index("Offset")
        for op, fields in rows.items()
        if "operands" in fields and "Gather" not in fields["instruction"]
    }


def _plan_offsets(fn: Function, places: dict[Op, int]) -> dict[Inst, Plan]:
    varying = {
        inst: inst.args[places[inst.op]]
        for block in fn.blocks
        for inst in block.insts
        if inst.op in places and not isinstance(inst.args[places[inst.op]], Constant)
    }
    if not varying:
        return {}
    from spvbackend.passes.logical.lower_shader_operations.offsets import enumerate_offsets

    return enumerate_offsets(fn, varying)


def _lower_resources(
    module: Module, functions: list[Function], present: dict[Function, set[Op]], named: set[Op]
) -> None:
    static = any(
        item.type.space in spaces.OWN and item.value_type.has_pointer for item in module.variables
    )
    counted = _UPDATE_COUNTER in named or not named.isdisjoint(COUNTERS)
    if static or counted or descriptors.IMPLICIT in named:
        from spvbackend.passes.logical.lower_shader_operations import handles

        if static:
            handles.forward_static_handles(module, functions)
        for fn in functions:
            if _UPDATE_COUNTER in present[fn]:
                rewrite(fn, descriptors.give_counter, {_UPDATE_COUNTER})
        handles.drop_unused_bindings(functions)
        for counter in _find(functions, set(COUNTERS)) if counted else []:
            descriptors.bind_counter(counter)
        present = {fn: fn.non_numeric_ops() for fn in functions}
    places = _offset_places(named)
    named.update(BINDINGS)
    functions = [fn for fn in functions if not named.isdisjoint(present[fn])]
    bindings = _find(functions, set(BINDINGS))
    lowering = _Lowering(module, Descriptors(module, functions, bindings))
    for fn in functions:
        if NONUNIFORM_INDEX in named:
            descriptors.mark_nonuniform_bindings(fn)
        lowering.texel_pointers = []
        lowering.offsets = _plan_offsets(fn, places) if places else {}
        rewrite(fn, lowering.lower, named, resolved=True)
        if lowering.texel_pointers:
            from spvbackend.passes.logical.lower_shader_operations.texels import (
                lower_texel_pointers,
            )

            lower_texel_pointers(fn, module.layout, lowering.texel_pointers)
    lowering.descriptors.finish()


class _Lowering:
    __slots__ = ("descriptors", "layout", "offsets", "texel_pointers")

    def __init__(self, module: Module, table: Descriptors) -> None:
        self.layout = module.layout
        self.descriptors = table
        self.texel_pointers: list[Inst] = []
        self.offsets: dict[Inst, Plan] = {}

    def lower(self, b: Builder, inst: Inst) -> Value | None:
        op = inst.op
        if op in BINDINGS:
            return self.descriptors.handle(b, inst)
        if op is NONUNIFORM_INDEX:
            return inst.args[0]
        handle = inst.args[0]
        if handle.type.name in IMAGES:
            if op is _GET_POINTER:
                self.texel_pointers.append(inst)
                return None
            from spvbackend.passes.logical.lower_shader_operations.images import (
                lower_image_operation,
            )

            return lower_image_operation(b, inst, self.offsets.get(inst))
        if handle.type.name != BUFFER:
            raise Reject(f"{op.name} takes a buffer or an image, not {handle.type}")
        if op is _GET_WIDTH:
            return self.length(b, handle)
        if op is _UPDATE_COUNTER:
            return _update_counter(b, handle, inst.args[1])
        base = b.emit(ops.RESOURCE_ADDRESS, inst.type, [handle])
        return base if op is _GET_BASE_POINTER else self.member(b, base, handle, inst.args[1])

    def member(self, b: Builder, base: Value, handle: Value, index: Value) -> Value:
        """The address of an element of the buffer's array, or of a field of its struct."""
        inside = handle.type.fields[0]
        if index.type.kind != types.INT:
            raise Reject(f"a buffer is indexed by a scalar, not by {index.type}")
        if inside.kind == types.ARRAY:
            return b.gep(inside, base, 0, index, flags=flags.INBOUNDS)
        fields = buffer_contents.fields(self.layout, inside)
        if fields is None:
            indices = [i32(0), index] if inside.count else [index]
            return b.gep(inside, base, *indices, flags=flags.INBOUNDS)
        if not isinstance(index, ConstInt) or index.value >= len(fields):
            raise Reject(f"the index into a buffer of {inside} must be a field's constant number")
        return b.gep(types.I8, base, fields[index.value][1], flags=flags.INBOUNDS)

    def length(self, b: Builder, handle: Value) -> Value:
        last = handle.type.fields[0]
        if last.kind == types.STRUCT and last.fields:
            last = last.fields[-1]
        if last.kind != types.ARRAY:
            raise Reject(f"{handle.type} holds no array, and so has no length")
        if last.count:
            return i32(last.count)
        length = b.emit(ops.RESOURCE_LENGTH, types.I32, [handle])
        unit = self.descriptors.unit(handle.type)
        return length if unit == 1 else b.mul(length, unit)


def _update_counter(b: Builder, handle: Value, step: Value) -> Value:
    """Going up gives the count before, and going down the count after: the slot that is meant."""
    from spvbackend.ir.atomics import relaxed

    if handle.type.fields[0] is not types.I32:
        raise Reject(f"a counter is a buffer of one i32, not {handle.type}")
    pointer = types.pointer_type(descriptors.buffer_space(handle.type))
    address = b.emit(ops.RESOURCE_ADDRESS, pointer, [handle])
    step = b.resize(step, types.I32, signed=True)
    before = b.insert(relaxed(b, ops.ATOMICRMWS["add"], types.I32, [address, step], "device"))
    if isinstance(step, ConstInt):
        return b.add(before, step) if step.signed < 0 else before
    return b.add(before, b.select(b.icmp("slt", step, 0), step, 0))
