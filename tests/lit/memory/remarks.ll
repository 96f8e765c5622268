; Each general form is remarked on at its line, and none needs a type that the input lacks.
;
; RUN: spv-llc -pass-remarks=memory %s -o %t 2>&1 | FileCheck %s
; RUN: FileCheck %s --check-prefix SPV < %t
; RUN: spv-llc -filetype=obj %s -o - | %validate

; SPV: OpCapability Shader
; SPV-NOT: OpCapability
; SPV-COUNT-2: OpDecorate %{{.*}} Aliased
; SPV: OpAtomicAnd
; SPV: OpAtomicOr

target triple = "spirv1.6-unknown-vulkan1.3-compute"

@mixed = internal addrspace(10) global { i32, float } { i32 1, float 2.0 }
@other = internal addrspace(10) global i32 3
@shared = internal addrspace(3) global [4 x i32] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %handle = call target("spirv.VulkanBuffer", [0 x { i32, float }], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x { i32, float }], 12, 1) %handle, i32 0)
  %n = load i32, ptr addrspace(11) %first

; CHECK-DAG: remarks.ll:27:3: remark: 'mixed' becomes an array of i32
  %member = getelementptr i32, ptr addrspace(10) @mixed, i32 %n
  store i32 %id, ptr addrspace(10) %member

; CHECK-DAG: remarks.ll:32:3: remark: this branches on which of
  %odd = trunc i32 %id to i1
  %either = select i1 %odd, ptr addrspace(10) @mixed, ptr addrspace(10) @other
  %value = load i32, ptr addrspace(10) %either

; CHECK-DAG: remarks.ll:36:3: remark: {{.*}} takes a second descriptor on the same binding
  %word = getelementptr i32, ptr addrspace(11) %first, i32 %n
  store i32 %value, ptr addrspace(11) %word

; CHECK-DAG: remarks.ll:40:3: remark: this store is part of a word of 'shared', so it takes two atomics
  %byte = getelementptr i8, ptr addrspace(3) @shared, i32 %n
  store i32 %value, ptr addrspace(3) %byte, align 1
  ret void
}
