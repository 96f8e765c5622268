; Function pointers, inline assembly and arrays of run-time size.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_function_pointers,+SPV_INTEL_inline_assembly,+SPV_INTEL_variable_length_array %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_INTEL_function_pointers,+SPV_INTEL_inline_assembly,+SPV_INTEL_variable_length_array %s -filetype=obj -o - | %validate-kernel

; CHECK: OpDecorate [[ASM:%[0-9]+]] SideEffectsINTEL
; CHECK: [[POINTER:%[0-9]+]] = OpConstantFunctionPointerINTEL
; CHECK: [[TARGET:%[0-9]+]] = OpAsmTargetINTEL "spirv64-unknown-unknown"
; CHECK: [[ASM]] = OpAsmINTEL {{%[0-9]+ %[0-9]+}} [[TARGET]] "mov $0, \"$1\"" "=r,r"
; CHECK: [[CHOSEN:%[0-9]+]] = OpSelect {{%[0-9]+ %[0-9]+}} [[POINTER]]
; CHECK-NEXT: [[N:%[0-9]+]] = OpFunctionPointerCallINTEL {{%[0-9]+}} [[CHOSEN]]
; CHECK-NEXT: [[M:%[0-9]+]] = OpAsmCallINTEL {{%[0-9]+}} [[ASM]] [[N]]
; CHECK-NEXT: OpVariableLengthArrayINTEL {{%[0-9]+}} [[M]]
define spir_kernel void @k(i1 %c, ptr %given) {
  %f = select i1 %c, ptr @one, ptr %given
  %n = call i32 %f()
  %m = call i32 asm sideeffect "mov $0, \22$1\22", "=r,r"(i32 %n)
  %array = alloca float, i32 %m
  store float 1.0, ptr %array
  ret void
}

define internal i32 @one() {
  ret i32 1
}
