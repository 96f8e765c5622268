; A call through a pointer becomes a choice among direct calls.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=legalize-calls %s -o - | FileCheck %s

; CHECK-DAG: call void @one()
; CHECK-DAG: call void @other()
define spir_kernel void @k(i1 %c) "spirv.entry"="Kernel" {
  %f = select i1 %c, ptr @one, ptr @other
  call void %f()
  ret void
}

define internal void @one() {
  ret void
}

define internal void @other() {
  ret void
}
