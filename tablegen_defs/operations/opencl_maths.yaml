# OpenCL's maths functions that LLVM lacks. docs/operations.md explains the fields.

OpenCL's maths:
  - name: OpenCL.std/acosh
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - {instruction: GLSL.std.450/Acosh, types: [half, float], when: [afn]}
      - &half {rule: in_float, types: [half]}
      - {function: acosh}
  - name: OpenCL.std/asinh
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - {instruction: GLSL.std.450/Asinh, types: [half, float], when: [afn]}
      - *half
      - {function: asinh}
  - name: OpenCL.std/atanh
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - {instruction: GLSL.std.450/Atanh, types: [half, float], when: [afn]}
      - *half
      - {function: atanh}
  - name: OpenCL.std/expm1
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [{rule: expm1_by_exp, types: [half, float], when: [afn]}, *half, {function: expm1}]
  - name: OpenCL.std/log1p
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [{rule: log1p_by_log, types: [half, float], when: [afn]}, *half, {function: log1p}]
  - name: OpenCL.std/cbrt
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - {rule: root_by_power, types: [half, float], when: [afn]}
      - *half
      - {function: cube_root}
    fields: {degree: 3}
  - name: OpenCL.std/$f
    for: {f: {erf: erf, erfc: erfc, tgamma: gamma}}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [*half, {function: $f}]
  - name: OpenCL.std/lgamma
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: without_the_integer}
    fields: {of: lgamma}
  - name: OpenCL.std/${f}pi
    for: {f: acos asin atan}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [*half, {rule: in_half_turns}]
    fields: {of: llvm.$f}
  - name: OpenCL.std/atan2pi
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: [*half, {rule: in_half_turns}]
    fields: {of: llvm.atan2}
  - name: OpenCL.std/${f}pi
    for: {f: {sin: "0", cos: "1", tan: ""}}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [*half, {rule: member_of_both}]
    fields: {of: llvm.sincospi, member: $f}
  - name: OpenCL.std/hypot
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: [{rule: norm_by_root, when: [afn]}, *half, {function: norm}]
    fields: {root: llvm.sqrt}
  - name: OpenCL.std/powr
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan:
      - {instruction: GLSL.std.450/Pow, types: [half, float], when: [afn]}
      - *half
      - {function: power_of_positive}
  - name: OpenCL.std/pown
    type: F<n>(F<n>, i32<n>~)
    traits: [pure, lanewise]
    vulkan:
      - {rule: pown_by_power, types: [half, float], when: [afn]}
      - *half
      - {function: power_to_integer}
  - name: OpenCL.std/rootn
    type: F<n>(F<n>, i32<n>~)
    traits: [pure, lanewise]
    vulkan:
      - {rule: root_by_power, types: [half, float], when: [afn]}
      - *half
      - {function: integer_root}

OpenCL's exact functions:
  - name: OpenCL.std/fmod
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: as_operation}
    fields: {as: frem}
  - name: OpenCL.std/remainder
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan:
      - {rule: remainder_by_division, types: [half, float], when: [afn]}
      - {rule: without_the_integer}
    fields: {of: remquo}
  - name: OpenCL.std/fdim
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: positive_difference}
  - name: OpenCL.std/${f}mag
    for: {f: {max: ogt, min: olt}}
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: extreme_magnitude}
    fields: {beats: $f}
  - name: OpenCL.std/nextafter
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {function: next_after}
  - name: OpenCL.std/logb
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {function: float_exponent}
  - name: OpenCL.std/ilogb
    type: i32<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {function: integer_exponent}
  - name: OpenCL.std/nan
    type: F<n>(W<n>)
    traits: [pure, lanewise]
    vulkan: {rule: quiet_nan}
  - name: OpenCL.std/sign
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: float_sign}
  - name: OpenCL.std/mad
    type: F<n>(F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/Fma
  - name: OpenCL.std/f${f}_common
    for: {f: {max: FMax, min: FMin}}
    type: F<n>(F<n>, F<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/$f
  - name: OpenCL.std/mix
    type: F<n>(F<n>, F<n>, F<n>~)
    traits: [pure, lanewise]
    vulkan: {rule: interpolate}

OpenCL's functions with two results:
  - name: OpenCL.std/$f
    for: {f: {fract: fract, modf: llvm.modf, sincos: llvm.sincos}}
    type: F<n>(F<n>, mut*F<n>)
    vulkan: {rule: second_result_stored}
    opencl: {rule: in_core_spaces}
    fields: {of: $f}
  - name: OpenCL.std/$f
    for: {f: {frexp: llvm.frexp, lgamma_r: lgamma}}
    type: F<n>(F<n>, mut*i32<n>)
    vulkan: {rule: second_result_stored}
    opencl: {rule: in_core_spaces}
    fields: {of: $f}
  - name: OpenCL.std/remquo
    type: F<n>(F<n>, F<n>, mut*i32<n>)
    vulkan: {rule: second_result_stored}
    opencl: {rule: in_core_spaces}
    fields: {of: remquo}
  - name: fract
    type: "{F<n>, F<n>}(F<n>)"
    traits: [pure, lanewise]
    both: {rule: fraction_and_floor}
  - name: lgamma
    type: "{F<n>, i32<n>}(F<n>)"
    traits: [pure, lanewise]
    both: [*half, {function: log_gamma}]
  - name: remquo
    type: "{F<n>, i32<n>}(F<n>, F<n>)"
    traits: [pure, lanewise]
    both: {function: remainder_and_quotient}

OpenCL's approximations:
  - name: OpenCL.std/native_$f
    for: {f: cos exp exp2 exp10 log log2 log10 sin sqrt tan}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: approximately}
    fields: {as: llvm.$f}
  - name: OpenCL.std/half_$f
    for: {f: exp exp2 exp10 sqrt}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: approximately}
    fields: {as: llvm.$f}
  - name: OpenCL.std/${kind}_rsqrt
    for: {kind: half native}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: approximately}
    fields: {as: rsqrt}
  - name: OpenCL.std/${kind}_recip
    for: {kind: half native}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: approximate_reciprocal}
  - name: OpenCL.std/${kind}_divide
    for: {kind: half native}
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: approximately}
    fields: {as: fdiv}
  - name: OpenCL.std/native_powr
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: approximately}
    fields: {as: OpenCL.std/powr}
  # Vulkan bounds only the absolute error of these, so they may miss 8192 units near their zeros.
  - name: OpenCL.std/half_$f
    for: {f: cos log log2 log10 sin tan}
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: as_operation}
    fields: {as: llvm.$f}
  - name: OpenCL.std/half_powr
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: as_operation}
    fields: {as: OpenCL.std/powr}
  - name: OpenCL.std/fast_length
    type: F(F<1|2|3|4>)
    traits: [pure]
    vulkan: {rule: approximately}
    fields: {as: length}
  - name: OpenCL.std/fast_distance
    type: F(F<1|2|3|4>, F<n>)
    traits: [pure]
    vulkan: {rule: approximately}
    fields: {as: distance}
  - name: OpenCL.std/fast_normalize
    type: F<1|2|3|4>(F<n>)
    traits: [pure]
    vulkan: {rule: normalize_by_root}
  - {name: OpenCL.std/$f, for: {f: cross distance length normalize}, traits: [pure]}
