; Only in strict mode does a shader keep LLVM's float semantics.
; RUN: spv-llc -O0 --strict %s -o - | FileCheck %s
; RUN: spv-llc -O0 --strict %s -filetype=obj -o - | %validate
; RUN: spv-llc -O0 %s -o - | FileCheck %s --check-prefix=LOOSE
target triple = "spirv1.6-vulkan1.3"

; CHECK: OpExecutionMode {{%[0-9]+}} SignedZeroInfNanPreserve 32
; CHECK-NOT: SignedZeroInfNanPreserve
; CHECK: OpDecorate [[EXACT:%[0-9]+]] NoContraction
; CHECK-NEXT: OpDecorate [[NARROW:%[0-9]+]] NoContraction
; CHECK-NOT: NoContraction
; CHECK: [[EXACT]] = OpFMul
; CHECK: [[NARROW]] = OpFConvert

; A conversion to half is always exact.
; LOOSE-NOT: SignedZeroInfNanPreserve
; LOOSE: OpDecorate [[NARROW:%[0-9]+]] NoContraction
; LOOSE-NOT: NoContraction
; LOOSE: [[NARROW]] = OpFConvert
@f = internal addrspace(3) global float undef
@d = internal addrspace(3) global double undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %x = load float, ptr addrspace(3) @f
  %y = fmul float %x, %x
  %h = fptrunc fast float %y to half
  %z = fpext fast half %h to float
  store float %z, ptr addrspace(3) @f
  %u = load double, ptr addrspace(3) @d
  %v = fadd fast double %u, %u
  store double %v, ptr addrspace(3) @d
  ret void
}
