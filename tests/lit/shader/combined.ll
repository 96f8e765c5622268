; A combined image sampler is bound as any resource is, and sampled by a SPIR-V instruction.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

; CHECK: [[COMBINED:%[0-9]+]] = OpTypeSampledImage
; CHECK: [[LOADED:%[0-9]+]] = OpLoad [[COMBINED]]
; CHECK: OpImageSampleExplicitLod {{%[0-9]+}} [[LOADED]]

target triple = "spirv1.6-unknown-vulkan1.3"

%I = type target("spirv.SampledImage", float, 1, 2, 0, 0, 1, 0)
@s = internal addrspace(3) global <4 x float> undef

declare <4 x float> @__spirv_ImageSampleExplicitLod(%I, <2 x float>, i32, float)

define void @main() "hlsl.numthreads"="1,1,1" {
  %b = call %I @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %x = call <4 x float> @__spirv_ImageSampleExplicitLod(%I %b, <2 x float> zeroinitializer, i32 2, float 0.0)
  store <4 x float> %x, ptr addrspace(3) @s
  ret void
}
