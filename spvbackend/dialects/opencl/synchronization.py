"""Atomics, barriers and fences.

Atomics become LLVM's own, which legalize-atomics lowers for the types and extensions at hand.
An order or a scope that is known only at run time becomes the strongest one.
"""

from __future__ import annotations

from spvbackend.dialects.calls import CallSite, emit, importer
from spvbackend.ir import flags, ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import const, i32, int_value
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules.builder import RuleBuilder
from spvbackend.spirv import grammar

# By the values of OpenCL C's memory_order: LLVM's ordering, and SPIR-V's semantics.
_ORDERS: Final = {
    0: ("monotonic", "Relaxed"),
    1: ("acquire", "Acquire"),
    2: ("acquire", "Acquire"),
    3: ("release", "Release"),
    4: ("acq_rel", "AcquireRelease"),
    5: ("seq_cst", "SequentiallyConsistent"),
}
_RELAXED: Final = 0
_SEQ_CST: Final = 5
# By the values of memory_scope: LLVM's syncscope, and SPIR-V's scope.
_SCOPES: Final = {
    0: ("singlethread", "Invocation"),
    1: ("workgroup", "Workgroup"),
    2: ("device", "Device"),
    3: ("", "CrossDevice"),
    4: ("subgroup", "Subgroup"),
}
_DEVICE: Final = 2
_ALL_DEVICES: Final = 3
# CLK_LOCAL_MEM_FENCE and CLK_GLOBAL_MEM_FENCE lie 8 bits below their semantics, and
# CLK_IMAGE_MEM_FENCE 9.
_MEMORY_FENCES: Final = 3
_IMAGE_FENCE: Final = 4


def _choice(
    call: CallSite, index: int, table: dict[int, tuple[str, str]], default: int
) -> int | None:
    """The order or scope in an argument, `default` without one, or None if it is not constant."""
    known = int_value(call.args[index]) if index < len(call.args) else default
    if known is not None and known not in table:
        kind = "memory_order" if table is _ORDERS else "memory_scope"
        raise call.mismatch(f"argument {index + 1} is {known}, which is no {kind}")
    return known


def _ordering(call: CallSite, index: int, forbidden: tuple[str, ...] = ()) -> str:
    default = _RELAXED if call.field("order") == "monotonic" else _SEQ_CST
    known = _choice(call, index, _ORDERS, default)
    ordering = _ORDERS[_SEQ_CST if known is None else known][0]
    return "seq_cst" if ordering in forbidden else ordering


def _atomic(
    b: RuleBuilder, call: CallSite, op: Op, ty: Type, args: list[Value], ordering: str, scope: int
) -> Inst:
    """An atomic instruction, whose scope is in the argument of index `scope`."""
    accessed = args[0].type if op is ops.STORE else _object(ty)
    if accessed.bits not in (8, 16, 32, 64):
        raise call.mismatch(f"there is no atomic {accessed}")
    inst = b.make(op, ty, args, flags.ATOMIC)
    inst.align = accessed.bits // 8
    known = _choice(call, scope, _SCOPES, _DEVICE)
    extra = inst.edit()
    extra.ordering = ordering
    extra.scope = _SCOPES[_ALL_DEVICES if known is None else known][0]
    return inst


def _object(result: Type) -> Type:
    return result.fields[0] if result.kind == types.STRUCT else result


@importer("atomic_update")
def atomic_update(b: RuleBuilder, call: CallSite) -> Value:
    """atomic_fetch_add(p, x, order, scope) = atomicrmw add p, x; atomic_inc(p) adds 1."""
    value = call.args[1] if len(call.args) > 1 else const(call.type, 1)
    signed, unsigned, floating = call.field("kinds").split(",")
    if call.type.kind == types.FLOAT:
        kind = floating
    else:
        kind = unsigned if signed != unsigned and call.is_unsigned(0) else signed
    if not kind:
        raise call.mismatch("it takes integers")
    op = ops.ATOMICRMWS[kind]
    return b.insert(_atomic(b, call, op, call.type, [call.args[0], value], _ordering(call, 2), 3))


@importer("atomic_load")
def atomic_load(b: RuleBuilder, call: CallSite) -> Value:
    """atomic_load(p, order, scope) = load atomic p"""
    ordering = _ordering(call, 1, ("release", "acq_rel"))
    return b.insert(_atomic(b, call, ops.LOAD, call.type, call.args[:1], ordering, 2))


@importer("atomic_store")
def atomic_store(b: RuleBuilder, call: CallSite) -> Value:
    """atomic_store(p, x, order, scope) = store atomic x, p"""
    ordering = _ordering(call, 2, ("acquire", "acq_rel"))
    args = [call.args[1], call.args[0]]
    return b.insert(_atomic(b, call, ops.STORE, types.VOID, args, ordering, 3))


