; A size comes from the entry point, from the option, or else from the pipeline.
; RUN: spv-llc -run-pass=shader-entry-points --workgroup-size=8,2 %s -o - | FileCheck %s
; RUN: spv-llc %s -o - | FileCheck %s --check-prefix=PIPELINE
; RUN: not spv-llc --workgroup-size=8,0 %s -o - 2>&1 | FileCheck %s --check-prefix=BAD

target triple = "spirv1.6-vulkan1.3"

; CHECK-DAG: !{ptr @required, !"LocalSize", i32 64, i32 1, i32 1}
; CHECK-DAG: !{ptr @kernel, !"LocalSize", i32 8, i32 2, i32 1}
; CHECK-DAG: !{ptr @shader, !"LocalSize", i32 8, i32 2, i32 1}

; PIPELINE:         LocalSize 64 1 1
; PIPELINE-COUNT-2: LocalSizeId
; PIPELINE-NOT:     BuiltIn WorkgroupSize

; BAD: --workgroup-size needs one to three positive integers, not '8,0'

define spir_kernel void @required() !reqd_work_group_size !{i32 64} {
  ret void
}

define spir_kernel void @kernel() {
  ret void
}

define void @shader() "hlsl.shader"="compute" {
  ret void
}
