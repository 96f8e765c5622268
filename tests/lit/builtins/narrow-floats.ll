; Formats that LLVM has no type for travel as integers, two 4-bit lanes to a byte.
; DEFINE: %{llc} = spv-llc -O0 %s -filetype=obj -o - --spirv-ext=+SPV_EXT_float8,+SPV_EXT_ocp_microscaling_types
; RUN: %{llc} | %validate-kernel
; RUN: %{llc} | spirv-dis - | FileCheck %s

target triple = "spirv64-unknown-unknown"

; CHECK: OpDecorate [[CLAMPED:%.*]] SaturatedToLargestFloat8NormalConversionEXT
; CHECK: [[E4M3:%.*]] = OpTypeFloat 8 Float8E4M3EXT
; CHECK: [[CLAMPED]] = OpFConvert [[E4M3]] %x
; CHECK: OpBitcast %uchar [[CLAMPED]]
define i8 @clamp(half %x) {
  %r = call i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half %x)
  ret i8 %r
}

; CHECK: [[LANES:%.*]] = OpBitcast {{%.*}} %byte
; CHECK: OpFConvert %v2half [[LANES]]
define <2 x half> @unpack(i8 %byte) {
  %r = call <2 x half> @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTc(i8 %byte)
  ret <2 x half> %r
}

declare i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half)
declare <2 x half> @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTc(i8)
