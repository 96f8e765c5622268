"""OpenCL C's builtins on lavapipe, against Python's integers and fractions, or against PoCL."""

import math
from fractions import Fraction

import numpy as np
import pytest
from support import opencl
from support.kernels import launch, opencl_c
from support.oracles import VULKAN, build

HALVES = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
INTEGERS = {
    "char": np.int8, "uchar": np.uint8, "short": np.int16, "ushort": np.uint16,
    "int": np.int32, "uint": np.uint32, "long": np.int64, "ulong": np.uint64,
}  # fmt: skip
FLOATS = {"half": np.float16, "float": np.float32, "double": np.float64}
TYPES = INTEGERS | FLOATS
MODES = ("rte", "rtz", "rtp", "rtn")


def evaluate(expressions, result, **inputs):
    """For each expression, its value for each element of the inputs."""
    names = {np.dtype(ty): name for name, ty in TYPES.items()}
    count = len(next(iter(inputs.values())))
    params = "".join(f", global {names[data.dtype]} *in_{name}" for name, data in inputs.items())
    body = [f"{names[data.dtype]} {name} = in_{name}[i];" for name, data in inputs.items()]
    body += [f"out[{row * count} + i] = {each};" for row, each in enumerate(expressions)]
    source = f"kernel void k(global {result} *out{params}) {{ int i = get_global_id(0); "
    compiled = build(opencl_c(HALVES + source + "\n".join(body) + "}"), VULKAN)
    out = np.zeros((len(expressions), count), TYPES[result])
    return launch(compiled, "k", [out, *inputs.values()], count)[0]


def integers(ty, count=200, seed=0):
    """The limits, numbers around powers of two, and random ones of every size."""
    rng, bits = np.random.default_rng(seed), np.iinfo(ty).bits
    found = [0, 1, -1, 2 ** (bits - 1), 2 ** (bits - 1) - 1, 65504, 65519, 65520, -65520]
    while len(found) < count:
        size = int(rng.integers(bits))
        near = 2**size + int(rng.integers(4)) * 2 ** max(size - int(rng.choice([11, 24, 53])), 0)
        number = near + int(rng.integers(-1, 2)) if len(found) % 2 else rng.integers(2**63) >> size
        found.append(int(number) * int(rng.choice([-1, 1])))
    return rng.permutation(np.array([n % 2**bits for n in found], f"u{bits // 8}").view(ty))


def saturated(number, ty):
    return min(max(number, int(np.iinfo(ty).min)), int(np.iinfo(ty).max))


def whole(number, mode):
    return {"rte": round, "rtz": math.trunc, "rtp": math.ceil, "rtn": math.floor}[mode](number)


def rounded(number, ty, mode):
    """A number as the float `ty`, by the definition of the rounding mode."""
    if number == 0 or not math.isfinite(number):
        return number
    info, size = np.finfo(ty), abs(Fraction(number))
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    unit = Fraction(2) ** (max(exponent, info.minexp) - info.nmant)
    result = abs(whole(Fraction(number) / unit, mode) * unit)
    if result > float(info.max):
        stops = mode in ("rtz", "rtn" if number > 0 else "rtp")
        result = info.max if stops else math.inf
    return math.copysign(result, number)


def assert_same_floats(found, expected):
    expected = np.array(expected, found.dtype)
    np.testing.assert_array_equal(found, expected)
    assert (np.signbit(found) == np.signbit(expected))[~np.isnan(expected)].all()


@pytest.mark.parametrize("name", INTEGERS)
def test_integer_functions(name):
    ty = INTEGERS[name]
    bits = np.iinfo(ty).bits
    mask = 2**bits - 1
    functions = {
        "abs(x)": lambda x, y, z: abs(x),
        "abs_diff(x, y)": lambda x, y, z: abs(x - y),
        "hadd(x, y)": lambda x, y, z: x + y >> 1,
        "rhadd(x, y)": lambda x, y, z: x + y + 1 >> 1,
        "mul_hi(x, y)": lambda x, y, z: x * y >> bits,
        "mad_hi(x, y, z)": lambda x, y, z: (x * y >> bits) + z,
        "mad_sat(x, y, z)": lambda x, y, z: saturated(x * y + z, ty),
        "rotate(x, y)": lambda x, y, z: (x & mask) * (mask + 2) << y % bits >> bits,
        "popcount(x)": lambda x, y, z: (x & mask).bit_count(),
        "bitselect(x, y, z)": lambda x, y, z: x & ~z | y & z,
        "select(x, y, z)": lambda x, y, z: y if z else x,
        f"select(({name}8)x, ({name}8)y, ({name}8)z).s7": (
            lambda x, y, z: y if z & mask > mask // 2 else x
        ),
    }
    if bits == 32:
        functions["mad24(x >> 8, y >> 8, z)"] = lambda x, y, z: (x >> 8) * (y >> 8) + z
        functions["mul24(x >> 8, y >> 8)"] = lambda x, y, z: (x >> 8) * (y >> 8)
    if bits < 64:
        both = f"upsample(x, (u{name.lstrip('u')})y)"
        functions[f"{both} >> 3"] = lambda x, y, z: (x << bits | y & mask) >> 3
    x, y, z = (integers(ty, seed=seed) for seed in range(3))
    found = evaluate(functions, name, x=x, y=y, z=z)
    for (text, function), row in zip(functions.items(), found.tolist(), strict=True):
        expected = map(function, x.tolist(), y.tolist(), z.tolist())
        assert [n & mask for n in row] == [n & mask for n in expected], text


