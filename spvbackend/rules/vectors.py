"""Intrinsics that work across the lanes of a vector. A matrix is its columns, end to end."""

from __future__ import annotations

from spvbackend.diagnostics import Reject
from spvbackend.ir import budget, constants, ops, types
from spvbackend.ir.constants import ConstInt, const_int
from spvbackend.ir.ops import Op
from spvbackend.ir.values import Inst, Value
from spvbackend.light_typing import Final
from spvbackend.rules import long_vectors
from spvbackend.rules.builder import RuleBuilder, immediate
from spvbackend.rules.registry import rule

_MOST_UNROLLED: Final = 512  # steps of an operation that is quadratic or worse in its lanes
_COMBINERS: Final = {
    "smin": "llvm.smin", "smax": "llvm.smax", "umin": "llvm.umin", "umax": "llvm.umax",
    "fmin": "llvm.minnum", "fmax": "llvm.maxnum",
    "fminimum": "llvm.minimum", "fmaximum": "llvm.maximum",
}  # fmt: skip


def require_shape(inst: Inst, fits: bool) -> None:
    if not fits:
        raise Reject(f"the vectors of this call of {inst.op.name} do not have the shapes it needs")


def _from_lanes(b: RuleBuilder, inst: Inst, lanes: list[Value]) -> Value:
    ty = inst.type
    require_shape(inst, len(lanes) == ty.count and all(lane.type is ty.elem for lane in lanes))
    return b.construct(ty, lanes)


def combiner(name: str) -> Op:
    """The operation on two values that a reduction of this name repeats."""
    return ops.op(_COMBINERS.get(name, name))


def _fold(b: RuleBuilder, name: str, values: list[Value], flags: int) -> Value:
    op, result = combiner(name), values[0]
    for value in values[1:]:
        result = b.binary(op, result, value, flags)
    return result


@rule("reduce")
def reduce(b: RuleBuilder, inst: Inst) -> Value:
    """reduce.f([start,] v) = f(... f(f(start, v[0]), v[1]) ...), in that order."""
    *start, vector = inst.args
    name = inst.op.name.rpartition(".")[2]
    if inst.type is types.I1 and name in ("and", "or") and 2 <= vector.type.count <= 4:
        return b.spv("OpAll" if name == "and" else "OpAny", types.I1, vector)
    return _fold(b, name, [*start, *b.members(vector)], inst.flags)


@rule("partial_sum")
def partial_sum(b: RuleBuilder, inst: Inst) -> Value:
    """partial.reduce.add(total, v) = total + each stretch of v that is as long as it."""
    total, vector = inst.args
    count, lanes = total.type.count, b.members(vector)
    parts = [_from_lanes(b, inst, lanes[at : at + count]) for at in range(0, len(lanes), count)]
    return _fold(b, inst.op.name.rpartition(".")[2], [total, *parts], inst.flags)


@rule("subvector")
def subvector(b: RuleBuilder, inst: Inst) -> Value:
    """extract(v, at) = v[at : at + n]."""
    vector, at = inst.args[0], immediate(inst.args[1])
    end = at + inst.type.count
    require_shape(inst, end <= vector.type.count and inst.type.elem is vector.type.elem)
    return b.shuffle(vector, constants.undef(vector.type), range(at, end))


@rule("with_subvector")
def with_subvector(b: RuleBuilder, inst: Inst) -> Value:
    """insert(v, w, at) = v[:at] + w + v[at + n:]."""
    lanes, part, at = b.members(inst.args[0]), b.members(inst.args[1]), immediate(inst.args[2])
    require_shape(inst, at + len(part) <= len(lanes))
    return _from_lanes(b, inst, lanes[:at] + part + lanes[at + len(part) :])


@rule("reverse")
def reverse(b: RuleBuilder, inst: Inst) -> Value:
    """reverse v = v[::-1]."""
    return b.shuffle(inst.args[0], constants.undef(inst.type), range(inst.type.count)[::-1])


@rule("splice")
def splice(b: RuleBuilder, inst: Inst) -> Value:
    """splice(v, w, at) = n lanes of v + w, from `at`. From the right, it counts from v's end."""
    first, second, offset = inst.args
    assert isinstance(offset, ConstInt)
    count, at = inst.type.count, offset.signed
    if inst.op.name.endswith(".right") or at < 0:
        at = count - abs(at)
    require_shape(inst, 0 <= at <= count)
    return b.shuffle(first, second, range(at, at + count))


@rule("interleave")
def interleave(b: RuleBuilder, inst: Inst) -> Value:
    """interleave(v, w) = <v[0], w[0], v[1], w[1], ...>."""
    ty = inst.args[0].type
    require_shape(inst, [arg.type for arg in inst.args] == [ty] * int(inst.op.name[-1]))
    return _from_lanes(b, inst, [b.extract(v, at) for at in range(ty.count) for v in inst.args])


