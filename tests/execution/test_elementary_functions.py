"""Emulated float functions on lavapipe, against NumPy's long doubles."""

import math
import random

import numpy as np
import pytest
from support import vulkan
from support.programs import I32, WORDS_ONLY, Program, Type
from support.worker import Worker

DOUBLE, FLOAT = Type("double"), Type("float")
SPECIAL = [0.0, -0.0, 1.0, -1.0, 0.5, 2.0, -2.0, -3.0, math.inf, -math.inf, math.nan]
# For each function of doubles: its reference, and the most units in the last place it may be off.
ONE_OPERAND = {
    "exp": (np.exp, 1), "exp2": (np.exp2, 1), "exp10": (lambda x: 10**x, 1),
    "log": (np.log, 1), "log2": (np.log2, 1), "log10": (np.log10, 1),
    "sin": (np.sin, 2), "cos": (np.cos, 2), "tan": (np.tan, 3),
    "asin": (np.arcsin, 3), "acos": (np.arccos, 3), "atan": (np.arctan, 2),
    "sinh": (np.sinh, 2), "cosh": (np.cosh, 2), "tanh": (np.tanh, 3),
}  # fmt: skip


def evaluate(name, ty, *columns, **options):
    """An intrinsic on arrays of a float type, and then perhaps of 32-bit integers."""
    program = Program(len(columns[0]))
    operands = [program.input(I32 if column.dtype.kind == "i" else ty) for column in columns]
    overloads = [ty, I32] if name == "powi" else None
    program.output(program.call(name, ty, *operands, overloads=overloads))
    bits = [column.view(f"u{column.itemsize}").tolist() for column in columns]
    rows, _ = program.run("vulkan", list(zip(*bits, strict=True)), **options)
    return np.array(rows, f"u{columns[0].itemsize}")[:, 0].view(columns[0].dtype)


def assert_near(found, reference, operands, places):
    with np.errstate(all="ignore"):
        exact = reference(*[operand.astype(np.longdouble) for operand in operands])
        rounded = exact.astype(found.dtype)
        error = abs(found - exact) / np.spacing(abs(rounded))
    flushed = (found == 0) & (abs(rounded) < np.finfo(found.dtype).tiny)
    same = (found == rounded) | flushed | (error <= places)
    same = np.where(
        np.isnan(rounded), np.isnan(found), same & (np.signbit(found) == np.signbit(rounded))
    )
    wrong = [(*[x[at] for x in operands], found[at], rounded[at]) for at in np.flatnonzero(~same)]
    assert not wrong, wrong[:5]


def numbers(count, seed):
    rng = random.Random(seed)
    scales = [lambda: 1, lambda: 8, lambda: 750, lambda: 2.0 ** rng.randint(-1000, 1023)]
    return [rng.uniform(-1, 1) * rng.choice(scales)() for _ in range(count)]


@pytest.mark.parametrize("name", ONE_OPERAND)
def test_function_of_a_double(name):
    hardest_to_reduce = 6381956970095103 * 2.0**797
    near_edges = [math.pi * k / 2 for k in (1, 2, 3, 1e5, 1e6, 1e9)] + [1 + 2e-16, 1 - 1e-16, 709.7]
    x = np.array([*SPECIAL, hardest_to_reduce, *near_edges, *numbers(1000, name)])
    assert_near(evaluate(name, DOUBLE, x), ONE_OPERAND[name][0], [x], ONE_OPERAND[name][1])


def test_doubles_need_no_int64():
    x = np.array([*SPECIAL, *numbers(100, 0)])
    assert_near(evaluate("sin", DOUBLE, x, capabilities=WORDS_ONLY), np.sin, [x], 2)


def test_logarithms_of_powers_are_exact():
    powers = np.arange(0.0, 23.0)
    assert (evaluate("log10", DOUBLE, np.array([float(10**n) for n in range(23)])) == powers).all()
    assert (evaluate("log2", DOUBLE, 2.0**-powers) == -powers).all()


