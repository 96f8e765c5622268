; An array whose length is a specialization constant needs no stack.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=size-arrays %s -o - | FileCheck %s

; CHECK: [[COUNT:%.*]] = call i32 @op.OpSpecConstantOp(metadata !"OpSelect"
; CHECK: alloca float, i32 [[COUNT]]
define spir_kernel void @k() "spirv.entry"="Kernel" "spirv.stack" {
  %n = call i32 @op.OpSpecConstant(i32 4), !spirv.Decorations !{!{!"SpecId", i32 0}}
  %twice = mul i32 %n, 2
  %a = alloca float, i32 %twice
  store float 1.0, ptr %a
  ret void
}
