; Odd and wide integers, the bits of halves and doubles, and lane indices need no optional integer.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

; CHECK-NOT: OpCapability Int
; CHECK: OpMemoryModel

target triple = "spirv1.6-unknown-vulkan1.3"

@word = internal addrspace(3) global i32 undef
@halves = internal addrspace(3) global <2 x half> undef
@double = internal addrspace(3) global double undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x = load volatile i32, ptr addrspace(3) @word
  %small = trunc i32 %x to i5
  %medium = sext i5 %small to i40
  %square = mul i40 %medium, %medium
  %wide = zext i40 %square to i128
  %third = udiv i128 %wide, 3
  %low = trunc i128 %third to i32
  %fixed = call i32 @llvm.smul.fix.i32(i32 %low, i32 %x, i32 16)
  store volatile i32 %fixed, ptr addrspace(3) @word

  %pair = load volatile <2 x half>, ptr addrspace(3) @halves
  %half = extractelement <2 x half> %pair, i64 1
  %signed = call half @llvm.copysign.f16(half 1.0, half %half)
  %changed = insertelement <2 x half> %pair, half %signed, i64 0
  store volatile <2 x half> %changed, ptr addrspace(3) @halves

  %d = load volatile double, ptr addrspace(3) @double
  %log = call double @llvm.log.f64(double %d)
  store volatile double %log, ptr addrspace(3) @double
  ret void
}

declare i32 @llvm.smul.fix.i32(i32, i32, i32)
declare half @llvm.copysign.f16(half, half)
declare double @llvm.log.f64(double)
