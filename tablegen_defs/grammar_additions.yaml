# What the imported grammar lacks, in its format. tools/tablegen refuses a row once Khronos has it.

instructions:
  OpBitcastExtractEXT: {opcode: 4195, group: Conversion, operands: [IdResultType, IdResult, IdRef Base, IdRef Offset], capabilities: [BitcastExtractEXT], version: none}
  OpPredicatedLoadINTEL: {opcode: 6258, group: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Predicate, IdRef Default Value, "MemoryAccess?"], capabilities: [PredicatedIOINTEL], version: none}
  OpPredicatedStoreINTEL: {opcode: 6259, group: Memory, operands: [IdRef Pointer, IdRef Object, IdRef Predicate, "MemoryAccess?"], capabilities: [PredicatedIOINTEL], version: none}
  # Our own set, for what ClspvReflection cannot say of a program-scope buffer.
  NonSemantic.spvbackend.1/Symbol: {opcode: 1, operands: [IdRef DescriptorSet, IdRef Binding, IdRef Name, IdRef Offset, IdRef Size]}
  NonSemantic.spvbackend.1/MoreData: {opcode: 2, operands: [IdRef DescriptorSet, IdRef Binding, IdRef Data]}
  NonSemantic.spvbackend.1/RequiredSubgroupSize: {opcode: 3, operands: [IdRef Kernel, IdRef Size]}

# The grammar gives these a result, which SPIRV-Tools does not.
corrected_operands:
  OpReadPipeBlockingALTERA: [IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment]
  OpWritePipeBlockingALTERA: [IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment]

kinds:
  Capability:
    category: ValueEnum
    enumerants:
      Float6EXT: {value: 4228, extensions: [SPV_EXT_ocp_microscaling_types], version: none}
      Float4EXT: {value: 4229, extensions: [SPV_EXT_ocp_microscaling_types], version: none}
      Float8UnsignedE8M0EXT: {value: 4230, extensions: [SPV_EXT_ocp_microscaling_types], version: none}
      MXInt8EXT: {value: 4231, extensions: [SPV_EXT_ocp_microscaling_types], version: none}
      BitcastExtractEXT: {value: 4232, extensions: [SPV_EXT_ocp_microscaling_types], version: none}
      WeakLinkageAMD: {value: 5181, capabilities: [Linkage], extensions: [SPV_AMD_weak_linkage], version: none}
      PredicatedIOINTEL: {value: 6257, extensions: [SPV_INTEL_predicated_io], version: none}
      RoundedDivideSqrtINTEL: {value: 6265, extensions: [SPV_INTEL_rounded_divide_sqrt], version: none}
  FPEncoding:
    category: ValueEnum
    enumerants:
      Float6E2M3EXT: {value: 4223, capabilities: [Float6EXT], version: none}
      Float6E3M2EXT: {value: 4224, capabilities: [Float6EXT], version: none}
      Float4E2M1EXT: {value: 4225, capabilities: [Float4EXT], version: none}
      Float8UnsignedE8M0EXT: {value: 4226, capabilities: [Float8UnsignedE8M0EXT], version: none}
      MXInt8EXT: {value: 4227, capabilities: [MXInt8EXT], version: none}
  LinkageType:
    category: ValueEnum
    enumerants:
      WeakAMD: {value: 3, capabilities: [WeakLinkageAMD], version: none}

# Extensions that no row mentions, and which LLVM 22 or 23 accepts in --spirv-ext.
extensions:
  - SPV_AMD_gpu_shader_half_float
  - SPV_AMD_gpu_shader_int16
  - SPV_AMD_shader_trinary_minmax_extension
  - SPV_EXT_image_raw10_raw12
  - SPV_EXT_relaxed_printf_string_address_space
  - SPV_HUAWEI_subpass_shading
  - SPV_INTEL_16bit_atomics
  - SPV_INTEL_bfloat16_arithmetic
  - SPV_INTEL_joint_matrix
  - SPV_KHR_non_semantic_info
  - SPV_AMD_gcn_shader
  - SPV_AMD_shader_trinary_minmax
