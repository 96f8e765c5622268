"""SPIR-V's atomics and barriers, with the scopes and semantics that Vulkan allows.

A wider scope and a stronger ordering are always right. So what Vulkan lacks is widened, and what is
known only at run time becomes the strongest, since Vulkan wants constants.
"""

from __future__ import annotations

from spvbackend.ir import atomics, flags, ops, spaces, types
from spvbackend.ir.constants import const, i32
from spvbackend.ir.rewrite import GONE
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.instructions import in_core_spaces
from spvbackend.rules.operands import name_of, number_of, untyped
from spvbackend.rules.registry import rule
from spvbackend.spirv import grammar

_SYNCSCOPES: Final = {
    "Invocation": "singlethread",
    "Subgroup": "subgroup",
    "Workgroup": "workgroup",
}


def _bits(names: str) -> int:
    return grammar.value("MemorySemantics", names)


_ORDERS: Final = _bits("Acquire|Release|AcquireRelease|SequentiallyConsistent")
_ALL_MEMORY: Final = _bits("UniformMemory|WorkgroupMemory|ImageMemory")
_OF_VULKAN: Final = _bits("OutputMemory|MakeAvailable|MakeVisible|Volatile")


def _memory_scope(given: Value, semantics: int) -> Value:
    """Vulkan has no CrossDevice, and orders nothing at the scope Invocation."""
    name = name_of("Scope", given)
    is_widened = name in ("", "CrossDevice") or (name == "Invocation" and semantics != 0)
    return i32(grammar.value("Scope", "Device")) if is_widened else given


def _barrier_semantics(scope: Value, given: Value, order: str) -> int:
    """Vulkan wants both an ordering and a storage class, or neither. `order` stands for none."""
    mask = number_of("MemorySemantics", given)
    if mask is None:
        mask = _bits("AcquireRelease") | _ALL_MEMORY
    if mask & _bits("CrossWorkgroupMemory"):
        mask |= _bits("UniformMemory")
    ordering = mask & _ORDERS or _bits(order)
    if ordering not in (0, _bits("Acquire"), _bits("Release")):
        ordering = _bits("AcquireRelease")
    # Within one invocation, only an image needs a fence between a write and a read.
    is_own = name_of("Scope", scope) == "Invocation"
    memory = _bits("ImageMemory") if is_own else _ALL_MEMORY | _bits("OutputMemory")
    if not ordering or not mask & memory:
        return 0
    return ordering | mask & (_ALL_MEMORY | _OF_VULKAN)


@rule("control_barrier")
def control_barrier(b: RuleBuilder, inst: Inst) -> Value:
    """The wait of a split barrier is a whole one, and orders in both directions."""
    group, scope, given = inst.args
    semantics = _barrier_semantics(scope, given, "AcquireRelease")
    if semantics and field(inst, "split"):
        semantics = semantics & ~_ORDERS | _bits("AcquireRelease")
    operands = [group, _memory_scope(scope, semantics), i32(semantics)]
    return b.keep(ops.op("OpControlBarrier"), types.VOID, operands)


@rule("memory_barrier")
def memory_barrier(b: RuleBuilder, inst: Inst) -> Value:
    """A fence that orders nothing is none. The arrival at a split barrier is only its fence."""
    scope, given = inst.args[-2:]
    semantics = _barrier_semantics(scope, given, "Relaxed")
    if not semantics:
        return GONE
    operands = [_memory_scope(scope, semantics), i32(semantics)]
    return b.keep(ops.op("OpMemoryBarrier"), types.VOID, operands)


def workgroup_barrier(b: RuleBuilder, memory: str, group: str = "Workgroup") -> None:
    b.spv("OpControlBarrier", types.VOID, group, "Workgroup", "AcquireRelease|" + memory)


def _ordering(semantics: Value) -> str:
    mask = number_of("MemorySemantics", semantics)
    if mask is None:
        return "seq_cst"
    found = [name for name, spelt in atomics.ORDERS.items() if mask & _bits(spelt)]
    return found[-1] if found else "monotonic"


@rule("kernel_atomic")
def kernel_atomic(b: RuleBuilder, inst: Inst) -> Value | None:
    """On an invocation's own memory it is LLVM's atomic, which becomes a load and a store."""
    pointer = inst.args[0]
    is_own = pointer.type.space == spaces.FUNCTION or atomics.is_in_alloca(pointer)
    return generic_atomic(b, inst) if is_own else in_core_spaces(b, inst)


@rule("generic_atomic")
def generic_atomic(b: RuleBuilder, inst: Inst) -> Value | None:
    """OpAtomicIAdd(p, scope, semantics, x) = atomicrmw add p, x; and so for the row's `kind`.

    Later passes bring LLVM's atomics onto any memory and any type. The row's `value` stands for
    an operand that the instruction lacks.
    """
    if inst.args[0].type.space == spaces.IMAGE:
        return None
    kind, ty = field(inst, "kind"), inst.args[0].type.elem
    _, scope, semantics, *values = inst.args
    pointer = untyped(b, inst.args[0])
    if field(inst, "value"):
        values = [const(ty, int(field(inst, "value")))]
    syncscope = _SYNCSCOPES.get(name_of("Scope", scope), "device")
    if kind == "cmpxchg":
        unequal, new, expected = values
        pair = types.struct_type((ty, types.I1))
        atomic = atomics.relaxed(b, ops.CMPXCHG, pair, [pointer, expected, new], syncscope)
        atomic.edit().failure_ordering = _ordering(unequal)
    elif kind == "load":
        atomic = atomics.relaxed(b, ops.LOAD, ty, [pointer], syncscope)
    elif kind == "store":
        atomic = atomics.relaxed(b, ops.STORE, types.VOID, [*values, pointer], syncscope)
    else:
        atomic = atomics.relaxed(b, ops.ATOMICRMWS[kind], ty, [pointer, *values], syncscope)
    atomic.edit().ordering = _ordering(semantics)
    atomic.align = b.ctx.module.layout.store_size(ty)
    if (number_of("MemorySemantics", semantics) or 0) & _bits("Volatile"):
        atomic.flags |= flags.VOLATILE
    old = b.insert(atomic)
    if kind == "cmpxchg":
        return b.extract(old, 0)
    return b.icmp("ne", old, 0) if inst.type is types.I1 else old
