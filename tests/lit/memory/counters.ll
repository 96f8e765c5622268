; A 64-bit counter that runs up to a limit fits 32 bits, unless its loop has another way out.
; RUN: spv-llc -run-pass=narrow-integers %s -o - | FileCheck %s

target triple = "spirv1.6-vulkan1.3"

; CHECK-LABEL: @only_exit(
; CHECK-NOT:   i64
define i32 @only_exit(i32 %first, i32 %end) {
entry:
  %start = sext i32 %first to i64
  %limit = sext i32 %end to i64
  br label %loop
loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  %done = icmp eq i64 %next, %limit
  br i1 %done, label %exit, label %loop
exit:
  %last = trunc i64 %i to i32
  ret i32 %last
}

; This one may start beyond its limit, and pass the limit's low word.
; CHECK-LABEL: @two_exits(
; CHECK:       icmp eq i64 %next, %limit
define i32 @two_exits(i32 %first, i32 %end, float %stop) {
entry:
  %start = sext i32 %first to i64
  %limit = sext i32 %end to i64
  br label %loop
loop:
  %i = phi i64 [ %start, %entry ], [ %next, %latch ]
  %x = sitofp i64 %i to float
  %far = fcmp ogt float %x, %stop
  br i1 %far, label %exit, label %latch
latch:
  %next = add nsw i64 %i, 1
  %done = icmp eq i64 %next, %limit
  br i1 %done, label %exit, label %loop
exit:
  %last = trunc i64 %i to i32
  ret i32 %last
}
