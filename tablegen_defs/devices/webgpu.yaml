# wgpu with no optional feature, and WebGPU's default limits. It reads SPIR-V through naga.
base: baseline
features:
  [fragmentStoresAndAtomics, imageCubeArray, sampleRateShading]
lacks: [VK_SUBGROUP_FEATURE_BASIC_BIT]
limits:
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize[0]: 256
  maxComputeWorkGroupSize[1]: 256
  maxPushConstantsSize: 0
  maxUniformBufferRange: 65536
  maxPerStageDescriptorStorageBuffers: 8
  maxFragmentOutputAttachments: 8
refuses:
  [SampledBuffer, ImageBuffer, InputAttachment, DeviceGroup, SignedZeroInfNanPreserve,
   DenormPreserve, DenormFlushToZero, RoundingModeRTE, RoundingModeRTZ, Int8, Int16,
   GroupNonUniformQuad]

# Each has its workaround in spvbackend/devices/quirks, and they are applied in this order. The list
# names the instructions, or the enumerants, that the quirk is about.
quirks:
  # A branch out of a loop from inside OpSwitch leaves only the switch, and a label that shares the
  # default's block falls into the next case. The structurizer uses branches alone.
  misreads-switch: []
  # Its output has no NoContraction, whatever the input says. Strict mode makes a remark.
  fuses-floats: []
  # It has halves in buffers, but no 8- or 16-bit integers. The memory pass uses words.
  no-narrow-integers: []
  # It drops the ordering of an atomic. The atomics pass warns where that could be seen.
  relaxed-atomics: []
  # Its barriers publish every buffer within the workgroup, and Coherent is an optional feature.
  # Selection adds none, and wgsl-memory uses atomics where other workgroups must see a store.
  coherent-by-atomics: []
  checks-unused-code: []
  # It never evaluates the result of OpAtomicCompareExchange, and panics where that is used.
  no-result-of-compare-exchange: []
  no-undefined-values: []
  unreachable-falls-through: []
  ignored-decorations:
    [NoContraction, RelaxedPrecision, Aliased, Restrict, NonReadable, NoSignedWrap, NoUnsignedWrap,
     FPFastMathMode, NonUniform, UserSemantic, UserTypeGOOGLE, Uniform]

  # With unsigned operands, -7 / 2 is 2147483644.
  sign-from-type:
    [OpSDiv, OpSRem, OpSNegate, OpShiftRightArithmetic, OpSConvert, OpConvertSToF, OpConvertFToS,
     OpBitFieldSExtract, OpGroupNonUniformSMin, OpGroupNonUniformSMax, GLSL.std.450/SAbs,
     GLSL.std.450/SSign, GLSL.std.450/SMin, GLSL.std.450/SMax, GLSL.std.450/SClamp,
     GLSL.std.450/FindSMsb, GLSL.std.450/Ldexp]
  modulo-in-floats: [OpSMod]
  counts-of-32-bits:
    [OpShiftLeftLogical, OpShiftRightLogical, OpShiftRightArithmetic, OpVectorExtractDynamic,
     OpVectorInsertDynamic, OpGroupNonUniformShuffle, OpGroupNonUniformShuffleXor,
     OpGroupNonUniformShuffleUp, OpGroupNonUniformShuffleDown, OpGroupNonUniformBroadcast]
  no-wide-results: [OpUMulExtended, OpSMulExtended, OpIAddCarry, OpISubBorrow]
  no-logic-on-vectors: [OpLogicalAnd, OpLogicalOr]
  bitcast-keeps-lanes: [OpBitcast]

  comparisons-are-ordered:
    [OpFUnordEqual, OpFUnordNotEqual, OpFUnordLessThan, OpFUnordLessThanEqual, OpFUnordGreaterThan,
     OpFUnordGreaterThanEqual, OpFOrdNotEqual]
  # It cannot ask its own target to keep NaNs and infinities.
  may-assume-finite: [OpIsNan, OpIsInf]
  min-and-max-lose-nan: [GLSL.std.450/NMin, GLSL.std.450/NMax, GLSL.std.450/NClamp]
  own-result-structs: [GLSL.std.450/FrexpStruct, GLSL.std.450/ModfStruct]
  geometry-needs-vectors:
    [GLSL.std.450/Normalize, GLSL.std.450/FaceForward, GLSL.std.450/Reflect, GLSL.std.450/Refract]
  may-skip-rounding: [OpFConvert]
  unknown-instructions:
    [GLSL.std.450/Modf, GLSL.std.450/Frexp, GLSL.std.450/PackDouble2x32,
     GLSL.std.450/UnpackDouble2x32, GLSL.std.450/InterpolateAtCentroid,
     GLSL.std.450/InterpolateAtSample, GLSL.std.450/InterpolateAtOffset]

  # It takes every barrier for a workgroup's, unless the semantics have SubgroupMemory.
  barrier-scope-from-semantics: [OpControlBarrier]
  no-elect: [OpGroupNonUniformElect]
  no-all-equal: [OpGroupNonUniformAllEqual]
  no-ballot-count: [OpGroupNonUniformBallotBitCount]
  no-quad-operations: [OpGroupNonUniformQuadSwap, OpGroupNonUniformQuadBroadcast]
  no-logical-reductions:
    [OpGroupNonUniformLogicalAnd, OpGroupNonUniformLogicalOr, OpGroupNonUniformLogicalXor]
  no-boolean-shuffles:
    [OpGroupNonUniformShuffle, OpGroupNonUniformShuffleXor, OpGroupNonUniformShuffleUp,
     OpGroupNonUniformShuffleDown, OpGroupNonUniformBroadcast, OpGroupNonUniformBroadcastFirst]
  # Its only scans are sums and products. The legalizer makes the others of sums.
  few-scans: []

  # It skips the image operands that it does not know, and all that follow them.
  few-texel-operands: [OpImageFetch, OpImageRead, OpImageWrite]
  few-sampling-operands:
    [OpImageSampleImplicitLod, OpImageSampleExplicitLod, OpImageSampleDrefImplicitLod,
     OpImageSampleDrefExplicitLod, OpImageGather, OpImageDrefGather]
  no-layer-count: [OpImageQuerySize, OpImageQuerySizeLod]

  lane-ids-in-one-dimension: []
  plain-stage-variables: []
  flat-integers: []
  fixed-array-lengths: []
  wgsl-memory: []
  # It overlooks NonWritable on members.
  read-only-by-variable: []
  finite-constants: []
  eager-evaluation: []
  # Its Metal and Direct3D output evaluates a loop's condition after the phis have changed.
  reevaluates-in-continue: []
  # It panics on, or refuses, an operand of these that comes from an inner construct.
  operands-from-own-block: [OpGroupNonUniform, OpAtomic, OpImage]
  checks-unused-types: []

  known-builtins:
    [Position, FragCoord, ViewIndex, ClipDistance, InstanceIndex, VertexIndex, PointSize, FragDepth,
     FrontFacing, PrimitiveId, SampleId, SampleMask, GlobalInvocationId, LocalInvocationId,
     LocalInvocationIndex, WorkgroupId, NumWorkgroups, NumSubgroups, SubgroupId, SubgroupSize,
     SubgroupLocalInvocationId]
  known-decorations:
    [Block, Offset, ArrayStride, Binding, DescriptorSet, Location, BuiltIn, SpecId, Flat,
     NoPerspective, Centroid, Sample, Invariant, Index, NonWritable, NonReadable, Coherent]
  known-modes:
    [LocalSize, OriginUpperLeft, EarlyFragmentTests, DepthReplacing, DepthGreater, DepthLess,
     DepthUnchanged]
  known-instructions:
    [OpTypeVoid, OpTypeBool, OpTypeInt, OpTypeFloat, OpTypeVector, OpTypeMatrix, OpTypeArray,
     OpTypeRuntimeArray, OpTypeStruct, OpTypePointer, OpTypeFunction, OpTypeImage, OpTypeSampler,
     OpTypeSampledImage, OpConstant, OpConstantTrue, OpConstantFalse, OpConstantNull,
     OpConstantComposite, OpSpecConstant, OpSpecConstantTrue, OpSpecConstantFalse,
     OpSpecConstantComposite, OpVariable, OpLine, OpNoLine, OpFunction*, OpLabel, OpPhi, OpBranch*,
     OpLoopMerge, OpSelectionMerge, OpReturn*, OpKill, OpUnreachable, OpLoad, OpStore,
     OpAccessChain, OpArrayLength, OpCopyObject, OpCompositeConstruct, OpCompositeExtract,
     OpCompositeInsert, OpVector*, OpMatrixTimes*, OpTranspose, OpOuterProduct, OpDot, OpSelect,
     OpIAdd, OpISub, OpIMul, OpUDiv, OpSDiv, OpUMod, OpSRem, OpSNegate, OpFAdd, OpFSub, OpFMul,
     OpFDiv, OpFRem, OpFMod, OpFNegate, OpNot, OpShift*, OpBitwiseAnd, OpBitwiseOr, OpBitwiseXor,
     OpBitField*, OpBitCount, OpBitReverse, OpBitcast, OpUConvert, OpSConvert, OpFConvert,
     OpConvertFToU, OpConvertFToS, OpConvertUToF, OpConvertSToF, OpLogical*, OpAny, OpAll, OpIEqual,
     OpINotEqual, OpULess*, OpUGreater*, OpSLess*, OpSGreater*, OpFOrd*, GLSL.std.450/*, OpDPd*,
     OpFwidth*, OpImage, OpSampledImage, OpImageFetch, OpImageRead, OpImageWrite,
     OpImageSampleImplicitLod, OpImageSampleExplicitLod, OpImageSampleDref*, OpImageGather,
     OpImageDrefGather, OpImageQuerySize*, OpImageQueryLevels, OpImageQuerySamples,
     OpControlBarrier, OpMemoryBarrier, OpAtomicLoad, OpAtomicStore, OpAtomicExchange,
     OpAtomicCompareExchange, OpAtomicI*, OpAtomicSM*, OpAtomicUM*, OpAtomicAnd, OpAtomicOr,
     OpAtomicXor, OpAtomicFAddEXT, OpGroupNonUniformAll, OpGroupNonUniformAny,
     OpGroupNonUniformBallot, OpGroupNonUniformBroadcast*, OpGroupNonUniformShuffle*,
     OpGroupNonUniformIAdd, OpGroupNonUniformIMul, OpGroupNonUniformF*, OpGroupNonUniformSM*,
     OpGroupNonUniformUM*, OpGroupNonUniformBitwise*]
