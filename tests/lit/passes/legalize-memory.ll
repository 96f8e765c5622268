; A byte offset becomes an index.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=legalize-memory %s -o - | FileCheck %s

; CHECK: @op.OpAccessChain({{.*}}@shared, i32 2)
; CHECK-NOT: getelementptr
@shared = internal addrspace(3) global [4 x i32] undef

define void @main() "spirv.entry"="GLCompute" {
  %p = getelementptr i8, ptr addrspace(3) @shared, i32 8
  store i32 1, ptr addrspace(3) %p
  ret void
}
