; With no entry point to call it, a constructor is exported, and the resource that it binds is used.
; RUN: spv-llc -O0 %s -o - 2>&1 | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | spirv-val --target-env spv1.6 -

target triple = "spirv1.6-vulkan1.3"

%Handle = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)

; CHECK-DAG: warning: the module has no entry point to run the functions of
; CHECK-DAG: LinkageAttributes "bind" Export
; CHECK-DAG: Binding 3
; CHECK-DAG: OpStore
@resource = internal global %Handle poison
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @bind, ptr null }]

define internal void @bind() {
  %handle = call %Handle @llvm.spv.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  store %Handle %handle, ptr @resource
  ret void
}

define void @put(i32 %x) {
  %handle = load %Handle, ptr @resource
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Handle %handle, i32 0)
  store i32 %x, ptr addrspace(11) %at
  ret void
}

declare %Handle @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Handle, i32)
