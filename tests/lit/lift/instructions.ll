; What has a counterpart in LLVM comes back as it, with its name, flags and alignment.
;
; RUN: spv-llc -O0 -filetype=obj %s -o %t.spv
; RUN: spv-lift %t.spv -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llvm-as %t.ll -o /dev/null
; RUN: spv-llc -filetype=obj %t.ll -o - | %validate-kernel
; RUN: spv-lift -S %t.spv | FileCheck --check-prefix=ASM %s

; CHECK: target triple = "spirv64v1.4-unknown-unknown"
target triple = "spirv64-unknown-unknown"

; CHECK: %pair = type <{ i8, [2 x float] }>
%pair = type <{ i8, [2 x float] }>

; CHECK-DAG: @table = internal addrspace(2) constant [2 x i32] [i32 7, i32 9], align 8
; CHECK-DAG: @second = addrspace(1) global ptr addrspace(2) getelementptr {{.*}}@table
; CHECK-DAG: @elsewhere = external addrspace(1) global i32
@table = internal addrspace(2) constant [2 x i32] [i32 7, i32 9], align 8
@second = addrspace(1) global ptr addrspace(2) getelementptr ([2 x i32], ptr addrspace(2) @table, i64 0, i64 1)
@elsewhere = external addrspace(1) global i32

; CHECK-LABEL: define spir_func signext i16 @integers(i32 %x, i8 zeroext %y)
; CHECK:       %wide = zext i8 %y to i32
; CHECK-NEXT:  %sum = add nuw nsw i32 %x, %wide
; CHECK-NEXT:  %most = call i32 @llvm.smax.i32(i32 %sum, i32 3)
; CHECK-NEXT:  %zeros = call i32 @llvm.ctlz.i32(i32 %most, i1 false)
; CHECK-NEXT:  %low = trunc i32 %zeros to i16
; ASM:         OpExtInst %{{[0-9]+}} %{{[0-9]+}} s_max
define signext i16 @integers(i32 %x, i8 zeroext %y) {
  %wide = zext i8 %y to i32
  %sum = add i32 %x, %wide, !spirv.Decorations !{!{i32 4469}, !{i32 4470}}
  %most = call i32 @llvm.smax.i32(i32 %sum, i32 3)
  %zeros = call i32 @llvm.ctlz.i32(i32 %most, i1 false)
  %low = trunc i32 %zeros to i16
  ret i16 %low
}

; CHECK-LABEL: define spir_func float @memory(ptr addrspace(1) noalias {{.*}}%p, i64 %i)
; CHECK:       %at = getelementptr inbounds %pair, ptr addrspace(1) %p, i64 %i, i32 1, i64 1
; CHECK-NEXT:  %x = load volatile float, ptr addrspace(1) %at, align 1
; CHECK-NEXT:  %y = fmul nnan arcp float %x, 2.500000e+00
; CHECK-NEXT:  atomicrmw umax ptr addrspace(1) @elsewhere, i32 5 syncscope("workgroup") acquire
define float @memory(ptr addrspace(1) noalias %p, i64 %i) {
  %at = getelementptr inbounds %pair, ptr addrspace(1) %p, i64 %i, i32 1, i64 1
  %x = load volatile float, ptr addrspace(1) %at, align 1
  %y = fmul nnan arcp float %x, 2.5
  %old = atomicrmw umax ptr addrspace(1) @elsewhere, i32 5 syncscope("workgroup") acquire
  ret float %y
}
