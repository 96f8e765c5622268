; An exported function's attributes say how far its array parameters reach.
; RUN: spv-llc %s -o - | FileCheck %s
; RUN: spv-llc %s -filetype=obj -o - | spirv-val --target-env spv1.6 -

target triple = "spirv1.6-unknown-vulkan1.3-library"

; CHECK: [[ONE:%[0-9]+]] = OpConstant {{%[0-9]+}} 1{{$}}
; CHECK: [[OUT:%[0-9]+]] = OpFunctionParameter
; CHECK: [[SECOND:%[0-9]+]] = OpAccessChain {{%[0-9]+}} [[OUT]] [[ONE]]{{$}}
; CHECK-NEXT: OpStore [[SECOND]]
define void @fill(ptr initializes((0, 8)) %out) {
  store i32 5, ptr %out
  %second = getelementptr i8, ptr %out, i64 4
  store i32 6, ptr %second
  ret void
}

; CHECK: [[ARRAY:%[0-9]+]] = OpFunctionParameter
; CHECK: [[INDEX:%[0-9]+]] = OpFunctionParameter
; CHECK: OpAccessChain {{%[0-9]+}} [[ARRAY]] [[INDEX]]{{$}}
define i32 @pick(ptr byval([3 x i32]) %array, i32 %index) {
  %at = getelementptr inbounds [4 x i8], ptr %array, i32 %index
  %value = load i32, ptr %at
  ret i32 %value
}
