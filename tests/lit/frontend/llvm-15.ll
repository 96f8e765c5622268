; RUN: spv-llc -stop-after parse %s -o - | FileCheck %s

; What LLVM 15 wrote and later versions dropped.

target triple = "spir64-unknown-unknown"

; CHECK: %node = type { ptr, ptr addrspace(1), ptr }
%node = type { %node*, [2 x %node] addrspace(1)*, void (%node*)* }

@g = global i32 0
@list = external global %node
; CHECK: @cast = global ptr @g
@cast = global i8* bitcast (i32* @g to i8*)
; CHECK: @folded = global i32 select (i1 icmp eq (ptr @g, ptr null), i32 1, i32 udiv (i32 ptrtoint (ptr @g to i32), i32 2))
@folded = global i32 select (i1 icmp eq (i32* @g, i32* null), i32 1, i32 udiv (i32 ptrtoint (i32* @g to i32), i32 2))
; CHECK: @slot = global ptr getelementptr inbounds ({ [1 x ptr] }, ptr @cast, i32 0, i32 0, i32 0)
@slot = global i8** getelementptr inbounds ({ [1 x i8*] }, { [1 x i8*] }* bitcast (i8** @cast to { [1 x i8*] }*), i32 0, inrange i32 0, i32 0)

declare void @llvm.dbg.value(metadata, metadata, metadata)

; CHECK: define i32 @f(ptr nocapture readonly %p, ptr addrspace(3) %q)
; CHECK-NEXT: %next = load ptr, ptr %p
; CHECK-NEXT: %x = load i32, ptr addrspace(3) %q
; CHECK-NEXT: ret i32 %x
define i32 @f(%node* nocapture readonly %p, i32 addrspace(3)* %q) argmemonly {
  %next = load %node*, %node** %p
  call void @llvm.dbg.value(metadata %node* %next, metadata !{}, metadata !DIExpression())
  %x = load i32, i32 addrspace(3)* %q
  ret i32 %x
}
