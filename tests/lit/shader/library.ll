; Each entry point of a library has its own stage, modes and interface.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-unknown-vulkan1.3-library"

; CHECK: OpEntryPoint Vertex {{%[0-9]+}} "vertex" [[VIEW:%[0-9]+]] [[POSITION:%[0-9]+]]{{$}}
; CHECK: OpEntryPoint Fragment {{%[0-9]+}} "pixel" {{%[0-9]+ %[0-9]+$}}
; CHECK: OpEntryPoint GLCompute [[ROWS:%[0-9]+]] "rows"
; CHECK: OpEntryPoint GLCompute [[SQUARES:%[0-9]+]] "squares"
; CHECK-DAG: OpExecutionMode [[ROWS]] DerivativeGroupLinearKHR
; CHECK-DAG: OpExecutionMode [[ROWS]] MaximallyReconvergesKHR
; CHECK-DAG: OpExecutionMode [[SQUARES]] DerivativeGroupQuadsKHR

; The pixel shader's copy of this must be Flat, and the vertex shader's must not.
@view = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 11, i32 4440}}
@position = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 11, i32 0}}
@target = external addrspace(8) global i32, !spirv.Decorations !{!{i32 30, i32 0}}
@shared = internal addrspace(3) global float undef

define void @vertex() "hlsl.shader"="vertex" {
  %view = load i32, ptr addrspace(7) @view
  store i32 %view, ptr addrspace(8) @position
  ret void
}

define void @pixel() "hlsl.shader"="pixel" {
  %view = load i32, ptr addrspace(7) @view
  store i32 %view, ptr addrspace(8) @target
  ret void
}

define void @rows() #0 {
  %x = load float, ptr addrspace(3) @shared
  %slope = call float @llvm.spv.ddx(float %x)
  store float %slope, ptr addrspace(3) @shared
  ret void
}

define void @squares() "hlsl.shader"="compute" "hlsl.numthreads"="2,2,1" {
  call void @rows()
  ret void
}

attributes #0 = {
  "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" "enable-maximal-reconvergence"="true"
}
