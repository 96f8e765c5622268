; What passes a pointer is inlined and then dropped. What passes only values stays a call.
; RUN: spv-llc -O0 -stop-after=prepare %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-vulkan1.3"

@out = internal addrspace(3) global i32 undef

; CHECK-NOT: @unused
define void @unused() {
  call void @unused()
  ret void
}

; CHECK-NOT: define {{.*}} @bump
define internal i32 @bump(ptr byval(i32) %own) {
  %old = load i32, ptr %own
  %new = add i32 %old, 1
  store i32 %new, ptr %own
  ret i32 %new
}

; CHECK-NOT: define {{.*}} @gather
define internal void @gather(ptr %p) convergent {
  %entry = call token @llvm.experimental.convergence.entry()
  %x = load i32, ptr %p
  %sum = call i32 @llvm.spv.wave.reduce.sum.i32(i32 %x) [ "convergencectrl"(token %entry) ]
  store i32 %sum, ptr %p
  ret void
}

; CHECK: define internal i32 @combine
define internal i32 @combine(i32 %x, i32 %y) {
  %both = xor i32 %x, %y
  ret i32 %both
}

; The callee changes its own copy, and its wave operation takes the call's token.
; CHECK-LABEL: @main(
; CHECK-NEXT: %token = call token
; CHECK-NEXT: %sum = {{.*}}OpGroupNonUniformIAdd({{.*}}i32 41) [ "convergencectrl"(token %token) ]
; CHECK-NEXT: %r = call i32 @combine(i32 42, i32 %sum)
define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" {
  %token = call token @llvm.experimental.convergence.entry()
  %v = alloca i32
  store i32 41, ptr %v
  %bumped = call i32 @bump(ptr byval(i32) %v)
  call void @gather(ptr %v) [ "convergencectrl"(token %token) ]
  %total = load i32, ptr %v
  %r = call i32 @combine(i32 %bumped, i32 %total)
  store i32 %r, ptr addrspace(3) @out
  ret void
}

declare token @llvm.experimental.convergence.entry()
declare i32 @llvm.spv.wave.reduce.sum.i32(i32)
