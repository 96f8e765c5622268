"""Cooperative matrices on lavapipe against NumPy, and the same code as valid kernels."""

import re

import numpy as np
import pytest
from support import vulkan
from support.oracles import VULKAN, build

EXTENSIONS = ["SPV_KHR_cooperative_matrix"]
SQUARES = np.arange(128, dtype=np.float32).reshape(2, 8, 8) * 1.5 - 70
X, Y = SQUARES
COMMON = """
%M = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
%I = type target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 2)
%joint = type { %M }
@shared = internal addrspace(3) global [80 x i32] poison
declare %M @__spirv_CooperativeMatrixLoadKHR(BUFFER, i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR(BUFFER, %M, i32, i32)
declare %M @__spirv_CooperativeMatrixLoadKHR.w(ptr addrspace(3), i32, i32)
declare void @__spirv_CooperativeMatrixStoreKHR.w(ptr addrspace(3), %M, i32, i32)
declare i32 @__spirv_CooperativeMatrixLengthKHR(%M)
declare %M @__spirv_CompositeConstruct(float)
declare %M @__spirv_FSub(%M, %M)
declare %M @__spirv_FNegate(%M)
declare %M @__spirv_MatrixTimesScalar(%M, float)
declare %I @__spirv_ConvertFToS(%M)
declare %I @__spirv_IMul(%I, %I)
declare %M @__spirv_ConvertSToF(%I)
declare ptr @__spirv_AccessChain(ptr, i32)
declare void @__spirv_ControlBarrier(i32, i32, i32)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define internal %M @difference(%M %x, %M %y) noinline {
  %d = call %M @__spirv_FSub(%M %x, %M %y)
  ret %M %d
}

define internal void @square_each(ptr %m) noinline {
entry:
  %whole = load %M, ptr %m
  %length = call i32 @__spirv_CooperativeMatrixLengthKHR(%M %whole)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = call ptr @__spirv_AccessChain(ptr %m, i32 %i)
  %old = load float, ptr %at
  %new = fmul float %old, %old
  store float %new, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %length
  br i1 %more, label %loop, label %done
done:
  ret void
}
"""
SHADER = """
%Buffer = type target("spirv.VulkanBuffer", [0 x float], 12, 1)
@name = private constant [3 x i8] c"io\\00"
declare %Buffer @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare BUFFER @llvm.spv.resource.getpointer(%Buffer, i32)
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
entry:
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %io = call BUFFER @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
"""
KERNEL = "define spir_kernel void @main(BUFFER %io) {\nentry:\n"
# Each case makes %r of the matrices %x and %y. %one is 1 and %yes true, but only at run time.
AROUND = """
  %second = getelementptr i8, BUFFER %io, i32 256
  %x = call %M @__spirv_CooperativeMatrixLoadKHR(BUFFER %io, i32 0, i32 8)
  %y = call %M @__spirv_CooperativeMatrixLoadKHR(BUFFER %second, i32 0, i32 8)
  %corner = load float, BUFFER %second
  %yes = fcmp ogt float %corner, 0.0
  %one = zext i1 %yes to i32
  CASE
  call void @__spirv_CooperativeMatrixStoreKHR(BUFFER %io, %M %r, i32 0, i32 8)
  ret void
}"""
CASES = {
    "arithmetic": (
        """%n = call %M @__spirv_FNegate(%M %x)
        %s = call %M @__spirv_MatrixTimesScalar(%M %y, float 0.5)
        %r = call %M @difference(%M %n, %M %s)""",
        -X - Y / 2,
    ),
    "conversions": (
        """%i = call %I @__spirv_ConvertFToS(%M %x)
        %j = call %I @__spirv_ConvertFToS(%M %y)
        %k = call %I @__spirv_IMul(%I %i, %I %j)
        %r = call %M @__spirv_ConvertSToF(%I %k)""",
        np.trunc(X) * np.trunc(Y),
    ),
    "computed layouts": (
        """%zero = sub i32 %one, 1
        %t = call %M @__spirv_CooperativeMatrixLoadKHR(BUFFER %io, i32 %one, i32 8)
        call void @__spirv_CooperativeMatrixStoreKHR(BUFFER %second, %M %y, i32 %zero, i32 8)
        %r = call %M @__spirv_FSub(%M %t, %M %y)""",
        X.T - Y,
    ),
    "select": ("%r = select i1 %yes, %M %y, %M %x", Y),
    "phi": (
        """%c = call %M @__spirv_CompositeConstruct(float %corner)
        br i1 %yes, label %then, label %join
        then:
        %d = call %M @__spirv_FSub(%M %x, %M %c)
        br label %join
        join:
        %r = phi %M [ %d, %then ], [ poison, %entry ]""",
        X - Y[0, 0],
    ),
    "wrapper as a value": (
        """%w = insertvalue %joint poison, %M %y, 0
        %slot = alloca %joint
        store %joint %w, ptr %slot
        call void @square_each(ptr %slot)
        %v = load %joint, ptr %slot
        %r = extractvalue %joint %v, 0""",
        Y * Y,
    ),
    "wrapper copied": (
        """%from = alloca %joint
        %to = alloca %joint
        store %M %x, ptr %from
        call void @llvm.memcpy.p0.p0.i64(ptr align 8 %to, ptr align 8 %from, i64 8, i1 false)
        call void @square_each(ptr %to)
        %a = load %M, ptr %to
        %b = load %M, ptr %from
        %r = call %M @__spirv_FSub(%M %a, %M %b)""",
        X * X - X,
    ),
    "array of wrappers": (
        """%pair = alloca [2 x %joint]
        %last = getelementptr inbounds i8, ptr %pair, i32 8
        store %M %x, ptr %pair
        store %M %y, ptr %last
        %picked = getelementptr inbounds %joint, ptr %pair, i32 %one
        call void @square_each(ptr %picked)
        %a = load %M, ptr %last
        %b = load %M, ptr %pair
        %r = call %M @__spirv_FSub(%M %a, %M %b)""",
        Y * Y - X,
    ),
    "transposed in workgroup memory of another type": (
        """%at = getelementptr i32, ptr addrspace(3) @shared, i32 8
        call void @__spirv_CooperativeMatrixStoreKHR.w(ptr addrspace(3) %at, %M %x, i32 0, i32 8)
        call void @__spirv_ControlBarrier(i32 2, i32 2, i32 264)
        %r = call %M @__spirv_CooperativeMatrixLoadKHR.w(ptr addrspace(3) %at, i32 1, i32 8)""",
        X.T,
    ),
}


