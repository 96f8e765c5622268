# What a Vulkan host enables for what a module uses. A key is a capability, a SPIR-V extension, or
# a fact that reflection/features.py finds. `core` is the Vulkan 1.x that took in the extension.

Float64: {feature: shaderFloat64}
Int64: {feature: shaderInt64}
Int16: {feature: shaderInt16}
Float16: {feature: shaderFloat16, extension: VK_KHR_shader_float16_int8, core: 2}
Int8: {feature: shaderInt8, extension: VK_KHR_shader_float16_int8, core: 2}
Geometry: {feature: geometryShader}
Tessellation: {feature: tessellationShader}
ClipDistance: {feature: shaderClipDistance}
CullDistance: {feature: shaderCullDistance}
SampleRateShading: {feature: sampleRateShading}
InterpolationFunction: {feature: sampleRateShading}
ImageGatherExtended: {feature: shaderImageGatherExtended}
ImageCubeArray: {feature: imageCubeArray}
SampledCubeArray: {feature: imageCubeArray}
StorageImageMultisample: {feature: shaderStorageImageMultisample}
ImageMSArray: {feature: shaderStorageImageMultisample}
StorageImageReadWithoutFormat: {feature: shaderStorageImageReadWithoutFormat}
StorageImageWriteWithoutFormat: {feature: shaderStorageImageWriteWithoutFormat}
SparseResidency: {feature: shaderResourceResidency}
MinLod: {feature: shaderResourceMinLod}
MultiViewport: {feature: multiViewport}
MultiView: {feature: multiview}
DrawParameters: {feature: shaderDrawParameters}
ShaderLayer: {feature: shaderOutputLayer}
ShaderViewportIndex: {feature: shaderOutputViewportIndex}
VariablePointers: {feature: variablePointers}
VariablePointersStorageBuffer: {feature: variablePointersStorageBuffer}
StorageBuffer16BitAccess: {feature: storageBuffer16BitAccess}
UniformAndStorageBuffer16BitAccess: {feature: uniformAndStorageBuffer16BitAccess}
StoragePushConstant16: {feature: storagePushConstant16}
StorageInputOutput16: {feature: storageInputOutput16}
StorageBuffer8BitAccess: {feature: storageBuffer8BitAccess, extension: VK_KHR_8bit_storage, core: 2}
UniformAndStorageBuffer8BitAccess: {feature: uniformAndStorageBuffer8BitAccess, extension: VK_KHR_8bit_storage, core: 2}
StoragePushConstant8: {feature: storagePushConstant8, extension: VK_KHR_8bit_storage, core: 2}
RuntimeDescriptorArray: {feature: runtimeDescriptorArray, extension: VK_EXT_descriptor_indexing, core: 2}
UniformBufferArrayDynamicIndexing: {feature: shaderUniformBufferArrayDynamicIndexing}
SampledImageArrayDynamicIndexing: {feature: shaderSampledImageArrayDynamicIndexing}
StorageBufferArrayDynamicIndexing: {feature: shaderStorageBufferArrayDynamicIndexing}
StorageImageArrayDynamicIndexing: {feature: shaderStorageImageArrayDynamicIndexing}
InputAttachmentArrayDynamicIndexing: {feature: shaderInputAttachmentArrayDynamicIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
UniformTexelBufferArrayDynamicIndexing: {feature: shaderUniformTexelBufferArrayDynamicIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
StorageTexelBufferArrayDynamicIndexing: {feature: shaderStorageTexelBufferArrayDynamicIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
UniformBufferArrayNonUniformIndexing: {feature: shaderUniformBufferArrayNonUniformIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
SampledImageArrayNonUniformIndexing: {feature: shaderSampledImageArrayNonUniformIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
StorageBufferArrayNonUniformIndexing: {feature: shaderStorageBufferArrayNonUniformIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
StorageImageArrayNonUniformIndexing: {feature: shaderStorageImageArrayNonUniformIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
InputAttachmentArrayNonUniformIndexing: {feature: shaderInputAttachmentArrayNonUniformIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
UniformTexelBufferArrayNonUniformIndexing: {feature: shaderUniformTexelBufferArrayNonUniformIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
StorageTexelBufferArrayNonUniformIndexing: {feature: shaderStorageTexelBufferArrayNonUniformIndexing, extension: VK_EXT_descriptor_indexing, core: 2}
VulkanMemoryModel: {feature: vulkanMemoryModel, extension: VK_KHR_vulkan_memory_model, core: 2}
VulkanMemoryModelDeviceScope: {feature: vulkanMemoryModelDeviceScope, extension: VK_KHR_vulkan_memory_model, core: 2}
PhysicalStorageBufferAddresses: {feature: bufferDeviceAddress, extension: VK_KHR_buffer_device_address, core: 2}
DemoteToHelperInvocation: {feature: shaderDemoteToHelperInvocation, extension: VK_EXT_shader_demote_to_helper_invocation, core: 3}
DotProduct: {feature: shaderIntegerDotProduct, extension: VK_KHR_shader_integer_dot_product, core: 3}
GroupNonUniformRotateKHR: {feature: shaderSubgroupRotate, extension: VK_KHR_shader_subgroup_rotate, core: 4}
FloatControls2: {feature: shaderFloatControls2, extension: VK_KHR_shader_float_controls2, core: 4}
ExpectAssumeKHR: {feature: shaderExpectAssume, extension: VK_KHR_shader_expect_assume, core: 4}
CooperativeMatrixKHR: {feature: cooperativeMatrix, extension: VK_KHR_cooperative_matrix}
Int64ImageEXT: {feature: shaderImageInt64Atomics, extension: VK_EXT_shader_image_atomic_int64}
QuadControlKHR: {feature: shaderQuadControl, extension: VK_KHR_shader_quad_control}
BFloat16TypeKHR: {feature: shaderBFloat16Type, extension: VK_KHR_shader_bfloat16}
BFloat16DotProductKHR: {feature: shaderBFloat16DotProduct, extension: VK_KHR_shader_bfloat16}
BFloat16CooperativeMatrixKHR: {feature: shaderBFloat16CooperativeMatrix, extension: VK_KHR_shader_bfloat16}
Float8EXT: {feature: shaderFloat8, extension: VK_EXT_shader_float8}
LongVectorEXT: {feature: longVector, extension: VK_EXT_shader_long_vector}
UntypedPointersKHR: {feature: shaderUntypedPointers, extension: VK_KHR_shader_untyped_pointers}
ComputeDerivativeGroupQuadsKHR: {feature: computeDerivativeGroupQuads, extension: VK_KHR_compute_shader_derivatives}
ComputeDerivativeGroupLinearKHR: {feature: computeDerivativeGroupLinear, extension: VK_KHR_compute_shader_derivatives}
FragmentBarycentricKHR: {feature: fragmentShaderBarycentric, extension: VK_KHR_fragment_shader_barycentric}
WorkgroupMemoryExplicitLayoutKHR: {feature: workgroupMemoryExplicitLayout, extension: VK_KHR_workgroup_memory_explicit_layout}
RayQueryKHR: {feature: rayQuery, extension: VK_KHR_ray_query}
ShaderClockKHR: {feature: shaderSubgroupClock, extension: VK_KHR_shader_clock}
SignedZeroInfNanPreserve: {extension: VK_KHR_shader_float_controls, core: 2}
SPV_KHR_float_controls: {extension: VK_KHR_shader_float_controls, core: 2}
SPV_KHR_non_semantic_info: {extension: VK_KHR_shader_non_semantic_info, core: 3}
SPV_KHR_terminate_invocation: {feature: shaderTerminateInvocation, extension: VK_KHR_shader_terminate_invocation, core: 3}
SPV_KHR_maximal_reconvergence: {feature: shaderMaximalReconvergence, extension: VK_KHR_shader_maximal_reconvergence}
SPV_EXT_shader_stencil_export: {extension: VK_EXT_shader_stencil_export}
SPV_EXT_shader_viewport_index_layer: {extension: VK_EXT_shader_viewport_index_layer, core: 2}
SPV_NV_shader_subgroup_partitioned: {extension: VK_NV_shader_subgroup_partitioned}
SPV_GOOGLE_hlsl_functionality1: {extension: VK_GOOGLE_hlsl_functionality1}
SPV_GOOGLE_user_type: {extension: VK_GOOGLE_user_type}
SPIR-V 1.4: {extension: VK_KHR_spirv_1_4, core: 2}
scalar layout: {feature: scalarBlockLayout, extension: VK_EXT_scalar_block_layout, core: 2}
extended group types: {feature: shaderSubgroupExtendedTypes, extension: VK_KHR_shader_subgroup_extended_types, core: 2}
initialized workgroup memory: {feature: shaderZeroInitializeWorkgroupMemory, extension: VK_KHR_zero_initialize_workgroup_memory, core: 3}
mode LocalSizeId: {feature: maintenance4, extension: VK_KHR_maintenance4, core: 3}
stores Vertex: {feature: vertexPipelineStoresAndAtomics}
stores Fragment: {feature: fragmentStoresAndAtomics}
atomic i64 StorageBuffer: {feature: shaderBufferInt64Atomics, extension: VK_KHR_shader_atomic_int64, core: 2}
atomic f16 StorageBuffer: {feature: shaderBufferFloat16Atomics, extension: VK_EXT_shader_atomic_float2}
atomic add f16 StorageBuffer: {feature: shaderBufferFloat16AtomicAdd, extension: VK_EXT_shader_atomic_float2}
atomic minmax f16 StorageBuffer: {feature: shaderBufferFloat16AtomicMinMax, extension: VK_EXT_shader_atomic_float2}
atomic f32 StorageBuffer: {feature: shaderBufferFloat32Atomics, extension: VK_EXT_shader_atomic_float}
atomic add f32 StorageBuffer: {feature: shaderBufferFloat32AtomicAdd, extension: VK_EXT_shader_atomic_float}
atomic minmax f32 StorageBuffer: {feature: shaderBufferFloat32AtomicMinMax, extension: VK_EXT_shader_atomic_float2}
atomic f64 StorageBuffer: {feature: shaderBufferFloat64Atomics, extension: VK_EXT_shader_atomic_float}
atomic add f64 StorageBuffer: {feature: shaderBufferFloat64AtomicAdd, extension: VK_EXT_shader_atomic_float}
atomic minmax f64 StorageBuffer: {feature: shaderBufferFloat64AtomicMinMax, extension: VK_EXT_shader_atomic_float2}
atomic i64 Workgroup: {feature: shaderSharedInt64Atomics, extension: VK_KHR_shader_atomic_int64, core: 2}
atomic f16 Workgroup: {feature: shaderSharedFloat16Atomics, extension: VK_EXT_shader_atomic_float2}
atomic add f16 Workgroup: {feature: shaderSharedFloat16AtomicAdd, extension: VK_EXT_shader_atomic_float2}
atomic minmax f16 Workgroup: {feature: shaderSharedFloat16AtomicMinMax, extension: VK_EXT_shader_atomic_float2}
atomic f32 Workgroup: {feature: shaderSharedFloat32Atomics, extension: VK_EXT_shader_atomic_float}
atomic add f32 Workgroup: {feature: shaderSharedFloat32AtomicAdd, extension: VK_EXT_shader_atomic_float}
atomic minmax f32 Workgroup: {feature: shaderSharedFloat32AtomicMinMax, extension: VK_EXT_shader_atomic_float2}
atomic f64 Workgroup: {feature: shaderSharedFloat64Atomics, extension: VK_EXT_shader_atomic_float}
atomic add f64 Workgroup: {feature: shaderSharedFloat64AtomicAdd, extension: VK_EXT_shader_atomic_float}
atomic minmax f64 Workgroup: {feature: shaderSharedFloat64AtomicMinMax, extension: VK_EXT_shader_atomic_float2}
atomic i64 Image: {feature: shaderImageInt64Atomics, extension: VK_EXT_shader_image_atomic_int64}
atomic f32 Image: {feature: shaderImageFloat32Atomics, extension: VK_EXT_shader_atomic_float}
atomic add f32 Image: {feature: shaderImageFloat32AtomicAdd, extension: VK_EXT_shader_atomic_float}
atomic minmax f32 Image: {feature: shaderImageFloat32AtomicMinMax, extension: VK_EXT_shader_atomic_float2}
