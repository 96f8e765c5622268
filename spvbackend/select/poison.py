"""Where LLVM gives poison and SPIR-V has undefined behaviour.

Poison is harmless until it is used, and LLVM's optimizer relies on that when it hoists:

    %sum = add nsw i32 %x, %y                      may wrap
    %lane = extractelement <4 x i32> %v, i32 %i    may be past the end
    %r = select i1 %fine, i32 %lane, i32 %sum

So operands are brought into range first, and a promise is passed on only where breaking it is
undefined in LLVM too.
"""

from __future__ import annotations

import math

from spvbackend.ir import constants, ops, types
from spvbackend.ir.constants import const, int_value
from spvbackend.ir.types import Type
from spvbackend.ir.values import Block, Inst, Value
from spvbackend.light_typing import Final
from spvbackend.select.output import Output, append
from spvbackend.select.types import type_id
from spvbackend.select.variables import value_id
from spvbackend.spirv import grammar

_PROPAGATING: Final = frozenset(
    (
        ops.ZEXT, ops.SEXT, ops.TRUNC, ops.BITCAST, ops.ACCESS_CHAIN, ops.op("OpPtrAccessChain"),
        ops.op("OpInBoundsAccessChain"), ops.op("OpInBoundsPtrAccessChain"),
    )
)  # fmt: skip
# The bits of each float's significand, and the least power of two that it cannot hold.
_FORMATS: Final = {types.HALF: (11, 16), types.F32: (24, 128), types.F64: (53, 1024)}


def never_poison(block: Block) -> set[Value]:
    """The values whose poison would be undefined behaviour before their block ends.

    They give the address of a load or a store, or decide whether a loop goes on. Other branches do
    not count, since a pass may have made them of a `select`.
    Requires: the `id`s of blocks rise in the order of the function.
    """
    found: set[Value] = set()
    for inst in reversed(block.insts):
        op = inst.op
        if op is ops.LOAD or op is ops.STORE:
            found.add(inst.args[-1])
        elif op is ops.BR:
            if any([target.id <= block.id for target in inst.blocks]):
                found.update(inst.args)
        elif op is ops.CALL:  # it may not return
            found.clear()
        elif inst in found and inst.type.kind != types.VECTOR:
            if op in _PROPAGATING or op.family == ops.BINARY or op.family == ops.ICMP:
                found.update(inst.args)
    return {inst for inst in block.insts if inst in found}


def _emit(out: Output, name: str, ty: Type, operands: list[int]) -> int:
    result = out.spv.new_id()
    append(out.body.words, name, [type_id(out, ty), result, *operands])
    return result


def lane_in_range(out: Output, index: Value, count: int) -> int:
    """The id of `index` if that is less than `count`, and else of some lane."""
    ty, given = index.type, value_id(out, index)
    if count >> ty.bits or _is_below(index, count):
        return given
    last = value_id(out, const(ty, count - 1))
    if count & count - 1 == 0:
        return _emit(out, "OpBitwiseAnd", ty, [given, last])
    inside = _emit(out, "OpULessThan", types.I1, [given, last])
    return _emit(out, "OpSelect", ty, [inside, given, last])


def _is_below(index: Value, count: int) -> bool:
    while isinstance(index, Inst) and (index.op is ops.ZEXT or index.op is ops.TRUNC):
        index = index.args[0]
    if isinstance(index, Inst) and index.op is ops.SELECT:
        return _is_clamp(index, count)
    if not isinstance(index, Inst) or (index.op is not ops.AND and index.op is not ops.UREM):
        return False
    bound = int_value(index.args[1])
    return bound is not None and bound < count + int(index.op is ops.UREM)


def _is_clamp(select: Inst, count: int) -> bool:
    """Whether it is `x < limit ? x : other`, with constants that keep it below `count`."""
    test, x, otherwise = select.args
    if not isinstance(test, Inst) or test.op is not ops.ICMPS["ult"] or test.args[0] is not x:
        return False
    limit, other = int_value(test.args[1]), int_value(otherwise)
    return limit is not None and other is not None and limit <= count and other < count


def convertible(out: Output, inst: Inst) -> int:
    """The id of the operand of an fptosi or an fptoui, clamped to what the result can hold."""
    (x,) = inst.args
    given, known = value_id(out, x), _FORMATS.get(x.type.scalar)
    if known is None:
        return given
    precision, overflow = known
    signed = inst.op is ops.FPTOSI
    bits = min(inst.type.scalar.bits - int(signed), overflow)
    high = math.ldexp(1 - 2.0**-precision, bits)
    low = 0.0 if not signed else -high if bits == overflow else -math.ldexp(1, bits)
    limits = [value_id(out, constants.const(x.type, limit)) for limit in (low, high)]
    clamp = grammar.instruction("GLSL.std.450/NClamp")
    return _emit(
        out, "OpExtInst", x.type, [out.ext_set(clamp.ext_set), clamp.opcode, given, *limits]
    )
