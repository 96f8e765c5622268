; An exported function takes a pointer to the type that it uses, and an import takes the variable
; that it is given.
;
; RUN: spv-llc %s -o - | FileCheck %s
; RUN: spv-llc -filetype=obj %s -o - | spirv-val --target-env spv1.6 -

; CHECK-DAG: [[ARRAY:%[0-9]+]] = OpTypeArray
; CHECK-DAG: [[POINTER:%[0-9]+]] = OpTypePointer Function [[ARRAY]]
; CHECK: OpFunctionParameter [[POINTER]]
; CHECK: [[ROW:%[0-9]+]] = OpFunctionParameter [[POINTER]]
; CHECK: OpAccessChain %{{[0-9]+}} [[ROW]]

target triple = "spirv1.6-unknown-vulkan1.3-library"

declare void @fill(ptr)

define void @set(ptr %row, ptr %result, i32 %i) {
  %own = alloca [4 x float]
  call void @fill(ptr %own)
  %x = load float, ptr %own
  %at = getelementptr [4 x float], ptr %row, i32 0, i32 %i
  store float %x, ptr %at
  store i32 %i, ptr %result
  ret void
}
