; The mangled name picks the instruction, and the row's signature adapts the arguments.
; RUN: spv-llc %s --stop-after=emit-builtins -o - | FileCheck %s
; RUN: spv-llc %s -filetype=obj -o - | %validate-kernel

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: @signedness
; CHECK: op.llvm.smax
; CHECK: op.llvm.umax
; CHECK: OpenCL.std/fmax_common
define float @signedness(i32 %x, float %f) {
  %s = call i32 @_Z3maxii(i32 %x, i32 1)
  %u = call i32 @_Z3maxjj(i32 %s, i32 2)
  %g = uitofp i32 %u to float
  %r = call float @_Z3maxff(float %f, float %g)
  ret float %r
}

; CHECK-LABEL: @scalar_among_vectors
; CHECK: [[BOTH:%.*]] = call <2 x float> @op.construct(float %s, float %s)
; CHECK: op.llvm.maxnum(<2 x float> %v, <2 x float> [[BOTH]])
define <2 x float> @scalar_among_vectors(<2 x float> %v, float %s) {
  %r = call <2 x float> @_Z4fmaxDv2_ff(<2 x float> %v, float %s)
  ret <2 x float> %r
}

; CHECK-LABEL: @truth
; CHECK: zext i1 {{.*}} to i32
; CHECK: sext <2 x i1> {{.*}} to <2 x i64>
define <2 x i64> @truth(double %x, <2 x double> %v, ptr %out) {
  %one = call i32 @_Z5isnand(double %x)
  store i32 %one, ptr %out
  %r = call <2 x i64> @_Z5isnanDv2_d(<2 x double> %v)
  ret <2 x i64> %r
}

; An overload for the program's own type is no builtin, and neither is an unknown name.
; CHECK-LABEL: @imports
; CHECK: call float @_Z3sinP5Angle
; CHECK: call float @_Z6helperf
; CHECK: call float @cos
define float @imports(ptr %angle) {
  %a = call float @_Z3sinP5Angle(ptr %angle)
  %b = call float @_Z6helperf(float %a)
  %c = call float @cos(float %b)
  ret float %c
}

; CHECK-NOT: declare {{.*}}max
declare i32 @_Z3maxii(i32, i32)
declare i32 @_Z3maxjj(i32, i32)
declare float @_Z3maxff(float, float)
declare <2 x float> @_Z4fmaxDv2_ff(<2 x float>, float)
declare i32 @_Z5isnand(double)
declare <2 x i64> @_Z5isnanDv2_d(<2 x double>)
declare float @_Z3sinP5Angle(ptr)
declare float @_Z6helperf(float)
declare float @cos(float)