def test_doubles_are_rounded_rightly_without_avx_512(monkeypatch):
    """There lavapipe's 64-bit Trunc and RoundEven are faulty."""
    held_to_avx = Worker(lambda: {**vulkan.with_layer(), "GALLIUM_OVERRIDE_CPU_CAPS": "avx"})
    monkeypatch.setattr(vulkan, "LAVAPIPE", held_to_avx)
    ties = [n + 0.5 for n in (0, 1, 2, 3, 2**31, 2**32 + 1, 2**52 - 2, 2**52 - 1)]
    x = np.array([*SPECIAL, *ties, 0.49999999999999994, 2.0**52 + 1, *numbers(100, 0)])
    x = np.concatenate([x, -x])
    references = {
        "trunc": np.trunc, "rint": np.rint, "roundeven": np.rint, "nearbyint": np.rint,
        "floor": np.floor, "ceil": np.ceil, "round": lambda x: np.trunc(x + np.copysign(0.5, x)),
    }  # fmt: skip
    for name, reference in references.items():
        assert_near(evaluate(name, DOUBLE, x), reference, [x], 0)
    held_to_avx.stop()


def special_pairs(dtype):
    return [grid.ravel().astype(dtype) for grid in np.meshgrid(SPECIAL, SPECIAL)]


@pytest.mark.parametrize("name, reference", [("pow", np.power), ("atan2", np.arctan2)])
def test_function_of_two_doubles(name, reference):
    x, y = np.array(numbers(800, 1)), np.array(numbers(800, 2))
    x[::2] = abs(x[::2])
    y[:200] = 700 * np.linspace(-1, 1, 200) / np.log(abs(x[:200]))  # results near the limits
    operands = [np.concatenate(parts) for parts in zip(special_pairs(float), (x, y), strict=True)]
    assert_near(evaluate(name, DOUBLE, *operands), reference, operands, 2)


@pytest.mark.parametrize("name, reference", [("pow", np.power), ("atan2", np.arctan2)])
def test_floats_have_the_special_cases_of_c(name, reference):
    operands = special_pairs(np.float32)
    assert_near(evaluate(name, FLOAT, *operands), reference, operands, 4096)


def test_integer_powers():
    x = np.array([2, -2, -2, 0.5, 3, math.nan, -1], np.float32)
    n = np.array([10, 3, -2, -4, 0, 0, -(2**31)], np.int32)
    assert evaluate("powi", FLOAT, x, n).tolist() == [1024, -8, 0.25, 16, 1, 1, 1]


@pytest.mark.parametrize("ty", [Type("half"), FLOAT, DOUBLE])
def test_exact_functions_with_subnormal_numbers_and_cancellation(ty):
    rng, dtype = random.Random(0), np.dtype(f"f{ty.bits // 8}")
    fraction = np.finfo(dtype).nmant
    exponents = 2 * np.finfo(dtype).maxexp - 1

    def number():
        exponent = rng.choice([0, 1, exponents // 2, rng.randrange(exponents)])
        digits = rng.getrandbits(fraction) >> rng.choice([0, rng.randrange(fraction)]) | 1
        return rng.getrandbits(1) << ty.bits - 1 | exponent << fraction | digits

    bits = np.array([[number() for _ in range(3)] for _ in range(1024)], f"u{dtype.itemsize}")
    x, y, z = bits.view(dtype).T
    with np.errstate(all="ignore"):
        z[::2] = np.nan_to_num(-x * y)[::2]
    p = Program(len(bits))
    operands = [p.input(ty) for _ in range(3)]
    p.output(p.op("frem", *operands[:2]))
    if ty.bits > 16:  # LLVM rounds a half's twice on the CPU
        p.output(p.call("fma", ty, *operands))
    p.check("vulkan", rows=bits.tolist())
