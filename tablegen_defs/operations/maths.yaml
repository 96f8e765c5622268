# Elementary, common and geometric functions. docs/operations.md explains the fields.

Elementary functions:
  # A call that is not `accurate` takes the device's instruction, where there is one.
  - name: llvm.exp
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - &accurate_half {rule: in_float, types: [half], when: [accurate]}
      - {function: exp, when: [accurate]}
      - {instruction: GLSL.std.450/Exp, types: [half, float]}
      - {function: exp}
    opencl: OpenCL.std/exp
  - name: llvm.exp2
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: exp2, when: [accurate]}
      - {instruction: GLSL.std.450/Exp2, types: [half, float]}
      - {function: exp2}
    opencl: OpenCL.std/exp2
  - name: llvm.log
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: log, when: [accurate]}
      - {instruction: GLSL.std.450/Log, types: [half, float]}
      - {function: log}
    opencl: OpenCL.std/log
  - name: llvm.asin
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: asin, when: [accurate]}
      - {instruction: GLSL.std.450/Asin, types: [half, float]}
      - {function: asin}
    opencl: OpenCL.std/asin
  - name: llvm.acos
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: acos, when: [accurate]}
      - {instruction: GLSL.std.450/Acos, types: [half, float]}
      - {function: acos}
    opencl: OpenCL.std/acos
  - name: llvm.atan
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: atan, when: [accurate]}
      - {instruction: GLSL.std.450/Atan, types: [half, float]}
      - {function: atan}
    opencl: OpenCL.std/atan
  - name: llvm.sinh
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: sinh, when: [accurate]}
      - {instruction: GLSL.std.450/Sinh, types: [half, float]}
      - {function: sinh}
    opencl: OpenCL.std/sinh
  - name: llvm.cosh
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: cosh, when: [accurate]}
      - {instruction: GLSL.std.450/Cosh, types: [half, float]}
      - {function: cosh}
    opencl: OpenCL.std/cosh
  - name: llvm.tanh
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: tanh, when: [accurate]}
      - {instruction: GLSL.std.450/Tanh, types: [half, float]}
      - {function: tanh}
    opencl: OpenCL.std/tanh
  - name: llvm.exp10
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: exp10, when: [accurate]}
      - {rule: exp10_by_exp2, types: [half, float]}
      - {function: exp10}
    opencl: OpenCL.std/exp10
  - name: llvm.log2
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: log_to_base, when: [accurate]}
      - {instruction: GLSL.std.450/Log2, types: [half, float]}
      - {function: log_to_base}
    opencl: OpenCL.std/log2
    fields: {base: 2}
  - name: llvm.log10
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: log_to_base, when: [accurate]}
      - {rule: log10_by_log2, types: [half, float]}
      - {function: log_to_base}
    opencl: OpenCL.std/log10
    fields: {base: 10}
  - name: llvm.sin
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {rule: member_of_both, when: [accurate]}
      - {instruction: GLSL.std.450/Sin, types: [half, float]}
      - {rule: member_of_both}
    opencl: OpenCL.std/sin
    fields: {of: llvm.sincos, member: 0}
  - name: llvm.cos
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {rule: member_of_both, when: [accurate]}
      - {instruction: GLSL.std.450/Cos, types: [half, float]}
      - {rule: member_of_both}
    opencl: OpenCL.std/cos
    fields: {of: llvm.sincos, member: 1}
  - name: llvm.tan
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {rule: member_of_both, when: [accurate]}
      - {instruction: GLSL.std.450/Tan, types: [half, float]}
      - {rule: member_of_both}
    opencl: OpenCL.std/tan
    fields: {of: llvm.sincos}
  - name: llvm.atan2
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: atan2, when: [accurate]}
      - {instruction: GLSL.std.450/Atan2, types: [half, float], when: [afn, nsz, ninf]}
      - {function: atan2_by_atan, types: [half, float]}
      - {function: atan2}
    opencl: OpenCL.std/atan2
  - name: llvm.pow
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: power, when: [accurate]}
      - {rule: power_by_instruction, types: [half, float]}
      - {function: power}
    opencl: OpenCL.std/pow
  - name: llvm.powi
    type: F<n>(F<n>, int)
    traits: [pure, lanewise]
    vulkan: {function: integer_power}
    opencl: {rule: pown_instruction}
  - name: llvm.sincos
    type: "{F<n>, F<n>}(F<n>)"
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: sine_and_cosine, when: [accurate]}
      - {rule: sincos, types: [half, float]}
      - {function: sine_and_cosine}
    opencl: {rule: results_through_pointer}
  - name: llvm.sincospi
    type: "{F<n>, F<n>}(F<n>)"
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: sine_and_cosine_of_half_turns, when: [accurate]}
      - {rule: sincospi, types: [half, float]}
      - {function: sine_and_cosine_of_half_turns}
    opencl: {rule: sincospi}
  # An fdiv that must be closer than Vulkan promises.
  - name: divide
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    both: {rule: divide}

