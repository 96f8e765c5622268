; OpenCL defines no atomic on an invocation's own memory, however it is spelt.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -filetype=obj %s -o - | %validate-kernel

; CHECK-NOT: OpAtomic
; CHECK: OpIAdd
; CHECK-NOT: OpAtomic
define spir_kernel void @k(ptr addrspace(1) %out) {
  %own = alloca i32
  store i32 1, ptr %own
  %old = call i32 @__spirv_AtomicIAdd(ptr %own, i32 1, i32 0, i32 2)
  store i32 %old, ptr addrspace(1) %out
  %flat = addrspacecast ptr %own to ptr addrspace(4)
  call void @__spirv_AtomicFlagClear(ptr addrspace(4) %flat, i32 1, i32 0)
  ret void
}

declare i32 @__spirv_AtomicIAdd(ptr, i32, i32, i32)
declare void @__spirv_AtomicFlagClear(ptr addrspace(4), i32, i32)
