; Reading, writing and measuring each shape of image.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-unknown-vulkan1.3-compute"

; CHECK-DAG: OpCapability Sampled1D
; CHECK-DAG: OpCapability ImageBuffer
; CHECK-DAG: OpCapability SampledCubeArray
; CHECK-DAG: OpCapability ImageQuery
; CHECK-DAG: OpCapability StorageImageWriteWithoutFormat
; CHECK-DAG: OpTypeImage {{%[0-9]+}} 1D 2 0 0 1 Unknown
; CHECK-DAG: OpTypeImage {{%[0-9]+}} 2D 2 0 0 2 Unknown
; CHECK-DAG: OpTypeImage {{%[0-9]+}} 2D 2 1 1 1 Unknown
; CHECK-DAG: OpTypeImage {{%[0-9]+}} 3D 2 0 0 2 R32i
; CHECK-DAG: OpTypeImage {{%[0-9]+}} Cube 2 1 0 1 Unknown
; CHECK-DAG: OpTypeImage {{%[0-9]+}} Buffer 2 0 0 2 Rgba32f
%Line = type target("spirv.Image", float, 0, 2, 0, 0, 1, 0)
%Canvas = type target("spirv.Image", half, 1, 2, 0, 0, 2, 0)
%Samples = type target("spirv.Image", i32, 1, 2, 1, 1, 1, 0)
%Volume = type target("spirv.SignedImage", i32, 2, 2, 0, 0, 2, 24)
%Cubes = type target("spirv.Image", float, 3, 2, 1, 0, 1, 0)
%Texels = type target("spirv.Image", float, 5, 2, 0, 0, 2, 1)

@sink = internal addrspace(3) global <4 x i32> undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %line = call %Line @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %canvas = call %Canvas @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %samples = call %Samples @llvm.spv.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %volume = call %Volume @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  %cubes = call %Cubes @llvm.spv.resource.handlefrombinding(i32 0, i32 4, i32 1, i32 0, ptr null)
  %texels = call %Texels @llvm.spv.resource.handlefrombinding(i32 0, i32 5, i32 1, i32 0, ptr null)

; CHECK: OpImageRead
; CHECK: OpImageWrite
  %texel = call <4 x float> @llvm.spv.resource.load.typedbuffer(%Texels %texels, i32 0)
  call void @llvm.spv.resource.store.typedbuffer(%Texels %texels, i32 1, <4 x float> %texel)

; CHECK: OpImageFetch {{.*}} Lod|ConstOffset
; CHECK: OpImageFetch {{.*}} Sample
  %level = call float @llvm.spv.resource.load.level(%Line %line, i32 3, i32 1, i32 -1)
  %sample = call i32 @llvm.spv.resource.load.level(
    %Samples %samples, <3 x i32> zeroinitializer, i32 2, <2 x i32> zeroinitializer)

; A store of a whole texel needs no read.
; CHECK-NOT: OpImageRead
; CHECK: OpImageWrite
  %half = fptrunc float %level to half
  %pixel = call dereferenceable(2) ptr addrspace(11) @llvm.spv.resource.getpointer(
    %Canvas %canvas, <2 x i32> splat (i32 1))
  store half %half, ptr addrspace(11) %pixel

; CHECK: [[VOXEL:%[0-9]+]] = OpImageTexelPointer
; CHECK: OpAtomicIAdd {{%[0-9]+}} [[VOXEL]]
; CHECK: OpAtomicOr
  %voxel = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Volume %volume, <3 x i32> zeroinitializer)
  %old = call i32 @llvm.spv.interlocked.add(ptr addrspace(11) %voxel, i32 %sample)
  call i32 @llvm.spv.interlocked.or(ptr addrspace(11) %voxel, i32 %old)

; CHECK: OpImageQuerySize %
  %x = call i32 @llvm.spv.resource.getdimensions.x(%Texels %texels)
  store volatile i32 %x, ptr addrspace(3) @sink

; CHECK: OpImageQuerySize %
  %xy = call <2 x i32> @llvm.spv.resource.getdimensions.xy(%Canvas %canvas)
  store volatile <2 x i32> %xy, ptr addrspace(3) @sink

; CHECK: OpImageQuerySize %
  %xyz = call <3 x i32> @llvm.spv.resource.getdimensions.xyz(%Volume %volume)
  store volatile <3 x i32> %xyz, ptr addrspace(3) @sink

; CHECK: OpImageQuerySizeLod
; CHECK: OpImageQueryLevels
  %levels.x = call <2 x i32> @llvm.spv.resource.getdimensions.levels.x(%Line %line, i32 1)
  store volatile <2 x i32> %levels.x, ptr addrspace(3) @sink

; CHECK: OpImageQuerySizeLod
; CHECK: OpImageQueryLevels
  %levels.xy = call <3 x i32> @llvm.spv.resource.getdimensions.levels.xy(%Cubes %cubes, i32 1)
  store volatile <3 x i32> %levels.xy, ptr addrspace(3) @sink

; CHECK: OpImageQuerySizeLod
; CHECK: OpImageQueryLevels
  %levels.xyz = call <4 x i32> @llvm.spv.resource.getdimensions.levels.xyz(%Cubes %cubes, i32 1)
  store volatile <4 x i32> %levels.xyz, ptr addrspace(3) @sink

; CHECK: OpImageQuerySize %
; CHECK: OpImageQuerySamples
  %ms.xy = call <3 x i32> @llvm.spv.resource.getdimensions.ms.xy(%Samples %samples)
  store volatile <3 x i32> %ms.xy, ptr addrspace(3) @sink

; CHECK: OpImageQuerySize %
; CHECK: OpImageQuerySamples
  %ms.xyz = call <4 x i32> @llvm.spv.resource.getdimensions.ms.xyz(%Samples %samples)
  store volatile <4 x i32> %ms.xyz, ptr addrspace(3) @sink
  ret void
}
