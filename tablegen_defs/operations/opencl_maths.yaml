# OpenCL's maths functions that LLVM lacks. docs/operations.md explains the fields.

OpenCL's maths:
  - name: OpenCL.std/$f
    for:
      f: >-
        acosh acospi asinh asinpi atanh atanpi cbrt cospi erfc erf expm1 lgamma log1p logb sinpi
        tanpi tgamma half_cos half_exp half_exp2 half_exp10 half_log half_log2 half_log10 half_recip
        half_rsqrt half_sin half_sqrt half_tan native_cos native_exp native_exp2 native_exp10
        native_log native_log2 native_log10 native_recip native_rsqrt native_sin native_sqrt
        native_tan sign
    type: F<n>(F<n>)
    traits: [pure, lanewise]
  - name: OpenCL.std/$f
    for:
      f: >-
        atan2pi fdim fmod hypot maxmag minmag nextafter powr remainder half_divide half_powr
        native_divide native_powr
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
  - name: OpenCL.std/fract OpenCL.std/modf OpenCL.std/sincos
    type: F<n>(F<n>, mut*F<n>)
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/frexp OpenCL.std/lgamma_r
    type: F<n>(F<n>, mut*i32<n>)
    opencl: {rule: in_core_spaces}
  - {name: OpenCL.std/ilogb, type: i32<n>(F<n>), traits: [pure, lanewise]}
  - {name: OpenCL.std/mad, type: "F<n>(F<n>, F<n>, F<n>)", traits: [pure, lanewise]}
  - {name: OpenCL.std/nan, type: F<n>(W<n>), traits: [pure, lanewise]}
  - {name: OpenCL.std/pown OpenCL.std/rootn, type: "F<n>(F<n>, i32<n>~)", traits: [pure, lanewise]}
  - {name: OpenCL.std/remquo, type: "F<n>(F<n>, F<n>, mut*i32<n>)", opencl: {rule: in_core_spaces}}
  - name: OpenCL.std/fmax_common OpenCL.std/fmin_common
    type: F<n>(F<n>, F<n>~)
    traits: [pure, lanewise]
  - {name: OpenCL.std/mix, type: "F<n>(F<n>, F<n>, F<n>~)", traits: [pure, lanewise]}
  - {name: OpenCL.std/$f, for: {f: cross distance length normalize}, traits: [pure]}
  - {name: OpenCL.std/fast_distance, type: "F(F<1|2|3|4>, F<n>)", traits: [pure]}
  - {name: OpenCL.std/fast_length, type: F(F<1|2|3|4>), traits: [pure]}
  - {name: OpenCL.std/fast_normalize, type: F<1|2|3|4>(F<n>), traits: [pure]}
