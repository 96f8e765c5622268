"""Atomics, barriers, copies and group functions of kernels on lavapipe, against NumPy."""

import re

import numpy as np
import pytest
from support.kernels import launch, opencl_c
from support.oracles import VULKAN, build

SUBGROUP = 8
HEADER = ("-cl-no-stdinc", "-Xclang", "-cl-ext=+all", "-include", "opencl-c.h")
OPERATORS = {"add": np.add, "min": np.minimum, "max": np.maximum}
SCANS = ("reduce", "scan_inclusive", "scan_exclusive")


def run(source, arguments, size, local, level="O2", flags=()):
    result = build(opencl_c(source, level, *flags), VULKAN, opt_level=int(level[1]))
    return launch(result, "k", arguments, size, local)


def numbers(count, ty):
    return np.random.default_rng(1).integers(-100, 100, count).astype(ty)


def scanned(x, name, kind):
    running = OPERATORS[name].accumulate(x, dtype=x.dtype)
    if kind != "scan_exclusive":
        return running if kind == "scan_inclusive" else np.full_like(x, running[-1])
    least, most = -np.inf, np.inf
    if x.dtype.kind != "f":
        least, most = np.iinfo(x.dtype).min, np.iinfo(x.dtype).max
    return np.insert(running[:-1], 0, {"add": 0, "min": most, "max": least}[name])


@pytest.mark.parametrize("group", ["work_group", "sub_group"])
@pytest.mark.parametrize("name, ty", [("int", "i4"), ("ulong", "u8"), ("float", "f4")])
def test_reductions_and_scans(group, name, ty):
    """Work-groups of one invocation, of part of the scratch array, and of over two."""
    cases = [(operator, kind) for operator in OPERATORS for kind in SCANS]
    calls = [f"*out++ = {group}_{kind}_{operator}(x[i]);" for operator, kind in cases]
    source = f"""
    kernel void k(global {name} *x, global {name} *out) {{
      int i = get_group_id(2) * get_local_size(0) * get_local_size(1) + get_local_linear_id();
      out += 9 * i;
      {" ".join(calls)}
    }}"""
    result = build(opencl_c(source, "O2", *HEADER), VULKAN)
    for width, height in [(1, 1), (7, 5), (100, 3)] if group == "work_group" else [(24, 1)]:
        x = numbers(2 * width * height, ty)
        arguments = [x, np.zeros((len(x), 9), ty)]
        out = launch(result, "k", arguments, (width, height, 2), (width, height, 1))[1]
        parts = x.reshape(-1, width * height if group == "work_group" else SUBGROUP)
        for column, case in enumerate(cases):
            expected = np.concatenate([scanned(part, *case) for part in parts])
            assert out[:, column].tolist() == expected.tolist(), case


def test_work_group_votes_and_broadcasts():
    source = """
    kernel void k(global int *x, global int *out) {
      int mine = x[get_local_linear_id()];
      out += 7 * get_local_linear_id();
      *out++ = work_group_all(mine > -101);
      *out++ = work_group_all(mine != x[17]);
      *out++ = work_group_any(mine == x[17]);
      *out++ = work_group_any(mine > 100);
      *out++ = work_group_broadcast(mine, 3, 1, 1);
      *out++ = work_group_broadcast((double)mine, 4, 2, 0);
      *out++ = work_group_reduce_max((uint)mine);
    }"""
    x = numbers(30, np.int32)
    out = run(source, [x, np.zeros((30, 7), np.int32)], (5, 3, 2), (5, 3, 2))[1]
    assert (out == [1, 0, 1, 0, x[23], x[14], x[x < 0].max()]).all()


