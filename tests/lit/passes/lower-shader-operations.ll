; A binding becomes a descriptor, and an element an address.
; RUN: spv-llc -mtriple=spirv1.6-vulkan1.3 -run-pass=lower-shader-operations %s -o - | FileCheck %s

; CHECK: @op.resource.handle(
; CHECK: @op.resource.address(
; CHECK: getelementptr {{.*}}[0 x i32], {{.*}} i32 0, i32 5
; CHECK-DAG: !{!"DescriptorSet", i32 2}
; CHECK-DAG: !{!"Binding", i32 3}
define void @main() "spirv.entry"="GLCompute" {
  %h = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @op.llvm.spv.resource.handlefrombinding(i32 2, i32 3, i32 1, i32 0)
  %p = call ptr addrspace(11) @op.llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %h, i32 5)
  store i32 1, ptr addrspace(11) %p
  ret void
}
