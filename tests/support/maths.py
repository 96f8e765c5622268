"""The maths functions with their limits and references, and the ways to run and judge them."""

import ctypes
import functools
import itertools
import math
import zlib
from collections.abc import Callable
from typing import NamedTuple

import mpmath
import numpy as np

import spvbackend
from spvbackend.frontend.parser import parse
from support import opencl
from support.harsh_device import HarshDevice
from support.kernels import launch
from support.oracles import OPENCL, VULKAN, build

TYPES = {"half": np.dtype("f2"), "float": np.dtype("f4"), "double": np.dtype("f8")}
WIDE = np.longdouble
PI = 4 * np.arctan(WIDE(1))


class Function(NamedTuple):
    """`limit` is in units in the last place, and `half_limit` is that for halves.

    Each of `operands` is x, y, z or w, which are floats, or the integer n. Where `floor` gives more
    than a result's size, the units are those of that. `beyond` is for what OpenCL lacks.
    """

    operands: str
    reference: Callable
    limit: float
    half_limit: float = 2
    floor: Callable | None = None
    beyond: bool = False


class _Kept(ctypes.c_longdouble):
    """ctypes does not round a result of this type to a Python float."""


def from_libm(name):
    def reference(*columns):
        function = getattr(ctypes.CDLL("libm.so.6"), name + "l")
        function.restype = _Kept
        arrays = [(_Kept * len(each)).from_buffer(each.copy()) for each in columns]
        return np.frombuffer(
            b"".join(bytes(function(*row)) for row in zip(*arrays, strict=True)), WIDE
        )

    return reference


def from_mpmath(function, low, high, below, above):
    """`function` between two ends, with values for the ends themselves, and NaN outside."""

    def one(x):
        if not low < x < high:
            return below if x == low else above if x == high else math.nan
        with mpmath.workprec(90):
            return WIDE(mpmath.nstr(function(mpmath.mpf(float(x))), 25)) if x or function(0) else x

    return lambda column: np.array([one(x) for x in column], WIDE)


def sinpi(x):
    turns = np.fmod(abs(x), 2)
    folded = np.where(turns > 1.5, turns - 2, np.where(turns > 0.5, 1 - turns, turns))
    return np.sin(PI * folded) * np.copysign(1, x)


def cospi(x):
    turns = np.fmod(abs(x), 2)
    return np.sin(PI * (0.5 - np.minimum(turns, 2 - turns)))


def rootn(x, n):
    root = abs(x) ** (1 / n) * np.where(n % 2, np.copysign(1, x), 1)
    return np.where((n == 0) | ((x < 0) & (n % 2 == 0)), math.nan, root)


def powr(x, y):
    return np.where(np.isnan(y * np.log(x)), math.nan, abs(x) ** y)


def erfcx(x):
    if x < -30:
        return mpmath.inf
    return (
        mpmath.erfc(x) * mpmath.exp(x * x)
        if x < 1e3
        else mpmath.hyperu(0.5, 0.5, x * x) / mpmath.sqrt(mpmath.pi)
    )


def erfcinv(y):
    """Newton's method in long doubles, on the logarithm of erfc, and then near 0 on erf."""
    erf, erfc, tail = from_libm("erf"), from_libm("erfc"), np.minimum(y, 2 - y)
    x = np.sqrt(-np.log(tail))
    for _ in range(8):
        x += np.log(erfc(x) / tail) * erfc(x) * np.exp(x * x) * np.sqrt(PI) / 2
    x = np.where(tail > 0.5, erfinv_near_zero(erf, 1 - tail), x)
    return np.where(tail == 0, math.inf, np.where(tail < 0, math.nan, x)) * np.where(y > 1, -1, 1)


def erfinv_near_zero(erf, x):
    found = x.copy()
    for _ in range(6):
        found -= (erf(found) - x) * np.exp(found * found) * np.sqrt(PI) / 2
    return np.copysign(found, x)


def erfinv(x):
    near = erfinv_near_zero(from_libm("erf"), x)
    return np.where(abs(x) < 0.5, near, np.copysign(erfcinv(1 - abs(x)), x))


