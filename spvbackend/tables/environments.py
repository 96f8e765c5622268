"""Written by tools/tablegen from tablegen_defs/environments.yaml. Do not edit."""

BASE: dict[str, tuple[str, ...]] = {
    'vulkan': ('Shader',),
    'opencl': ('Kernel', 'Addresses'),
}

FORBIDDEN: dict[str, tuple[str, ...]] = {
    'vulkan': ('Kernel', 'Addresses', 'Groups', 'AtomicStorage', 'SampledRect'),
    'opencl': ('Shader', 'BindlessTextureNV', 'SampleMaskPostDepthCoverage', 'ShaderLayer', 'ShaderViewportIndex', 'TileImageColorReadAccessEXT', 'TileImageDepthReadAccessEXT', 'TileImageStencilReadAccessEXT'),
}

OWN_EXTENSIONS: dict[str, tuple[str, ...]] = {
    'vulkan': ('SPV_KHR_storage_buffer_storage_class', 'SPV_KHR_16bit_storage', 'SPV_KHR_device_group', 'SPV_KHR_multiview', 'SPV_KHR_shader_draw_parameters', 'SPV_KHR_8bit_storage', 'SPV_KHR_float_controls', 'SPV_KHR_physical_storage_buffer', 'SPV_KHR_vulkan_memory_model', 'SPV_EXT_descriptor_indexing', 'SPV_EXT_shader_viewport_index_layer', 'SPV_EXT_demote_to_helper_invocation', 'SPV_KHR_integer_dot_product', 'SPV_KHR_non_semantic_info', 'SPV_KHR_terminate_invocation', 'SPV_KHR_subgroup_rotate', 'SPV_EXT_shader_image_int64', 'SPV_EXT_shader_stencil_export', 'SPV_KHR_compute_shader_derivatives', 'SPV_KHR_fragment_shader_barycentric', 'SPV_KHR_fragment_shading_rate', 'SPV_KHR_maximal_reconvergence', 'SPV_KHR_quad_control'),
    'opencl': (),
}

BUILDS_ON: dict[str, list[str]] = {
    'SPV_EXT_shader_atomic_float16_add': ['SPV_EXT_shader_atomic_float_add'],
    'SPV_NV_shader_atomic_fp16_vector': ['SPV_EXT_shader_atomic_float_add'],
}

PREFERRED: tuple[str, ...] = ('GroupNonUniformBallot', 'ShaderLayer', 'ShaderViewportIndex', 'ShaderViewportIndexLayerEXT')

WAIVED: tuple[str, ...] = ('MemorySemantics.AtomicCounterMemory',)

DECORATION_TARGETS: dict[str, list[str]] = {
    'SpecId': ['scalar specialization constant'],
    'ConditionalINTEL': ['function variant'],
    'FPRoundingMode': ['conversion to or from a float', 'division or square root'],
    'NoSignedWrap': ['wrapping operation'],
    'NoUnsignedWrap': ['wrapping operation'],
    'LinkageAttributes': ['function', "kernel's global", "shader's global"],
    'BuiltIn': ["kernel's global", "shader's global"],
    'Constant': ["kernel's global", 'local variable'],
    'Restrict': ["kernel's global", "shader's global", 'local variable', 'pointer parameter'],
    'Aliased': ["kernel's global", "shader's global", 'local variable', 'pointer parameter'],
    'Volatile': ["kernel's global", "shader's global", 'local variable', 'pointer parameter'],
    'Coherent': ["kernel's global", "shader's global", 'local variable', 'pointer parameter'],
    'RestrictPointer': ["kernel's global", "shader's global", 'local variable', 'pointer parameter'],
    'AliasedPointer': ["kernel's global", "shader's global", 'local variable', 'pointer parameter'],
    'NonWritable': ["shader's global"],
    'NonReadable': ["shader's global"],
    'Location': ["shader's global"],
    'Component': ["shader's global"],
    'Index': ["shader's global"],
    'Flat': ["shader's global"],
    'NoPerspective': ["shader's global"],
    'Centroid': ["shader's global"],
    'Sample': ["shader's global"],
    'Invariant': ["shader's global"],
    'DescriptorSet': ["shader's global"],
    'Binding': ["shader's global"],
    'InputAttachmentIndex': ["shader's global"],
    'ArrayStride': [],
    'ArrayStrideIdEXT': [],
    'Block': [],
    'BufferBlock': [],
    'ColMajor': [],
    'CPacked': [],
    'GLSLPacked': [],
    'GLSLShared': [],
    'MatrixStride': [],
    'OffsetIdEXT': [],
    'RowMajor': [],
    'UTFEncodedKHR': [],
}

