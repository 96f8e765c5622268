; The invocations share out the elements, and then wait for each other.
; RUN: spv-llc --device=baseline -stop-after=prepare %s -o %t.ll
; RUN: spv-llc --device=baseline -run-pass=zero-workgroup-memory %t.ll -o - | FileCheck %s

; CHECK: @tile = internal addrspace(3) global [4 x [5 x float]] undef
; CHECK: icmp ult i32 %{{.*}}, 20
; CHECK: memset
; CHECK: OpControlBarrier
; CHECK-NEXT: load float
@tile = internal addrspace(3) global [4 x [5 x float]] zeroinitializer

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,2,1" {
  %x = load float, ptr addrspace(3) @tile
  ret void
}
