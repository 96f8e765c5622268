; The further arguments travel in memory.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=expand-variadics %s -o - | FileCheck %s

; CHECK: define internal i32 @first(i32 %n, ptr
; CHECK-LABEL: @caller
; CHECK: store i32 7
; CHECK: call i32 @first(i32 1, ptr
define internal i32 @first(i32 %n, ...) {
  ret i32 %n
}

define i32 @caller() {
  %r = call i32 (i32, ...) @first(i32 1, i32 7)
  ret i32 %r
}
