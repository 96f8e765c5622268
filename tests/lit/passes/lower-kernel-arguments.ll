; A pointer becomes a buffer, and a value a push constant.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=lower-kernel-arguments %s -o - | FileCheck %s

; CHECK-DAG: addrspace(11) global
; CHECK-DAG: addrspace(13) global
; CHECK: define spir_kernel void @fill()
; CHECK: !"ArgumentStorageBuffer"
define spir_kernel void @fill(ptr addrspace(1) %x, float %value) "spirv.entry"="GLCompute" {
  store float %value, ptr addrspace(1) %x
  ret void
}
