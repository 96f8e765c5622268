; RUN: not spv-lift %s 2>&1 | FileCheck %s
; RUN: not spv-lift -S %s 2>&1 | FileCheck %s
; CHECK: command_line.ll: error: word 0: not a SPIR-V binary

; RUN: not spv-lift %s %s 2>&1 | FileCheck --check-prefix=TWO %s
; TWO: spv-lift: error: it takes one file, and was given 2

; RUN: not spv-lift %s -o %s 2>&1 | FileCheck --check-prefix=SAME %s
; SAME: spv-lift: error: the output '{{.*}}' is the input