def test_subgroup_functions():
    source = """
    kernel void k(global uint *x, global uint *out, global uint *blocks) {
      uint mine = x[get_local_id(0)], base = get_sub_group_id() * 16;
      out += 10 * get_local_id(0);
      *out++ = sub_group_broadcast(mine, x[0] & 7);
      *out++ = sub_group_all(get_local_id(0) != 3) + 2 * sub_group_any(get_local_id(0) == 3);
      *out++ = intel_sub_group_shuffle((uint8)mine, 7 - get_sub_group_local_id()).s5;
      *out++ = intel_sub_group_shuffle_xor(mine, 5);
      *out++ = intel_sub_group_shuffle_down(mine, ~mine, 3);
      *out++ = intel_sub_group_shuffle_up(~mine, mine, 3);
      *out++ = sub_group_rotate(mine, 3);
      *out++ = sub_group_clustered_rotate(mine, 3, 4);
      *out++ = sub_group_ballot(mine & 1).x;
      uint2 block = intel_sub_group_block_read2(x + base);
      *out++ = block.y;
      intel_sub_group_block_write2(blocks + base, block.yx);
    }"""
    x = numbers(32, np.uint32)
    _, out, blocks = run(source, [x, np.zeros((2, 8, 10), np.uint32), x * 0], 16, 16, flags=HEADER)
    rows, lanes = x.reshape(4, 8), np.arange(8)
    for index, (mine, found) in enumerate(zip(rows, out, strict=False)):
        expected = [
            mine[x[0] & 7], 2 - index, mine[::-1], mine[lanes ^ 5], np.r_[mine, ~mine][lanes + 3],
            np.r_[~mine, mine][lanes + 5], np.roll(mine, -3), mine[lanes & 4 | lanes + 3 & 3],
            ((mine & 1) << lanes).sum(), rows[2 * index + 1],
        ]  # fmt: skip
        assert found.T.tolist() == [np.broadcast_to(each, 8).tolist() for each in expected]
    assert np.array_equal(blocks, rows[[1, 0, 3, 2]].ravel())


def test_the_last_subgroup_may_be_short():
    source = """
    kernel void k(global uint4 *out) {
      out[get_sub_group_id()] = (uint4)(get_sub_group_size(), get_max_sub_group_size(),
                                        get_num_sub_groups(), sub_group_reduce_add(1u));
    }"""
    (out,) = run(source, [np.zeros((3, 4), np.uint32)], 19, 19)
    assert out.tolist() == [[8, 8, 3, 8], [8, 8, 3, 8], [3, 8, 3, 3]]


@pytest.mark.parametrize("level", ["O0", "O2"])
def test_asynchronous_copies(level):
    source = """
    kernel void k(global short *x, global float3 *y, int count) {
      local short near[40];
      local float3 points[5];
      event_t events[2];
      events[count & 1] = async_work_group_strided_copy(near, x, count, 2, 0);
      events[~count & 1] = async_work_group_copy(points, y, 5, 0);
      wait_group_events(2, events);
      near[get_local_id(0)] += near[count - 1 - get_local_id(0)];
      barrier(CLK_LOCAL_MEM_FENCE);
      event_t event = async_work_group_strided_copy(x + 1, near, count, 2, 0);
      event = async_work_group_copy(y + 5, points, 5, event);
      wait_group_events(1, &event);
    }"""
    x, y = numbers(80, np.int16), numbers(40, np.float32).reshape(10, 4)
    found, points, _ = run(source, [x, y, np.int32(37)], 16, 16, level)
    near = x[:74:2].copy()
    near[:16] += near[:-17:-1]
    x[1:74:2] = near
    assert np.array_equal(found, x)
    assert np.array_equal(points, np.r_[y[:5], y[:5]])


