; OpSource, and an OpLine wherever the location changes.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel

; CHECK: OpSourceExtension "cl_khr_fp16"
; CHECK-NEXT: OpSource OpenCL_C 300000
; CHECK-NEXT: [[FILE:%[0-9]+]] = OpString "/src/a.cl"
; CHECK: OpLine [[FILE]] 3 7
; CHECK-NEXT: OpIAdd
; CHECK-NEXT: OpIMul
; CHECK-NEXT: OpNoLine
; CHECK-NEXT: OpISub
; CHECK-NEXT: OpLine [[FILE]] 4 1
; CHECK-NEXT: OpReturnValue
define i32 @f(i32 %x) !dbg !3 {
  %a = add i32 %x, 1, !dbg !4
  %b = mul i32 %a, %a, !dbg !4
  %c = sub i32 %b, %x
  ret i32 %c, !dbg !5
}

!opencl.ocl.version = !{!0}
!opencl.used.extensions = !{!1, !1}
!0 = !{i32 3, i32 0}
!1 = !{!"cl_khr_fp16"}
!2 = !DIFile(filename: "a.cl", directory: "/src")
!3 = distinct !DISubprogram(name: "f", file: !2, line: 2)
!4 = !DILocation(line: 3, column: 7, scope: !3)
!5 = !DILocation(line: 4, column: 1, scope: !3)
