"""HLSL's maths on lavapipe, against NumPy. Six lanes and one lane take the expanded forms."""

import numpy as np
import pytest
from support.oracles import VULKAN, build
from support.shaders import DTYPES, Shader, vector
from support.tables import hlsl_names
from support.vulkan import run

norm = np.linalg.norm


def refract(i, n, eta):
    k = 1 - eta**2 * (1 - (n @ i) ** 2)
    return 0 * i if k < 0 else eta * i - (eta * (n @ i) + np.sqrt(k)) * n


def smoothstep(low, high, x):
    t = np.clip((x - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


# The letters are the operands: x, a low and a high bound, and the ratio e.
FLOATS = {
    "cross": ("xl", np.cross),
    "degrees": ("x", np.degrees),
    "distance": ("xh", lambda x, y: norm(x - y)),
    "faceforward": ("hxl", lambda n, i, reference: n if reference @ i < 0 else -n),
    "fdot": ("xh", np.dot),
    "frac": ("x", lambda x: x - np.floor(x)),
    "length": ("x", norm),
    "lerp": ("lhx", lambda x, y, s: x + s * (y - x)),
    "nclamp": ("xlh", np.clip),
    "normalize": ("x", lambda x: x / norm(x)),
    "radians": ("x", np.radians),
    "reflect": ("xl", lambda i, n: i - 2 * (n @ i) * n),
    "refract": ("xle", refract),
    "rsqrt": ("h", lambda x: x**-0.5),
    "saturate": ("x", lambda x: np.clip(x, 0, 1)),
    "sign": ("x", np.sign),
    "smoothstep": ("lhx", smoothstep),
    "step": ("lx", lambda edge, x: x >= edge),
}
CLASSES = {
    "isnan": np.isnan,
    "isinf": np.isinf,
    "isfinite": np.isfinite,
    "isnormal": lambda x: np.isfinite(x) & (abs(x) >= np.finfo(x.dtype).smallest_normal),
    "all": np.all,
    "any": np.any,
}


def unsigned(x):
    return x.view(f"u{x.itemsize}")


INTEGERS = {
    "all": ("x", np.all),
    "any": ("x", np.any),
    "firstbitlow": ("x", lambda x: [(n & -n).bit_length() - 1 for n in x.tolist()]),
    "firstbituhigh": ("x", lambda x: [n.bit_length() - 1 for n in unsigned(x).tolist()]),
    "firstbitshigh": ("x", lambda x: [max(n, ~n).bit_length() - 1 for n in x.tolist()]),
    "sclamp": ("xlh", np.clip),
    "uclamp": ("xhl", lambda *xs: np.clip(*map(unsigned, xs)).view(xs[0].dtype)),
    "sdot": ("xh", np.dot),
    "udot": ("xl", np.dot),
    "sign": ("x", np.sign),
}
PACKED = ("dot4add.i8packed", "dot4add.u8packed", "packhalf2x16", "unpackhalf2x16")
REDUCTIONS = ("all", "any", "distance", "fdot", "length", "sdot", "udot")
GIVE_BOOLEANS = ("all", "any", "isfinite", "isinf", "isnan", "isnormal")
GIVE_WORDS = ("firstbitlow", "firstbitshigh", "firstbituhigh", "sign")


def evaluate(scalar, lanes, operands, calls):
    """What each of `calls` (a name and the keys of its operands) gives, as lanes of `scalar`."""
    s, ty, count = Shader(), vector(scalar, lanes), max(lanes, 1)
    values = {key: s.load(ty, 0, 8 * at, scalar) for at, key in enumerate(operands)}
    values["e"] = "float 0.5"
    counts = []
    for at, (name, keys) in enumerate(calls):
        result_lanes = 0 if name in REDUCTIONS else lanes
        element = "i1" if name in GIVE_BOOLEANS else "i32" if name in GIVE_WORDS else scalar
        result = s.call(vector(element, result_lanes), name, *[values[key] for key in keys])
        if element != scalar:
            if scalar[0] != "i":
                cast = "uitofp" if element == "i1" else "sitofp"
            else:
                cast = "zext" if element == "i1" else "trunc" if scalar == "i16" else "sext"
            stored = vector(scalar, result_lanes)
            result = s.value(stored, f"{cast} {result} to {stored}")
        s.store(result, 1, 8 * at, scalar)
        counts.append(count if result_lanes else 1)
    given = np.array([np.resize(x, 8) for x in operands.values()])
    found = run(build(str(s), VULKAN).binary, {0: given, 1: np.zeros((len(calls), 8), given.dtype)})
    return [row[:count] for row, count in zip(found[1], counts, strict=True)]


def test_every_row_is_tested():
    rows = hlsl_names("Maths")
    assert rows == {*FLOATS, *CLASSES, *INTEGERS, *PACKED}


@pytest.mark.parametrize("lanes", [0, 1, 3, 6])
@pytest.mark.parametrize("scalar", ["half", "float", "double"])
def test_floats(scalar, lanes):
    numbers = {
        "x": [0.625, -1.25, 2.5, 0.0, -0.375, 0.875],
        "l": [-0.5, 0.25, -0.75, -0.125, -0.25, 0.5],
        "h": [1.5, 2.0, 0.25, 4.0, 0.75, 3.0],
    }
    operands = {key: np.array(x[: max(lanes, 1)], DTYPES[scalar]) for key, x in numbers.items()}
    chosen = {name: row for name, row in FLOATS.items() if name != "cross" or lanes == 3}
    found = evaluate(scalar, lanes, operands, [(name, row[0]) for name, row in chosen.items()])
    exact = {key: x.astype(float) for key, x in operands.items()} | {"e": 0.5}
    tolerance = 16 * np.finfo(DTYPES[scalar]).eps
    for (name, (keys, function)), lanes_found in zip(chosen.items(), found, strict=True):
        expected = function(*[exact[key] for key in keys])
        np.testing.assert_allclose(lanes_found, expected, tolerance, tolerance, err_msg=name)


@pytest.mark.parametrize("lanes", [0, 4, 6])
@pytest.mark.parametrize("scalar", ["half", "float", "double"])
def test_classes_of_floats(scalar, lanes):
    x = np.array([np.nan, -np.inf, -2, 1e-7 if scalar == "half" else 3, 0, np.inf], DTYPES[scalar])
    x = x[: max(lanes, 1)]
    found = evaluate(scalar, lanes, {"x": x}, [(name, "x") for name in CLASSES])
    for (name, function), lanes_found in zip(CLASSES.items(), found, strict=True):
        np.testing.assert_array_equal(lanes_found, function(x), err_msg=name)


@pytest.mark.parametrize("lanes", [0, 4, 6])
@pytest.mark.parametrize("scalar", ["i16", "i32", "i64"])
def test_integers(scalar, lanes):
    top = 1 << (int(scalar[1:]) - 2)
    numbers = {"x": [-top - 8, 0, top + 64, -1, 12, top], "l": [-9] * 6, "h": [7, 8, 9, 10, 11, 20]}
    operands = {key: np.array(x[: max(lanes, 1)], DTYPES[scalar]) for key, x in numbers.items()}
    found = evaluate(scalar, lanes, operands, [(name, row[0]) for name, row in INTEGERS.items()])
    for (name, (keys, function)), lanes_found in zip(INTEGERS.items(), found, strict=True):
        expected = function(*[operands[key] for key in keys])
        np.testing.assert_array_equal(lanes_found, expected, err_msg=name)


@pytest.mark.parametrize("triple", ["spirv-vulkan1.2", VULKAN])
def test_packed_operands(triple):
    x, y = np.array([[-128, 127, -3, 5], [-1, 100, 9, -70]], np.int8)
    halves = np.array([1.5, -0.25], np.float16)
    s = Shader()
    first, second, third = (s.load("i32", 0, at) for at in range(3))
    s.store(s.call("i32", "dot4add.i8packed", "i32 1000", first, second), 1, 0)
    s.store(s.call("i32", "dot4add.u8packed", "i32 1000", first, second), 1, 1)
    floats = s.call("<2 x float>", "unpackhalf2x16", third)
    s.store(floats, 2, 0)
    doubled = s.value("<2 x float>", f"fmul {floats}, splat (float 2.0)")
    s.store(s.call("i32", "packhalf2x16", doubled), 1, 2)
    given = np.concatenate([part.view(np.int32) for part in (x, y, halves)])
    result = build(str(s), triple)
    found = run(result.binary, {0: given, 1: np.zeros(3, np.int32), 2: np.zeros(2, np.float32)})
    assert found[1][0] == 1000 + x.astype(int) @ y.astype(int)
    assert found[1][1] == 1000 + unsigned(x).astype(int) @ unsigned(y).astype(int)
    assert list(found[1][2:].view(np.float16)) == [3, -0.5]
    assert list(found[2]) == [1.5, -0.25]
    assert ("OpSDot" in result.assembly) == (triple == VULKAN)
