"""Builtins that touch memory or other work-items, and halves, on PoCL against NumPy."""

import numpy as np
import pytest
from support import opencl
from support.opencl import Local
from support.opencl_header import FLAGS, HALVES

VALUES = np.array([5, -3, 8, 1, -7, 2, 9, -4], np.int32)


def run(source, arguments, size=(1,), local_size=None, offset=None, level="-O2"):
    binary = opencl.compile_source(HALVES + source, level, *FLAGS)
    return opencl.run(binary, "test", arguments, size, local_size, offset)


def each_item(expressions, level="-O2"):
    """Each expression of `x`, `u` (unsigned), `f` (float) and `i`, in a sub-group of 8."""
    stores = [f"out[{8 * row} + i] = {text};" for row, text in enumerate(expressions)]
    source = f"""
    __attribute__((intel_reqd_sub_group_size(8)))
    kernel void test(global int *in, global int *out) {{
      uint i = get_local_id(0); int x = in[i]; uint u = x; float f = x;
      {" ".join(stores)}
    }}"""
    out = run(source, [VALUES, np.zeros((len(stores), 8), np.int32)], (8,), (8,), level=level)[1]
    wanted = {text: np.broadcast_to(row, 8).tolist() for text, row in expressions.items()}
    assert dict(zip(expressions, out.tolist(), strict=True)) == wanted


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_work_items_in_every_dimension_and_beyond(level):
    source = """
    kernel void test(global ulong8 *out) {
      if (get_global_linear_id() != 23) return;
      for (uint d = 0; d < get_work_dim() + 2; d++)
        out[d] = (ulong8)(get_global_id(d), get_local_id(d), get_group_id(d), get_global_offset(d),
            get_global_size(d), get_local_size(d), get_num_groups(d), get_local_linear_id());
    }"""
    (out,) = run(source, [np.zeros((4, 8), np.uint64)], (6, 4), (3, 1), (10, 20), level)
    beyond = [0, 0, 0, 0, 1, 1, 1, 2]
    assert out.tolist() == [[15, 2, 1, 10, 6, 3, 2, 2], [23, 0, 3, 20, 4, 1, 4, 2], beyond, beyond]


@pytest.mark.parametrize("group", ["sub_group", "work_group"])
def test_collectives(group):
    unsigned = VALUES.view(np.uint32)
    each_item({
        f"{group}_reduce_add(x)": VALUES.sum(),
        f"{group}_reduce_min(x)": -7,
        f"{group}_reduce_min(u)": 1,
        f"{group}_reduce_max(f)": 9,
        f"{group}_scan_inclusive_max(u)": np.maximum.accumulate(unsigned).view(np.int32),
        f"{group}_scan_exclusive_add(f)": VALUES.cumsum() - VALUES,
        f"{group}_broadcast(x, 2)": 8,
        f"!!{group}_any(x & 8 & ~-(x < 0))": 1,
        f"!!{group}_all(x > -7)": 0,
    })  # fmt: skip


def test_sub_group_shuffles_and_ids():
    lanes = np.arange(8)
    each_item({
        "get_sub_group_local_id() + 100 * get_sub_group_size()": lanes + 800,
        "get_sub_group_id() + 10 * get_num_sub_groups()": 10,
        "sub_group_shuffle(x, 7 - i)": VALUES[::-1],
        "sub_group_shuffle_xor(f, 3)": VALUES[lanes ^ 3],
        "sub_group_ballot(x < 0).x": 0b10010010,
    })  # fmt: skip


