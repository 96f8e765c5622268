; Without an entry point, a global that only ever holds one binding stands for that binding.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | spirv-val --target-env spv1.6 -

target triple = "spirv1.6-unknown-vulkan1.3-library"

%Items = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Counter = type target("spirv.VulkanBuffer", i32, 12, 1)

@list = internal global { %Items, %Counter } poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @bind, ptr null }]

define internal void @bind() {
  %items = call %Items @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  store %Items %items, ptr @list
  %counter = call %Counter @llvm.spv.resource.counterhandlefromimplicitbinding(
    %Items %items, i32 0, i32 0)
  store %Counter %counter, ptr getelementptr (i8, ptr @list, i32 8)
  ret void
}

; CHECK-DAG: OpDecorate [[ITEMS:%[0-9]+]] Binding 3
; CHECK-DAG: OpDecorate [[COUNTER:%[0-9]+]] Binding 0
; CHECK: Begin function append
; CHECK: OpAccessChain {{%[0-9]+}} [[COUNTER]]
; CHECK: OpAtomicIAdd
; CHECK: OpAccessChain {{%[0-9]+}} [[ITEMS]]
; CHECK: OpStore
define void @append(i32 %x) {
  %counter = load %Counter, ptr getelementptr (i8, ptr @list, i32 8)
  %slot = call i32 @llvm.spv.resource.updatecounter(%Counter %counter, i8 1)
  %items = load %Items, ptr @list
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %items, i32 %slot)
  store i32 %x, ptr addrspace(11) %p
  ret void
}
