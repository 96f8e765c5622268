; As clang leaves a resource at -O0: its binding number comes through a parameter and an alloca, and
; its handle through a copied struct and a static global.
; RUN: spv-llc -O0 -stop-after=prepare %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target triple = "spirv1.6-vulkan1.3"

%Handle = type target("spirv.VulkanBuffer", [0 x i32], 12, 1)
%Resource = type { %Handle, i32 }

; CHECK-NOT: @resource
@resource = internal global %Resource poison
@first = internal addrspace(10) constant [2 x i32] [i32 0, i32 5]
@patched = internal addrspace(10) global i32 7

define internal void @bind(i32 %binding) {
  %binding.addr = alloca i32
  %made = alloca %Resource
  store i32 %binding, ptr %binding.addr
  %number = load i32, ptr %binding.addr
  %handle = call %Handle @llvm.spv.resource.handlefrombinding(i32 0, i32 %number, i32 1, i32 0, ptr null)
  store %Handle %handle, ptr %made
  call void @llvm.memcpy.p0.p0.i32(ptr @resource, ptr %made, i32 16, i1 false)
  ret void
}

define internal void @put(i32 %x) {
  %held = load %Handle, ptr @resource
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Handle %held, i32 0)
  store i32 %x, ptr addrspace(11) %at
  ret void
}

; CHECK-LABEL: @main(
; CHECK-NOT:  alloca
; CHECK:      %handle = {{.*}}handlefrombinding(i32 0, i32 6, i32 1, i32 0
; CHECK-NEXT: %x = load i32, ptr addrspace(10) @patched
; CHECK-NEXT: getpointer({{.*}} %handle, i32 0)
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %base = load i32, ptr addrspace(10) getelementptr ([2 x i32], ptr addrspace(10) @first, i32 0, i32 1)
  %binding = add i32 %base, 1
  call void @bind(i32 %binding)
  %x = load i32, ptr addrspace(10) @patched
  call void @put(i32 %x)
  ret void
}

declare %Handle @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Handle, i32)
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