@pytest.mark.parametrize("name", INTEGERS)
def test_integers_saturate_and_round(name):
    x = integers(INTEGERS[name])
    found = evaluate([f"convert_{to}_sat(x)" for to in INTEGERS], "ulong", x=x)
    for ty, row in zip(INTEGERS.values(), found.tolist(), strict=True):
        assert row == [saturated(n, ty) % 2**64 for n in x.tolist()]
    cases = [(to, mode) for to in FLOATS for mode in MODES]
    found = evaluate([f"convert_{to}_{mode}(x)" for to, mode in cases], "double", x=x)
    for (to, mode), row in zip(cases, found, strict=True):
        assert_same_floats(row, [rounded(n, FLOATS[to], mode) for n in x.tolist()])


def floats(ty):
    """Ties and their neighbours for halves and floats, from below the least to above the most."""
    found = [0, math.inf, math.nan, 0.5, 1.5, 2.5, 127.5, 255.5, 65504, 65519, 65520, 2**31, 2**63]
    for exponent in (-160, -150, -149, -140, -127, -126, -26, -25, -24, -15, -14, 0, 15, 127, 128):
        for excess in (0, 2**-11, 3 * 2**-11, 2**-24, 3 * 2**-24, 0.5, 1 - 2**-11, 1 - 2**-24):
            found.append((1 + excess) * 2.0**exponent)
    with np.errstate(over="ignore"):
        near = np.array(found).astype(ty)
        near = np.concatenate([near, np.nextafter(near, ty(0)), np.nextafter(near, ty(math.inf))])
    return np.concatenate([near, -near])


@pytest.mark.parametrize("name", FLOATS)
def test_floats_round_to_integers(name):
    x = floats(FLOATS[name])
    x = x[~(abs(x) < np.finfo(x.dtype).tiny) | (x == 0)]  # a device may flush these
    cases = [(to, mode) for to in ("char", "ushort", "int", "uint", "long") for mode in MODES]
    found = evaluate([f"convert_{to}_sat_{mode}(x)" for to, mode in cases], "long", x=x)
    finite = np.clip(np.nan_to_num(x.astype(np.float64)), -1e30, 1e30).tolist()
    for (to, mode), row in zip(cases, found.tolist(), strict=True):
        assert row == [saturated(whole(n, mode), INTEGERS[to]) for n in finite], (to, mode)
    x = x[abs(x) < 60000]
    found = evaluate([f"convert_int3_{mode}(({name}3)x).z" for mode in MODES], "int", x=x)
    assert found.tolist() == [[whole(n, mode) for n in x.tolist()] for mode in MODES]


@pytest.mark.parametrize("pair", ["float half", "double half", "double float"])
def test_floats_round_to_narrower_ones(pair):
    wide, narrow = pair.split()
    x = floats(FLOATS[wide])
    found = evaluate([f"convert_{narrow}2_{mode}(({wide}2)x).y" for mode in MODES], narrow, x=x)
    for mode, row in zip(MODES, found, strict=True):
        assert_same_floats(row, [rounded(n, FLOATS[narrow], mode) for n in x.tolist()])


def test_halves_are_loaded_and_stored_without_float16():
    stores = [f"vstore_half_{mode}(x[i], 4 * i + {at}, out);" for at, mode in enumerate(MODES)]
    source = f"""
    kernel void store(global float *x, global half *out) {{
      int i = get_global_id(0);
      {" ".join(stores)}
    }}
    kernel void load(global half *x, global float *out) {{
      vstore16(vload_half16(get_global_id(0), x), get_global_id(0), out);
    }}"""
    result = build(opencl_c(source), VULKAN)
    assert "Float16" not in result.reflection.capabilities
    x = floats(np.float32)
    found = launch(result, "store", [x, np.zeros((len(x), 4), np.float16)], len(x))[1]
    assert_same_floats(found, [[rounded(n, np.float16, it) for it in MODES] for n in x.tolist()])
    every = np.arange(65536, dtype=np.uint16).view(np.float16)
    found = launch(result, "load", [every, np.zeros(65536, np.float32)], 4096, 64)[1]
    assert_same_floats(found, every)


def agrees_with_pocl(source, arguments, size=1, local=1, levels=("O0", "O2")):
    expected = opencl.run(source, "k", arguments, np.atleast_1d(size), np.atleast_1d(local))
    for level in levels:
        result = build(opencl_c(source, level), VULKAN, opt_level=int(level[1]))
        for found, wanted in zip(
            launch(result, "k", arguments, size, local), expected, strict=True
        ):
            np.testing.assert_array_equal(found, wanted)


