; An annotation becomes a decoration of its variable.
; RUN: spv-llc -mtriple=spirv64-unknown-unknown -run-pass=emit-annotations %s -o - | FileCheck %s

; CHECK: %v = alloca i32{{.*}}!spirv.Decorations
; CHECK: !"UserSemantic", !"hot"
@text = private constant [4 x i8] c"hot\00"

define void @f() {
  %v = alloca i32
  call void @llvm.var.annotation.p0.p0(ptr %v, ptr @text, ptr null, i32 1, ptr null)
  ret void
}
