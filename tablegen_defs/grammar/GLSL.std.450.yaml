# Written by tools/import-grammar from extinst.glsl.std.450.grammar.json. Do not edit.
# Copyright The Khronos Group Inc.; see LICENSE. This is not a normative version.
instructions:
  Round: {opcode: 1, operands: [IdRef x]}
  RoundEven: {opcode: 2, operands: [IdRef x]}
  Trunc: {opcode: 3, operands: [IdRef x]}
  FAbs: {opcode: 4, operands: [IdRef x]}
  SAbs: {opcode: 5, operands: [IdRef x]}
  FSign: {opcode: 6, operands: [IdRef x]}
  SSign: {opcode: 7, operands: [IdRef x]}
  Floor: {opcode: 8, operands: [IdRef x]}
  Ceil: {opcode: 9, operands: [IdRef x]}
  Fract: {opcode: 10, operands: [IdRef x]}
  Radians: {opcode: 11, operands: [IdRef degrees]}
  Degrees: {opcode: 12, operands: [IdRef radians]}
  Sin: {opcode: 13, operands: [IdRef x]}
  Cos: {opcode: 14, operands: [IdRef x]}
  Tan: {opcode: 15, operands: [IdRef x]}
  Asin: {opcode: 16, operands: [IdRef x]}
  Acos: {opcode: 17, operands: [IdRef x]}
  Atan: {opcode: 18, operands: [IdRef y_over_x]}
  Sinh: {opcode: 19, operands: [IdRef x]}
  Cosh: {opcode: 20, operands: [IdRef x]}
  Tanh: {opcode: 21, operands: [IdRef x]}
  Asinh: {opcode: 22, operands: [IdRef x]}
  Acosh: {opcode: 23, operands: [IdRef x]}
  Atanh: {opcode: 24, operands: [IdRef x]}
  Atan2: {opcode: 25, operands: [IdRef y, IdRef x]}
  Pow: {opcode: 26, operands: [IdRef x, IdRef y]}
  Exp: {opcode: 27, operands: [IdRef x]}
  Log: {opcode: 28, operands: [IdRef x]}
  Exp2: {opcode: 29, operands: [IdRef x]}
  Log2: {opcode: 30, operands: [IdRef x]}
  Sqrt: {opcode: 31, operands: [IdRef x]}
  InverseSqrt: {opcode: 32, operands: [IdRef x]}
  Determinant: {opcode: 33, operands: [IdRef x]}
  MatrixInverse: {opcode: 34, operands: [IdRef x]}
  Modf: {opcode: 35, operands: [IdRef x, IdRef i]}
  ModfStruct: {opcode: 36, operands: [IdRef x]}
  FMin: {opcode: 37, operands: [IdRef x, IdRef y]}
  UMin: {opcode: 38, operands: [IdRef x, IdRef y]}
  SMin: {opcode: 39, operands: [IdRef x, IdRef y]}
  FMax: {opcode: 40, operands: [IdRef x, IdRef y]}
  UMax: {opcode: 41, operands: [IdRef x, IdRef y]}
  SMax: {opcode: 42, operands: [IdRef x, IdRef y]}
  FClamp: {opcode: 43, operands: [IdRef x, IdRef minVal, IdRef maxVal]}
  UClamp: {opcode: 44, operands: [IdRef x, IdRef minVal, IdRef maxVal]}
  SClamp: {opcode: 45, operands: [IdRef x, IdRef minVal, IdRef maxVal]}
  FMix: {opcode: 46, operands: [IdRef x, IdRef y, IdRef a]}
  IMix: {opcode: 47, operands: [IdRef x, IdRef y, IdRef a]}
  Step: {opcode: 48, operands: [IdRef edge, IdRef x]}
  SmoothStep: {opcode: 49, operands: [IdRef edge0, IdRef edge1, IdRef x]}
  Fma: {opcode: 50, operands: [IdRef a, IdRef b, IdRef c]}
  Frexp: {opcode: 51, operands: [IdRef x, IdRef exp]}
  FrexpStruct: {opcode: 52, operands: [IdRef x]}
  Ldexp: {opcode: 53, operands: [IdRef x, IdRef exp]}
  PackSnorm4x8: {opcode: 54, operands: [IdRef v]}
  PackUnorm4x8: {opcode: 55, operands: [IdRef v]}
  PackSnorm2x16: {opcode: 56, operands: [IdRef v]}
  PackUnorm2x16: {opcode: 57, operands: [IdRef v]}
  PackHalf2x16: {opcode: 58, operands: [IdRef v]}
  PackDouble2x32: {opcode: 59, operands: [IdRef v], capabilities: [Float64]}
  UnpackSnorm2x16: {opcode: 60, operands: [IdRef p]}
  UnpackUnorm2x16: {opcode: 61, operands: [IdRef p]}
  UnpackHalf2x16: {opcode: 62, operands: [IdRef v]}
  UnpackSnorm4x8: {opcode: 63, operands: [IdRef p]}
  UnpackUnorm4x8: {opcode: 64, operands: [IdRef p]}
  UnpackDouble2x32: {opcode: 65, operands: [IdRef v], capabilities: [Float64]}
  Length: {opcode: 66, operands: [IdRef x]}
  Distance: {opcode: 67, operands: [IdRef p0, IdRef p1]}
  Cross: {opcode: 68, operands: [IdRef x, IdRef y]}
  Normalize: {opcode: 69, operands: [IdRef x]}
  FaceForward: {opcode: 70, operands: [IdRef N, IdRef I, IdRef Nref]}
  Reflect: {opcode: 71, operands: [IdRef I, IdRef N]}
  Refract: {opcode: 72, operands: [IdRef I, IdRef N, IdRef eta]}
  FindILsb: {opcode: 73, operands: [IdRef Value]}
  FindSMsb: {opcode: 74, operands: [IdRef Value]}
  FindUMsb: {opcode: 75, operands: [IdRef Value]}
  InterpolateAtCentroid: {opcode: 76, operands: [IdRef interpolant], capabilities: [InterpolationFunction]}
  InterpolateAtSample: {opcode: 77, operands: [IdRef interpolant, IdRef sample], capabilities: [InterpolationFunction]}
  InterpolateAtOffset: {opcode: 78, operands: [IdRef interpolant, IdRef offset], capabilities: [InterpolationFunction]}
  NMin: {opcode: 79, operands: [IdRef x, IdRef y]}
  NMax: {opcode: 80, operands: [IdRef x, IdRef y]}
  NClamp: {opcode: 81, operands: [IdRef x, IdRef minVal, IdRef maxVal]}
