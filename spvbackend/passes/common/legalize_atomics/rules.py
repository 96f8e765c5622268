"""One instruction for an atomic where SPIR-V has one, and else the same on an integer word."""

from __future__ import annotations

from spvbackend.analysis.float_atomics import float_instruction
from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.equivalents import ON_INTEGERS
from spvbackend.ir import atomics, flags, ops, spaces, types
from spvbackend.ir.annotations import execution_model
from spvbackend.ir.builder import Builder
from spvbackend.ir.rewrite import GONE, rewrite
from spvbackend.ir.types import Type
from spvbackend.ir.values import Function, Inst, Module, Value
from spvbackend.light_typing import Final
from spvbackend.passes.common.legalize_atomics.semantics import scope, scope_name, semantics

_MOVES: Final = {"load": "OpAtomicLoad", "store": "OpAtomicStore", "xchg": "OpAtomicExchange"}
_SHARED_SPACES: Final = (
    spaces.CROSS_WORKGROUP, spaces.WORKGROUP, spaces.GENERIC, spaces.DEVICE_ONLY, spaces.HOST_ONLY,
    spaces.STORAGE_BUFFER, spaces.IMAGE, spaces.PHYSICAL_STORAGE_BUFFER,
)  # fmt: skip


def lower_atomics(fn: Function, ctx: Context) -> None:
    def rule(b: Builder, inst: Inst) -> Value | None:
        return _lower(b, inst, ctx) if inst.flags & flags.ATOMIC else None

    if "relaxed-atomics" in ctx.device.quirks:
        _warn_of_lost_ordering(fn, ctx)
    rewrite(fn, rule, again=True)


def _warn_of_lost_ordering(fn: Function, ctx: Context) -> None:
    """Only an invocation that looks at what it has read can rely on having acquired it.

    Fences in place of the ordering would do harm: for Metal, naga makes a fence a control barrier.
    """
    insts = [inst for block in fn.blocks for inst in block.insts]
    used = {arg for inst in insts for arg in inst.args}
    for inst in insts:
        if inst.flags & flags.ATOMIC and (inst in used or inst.op is ops.STORE):
            ordering = atomics.strongest_ordering(inst)
            if semantics(inst, ordering, ctx) and _may_be_shared(atomics.address(inst), ctx):
                ctx.warn(
                    f"the device '{ctx.device.name}' has only relaxed atomics, so this {ordering} "
                    "one does not order other accesses; a fence or a barrier does",
                    inst.line,
                )
                return


def _lower(b: Builder, inst: Inst, ctx: Context) -> Value:
    if inst.op is ops.FENCE:
        return _fence(b, inst, ctx)
    pointer, ty = atomics.address(inst), atomics.accessed_type(inst)
    space, pointee = pointer.type.space, pointer.type.elem
    name = _instruction(inst, ty, ctx) if pointee is ty or pointee is types.VOID else ""
    if not _may_be_shared(pointer, ctx):
        return atomics.without_sharing(b, inst)
    width = ctx.module.layout.bits(ty)
    if width > 64:
        raise Reject(f"an atomic access to {ty} has {width} bits, and SPIR-V's have at most 64")
    if space in spaces.IN_CROSS_WORKGROUP:
        pointer = b.cast(ops.ADDRSPACECAST, pointer, types.pointer_type(spaces.CROSS_WORKGROUP))
    if not ctx.target.vulkan and 0 < inst.align < width // 8:
        raise Reject(
            f"an atomic access to {ty} must be aligned to {width // 8} bytes, not {inst.align}"
        )
    if name:
        return _emit(b, inst, name, b.typed(pointer, ty), ctx)
    if pointee.kind == types.INT:
        return atomics.through_word(b, inst, width, pointer, pointee)
    if pointee is not types.VOID:
        raise Reject(_without_instruction(inst))
    if width >= 32 or inst.align >= 4:
        return atomics.through_word(b, inst, width, pointer, types.int_type(max(width, 32)))
    index_type = types.int_type(ctx.target.pointer_bits)
    byte = b.and_(b.cast(ops.PTRTOINT, pointer, index_type), 3)
    word = b.gep(types.I8, pointer, b.mul(byte, -1))
    shift = b.shl(b.resize(byte, types.I32), 3)
    return atomics.through_word(b, inst, width, word, types.I32, shift)


def _may_be_shared(pointer: Value, ctx: Context) -> bool:
    """Neither environment defines an atomic on an invocation's own memory."""
    space = pointer.type.space
    if ctx.target.vulkan:
        return space in _SHARED_SPACES
    if atomics.is_in_alloca(pointer):
        return False
    return (
        _shares_function_space(ctx.module) if space == spaces.FUNCTION else space in _SHARED_SPACES
    )


def _shares_function_space(module: Module) -> bool:
    """IR for a processor has its globals and its kernels' buffers in address space 0 too."""
    kernels = [fn for fn in module.functions if execution_model(fn)]
    shared: list[Value] = [variable for variable in module.variables if not variable.constant]
    shared += [param for fn in kernels for param in fn.params if "byval" not in param.attrs]
    return any([value.type is types.PTR for value in shared])


def _instruction(inst: Inst, ty: Type, ctx: Context) -> str:
    """The instruction that does the whole of `inst`, or ""."""
    kind = atomics.kind(inst)
    if ty is types.I32 or ty is types.I64:
        return ON_INTEGERS.get(kind, "")
    if kind in _MOVES:
        return _MOVES[kind] if ty is types.F32 or ty is types.F64 else ""
    return float_instruction(inst, ctx, atomics.address(inst).type.space)


def _emit(b: Builder, inst: Inst, name: str, pointer: Value, ctx: Context) -> Value:
    assert inst.extra is not None
    ordered = semantics(inst, atomics.strongest_ordering(inst), ctx, inst.op is ops.LOAD)
    operands: list[Value | int] = [pointer, scope(inst, ctx), ordered]
    if inst.op is ops.CMPXCHG:
        failure = semantics(inst, inst.extra.failure_ordering, ctx, only_reads=True)
        operands += [failure, inst.args[2], inst.args[1]]
    elif inst.op is ops.STORE:
        operands.append(inst.args[0])
    elif atomics.kind(inst) == "fsub":
        operands.append(b.emit(ops.FNEG, inst.type, inst.args[1:]))
    else:
        operands += inst.args[1:]
    ty = types.VOID if inst.op is ops.STORE else pointer.type.elem
    return atomics.outcome(b, inst, b.spv(name, ty, *operands))


def _fence(b: Builder, inst: Inst, ctx: Context) -> Value:
    """An invocation sees its own accesses in order, and Vulkan has no barrier that says so."""
    if ctx.target.vulkan and scope_name(inst) == "Invocation":
        return GONE
    ordered = semantics(inst, atomics.strongest_ordering(inst), ctx)
    return b.spv("OpMemoryBarrier", types.VOID, scope(inst, ctx), ordered)


def _without_instruction(inst: Inst) -> str:
    extension = atomics.float_extension(inst)
    enable = f"add --spirv-ext=+{extension}, or " if extension else ""
    return (
        f"'{inst.op.name.replace('.', ' ')}' has no instruction here, and this memory holds "
        f"floats, which cannot be compared and swapped; {enable}keep the values as integers"
    )
