; Built-in variables, and what their use brings with it.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate
; RUN: spv-llc -O2 --vulkan-memory-model %s -filetype=obj -o - | %validate

target triple = "spirv1.6-unknown-vulkan1.3-library"

; CHECK-DAG: OpCapability ClipDistance
; CHECK-DAG: OpCapability SampleRateShading
; CHECK-DAG: OpExecutionMode {{%[0-9]+}} StencilRefReplacingEXT
; CHECK-DAG: OpDecorate [[HELPER:%[0-9]+]] BuiltIn HelperInvocation
; CHECK-DAG: OpDecorate [[HELPER]] Volatile
; CHECK-DAG: OpDecorate [[SAMPLE:%[0-9]+]] BuiltIn SampleId
; CHECK-DAG: OpDecorate [[SAMPLE]] Flat
; CHECK-NOT: BuiltIn SampleId
; CHECK: OpLoad {{%[0-9]+}} [[SAMPLE]]
; CHECK: OpLoad {{%[0-9]+}} [[SAMPLE]]
@clip = external addrspace(8) global [2 x float], !spirv.Decorations !{!{!"BuiltIn", !"ClipDistance"}}
@front = external addrspace(7) constant i1, !spirv.Decorations !{!{!"BuiltIn", !"FrontFacing"}}
@helper = external addrspace(7) global i1, !spirv.Decorations !{!{!"BuiltIn", !"HelperInvocation"}}
@sample = external addrspace(7) constant i32, !spirv.Decorations !{!{!"BuiltIn", !"SampleId"}}
@again = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 11, i32 18}}
@mask = external addrspace(8) global [1 x i32], !spirv.Decorations !{!{!"BuiltIn", !"SampleMask"}}
@stencil = external addrspace(8) global i32, !spirv.Decorations !{!{!"BuiltIn", !"FragStencilRefEXT"}}

define void @vertex() "hlsl.shader"="vertex" {
  store <2 x float> splat (float 1.0), ptr addrspace(8) @clip
  ret void
}

define void @pixel() "hlsl.shader"="pixel" {
  %a = load i32, ptr addrspace(7) @sample
  %b = load i32, ptr addrspace(7) @again
  %facing = load i1, ptr addrspace(7) @front
  br i1 %facing, label %end, label %hide
hide:
  call void @llvm.spv.discard()
  br label %end
end:
  %helping = load i1, ptr addrspace(7) @helper
  %lane = call i32 @llvm.spv.subgroup.local.invocation.id()
  %c = select i1 %helping, i32 %b, i32 %lane
  store i32 %a, ptr addrspace(8) @mask
  store i32 %c, ptr addrspace(8) @stencil
  ret void
}
