"""HLSL's maths: one instruction where the table has one for the type, or else an identity."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Final

from spvbackend.context import Context
from spvbackend.diagnostics import Reject
from spvbackend.ir import ops, types
from spvbackend.ir.builder import Builder
from spvbackend.ir.constants import FALSE, const
from spvbackend.ir.ops import Op
from spvbackend.ir.types import Type
from spvbackend.ir.values import Value
from spvbackend.passes.logical.lower_shader_operations.catalog import row_named

_NATIVE_SCALARS: Final = (types.HALF, types.F32, types.F64, types.I16, types.I32, types.I64)
_SMALLEST_NORMAL: Final = {"half": 2.0**-14, "double": 2.0**-1022}


class Maths:
    """Emits the operations of one call, each with that call's fast-math flags."""

    __slots__ = ("b", "ctx", "flags")

    def __init__(self, b: Builder, ctx: Context, flags: int) -> None:
        self.b = b
        self.ctx = ctx
        self.flags = flags

    def call(self, name: str, ty: Type, args: list[Value]) -> Value:
        row = row_named(name)
        vulkan = self.ctx.target.vulkan
        instruction = row.words[0 if vulkan else 1]
        fewest_lanes, widths = row.numbers[0], row.numbers[1:]
        shape = args[0].type
        if name == "cross" and shape.lanes != 3:
            raise Reject(f"llvm.spv.cross takes vectors of three, not {shape}")
        if name == "refract":
            args = [args[0], args[1], convert(self.b, args[2], shape.scalar)]
        if (
            instruction
            and shape.scalar in _NATIVE_SCALARS
            and (2 <= shape.count <= 4 if shape.kind == types.VECTOR else fewest_lanes == 1)
            and not (vulkan and widths and shape.scalar.bits not in widths)
        ):
            return self.b.spv(instruction, ty, *args, flags=self.flags)
        return RULES[name](self, args)

    def same(self, name: str, *args: Value) -> Value:
        """Another shader intrinsic, whose result has its first operand's type."""
        return self.call(name, args[0].type, list(args))

    def llvm(self, name: str, *args: Value) -> Value:
        return self.b.intrinsic("llvm." + name, args[0].type, *args, flags=self.flags)

    def add(self, x: Value, y: Value | float) -> Value:
        return self.b.fadd(x, y, self.flags)

    def sub(self, x: Value, y: Value) -> Value:
        return self.b.fsub(x, y, self.flags)

    def mul(self, x: Value, y: Value | float) -> Value:
        return self.b.fmul(x, y, self.flags)

    def div(self, x: Value, y: Value) -> Value:
        return self.b.fdiv(x, y, self.flags)

    def scale(self, x: Value, factor: Value) -> Value:
        return self.mul(x, self.b.splat(x.type, factor))

    def dot(self, x: Value, y: Value) -> Value:
        return self.call("fdot", x.type.scalar, [x, y])

    def reduce(self, op: Op, x: Value, flags: int = 0) -> Value:
        if x.type.kind != types.VECTOR:
            return x
        total = self.b.extract(x, 0)
        for lane in range(1, x.type.count):
            total = self.b.binary(op, total, self.b.extract(x, lane), flags)
        return total


def convert(b: Builder, x: Value, scalar: Type, signed: bool = False) -> Value:
    """A number as one of the same kind and another width, in each lane."""
    ty = x.type.with_scalar(scalar)
    if scalar.kind == types.INT:
        return b.resize(x, ty, signed)
    if x.type.scalar.bits == scalar.bits and x.type is not ty:
        x = b.cast(ops.FPEXT, x, ty.with_scalar(types.F32))
    return b.cast(ops.FPEXT if x.type.scalar.bits < scalar.bits else ops.FPTRUNC, x, ty)


def _vote(m: Maths, x: Value, instruction: str, op: Op) -> Value:
    if x.type.scalar.kind == types.FLOAT:
        x = m.b.fcmp("une", x, 0)
    elif x.type.scalar is not types.I1:
        x = m.b.icmp("ne", x, 0)
    return m.b.spv(instruction, types.I1, x) if 2 <= x.type.lanes <= 4 else m.reduce(op, x)


