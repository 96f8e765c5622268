# Written by tools/import-registry from vk.xml. Do not edit.
# Copyright 2015-2026 The Khronos Group Inc.
# SPDX-License-Identifier: Apache-2.0 OR MIT
capabilities:
  Matrix: [VK_VERSION_1_0]
  Shader: [VK_VERSION_1_0]
  InputAttachment: [VK_VERSION_1_0]
  Sampled1D: [VK_VERSION_1_0]
  Image1D: [VK_VERSION_1_0]
  SampledBuffer: [VK_VERSION_1_0]
  ImageBuffer: [VK_VERSION_1_0]
  ImageQuery: [VK_VERSION_1_0]
  DerivativeControl: [VK_VERSION_1_0]
  Geometry: [geometryShader]
  Tessellation: [tessellationShader]
  Float64: [shaderFloat64]
  Int64: [shaderInt64]
  Int64Atomics: [shaderBufferInt64Atomics, shaderSharedInt64Atomics, shaderImageInt64Atomics]
  AtomicFloat16AddEXT: [shaderBufferFloat16AtomicAdd, shaderSharedFloat16AtomicAdd]
  AtomicFloat32AddEXT: [shaderBufferFloat32AtomicAdd, shaderSharedFloat32AtomicAdd, shaderImageFloat32AtomicAdd]
  AtomicFloat64AddEXT: [shaderBufferFloat64AtomicAdd, shaderSharedFloat64AtomicAdd]
  AtomicFloat16MinMaxEXT: [shaderBufferFloat16AtomicMinMax, shaderSharedFloat16AtomicMinMax]
  AtomicFloat32MinMaxEXT: [shaderBufferFloat32AtomicMinMax, shaderSharedFloat32AtomicMinMax, shaderImageFloat32AtomicMinMax]
  AtomicFloat64MinMaxEXT: [shaderBufferFloat64AtomicMinMax, shaderSharedFloat64AtomicMinMax]
  AtomicFloat16VectorNV: [shaderFloat16VectorAtomics]
  Int64ImageEXT: [shaderImageInt64Atomics]
  Int16: [shaderInt16]
  TessellationPointSize: [shaderTessellationAndGeometryPointSize]
  GeometryPointSize: [shaderTessellationAndGeometryPointSize]
  ImageGatherExtended: [shaderImageGatherExtended]
  StorageImageMultisample: [shaderStorageImageMultisample]
  UniformBufferArrayDynamicIndexing: [shaderUniformBufferArrayDynamicIndexing]
  SampledImageArrayDynamicIndexing: [shaderSampledImageArrayDynamicIndexing]
  StorageBufferArrayDynamicIndexing: [shaderStorageBufferArrayDynamicIndexing]
  StorageImageArrayDynamicIndexing: [shaderStorageImageArrayDynamicIndexing]
  ClipDistance: [shaderClipDistance]
  CullDistance: [shaderCullDistance]
  ImageCubeArray: [imageCubeArray]
  SampleRateShading: [sampleRateShading]
  SparseResidency: [shaderResourceResidency]
  MinLod: [shaderResourceMinLod]
  SampledCubeArray: [imageCubeArray]
  ImageMSArray: [shaderStorageImageMultisample]
  StorageImageExtendedFormats: [VK_VERSION_1_0]
  InterpolationFunction: [sampleRateShading]
  StorageImageReadWithoutFormat: [shaderStorageImageReadWithoutFormat, VK_VERSION_1_3, VK_KHR_format_feature_flags2]
  StorageImageWriteWithoutFormat: [shaderStorageImageWriteWithoutFormat, VK_VERSION_1_3, VK_KHR_format_feature_flags2]
  MultiViewport: [multiViewport]
  DrawParameters: [shaderDrawParameters, VK_KHR_shader_draw_parameters]
  MultiView: [multiview]
  DeviceGroup: [VK_VERSION_1_1, VK_KHR_device_group]
  VariablePointersStorageBuffer: [variablePointersStorageBuffer]
  VariablePointers: [variablePointers]
  ShaderClockKHR: [VK_KHR_shader_clock]
  StencilExportEXT: [VK_EXT_shader_stencil_export]
  SubgroupBallotKHR: [VK_EXT_shader_subgroup_ballot]
  SubgroupVoteKHR: [VK_EXT_shader_subgroup_vote]
  ImageReadWriteLodAMD: [VK_AMD_shader_image_load_store_lod]
  ImageGatherBiasLodAMD: [VK_AMD_texture_gather_bias_lod]
  FragmentMaskAMD: [VK_AMD_shader_fragment_mask]
  SampleMaskOverrideCoverageNV: [VK_NV_sample_mask_override_coverage]
  GeometryShaderPassthroughNV: [VK_NV_geometry_shader_passthrough]
  ShaderViewportIndex: [shaderOutputViewportIndex]
  ShaderLayer: [shaderOutputLayer]
  ShaderViewportIndexLayerEXT: [VK_EXT_shader_viewport_index_layer, VK_NV_viewport_array2]
  ShaderViewportMaskNV: [VK_NV_viewport_array2]
  PerViewAttributesNV: [VK_NVX_multiview_per_view_attributes]
  StorageBuffer16BitAccess: [storageBuffer16BitAccess]
  UniformAndStorageBuffer16BitAccess: [uniformAndStorageBuffer16BitAccess]
  StoragePushConstant16: [storagePushConstant16]
  StorageInputOutput16: [storageInputOutput16]
  GroupNonUniform: [VK_SUBGROUP_FEATURE_BASIC_BIT]
  GroupNonUniformVote: [VK_SUBGROUP_FEATURE_VOTE_BIT]
  GroupNonUniformArithmetic: [VK_SUBGROUP_FEATURE_ARITHMETIC_BIT]
  GroupNonUniformBallot: [VK_SUBGROUP_FEATURE_BALLOT_BIT]
  GroupNonUniformShuffle: [VK_SUBGROUP_FEATURE_SHUFFLE_BIT]
  GroupNonUniformShuffleRelative: [VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT]
  GroupNonUniformClustered: [VK_SUBGROUP_FEATURE_CLUSTERED_BIT]
  GroupNonUniformQuad: [VK_SUBGROUP_FEATURE_QUAD_BIT]
  GroupNonUniformPartitionedEXT: [shaderSubgroupPartitioned, VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV]
  SampleMaskPostDepthCoverage: [VK_EXT_post_depth_coverage]
  ShaderNonUniform: [VK_VERSION_1_2, VK_EXT_descriptor_indexing]
  RuntimeDescriptorArray: [runtimeDescriptorArray]
  InputAttachmentArrayDynamicIndexing: [shaderInputAttachmentArrayDynamicIndexing]
  UniformTexelBufferArrayDynamicIndexing: [shaderUniformTexelBufferArrayDynamicIndexing]
  StorageTexelBufferArrayDynamicIndexing: [shaderStorageTexelBufferArrayDynamicIndexing]
  UniformBufferArrayNonUniformIndexing: [shaderUniformBufferArrayNonUniformIndexing]
  SampledImageArrayNonUniformIndexing: [shaderSampledImageArrayNonUniformIndexing]
  StorageBufferArrayNonUniformIndexing: [shaderStorageBufferArrayNonUniformIndexing]
  StorageImageArrayNonUniformIndexing: [shaderStorageImageArrayNonUniformIndexing]
  InputAttachmentArrayNonUniformIndexing: [shaderInputAttachmentArrayNonUniformIndexing]
  UniformTexelBufferArrayNonUniformIndexing: [shaderUniformTexelBufferArrayNonUniformIndexing]
  StorageTexelBufferArrayNonUniformIndexing: [shaderStorageTexelBufferArrayNonUniformIndexing]
  FragmentFullyCoveredEXT: [VK_EXT_conservative_rasterization]
  Float16: [shaderFloat16, VK_AMD_gpu_shader_half_float]
  Int8: [shaderInt8]
  StorageBuffer8BitAccess: [storageBuffer8BitAccess]
  UniformAndStorageBuffer8BitAccess: [uniformAndStorageBuffer8BitAccess]
  StoragePushConstant8: [storagePushConstant8]
  VulkanMemoryModel: [vulkanMemoryModel]
  VulkanMemoryModelDeviceScope: [vulkanMemoryModelDeviceScope]
  DenormPreserve: [shaderDenormPreserveFloat16, shaderDenormPreserveFloat32, shaderDenormPreserveFloat64]
  DenormFlushToZero: [shaderDenormFlushToZeroFloat16, shaderDenormFlushToZeroFloat32, shaderDenormFlushToZeroFloat64]
  SignedZeroInfNanPreserve: [shaderSignedZeroInfNanPreserveFloat16, shaderSignedZeroInfNanPreserveFloat32, shaderSignedZeroInfNanPreserveFloat64]
  RoundingModeRTE: [shaderRoundingModeRTEFloat16, shaderRoundingModeRTEFloat32, shaderRoundingModeRTEFloat64]
  RoundingModeRTZ: [shaderRoundingModeRTZFloat16, shaderRoundingModeRTZFloat32, shaderRoundingModeRTZFloat64]
  ComputeDerivativeGroupQuadsKHR: [computeDerivativeGroupQuads]
  ComputeDerivativeGroupLinearKHR: [computeDerivativeGroupLinear]
  ImageFootprintNV: [imageFootprint]
  MeshShadingNV: [VK_NV_mesh_shader]
  RayTracingKHR: [rayTracingPipeline]
  RayQueryKHR: [rayQuery]
  RayTraversalPrimitiveCullingKHR: [rayTraversalPrimitiveCulling, rayQuery]
  RayCullMaskKHR: [rayTracingMaintenance1]
  RayTracingNV: [VK_NV_ray_tracing]
  RayTracingMotionBlurNV: [rayTracingMotionBlur]
  TransformFeedback: [transformFeedback]
  GeometryStreams: [geometryStreams]
  FragmentDensityEXT: [fragmentDensityMap, shadingRateImage]
  PhysicalStorageBufferAddresses: [bufferDeviceAddress]
  CooperativeMatrixNV: [cooperativeMatrix]
  IntegerFunctions2INTEL: [shaderIntegerFunctions2]
  ShaderSMBuiltinsNV: [shaderSMBuiltins]
  FragmentShaderSampleInterlockEXT: [fragmentShaderSampleInterlock]
  FragmentShaderPixelInterlockEXT: [fragmentShaderPixelInterlock]
  FragmentShaderShadingRateInterlockEXT: [fragmentShaderShadingRateInterlock, shadingRateImage]
  DemoteToHelperInvocation: [shaderDemoteToHelperInvocation]
  FragmentShadingRateKHR: [pipelineFragmentShadingRate, primitiveFragmentShadingRate, attachmentFragmentShadingRate]
  WorkgroupMemoryExplicitLayoutKHR: [workgroupMemoryExplicitLayout]
  WorkgroupMemoryExplicitLayout8BitAccessKHR: [workgroupMemoryExplicitLayout8BitAccess]
  WorkgroupMemoryExplicitLayout16BitAccessKHR: [workgroupMemoryExplicitLayout16BitAccess]
  DotProductInputAll: [shaderIntegerDotProduct]
  DotProductInput4x8Bit: [shaderIntegerDotProduct]
  DotProductInput4x8BitPacked: [shaderIntegerDotProduct]
  DotProduct: [shaderIntegerDotProduct]
  FragmentBarycentricKHR: [fragmentShaderBarycentric]
  TextureSampleWeightedQCOM: [textureSampleWeighted]
  TextureBoxFilterQCOM: [textureBoxFilter]
  TextureBlockMatchQCOM: [textureBlockMatch]
  TextureBlockMatch2QCOM: [textureBlockMatch2]
  MeshShadingEXT: [VK_EXT_mesh_shader]
  RayTracingOpacityMicromapEXT: [VK_EXT_opacity_micromap]
  CoreBuiltinsARM: [shaderCoreBuiltins]
  ShaderInvocationReorderNV: [VK_NV_ray_tracing_invocation_reorder]
  ClusterCullingShadingHUAWEI: [clustercullingShader]
  RayTracingPositionFetchKHR: [rayTracingPositionFetch]
  RayQueryPositionFetchKHR: [rayTracingPositionFetch]
  TileImageColorReadAccessEXT: [shaderTileImageColorReadAccess]
  TileImageDepthReadAccessEXT: [shaderTileImageDepthReadAccess]
  TileImageStencilReadAccessEXT: [shaderTileImageStencilReadAccess]
  CooperativeMatrixKHR: [cooperativeMatrix]
  ShaderEnqueueAMDX: [shaderEnqueue]
  GroupNonUniformRotateKHR: [shaderSubgroupRotate]
  ExpectAssumeKHR: [shaderExpectAssume]
  FloatControls2: [shaderFloatControls2]
  QuadControlKHR: [shaderQuadControl]
  BFloat16TypeKHR: [shaderBFloat16Type]
  BFloat16DotProductKHR: [shaderBFloat16DotProduct]
  BFloat16CooperativeMatrixKHR: [shaderBFloat16CooperativeMatrix]
  RawAccessChainsNV: [shaderRawAccessChains]
  ReplicatedCompositesEXT: [shaderReplicatedComposites]
  TensorAddressingNV: [cooperativeMatrixTensorAddressing]
  CooperativeMatrixReductionsNV: [cooperativeMatrixReductions]
  CooperativeMatrixConversionsNV: [cooperativeMatrixConversions]
  CooperativeMatrixPerElementOperationsNV: [cooperativeMatrixPerElementOperations]
  CooperativeMatrixTensorAddressingNV: [cooperativeMatrixTensorAddressing]
  CooperativeMatrixBlockLoadsNV: [cooperativeMatrixBlockLoads]
  RayTracingSpheresGeometryNV: [spheres]
  RayTracingLinearSweptSpheresGeometryNV: [linearSweptSpheres]
  RayTracingClusterAccelerationStructureNV: [clusterAccelerationStructure]
  CooperativeVectorNV: [cooperativeVector]
  CooperativeVectorTrainingNV: [cooperativeVectorTraining]
  PushConstantBanksNV: [pushConstantBank]
  ShaderInvocationReorderEXT: [VK_EXT_ray_tracing_invocation_reorder]
  TileShadingQCOM: [tileShading]
  TensorsARM: [shaderTensorAccess]
  StorageTensorArrayDynamicIndexingARM: [shaderStorageTensorArrayDynamicIndexing]
  StorageTensorArrayNonUniformIndexingARM: [shaderStorageTensorArrayNonUniformIndexing]
  Float8EXT: [shaderFloat8]
  Float8CooperativeMatrixEXT: [shaderFloat8CooperativeMatrix]
  GraphARM: [dataGraph]
  UntypedPointersKHR: [shaderUntypedPointers]
  FMAKHR: [shaderFmaFloat16, shaderFmaFloat32, shaderFmaFloat64]
  Shader64BitIndexingEXT: [shader64BitIndexing]
  LongVectorEXT: [longVector]
  DescriptorHeapEXT: [descriptorHeap]
