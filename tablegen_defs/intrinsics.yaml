# LLVM's target-independent intrinsics, by their names without the overload suffix.
# docs/intrinsics.md explains the fields. The first of the `ways` that applies is taken.

Integer arithmetic:
  llvm.abs:
    type: I(I, imm)
    ways:
      - {instruction: OpenCL.std/s_abs, operands: 1}
      - {instruction: GLSL.std.450/SAbs, operands: 1}
      - {expand: integers.absolute}
  llvm.smin:
    type: I(I, I)
    ways: [{instruction: OpenCL.std/s_min}, {instruction: GLSL.std.450/SMin}, {expand: integers.extremum}]
  llvm.smax:
    type: I(I, I)
    ways: [{instruction: OpenCL.std/s_max}, {instruction: GLSL.std.450/SMax}, {expand: integers.extremum}]
  llvm.umin:
    type: I(I, I)
    ways: [{instruction: OpenCL.std/u_min}, {instruction: GLSL.std.450/UMin}, {expand: integers.extremum}]
  llvm.umax:
    type: I(I, I)
    ways: [{instruction: OpenCL.std/u_max}, {instruction: GLSL.std.450/UMax}, {expand: integers.extremum}]
  llvm.scmp: &three_way {type: "I2(I, I)", ways: [{expand: integers.three_way}]}
  llvm.ucmp: *three_way
  llvm.uadd.with.overflow: {type: &overflow "{I, mask}(I, I)", ways: [{expand: integers.uadd_overflow}]}
  llvm.usub.with.overflow: {type: *overflow, ways: [{expand: integers.usub_overflow}]}
  llvm.sadd.with.overflow: {type: *overflow, ways: [{expand: integers.sadd_overflow}]}
  llvm.ssub.with.overflow: {type: *overflow, ways: [{expand: integers.ssub_overflow}]}
  llvm.umul.with.overflow: {type: *overflow, ways: [{expand: integers.mul_overflow}]}
  llvm.smul.with.overflow: {type: *overflow, ways: [{expand: integers.mul_overflow}]}
  llvm.uadd.sat:
    type: I(I, I)
    ways: [{instruction: OpenCL.std/u_add_sat}, {expand: integers.uadd_saturated}]
  llvm.usub.sat:
    type: I(I, I)
    ways: [{instruction: OpenCL.std/u_sub_sat}, {expand: integers.usub_saturated}]
  llvm.sadd.sat:
    type: I(I, I)
    ways: [{instruction: OpenCL.std/s_add_sat}, {expand: integers.signed_saturated}]
  llvm.ssub.sat:
    type: I(I, I)
    ways: [{instruction: OpenCL.std/s_sub_sat}, {expand: integers.signed_saturated}]
  llvm.ushl.sat: {type: "I(I, I)", ways: [{expand: integers.ushl_saturated}]}
  llvm.sshl.sat: {type: "I(I, I)", ways: [{expand: integers.sshl_saturated}]}
  llvm.smul.fix: &fixed_product {type: "I(I, I, imm)", ways: [{expand: integers.fixed_product}]}
  llvm.umul.fix: *fixed_product
  llvm.smul.fix.sat: *fixed_product
  llvm.umul.fix.sat: *fixed_product
  llvm.sdiv.fix: &fixed_quotient {type: "I(I, I, imm)", ways: [{expand: integers.fixed_quotient}]}
  llvm.udiv.fix: *fixed_quotient
  llvm.sdiv.fix.sat: *fixed_quotient
  llvm.udiv.fix.sat: *fixed_quotient

