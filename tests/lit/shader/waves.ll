; The instructions that each wave and quad operation selects.
; RUN: spv-llc -O0 %s -o - | FileCheck %s
; RUN: spv-llc -O0 %s -filetype=obj -o - | spirv-val --target-env spv1.6 -

target triple = "spirv1.6-unknown-vulkan1.3"

; CHECK-DAG: OpCapability GroupNonUniformVote{{$}}
; CHECK-DAG: OpCapability GroupNonUniformBallot{{$}}
; CHECK-DAG: OpCapability GroupNonUniformShuffle{{$}}
; CHECK-DAG: OpCapability GroupNonUniformQuad{{$}}
; CHECK-DAG: OpCapability GroupNonUniformArithmetic{{$}}
; CHECK-DAG: [[D0:%[0-9]+]] = OpConstant {{%[0-9]+}} 0{{$}}
; CHECK-DAG: [[D1:%[0-9]+]] = OpConstant {{%[0-9]+}} 1{{$}}
; CHECK-DAG: [[D2:%[0-9]+]] = OpConstant {{%[0-9]+}} 2{{$}}

; CHECK-LABEL: Begin function wave_all{{$}}
; CHECK: OpGroupNonUniformAll
define i1 @wave_all(i1 %x) {
  %r = call i1 @llvm.spv.wave.all(i1 %x)
  ret i1 %r
}

; CHECK-LABEL: Begin function wave_any{{$}}
; CHECK: OpGroupNonUniformAny
define i1 @wave_any(i1 %x) {
  %r = call i1 @llvm.spv.wave.any(i1 %x)
  ret i1 %r
}

; CHECK-LABEL: Begin function wave_all_equal{{$}}
; CHECK: OpGroupNonUniformAllEqual
; CHECK: OpGroupNonUniformAllEqual
define <2 x i1> @wave_all_equal(<2 x float> %x) {
  %r = call <2 x i1> @llvm.spv.wave.all.equal(<2 x float> %x)
  ret <2 x i1> %r
}

; CHECK-LABEL: Begin function wave_is_first_lane{{$}}
; CHECK: OpGroupNonUniformElect
define i1 @wave_is_first_lane() {
  %r = call i1 @llvm.spv.wave.is.first.lane()
  ret i1 %r
}

; CHECK-LABEL: Begin function wave_ballot{{$}}
; CHECK: OpGroupNonUniformBallot
define <4 x i32> @wave_ballot(i1 %x) {
  %r = call <4 x i32> @llvm.spv.wave.ballot(i1 %x)
  ret <4 x i32> %r
}

; CHECK-LABEL: Begin function subgroup_ballot{{$}}
; CHECK: OpGroupNonUniformBallot
define <4 x i32> @subgroup_ballot(i1 %x) {
  %r = call <4 x i32> @llvm.spv.subgroup.ballot(i1 %x)
  ret <4 x i32> %r
}

; CHECK-LABEL: Begin function wave_active_countbits{{$}}
; CHECK: OpGroupNonUniformBallot
; CHECK: OpGroupNonUniformBallotBitCount {{.*}} Reduce
define i32 @wave_active_countbits(i1 %x) {
  %r = call i32 @llvm.spv.wave.active.countbits(i1 %x)
  ret i32 %r
}

; CHECK-LABEL: Begin function subgroup_prefix_bit_count{{$}}
; CHECK: OpGroupNonUniformBallot
; CHECK: OpGroupNonUniformBallotBitCount {{.*}} ExclusiveScan
define i32 @subgroup_prefix_bit_count(i1 %x) {
  %r = call i32 @llvm.spv.subgroup.prefix.bit.count(i1 %x)
  ret i32 %r
}