def _all(m: Maths, args: list[Value]) -> Value:
    """all(x) = x0 != 0 and x1 != 0 and ..."""
    return _vote(m, args[0], "OpAll", ops.AND)


def _any(m: Maths, args: list[Value]) -> Value:
    """any(x) = x0 != 0 or x1 != 0 or ..."""
    return _vote(m, args[0], "OpAny", ops.OR)


def _cross(m: Maths, args: list[Value]) -> Value:
    """cross(x, y) = x.yzx * y.zxy - x.zxy * y.yzx"""
    x, y = args
    b, ahead, behind = m.b, (1, 2, 0), (2, 0, 1)
    first = m.mul(b.shuffle(x, x, ahead), b.shuffle(y, y, behind))
    return m.sub(first, m.mul(b.shuffle(x, x, behind), b.shuffle(y, y, ahead)))


def _degrees(m: Maths, args: list[Value]) -> Value:
    """degrees(x) = x * 180 / pi"""
    return m.mul(args[0], 180 / math.pi)


def _radians(m: Maths, args: list[Value]) -> Value:
    """radians(x) = x * pi / 180"""
    return m.mul(args[0], math.pi / 180)


def _distance(m: Maths, args: list[Value]) -> Value:
    """distance(x, y) = length(x - y)"""
    return _length(m, [m.sub(args[0], args[1])])


def _length(m: Maths, args: list[Value]) -> Value:
    """length(x) = sqrt(dot(x, x))"""
    return m.llvm("sqrt", m.dot(args[0], args[0]))


def _normalize(m: Maths, args: list[Value]) -> Value:
    """normalize(x) = x / length(x)"""
    return m.div(args[0], m.b.splat(args[0].type, _length(m, args)))


def _float_dot(m: Maths, args: list[Value]) -> Value:
    """dot(x, y) = x0 * y0 + x1 * y1 + ..."""
    return m.reduce(ops.FADD, m.mul(args[0], args[1]), m.flags)


def _integer_dot(m: Maths, args: list[Value]) -> Value:
    """dot(x, y) = x0 * y0 + x1 * y1 + ..., which wraps alike with and without a sign."""
    return m.reduce(ops.ADD, m.b.mul(args[0], args[1]))


def _packed_dot(m: Maths, args: list[Value], signed: bool) -> Value:
    b, (total, x, y) = m.b, args
    target = m.ctx.target
    native = target.min_version >= (1, 6) or "SPV_KHR_integer_dot_product" in m.ctx.extensions
    if native and all(map(m.ctx.device_has, ("DotProduct", "DotProductInput4x8BitPacked"))):
        instruction = "OpSDot" if signed else "OpUDot"
        return b.add(total, b.spv(instruction, types.I32, x, y, "PackedVectorFormat4x8Bit"))
    shift = ops.ASHR if signed else ops.LSHR
    for up in (24, 16, 8, 0):
        left, right = b.binary(shift, b.shl(x, up), 24), b.binary(shift, b.shl(y, up), 24)
        total = b.add(total, b.mul(left, right))
    return total


def _signed_packed_dot(m: Maths, args: list[Value]) -> Value:
    """dot4add(sum, x, y) = sum + the dot product of the signed bytes of x and y"""
    return _packed_dot(m, args, True)


def _unsigned_packed_dot(m: Maths, args: list[Value]) -> Value:
    """dot4add(sum, x, y) = sum + the dot product of the unsigned bytes of x and y"""
    return _packed_dot(m, args, False)


def _faceforward(m: Maths, args: list[Value]) -> Value:
    """faceforward(n, i, reference) = dot(reference, i) < 0 ? n : -n"""
    n, incident, reference = args
    facing = m.b.fcmp("olt", m.dot(reference, incident), 0)
    return m.b.select(facing, n, m.b.emit(ops.FNEG, n.type, [n], m.flags))


