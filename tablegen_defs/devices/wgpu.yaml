# wgpu on a desktop adapter, with the optional features that it offers there.
base: webgpu
features:
  [shaderInt64, shaderFloat64, shaderFloat16, storageBuffer16BitAccess,
   uniformAndStorageBuffer16BitAccess, shaderBufferInt64Atomics, shaderSharedInt64Atomics,
   shaderBufferFloat32Atomics, shaderBufferFloat32AtomicAdd,
   vertexPipelineStoresAndAtomics, shaderClipDistance,
   VK_SUBGROUP_FEATURE_BASIC_BIT, VK_SUBGROUP_FEATURE_VOTE_BIT,
   VK_SUBGROUP_FEATURE_ARITHMETIC_BIT, VK_SUBGROUP_FEATURE_BALLOT_BIT,
   VK_SUBGROUP_FEATURE_SHUFFLE_BIT, VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT]
subgroup_stages: [Fragment]
limits:
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize[0]: 1024
  maxComputeWorkGroupSize[1]: 1024
  maxComputeSharedMemorySize: 32768
  maxPushConstantsSize: 128
  maxBoundDescriptorSets: 8
  maxPerStageDescriptorUniformBuffers: 48
  maxPerStageDescriptorStorageBuffers: 48
  maxPerStageDescriptorSampledImages: 48
  maxPerStageDescriptorStorageImages: 48
