; RUN: spv-llc -stop-after parse %s -o - | FileCheck %s
; RUN: spv-llc -stop-after parse %s -o - | llvm-as -o %t

; LLVM 23's floats are printed as LLVM 22 spells them.

target triple = "spirv64-unknown-unknown"

; CHECK: @bits = global float 1.000000e+00
@bits = global float f0x3F800000
; CHECK: @inexact = global float 0x3FB99999A0000000
@inexact = global float 0.1
; CHECK: @tie = global half 0xH6800
@tie = global half 2049.0
; CHECK: @above.tie = global float 0x4170000020000000
@above.tie = global float 16777217.0000000001
; CHECK: @hex = global double 1.200000e+01
@hex = global double 0x1.8p3
; CHECK: @infinities = global <2 x half> <half 0xH7C00, half 0xHFC00>
@infinities = global <2 x half> <half +inf, half -inf>
; CHECK: @nans = global [4 x half] [half 0xH7E00, half 0xHFE05, half 0xH7C01, half 0xH7E00]
@nans = global [4 x half] [half +qnan, half -nan(0x5), half +snan(0x1), half +qnan]
