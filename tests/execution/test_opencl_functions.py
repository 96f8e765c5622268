"""Builtins on numbers give what PoCL gets when it builds the same OpenCL C itself."""

import random
import re

import numpy as np
import pytest
from support import opencl
from support.opencl_header import FLAGS, declarations
from support.oracles import OPENCL, build

DTYPES = {
    "char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4",
    "long": "i8", "ulong": "u8", "float": "f4", "double": "f8",
}  # fmt: skip
NUMBER = re.compile(rf"({'|'.join(DTYPES)})([0-9]*)")
NOT_FUNCTIONS_OF_NUMBERS = (
    r"get_|.*group|amd_|intel_|clock|dot_|bit_rev|bitfield|nan$|half_|native_"
)
ITEMS = 24
SLOT = 128  # the bytes of the widest vector


def comparable(declaration):
    """PoCL lacks the integer dot product and the bit fields, which are tested against NumPy."""
    result, name, params = declaration
    if re.match(NOT_FUNCTIONS_OF_NUMBERS, name) or (name == "dot" and "int" in result):
        return False
    return all(NUMBER.fullmatch(ty) for ty in (result, *params))


def arguments(rng, name, ty):
    """A value in each lane and for each work-item, for which the builtin is defined."""
    dtype = np.dtype(DTYPES[NUMBER.fullmatch(ty)[1]])
    shape = (ITEMS, SLOT // dtype.itemsize)
    if dtype.kind == "f":
        values = rng.integers(-500, 500, shape) / rng.choice([2, 7, 600], shape)
        if name.startswith("convert_") and "_sat" in name:
            values *= rng.choice([1, 1e3, 1e8, 1e20], shape)
        elif re.match(r"convert_(?!float|double)", name):
            values = abs(values) / 2
        elif name.startswith("is"):
            values += rng.choice([0, 0, np.inf, np.nan], shape)
        return values.astype(dtype)
    values = np.frombuffer(rng.bytes(ITEMS * SLOT), dtype).reshape(shape)
    if name in ("mul24", "mad24", "ldexp", "pown", "rootn"):
        return values >> (12 if name.endswith("24") else 28)
    return values >> rng.integers(0, 8 * dtype.itemsize, shape).astype(dtype)


def compare(sample, seed=0):
    """The overloads whose results differ."""
    rng = np.random.default_rng(seed)
    inputs, lines = [], []
    for number, (result, name, params) in enumerate(sample):
        given = [arguments(rng, name, ty) for ty in params]
        if name in ("clamp", "smoothstep"):  # the low bound must lie below the high one
            low = int(name == "clamp")
            given[low] = np.minimum(given[low], 9)
            given[low + 1] = np.maximum(given[low + 1], 10)
        spelt = [f"AT({ty}, in, {len(inputs) + index})" for index, ty in enumerate(params)]
        inputs += [values.view(np.uint8) for values in given]
        lines.append(f"AT({result}, out, {number}) = {name}({', '.join(spelt)});")
    source = f"""
        #define AT(T, p, n) (*(global T *)(p + (n * {ITEMS} + get_global_id(0)) * {SLOT}))
        kernel void test(global uchar *in, global uchar *out) {{ {" ".join(lines)} }}"""
    buffers = [np.stack(inputs), np.zeros((len(sample), ITEMS, SLOT), np.uint8)]
    got, wanted = (
        opencl.run(program, "test", buffers, (ITEMS,), (1,))[1]
        for program in (opencl.compile_source(source, *FLAGS, "-O1"), source)
    )
    return [each for each, x, y in zip(sample, got, wanted, strict=True) if not same(each, x, y)]


def same(declaration, got, wanted):
    scalar, lanes = NUMBER.fullmatch(declaration.result).groups()
    got, wanted = (raw.view(DTYPES[scalar])[:, : int(lanes or 1)] for raw in (got, wanted))
    if got.dtype.kind != "f" or declaration.name.startswith("convert_"):
        return np.array_equal(got, wanted)
    return np.allclose(got, wanted, rtol=1e-5, atol=1e-6, equal_nan=True)


def overloads(pattern):
    found = {}
    for each in declarations():
        if comparable(each) and re.fullmatch(pattern, each.name):
            found.setdefault(each.name, []).append(each)
    return found


def test_each_function():
    choose = random.Random(1).choice
    assert not compare([choose(each) for each in overloads(r"(?!convert_).*").values()])


@pytest.mark.parametrize("pattern", [r"convert_[a-z]+_sat", r"convert_(float|u?int)(_sat)?_rt."])
def test_conversions(pattern):
    assert not compare([each for group in overloads(pattern).values() for each in group])


def test_signedness_and_scalars_among_vectors():
    groups = overloads(r"min|max|clamp|hadd|mul_hi|upsample|abs_diff|step|mix|ldexp|any|all")
    wanted = r"(u?(char|int)|float)3"
    sample = [e for g in groups.values() for e in g if re.search(wanted, " ".join(e.params))]
    assert not compare(sample)


@pytest.mark.parametrize("lanes", [1, 5, 7])
def test_builtins_on_lengths_that_opencl_c_lacks_work_by_lanes(lanes):
    reals, ints, p = f"<{lanes} x float>", f"<{lanes} x i32>", "ptr addrspace(1)"
    is_less = f"@_Z6islessDv{lanes}_fS_"
    source = f"""
        define spir_kernel void @k({p} %xs, {p} %ys, {p} %out) {{
          %x = load {reals}, {p} %xs, align 4
          %y = load {reals}, {p} %ys, align 4
          %greater = call {reals} @__spirv_ocl_fmax({reals} %x, {reals} %y)
          store {reals} %greater, {p} %xs, align 4
          %less = call {ints} {is_less}({reals} %x, {reals} %y)
          store {ints} %less, {p} %out, align 4
          ret void
        }}
        declare {reals} @__spirv_ocl_fmax({reals}, {reals})
        declare {ints} {is_less}({reals}, {reals})"""
    x = np.float32([1, 8, -3, 4, 0.5, 6, -7][:lanes])
    y = np.float32([2, 5, -2, 4, 0.25, 9, -8][:lanes])
    binary = build(source, OPENCL).binary
    greater, _, less = opencl.run(binary, "k", [x, y, np.full(lanes, 9, np.int32)])
    assert greater.tolist() == np.maximum(x, y).tolist()
    assert less.tolist() == np.where(x < y, -1, 0).tolist()