Common functions:
  - name: rsqrt
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan:
      - *accurate_half
      - {function: inverse_square_root, when: [accurate]}
      - GLSL.std.450/InverseSqrt
    opencl: OpenCL.std/rsqrt
  - name: degrees
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [{instruction: GLSL.std.450/Degrees, types: [half, float]}, {rule: degrees}]
    opencl: OpenCL.std/degrees
  - name: radians
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: [{instruction: GLSL.std.450/Radians, types: [half, float]}, {rule: radians}]
    opencl: OpenCL.std/radians
  - name: frac
    type: F<n>(F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/Fract
    opencl: {rule: fraction}
  - name: lerp  # OpenCL's mix is defined between 0 and 1 only
    type: F<n>(F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/FMix
    opencl: {rule: interpolate}
  - name: fclamp
    type: F<n>(F<n>, F<n>~, F<n>~)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/NClamp
    opencl: OpenCL.std/fclamp
  - {name: saturate, type: F<n>(F<n>), traits: [pure, lanewise], both: {rule: saturate}}
  - name: step
    type: F<n>(F<n>~, F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/Step
    opencl: OpenCL.std/step
  - name: smoothstep
    type: F<n>(F<n>~, F<n>~, F<n>)
    traits: [pure, lanewise]
    vulkan: GLSL.std.450/SmoothStep
    opencl: OpenCL.std/smoothstep

Geometric functions:
  - name: dot
    type: N(N<n>, N<n>)
    traits: [pure]
    opencl: {instruction: OpDot, types: [bfloat], lanes: [2, 3, 4], extension: SPV_KHR_bfloat16}
    both: [{instruction: OpDot, types: [half, float, double], lanes: [2, 3, 4]}, {rule: dot}]
  - name: cross
    type: F<3|4>(F<n>, F<n>)
    traits: [pure]
    vulkan: {instruction: GLSL.std.450/Cross, lanes: [3]}
    opencl: OpenCL.std/cross
    both: {rule: cross}
  - name: length
    type: F(F<n>)
    traits: [pure]
    vulkan:
      - {rule: accurate_length, lanes: [1, 2, 3, 4], when: [accurate]}
      - {instruction: GLSL.std.450/Length, lanes: [1, 2, 3, 4]}
    opencl: {instruction: OpenCL.std/length, lanes: [1, 2, 3, 4]}
    both: {rule: length}
  - name: distance
    type: F(F<n>, F<n>)
    traits: [pure]
    vulkan:
      - {rule: distance, lanes: [1, 2, 3, 4], when: [accurate]}
      - {instruction: GLSL.std.450/Distance, lanes: [1, 2, 3, 4]}
    opencl: {instruction: OpenCL.std/distance, lanes: [1, 2, 3, 4]}
    both: {rule: distance}
  - name: normalize
    type: F<n>(F<n>)
    traits: [pure]
    vulkan:
      - *accurate_half
      - {rule: accurate_normalize, lanes: [1, 2, 3, 4], when: [accurate]}
      - {instruction: GLSL.std.450/Normalize, lanes: [1, 2, 3, 4]}
    opencl: {instruction: OpenCL.std/normalize, lanes: [1, 2, 3, 4]}
    both: {rule: normalize}
  - name: faceforward
    type: F<n>(F<n>, F<n>, F<n>)
    traits: [pure]
    vulkan: {instruction: GLSL.std.450/FaceForward, lanes: [1, 2, 3, 4]}
    both: {rule: face_forward}
  - name: reflect
    type: F<n>(F<n>, F<n>)
    traits: [pure]
    vulkan: {instruction: GLSL.std.450/Reflect, lanes: [1, 2, 3, 4]}
    both: {rule: reflect}
  - name: refract
    type: F<n>(F<n>, F<n>, F)
    traits: [pure]
    vulkan: {instruction: GLSL.std.450/Refract, lanes: [1, 2, 3, 4]}
    both: {rule: refract}