def test_friendly_atomics_with_opencls_scopes_and_semantics():
    """CrossDevice, sequential consistency, CrossWorkgroupMemory, and what is not constant."""
    calls = [
        "i32 @__spirv_AtomicIAdd(P, i32 0, i32 528, i32 %id)",
        "i32 @__spirv_AtomicIIncrement(P, i32 %scope, i32 %order)",
        "i32 @__spirv_AtomicIDecrement(P, i32 1, i32 514)",
        "i32 @__spirv_AtomicSMin(P, i32 1, i32 896, i32 %negative)",
        "i32 @__spirv_AtomicUMax(P, i32 2, i32 0, i32 %negative)",
        "i32 @__spirv_AtomicCompareExchange(P, i32 1, i32 528, i32 528, i32 77, i32 0)",
        "void @__spirv_AtomicStore(P, i32 3, i32 16, i32 5)",
        "i1 @__spirv_AtomicFlagTestAndSet(P, i32 1, i32 520)",
        "float @__spirv_AtomicFAddEXT(P, i32 1, i32 528, float 0.5)",
    ]
    body = [
        f"%p{at} = getelementptr i32, ptr addrspace(4) %any, i32 {at}\n"
        f"call {call.replace('(P', f'(ptr addrspace(4) %p{at}')}"
        for at, call in enumerate(calls)
    ]
    declared = [re.sub(r"(i32|float) [%\d][\w.]*", r"\1", call) for call in calls]
    lines = "\n".join
    source = f"""
    define spir_kernel void @k(ptr addrspace(1) %x, i32 %scope, i32 %order) {{
      %id = call i32 @llvm.spv.thread.id.i32(i32 0)
      %negative = sub i32 0, %id
      %any = addrspacecast ptr addrspace(1) %x to ptr addrspace(4)
      {lines(body)}
      ret void
    }}
    {lines("declare " + each.replace("(P", "(ptr addrspace(4)") for each in declared)}"""
    arguments = [np.zeros(9, np.int32), np.int32(1), np.int32(16)]
    found = launch(build(source, VULKAN), "k", arguments, 32, 32)[0]
    assert found[:8].tolist() == [496, 32, -32, -31, -1, 77, 5, 1]
    assert found[8:].view(np.float32) == 16


def test_one_work_item_takes_a_flag():
    source = """
    kernel void k(global atomic_flag *flag, global atomic_int *taken) {
      for (int i = 0; i < 3; i++) {
        if (!atomic_flag_test_and_set(flag)) atomic_fetch_add(taken, 1);
        work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_all_svm_devices);
        if (get_local_id(0) == 9) atomic_flag_clear_explicit(flag, memory_order_release);
        barrier(CLK_GLOBAL_MEM_FENCE);
      }
    }"""
    assert run(source, [np.int32([0]), np.int32([0])], 32, 32, "O0") == [0, 3]


@pytest.mark.parametrize(
    "call, expected",
    [
        ("barrier(CLK_LOCAL_MEM_FENCE)", ("Control", 2, 2, 0x108)),
        ("barrier(CLK_GLOBAL_MEM_FENCE | CLK_IMAGE_MEM_FENCE)", ("Control", 2, 2, 0x848)),
        ("barrier(0)", ("Control", 2, 2, 0)),
        ("work_group_barrier(n, n)", ("Control", 2, 1, 0x948)),
        ("sub_group_barrier(CLK_LOCAL_MEM_FENCE)", ("Control", 3, 3, 0x108)),
        ("read_mem_fence(CLK_GLOBAL_MEM_FENCE)", ("Memory", 2, 0x42)),
        ("atomic_work_item_fence(1, memory_order_seq_cst, 3)", ("Memory", 1, 0x108)),
        ("atomic_work_item_fence(1, memory_order_relaxed, 2)", ()),
        ("atomic_work_item_fence(4, memory_order_acq_rel, 0)", ("Memory", 1, 0x808)),
        ("mem_fence(0)", ()),
    ],
)
def test_barriers_have_the_operands_that_vulkan_allows(call, expected):
    """Lavapipe orders everything whatever they say, so they are held to the specification."""
    text = build(opencl_c(f"kernel void k(int n) {{ {call}; }}"), VULKAN).assembly
    values = dict(re.findall(r"(%\w+) = OpConstant %\w+ (\d+)", text))
    found = re.search(r"Op(\w+)Barrier (.*)", text)
    assert expected == ((found[1], *[int(values[it]) for it in found[2].split()]) if found else ())
