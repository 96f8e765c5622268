# The types of SPIR-V instructions, which the grammar does not give: a signature, and the
# instructions that have it. An instruction may stand under several. The notation is explained in
# spvbackend/operations/signatures.py and docs/builtins.md.
#
# A signature refuses a call that would make an invalid module, turns integers into Booleans and
# back, and gives pointers their pointees. An instruction without one takes its operands as they are.

OpenCL.std/:
  F<n>(F<n>): >-
    acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh cospi erfc erf exp exp2
    exp10 expm1 fabs floor lgamma log log2 log10 log1p logb rint round rsqrt sin sinh sinpi sqrt tan
    tanh tanpi tgamma trunc degrees radians sign
    half_cos half_exp half_exp2 half_exp10 half_log half_log2 half_log10 half_recip half_rsqrt
    half_sin half_sqrt half_tan native_cos native_exp native_exp2 native_exp10 native_log
    native_log2 native_log10 native_recip native_rsqrt native_sin native_sqrt native_tan
  F<n>(F<n>, F<n>): >-
    atan2 atan2pi copysign fdim fmod hypot maxmag minmag nextafter pow powr remainder half_divide
    half_powr native_divide native_powr
  F<n>(F<n>, F<n>~): fmax fmin fmax_common fmin_common
  F<n>(F<n>~, F<n>): step
  F<n>(F<n>, F<n>, F<n>): fma mad
  F<n>(F<n>, F<n>~, F<n>~): fclamp
  F<n>(F<n>, F<n>, F<n>~): mix
  F<n>(F<n>~, F<n>~, F<n>): smoothstep
  F<n>(F<n>, i32<n>~): ldexp pown rootn
  F<n>(F<n>, mut*F<n>): fract modf sincos
  F<n>(F<n>, mut*i32<n>): frexp lgamma_r
  F<n>(F<n>, F<n>, mut*i32<n>): remquo
  i32<n>(F<n>): ilogb
  F<n>(W<n>): nan
  F<3|4>(F<n>, F<n>): cross
  F(F<1|2|3|4>): length fast_length
  F(F<1|2|3|4>, F<n>): distance fast_distance
  F<1|2|3|4>(F<n>): normalize fast_normalize
  I<n>(I<n>): s_abs u_abs clz ctz popcount
  I<n>(I<n>, I<n>): >-
    s_abs_diff u_abs_diff s_add_sat u_add_sat s_hadd u_hadd s_rhadd u_rhadd s_mul_hi u_mul_hi
    s_sub_sat u_sub_sat rotate
  I<n>(I<n>, I<n>~): s_max u_max s_min u_min
  I<n>(I<n>, I<n>~, I<n>~): s_clamp u_clamp
  I<n>(I<n>, I<n>, I<n>): s_mad_hi u_mad_hi s_mad_sat u_mad_sat
  I<n>(H<n>, H<n>): s_upsample u_upsample
  i32<n>(i32<n>, i32<n>): s_mul24 u_mul24
  i32<n>(i32<n>, i32<n>, i32<n>): s_mad24 u_mad24
  N<n>(N<n>, N<n>, N<n>): bitselect
  N<n>(N<n>, N<n>, W<n>): select
  N<m>(N<2|4|8|16>, W<m>): shuffle
  N<m>(N<2|4|8|16>, N<n>, W<m>): shuffle2
  N<v>(size, *N, int): vloadn
  void(N<v>, size, mut*N): vstoren
  float(size, *half): vload_half
  float<v>(size, *half, int): vload_halfn vloada_halfn
  void(float, size, mut*half): vstore_half
  void(float, size, mut*half, int): vstore_half_r
  void(float<v>, size, mut*half): vstore_halfn vstorea_halfn
  void(float<v>, size, mut*half, int): vstore_halfn_r vstorea_halfn_r
  void(double, size, mut*half): vstore_half
  void(double, size, mut*half, int): vstore_half_r
  void(double<v>, size, mut*half): vstore_halfn vstorea_halfn
  void(double<v>, size, mut*half, int): vstore_halfn_r vstorea_halfn_r
  void(global*T, size): prefetch
  i32(*i8, ...): printf