Bits:
  llvm.ctpop:
    type: I(I)
    ways:
      - {instruction: OpBitCount, only: opencl}
      - {instruction: OpBitCount, types: [i32]}
      - {expand: bits.count_ones}
  llvm.ctlz:
    type: I(I, imm)
    ways:
      - {instruction: OpenCL.std/clz, operands: 1}
      - {expand: bits.leading_zeros_of_word, types: [i32]}
      - {expand: bits.leading_zeros}
  llvm.cttz:
    type: I(I, imm)
    ways:
      - {instruction: OpenCL.std/ctz, operands: 1}
      - {expand: bits.trailing_zeros_of_word, types: [i32]}
      - {expand: bits.trailing_zeros}
  llvm.bitreverse:
    type: I(I)
    ways:
      - {instruction: OpBitReverse, only: vulkan, types: [i32]}
      - {instruction: OpBitReverse, only: opencl, extension: SPV_KHR_bit_instructions}
      - {emulate: bits.reverse_word, types: [i32]}
      - {expand: bits.reverse_by_words}
  llvm.bswap: {type: I(I), ways: [{expand: bits.swap_bytes}]}
  llvm.fshl: &funnel {type: "I(I, I, I)", ways: [{expand: bits.funnel_shift}]}
  llvm.fshr: *funnel
  llvm.clmul: {type: "I(I, I)", ways: [{emulate: bits.carryless_product}]}
  llvm.pdep: &deposit_or_extract {type: "I(I, I)", ways: [{emulate: bits.deposit_or_extract}]}
  llvm.pext: *deposit_or_extract

Float arithmetic:
  llvm.fabs: {type: F(F), ways: [{instruction: OpenCL.std/fabs}, {instruction: GLSL.std.450/FAbs}]}
  llvm.sqrt: {type: F(F), ways: [{instruction: OpenCL.std/sqrt}, {instruction: GLSL.std.450/Sqrt}]}
  llvm.copysign:
    type: F(F, F)
    ways: [{instruction: OpenCL.std/copysign}, {expand: floats.copy_sign}]
  llvm.fma:
    type: F(F, F, F)
    ways:
      - {instruction: OpFmaKHR, extension: SPV_KHR_fma}
      - {instruction: OpenCL.std/fma}
      - {instruction: GLSL.std.450/Fma, when: [afn]}
      - {instruction: GLSL.std.450/Fma, when: [lax]}
      - {emulate: softfloat.fused_multiply_add}
  llvm.fmuladd:
    type: F(F, F, F)
    ways: [{instruction: OpenCL.std/fma}, {instruction: GLSL.std.450/Fma}]
  llvm.minnum:
    type: F(F, F)
    ways: [{instruction: OpenCL.std/fmin}, {instruction: GLSL.std.450/NMin}]
  llvm.maxnum:
    type: F(F, F)
    ways: [{instruction: OpenCL.std/fmax}, {instruction: GLSL.std.450/NMax}]
  llvm.minimum: &ieee_extremum {type: "F(F, F)", ways: [{expand: floats.extremum}]}
  llvm.maximum: *ieee_extremum
  llvm.minimumnum: &ieee_extremum_number {type: "F(F, F)", ways: [{expand: floats.extremum_number}]}
  llvm.maximumnum: *ieee_extremum_number
  llvm.canonicalize: &times_one {type: F(F), ways: [{expand: floats.times_one}]}
  llvm.arithmetic.fence: *times_one
  llvm.is.fpclass: {type: "mask(F, imm)", ways: [{expand: floats.is_in_class}]}
  llvm.ldexp:
    type: F(F, I)
    ways:
      - {expand: floats.ldexp_instruction, only: opencl}
      - {emulate: floats.ldexp}
  llvm.frexp:
    type: "{F, I}(F)"
    ways: [{expand: floats.results_through_pointer, only: opencl}, {emulate: softfloat.frexp}]
  llvm.modf:
    type: "{F, F}(F)"
    ways: [{expand: floats.results_through_pointer, only: opencl}, {expand: floats.modf}]

