; Without Int16 a shader can store 16 bits but have no such constant, so the conversion stays.
; RUN: spv-llc -O2 --capabilities=Shader,StorageBuffer16BitAccess %s -o - | FileCheck %s
; RUN: spv-llc -O2 --capabilities=Shader,StorageBuffer16BitAccess %s -filetype=obj -o - | %validate

target triple = "spirv1.6-vulkan1.3"

%Handle = type target("spirv.VulkanBuffer", [0 x i16], 12, 1)

; CHECK-NOT: OpCapability Int16
; CHECK:      [[FIVE:%[0-9]+]] = OpUConvert
; CHECK-NEXT: OpStore {{%[0-9]+}} [[FIVE]]
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %handle = call %Handle @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(%Handle %handle, i32 0)
  store i16 5, ptr addrspace(11) %at
  ret void
}

declare %Handle @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(%Handle, i32)
