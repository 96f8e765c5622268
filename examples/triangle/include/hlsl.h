// The default header of clang's HLSL mode, which conda-forge's clang leaves out. That package does
// ship the generated file that declares most intrinsics; this adds the types that it needs.
#pragma once
#pragma clang system_header

#define _HLSL_BUILTIN_ALIAS(name) __attribute__((clang_builtin_alias(name)))
#define _HLSL_AVAILABILITY(...)
#define _HLSL_16BIT_AVAILABILITY(...)

#define _ROWS(T, N)                                                                               \
  using T##N = vector<T, N>;                                                                      \
  using T##N##x1 = matrix<T, N, 1>;                                                               \
  using T##N##x2 = matrix<T, N, 2>;                                                               \
  using T##N##x3 = matrix<T, N, 3>;                                                               \
  using T##N##x4 = matrix<T, N, 4>;
#define _SHAPES(T) _ROWS(T, 1) _ROWS(T, 2) _ROWS(T, 3) _ROWS(T, 4)

namespace hlsl {

using uint = unsigned int;
using int32_t = int;
using uint32_t = unsigned int;
using int64_t = long;
using uint64_t = unsigned long;
_SHAPES(bool) _SHAPES(int) _SHAPES(uint) _SHAPES(half) _SHAPES(float) _SHAPES(double)
_SHAPES(int32_t) _SHAPES(uint32_t) _SHAPES(int64_t) _SHAPES(uint64_t)

#ifdef __HLSL_ENABLE_16_BIT
using int16_t = short;
using uint16_t = unsigned short;
using float16_t = half;
_SHAPES(int16_t) _SHAPES(uint16_t) _SHAPES(float16_t)
#endif

#include <hlsl_alias_intrinsics_gen.inc>

} // namespace hlsl

// A keyword that clang 23 lacks.
#define discard clip(-1.0f)
