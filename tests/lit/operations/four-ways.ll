; An instruction; an extension's instruction, or without it a function added once; an expansion.
; RUN: spv-llc -O0 %s -o - | FileCheck %s --check-prefixes=CHECK,CORE
; RUN: spv-llc -O0 --spirv-ext=+SPV_KHR_bit_instructions %s -o - | FileCheck %s --check-prefixes=CHECK,EXTENDED
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 --spirv-ext=+SPV_KHR_bit_instructions %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 -pass-remarks=legalize-operations %s -o %t 2>&1 | FileCheck %s --check-prefix=REMARK

target triple = "spirv64-unknown-unknown"

; REMARK: remark: llvm.bitreverse has no instruction here, and calls spvbackend.bitreverse.i32
; REMARK-NOT: remark:

; CHECK: OpExtInst {{.*}} clz
; EXTENDED-NEXT: OpBitReverse
; EXTENDED-NEXT: OpBitReverse
; CORE-NEXT: OpFunctionCall {{%[0-9]+}} [[REVERSE:%[0-9]+]]
; CORE-NEXT: OpFunctionCall {{%[0-9]+}} [[REVERSE]]
; CHECK-NEXT: OpShiftLeftLogical
; CHECK-NEXT: OpShiftRightLogical
; CHECK-NEXT: OpBitwiseOr
; CHECK: OpFunctionEnd
; CORE: [[REVERSE]] = OpFunction
; CHECK-NOT: = OpFunction %
define spir_func i32 @f(i32 %x) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
  %once = call i32 @llvm.bitreverse.i32(i32 %zeros)
  %twice = call i32 @llvm.bitreverse.i32(i32 %once)
  %r = call i32 @llvm.fshl.i32(i32 %twice, i32 %x, i32 5)
  ret i32 %r
}

declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.bitreverse.i32(i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
