"""Intrinsics that stand for an ordinary instruction, or for one instruction of SPIR-V."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import constants, ops, spaces, types
from spvbackend.ir.annotations import DECORATIONS, decorate, decorations
from spvbackend.ir.atomics import relaxed
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import ConstInt, int_value
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.values import Block, Global, Inst, MDNode, MDString, Value

# LLVM's names for SPIR-V's scopes, and its orderings by their bits in memory semantics.
_SCOPES: Final = {0: "", 1: "device", 2: "workgroup", 3: "subgroup", 4: "singlethread", 5: "device"}
_ORDERINGS: Final = {0: "monotonic", 2: "acquire", 4: "release", 8: "acq_rel", 16: "seq_cst"}
_ORDERING_BITS: Final = 0x1E


def _check_atomic(name: str, ty: types.Type) -> None:
    if ty.kind == types.INT and ty.bits not in (8, 16, 32, 64):
        raise Reject(f"llvm.spv.{name} works on integers of 8, 16, 32 or 64 bits, not {ty}")


def _interlocked(b: Builder, kind: str, inst: Inst, args: list[Value]) -> Value:
    if args[1].type is not inst.type:
        raise Reject(f"llvm.spv.interlocked.{kind} of {args[1].type} cannot return {inst.type}")
    _check_atomic("interlocked." + kind, inst.type)
    scope = "workgroup" if args[0].type.space == spaces.WORKGROUP else "device"
    return b.insert(relaxed(b, ops.ATOMICRMWS[kind], inst.type, args, scope))


def _interlocked_add(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """interlocked.add(p, x) = atomicrmw add p, x monotonic"""
    return _interlocked(b, "add", inst, args)


def _interlocked_or(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """interlocked.or(p, x) = atomicrmw or p, x monotonic"""
    return _interlocked(b, "or", inst, args)


def _cmpxchg(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """cmpxchg(p, expected, new, scope, equal, unequal) = the value that cmpxchg found"""
    if args[1].type is not inst.type or args[2].type is not inst.type:
        raise Reject(f"llvm.spv.cmpxchg returns {inst.type}, so it must compare and store that")
    _check_atomic("cmpxchg", inst.type)
    scope, equal, unequal = [int_value(arg) for arg in args[3:]]
    if scope not in _SCOPES or equal is None or unequal is None:
        raise Reject("llvm.spv.cmpxchg needs a scope and two memory semantics, as constants")
    pair = types.struct_type((inst.type, types.I1))
    exchange = relaxed(b, ops.CMPXCHG, pair, args[:3], _SCOPES[scope or 0])
    extra = exchange.edit()
    extra.ordering = _ORDERINGS.get(equal & _ORDERING_BITS, "seq_cst")
    failure = _ORDERINGS.get(unequal & _ORDERING_BITS, "seq_cst")
    extra.failure_ordering = {"release": "monotonic", "acq_rel": "acquire"}.get(failure, failure)
    return b.extract(b.insert(exchange), 0)


def _discard(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """The invocation goes on as a helper, as HLSL asks, where the target lets it; else it ends."""
    extension = "SPV_EXT_demote_to_helper_invocation"
    can_demote = ctx.target.min_version >= (1, 6) or extension in ctx.extensions
    if can_demote and ctx.device_has("DemoteToHelperInvocation"):
        return b.spv("OpDemoteToHelperInvocation", types.VOID)
    kill, rest = Block(), Block()
    b.branch(constants.TRUE, kill, rest)
    b.begin(kill)
    b.spv("OpKill", types.VOID)
    b.unreachable()
    b.begin(rest)
    return GONE


def _first_operand(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """f(x, ...) = x"""
    return args[0]


def _same_pointer(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """f(p, ...) = p"""
    return b.cast(ops.ADDRSPACECAST, args[0], inst.type)


def _explicit_cast(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """The generic pointer in the result's address space, or null if it points elsewhere."""
    space = inst.type.space
    named = (spaces.FUNCTION, spaces.CROSS_WORKGROUP, spaces.WORKGROUP)
    if ctx.target.vulkan or args[0].type.space != spaces.GENERIC or space not in named:
        raise Reject(
            "llvm.spv.generic.cast.to.ptr.explicit casts an OpenCL pointer from address space 4 "
            "to 0, 1 or 3"
        )
    source, result = b.typed(args[0], types.I8), types.pointer_type(space, types.I8)
    cast = b.spv("OpGenericCastToPtrExplicit", result, source, spaces.STORAGE_CLASS[space])
    return b.bitcast(cast, inst.type)


def _bitcast(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """bitcast(x) = bitcast x"""
    source, layout = args[0].type, ctx.module.layout
    if source is not inst.type and (
        source.has_pointer
        or inst.type.has_pointer
        or not 0 < layout.bits(source) == layout.bits(inst.type)
    ):
        raise Reject(f"llvm.spv.bitcast cannot reinterpret {source} as {inst.type}")
    return b.bitcast(args[0], inst.type)


def _lane(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """extractelt(v, i) = extractelement v, i; insertelt(v, x, i) = insertelement v, x, i"""
    if args[0].type.kind != types.VECTOR:
        raise Reject(f"llvm.spv.extractelt and insertelt take a vector, not {args[0].type}")
    return b.emit(ops.EXTRACTELEMENT if len(args) == 2 else ops.INSERTELEMENT, inst.type, args)


def _freeze(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """freeze(x) = freeze x"""
    return b.emit(ops.FREEZE, inst.type, args)


def _undef(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """undef() = poison() = undef"""
    return constants.undef(inst.type)


def _assign_decoration(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """assign.decoration(x, !list) = x with `!spirv.Decorations !list`"""
    target, added = args
    if not isinstance(target, (Inst, Global)) or not isinstance(added, MDNode):
        raise Reject("llvm.spv.assign.decoration takes an instruction or a global, and a list")
    node = MDNode([*decorations(target), *added.operands])
    (target.edit().metadata if isinstance(target, Inst) else target.metadata)[DECORATIONS] = node
    return GONE


def _spec_constant(b: Builder, ctx: Context, inst: Inst, args: list[Value]) -> Value:
    """named.boolean.spec.constant(id, default, name) = a specialization constant"""
    number, default, name = args
    if not isinstance(number, ConstInt) or not isinstance(default, ConstInt):
        raise Reject("llvm.spv.named.boolean.spec.constant needs a constant id and default")
    op = ops.op("OpSpecConstantTrue" if default.value else "OpSpecConstantFalse")
    constant = b.make(op, types.I1, [])
    text = name.operands[0] if isinstance(name, MDNode) and name.operands else name
    constant.name = text.text if isinstance(text, MDString) else ""
    decorate(constant, "SpecId", number)
    return b.insert(constant)


RULES: Final[dict[str, Callable[[Builder, Context, Inst, list[Value]], Value]]] = {
    "assign.decoration": _assign_decoration,
    "bitcast": _bitcast,
    "cmpxchg": _cmpxchg,
    "discard": _discard,
    "expect": _first_operand,
    "extractelt": _lane,
    "freeze": _freeze,
    "generic.cast.to.ptr.explicit": _explicit_cast,
    "insertelt": _lane,
    "interlocked.add": _interlocked_add,
    "interlocked.or": _interlocked_or,
    "named.boolean.spec.constant": _spec_constant,
    "poison": _undef,
    "ptrcast": _same_pointer,
    "pushconstant.getpointer": _same_pointer,
    "track.constant": _first_operand,
    "undef": _undef,
}
