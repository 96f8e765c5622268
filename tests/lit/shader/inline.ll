; Types spelt as SPIR-V instructions, and decorations on inputs and on bindings.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

; CHECK-DAG: OpCapability InputAttachment
; CHECK-DAG: InputAttachmentIndex 3
; CHECK-DAG: Coherent
; CHECK-DAG: [[FLOAT:%[0-9]+]] = OpTypeFloat 32
; CHECK-DAG: [[PAIR:%[0-9]+]] = OpTypeVector [[FLOAT]] 2
; CHECK-DAG: [[FIVE:%[0-9]+]] = OpConstant {{%[0-9]+}} 5
; CHECK-DAG: OpTypeArray [[PAIR]] [[FIVE]]
%Two = type target("spirv.Literal", target("spirv.IntegralConstant", i32, 2))
%Pair = type target("spirv.Type", float, %Two, 23, 8, 4)
%Pairs = type target("spirv.Type", %Pair, target("spirv.IntegralConstant", i32, 5), 28, 40, 4)
%Attachment = type target("spirv.Image", float, 6, 2, 0, 0, 2, 0)
%Buffer = type target("spirv.VulkanBuffer", [0 x { %Pair, float }], 12, 1)

@kept = internal addrspace(10) global %Pairs poison

define void @main() "hlsl.shader"="pixel" {
  %attachment = call %Attachment @llvm.spv.resource.handlefrombinding(
    i32 0, i32 0, i32 1, i32 0, ptr null), !spirv.Decorations !{!{!"InputAttachmentIndex", i32 3}}
  %buffer = call %Buffer @llvm.spv.resource.handlefrombinding(
    i32 0, i32 1, i32 1, i32 0, ptr null), !spirv.Decorations !{!{!"Coherent"}}
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 0)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Buffer %buffer, i32 1)
  %pair = load %Pair, ptr addrspace(11) %from
  store %Pair %pair, ptr addrspace(11) %to

  %red = call float @llvm.spv.resource.load.typedbuffer(%Attachment %attachment, <2 x i32> zeroinitializer)
  %after = getelementptr i8, ptr addrspace(11) %to, i32 8
  store float %red, ptr addrspace(11) %after

  %pairs = load volatile %Pairs, ptr addrspace(10) @kept
  store volatile %Pairs %pairs, ptr addrspace(10) @kept
  ret void
}
