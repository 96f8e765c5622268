; Aliases, constant expressions, late allocas, unreachable blocks and constructors.
; RUN: spv-llc -run-pass=normalize %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-vulkan1.3"

; CHECK-NOT: alias
; CHECK-NOT: llvm.global_ctors
@pair = internal addrspace(10) global [2 x i32] zeroinitializer
@second = internal alias i32, getelementptr (i8, ptr addrspace(10) @pair, i32 4)
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 9, ptr @late, ptr null }, { i32, ptr, ptr } { i32 1, ptr @early, ptr null }]

; CHECK-LABEL: @main(
; CHECK:      %four = alloca [4 x i32]
; CHECK-NEXT: call void @early()
; CHECK-NEXT: call void @late()
; CHECK-NOT:  dead
; CHECK:      [[AT:%[0-9]+]] = getelementptr i8, ptr addrspace(10) @pair, i32 4
; CHECK-NEXT: store i32 %x, ptr addrspace(10) [[AT]]
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  br label %next
dead:
  br label %next
next:
  %x = phi i32 [ 1, %entry ], [ 2, %dead ]
  %four = alloca i32, i32 4
  store i32 %x, ptr addrspace(10) @second
  ret void
}

define internal void @early() {
  ret void
}

define internal void @late() {
  ret void
}
