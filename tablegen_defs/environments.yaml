# What module analysis knows beyond the grammar. Alternative capabilities are joined with "|".

environments:
  vulkan:
    base: [Shader]
    # A capability that implies one of these is forbidden too.
    forbidden: [Kernel, Addresses, Groups, AtomicStorage, SampledRect]
    # These need no --spirv-ext. Each has the reason, for docs/extensions.md.
    own_extensions:
      SPV_KHR_storage_buffer_storage_class: part of Vulkan 1.1
      SPV_KHR_16bit_storage: part of Vulkan 1.1
      SPV_KHR_device_group: part of Vulkan 1.1
      SPV_KHR_multiview: part of Vulkan 1.1
      SPV_KHR_shader_draw_parameters: part of Vulkan 1.1
      SPV_KHR_8bit_storage: part of Vulkan 1.2
      SPV_KHR_float_controls: part of Vulkan 1.2
      SPV_KHR_physical_storage_buffer: part of Vulkan 1.2
      SPV_KHR_vulkan_memory_model: part of Vulkan 1.2
      SPV_EXT_descriptor_indexing: part of Vulkan 1.2
      SPV_EXT_shader_viewport_index_layer: part of Vulkan 1.2
      SPV_EXT_demote_to_helper_invocation: part of Vulkan 1.3
      SPV_KHR_integer_dot_product: part of Vulkan 1.3
      SPV_KHR_non_semantic_info: part of Vulkan 1.3
      SPV_KHR_terminate_invocation: part of Vulkan 1.3
      SPV_KHR_subgroup_rotate: part of Vulkan 1.4
      SPV_EXT_shader_image_int64: HLSL's 64-bit typed buffers and textures
      SPV_EXT_shader_stencil_export: HLSL's SV_StencilRef
      SPV_KHR_compute_shader_derivatives: HLSL's derivatives in compute shaders
      SPV_KHR_fragment_shader_barycentric: HLSL's SV_Barycentrics
      SPV_KHR_fragment_shading_rate: HLSL's SV_ShadingRate
      SPV_KHR_maximal_reconvergence: HLSL's rules for wave operations
      SPV_KHR_quad_control: HLSL's QuadAny and QuadAll
  opencl:
    base: [Kernel, Addresses]
    forbidden:
      [Shader, BindlessTextureNV, SampleMaskPostDepthCoverage, ShaderLayer, ShaderViewportIndex,
       TileImageColorReadAccessEXT, TileImageDepthReadAccessEXT, TileImageStencilReadAccessEXT]

# Extensions whose instructions another defines. Enabling one enables that one too.
builds_on:
  SPV_EXT_shader_atomic_float16_add: [SPV_EXT_shader_atomic_float_add]
  SPV_NV_shader_atomic_fp16_vector: [SPV_EXT_shader_atomic_float_add]

# Among alternatives that cost the same, these come before the grammar's order.
preferred: [GroupNonUniformBallot, ShaderLayer, ShaderViewportIndex, ShaderViewportIndexLayerEXT]

# Enumerants that may be used without what the grammar lists. Consumers ignore this bit.
waived: [MemorySemantics.AtomicCounterMemory]

