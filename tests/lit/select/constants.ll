; Constants are spelt as llc spells them, and an address in one is a constant operation.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel

; CHECK-DAG: [[I32:%[0-9]+]] = OpTypeInt 32 0
; CHECK-DAG: [[PAIR:%[0-9]+]] = OpTypeVector [[I32]] 2
; CHECK-DAG: [[ZERO:%[0-9]+]] = OpConstantNull [[I32]]
; CHECK-DAG: [[ONES:%[0-9]+]] = OpConstant [[I32]] 4294967295
; CHECK-DAG: [[MIXED:%[0-9]+]] = OpConstantComposite [[PAIR]] [[ZERO]] [[ONES]]
; CHECK-DAG: [[X:%[0-9]+]] = OpVariable {{%[0-9]+}} CrossWorkgroup [[MIXED]]
@x = addrspace(1) global <2 x i32> <i32 0, i32 -1>

; CHECK: [[ZEROS:%[0-9]+]] = OpConstantNull [[PAIR]]
; CHECK: OpVariable {{%[0-9]+}} CrossWorkgroup [[ZEROS]]
@zeros = addrspace(1) global <2 x i32> <i32 0, i32 0>

; CHECK: OpVariable {{%[0-9]+}} UniformConstant [[ZEROS]]
@unset = addrspace(2) constant <2 x i32> undef

; CHECK: [[AT:%[0-9]+]] = OpSpecConstantOp {{%[0-9]+}} InBoundsPtrAccessChain [[X]] [[ZERO]]
; CHECK: [[GENERIC:%[0-9]+]] = OpSpecConstantOp {{%[0-9]+}} PtrCastToGeneric [[X]]
; CHECK: [[NUMBER:%[0-9]+]] = OpSpecConstantOp [[I32]] ConvertPtrToU [[X]]
; CHECK: OpSpecConstantComposite {{%[0-9]+}} [[AT]] [[GENERIC]] [[NUMBER]]
@addresses = addrspace(1) global { ptr addrspace(1), ptr addrspace(4), i32 } {
  ptr addrspace(1) @x,
  ptr addrspace(4) addrspacecast (ptr addrspace(1) @x to ptr addrspace(4)),
  i32 ptrtoint (ptr addrspace(1) @x to i32)
}
