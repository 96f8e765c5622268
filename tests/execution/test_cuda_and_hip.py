"""Kernels that were written for NVPTX and AMDGCN, on lavapipe and PoCL against NumPy."""

import math

import numpy as np
import pytest
from support import kernels
from support.gpu_frontends import run, to_ir
from support.oracles import OPENCL, VULKAN, build
from support.shaders import refused

import spvbackend

TARGETS = pytest.mark.parametrize("where", ["vulkan", "opencl"])
LEVELS = pytest.mark.parametrize("level", ["O0", "O2"])
X = np.arange(16, dtype=np.int32) * 7 % 11 - 3


@TARGETS
@LEVELS
@pytest.mark.parametrize("frontend", ["cuda", "hip", "hip-spirv"])
def test_every_kind_of_memory(frontend, level, where):
    source = """
    struct Step { char by; long long table[3]; };
    __constant__ int weights[2] = {10, 100};
    __device__ int unused();
    __device__ int never_called() { return unused(); }
    __attribute__((noinline)) __device__ int first(const int *p) { return *p; }
    __global__ void k(int *x, Step step, bool negate) {
      __shared__ int tile[8];
      extern __shared__ int more[];
      int own = tid;
      tile[tid] = x[gid];
      more[tid] = 2 * tid;
      __syncthreads();
      step.table[tid % 3] += step.by;
      const int *choices[] = {&tile[7 - tid], &own, &weights[tid & 1], &more[(tid + 1) & 7]};
      int sum = first(choices[tid & 3]) + step.table[tid % 3];
      x[gid] = negate ? -sum : sum;
    }"""
    step = np.array((5, [1000, 2000, 3000]), np.dtype([("by", "i1"), ("table", "3i8")], align=True))
    x, *_ = run(to_ir(source, frontend, level), where, [X, step, np.uint8(1), 32], 16, 8)
    expected = []
    for at in range(16):
        tid = at % 8
        chosen = [X[at - tid + 7 - tid], tid, [10, 100][tid & 1], 2 * (tid + 1 & 7)][tid & 3]
        expected.append(-(chosen + 1000 * (tid % 3 + 1) + 5))
    assert x.tolist() == expected


@TARGETS
@pytest.mark.parametrize("version", ["4", "5"])
def test_sizes_from_amds_packets(version, where):
    source = """
    __global__ void k(int *x) {
      x[0] = __builtin_amdgcn_workgroup_size_y();
      x[1] = __builtin_amdgcn_grid_size_x();
      x[2] = __builtin_amdgcn_grid_size_y();
    }"""
    ir = to_ir(source, "hip", "O2", "-mcode-object-version=" + version)
    assert run(ir, where, [X], (6, 12), (2, 4))[0][:3].tolist() == [4, 6, 12]


@TARGETS
def test_barriers_that_reduce(where):
    source = """
    __global__ void k(int *x) {
      int own = x[gid], count = __nvvm_bar0_popc(own > 0);
      x[gid] = 100 * count + 10 * __nvvm_bar0_and(own > -3) + __nvvm_bar0_or(own == 7);
    }"""
    blocks = X.reshape(2, 8)
    expected = 100 * (blocks > 0).sum(1) + 10 * (blocks > -3).all(1) + (blocks == 7).any(1)
    assert run(to_ir(source), where, [X], 16, 8)[0].tolist() == expected.repeat(8).tolist()


def signed(number):
    return (number + 2**31) % 2**32 - 2**31


