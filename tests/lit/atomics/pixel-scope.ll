; RUN: spv-llc -stop-after legalize-atomics %s -o - | FileCheck %s
; RUN: spv-llc -filetype=obj %s -o - | %validate

; A pixel shader has no workgroup, so the scope widens to the device.
; CHECK: @op.OpMemoryBarrier(i32 1, i32 2376)

target triple = "spirv1.6-vulkan1.3"

define void @main() "hlsl.shader"="pixel" {
  fence syncscope("workgroup") acq_rel
  ret void
}
