; An access chain into a cooperative matrix is never a GEP.
;
; RUN: spv-llc -O0 --spirv-ext=+SPV_KHR_cooperative_matrix -filetype=obj %s -o - | spv-lift -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llvm-as %t.ll -o /dev/null
; RUN: spv-llc --spirv-ext=+SPV_KHR_cooperative_matrix -filetype=obj %t.ll -o - | %validate-kernel

; CHECK:      ; Compile with --spirv-ext=+SPV_KHR_cooperative_matrix
target triple = "spirv64-unknown-unknown"

; CHECK:      %[[MATRIX:.*]] = getelementptr {{.*}}, ptr %pair, i{{32|64}} 0, i{{32|64}} 1
; CHECK-NEXT: %[[ELEMENT:.*]] = call spir_func ptr @_Z19__spirv_AccessChainPPU3AS143__spirv_CooperativeMatrixKHR__float_3_8_8_2i(ptr %[[MATRIX]], i32 %index)
; CHECK-NEXT: %old = load float, ptr %[[ELEMENT]]
; CHECK-NOT:  getelementptr
; CHECK:      store float %new, ptr %[[ELEMENT]]
define spir_kernel void @test(i32 %index) {
  %pair = alloca [2 x target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)]
  %matrix = getelementptr [2 x target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)], ptr %pair, i32 0, i32 1
  %element = call spir_func ptr @_Z19__spirv_AccessChainPvi(ptr %matrix, i32 %index)
  %old = load float, ptr %element
  %new = fneg float %old
  store float %new, ptr %element
  ret void
}

declare spir_func ptr @_Z19__spirv_AccessChainPvi(ptr, i32)
