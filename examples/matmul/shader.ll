; C = A * B with cooperative matrices. A and B hold halves and C floats, all in row-major order.
;
; A workgroup is one subgroup of 8, and computes one 8x8 tile of C. In each step along K it copies
; a tile of A into workgroup memory, a row for each invocation, and takes B's tile from the buffer.
; The push constants are N and K, which like M must be multiples of 8.

target triple = "spirv1.6-vulkan1.3"

%A = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0)
%B = type target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 1)
%C = type target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)
%Halves = type target("spirv.VulkanBuffer", [0 x half], 12, 0)
%Floats = type target("spirv.VulkanBuffer", [0 x float], 12, 1)

@a.name = private constant [2 x i8] c"a\00"
@b.name = private constant [2 x i8] c"b\00"
@c.name = private constant [2 x i8] c"c\00"
@sizes = external addrspace(13) externally_initialized global { i32, i32 }
@tile = internal addrspace(3) global [64 x half] poison

define void @main() #0 {
entry:
  %a = call %Halves @llvm.spv.resource.handlefrombinding.halves(i32 0, i32 0, i32 1, i32 0, ptr @a.name)
  %b = call %Halves @llvm.spv.resource.handlefrombinding.halves(i32 0, i32 1, i32 1, i32 0, ptr @b.name)
  %c = call %Floats @llvm.spv.resource.handlefrombinding.floats(i32 0, i32 2, i32 1, i32 0, ptr @c.name)
  %n = load i32, ptr addrspace(13) @sizes
  %k = load i32, ptr addrspace(13) getelementptr (i32, ptr addrspace(13) @sizes, i32 1)
  %x = call i32 @llvm.spv.group.id.i32(i32 0)
  %y = call i32 @llvm.spv.group.id.i32(i32 1)
  %lane = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)
  %left = mul i32 %x, 8
  %top = mul i32 %y, 8
  %row = add i32 %top, %lane
  %row.start = mul i32 %row, %k
  %tile.row = getelementptr [8 x half], ptr addrspace(3) @tile, i32 %lane
  %zeros = call %C @__spirv_CompositeConstruct(float 0.0)
  br label %step

step:
  %i = phi i32 [ 0, %entry ], [ %next, %step ]
  %sum = phi %C [ %zeros, %entry ], [ %larger, %step ]

  %a.index = add i32 %row.start, %i
  %a.at = call ptr addrspace(11) @llvm.spv.resource.getpointer.halves(%Halves %a, i32 %a.index)
  call void @llvm.memcpy.p3.p11.i32(ptr addrspace(3) align 2 %tile.row, ptr addrspace(11) align 2 %a.at, i32 16, i1 false)
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %a.tile = call %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(3) @tile, i32 0, i32 8)
  call void @llvm.spv.group.memory.barrier.with.group.sync()

  %b.row = mul i32 %i, %n
  %b.index = add i32 %b.row, %left
  %b.at = call ptr addrspace(11) @llvm.spv.resource.getpointer.halves(%Halves %b, i32 %b.index)
  %b.tile = call %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(11) %b.at, i32 0, i32 %n)

  %larger = call %C @__spirv_CooperativeMatrixMulAddKHR(%A %a.tile, %B %b.tile, %C %sum)
  %next = add i32 %i, 8
  %more = icmp ult i32 %next, %k
  br i1 %more, label %step, label %done

done:
  %c.row = mul i32 %top, %n
  %c.index = add i32 %c.row, %left
  %c.at = call ptr addrspace(11) @llvm.spv.resource.getpointer.floats(%Floats %c, i32 %c.index)
  call void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11) %c.at, %C %larger, i32 0, i32 %n)
  ret void
}

declare %C @__spirv_CompositeConstruct(float)
declare %A @__spirv_CooperativeMatrixLoadKHR.a(ptr addrspace(3), i32, i32)
declare %B @__spirv_CooperativeMatrixLoadKHR.b(ptr addrspace(11), i32, i32)
declare %C @__spirv_CooperativeMatrixMulAddKHR(%A, %B, %C)
declare void @__spirv_CooperativeMatrixStoreKHR(ptr addrspace(11), %C, i32, i32)

declare %Halves @llvm.spv.resource.handlefrombinding.halves(i32, i32, i32, i32, ptr)
declare %Floats @llvm.spv.resource.handlefrombinding.floats(i32, i32, i32, i32, ptr)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.halves(%Halves, i32)
declare ptr addrspace(11) @llvm.spv.resource.getpointer.floats(%Floats, i32)
declare i32 @llvm.spv.group.id.i32(i32)
declare i32 @llvm.spv.thread.id.in.group.i32(i32)
declare void @llvm.spv.group.memory.barrier.with.group.sync()
declare void @llvm.memcpy.p3.p11.i32(ptr addrspace(3), ptr addrspace(11), i32, i1)

attributes #0 = { convergent "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" }