spirv_extensions:
  SPV_KHR_variable_pointers: [VK_VERSION_1_1, VK_KHR_variable_pointers]
  SPV_AMD_shader_explicit_vertex_parameter: [VK_AMD_shader_explicit_vertex_parameter]
  SPV_AMD_gcn_shader: [VK_AMD_gcn_shader]
  SPV_AMD_gpu_shader_half_float: [VK_AMD_gpu_shader_half_float]
  SPV_AMD_gpu_shader_int16: [VK_AMD_gpu_shader_int16]
  SPV_AMD_shader_ballot: [VK_AMD_shader_ballot]
  SPV_AMD_shader_fragment_mask: [VK_AMD_shader_fragment_mask]
  SPV_AMD_shader_image_load_store_lod: [VK_AMD_shader_image_load_store_lod]
  SPV_AMD_shader_trinary_minmax: [VK_AMD_shader_trinary_minmax]
  SPV_AMD_texture_gather_bias_lod: [VK_AMD_texture_gather_bias_lod]
  SPV_AMD_shader_early_and_late_fragment_tests: [VK_AMD_shader_early_and_late_fragment_tests]
  SPV_KHR_shader_draw_parameters: [VK_VERSION_1_1, VK_KHR_shader_draw_parameters]
  SPV_KHR_8bit_storage: [VK_VERSION_1_2, VK_KHR_8bit_storage]
  SPV_KHR_16bit_storage: [VK_VERSION_1_1, VK_KHR_16bit_storage]
  SPV_KHR_shader_clock: [VK_KHR_shader_clock]
  SPV_KHR_float_controls: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  SPV_KHR_storage_buffer_storage_class: [VK_VERSION_1_1, VK_KHR_storage_buffer_storage_class]
  SPV_KHR_post_depth_coverage: [VK_EXT_post_depth_coverage]
  SPV_EXT_shader_stencil_export: [VK_EXT_shader_stencil_export]
  SPV_KHR_shader_ballot: [VK_EXT_shader_subgroup_ballot]
  SPV_KHR_subgroup_vote: [VK_EXT_shader_subgroup_vote]
  SPV_NV_sample_mask_override_coverage: [VK_NV_sample_mask_override_coverage]
  SPV_NV_geometry_shader_passthrough: [VK_NV_geometry_shader_passthrough]
  SPV_NV_mesh_shader: [VK_NV_mesh_shader]
  SPV_NV_viewport_array2: [VK_NV_viewport_array2]
  SPV_NV_shader_subgroup_partitioned: [VK_NV_shader_subgroup_partitioned, VK_EXT_shader_subgroup_partitioned]
  SPV_EXT_shader_subgroup_partitioned: [VK_EXT_shader_subgroup_partitioned]
  SPV_NV_shader_invocation_reorder: [VK_NV_ray_tracing_invocation_reorder]
  SPV_EXT_shader_viewport_index_layer: [VK_VERSION_1_2, VK_EXT_shader_viewport_index_layer]
  SPV_NVX_multiview_per_view_attributes: [VK_NVX_multiview_per_view_attributes]
  SPV_EXT_descriptor_indexing: [VK_VERSION_1_2, VK_EXT_descriptor_indexing]
  SPV_KHR_vulkan_memory_model: [VK_VERSION_1_2, VK_KHR_vulkan_memory_model]
  SPV_NV_compute_shader_derivatives: [VK_NV_compute_shader_derivatives]
  SPV_NV_fragment_shader_barycentric: [VK_NV_fragment_shader_barycentric]
  SPV_NV_shader_image_footprint: [VK_NV_shader_image_footprint]
  SPV_NV_shading_rate: [VK_NV_shading_rate_image]
  SPV_NV_ray_tracing: [VK_NV_ray_tracing]
  SPV_KHR_ray_tracing: [VK_KHR_ray_tracing_pipeline]
  SPV_KHR_ray_query: [VK_KHR_ray_query]
  SPV_KHR_ray_cull_mask: [VK_KHR_ray_tracing_maintenance1]
  SPV_GOOGLE_hlsl_functionality1: [VK_GOOGLE_hlsl_functionality1]
  SPV_GOOGLE_user_type: [VK_GOOGLE_user_type]
  SPV_GOOGLE_decorate_string: [VK_GOOGLE_decorate_string]
  SPV_EXT_fragment_invocation_density: [VK_EXT_fragment_density_map]
  SPV_KHR_physical_storage_buffer: [VK_VERSION_1_2, VK_KHR_buffer_device_address]
  SPV_EXT_physical_storage_buffer: [VK_EXT_buffer_device_address]
  SPV_NV_cooperative_matrix: [VK_NV_cooperative_matrix]
  SPV_NV_shader_sm_builtins: [VK_NV_shader_sm_builtins]
  SPV_EXT_fragment_shader_interlock: [VK_EXT_fragment_shader_interlock]
  SPV_EXT_demote_to_helper_invocation: [VK_VERSION_1_3, VK_EXT_shader_demote_to_helper_invocation]
  SPV_KHR_fragment_shading_rate: [VK_KHR_fragment_shading_rate]
  SPV_KHR_non_semantic_info: [VK_VERSION_1_3, VK_KHR_shader_non_semantic_info]
  SPV_EXT_shader_image_int64: [VK_EXT_shader_image_atomic_int64]
  SPV_KHR_terminate_invocation: [VK_VERSION_1_3, VK_KHR_shader_terminate_invocation]
  SPV_KHR_multiview: [VK_VERSION_1_1, VK_KHR_multiview]
  SPV_KHR_workgroup_memory_explicit_layout: [VK_KHR_workgroup_memory_explicit_layout]
  SPV_EXT_shader_atomic_float_add: [VK_EXT_shader_atomic_float]
  SPV_KHR_fragment_shader_barycentric: [VK_KHR_fragment_shader_barycentric]
  SPV_KHR_subgroup_uniform_control_flow: [VK_KHR_shader_subgroup_uniform_control_flow]
  SPV_EXT_shader_atomic_float_min_max: [VK_EXT_shader_atomic_float2]
  SPV_EXT_shader_atomic_float16_add: [VK_EXT_shader_atomic_float2]
  SPV_NV_shader_atomic_fp16_vector: [VK_NV_shader_atomic_float16_vector]
  SPV_EXT_fragment_fully_covered: [VK_EXT_conservative_rasterization]
  SPV_KHR_integer_dot_product: [VK_VERSION_1_3, VK_KHR_shader_integer_dot_product]
  SPV_INTEL_shader_integer_functions2: [VK_INTEL_shader_integer_functions2]
  SPV_KHR_device_group: [VK_VERSION_1_1, VK_KHR_device_group]
  SPV_QCOM_image_processing: [VK_QCOM_image_processing]
  SPV_QCOM_image_processing2: [VK_QCOM_image_processing2]
  SPV_EXT_mesh_shader: [VK_EXT_mesh_shader]
  SPV_KHR_ray_tracing_position_fetch: [VK_KHR_ray_tracing_position_fetch]
  SPV_EXT_shader_tile_image: [VK_EXT_shader_tile_image]
  SPV_EXT_opacity_micromap: [VK_EXT_opacity_micromap]
  SPV_KHR_cooperative_matrix: [VK_KHR_cooperative_matrix]
  SPV_ARM_core_builtins: [VK_ARM_shader_core_builtins]
  SPV_HUAWEI_cluster_culling_shader: [VK_HUAWEI_cluster_culling_shader]
  SPV_HUAWEI_subpass_shading: [VK_HUAWEI_subpass_shading]
  SPV_NV_ray_tracing_motion_blur: [VK_NV_ray_tracing_motion_blur]
  SPV_KHR_maximal_reconvergence: [VK_KHR_shader_maximal_reconvergence]
  SPV_KHR_subgroup_rotate: [VK_VERSION_1_4, VK_KHR_shader_subgroup_rotate]
  SPV_KHR_expect_assume: [VK_VERSION_1_4, VK_KHR_shader_expect_assume]
  SPV_KHR_float_controls2: [VK_VERSION_1_4, VK_KHR_shader_float_controls2]
  SPV_KHR_fma: [VK_KHR_shader_fma]
  SPV_KHR_quad_control: [VK_KHR_shader_quad_control]
  SPV_KHR_bfloat16: [VK_KHR_shader_bfloat16]
  SPV_NV_raw_access_chains: [VK_NV_raw_access_chains]
  SPV_KHR_compute_shader_derivatives: [VK_KHR_compute_shader_derivatives]
  SPV_EXT_replicated_composites: [VK_EXT_shader_replicated_composites]
  SPV_KHR_relaxed_extended_instruction: [VK_KHR_shader_relaxed_extended_instruction]
  SPV_NV_cooperative_matrix2: [VK_NV_cooperative_matrix2]
  SPV_NV_tensor_addressing: [VK_NV_cooperative_matrix2]
  SPV_NV_linear_swept_spheres: [VK_NV_ray_tracing_linear_swept_spheres]
  SPV_NV_cluster_acceleration_structure: [VK_NV_cluster_acceleration_structure]
  SPV_NV_cooperative_vector: [VK_NV_cooperative_vector]
  SPV_NV_push_constant_bank: [VK_NV_push_constant_bank]
  SPV_EXT_shader_invocation_reorder: [VK_EXT_ray_tracing_invocation_reorder]
  SPV_QCOM_tile_shading: [VK_QCOM_tile_shading]
  SPV_ARM_tensors: [VK_ARM_tensors]
  SPV_EXT_float8: [VK_EXT_shader_float8]
  SPV_ARM_graph: [VK_ARM_data_graph]
  SPV_KHR_untyped_pointers: [VK_KHR_shader_untyped_pointers]
  SPV_EXT_shader_64bit_indexing: [VK_EXT_shader_64bit_indexing]
  SPV_EXT_long_vector: [VK_EXT_shader_long_vector]
  SPV_EXT_descriptor_heap: [VK_EXT_descriptor_heap]
properties:
  VK_SUBGROUP_FEATURE_BASIC_BIT: [VK_VERSION_1_1]
  VK_SUBGROUP_FEATURE_VOTE_BIT: [VK_VERSION_1_1]
  VK_SUBGROUP_FEATURE_ARITHMETIC_BIT: [VK_VERSION_1_1]
  VK_SUBGROUP_FEATURE_BALLOT_BIT: [VK_VERSION_1_1]
  VK_SUBGROUP_FEATURE_SHUFFLE_BIT: [VK_VERSION_1_1]
  VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT: [VK_VERSION_1_1]
  VK_SUBGROUP_FEATURE_CLUSTERED_BIT: [VK_VERSION_1_1]
  VK_SUBGROUP_FEATURE_QUAD_BIT: [VK_VERSION_1_1]
  VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV: [VK_NV_shader_subgroup_partitioned]
  shaderDenormPreserveFloat16: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderDenormPreserveFloat32: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderDenormPreserveFloat64: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderDenormFlushToZeroFloat16: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderDenormFlushToZeroFloat32: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderDenormFlushToZeroFloat64: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderSignedZeroInfNanPreserveFloat16: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderSignedZeroInfNanPreserveFloat32: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderSignedZeroInfNanPreserveFloat64: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderRoundingModeRTEFloat16: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderRoundingModeRTEFloat32: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderRoundingModeRTEFloat64: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderRoundingModeRTZFloat16: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderRoundingModeRTZFloat32: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
  shaderRoundingModeRTZFloat64: [VK_VERSION_1_2, VK_KHR_shader_float_controls]
required:
  VK_VERSION_1_0: [robustBufferAccess]
  VK_VERSION_1_1: [multiview]
  VK_VERSION_1_2: [subgroupBroadcastDynamicId, imagelessFramebuffer, uniformBufferStandardLayout, shaderSubgroupExtendedTypes, separateDepthStencilLayouts, hostQueryReset, timelineSemaphore]
  VK_VERSION_1_3: [shaderTerminateInvocation, shaderDemoteToHelperInvocation, privateData, pipelineCreationCacheControl, synchronization2, shaderZeroInitializeWorkgroupMemory, robustImageAccess, subgroupSizeControl, computeFullSubgroups, dynamicRendering, shaderIntegerDotProduct, maintenance4, vulkanMemoryModel, vulkanMemoryModelDeviceScope, inlineUniformBlock, bufferDeviceAddress]
  VK_VERSION_1_4: [fullDrawIndexUint32, imageCubeArray, independentBlend, sampleRateShading, drawIndirectFirstInstance, depthClamp, depthBiasClamp, samplerAnisotropy, fragmentStoresAndAtomics, shaderStorageImageExtendedFormats, shaderUniformBufferArrayDynamicIndexing, shaderSampledImageArrayDynamicIndexing, shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing, shaderImageGatherExtended, shaderInt16, largePoints, samplerYcbcrConversion, storageBuffer16BitAccess, variablePointers, variablePointersStorageBuffer, samplerMirrorClampToEdge, scalarBlockLayout, shaderUniformTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayDynamicIndexing, shaderInt8, storageBuffer8BitAccess, globalPriorityQuery, shaderSubgroupRotate, shaderSubgroupRotateClustered, shaderFloatControls2, shaderExpectAssume, bresenhamLines, vertexAttributeInstanceRateDivisor, indexTypeUint8, maintenance5, pushDescriptor, dynamicRenderingLocalRead, maintenance6, pipelineRobustness]
