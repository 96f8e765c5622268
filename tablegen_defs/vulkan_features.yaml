# What the Vulkan specification's validity rules ask of a device, beyond what registry/vulkan.yaml
# says of capabilities and SPIR-V extensions.

# A key is a fact that reflection/facts.py finds. Any one of its names allows it.
facts:
  SPIR-V 1.4: [VK_VERSION_1_2, VK_KHR_spirv_1_4]
  scalar layout: [scalarBlockLayout]
  storage layout in a uniform buffer: [uniformBufferStandardLayout, scalarBlockLayout]
  initialized workgroup memory: [shaderZeroInitializeWorkgroupMemory]
  extended group types: [shaderSubgroupExtendedTypes]
  broadcast from a computed lane: [subgroupBroadcastDynamicId]
  clustered rotation: [shaderSubgroupRotateClustered]
  computed texel offset: [maintenance8]
  OpTerminateInvocation: [shaderTerminateInvocation]
  barrier Subgroup: [VK_SUBGROUP_FEATURE_BASIC_BIT]
  clock Subgroup: [shaderSubgroupClock]
  clock Device: [shaderDeviceClock]
  stores Vertex: [vertexPipelineStoresAndAtomics]
  stores Fragment: [fragmentStoresAndAtomics]
  builtin PrimitiveShadingRateKHR: [primitiveFragmentShadingRate]
  mode LocalSizeId: [maintenance4]
  mode MaximallyReconvergesKHR: [shaderMaximalReconvergence]
  mode SubgroupUniformControlFlowKHR: [shaderSubgroupUniformControlFlow]
  OpExtInstWithForwardRefsKHR: [shaderRelaxedExtendedInstruction]
  atomic i64 StorageBuffer: [shaderBufferInt64Atomics]
  atomic i64 Workgroup: [shaderSharedInt64Atomics]
  atomic i64 Image: [shaderImageInt64Atomics]
  atomic f32 Image: [shaderImageFloat32Atomics]
  atomic add f32 Image: [shaderImageFloat32AtomicAdd]
  atomic minmax f32 Image: [shaderImageFloat32AtomicMinMax]

# Facts with a row for each float width, which stands in place of N.
facts_by_width:
  atomic fN StorageBuffer: [shaderBufferFloatNAtomics]
  atomic add fN StorageBuffer: [shaderBufferFloatNAtomicAdd]
  atomic minmax fN StorageBuffer: [shaderBufferFloatNAtomicMinMax]
  atomic fN Workgroup: [shaderSharedFloatNAtomics]
  atomic add fN Workgroup: [shaderSharedFloatNAtomicAdd]
  atomic minmax fN Workgroup: [shaderSharedFloatNAtomicMinMax]
  fma fN: [shaderFmaFloatN]
  mode DenormPreserve fN: [shaderDenormPreserveFloatN]
  mode DenormFlushToZero fN: [shaderDenormFlushToZeroFloatN]
  mode SignedZeroInfNanPreserve fN: [shaderSignedZeroInfNanPreserveFloatN]
  mode RoundingModeRTE fN: [shaderRoundingModeRTEFloatN]
  mode RoundingModeRTZ fN: [shaderRoundingModeRTZFloatN]

# Features that vkCreateDevice takes only together with others.
requires:
  variablePointers: [variablePointersStorageBuffer]
  shaderImageFloat32AtomicAdd: [shaderImageFloat32Atomics]
