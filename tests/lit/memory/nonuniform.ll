; An element of an array of resources that is chosen at run time is NonUniform. A pointer that
; walks within one element is not.
;
; RUN: spv-llc -stop-after=legalize-memory %s -o - | FileCheck %s
; RUN: spv-llc -filetype=obj %s -o - | %validate

target triple = "spirv1.6-unknown-vulkan1.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %odd = trunc i32 %id to i1
  %a = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 1, ptr null)
  %b = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 3, ptr null)

; CHECK: [[INDEX:%[0-9]+]] = select i1 %odd, i32 1, i32 3
; CHECK-NEXT: call nonuniform {{.*}} @op.OpAccessChain({{.*}}, i32 [[INDEX]], i32 0, i32 %id)
  %chosen = select i1 %odd, target("spirv.VulkanBuffer", [0 x i32], 12, 1) %a, target("spirv.VulkanBuffer", [0 x i32], 12, 1) %b
  %slot = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %chosen, i32 %id)
  store i32 1, ptr addrspace(11) %slot

  %start = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %b, i32 0)
  br label %loop

; CHECK: = call target{{.*}} @op.OpAccessChain({{.*}}, i32 3, i32 0, i32 %{{[0-9]+}})
loop:
  %p = phi ptr addrspace(11) [ %start, %entry ], [ %q, %loop ]
  store i32 2, ptr addrspace(11) %p
  %q = getelementptr inbounds i32, ptr addrspace(11) %p, i32 1
  %more = icmp ult ptr addrspace(11) %q, %slot
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
