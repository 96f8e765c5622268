; The constructs that each shape becomes, and a remark for each flag.
; RUN: spv-llc -run-pass=normalize,structurize %s -o - | FileCheck %s
; RUN: spv-llc -O0 -pass-remarks=structurize %s -o %t 2>&1 | FileCheck %s --check-prefix=REMARK
; RUN: spv-llc -O0 %s -filetype=obj -o - | spirv-val --target-env spv1.6 -

target triple = "spirv1.6-vulkan1.3"

@g = internal addrspace(3) global i32 undef

; A `continue` from two selections deep goes to the latch, which is the continue block.
; CHECK-LABEL: @continues(
; CHECK:     @op.loop.merge(label %end, label %latch)
; CHECK-NOT: %next
; CHECK:     store i32 1
; CHECK-NEXT: br label %latch
; CHECK-NOT: %next
; CHECK:     ret void
define void @continues(i1 %a, i1 %b, i32 %n) {
entry:
  br label %header
header:
  %i = phi i32 [ 0, %entry ], [ %step, %latch ]
  br i1 %a, label %outer, label %rest
outer:
  br i1 %b, label %skip, label %inner
skip:
  store i32 1, ptr addrspace(3) @g
  br label %latch
inner:
  store i32 2, ptr addrspace(3) @g
  br label %rest
rest:
  store i32 3, ptr addrspace(3) @g
  br label %latch
latch:
  %step = add i32 %i, 1
  %more = icmp ult i32 %step, %n
  br i1 %more, label %header, label %end
end:
  ret void
}

; So does a `break` of a switch.
; CHECK-LABEL: @breaks(
; CHECK-NOT: %next
; CHECK:     store i32 1
; CHECK-NEXT: br label %end
; CHECK-NOT: %next
; CHECK:     ret void
define void @breaks(i1 %a, i1 %b, i32 %n) {
entry:
  switch i32 %n, label %end [ i32 1, label %case ]
case:
  br i1 %a, label %outer, label %rest
outer:
  br i1 %b, label %leave, label %inner
leave:
  store i32 1, ptr addrspace(3) @g
  br label %end
inner:
  store i32 2, ptr addrspace(3) @g
  br label %rest
rest:
  store i32 3, ptr addrspace(3) @g
  br label %end
end:
  store i32 4, ptr addrspace(3) @g
  ret void
}

; `a && b` is a phi of the conditions.
; CHECK-LABEL: @both(
; CHECK: %next = phi i1 [ %b, %second ], [ false, %entry ]
; CHECK-NOT: icmp
; CHECK: ret void
define void @both(i1 %a, i1 %b) {
entry:
  br i1 %a, label %second, label %else
second:
  br i1 %b, label %then, label %else
then:
  store i32 1, ptr addrspace(3) @g
  br label %end
else:
  store i32 2, ptr addrspace(3) @g
  br label %end
end:
  store i32 3, ptr addrspace(3) @g
  ret void
}

; A case that another falls into stands after the switch, behind a flag.
; CHECK-LABEL: @falls_through(
; CHECK: switch
; CHECK: %next = phi i1
; CHECK: br i1 %next
define void @falls_through(i32 %n) {
entry:
  switch i32 %n, label %end [ i32 1, label %one
                              i32 2, label %two ]
one:
  store i32 1, ptr addrspace(3) @g
  br label %two
two:
; REMARK:      remark: a flag selects this block
; REMARK-NEXT: store i32 22
  store i32 22, ptr addrspace(3) @g
  br label %end
end:
  store i32 3, ptr addrspace(3) @g
  ret void
}

; No block of a cycle with two entries is copied.
; CHECK-LABEL: @irreducible(
; CHECK:     dispatch:
; CHECK:     @op.loop.merge
; CHECK-DAG: store i32 1
; CHECK-DAG: store i32 2
; CHECK-NOT: store
; REMARK: remark: a cycle with 2 entries is entered through a dispatch block
define void @irreducible(i1 %a, i1 %b) {
entry:
  br i1 %a, label %left, label %right
left:
  store i32 1, ptr addrspace(3) @g
  br label %right
right:
  store i32 2, ptr addrspace(3) @g
  br i1 %b, label %left, label %end
end:
  ret void
}
