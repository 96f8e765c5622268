# Vulkan 1.1 with nothing optional. The limits are the least that the specification allows, and
# stand for those that a profile leaves out.
vulkan: "1.1"
features: [VK_SUBGROUP_FEATURE_BASIC_BIT]
subgroup_stages: [GLCompute]
limits:
  maxComputeWorkGroupInvocations: 128
  maxComputeWorkGroupSize[0]: 128
  maxComputeWorkGroupSize[1]: 128
  maxComputeWorkGroupSize[2]: 64
  maxComputeSharedMemorySize: 16384
  maxPushConstantsSize: 128
  maxUniformBufferRange: 16384
  maxBoundDescriptorSets: 4
  maxPerStageDescriptorSamplers: 16
  maxPerStageDescriptorUniformBuffers: 12
  maxPerStageDescriptorStorageBuffers: 4
  maxPerStageDescriptorSampledImages: 16
  maxPerStageDescriptorStorageImages: 4
  maxPerStageDescriptorInputAttachments: 4
  maxPerStageResources: 128
  maxVertexInputAttributes: 16
  maxVertexOutputComponents: 64
  maxFragmentInputComponents: 64
  maxFragmentOutputAttachments: 4
  minTexelOffset: -8
  maxTexelOffset: 7
  minTexelGatherOffset: -8
  maxTexelGatherOffset: 7