GLSL.std.450/:
  F<n>(F<n>): >-
    Round RoundEven Trunc FAbs FSign Floor Ceil Fract Radians Degrees Sin Cos Tan Asin Acos Atan
    Sinh Cosh Tanh Asinh Acosh Atanh Exp Log Exp2 Log2 Sqrt InverseSqrt Normalize
  F<n>(F<n>, F<n>): Atan2 Pow FMin FMax NMin NMax Step Reflect
  F<n>(F<n>, F<n>, F<n>): FClamp NClamp FMix SmoothStep Fma FaceForward
  I<n>(I<n>): SAbs SSign FindILsb FindSMsb FindUMsb
  I<n>(I<n>, I<n>): UMin SMin UMax SMax
  I<n>(I<n>, I<n>, I<n>): UClamp SClamp
  F<n>(F<n>, F<n>, real): Refract
  F<n>(F<n>, int<n>): Ldexp
  F<3>(F<3>, F<3>): Cross
  F(F<n>): Length
  F(F<n>, F<n>): Distance
  i32(float<4>): PackSnorm4x8 PackUnorm4x8
  i32(float<2>): PackSnorm2x16 PackUnorm2x16 PackHalf2x16
  float<4>(i32): UnpackSnorm4x8 UnpackUnorm4x8
  float<2>(i32): UnpackSnorm2x16 UnpackUnorm2x16 UnpackHalf2x16
  double(i32<2>): PackDouble2x32
  i32<2>(double): UnpackDouble2x32
  F<n>(*F<n>): InterpolateAtCentroid
  F<n>(*F<n>, i32): InterpolateAtSample
  F<n>(*F<n>, float<2>): InterpolateAtOffset
  F<n>(F<n>, mut*F<n>): Modf
  F<n>(F<n>, mut*i32<n>): Frexp

