; SPIR-V-friendly names, as SYCL and llvm-spirv -r write them.
; RUN: spv-llc %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 %s -filetype=obj -o - | spirv-dis - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK-DAG: BuiltIn GlobalInvocationId
; CHECK-DAG: BuiltIn WorkgroupId
; CHECK-DAG: OpDecorate %narrow SaturatedConversion
; CHECK-DAG: OpDecorate %narrow FPRoundingMode RTP
; CHECK-DAG: OpDecorate %scale SpecId 7
; CHECK-DAG: %scale = OpSpecConstant %float 2.5
; CHECK-NOT: LinkageAttributes "_Z

%pair = type { i32, i32 }

@__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>

define spir_kernel void @kernel(ptr addrspace(1) %io) {
  %sum = alloca %pair
; CHECK: %y = OpCompositeExtract %ulong {{%.*}} 1
  %y = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId, i64 8)
; CHECK: %z = OpCompositeExtract %ulong {{%.*}} 2
  %z = call i64 @_Z21__spirv_WorkgroupId_zv()
  %generic = addrspacecast ptr addrspace(1) %io to ptr addrspace(4)
; CHECK: OpGenericCastToPtr
  %global = call ptr addrspace(1) @_Z33__spirv_GenericCastToPtr_ToGlobalPU3AS4vi(ptr addrspace(4) %generic, i32 5)
; CHECK: %v = OpExtInst %v2float {{%.*}} vloadn %y {{%.*}} 2
  %v = call <2 x float> @_Z26__spirv_ocl_vloadn_Rfloat2mPU3AS1Kf(i64 %y, ptr addrspace(1) %global)
  %f = extractelement <2 x float> %v, i64 %z
  %scale = call float @_Z20__spirv_SpecConstantif(i32 7, float 2.5)
; CHECK: %power = OpExtInst %float {{%.*}} pow %f %scale
  %power = call float @_Z15__spirv_ocl_powff(float %f, float %scale)
; CHECK: %total = OpGroupFAdd %float %uint_2 InclusiveScan %power
  %total = call float @_Z17__spirv_GroupFAddjjf(i32 2, i32 1, float %power)
; CHECK: %narrow = OpConvertFToU %uint %total
  %narrow = call i32 @_Z33__spirv_ConvertFToU_Ruint_sat_rtpf(float %total)
; CHECK: [[PAIR:%.*]] = OpIAddCarry %pair %narrow %uint_1
; CHECK: OpStore %sum [[PAIR]]
  call void @_Z17__spirv_IAddCarryjj(ptr sret(%pair) %sum, i32 %narrow, i32 1)
  %low = load i32, ptr %sum
; CHECK: OpAtomicCompareExchange %uint {{%.*}} %uint_1 %uint_16 {{%.*}} %low
  %old = call i32 @_Z33__spirv_AtomicCompareExchangeWeakPU3AS1jiiijj(ptr addrspace(1) %io, i32 1, i32 16, i32 0, i32 %low, i32 0)
  ret void
}

declare i64 @_Z21__spirv_WorkgroupId_zv()
declare ptr addrspace(1) @_Z33__spirv_GenericCastToPtr_ToGlobalPU3AS4vi(ptr addrspace(4), i32)
declare <2 x float> @_Z26__spirv_ocl_vloadn_Rfloat2mPU3AS1Kf(i64, ptr addrspace(1))
declare float @_Z20__spirv_SpecConstantif(i32, float)
declare float @_Z15__spirv_ocl_powff(float, float)
declare float @_Z17__spirv_GroupFAddjjf(i32, i32, float)
declare i32 @_Z33__spirv_ConvertFToU_Ruint_sat_rtpf(float)
declare void @_Z17__spirv_IAddCarryjj(ptr sret(%pair), i32, i32)
declare i32 @_Z33__spirv_AtomicCompareExchangeWeakPU3AS1jiiijj(ptr addrspace(1), i32, i32, i32, i32, i32)
