; A function that takes a pointer is inlined.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=prepare %s -o - | FileCheck %s

; CHECK-LABEL: @main
; CHECK-NEXT: store i32 1, ptr addrspace(3) @shared
; CHECK-NOT: @set
@shared = internal addrspace(3) global i32 undef

define void @main() "spirv.entry"="GLCompute" {
  call void @set(ptr addrspace(3) @shared)
  ret void
}

define internal void @set(ptr addrspace(3) %p) {
  store i32 1, ptr addrspace(3) %p
  ret void
}
