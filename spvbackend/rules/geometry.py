"""Functions of whole vectors. Each step keeps the fast-math flags of the call."""

from __future__ import annotations

from spvbackend.ir import ops, types
from spvbackend.ir.constants import const, zero
from spvbackend.ir.ops import Op
from spvbackend.ir.values import Inst, Value
from spvbackend.rules.builder import RuleBuilder
from spvbackend.rules.registry import rule


def _total(b: RuleBuilder, op: Op, x: Value, flags: int = 0) -> Value:
    total = b.lane(x, 0)
    for lane in range(1, x.type.lanes):
        total = b.binary(op, total, b.extract(x, lane), flags)
    return total


def _dot(b: RuleBuilder, x: Value, y: Value, flags: int) -> Value:
    return b.intrinsic("dot", x.type.scalar, x, y, flags=flags)


def _length(b: RuleBuilder, x: Value, flags: int) -> Value:
    return b.apply("sqrt", _dot(b, x, x, flags), flags=flags)


def _scale(b: RuleBuilder, x: Value, factor: Value, flags: int) -> Value:
    return b.fmul(x, b.splat(x.type, factor), flags)


@rule("dot")
def dot(b: RuleBuilder, inst: Inst) -> Value:
    """dot(x, y) = x0 * y0 + x1 * y1 + .... Integers wrap alike with and without a sign."""
    x, y = inst.args
    if inst.type.kind == types.INT:
        return _total(b, ops.ADD, b.mul(x, y))
    return _total(b, ops.FADD, b.fmul(x, y, inst.flags), inst.flags)


@rule("cross")
def cross(b: RuleBuilder, inst: Inst) -> Value:
    """cross(x, y) = x.yzx * y.zxy - x.zxy * y.yzx, and a fourth lane is 0."""
    (x, y), flags = inst.args, inst.flags
    ahead, behind = (1, 2, 0), (2, 0, 1)
    first = b.fmul(b.shuffle(x, x, ahead), b.shuffle(y, y, behind), flags)
    result = b.fsub(first, b.fmul(b.shuffle(x, x, behind), b.shuffle(y, y, ahead), flags), flags)
    return result if inst.type.count == 3 else b.shuffle(result, zero(result.type), range(4))


@rule("length")
def length(b: RuleBuilder, inst: Inst) -> Value:
    """length(x) = sqrt(dot(x, x))."""
    return _length(b, inst.args[0], inst.flags)


@rule("distance")
def distance(b: RuleBuilder, inst: Inst) -> Value:
    """distance(x, y) = length(x - y)."""
    difference = b.fsub(inst.args[0], inst.args[1], inst.flags)
    return b.intrinsic("length", inst.type, difference, flags=inst.flags)


@rule("normalize")
def normalize(b: RuleBuilder, inst: Inst) -> Value:
    """normalize(x) = x / length(x)."""
    (x,) = inst.args
    return b.fdiv(x, b.splat(x.type, _length(b, x, inst.flags)), inst.flags)


@rule("face_forward")
def face_forward(b: RuleBuilder, inst: Inst) -> Value:
    """faceforward(n, i, reference) = dot(reference, i) < 0 ? n : -n."""
    n, incident, reference = inst.args
    facing = b.fcmp("olt", _dot(b, reference, incident, inst.flags), 0)
    return b.select(facing, n, b.emit(ops.FNEG, n.type, [n], inst.flags))


@rule("reflect")
def reflect(b: RuleBuilder, inst: Inst) -> Value:
    """reflect(i, n) = i - 2 * dot(n, i) * n."""
    (incident, n), flags = inst.args, inst.flags
    twice = b.fmul(_dot(b, n, incident, flags), 2, flags)
    return b.fsub(incident, _scale(b, n, twice, flags), flags)


@rule("refract")
def refract(b: RuleBuilder, inst: Inst) -> Value:
    """refract(i, n, e) = k < 0 ? 0 : e i - (e d + sqrt k) n, for d = n.i, k = 1 - e²(1 - d²)."""
    (incident, n, eta), flags = inst.args, inst.flags
    one, d = const(eta.type, 1), _dot(b, n, incident, flags)
    k = b.fmul(b.fmul(eta, eta, flags), b.fsub(one, b.fmul(d, d, flags), flags), flags)
    k = b.fsub(one, k, flags)
    along = _scale(b, incident, eta, flags)
    across = b.fadd(b.fmul(eta, d, flags), b.apply("sqrt", k, flags=flags), flags)
    return b.select(b.fcmp("uge", k, 0), b.fsub(along, _scale(b, n, across, flags), flags), 0)
