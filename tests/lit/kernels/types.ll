; OpenCL's opaque types, and the aggregates.
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64-unknown-unknown %s -filetype=obj -o - | %validate-kernel

; CHECK: OpDecorate [[PACKED:%[0-9]+]] CPacked
; CHECK: OpTypeSampler
; CHECK-NEXT: OpTypeEvent
; CHECK-NEXT: OpTypeDeviceEvent
; CHECK-NEXT: OpTypeQueue
; CHECK-NEXT: OpTypeReserveId
; CHECK-NEXT: OpTypePipe ReadOnly
; CHECK-NEXT: OpTypePipe WriteOnly
; CHECK-NEXT: OpTypePipeStorage
; CHECK-NEXT: [[VOID:%[0-9]+]] = OpTypeVoid
; CHECK-NEXT: OpTypeImage [[VOID]] Buffer 0 0 0 0 Unknown WriteOnly
; CHECK-NEXT: [[IMAGE:%[0-9]+]] = OpTypeImage [[VOID]] 2D 1 1 0 0 Unknown ReadOnly
; CHECK-NEXT: OpTypeSampledImage [[IMAGE]]
; CHECK: [[PACKED]] = OpTypeStruct
; CHECK-NEXT: OpTypeStruct{{$}}
define void @f(
    target("spirv.Sampler"), target("spirv.Event"), target("spirv.DeviceEvent"),
    target("spirv.Queue"), target("spirv.ReserveId"), target("spirv.Pipe", 0),
    target("spirv.Pipe", 1), target("spirv.PipeStorage"),
    target("spirv.Image", void, 5, 0, 0, 0, 0, 0, 1),
    target("spirv.SampledImage", void, 1, 1, 1, 0, 0, 0, 0), <{ i8, i32 }>, [0 x i32]) {
  ret void
}
