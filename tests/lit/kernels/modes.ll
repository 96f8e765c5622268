; Kernel metadata as execution modes. A kernel that is called gets a wrapper.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel

; CHECK: OpEntryPoint Kernel [[CALLER:%[0-9]+]] "caller"
; CHECK-NEXT: OpEntryPoint Kernel [[START:%[0-9]+]] "spirv.initializer"
; CHECK-NEXT: OpEntryPoint Kernel [[K:%[0-9]+]] "k"
; CHECK-NEXT: OpExecutionMode [[CALLER]] DenormPreserve 32
; CHECK-NEXT: OpExecutionMode [[CALLER]] DenormPreserve 16
; CHECK-NEXT: OpExecutionModeId [[CALLER]] LocalSizeId
; CHECK-NEXT: OpExecutionMode [[START]] Initializer
; CHECK-NEXT: OpExecutionMode [[K]] LocalSize 8 4 1
; CHECK-NEXT: OpExecutionMode [[K]] LocalSizeHint 2 1 1
; CHECK-NEXT: OpExecutionMode [[K]] VecTypeHint 262149
; CHECK-NEXT: OpExecutionMode [[K]] SubgroupSize 16
; CHECK-NEXT: OpSource
define spir_kernel void @k() !reqd_work_group_size !{i32 8, i64 4} !work_group_size_hint !{i32 2}
    !vec_type_hint !{<4 x float> poison, i32 0} !intel_reqd_sub_group_size !{i32 16}
    !max_global_work_dim !{i32 1} {
  ret void
}

define spir_kernel void @caller() {
  call spir_kernel void @k()
  ret void
}

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @k, ptr null }]

!spirv.ExecutionMode = !{!0, !1, !0, !2}
!0 = !{ptr @caller, i32 4459, i32 32}
!1 = !{ptr @caller, i32 4459, i32 16}
!2 = !{ptr @caller, i32 38, i32 1, i32 2, i32 3}
