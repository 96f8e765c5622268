; The SPIR-V-friendly builtins take signed images, and combined ones that are multisampled.
; RUN: spv-llc %s -o - | FileCheck %s
; RUN: spv-llc %s -filetype=obj -o - | %validate

target triple = "spirv1.6-unknown-vulkan1.3"

@name = private constant [2 x i8] c"b\00"

; CHECK-DAG: [[SINT:%[0-9]+]] = OpTypeInt 32 1
; CHECK-DAG: OpTypeImage [[SINT]] Buffer 0 0 0 2 R32i
; CHECK-DAG: [[MULTI:%[0-9]+]] = OpTypeImage {{%[0-9]+}} 2D 0 0 1 1 Unknown
; CHECK-DAG: OpTypeSampledImage [[MULTI]]
; CHECK: OpImage [[MULTI]]
; CHECK: OpImageQuerySamples
; CHECK: OpImageWrite
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %combined = call target("spirv.SampledImage", float, 1, 0, 0, 1, 1, 0) @llvm.spv.resource.handlefrombinding.a(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %image = call target("spirv.Image", float, 1, 0, 0, 1, 1, 0) @_Z13__spirv_Imagev(target("spirv.SampledImage", float, 1, 0, 0, 1, 1, 0) %combined)
  %samples = call i32 @_Z25__spirv_ImageQuerySamplesv(target("spirv.Image", float, 1, 0, 0, 1, 1, 0) %image)
  %signed = call target("spirv.SignedImage", i32, 5, 0, 0, 0, 2, 24) @llvm.spv.resource.handlefrombinding.b(i32 0, i32 1, i32 1, i32 0, ptr @name)
  call void @_Z18__spirv_ImageWritev(target("spirv.SignedImage", i32, 5, 0, 0, 0, 2, 24) %signed, i32 %samples, <4 x i32> splat (i32 -1))
  ret void
}

declare target("spirv.Image", float, 1, 0, 0, 1, 1, 0) @_Z13__spirv_Imagev(target("spirv.SampledImage", float, 1, 0, 0, 1, 1, 0))
declare i32 @_Z25__spirv_ImageQuerySamplesv(target("spirv.Image", float, 1, 0, 0, 1, 1, 0))
declare void @_Z18__spirv_ImageWritev(target("spirv.SignedImage", i32, 5, 0, 0, 0, 2, 24), i32, <4 x i32>)