def bessel_i(n):
    def function(x):
        return mpmath.besseli(n, x) if abs(x) < 800 else mpmath.inf * mpmath.sign(x) ** n

    return from_mpmath(function, -math.inf, math.inf, (-1) ** n * math.inf, math.inf)


def norm(*columns):
    return functools.reduce(np.hypot, columns)


def amplitude(x):
    """That of Bessel's oscillating functions, whose zeros have no relative accuracy."""
    return np.where(abs(x) > 0.5, np.sqrt(2 / PI / np.maximum(abs(x), 1)), 0)


def normcdf(x):
    return mpmath.ncdf(x) if abs(x) < 50 else mpmath.mpf(x > 0)


def _same_in_c(limit, operands, names, half_limit=2):
    return {name: Function(operands, from_libm(name), limit, half_limit) for name in names.split()}


_WHOLE_LINE = (-math.inf, math.inf)
# The limits are those of OpenCL's full profile; or for lgamma and what OpenCL lacks, our own.
FUNCTIONS = {
    **_same_in_c(0.5, "x", "ceil floor logb rint round sqrt trunc", 0.5),
    **_same_in_c(0.5, "xy", "fdim fmod remainder", 0.5),
    **_same_in_c(0.5, "xyz", "fma", 0.5),
    **_same_in_c(2, "x", "cbrt log1p"),
    **_same_in_c(3, "x", "exp exp2 exp10 expm1 log log2 log10"),
    **_same_in_c(4, "x", "acos acosh asin asinh cos cosh sin sinh"),
    **_same_in_c(4, "xy", "hypot"),
    **_same_in_c(5, "x", "atan atanh tan tanh"),
    **_same_in_c(6, "xy", "atan2"),
    **_same_in_c(16, "x", "erf erfc tgamma", 4),
    **_same_in_c(16, "xy", "pow", 4),
    "divide": Function("xy", np.divide, 0.5, 0.5, beyond=True),
    "ldexp": Function("xn", lambda x, n: x * 2 ** np.clip(n, -5000, 5000), 0.5, 0.5),
    "maxmag": Function("xy", from_libm("fmaxmag"), 0, 0),
    "minmag": Function("xy", from_libm("fminmag"), 0, 0),
    "rsqrt": Function("x", lambda x: 1 / np.sqrt(x), 2, 1),
    "sinpi": Function("x", sinpi, 4),
    "cospi": Function("x", cospi, 4),
    "tanpi": Function("x", lambda x: sinpi(x) / cospi(x), 6),
    "acospi": Function("x", lambda x: np.arccos(x) / PI, 5),
    "asinpi": Function("x", lambda x: np.arcsin(x) / PI, 5),
    "atanpi": Function("x", lambda x: np.arctan(x) / PI, 5),
    "atan2pi": Function("xy", lambda y, x: np.arctan2(y, x) / PI, 6),
    "pown": Function("xn", np.power, 16, 4),
    "powr": Function("xy", powr, 16, 4),
    "rootn": Function("xn", rootn, 16, 4),
    "lgamma": Function("x", from_libm("lgamma"), 8, floor=lambda x: 8 * ((-20 < x) & (x < -2))),
} | {
    name: Function(*row)._replace(beyond=True)
    for name, row in {
        "rcbrt": ("x", lambda x: 1 / np.cbrt(x), 3),
        "rhypot": ("xy", lambda *columns: 1 / norm(*columns), 4),
        "norm3d": ("xyz", norm, 3),
        "norm4d": ("xyzw", norm, 3),
        "rnorm3d": ("xyz", lambda *columns: 1 / norm(*columns), 4),
        "rnorm4d": ("xyzw", lambda *columns: 1 / norm(*columns), 4),
        "erfcx": ("x", from_mpmath(erfcx, *_WHOLE_LINE, math.inf, 0), 8),
        "erfinv": ("x", erfinv, 5),
        "erfcinv": ("x", erfcinv, 5),
        "normcdf": ("x", from_mpmath(normcdf, *_WHOLE_LINE, 0, 1), 10),
        "normcdfinv": ("x", lambda p: 0 - np.sqrt(WIDE(2)) * erfcinv(2 * p), 6),
        **{name: ("x", from_libm(name), 10, 2, amplitude) for name in ("j0", "j1", "y0", "y1")},
        "cyl_bessel_i0": ("x", bessel_i(0), 8),
        "cyl_bessel_i1": ("x", bessel_i(1), 8),
    }.items()
}


