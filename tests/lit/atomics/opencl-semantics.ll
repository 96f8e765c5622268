; RUN: spv-llc -run-pass legalize-atomics %s -o - | FileCheck %s
; RUN: spv-llc -verify-machineinstrs -filetype=obj %s -o - | %validate-kernel

; Scopes: 0 CrossDevice, 1 Device, 2 Workgroup, 3 Subgroup, 4 Invocation.
; Semantics: 768 (WorkgroupMemory|CrossWorkgroupMemory), plus 2 Acquire, 4 Release,
; 8 AcquireRelease or 16 SequentiallyConsistent.

target triple = "spirv64-unknown-unknown"

define spir_kernel void @scopes(ptr addrspace(1) %p) {
; CHECK: @op.OpAtomicIAdd({{.*}}, i32 0, i32 0, i32 10)
  %a = atomicrmw add ptr addrspace(1) %p, i32 10 monotonic
; CHECK: @op.OpAtomicISub({{.*}}, i32 1, i32 770, i32 11)
  %b = atomicrmw sub ptr addrspace(1) %p, i32 11 syncscope("device") acquire
; CHECK: @op.OpAtomicSMax({{.*}}, i32 2, i32 772, i32 12)
  %c = atomicrmw max ptr addrspace(1) %p, i32 12 syncscope("workgroup") release
; CHECK: @op.OpAtomicUMin({{.*}}, i32 3, i32 776, i64 13)
  %d = atomicrmw umin ptr addrspace(1) %p, i64 13 syncscope("subgroup") acq_rel
; CHECK: @op.OpAtomicXor({{.*}}, i32 4, i32 784, i32 14)
  %e = atomicrmw xor ptr addrspace(1) %p, i32 14 syncscope("singlethread") seq_cst
; An unknown scope is the widest.
; CHECK: @op.OpAtomicOr({{.*}}, i32 0, i32 0, i32 15)
  %f = atomicrmw or ptr addrspace(1) %p, i32 15 syncscope("cluster") monotonic
; CHECK: @op.OpMemoryBarrier(i32 2, i32 784)
  fence syncscope("workgroup") seq_cst
  ret void
}

define spir_kernel void @exchanges(ptr addrspace(3) %p) {
; The new value comes before the expected one, and success is at least as strong as failure.
; CHECK: @op.OpAtomicCompareExchange({{.*}}, i32 0, i32 776, i32 770, i32 21, i32 20)
  %a = cmpxchg weak ptr addrspace(3) %p, i32 20, i32 21 release acquire
; CHECK: @op.OpAtomicCompareExchange({{.*}}, i32 0, i32 784, i32 784, i32 23, i32 22)
  %b = cmpxchg ptr addrspace(3) %p, i32 22, i32 23 monotonic seq_cst
; A byte that is known to start a word needs neither a shift nor a loop.
; CHECK-NOT: ptrtoint
; CHECK-NOT: OpAtomicCompareExchange
; CHECK: @op.OpAtomicAnd
  %c = atomicrmw and ptr addrspace(3) %p, i8 1 monotonic, align 4
  ret void
}
