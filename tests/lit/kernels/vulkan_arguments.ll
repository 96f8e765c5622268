; Parameters and program-scope variables become descriptors, push constants and Workgroup arrays.
; RUN: spv-llc -run-pass=lower-kernel-arguments %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-vulkan1.3"

; CHECK-NOT: @counter =
; CHECK-DAG: @tile = internal addrspace(3) global [0 x float] {{.*}} !spirv.LengthId
; CHECK-DAG: @pairs = internal addrspace(11) global [0 x <2 x float>]
; CHECK-DAG: @k.values = internal addrspace(13) global target("spirv.$Struct", [2 x i32], i64, 16, 0, 8)
; CHECK-DAG: @program.variables = internal addrspace(11) global [0 x i64]
@counter = addrspace(1) global i64 258

; CHECK:     define spir_kernel void @k()
; CHECK:     load i8, ptr addrspace(13)
define spir_kernel void @k(i8 %small, ptr addrspace(1) %pairs, ptr addrspace(3) %tile, i64 %wide) "spirv.entry"="GLCompute" {
  %at = getelementptr <2 x float>, ptr addrspace(1) %pairs, i8 %small
  %pair = load <2 x float>, ptr addrspace(1) %at
  %x = extractelement <2 x float> %pair, i32 1
  store float %x, ptr addrspace(3) %tile
  store i64 %wide, ptr addrspace(1) @counter
  ret void
}

; CHECK-DAG: !{!"SpecConstantWorkgroupSize", i32 0, i32 1, i32 2}
; CHECK-DAG: !{!"ArgumentPodPushConstant", !{{[0-9]+}}, i32 0, i32 0, i32 1,
; CHECK-DAG: !{!"ArgumentStorageBuffer", !{{[0-9]+}}, i32 1, i32 0, i32 0,
; CHECK-DAG: !{!"ArgumentWorkgroup", !{{[0-9]+}}, i32 2, i32 3, i32 4,
; CHECK-DAG: !{!"ArgumentPodPushConstant", !{{[0-9]+}}, i32 3, i32 8, i32 8,
; CHECK-DAG: !{!"ProgramScopeVariablesStorageBuffer", i32 1, i32 1, !"0201000000000000"}
; CHECK-DAG: !{!"NonWritable"}
