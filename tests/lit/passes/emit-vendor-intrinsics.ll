; Both vendors' names are one operation, and only the fast one is less accurate.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=emit-vendor-intrinsics %s -o - | FileCheck %s

; CHECK: %a = call accurate float @op.llvm.sin(float %x)
; CHECK: %b = call accurate float @op.llvm.sin(float %a)
; CHECK: %c = call float @"op.OpenCL.std/native_sin"(float %b)
define float @f(float %x) {
  %a = call float @__nv_sinf(float %x)
  %b = call float @__ocml_sin_f32(float %a)
  %c = call float @__nv_fast_sinf(float %b)
  ret float %c
}

declare float @__nv_sinf(float)
declare float @__ocml_sin_f32(float)
declare float @__nv_fast_sinf(float)
