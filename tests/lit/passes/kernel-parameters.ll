; A Boolean parameter is a byte.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=kernel-parameters %s -o - | FileCheck %s

; CHECK: define spir_kernel void @k(i8 %flag, ptr addrspace(1) %out)
; CHECK: trunc i8 %flag to i1
define spir_kernel void @k(i1 %flag, ptr addrspace(1) %out) "spirv.entry"="Kernel" {
  store i1 %flag, ptr addrspace(1) %out
  ret void
}
