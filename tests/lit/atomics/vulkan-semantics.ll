; RUN: spv-llc -stop-after legalize-atomics %s -o - | FileCheck %s
; RUN: spv-llc -verify-machineinstrs -filetype=obj %s -o - | %validate
; RUN: spv-llc --vulkan-memory-model -filetype=obj %s -o - | %validate

; Scopes: 1 Device, 2 Workgroup, 4 Invocation.
; Semantics: 2368 (UniformMemory|WorkgroupMemory|ImageMemory), plus 2 Acquire, 4 Release or
; 8 AcquireRelease.

target triple = "spirv1.6-vulkan1.3"

@n = internal addrspace(3) global i32 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
; CHECK: @op.OpAtomicIAdd({{.*}}, i32 1, i32 0, i32 10)
  %a = atomicrmw volatile add ptr addrspace(3) @n, i32 10 monotonic
; CHECK: @op.OpAtomicExchange({{.*}}, i32 2, i32 2376, i32 11)
  %b = atomicrmw xchg ptr addrspace(3) @n, i32 11 syncscope("subgroup") seq_cst
; CHECK: @op.OpAtomicAnd({{.*}}, i32 4, i32 0, i32 12)
  %c = atomicrmw and ptr addrspace(3) @n, i32 12 syncscope("singlethread") seq_cst
; CHECK: @op.OpAtomicLoad({{.*}}, i32 1, i32 2370)
  %d = load atomic i32, ptr addrspace(3) @n seq_cst, align 4
; CHECK: @op.OpAtomicStore({{.*}}, i32 2, i32 2372, i32 13)
  store atomic i32 13, ptr addrspace(3) @n syncscope("workgroup") seq_cst, align 4
; CHECK: @op.OpAtomicCompareExchange({{.*}}, i32 1, i32 2376, i32 2370, i32 15, i32 14)
  %e = cmpxchg volatile ptr addrspace(3) @n, i32 14, i32 15 seq_cst seq_cst
; CHECK: @op.OpMemoryBarrier(i32 1, i32 2372)
; CHECK-NEXT: ret void
  fence release
  fence syncscope("singlethread") acquire
  ret void
}