PROMISES: tuple[str, ...] = ('NoSignedWrap', 'NoUnsignedWrap', 'Constant', 'Restrict', 'NonWritable', 'NonReadable')

KERNEL_HINTS: tuple[str, ...] = ('Alignment', 'AlignmentId', 'Constant', 'FuncParamAttr', 'MaxByteOffset', 'MaxByteOffsetId')

BY_TYPE: dict[str, dict[str, str]] = {
    'OpTypeInt': {'i4': 'Int4TypeINTEL|ArbitraryPrecisionIntegersALTERA', 'i8': '', 'i16': '', 'i32': '', 'i64': 'Int64', 'other': 'ArbitraryPrecisionIntegersALTERA'},
    'OpTypeFloat': {'f64': 'Float64'},
    'OpTypeVector': {'OpTypePointer': 'MaskedGatherScatterINTEL', 'OpTypeUntypedPointerKHR': 'MaskedGatherScatterINTEL'},
    'OpTypeImage': {'i64': 'Int64ImageEXT'},
    'OpTypeCooperativeMatrixKHR': {'i4': 'Int4CooperativeMatrixINTEL', 'BFloat16KHR': 'BFloat16CooperativeMatrixKHR', 'Float8E4M3EXT': 'Float8CooperativeMatrixEXT', 'Float8E5M2EXT': 'Float8CooperativeMatrixEXT'},
    'OpDot': {'NxBFloat16KHR': 'BFloat16DotProductKHR'},
    'integer dot product': {'i32': 'DotProductInput4x8BitPacked', '4xi8': 'DotProductInput4x8Bit|DotProductInputAll', 'other': 'DotProductInputAll'},
    'atomic': {'i64': 'Int64Atomics', 'Nxf16': 'AtomicFloat16VectorNV'},
    'OpAtomicFAddEXT': {'f16': 'AtomicFloat16AddEXT', 'f32': 'AtomicFloat32AddEXT', 'f64': 'AtomicFloat64AddEXT', 'Nxf16': 'AtomicFloat16VectorNV'},
    'OpAtomicFMinEXT': {'f16': 'AtomicFloat16MinMaxEXT', 'f32': 'AtomicFloat32MinMaxEXT', 'f64': 'AtomicFloat64MinMaxEXT', 'Nxf16': 'AtomicFloat16VectorNV'},
    'OpAtomicFMaxEXT': {'f16': 'AtomicFloat16MinMaxEXT', 'f32': 'AtomicFloat32MinMaxEXT', 'f64': 'AtomicFloat64MinMaxEXT', 'Nxf16': 'AtomicFloat16VectorNV'},
}

IMAGES: dict[str, dict[str, str]] = {
    'sampled': {'arrayed Cube': 'SampledCubeArray'},
    'storage': {'1D': 'Image1D', 'Rect': 'ImageRect', 'Buffer': 'ImageBuffer', 'arrayed Cube': 'ImageCubeArray', 'multisampled': 'StorageImageMultisample', 'arrayed multisampled': 'ImageMSArray'},
}

NARROW_STORAGE: dict[int, dict[str, str]] = {
    8: {'StorageBuffer': 'StorageBuffer8BitAccess', 'PhysicalStorageBuffer': 'StorageBuffer8BitAccess', 'Uniform': 'UniformAndStorageBuffer8BitAccess', 'PushConstant': 'StoragePushConstant8'},
    16: {'StorageBuffer': 'StorageBuffer16BitAccess', 'PhysicalStorageBuffer': 'StorageBuffer16BitAccess', 'Uniform': 'UniformAndStorageBuffer16BitAccess', 'PushConstant': 'StoragePushConstant16', 'Input': 'StorageInputOutput16', 'Output': 'StorageInputOutput16'},
}
