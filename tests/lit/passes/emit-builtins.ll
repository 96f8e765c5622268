; OpenCL C's name and the friendly one are the same operation, on a shader's target too.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=emit-builtins %s -o - | FileCheck %s

; CHECK: %a = call i32 @op.llvm.umax(i32 %x, i32 1)
; CHECK: %b = call {{.*}}i32 @op.llvm.umax(i32 %a, i32 2)
define i32 @f(i32 %x) {
  %a = call i32 @_Z3maxjj(i32 %x, i32 1)
  %b = call i32 @__spirv_ocl_u_max(i32 %a, i32 2)
  ret i32 %b
}

declare i32 @_Z3maxjj(i32, i32)
declare i32 @__spirv_ocl_u_max(i32, i32)
