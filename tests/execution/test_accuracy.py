"""The accurate maths routines, against long doubles: on lavapipe, PoCL and the harshest device."""

import functools
import importlib.machinery
import math
import types
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from support import maths
from support.kernels import launch, opencl_c
from support.maths import FUNCTIONS, TYPES
from support.oracles import OPENCL, ROOT, VULKAN, build

from spvbackend.tables import polynomials

BEYOND = [name for name, function in FUNCTIONS.items() if function.beyond and name != "divide"]
DIVIDING = ("divide", "atan2", "atan2pi")  # they leave subnormal operands to the device


@functools.cache
def samples(kind, subnormal=False):
    return maths.samples(kind, 500, subnormal=subnormal)


@functools.cache
def exact(name, kind, subnormal):
    return maths.exact_results(name, samples(kind, subnormal))


def assert_within_limits(results, kind, subnormal=False):
    faults, columns = [], samples(kind, subnormal)
    for name, found in results.items():
        wanted = exact(name, kind, subnormal)
        errors = maths.errors(name, columns, found, wanted)
        if errors[at := errors.argmax()] > maths.limit(name, kind) + 0.002:
            given = ", ".join(str(columns[each][at]) for each in FUNCTIONS[name].operands)
            faults.append(f"{name}({given}) = {found[at]!s}, not {wanted[at]!s}: {errors[at]:.3g}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("flushes", [True, False])
@pytest.mark.parametrize("kind", ["float", "double"])
def test_on_the_harshest_device(kind, flushes):
    names = [name for name in FUNCTIONS if flushes or name not in DIVIDING]
    columns = samples(kind, not flushes)
    results = {name: maths.on_harsh_device(name, kind, columns, flushes) for name in names}
    assert_within_limits(results, kind, not flushes)


@pytest.mark.parametrize("kind", TYPES)
def test_on_lavapipe(kind):
    for at in range(0, len(FUNCTIONS), 12):
        names = list(FUNCTIONS)[at : at + 12]
        assert_within_limits(maths.on_driver(names, kind, samples(kind), verify_each=False), kind)


@pytest.mark.parametrize("kind", ["float", "double"])
def test_what_opencl_lacks_on_pocl(kind):
    assert_within_limits(maths.on_driver(BEYOND, kind, samples(kind), OPENCL), kind)


def test_floats_need_no_optional_type():
    text = maths.kernel(list(FUNCTIONS), "float")
    assert not {"Int8", "Int16", "Int64", "Float64"} & set(
        build(text, VULKAN).reflection.capabilities
    )


@pytest.mark.parametrize("kind", ["float", "double"])
def test_angles_nearest_to_multiples_of_a_right_angle(kind):
    dtype = TYPES[kind]
    hardest = 16367173 * 2.0**72 if kind == "float" else 6381956970095103 * 2.0**797
    x = np.append((np.arange(1, 3000) * maths.PI / 2).astype(dtype), dtype.type(hardest))
    columns = dict.fromkeys("xyzw", x) | {"n": np.zeros(len(x), np.int32)}
    for name in ("sin", "cos"):
        found = maths.on_harsh_device(name, kind, columns, True)
        assert maths.errors(name, columns, found, maths.exact_results(name, columns)).max() < 1.5


@pytest.mark.parametrize("kind", ["float", "double"])
def test_results_that_are_short_numbers_are_exact(kind):
    inf = math.inf
    cases = {
        "pow": [(2, 10, 1024), (3, 4, 81), (10, 3, 1000), (-7, 3, -343), (9, 0.5, 3)],
        "cbrt": [(n**3, 0, n) for n in range(-100, 100)],
        "tgamma": [(n + 1, 0, math.factorial(n)) for n in range(10)],
        "log10": [(10**n, 0, n) for n in range(11)],
        "exp10": [(n, 0, 10**n) for n in range(11)],
        "hypot": [(3, 4, 5), (5 * 2.0**100, 12 * 2.0**100, 13 * 2.0**100)],
        "atan2pi": [(0, -1, 1), (1, 0, 0.5), (inf, inf, 0.25), (-inf, -inf, -0.75)],
        "atanpi": [(inf, 0, 0.5)],
        "acospi": [(-1, 0, 1)],
        "erfc": [(0, 0, 1), (-inf, 0, 2)],
    }
    for name, rows in cases.items():
        x, y, wanted = np.array(rows, TYPES[kind]).T.copy()
        columns = {"x": x, "y": y, "z": x, "w": x, "n": np.zeros(len(x), np.int32)}
        assert maths.on_harsh_device(name, kind, columns, True).tolist() == wanted.tolist(), name


def test_cheap_forms_are_near_and_call_nothing():
    names = (
        "acosh asinh atanh expm1 log1p cbrt rcbrt sinpi cospi tanpi acospi asinpi atanpi".split()
    )
    names += "hypot rhypot norm3d rnorm4d powr pown rootn remainder fmod sin exp sqrt pow".split()
    x = np.linspace(0.11, 0.44, 16, dtype=np.float32)
    columns = {"x": x, "y": x[::-1] * 0.7, "z": x, "w": x, "n": np.arange(1, 17, dtype=np.int32)}
    assert "OpFunctionCall" not in build(maths.kernel(names, "float", "afn"), VULKAN).assembly
    for shift, chosen in ((1, names[:1]), (0, names[1:])):
        given = columns | {"x": x + shift}
        for name, found in maths.on_driver(chosen, "float", given, flags="afn").items():
            wanted = maths.exact_results(name, given).astype(float)
            np.testing.assert_allclose(found, wanted, rtol=5e-3, atol=1e-6, err_msg=name)


def run(kind, body, *columns, outputs, level="O2"):
    """Statements on the pairs x and y, which set r[0], r[1], ... and integers n[0], n[1], ..."""
    source = f"""#pragma OPENCL EXTENSION cl_khr_fp16 : enable
        typedef {kind}2 T;
        kernel void test(global T *r, global int2 *n, global T *xs, global T *ys) {{
          int i = get_global_id(0); T x = xs[i], y = ys[i]; r += {outputs} * i; n += 4 * i; {body}
        }}"""
    count = len(columns[0]) // 2
    given = [
        np.zeros((count, outputs, 2), TYPES[kind]),
        np.zeros((count, 4, 2), np.int32),
        *columns,
    ]
    found = launch(build(opencl_c(source, level), VULKAN), "test", given, count, 1)
    return [
        each.reshape(count, -1, 2).transpose(1, 0, 2).reshape(-1, 2 * count) for each in found[:2]
    ]


def assert_same(found, wanted):
    wanted = np.asarray(wanted).astype(found.dtype)
    np.testing.assert_array_equal(found, wanted)
    assert (np.signbit(found) == np.signbit(wanted))[~np.isnan(wanted)].all()


@pytest.mark.parametrize("kind, level", [("half", "O2"), ("float", "O0"), ("double", "O2")])
@np.errstate(all="ignore")
def test_exact_functions_and_second_results(kind, level):
    x, y = [samples(kind)[each][:800] for each in "xy"]
    body = """T whole, cosine; int2 s;
        r[0] = fract(x, &whole); r[1] = whole; r[2] = modf(x, r + 3); r[4] = frexp(x, n);
        r[5] = remquo(x, y, n + 1); r[6] = nextafter(x, y); r[7] = sign(x); n[2] = ilogb(x);
        r[8] = sincos(x, &cosine) - sin(x) + (cosine - cos(x));
        r[9] = lgamma_r(x, &s) - lgamma(x); n[3] = s;"""
    r, n = run(kind, body, x, y, outputs=10, level=level)
    below_one, finite = np.nextafter(x.dtype.type(1), x.dtype.type(0)), np.isfinite(x)
    fraction = np.minimum(x - np.floor(x), below_one)
    assert_same(r[0], np.where(np.isinf(x) | (x == 0), np.copysign(0, x), fraction))
    for found, wanted in zip(r[1:5], [np.floor(x), *np.modf(x), np.frexp(x)[0]], strict=True):
        assert_same(found, wanted)
    assert (n[0] == np.frexp(x)[1])[finite].all()
    assert_same(r[5], maths.from_libm("remainder")(x.astype(maths.WIDE), y.astype(maths.WIDE)))
    for a, b, found in zip(x.tolist(), y.tolist(), n[1].tolist(), strict=True):
        if math.isfinite(a) and math.isfinite(b) and b:
            quotient = round(Fraction(a) / Fraction(b))
            assert found == (abs(quotient) & 127) * (-1 if quotient < 0 else 1), (a, b)
    assert_same(r[6], np.where(x == y, y, np.nextafter(x, y)))
    assert_same(r[7], np.where(x == 0, x, np.nan_to_num(np.sign(x))))
    assert (
        n[2] == np.where(x == 0, -(2**31), np.where(finite, np.frexp(x)[1] - 1, 2**31 - 1))
    ).all()
    assert (r[8] == 0)[finite].all() and (r[9] == 0)[(abs(x) < 100) & (x != np.floor(x))].all()
    pole = (x <= 0) & (x == np.floor(x))
    assert (n[3] == np.where(pole, 0, np.where((x < 0) & (np.floor(x) % 2 == 1), -1, 1)))[
        finite
    ].all()


@pytest.mark.parametrize("kind", TYPES)
def test_geometry_neither_overflows_nor_vanishes(kind):
    info, inf, nan = np.finfo(TYPES[kind]), math.inf, math.nan
    large, small = 2.0 ** (info.maxexp - 4), 2.0 ** (info.minexp + 1)
    x = np.array([3 * large, 4 * large, 3 * small, -4 * small, 0, 0, -inf, 2, inf, nan], info.dtype)
    body = """r[0] = normalize(x); r[1] = (T)(length(x), distance(x, y));
        r[2] = (T)(length(x.xyxy), normalize(x.xyx).z);"""
    r, _ = run(kind, body, x, np.zeros_like(x), outputs=3)
    near = functools.partial(np.testing.assert_allclose, rtol=3 * info.eps)
    near(r[0], [0.6, 0.8, 0.6, -0.8, 0, 0, -1, 0, nan, nan])
    near(r[1][:8], np.repeat([5 * large, 5 * small, 0, inf], 2))
    near(r[2][:4], [50**0.5 * large, 3 / 34**0.5, 50**0.5 * small, 3 / 34**0.5])


def test_approximations_and_common_functions():
    x = np.linspace(0.3, 1.2, 8, dtype=np.float32)
    y, pairs = x[::-1].copy(), x.reshape(-1, 2)
    lengths = np.repeat(np.hypot(*pairs.T), 2)
    wanted = {
        "mad(x, y, x)": x * y + x, "mix(x, y, 0.25f)": x + (y - x) / 4, "min(x, y)": np.fmin(x, y),
        "max(x, 0.5f)": np.fmax(x, 0.5), "nan(as_uint2(x))": x * np.nan, "fast_length(x)": lengths,
        "fast_distance(x, -x)": 2 * lengths, "fast_normalize(x)": x / lengths,
        "fast_normalize(x - x)": x * 0,
    }  # fmt: skip
    for prefix in ("half_", "native_"):
        for name in "cos exp exp2 exp10 log log2 log10 rsqrt sin sqrt tan".split():
            wanted[f"{prefix}{name}(x)"] = maths.exact_results(name, {"x": x}).astype(float)
        wanted |= {f"{prefix}divide(x, y)": x / y, f"{prefix}powr(x, y)": x**y}
        wanted[f"{prefix}recip(x)"] = 1 / x
    body = "".join(f"r[{at}] = {call};" for at, call in enumerate(wanted))
    r, _ = run("float", body, x, y, outputs=len(wanted))
    np.testing.assert_allclose(r, list(wanted.values()), rtol=1e-3)


def test_the_polynomials_are_those_that_the_tool_fits():
    loader = importlib.machinery.SourceFileLoader("fit", str(ROOT / "tools/fit-polynomials"))
    tool = types.ModuleType("fit")
    tool.__file__ = loader.path
    with mpmath.workprec(53):  # which restores what the tool sets
        loader.exec_module(tool)
        assert polynomials.DIGEST == tool.digest(), "run tools/fit-polynomials"
        assert polynomials.POLYNOMIALS["sin", 32] == tool.polynomial(tool.fits(32)["sin"], 32)