def test_bit_fields_and_dot_products_without_their_extensions():
    signed = VALUES.view(np.int8).reshape(8, 4).astype(int)
    unsigned = signed & 255
    each_item({
        "bitfield_extract_signed(x, 1, 3)": ((VALUES >> 1 & 7) ^ 4) - 4,
        "bitfield_extract_unsigned(x, 0, 4 * i + 4)": [5, 253, 8, 1, 0xFFFF9, 2, 9, -4],
        "bitfield_extract_signed(x, 32, i / 8)": 0,
        "bitfield_insert(x, 21, 2, 4)": VALUES & ~60 | 20,
        "bitfield_insert(x, 21, 0, 32 - i / 8)": 21,
        "bit_reverse((uchar)x)": [160, 191, 16, 128, 159, 64, 144, 63],
        "dot(as_uchar4(x), as_char4(x))": (signed * unsigned).sum(1),
        "dot_4x8packed_uu_uint(u, u)": (unsigned * unsigned).sum(1),
        "dot_acc_sat_4x8packed_ss_int(u, u, INT_MAX - 30)":
            np.minimum((signed * signed).sum(1) + 2**31 - 31, 2**31 - 1),
    })  # fmt: skip


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_atomics(level):
    source = """
    kernel void test(global int *in, global int *old, global atomic_int *new,
                     global atomic_float *real, global atomic_long *wide, int order) {
      int x = in[get_global_id(0)];
      atomic_min(old, x);
      atomic_min((global uint *)old + 1, x);
      atomic_dec(old + 2);
      atomic_cmpxchg(old + 3, 100, 7);
      atomic_fetch_sub_explicit(new, x, order, memory_scope_device);
      int seen = 0;
      while (!atomic_compare_exchange_strong(new + 1, &seen, seen + 2)) {}
      if (!atomic_flag_test_and_set((global atomic_flag *)new + 2)) atomic_fetch_add(new + 3, 1);
      atomic_fetch_add(real, x / 2.0f);
      atomic_fetch_max(real + 1, x);
      atomic_fetch_add(wide, (long)x << 32);
    }"""
    buffers = [np.full(4, 100, np.int32), np.array([0, 1, 0, 0], np.int32)]
    buffers += [np.zeros(2, np.float32), np.zeros(1, np.int64)]
    after = run(source, [VALUES, *buffers, np.int32(0)], (8,), (2,), level=level)
    assert [each.tolist() for each in after[1:5]] == [
        [-7, 1, 92, 7], [-11, 17, 1, 1], [5.5, 9], [11 << 32],
    ]  # fmt: skip


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_copies_barriers_and_pointer_results(level):
    source = """
    kernel void test(global float *io, local float *tile, global int *exponents) {
      size_t i = get_local_id(0);
      event_t copied = async_work_group_strided_copy(tile, io, 4, 2, 0);
      wait_group_events(1, &copied);
      float whole, part = modf(tile[3 - i], &whole);
      barrier(CLK_LOCAL_MEM_FENCE);
      tile[i] = frexp(whole, exponents + i) + 100 * part;
      barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
      if (i == 0) vstore3(vload3(0, tile + 1), 1, io + 1);
    }"""
    given = np.arange(8, dtype=np.float32) * 1.625
    io, _, exponents = run(source, [given, Local(16), VALUES[:4]], (4,), (4,), level=level)
    part, whole = np.modf(given[6::-2])
    fractions, wanted = np.frexp(whole)
    assert np.array_equal(io, [*given[:4], *(fractions + 100 * part)[1:], given[7]])
    assert np.array_equal(exponents, wanted)


def test_halves_in_memory_round_as_named():
    source = """
    kernel void test(global float4 *in, global half *out, global float4 *back) {
      vstore_half4(*in, 0, out);
      vstore_half4_rtz(*in, 1, out);
      vstorea_half3_rtp(in->xyz, 2, out);
      vstore_half_rtn(in->y, 11, out);
      *back = (float4)(vloada_half3(1, out), vload_half(8, out));
    }"""
    step = 2.0**-10
    given = np.array([1 + step / 4, -1 - step / 4, 1 + step * 3 / 4, 3], np.float32)
    _, out, back = run(source, [given, np.zeros((3, 4), np.float16), np.zeros(4, np.float32)])
    up = 1 + step
    assert out.tolist() == [[1, -1, up, 3], [1, -1, 1, 3], [up, -1, up, -up]]
    assert back.tolist() == [1, -1, 1, up]


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_half_arithmetic(level):
    """PoCL has no library for halves, so this keeps to what is an instruction of LLVM's there."""
    source = """
    #pragma OPENCL FP_CONTRACT OFF
    kernel void test(global half4 *io, global short4 *less) {
      half4 x = io[0], y = io[1];
      io[0] = x * y + x / y;
      io[1] = (half)convert_int(x.z) - y.wzyx;
      *less = isless(x, y);
    }"""
    x, y = given = np.array([[0.1, 200, -7.3, 5], [0.3, 400, 1e-3, 5]], np.float16)
    io, less = run(source, [given, np.zeros(4, np.int16)], level=level)
    with np.errstate(over="ignore"):
        assert np.array_equal(io, [x * y + x / y, np.trunc(x[2]) - y[::-1]])
    assert less.tolist() == [-1, -1, -1, 0]
