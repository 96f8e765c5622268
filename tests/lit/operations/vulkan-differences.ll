; Where Vulkan leaves an instruction undefined or inexact, it is not used. lavapipe would forgive it.
; RUN: spv-llc -O0 --strict %s -stop-after=legalize-operations -o - | FileCheck %s

target triple = "spirv1.6-unknown-vulkan1.3"

; CHECK-LABEL: @signed_remainder(
; CHECK-NEXT: [[QUOTIENT:%[0-9]+]] = sdiv i32 %x, %y
; CHECK-NEXT: [[PRODUCT:%[0-9]+]] = mul i32 [[QUOTIENT]], %y
; CHECK-NEXT: %r = sub i32 %x, [[PRODUCT]]
define i32 @signed_remainder(i32 %x, i32 %y) {
  %r = srem i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @float_remainder(
; CHECK-NEXT: %exact = call float @spvbackend.frem.float(float %x, float %y)
; CHECK-NEXT: %rough = frem afn float %exact, %y
define float @float_remainder(float %x, float %y) {
  %exact = frem float %x, %y
  %rough = frem afn float %exact, %y
  ret float %rough
}

; CHECK-LABEL: @count_in_words(
; CHECK-NOT: call i64
; CHECK-COUNT-2: call i32 @op.OpBitCount(i32
; CHECK-NOT: call i64
; CHECK: ret i64
define i64 @count_in_words(i64 %x) {
  %r = call i64 @llvm.ctpop.i64(i64 %x)
  ret i64 %r
}

; CHECK-LABEL: @leading_zeros_of_a_short(
; CHECK-NEXT: [[WORD:%[0-9]+]] = zext i16 %x to i32
; CHECK-NEXT: FindUMsb{{.*}}(i32 [[WORD]])
define i16 @leading_zeros_of_a_short(i16 %x) {
  %r = call i16 @llvm.ctlz.i16(i16 %x, i1 false)
  ret i16 %r
}

; FMin may give either operand if one is a NaN.
; CHECK-LABEL: @extrema(
; CHECK-NEXT: %number = {{.*}}NMin
; CHECK: NMax
; CHECK-COUNT-2: OpIsNan
; CHECK: %r = select i1 {{%[0-9]+}}, float 0x7FF8000000000000,
define float @extrema(float %x, float %y) {
  %number = call float @llvm.minnum.f32(float %x, float %y)
  %r = call float @llvm.maximum.f32(float %number, float %y)
  ret float %r
}

; CHECK-LABEL: @ties_go_away_from_zero(
; CHECK-NOT: GLSL.std.450/Round
; CHECK: ret float
define float @ties_go_away_from_zero(float %x) {
  %r = call float @llvm.round.f32(float %x)
  ret float %r
}

; CHECK-LABEL: @signed_boolean(
; CHECK-NEXT: %r = select i1 %c, float -1.0{{.*}}, float 0.0
define float @signed_boolean(i1 %c) {
  %r = sitofp i1 %c to float
  ret float %r
}

; CHECK-LABEL: @fused(
; CHECK-NEXT: %once = call float @spvbackend.fma.float(
; CHECK-NEXT: %either = {{.*}}GLSL.std.450/Fma
define float @fused(float %x, float %y) {
  %once = call float @llvm.fma.f32(float %x, float %y, float %y)
  %either = call float @llvm.fmuladd.f32(float %x, float %y, float %once)
  ret float %either
}

; CHECK-LABEL: @sine_of_a_double(
; CHECK-NEXT: call { double, double } @spvbackend.sincos.double(double %x)
define double @sine_of_a_double(double %x) {
  %r = call double @llvm.sin.f64(double %x)
  ret double %r
}

; CHECK-LABEL: @wide_switch(
; CHECK: switch i32
define i32 @wide_switch(i64 %x) {
  switch i64 %x, label %other [ i64 4294967296, label %large ]
large:
  ret i32 1
other:
  ret i32 0
}

; Each use of an OpUndef may see another value.
; CHECK-LABEL: @frozen(
; CHECK-NEXT: %r = sub i32 0, 0
define i32 @frozen() {
  %x = freeze i32 poison
  %r = sub i32 %x, %x
  ret i32 %r
}

declare i64 @llvm.ctpop.i64(i64)
declare i16 @llvm.ctlz.i16(i16, i1)
declare float @llvm.minnum.f32(float, float)
declare float @llvm.maximum.f32(float, float)
declare float @llvm.round.f32(float)
declare float @llvm.fma.f32(float, float, float)
declare float @llvm.fmuladd.f32(float, float, float)
declare double @llvm.sin.f64(double)
