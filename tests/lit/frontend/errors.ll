; RUN: not spv-llc %s -o - 2>&1 | grep "ll:[0-9][0-9:]* error: " | FileCheck %s

; One run reports each error once, and nothing that only follows from another.

target triple = "spirv64-unknown-unknown"

; CHECK: :8:17: error: '1.5' is not a constant of type 'i32'
@g = global i32 1.5
; CHECK-NEXT: :10:22: error: expected a type, found 'int'
declare void @broken(int)

define i32 @f(i32 %x) {
; CHECK-NEXT: :14:8: error: expected an instruction, found 'addd'; did you mean 'add'?
  %a = addd i32 %x, 1
  %b = add i32 %a, 1
  call void @broken(i32 %b)
; CHECK-NEXT: :18:16: error: '%b' is defined with type 'i32' but expected 'i64'
  %c = mul i64 %b, 2
; CHECK-NEXT: :20:20: error: use of undefined value '%y'
  %d = sub i32 %x, %y
; CHECK-NEXT: :22:1: error: expected an instruction (the block before this label has no terminator)
next:
; CHECK-NEXT: :24:12: error: use of undefined label '%nowhere'
  br label %nowhere
}

; CHECK-NEXT: :28:8: error: use of undefined metadata '!1'
!0 = !{!1}
