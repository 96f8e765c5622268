; With untyped pointers, the chain to a matrix's element names the matrix's type and needs no cast.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_untyped_pointers,+SPV_KHR_cooperative_matrix %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_untyped_pointers,+SPV_KHR_cooperative_matrix %s -filetype=obj -o - | %validate-kernel

; CHECK: [[MATRIX:%[0-9]+]] = OpTypeCooperativeMatrixKHR
; CHECK: [[SLOT:%[0-9]+]] = OpUntypedVariableKHR [[POINTER:%[0-9]+]] Function [[MATRIX]]
; CHECK-NEXT: [[AT:%[0-9]+]] = OpUntypedAccessChainKHR [[POINTER]] [[MATRIX]] [[SLOT]]
; CHECK-NEXT: OpStore [[AT]]
define spir_kernel void @k(i32 %i) {
  %slot = alloca target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
  %at = call ptr @__spirv_AccessChain(ptr %slot, i32 %i)
  store float 1.0, ptr %at
  ret void
}

declare ptr @__spirv_AccessChain(ptr, i32)