INTEGERS = [
    ("int __nv_mul24(int, int)", "0x01800001, 3", signed(3 * (1 - 2**23))),
    ("int __nv_umul24(int, int)", "0x01800001, 3", 3 * 0x800001),
    ("int __nv_mulhi(int, int)", "-0x40000000, 8", -2),
    ("int __nv_ffs(int)", "0x50", 5),
    ("int __nv_ffs(int)", "0", 0),
    ("int __nv_clzll(long long)", "1ll << 40", 23),
    ("int __nv_sad(int, int, int)", "-5, 7, 100", 112),
    ("int __nv_rhadd(int, int)", "0x7fffffff, 2", 0x40000001),
    ("int __nv_byte_perm(int, int, int)", "0x33221100, 0x77665544, 0x4725", 0x44772255),
    ("int __nv_float2int_rn(float)", "2.5f", 2),
    ("int __nv_float2int_rd(float)", "-2.25f", -3),
    ("int __nv_float2int_rz(float)", "1e20f", 2**31 - 1),
    ("int __nv_float2uint_ru(float)", "-4.0f", 0),
    ("int __nv_double2hiint(double)", "1.0", 0x3FF00000),
    ("int __nv_isinff(float)", "-__builtin_inff()", 1),
    ("int __nv_signbitd(double)", "-0.0", 1),
    ("float __nv_int2float_rz(int)", "0x1ffffff", 0x1FFFFFE),
    ("float __nv_uint2float_ru(int)", "0x1000001", 0x1000002),
    ("float __nv_fdiv_rn(float, float)", "21, 3", 7),
]


@TARGETS
def test_libdevice_integers(where):
    source = "".join(f"LIBRARY {declared};\n" for declared, _, _ in INTEGERS)
    calls = [declared.split()[1].partition("(")[0] + f"({args})" for declared, args, _ in INTEGERS]
    stores = "".join(f"x[{at}] = {call};" for at, call in enumerate(calls))
    ir = to_ir(f"{source} __global__ void k(int *x) {{ {stores} }}")
    (x,) = run(ir, where, [np.zeros(len(calls), np.int32)], 1)
    assert list(zip(calls, x.tolist(), strict=True)) == [
        (call, row[2]) for call, row in zip(calls, INTEGERS, strict=True)
    ]


@TARGETS
def test_maths_is_accurate_far_from_zero(where):
    source = """
    LIBRARY float __ocml_sin_f32(float);
    LIBRARY void __nv_sincosf(float, float *, float *);
    __global__ void k(float *x) {
      x[1] = __ocml_sin_f32(x[0]);
      __nv_sincosf(x[0], x + 2, x + 3);
    }"""
    (x,) = run(to_ir(source), where, [np.full(4, 1e30, np.float32)], 1)
    sine, cosine = math.sin(float(x[0])), math.cos(float(x[0]))
    np.testing.assert_allclose(x[1:], [sine, sine, cosine], rtol=5e-7)


WARPS = """
__global__ void k(int *x, int *out) {
  int own = x[tid], lane = __nvvm_read_ptx_sreg_laneid(), size = __nvvm_read_ptx_sreg_warpsize();
  unsigned half = lane < 4 ? 0x0f : 0xf0;
  out += 10 * tid;
  out[0] = __nvvm_shfl_sync_down_i32(~0u, own, 3, (32 - size) << 8 | 31);
  out[1] = __nvvm_shfl_sync_up_i32(~0u, own, 1, (32 - 4) << 8);
  out[2] = __nvvm_shfl_sync_bfly_i32(~0u, own, 5, 31);
  out[3] = __nvvm_shfl_sync_idx_i32(~0u, own, 6, (32 - 4) << 8 | 31);
  out[4] = __nvvm_vote_ballot_sync(half, own > 0);
  out[5] = __nvvm_vote_all_sync(half, own > -3) + 2 * __nvvm_vote_any_sync(half, own == 7);
  out[6] = __nvvm_redux_sync_add(own, half);
  out[7] = __nvvm_match_any_sync_i32(0xff, own & 1);
  out[8] = __nvvm_read_ptx_sreg_lanemask_lt();
  if (lane & 1) out[9] = __nvvm_activemask();
}"""


