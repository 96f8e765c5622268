; Descriptors come back as handles, layouts as padding, and loops as convergence tokens.
;
; RUN: spv-llc -O0 --strict -filetype=obj %s -o - | spv-lift -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llvm-as %t.ll -o /dev/null
; RUN: spv-llc -filetype=obj %t.ll -o %t.spv
; RUN: %validate < %t.spv
; RUN: spv-lift -S %t.spv | FileCheck --check-prefix=AGAIN %s

; CHECK: target triple = "spirv1.6-unknown-vulkan1.3-compute"
target triple = "spirv1.6-vulkan1.3"

; CHECK: %item = type <{ float, target("spirv.Padding", 12), <3 x float> }>
%item = type { float, <3 x float> }

; CHECK-LABEL: define void @main()
; CHECK:       %[[ENTRY:.*]] = call token @llvm.experimental.convergence.entry()
; CHECK:       @llvm.spv.resource.handlefrombinding.{{.*}}(i32 2, i32 5, i32 1, i32 0, ptr @.str)
; CHECK:       %[[LOOP:.*]] = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %[[ENTRY]]) ]
; CHECK:       fmul float {{.*}}, !spirv.Decorations
; CHECK:       @_Z27__spirv_GroupNonUniformFAddiif(i32 3, i32 0, float {{.*}}) [ "convergencectrl"(token %[[LOOP]]) ]
; CHECK:       "hlsl.numthreads"="8,2,1"

; AGAIN-DAG: LocalSize 8 2 1
; AGAIN-DAG: DescriptorSet 2
; AGAIN-DAG: Binding 5
; AGAIN-DAG: ArrayStride 32
; AGAIN-DAG: 1 Offset 16
; AGAIN-DAG: NoContraction
define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="8,2,1" {
entry:
  %token = call token @llvm.experimental.convergence.entry()
  %items = call target("spirv.VulkanBuffer", [0 x %item], 12, 1) @llvm.spv.resource.handlefrombinding(i32 2, i32 5, i32 1, i32 0, ptr null)
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %token) ]
  %at = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x %item], 12, 1) %items, i32 %i)
  %x = load float, ptr addrspace(11) %at
  %square = fmul float %x, %x
  %next = add i32 %i, 1
  %more = fcmp olt float %square, 9.0
  br i1 %more, label %loop, label %found

found:
  %sum = call float @llvm.spv.wave.reduce.sum(float %square) [ "convergencectrl"(token %turn) ]
  store float %sum, ptr addrspace(11) %at
  ret void
}

declare target("spirv.VulkanBuffer", [0 x %item], 12, 1) @llvm.spv.resource.handlefrombinding(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x %item], 12, 1), i32)
declare float @llvm.spv.wave.reduce.sum(float) convergent
