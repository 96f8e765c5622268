# SwiftShader, the software driver of Chromium and of Android's emulator. A profile with its
# deviceName has its quirks too.
base: baseline
vulkan: "1.3"
features:
  [scalarBlockLayout, vertexPipelineStoresAndAtomics, fragmentStoresAndAtomics, imageCubeArray,
   sampleRateShading, shaderClipDistance, shaderCullDistance, shaderStorageImageWriteWithoutFormat,
   shaderUniformBufferArrayDynamicIndexing, shaderSampledImageArrayDynamicIndexing,
   shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
   shaderSignedZeroInfNanPreserveFloat32, VK_SUBGROUP_FEATURE_VOTE_BIT,
   VK_SUBGROUP_FEATURE_ARITHMETIC_BIT, VK_SUBGROUP_FEATURE_BALLOT_BIT,
   VK_SUBGROUP_FEATURE_SHUFFLE_BIT, VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT,
   VK_SUBGROUP_FEATURE_QUAD_BIT]
subgroup_stages: [Vertex, Fragment]
limits:
  maxComputeWorkGroupInvocations: 256
  maxComputeWorkGroupSize[0]: 256
  maxComputeWorkGroupSize[1]: 256
  maxComputeSharedMemorySize: 32768
  maxUniformBufferRange: 65536
  maxPerStageDescriptorStorageBuffers: 30
  maxPerStageDescriptorStorageImages: 16
quirks:
  # A lane that has left a loop loses what it loaded there, while other lanes go on.
  loses-values-of-loops: []
