; Loop controls need no structure in a kernel.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 -mtriple=spirv64 --spirv-ext=+SPV_INTEL_unstructured_loop_controls %s -o - | FileCheck %s --check-prefix=INTEL

; CHECK: OpBranch [[OUTER:%[0-9]+]]
; CHECK-NEXT: [[OUTER]] = OpLabel
; CHECK-NEXT: OpLoopMerge [[EXIT:%[0-9]+]] [[LATCH:%[0-9]+]] DontUnroll
; CHECK-NEXT: OpBranchConditional {{%[0-9]+}} [[INNER:%[0-9]+]] [[EXIT]]
; CHECK-NEXT: [[INNER]] = OpLabel
; CHECK-NEXT: OpLoopMerge [[LATCH]] [[INNER]] DependencyLength|PartialCount 3 4{{$}}
; CHECK-NOT: OpLoopMerge

; INTEL-NOT: OpLoopMerge
; INTEL: OpLoopControlINTEL 2
; INTEL: OpLoopControlINTEL 264 3 4
define void @f(i1 %c) {
  br label %outer
outer:
  br i1 %c, label %inner, label %exit
inner:
  br i1 %c, label %inner, label %latch, !llvm.loop !1
latch:
  br label %outer, !llvm.loop !0
exit:
  br label %exit, !llvm.loop !0
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.disable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.count", i32 4}, !{!"llvm.loop.ivdep.safelen", i32 3}, !{!"llvm.loop.ii.count", i32 2}}
