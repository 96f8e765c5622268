; RUN: not spv-llc %s -o - 2>&1 | FileCheck %s

target triple = "spirv64-unknown-unknown"

define spir_kernel void @wide(ptr addrspace(1) %p) {
; CHECK: refused.ll:7:3: error: an atomic access to i128 has 128 bits, and SPIR-V's have at most 64
  %a = atomicrmw add ptr addrspace(1) %p, i128 1 monotonic
  ret void
}

define spir_kernel void @unaligned(ptr addrspace(1) %p) {
; CHECK: refused.ll:13:3: error: an atomic access to i32 must be aligned to 4 bytes, not 2
  %a = load atomic i32, ptr addrspace(1) %p monotonic, align 2
  ret void
}