def _reflect(m: Maths, args: list[Value]) -> Value:
    """reflect(i, n) = i - 2 * dot(n, i) * n"""
    incident, n = args
    return m.sub(incident, m.scale(n, m.mul(m.dot(n, incident), 2)))


def _refract(m: Maths, args: list[Value]) -> Value:
    """refract(i, n, e) = k < 0 ? 0 : e i - (e d + sqrt k) n, with d = n.i, k = 1 - e²(1 - d²)"""
    incident, n, eta = args
    one, d = const(eta.type, 1), m.dot(n, incident)
    k = m.sub(one, m.mul(m.mul(eta, eta), m.sub(one, m.mul(d, d))))
    bent = m.sub(m.scale(incident, eta), m.scale(n, m.add(m.mul(eta, d), m.llvm("sqrt", k))))
    return m.b.select(m.b.fcmp("uge", k, 0), bent, 0)


def _first_bit_low(m: Maths, args: list[Value]) -> Value:
    """firstbitlow(x) = x != 0 ? cttz(x) : -1"""
    b, x = m.b, args[0]
    if x.type.scalar.bits < 32:
        return m.same("firstbitlow", convert(b, x, types.I32))
    zeros = convert(b, b.intrinsic("llvm.cttz", x.type, x, FALSE), types.I32)
    return b.select(b.icmp("ne", x, 0), zeros, -1)


def _first_bit_high(m: Maths, args: list[Value]) -> Value:
    """firstbituhigh(x) = width - 1 - ctlz(x), which is -1 for 0"""
    b, x = m.b, args[0]
    if x.type.scalar.bits < 32:
        return m.same("firstbituhigh", convert(b, x, types.I32))
    zeros = convert(b, b.intrinsic("llvm.ctlz", x.type, x, FALSE), types.I32)
    return b.sub(const(zeros.type, x.type.scalar.bits - 1), zeros)


def _first_bit_unlike_sign(m: Maths, args: list[Value]) -> Value:
    """firstbitshigh(x) = firstbituhigh(x < 0 ? ~x : x)"""
    x = args[0]
    return _first_bit_high(m, [m.b.xor(x, m.b.ashr(x, x.type.scalar.bits - 1))])


def _frac(m: Maths, args: list[Value]) -> Value:
    """frac(x) = x - floor(x)"""
    return m.sub(args[0], m.llvm("floor", args[0]))


def _magnitude(m: Maths, x: Value) -> Value:
    """|x|, without the call's flags: they could promise away what is being tested for."""
    return m.b.intrinsic("llvm.fabs", x.type, x)


def _isfinite(m: Maths, args: list[Value]) -> Value:
    """isfinite(x) = |x| < inf"""
    return m.b.fcmp("olt", _magnitude(m, args[0]), math.inf)


def _isinf(m: Maths, args: list[Value]) -> Value:
    """isinf(x) = |x| == inf"""
    return m.b.fcmp("oeq", _magnitude(m, args[0]), math.inf)


def _isnan(m: Maths, args: list[Value]) -> Value:
    """isnan(x) = x and x are unordered"""
    return m.b.fcmp("uno", args[0], args[0])


def _isnormal(m: Maths, args: list[Value]) -> Value:
    """isnormal(x) = the smallest normal number <= |x| < inf"""
    smallest = _SMALLEST_NORMAL.get(args[0].type.scalar.name, 2.0**-126)
    return m.b.and_(m.b.fcmp("oge", _magnitude(m, args[0]), smallest), _isfinite(m, args))


def _lerp(m: Maths, args: list[Value]) -> Value:
    """lerp(x, y, s) = x + s * (y - x)"""
    x, y, s = args
    return m.add(x, m.mul(s, m.sub(y, x)))


def _float_clamp(m: Maths, args: list[Value]) -> Value:
    """nclamp(x, low, high) = minnum(maxnum(x, low), high)"""
    return m.llvm("minnum", m.llvm("maxnum", args[0], args[1]), args[2])


