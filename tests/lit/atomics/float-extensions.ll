; RUN: spv-llc %s -o - | FileCheck %s --check-prefix LOOP
; RUN: spv-llc -filetype=obj %s -o - | %validate-kernel
; RUN: spv-llc --spirv-ext=+SPV_EXT_shader_atomic_float_add %s -o - | FileCheck %s --check-prefix ADD
; RUN: spv-llc --spirv-ext=+SPV_EXT_shader_atomic_float_add,+SPV_EXT_shader_atomic_float_min_max,+SPV_EXT_shader_atomic_float16_add,+SPV_NV_shader_atomic_fp16_vector -filetype=obj %s -o %t
; RUN: spirv-dis %t | FileCheck %s --check-prefix ALL
; RUN: %validate-kernel < %t

; LOOP-NOT: OpExtension
; LOOP-COUNT-4: OpAtomicCompareExchange

; ADD: OpFNegate
; ADD: OpAtomicFAddEXT
; ADD-COUNT-3: OpAtomicCompareExchange

; ALL: OpAtomicFAddEXT %float
; ALL: OpAtomicFMinEXT %double
; ALL: OpAtomicFAddEXT %half
; ALL: OpAtomicFMaxEXT %v2half

target triple = "spirv64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %p, float %x) {
  %a = atomicrmw fsub ptr addrspace(1) %p, float %x monotonic
  %b = atomicrmw fmin ptr addrspace(1) %p, double 1.0 monotonic
  %c = atomicrmw fadd ptr addrspace(1) %p, half 1.0 monotonic
  %d = atomicrmw fmax ptr addrspace(1) %p, <2 x half> splat (half 1.0) monotonic
  ret void
}