; CHECK-LABEL: Begin function wave_readlane{{$}}
; CHECK: OpGroupNonUniformShuffle
define <3 x float> @wave_readlane(<3 x float> %x, i32 %y) {
  %r = call <3 x float> @llvm.spv.wave.readlane(<3 x float> %x, i32 %y)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function quad_read_across_x{{$}}
; CHECK: OpGroupNonUniformQuadSwap {{.*}} [[D0]]{{$}}
define <3 x float> @quad_read_across_x(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.quad.read.across.x(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function quad_read_across_y{{$}}
; CHECK: OpGroupNonUniformQuadSwap {{.*}} [[D1]]{{$}}
define <3 x float> @quad_read_across_y(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.quad.read.across.y(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function quad_read_across_diagonal{{$}}
; CHECK: OpGroupNonUniformQuadSwap {{.*}} [[D2]]{{$}}
define <3 x float> @quad_read_across_diagonal(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.quad.read.across.diagonal(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function wave_reduce_sum{{$}}
; CHECK: OpGroupNonUniformFAdd {{.*}} Reduce
define <3 x float> @wave_reduce_sum(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.wave.reduce.sum(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function wave_product{{$}}
; CHECK: OpGroupNonUniformIMul {{.*}} Reduce
define <3 x i32> @wave_product(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.wave.product(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function wave_reduce_min{{$}}
; CHECK: OpGroupNonUniformSMin {{.*}} Reduce
define <3 x i32> @wave_reduce_min(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.wave.reduce.min(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function wave_reduce_max{{$}}
; CHECK: OpGroupNonUniformFMax {{.*}} Reduce
define <3 x float> @wave_reduce_max(<3 x float> %x) {
  %r = call <3 x float> @llvm.spv.wave.reduce.max(<3 x float> %x)
  ret <3 x float> %r
}

; CHECK-LABEL: Begin function wave_reduce_umin{{$}}
; CHECK: OpGroupNonUniformUMin {{.*}} Reduce
define <3 x i32> @wave_reduce_umin(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.wave.reduce.umin(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function wave_reduce_umax{{$}}
; CHECK: OpGroupNonUniformUMax {{.*}} Reduce
define <3 x i32> @wave_reduce_umax(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.wave.reduce.umax(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function wave_reduce_and{{$}}
; CHECK: OpGroupNonUniformBitwiseAnd {{.*}} Reduce
define <3 x i32> @wave_reduce_and(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.wave.reduce.and(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function wave_reduce_or{{$}}
; CHECK: OpGroupNonUniformLogicalOr {{.*}} Reduce
define i1 @wave_reduce_or(i1 %x) {
  %r = call i1 @llvm.spv.wave.reduce.or(i1 %x)
  ret i1 %r
}

; CHECK-LABEL: Begin function wave_reduce_xor{{$}}
; CHECK: OpGroupNonUniformBitwiseXor {{.*}} Reduce
define i64 @wave_reduce_xor(i64 %x) {
  %r = call i64 @llvm.spv.wave.reduce.xor(i64 %x)
  ret i64 %r
}

; CHECK-LABEL: Begin function wave_prefix_sum{{$}}
; CHECK: OpGroupNonUniformIAdd {{.*}} ExclusiveScan
define <3 x i32> @wave_prefix_sum(<3 x i32> %x) {
  %r = call <3 x i32> @llvm.spv.wave.prefix.sum(<3 x i32> %x)
  ret <3 x i32> %r
}

; CHECK-LABEL: Begin function wave_prefix_product{{$}}
; CHECK: OpGroupNonUniformFMul {{.*}} ExclusiveScan
define half @wave_prefix_product(half %x) {
  %r = call half @llvm.spv.wave.prefix.product(half %x)
  ret half %r
}

; CHECK-LABEL: Begin function sum_of_a_struct{{$}}
; CHECK: OpGroupNonUniformIAdd
; CHECK: OpGroupNonUniformFAdd
define { i32, float } @sum_of_a_struct({ i32, float } %x) {
  %r = call { i32, float } @llvm.spv.wave.reduce.sum({ i32, float } %x)
  ret { i32, float } %r
}