extensions:
  VK_KHR_swapchain: {depends: VK_KHR_surface}
  VK_KHR_display_swapchain: {depends: VK_KHR_swapchain+VK_KHR_display}
  VK_NV_glsl_shader: {}
  VK_EXT_depth_range_unrestricted: {}
  VK_KHR_sampler_mirror_clamp_to_edge: {core: VK_VERSION_1_2}
  VK_IMG_filter_cubic: {}
  VK_AMD_rasterization_order: {}
  VK_AMD_shader_trinary_minmax: {}
  VK_AMD_shader_explicit_vertex_parameter: {}
  VK_EXT_debug_marker: {depends: VK_EXT_debug_report}
  VK_KHR_video_queue: {depends: '(VK_VERSION_1_1+VK_KHR_synchronization2),VK_VERSION_1_3'}
  VK_KHR_video_decode_queue: {depends: 'VK_KHR_video_queue+(VK_KHR_synchronization2,VK_VERSION_1_3)'}
  VK_AMD_gcn_shader: {}
  VK_NV_dedicated_allocation: {}
  VK_EXT_transform_feedback: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NVX_binary_import: {}
  VK_NVX_image_view_handle: {}
  VK_AMD_draw_indirect_count: {}
  VK_AMD_negative_viewport_height: {}
  VK_AMD_gpu_shader_half_float: {}
  VK_AMD_shader_ballot: {}
  VK_KHR_video_encode_h264: {depends: VK_KHR_video_encode_queue}
  VK_KHR_video_encode_h265: {depends: VK_KHR_video_encode_queue}
  VK_KHR_video_decode_h264: {depends: VK_KHR_video_decode_queue}
  VK_AMD_texture_gather_bias_lod: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_AMD_shader_info: {}
  VK_KHR_dynamic_rendering: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_depth_stencil_resolve),VK_VERSION_1_2', core: VK_VERSION_1_3}
  VK_AMD_shader_image_load_store_lod: {}
  VK_NV_corner_sampled_image: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_multiview: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_1}
  VK_IMG_format_pvrtc: {}
  VK_NV_external_memory: {depends: VK_NV_external_memory_capabilities}
  VK_NV_external_memory_win32: {depends: VK_NV_external_memory}
  VK_NV_win32_keyed_mutex: {depends: VK_NV_external_memory_win32}
  VK_KHR_device_group: {depends: VK_KHR_device_group_creation, core: VK_VERSION_1_1}
  VK_KHR_shader_draw_parameters: {core: VK_VERSION_1_1}
  VK_EXT_shader_subgroup_ballot: {}
  VK_EXT_shader_subgroup_vote: {}
  VK_EXT_texture_compression_astc_hdr: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_astc_decode_mode: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_pipeline_robustness: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_KHR_maintenance1: {core: VK_VERSION_1_1}
  VK_KHR_external_memory: {depends: 'VK_KHR_external_memory_capabilities,VK_VERSION_1_1', core: VK_VERSION_1_1}
  VK_KHR_external_memory_win32: {depends: 'VK_KHR_external_memory,VK_VERSION_1_1'}
  VK_KHR_external_memory_fd: {depends: 'VK_KHR_external_memory,VK_VERSION_1_1'}
  VK_KHR_win32_keyed_mutex: {depends: VK_KHR_external_memory_win32}
  VK_KHR_external_semaphore: {depends: VK_KHR_external_semaphore_capabilities, core: VK_VERSION_1_1}
  VK_KHR_external_semaphore_win32: {depends: VK_KHR_external_semaphore}
  VK_KHR_external_semaphore_fd: {depends: 'VK_KHR_external_semaphore,VK_VERSION_1_1'}
  VK_KHR_push_descriptor: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_EXT_conditional_rendering: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shader_float16_int8: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_KHR_16bit_storage: {depends: '(VK_KHR_get_physical_device_properties2+VK_KHR_storage_buffer_storage_class),VK_VERSION_1_1', core: VK_VERSION_1_1}
  VK_KHR_incremental_present: {depends: VK_KHR_swapchain}
  VK_KHR_descriptor_update_template: {core: VK_VERSION_1_1}
  VK_NV_clip_space_w_scaling: {}
  VK_EXT_display_control: {depends: VK_EXT_display_surface_counter+VK_KHR_swapchain}
  VK_GOOGLE_display_timing: {depends: VK_KHR_swapchain}
  VK_NV_sample_mask_override_coverage: {}
  VK_NV_geometry_shader_passthrough: {}
  VK_NV_viewport_array2: {}
  VK_NVX_multiview_per_view_attributes: {depends: 'VK_KHR_multiview,VK_VERSION_1_1'}
  VK_NV_viewport_swizzle: {}
  VK_EXT_discard_rectangles: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_conservative_rasterization: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_depth_clip_enable: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_hdr_metadata: {depends: VK_KHR_swapchain}
  VK_KHR_imageless_framebuffer: {depends: '(((VK_KHR_get_physical_device_properties2+VK_KHR_maintenance2),VK_VERSION_1_1)+VK_KHR_image_format_list),VK_VERSION_1_2', core: VK_VERSION_1_2}
  VK_KHR_create_renderpass2: {depends: '(VK_KHR_multiview+VK_KHR_maintenance2),VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_IMG_relaxed_line_rasterization: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shared_presentable_image: {depends: 'VK_KHR_swapchain+VK_KHR_get_surface_capabilities2+(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)'}
  VK_KHR_external_fence: {depends: VK_KHR_external_fence_capabilities, core: VK_VERSION_1_1}
  VK_KHR_external_fence_win32: {depends: VK_KHR_external_fence}
  VK_KHR_external_fence_fd: {depends: 'VK_KHR_external_fence,VK_VERSION_1_1'}
  VK_KHR_performance_query: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_maintenance2: {core: VK_VERSION_1_1}
  VK_KHR_variable_pointers: {depends: '(VK_KHR_get_physical_device_properties2+VK_KHR_storage_buffer_storage_class),VK_VERSION_1_1', core: VK_VERSION_1_1}
  VK_EXT_external_memory_dma_buf: {depends: VK_KHR_external_memory_fd}
  VK_EXT_queue_family_foreign: {depends: 'VK_KHR_external_memory,VK_VERSION_1_1'}
  VK_KHR_dedicated_allocation: {depends: 'VK_KHR_get_memory_requirements2,VK_VERSION_1_1', core: VK_VERSION_1_1}
  VK_ANDROID_external_memory_android_hardware_buffer: {depends: '((VK_KHR_sampler_ycbcr_conversion+VK_KHR_external_memory+VK_KHR_dedicated_allocation),VK_VERSION_1_1)+VK_EXT_queue_family_foreign'}
  VK_EXT_sampler_filter_minmax: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_KHR_storage_buffer_storage_class: {core: VK_VERSION_1_1}
  VK_AMD_gpu_shader_int16: {}
  VK_AMDX_shader_enqueue: {depends: '((VK_KHR_synchronization2+VK_KHR_spirv_1_4+VK_EXT_extended_dynamic_state),VK_VERSION_1_3)+VK_KHR_maintenance5+VK_KHR_pipeline_library'}
  VK_EXT_descriptor_heap: {depends: 'VK_KHR_maintenance5+(VK_KHR_buffer_device_address,VK_VERSION_1_2)'}
  VK_AMD_mixed_attachment_samples: {}
  VK_AMD_shader_fragment_mask: {}
  VK_EXT_inline_uniform_block: {depends: '(VK_KHR_get_physical_device_properties2+VK_KHR_maintenance1),VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_shader_stencil_export: {}
  VK_KHR_shader_bfloat16: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_sample_locations: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_relaxed_block_layout: {core: VK_VERSION_1_1}
  VK_KHR_get_memory_requirements2: {core: VK_VERSION_1_1}
  VK_KHR_image_format_list: {core: VK_VERSION_1_2}
  VK_EXT_blend_operation_advanced: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_fragment_coverage_to_color: {}
  VK_KHR_acceleration_structure: {depends: '((VK_VERSION_1_1+VK_EXT_descriptor_indexing+VK_KHR_buffer_device_address),VK_VERSION_1_2)+VK_KHR_deferred_host_operations'}
  VK_KHR_ray_tracing_pipeline: {depends: '(VK_KHR_spirv_1_4,VK_VERSION_1_2)+VK_KHR_acceleration_structure'}
  VK_KHR_ray_query: {depends: '(VK_KHR_spirv_1_4,VK_VERSION_1_2)+VK_KHR_acceleration_structure'}
  VK_NV_framebuffer_mixed_samples: {}
  VK_NV_fill_rectangle: {}
  VK_NV_shader_sm_builtins: {depends: VK_VERSION_1_1}
  VK_EXT_post_depth_coverage: {}
  VK_KHR_sampler_ycbcr_conversion: {depends: '(VK_KHR_maintenance1+VK_KHR_bind_memory2+VK_KHR_get_memory_requirements2+VK_KHR_get_physical_device_properties2),VK_VERSION_1_1', core: VK_VERSION_1_1}
  VK_KHR_bind_memory2: {core: VK_VERSION_1_1}
  VK_EXT_image_drm_format_modifier: {depends: '(((VK_KHR_bind_memory2+VK_KHR_get_physical_device_properties2+VK_KHR_sampler_ycbcr_conversion),VK_VERSION_1_1)+VK_KHR_image_format_list),VK_VERSION_1_2'}
  VK_EXT_validation_cache: {}
  VK_EXT_descriptor_indexing: {depends: '(VK_KHR_get_physical_device_properties2+VK_KHR_maintenance3),VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_EXT_shader_viewport_index_layer: {core: VK_VERSION_1_2}
  VK_KHR_portability_subset: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_shading_rate_image: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_ray_tracing: {depends: '(VK_KHR_get_physical_device_properties2+VK_KHR_get_memory_requirements2),VK_VERSION_1_1'}
  VK_NV_representative_fragment_test: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_maintenance3: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_1}
  VK_KHR_draw_indirect_count: {core: VK_VERSION_1_2}
  VK_EXT_filter_cubic: {}
  VK_QCOM_render_pass_shader_resolve: {}
  VK_EXT_global_priority: {}
  VK_KHR_shader_subgroup_extended_types: {depends: VK_VERSION_1_1, core: VK_VERSION_1_2}
  VK_KHR_8bit_storage: {depends: '(VK_KHR_get_physical_device_properties2+VK_KHR_storage_buffer_storage_class),VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_EXT_external_memory_host: {depends: 'VK_KHR_external_memory,VK_VERSION_1_1'}
  VK_AMD_buffer_marker: {}
  VK_KHR_shader_atomic_int64: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_KHR_shader_clock: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_AMD_pipeline_compiler_control: {}
  VK_EXT_calibrated_timestamps: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_AMD_shader_core_properties: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_video_decode_h265: {depends: VK_KHR_video_decode_queue}
  VK_KHR_global_priority: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_AMD_memory_overallocation_behavior: {}
  VK_EXT_vertex_attribute_divisor: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_GGP_frame_token: {depends: VK_KHR_swapchain+VK_GGP_stream_descriptor_surface}
  VK_EXT_pipeline_creation_feedback: {core: VK_VERSION_1_3}
  VK_KHR_driver_properties: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_KHR_shader_float_controls: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_NV_shader_subgroup_partitioned: {depends: VK_VERSION_1_1}
  VK_KHR_depth_stencil_resolve: {depends: 'VK_KHR_create_renderpass2,VK_VERSION_1_2', core: VK_VERSION_1_2}
  VK_KHR_swapchain_mutable_format: {depends: 'VK_KHR_swapchain+(VK_KHR_maintenance2,VK_VERSION_1_1)+(VK_KHR_image_format_list,VK_VERSION_1_2)'}
  VK_NV_compute_shader_derivatives: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_mesh_shader: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_fragment_shader_barycentric: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_shader_image_footprint: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_scissor_exclusive: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_device_diagnostic_checkpoints: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_timeline_semaphore: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_EXT_present_timing: {depends: VK_KHR_swapchain+VK_KHR_present_id2+VK_KHR_get_surface_capabilities2+VK_KHR_calibrated_timestamps}
  VK_INTEL_shader_integer_functions2: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_INTEL_performance_query: {}
  VK_KHR_vulkan_memory_model: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_EXT_pci_bus_info: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_AMD_display_native_hdr: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_get_surface_capabilities2+VK_KHR_swapchain'}
  VK_KHR_shader_terminate_invocation: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_fragment_density_map: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_scalar_block_layout: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_GOOGLE_hlsl_functionality1: {}
  VK_GOOGLE_decorate_string: {}
  VK_EXT_subgroup_size_control: {depends: VK_VERSION_1_1, core: VK_VERSION_1_3}
  VK_KHR_fragment_shading_rate: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_create_renderpass2),VK_VERSION_1_2'}
  VK_AMD_shader_core_properties2: {depends: VK_AMD_shader_core_properties}
  VK_AMD_device_coherent_memory: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_dynamic_rendering_local_read: {depends: 'VK_KHR_dynamic_rendering,VK_VERSION_1_3', core: VK_VERSION_1_4}
  VK_EXT_shader_image_atomic_int64: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shader_quad_control: {depends: '((VK_VERSION_1_1+VK_KHR_vulkan_memory_model),VK_VERSION_1_2)+VK_KHR_shader_maximal_reconvergence'}
  VK_KHR_spirv_1_4: {depends: VK_VERSION_1_1+VK_KHR_shader_float_controls, core: VK_VERSION_1_2}
  VK_EXT_memory_budget: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_memory_priority: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_dedicated_allocation_image_aliasing: {depends: '(VK_KHR_dedicated_allocation+VK_KHR_get_physical_device_properties2),VK_VERSION_1_1'}
  VK_KHR_separate_depth_stencil_layouts: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_create_renderpass2),VK_VERSION_1_2', core: VK_VERSION_1_2}
  VK_EXT_buffer_device_address: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_tooling_info: {core: VK_VERSION_1_3}
  VK_EXT_separate_stencil_usage: {core: VK_VERSION_1_2}
  VK_KHR_present_wait: {depends: VK_KHR_swapchain+VK_KHR_present_id}
  VK_NV_cooperative_matrix: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_coverage_reduction_mode: {depends: 'VK_NV_framebuffer_mixed_samples+(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)'}
  VK_EXT_fragment_shader_interlock: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_ycbcr_image_arrays: {depends: 'VK_KHR_sampler_ycbcr_conversion,VK_VERSION_1_1'}
  VK_KHR_uniform_buffer_standard_layout: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_EXT_provoking_vertex: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_full_screen_exclusive: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_surface+VK_KHR_get_surface_capabilities2+VK_KHR_swapchain'}
  VK_KHR_buffer_device_address: {depends: '(VK_KHR_get_physical_device_properties2+VK_KHR_device_group),VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_EXT_line_rasterization: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_shader_atomic_float: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_host_query_reset: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_2}
  VK_EXT_index_type_uint8: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_extended_dynamic_state: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_KHR_deferred_host_operations: {}
  VK_KHR_pipeline_executable_properties: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_host_image_copy: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_copy_commands2+VK_KHR_format_feature_flags2),VK_VERSION_1_3', core: VK_VERSION_1_4}
  VK_KHR_map_memory2: {core: VK_VERSION_1_4}
  VK_EXT_map_memory_placed: {depends: 'VK_KHR_map_memory2,VK_VERSION_1_4'}
  VK_EXT_shader_atomic_float2: {depends: VK_EXT_shader_atomic_float}
  VK_EXT_swapchain_maintenance1: {depends: 'VK_KHR_swapchain+VK_EXT_surface_maintenance1+(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)'}
  VK_EXT_shader_demote_to_helper_invocation: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_NV_device_generated_commands: {depends: '(VK_VERSION_1_1+VK_KHR_buffer_device_address),VK_VERSION_1_2'}
  VK_NV_inherited_viewport_scissor: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shader_integer_dot_product: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_texel_buffer_alignment: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_QCOM_render_pass_transform: {}
  VK_EXT_depth_bias_control: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_device_memory_report: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_robustness2: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_custom_border_color: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_texture_compression_astc_3d: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_GOOGLE_user_type: {}
  VK_KHR_pipeline_library: {}
  VK_NV_present_barrier: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_surface+VK_KHR_get_surface_capabilities2+VK_KHR_swapchain'}
  VK_KHR_shader_non_semantic_info: {core: VK_VERSION_1_3}
  VK_KHR_present_id: {depends: 'VK_KHR_swapchain+(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)'}
  VK_EXT_private_data: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_pipeline_creation_cache_control: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_KHR_video_encode_queue: {depends: 'VK_KHR_video_queue+(VK_KHR_synchronization2,VK_VERSION_1_3)'}
  VK_NV_device_diagnostics_config: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_QCOM_render_pass_store_ops: {}
  VK_NV_cuda_kernel_launch: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_QCOM_tile_shading: {depends: VK_QCOM_tile_properties}
  VK_NV_low_latency: {}
  VK_EXT_metal_objects: {}
  VK_KHR_synchronization2: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_descriptor_buffer: {depends: '((((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_buffer_device_address+VK_EXT_descriptor_indexing),VK_VERSION_1_2)+VK_KHR_synchronization2),VK_VERSION_1_3'}
  VK_EXT_graphics_pipeline_library: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_pipeline_library'}
  VK_AMD_shader_early_and_late_fragment_tests: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_fragment_shader_barycentric: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shader_subgroup_uniform_control_flow: {depends: VK_VERSION_1_1}
  VK_KHR_zero_initialize_workgroup_memory: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_NV_fragment_shading_rate_enums: {depends: VK_KHR_fragment_shading_rate}
  VK_NV_ray_tracing_motion_blur: {depends: VK_KHR_ray_tracing_pipeline}
  VK_EXT_mesh_shader: {depends: 'VK_KHR_spirv_1_4,VK_VERSION_1_2'}
  VK_EXT_ycbcr_2plane_444_formats: {depends: 'VK_KHR_sampler_ycbcr_conversion,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_fragment_density_map2: {depends: VK_EXT_fragment_density_map}
  VK_QCOM_rotated_copy_commands: {depends: 'VK_KHR_copy_commands2,VK_VERSION_1_3'}
  VK_EXT_image_robustness: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_KHR_workgroup_memory_explicit_layout: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_copy_commands2: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_image_compression_control: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_attachment_feedback_loop_layout: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_4444_formats: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_device_fault: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_ARM_rasterization_order_attachment_access: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_rgba10x6_formats: {depends: 'VK_KHR_sampler_ycbcr_conversion,VK_VERSION_1_1'}
  VK_NV_acquire_winrt_display: {depends: VK_EXT_direct_mode_display}
  VK_VALVE_mutable_descriptor_type: {depends: VK_KHR_maintenance3}
  VK_EXT_vertex_input_dynamic_state: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_physical_device_drm: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_device_address_binding_report: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_EXT_debug_utils'}
  VK_EXT_depth_clip_control: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_primitive_topology_list_restart: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_format_feature_flags2: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_present_mode_fifo_latest_ready: {depends: VK_KHR_swapchain}
  VK_FUCHSIA_external_memory: {depends: '(VK_KHR_external_memory_capabilities+VK_KHR_external_memory),VK_VERSION_1_1'}
  VK_FUCHSIA_external_semaphore: {depends: VK_KHR_external_semaphore_capabilities+VK_KHR_external_semaphore}
  VK_FUCHSIA_buffer_collection: {depends: 'VK_FUCHSIA_external_memory+(VK_KHR_sampler_ycbcr_conversion,VK_VERSION_1_1)'}
  VK_HUAWEI_subpass_shading: {depends: '((VK_KHR_create_renderpass2,VK_VERSION_1_2)+VK_KHR_synchronization2),VK_VERSION_1_3'}
  VK_HUAWEI_invocation_mask: {depends: 'VK_KHR_ray_tracing_pipeline+(VK_KHR_synchronization2,VK_VERSION_1_3)'}
  VK_NV_external_memory_rdma: {depends: 'VK_KHR_external_memory,VK_VERSION_1_1'}
  VK_EXT_pipeline_properties: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_frame_boundary: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_multisampled_render_to_single_sampled: {depends: '(VK_KHR_create_renderpass2+VK_KHR_depth_stencil_resolve),VK_VERSION_1_2'}
  VK_EXT_extended_dynamic_state2: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_3}
  VK_EXT_color_write_enable: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_primitives_generated_query: {depends: VK_EXT_transform_feedback}
  VK_KHR_ray_tracing_maintenance1: {depends: VK_KHR_acceleration_structure}
  VK_KHR_shader_untyped_pointers: {depends: VK_KHR_get_physical_device_properties2}
  VK_EXT_global_priority_query: {depends: 'VK_EXT_global_priority+(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)'}
  VK_VALVE_video_encode_rgb_conversion: {depends: 'VK_KHR_video_encode_queue+(VK_KHR_sampler_ycbcr_conversion,VK_VERSION_1_1)'}
  VK_EXT_image_view_min_lod: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_multi_draw: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_image_2d_view_of_3d: {depends: '(VK_KHR_maintenance1+VK_KHR_get_physical_device_properties2),VK_VERSION_1_1'}
  VK_EXT_shader_tile_image: {depends: VK_VERSION_1_3}
  VK_EXT_opacity_micromap: {depends: 'VK_KHR_acceleration_structure+(VK_KHR_synchronization2,VK_VERSION_1_3)'}
  VK_NV_displacement_micromap: {depends: VK_EXT_opacity_micromap}
  VK_EXT_load_store_op_none: {}
  VK_HUAWEI_cluster_culling_shader: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_border_color_swizzle: {depends: VK_EXT_custom_border_color}
  VK_EXT_pageable_device_local_memory: {depends: VK_EXT_memory_priority}
  VK_KHR_maintenance4: {depends: VK_VERSION_1_1, core: VK_VERSION_1_3}
  VK_ARM_shader_core_properties: {depends: VK_VERSION_1_1}
  VK_KHR_shader_subgroup_rotate: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_ARM_scheduling_controls: {depends: VK_ARM_shader_core_builtins}
  VK_EXT_image_sliced_view_of_3d: {depends: '(VK_KHR_maintenance1+VK_KHR_get_physical_device_properties2),VK_VERSION_1_1'}
  VK_VALVE_descriptor_set_host_mapping: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_depth_clamp_zero_one: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_non_seamless_cube_map: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_ARM_render_pass_striped: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_synchronization2),VK_VERSION_1_3'}
  VK_QCOM_fragment_density_map_offset: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_EXT_fragment_density_map'}
  VK_NV_copy_memory_indirect: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_buffer_device_address),VK_VERSION_1_2'}
  VK_NV_memory_decompression: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_buffer_device_address),VK_VERSION_1_2'}
  VK_NV_device_generated_commands_compute: {depends: VK_NV_device_generated_commands}
  VK_NV_ray_tracing_linear_swept_spheres: {depends: VK_KHR_ray_tracing_pipeline}
  VK_NV_linear_color_attachment: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shader_maximal_reconvergence: {depends: VK_VERSION_1_1}
  VK_EXT_image_compression_control_swapchain: {depends: VK_EXT_image_compression_control}
  VK_QCOM_image_processing: {depends: 'VK_KHR_format_feature_flags2,VK_VERSION_1_3'}
  VK_EXT_nested_command_buffer: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_OHOS_external_memory: {depends: '((VK_KHR_sampler_ycbcr_conversion+VK_KHR_external_memory+VK_KHR_dedicated_allocation),VK_VERSION_1_1)+VK_EXT_queue_family_foreign'}
  VK_EXT_external_memory_acquire_unmodified: {depends: 'VK_KHR_external_memory,VK_VERSION_1_1'}
  VK_EXT_extended_dynamic_state3: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_subpass_merge_feedback: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_ARM_tensors: {depends: VK_VERSION_1_3}
  VK_EXT_shader_module_identifier: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_EXT_pipeline_creation_cache_control),VK_VERSION_1_3'}
  VK_EXT_rasterization_order_attachment_access: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_optical_flow: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_format_feature_flags2+VK_KHR_synchronization2),VK_VERSION_1_3'}
  VK_EXT_legacy_dithering: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_pipeline_protected_access: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_ANDROID_external_format_resolve: {depends: VK_ANDROID_external_memory_android_hardware_buffer}
  VK_KHR_maintenance5: {depends: '(VK_VERSION_1_1+VK_KHR_dynamic_rendering),VK_VERSION_1_3', core: VK_VERSION_1_4}
  VK_AMD_anti_lag: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_AMDX_dense_geometry_format: {depends: 'VK_KHR_acceleration_structure+(VK_KHR_maintenance5,VK_VERSION_1_4)'}
  VK_KHR_present_id2: {depends: VK_KHR_get_surface_capabilities2+VK_KHR_surface+VK_KHR_swapchain}
  VK_KHR_present_wait2: {depends: VK_KHR_get_surface_capabilities2+VK_KHR_surface+VK_KHR_swapchain+VK_KHR_present_id2}
  VK_KHR_ray_tracing_position_fetch: {depends: VK_KHR_acceleration_structure}
  VK_EXT_shader_object: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_dynamic_rendering),VK_VERSION_1_3'}
  VK_KHR_pipeline_binary: {depends: 'VK_KHR_maintenance5,VK_VERSION_1_4'}
  VK_QCOM_tile_properties: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_SEC_amigo_profiling: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_swapchain_maintenance1: {depends: 'VK_KHR_swapchain+VK_KHR_surface_maintenance1+(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)'}
  VK_QCOM_multiview_per_view_viewports: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_ray_tracing_invocation_reorder: {depends: VK_KHR_ray_tracing_pipeline}
  VK_NV_cooperative_vector: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_extended_sparse_address_space: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_mutable_descriptor_type: {depends: 'VK_KHR_maintenance3,VK_VERSION_1_1'}
  VK_EXT_legacy_vertex_attributes: {depends: VK_EXT_vertex_input_dynamic_state}
  VK_ARM_shader_core_builtins: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_pipeline_library_group_handles: {depends: VK_KHR_ray_tracing_pipeline+VK_KHR_pipeline_library}
  VK_EXT_dynamic_rendering_unused_attachments: {depends: '((VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_dynamic_rendering),VK_VERSION_1_3'}
  VK_KHR_internally_synchronized_queues: {depends: VK_VERSION_1_1}
  VK_NV_low_latency2: {depends: '(VK_VERSION_1_2,VK_KHR_timeline_semaphore)+(VK_KHR_present_id,VK_KHR_present_id2)'}
  VK_KHR_cooperative_matrix: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_ARM_data_graph: {depends: VK_VERSION_1_3+VK_KHR_maintenance5+VK_KHR_deferred_host_operations}
  VK_QCOM_multiview_per_view_render_areas: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_compute_shader_derivatives: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_video_decode_av1: {depends: VK_KHR_video_decode_queue}
  VK_KHR_video_encode_av1: {depends: VK_KHR_video_encode_queue}
  VK_KHR_video_decode_vp9: {depends: VK_KHR_video_decode_queue}
  VK_KHR_video_maintenance1: {depends: VK_KHR_video_queue}
  VK_NV_per_stage_descriptor_set: {depends: 'VK_KHR_maintenance6,VK_VERSION_1_4'}
  VK_QCOM_image_processing2: {depends: VK_QCOM_image_processing}
  VK_QCOM_filter_cubic_weights: {depends: VK_EXT_filter_cubic}
  VK_QCOM_ycbcr_degamma: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_QCOM_filter_cubic_clamp: {depends: '(VK_EXT_filter_cubic)+(VK_VERSION_1_2,VK_EXT_sampler_filter_minmax)'}
  VK_EXT_attachment_feedback_loop_dynamic_state: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_EXT_attachment_feedback_loop_layout'}
  VK_KHR_vertex_attribute_divisor: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_KHR_load_store_op_none: {core: VK_VERSION_1_4}
  VK_KHR_unified_image_layouts: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shader_float_controls2: {depends: VK_VERSION_1_1+VK_KHR_shader_float_controls, core: VK_VERSION_1_4}
  VK_QNX_external_memory_screen_buffer: {depends: '((VK_KHR_sampler_ycbcr_conversion+VK_KHR_external_memory+VK_KHR_dedicated_allocation),VK_VERSION_1_1)+VK_EXT_queue_family_foreign'}
  VK_MSFT_layered_driver: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_index_type_uint8: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_KHR_line_rasterization: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_KHR_calibrated_timestamps: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shader_expect_assume: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1', core: VK_VERSION_1_4}
  VK_KHR_maintenance6: {depends: VK_VERSION_1_1, core: VK_VERSION_1_4}
  VK_NV_descriptor_pool_overallocation: {depends: VK_VERSION_1_1}
  VK_QCOM_tile_memory_heap: {depends: '(VK_KHR_get_memory_requirements2+VK_KHR_get_physical_device_properties2),VK_VERSION_1_1'}
  VK_KHR_copy_memory_indirect: {depends: '(VK_KHR_get_physical_device_properties2+VK_KHR_buffer_device_address),VK_VERSION_1_2'}
  VK_EXT_memory_decompression: {depends: VK_KHR_get_physical_device_properties2+VK_KHR_buffer_device_address}
  VK_KHR_video_encode_intra_refresh: {depends: VK_KHR_video_encode_queue}
  VK_KHR_video_encode_quantization_map: {depends: 'VK_KHR_video_encode_queue+(VK_KHR_format_feature_flags2,VK_VERSION_1_3)'}
  VK_NV_raw_access_chains: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_external_compute_queue: {}
  VK_KHR_shader_relaxed_extended_instruction: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_command_buffer_inheritance: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_maintenance7: {depends: VK_VERSION_1_1}
  VK_NV_shader_atomic_float16_vector: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_shader_replicated_composites: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_shader_float8: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_ray_tracing_validation: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_cluster_acceleration_structure: {depends: VK_KHR_acceleration_structure}
  VK_NV_partitioned_acceleration_structure: {depends: VK_KHR_acceleration_structure}
  VK_EXT_device_generated_commands: {depends: '((VK_KHR_buffer_device_address,VK_VERSION_1_2)+VK_KHR_maintenance5),VK_VERSION_1_3'}
  VK_KHR_maintenance8: {depends: VK_VERSION_1_1}
  VK_MESA_image_alignment_control: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_shader_fma: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_push_constant_bank: {}
  VK_EXT_ray_tracing_invocation_reorder: {depends: VK_KHR_ray_tracing_pipeline}
  VK_EXT_depth_clamp_control: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_maintenance9: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_video_maintenance2: {depends: VK_KHR_video_queue}
  VK_HUAWEI_hdr_vivid: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_KHR_swapchain+VK_EXT_hdr_metadata'}
  VK_NV_cooperative_matrix2: {depends: VK_KHR_cooperative_matrix}
  VK_ARM_pipeline_opacity_micromap: {depends: VK_EXT_opacity_micromap}
  VK_EXT_external_memory_metal: {depends: 'VK_KHR_external_memory,VK_VERSION_1_1'}
  VK_KHR_depth_clamp_zero_one: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_ARM_performance_counters_by_region: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_vertex_attribute_robustness: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_ARM_format_pack: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_VALVE_fragment_density_map_layered: {depends: '(VK_KHR_maintenance5,VK_VERSION_1_4)+VK_EXT_fragment_density_map'}
  VK_KHR_robustness2: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_present_metering: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_fragment_density_map_offset: {depends: '(VK_KHR_get_physical_device_properties2,VK_VERSION_1_1)+VK_EXT_fragment_density_map+(VK_KHR_create_renderpass2,VK_VERSION_1_2)+(VK_VERSION_1_3,VK_KHR_dynamic_rendering)'}
  VK_EXT_zero_initialize_device_memory: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_KHR_present_mode_fifo_latest_ready: {depends: VK_KHR_swapchain}
  VK_EXT_shader_64bit_indexing: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_custom_resolve: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_QCOM_data_graph_model: {depends: VK_ARM_data_graph}
  VK_KHR_maintenance10: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_shader_long_vector: {depends: VK_VERSION_1_2}
  VK_SEC_pipeline_cache_incremental_mode: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_shader_uniform_buffer_unsized_array: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_NV_compute_occupancy_priority: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
  VK_EXT_shader_subgroup_partitioned: {depends: 'VK_KHR_get_physical_device_properties2,VK_VERSION_1_1'}