def samples(kind, count, seed=0, subnormal=False):
    """Columns for x, y, z, w and n: each pair of special values, and then seeded ones."""
    dtype, random = TYPES[kind], np.random.default_rng([seed, zlib.crc32(kind.encode())])
    info, size = np.finfo(dtype), count // 10
    special = [0, 0.5, 1, 2, 3, 1 - info.epsneg, math.pi, info.max, info.tiny, math.inf]
    special = [*special, *[-float(each) for each in special], math.nan]
    least = info.minexp - info.nmant * subnormal

    def column():
        sizes = [
            random.uniform(0, 1, 2 * size),
            1 + random.uniform(-1, 1, size) * 2.0 ** random.integers(-info.nmant, 0, size),
            random.uniform(0, 4, size),
            random.uniform(0, 1, size) ** 2 * 45,
            random.uniform(0, 1.1 * math.log(info.max), size),
            np.round(2 ** random.uniform(0, min(24, info.maxexp - 2), size)) * math.pi / 2,
            2.0 ** random.uniform(-12, 12, size),
            2.0 ** random.uniform(least, info.maxexp - 0.01, size),
            2.0 ** random.choice([least, info.maxexp - 30.01], size)
            * 2 ** random.uniform(0, 30, size),
        ]
        return random.permutation(np.concatenate(sizes) * random.choice([-1, 1], 10 * size))

    x, y, z, w = column(), column(), column(), column()
    with np.errstate(all="ignore"):  # powers near the limits of the format
        y[:size] = (
            random.uniform(-1, 1, size) * math.log(info.max) / np.log(abs(x[:size].astype(dtype)))
        )
        x[:size] = abs(x[:size])
    n = np.where(
        random.random(len(x)) < 0.8,
        random.integers(-40, 40, len(x)),
        np.nan_to_num(y).clip(-2e9, 2e9),
    )
    pairs = np.array(list(itertools.product(special, special))).T
    counts = np.resize([0, 1, -1, 2, -2, 3, -3, 2**31 - 1, -(2**31), 0, 1], pairs.shape[1])
    starts = {"x": pairs[0], "y": pairs[1], "z": np.roll(pairs[1], 5), "w": np.roll(pairs[1], 9)}
    with np.errstate(all="ignore"):
        found = {
            k: np.concatenate([starts[k], v]).astype(dtype)
            for k, v in zip("xyzw", (x, y, z, w), strict=True)
        }
    if not subnormal:
        found = {
            k: np.where(abs(v) < info.tiny, np.copysign(dtype.type(0), v), v)
            for k, v in found.items()
        }
    return found | {"n": np.concatenate([counts, n]).astype(np.int32)}


def exact_results(name, columns):
    function = FUNCTIONS[name]
    with np.errstate(all="ignore"):
        return function.reference(*[columns[each].astype(WIDE) for each in function.operands])


def errors(name, columns, found, exact):
    """In units in the last place. A wrong special value or a zero's wrong sign is infinitely far.

    A subnormal result may be a zero, or a unit further off than another.
    """
    info, floor = np.finfo(found.dtype), FUNCTIONS[name].floor
    with np.errstate(all="ignore"):
        rounded = exact.astype(found.dtype)
        size = np.maximum(abs(exact), floor(columns["x"].astype(WIDE))) if floor else abs(exact)
        unit = np.ldexp(WIDE(info.eps), np.frexp(np.maximum(size, info.tiny))[1] - 1)
        beyond = np.ldexp(np.sign(found).astype(WIDE), info.maxexp)
        distance = abs(np.where(np.isinf(found), beyond, found) - exact) / unit
        distance = np.where(abs(exact) < info.tiny, np.maximum(distance - 1, 0), distance)
        distance[np.isinf(rounded) & (found == rounded) | np.isnan(found) & np.isnan(exact)] = 0
        distance[(found == 0) & (abs(exact) < info.tiny * (1 + 16 * WIDE(info.eps)))] = 0
        if name not in ("maxmag", "minmag"):
            distance[(exact == 0) & ((found != 0) | (np.signbit(found) != np.signbit(exact)))] = (
                math.inf
            )
    return np.where(np.isnan(distance), math.inf, distance).astype(float)


