; With its extension a type stays, and without it the type travels in a carrier.
; RUN: spv-llc -O0 %s -stop-after=legalize-operations -o - | FileCheck %s --check-prefix=CORE
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate-kernel
; DEFINE: %{all} = --spirv-ext=+SPV_INTEL_arbitrary_precision_integers,+SPV_EXT_long_vector,+SPV_KHR_bfloat16
; RUN: spv-llc -O0 %{all} %s -stop-after=legalize-operations -o - | FileCheck %s --check-prefix=EXTENDED
; RUN: spv-llc -O0 %{all} %s -filetype=obj -o - | %validate-kernel

target triple = "spirv64-unknown-unknown"

; CORE: define spir_func <2 x i64> @wide(<2 x i64> %x, i8 %y)
; EXTENDED: define spir_func i128 @wide(i128 %x, i5 %y)
define spir_func i128 @wide(i128 %x, i5 %y) {
  %long = sext i5 %y to i128
  %r = add i128 %x, %long
  ret i128 %r
}

; CORE: define spir_func [5 x float] @long([5 x float] %x, <16 x i8> %kept)
; EXTENDED: %r = fadd <5 x float> %x, %x
define spir_func <5 x float> @long(<5 x float> %x, <16 x i8> %kept) {
  %r = fadd <5 x float> %x, %x
  ret <5 x float> %r
}

; CORE: define spir_func i16 @brain(i16 %x)
; EXTENDED: fpext bfloat %x to float
; EXTENDED: fmul float
; EXTENDED: %r = fptrunc float {{%[0-9]+}} to bfloat
define spir_func bfloat @brain(bfloat %x) {
  %r = fmul bfloat %x, %x
  ret bfloat %r
}
