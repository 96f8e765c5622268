; Types that a kernel's memory cannot hold, and block operations between address spaces.
; RUN: spv-llc -O0 %s -stop-after=legalize-operations -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 -mtriple=spirv32-unknown-unknown %s -filetype=obj -o - | %validate-kernel

target triple = "spirv64-unknown-unknown"

; CHECK: @flags = {{.*}} [2 x i8] {{.*}}, align 1
@flags = addrspace(1) global [2 x i1] [i1 true, i1 false]
; CHECK: @mixed = {{.*}} <{ i8, [7 x i8], ptr addrspace(1) }> <{ i8 3, {{.*}} @flags }>, align 8
@mixed = addrspace(1) global { i5, ptr addrspace(1) } { i5 3, ptr addrspace(1) @flags }

; CHECK-LABEL: @three_bytes(
; CHECK: store i16 {{.*}} %p, align 4
; CHECK: [[THIRD:%[0-9]+]] = getelementptr i8, ptr addrspace(1) %p, i64 2
; CHECK: store i8 {{.*}} [[THIRD]], align 2
; CHECK-NEXT: ret void
define spir_func void @three_bytes(ptr addrspace(1) %p, i24 %x) {
  store i24 %x, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @by_value(
; CHECK-SAME: byval([2 x i64])
; CHECK: load volatile i64
; CHECK: load volatile i64
define spir_func i32 @by_value(ptr byval(i128) %p) {
  %x = load volatile i128, ptr %p
  %low = trunc i128 %x to i32
  ret i32 %low
}

; Global and local memory cannot overlap, but generic memory may be either.
; CHECK-LABEL: @moves(
; CHECK: @op.llvm.memcpy(ptr addrspace(1) {{.*}}%global, ptr addrspace(3) {{.*}}%local
; CHECK: addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
; CHECK: icmp ugt
define spir_func void @moves(ptr addrspace(1) %global, ptr addrspace(3) %local, ptr addrspace(4) %any, i32 %n) {
  call void @llvm.memmove.p1.p3.i32(ptr addrspace(1) %global, ptr addrspace(3) %local, i32 %n, i1 false)
  call void @llvm.memmove.p4.p3.i32(ptr addrspace(4) %any, ptr addrspace(3) %local, i32 %n, i1 false)
  ret void
}

; CHECK-LABEL: @opaque_choice(
; CHECK: %r = phi target("spirv.Event") [ %x, {{.*}} ], [ %y, {{.*}} ]
define spir_func target("spirv.Event") @opaque_choice(i1 %c, target("spirv.Event") %x, target("spirv.Event") %y) {
  %r = select i1 %c, target("spirv.Event") %x, target("spirv.Event") %y
  ret target("spirv.Event") %r
}

declare void @llvm.memmove.p1.p3.i32(ptr addrspace(1), ptr addrspace(3), i32, i1)
declare void @llvm.memmove.p4.p3.i32(ptr addrspace(4), ptr addrspace(3), i32, i1)
