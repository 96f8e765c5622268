; A parameter points to what is stored through it.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=deduce-types %s -o - | FileCheck %s

; CHECK: @f(target("spirv.$TypedPointerType", float, 1) %p)
; CHECK-NOT: bitcast
define void @f(ptr addrspace(1) %p) {
  store float 1.0, ptr addrspace(1) %p
  ret void
}
