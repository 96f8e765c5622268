; A store to a Private variable goes only if no function reads the variable.
; RUN: spv-llc -run-pass=clean-up %s -o - | FileCheck %s

target triple = "spirv1.6-vulkan1.3-library"

@read = internal addrspace(10) global i32 0
@unread = internal addrspace(10) global i32 0

; CHECK-LABEL: define void @writes(
; CHECK-NOT: @unread
; CHECK: store i32 %x, ptr addrspace(10) @read
; CHECK-NEXT: ret void
define void @writes(i32 %x) {
  store i32 %x, ptr addrspace(10) @unread
  store i32 %x, ptr addrspace(10) @read
  ret void
}

define i32 @reads() {
  %x = load i32, ptr addrspace(10) @read
  ret i32 %x
}
