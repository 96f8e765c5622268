; What LLVM lacks comes back as a SPIR-V-friendly call, and sizes always have three operands.
;
; RUN: spv-llc -O0 -filetype=obj %s -o - | spv-lift -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llvm-as %t.ll -o /dev/null
; RUN: spv-llc -filetype=obj %t.ll -o - | %validate-kernel

target triple = "spirv64-unknown-unknown"

; CHECK: @__spirv_BuiltInGlobalInvocationId = external addrspace(7) constant <3 x i64>

; CHECK-LABEL: define spir_kernel void @test(ptr addrspace(1) %p, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image)
; CHECK-SAME:  !reqd_work_group_size ![[REQUIRED:[0-9]+]] !work_group_size_hint ![[HINTED:[0-9]+]]
; CHECK:       call spir_func i32 @_Z20__spirv_SpecConstantii(i32 12, i32 34)
; CHECK:       call spir_func <4 x float> @_Z17__spirv_ocl_fractDv4_fPU3AS1S_(
; CHECK:       call spir_func <4 x i8> @_Z35__spirv_ConvertFToU_Ruchar4_sat_rtzDv4_f(
; CHECK:       call spir_func void @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 {{[0-9]+}})
define spir_kernel void @test(ptr addrspace(1) %p, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image)
    !reqd_work_group_size !0 !work_group_size_hint !1 {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %n = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 12, i32 34)
  %x = load <4 x float>, ptr addrspace(1) %p
  %f = call spir_func <4 x float> @_Z5fractDv4_fPU3AS1S_(<4 x float> %x, ptr addrspace(1) %p)
  %c = call spir_func <4 x i8> @_Z22convert_uchar4_sat_rtzDv4_f(<4 x float> %f)
  call spir_func void @_Z7barrierj(i32 1)
  %d = insertelement <4 x i8> %c, i8 0, i32 %n
  %at = getelementptr <4 x i8>, ptr addrspace(1) %p, i64 %id
  store <4 x i8> %d, ptr addrspace(1) %at
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare spir_func <4 x float> @_Z5fractDv4_fPU3AS1S_(<4 x float>, ptr addrspace(1))
declare spir_func <4 x i8> @_Z22convert_uchar4_sat_rtzDv4_f(<4 x float>)
declare spir_func void @_Z7barrierj(i32)

; CHECK-DAG: ![[REQUIRED]] = !{i32 4, i32 1, i32 1}
; CHECK-DAG: ![[HINTED]] = !{i32 8, i32 2, i32 1}
!0 = !{i32 4}
!1 = !{i32 8, i32 2}
