; Each row of selection.yaml, with its operands in order.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel

; CHECK-LABEL: Begin function integers
; CHECK: [[A:%[0-9]+]] = OpFunctionParameter
; CHECK: [[B:%[0-9]+]] = OpFunctionParameter
; CHECK: OpLabel
define void @integers(i32 %a, i32 %b) {
  add i32 %a, %b            ; CHECK-NEXT: OpIAdd %{{[0-9]+}} [[A]] [[B]]
  sub i32 %a, %b            ; CHECK-NEXT: OpISub %{{[0-9]+}} [[A]] [[B]]
  mul i32 %a, %b            ; CHECK-NEXT: OpIMul %{{[0-9]+}} [[A]] [[B]]
  udiv i32 %a, %b           ; CHECK-NEXT: OpUDiv %{{[0-9]+}} [[A]] [[B]]
  sdiv i32 %a, %b           ; CHECK-NEXT: OpSDiv %{{[0-9]+}} [[A]] [[B]]
  urem i32 %a, %b           ; CHECK-NEXT: OpUMod %{{[0-9]+}} [[A]] [[B]]
  srem i32 %a, %b           ; CHECK-NEXT: OpSRem %{{[0-9]+}} [[A]] [[B]]
  shl i32 %a, %b            ; CHECK-NEXT: OpShiftLeftLogical %{{[0-9]+}} [[A]] [[B]]
  lshr i32 %a, %b           ; CHECK-NEXT: OpShiftRightLogical %{{[0-9]+}} [[A]] [[B]]
  ashr i32 %a, %b           ; CHECK-NEXT: OpShiftRightArithmetic %{{[0-9]+}} [[A]] [[B]]
  and i32 %a, %b            ; CHECK-NEXT: OpBitwiseAnd %{{[0-9]+}} [[A]] [[B]]
  or i32 %a, %b             ; CHECK-NEXT: OpBitwiseOr %{{[0-9]+}} [[A]] [[B]]
  xor i32 %a, %b            ; CHECK-NEXT: OpBitwiseXor %{{[0-9]+}} [[A]] [[B]]
  icmp eq i32 %a, %b        ; CHECK-NEXT: OpIEqual %{{[0-9]+}} [[A]] [[B]]
  icmp ne i32 %a, %b        ; CHECK-NEXT: OpINotEqual %{{[0-9]+}} [[A]] [[B]]
  icmp ugt i32 %a, %b       ; CHECK-NEXT: OpUGreaterThan %{{[0-9]+}} [[A]] [[B]]
  icmp uge i32 %a, %b       ; CHECK-NEXT: OpUGreaterThanEqual %{{[0-9]+}} [[A]] [[B]]
  icmp ult i32 %a, %b       ; CHECK-NEXT: OpULessThan %{{[0-9]+}} [[A]] [[B]]
  icmp ule i32 %a, %b       ; CHECK-NEXT: OpULessThanEqual %{{[0-9]+}} [[A]] [[B]]
  icmp sgt i32 %a, %b       ; CHECK-NEXT: OpSGreaterThan %{{[0-9]+}} [[A]] [[B]]
  icmp sge i32 %a, %b       ; CHECK-NEXT: OpSGreaterThanEqual %{{[0-9]+}} [[A]] [[B]]
  icmp slt i32 %a, %b       ; CHECK-NEXT: OpSLessThan %{{[0-9]+}} [[A]] [[B]]
  icmp sle i32 %a, %b       ; CHECK-NEXT: OpSLessThanEqual %{{[0-9]+}} [[A]] [[B]]
  ret void
}

; CHECK-LABEL: Begin function booleans
; CHECK: [[A:%[0-9]+]] = OpFunctionParameter
; CHECK: [[B:%[0-9]+]] = OpFunctionParameter
; CHECK: OpLabel
define void @booleans(i1 %a, i1 %b) {
  and i1 %a, %b             ; CHECK-NEXT: OpLogicalAnd %{{[0-9]+}} [[A]] [[B]]
  or i1 %a, %b              ; CHECK-NEXT: OpLogicalOr %{{[0-9]+}} [[A]] [[B]]
  xor i1 %a, %b             ; CHECK-NEXT: OpLogicalNotEqual %{{[0-9]+}} [[A]] [[B]]
  icmp eq i1 %a, %b         ; CHECK-NEXT: OpLogicalEqual %{{[0-9]+}} [[A]] [[B]]
  icmp ne i1 %a, %b         ; CHECK-NEXT: OpLogicalNotEqual %{{[0-9]+}} [[A]] [[B]]
  ret void
}

