# Operations on integers. docs/operations.md explains the fields.

Integer arithmetic:
  - name: llvm.abs
    type: I<n>(I<n>, imm?)
    traits: [pure, lanewise]
    vulkan: {instruction: GLSL.std.450/SAbs, operands: 1}
    opencl: {instruction: OpenCL.std/s_abs, operands: 1}
    both: {rule: absolute}
  - name: llvm.smin
    type: I<n>(I<n>, I<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/SMin
    opencl: OpenCL.std/s_min
    both: {rule: extremum}
  - name: llvm.smax
    type: I<n>(I<n>, I<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/SMax
    opencl: OpenCL.std/s_max
    both: {rule: extremum}
  - name: llvm.umin
    type: I<n>(I<n>, I<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/UMin
    opencl: OpenCL.std/u_min
    both: {rule: extremum}
  - name: llvm.umax
    type: I<n>(I<n>, I<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/UMax
    opencl: OpenCL.std/u_max
    both: {rule: extremum}
  - name: llvm.scmp llvm.ucmp
    type: int<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    both: {rule: three_way}
  - name: llvm.uadd.with.overflow
    type: "{I<n>, i1<n>}(I<n>, I<n>)"
    traits: [pure, lanewise]
    both: {rule: uadd_overflow}
  - name: llvm.usub.with.overflow
    type: "{I<n>, i1<n>}(I<n>, I<n>)"
    traits: [pure, lanewise]
    both: {rule: usub_overflow}
  - name: llvm.sadd.with.overflow
    type: "{I<n>, i1<n>}(I<n>, I<n>)"
    traits: [pure, lanewise]
    both: {rule: sadd_overflow}
  - name: llvm.ssub.with.overflow
    type: "{I<n>, i1<n>}(I<n>, I<n>)"
    traits: [pure, lanewise]
    both: {rule: ssub_overflow}
  - name: llvm.umul.with.overflow llvm.smul.with.overflow
    type: "{I<n>, i1<n>}(I<n>, I<n>)"
    traits: [pure, lanewise]
    both: {rule: mul_overflow}
  - name: llvm.uadd.sat
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    opencl: OpenCL.std/u_add_sat
    both: {rule: uadd_saturated}
  - name: llvm.usub.sat
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    opencl: OpenCL.std/u_sub_sat
    both: {rule: usub_saturated}
  - name: llvm.sadd.sat
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    opencl: OpenCL.std/s_add_sat
    both: {rule: signed_saturated}
  - name: llvm.ssub.sat
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    opencl: OpenCL.std/s_sub_sat
    both: {rule: signed_saturated}
  - name: llvm.ushl.sat
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    both: {rule: ushl_saturated}
  - name: llvm.sshl.sat
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    both: {rule: sshl_saturated}
  - name: llvm.$f
    for: {f: smul.fix umul.fix smul.fix.sat umul.fix.sat}
    type: I<n>(I<n>, I<n>, imm)
    traits: [pure, lanewise]
    both: {rule: fixed_product}
  - name: llvm.$f
    for: {f: sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat}
    type: I<n>(I<n>, I<n>, imm)
    traits: [pure, lanewise]
    both: {rule: fixed_quotient}

Bits:
  - name: llvm.ctpop
    type: I<n>(I<n>)
    traits: [pure, lanewise]
    opencl: OpBitCount
    both: [{instruction: OpBitCount, types: [i32]}, {rule: count_ones}]
  - name: llvm.ctlz
    type: I<n>(I<n>, imm?)
    traits: [pure, lanewise]
    opencl: {instruction: OpenCL.std/clz, operands: 1}
    both: [{rule: leading_zeros_of_word, types: [i32]}, {rule: leading_zeros}]
  - name: llvm.cttz
    type: I<n>(I<n>, imm?)
    traits: [pure, lanewise]
    opencl: {instruction: OpenCL.std/ctz, operands: 1}
    both: [{rule: trailing_zeros_of_word, types: [i32]}, {rule: trailing_zeros}]
  - name: llvm.bitreverse
    type: I<n>(I<n>)
    traits: [pure, lanewise]
    vulkan: {instruction: OpBitReverse, types: [i32]}
    opencl: {instruction: OpBitReverse, extension: SPV_KHR_bit_instructions}
    both: [{function: reverse_word, types: [i32]}, {rule: reverse_by_words}]
  - {name: llvm.bswap, type: I<n>(I<n>), traits: [pure, lanewise], both: {rule: swap_bytes}}
  - name: llvm.fshl llvm.fshr
    type: I<n>(I<n>, I<n>, I<n>)
    traits: [pure, lanewise]
    both: {rule: funnel_shift}
  - name: llvm.clmul
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    both: {function: carryless_product}
  - name: llvm.pdep llvm.pext
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    both: {function: deposit_or_extract}

Clamps, first bits and packed bytes:
  - name: sclamp
    type: I<n>(I<n>, I<n>~, I<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/SClamp
    opencl: OpenCL.std/s_clamp
    both: {rule: clamp}
    fields: {min: llvm.smin, max: llvm.smax}
  - name: uclamp
    type: I<n>(I<n>, I<n>~, I<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/UClamp
    opencl: OpenCL.std/u_clamp
    both: {rule: clamp}
    fields: {min: llvm.umin, max: llvm.umax}
  - name: firstbitlow
    type: i32<n>(I<n>)
    traits: [pure, lanewise]
    vulkan: {instruction: GLSL.std.450/FindILsb, types: [i32]}
    both: {rule: lowest_set_bit}
  - name: firstbituhigh
    type: i32<n>(I<n>)
    traits: [pure, lanewise]
    vulkan: {instruction: GLSL.std.450/FindUMsb, types: [i32]}
    both: {rule: highest_set_bit}
  - name: firstbitshigh
    type: i32<n>(I<n>)
    traits: [pure, lanewise]
    vulkan: {instruction: GLSL.std.450/FindSMsb, types: [i32]}
    both: {rule: highest_bit_unlike_sign}
  - name: integer_sign
    type: i32<n>(N<n>)
    traits: [pure, lanewise]
    both: {rule: integer_sign}
  - name: OpBitField${sign}Extract
    for: {sign: {S: a, U: l}}
    type: I<n>(I<n>, int, int)
    traits: [pure, lanewise]
    vulkan: {rule: keep, types: [i32]}
    opencl: {rule: keep, extension: SPV_KHR_bit_instructions, types: [i8, i16, i32, i64]}
    both: {rule: extract_field}
    fields: {shift: "${sign}shr"}
  - name: OpBitFieldInsert
    type: I<n>(I<n>, I<n>, int, int)
    traits: [pure, lanewise]
    vulkan: {rule: keep, types: [i32]}
    opencl: {rule: keep, extension: SPV_KHR_bit_instructions, types: [i8, i16, i32, i64]}
    both: {rule: insert_field}
  - name: dot4.ss
    type: ["i32(i32, i32, i32?)", "i32(i8<4>, i8<4>, i32?)"]
    traits: [pure]
    both: {rule: dot_of_bytes}
    fields: {signs: ss, instruction: OpSDot}
  - name: dot4.su
    type: ["i32(i32, i32, i32?)", "i32(i8<4>, i8<4>, i32?)"]
    traits: [pure]
    both: {rule: dot_of_bytes}
    fields: {signs: su, instruction: OpSUDot}
  - name: dot4.uu
    type: ["i32(i32, i32, i32?)", "i32(i8<4>, i8<4>, i32?)"]
    traits: [pure]
    both: {rule: dot_of_bytes}
    fields: {signs: uu, instruction: OpUDot}