def test_warps_of_eight():
    out = run(to_ir(WARPS), "vulkan", [X, np.zeros((16, 10), np.int32)], 16, warp_size=8)[1]
    for tid in range(16):
        lane, warp = tid % 8, X[tid & 8 :][:8].tolist()
        half = range(lane & 4, (lane & 4) + 4)
        assert out[tid].tolist() == [
            warp[lane + 3 if lane < 5 else lane],
            warp[lane - 1 if lane % 4 else lane],
            warp[lane ^ 5],
            warp[lane & 4 | 2],
            sum(1 << at for at in half if warp[at] > 0),
            all(warp[at] > -3 for at in half) + 2 * any(warp[at] == 7 for at in half),
            sum(warp[at] for at in half),
            sum(1 << at for at in range(8) if warp[at] % 2 == warp[lane] % 2),
            (1 << lane) - 1,
            0xAA * (lane & 1),
        ]


def test_wavefronts_of_eight():
    source = """
    __global__ void k(int *x) {
      int lane = __builtin_amdgcn_mbcnt_hi(-1, __builtin_amdgcn_mbcnt_lo(-1, 0)), own = x[tid];
      x[tid] = __builtin_amdgcn_ds_bpermute(4 * (lane + 1), own)
             + 100 * __builtin_amdgcn_readfirstlane(own)
             + 10000 * __builtin_popcountll(__builtin_amdgcn_ballot_w64(own > 0));
    }"""
    waves = X.reshape(2, 8)
    expected = np.roll(waves, -1, 1) + 100 * waves[:, :1] + 10000 * (waves > 0).sum(1)[:, None]
    (x,) = run(to_ir(source, "hip"), "vulkan", [X], 16, warp_size=8)
    assert x.tolist() == expected.ravel().tolist()


@pytest.mark.parametrize("triple", [VULKAN, OPENCL])
def test_reflection_gives_the_subgroup_size(triple):
    ir = to_ir(WARPS + "__global__ void plain(int *x) { *x = 1; }")
    entries = build(ir, triple).reflection.entry_points
    assert {entry.name: entry.subgroup_size for entry in entries} == {"k": 32, "plain": None}


def test_a_device_with_other_subgroups_is_refused():
    properties = {"VkPhysicalDeviceProperties": {"apiVersion": 4202496}}
    properties["VkPhysicalDeviceSubgroupProperties"] = {"subgroupSize": 16}
    profile = {"api-version": "1.2.0", "capabilities": ["all"]}
    device = {"capabilities": {"all": {"properties": properties}}, "profiles": {"small": profile}}
    with pytest.raises(spvbackend.CompileError, match="needs subgroups of 32 .* have 16"):
        spvbackend.compile(to_ir(WARPS), "spirv1.5-vulkan1.2", device=device)


@TARGETS
def test_inline_ptx(where):
    source = r"""
    __global__ void k(float *x, unsigned *out) {
      unsigned short up, whole;
      unsigned pair, id, size;
      int rounded;
      asm("{ cvt.rp.f16.f32 %0, %1;}\n" : "=h"(up) : "f"(x[0]));
      asm("cvt.rn.f16.s32 %0, %1;" : "=h"(whole) : "r"((int)out[0]));
      asm("cvt.rmi.s32.f16 %0, %1;" : "=r"(rounded) : "h"((unsigned short)0xbe00));
      asm("{.reg .f16 low,high;\n cvt.rn.f16.f32 low, %1;\n cvt.rn.f16.f32 high, %2;\n"
          " mov.b32 %0, {low,high};}\n" : "=r"(pair) : "f"(x[0]), "f"(x[1]));
      asm("{.reg .f16 low,high;\n mov.b32 {low,high},%1;\n cvt.f32.f16 %0, high;}\n"
          : "=f"(x[2]) : "r"(pair));
      asm("mov.u32 %0, %%ntid.x;" : "=r"(id));
      asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(size));
      out[0] = up, out[1] = whole, out[2] = rounded, out[3] = pair, out[4] = id, out[5] = size;
    }"""
    upward = where == "vulkan"  # PoCL has no directed conversion to half
    source = source if upward else source.replace("cvt.rp", "cvt.rn")
    given = [np.float32([1.0001, -2.5, 0]), np.full(6, 2049, np.uint32), 48]
    x, out, *_ = run(to_ir(source), where, given + [np.int32(48)] * (where == "opencl"), 1)
    assert out.tolist() == [0x3C00 + upward, 0x6800, 2**32 - 2, 0xC1003C00, 1, 48]
    assert x[2] == -2.5


