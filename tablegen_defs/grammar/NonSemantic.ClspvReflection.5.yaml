# Written by tools/import-grammar from extinst.nonsemantic.clspvreflection.grammar.json. Do not edit.
# Copyright The Khronos Group Inc.; see LICENSE. This is not a normative version.
instructions:
  Kernel: {opcode: 1, operands: [IdRef Kernel, IdRef Name, 'IdRef? NumArguments', 'IdRef? Flags', 'IdRef? Attributes']}
  ArgumentInfo: {opcode: 2, operands: [IdRef Name, 'IdRef? Type Name', 'IdRef? Address Qualifier', 'IdRef? Access Qualifier', 'IdRef? Type Qualifier']}
  ArgumentStorageBuffer: {opcode: 3, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, 'IdRef? ArgInfo']}
  ArgumentUniform: {opcode: 4, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, 'IdRef? ArgInfo']}
  ArgumentPodStorageBuffer: {opcode: 5, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, IdRef Offset, IdRef Size, 'IdRef? ArgInfo']}
  ArgumentPodUniform: {opcode: 6, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, IdRef Offset, IdRef Size, 'IdRef? ArgInfo']}
  ArgumentPodPushConstant: {opcode: 7, operands: [IdRef Decl, IdRef Ordinal, IdRef Offset, IdRef Size, 'IdRef? ArgInfo']}
  ArgumentSampledImage: {opcode: 8, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, 'IdRef? ArgInfo']}
  ArgumentStorageImage: {opcode: 9, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, 'IdRef? ArgInfo']}
  ArgumentSampler: {opcode: 10, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, 'IdRef? ArgInfo']}
  ArgumentWorkgroup: {opcode: 11, operands: [IdRef Decl, IdRef Ordinal, IdRef SpecId, IdRef ElemSize, 'IdRef? ArgInfo']}
  SpecConstantWorkgroupSize: {opcode: 12, operands: [IdRef X, IdRef Y, IdRef Z]}
  SpecConstantGlobalOffset: {opcode: 13, operands: [IdRef X, IdRef Y, IdRef Z]}
  SpecConstantWorkDim: {opcode: 14, operands: [IdRef Dim]}
  PushConstantGlobalOffset: {opcode: 15, operands: [IdRef Offset, IdRef Size]}
  PushConstantEnqueuedLocalSize: {opcode: 16, operands: [IdRef Offset, IdRef Size]}
  PushConstantGlobalSize: {opcode: 17, operands: [IdRef Offset, IdRef Size]}
  PushConstantRegionOffset: {opcode: 18, operands: [IdRef Offset, IdRef Size]}
  PushConstantNumWorkgroups: {opcode: 19, operands: [IdRef Offset, IdRef Size]}
  PushConstantRegionGroupOffset: {opcode: 20, operands: [IdRef Offset, IdRef Size]}
  ConstantDataStorageBuffer: {opcode: 21, operands: [IdRef DescriptorSet, IdRef Binding, IdRef Data]}
  ConstantDataUniform: {opcode: 22, operands: [IdRef DescriptorSet, IdRef Binding, IdRef Data]}
  LiteralSampler: {opcode: 23, operands: [IdRef DescriptorSet, IdRef Binding, IdRef Mask]}
  PropertyRequiredWorkgroupSize: {opcode: 24, operands: [IdRef Kernel, IdRef X, IdRef Y, IdRef Z]}
  SpecConstantSubgroupMaxSize: {opcode: 25, operands: [IdRef Size]}
  ArgumentPointerPushConstant: {opcode: 26, operands: [IdRef Kernel, IdRef Ordinal, IdRef Offset, IdRef Size, 'IdRef? ArgInfo']}
  ArgumentPointerUniform: {opcode: 27, operands: [IdRef Kernel, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, IdRef Offset, IdRef Size, 'IdRef? ArgInfo']}
  ProgramScopeVariablesStorageBuffer: {opcode: 28, operands: [IdRef DescriptorSet, IdRef Binding, IdRef Data]}
  ProgramScopeVariablePointerRelocation: {opcode: 29, operands: [IdRef ObjectOffset, IdRef PointerOffset, IdRef PointerSize]}
  ImageArgumentInfoChannelOrderPushConstant: {opcode: 30, operands: [IdRef Kernel, IdRef Ordinal, IdRef Offset, IdRef Size]}
  ImageArgumentInfoChannelDataTypePushConstant: {opcode: 31, operands: [IdRef Kernel, IdRef Ordinal, IdRef Offset, IdRef Size]}
  ImageArgumentInfoChannelOrderUniform: {opcode: 32, operands: [IdRef Kernel, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, IdRef Offset, IdRef Size]}
  ImageArgumentInfoChannelDataTypeUniform: {opcode: 33, operands: [IdRef Kernel, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, IdRef Offset, IdRef Size]}
  ArgumentStorageTexelBuffer: {opcode: 34, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, 'IdRef? ArgInfo']}
  ArgumentUniformTexelBuffer: {opcode: 35, operands: [IdRef Decl, IdRef Ordinal, IdRef DescriptorSet, IdRef Binding, 'IdRef? ArgInfo']}
  ConstantDataPointerPushConstant: {opcode: 36, operands: [IdRef Offset, IdRef Size, IdRef Data]}
  ProgramScopeVariablePointerPushConstant: {opcode: 37, operands: [IdRef Offset, IdRef Size, IdRef Data]}
  PrintfInfo: {opcode: 38, operands: [IdRef PrintfID, IdRef FormatString, IdRef* ArgumentSizes]}
  PrintfBufferStorageBuffer: {opcode: 39, operands: [IdRef DescriptorSet, IdRef Binding, IdRef BufferSize]}
  PrintfBufferPointerPushConstant: {opcode: 40, operands: [IdRef Offset, IdRef Size, IdRef BufferSize]}
  NormalizedSamplerMaskPushConstant: {opcode: 41, operands: [IdRef Kernel, IdRef Ordinal, IdRef Offset, IdRef Size]}
  WorkgroupVariableSize: {opcode: 42, operands: [IdRef Variable, IdRef Size]}
kinds:
  KernelPropertyFlags:
    category: BitEnum
    enumerants:
      None: {value: 0}
      MayUsePrintf: {value: 1}
