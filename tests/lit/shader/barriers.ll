; Each barrier is AcquireRelease over its own kinds of memory.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | spirv-val --target-env spv1.6 -

target triple = "spirv1.6-unknown-vulkan1.3"

; CHECK-DAG: [[DEVICE:%[0-9]+]] = OpConstant {{%[0-9]+}} 1{{$}}
; CHECK-DAG: [[WORKGROUP:%[0-9]+]] = OpConstant {{%[0-9]+}} 2{{$}}
; CHECK-DAG: [[SHARED:%[0-9]+]] = OpConstant {{%[0-9]+}} 264{{$}}
; CHECK-DAG: [[BUFFERS_AND_IMAGES:%[0-9]+]] = OpConstant {{%[0-9]+}} 2120{{$}}
; CHECK-DAG: [[EVERYTHING:%[0-9]+]] = OpConstant {{%[0-9]+}} 2376{{$}}

; CHECK-LABEL: Begin function group_memory_barrier{{$}}
; CHECK: OpMemoryBarrier [[WORKGROUP]] [[SHARED]]
define void @group_memory_barrier() {
  call void @llvm.spv.group.memory.barrier()
  ret void
}

; CHECK-LABEL: Begin function group_memory_barrier_with_group_sync{{$}}
; CHECK: OpControlBarrier [[WORKGROUP]] [[WORKGROUP]] [[SHARED]]
define void @group_memory_barrier_with_group_sync() {
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  ret void
}

; CHECK-LABEL: Begin function device_memory_barrier{{$}}
; CHECK: OpMemoryBarrier [[DEVICE]] [[BUFFERS_AND_IMAGES]]
define void @device_memory_barrier() {
  call void @llvm.spv.device.memory.barrier()
  ret void
}

; CHECK-LABEL: Begin function device_memory_barrier_with_group_sync{{$}}
; CHECK: OpControlBarrier [[WORKGROUP]] [[DEVICE]] [[BUFFERS_AND_IMAGES]]
define void @device_memory_barrier_with_group_sync() {
  call void @llvm.spv.device.memory.barrier.with.group.sync()
  ret void
}

; CHECK-LABEL: Begin function all_memory_barrier{{$}}
; CHECK: OpMemoryBarrier [[DEVICE]] [[EVERYTHING]]
define void @all_memory_barrier() {
  call void @llvm.spv.all.memory.barrier()
  ret void
}

; CHECK-LABEL: Begin function all_memory_barrier_with_group_sync{{$}}
; CHECK: OpControlBarrier [[WORKGROUP]] [[DEVICE]] [[EVERYTHING]]
define void @all_memory_barrier_with_group_sync() {
  call void @llvm.spv.all.memory.barrier.with.group.sync()
  ret void
}
