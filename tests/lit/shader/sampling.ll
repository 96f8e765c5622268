; Each way to sample, with its image operands.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-unknown-vulkan1.3-pixel"

%Image = type target("spirv.Image", float, 1, 2, 0, 0, 1, 0)
%Sampler = type target("spirv.Sampler")

@in = external addrspace(7) constant <2 x float>, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global <4 x float>, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %i = call %Image @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %uv = load <2 x float>, ptr addrspace(7) @in
  %run = fptosi <2 x float> %uv to <2 x i32>

; CHECK: OpImageSampleImplicitLod {{%[0-9]+ %[0-9]+ %[0-9]+$}}
  %1 = call <4 x float> @llvm.spv.resource.sample(
    %Image %i, %Sampler %s, <2 x float> %uv, <2 x i32> zeroinitializer)
  store volatile <4 x float> %1, ptr addrspace(8) @out

; CHECK: OpImageSampleImplicitLod {{.*}} ConstOffset|MinLod
  %2 = call <4 x float> @llvm.spv.resource.sample.clamp(
    %Image %i, %Sampler %s, <2 x float> %uv, <2 x i32> splat (i32 1), float 1.0)
  store volatile <4 x float> %2, ptr addrspace(8) @out

; CHECK: OpImageSampleImplicitLod {{.*}} Bias {{%[0-9]+$}}
  %3 = call <4 x float> @llvm.spv.resource.samplebias(
    %Image %i, %Sampler %s, <2 x float> %uv, float 1.0, <2 x i32> zeroinitializer)
  store volatile <4 x float> %3, ptr addrspace(8) @out

; CHECK: OpImageSampleImplicitLod {{.*}} Bias|ConstOffset|MinLod
  %4 = call <4 x float> @llvm.spv.resource.samplebias.clamp(
    %Image %i, %Sampler %s, <2 x float> %uv, float 1.0, <2 x i32> splat (i32 1), float 2.0)
  store volatile <4 x float> %4, ptr addrspace(8) @out

; CHECK: OpImageSampleExplicitLod {{.*}} Grad {{%[0-9]+ %[0-9]+$}}
  %5 = call <4 x float> @llvm.spv.resource.samplegrad(
    %Image %i, %Sampler %s, <2 x float> %uv, <2 x float> %uv, <2 x float> %uv, <2 x i32> zeroinitializer)
  store volatile <4 x float> %5, ptr addrspace(8) @out

; CHECK: OpImageSampleExplicitLod {{.*}} Grad|MinLod
  %6 = call <4 x float> @llvm.spv.resource.samplegrad.clamp(
    %Image %i, %Sampler %s, <2 x float> %uv, <2 x float> %uv, <2 x float> %uv, <2 x i32> zeroinitializer, float 2.0)
  store volatile <4 x float> %6, ptr addrspace(8) @out

; CHECK: OpImageSampleExplicitLod {{.*}} Lod|ConstOffset
  %7 = call <4 x float> @llvm.spv.resource.samplelevel(
    %Image %i, %Sampler %s, <2 x float> %uv, float 1.0, <2 x i32> splat (i32 1))
  store volatile <4 x float> %7, ptr addrspace(8) @out

; CHECK: OpImageSampleDrefImplicitLod {{%[0-9]+ %[0-9]+ %[0-9]+ %[0-9]+$}}
  %8 = call float @llvm.spv.resource.samplecmp(
    %Image %i, %Sampler %s, <2 x float> %uv, float 0.5, <2 x i32> zeroinitializer)
  store volatile float %8, ptr addrspace(8) @out

; CHECK: OpImageSampleDrefImplicitLod {{.*}} MinLod
  %9 = call float @llvm.spv.resource.samplecmp.clamp(
    %Image %i, %Sampler %s, <2 x float> %uv, float 0.5, <2 x i32> zeroinitializer, float 2.0)
  store volatile float %9, ptr addrspace(8) @out

; CHECK: OpImageSampleDrefExplicitLod {{.*}} Lod
  %10 = call float @llvm.spv.resource.samplecmplevelzero(
    %Image %i, %Sampler %s, <2 x float> %uv, float 0.5, <2 x i32> zeroinitializer)
  store volatile float %10, ptr addrspace(8) @out

; CHECK: OpImageGather {{.*}} Offset
  %11 = call <4 x float> @llvm.spv.resource.gather(
    %Image %i, %Sampler %s, <2 x float> %uv, i32 2, <2 x i32> %run)
  store volatile <4 x float> %11, ptr addrspace(8) @out

; CHECK: OpImageDrefGather {{.*}} ConstOffset
  %12 = call <4 x float> @llvm.spv.resource.gather.cmp(
    %Image %i, %Sampler %s, <2 x float> %uv, float 0.5, <2 x i32> splat (i32 1))
  store volatile <4 x float> %12, ptr addrspace(8) @out

; CHECK: OpImageQueryLod
; CHECK-NEXT: OpCompositeExtract {{.*}} 0{{$}}
  %13 = call float @llvm.spv.resource.calculate.lod(
    %Image %i, %Sampler %s, <2 x float> %uv)
  store volatile float %13, ptr addrspace(8) @out

; CHECK: OpImageQueryLod
; CHECK-NEXT: OpCompositeExtract {{.*}} 1{{$}}
  %14 = call float @llvm.spv.resource.calculate.lod.unclamped(
    %Image %i, %Sampler %s, <2 x float> %uv)
  store volatile float %14, ptr addrspace(8) @out
  ret void
}
