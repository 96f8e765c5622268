# MoltenVK 1.4 on Apple silicon, with Metal 3. It has no doubles and no 64-bit atomics. 16-bit data in
# uniform buffers is left out, because SPIRV-Cross cannot write an array of it with a stride of 16.
base: baseline
vulkan: "1.3"
features:
  [shaderInt8, shaderInt16, shaderInt64, shaderFloat16, storageBuffer8BitAccess,
   uniformAndStorageBuffer8BitAccess, storagePushConstant8, storageBuffer16BitAccess,
   storagePushConstant16, storageInputOutput16,
   scalarBlockLayout, shaderBufferFloat32Atomics, shaderBufferFloat32AtomicAdd,
   shaderSignedZeroInfNanPreserveFloat16, shaderSignedZeroInfNanPreserveFloat32,
   vertexPipelineStoresAndAtomics, fragmentStoresAndAtomics, imageCubeArray, sampleRateShading,
   multiViewport, shaderClipDistance, shaderDrawParameters, shaderOutputLayer,
   shaderOutputViewportIndex, shaderImageGatherExtended, shaderResourceMinLod,
   shaderStorageImageReadWithoutFormat, shaderStorageImageWriteWithoutFormat,
   shaderUniformBufferArrayDynamicIndexing, shaderSampledImageArrayDynamicIndexing,
   shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing,
   shaderUniformTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayDynamicIndexing,
   shaderUniformBufferArrayNonUniformIndexing, shaderSampledImageArrayNonUniformIndexing,
   shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayNonUniformIndexing,
   shaderUniformTexelBufferArrayNonUniformIndexing, shaderStorageTexelBufferArrayNonUniformIndexing,
   runtimeDescriptorArray, fragmentShaderBarycentric, shaderMaximalReconvergence, shaderQuadControl,
   shaderSubgroupRotate, VK_EXT_shader_stencil_export, VK_SUBGROUP_FEATURE_VOTE_BIT,
   VK_SUBGROUP_FEATURE_ARITHMETIC_BIT, VK_SUBGROUP_FEATURE_BALLOT_BIT,
   VK_SUBGROUP_FEATURE_SHUFFLE_BIT, VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT,
   VK_SUBGROUP_FEATURE_QUAD_BIT]
subgroup_stages: [Fragment]
limits:
  maxComputeWorkGroupInvocations: 1024
  maxComputeWorkGroupSize[0]: 1024
  maxComputeWorkGroupSize[1]: 1024
  maxComputeWorkGroupSize[2]: 1024
  maxComputeSharedMemorySize: 32768
  maxPushConstantsSize: 4096
  maxUniformBufferRange: 65536
  maxBoundDescriptorSets: 8
  maxPerStageDescriptorUniformBuffers: 31
  maxPerStageDescriptorStorageBuffers: 31
  maxPerStageDescriptorSampledImages: 128
  maxPerStageDescriptorStorageImages: 8
  maxPerStageResources: 159
  maxVertexInputAttributes: 31
  maxVertexOutputComponents: 124
  maxFragmentInputComponents: 124
  maxFragmentOutputAttachments: 8