def test_vectors_are_loaded_and_stored_at_any_element():
    source = """
    kernel void k(global uchar *bytes, global float *x, global half *h) {
      local short shared[12];
      float own[9];
      vstore8(vload8(1, bytes + 1), 2, bytes + 3);
      vstore3(vload3(2, x + 1), 1, own);
      vstore4(convert_short4(vload4(1, bytes)), 1, shared + 1);
      vstore3(vload3(0, own + 3) + convert_float3(vload3(2, shared)), 5, x);
      vstorea_half3(vload_half3(1, h), 3, h);
      vstore_half(0.5f, 15, h);  // PoCL has written this padding too
      vstore_half3(vloada_half3(1, h), 6, h);
      prefetch(x, 4);
    }"""
    arrays = [np.arange(32, dtype=ty) for ty in (np.uint8, np.float32, np.float16)]
    agrees_with_pocl(source, arrays)


def test_relational_functions_and_shuffles():
    source = """
    kernel void k(global float8 *x, global uint16 *mask, global int8 *out, global float16 *moved) {
      out[0] = isordered(x[0], x[1]);
      out[1] = isunordered(x[0], x[1]);
      out[2] = signbit(x[0]);
      out[3] = islessgreater(x[0], x[1]);
      out[4] = (int8)(any(signbit(x[0])), all(signbit(x[0])), all(signbit(-fabs(x[1]))),
                      any(isinf(x[1])), signbit(x[0].s1), isordered(x[0].s0, x[1].s0), 0, 0);
      moved[0] = shuffle(x[0].lo, *mask);
      moved[1] = shuffle2(x[0], x[1], *mask);
      moved[2].lo.lo = shuffle2(x[0].s01, x[1].s01, (uint4)(7, 2, 4, 1));
      moved[2].hi = bitselect(x[0], x[1], (float8)-0.0f);
    }"""
    x = np.float32([[1, -0.0, np.nan, 4, -np.inf, 6, 7, -8], [2, 0, 3, np.nan, 5, 6, -7, 9]])
    agrees_with_pocl(source, [x, integers(np.uint32, 16), np.int32([0] * 40), np.float32([0] * 48)])


def test_bfloat_bits_round_to_nearest():
    source = """
    define spir_kernel void @k(ptr addrspace(1) %x) {
      %v = load <4 x float>, ptr addrspace(1) %x
      %bits = call <4 x i16> @__spirv_ConvertFToBF16INTEL(<4 x float> %v)
      %back = call <4 x float> @__spirv_ConvertBF16ToFINTEL(<4 x i16> %bits)
      store <4 x float> %back, ptr addrspace(1) %x
      ret void
    }
    declare <4 x i16> @__spirv_ConvertFToBF16INTEL(<4 x float>)
    declare <4 x float> @__spirv_ConvertBF16ToFINTEL(<4 x i16>)"""
    x = np.uint32([0x3F808000, 0xBF818000, 0x7F7FFFFF, 0x7F800001])
    (found,) = launch(build(source, VULKAN), "k", [x])
    assert found.tolist() == [0x3F800000, 0xBF820000, 0x7F800000, 0x7FC00000]


def test_instructions_that_vulkan_defines_for_fewer_operands():
    source = """
    define spir_kernel void @k(ptr addrspace(1) %out, <4 x i64> %x, <4 x i64> %y) {
      %rem = call <4 x i64> @__spirv_SRem(<4 x i64> %x, <4 x i64> %y)
      %mod = call <4 x i64> @__spirv_SMod(<4 x i64> %x, <4 x i64> %y)
      %ones = call <4 x i64> @__spirv_BitCount(<4 x i64> %x)
      %a = insertvalue [3 x <4 x i64>] poison, <4 x i64> %rem, 0
      %b = insertvalue [3 x <4 x i64>] %a, <4 x i64> %mod, 1
      %c = insertvalue [3 x <4 x i64>] %b, <4 x i64> %ones, 2
      store [3 x <4 x i64>] %c, ptr addrspace(1) %out
      ret void
    }
    declare <4 x i64> @__spirv_SRem(<4 x i64>, <4 x i64>)
    declare <4 x i64> @__spirv_SMod(<4 x i64>, <4 x i64>)
    declare <4 x i64> @__spirv_BitCount(<4 x i64>)"""
    result = build(source, VULKAN)
    assert "OpSRem" not in result.assembly and "OpSMod" not in result.assembly
    values = [np.int64(each).tobytes() for each in ([7, -7, -7, 6], [-3, 3, -3, -3])]
    found = launch(result, "k", [np.zeros((3, 4), np.int64), *values])[0]
    assert found.tolist() == [[1, -1, -1, 0], [-2, 2, -1, 0], [3, 62, 62, 2]]
