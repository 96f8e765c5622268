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

OpenCL.std's integer functions:
  - name: OpenCL.std/${sign}_$f
    for:
      sign: s u
      f:
        abs_diff: absolute_difference
        hadd: halved_sum
        rhadd: rounded_halved_sum
        mul_hi: high_product
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    vulkan: {rule: $f}
    fields: {sign: $sign}
  - name: OpenCL.std/${sign}_$f
    for: {sign: s u, f: {mad_hi: high_product, mad_sat: saturated_product_and_sum}}
    type: I<n>(I<n>, I<n>, I<n>)
    traits: [pure, lanewise]
    vulkan: {rule: $f}
    fields: {sign: $sign}
  - name: OpenCL.std/${sign}_$f
    for: {sign: s u, f: {mul24: "", mad24: ", i32<n>"}}
    type: i32<n>(i32<n>, i32<n>$f)
    traits: [pure, lanewise]
    vulkan: {rule: low_product}
  - name: OpenCL.std/rotate
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    vulkan: {rule: rotate}
  - name: OpenCL.std/u_upsample OpenCL.std/s_upsample
    type: I<n>(H<n>, H<n>)
    traits: [pure, lanewise]
    vulkan: {rule: upsample}
  - name: OpenCL.std/$f
    for: {f: {popcount: population, u_abs: first_operand}}
    type: I<n>(I<n>)
    traits: [pure, lanewise]
    vulkan: {rule: $f}

OpenCL.std's loads and stores:
  - name: OpenCL.std/vloadn
    type: N<v>(size, *N, int)
    vulkan: {rule: load_lanes}
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/vstoren
    type: void(N<v>, size, mut*N)
    vulkan: {rule: store_lanes}
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/vload_half
    type: float(size, *half)
    vulkan: {rule: load_halves}
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/vload${a}_halfn
    for: {a: &aligned {"": "", a: "yes"}}
    type: float<v>(size, *half, int)
    vulkan: {rule: load_halves}
    opencl: {rule: in_core_spaces}
    fields: {aligned: $a}
  - name: OpenCL.std/vstore_half$mode
    for: {mode: &modes {"": "", _r: ", int"}}
    type: ["void(float, size, mut*half$mode)", "void(double, size, mut*half$mode)"]
    vulkan: {rule: store_halves}
    opencl: {rule: in_core_spaces}
  - name: OpenCL.std/vstore${a}_halfn$mode
    for: {a: *aligned, mode: *modes}
    type: ["void(float<v>, size, mut*half$mode)", "void(double<v>, size, mut*half$mode)"]
    vulkan: {rule: store_halves}
    opencl: {rule: in_core_spaces}
    fields: {aligned: $a}
  - name: OpenCL.std/prefetch
    type: void(global*T, size)
    vulkan: {rule: no_prefetch}
    opencl: {rule: in_core_spaces}

OpenCL.std's other functions:
  - name: OpenCL.std/shuffle$f
    for: {f: {"": "", "2": " N<n>,"}}
    type: N<m>(N<2|4|8|16>,$f W<m>)
    traits: [pure]
    vulkan: {rule: shuffle_by_mask}
  - name: OpenCL.std/bitselect
    type: N<n>(N<n>, N<n>, N<n>)
    traits: [pure, lanewise]
    vulkan: {rule: bit_select}
  - name: OpenCL.std/select
    type: N<n>(N<n>, N<n>, W<n>)
    traits: [pure]
    vulkan: {rule: select_by_sign}
  - name: OpenCL.std/printf
    type: i32(*i8, ...)
    vulkan: {rule: buffered_printf}
    opencl: {rule: constant_strings}
