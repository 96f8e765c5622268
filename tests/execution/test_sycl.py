"""C++ device code that declares its builtins as the SYCL headers do, compiled by clang."""

import numpy as np
import pytest
from support import opencl
from support.opencl import Image, Sampler
from support.oracles import OPENCL, build

HEADER = """
namespace __spv {
struct Scope { enum Flag : unsigned { Device = 1, Workgroup = 2, Subgroup = 3 }; };
struct MemorySemanticsMask { enum Flag : unsigned { None = 0, Barrier = 0x110 }; };
}
using Scope = __spv::Scope;
using Mask = __spv::MemorySemanticsMask;
extern "C" { extern const __global ulong3 __spirv_BuiltInLocalInvocationId; }
size_t __spirv_BuiltInWorkgroupSize(int);
void __spirv_ControlBarrier(Scope::Flag, Scope::Flag, Mask::Flag);
template <class T> T __spirv_GroupSMax(Scope::Flag, unsigned, T);
template <class T> T __spirv_AtomicUMax(__global T *, Scope::Flag, Mask::Flag, T);
template <class T> T __spirv_ocl_s_abs(T);
float __spirv_ocl_fract(float, float *);
char2 __spirv_IsInf(float2);
uchar __spirv_ConvertFToU_Ruchar_sat_rtp(float);
__global void *__spirv_GenericCastToPtr_ToGlobal(void *, int);
inline size_t id() { return __spirv_BuiltInLocalInvocationId.x; }
"""
NUMBERS = """
kernel void test(__global int *in, __global int *rows, __global uint *largest) {
  int x = in[id()];
  __spirv_ControlBarrier(Scope::Workgroup, Scope::Workgroup, Mask::Barrier);
  __spirv_AtomicUMax(largest, Scope::Device, Mask::None, uint(x));
  float whole, part = __spirv_ocl_fract(x / 4.0f, &whole);
  auto out = (__global int *)__spirv_GenericCastToPtr_ToGlobal(rows + id(), 5);
  size_t row = __spirv_BuiltInWorkgroupSize(0);
  out[0] = __spirv_GroupSMax(Scope::Workgroup, 1, x);
  out[row] = __spirv_ocl_s_abs(x);
  out[2 * row] = __spirv_ConvertFToU_Ruchar_sat_rtp(100 * whole + part);
  out[3 * row] = __spirv_IsInf(float2(x * 1e38f)).y;
}"""
HOISTED = """
target triple = "spirv64v1.4-unknown-unknown"
%Image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%Sampled = type target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0)
declare %Sampled @__spirv_SampledImage(%Image, target("spirv.Sampler"))
declare <4 x float> @__spirv_ImageSampleExplicitLod(%Sampled, <2 x i32>, i32, float)
define spir_kernel void @test(%Image %i, target("spirv.Sampler") %s, ptr addrspace(1) %out, i32 %x) {
  %both = call %Sampled @__spirv_SampledImage(%Image %i, target("spirv.Sampler") %s)
  %wanted = icmp sge i32 %x, 0
  br i1 %wanted, label %read, label %done
read:
  %at = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0
  %t = call <4 x float> @__spirv_ImageSampleExplicitLod(%Sampled %both, <2 x i32> %at, i32 2, float 0.0)
  store <4 x float> %t, ptr addrspace(1) %out
  br label %done
done:
  ret void
}"""  # noqa: E501


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_templates_enumerations_and_variables(level):
    ir = opencl.to_ir(HEADER + NUMBERS, "-x", "clcpp", "-cl-std=clc++2021", level, target="spir64")
    given = np.array([-3, 5, 2, 13], np.int32)
    arguments = [given, np.zeros((4, 4), np.int32), np.zeros(1, np.uint32)]
    _, rows, largest = opencl.run(build(ir, OPENCL).binary, "test", arguments, (4,), (4,))
    assert rows.tolist() == [[-3, 5, 5, 13], [3, 5, 2, 13], [0, 101, 1, 255], [0, -1, 0, -1]]
    assert largest == 2**32 - 3


def test_a_sampled_image_that_is_made_in_another_block():
    texels = np.arange(16, dtype=np.float32).reshape(2, 2, 4)
    sampler = Sampler(False, "CLAMP_TO_EDGE", "NEAREST")
    arguments = [Image("2D", texels), sampler, np.zeros(4, np.float32), np.int32(7)]
    assert np.array_equal(opencl.run(build(HOISTED).binary, "test", arguments)[2], texels[0, 1])