def test_the_host_finds_and_sets_variables():
    source = """
    __constant__ int scale[2];
    __device__ int total = 5;
    __global__ void k(int *x) { __nvvm_atom_add_gen_i(&total, x[tid] * scale[1]); }"""
    symbols = {"scale": np.int32([0, 3]), "total": np.int32([5])}
    result = build(to_ir(source), VULKAN)
    assert kernels.launch(result, "k", [X], 16, 16, symbols=symbols)[2] == 5 + 3 * X.sum()


@pytest.mark.parametrize("triple", [VULKAN, OPENCL])
def test_vprintf_becomes_printf(triple):
    source = r"""
    LIBRARY int printf(const char *, ...);
    __global__ void k(long long n, float x) { printf("%c %lld%% %s %5.2lf\n", 'a', n, "of", x); }"""
    assembly = build(to_ir(source), triple).assembly
    spelt = "%c %ld%% %s %5.2f"
    assert spelt in assembly if triple == VULKAN else " printf " in assembly


def test_numbas_annotations_and_launch_bounds():
    ir = """
    define void @k(float* %x) { store float 1.0, float* %x
      ret void }
    !nvvm.annotations = !{!0, !1}
    !0 = !{void (float*)* @k, !"kernel", i32 1}
    !1 = !{void (float*)* @k, !"reqntidx", i32 4, !"reqntidz", i32 2}"""
    for triple in (VULKAN, OPENCL):
        assert build(ir, triple).reflection.entry_points[0].workgroup_size == (4, 1, 2)


AMD = 'target datalayout = "e-p:64:64-p3:32:32-p5:32:32-A5"\ndefine amdgpu_kernel'


@pytest.mark.parametrize(
    ("start", "line", "message"),
    [
        ("define ptx_kernel", 'call void asm "bar.sync 1;", ""()', "inline PTX 'bar.sync 1'"),
        ("define ptx_kernel", "call void @llvm.nvvm.wmma.m16n16k16.store()", "tensor cores"),
        ("define ptx_kernel", "call void @llvm.nvvm.tex.1d.v4f32.s32()", "textures"),
        ("define ptx_kernel", "call float @llvm.nvvm.sqrt.rn.f.ftz(float 1.0)", "unknown"),
        ("define ptx_kernel", "call i32 @llvm.nvvm.read.ptx.sreg.tdi.x()", "sreg.tid.x'?"),
        ("define ptx_kernel", "call void @k(ptr null)", "only the host can launch"),
        (AMD, "call void @llvm.amdgcn.mfma.f32.4x4x1f32()", "matrix cores"),
        (AMD, "store ptr addrspace(3) null, ptr %p", "narrower than a flat pointer"),
        (AMD, "%q = addrspacecast ptr %p to ptr addrspace(7)", "address space 7"),
    ],
)
def test_refusals(start, line, message):
    said, text = refused(f"{start} void @k(ptr %p) {{\n{line}\nret void\n}}")
    assert message in said and text.strip() == line


@LEVELS
def test_printf_chooses_among_strings(level):
    source = r"""
    LIBRARY int printf(const char *, ...);
    __global__ void k(int *x) {
      if (x[0]) printf("yes\n"); else printf("no\n");
      printf("%d is %s\n", x[1], x[1] ? "true" : "false");
    }"""
    ir = to_ir(source, "cuda", level)
    build(ir, OPENCL)
    assert run(ir, "vulkan", [np.int32([0, 3])], 1)[-1] == "no\n3 is true\n"
    assert run(ir, "vulkan", [np.int32([1, 0])], 1)[-1] == "yes\n0 is false\n"


