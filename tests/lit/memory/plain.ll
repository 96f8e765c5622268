; An access that follows its object's type is one chain and one load or store, however the address
; is spelt. No remark is made and no capability is added. The option vouches for the index %n.
;
; RUN: spv-llc --in-member-indices -pass-remarks=memory %s -o - 2>&1 | FileCheck %s
; RUN: spv-llc --in-member-indices -filetype=obj %s -o - | %validate
; RUN: spv-llc --in-member-indices -stop-after=legalize-memory %s -o - | FileCheck %s --check-prefix IR

; CHECK-NOT: remark
; CHECK: OpCapability Shader
; CHECK-NOT: {{OpCapability|OpBitcast|Aliased}}

target triple = "spirv1.6-unknown-vulkan1.3-compute"

%Record = type { i32, [8 x float], <4 x float> }

@tile = internal addrspace(3) global [3 x [4 x float]] undef
@grid = addrspace(10) global [3 x [4 x float]] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %handle = call target("spirv.VulkanBuffer", [0 x %Record], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %record = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x %Record], 12, 1) %handle, i32 %id)

; A pointer to a struct is one to its first member.
; IR: @op.OpAccessChain({{.*}}, i32 0, i32 %id, i32 0)
; IR-NEXT: %n = load i32
  %n = load i32, ptr addrspace(11) %record

; IR-NEXT: @op.OpAccessChain({{.*}}, i32 0, i32 %id, i32 1, i32 %n)
; IR-NEXT: %typed = load float
  %typed.at = getelementptr inbounds %Record, ptr addrspace(11) %record, i32 0, i32 1, i32 %n
  %typed = load float, ptr addrspace(11) %typed.at

; Bytes lead to a lane, and a bounded byte offset to an element.
; IR-NEXT: @op.OpAccessChain({{.*}}, i32 0, i32 %id, i32 2, i32 3)
; IR-NEXT: store float %typed
  %lane.at = getelementptr i8, ptr addrspace(11) %record, i64 60
  store float %typed, ptr addrspace(11) %lane.at

; IR: @op.OpAccessChain({{.*}}, i32 0, i32 %id, i32 1, i32 %small)
; IR-NEXT: %bytes = load float
  %small = and i32 %n, 7
  %scaled = shl i32 %small, 2
  %array = getelementptr i8, ptr addrspace(11) %record, i64 4
  %bytes.at = getelementptr i8, ptr addrspace(11) %array, i32 %scaled
  %bytes = load float, ptr addrspace(11) %bytes.at

; Workgroup rows that an index may cross are joined, and in other memory the index is divided.
; IR-NEXT: @op.OpAccessChain({{.*}}[12 x float]{{.*}} @tile, i32 %n)
; IR-NEXT: store float
  %cell.at = getelementptr [3 x [4 x float]], ptr addrspace(3) @tile, i32 0, i32 0, i32 %n
  store float %bytes, ptr addrspace(3) %cell.at

; IR-NEXT: [[ROW:%[0-9]+]] = lshr i32 %n, 2
; IR-NEXT: [[COLUMN:%[0-9]+]] = and i32 %n, 3
; IR-NEXT: @op.OpAccessChain({{.*}} @grid, i32 [[ROW]], i32 [[COLUMN]])
  %flat.at = getelementptr float, ptr addrspace(10) @grid, i32 %n
  store float %bytes, ptr addrspace(10) %flat.at
  br label %loop

; A loop's counter is bounded by its exit, and a pointer that walks over records is an index.
; IR: [[K:%[0-9]+]] = phi i32
; IR: @op.OpAccessChain({{.*}}, i32 0, i32 %id, i32 1, i32 %i)
; IR: @op.OpAccessChain({{.*}}, i32 0, i32 [[K]], i32 0)
loop:
  %walker = phi ptr addrspace(11) [ %record, %entry ], [ %further, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %counted.at = getelementptr [4 x i8], ptr addrspace(11) %array, i32 %i
  store float 1.0, ptr addrspace(11) %counted.at
  store i32 %i, ptr addrspace(11) %walker
  %further = getelementptr i8, ptr addrspace(11) %walker, i64 64
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 8
  br i1 %done, label %exit, label %loop

exit:
  ret void
}