structures:
  VkPhysicalDeviceFeatures: {type: 1000059000, sources: [VK_VERSION_1_0], features: [robustBufferAccess, fullDrawIndexUint32, imageCubeArray, independentBlend, geometryShader, tessellationShader, sampleRateShading, dualSrcBlend, logicOp, multiDrawIndirect, drawIndirectFirstInstance, depthClamp, depthBiasClamp, fillModeNonSolid, depthBounds, wideLines, largePoints, alphaToOne, multiViewport, samplerAnisotropy, textureCompressionETC2, textureCompressionASTC_LDR, textureCompressionBC, occlusionQueryPrecise, pipelineStatisticsQuery, vertexPipelineStoresAndAtomics, fragmentStoresAndAtomics, shaderTessellationAndGeometryPointSize, shaderImageGatherExtended, shaderStorageImageExtendedFormats, shaderStorageImageMultisample, shaderStorageImageReadWithoutFormat, shaderStorageImageWriteWithoutFormat, shaderUniformBufferArrayDynamicIndexing, shaderSampledImageArrayDynamicIndexing, shaderStorageBufferArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing, shaderClipDistance, shaderCullDistance, shaderFloat64, shaderInt64, shaderInt16, shaderResourceResidency, shaderResourceMinLod, sparseBinding, sparseResidencyBuffer, sparseResidencyImage2D, sparseResidencyImage3D, sparseResidency2Samples, sparseResidency4Samples, sparseResidency8Samples, sparseResidency16Samples, sparseResidencyAliased, variableMultisampleRate, inheritedQueries]}
  VkPhysicalDeviceDeviceGeneratedCommandsFeaturesNV: {type: 1000277007, sources: [VK_NV_device_generated_commands], features: [deviceGeneratedCommands]}
  VkPhysicalDevicePushConstantBankFeaturesNV: {type: 1000580001, sources: [VK_NV_push_constant_bank], features: [pushConstantBank]}
  VkPhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV: {type: 1000428000, sources: [VK_NV_device_generated_commands_compute], features: [deviceGeneratedCompute, deviceGeneratedComputePipelines, deviceGeneratedComputeCaptureReplay]}
  VkPhysicalDevicePrivateDataFeatures: {type: 1000295000, sources: [VK_VERSION_1_3, VK_EXT_private_data], features: [privateData]}
  VkPhysicalDeviceClusterAccelerationStructureFeaturesNV: {type: 1000569000, sources: [VK_NV_cluster_acceleration_structure], features: [clusterAccelerationStructure]}
  VkPhysicalDeviceVariablePointersFeatures: {type: 1000120000, sources: [VK_VERSION_1_1, VK_KHR_variable_pointers], features: [variablePointersStorageBuffer, variablePointers]}
  VkPhysicalDeviceMultiviewFeatures: {type: 1000053001, sources: [VK_VERSION_1_1, VK_KHR_multiview], features: [multiview, multiviewGeometryShader, multiviewTessellationShader]}
  VkPhysicalDevicePresentIdFeaturesKHR: {type: 1000294001, sources: [VK_KHR_present_id], features: [presentId]}
  VkPhysicalDevicePresentId2FeaturesKHR: {type: 1000479002, sources: [VK_KHR_present_id2], features: [presentId2]}
  VkPhysicalDevicePresentWaitFeaturesKHR: {type: 1000248000, sources: [VK_KHR_present_wait], features: [presentWait]}
  VkPhysicalDevicePresentWait2FeaturesKHR: {type: 1000480001, sources: [VK_KHR_present_wait2], features: [presentWait2]}
  VkPhysicalDevicePresentTimingFeaturesEXT: {type: 1000208000, sources: [VK_EXT_present_timing], features: [presentTiming, presentAtAbsoluteTime, presentAtRelativeTime]}
  VkPhysicalDevice16BitStorageFeatures: {type: 1000083000, sources: [VK_VERSION_1_1, VK_KHR_16bit_storage], features: [storageBuffer16BitAccess, uniformAndStorageBuffer16BitAccess, storagePushConstant16, storageInputOutput16]}
  VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures: {type: 1000175000, sources: [VK_VERSION_1_2, VK_KHR_shader_subgroup_extended_types], features: [shaderSubgroupExtendedTypes]}
  VkPhysicalDeviceSamplerYcbcrConversionFeatures: {type: 1000156004, sources: [VK_VERSION_1_1, VK_KHR_sampler_ycbcr_conversion], features: [samplerYcbcrConversion]}
  VkPhysicalDeviceProtectedMemoryFeatures: {type: 1000145001, sources: [VK_VERSION_1_1], features: [protectedMemory]}
  VkPhysicalDeviceBlendOperationAdvancedFeaturesEXT: {type: 1000148000, sources: [VK_EXT_blend_operation_advanced], features: [advancedBlendCoherentOperations]}
  VkPhysicalDeviceMultiDrawFeaturesEXT: {type: 1000392000, sources: [VK_EXT_multi_draw], features: [multiDraw]}
  VkPhysicalDeviceInlineUniformBlockFeatures: {type: 1000138000, sources: [VK_VERSION_1_3, VK_EXT_inline_uniform_block], features: [inlineUniformBlock, descriptorBindingInlineUniformBlockUpdateAfterBind]}
  VkPhysicalDeviceMaintenance4Features: {type: 1000413000, sources: [VK_VERSION_1_3, VK_KHR_maintenance4], features: [maintenance4]}
  VkPhysicalDeviceMaintenance5Features: {type: 1000470000, sources: [VK_VERSION_1_4, VK_KHR_maintenance5], features: [maintenance5]}
  VkPhysicalDeviceMaintenance6Features: {type: 1000545000, sources: [VK_VERSION_1_4, VK_KHR_maintenance6], features: [maintenance6]}
  VkPhysicalDeviceMaintenance7FeaturesKHR: {type: 1000562000, sources: [VK_KHR_maintenance7], features: [maintenance7]}
  VkPhysicalDeviceMaintenance8FeaturesKHR: {type: 1000574000, sources: [VK_KHR_maintenance8], features: [maintenance8]}
  VkPhysicalDeviceMaintenance9FeaturesKHR: {type: 1000584000, sources: [VK_KHR_maintenance9], features: [maintenance9]}
  VkPhysicalDeviceMaintenance10FeaturesKHR: {type: 1000630000, sources: [VK_KHR_maintenance10], features: [maintenance10]}
  VkPhysicalDeviceShaderDrawParametersFeatures: {type: 1000063000, sources: [VK_VERSION_1_1], features: [shaderDrawParameters]}
  VkPhysicalDeviceShaderFloat16Int8Features: {type: 1000082000, sources: [VK_VERSION_1_2, VK_KHR_shader_float16_int8], features: [shaderFloat16, shaderInt8]}
  VkPhysicalDeviceHostQueryResetFeatures: {type: 1000261000, sources: [VK_VERSION_1_2, VK_EXT_host_query_reset], features: [hostQueryReset]}
  VkPhysicalDeviceGlobalPriorityQueryFeatures: {type: 1000388000, sources: [VK_VERSION_1_4, VK_KHR_global_priority, VK_EXT_global_priority_query], features: [globalPriorityQuery]}
  VkPhysicalDeviceDeviceMemoryReportFeaturesEXT: {type: 1000284000, sources: [VK_EXT_device_memory_report], features: [deviceMemoryReport]}
  VkPhysicalDeviceDescriptorIndexingFeatures: {type: 1000161001, sources: [VK_VERSION_1_2, VK_EXT_descriptor_indexing], features: [shaderInputAttachmentArrayDynamicIndexing, shaderUniformTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayDynamicIndexing, shaderUniformBufferArrayNonUniformIndexing, shaderSampledImageArrayNonUniformIndexing, shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayNonUniformIndexing, shaderInputAttachmentArrayNonUniformIndexing, shaderUniformTexelBufferArrayNonUniformIndexing, shaderStorageTexelBufferArrayNonUniformIndexing, descriptorBindingUniformBufferUpdateAfterBind, descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind, descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingStorageTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending, descriptorBindingPartiallyBound, descriptorBindingVariableDescriptorCount, runtimeDescriptorArray]}
  VkPhysicalDeviceTimelineSemaphoreFeatures: {type: 1000207000, sources: [VK_VERSION_1_2, VK_KHR_timeline_semaphore], features: [timelineSemaphore]}
  VkPhysicalDevice8BitStorageFeatures: {type: 1000177000, sources: [VK_VERSION_1_2, VK_KHR_8bit_storage], features: [storageBuffer8BitAccess, uniformAndStorageBuffer8BitAccess, storagePushConstant8]}
  VkPhysicalDeviceConditionalRenderingFeaturesEXT: {type: 1000081001, sources: [VK_EXT_conditional_rendering], features: [conditionalRendering, inheritedConditionalRendering]}
  VkPhysicalDeviceVulkanMemoryModelFeatures: {type: 1000211000, sources: [VK_VERSION_1_2, VK_KHR_vulkan_memory_model], features: [vulkanMemoryModel, vulkanMemoryModelDeviceScope, vulkanMemoryModelAvailabilityVisibilityChains]}
  VkPhysicalDeviceShaderAtomicInt64Features: {type: 1000180000, sources: [VK_VERSION_1_2, VK_KHR_shader_atomic_int64], features: [shaderBufferInt64Atomics, shaderSharedInt64Atomics]}
  VkPhysicalDeviceShaderAtomicFloatFeaturesEXT: {type: 1000260000, sources: [VK_EXT_shader_atomic_float], features: [shaderBufferFloat32Atomics, shaderBufferFloat32AtomicAdd, shaderBufferFloat64Atomics, shaderBufferFloat64AtomicAdd, shaderSharedFloat32Atomics, shaderSharedFloat32AtomicAdd, shaderSharedFloat64Atomics, shaderSharedFloat64AtomicAdd, shaderImageFloat32Atomics, shaderImageFloat32AtomicAdd, sparseImageFloat32Atomics, sparseImageFloat32AtomicAdd]}
  VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT: {type: 1000273000, sources: [VK_EXT_shader_atomic_float2], features: [shaderBufferFloat16Atomics, shaderBufferFloat16AtomicAdd, shaderBufferFloat16AtomicMinMax, shaderBufferFloat32AtomicMinMax, shaderBufferFloat64AtomicMinMax, shaderSharedFloat16Atomics, shaderSharedFloat16AtomicAdd, shaderSharedFloat16AtomicMinMax, shaderSharedFloat32AtomicMinMax, shaderSharedFloat64AtomicMinMax, shaderImageFloat32AtomicMinMax, sparseImageFloat32AtomicMinMax]}
  VkPhysicalDeviceVertexAttributeDivisorFeatures: {type: 1000190002, sources: [VK_VERSION_1_4, VK_EXT_vertex_attribute_divisor, VK_KHR_vertex_attribute_divisor], features: [vertexAttributeInstanceRateDivisor, vertexAttributeInstanceRateZeroDivisor]}
  VkPhysicalDeviceASTCDecodeFeaturesEXT: {type: 1000067001, sources: [VK_EXT_astc_decode_mode], features: [decodeModeSharedExponent]}
  VkPhysicalDeviceTransformFeedbackFeaturesEXT: {type: 1000028000, sources: [VK_EXT_transform_feedback], features: [transformFeedback, geometryStreams]}
  VkPhysicalDeviceRepresentativeFragmentTestFeaturesNV: {type: 1000166000, sources: [VK_NV_representative_fragment_test], features: [representativeFragmentTest]}
  VkPhysicalDeviceExclusiveScissorFeaturesNV: {type: 1000205002, sources: [VK_NV_scissor_exclusive], features: [exclusiveScissor]}
  VkPhysicalDeviceCornerSampledImageFeaturesNV: {type: 1000050000, sources: [VK_NV_corner_sampled_image], features: [cornerSampledImage]}
  VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR: {type: 1000201000, sources: [VK_NV_compute_shader_derivatives, VK_KHR_compute_shader_derivatives], features: [computeDerivativeGroupQuads, computeDerivativeGroupLinear]}
  VkPhysicalDeviceShaderImageFootprintFeaturesNV: {type: 1000204000, sources: [VK_NV_shader_image_footprint], features: [imageFootprint]}
  VkPhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV: {type: 1000240000, sources: [VK_NV_dedicated_allocation_image_aliasing], features: [dedicatedAllocationImageAliasing]}
  VkPhysicalDeviceCopyMemoryIndirectFeaturesKHR: {type: 1000549000, sources: [VK_KHR_copy_memory_indirect], features: [indirectMemoryCopy, indirectMemoryToImageCopy]}
  VkPhysicalDeviceCopyMemoryIndirectFeaturesNV: {type: 1000426000, sources: [VK_NV_copy_memory_indirect], features: [indirectCopy]}
  VkPhysicalDeviceMemoryDecompressionFeaturesEXT: {type: 1000427000, sources: [VK_NV_memory_decompression, VK_EXT_memory_decompression], features: [memoryDecompression]}
  VkPhysicalDeviceShadingRateImageFeaturesNV: {type: 1000164001, sources: [VK_NV_shading_rate_image], features: [shadingRateImage, shadingRateCoarseSampleOrder]}
  VkPhysicalDeviceInvocationMaskFeaturesHUAWEI: {type: 1000370000, sources: [VK_HUAWEI_invocation_mask], features: [invocationMask]}
  VkPhysicalDeviceMeshShaderFeaturesNV: {type: 1000202000, sources: [VK_NV_mesh_shader], features: [taskShader, meshShader]}
  VkPhysicalDeviceMeshShaderFeaturesEXT: {type: 1000328000, sources: [VK_EXT_mesh_shader], features: [taskShader, meshShader, multiviewMeshShader, primitiveFragmentShadingRateMeshShader, meshShaderQueries]}
  VkPhysicalDeviceAccelerationStructureFeaturesKHR: {type: 1000150013, sources: [VK_KHR_acceleration_structure], features: [accelerationStructure, accelerationStructureCaptureReplay, accelerationStructureIndirectBuild, accelerationStructureHostCommands, descriptorBindingAccelerationStructureUpdateAfterBind]}
  VkPhysicalDeviceRayTracingPipelineFeaturesKHR: {type: 1000347000, sources: [VK_KHR_ray_tracing_pipeline], features: [rayTracingPipeline, rayTracingPipelineShaderGroupHandleCaptureReplay, rayTracingPipelineShaderGroupHandleCaptureReplayMixed, rayTracingPipelineTraceRaysIndirect, rayTraversalPrimitiveCulling]}
  VkPhysicalDeviceRayQueryFeaturesKHR: {type: 1000348013, sources: [VK_KHR_ray_query], features: [rayQuery]}
  VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR: {type: 1000386000, sources: [VK_KHR_ray_tracing_maintenance1], features: [rayTracingMaintenance1, rayTracingPipelineTraceRaysIndirect2]}
  VkPhysicalDeviceFragmentDensityMapFeaturesEXT: {type: 1000218000, sources: [VK_EXT_fragment_density_map], features: [fragmentDensityMap, fragmentDensityMapDynamic, fragmentDensityMapNonSubsampledImages]}
  VkPhysicalDeviceFragmentDensityMap2FeaturesEXT: {type: 1000332000, sources: [VK_EXT_fragment_density_map2], features: [fragmentDensityMapDeferred]}
  VkPhysicalDeviceFragmentDensityMapOffsetFeaturesEXT: {type: 1000425000, sources: [VK_QCOM_fragment_density_map_offset, VK_EXT_fragment_density_map_offset], features: [fragmentDensityMapOffset]}
  VkPhysicalDeviceScalarBlockLayoutFeatures: {type: 1000221000, sources: [VK_VERSION_1_2, VK_EXT_scalar_block_layout], features: [scalarBlockLayout]}
  VkPhysicalDeviceUniformBufferStandardLayoutFeatures: {type: 1000253000, sources: [VK_VERSION_1_2, VK_KHR_uniform_buffer_standard_layout], features: [uniformBufferStandardLayout]}
  VkPhysicalDeviceDepthClipEnableFeaturesEXT: {type: 1000102000, sources: [VK_EXT_depth_clip_enable], features: [depthClipEnable]}
  VkPhysicalDeviceMemoryPriorityFeaturesEXT: {type: 1000238000, sources: [VK_EXT_memory_priority], features: [memoryPriority]}
  VkPhysicalDevicePageableDeviceLocalMemoryFeaturesEXT: {type: 1000412000, sources: [VK_EXT_pageable_device_local_memory], features: [pageableDeviceLocalMemory]}
  VkPhysicalDeviceBufferDeviceAddressFeatures: {type: 1000257000, sources: [VK_VERSION_1_2, VK_KHR_buffer_device_address], features: [bufferDeviceAddress, bufferDeviceAddressCaptureReplay, bufferDeviceAddressMultiDevice]}
  VkPhysicalDeviceBufferDeviceAddressFeaturesEXT: {type: 1000244000, sources: [VK_EXT_buffer_device_address], features: [bufferDeviceAddress, bufferDeviceAddressCaptureReplay, bufferDeviceAddressMultiDevice]}
  VkPhysicalDeviceImagelessFramebufferFeatures: {type: 1000108000, sources: [VK_VERSION_1_2, VK_KHR_imageless_framebuffer], features: [imagelessFramebuffer]}
  VkPhysicalDeviceTextureCompressionASTCHDRFeatures: {type: 1000066000, sources: [VK_VERSION_1_3, VK_EXT_texture_compression_astc_hdr], features: [textureCompressionASTC_HDR]}
  VkPhysicalDeviceCooperativeMatrixFeaturesNV: {type: 1000249000, sources: [VK_NV_cooperative_matrix], features: [cooperativeMatrix, cooperativeMatrixRobustBufferAccess]}
  VkPhysicalDeviceYcbcrImageArraysFeaturesEXT: {type: 1000252000, sources: [VK_EXT_ycbcr_image_arrays], features: [ycbcrImageArrays]}
  VkPhysicalDevicePresentBarrierFeaturesNV: {type: 1000292000, sources: [VK_NV_present_barrier], features: [presentBarrier]}
  VkPhysicalDevicePerformanceQueryFeaturesKHR: {type: 1000116000, sources: [VK_KHR_performance_query], features: [performanceCounterQueryPools, performanceCounterMultipleQueryPools]}
  VkPhysicalDeviceCoverageReductionModeFeaturesNV: {type: 1000250000, sources: [VK_NV_coverage_reduction_mode], features: [coverageReductionMode]}
  VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL: {type: 1000209000, sources: [VK_INTEL_shader_integer_functions2], features: [shaderIntegerFunctions2]}
  VkPhysicalDeviceShaderClockFeaturesKHR: {type: 1000181000, sources: [VK_KHR_shader_clock], features: [shaderSubgroupClock, shaderDeviceClock]}
  VkPhysicalDeviceIndexTypeUint8Features: {type: 1000265000, sources: [VK_VERSION_1_4, VK_EXT_index_type_uint8, VK_KHR_index_type_uint8], features: [indexTypeUint8]}
  VkPhysicalDeviceShaderSMBuiltinsFeaturesNV: {type: 1000154000, sources: [VK_NV_shader_sm_builtins], features: [shaderSMBuiltins]}
  VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT: {type: 1000251000, sources: [VK_EXT_fragment_shader_interlock], features: [fragmentShaderSampleInterlock, fragmentShaderPixelInterlock, fragmentShaderShadingRateInterlock]}
  VkPhysicalDeviceSeparateDepthStencilLayoutsFeatures: {type: 1000241000, sources: [VK_VERSION_1_2, VK_KHR_separate_depth_stencil_layouts], features: [separateDepthStencilLayouts]}
  VkPhysicalDevicePrimitiveTopologyListRestartFeaturesEXT: {type: 1000356000, sources: [VK_EXT_primitive_topology_list_restart], features: [primitiveTopologyListRestart, primitiveTopologyPatchListRestart]}
  VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR: {type: 1000269000, sources: [VK_KHR_pipeline_executable_properties], features: [pipelineExecutableInfo]}
  VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures: {type: 1000276000, sources: [VK_VERSION_1_3, VK_EXT_shader_demote_to_helper_invocation], features: [shaderDemoteToHelperInvocation]}
  VkPhysicalDeviceTexelBufferAlignmentFeaturesEXT: {type: 1000281000, sources: [VK_EXT_texel_buffer_alignment], features: [texelBufferAlignment]}
  VkPhysicalDeviceSubgroupSizeControlFeatures: {type: 1000225002, sources: [VK_VERSION_1_3, VK_EXT_subgroup_size_control], features: [subgroupSizeControl, computeFullSubgroups]}
  VkPhysicalDeviceLineRasterizationFeatures: {type: 1000259000, sources: [VK_VERSION_1_4, VK_EXT_line_rasterization, VK_KHR_line_rasterization], features: [rectangularLines, bresenhamLines, smoothLines, stippledRectangularLines, stippledBresenhamLines, stippledSmoothLines]}
  VkPhysicalDevicePipelineCreationCacheControlFeatures: {type: 1000297000, sources: [VK_VERSION_1_3, VK_EXT_pipeline_creation_cache_control], features: [pipelineCreationCacheControl]}
  VkPhysicalDeviceVulkan11Features: {type: 49, sources: [VK_VERSION_1_2], features: [storageBuffer16BitAccess, uniformAndStorageBuffer16BitAccess, storagePushConstant16, storageInputOutput16, multiview, multiviewGeometryShader, multiviewTessellationShader, variablePointersStorageBuffer, variablePointers, protectedMemory, samplerYcbcrConversion, shaderDrawParameters]}
  VkPhysicalDeviceVulkan12Features: {type: 51, sources: [VK_VERSION_1_2], features: [samplerMirrorClampToEdge, drawIndirectCount, storageBuffer8BitAccess, uniformAndStorageBuffer8BitAccess, storagePushConstant8, shaderBufferInt64Atomics, shaderSharedInt64Atomics, shaderFloat16, shaderInt8, descriptorIndexing, shaderInputAttachmentArrayDynamicIndexing, shaderUniformTexelBufferArrayDynamicIndexing, shaderStorageTexelBufferArrayDynamicIndexing, shaderUniformBufferArrayNonUniformIndexing, shaderSampledImageArrayNonUniformIndexing, shaderStorageBufferArrayNonUniformIndexing, shaderStorageImageArrayNonUniformIndexing, shaderInputAttachmentArrayNonUniformIndexing, shaderUniformTexelBufferArrayNonUniformIndexing, shaderStorageTexelBufferArrayNonUniformIndexing, descriptorBindingUniformBufferUpdateAfterBind, descriptorBindingSampledImageUpdateAfterBind, descriptorBindingStorageImageUpdateAfterBind, descriptorBindingStorageBufferUpdateAfterBind, descriptorBindingUniformTexelBufferUpdateAfterBind, descriptorBindingStorageTexelBufferUpdateAfterBind, descriptorBindingUpdateUnusedWhilePending, descriptorBindingPartiallyBound, descriptorBindingVariableDescriptorCount, runtimeDescriptorArray, samplerFilterMinmax, scalarBlockLayout, imagelessFramebuffer, uniformBufferStandardLayout, shaderSubgroupExtendedTypes, separateDepthStencilLayouts, hostQueryReset, timelineSemaphore, bufferDeviceAddress, bufferDeviceAddressCaptureReplay, bufferDeviceAddressMultiDevice, vulkanMemoryModel, vulkanMemoryModelDeviceScope, vulkanMemoryModelAvailabilityVisibilityChains, shaderOutputViewportIndex, shaderOutputLayer, subgroupBroadcastDynamicId]}
  VkPhysicalDeviceVulkan13Features: {type: 53, sources: [VK_VERSION_1_3], features: [robustImageAccess, inlineUniformBlock, descriptorBindingInlineUniformBlockUpdateAfterBind, pipelineCreationCacheControl, privateData, shaderDemoteToHelperInvocation, shaderTerminateInvocation, subgroupSizeControl, computeFullSubgroups, synchronization2, textureCompressionASTC_HDR, shaderZeroInitializeWorkgroupMemory, dynamicRendering, shaderIntegerDotProduct, maintenance4]}
  VkPhysicalDeviceVulkan14Features: {type: 55, sources: [VK_VERSION_1_4], features: [globalPriorityQuery, shaderSubgroupRotate, shaderSubgroupRotateClustered, shaderFloatControls2, shaderExpectAssume, rectangularLines, bresenhamLines, smoothLines, stippledRectangularLines, stippledBresenhamLines, stippledSmoothLines, vertexAttributeInstanceRateDivisor, vertexAttributeInstanceRateZeroDivisor, indexTypeUint8, dynamicRenderingLocalRead, maintenance5, maintenance6, pipelineProtectedAccess, pipelineRobustness, hostImageCopy, pushDescriptor]}
  VkPhysicalDeviceCoherentMemoryFeaturesAMD: {type: 1000229000, sources: [VK_AMD_device_coherent_memory], features: [deviceCoherentMemory]}
  VkPhysicalDeviceCustomBorderColorFeaturesEXT: {type: 1000287002, sources: [VK_EXT_custom_border_color], features: [customBorderColors, customBorderColorWithoutFormat]}
  VkPhysicalDeviceBorderColorSwizzleFeaturesEXT: {type: 1000411000, sources: [VK_EXT_border_color_swizzle], features: [borderColorSwizzle, borderColorSwizzleFromImage]}
  VkPhysicalDeviceExtendedDynamicStateFeaturesEXT: {type: 1000267000, sources: [VK_EXT_extended_dynamic_state], features: [extendedDynamicState]}
  VkPhysicalDeviceExtendedDynamicState2FeaturesEXT: {type: 1000377000, sources: [VK_EXT_extended_dynamic_state2], features: [extendedDynamicState2, extendedDynamicState2LogicOp, extendedDynamicState2PatchControlPoints]}
  VkPhysicalDeviceExtendedDynamicState3FeaturesEXT: {type: 1000455000, sources: [VK_EXT_extended_dynamic_state3], features: [extendedDynamicState3TessellationDomainOrigin, extendedDynamicState3DepthClampEnable, extendedDynamicState3PolygonMode, extendedDynamicState3RasterizationSamples, extendedDynamicState3SampleMask, extendedDynamicState3AlphaToCoverageEnable, extendedDynamicState3AlphaToOneEnable, extendedDynamicState3LogicOpEnable, extendedDynamicState3ColorBlendEnable, extendedDynamicState3ColorBlendEquation, extendedDynamicState3ColorWriteMask, extendedDynamicState3RasterizationStream, extendedDynamicState3ConservativeRasterizationMode, extendedDynamicState3ExtraPrimitiveOverestimationSize, extendedDynamicState3DepthClipEnable, extendedDynamicState3SampleLocationsEnable, extendedDynamicState3ColorBlendAdvanced, extendedDynamicState3ProvokingVertexMode, extendedDynamicState3LineRasterizationMode, extendedDynamicState3LineStippleEnable, extendedDynamicState3DepthClipNegativeOneToOne, extendedDynamicState3ViewportWScalingEnable, extendedDynamicState3ViewportSwizzle, extendedDynamicState3CoverageToColorEnable, extendedDynamicState3CoverageToColorLocation, extendedDynamicState3CoverageModulationMode, extendedDynamicState3CoverageModulationTableEnable, extendedDynamicState3CoverageModulationTable, extendedDynamicState3CoverageReductionMode, extendedDynamicState3RepresentativeFragmentTestEnable, extendedDynamicState3ShadingRateImageEnable]}
  VkPhysicalDevicePartitionedAccelerationStructureFeaturesNV: {type: 1000570000, sources: [VK_NV_partitioned_acceleration_structure], features: [partitionedAccelerationStructure]}
  VkPhysicalDeviceDiagnosticsConfigFeaturesNV: {type: 1000300000, sources: [VK_NV_device_diagnostics_config], features: [diagnosticsConfig]}
  VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures: {type: 1000325000, sources: [VK_VERSION_1_3, VK_KHR_zero_initialize_workgroup_memory], features: [shaderZeroInitializeWorkgroupMemory]}
  VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR: {type: 1000323000, sources: [VK_KHR_shader_subgroup_uniform_control_flow], features: [shaderSubgroupUniformControlFlow]}
  VkPhysicalDeviceRobustness2FeaturesKHR: {type: 1000286000, sources: [VK_EXT_robustness2, VK_KHR_robustness2], features: [robustBufferAccess2, robustImageAccess2, nullDescriptor]}
  VkPhysicalDeviceImageRobustnessFeatures: {type: 1000335000, sources: [VK_VERSION_1_3, VK_EXT_image_robustness], features: [robustImageAccess]}
  VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR: {type: 1000336000, sources: [VK_KHR_workgroup_memory_explicit_layout], features: [workgroupMemoryExplicitLayout, workgroupMemoryExplicitLayoutScalarBlockLayout, workgroupMemoryExplicitLayout8BitAccess, workgroupMemoryExplicitLayout16BitAccess]}
  VkPhysicalDevicePortabilitySubsetFeaturesKHR: {type: 1000163000, sources: [VK_KHR_portability_subset], features: [constantAlphaColorBlendFactors, events, imageViewFormatReinterpretation, imageViewFormatSwizzle, imageView2DOn3DImage, multisampleArrayImage, mutableComparisonSamplers, pointPolygons, samplerMipLodBias, separateStencilMaskRef, shaderSampleRateInterpolationFunctions, tessellationIsolines, tessellationPointMode, triangleFans, vertexAttributeAccessBeyondStride]}
  VkPhysicalDevice4444FormatsFeaturesEXT: {type: 1000340000, sources: [VK_EXT_4444_formats], features: [formatA4R4G4B4, formatA4B4G4R4]}
  VkPhysicalDeviceSubpassShadingFeaturesHUAWEI: {type: 1000369001, sources: [VK_HUAWEI_subpass_shading], features: [subpassShading]}
  VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI: {type: 1000404000, sources: [VK_HUAWEI_cluster_culling_shader], features: [clustercullingShader, multiviewClusterCullingShader]}
  VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT: {type: 1000234000, sources: [VK_EXT_shader_image_atomic_int64], features: [shaderImageInt64Atomics, sparseImageInt64Atomics]}
  VkPhysicalDeviceFragmentShadingRateFeaturesKHR: {type: 1000226003, sources: [VK_KHR_fragment_shading_rate], features: [pipelineFragmentShadingRate, primitiveFragmentShadingRate, attachmentFragmentShadingRate]}
  VkPhysicalDeviceShaderTerminateInvocationFeatures: {type: 1000215000, sources: [VK_VERSION_1_3, VK_KHR_shader_terminate_invocation], features: [shaderTerminateInvocation]}
  VkPhysicalDeviceFragmentShadingRateEnumsFeaturesNV: {type: 1000326001, sources: [VK_NV_fragment_shading_rate_enums], features: [fragmentShadingRateEnums, supersampleFragmentShadingRates, noInvocationFragmentShadingRates]}
  VkPhysicalDeviceImage2DViewOf3DFeaturesEXT: {type: 1000393000, sources: [VK_EXT_image_2d_view_of_3d], features: [image2DViewOf3D, sampler2DViewOf3D]}
  VkPhysicalDeviceImageSlicedViewOf3DFeaturesEXT: {type: 1000418000, sources: [VK_EXT_image_sliced_view_of_3d], features: [imageSlicedViewOf3D]}
  VkPhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT: {type: 1000524000, sources: [VK_EXT_attachment_feedback_loop_dynamic_state], features: [attachmentFeedbackLoopDynamicState]}
  VkPhysicalDeviceLegacyVertexAttributesFeaturesEXT: {type: 1000495000, sources: [VK_EXT_legacy_vertex_attributes], features: [legacyVertexAttributes]}
  VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT: {type: 1000351000, sources: [VK_VALVE_mutable_descriptor_type, VK_EXT_mutable_descriptor_type], features: [mutableDescriptorType]}
  VkPhysicalDeviceDepthClipControlFeaturesEXT: {type: 1000355000, sources: [VK_EXT_depth_clip_control], features: [depthClipControl]}
  VkPhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT: {type: 1000620000, sources: [VK_EXT_zero_initialize_device_memory], features: [zeroInitializeDeviceMemory]}
  VkPhysicalDeviceCustomResolveFeaturesEXT: {type: 1000628000, sources: [VK_EXT_custom_resolve], features: [customResolve]}
  VkPhysicalDeviceDeviceGeneratedCommandsFeaturesEXT: {type: 1000572000, sources: [VK_EXT_device_generated_commands], features: [deviceGeneratedCommands, dynamicGeneratedPipelineLayout]}
  VkPhysicalDeviceDepthClampControlFeaturesEXT: {type: 1000582000, sources: [VK_EXT_depth_clamp_control], features: [depthClampControl]}
  VkPhysicalDeviceVertexInputDynamicStateFeaturesEXT: {type: 1000352000, sources: [VK_EXT_vertex_input_dynamic_state], features: [vertexInputDynamicState]}
  VkPhysicalDeviceExternalMemoryRDMAFeaturesNV: {type: 1000371001, sources: [VK_NV_external_memory_rdma], features: [externalMemoryRDMA]}
  VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR: {type: 1000558000, sources: [VK_KHR_shader_relaxed_extended_instruction], features: [shaderRelaxedExtendedInstruction]}
  VkPhysicalDeviceColorWriteEnableFeaturesEXT: {type: 1000381000, sources: [VK_EXT_color_write_enable], features: [colorWriteEnable]}
  VkPhysicalDeviceSynchronization2Features: {type: 1000314007, sources: [VK_VERSION_1_3, VK_KHR_synchronization2], features: [synchronization2]}
  VkPhysicalDeviceUnifiedImageLayoutsFeaturesKHR: {type: 1000527000, sources: [VK_KHR_unified_image_layouts], features: [unifiedImageLayouts, unifiedImageLayoutsVideo]}
  VkPhysicalDeviceHostImageCopyFeatures: {type: 1000270000, sources: [VK_VERSION_1_4, VK_EXT_host_image_copy], features: [hostImageCopy]}
  VkPhysicalDevicePrimitivesGeneratedQueryFeaturesEXT: {type: 1000382000, sources: [VK_EXT_primitives_generated_query], features: [primitivesGeneratedQuery, primitivesGeneratedQueryWithRasterizerDiscard, primitivesGeneratedQueryWithNonZeroStreams]}
  VkPhysicalDeviceLegacyDitheringFeaturesEXT: {type: 1000465000, sources: [VK_EXT_legacy_dithering], features: [legacyDithering]}
  VkPhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT: {type: 1000376000, sources: [VK_EXT_multisampled_render_to_single_sampled], features: [multisampledRenderToSingleSampled]}
  VkPhysicalDevicePipelineProtectedAccessFeatures: {type: 1000466000, sources: [VK_VERSION_1_4, VK_EXT_pipeline_protected_access], features: [pipelineProtectedAccess]}
  VkPhysicalDeviceVideoMaintenance1FeaturesKHR: {type: 1000515000, sources: [VK_KHR_video_maintenance1], features: [videoMaintenance1]}
  VkPhysicalDeviceVideoMaintenance2FeaturesKHR: {type: 1000586000, sources: [VK_KHR_video_maintenance2], features: [videoMaintenance2]}
  VkPhysicalDeviceVideoDecodeVP9FeaturesKHR: {type: 1000514000, sources: [VK_KHR_video_decode_vp9], features: [videoDecodeVP9]}
  VkPhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR: {type: 1000553009, sources: [VK_KHR_video_encode_quantization_map], features: [videoEncodeQuantizationMap]}
  VkPhysicalDeviceVideoEncodeAV1FeaturesKHR: {type: 1000513004, sources: [VK_KHR_video_encode_av1], features: [videoEncodeAV1]}
  VkPhysicalDeviceInheritedViewportScissorFeaturesNV: {type: 1000278000, sources: [VK_NV_inherited_viewport_scissor], features: [inheritedViewportScissor2D]}
  VkPhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT: {type: 1000330000, sources: [VK_EXT_ycbcr_2plane_444_formats], features: [ycbcr2plane444Formats]}
  VkPhysicalDeviceProvokingVertexFeaturesEXT: {type: 1000254000, sources: [VK_EXT_provoking_vertex], features: [provokingVertexLast, transformFeedbackPreservesProvokingVertex]}
  VkPhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR: {type: 1000552004, sources: [VK_KHR_video_encode_intra_refresh], features: [videoEncodeIntraRefresh]}
  VkPhysicalDeviceDescriptorBufferFeaturesEXT: {type: 1000316002, sources: [VK_EXT_descriptor_buffer], features: [descriptorBuffer, descriptorBufferCaptureReplay, descriptorBufferImageLayoutIgnored, descriptorBufferPushDescriptors]}
  VkPhysicalDeviceShaderIntegerDotProductFeatures: {type: 1000280000, sources: [VK_VERSION_1_3, VK_KHR_shader_integer_dot_product], features: [shaderIntegerDotProduct]}
  VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR: {type: 1000203000, sources: [VK_NV_fragment_shader_barycentric, VK_KHR_fragment_shader_barycentric], features: [fragmentShaderBarycentric]}
  VkPhysicalDeviceShaderFmaFeaturesKHR: {type: 1000579000, sources: [VK_KHR_shader_fma], features: [shaderFmaFloat16, shaderFmaFloat32, shaderFmaFloat64]}
  VkPhysicalDeviceRayTracingMotionBlurFeaturesNV: {type: 1000327001, sources: [VK_NV_ray_tracing_motion_blur], features: [rayTracingMotionBlur, rayTracingMotionBlurPipelineTraceRaysIndirect]}
  VkPhysicalDeviceRayTracingValidationFeaturesNV: {type: 1000568000, sources: [VK_NV_ray_tracing_validation], features: [rayTracingValidation]}
  VkPhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV: {type: 1000429008, sources: [VK_NV_ray_tracing_linear_swept_spheres], features: [spheres, linearSweptSpheres]}
  VkPhysicalDeviceRGBA10X6FormatsFeaturesEXT: {type: 1000344000, sources: [VK_EXT_rgba10x6_formats], features: [formatRgba10x6WithoutYCbCrSampler]}
  VkPhysicalDeviceDynamicRenderingFeatures: {type: 1000044003, sources: [VK_VERSION_1_3, VK_KHR_dynamic_rendering], features: [dynamicRendering]}
  VkPhysicalDeviceImageViewMinLodFeaturesEXT: {type: 1000391000, sources: [VK_EXT_image_view_min_lod], features: [minLod]}
  VkPhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT: {type: 1000342000, sources: [VK_ARM_rasterization_order_attachment_access, VK_EXT_rasterization_order_attachment_access], features: [rasterizationOrderColorAttachmentAccess, rasterizationOrderDepthAttachmentAccess, rasterizationOrderStencilAttachmentAccess]}
  VkPhysicalDeviceLinearColorAttachmentFeaturesNV: {type: 1000430000, sources: [VK_NV_linear_color_attachment], features: [linearColorAttachment]}
  VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT: {type: 1000320000, sources: [VK_EXT_graphics_pipeline_library], features: [graphicsPipelineLibrary]}
  VkPhysicalDevicePipelineBinaryFeaturesKHR: {type: 1000483000, sources: [VK_KHR_pipeline_binary], features: [pipelineBinaries]}
  VkPhysicalDeviceDescriptorSetHostMappingFeaturesVALVE: {type: 1000420000, sources: [VK_VALVE_descriptor_set_host_mapping], features: [descriptorSetHostMapping]}
  VkPhysicalDeviceNestedCommandBufferFeaturesEXT: {type: 1000451000, sources: [VK_EXT_nested_command_buffer], features: [nestedCommandBuffer, nestedCommandBufferRendering, nestedCommandBufferSimultaneousUse]}
  VkPhysicalDeviceShaderModuleIdentifierFeaturesEXT: {type: 1000462000, sources: [VK_EXT_shader_module_identifier], features: [shaderModuleIdentifier]}
  VkPhysicalDeviceImageCompressionControlFeaturesEXT: {type: 1000338000, sources: [VK_EXT_image_compression_control], features: [imageCompressionControl]}
  VkPhysicalDeviceImageCompressionControlSwapchainFeaturesEXT: {type: 1000437000, sources: [VK_EXT_image_compression_control_swapchain], features: [imageCompressionControlSwapchain]}
  VkPhysicalDeviceSubpassMergeFeedbackFeaturesEXT: {type: 1000458000, sources: [VK_EXT_subpass_merge_feedback], features: [subpassMergeFeedback]}
  VkPhysicalDeviceOpacityMicromapFeaturesEXT: {type: 1000396005, sources: [VK_EXT_opacity_micromap], features: [micromap, micromapCaptureReplay, micromapHostCommands]}
  VkPhysicalDeviceDisplacementMicromapFeaturesNV: {type: 1000397000, sources: [VK_NV_displacement_micromap], features: [displacementMicromap]}
  VkPhysicalDevicePipelinePropertiesFeaturesEXT: {type: 1000372001, sources: [VK_EXT_pipeline_properties], features: [pipelinePropertiesIdentifier]}
  VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD: {type: 1000321000, sources: [VK_AMD_shader_early_and_late_fragment_tests], features: [shaderEarlyAndLateFragmentTests]}
  VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT: {type: 1000422000, sources: [VK_EXT_non_seamless_cube_map], features: [nonSeamlessCubeMap]}
  VkPhysicalDevicePipelineRobustnessFeatures: {type: 1000068001, sources: [VK_VERSION_1_4, VK_EXT_pipeline_robustness], features: [pipelineRobustness]}
  VkPhysicalDeviceImageProcessingFeaturesQCOM: {type: 1000440000, sources: [VK_QCOM_image_processing], features: [textureSampleWeighted, textureBoxFilter, textureBlockMatch]}
  VkPhysicalDeviceTilePropertiesFeaturesQCOM: {type: 1000484000, sources: [VK_QCOM_tile_properties], features: [tileProperties]}
  VkPhysicalDeviceAmigoProfilingFeaturesSEC: {type: 1000485000, sources: [VK_SEC_amigo_profiling], features: [amigoProfiling]}
  VkPhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT: {type: 1000339000, sources: [VK_EXT_attachment_feedback_loop_layout], features: [attachmentFeedbackLoopLayout]}
  VkPhysicalDeviceAddressBindingReportFeaturesEXT: {type: 1000354000, sources: [VK_EXT_device_address_binding_report], features: [reportAddressBinding]}
  VkPhysicalDeviceOpticalFlowFeaturesNV: {type: 1000464000, sources: [VK_NV_optical_flow], features: [opticalFlow]}
  VkPhysicalDeviceFaultFeaturesEXT: {type: 1000341000, sources: [VK_EXT_device_fault], features: [deviceFault, deviceFaultVendorBinary]}
  VkPhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT: {type: 1000498000, sources: [VK_EXT_pipeline_library_group_handles], features: [pipelineLibraryGroupHandles]}
  VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM: {type: 1000497000, sources: [VK_ARM_shader_core_builtins], features: [shaderCoreBuiltins]}
  VkPhysicalDeviceFrameBoundaryFeaturesEXT: {type: 1000375000, sources: [VK_EXT_frame_boundary], features: [frameBoundary]}
  VkPhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT: {type: 1000499000, sources: [VK_EXT_dynamic_rendering_unused_attachments], features: [dynamicRenderingUnusedAttachments]}
  VkPhysicalDeviceInternallySynchronizedQueuesFeaturesKHR: {type: 1000504000, sources: [VK_KHR_internally_synchronized_queues], features: [internallySynchronizedQueues]}
  VkPhysicalDeviceSwapchainMaintenance1FeaturesKHR: {type: 1000275000, sources: [VK_EXT_swapchain_maintenance1, VK_KHR_swapchain_maintenance1], features: [swapchainMaintenance1]}
  VkPhysicalDeviceDepthBiasControlFeaturesEXT: {type: 1000283000, sources: [VK_EXT_depth_bias_control], features: [depthBiasControl, leastRepresentableValueForceUnormRepresentation, floatRepresentation, depthBiasExact]}
  VkPhysicalDeviceRayTracingInvocationReorderFeaturesEXT: {type: 1000581000, sources: [VK_EXT_ray_tracing_invocation_reorder], features: [rayTracingInvocationReorder]}
  VkPhysicalDeviceRayTracingInvocationReorderFeaturesNV: {type: 1000490000, sources: [VK_NV_ray_tracing_invocation_reorder], features: [rayTracingInvocationReorder]}
  VkPhysicalDeviceExtendedSparseAddressSpaceFeaturesNV: {type: 1000492000, sources: [VK_NV_extended_sparse_address_space], features: [extendedSparseAddressSpace]}
  VkPhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM: {type: 1000488000, sources: [VK_QCOM_multiview_per_view_viewports], features: [multiviewPerViewViewports]}
  VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR: {type: 1000481000, sources: [VK_KHR_ray_tracing_position_fetch], features: [rayTracingPositionFetch]}
  VkPhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM: {type: 1000510000, sources: [VK_QCOM_multiview_per_view_render_areas], features: [multiviewPerViewRenderAreas]}
  VkPhysicalDeviceShaderObjectFeaturesEXT: {type: 1000482000, sources: [VK_EXT_shader_object], features: [shaderObject]}
  VkPhysicalDeviceShaderTileImageFeaturesEXT: {type: 1000395000, sources: [VK_EXT_shader_tile_image], features: [shaderTileImageColorReadAccess, shaderTileImageDepthReadAccess, shaderTileImageStencilReadAccess]}
  VkPhysicalDeviceExternalMemoryScreenBufferFeaturesQNX: {type: 1000529004, sources: [VK_QNX_external_memory_screen_buffer], features: [screenBufferImport]}
  VkPhysicalDeviceCooperativeMatrixFeaturesKHR: {type: 1000506000, sources: [VK_KHR_cooperative_matrix], features: [cooperativeMatrix, cooperativeMatrixRobustBufferAccess]}
  VkPhysicalDeviceShaderEnqueueFeaturesAMDX: {type: 1000134000, sources: [VK_AMDX_shader_enqueue], features: [shaderEnqueue, shaderMeshEnqueue]}
  VkPhysicalDeviceAntiLagFeaturesAMD: {type: 1000476000, sources: [VK_AMD_anti_lag], features: [antiLag]}
  VkPhysicalDeviceTileMemoryHeapFeaturesQCOM: {type: 1000547000, sources: [VK_QCOM_tile_memory_heap], features: [tileMemoryHeap]}
  VkPhysicalDeviceCubicClampFeaturesQCOM: {type: 1000521000, sources: [VK_QCOM_filter_cubic_clamp], features: [cubicRangeClamp]}
  VkPhysicalDeviceYcbcrDegammaFeaturesQCOM: {type: 1000520000, sources: [VK_QCOM_ycbcr_degamma], features: [ycbcrDegamma]}
  VkPhysicalDeviceCubicWeightsFeaturesQCOM: {type: 1000519001, sources: [VK_QCOM_filter_cubic_weights], features: [selectableCubicWeights]}
  VkPhysicalDeviceImageProcessing2FeaturesQCOM: {type: 1000518000, sources: [VK_QCOM_image_processing2], features: [textureBlockMatch2]}
  VkPhysicalDeviceDescriptorPoolOverallocationFeaturesNV: {type: 1000546000, sources: [VK_NV_descriptor_pool_overallocation], features: [descriptorPoolOverallocation]}
  VkPhysicalDevicePerStageDescriptorSetFeaturesNV: {type: 1000516000, sources: [VK_NV_per_stage_descriptor_set], features: [perStageDescriptorSet, dynamicPipelineLayout]}
  VkPhysicalDeviceExternalFormatResolveFeaturesANDROID: {type: 1000468000, sources: [VK_ANDROID_external_format_resolve], features: [externalFormatResolve]}
  VkPhysicalDeviceCudaKernelLaunchFeaturesNV: {type: 1000307003, sources: [VK_NV_cuda_kernel_launch], features: [cudaKernelLaunchFeatures]}
  VkPhysicalDeviceSchedulingControlsFeaturesARM: {type: 1000417001, sources: [VK_ARM_scheduling_controls], features: [schedulingControls]}
  VkPhysicalDeviceRelaxedLineRasterizationFeaturesIMG: {type: 1000110000, sources: [VK_IMG_relaxed_line_rasterization], features: [relaxedLineRasterization]}
  VkPhysicalDeviceRenderPassStripedFeaturesARM: {type: 1000424000, sources: [VK_ARM_render_pass_striped], features: [renderPassStriped]}
  VkPhysicalDevicePipelineOpacityMicromapFeaturesARM: {type: 1000596000, sources: [VK_ARM_pipeline_opacity_micromap], features: [pipelineOpacityMicromap]}
  VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR: {type: 1000434000, sources: [VK_KHR_shader_maximal_reconvergence], features: [shaderMaximalReconvergence]}
  VkPhysicalDeviceShaderSubgroupRotateFeatures: {type: 1000416000, sources: [VK_VERSION_1_4, VK_KHR_shader_subgroup_rotate], features: [shaderSubgroupRotate, shaderSubgroupRotateClustered]}
  VkPhysicalDeviceShaderExpectAssumeFeatures: {type: 1000544000, sources: [VK_VERSION_1_4, VK_KHR_shader_expect_assume], features: [shaderExpectAssume]}
  VkPhysicalDeviceShaderFloatControls2Features: {type: 1000528000, sources: [VK_VERSION_1_4, VK_KHR_shader_float_controls2], features: [shaderFloatControls2]}
  VkPhysicalDeviceDynamicRenderingLocalReadFeatures: {type: 1000232000, sources: [VK_VERSION_1_4, VK_KHR_dynamic_rendering_local_read], features: [dynamicRenderingLocalRead]}
  VkPhysicalDeviceShaderQuadControlFeaturesKHR: {type: 1000235000, sources: [VK_KHR_shader_quad_control], features: [shaderQuadControl]}
  VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV: {type: 1000563000, sources: [VK_NV_shader_atomic_float16_vector], features: [shaderFloat16VectorAtomics]}
  VkPhysicalDeviceMapMemoryPlacedFeaturesEXT: {type: 1000272000, sources: [VK_EXT_map_memory_placed], features: [memoryMapPlaced, memoryMapRangePlaced, memoryUnmapReserve]}
  VkPhysicalDeviceShaderBfloat16FeaturesKHR: {type: 1000141000, sources: [VK_KHR_shader_bfloat16], features: [shaderBFloat16Type, shaderBFloat16DotProduct, shaderBFloat16CooperativeMatrix]}
  VkPhysicalDeviceRawAccessChainsFeaturesNV: {type: 1000555000, sources: [VK_NV_raw_access_chains], features: [shaderRawAccessChains]}
  VkPhysicalDeviceCommandBufferInheritanceFeaturesNV: {type: 1000559000, sources: [VK_NV_command_buffer_inheritance], features: [commandBufferInheritance]}
  VkPhysicalDeviceImageAlignmentControlFeaturesMESA: {type: 1000575000, sources: [VK_MESA_image_alignment_control], features: [imageAlignmentControl]}
  VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT: {type: 1000564000, sources: [VK_EXT_shader_replicated_composites], features: [shaderReplicatedComposites]}
  VkPhysicalDevicePresentModeFifoLatestReadyFeaturesKHR: {type: 1000361000, sources: [VK_EXT_present_mode_fifo_latest_ready, VK_KHR_present_mode_fifo_latest_ready], features: [presentModeFifoLatestReady]}
  VkPhysicalDeviceCooperativeMatrix2FeaturesNV: {type: 1000593000, sources: [VK_NV_cooperative_matrix2], features: [cooperativeMatrixWorkgroupScope, cooperativeMatrixFlexibleDimensions, cooperativeMatrixReductions, cooperativeMatrixConversions, cooperativeMatrixPerElementOperations, cooperativeMatrixTensorAddressing, cooperativeMatrixBlockLoads]}
  VkPhysicalDeviceHdrVividFeaturesHUAWEI: {type: 1000590000, sources: [VK_HUAWEI_hdr_vivid], features: [hdrVivid]}
  VkPhysicalDeviceVertexAttributeRobustnessFeaturesEXT: {type: 1000608000, sources: [VK_EXT_vertex_attribute_robustness], features: [vertexAttributeRobustness]}
  VkPhysicalDeviceDenseGeometryFormatFeaturesAMDX: {type: 1000478000, sources: [VK_AMDX_dense_geometry_format], features: [denseGeometryFormat]}
  VkPhysicalDeviceDepthClampZeroOneFeaturesKHR: {type: 1000421000, sources: [VK_EXT_depth_clamp_zero_one, VK_KHR_depth_clamp_zero_one], features: [depthClampZeroOne]}
  VkPhysicalDeviceCooperativeVectorFeaturesNV: {type: 1000491000, sources: [VK_NV_cooperative_vector], features: [cooperativeVector, cooperativeVectorTraining]}
  VkPhysicalDeviceTileShadingFeaturesQCOM: {type: 1000309000, sources: [VK_QCOM_tile_shading], features: [tileShading, tileShadingFragmentStage, tileShadingColorAttachments, tileShadingDepthAttachments, tileShadingStencilAttachments, tileShadingInputAttachments, tileShadingSampledAttachments, tileShadingPerTileDraw, tileShadingPerTileDispatch, tileShadingDispatchTile, tileShadingApron, tileShadingAnisotropicApron, tileShadingAtomicOps, tileShadingImageProcessing]}
  VkPhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE: {type: 1000611000, sources: [VK_VALVE_fragment_density_map_layered], features: [fragmentDensityMapLayered]}
  VkPhysicalDevicePresentMeteringFeaturesNV: {type: 1000613001, sources: [VK_NV_present_metering], features: [presentMetering]}
  VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT: {type: 1000642000, sources: [VK_EXT_shader_uniform_buffer_unsized_array], features: [shaderUniformBufferUnsizedArray]}
  VkPhysicalDeviceFormatPackFeaturesARM: {type: 1000609000, sources: [VK_ARM_format_pack], features: [formatPack]}
  VkPhysicalDeviceTensorFeaturesARM: {type: 1000460009, sources: [VK_ARM_tensors], features: [tensorNonPacked, shaderTensorAccess, shaderStorageTensorArrayDynamicIndexing, shaderStorageTensorArrayNonUniformIndexing, descriptorBindingStorageTensorUpdateAfterBind, tensors]}
  VkPhysicalDeviceDescriptorBufferTensorFeaturesARM: {type: 1000460018, sources: [VK_ARM_tensors], features: [descriptorBufferTensorDescriptors]}
  VkPhysicalDeviceShaderFloat8FeaturesEXT: {type: 1000567000, sources: [VK_EXT_shader_float8], features: [shaderFloat8, shaderFloat8CooperativeMatrix]}
  VkPhysicalDeviceDataGraphFeaturesARM: {type: 1000507006, sources: [VK_ARM_data_graph], features: [dataGraph, dataGraphUpdateAfterBind, dataGraphSpecializationConstants, dataGraphDescriptorBuffer, dataGraphShaderModule]}
  VkPhysicalDevicePipelineCacheIncrementalModeFeaturesSEC: {type: 1000637000, sources: [VK_SEC_pipeline_cache_incremental_mode], features: [pipelineCacheIncrementalMode]}
  VkPhysicalDeviceDataGraphModelFeaturesQCOM: {type: 1000629000, sources: [VK_QCOM_data_graph_model], features: [dataGraphModel]}
  VkPhysicalDeviceShaderUntypedPointersFeaturesKHR: {type: 1000387000, sources: [VK_KHR_shader_untyped_pointers], features: [shaderUntypedPointers]}
  VkPhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE: {type: 1000390000, sources: [VK_VALVE_video_encode_rgb_conversion], features: [videoEncodeRgbConversion]}
  VkPhysicalDeviceShader64BitIndexingFeaturesEXT: {type: 1000627000, sources: [VK_EXT_shader_64bit_indexing], features: [shader64BitIndexing]}
  VkPhysicalDevicePerformanceCountersByRegionFeaturesARM: {type: 1000605000, sources: [VK_ARM_performance_counters_by_region], features: [performanceCountersByRegion]}
  VkPhysicalDeviceComputeOccupancyPriorityFeaturesNV: {type: 1000645001, sources: [VK_NV_compute_occupancy_priority], features: [computeOccupancyPriority]}
  VkPhysicalDeviceShaderLongVectorFeaturesEXT: {type: 1000635000, sources: [VK_EXT_shader_long_vector], features: [longVector]}
  VkPhysicalDeviceTextureCompressionASTC3DFeaturesEXT: {type: 1000288000, sources: [VK_EXT_texture_compression_astc_3d], features: [textureCompressionASTC_3D]}
  VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT: {type: 1000662000, sources: [VK_EXT_shader_subgroup_partitioned], features: [shaderSubgroupPartitioned]}
  VkPhysicalDeviceDescriptorHeapFeaturesEXT: {type: 1000135009, sources: [VK_EXT_descriptor_heap], features: [descriptorHeap, descriptorHeapCaptureReplay]}
