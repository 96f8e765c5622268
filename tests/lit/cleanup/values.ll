; Folding and sharing. A load of a global that is not constant stays, as a host may patch it.
; RUN: spv-llc -run-pass=clean-up %s -o - | FileCheck %s
; RUN: spv-llc -O2 %s -filetype=obj -o - | %validate-kernel

target triple = "spirv64-unknown-unknown"

; CHECK-NOT: @unnamed
@unnamed = internal addrspace(1) global i32 1
; CHECK: @patched
@patched = internal addrspace(1) global i32 7

; CHECK-LABEL: @offsets(
; CHECK-NEXT: %b = add i64 %i, 12
; CHECK-NEXT: %p = getelementptr i32, ptr addrspace(1) %base, i64 %b
; CHECK-NEXT: %x = load i32, ptr addrspace(1) @patched
; CHECK-NEXT: store i32 %x, ptr addrspace(1) %p
; CHECK-NEXT: store i32 -2, ptr addrspace(1) %p
define void @offsets(ptr addrspace(1) %base, i64 %i) {
  %a = add nsw i64 %i, 4
  %b = add nsw i64 8, %a
  %same = mul i64 %b, 1
  %p = getelementptr i32, ptr addrspace(1) %base, i64 %b
  %q = getelementptr i32, ptr addrspace(1) %base, i64 %same
  %x = load i32, ptr addrspace(1) @patched
  store i32 %x, ptr addrspace(1) %p
  %quotient = sdiv i32 -7, 3
  store i32 %quotient, ptr addrspace(1) %q
  ret void
}

; CHECK-LABEL: @splat(
; CHECK-NEXT: @op.construct(float %x, float %x, float %x)
; CHECK-NEXT: ret
define <3 x float> @splat(float %x) {
  %one = insertelement <3 x float> poison, float %x, i32 0
  %all = shufflevector <3 x float> %one, <3 x float> poison, <3 x i32> zeroinitializer
  ret <3 x float> %all
}

; CHECK-LABEL: @swizzle(
; CHECK-NEXT: shufflevector <4 x i32> %v, <4 x i32> %w, <2 x i32> <i32 2, i32 7>
; CHECK-NEXT: ret
define <2 x i32> @swizzle(<4 x i32> %v, <4 x i32> %w) {
  %reversed = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %x = extractelement <4 x i32> %reversed, i32 1
  %y = extractelement <4 x i32> %w, i32 3
  %half = insertelement <2 x i32> poison, i32 %x, i32 0
  %r = insertelement <2 x i32> %half, i32 %y, i32 1
  ret <2 x i32> %r
}

; Neither arm dominates the other, so each keeps its product.
; CHECK-LABEL: @arms(
; CHECK: %left = mul
; CHECK: %right = mul
define i32 @arms(i1 %c, i32 %x) {
  br i1 %c, label %then, label %else
then:
  %left = mul i32 %x, %x
  ret i32 %left
else:
  %right = mul i32 %x, %x
  ret i32 %right
}

; CHECK-LABEL: @dead(
; CHECK-NEXT: entry:
; CHECK-NEXT: ret i32 %x
define i32 @dead(i32 %x) {
entry:
  %unread = alloca [4 x i32]
  %copy = alloca i32
  store i32 %x, ptr %copy
  %at = getelementptr i32, ptr %unread, i32 %x
  store i32 1, ptr %at
  %never = icmp ugt i32 1, 2
  br i1 %never, label %then, label %end
then:
  store i32 0, ptr %copy
  br label %end
end:
  %r = load i32, ptr %copy
  ret i32 %r
}
