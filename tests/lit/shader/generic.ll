; Intrinsics that stand for an ordinary instruction, and hints, which are dropped.
; RUN: spv-llc -stop-after=emit-shader-intrinsics %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate-kernel

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: @lanes(
; CHECK-NEXT: %frozen = freeze i32 %x
; CHECK-NEXT: %pair = insertelement <2 x i32> undef, i32 %frozen, i32 %i
; CHECK-NEXT: %floats = bitcast <2 x i32> %pair to <2 x float>
; CHECK-NEXT: %lane = extractelement <2 x float> %floats, i32 undef
define float @lanes(i32 %x, i32 %i) {
  %likely = call i32 @llvm.spv.expect(i32 %x, i32 0)
  %tracked = call i32 @llvm.spv.track.constant(i32 %likely, metadata i32 0)
  %frozen = call i32 @llvm.spv.freeze(i32 %tracked)
  %empty = call <2 x i32> @llvm.spv.poison()
  %pair = call <2 x i32> @llvm.spv.insertelt(<2 x i32> %empty, i32 %frozen, i32 %i)
  %floats = call <2 x float> @llvm.spv.bitcast(<2 x i32> %pair)
  %any = call i32 @llvm.spv.undef()
  %lane = call float @llvm.spv.extractelt(<2 x float> %floats, i32 %any)
  ret float %lane
}

; CHECK-LABEL: @pointers(
; CHECK: @op.OpGenericCastToPtrExplicit{{.*}} i32 4)
; CHECK: cmpxchg ptr addrspace(3) {{.*}}, i32 1, i32 2 syncscope("workgroup") acq_rel acquire
define i32 @pointers(ptr addrspace(4) %p) {
  %same = call ptr addrspace(4) @llvm.spv.ptrcast(ptr addrspace(4) %p, metadata i32 0, i32 4)
  %local = call ptr addrspace(3) @llvm.spv.generic.cast.to.ptr.explicit(ptr addrspace(4) %same)
  %old = call i32 (ptr addrspace(3), ...) @llvm.spv.cmpxchg.p3(
    ptr addrspace(3) %local, i32 1, i32 2, i32 2, i32 8, i32 2)
  ret i32 %old
}

; CHECK-LABEL: @decorated(
; CHECK-NEXT: %fast = call i1 @op.OpSpecConstantTrue{{.*}} !spirv.Decorations
; CHECK-NEXT: %sum = add i32 %x, 1, !spirv.Decorations
define i32 @decorated(i32 %x) {
  %flag = call i1 @llvm.spv.named.boolean.spec.constant(i32 3, i1 true, metadata !"fast")
  %sum = add i32 %x, 1
  call void @llvm.spv.assign.decoration(i32 %sum, metadata !{!{i32 4469}})
  %r = select i1 %flag, i32 %sum, i32 %x
  ret i32 %r
}

; CHECK-LABEL: @hints(
; CHECK-NEXT: ret void
define void @hints(ptr %p, i1 %c) {
  call void @llvm.spv.assign.aliasing.decoration(ptr %p, i32 0, metadata !{})
  call void @llvm.spv.assign.fpmaxerror.decoration(ptr %p, metadata !{})
  call void @llvm.spv.assign.name(ptr %p, metadata !"p")
  call void @llvm.spv.assign.ptr.type(ptr %p, metadata i32 0, i32 0)
  call void @llvm.spv.assign.type(i1 %c, metadata i1 false)
  call void @llvm.spv.assume(i1 %c)
  call void @llvm.spv.lifetime.start(i64 4, ptr %p)
  call void @llvm.spv.lifetime.end(i64 4, ptr %p)
  call void (...) @llvm.spv.loop.control.intel(i32 1)
  call void (...) @llvm.spv.loop.merge(i32 0)
  call void @llvm.spv.selection.merge(ptr null, i32 1)
  call void @llvm.spv.unref.global(ptr %p)
  call void @llvm.spv.value.md(metadata !{})
  ret void
}

declare i32 @llvm.spv.cmpxchg.p3(ptr addrspace(3), ...)
