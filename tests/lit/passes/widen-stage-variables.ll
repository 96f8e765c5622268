; A half is passed as a float, and converted where it is stored.
; RUN: spv-llc --device=baseline -stop-after=legalize-memory %s -o %t.ll
; RUN: spv-llc --device=baseline -run-pass=widen-stage-variables %t.ll -o - | FileCheck %s

; CHECK: @out = {{.*}} float
; CHECK: %[[WIDE:.*]] = fpext half %{{.*}} to float
; CHECK-NEXT: store float %[[WIDE]]
@in = external addrspace(7) constant half, !spirv.Decorations !{!{i32 30, i32 0}}
@out = external addrspace(8) global half, !spirv.Decorations !{!{i32 30, i32 0}}

define void @main() "hlsl.shader"="pixel" {
  %x = load half, ptr addrspace(7) @in
  store half %x, ptr addrspace(8) @out
  ret void
}