Op:
  # Arithmetic, comparisons and conversions
  F<x>(F<x>): FNegate
  F<x>(F<x>, F<x>): FAdd FSub FMul FDiv
  F<n>(F<n>, F<n>): FRem FMod
  F<n>(F<n>, F<n>, F<n>): FmaKHR
  F<n>(F<n>): >-
    DPdx DPdy Fwidth DPdxFine DPdyFine FwidthFine DPdxCoarse DPdyCoarse FwidthCoarse
    ArithmeticFenceEXT
  T(T): CopyObject FreezeKHR
  void(bool): AssumeTrueKHR
  N<n>(N<n>, N<n>): ExpectKHR
  I<n>(I<n>, I<n>, I<n>, i32): BitwiseFunctionINTEL
  F<v>(F<v>, F): VectorTimesScalar
  N<x>(N<x>, N): MatrixTimesScalar
  F(F<v>, F<v>): Dot
  I<x>(I<x>): SNegate
  I<x>(I<x>, I<x>): IAdd ISub IMul SDiv UDiv
  I<n>(I<n>): Not BitReverse
  I<n>(I<n>, I<n>): UMod SRem SMod BitwiseAnd BitwiseOr BitwiseXor
  I<n>(I<n>, int<n>): ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic
  int<n>(int<n>): BitCount SatConvertSToU SatConvertUToS
  I<n>(I<n>, int, int): BitFieldSExtract BitFieldUExtract
  I<n>(I<n>, I<n>, int, int): BitFieldInsert
  Pair(I<n>, I<n>): IAddCarry ISubBorrow UMulExtended SMulExtended
  int(I<v>, I<v>): SDot UDot SUDot
  int(i32, i32, int): SDot UDot SUDot
  I(int<v>, int<v>, I): SDotAccSat UDotAccSat SUDotAccSat
  I(i32, i32, I, int): SDotAccSat UDotAccSat SUDotAccSat
  bool<n>(F<n>): IsNan IsInf IsFinite IsNormal SignBitSet
  bool<n>(F<n>, F<n>): >-
    Ordered Unordered LessOrGreater FOrdEqual FUnordEqual FOrdNotEqual FUnordNotEqual FOrdLessThan
    FUnordLessThan FOrdGreaterThan FUnordGreaterThan FOrdLessThanEqual FUnordLessThanEqual
    FOrdGreaterThanEqual FUnordGreaterThanEqual
  bool<n>(I<n>, I<n>): >-
    IEqual INotEqual UGreaterThan SGreaterThan UGreaterThanEqual SGreaterThanEqual ULessThan
    SLessThan ULessThanEqual SLessThanEqual
  bool<n>(bool<n>): LogicalNot
  bool<n>(bool<n>, bool<n>): LogicalEqual LogicalNotEqual LogicalOr LogicalAnd
  bool(bool<v>): Any All
  int<x>(real<x>): ConvertFToU ConvertFToS
  real<x>(int<x>): ConvertSToF ConvertUToF
  int<x>(int<x>): UConvert SConvert
  real<x>(real<x>): FConvert
  float<n>(float<n>): QuantizeToF16 RoundFToTF32INTEL
  i16<x>(float<x>): ConvertFToBF16INTEL
  float<x>(i16<x>): ConvertBF16ToFINTEL
  N(N<v>, int): VectorExtractDynamic
  N<v>(N<v>, N, int): VectorInsertDynamic
  i32(Matrix): CooperativeMatrixLengthKHR

  # Pointers
  T(*T, ...): Load
  void(mut*T, T, ...): Store
  void(mut*T, *T, ...): CopyMemory
  bool(*i8, *i8): PtrEqual PtrNotEqual
  int(*T, *T): PtrDiff
  void(mut*any, *any, int, ...): CopyMemorySized
  T(*T, bool, T, ...): PredicatedLoadINTEL
  void(mut*T, T, bool, ...): PredicatedStoreINTEL
  "*i8(generic*i8, int)": GenericCastToPtrExplicit
  i32(generic*i8): GenericPtrMemSemantics
  Event(i32, global*T, local*T, size, size, Event): GroupAsyncCopy
  Event(i32, local*T, global*T, size, size, Event): GroupAsyncCopy
  void(i32, i32, *Event): GroupWaitEvents

  # Atomics and barriers
  N(*N, i32, i32): AtomicLoad
  void(mut*N, i32, i32, N): AtomicStore
  N(mut*N, i32, i32, N): AtomicExchange
  I(mut*I, i32, i32, i32, I, I): AtomicCompareExchange AtomicCompareExchangeWeak
  I(mut*I, i32, i32): AtomicIIncrement AtomicIDecrement
  I(mut*I, i32, i32, I): >-
    AtomicIAdd AtomicISub AtomicSMin AtomicUMin AtomicSMax AtomicUMax AtomicAnd AtomicOr AtomicXor
  F<n>(mut*F<n>, i32, i32, F<n>): AtomicFAddEXT AtomicFMinEXT AtomicFMaxEXT
  bool(mut*i32, i32, i32): AtomicFlagTestAndSet
  void(mut*i32, i32, i32): AtomicFlagClear
  void(i32, i32, i32): ControlBarrier ControlBarrierArriveINTEL ControlBarrierWaitINTEL
  void(i32, i32): MemoryBarrier
  i64(i32): ReadClockKHR
  i32<2>(i32): ReadClockKHR

  # Groups
  bool(i32): GroupNonUniformElect
  bool(i32, bool): GroupAll GroupAny GroupNonUniformAll GroupNonUniformAny
  bool(i32, N<n>): GroupNonUniformAllEqual
  N<n>(i32, N<n>): GroupNonUniformBroadcastFirst
  N<n>(i32, N<n>, int<2>): GroupBroadcast
  N<n>(i32, N<n>, int<3>): GroupBroadcast
  N<n>(i32, N<n>, int): >-
    GroupBroadcast GroupNonUniformBroadcast GroupNonUniformShuffle GroupNonUniformShuffleXor
    GroupNonUniformShuffleUp GroupNonUniformShuffleDown GroupNonUniformQuadBroadcast
    GroupNonUniformQuadSwap
  N<n>(i32, N<n>, int, int?): GroupNonUniformRotateKHR
  I<n>(i32, int, I<n>, int?): >-
    GroupIAdd GroupSMin GroupUMin GroupSMax GroupUMax GroupIMulKHR GroupBitwiseAndKHR
    GroupBitwiseOrKHR GroupBitwiseXorKHR GroupNonUniformIAdd GroupNonUniformIMul
    GroupNonUniformSMin GroupNonUniformUMin GroupNonUniformSMax GroupNonUniformUMax
    GroupNonUniformBitwiseAnd GroupNonUniformBitwiseOr GroupNonUniformBitwiseXor
  F<n>(i32, int, F<n>, int?): >-
    GroupFAdd GroupFMin GroupFMax GroupFMulKHR GroupNonUniformFAdd GroupNonUniformFMul
    GroupNonUniformFMin GroupNonUniformFMax
  bool<n>(i32, int, bool<n>, int?): >-
    GroupLogicalAndKHR GroupLogicalOrKHR GroupLogicalXorKHR GroupNonUniformLogicalAnd
    GroupNonUniformLogicalOr GroupNonUniformLogicalXor
  i32<4>(i32, bool): GroupNonUniformBallot
  bool(i32, i32<4>): GroupNonUniformInverseBallot
  bool(i32, i32<4>, int): GroupNonUniformBallotBitExtract
  int(i32, int, i32<4>): GroupNonUniformBallotBitCount
  int(i32, i32<4>): GroupNonUniformBallotFindLSB GroupNonUniformBallotFindMSB
  N<n>(N<n>, i32): SubgroupShuffleINTEL SubgroupShuffleXorINTEL
  N<n>(N<n>, N<n>, i32): SubgroupShuffleDownINTEL SubgroupShuffleUpINTEL
  N<n>(*N): SubgroupBlockReadINTEL
  void(mut*N, N<n>): SubgroupBlockWriteINTEL
  void(global*i8, i32, ...): SubgroupBlockPrefetchINTEL
  N<n>(Image, i32<2>): SubgroupImageBlockReadINTEL
  void(Image, i32<2>, N<n>): SubgroupImageBlockWriteINTEL
  N<n>(Image, i32<2>, i32, i32): SubgroupImageMediaBlockReadINTEL
  void(Image, i32<2>, i32, i32, N<n>): SubgroupImageMediaBlockWriteINTEL

  # Images
  Sampler(int, int, int): ConstantSampler
  SampledImage(Image, Sampler): SampledImage
  Image(SampledImage): Image
  num<4>(SampledImage, num<*>, int, ...): ImageSampleExplicitLod
  num<*>(Image, num<*>, ...): ImageRead ImageFetch
  void(Image, num<*>, num<*>, ...): ImageWrite
  int<*>(Image): ImageQuerySize
  int<*>(Image, int): ImageQuerySizeLod
  int(Image): ImageQueryFormat ImageQueryOrder ImageQueryLevels ImageQuerySamples

  # Pipes
  i32(Pipe, generic*i8, i32, i32): ReadPipe WritePipe
  i32(Pipe, ReserveId, i32, generic*i8, i32, i32): ReservedReadPipe ReservedWritePipe
  void(Pipe, generic*i8, i32, i32): ReadPipeBlockingALTERA WritePipeBlockingALTERA
  ReserveId(Pipe, i32, i32, i32): ReserveReadPipePackets ReserveWritePipePackets
  void(Pipe, ReserveId, i32, i32): CommitReadPipe CommitWritePipe
  ReserveId(i32, Pipe, i32, i32, i32): GroupReserveReadPipePackets GroupReserveWritePipePackets
  void(i32, Pipe, ReserveId, i32, i32): GroupCommitReadPipe GroupCommitWritePipe
  i32(Pipe, i32, i32): GetNumPipePackets GetMaxPipePackets
  bool(ReserveId): IsValidReserveId

  # Device-side enqueue
  Queue(): GetDefaultQueue
  DeviceEvent(): CreateUserEvent
  i32(Queue, i32, *DeviceEvent, *DeviceEvent): EnqueueMarker
  void(DeviceEvent): RetainEvent ReleaseEvent
  bool(DeviceEvent): IsValidEvent
  void(DeviceEvent, i32): SetUserEventStatus
  void(DeviceEvent, i32, global*i8): CaptureEventProfilingInfo
