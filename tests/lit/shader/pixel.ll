; A pixel shader's inputs, outputs, derivatives and discard.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate
; RUN: spv-llc -mtriple=spirv-vulkan1.1 %s -o - | FileCheck %s --check-prefix=OLD
; RUN: spv-llc -mtriple=spirv-vulkan1.1 %s -filetype=obj -o - | spirv-val --target-env vulkan1.1 -

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

; CHECK: OpCapability DerivativeControl
; CHECK: OpEntryPoint Fragment [[MAIN:%[0-9]+]] "main"
; CHECK-DAG: OpExecutionMode [[MAIN]] OriginUpperLeft
; CHECK-DAG: OpExecutionMode [[MAIN]] DepthReplacing
; CHECK-DAG: OpName [[UV:%[0-9]+]] "uv"
; CHECK-DAG: OpName [[KIND:%[0-9]+]] "kind"
; CHECK-DAG: OpDecorate [[UV]] Location 0
; CHECK-DAG: OpDecorate [[UV]] NoPerspective
; CHECK-DAG: OpDecorate [[UV]] Centroid
; CHECK-DAG: OpDecorate [[KIND]] Location 1
; CHECK-DAG: OpDecorate [[KIND]] Flat
; CHECK-DAG: BuiltIn FragDepth
@uv = external addrspace(7) constant float, !spirv.Decorations !{!0, !{i32 13}, !{i32 16}}
@kind = external addrspace(7) constant i32, !spirv.Decorations !{!{i32 30, i32 1}}
@colour = external addrspace(8) global half, !spirv.Decorations !{!0}
@depth = external addrspace(8) global float, !spirv.Decorations !{!{i32 11, i32 22}}

; CHECK: OpDPdx %
; CHECK: OpDPdy %
; CHECK: OpDPdxCoarse
; CHECK: OpDPdyCoarse
; CHECK: OpDPdxFine
; CHECK: OpDPdyFine
; CHECK: OpFConvert
; CHECK: OpFConvert
; CHECK: OpFwidth
; CHECK: OpDemoteToHelperInvocation
; OLD: OpKill
define void @main() "hlsl.shader"="pixel" {
  %x = load float, ptr addrspace(7) @uv
  %a = call float @llvm.spv.ddx(float %x)
  %b = call float @llvm.spv.ddy(float %a)
  %c = call float @llvm.spv.ddx.coarse(float %b)
  %d = call float @llvm.spv.ddy.coarse(float %c)
  %e = call float @llvm.spv.ddx.fine(float %d)
  %f = call float @llvm.spv.ddy.fine(float %e)
  %narrow = fptrunc float %f to half
  %g = call half @llvm.spv.fwidth(half %narrow)
  store half %g, ptr addrspace(8) @colour
  store float %f, ptr addrspace(8) @depth
  %k = load i32, ptr addrspace(7) @kind
  %hidden = icmp eq i32 %k, 0
  br i1 %hidden, label %hide, label %end
hide:
  call void @llvm.spv.discard()
  br label %end
end:
  ret void
}

!0 = !{i32 30, i32 0}