@TARGETS
@pytest.mark.parametrize("frontend, register", [("cuda", "r"), ("hip", "v")])
def test_empty_assembly_keeps_its_operands(frontend, register, where):
    source = f"""__global__ void k(int *x) {{
      int v = x[tid];
      asm volatile("" : "+{register}"(v));
      asm volatile("" ::: "memory");
      x[tid] = v + 1;
    }}"""
    assert run(to_ir(source, frontend), where, [X], 16)[0].tolist() == (X + 1).tolist()


@LEVELS
def test_a_variable_that_points_to_functions(level):
    source = """
    __device__ int up(int x) { return x + 1; }
    __device__ int twice(int x) { return 2 * x; }
    __device__ int (*steps[3])(int) = {up, twice, nullptr};
    __global__ void k(int *x) {
      auto step = steps[tid % 3];
      if (step) x[tid] = step(x[tid]) + 100 * (step == twice);
    }"""
    expected = np.choose(np.arange(16) % 3, [X + 1, 2 * X + 100, X])
    assert run(to_ir(source, "cuda", level), "vulkan", [X], 16)[0].tolist() == expected.tolist()


@LEVELS
@pytest.mark.parametrize("qualifier", ["__device__", "__constant__"])
def test_a_pointer_from_outside_the_launch_needs_device_addresses(qualifier, level):
    ir = to_ir(f"{qualifier} int *p; __global__ void k(int *x) {{ *x = *p; }}", "cuda", level)
    (warning,) = build(ir, VULKAN).warnings
    assert "'p'" in warning.message and "--device-addresses" in warning.message
    assert not build(ir, VULKAN, device_addresses=True).warnings


def test_a_shuffle_beyond_a_smaller_warp_is_named():
    source = "__global__ void k(int *x) { *x = __nvvm_shfl_sync_down_i32(-1, *x, 16, 31); }"
    assert not build(to_ir(source), VULKAN).warnings
    assert "beyond a warp of 8" in build(to_ir(source), VULKAN, warp_size=8).warnings[0].message


@pytest.mark.parametrize(
    "frontend, names",
    [
        ("cuda", "__nv_normcdff __nv_rcbrtf __nv_j0f"),
        ("hip", "__ocml_ncdf_f32 __ocml_rcbrt_f32 __ocml_j0_f32"),
    ],
)
def test_special_functions(frontend, names):
    source = "".join(f"LIBRARY float {name}(float);" for name in names.split())
    calls = [f"x[{at}] = {name}(x[{at}]);" for at, name in enumerate(names.split())]
    ir = to_ir(f"{source} __global__ void k(float *x) {{ {' '.join(calls)} }}", frontend)
    expected = [(1 + math.erf(0.5**0.5)) / 2, 0.5, 0.7651976865579666]
    assert run(ir, "vulkan", [np.float32([1, 8, 1])], 1)[0] == pytest.approx(expected, rel=1e-6)


def test_numbas_warps_atomics_and_printing():
    from numba import cuda, typeof
    from with_numba.without_cuda import nvvm_ir

    @cuda.jit
    def kernel(x, most):
        i = cuda.threadIdx.x
        cuda.atomic.max(most, 0, x[i])
        x[i] = cuda.shfl_down_sync(cuda.activemask(), x[i], 1) + cuda.ballot_sync(255, i < 2)
        if i == 7:
            print("lane", i)

    arrays = [X[:8].astype(np.float32), np.zeros(1, np.float32)]
    result = build(nvvm_ir(kernel, tuple(map(typeof, arrays))), VULKAN, warp_size=8)
    (entry,), unused = result.reflection.entry_points, np.zeros(1, np.int32)
    arguments = []
    for array in arrays:  # as `fields` passes them
        length, size = np.int64(len(array)), np.int64(4)
        arguments += [unused, unused, length, size, array, length, size]
    found = kernels.launch(result, entry.name, arguments, 8, 8)
    assert found[4].tolist() == [*X[1:8] + 3, X[7] + 3]
    assert (found[11], found[-1]) == (X[:8].max(), "lane 7\n")
