; An operation of the table takes its target's lowering, and a Boolean is no number.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=legalize-operations %s -o - | FileCheck %s

; CHECK: %n = select i1 %c, i32 -1, i32 0
; CHECK: @"op.GLSL.std.450/UMax"(i32 %x, i32 %n)
define i32 @f(i32 %x, i1 %c) {
  %n = sext i1 %c to i32
  %r = call i32 @op.llvm.umax(i32 %x, i32 %n)
  ret i32 %r
}
