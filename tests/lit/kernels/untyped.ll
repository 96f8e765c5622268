; With untyped pointers nothing is deduced, and nothing is cast.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_untyped_pointers %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_untyped_pointers %s -filetype=obj -o - | %validate-kernel

; CHECK-DAG: [[GLOBAL:%[0-9]+]] = OpTypeUntypedPointerKHR CrossWorkgroup
; CHECK-DAG: [[I32:%[0-9]+]] = OpTypeInt 32 0
; CHECK-DAG: [[I64:%[0-9]+]] = OpTypeInt 64 0
; CHECK: [[G:%[0-9]+]] = OpUntypedVariableKHR [[GLOBAL]] CrossWorkgroup [[I32]]
; CHECK: OpUntypedVariableKHR {{%[0-9]+}} Function [[GLOBAL]]
; CHECK-NEXT: [[A:%[0-9]+]] = OpUntypedInBoundsPtrAccessChainKHR [[GLOBAL]] [[I32]] [[G]]
; CHECK-NEXT: [[B:%[0-9]+]] = OpUntypedPtrAccessChainKHR [[GLOBAL]] [[I64]] [[A]]
; CHECK-NEXT: OpStore [[B]]
; CHECK-NEXT: OpStore {{%[0-9]+}} [[B]]
@g = addrspace(1) global i32 1

define spir_kernel void @k(i64 %i) {
  %slot = alloca ptr addrspace(1)
  %a = getelementptr inbounds i32, ptr addrspace(1) @g, i64 %i
  %b = getelementptr ptr, ptr addrspace(1) %a, i64 %i
  store float 1.0, ptr addrspace(1) %b
  store ptr addrspace(1) %b, ptr %slot
  ret void
}
