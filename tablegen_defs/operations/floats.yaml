# Operations on floats whose results are exact, or rounded once. docs/operations.md explains the fields.

Float arithmetic:
  - name: llvm.fabs
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/FAbs
    opencl: OpenCL.std/fabs
  - name: llvm.sqrt
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - {rule: in_float, types: [half], when: [accurate]}
      - {function: square_root, when: [accurate]}
      - GLSL.std.450/Sqrt
    opencl: OpenCL.std/sqrt
  - name: llvm.copysign
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: copy_sign}
    opencl: OpenCL.std/copysign
  - name: llvm.fma
    type: F<n>(F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan:
      - {instruction: OpFmaKHR, extension: SPV_KHR_fma}
      - {instruction: GLSL.std.450/Fma, when: [afn]}
      - {instruction: GLSL.std.450/Fma, when: [lax]}
      - {function: fused_multiply_add}
    opencl: [{instruction: OpFmaKHR, extension: SPV_KHR_fma}, OpenCL.std/fma]
  - name: llvm.fmuladd
    type: F<n>(F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/Fma
    opencl: OpenCL.std/fma
  - name: llvm.minnum
    type: F<n>(F<n>, F<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/NMin
    opencl: OpenCL.std/fmin
  - name: llvm.maxnum
    type: F<n>(F<n>, F<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/NMax
    opencl: OpenCL.std/fmax
  - name: llvm.minimum llvm.maximum
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    both: {rule: float_extremum}
  - name: llvm.minimumnum llvm.maximumnum
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    both: {rule: extremum_number}
  - name: llvm.canonicalize llvm.arithmetic.fence
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    both: {rule: times_one}
  - name: llvm.is.fpclass
    type: i1<n>(F<n>, imm)
    traits: [pure, lanewise]
    both: {rule: is_in_class}
  - name: llvm.ldexp
    type: F<n>(F<n>, int<n>~)
    traits: [pure, lanewise]
    vulkan: {function: ldexp}
    opencl: {rule: ldexp_instruction}
  - name: llvm.frexp
    type: "{F<n>, I<n>}(F<n>)"
    traits: [pure, lanewise]
    vulkan: {function: frexp}
    opencl: {rule: results_through_pointer}
  - name: llvm.modf
    type: "{F<n>, F<n>}(F<n>)"
    traits: [pure, lanewise]
    vulkan: {rule: modf}
    opencl: {rule: results_through_pointer}

Rounding and conversion:
  - name: llvm.floor
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/Floor
    opencl: OpenCL.std/floor
  - name: llvm.ceil
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/Ceil
    opencl: OpenCL.std/ceil
  # Without AVX-512, lavapipe's Trunc and RoundEven are wrong for some doubles. Floor is right.
  - name: llvm.trunc
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [{instruction: GLSL.std.450/Trunc, types: [half, float]}, {rule: trunc_by_floor}]
    opencl: OpenCL.std/trunc
  - name: llvm.roundeven llvm.rint llvm.nearbyint
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [{instruction: GLSL.std.450/RoundEven, types: [half, float]}, {rule: rint_by_floor}]
    opencl: OpenCL.std/rint
  - name: llvm.round
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: round_away}
    opencl: OpenCL.std/round
  - name: llvm.lround llvm.llround
    type: I<n>(F<n>)
    traits: [pure, lanewise]
    both: {rule: round_to_integer}
  - name: llvm.lrint llvm.llrint
    type: I<n>(F<n>)
    traits: [pure, lanewise]
    both: {rule: rint_to_integer}
  - name: llvm.fptosi.sat llvm.fptoui.sat
    type: I<n>(F<n>)
    traits: [pure, lanewise]
    both: {rule: to_integer_saturated}
  - {name: llvm.fptrunc.round, type: "real<n>(F<n>, metadata)", both: {rule: truncate}}
  - name: llvm.convert.to.fp16
    type: i16(F<n>)
    traits: [pure, lanewise]
    both: {rule: to_half_bits}
  - name: llvm.convert.from.fp16
    type: F<n>(i16)
    traits: [pure, lanewise]
    both: {rule: from_half_bits}
  - {name: llvm.get.rounding, type: i32(), both: {rule: current_mode}}

Classes and halves:
  - name: isfinite
    type: bool<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: is_finite}
    opencl: OpIsFinite
  - name: isnormal
    type: bool<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: is_normal}
    opencl: OpIsNormal
  - name: is$f
    for: {f: {nan: Nan, inf: Inf}}
    type: bool<n>(F<n>)
    traits: [pure, lanewise]
    both: OpIs$f
  - name: packhalf2x16
    type: i32(float<2>)
    traits: [pure]
    vulkan: GLSL.std.450/PackHalf2x16
    opencl: {rule: pack_halves}
  - name: unpackhalf2x16
    type: float<2>(i32)
    traits: [pure]
    vulkan: GLSL.std.450/UnpackHalf2x16
    opencl: {rule: unpack_halves}

Constrained floats:
  - name: llvm.experimental.constrained.$f
    for: {f: fadd fsub fmul fdiv frem pow atan2}
    type: F<n>(F<n>, F<n>, metadata, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.$f
    for: {f: fma fmuladd}
    type: F<n>(F<n>, F<n>, F<n>, metadata, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.$f
    for: {f: sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10 rint nearbyint}
    type: F<n>(F<n>, metadata, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.$f
    for: {f: ceil floor round roundeven trunc}
    type: F<n>(F<n>, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.$f
    for: {f: minnum maxnum minimum maximum}
    type: F<n>(F<n>, F<n>, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.powi
    type: F<n>(F<n>, int, metadata, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.ldexp
    type: F<n>(F<n>, I<n>, metadata, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.$f
    for: {f: fptosi fptoui lround llround}
    type: I<n>(F<n>, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.$f
    for: {f: lrint llrint}
    type: I<n>(F<n>, metadata, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.$f
    for: {f: sitofp uitofp}
    type: F<n>(I<n>, metadata, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.fptrunc
    type: real<n>(F<n>, metadata, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.fpext
    type: real<n>(F<n>, metadata)
    both: {rule: unconstrained}
  - name: llvm.experimental.constrained.$f
    for: {f: fcmp fcmps}
    type: i1<n>(F<n>, F<n>, metadata, metadata)
    both: {rule: compare}