def limit(name, kind):
    return FUNCTIONS[name].half_limit if kind == "half" else FUNCTIONS[name].limit


def _call(name, kind, flags):
    """A call on the values %x, %y, ..., and the declaration that it needs."""
    function = FUNCTIONS[name]
    kinds = ["i32" if each == "n" else kind for each in function.operands]
    args = ", ".join(f"{ty} %{each}" for ty, each in zip(kinds, function.operands, strict=True))
    if function.beyond:
        return f"call {flags or 'accurate'} {kind} @op.{name}({args})", ""
    callee = f"{kind} @__spirv_ocl_{name}"
    return f"call {flags} {callee}({args})", f"declare {callee}({', '.join(kinds)})"


@functools.cache
def legalized(name, kind):
    """A function of x, y, z, w and n that calls this one, as Vulkan's selector would get it."""
    call, declaration = _call(name, kind, "")
    params = ", ".join(f"{kind} %{each}" for each in "xyzw")
    text = f"{declaration}\ndefine {kind} @f({params}, i32 %n) {{\n %r = {call}\n ret {kind} %r\n}}"
    return parse(spvbackend.compile(text, VULKAN, stop_after="legalize-operations").ir)


def on_harsh_device(name, kind, columns, flushes):
    fn = next(fn for fn in legalized(name, kind).functions if fn.name == "f")
    return HarshDevice(flushes).run(fn, [*[columns[k] for k in "xyzw"], columns["n"].view("u4")])


def kernel(names, kind, flags=""):
    """A kernel that stores a row of results for each work-item."""
    lines, declarations = ["%i = call i64 @_Z13get_global_idj(i32 0)"], []
    for each in "xyzwn":
        ty = "i32" if each == "n" else kind
        lines += [
            f"%{each}.at = getelementptr {ty}, ptr addrspace(1) %{each}s, i64 %i",
            f"%{each} = load {ty}, ptr addrspace(1) %{each}.at",
        ]
    for at, name in enumerate(names):
        call, declaration = _call(name, kind, flags)
        declarations.append(declaration)
        lines += [
            f"%r{at} = {call}",
            f"%to{at} = getelementptr [{len(names)} x {kind}], ptr addrspace(1) %out,"
            f" i64 %i, i64 {at}",
            f"store {kind} %r{at}, ptr addrspace(1) %to{at}",
        ]
    params = ", ".join(f"ptr addrspace(1) %{each}" for each in "out xs ys zs ws ns".split())
    head = ["declare i64 @_Z13get_global_idj(i32)", f"define spir_kernel void @test({params}) {{"]
    return "\n".join([*declarations, *head, *lines, "ret void", "}"])


def on_driver(names, kind, columns, triple=VULKAN, flags="", **options):
    """The results of some functions by name, from lavapipe or PoCL."""
    count = len(columns["x"])
    padded = -(-count // 8) * 8
    buffers = [np.zeros(padded * len(names), TYPES[kind])]
    buffers += [np.resize(columns[each], padded) for each in "xyzwn"]
    result = build(kernel(names, kind, flags), triple, **options)
    if triple == OPENCL:
        out = opencl.run(result.binary, "test", buffers, (padded,), (8,))[0]
    else:
        out = launch(result, "test", buffers, padded, 8)[0]
    return dict(zip(names, out.reshape(padded, -1)[:count].T.copy(), strict=True))
