; Bindings, counters, and the offsets and strides of what buffers hold.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | %validate

target datalayout = "e-ve-i64:64-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Item = type { <3 x float>, i32, double }
%Items = type target("spirv.VulkanBuffer", [0 x %Item], 12, 1)
%Counter = type target("spirv.VulkanBuffer", i32, 12, 1)
%Row = type <{ float, target("spirv.Padding", 12) }>
%Constants = type target("spirv.VulkanBuffer", <{ <{ [2 x %Row], float }>, i32 }>, 2, 0)

@items = private constant [6 x i8] c"items\00"
@many = private constant [5 x i8] c"many\00"
@constants = private constant [10 x i8] c"constants\00"
@pushed = external addrspace(13) global target("spirv.PushConstant", { i32, i32 })

; CHECK-DAG: OpCapability RuntimeDescriptorArray
; CHECK-DAG: OpCapability StorageBufferArrayNonUniformIndexing
; CHECK-DAG: OpName [[ITEMS:%[0-9]+]] "items"
; CHECK-DAG: OpName [[COUNTER:%[0-9]+]] "items.counter"
; CHECK-DAG: OpName [[MANY:%[0-9]+]] "many"
; CHECK-DAG: OpName [[COUNTERS:%[0-9]+]] "many.counter"
; CHECK-DAG: OpName [[CONSTANTS:%[0-9]+]] "constants"
; CHECK-DAG: OpName [[ITEM:%[0-9]+]] "Item"
; CHECK-DAG: OpDecorate [[ITEMS]] DescriptorSet 2
; CHECK-DAG: OpDecorate [[ITEMS]] Binding 0
; CHECK-DAG: OpDecorate [[COUNTER]] Binding 2
; CHECK-DAG: OpDecorate [[CONSTANTS]] Binding 1
; CHECK-DAG: OpDecorate [[MANY]] Binding 7
; CHECK-DAG: OpDecorate [[COUNTERS]] Binding 3
; CHECK-DAG: OpMemberDecorate [[ITEM]] 1 Offset 12
; CHECK-DAG: OpMemberDecorate [[ITEM]] 2 Offset 16
; CHECK-DAG: ArrayStride 24
; CHECK-DAG: ArrayStride 16
; CHECK-DAG: 1 Offset 36
; CHECK-DAG: OpVariable {{%[0-9]+}} PushConstant
; CHECK: OpAtomicIAdd
; CHECK: OpAtomicIAdd
; CHECK: OpArrayLength {{%[0-9]+}} [[ITEMS]] 0
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %c = call %Constants @llvm.spv.resource.handlefromimplicitbinding(
    i32 0, i32 2, i32 1, i32 0, ptr @constants)
  %base = call ptr addrspace(12) @llvm.spv.resource.getbasepointer(%Constants %c)
  %last = getelementptr i8, ptr addrspace(12) %base, i32 36
  %which = load i32, ptr addrspace(12) %last
  %varying = call i32 @llvm.spv.resource.nonuniformindex(i32 %which)

  %list = call %Items @llvm.spv.resource.handlefrombinding(i32 2, i32 0, i32 1, i32 0, ptr @items)
  %one = call %Items @llvm.spv.resource.handlefrombinding(i32 2, i32 7, i32 0, i32 %varying, ptr @many)
  %up = call %Counter @llvm.spv.resource.counterhandlefromimplicitbinding(%Items %list, i32 1, i32 2)
  %down = call %Counter @llvm.spv.resource.counterhandlefrombinding(%Items %one, i32 3, i32 2)
  %to = call i32 @llvm.spv.resource.updatecounter(%Counter %up, i8 1)
  %from = call i32 @llvm.spv.resource.updatecounter(%Counter %down, i8 -1)
  %source = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %one, i32 %from)
  %target = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Items %list, i32 %to)
  %item = load %Item, ptr addrspace(11) %source

  %count = call i32 @llvm.spv.resource.getdimensions.x(%Items %list)
  %block = call ptr addrspace(13) @llvm.spv.pushconstant.getpointer(ptr addrspace(13) @pushed)
  %extra = load i32, ptr addrspace(13) %block
  %sum = add i32 %count, %extra
  %changed = insertvalue %Item %item, i32 %sum, 1
  store %Item %changed, ptr addrspace(11) %target
  ret void
}
