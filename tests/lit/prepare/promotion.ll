; From -O1 up, allocas that are accessed at constant offsets become values. A module without an
; entry point keeps the functions that it exports.
; RUN: spv-llc -O1 -stop-after=prepare %s -o - | FileCheck %s
; RUN: spv-llc -O1 %s -filetype=obj -o - | spirv-val --target-env spv1.6 -

target triple = "spirv1.6-vulkan1.3"

; CHECK-NOT: @hidden
define internal void @hidden() {
  ret void
}

; CHECK-LABEL: @pun(
; CHECK-NEXT: [[BITS:%[0-9]+]] = bitcast float %x to i32
; CHECK-NEXT: ret i32 [[BITS]]
define i32 @pun(float %x) {
  %a = alloca [4 x i8], align 4
  store float %x, ptr %a
  %bits = load i32, ptr %a
  ret i32 %bits
}

; CHECK-LABEL: @lane(
; CHECK-NEXT: insertelement <4 x i32> %v, i32 9, i32 2
define <4 x i32> @lane(<4 x i32> %v) {
  %a = alloca <4 x i32>
  store <4 x i32> %v, ptr %a
  %z = getelementptr i8, ptr %a, i32 8
  store i32 9, ptr %z
  %r = load <4 x i32>, ptr %a
  ret <4 x i32> %r
}

; A copy carries what lies in padding.
; CHECK-LABEL: @padding(
; CHECK-NEXT: ret i32 %x
define i32 @padding(i32 %x) {
  %from = alloca [4 x i32], align 8
  %through = alloca { i32, i64 }
  %to = alloca [4 x i32], align 8
  %in = getelementptr i32, ptr %from, i32 1
  store i32 %x, ptr %in
  call void @llvm.memcpy.p0.p0.i32(ptr %through, ptr %from, i32 16, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %through, i32 16, i1 false)
  %out = getelementptr i32, ptr %to, i32 1
  %r = load i32, ptr %out
  ret i32 %r
}

; CHECK-LABEL: @filled(
; CHECK-NEXT: ret i32 16843009
define i32 @filled() {
  %a = alloca [3 x i32]
  call void @llvm.memset.p0.i32(ptr %a, i8 1, i32 12, i1 false)
  %r = load i32, ptr %a
  ret i32 %r
}

; CHECK-LABEL: @counted(
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
define i32 @counted(i32 %n) {
entry:
  %i = alloca i32
  store i32 0, ptr %i
  br label %loop
loop:
  %old = load i32, ptr %i
  %next = add i32 %old, 3
  store i32 %next, ptr %i
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = load i32, ptr %i
  ret i32 %r
}

; CHECK-LABEL: @kept(
; CHECK-NEXT: %indexed = alloca
; CHECK-NEXT: %watched = alloca
define i32 @kept(i32 %i) {
  %indexed = alloca [4 x i32]
  %watched = alloca i32
  store i32 1, ptr %indexed
  store volatile i32 2, ptr %watched
  %at = getelementptr i32, ptr %indexed, i32 %i
  %r = load i32, ptr %at
  ret i32 %r
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