Rounding and conversion:
  llvm.floor: {type: F(F), ways: [{instruction: OpenCL.std/floor}, {instruction: GLSL.std.450/Floor}]}
  llvm.ceil: {type: F(F), ways: [{instruction: OpenCL.std/ceil}, {instruction: GLSL.std.450/Ceil}]}
  llvm.trunc: {type: F(F), ways: [{instruction: OpenCL.std/trunc}, {instruction: GLSL.std.450/Trunc}]}
  llvm.roundeven: &to_even
    type: F(F)
    ways: [{instruction: OpenCL.std/rint}, {instruction: GLSL.std.450/RoundEven}]
  llvm.rint: *to_even
  llvm.nearbyint: *to_even
  llvm.round: {type: F(F), ways: [{instruction: OpenCL.std/round}, {expand: floats.round_away}]}
  llvm.lround: &lround {type: I(F), ways: [{expand: floats.round_to_integer}]}
  llvm.llround: *lround
  llvm.lrint: &lrint {type: I(F), ways: [{expand: floats.rint_to_integer}]}
  llvm.llrint: *lrint
  llvm.fptosi.sat: &saturated {type: I(F), ways: [{expand: floats.to_integer_saturated}]}
  llvm.fptoui.sat: *saturated
  llvm.fptrunc.round: {type: "F2(F, metadata)", early: true, ways: [{expand: rounding.truncate}]}
  llvm.convert.to.fp16: {type: i16(F), ways: [{expand: floats.to_half_bits}]}
  llvm.convert.from.fp16: {type: F(i16), ways: [{expand: floats.from_half_bits}]}
  llvm.get.rounding: {type: i32(), early: true, ways: [{expand: rounding.current_mode}]}

Elementary functions:
  llvm.exp:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/exp}
      - {instruction: GLSL.std.450/Exp, types: [half, float]}
      - {emulate: exponentials.exp}
  llvm.exp2:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/exp2}
      - {instruction: GLSL.std.450/Exp2, types: [half, float]}
      - {emulate: exponentials.exp2}
  llvm.log:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/log}
      - {instruction: GLSL.std.450/Log, types: [half, float]}
      - {emulate: exponentials.logarithm}
  llvm.log2:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/log2}
      - {instruction: GLSL.std.450/Log2, types: [half, float]}
      - {emulate: exponentials.logarithm}
  llvm.sin:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/sin}
      - {instruction: GLSL.std.450/Sin, types: [half, float]}
      - {emulate: trigonometry.circular}
  llvm.cos:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/cos}
      - {instruction: GLSL.std.450/Cos, types: [half, float]}
      - {emulate: trigonometry.circular}
  llvm.tan:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/tan}
      - {instruction: GLSL.std.450/Tan, types: [half, float]}
      - {emulate: trigonometry.circular}
  llvm.asin:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/asin}
      - {instruction: GLSL.std.450/Asin, types: [half, float]}
      - {emulate: trigonometry.asin}
  llvm.acos:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/acos}
      - {instruction: GLSL.std.450/Acos, types: [half, float]}
      - {emulate: trigonometry.acos}
  llvm.atan:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/atan}
      - {instruction: GLSL.std.450/Atan, types: [half, float]}
      - {emulate: trigonometry.atan}
  llvm.sinh:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/sinh}
      - {instruction: GLSL.std.450/Sinh, types: [half, float]}
      - {emulate: exponentials.sinh}
  llvm.cosh:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/cosh}
      - {instruction: GLSL.std.450/Cosh, types: [half, float]}
      - {emulate: exponentials.cosh}
  llvm.tanh:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/tanh}
      - {instruction: GLSL.std.450/Tanh, types: [half, float]}
      - {emulate: exponentials.tanh}
  llvm.exp10:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/exp10}
      - {expand: elementary.exp10, types: [half, float]}
      - {emulate: exponentials.exp10}
  llvm.log10:
    type: F(F)
    ways:
      - {instruction: OpenCL.std/log10}
      - {expand: elementary.log10, types: [half, float]}
      - {emulate: exponentials.logarithm}
  llvm.atan2:
    type: F(F, F)
    ways:
      - {instruction: OpenCL.std/atan2}
      - {instruction: GLSL.std.450/Atan2, types: [half, float], when: [afn, nsz, ninf]}
      - {emulate: elementary.atan2}
  llvm.pow:
    type: F(F, F)
    ways:
      - {instruction: OpenCL.std/pow}
      - {expand: elementary.power, types: [half, float]}
      - {emulate: exponentials.power}
  llvm.powi:
    type: F(F, N)
    ways:
      - {expand: elementary.pown_instruction, only: opencl}
      - {emulate: elementary.integer_power}
  llvm.sincos:
    type: "{F, F}(F)"
    ways:
      - {expand: floats.results_through_pointer, only: opencl}
      - {expand: elementary.sincos}
  llvm.sincospi:
    type: "{F, F}(F)"
    ways:
      - {expand: elementary.sincospi}