@rule("deinterleave")
def deinterleave(b: RuleBuilder, inst: Inst) -> Value:
    """deinterleave v = {v[0::n], v[1::n], ...}."""
    (vector,) = inst.args
    ty, ways = vector.type, int(inst.op.name[-1])
    part = types.vector_type(ty.elem, ty.count // ways)
    require_shape(inst, ty.count % ways == 0 and inst.type is types.struct_type((part,) * ways))
    parts = [b.shuffle(vector, vector, range(at, ty.count, ways)) for at in range(ways)]
    return b.construct(inst.type, parts)


@rule("lane_numbers")
def lane_numbers(b: RuleBuilder, inst: Inst) -> Value:
    """stepvector = <0, 1, 2, ...>."""
    return b.construct(inst.type, [const_int(inst.type.elem, at) for at in range(inst.type.count)])


@rule("active_lanes")
def active_lanes(b: RuleBuilder, inst: Inst) -> Value:
    """active.lane.mask(base, n)[i] = i < usub.sat(n, base)."""
    base, end = inst.args
    left = b.apply("usub.sat", end, base)
    lanes = [
        constants.FALSE if at >> base.type.bits else b.icmp("ugt", left, at)
        for at in range(inst.type.count)
    ]
    return b.construct(inst.type, lanes)


@rule("first_active")
def first_active(b: RuleBuilder, inst: Inst) -> Value:
    """cttz.elts v = the first i with v[i] != 0, or else the length."""
    lanes = b.members(inst.args[0])
    result: Value = const_int(inst.type, len(lanes))
    for at in reversed(range(len(lanes))):
        result = b.choose(b.icmp("ne", lanes[at], 0), inst.type, at, result)
    return result


@rule("last_active")
def last_active(b: RuleBuilder, inst: Inst) -> Value:
    """extract.last.active(v, mask, other) = v[the last i with mask[i]], or else `other`."""
    vector, mask, result = inst.args
    for lane, active in zip(b.members(vector), b.members(mask), strict=True):
        result = b.select(active, lane, result)
    return result


@rule("compress")
def compress(b: RuleBuilder, inst: Inst) -> Value:
    """compress(v, mask, rest) = the active lanes of v, and then what is left of `rest`."""
    vector, mask, result = inst.args
    if inst.type.count**2 > _MOST_UNROLLED:
        return long_vectors.compress_in_memory(b, inst)
    at: Value = constants.i32(0)
    for lane, active in zip(b.members(vector), b.members(mask), strict=True):
        result = b.select(active, b.emit(ops.INSERTELEMENT, inst.type, [result, lane, at]), result)
        at = b.add(at, b.resize(active, types.I32))
    return result


@rule("match")
def match(b: RuleBuilder, inst: Inst) -> Value:
    """match(v, needles, mask)[i] = mask[i] and v[i] is among the needles."""
    vector, needles, mask = inst.args
    require_shape(inst, needles.type.elem is vector.type.elem)
    budget.expect(vector.type.count * needles.type.count, f"this call of {inst.op.name}", b.line)
    hits = [b.icmp("eq", vector, b.splat(vector.type, needle)) for needle in b.members(needles)]
    return b.and_(_fold(b, "or", hits, 0), mask)


@rule("transpose")
def transpose(b: RuleBuilder, inst: Inst) -> Value:
    """transpose(m)[column, row] = m[row, column]."""
    matrix, rows, columns = inst.args[0], immediate(inst.args[1]), immediate(inst.args[2])
    require_shape(inst, rows * columns == inst.type.count)
    lanes = [column * rows + row for row in range(rows) for column in range(columns)]
    return b.shuffle(matrix, constants.undef(inst.type), lanes)


@rule("matrix_product")
def matrix_product(b: RuleBuilder, inst: Inst) -> Value:
    """(A B)[:, j] = the sum over k of A[:, k] * B[k, j]."""
    left, right = inst.args[:2]
    rows, inner, columns = [immediate(arg) for arg in inst.args[2:]]
    scalar = inst.type.elem
    shapes = [types.vector_type(scalar, n) for n in (rows * inner, inner * columns, rows * columns)]
    require_shape(inst, [left.type, right.type, inst.type] == shapes and scalar.bits > 0)
    if inner > 1 and rows * inner * columns > _MOST_UNROLLED:
        return long_vectors.matrix_product_in_loops(b, inst, rows, inner)
    times, plus = (ops.FMUL, "fadd") if scalar.kind == types.FLOAT else (ops.MUL, "add")
    vectors = [b.shuffle(left, left, range(k * rows, (k + 1) * rows)) for k in range(inner)]
    lanes: list[Value] = []
    for j in range(columns):
        terms = [
            b.binary(times, v, b.splat(v.type, b.extract(right, j * inner + k)), inst.flags)
            for k, v in enumerate(vectors)
        ]
        lanes += b.members(_fold(b, plus, terms, inst.flags))
    return b.construct(inst.type, lanes)