@importer("atomic_initialize")
def atomic_initialize(b: RuleBuilder, call: CallSite) -> Value:
    """atomic_init(p, x) = store x, p"""
    return b.store(call.args[1], call.args[0])


def _exchange_if_equal(
    b: RuleBuilder, call: CallSite, expected: Value, desired: Value
) -> tuple[Value, Value]:
    """The old value, and whether its bits were those of `expected`."""
    bits = types.int_type(desired.type.bits)
    args = [call.args[0], b.bitcast(expected, bits), b.bitcast(desired, bits)]
    failure = _ordering(call, 4, ("release", "acq_rel"))
    success = _ordering(call, 3)
    inst = _atomic(b, call, ops.CMPXCHG, types.struct_type((bits, types.I1)), args, success, 5)
    inst.edit().failure_ordering = failure
    pair = b.insert(inst)
    return b.bitcast(b.extract(pair, 0), desired.type), b.extract(pair, 1)


@importer("compare_and_swap")
def compare_and_swap(b: RuleBuilder, call: CallSite) -> Value:
    """atomic_cmpxchg(p, expected, x) = the old value of cmpxchg p, expected, x"""
    return _exchange_if_equal(b, call, call.args[1], call.args[2])[0]


@importer("compare_exchange")
def compare_exchange(b: RuleBuilder, call: CallSite) -> Value:
    """atomic_compare_exchange(p, &expected, x) = cmpxchg; on failure, expected = the old value.

    `expected` is not written on success, when another work-item may already own it.
    """
    _, expected, desired = call.args[:3]
    old, equal = _exchange_if_equal(b, call, b.load(desired.type, expected), desired)

    def write_back() -> list[Value]:
        b.store(old, expected)
        return []

    b.if_else(equal, lambda: [], write_back)
    return equal


@importer("atomic_flag")
def atomic_flag(b: RuleBuilder, call: CallSite) -> Value:
    """atomic_flag_clear(p, order, scope) = OpAtomicFlagClear p, scope, semantics"""
    scope = _translated(b, call, 2, _SCOPES, "Scope", _DEVICE)
    order = _translated(b, call, 1, _ORDERS, "MemorySemantics", _SEQ_CST)
    return emit(b, call, call.operation(), call.type, call.args[0], scope, order)


def _translated(
    b: RuleBuilder,
    call: CallSite,
    index: int,
    table: dict[int, tuple[str, str]],
    kind: str,
    default: int,
) -> Value:
    """An order or a scope as SPIR-V numbers it."""
    known = _choice(call, index, table, default)
    result: Value = i32(grammar.value(kind, table[default if known is None else known][1]))
    if known is None:
        for key, (_, name) in table.items():
            matches = b.icmp("eq", call.args[index], key)
            result = b.select(matches, i32(grammar.value(kind, name)), result)
    return result


def _semantics(b: Builder, fences: Value, order: Value) -> Value:
    known, ordered = int_value(fences), int_value(order)
    if known is not None and ordered is not None:
        return i32((known & _MEMORY_FENCES) << 8 | (known & _IMAGE_FENCE) << 9 | ordered)
    memory = b.shl(b.and_(fences, _MEMORY_FENCES), 8)
    return b.or_(b.or_(memory, b.shl(b.and_(fences, _IMAGE_FENCE), 9)), order)


def _scope_named(name: str) -> int:
    return next(key for key, (_, spelt) in _SCOPES.items() if spelt == name)


@importer("barrier")
def barrier(b: RuleBuilder, call: CallSite) -> Value:
    """barrier(fences, scope = group) = OpControlBarrier group, scope, fences | order"""
    group, order = call.field("group"), call.field("order")
    scope = _translated(b, call, 1, _SCOPES, "Scope", _scope_named(group))
    semantics = _semantics(b, call.args[0], i32(grammar.value("MemorySemantics", order)))
    return emit(
        b, call, call.operation(), call.type, grammar.value("Scope", group), scope, semantics
    )


@importer("fence")
def fence(b: RuleBuilder, call: CallSite) -> Value:
    """fence(fences, order, scope = work-group) = OpMemoryBarrier scope, fences | order"""
    default = next(key for key, (name, _) in _ORDERS.items() if name == call.field("order"))
    order = _translated(b, call, 1, _ORDERS, "MemorySemantics", default)
    scope = _translated(b, call, 2, _SCOPES, "Scope", _scope_named("Workgroup"))
    return emit(b, call, "OpMemoryBarrier", call.type, scope, _semantics(b, call.args[0], order))


@importer("fence_of_pointer")
def fence_of_pointer(b: RuleBuilder, call: CallSite) -> Value:
    """get_fence(p) = OpGenericPtrMemSemantics(p) >> 8"""
    return b.lshr(emit(b, call, "OpGenericPtrMemSemantics", types.I32, call.args[0]), 8)
