; The suffix goes, a hint is dropped, and a reduction is expanded.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=emit-intrinsics %s -o - | FileCheck %s

; CHECK: %root = call float @op.llvm.sqrt(float %x)
; CHECK-NOT: assume
; CHECK: %least = call float @op.llvm.minnum(
define float @f(float %x, <2 x float> %v, i1 %c) {
  %root = call float @llvm.sqrt.f32(float %x)
  call void @llvm.assume(i1 %c)
  %least = call float @llvm.vector.reduce.fmin.v2f32(<2 x float> %v)
  ret float %least
}
