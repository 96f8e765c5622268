; Pointees follow from uses across calls, memory and phis. Only a conflict makes a cast.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel

; CHECK-DAG: [[FLOAT:%[0-9]+]] = OpTypeFloat 32
; CHECK-DAG: [[TO_FLOAT:%[0-9]+]] = OpTypePointer CrossWorkgroup [[FLOAT]]
; CHECK-DAG: [[I32:%[0-9]+]] = OpTypeInt 32 0
; CHECK-DAG: [[TO_I32:%[0-9]+]] = OpTypePointer CrossWorkgroup [[I32]]
; CHECK-DAG: [[I32X4:%[0-9]+]] = OpTypeVector [[I32]] 4
; CHECK-DAG: [[TO_I32X4:%[0-9]+]] = OpTypePointer CrossWorkgroup [[I32X4]]
; CHECK-DAG: [[GENERIC:%[0-9]+]] = OpTypePointer Generic [[I32]]
; CHECK-DAG: [[LOCAL:%[0-9]+]] = OpTypePointer Workgroup [[I32]]
; CHECK-DAG: [[ONE:%[0-9]+]] = OpConstant [[I32]] 1
; CHECK-DAG: [[TWO:%[0-9]+]] = OpConstant [[I32]] 2

; CHECK-LABEL: Begin function flows
; CHECK-NEXT: OpFunctionParameter [[TO_FLOAT]]
; CHECK-NEXT: OpFunctionParameter [[TO_I32X4]]
; CHECK-NOT: OpBitcast
; CHECK: OpFunctionEnd
define spir_kernel void @flows(ptr addrspace(1) %p, ptr addrspace(1) %unused) !kernel_arg_type !{!"void*", !"uint4*"} {
entry:
  %slot = alloca { i32, ptr addrspace(1) }
  %member = getelementptr { i32, ptr addrspace(1) }, ptr %slot, i32 0, i32 1
  store ptr addrspace(1) %p, ptr %member
  %first = load ptr addrspace(1), ptr %member
  br label %loop
loop:
  %at = phi ptr addrspace(1) [ %first, %entry ], [ %next, %loop ]
  call void @write(ptr addrspace(1) %at)
  %next = getelementptr i8, ptr addrspace(1) %at, i64 4
  %done = icmp eq ptr addrspace(1) %next, null
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; CHECK-LABEL: Begin function write
; CHECK-NEXT: [[P:%[0-9]+]] = OpFunctionParameter [[TO_FLOAT]]
; CHECK: OpStore [[P]]
; CHECK-NEXT: [[CAST:%[0-9]+]] = OpBitcast [[TO_I32]] [[P]]
; CHECK-NEXT: OpLoad [[I32]] [[CAST]]
; CHECK-NEXT: OpStore [[CAST]]
define void @write(ptr addrspace(1) %p) {
  store float 1.0, ptr addrspace(1) %p
  %bits = load i32, ptr addrspace(1) %p
  store i32 %bits, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: Begin function offset
; CHECK: [[AT:%[0-9]+]] = OpInBoundsPtrAccessChain {{%[0-9]+ %[0-9]+ %[0-9]+}} [[ONE]] [[TWO]]
; CHECK-NEXT: OpLoad [[FLOAT]] [[AT]]
define float @offset() {
  %s = alloca { i32, [4 x float] }
  %p = getelementptr inbounds i8, ptr %s, i64 12
  %x = load float, ptr %p
  ret float %x
}

; CHECK-LABEL: Begin function spaces
; CHECK: [[WIDE:%[0-9]+]] = OpPtrCastToGeneric [[GENERIC]]
; CHECK-NEXT: OpGenericCastToPtr [[LOCAL]] [[WIDE]]
define i32 @spaces(ptr addrspace(1) %p) {
  %q = addrspacecast ptr addrspace(1) %p to ptr addrspace(3)
  %x = load i32, ptr addrspace(3) %q
  ret i32 %x
}
