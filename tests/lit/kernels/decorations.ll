; Linkage, attributes, alignment and !spirv.Decorations.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_linkonce_odr %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown --spirv-ext=+SPV_KHR_linkonce_odr %s -filetype=obj -o - | %validate-kernel

; CHECK: OpDecorate [[P:%[0-9]+]] MaxByteOffset 8
; CHECK-NEXT: OpDecorate [[P]] Alignment 4
; CHECK-NEXT: OpDecorate [[P]] FuncParamAttr NoWrite
; CHECK-NEXT: OpDecorate [[P]] FuncParamAttr NoAlias
; CHECK-NEXT: OpDecorate [[P]] FuncParamAttr NoCapture
; CHECK-NEXT: OpDecorate [[S:%[0-9]+]] Restrict
; CHECK-NEXT: OpDecorate [[S]] FuncParamAttr ByVal
; CHECK-NEXT: FuncParamAttr Sext
; CHECK-NEXT: OpDecorate [[F:%[0-9]+]] LinkageAttributes "f" LinkOnceODR
; CHECK-NEXT: OpDecorate [[F]] FuncParamAttr Zext

; CHECK-NEXT: OpDecorate [[TABLE:%[0-9]+]] Constant
; CHECK-NEXT: OpDecorate [[TABLE]] Alignment 16
; CHECK-NEXT: OpDecorate [[TABLE]] LinkageAttributes "table" Export
@table = addrspace(2) constant i32 1, align 16
; CHECK-NEXT: LinkageAttributes "__unnamed_1" Export
@0 = addrspace(1) global i8 1
; CHECK-NEXT: LinkageAttributes "other" Export
; CHECK-NEXT: OpDecorateId {{%[0-9]+}} UniformId
@renamed = addrspace(1) global i32 1, !spirv.Decorations !{!{i32 41, !"other", i32 0}, !{i32 27, i32 2}}
; CHECK-NEXT: LinkageAttributes "elsewhere" Import
@elsewhere = available_externally addrspace(1) global i32 1

; CHECK-NEXT: Alignment 8
; CHECK-NEXT: OpDecorate [[BYTE:%[0-9]+]] SaturatedConversion
; CHECK-NEXT: OpDecorate [[BYTE]] FPRoundingMode RTZ
; CHECK-NEXT: NoSignedWrap
; CHECK-NEXT: LinkageAttributes "g" Import
; CHECK: [[F]] = OpFunction {{%[0-9]+}} DontInline|Pure
define linkonce_odr zeroext i8 @f(ptr noalias readonly captures(none) align 4 dereferenceable(8) %p,
    ptr byval({ float }) %s, i8 signext %n) noinline memory(read)
    !spirv.ParameterDecorations !{!{}, !{!{i32 19}}, !{}} {
  alloca i64
  %x = load float, ptr %s
  %byte = fptosi float %x to i8, !spirv.Decorations !{!{i32 28}, !{i32 39, i32 1}}
  %sum = add nsw i8 %byte, %n, !spirv.Decorations !{!{i32 4469}}
  call void @g()
  ret i8 %sum
}

declare void @g()