# What a decoration from metadata may stand on. One that is not listed may stand on anything.
decoration_targets:
  SpecId: [scalar specialization constant]
  ConditionalINTEL: [function variant]
  FPRoundingMode: [conversion to or from a float, division or square root]
  NoSignedWrap: [wrapping operation]
  NoUnsignedWrap: [wrapping operation]
  LinkageAttributes: [function, kernel's global, shader's global]
  BuiltIn: [kernel's global, shader's global]
  Constant: [kernel's global, local variable]
  Restrict: &memory [kernel's global, shader's global, local variable, pointer parameter]
  Aliased: *memory
  Volatile: *memory
  Coherent: *memory
  RestrictPointer: *memory
  AliasedPointer: *memory
  NonWritable: &shader_global [shader's global]
  NonReadable: *shader_global
  Location: *shader_global
  Component: *shader_global
  Index: *shader_global
  Flat: *shader_global
  NoPerspective: *shader_global
  Centroid: *shader_global
  Sample: *shader_global
  Invariant: *shader_global
  DescriptorSet: *shader_global
  Binding: *shader_global
  InputAttachmentIndex: *shader_global
  ArrayStride: []
  ArrayStrideIdEXT: []
  Block: []
  BufferBlock: []
  ColMajor: []
  CPacked: []
  GLSLPacked: []
  GLSLShared: []
  MatrixStride: []
  OffsetIdEXT: []
  RowMajor: []
  UTFEncodedKHR: []

# Decorations that only allow optimizations, so that a misplaced one can be left out.
promises: [NoSignedWrap, NoUnsignedWrap, Constant, Restrict, NonWritable, NonReadable]

# Decorations of kernels that only allow optimizations. Vulkan has none of them, and does without.
kernel_hints: [Alignment, AlignmentId, Constant, FuncParamAttr, MaxByteOffset, MaxByteOffsetId]

# Capabilities by the type that an instruction declares, holds or works on. A type is i32, f16, a
# float's encoding, a vector (4xi8, or Nxi8 for any length), or `other`.
by_type:
  OpTypeInt:
    i4: Int4TypeINTEL|ArbitraryPrecisionIntegersALTERA
    i8: ""
    i16: ""
    i32: ""
    i64: Int64
    other: ArbitraryPrecisionIntegersALTERA
  OpTypeFloat: {f64: Float64}
  OpTypeVector:
    OpTypePointer: MaskedGatherScatterINTEL
    OpTypeUntypedPointerKHR: MaskedGatherScatterINTEL
  OpTypeImage: {i64: Int64ImageEXT}
  OpTypeCooperativeMatrixKHR:
    i4: Int4CooperativeMatrixINTEL
    BFloat16KHR: BFloat16CooperativeMatrixKHR
    Float8E4M3EXT: Float8CooperativeMatrixEXT
    Float8E5M2EXT: Float8CooperativeMatrixEXT
  OpDot: {NxBFloat16KHR: BFloat16DotProductKHR}
  integer dot product:
    i32: DotProductInput4x8BitPacked
    4xi8: DotProductInput4x8Bit|DotProductInputAll
    other: DotProductInputAll
  atomic: {i64: Int64Atomics, Nxf16: AtomicFloat16VectorNV}
  OpAtomicFAddEXT:
    f16: AtomicFloat16AddEXT
    f32: AtomicFloat32AddEXT
    f64: AtomicFloat64AddEXT
    Nxf16: AtomicFloat16VectorNV
  OpAtomicFMinEXT: &min_max
    f16: AtomicFloat16MinMaxEXT
    f32: AtomicFloat32MinMaxEXT
    f64: AtomicFloat64MinMaxEXT
    Nxf16: AtomicFloat16VectorNV
  OpAtomicFMaxEXT: *min_max

# A shader's images, beyond what their Dim and format need.
images:
  sampled: {arrayed Cube: SampledCubeArray}
  storage:
    1D: Image1D
    Rect: ImageRect
    Buffer: ImageBuffer
    arrayed Cube: ImageCubeArray
    multisampled: StorageImageMultisample
    arrayed multisampled: ImageMSArray

# A shader's 8- and 16-bit data, by storage class. In any other class it counts as computed with.
narrow_storage:
  8:
    StorageBuffer: StorageBuffer8BitAccess
    PhysicalStorageBuffer: StorageBuffer8BitAccess
    Uniform: UniformAndStorageBuffer8BitAccess
    PushConstant: StoragePushConstant8
  16:
    StorageBuffer: StorageBuffer16BitAccess
    PhysicalStorageBuffer: StorageBuffer16BitAccess
    Uniform: UniformAndStorageBuffer16BitAccess
    PushConstant: StoragePushConstant16
    Input: StorageInputOutput16
    Output: StorageInputOutput16
