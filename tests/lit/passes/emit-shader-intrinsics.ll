; A lanewise operation waits for legalization, and any other is lowered at once.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=emit-shader-intrinsics %s -o - | FileCheck %s

; CHECK: %low = call float @op.saturate(float %x)
; CHECK: @"op.GLSL.std.450/Length"(float %low)
; CHECK-NOT: declare
define float @f(float %x) {
  %low = call float @llvm.spv.saturate.f32(float %x)
  %size = call float @llvm.spv.length.f32(float %low)
  ret float %size
}
