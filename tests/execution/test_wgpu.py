"""WGSL's memory model, on a wgpu device with no more features than reflection calls for."""

import re

import numpy as np
import pytest
from support.kernels import launch, opencl_c
from support.oracles import build
from support.shaders import Shader, buffer, from_hlsl, refused
from support.vulkan import Descriptor, run

READ_ONLY = 'target("spirv.VulkanBuffer", [0 x i32], 12, 0)'


def ints(*values):
    return np.array(values, np.int32)


def kernel(source, device="webgpu", size=4):
    return build(opencl_c(source, "O2", "-cl-std=CL2.0"), device=device, workgroup_size=[size])


def hlsl(declarations, body, level="-O3"):
    main = f"[numthreads(4, 1, 1)] void main(uint id : SV_GroupIndex) {{ {body} }}"
    return from_hlsl(f"{declarations}\n{main}", level)


@pytest.mark.parametrize("scope, is_atomic", [("work_group", False), ("device", True)])
def test_only_a_fence_beyond_the_workgroup_makes_a_buffer_atomic(scope, is_atomic):
    result = kernel(f"""kernel void k(global float2 *x, global const float *by) {{
        size_t i = get_global_id(0);
        x[i] *= *by;
        work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_{scope});
        x[4 + i] = x[3 - i].yx;
    }}""")
    x, _ = launch(result, "k", [np.arange(16, dtype=np.float32), np.float32([2])], 4)
    assert x[8:].tolist() == list(range(14, -1, -2))
    assert ("OpAtomicLoad" in result.assembly) == ("OpAtomicStore" in result.assembly) == is_atomic


def test_a_volatile_buffer_is_accessed_by_atomics():
    result = kernel("kernel void k(volatile global float *x) { x[get_global_id(0)] += 1; }")
    assert launch(result, "k", [np.arange(4, dtype=np.float32)], 4)[0].tolist() == [1, 2, 3, 4]
    assert "OpAtomicLoad" in result.assembly


def test_a_fenced_buffer_with_wide_atomics_stays_coherent():
    s = Shader(size="4,1,1")
    pointer = s.pointer(s.bind(buffer("i64"), 0), 0)
    s.do(f"atomicrmw add {pointer}, i64 {1 << 40} monotonic", 'fence syncscope("device") release')
    result = build(str(s), device="wgpu")
    assert "Coherent" in result.assembly
    assert run(result.binary, {0: np.ones(1, np.int64)})[0] == 1 + (4 << 40)


def test_a_barrier_beside_a_storage_image():
    declarations = (
        "RWTexture2D<float> t : register(u1); RWStructuredBuffer<float> o : register(u0);"
    )
    body = "t[uint2(id, 0)] = id; AllMemoryBarrierWithGroupSync(); o[id] = t[uint2(3 - id, 0)];"
    image = Descriptor("storage_image", np.zeros((1, 4, 1), np.float32), "R32_SFLOAT")
    binary = build(hlsl(declarations, body), device="webgpu").binary
    assert run(binary, {0: np.zeros(4, np.float32), 1: image})[0].tolist() == [3, 2, 1, 0]


SUBGROUPS = """#pragma OPENCL EXTENSION cl_khr_subgroups : enable
    kernel void k(global int *x) {
      local int tile[16];
      size_t i = get_local_id(0);
      tile[i] = x[i];
      if (i < 8) { sub_group_barrier(CLK_LOCAL_MEM_FENCE); x[i] = tile[7 - i]; }
      barrier(CLK_LOCAL_MEM_FENCE);
      x[16 + i] = tile[15 - i];
    }"""


def test_a_subgroup_barrier_stays_one():
    result = kernel(SUBGROUPS, "wgpu", 16)
    (x,) = launch(result, "k", [np.arange(32, dtype=np.int32)], 16)
    assert x.tolist() == [*range(7, -1, -1), *range(8, 16), *range(15, -1, -1)]
    masks = re.findall(r"OpControlBarrier \S+ \S+ (\S+)", result.assembly)
    values = [int(re.search(rf"{id_} = OpConstant \S+ (\d+)", result.assembly)[1]) for id_ in masks]
    assert [value & 0x80 for value in values] == [0x80, 0]  # SubgroupMemory


@pytest.mark.parametrize(
    "source",
    [
        lambda: opencl_c(SUBGROUPS, "O2", "-cl-std=CL2.0"),
        lambda: hlsl("RWStructuredBuffer<int> o : register(u0);", "o[id] = WaveGetLaneIndex();"),
    ],
)
def test_webgpu_has_no_subgroups(source):
    message, _ = refused(source(), device="webgpu", workgroup_size=[16])
    assert "VK_SUBGROUP_FEATURE_BASIC_BIT" in message


def test_an_atomic_load_of_a_read_only_buffer():
    s = Shader()
    pointer = s.pointer(s.bind(READ_ONLY, 1), 1)
    s.store(s.value("i32", f"load atomic i32, {pointer} monotonic, align 4"), 0, 0)
    assert run(build(str(s), device="webgpu").binary, {0: ints(0), 1: ints(4, 5)})[0] == 5


@pytest.mark.parametrize(
    "ordering, is_used, warns",
    [("seq_cst", True, True), ("seq_cst", False, False), ("monotonic", True, False)],
)
def test_an_ordering_that_could_be_seen_is_not_lost_in_silence(ordering, is_used, warns):
    s = Shader()
    old = s.value(
        "i32", f"atomicrmw add {s.pointer(s.bind(buffer('i32'), 0), 0)}, i32 2 {ordering}"
    )
    s.store(old if is_used else "i32 7", 0, 1)
    result = build(str(s), device="webgpu")
    assert run(result.binary, {0: ints(7, 0)})[0].tolist() == [9, 7]
    assert ["only relaxed atomics" in each.message for each in result.warnings] == [True] * warns


def test_a_compare_exchange_whose_result_decides_nothing():
    s = Shader()
    pointer = s.pointer(s.bind(buffer("i32"), 0), 0)
    pair = s.value("{i32, i1}", f"cmpxchg {pointer}, i32 3, i32 8 monotonic monotonic")
    s.do(f"br {s.value('i1', f'extractvalue {pair}, 1')}, label %end, label %failed")
    s.do("failed:", "br label %end", "end:")
    s.store("i32 1", 0, 1)
    assert run(build(str(s), device="webgpu", opt_level=0).binary, {0: ints(3, 0)})[0].tolist() == [
        8,
        1,
    ]


def test_debug_information_becomes_lines_among_the_phis():
    source = """kernel void k(global int *x) {
      int s = 0;
      for (int i = 0; i < 4; i++) s += x[i];
      *x = s;
    }"""
    ir = opencl_c(source, "O0", "-g")
    result = build(ir, device="webgpu", workgroup_size=[1], debug_info=True)
    assert launch(result, "k", [ints(1, 2, 3, 4)])[0][0] == 10 and "OpLine" in result.assembly
    assert "no debug information but line numbers" in result.warnings[0].message


def test_a_wide_specialization_constant_is_refused():
    s = Shader()
    value = s.value("i64", "call i64 @_Z20__spirv_SpecConstantix(i32 0, i64 1)")
    s.store(s.value("i32", f"trunc {value} to i32"), 0, 0)
    text = f"{s}\ndeclare i64 @_Z20__spirv_SpecConstantix(i32, i64)"
    assert "integer of 64 bits" in refused(text, device="wgpu")[0]
