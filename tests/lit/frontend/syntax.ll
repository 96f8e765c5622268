; RUN: spv-llc -stop-after parse %s -o %t.ll
; RUN: spv-llc -stop-after parse %t.ll -o - | diff - %t.ll
; RUN: opt -S -strip-debug < %s > %t.before
; RUN: opt -S -strip-debug < %t.ll | diff - %t.before

; Every construct of LLVM 22's text. What is printed reads back the same, and LLVM finds the same
; module in it as in this file.

source_filename = "a\5Cb\22.c"
target datalayout = "e-p:64:64-i64:64-A0-P0-G0-ni:7:8"
target triple = "spirv64-unknown-unknown"
module asm "nop"
$c = comdat any
$"q r" = comdat largest
%op = type opaque
%0 = type { i32, %1 }
%1 = type <{ i8, [2 x <3 x float>] }>
%"a b" = type { ptr, ptr addrspace(1) }
%e = type {}
@0 = private unnamed_addr constant [3 x i8] c"a\00\FF", align 1
@g = dso_local global i32 1, section "s", partition "p", comdat($c), align 4, !foo !0 #1
@t = thread_local(initialexec) global i32 0, code_model "large"
@t2 = hidden thread_local local_unnamed_addr addrspace(1) externally_initialized global i8 -128, no_sanitize_address, sanitize_address_dyninit
@"q r" = weak_odr global %0 { i32 1, %1 <{ i8 2, [2 x <3 x float>] zeroinitializer }> }, comdat
@ext = external dllimport global %op
@ew = extern_weak global i32
@com = common global i32 0
@llvm.used = appending global [1 x ptr] [ptr @g], section "llvm.metadata"
@f1 = global fp128 0xL00000000000000003FFF000000000000
@f2 = global x86_fp80 0xK3FFF8000000000000000
@f3 = global ppc_fp128 0xM3FF00000000000000000000000000000
@f4 = global bfloat 0xR3F80
@f5 = global half 1.5
@f6 = global float 0x7FF4000000000000
@f7 = global double -0.0
@f8 = global double 1.e10
@i1 = global i128 u0xFFFFFFFFFFFFFFFFFF
@i2 = global i32 s0x8000
@e1 = global i64 add nuw (i64 ptrtoint (ptr @g to i64), i64 1)
@e2 = global ptr getelementptr inbounds nuw (i8, ptr @g, i64 4)
@e3 = global i32 trunc (i64 sub (i64 ptrtoint (ptr @g to i64), i64 ptrtoint (ptr @t to i64)) to i32)
@e4 = global <2 x ptr> getelementptr (i8, ptr @g, <2 x i64> <i64 0, i64 1>)
@e5 = global ptr blockaddress(@terminators, %a)
@e6 = global ptr dso_local_equivalent @decl
@e7 = global ptr no_cfi @decl
@e8 = global ptr ptrauth (ptr @g, i32 0, i64 1)
@e9 = global i64 ptrtoaddr (ptr @g to i64)
@e10 = global ptr addrspace(4) addrspacecast (ptr @g to ptr addrspace(4))
@v = global <4 x i32> splat (i32 7)
@al = internal alias i32, ptr @g
@al2 = alias i8, getelementptr (i8, ptr @g, i64 1), partition "x"
@if = ifunc void (), ptr @resolver
@ag = addrspace("G") global i8 0
@em = global %e {}
declare void @decl()
declare !foo !0 void @decl2()
declare zeroext i8 @attrs(ptr byval(i32) align 4, ptr byref(%0), i32 signext range(i32 0, 5), float nofpclass(nan inf), ptr captures(address, read_provenance) dereferenceable(4) dereferenceable_or_null(8) nofree nonnull noalias, ptr writable dead_on_unwind initializes((0, 4), (8, 12)), ptr dead_on_return, i32 inreg "k"="v", ptr alignstack(8), ...) uwtable(sync) memory(read, argmem: readwrite) vscale_range(1,16) alignstack(4)
declare cc 10 void @ghc()
declare cc11 void @hipe()
declare amdgpu_kernel void @amd()
declare x86_stdcallcc void @std()
declare preserve_mostcc void @pm()
declare intel_ocl_bicc void @bi()
declare aarch64_sve_vector_pcs void @sve()
declare ptx_kernel void @ptx()
declare swifttailcc void @sw()
declare riscv_vls_cc(128) void @vls()
declare noalias ptr @malloc(i64) allocsize(0) allockind("alloc,uninitialized") "alloc-family"="malloc"
declare i32 @pers(...)
declare i32 @printf(ptr, ...)
declare void @sv(<vscale x 4 x i32>, target("a.b", i32, 1, 2), target("c"))
define ptr @resolver() { ret ptr @decl }
define void @clauses() unnamed_addr addrspace(0) #0 section "t" partition "p" comdat($c) align 16 gc "shadow-stack" prefix i32 1 prologue i8 2 personality ptr @pers !foo !0 {
  ret void
}
define i32 @values(i32 %a, float %f, <4 x i32> %v, ptr %p, i1, ...) {
  %2 = add nuw nsw i32 %a, 1
  sub i32 %2, -1
  %4 = udiv exact i32 %3, 2
  %or = or disjoint i32 %a, 1
  %"x y" = fneg fast float %f
  %fr = frem nnan ninf float %f, 1.0
  %t = trunc nuw nsw i32 %a to i8
  %z = zext nneg i8 %t to i64
  %u = uitofp nneg i32 %a to float
  %fe = fpext contract float %f to double
  %c = icmp samesign ult i32 %a, 3
  %d = fcmp nsz true float %f, %f
  %s = select nnan i1 %0, float %f, float undef
  %sh = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 poison, i32 7>
  %sz = shufflevector <4 x i32> %v, <4 x i32> poison, <8 x i32> zeroinitializer
  %iv = insertvalue { i32, [2 x float] } undef, float %f, 1, 1
  %ev = extractvalue { i32, [2 x float] } %iv, 1, 0, !foo !0
  %fz = freeze i32 %a
  %al = alloca inalloca i32, i32 %a, align 8, addrspace(0)
  %al2 = alloca i32, addrspace("A"), !foo !{}
  %g = getelementptr nusw nuw %0, ptr %p, i64 1, i32 1, i32 1, i8 1, i16 2
  %gv = getelementptr i32, ptr %p, <4 x i32> %v
  %g0 = getelementptr i32, ptr %p
  %l = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4, !nontemporal !{i32 1}
  store atomic volatile i32 %l, ptr %p release, align 4
  %cx = cmpxchg weak volatile ptr %p, i32 0, i32 1 syncscope("x") acq_rel monotonic, align 4
  %rmw = atomicrmw volatile usub_sat ptr %p, i32 1 seq_cst
  fence syncscope("singlethread") seq_cst
  %va = va_arg ptr %p, i32
  %pa = ptrtoaddr ptr %p to i64
  %asm = call i32 asm sideeffect alignstack inteldialect "mov", "=r,r"(i32 %a) nounwind
  %pr = notail call i32 (ptr, ...) @printf(ptr noundef @0, double 1.0) [ "deopt"(i32 1, ptr %p), "x"() ]
  %in = tail call nnan fastcc noundef addrspace(0) float %p(float %f) #0
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8) ]
  call void @llvm.experimental.noalias.scope.decl(metadata !{!5})
  call void () @decl()
  call void inttoptr (i64 8 to ptr)()
  ret i32 %or
}
define i32 @must(ptr %p, ...) {
  %r = musttail call i32 (ptr, ...) @printf(ptr %p, ...)
  ret i32 %r
}
define void @terminators(i32 %x, ptr %p) personality ptr @pers {
  switch i32 %x, label %a [ i32 0, label %b i32 1, label %b ], !prof !{!"branch_weights", i32 1, i32 2, i32 3}
a:
  indirectbr ptr %p, [label %b, label %"c d"]
b:
  %ph = phi i32 [ 1, %0 ], [ 1, %0 ], [ 2, %a ]
  invoke void @decl() to label %"c d" unwind label %lp
"c d":
  callbr void asm "", "!i"() to label %-1 [label %1]
-1:
  unreachable
1:
  ret void
lp:
  %e = landingpad { ptr, i32 } cleanup catch ptr @g filter [1 x ptr] [ptr @g]
  resume { ptr, i32 } %e
}
define void @funclets() personality ptr @pers {
  invoke void @decl() to label %done unwind label %cs
cs:
  %s = catchswitch within none [label %h] unwind label %cl
h:
  %c = catchpad within %s [ptr null, i32 64]
  call void @decl() [ "funclet"(token %c) ]
  catchret from %c to label %done
cl:
  %k = cleanuppad within none []
  cleanupret from %k unwind to caller
done:
  ret void
}
define void @debug(i32 %x, ptr %p) !dbg !12 {
  #dbg_value(i32 %x, !14, !DIExpression(DW_OP_plus_uconst, 3, DW_OP_stack_value), !15)
  #dbg_value(!DIArgList(i32 %x, i32 1), !14, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !15)
  #dbg_declare(ptr %p, !14, !DIExpression(), !DILocation(line: 1, scope: !12))
  #dbg_value(!{}, !14, !DIExpression(), !15)
  #dbg_label(!17, !15)
  store i32 0, ptr %p, !DIAssignID !18
  #dbg_assign(i32 0, !14, !DIExpression(), !18, ptr %p, !DIExpression(), !15)
  ret void, !dbg !15
}
attributes #0 = { nounwind alignstack=8 "a" "b"="c" }
attributes #1 = { "bss-section"="x" }
!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!9}
!named\20one = !{!0, !1, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !DIExpression()}
!empty = !{}
!0 = !{}
!1 = distinct !{!1, null, !"s\00", i32 1, ptr @g, !{!{}}, <2 x i8> <i8 1, i8 2>, float 1.0}
!4 = distinct !{!4}
!5 = distinct !{!5, !4}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!10 = distinct !DICompileUnit(language: DW_LANG_C99, file: !11, producer: "a, b: c)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, dwoId: 18446744073709551615)
!11 = !DIFile(filename: "a.c", directory: "/", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f")
!12 = distinct !DISubprogram(name: "f", scope: null, file: !11, type: !13, flags: DIFlagPrototyped | DIFlagArtificial, spFlags: DISPFlagDefinition|DISPFlagOptimized, unit: !10, retainedNodes: !{})
!13 = !DISubroutineType(types: !{null})
!14 = !DILocalVariable(name: "x", scope: !12, type: !16)
!15 = !DILocation(line: 2, column: 3, scope: !12, isImplicitCode: true)
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DILabel(scope: !12, name: "l", file: !11, line: 1)
!18 = distinct !DIAssignID()
!20 = !DISubrange(count: -1, lowerBound: !DIExpression(DW_OP_constu, 1))
!21 = !DIEnumerator(name: "e", value: -340282366920938463463374607431768211455)
!22 = !DITemplateValueParameter(name: "t", type: !16, value: i32 7)
!23 = !GenericDINode(tag: DW_TAG_entry_point, header: "h\00", operands: {!0, null, !"x"})
!24 = !DIDerivedType(tag: DW_TAG_member, baseType: !16, extraData: i64 3, flags: DIFlagBitField | 4)
!25 = !DIGlobalVariableExpression(var: !31, expr: !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_signed))
!26 = !DIMacro(type: DW_MACINFO_define, name: "A", value: "1")
!27 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "t", value: !"str")
!28 = !DINamespace(scope: null, name: "n")
!29 = !DIStringType(name: "c", size: 8)
!30 = !DITemplateValueParameter(type: !16, value: ptr @g)
!31 = distinct !DIGlobalVariable(name: "g", scope: !10, type: !16, isLocal: false, isDefinition: true)
