"""OpenCL C's relational functions and shuffles, and SPIR-V's comparisons of pointers."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.constants import const, int_value
from spvbackend.ir.values import Inst, Value
from spvbackend.operations.rows import field
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.operands import untyped
from spvbackend.rules.registry import rule


@rule("bit_select")
def bit_select(b: RuleBuilder, inst: Inst) -> Value:
    """bitselect(x, y, mask) = x ^ ((x ^ y) & mask), on their bits."""
    x, y, mask = [b.bits_of(arg) for arg in inst.args]
    return b.bitcast(b.xor(x, b.and_(b.xor(x, y), mask)), inst.type)


@rule("select_by_sign")
def select_by_sign(b: RuleBuilder, inst: Inst) -> Value:
    """select(x, y, c) = c != 0 ? y : x for scalars, and c < 0 ? y : x in each lane of a vector."""
    x, y, condition = inst.args
    predicate = "slt" if inst.type.kind == types.VECTOR else "ne"
    return b.select(b.icmp(predicate, condition, 0), y, x)


@rule("sign_bit")
def sign_bit(b: RuleBuilder, inst: Inst) -> Value:
    """signbit(x) = the bits of x < 0."""
    return b.is_negative(b.bits_of(inst.args[0]))


@rule("float_comparison")
def float_comparison(b: RuleBuilder, inst: Inst) -> Value:
    """The instruction is fcmp with the row's `predicate`."""
    return b.fcmp(field(inst, "predicate"), inst.args[0], inst.args[1])


@rule("pointer_comparison")
def pointer_comparison(b: RuleBuilder, inst: Inst) -> Value:
    """The instruction is icmp with the row's `predicate`."""
    x, y = [untyped(b, pointer) for pointer in inst.args]
    return b.icmp(field(inst, "predicate"), x, b.cast(ops.ADDRSPACECAST, y, x.type))


@rule("pointer_distance")
def pointer_distance(b: RuleBuilder, inst: Inst) -> Value:
    """PtrDiff(p, q) = (ptrtoint p - ptrtoint q) / sizeof *p."""
    layout = b.ctx.module.layout
    size, ty = layout.size(inst.args[0].type.elem), types.int_type(layout.pointer_bits)
    x, y = [b.cast(ops.PTRTOINT, untyped(b, pointer), ty) for pointer in inst.args]
    return b.resize(b.binary(ops.SDIV, b.sub(x, y), const(ty, size or 1)), inst.type, True)


@rule("shuffle_by_mask")
def shuffle_by_mask(b: RuleBuilder, inst: Inst) -> Value:
    """shuffle(x, mask)[i] = x[mask[i] mod n], and shuffle2 picks likewise from x and then y."""
    *sources, mask = inst.args
    count = sources[0].type.count
    lanes = []
    for pick in b.members(mask):
        pick = b.resize(pick, types.I32)
        known = int_value(pick)
        if known is not None:
            lanes.append(b.extract(sources[known // count % len(sources)], known % count))
            continue
        index = b.and_(pick, count - 1)
        found = [b.emit(ops.EXTRACTELEMENT, inst.type.elem, [each, index]) for each in sources]
        if len(found) > 1:
            found[0] = b.select(b.icmp("eq", b.and_(pick, count), 0), found[0], found[1])
        lanes.append(found[0])
    return b.construct(inst.type, lanes)
