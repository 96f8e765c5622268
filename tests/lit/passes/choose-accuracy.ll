; RUN: spv-llc -run-pass=choose-accuracy %s -o - | filecheck %s
; RUN: spv-llc -run-pass=choose-accuracy --maths=native %s -o - | filecheck %s --check-prefix NATIVE
target triple = "spirv1.6-vulkan1.3"

; CHECK: %a = call accurate float @llvm.sin.f32(
; CHECK-NEXT: %b = call afn float @llvm.sin.f32(
; CHECK-NEXT: %c = call accurate float @op.divide(
; CHECK-NEXT: %d = call float @op.divide(
; CHECK-NEXT: %e = fdiv arcp
; NATIVE: %a = call afn float @llvm.sin.f32(
; NATIVE: %c = fdiv float
define spir_kernel void @k(ptr addrspace(1) %p, float %x) {
  %a = call float @llvm.sin.f32(float %x)
  %b = call afn float @llvm.sin.f32(float %a)
  %c = fdiv float %b, %x
  %d = fdiv float %c, %x, !fpmath !0
  %e = fdiv arcp float %d, %x
  store float %e, ptr addrspace(1) %p
  ret void
}

!0 = !{float 2.5}
