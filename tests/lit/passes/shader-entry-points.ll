; A size alone makes a compute shader, and a pixel shader gets its origin.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=shader-entry-points %s -o - | FileCheck %s

; CHECK: "spirv.entry"="GLCompute"
; CHECK: "spirv.entry"="Fragment"
; CHECK: !{ptr @sized, !"LocalSize", i32 8, i32 4, i32 1}
; CHECK: !{ptr @shade, !"OriginUpperLeft"}
define void @sized() "hlsl.numthreads"="8,4,1" {
  ret void
}

define void @shade() "hlsl.shader"="pixel" {
  ret void
}