def module(start, space, case):
    text = COMMON + start + AROUND.replace("CASE", CASES[case][0])
    return text.replace("BUFFER", f"ptr addrspace({space})")


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize("case", CASES)
def test_shader(case, level):
    result = build(module(SHADER, 11, case), VULKAN, extensions=EXTENSIONS, opt_level=level)
    assert np.array_equal(vulkan.run(result.binary, {0: SQUARES})[0], [CASES[case][1], Y])


@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize("case", CASES)
def test_kernel_reaches_matrices_by_their_type(case, level):
    """PoCL has no matrices. They have no size, so no cast or count of bytes may reach one."""
    text = module(KERNEL, 1, case)
    result = build(text, "spirv64-unknown-unknown", extensions=EXTENSIONS, opt_level=level)
    assert "OpCooperativeMatrixStoreKHR" in result.assembly
    assert not re.findall(
        r"OpCopyMemorySized|OpTypePointer Function %\w*(?:char|i8)", result.assembly
    )


@pytest.mark.parametrize("m, k, n", [(8, 8, 8), (24, 40, 16), (13, 21, 30)])
def test_the_example(m, k, n):
    rng = np.random.default_rng(m)
    a, b = (rng.integers(-40, 40, shape).astype(np.float16) / 4 for shape in ((m, k), (k, n)))
    product = vulkan.LAVAPIPE.call("matmul.multiply", "multiply", a, b)
    assert np.array_equal(product, a.astype(float) @ b.astype(float))
