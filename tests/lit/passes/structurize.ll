; A branch gets its merge block.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=structurize %s -o - | FileCheck %s

; CHECK: @op.selection.merge(label %join)
; CHECK-NEXT: br i1 %c
@seen = internal addrspace(10) global i32 0

define void @f(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  store i32 1, ptr addrspace(10) @seen
  br label %join
join:
  store i32 2, ptr addrspace(10) @seen
  ret void
}