def _signed_clamp(m: Maths, args: list[Value]) -> Value:
    """sclamp(x, low, high) = smin(smax(x, low), high)"""
    return m.llvm("smin", m.llvm("smax", args[0], args[1]), args[2])


def _unsigned_clamp(m: Maths, args: list[Value]) -> Value:
    """uclamp(x, low, high) = umin(umax(x, low), high)"""
    return m.llvm("umin", m.llvm("umax", args[0], args[1]), args[2])


def _saturate(m: Maths, args: list[Value]) -> Value:
    """saturate(x) = nclamp(x, 0, 1), which is 0 for a NaN"""
    x = args[0]
    return m.same("nclamp", x, const(x.type, 0), const(x.type, 1))


def _rsqrt(m: Maths, args: list[Value]) -> Value:
    """rsqrt(x) = 1 / sqrt(x)"""
    return m.div(const(args[0].type, 1), m.llvm("sqrt", args[0]))


def _sign(m: Maths, args: list[Value]) -> Value:
    """sign(x) = x > 0 ? 1 : x < 0 ? -1 : 0"""
    b, x = m.b, args[0]
    ty = x.type.with_scalar(types.I32)
    if x.type.scalar.kind == types.FLOAT:
        above, below = b.fcmp("ogt", x, 0), b.fcmp("olt", x, 0)
    else:
        above, below = b.icmp("sgt", x, 0), b.icmp("slt", x, 0)
    return b.select(above, const(ty, 1), b.select(below, const(ty, -1), 0))


def _smoothstep(m: Maths, args: list[Value]) -> Value:
    """smoothstep(low, high, x) = t * t * (3 - 2 t), with t = saturate((x - low) / (high - low))"""
    low, high, x = args
    t = _saturate(m, [m.div(m.sub(x, low), m.sub(high, low))])
    return m.mul(m.mul(t, t), m.sub(const(t.type, 3), m.mul(t, 2)))


def _step(m: Maths, args: list[Value]) -> Value:
    """step(edge, x) = x < edge ? 0 : 1"""
    edge, x = args
    return m.b.select(m.b.fcmp("olt", x, edge), const(x.type, 0), 1)


def _pack_halves(m: Maths, args: list[Value]) -> Value:
    """packhalf2x16(x) = the bits of x as two halves"""
    return m.b.bitcast(convert(m.b, args[0], types.HALF), types.I32)


def _unpack_halves(m: Maths, args: list[Value]) -> Value:
    """unpackhalf2x16(x) = the two halves whose bits are x, as floats"""
    return convert(m.b, m.b.bitcast(args[0], types.vector_type(types.HALF, 2)), types.F32)


RULES: Final[dict[str, Callable[[Maths, list[Value]], Value]]] = {
    "all": _all,
    "any": _any,
    "cross": _cross,
    "degrees": _degrees,
    "distance": _distance,
    "dot4add.i8packed": _signed_packed_dot,
    "dot4add.u8packed": _unsigned_packed_dot,
    "faceforward": _faceforward,
    "fdot": _float_dot,
    "firstbitlow": _first_bit_low,
    "firstbitshigh": _first_bit_unlike_sign,
    "firstbituhigh": _first_bit_high,
    "frac": _frac,
    "isfinite": _isfinite,
    "isinf": _isinf,
    "isnan": _isnan,
    "isnormal": _isnormal,
    "length": _length,
    "lerp": _lerp,
    "nclamp": _float_clamp,
    "normalize": _normalize,
    "packhalf2x16": _pack_halves,
    "radians": _radians,
    "reflect": _reflect,
    "refract": _refract,
    "rsqrt": _rsqrt,
    "saturate": _saturate,
    "sclamp": _signed_clamp,
    "sdot": _integer_dot,
    "sign": _sign,
    "smoothstep": _smoothstep,
    "step": _step,
    "uclamp": _unsigned_clamp,
    "udot": _integer_dot,
    "unpackhalf2x16": _unpack_halves,
}
