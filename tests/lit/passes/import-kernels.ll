; A flat parameter is global memory, an alloca is private, and what no kernel reaches is gone.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=import-kernels %s -o - | FileCheck %s

; CHECK: @table = internal addrspace(2) constant
; CHECK-NOT: @unreached
; CHECK: define spir_kernel void @k(ptr addrspace(1) %x)
; CHECK: %own = alloca i32
; CHECK: load i32, ptr addrspace(2) @table
; CHECK: store i32 %v, ptr %own
; CHECK: atomicrmw add ptr addrspace(1) %x, i32 %v syncscope("workgroup")
; CHECK-NOT: @unreached
@table = internal addrspace(4) constant i32 7

define ptx_kernel void @k(ptr %x) {
  %own = alloca i32
  %v = load i32, ptr addrspace(4) @table
  store i32 %v, ptr %own
  %old = atomicrmw add ptr %x, i32 %v syncscope("block") monotonic
  ret void
}

define void @unreached() {
  call void asm "trap;", ""()
  ret void
}
