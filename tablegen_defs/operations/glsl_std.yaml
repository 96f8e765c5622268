# Vulkan's extended instructions. docs/operations.md explains the fields.

GLSL.std.450:
  - name: GLSL.std.450/$f
    for:
      f: >-
        Round RoundEven Trunc FAbs FSign Floor Ceil Fract Radians Degrees Sin Cos Tan Asin Acos Atan
        Sinh Cosh Tanh Asinh Acosh Atanh Exp Log Exp2 Log2 Sqrt
    type: F<n>(F<n>)
    traits: [pure, lanewise]
  - name: GLSL.std.450/$f
    for: {f: SAbs SSign FindILsb FindSMsb FindUMsb}
    type: I<n>(I<n>)
    traits: [pure, lanewise]
  - name: GLSL.std.450/$f
    for: {f: Atan2 Pow FMin FMax Step NMin NMax}
    type: F<n>(F<n>, F<n>)
    traits: [pure, lanewise]
  - {name: GLSL.std.450/InverseSqrt GLSL.std.450/Normalize, type: F<n>(F<n>), traits: [pure]}
  - name: GLSL.std.450/$f
    for: {f: Determinant MatrixInverse ModfStruct IMix FrexpStruct}
    traits: [pure]
  - {name: GLSL.std.450/Modf, type: "F<n>(F<n>, mut*F<n>)"}
  - name: GLSL.std.450/$f
    for: {f: UMin SMin UMax SMax}
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
  - name: GLSL.std.450/$f
    for: {f: FClamp FMix SmoothStep Fma NClamp}
    type: F<n>(F<n>, F<n>, F<n>)
    traits: [pure, lanewise]
  - name: GLSL.std.450/UClamp GLSL.std.450/SClamp
    type: I<n>(I<n>, I<n>, I<n>)
    traits: [pure, lanewise]
  - {name: GLSL.std.450/Frexp, type: "F<n>(F<n>, mut*i32<n>)"}
  - {name: GLSL.std.450/Ldexp, type: "F<n>(F<n>, int<n>)", traits: [pure, lanewise]}
  - {name: GLSL.std.450/PackSnorm4x8 GLSL.std.450/PackUnorm4x8, type: i32(float<4>), traits: [pure]}
  - name: GLSL.std.450/$f
    for: {f: PackSnorm2x16 PackUnorm2x16 PackHalf2x16}
    type: i32(float<2>)
    traits: [pure]
  - {name: GLSL.std.450/PackDouble2x32, type: double(i32<2>), traits: [pure]}
  - name: GLSL.std.450/$f
    for: {f: UnpackSnorm2x16 UnpackUnorm2x16 UnpackHalf2x16}
    type: float<2>(i32)
    traits: [pure]
  - name: GLSL.std.450/UnpackSnorm4x8 GLSL.std.450/UnpackUnorm4x8
    type: float<4>(i32)
    traits: [pure]
  - {name: GLSL.std.450/UnpackDouble2x32, type: i32<2>(double), traits: [pure]}
  - {name: GLSL.std.450/Length, type: F(F<n>), traits: [pure]}
  - {name: GLSL.std.450/Distance, type: "F(F<n>, F<n>)", traits: [pure]}
  - {name: GLSL.std.450/Cross, type: "F<3>(F<3>, F<3>)", traits: [pure]}
  - {name: GLSL.std.450/FaceForward, type: "F<n>(F<n>, F<n>, F<n>)", traits: [pure]}
  - {name: GLSL.std.450/Reflect, type: "F<n>(F<n>, F<n>)", traits: [pure]}
  - {name: GLSL.std.450/Refract, type: "F<n>(F<n>, F<n>, real)", traits: [pure]}
  - {name: GLSL.std.450/InterpolateAtCentroid, type: F<n>(*F<n>)}
  - {name: GLSL.std.450/InterpolateAtSample, type: "F<n>(*F<n>, i32)"}
  - {name: GLSL.std.450/InterpolateAtOffset, type: "F<n>(*F<n>, float<2>)"}
