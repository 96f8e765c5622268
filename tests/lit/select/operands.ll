; Vectors, aggregates, memory operands and branches.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel

; CHECK-LABEL: Begin function composites
; CHECK: [[V:%[0-9]+]] = OpFunctionParameter
; CHECK: [[S:%[0-9]+]] = OpFunctionParameter
; CHECK: [[I:%[0-9]+]] = OpFunctionParameter
; CHECK: OpLabel
; CHECK-NEXT: OpCompositeExtract {{%[0-9]+}} [[V]] 3
; CHECK-NEXT: [[LANE:%[0-9]+]] = OpBitwiseAnd {{%[0-9]+}} [[I]]
; CHECK-NEXT: OpVectorExtractDynamic {{%[0-9]+}} [[V]] [[LANE]]
; CHECK-NEXT: OpCompositeInsert {{%[0-9]+}} [[I]] [[V]] 1
; CHECK-NEXT: [[LANE:%[0-9]+]] = OpBitwiseAnd {{%[0-9]+}} [[I]]
; CHECK-NEXT: OpVectorInsertDynamic {{%[0-9]+}} [[V]] [[I]] [[LANE]]
; CHECK-NEXT: OpVectorShuffle {{%[0-9]+}} [[V]] [[V]] 7 0
; CHECK-NEXT: OpCompositeExtract {{%[0-9]+}} [[S]] 1 0
; CHECK-NEXT: OpCompositeInsert {{%[0-9]+}} [[I]] [[S]] 1 1
define void @composites(<4 x i32> %v, { i8, [2 x i32] } %s, i32 %i) {
  extractelement <4 x i32> %v, i64 3
  extractelement <4 x i32> %v, i32 %i
  insertelement <4 x i32> %v, i32 %i, i32 1
  insertelement <4 x i32> %v, i32 %i, i32 %i
  shufflevector <4 x i32> %v, <4 x i32> %v, <2 x i32> <i32 7, i32 0>
  extractvalue { i8, [2 x i32] } %s, 1, 0
  insertvalue { i8, [2 x i32] } %s, i32 %i, 1, 1
  ret void
}

; An index that the input has clamped needs no second clamp, unless its limit is too high.
; CHECK-LABEL: Begin function clamped
; CHECK: [[LOW:%[0-9]+]] = OpSelect
; CHECK-NEXT: OpVectorExtractDynamic {{%[0-9]+}} {{%[0-9]+}} [[LOW]]
; CHECK: [[HIGH:%[0-9]+]] = OpSelect
; CHECK-NEXT: OpULessThan {{%[0-9]+}} [[HIGH]]
define void @clamped(<3 x i32> %v, i32 %i) {
  %below3 = icmp ult i32 %i, 3
  %low = select i1 %below3, i32 %i, i32 0
  extractelement <3 x i32> %v, i32 %low
  %below4 = icmp ult i32 %i, 4
  %high = select i1 %below4, i32 %i, i32 0
  extractelement <3 x i32> %v, i32 %high
  ret void
}

; CHECK-LABEL: Begin function memory
; CHECK: OpLoad {{.*}} Aligned 8
; CHECK-NEXT: OpLoad {{.*}} Volatile|Aligned 2
; CHECK-NEXT: OpStore {{.*}} Aligned|Nontemporal 16
define void @memory(ptr addrspace(1) %p) {
  %x = load i64, ptr addrspace(1) %p
  load volatile i64, ptr addrspace(1) %p, align 2
  store i64 %x, ptr addrspace(1) %p, align 16, !nontemporal !{i32 1}
  ret void
}

; CHECK-LABEL: Begin function branches
; CHECK: [[ENTRY:%[0-9]+]] = OpLabel
; CHECK-NEXT: OpSwitch {{%[0-9]+}} [[JOIN:%[0-9]+]] 5000000000 [[OTHER:%[0-9]+]]
; CHECK-NEXT: [[OTHER]] = OpLabel
; CHECK-NEXT: OpBranch [[JOIN]]
; CHECK-NEXT: [[JOIN]] = OpLabel
; CHECK-NEXT: [[PHI:%[0-9]+]] = OpPhi {{%[0-9]+ %[0-9]+}} [[ENTRY]] {{%[0-9]+}} [[OTHER]]
; CHECK-NEXT: OpReturnValue [[PHI]]
define i32 @branches(i64 %x, i1 %c) {
entry:
  switch i64 %x, label %join [ i64 5000000000, label %other ]
other:
  br i1 %c, label %join, label %join
join:
  %r = phi i32 [ 1, %entry ], [ 2, %other ], [ 2, %other ]
  ret i32 %r
}
