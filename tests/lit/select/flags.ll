; Wrap and fast-math flags in a kernel, with and without SPV_KHR_float_controls2.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 -mtriple=spirv64v1.2-unknown-unknown %s -o - | FileCheck %s --check-prefix=OLD
; RUN: spv-llc -O0 -mtriple=spirv64 --spirv-ext=+SPV_KHR_float_controls2 %s -o - | FileCheck %s --check-prefix=NEW
; RUN: spv-llc -O0 -mtriple=spirv64 --spirv-ext=+SPV_KHR_float_controls2 %s -filetype=obj -o - | %validate-kernel

; CHECK: OpExecutionMode {{%[0-9]+}} ContractionOff
; CHECK: OpDecorate [[SUM:%[0-9]+]] NoSignedWrap
; CHECK-NEXT: OpDecorate [[SUM]] NoUnsignedWrap
; CHECK-NEXT: FPFastMathMode NotNaN|AllowRecip{{$}}
; CHECK-NEXT: FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip|Fast{{$}}
; CHECK-NOT: OpDecorate

; OLD-NOT: Wrap

; NEW-NOT: ContractionOff
; NEW: OpExecutionModeId {{%[0-9]+}} FPFastMathDefault [[FLOAT:%[0-9]+]] [[NONE:%[0-9]+]]
; NEW: FPFastMathMode NotNaN|AllowRecip{{$}}
; NEW-NEXT: FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip|AllowContract|AllowReassoc|AllowTransform
; NEW-NEXT: FPFastMathMode AllowContract{{$}}
; NEW-NEXT: FPFastMathMode NotInf{{$}}
; NEW: [[FLOAT]] = OpTypeFloat 32
; NEW: [[NONE]] = OpConstant {{%[0-9]+}} 0
define spir_kernel void @k(i64 %i, float %f, ptr addrspace(1) %p) {
  %sum = add nsw nuw i64 %i, 1
  %at = getelementptr float, ptr addrspace(1) %p, i64 %sum
  store float %f, ptr addrspace(1) %at
  fdiv nnan arcp float %f, %f
  fadd fast float %f, %f
  fmul contract float %f, %f
  fcmp ninf olt float %f, %f
  ret void
}
