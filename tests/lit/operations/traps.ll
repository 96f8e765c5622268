; In a kernel, a call that may trap stops its caller if nothing can follow it, and else has a warning.
; RUN: spv-llc -O0 %s -stop-after=emit-intrinsics -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 %s -o %t 2>&1 | FileCheck %s --check-prefix=WARNED

target triple = "spirv64-unknown-unknown"

define internal spir_func void @panic() {
  call void @llvm.trap()
  unreachable
}

; CHECK: call spir_func void @panic()
; CHECK-NEXT: ret void
define spir_kernel void @stopped() {
  call spir_func void @panic()
  unreachable
}

; WARNED: warning: a trap within this call cannot stop its caller
; WARNED-NEXT: call spir_func void @panic() cold
define spir_kernel void @goes_on(ptr addrspace(1) %out) {
  call spir_func void @panic() cold
  store i32 1, ptr addrspace(1) %out
  ret void
}

declare void @llvm.trap()
