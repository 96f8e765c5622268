; Lines, decorations, execution modes, loop controls and inline assembly survive a round trip.
;
; RUN: spv-llc -O0 --spirv-ext=all -filetype=obj %s -o - | spv-lift -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llvm-as %t.ll -o /dev/null 2>&1 | FileCheck --allow-empty --check-prefix=QUIET %s
; RUN: spv-llc -O0 --spirv-ext=all %t.ll -o - | FileCheck --check-prefix=AGAIN %s
; RUN: spv-llc --spirv-ext=all -filetype=obj %t.ll -o - | %validate-kernel

; QUIET-NOT: warning

; CHECK:     call spir_func i32 asm sideeffect "mov $0, $1", "=r,r"(i32 %i)
; CHECK:     br i1 %more, label %loop, label %done, {{.*}}!llvm.loop
; CHECK-DAG: !{!"llvm.loop.unroll.count", i32 4}
; CHECK-DAG: !DILocation(line: 12, column: 7,

; AGAIN-DAG: SubgroupSize 16
; AGAIN-DAG: VecTypeHint 262149
; AGAIN-DAG: DenormPreserve 32
; AGAIN-DAG: OpString "/src/a.cl"
; AGAIN-DAG: UserSemantic "kept"
; AGAIN-DAG: OpLine %{{[0-9]+}} 12 7
target triple = "spirv64-unknown-unknown"

define spir_kernel void @test(ptr addrspace(1) %p) !dbg !10 !intel_reqd_sub_group_size !0 !vec_type_hint !1 {
entry:
  %slot = alloca i32, !spirv.Decorations !3
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = call i32 asm sideeffect "mov $0, $1", "=r,r"(i32 %i), !dbg !13
  store i32 %next, ptr %slot
  %more = icmp ult i32 %next, 9
  br i1 %more, label %loop, label %done, !llvm.loop !5

done:
  ret void
}

!spirv.ExecutionMode = !{!2}
!llvm.dbg.cu = !{!11}
!0 = !{i32 16}
!1 = !{<4 x float> undef, i32 0}
!2 = !{ptr @test, i32 4459, i32 32}
!3 = !{!4}
!4 = !{i32 5635, !"kept"}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.unroll.count", i32 4}
!10 = distinct !DISubprogram(name: "test", file: !12, unit: !11, spFlags: DISPFlagDefinition)
!11 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !12)
!12 = !DIFile(filename: "a.cl", directory: "/src")
!13 = !DILocation(line: 12, column: 7, scope: !10)
