; A hint is dropped or answered cautiously, unless an enabled extension can carry it.
; RUN: spv-llc -O0 %s -stop-after=emit-intrinsics -o - | FileCheck %s
; RUN: spv-llc -O0 --spirv-ext=+SPV_KHR_expect_assume %s -o - | FileCheck %s --check-prefix=CARRIED
; RUN: spv-llc -O0 --spirv-ext=+SPV_KHR_expect_assume %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 %s -o %t 2>&1 | FileCheck %s --check-prefix=WARNED

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: @hints(
; CHECK-NEXT: %r = select i1 false, i64 %x, i64 -1
; CARRIED: OpAssumeTrueKHR
; CARRIED-NEXT: OpExpectKHR
define spir_func i64 @hints(ptr %p, i64 %x, i1 %c) {
  call void @llvm.assume(i1 %c)
  %likely = call i64 @llvm.expect.i64(i64 %x, i64 0)
  %same = call ptr @llvm.launder.invariant.group.p0(ptr %p)
  call void @llvm.prefetch.p0(ptr %same, i32 0, i32 3, i32 1)
  %size = call i64 @llvm.objectsize.i64.p0(ptr %same, i1 false, i1 true, i1 false)
  %known = call i1 @llvm.is.constant.i64(i64 %x)
  %r = select i1 %known, i64 %likely, i64 %size
  ret i64 %r
}

; WARNED: warning: a trap cannot stop the callers of @stops
; WARNED: warning: fadd rounds to nearest in SPIR-V, although the call assumes round.upward
define spir_func void @stops() {
  call void @llvm.trap()
  unreachable
}

; CARRIED: OpFAdd
define spir_func float @upward(float %x) strictfp {
  %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret float %r
}

declare void @llvm.assume(i1)
declare i64 @llvm.expect.i64(i64, i64)
declare ptr @llvm.launder.invariant.group.p0(ptr)
declare void @llvm.prefetch.p0(ptr, i32, i32, i32)
declare i64 @llvm.objectsize.i64.p0(ptr, i1, i1, i1)
declare i1 @llvm.is.constant.i64(i64)
declare void @llvm.trap()
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
