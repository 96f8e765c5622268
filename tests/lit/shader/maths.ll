; The instructions that each of HLSL's maths intrinsics selects.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | spirv-val --target-env spv1.6 -

target triple = "spirv1.6-unknown-vulkan1.3"

; CHECK-LABEL: Begin function all{{$}}
; CHECK: OpAll
define i1 @all(<3 x i1> %x) {
  %r = call i1 @llvm.spv.all(<3 x i1> %x)
  ret i1 %r
}

; CHECK-LABEL: Begin function any{{$}}
; CHECK: OpFUnordNotEqual
; CHECK: OpAny
define i1 @any(<3 x float> %x) {
  %r = call i1 @llvm.spv.any(<3 x float> %x)
  ret i1 %r
}

; CHECK-LABEL: Begin function cross{{$}}
; CHECK: OpExtInst {{.*}} Cross
define <3 x float> @cross(<3 x float> %x, <3 x float> %y) {
  %r = call <3 x float> @llvm.spv.cross(<3 x float> %x, <3 x float> %y)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function degrees{{$}}
; CHECK: OpExtInst {{.*}} Degrees
define <3 x float> @degrees(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.degrees(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function distance{{$}}
; CHECK: OpExtInst {{.*}} Distance
define float @distance(<3 x float> %x, <3 x float> %y) {
  %r = call float @llvm.spv.distance(<3 x float> %x, <3 x float> %y)
  ret float %r
}

; CHECK-LABEL: Begin function dot4add_i8packed{{$}}
; CHECK: OpSDot {{.*}} PackedVectorFormat4x8Bit
; CHECK: OpIAdd
define i32 @dot4add_i8packed(i32 %x, i32 %y, i32 %z) {
  %r = call i32 @llvm.spv.dot4add.i8packed(i32 %x, i32 %y, i32 %z)
  ret i32 %r
}

; CHECK-LABEL: Begin function dot4add_u8packed{{$}}
; CHECK: OpUDot {{.*}} PackedVectorFormat4x8Bit
; CHECK: OpIAdd
define i32 @dot4add_u8packed(i32 %x, i32 %y, i32 %z) {
  %r = call i32 @llvm.spv.dot4add.u8packed(i32 %x, i32 %y, i32 %z)
  ret i32 %r
}

; CHECK-LABEL: Begin function faceforward{{$}}
; CHECK: OpExtInst {{.*}} FaceForward
define <3 x float> @faceforward(<3 x float> %x, <3 x float> %y, <3 x float> %z) {
  %r = call <3 x float> @llvm.spv.faceforward(<3 x float> %x, <3 x float> %y, <3 x float> %z)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function fdot{{$}}
; CHECK: OpDot
define float @fdot(<3 x float> %x, <3 x float> %y) {
  %r = call float @llvm.spv.fdot(<3 x float> %x, <3 x float> %y)
  ret float %r
}

; CHECK-LABEL: Begin function firstbitlow{{$}}
; CHECK: OpExtInst {{.*}} FindILsb
define <3 x i32> @firstbitlow(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.firstbitlow(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function firstbitshigh{{$}}
; CHECK: OpExtInst {{.*}} FindSMsb
define <3 x i32> @firstbitshigh(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.firstbitshigh(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function firstbituhigh{{$}}
; CHECK: OpExtInst {{.*}} FindUMsb
define <3 x i32> @firstbituhigh(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.firstbituhigh(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function frac{{$}}
; CHECK: OpExtInst {{.*}} Fract
define <3 x float> @frac(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.frac(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function isfinite{{$}}
; CHECK: OpExtInst {{.*}} FAbs
; CHECK: OpFOrdLessThan
define <3 x i1> @isfinite(<3 x float> %x) {
  %r = call <3 x i1> @llvm.spv.isfinite(<3 x float> %x)
  ret <3 x i1> %r
}

; CHECK-LABEL: Begin function isinf{{$}}
; CHECK: OpIsInf
define <3 x i1> @isinf(<3 x float> %x) {
  %r = call <3 x i1> @llvm.spv.isinf(<3 x float> %x)
  ret <3 x i1> %r
}

; CHECK-LABEL: Begin function isnan{{$}}
; CHECK: OpIsNan
define <3 x i1> @isnan(<3 x float> %x) {
  %r = call <3 x i1> @llvm.spv.isnan(<3 x float> %x)
  ret <3 x i1> %r
}

; CHECK-LABEL: Begin function isnormal{{$}}
; CHECK: OpFOrdGreaterThanEqual
; CHECK: OpFOrdLessThan
; CHECK: OpLogicalAnd
define <3 x i1> @isnormal(<3 x float> %x) {
  %r = call <3 x i1> @llvm.spv.isnormal(<3 x float> %x)
  ret <3 x i1> %r
}

; CHECK-LABEL: Begin function length{{$}}
; CHECK: OpExtInst {{.*}} Length
define float @length(<3 x float> %x) {
  %r = call float @llvm.spv.length(<3 x float> %x)
  ret float %r
}

; CHECK-LABEL: Begin function lerp{{$}}
; CHECK: OpExtInst {{.*}} FMix
define <3 x float> @lerp(<3 x float> %x, <3 x float> %y, <3 x float> %z) {
  %r = call <3 x float> @llvm.spv.lerp(<3 x float> %x, <3 x float> %y, <3 x float> %z)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function nclamp{{$}}
; CHECK: OpExtInst {{.*}} NClamp
define <3 x float> @nclamp(<3 x float> %x, <3 x float> %y, <3 x float> %z) {
  %r = call <3 x float> @llvm.spv.nclamp(<3 x float> %x, <3 x float> %y, <3 x float> %z)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function normalize{{$}}
; CHECK: OpExtInst {{.*}} Normalize
define <3 x float> @normalize(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.normalize(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function packhalf2x16{{$}}
; CHECK: OpExtInst {{.*}} PackHalf2x16
define i32 @packhalf2x16(<2 x float> %x) {
  %r = call i32 @llvm.spv.packhalf2x16(<2 x float> %x)
  ret i32 %r
}

; CHECK-LABEL: Begin function radians{{$}}
; CHECK: OpExtInst {{.*}} Radians
define <3 x float> @radians(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.radians(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function reflect{{$}}
; CHECK: OpExtInst {{.*}} Reflect
define <3 x float> @reflect(<3 x float> %x, <3 x float> %y) {
  %r = call <3 x float> @llvm.spv.reflect(<3 x float> %x, <3 x float> %y)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function refract{{$}}
; CHECK: OpExtInst {{.*}} Refract
define <3 x float> @refract(<3 x float> %x, <3 x float> %y, float %z) {
  %r = call <3 x float> @llvm.spv.refract(<3 x float> %x, <3 x float> %y, float %z)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function rsqrt{{$}}
; CHECK: OpExtInst {{.*}} InverseSqrt
define <3 x float> @rsqrt(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.rsqrt(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function saturate{{$}}
; CHECK: OpExtInst {{.*}} NClamp
define <3 x float> @saturate(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.saturate(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function sclamp{{$}}
; CHECK: OpExtInst {{.*}} SClamp
define <3 x i32> @sclamp(<3 x i32> %x, <3 x i32> %y, <3 x i32> %z) {
  %r = call <3 x i32> @llvm.spv.sclamp(<3 x i32> %x, <3 x i32> %y, <3 x i32> %z)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function sdot{{$}}
; CHECK: OpIMul
; CHECK: OpIAdd
; CHECK: OpIAdd
define i32 @sdot(<3 x i32> %x, <3 x i32> %y) {
  %r = call i32 @llvm.spv.sdot(<3 x i32> %x, <3 x i32> %y)
  ret i32 %r
}

; CHECK-LABEL: Begin function sign{{$}}
; CHECK: OpFOrdGreaterThan
; CHECK: OpFOrdLessThan
; CHECK: OpSelect
define <3 x i32> @sign(<3 x float> %x) {
  %r = call <3 x i32> @llvm.spv.sign(<3 x float> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function smoothstep{{$}}
; CHECK: OpExtInst {{.*}} SmoothStep
define <3 x float> @smoothstep(<3 x float> %x, <3 x float> %y, <3 x float> %z) {
  %r = call <3 x float> @llvm.spv.smoothstep(<3 x float> %x, <3 x float> %y, <3 x float> %z)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function step{{$}}
; CHECK: OpExtInst {{.*}} Step
define <3 x float> @step(<3 x float> %x, <3 x float> %y) {
  %r = call <3 x float> @llvm.spv.step(<3 x float> %x, <3 x float> %y)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function uclamp{{$}}
; CHECK: OpExtInst {{.*}} UClamp
define <3 x i32> @uclamp(<3 x i32> %x, <3 x i32> %y, <3 x i32> %z) {
  %r = call <3 x i32> @llvm.spv.uclamp(<3 x i32> %x, <3 x i32> %y, <3 x i32> %z)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function udot{{$}}
; CHECK: OpIMul
; CHECK: OpIAdd
; CHECK: OpIAdd
define i32 @udot(<3 x i32> %x, <3 x i32> %y) {
  %r = call i32 @llvm.spv.udot(<3 x i32> %x, <3 x i32> %y)
  ret i32 %r
}

; CHECK-LABEL: Begin function unpackhalf2x16{{$}}
; CHECK: OpExtInst {{.*}} UnpackHalf2x16
define <2 x float> @unpackhalf2x16(i32 %x) {
  %r = call <2 x float> @llvm.spv.unpackhalf2x16(i32 %x)
  ret <2 x float> %r
}

; GLSL.std.450 lacks these widths.

; CHECK-LABEL: Begin function degrees_of_double{{$}}
; CHECK: OpFMul
define double @degrees_of_double(double %x) {
  %r = call double @llvm.spv.degrees(double %x)
  ret double %r
}

; CHECK-LABEL: Begin function firstbituhigh_of_i16{{$}}
; CHECK: OpUConvert
; CHECK: OpExtInst {{.*}} FindUMsb
define i32 @firstbituhigh_of_i16(i16 %x) {
  %r = call i32 @llvm.spv.firstbituhigh(i16 %x)
  ret i32 %r
}

; CHECK-LABEL: Begin function firstbitlow_of_i64{{$}}
; CHECK: OpExtInst {{.*}} FindILsb
; CHECK: OpExtInst {{.*}} FindILsb
define i32 @firstbitlow_of_i64(i64 %x) {
  %r = call i32 @llvm.spv.firstbitlow(i64 %x)
  ret i32 %r
}