; CHECK-LABEL: Begin function pointers
; CHECK: [[A:%[0-9]+]] = OpFunctionParameter
; CHECK: [[B:%[0-9]+]] = OpFunctionParameter
; CHECK: OpLabel
define void @pointers(ptr %a, ptr %b) {
  icmp eq ptr %a, %b        ; CHECK-NEXT: OpPtrEqual %{{[0-9]+}} [[A]] [[B]]
  icmp ne ptr %a, %b        ; CHECK-NEXT: OpPtrNotEqual %{{[0-9]+}} [[A]] [[B]]
  ret void
}

; CHECK-LABEL: Begin function floats
; CHECK: [[A:%[0-9]+]] = OpFunctionParameter
; CHECK: [[B:%[0-9]+]] = OpFunctionParameter
; CHECK: OpLabel
define void @floats(float %a, float %b) {
  fadd float %a, %b         ; CHECK-NEXT: OpFAdd %{{[0-9]+}} [[A]] [[B]]
  fsub float %a, %b         ; CHECK-NEXT: OpFSub %{{[0-9]+}} [[A]] [[B]]
  fmul float %a, %b         ; CHECK-NEXT: OpFMul %{{[0-9]+}} [[A]] [[B]]
  fdiv float %a, %b         ; CHECK-NEXT: OpFDiv %{{[0-9]+}} [[A]] [[B]]
  frem float %a, %b         ; CHECK-NEXT: OpFRem %{{[0-9]+}} [[A]] [[B]]
  fcmp oeq float %a, %b     ; CHECK-NEXT: OpFOrdEqual %{{[0-9]+}} [[A]] [[B]]
  fcmp one float %a, %b     ; CHECK-NEXT: OpFOrdNotEqual %{{[0-9]+}} [[A]] [[B]]
  fcmp ogt float %a, %b     ; CHECK-NEXT: OpFOrdGreaterThan %{{[0-9]+}} [[A]] [[B]]
  fcmp oge float %a, %b     ; CHECK-NEXT: OpFOrdGreaterThanEqual %{{[0-9]+}} [[A]] [[B]]
  fcmp olt float %a, %b     ; CHECK-NEXT: OpFOrdLessThan %{{[0-9]+}} [[A]] [[B]]
  fcmp ole float %a, %b     ; CHECK-NEXT: OpFOrdLessThanEqual %{{[0-9]+}} [[A]] [[B]]
  fcmp ueq float %a, %b     ; CHECK-NEXT: OpFUnordEqual %{{[0-9]+}} [[A]] [[B]]
  fcmp une float %a, %b     ; CHECK-NEXT: OpFUnordNotEqual %{{[0-9]+}} [[A]] [[B]]
  fcmp ugt float %a, %b     ; CHECK-NEXT: OpFUnordGreaterThan %{{[0-9]+}} [[A]] [[B]]
  fcmp uge float %a, %b     ; CHECK-NEXT: OpFUnordGreaterThanEqual %{{[0-9]+}} [[A]] [[B]]
  fcmp ult float %a, %b     ; CHECK-NEXT: OpFUnordLessThan %{{[0-9]+}} [[A]] [[B]]
  fcmp ule float %a, %b     ; CHECK-NEXT: OpFUnordLessThanEqual %{{[0-9]+}} [[A]] [[B]]
  fcmp ord float %a, %b     ; CHECK-NEXT: OpOrdered %{{[0-9]+}} [[A]] [[B]]
  fcmp uno float %a, %b     ; CHECK-NEXT: OpUnordered %{{[0-9]+}} [[A]] [[B]]
  ret void
}

; CHECK-LABEL: Begin function conversions
; CHECK: OpLabel
define void @conversions(i32 %i, float %f, ptr %p, i1 %c) {
  trunc i32 %i to i8            ; CHECK-NEXT: OpUConvert
  zext i32 %i to i64            ; CHECK-NEXT: OpUConvert
  sext i32 %i to i64            ; CHECK-NEXT: OpSConvert
  fptrunc float %f to half      ; CHECK-NEXT: OpFConvert
  fpext float %f to double      ; CHECK-NEXT: OpFConvert
  fptoui float %f to i32        ; CHECK-NEXT: OpConvertFToU
  fptosi float %f to i32        ; CHECK-NEXT: OpConvertFToS
  uitofp i32 %i to float        ; CHECK-NEXT: OpConvertUToF
  sitofp i32 %i to float        ; CHECK-NEXT: OpConvertSToF
  ptrtoint ptr %p to i64        ; CHECK-NEXT: OpConvertPtrToU
  inttoptr i32 %i to ptr        ; CHECK-NEXT: OpConvertUToPtr
  bitcast i32 %i to float       ; CHECK-NEXT: OpBitcast
  fneg float %f                 ; CHECK-NEXT: OpFNegate
  select i1 %c, i32 %i, i32 1   ; CHECK-NEXT: OpSelect
  ret void
}
