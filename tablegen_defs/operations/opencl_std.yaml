# OpenCL's extended instructions. One that has no type here is another operation's lowering.
# docs/operations.md explains the fields.

OpenCL.std:
  - name: OpenCL.std/$f
    for:
      f: >-
        acos asin atan atan2 ceil copysign cos cosh exp exp2 exp10 fabs floor fma fmax fmin ldexp
        log log2 log10 pow rint round rsqrt sin sinh sqrt tan tanh trunc fclamp degrees radians step
        smoothstep s_abs s_add_sat u_add_sat s_clamp u_clamp clz ctz s_max u_max s_min u_min
        s_sub_sat u_sub_sat
    traits: [pure, lanewise]
  - name: OpenCL.std/$f
    for: {f: s_abs_diff s_hadd u_hadd s_rhadd u_rhadd s_mul_hi rotate u_abs_diff u_mul_hi}
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
  - name: OpenCL.std/$f
    for: {f: s_mad_hi u_mad_sat s_mad_sat u_mad_hi}
    type: I<n>(I<n>, I<n>, I<n>)
    traits: [pure, lanewise]
  - name: OpenCL.std/u_upsample OpenCL.std/s_upsample
    type: I<n>(H<n>, H<n>)
    traits: [pure, lanewise]
  - {name: OpenCL.std/popcount OpenCL.std/u_abs, type: I<n>(I<n>), traits: [pure, lanewise]}
  - name: OpenCL.std/s_mad24 OpenCL.std/u_mad24
    type: i32<n>(i32<n>, i32<n>, i32<n>)
    traits: [pure, lanewise]
  - name: OpenCL.std/s_mul24 OpenCL.std/u_mul24
    type: i32<n>(i32<n>, i32<n>)
    traits: [pure, lanewise]
  - {name: OpenCL.std/vloadn, type: "N<v>(size, *N, int)", opencl: {rule: in_core_spaces}}
  - {name: OpenCL.std/vstoren, type: "void(N<v>, size, mut*N)", opencl: {rule: in_core_spaces}}
  - {name: OpenCL.std/vload_half, type: "float(size, *half)", opencl: {rule: in_core_spaces}}
  - name: OpenCL.std/vload_halfn OpenCL.std/vloada_halfn
    type: float<v>(size, *half, int)
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/vstore_half
    type: ["void(float, size, mut*half)", "void(double, size, mut*half)"]
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/vstore_half_r
    type: ["void(float, size, mut*half, int)", "void(double, size, mut*half, int)"]
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/vstore_halfn OpenCL.std/vstorea_halfn
    type: ["void(float<v>, size, mut*half)", "void(double<v>, size, mut*half)"]
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/vstore_halfn_r OpenCL.std/vstorea_halfn_r
    type: ["void(float<v>, size, mut*half, int)", "void(double<v>, size, mut*half, int)"]
    opencl: {rule: in_core_spaces}
  - {name: OpenCL.std/shuffle, type: "N<m>(N<2|4|8|16>, W<m>)", traits: [pure]}
  - {name: OpenCL.std/shuffle2, type: "N<m>(N<2|4|8|16>, N<n>, W<m>)", traits: [pure]}
  - {name: OpenCL.std/printf, type: "i32(*i8, ...)", opencl: {rule: constant_strings}}
  - {name: OpenCL.std/prefetch, type: "void(global*T, size)", opencl: {rule: in_core_spaces}}
  - {name: OpenCL.std/bitselect, type: "N<n>(N<n>, N<n>, N<n>)", traits: [pure, lanewise]}
  - {name: OpenCL.std/select, type: "N<n>(N<n>, N<n>, W<n>)", traits: [pure]}