Constrained floats:
  llvm.experimental.constrained.fadd: &constrained_fadd
    type: F(F, F, metadata, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.fsub: *constrained_fadd
  llvm.experimental.constrained.fmul: *constrained_fadd
  llvm.experimental.constrained.fdiv: *constrained_fadd
  llvm.experimental.constrained.frem: *constrained_fadd
  llvm.experimental.constrained.pow: *constrained_fadd
  llvm.experimental.constrained.atan2: *constrained_fadd
  llvm.experimental.constrained.fma: &constrained_fma
    type: F(F, F, F, metadata, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.fmuladd: *constrained_fma
  llvm.experimental.constrained.sqrt: &constrained_sqrt
    type: F(F, metadata, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.sin: *constrained_sqrt
  llvm.experimental.constrained.cos: *constrained_sqrt
  llvm.experimental.constrained.tan: *constrained_sqrt
  llvm.experimental.constrained.asin: *constrained_sqrt
  llvm.experimental.constrained.acos: *constrained_sqrt
  llvm.experimental.constrained.atan: *constrained_sqrt
  llvm.experimental.constrained.sinh: *constrained_sqrt
  llvm.experimental.constrained.cosh: *constrained_sqrt
  llvm.experimental.constrained.tanh: *constrained_sqrt
  llvm.experimental.constrained.exp: *constrained_sqrt
  llvm.experimental.constrained.exp2: *constrained_sqrt
  llvm.experimental.constrained.log: *constrained_sqrt
  llvm.experimental.constrained.log2: *constrained_sqrt
  llvm.experimental.constrained.log10: *constrained_sqrt
  llvm.experimental.constrained.rint: *constrained_sqrt
  llvm.experimental.constrained.nearbyint: *constrained_sqrt
  llvm.experimental.constrained.ceil: &constrained_ceil
    type: F(F, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.floor: *constrained_ceil
  llvm.experimental.constrained.round: *constrained_ceil
  llvm.experimental.constrained.roundeven: *constrained_ceil
  llvm.experimental.constrained.trunc: *constrained_ceil
  llvm.experimental.constrained.minnum: &constrained_minnum
    type: F(F, F, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.maxnum: *constrained_minnum
  llvm.experimental.constrained.minimum: *constrained_minnum
  llvm.experimental.constrained.maximum: *constrained_minnum
  llvm.experimental.constrained.powi:
    type: F(F, N, metadata, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.ldexp:
    type: F(F, I, metadata, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.fptosi: &constrained_fptosi
    type: I(F, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.fptoui: *constrained_fptosi
  llvm.experimental.constrained.lround: *constrained_fptosi
  llvm.experimental.constrained.llround: *constrained_fptosi
  llvm.experimental.constrained.lrint: &constrained_lrint
    type: I(F, metadata, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.llrint: *constrained_lrint
  llvm.experimental.constrained.sitofp: &constrained_sitofp
    type: F(I, metadata, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.uitofp: *constrained_sitofp
  llvm.experimental.constrained.fptrunc:
    type: F2(F, metadata, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.fpext:
    type: F2(F, metadata)
    early: true
    ways: [{expand: rounding.unconstrained}]
  llvm.experimental.constrained.fcmp: &constrained_fcmp
    type: mask(F, F, metadata, metadata)
    early: true
    ways: [{expand: rounding.compare}]
  llvm.experimental.constrained.fcmps: *constrained_fcmp

Vectors and matrices:
  llvm.vector.reduce.add: &integer_reduction {type: lane(VI), early: true, ways: [{expand: vectors.reduce}]}
  llvm.vector.reduce.mul: *integer_reduction
  llvm.vector.reduce.and: *integer_reduction
  llvm.vector.reduce.or: *integer_reduction
  llvm.vector.reduce.xor: *integer_reduction
  llvm.vector.reduce.smin: *integer_reduction
  llvm.vector.reduce.smax: *integer_reduction
  llvm.vector.reduce.umin: *integer_reduction
  llvm.vector.reduce.umax: *integer_reduction
  llvm.vector.reduce.fadd: &ordered_reduction {type: "lane(lane, VF)", early: true, ways: [{expand: vectors.reduce}]}
  llvm.vector.reduce.fmul: *ordered_reduction
  llvm.vector.reduce.fmin: &float_reduction {type: lane(VF), early: true, ways: [{expand: vectors.reduce}]}
  llvm.vector.reduce.fmax: *float_reduction
  llvm.vector.reduce.fminimum: *float_reduction
  llvm.vector.reduce.fmaximum: *float_reduction
  llvm.vector.partial.reduce.add: {type: "VI(VI, VI2)", early: true, ways: [{expand: vectors.partial_sum}]}
  llvm.vector.partial.reduce.fadd: {type: "VF(VF, VF2)", early: true, ways: [{expand: vectors.partial_sum}]}
  llvm.vector.extract: {type: "V2(V, imm)", early: true, ways: [{expand: vectors.subvector}]}
  llvm.vector.insert: {type: "V(V, V2, imm)", early: true, ways: [{expand: vectors.with_subvector}]}
  llvm.vector.reverse: {type: V(V), early: true, ways: [{expand: vectors.reverse}]}
  llvm.vector.splice: &splice {type: "V(V, V, imm)", early: true, ways: [{expand: vectors.splice}]}
  llvm.vector.splice.left: *splice
  llvm.vector.splice.right: *splice
  llvm.vector.interleave2: &interleave {type: "V2(V, ...)", early: true, ways: [{expand: vectors.interleave}]}
  llvm.vector.interleave3: *interleave
  llvm.vector.interleave4: *interleave
  llvm.vector.interleave5: *interleave
  llvm.vector.interleave6: *interleave
  llvm.vector.interleave7: *interleave
  llvm.vector.interleave8: *interleave
  llvm.vector.deinterleave2: &deinterleave {type: T(V), early: true, ways: [{expand: vectors.deinterleave}]}
  llvm.vector.deinterleave3: *deinterleave
  llvm.vector.deinterleave4: *deinterleave
  llvm.vector.deinterleave5: *deinterleave
  llvm.vector.deinterleave6: *deinterleave
  llvm.vector.deinterleave7: *deinterleave
  llvm.vector.deinterleave8: *deinterleave
  llvm.stepvector: {type: VI(), early: true, ways: [{expand: vectors.lane_numbers}]}
  llvm.get.active.lane.mask: {type: "VB(N, N)", early: true, ways: [{expand: vectors.active_lanes}]}
  llvm.experimental.cttz.elts: {type: "N(VI, imm)", early: true, ways: [{expand: vectors.first_active}]}
  llvm.experimental.vector.extract.last.active:
    {type: "lane(V, mask, lane)", early: true, ways: [{expand: vectors.last_active}]}
  llvm.experimental.vector.compress: {type: "V(V, mask, V)", early: true, ways: [{expand: vectors.compress}]}
  llvm.experimental.vector.match: {type: "mask(VI, VI2, mask)", early: true, ways: [{expand: vectors.match}]}
  llvm.matrix.transpose: {type: "V(V, imm, imm)", early: true, ways: [{expand: vectors.transpose}]}
  llvm.matrix.multiply:
    {type: "V3(V, V2, imm, imm, imm)", early: true, ways: [{expand: vectors.matrix_product}]}

Predicated vectors:
  llvm.masked.udiv: &masked_division {type: "VI(VI, VI, mask)", early: true, ways: [{expand: predicated.masked_division}]}
  llvm.masked.sdiv: *masked_division
  llvm.masked.urem: *masked_division
  llvm.masked.srem: *masked_division
  llvm.vp.add: &vp_integers {type: "VI(VI, VI, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.sub: *vp_integers
  llvm.vp.mul: *vp_integers
  llvm.vp.udiv: *vp_integers
  llvm.vp.sdiv: *vp_integers
  llvm.vp.urem: *vp_integers
  llvm.vp.srem: *vp_integers
  llvm.vp.and: *vp_integers
  llvm.vp.or: *vp_integers
  llvm.vp.xor: *vp_integers
  llvm.vp.shl: *vp_integers
  llvm.vp.lshr: *vp_integers
  llvm.vp.ashr: *vp_integers
  llvm.vp.smin: *vp_integers
  llvm.vp.smax: *vp_integers
  llvm.vp.umin: *vp_integers
  llvm.vp.umax: *vp_integers
  llvm.vp.sadd.sat: *vp_integers
  llvm.vp.uadd.sat: *vp_integers
  llvm.vp.ssub.sat: *vp_integers
  llvm.vp.usub.sat: *vp_integers
  llvm.vp.ctpop: &vp_bits {type: "VI(VI, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.bswap: *vp_bits
  llvm.vp.bitreverse: *vp_bits
  llvm.vp.abs: &vp_flagged {type: "VI(VI, imm, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.ctlz: *vp_flagged
  llvm.vp.cttz: *vp_flagged
  llvm.vp.fshl: &vp_funnel {type: "VI(VI, VI, VI, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.fshr: *vp_funnel
  llvm.vp.fneg: &vp_float {type: "VF(VF, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.fabs: *vp_float
  llvm.vp.sqrt: *vp_float
  llvm.vp.ceil: *vp_float
  llvm.vp.floor: *vp_float
  llvm.vp.round: *vp_float
  llvm.vp.roundeven: *vp_float
  llvm.vp.roundtozero: *vp_float
  llvm.vp.rint: *vp_float
  llvm.vp.nearbyint: *vp_float
  llvm.vp.fadd: &vp_floats {type: "VF(VF, VF, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.fsub: *vp_floats
  llvm.vp.fmul: *vp_floats
  llvm.vp.fdiv: *vp_floats
  llvm.vp.frem: *vp_floats
  llvm.vp.minnum: *vp_floats
  llvm.vp.maxnum: *vp_floats
  llvm.vp.minimum: *vp_floats
  llvm.vp.maximum: *vp_floats
  llvm.vp.copysign: *vp_floats
  llvm.vp.fma: &vp_fma {type: "VF(VF, VF, VF, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.fmuladd: *vp_fma
  llvm.vp.is.fpclass: {type: "mask(VF, imm, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.icmp: {type: "mask(VI, VI, metadata, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.fcmp: {type: "mask(VF, VF, metadata, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.trunc: &vp_resize {type: "VI2(VI, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.zext: *vp_resize
  llvm.vp.sext: *vp_resize
  llvm.vp.fptrunc: &vp_convert {type: "VF2(VF, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.fpext: *vp_convert
  llvm.vp.fptoui: &vp_to_integer {type: "VI(VF, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.fptosi: *vp_to_integer
  llvm.vp.lrint: *vp_to_integer
  llvm.vp.llrint: *vp_to_integer
  llvm.vp.uitofp: &vp_to_float {type: "VF(VI, mask, i32)", early: true, ways: [{expand: predicated.unpredicated}]}
  llvm.vp.sitofp: *vp_to_float
  llvm.vp.select: &vp_choose {type: "V(mask, V, V, i32)", early: true, ways: [{expand: predicated.choose}]}
  llvm.vp.merge: *vp_choose
  llvm.vp.reduce.add: &vp_reduce {type: "lane(lane, VI, mask, i32)", early: true, ways: [{expand: predicated.reduce}]}
  llvm.vp.reduce.mul: *vp_reduce
  llvm.vp.reduce.and: *vp_reduce
  llvm.vp.reduce.or: *vp_reduce
  llvm.vp.reduce.xor: *vp_reduce
  llvm.vp.reduce.smin: *vp_reduce
  llvm.vp.reduce.smax: *vp_reduce
  llvm.vp.reduce.umin: *vp_reduce
  llvm.vp.reduce.umax: *vp_reduce
  llvm.vp.reduce.fadd: &vp_reduce_floats {type: "lane(lane, VF, mask, i32)", early: true, ways: [{expand: predicated.reduce}]}
  llvm.vp.reduce.fmul: *vp_reduce_floats
  llvm.vp.reduce.fmin: *vp_reduce_floats
  llvm.vp.reduce.fmax: *vp_reduce_floats
  llvm.vp.reduce.fminimum: *vp_reduce_floats
  llvm.vp.reduce.fmaximum: *vp_reduce_floats
  llvm.vp.load: {type: "V(P, mask, i32)", early: true, ways: [{expand: predicated.access}]}
  llvm.vp.gather: {type: "V(VP, mask, i32)", early: true, ways: [{expand: predicated.access}]}
  llvm.vp.store: {type: "void(V, P, mask, i32)", early: true, ways: [{expand: predicated.access}]}
  llvm.vp.scatter: {type: "void(V, VP, mask, i32)", early: true, ways: [{expand: predicated.access}]}
  llvm.experimental.vp.strided.load:
    {type: "V(P, N, mask, i32)", early: true, ways: [{expand: predicated.strided_access}]}
  llvm.experimental.vp.strided.store:
    {type: "void(V, P, N, mask, i32)", early: true, ways: [{expand: predicated.strided_access}]}

Memory and pointers:
  llvm.memcpy: &copy {type: "void(P, P2, N, imm)", early: true, ways: [{expand: memory.block_operation}]}
  llvm.memcpy.inline: *copy
  llvm.memmove: *copy
  llvm.memset: &fill {type: "void(P, i8, N, imm)", early: true, ways: [{expand: memory.block_operation}]}
  llvm.memset.inline: *fill
  llvm.experimental.memset.pattern: {type: "void(P, T, N, imm)", early: true, ways: [{expand: memory.fill_pattern}]}
  llvm.masked.load:
    {type: ["V(P, mask, V)", "V(P, imm, mask, V)"], early: true, ways: [{expand: memory.masked_load}]}
  llvm.masked.store:
    {type: ["void(V, P, mask)", "void(V, P, imm, mask)"], early: true, ways: [{expand: memory.masked_store}]}
  llvm.masked.gather:
    {type: ["V(VP, mask, V)", "V(VP, imm, mask, V)"], early: true, ways: [{expand: memory.masked_load}]}
  llvm.masked.scatter:
    {type: ["void(V, VP, mask)", "void(V, VP, imm, mask)"], early: true, ways: [{expand: memory.masked_store}]}
  llvm.masked.expandload: {type: "V(P, mask, V)", early: true, ways: [{expand: memory.expanding_load}]}
  llvm.masked.compressstore: {type: "void(V, P, mask)", early: true, ways: [{expand: memory.compressing_store}]}
  llvm.experimental.vector.histogram.add: &histogram
    {type: "void(VP, N, mask)", early: true, ways: [{expand: memory.histogram}]}
  llvm.experimental.vector.histogram.uadd.sat: *histogram
  llvm.experimental.vector.histogram.umin: *histogram
  llvm.experimental.vector.histogram.umax: *histogram
  llvm.matrix.column.major.load:
    {type: "V(P, N, imm, imm, imm)", early: true, ways: [{expand: memory.matrix_load}]}
  llvm.matrix.column.major.store:
    {type: "void(V, P, N, imm, imm, imm)", early: true, ways: [{expand: memory.matrix_store}]}
  llvm.ptrmask: {type: ["P(P, N)", "VP(VP, VI)"], early: true, ways: [{expand: memory.mask_pointer}]}
  llvm.structured.gep: {type: "P(P, ...)", early: true, ways: [{expand: memory.structured_address}]}
  llvm.structured.alloca: {type: P(), early: true, ways: [{expand: memory.structured_variable}]}
  llvm.stacksave:
    type: P()
    early: true
    ways:
      - {expand: memory.save_stack, only: opencl, extension: SPV_INTEL_variable_length_array}
      - {expand: hints.zero}
  llvm.stackrestore:
    type: void(P)
    early: true
    ways:
      - {expand: memory.restore_stack, only: opencl, extension: SPV_INTEL_variable_length_array}
      - {expand: hints.nothing}

Hints:
  llvm.assume:
    type: void(i1)
    early: true
    ways: [{instruction: OpAssumeTrueKHR, extension: SPV_KHR_expect_assume}, {expand: hints.nothing}]
  llvm.expect:
    type: I(I, I)
    early: true
    ways:
      - {instruction: OpExpectKHR, extension: SPV_KHR_expect_assume, types: [i1, i8, i16, i32, i64]}
      - {expand: hints.first_operand}
  llvm.expect.with.probability: &annotated {type: "T(T, ...)", early: true, ways: [{expand: hints.first_operand}]}
  llvm.annotation: *annotated
  llvm.ptr.annotation: *annotated
  llvm.ssa.copy: *annotated
  llvm.launder.invariant.group: *annotated
  llvm.strip.invariant.group: *annotated
  llvm.preserve.static.offset: *annotated
  llvm.threadlocal.address: *annotated
  llvm.lifetime.start: &lifetime {type: [void(P), "void(imm, P)"], early: true, ways: [{expand: hints.nothing}]}
  llvm.lifetime.end: *lifetime
  llvm.invariant.start: {type: "P2(imm, P)", early: true, ways: [{expand: hints.zero}]}
  llvm.invariant.end: &ignored {type: void(...), early: true, ways: [{expand: hints.nothing}]}
  llvm.var.annotation: *ignored
  llvm.codeview.annotation: *ignored
  llvm.dbg.declare: *ignored
  llvm.dbg.value: *ignored
  llvm.dbg.assign: *ignored
  llvm.dbg.label: *ignored
  llvm.debugtrap: *ignored
  llvm.donothing: *ignored
  llvm.sideeffect: *ignored
  llvm.fake.use: *ignored
  llvm.prefetch: *ignored
  llvm.pcmarker: *ignored
  llvm.reloc.none: *ignored
  llvm.pseudoprobe: *ignored
  llvm.experimental.noalias.scope.decl: *ignored
  llvm.instrprof.cover: *ignored
  llvm.instrprof.increment: *ignored
  llvm.instrprof.increment.step: *ignored
  llvm.instrprof.timestamp: *ignored
  llvm.instrprof.value.profile: *ignored
  llvm.allow.runtime.check: &allowed {type: i1(...), early: true, ways: [{expand: hints.true}]}
  llvm.allow.ubsan.check: *allowed
  llvm.experimental.widenable.condition: *allowed
  llvm.allow.sanitize.address: &unsanitized {type: i1(), early: true, ways: [{expand: hints.zero}]}
  llvm.allow.sanitize.hwaddress: *unsanitized
  llvm.allow.sanitize.memory: *unsanitized
  llvm.allow.sanitize.thread: *unsanitized
  llvm.is.constant: {type: i1(T), early: true, ways: [{expand: hints.is_constant}]}
  llvm.objectsize: {type: "N(P, imm, ...)", early: true, ways: [{expand: hints.object_size}]}
  llvm.readcyclecounter: &counter {type: i64(), early: true, ways: [{expand: hints.zero}]}
  llvm.readsteadycounter: *counter

Control:
  llvm.trap: &trap {type: void(...), early: true, ways: [{expand: hints.trap}]}
  llvm.ubsantrap: *trap
  llvm.experimental.convergence.entry: &token {type: token(), early: true, ways: [{expand: hints.kept}]}
  llvm.experimental.convergence.anchor: *token
  llvm.experimental.convergence.loop: *token
