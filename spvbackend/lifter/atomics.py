"""Atomics with a constant scope and semantics become LLVM's own.

LLVM's orderings hold for all memory, so they promise no less than the semantics' storage bits.
"""

from __future__ import annotations

from spvbackend.equivalents import ON_INTEGERS
from spvbackend.ir import constants, flags, ops, types
from spvbackend.ir.atomics import ORDERS, SCOPES
from spvbackend.ir.constants import ConstInt
from spvbackend.ir.values import Value
from spvbackend.lifter.body import Body, Handler
from spvbackend.lifter.calls import friendly_call
from spvbackend.light_typing import Final
from spvbackend.spirv import grammar
from spvbackend.spirv.decoder import Instruction

_KINDS: Final = {
    **{instruction: kind for kind, instruction in ON_INTEGERS.items()},
    "OpAtomicCompareExchangeWeak": "cmpxchg",
    "OpAtomicIIncrement": "add", "OpAtomicIDecrement": "sub",
    "OpAtomicFAddEXT": "fadd", "OpAtomicFMinEXT": "fmin", "OpAtomicFMaxEXT": "fmax",
}  # fmt: skip
_SYNC_SCOPES: Final = {
    "CrossDevice": "",
    "QueueFamily": "device",
    **{scope: name for name, scope in reversed(SCOPES.items())},
}
_ORDERINGS: Final = [
    (grammar.value("MemorySemantics", bit), ordering) for ordering, bit in reversed(ORDERS.items())
]
_VOLATILE: Final = grammar.value("MemorySemantics", "Volatile")
# What is left of an ordering in an access that only reads, or only writes.
_READING: Final = {"release": "monotonic", "acq_rel": "acquire"}
_WRITING: Final = {"acquire": "monotonic", "acq_rel": "release"}


def _atomic(body: Body, inst: Instruction) -> Value:
    b, kind = body.b, _KINDS[inst.name]
    pointer, *rest = body.operands(inst.args)
    count = 3 if kind == "cmpxchg" else 2
    numbers = [each.value for each in rest[:count] if isinstance(each, ConstInt)]
    values = rest[count:]
    ty = values[0].type if values else body.type_of(inst)
    scope = _SYNC_SCOPES.get(grammar.spell("Scope", numbers[0])) if len(numbers) == count else None
    if scope is None or ty.kind not in (types.INT, types.FLOAT) or ty.bits not in (8, 16, 32, 64):
        return friendly_call(body, inst, inst.name)
    ordering = _ordering(numbers[1])
    if kind == "load":
        made = b.make(ops.LOAD, ty, [pointer])
        ordering = _READING.get(ordering, ordering)
    elif kind == "store":
        made = b.make(ops.STORE, types.VOID, [values[0], pointer])
        ordering = _WRITING.get(ordering, ordering)
    elif kind == "cmpxchg":
        made = b.make(ops.CMPXCHG, types.struct_type((ty, types.I1)), [pointer, *values[::-1]])
        failure = _ordering(numbers[2])
        made.edit().failure_ordering = _READING.get(failure, failure)
    else:
        operand = values[0] if values else constants.const(ty, 1)
        made = b.make(ops.ATOMICRMWS[kind], ty, [pointer, operand])
    made.flags = flags.ATOMIC | (flags.VOLATILE if numbers[1] & _VOLATILE else 0)
    made.align = ty.bits // 8
    extra = made.edit()
    extra.ordering, extra.scope = ordering, scope
    b.insert(made)
    return b.extract(made, 0) if kind == "cmpxchg" else made


def _ordering(semantics: int) -> str:
    found = [ordering for bit, ordering in _ORDERINGS if semantics & bit]
    return "acq_rel" if found == ["release", "acquire"] else found[0] if found else "monotonic"


HANDLERS: Final[dict[str, Handler]] = dict.fromkeys(_KINDS, _atomic)
