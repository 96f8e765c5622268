; A kernel's metadata becomes execution modes.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=kernel-entry-points %s -o - | FileCheck %s

; CHECK: "spirv.entry"="Kernel"
; CHECK: !{ptr @k, !"LocalSize", i32 8, i32 1, i32 1}
define spir_kernel void @k() !reqd_work_group_size !{i32 8} {
  ret void
}
