; Ids are built-in inputs. Vulkan has none for the sizes, which follow from the entry point's.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-unknown-vulkan1.3-compute"

; CHECK: OpEntryPoint GLCompute [[MAIN:%[0-9]+]] "main"
; CHECK: OpExecutionMode [[MAIN]] LocalSize 8 4 2
; CHECK-DAG: BuiltIn GlobalInvocationId
; CHECK-DAG: BuiltIn LocalInvocationId
; CHECK-DAG: BuiltIn WorkgroupId
; CHECK-DAG: BuiltIn NumWorkgroups
; CHECK-DAG: BuiltIn LocalInvocationIndex
; CHECK-DAG: BuiltIn SubgroupSize
; CHECK-DAG: BuiltIn SubgroupId
; CHECK-DAG: BuiltIn SubgroupLocalInvocationId
; CHECK-DAG: BuiltIn NumSubgroups
; CHECK-NOT: BuiltIn
; CHECK: OpFunction

@sink = internal addrspace(3) global i32 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="8,4,2" {
  %1 = call i32 @llvm.spv.thread.id(i32 0)
  store volatile i32 %1, ptr addrspace(3) @sink
  %2 = call i32 @llvm.spv.thread.id.in.group(i32 1)
  store volatile i32 %2, ptr addrspace(3) @sink
  %3 = call i32 @llvm.spv.group.id(i32 2)
  store volatile i32 %3, ptr addrspace(3) @sink
  %4 = call i32 @llvm.spv.num.workgroups(i32 0)
  store volatile i32 %4, ptr addrspace(3) @sink
  %5 = call i32 @llvm.spv.workgroup.size(i32 1)
  store volatile i32 %5, ptr addrspace(3) @sink
  %6 = call i32 @llvm.spv.global.size(i32 2)
  store volatile i32 %6, ptr addrspace(3) @sink
  %7 = call i32 @llvm.spv.global.offset(i32 0)
  store volatile i32 %7, ptr addrspace(3) @sink
  %8 = call i32 @llvm.spv.flattened.thread.id.in.group()
  store volatile i32 %8, ptr addrspace(3) @sink
  %9 = call i32 @llvm.spv.subgroup.size()
  store volatile i32 %9, ptr addrspace(3) @sink
  %10 = call i32 @llvm.spv.subgroup.max.size()
  store volatile i32 %10, ptr addrspace(3) @sink
  %11 = call i32 @llvm.spv.subgroup.id()
  store volatile i32 %11, ptr addrspace(3) @sink
  %12 = call i32 @llvm.spv.subgroup.local.invocation.id()
  store volatile i32 %12, ptr addrspace(3) @sink
  %13 = call i32 @llvm.spv.num.subgroups()
  store volatile i32 %13, ptr addrspace(3) @sink
  %14 = call i32 @llvm.spv.wave.get.lane.count()
  store volatile i32 %14, ptr addrspace(3) @sink
  ret void
}
