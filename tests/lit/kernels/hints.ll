; A hint is given only if its extension is enabled.
; RUN: spv-llc -O0 -mtriple=spirv64 --spirv-ext=all,-SPV_KHR_untyped_pointers %s -o - | FileCheck %s
; RUN: spv-llc -O0 -mtriple=spirv64 --spirv-ext=all %s -filetype=obj -o - | %validate-kernel
; RUN: spv-llc -O0 -mtriple=spirv64 %s -o - | FileCheck %s --check-prefix=PLAIN
; RUN: spv-llc -O0 -mtriple=spirv64 %s -filetype=obj -o - | %validate-kernel

; PLAIN-NOT: {{OpExtension|INTEL|ALTERA|Poison}}
; PLAIN: UserSemantic "note"
; PLAIN-NOT: {{INTEL|ALTERA|Poison}}

; CHECK: OpExecutionMode {{%[0-9]+}} NoGlobalOffsetINTEL
; CHECK: OpExecutionMode {{%[0-9]+}} ArithmeticPoisonKHR
; CHECK: [[DOMAIN:%[0-9]+]] = OpAliasDomainDeclINTEL
; CHECK-NEXT: [[SCOPE:%[0-9]+]] = OpAliasScopeDeclINTEL [[DOMAIN]]
; CHECK-NEXT: [[LIST:%[0-9]+]] = OpAliasScopeListDeclINTEL [[SCOPE]]
; CHECK: OpDecorate [[K:%[0-9]+]] UserSemantic "note"
; CHECK: OpDecorate [[K]] ReferencedIndirectlyINTEL
; CHECK: OpDecorate [[SLOT:%[0-9]+]] UserSemantic "note"
; CHECK: OpDecorate [[READ:%[0-9]+]] CacheControlLoadINTEL 0 CachedINTEL
; CHECK: FPMaxErrorDecorationINTEL 2.5
; CHECK: OpDecorate [[WRITTEN:%[0-9]+]] CacheControlStoreINTEL 1 WriteBackINTEL
; CHECK: OpTypePointer DeviceOnly{{INTEL|ALTERA}}
; CHECK: OpPoisonKHR
; CHECK: [[K]] = OpFunction {{%[0-9]+}} DontInline|OptNone
; CHECK: [[SLOT]] = OpVariable
; CHECK: OpPtrCastToCrossWorkgroup
; CHECK: OpLoad {{%[0-9]+}} [[READ]] Aligned|AliasScopeINTELMask 4 [[LIST]]
; CHECK: OpStore [[WRITTEN]] {{%[0-9]+}} Aligned|NoAliasINTELMask 4 [[LIST]]
@note = private addrspace(1) constant [5 x i8] c"note\00", section "llvm.metadata"
@cached = private addrspace(1) constant [13 x i8] c"{6442:\220,1\22}\00", section "llvm.metadata"
@llvm.global.annotations = appending global [1 x { ptr, ptr addrspace(1) }] [{ ptr, ptr addrspace(1) } { ptr @k, ptr addrspace(1) @note }]

define spir_kernel void @k(ptr addrspace(5) %device) noinline optnone "referenced-indirectly" !no_global_work_offset !{} {
  %slot = alloca i32
  call void @llvm.var.annotation.p0.p1(ptr %slot, ptr addrspace(1) @note, ptr addrspace(1) null, i32 1, ptr addrspace(1) null)
  store i32 poison, ptr %slot
  %p = addrspacecast ptr addrspace(5) %device to ptr addrspace(1)
  %read = call ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1) %p, ptr addrspace(1) @cached, ptr addrspace(1) null, i32 1, ptr addrspace(1) null)
  %x = load float, ptr addrspace(1) %read, !alias.scope !0
  %y = fdiv float 1.0, %x, !fpmath !{float 2.5}
  store float %y, ptr addrspace(1) %p, !noalias !0, !spirv.DecorationCacheControlINTEL !{!{i32 6443, i32 1, i32 2, i32 1}}
  ret void
}

declare void @llvm.var.annotation.p0.p1(ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1))
declare ptr addrspace(1) @llvm.ptr.annotation.p1.p1(ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1))

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
