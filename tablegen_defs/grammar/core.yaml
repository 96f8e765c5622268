# Written by tools/import-grammar from spirv.core.grammar.json. Do not edit.
# Copyright The Khronos Group Inc.; see LICENSE. This is not a normative version.
instructions:
  OpNop: {opcode: 0, group: Miscellaneous}
  OpUndef: {opcode: 1, group: Miscellaneous, operands: [IdResultType, IdResult]}
  OpSourceContinued: {opcode: 2, group: Debug, operands: [LiteralString Continued Source]}
  OpSource: {opcode: 3, group: Debug, operands: [SourceLanguage, LiteralInteger Version, 'IdRef? File', 'LiteralString? Source']}
  OpSourceExtension: {opcode: 4, group: Debug, operands: [LiteralString Extension]}
  OpName: {opcode: 5, group: Debug, operands: [IdRef Target, LiteralString Name]}
  OpMemberName: {opcode: 6, group: Debug, operands: [IdRef Type, LiteralInteger Member, LiteralString Name]}
  OpString: {opcode: 7, group: Debug, operands: [IdResult, LiteralString String]}
  OpLine: {opcode: 8, group: Debug, operands: [IdRef File, LiteralInteger Line, LiteralInteger Column]}
  OpExtension: {opcode: 10, group: Extension, operands: [LiteralString Name]}
  OpExtInstImport: {opcode: 11, group: Extension, operands: [IdResult, LiteralString Name]}
  OpExtInst: {opcode: 12, group: Extension, operands: [IdResultType, IdResult, IdRef Set, LiteralExtInstInteger Instruction, IdRef* Operand 1]}
  OpMemoryModel: {opcode: 14, group: Mode-Setting, operands: [AddressingModel, MemoryModel]}
  OpEntryPoint: {opcode: 15, group: Mode-Setting, operands: [ExecutionModel, IdRef Entry Point, LiteralString Name, IdRef* Interface]}
  OpExecutionMode: {opcode: 16, group: Mode-Setting, operands: [IdRef Entry Point, ExecutionMode Mode]}
  OpCapability: {opcode: 17, group: Mode-Setting, operands: [Capability Capability]}
  OpTypeVoid: {opcode: 19, group: Type-Declaration, operands: [IdResult]}
  OpTypeBool: {opcode: 20, group: Type-Declaration, operands: [IdResult]}
  OpTypeInt: {opcode: 21, group: Type-Declaration, operands: [IdResult, LiteralInteger Width, LiteralInteger Signedness]}
  OpTypeFloat: {opcode: 22, group: Type-Declaration, operands: [IdResult, LiteralInteger Width, 'FPEncoding? Floating Point Encoding']}
  OpTypeVector: {opcode: 23, group: Type-Declaration, operands: [IdResult, IdRef Component Type, LiteralInteger Component Count]}
  OpTypeMatrix: {opcode: 24, group: Type-Declaration, operands: [IdResult, IdRef Column Type, LiteralInteger Column Count], capabilities: [Matrix]}
  OpTypeImage: {opcode: 25, group: Type-Declaration, operands: [IdResult, IdRef Sampled Type, Dim, LiteralInteger Depth, LiteralInteger Arrayed, LiteralInteger MS, LiteralInteger Sampled, ImageFormat, 'AccessQualifier?']}
  OpTypeSampler: {opcode: 26, group: Type-Declaration, operands: [IdResult]}
  OpTypeSampledImage: {opcode: 27, group: Type-Declaration, operands: [IdResult, IdRef Image Type]}
  OpTypeArray: {opcode: 28, group: Type-Declaration, operands: [IdResult, IdRef Element Type, IdRef Length]}
  OpTypeRuntimeArray: {opcode: 29, group: Type-Declaration, operands: [IdResult, IdRef Element Type], capabilities: [Shader]}
  OpTypeStruct: {opcode: 30, group: Type-Declaration, operands: [IdResult, IdRef* Member 0 type]}
  OpTypeOpaque: {opcode: 31, group: Type-Declaration, operands: [IdResult, LiteralString The name of the opaque type.], capabilities: [Kernel]}
  OpTypePointer: {opcode: 32, group: Type-Declaration, operands: [IdResult, StorageClass, IdRef Type]}
  OpTypeFunction: {opcode: 33, group: Type-Declaration, operands: [IdResult, IdRef Return Type, IdRef* Parameter 0 Type]}
  OpTypeEvent: {opcode: 34, group: Type-Declaration, operands: [IdResult], capabilities: [Kernel]}
  OpTypeDeviceEvent: {opcode: 35, group: Type-Declaration, operands: [IdResult], capabilities: [DeviceEnqueue]}
  OpTypeReserveId: {opcode: 36, group: Type-Declaration, operands: [IdResult], capabilities: [Pipes]}
  OpTypeQueue: {opcode: 37, group: Type-Declaration, operands: [IdResult], capabilities: [DeviceEnqueue]}
  OpTypePipe: {opcode: 38, group: Type-Declaration, operands: [IdResult, AccessQualifier Qualifier], capabilities: [Pipes]}
  OpTypeForwardPointer: {opcode: 39, group: Type-Declaration, operands: [IdRef Pointer Type, StorageClass], capabilities: [Addresses, PhysicalStorageBufferAddresses]}
  OpConstantTrue: {opcode: 41, group: Constant-Creation, operands: [IdResultType, IdResult]}
  OpConstantFalse: {opcode: 42, group: Constant-Creation, operands: [IdResultType, IdResult]}
  OpConstant: {opcode: 43, group: Constant-Creation, operands: [IdResultType, IdResult, LiteralContextDependentNumber Value]}
  OpConstantComposite: {opcode: 44, group: Constant-Creation, operands: [IdResultType, IdResult, IdRef* Constituents]}
  OpConstantSampler: {opcode: 45, group: Constant-Creation, operands: [IdResultType, IdResult, SamplerAddressingMode, LiteralInteger Param, SamplerFilterMode], capabilities: [LiteralSampler]}
  OpConstantNull: {opcode: 46, group: Constant-Creation, operands: [IdResultType, IdResult]}
  OpSpecConstantTrue: {opcode: 48, group: Constant-Creation, operands: [IdResultType, IdResult]}
  OpSpecConstantFalse: {opcode: 49, group: Constant-Creation, operands: [IdResultType, IdResult]}
  OpSpecConstant: {opcode: 50, group: Constant-Creation, operands: [IdResultType, IdResult, LiteralContextDependentNumber Value]}
  OpSpecConstantComposite: {opcode: 51, group: Constant-Creation, operands: [IdResultType, IdResult, IdRef* Constituents]}
  OpSpecConstantOp: {opcode: 52, group: Constant-Creation, operands: [IdResultType, IdResult, LiteralSpecConstantOpInteger Opcode]}
  OpFunction: {opcode: 54, group: Function, operands: [IdResultType, IdResult, FunctionControl, IdRef Function Type]}
  OpFunctionParameter: {opcode: 55, group: Function, operands: [IdResultType, IdResult]}
  OpFunctionEnd: {opcode: 56, group: Function}
  OpFunctionCall: {opcode: 57, group: Function, operands: [IdResultType, IdResult, IdRef Function, IdRef* Argument 0]}
  OpVariable: {opcode: 59, group: Memory, operands: [IdResultType, IdResult, StorageClass, 'IdRef? Initializer']}
  OpImageTexelPointer: {opcode: 60, group: Memory, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Sample]}
  OpLoad: {opcode: 61, group: Memory, operands: [IdResultType, IdResult, IdRef Pointer, 'MemoryAccess?']}
  OpStore: {opcode: 62, group: Memory, operands: [IdRef Pointer, IdRef Object, 'MemoryAccess?']}
  OpCopyMemory: {opcode: 63, group: Memory, operands: [IdRef Target, IdRef Source, 'MemoryAccess?', 'MemoryAccess?']}
  OpCopyMemorySized: {opcode: 64, group: Memory, operands: [IdRef Target, IdRef Source, IdRef Size, 'MemoryAccess?', 'MemoryAccess?'], capabilities: [Addresses, UntypedPointersKHR]}
  OpAccessChain: {opcode: 65, group: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef* Indexes]}
  OpInBoundsAccessChain: {opcode: 66, group: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef* Indexes]}
  OpPtrAccessChain: {opcode: 67, group: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [Addresses, VariablePointers, VariablePointersStorageBuffer, PhysicalStorageBufferAddresses]}
  OpArrayLength: {opcode: 68, group: Memory, operands: [IdResultType, IdResult, IdRef Structure, LiteralInteger Array member], capabilities: [Shader]}
  OpGenericPtrMemSemantics: {opcode: 69, group: Memory, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel]}
  OpInBoundsPtrAccessChain: {opcode: 70, group: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [Addresses]}
  OpDecorate: {opcode: 71, group: Annotation, operands: [IdRef Target, Decoration]}
  OpMemberDecorate: {opcode: 72, group: Annotation, operands: [IdRef Structure Type, LiteralInteger Member, Decoration]}
  OpDecorationGroup: {opcode: 73, group: Annotation, operands: [IdResult]}
  OpGroupDecorate: {opcode: 74, group: Annotation, operands: [IdRef Decoration Group, IdRef* Targets]}
  OpGroupMemberDecorate: {opcode: 75, group: Annotation, operands: [IdRef Decoration Group, PairIdRefLiteralInteger* Targets]}
  OpVectorExtractDynamic: {opcode: 77, group: Composite, operands: [IdResultType, IdResult, IdRef Vector, IdRef Index]}
  OpVectorInsertDynamic: {opcode: 78, group: Composite, operands: [IdResultType, IdResult, IdRef Vector, IdRef Component, IdRef Index]}
  OpVectorShuffle: {opcode: 79, group: Composite, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, LiteralInteger* Components]}
  OpCompositeConstruct: {opcode: 80, group: Composite, operands: [IdResultType, IdResult, IdRef* Constituents]}
  OpCompositeExtract: {opcode: 81, group: Composite, operands: [IdResultType, IdResult, IdRef Composite, LiteralInteger* Indexes]}
  OpCompositeInsert: {opcode: 82, group: Composite, operands: [IdResultType, IdResult, IdRef Object, IdRef Composite, LiteralInteger* Indexes]}
  OpCopyObject: {opcode: 83, group: Composite, operands: [IdResultType, IdResult, IdRef Operand]}
  OpTranspose: {opcode: 84, group: Composite, operands: [IdResultType, IdResult, IdRef Matrix], capabilities: [Matrix]}
  OpSampledImage: {opcode: 86, group: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Sampler]}
  OpImageSampleImplicitLod: {opcode: 87, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [Shader]}
  OpImageSampleExplicitLod: {opcode: 88, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands]}
  OpImageSampleDrefImplicitLod: {opcode: 89, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [Shader]}
  OpImageSampleDrefExplicitLod: {opcode: 90, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, ImageOperands], capabilities: [Shader]}
  OpImageSampleProjImplicitLod: {opcode: 91, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [Shader]}
  OpImageSampleProjExplicitLod: {opcode: 92, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [Shader]}
  OpImageSampleProjDrefImplicitLod: {opcode: 93, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [Shader]}
  OpImageSampleProjDrefExplicitLod: {opcode: 94, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, ImageOperands], capabilities: [Shader]}
  OpImageFetch: {opcode: 95, group: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, 'ImageOperands?']}
  OpImageGather: {opcode: 96, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Component, 'ImageOperands?'], capabilities: [Shader]}
  OpImageDrefGather: {opcode: 97, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [Shader]}
  OpImageRead: {opcode: 98, group: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, 'ImageOperands?']}
  OpImageWrite: {opcode: 99, group: Image, operands: [IdRef Image, IdRef Coordinate, IdRef Texel, 'ImageOperands?']}
  OpImage: {opcode: 100, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image]}
  OpImageQueryFormat: {opcode: 101, group: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel]}
  OpImageQueryOrder: {opcode: 102, group: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel]}
  OpImageQuerySizeLod: {opcode: 103, group: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Level of Detail], capabilities: [Kernel, ImageQuery]}
  OpImageQuerySize: {opcode: 104, group: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery]}
  OpImageQueryLod: {opcode: 105, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate], capabilities: [ImageQuery]}
  OpImageQueryLevels: {opcode: 106, group: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery]}
  OpImageQuerySamples: {opcode: 107, group: Image, operands: [IdResultType, IdResult, IdRef Image], capabilities: [Kernel, ImageQuery]}
  OpConvertFToU: {opcode: 109, group: Conversion, operands: [IdResultType, IdResult, IdRef Float Value]}
  OpConvertFToS: {opcode: 110, group: Conversion, operands: [IdResultType, IdResult, IdRef Float Value]}
  OpConvertSToF: {opcode: 111, group: Conversion, operands: [IdResultType, IdResult, IdRef Signed Value]}
  OpConvertUToF: {opcode: 112, group: Conversion, operands: [IdResultType, IdResult, IdRef Unsigned Value]}
  OpUConvert: {opcode: 113, group: Conversion, operands: [IdResultType, IdResult, IdRef Unsigned Value]}
  OpSConvert: {opcode: 114, group: Conversion, operands: [IdResultType, IdResult, IdRef Signed Value]}
  OpFConvert: {opcode: 115, group: Conversion, operands: [IdResultType, IdResult, IdRef Float Value]}
  OpQuantizeToF16: {opcode: 116, group: Conversion, operands: [IdResultType, IdResult, IdRef Value], capabilities: [Shader]}
  OpConvertPtrToU: {opcode: 117, group: Conversion, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Addresses, PhysicalStorageBufferAddresses]}
  OpSatConvertSToU: {opcode: 118, group: Conversion, operands: [IdResultType, IdResult, IdRef Signed Value], capabilities: [Kernel]}
  OpSatConvertUToS: {opcode: 119, group: Conversion, operands: [IdResultType, IdResult, IdRef Unsigned Value], capabilities: [Kernel]}
  OpConvertUToPtr: {opcode: 120, group: Conversion, operands: [IdResultType, IdResult, IdRef Integer Value], capabilities: [Addresses, PhysicalStorageBufferAddresses]}
  OpPtrCastToGeneric: {opcode: 121, group: Conversion, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel]}
  OpGenericCastToPtr: {opcode: 122, group: Conversion, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Kernel]}
  OpGenericCastToPtrExplicit: {opcode: 123, group: Conversion, operands: [IdResultType, IdResult, IdRef Pointer, StorageClass Storage], capabilities: [Kernel]}
  OpBitcast: {opcode: 124, group: Conversion, operands: [IdResultType, IdResult, IdRef Operand]}
  OpSNegate: {opcode: 126, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand]}
  OpFNegate: {opcode: 127, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand]}
  OpIAdd: {opcode: 128, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFAdd: {opcode: 129, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpISub: {opcode: 130, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFSub: {opcode: 131, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpIMul: {opcode: 132, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFMul: {opcode: 133, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpUDiv: {opcode: 134, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpSDiv: {opcode: 135, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFDiv: {opcode: 136, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpUMod: {opcode: 137, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpSRem: {opcode: 138, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpSMod: {opcode: 139, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFRem: {opcode: 140, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFMod: {opcode: 141, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpVectorTimesScalar: {opcode: 142, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector, IdRef Scalar]}
  OpMatrixTimesScalar: {opcode: 143, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Scalar], capabilities: [Matrix]}
  OpVectorTimesMatrix: {opcode: 144, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector, IdRef Matrix], capabilities: [Matrix]}
  OpMatrixTimesVector: {opcode: 145, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Vector], capabilities: [Matrix]}
  OpMatrixTimesMatrix: {opcode: 146, group: Arithmetic, operands: [IdResultType, IdResult, IdRef LeftMatrix, IdRef RightMatrix], capabilities: [Matrix]}
  OpOuterProduct: {opcode: 147, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2], capabilities: [Matrix]}
  OpDot: {opcode: 148, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2]}
  OpIAddCarry: {opcode: 149, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpISubBorrow: {opcode: 150, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpUMulExtended: {opcode: 151, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpSMulExtended: {opcode: 152, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpAny: {opcode: 154, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Vector]}
  OpAll: {opcode: 155, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Vector]}
  OpIsNan: {opcode: 156, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x]}
  OpIsInf: {opcode: 157, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x]}
  OpIsFinite: {opcode: 158, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel]}
  OpIsNormal: {opcode: 159, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel]}
  OpSignBitSet: {opcode: 160, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x], capabilities: [Kernel]}
  OpLessOrGreater: {opcode: 161, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel], last_version: '1.5'}
  OpOrdered: {opcode: 162, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel]}
  OpUnordered: {opcode: 163, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef x, IdRef y], capabilities: [Kernel]}
  OpLogicalEqual: {opcode: 164, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpLogicalNotEqual: {opcode: 165, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpLogicalOr: {opcode: 166, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpLogicalAnd: {opcode: 167, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpLogicalNot: {opcode: 168, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand]}
  OpSelect: {opcode: 169, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Condition, IdRef Object 1, IdRef Object 2]}
  OpIEqual: {opcode: 170, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpINotEqual: {opcode: 171, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpUGreaterThan: {opcode: 172, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpSGreaterThan: {opcode: 173, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpUGreaterThanEqual: {opcode: 174, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpSGreaterThanEqual: {opcode: 175, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpULessThan: {opcode: 176, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpSLessThan: {opcode: 177, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpULessThanEqual: {opcode: 178, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpSLessThanEqual: {opcode: 179, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFOrdEqual: {opcode: 180, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFUnordEqual: {opcode: 181, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFOrdNotEqual: {opcode: 182, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFUnordNotEqual: {opcode: 183, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFOrdLessThan: {opcode: 184, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFUnordLessThan: {opcode: 185, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFOrdGreaterThan: {opcode: 186, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFUnordGreaterThan: {opcode: 187, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFOrdLessThanEqual: {opcode: 188, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFUnordLessThanEqual: {opcode: 189, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFOrdGreaterThanEqual: {opcode: 190, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpFUnordGreaterThanEqual: {opcode: 191, group: Relational_and_Logical, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpShiftRightLogical: {opcode: 194, group: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Shift]}
  OpShiftRightArithmetic: {opcode: 195, group: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Shift]}
  OpShiftLeftLogical: {opcode: 196, group: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Shift]}
  OpBitwiseOr: {opcode: 197, group: Bit, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpBitwiseXor: {opcode: 198, group: Bit, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpBitwiseAnd: {opcode: 199, group: Bit, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2]}
  OpNot: {opcode: 200, group: Bit, operands: [IdResultType, IdResult, IdRef Operand]}
  OpBitFieldInsert: {opcode: 201, group: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Insert, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions]}
  OpBitFieldSExtract: {opcode: 202, group: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions]}
  OpBitFieldUExtract: {opcode: 203, group: Bit, operands: [IdResultType, IdResult, IdRef Base, IdRef Offset, IdRef Count], capabilities: [Shader, BitInstructions]}
  OpBitReverse: {opcode: 204, group: Bit, operands: [IdResultType, IdResult, IdRef Base], capabilities: [Shader, BitInstructions]}
  OpBitCount: {opcode: 205, group: Bit, operands: [IdResultType, IdResult, IdRef Base]}
  OpDPdx: {opcode: 207, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader]}
  OpDPdy: {opcode: 208, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader]}
  OpFwidth: {opcode: 209, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [Shader]}
  OpDPdxFine: {opcode: 210, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
  OpDPdyFine: {opcode: 211, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
  OpFwidthFine: {opcode: 212, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
  OpDPdxCoarse: {opcode: 213, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
  OpDPdyCoarse: {opcode: 214, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
  OpFwidthCoarse: {opcode: 215, group: Derivative, operands: [IdResultType, IdResult, IdRef P], capabilities: [DerivativeControl]}
  OpEmitVertex: {opcode: 218, group: Primitive, capabilities: [Geometry]}
  OpEndPrimitive: {opcode: 219, group: Primitive, capabilities: [Geometry]}
  OpEmitStreamVertex: {opcode: 220, group: Primitive, operands: [IdRef Stream], capabilities: [GeometryStreams]}
  OpEndStreamPrimitive: {opcode: 221, group: Primitive, operands: [IdRef Stream], capabilities: [GeometryStreams]}
  OpControlBarrier: {opcode: 224, group: Barrier, operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics]}
  OpMemoryBarrier: {opcode: 225, group: Barrier, operands: [IdScope Memory, IdMemorySemantics Semantics]}
  OpAtomicLoad: {opcode: 227, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics]}
  OpAtomicStore: {opcode: 228, group: Atomic, operands: [IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicExchange: {opcode: 229, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicCompareExchange: {opcode: 230, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Equal, IdMemorySemantics Unequal, IdRef Value, IdRef Comparator]}
  OpAtomicCompareExchangeWeak: {opcode: 231, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Equal, IdMemorySemantics Unequal, IdRef Value, IdRef Comparator], capabilities: [Kernel], last_version: '1.3'}
  OpAtomicIIncrement: {opcode: 232, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics]}
  OpAtomicIDecrement: {opcode: 233, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics]}
  OpAtomicIAdd: {opcode: 234, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicISub: {opcode: 235, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicSMin: {opcode: 236, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicUMin: {opcode: 237, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicSMax: {opcode: 238, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicUMax: {opcode: 239, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicAnd: {opcode: 240, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicOr: {opcode: 241, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpAtomicXor: {opcode: 242, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value]}
  OpPhi: {opcode: 245, group: Control-Flow, operands: [IdResultType, IdResult, PairIdRefIdRef* Variable]}
  OpLoopMerge: {opcode: 246, group: Control-Flow, operands: [IdRef Merge Block, IdRef Continue Target, LoopControl]}
  OpSelectionMerge: {opcode: 247, group: Control-Flow, operands: [IdRef Merge Block, SelectionControl]}
  OpLabel: {opcode: 248, group: Control-Flow, operands: [IdResult]}
  OpBranch: {opcode: 249, group: Control-Flow, operands: [IdRef Target Label]}
  OpBranchConditional: {opcode: 250, group: Control-Flow, operands: [IdRef Condition, IdRef True Label, IdRef False Label, LiteralInteger* Branch weights]}
  OpSwitch: {opcode: 251, group: Control-Flow, operands: [IdRef Selector, IdRef Default, PairLiteralIntegerIdRef* Target]}
  OpKill: {opcode: 252, group: Control-Flow, capabilities: [Shader]}
  OpReturn: {opcode: 253, group: Control-Flow}
  OpReturnValue: {opcode: 254, group: Control-Flow, operands: [IdRef Value]}
  OpUnreachable: {opcode: 255, group: Control-Flow}
  OpLifetimeStart: {opcode: 256, group: Control-Flow, operands: [IdRef Pointer, LiteralInteger Size], capabilities: [Kernel]}
  OpLifetimeStop: {opcode: 257, group: Control-Flow, operands: [IdRef Pointer, LiteralInteger Size], capabilities: [Kernel]}
  OpGroupAsyncCopy: {opcode: 259, group: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Destination, IdRef Source, IdRef Num Elements, IdRef Stride, IdRef Event], capabilities: [Kernel]}
  OpGroupWaitEvents: {opcode: 260, group: Group, operands: [IdScope Execution, IdRef Num Events, IdRef Events List], capabilities: [Kernel]}
  OpGroupAll: {opcode: 261, group: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [Groups]}
  OpGroupAny: {opcode: 262, group: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [Groups]}
  OpGroupBroadcast: {opcode: 263, group: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef LocalId], capabilities: [Groups]}
  OpGroupIAdd: {opcode: 264, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
  OpGroupFAdd: {opcode: 265, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
  OpGroupFMin: {opcode: 266, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
  OpGroupUMin: {opcode: 267, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
  OpGroupSMin: {opcode: 268, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
  OpGroupFMax: {opcode: 269, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
  OpGroupUMax: {opcode: 270, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
  OpGroupSMax: {opcode: 271, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups]}
  OpReadPipe: {opcode: 274, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpWritePipe: {opcode: 275, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpReservedReadPipe: {opcode: 276, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Reserve Id, IdRef Index, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpReservedWritePipe: {opcode: 277, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Reserve Id, IdRef Index, IdRef Pointer, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpReserveReadPipePackets: {opcode: 278, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpReserveWritePipePackets: {opcode: 279, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpCommitReadPipe: {opcode: 280, group: Pipe, operands: [IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpCommitWritePipe: {opcode: 281, group: Pipe, operands: [IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpIsValidReserveId: {opcode: 282, group: Pipe, operands: [IdResultType, IdResult, IdRef Reserve Id], capabilities: [Pipes]}
  OpGetNumPipePackets: {opcode: 283, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpGetMaxPipePackets: {opcode: 284, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpGroupReserveReadPipePackets: {opcode: 285, group: Pipe, operands: [IdResultType, IdResult, IdScope Execution, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpGroupReserveWritePipePackets: {opcode: 286, group: Pipe, operands: [IdResultType, IdResult, IdScope Execution, IdRef Pipe, IdRef Num Packets, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpGroupCommitReadPipe: {opcode: 287, group: Pipe, operands: [IdScope Execution, IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpGroupCommitWritePipe: {opcode: 288, group: Pipe, operands: [IdScope Execution, IdRef Pipe, IdRef Reserve Id, IdRef Packet Size, IdRef Packet Alignment], capabilities: [Pipes]}
  OpEnqueueMarker: {opcode: 291, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Queue, IdRef Num Events, IdRef Wait Events, IdRef Ret Event], capabilities: [DeviceEnqueue]}
  OpEnqueueKernel: {opcode: 292, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Queue, IdRef Flags, IdRef ND Range, IdRef Num Events, IdRef Wait Events, IdRef Ret Event, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align, IdRef* Local Size], capabilities: [DeviceEnqueue]}
  OpGetKernelNDrangeSubGroupCount: {opcode: 293, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef ND Range, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue]}
  OpGetKernelNDrangeMaxSubGroupSize: {opcode: 294, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef ND Range, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue]}
  OpGetKernelWorkGroupSize: {opcode: 295, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue]}
  OpGetKernelPreferredWorkGroupSizeMultiple: {opcode: 296, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [DeviceEnqueue]}
  OpRetainEvent: {opcode: 297, group: Device-Side_Enqueue, operands: [IdRef Event], capabilities: [DeviceEnqueue]}
  OpReleaseEvent: {opcode: 298, group: Device-Side_Enqueue, operands: [IdRef Event], capabilities: [DeviceEnqueue]}
  OpCreateUserEvent: {opcode: 299, group: Device-Side_Enqueue, operands: [IdResultType, IdResult], capabilities: [DeviceEnqueue]}
  OpIsValidEvent: {opcode: 300, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Event], capabilities: [DeviceEnqueue]}
  OpSetUserEventStatus: {opcode: 301, group: Device-Side_Enqueue, operands: [IdRef Event, IdRef Status], capabilities: [DeviceEnqueue]}
  OpCaptureEventProfilingInfo: {opcode: 302, group: Device-Side_Enqueue, operands: [IdRef Event, IdRef Profiling Info, IdRef Value], capabilities: [DeviceEnqueue]}
  OpGetDefaultQueue: {opcode: 303, group: Device-Side_Enqueue, operands: [IdResultType, IdResult], capabilities: [DeviceEnqueue]}
  OpBuildNDRange: {opcode: 304, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef GlobalWorkSize, IdRef LocalWorkSize, IdRef GlobalWorkOffset], capabilities: [DeviceEnqueue]}
  OpImageSparseSampleImplicitLod: {opcode: 305, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [SparseResidency]}
  OpImageSparseSampleExplicitLod: {opcode: 306, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [SparseResidency]}
  OpImageSparseSampleDrefImplicitLod: {opcode: 307, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [SparseResidency]}
  OpImageSparseSampleDrefExplicitLod: {opcode: 308, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, ImageOperands], capabilities: [SparseResidency]}
  OpImageSparseSampleProjImplicitLod: {opcode: 309, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [SparseResidency], version: none}
  OpImageSparseSampleProjExplicitLod: {opcode: 310, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, ImageOperands], capabilities: [SparseResidency], version: none}
  OpImageSparseSampleProjDrefImplicitLod: {opcode: 311, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [SparseResidency], version: none}
  OpImageSparseSampleProjDrefExplicitLod: {opcode: 312, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, ImageOperands], capabilities: [SparseResidency], version: none}
  OpImageSparseFetch: {opcode: 313, group: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [SparseResidency]}
  OpImageSparseGather: {opcode: 314, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Component, 'ImageOperands?'], capabilities: [SparseResidency]}
  OpImageSparseDrefGather: {opcode: 315, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef D~ref~, 'ImageOperands?'], capabilities: [SparseResidency]}
  OpImageSparseTexelsResident: {opcode: 316, group: Image, operands: [IdResultType, IdResult, IdRef Resident Code], capabilities: [SparseResidency]}
  OpNoLine: {opcode: 317, group: Debug}
  OpAtomicFlagTestAndSet: {opcode: 318, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], capabilities: [Kernel]}
  OpAtomicFlagClear: {opcode: 319, group: Atomic, operands: [IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics], capabilities: [Kernel]}
  OpImageSparseRead: {opcode: 320, group: Image, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, 'ImageOperands?'], capabilities: [SparseResidency]}
  OpSizeOf: {opcode: 321, group: Miscellaneous, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [Addresses], version: '1.1'}
  OpTypePipeStorage: {opcode: 322, group: Type-Declaration, operands: [IdResult], capabilities: [PipeStorage], version: '1.1'}
  OpConstantPipeStorage: {opcode: 323, group: Pipe, operands: [IdResultType, IdResult, LiteralInteger Packet Size, LiteralInteger Packet Alignment, LiteralInteger Capacity], capabilities: [PipeStorage], version: '1.1'}
  OpCreatePipeFromPipeStorage: {opcode: 324, group: Pipe, operands: [IdResultType, IdResult, IdRef Pipe Storage], capabilities: [PipeStorage], version: '1.1'}
  OpGetKernelLocalSizeForSubgroupCount: {opcode: 325, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Subgroup Count, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [SubgroupDispatch], version: '1.1'}
  OpGetKernelMaxNumSubgroups: {opcode: 326, group: Device-Side_Enqueue, operands: [IdResultType, IdResult, IdRef Invoke, IdRef Param, IdRef Param Size, IdRef Param Align], capabilities: [SubgroupDispatch], version: '1.1'}
  OpTypeNamedBarrier: {opcode: 327, group: Type-Declaration, operands: [IdResult], capabilities: [NamedBarrier], version: '1.1'}
  OpNamedBarrierInitialize: {opcode: 328, group: Barrier, operands: [IdResultType, IdResult, IdRef Subgroup Count], capabilities: [NamedBarrier], version: '1.1'}
  OpMemoryNamedBarrier: {opcode: 329, group: Barrier, operands: [IdRef Named Barrier, IdScope Memory, IdMemorySemantics Semantics], capabilities: [NamedBarrier], version: '1.1'}
  OpModuleProcessed: {opcode: 330, group: Debug, operands: [LiteralString Process], version: '1.1'}
  OpExecutionModeId: {opcode: 331, group: Mode-Setting, operands: [IdRef Entry Point, ExecutionMode Mode], version: '1.2'}
  OpDecorateId: {opcode: 332, group: Annotation, operands: [IdRef Target, Decoration], extensions: [SPV_GOOGLE_hlsl_functionality1], version: '1.2'}
  OpGroupNonUniformElect: {opcode: 333, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution], capabilities: [GroupNonUniform], version: '1.3'}
  OpGroupNonUniformAll: {opcode: 334, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformVote], version: '1.3'}
  OpGroupNonUniformAny: {opcode: 335, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformVote], version: '1.3'}
  OpGroupNonUniformAllEqual: {opcode: 336, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformVote], version: '1.3'}
  OpGroupNonUniformBroadcast: {opcode: 337, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Invocation Id], capabilities: [GroupNonUniformBallot], version: '1.3'}
  OpGroupNonUniformBroadcastFirst: {opcode: 338, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot], version: '1.3'}
  OpGroupNonUniformBallot: {opcode: 339, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Predicate], capabilities: [GroupNonUniformBallot], version: '1.3'}
  OpGroupNonUniformInverseBallot: {opcode: 340, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot], version: '1.3'}
  OpGroupNonUniformBallotBitExtract: {opcode: 341, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Index], capabilities: [GroupNonUniformBallot], version: '1.3'}
  OpGroupNonUniformBallotBitCount: {opcode: 342, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value], capabilities: [GroupNonUniformBallot], version: '1.3'}
  OpGroupNonUniformBallotFindLSB: {opcode: 343, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot], version: '1.3'}
  OpGroupNonUniformBallotFindMSB: {opcode: 344, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value], capabilities: [GroupNonUniformBallot], version: '1.3'}
  OpGroupNonUniformShuffle: {opcode: 345, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Invocation Id], capabilities: [GroupNonUniformShuffle], version: '1.3'}
  OpGroupNonUniformShuffleXor: {opcode: 346, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Mask], capabilities: [GroupNonUniformShuffle], version: '1.3'}
  OpGroupNonUniformShuffleUp: {opcode: 347, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta], capabilities: [GroupNonUniformShuffleRelative], version: '1.3'}
  OpGroupNonUniformShuffleDown: {opcode: 348, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta], capabilities: [GroupNonUniformShuffleRelative], version: '1.3'}
  OpGroupNonUniformIAdd: {opcode: 349, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformFAdd: {opcode: 350, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformIMul: {opcode: 351, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformFMul: {opcode: 352, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformSMin: {opcode: 353, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformUMin: {opcode: 354, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformFMin: {opcode: 355, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformSMax: {opcode: 356, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformUMax: {opcode: 357, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformFMax: {opcode: 358, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformBitwiseAnd: {opcode: 359, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformBitwiseOr: {opcode: 360, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformBitwiseXor: {opcode: 361, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformLogicalAnd: {opcode: 362, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformLogicalOr: {opcode: 363, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformLogicalXor: {opcode: 364, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef Value, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedEXT], version: '1.3'}
  OpGroupNonUniformQuadBroadcast: {opcode: 365, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Index], capabilities: [GroupNonUniformQuad], version: '1.3'}
  OpGroupNonUniformQuadSwap: {opcode: 366, group: Non-Uniform, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Direction], capabilities: [GroupNonUniformQuad], version: '1.3'}
  OpCopyLogical: {opcode: 400, group: Composite, operands: [IdResultType, IdResult, IdRef Operand], version: '1.4'}
  OpPtrEqual: {opcode: 401, group: Memory, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: '1.4'}
  OpPtrNotEqual: {opcode: 402, group: Memory, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], version: '1.4'}
  OpPtrDiff: {opcode: 403, group: Memory, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [Addresses, VariablePointers, VariablePointersStorageBuffer], version: '1.4'}
  OpColorAttachmentReadEXT: {opcode: 4160, group: Image, operands: [IdResultType, IdResult, IdRef Attachment, 'IdRef? Sample'], capabilities: [TileImageColorReadAccessEXT], version: none}
  OpDepthAttachmentReadEXT: {opcode: 4161, group: Image, operands: [IdResultType, IdResult, 'IdRef? Sample'], capabilities: [TileImageDepthReadAccessEXT], version: none}
  OpStencilAttachmentReadEXT: {opcode: 4162, group: Image, operands: [IdResultType, IdResult, 'IdRef? Sample'], capabilities: [TileImageStencilReadAccessEXT], version: none}
  OpTypeTensorARM: {opcode: 4163, group: Type-Declaration, operands: [IdResult, IdRef Element Type, 'IdRef? Rank', 'IdRef? Shape'], capabilities: [TensorsARM], version: none}
  OpTensorReadARM: {opcode: 4164, group: Tensor, operands: [IdResultType, IdResult, IdRef Tensor, IdRef Coordinates, 'TensorOperands?'], capabilities: [TensorsARM], version: none}
  OpTensorWriteARM: {opcode: 4165, group: Tensor, operands: [IdRef Tensor, IdRef Coordinates, IdRef Object, 'TensorOperands?'], capabilities: [TensorsARM], version: none}
  OpTensorQuerySizeARM: {opcode: 4166, group: Tensor, operands: [IdResultType, IdResult, IdRef Tensor, IdRef Dimension], capabilities: [TensorsARM], version: none}
  OpGraphConstantARM: {opcode: 4181, group: Graph, operands: [IdResultType, IdResult, LiteralInteger GraphConstantID], capabilities: [GraphARM], version: none}
  OpGraphEntryPointARM: {opcode: 4182, group: Graph, operands: [IdRef Graph, LiteralString Name, IdRef* Interface], capabilities: [GraphARM], version: none}
  OpGraphARM: {opcode: 4183, group: Graph, operands: [IdResultType, IdResult], capabilities: [GraphARM], version: none}
  OpGraphInputARM: {opcode: 4184, group: Graph, operands: [IdResultType, IdResult, IdRef InputIndex, IdRef* ElementIndex], capabilities: [GraphARM], version: none}
  OpGraphSetOutputARM: {opcode: 4185, group: Graph, operands: [IdRef Value, IdRef OutputIndex, IdRef* ElementIndex], capabilities: [GraphARM], version: none}
  OpGraphEndARM: {opcode: 4186, group: Graph, capabilities: [GraphARM], version: none}
  OpTypeGraphARM: {opcode: 4190, group: Type-Declaration, operands: [IdResult, LiteralInteger NumInputs, IdRef* InOutTypes], capabilities: [GraphARM], version: none}
  OpTerminateInvocation: {opcode: 4416, group: Control-Flow, capabilities: [Shader], extensions: [SPV_KHR_terminate_invocation], version: '1.6'}
  OpTypeUntypedPointerKHR: {opcode: 4417, group: Type-Declaration, operands: [IdResult, StorageClass], capabilities: [UntypedPointersKHR], version: none}
  OpUntypedVariableKHR: {opcode: 4418, group: Memory, operands: [IdResultType, IdResult, StorageClass, 'IdRef? Data Type', 'IdRef? Initializer'], capabilities: [UntypedPointersKHR], version: none}
  OpUntypedAccessChainKHR: {opcode: 4419, group: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef* Indexes], capabilities: [UntypedPointersKHR], version: none}
  OpUntypedInBoundsAccessChainKHR: {opcode: 4420, group: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef* Indexes], capabilities: [UntypedPointersKHR], version: none}
  OpSubgroupBallotKHR: {opcode: 4421, group: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot], version: none}
  OpSubgroupFirstInvocationKHR: {opcode: 4422, group: Group, operands: [IdResultType, IdResult, IdRef Value], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot], version: none}
  OpUntypedPtrAccessChainKHR: {opcode: 4423, group: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [UntypedPointersKHR], version: none}
  OpUntypedInBoundsPtrAccessChainKHR: {opcode: 4424, group: Memory, operands: [IdResultType, IdResult, IdRef Base Type, IdRef Base, IdRef Element, IdRef* Indexes], capabilities: [UntypedPointersKHR], version: none}
  OpUntypedArrayLengthKHR: {opcode: 4425, group: Memory, operands: [IdResultType, IdResult, IdRef Structure, IdRef Pointer, LiteralInteger Array member], capabilities: [UntypedPointersKHR], version: none}
  OpUntypedPrefetchKHR: {opcode: 4426, group: Memory, operands: [IdRef Pointer Type, IdRef Num Bytes, 'IdRef? RW', 'IdRef? Locality', 'IdRef? Cache Type'], capabilities: [UntypedPointersKHR], version: none}
  OpFmaKHR: {opcode: 4427, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2, IdRef Operand 3], capabilities: [FMAKHR], version: none}
  OpSubgroupAllKHR: {opcode: 4428, group: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote], version: none}
  OpSubgroupAnyKHR: {opcode: 4429, group: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote], version: none}
  OpSubgroupAllEqualKHR: {opcode: 4430, group: Group, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote], version: none}
  OpGroupNonUniformRotateKHR: {opcode: 4431, group: Group, operands: [IdResultType, IdResult, IdScope Execution, IdRef Value, IdRef Delta, 'IdRef? ClusterSize'], capabilities: [GroupNonUniformRotateKHR], version: none}
  OpSubgroupReadInvocationKHR: {opcode: 4432, group: Group, operands: [IdResultType, IdResult, IdRef Value, IdRef Index], capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot], version: none}
  OpExtInstWithForwardRefsKHR: {opcode: 4433, group: Extension, operands: [IdResultType, IdResult, IdRef Set, LiteralExtInstInteger Instruction, IdRef* Operand 1], extensions: [SPV_KHR_relaxed_extended_instruction], version: none}
  OpUntypedGroupAsyncCopyKHR: {opcode: 4434, group: Group, operands: [IdResultType, IdResult, IdRef Execution, IdRef Destination, IdRef Source, IdRef Element Num Bytes, IdRef Num Elements, IdRef Stride, IdRef Event, 'MemoryAccess? Destination Memory Operands', 'MemoryAccess? Source Memory Operands'], capabilities: [UntypedPointersKHR], version: none}
  OpTraceRayKHR: {opcode: 4445, group: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload], capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing], version: none}
  OpExecuteCallableKHR: {opcode: 4446, group: Reserved, operands: [IdRef SBT Index, IdRef Callable Data], capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing], version: none}
  OpConvertUToAccelerationStructureKHR: {opcode: 4447, group: Reserved, operands: [IdResultType, IdResult, IdRef Accel], capabilities: [RayTracingKHR, RayQueryKHR], extensions: [SPV_KHR_ray_tracing, SPV_KHR_ray_query], version: none}
  OpIgnoreIntersectionKHR: {opcode: 4448, group: Reserved, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing], version: none}
  OpTerminateRayKHR: {opcode: 4449, group: Reserved, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing], version: none}
  OpSDot: {opcode: 4450, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, 'PackedVectorFormat? Packed Vector Format'], aliases: [OpSDotKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
  OpUDot: {opcode: 4451, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, 'PackedVectorFormat? Packed Vector Format'], aliases: [OpUDotKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
  OpSUDot: {opcode: 4452, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, 'PackedVectorFormat? Packed Vector Format'], aliases: [OpSUDotKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
  OpSDotAccSat: {opcode: 4453, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, 'PackedVectorFormat? Packed Vector Format'], aliases: [OpSDotAccSatKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
  OpUDotAccSat: {opcode: 4454, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, 'PackedVectorFormat? Packed Vector Format'], aliases: [OpUDotAccSatKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
  OpSUDotAccSat: {opcode: 4455, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator, 'PackedVectorFormat? Packed Vector Format'], aliases: [OpSUDotAccSatKHR], capabilities: [DotProduct], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
  OpTypeCooperativeMatrixKHR: {opcode: 4456, group: Type-Declaration, operands: [IdResult, IdRef Component Type, IdScope Scope, IdRef Rows, IdRef Columns, IdRef Use], capabilities: [CooperativeMatrixKHR], version: none}
  OpCooperativeMatrixLoadKHR: {opcode: 4457, group: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef MemoryLayout, 'IdRef? Stride', 'MemoryAccess? Memory Operand'], capabilities: [CooperativeMatrixKHR], version: none}
  OpCooperativeMatrixStoreKHR: {opcode: 4458, group: Memory, operands: [IdRef Pointer, IdRef Object, IdRef MemoryLayout, 'IdRef? Stride', 'MemoryAccess? Memory Operand'], capabilities: [CooperativeMatrixKHR], version: none}
  OpCooperativeMatrixMulAddKHR: {opcode: 4459, group: Arithmetic, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C, 'CooperativeMatrixOperands? Cooperative Matrix Operands'], capabilities: [CooperativeMatrixKHR], version: none}
  OpCooperativeMatrixLengthKHR: {opcode: 4460, group: Miscellaneous, operands: [IdResultType, IdResult, IdRef Type], capabilities: [CooperativeMatrixKHR], version: none}
  OpConstantCompositeReplicateEXT: {opcode: 4461, group: Constant-Creation, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT], version: none}
  OpSpecConstantCompositeReplicateEXT: {opcode: 4462, group: Constant-Creation, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT], version: none}
  OpCompositeConstructReplicateEXT: {opcode: 4463, group: Composite, operands: [IdResultType, IdResult, IdRef Value], capabilities: [ReplicatedCompositesEXT], version: none}
  OpTypeRayQueryKHR: {opcode: 4472, group: Type-Declaration, operands: [IdResult], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryInitializeKHR: {opcode: 4473, group: Reserved, operands: [IdRef RayQuery, IdRef Accel, IdRef RayFlags, IdRef CullMask, IdRef RayOrigin, IdRef RayTMin, IdRef RayDirection, IdRef RayTMax], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryTerminateKHR: {opcode: 4474, group: Reserved, operands: [IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGenerateIntersectionKHR: {opcode: 4475, group: Reserved, operands: [IdRef RayQuery, IdRef HitT], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryConfirmIntersectionKHR: {opcode: 4476, group: Reserved, operands: [IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryProceedKHR: {opcode: 4477, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionTypeKHR: {opcode: 4479, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpImageSampleWeightedQCOM: {opcode: 4480, group: Image, operands: [IdResultType, IdResult, IdRef Texture, IdRef Coordinates, IdRef Weights], capabilities: [TextureSampleWeightedQCOM], version: none}
  OpImageBoxFilterQCOM: {opcode: 4481, group: Image, operands: [IdResultType, IdResult, IdRef Texture, IdRef Coordinates, IdRef Box Size], capabilities: [TextureBoxFilterQCOM], version: none}
  OpImageBlockMatchSSDQCOM: {opcode: 4482, group: Image, operands: [IdResultType, IdResult, IdRef Target, IdRef Target Coordinates, IdRef Reference, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatchQCOM], version: none}
  OpImageBlockMatchSADQCOM: {opcode: 4483, group: Image, operands: [IdResultType, IdResult, IdRef Target, IdRef Target Coordinates, IdRef Reference, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatchQCOM], version: none}
  OpBitCastArrayQCOM: {opcode: 4497, group: Conversion, operands: [IdResultType, IdResult, IdRef Source Array], capabilities: [CooperativeMatrixConversionQCOM], version: none}
  OpImageBlockMatchWindowSSDQCOM: {opcode: 4500, group: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM], version: none}
  OpImageBlockMatchWindowSADQCOM: {opcode: 4501, group: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM], version: none}
  OpImageBlockMatchGatherSSDQCOM: {opcode: 4502, group: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM], version: none}
  OpImageBlockMatchGatherSADQCOM: {opcode: 4503, group: Image, operands: [IdResultType, IdResult, IdRef Target Sampled Image, IdRef Target Coordinates, IdRef Reference Sampled Image, IdRef Reference Coordinates, IdRef Block Size], capabilities: [TextureBlockMatch2QCOM], version: none}
  OpCompositeConstructCoopMatQCOM: {opcode: 4540, group: Composite, operands: [IdResultType, IdResult, IdRef Source Array], capabilities: [CooperativeMatrixConversionQCOM], version: none}
  OpCompositeExtractCoopMatQCOM: {opcode: 4541, group: Composite, operands: [IdResultType, IdResult, IdRef Source Cooperative Matrix], capabilities: [CooperativeMatrixConversionQCOM], version: none}
  OpExtractSubArrayQCOM: {opcode: 4542, group: Composite, operands: [IdResultType, IdResult, IdRef Source Array, IdRef index], capabilities: [CooperativeMatrixConversionQCOM], version: none}
  OpGroupIAddNonUniformAMD: {opcode: 5000, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot], version: none}
  OpGroupFAddNonUniformAMD: {opcode: 5001, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot], version: none}
  OpGroupFMinNonUniformAMD: {opcode: 5002, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot], version: none}
  OpGroupUMinNonUniformAMD: {opcode: 5003, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot], version: none}
  OpGroupSMinNonUniformAMD: {opcode: 5004, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot], version: none}
  OpGroupFMaxNonUniformAMD: {opcode: 5005, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot], version: none}
  OpGroupUMaxNonUniformAMD: {opcode: 5006, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot], version: none}
  OpGroupSMaxNonUniformAMD: {opcode: 5007, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [Groups], extensions: [SPV_AMD_shader_ballot], version: none}
  OpFragmentMaskFetchAMD: {opcode: 5011, group: Reserved, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate], capabilities: [FragmentMaskAMD], extensions: [SPV_AMD_shader_fragment_mask], version: none}
  OpFragmentFetchAMD: {opcode: 5012, group: Reserved, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Fragment Index], capabilities: [FragmentMaskAMD], extensions: [SPV_AMD_shader_fragment_mask], version: none}
  OpReadClockKHR: {opcode: 5056, group: Reserved, operands: [IdResultType, IdResult, IdScope Scope], capabilities: [ShaderClockKHR], version: none}
  OpAllocateNodePayloadsAMDX: {opcode: 5074, group: Reserved, operands: [IdResultType, IdResult, IdScope Visibility, IdRef Payload Count, IdRef Node Index], capabilities: [ShaderEnqueueAMDX], version: none}
  OpEnqueueNodePayloadsAMDX: {opcode: 5075, group: Reserved, operands: [IdRef Payload Array], capabilities: [ShaderEnqueueAMDX], version: none}
  OpTypeNodePayloadArrayAMDX: {opcode: 5076, group: Reserved, operands: [IdResult, IdRef Payload Type], capabilities: [ShaderEnqueueAMDX], version: none}
  OpFinishWritingNodePayloadAMDX: {opcode: 5078, group: Reserved, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [ShaderEnqueueAMDX], version: none}
  OpNodePayloadArrayLengthAMDX: {opcode: 5090, group: Reserved, operands: [IdResultType, IdResult, IdRef Payload Array], capabilities: [ShaderEnqueueAMDX], version: none}
  OpIsNodePayloadValidAMDX: {opcode: 5101, group: Reserved, operands: [IdResultType, IdResult, IdRef Payload Type, IdRef Node Index], capabilities: [ShaderEnqueueAMDX], version: none}
  OpConstantStringAMDX: {opcode: 5103, group: Reserved, operands: [IdResult, LiteralString Literal String], capabilities: [ShaderEnqueueAMDX], version: none}
  OpSpecConstantStringAMDX: {opcode: 5104, group: Reserved, operands: [IdResult, LiteralString Literal String], capabilities: [ShaderEnqueueAMDX], version: none}
  OpGroupNonUniformQuadAllKHR: {opcode: 5110, group: Non-Uniform, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [QuadControlKHR], version: none}
  OpGroupNonUniformQuadAnyKHR: {opcode: 5111, group: Non-Uniform, operands: [IdResultType, IdResult, IdRef Predicate], capabilities: [QuadControlKHR], version: none}
  OpTypeBufferEXT: {opcode: 5115, group: Type-Declaration, operands: [IdResult, StorageClass], capabilities: [DescriptorHeapEXT], version: none}
  OpBufferPointerEXT: {opcode: 5119, group: Memory, operands: [IdResultType, IdResult, IdRef Buffer], capabilities: [DescriptorHeapEXT], version: none}
  OpAbortKHR: {opcode: 5121, group: Control-Flow, operands: [IdRef Message Type, IdRef Message], capabilities: [AbortKHR], version: none}
  OpUntypedImageTexelPointerEXT: {opcode: 5126, group: Memory, operands: [IdResultType, IdResult, IdRef ImageType, IdRef Image, IdRef Coordinate, IdRef Sample], capabilities: [DescriptorHeapEXT], version: none}
  OpMemberDecorateIdEXT: {opcode: 5127, group: Annotation, operands: [IdRef Structure Type, LiteralInteger Member, Decoration], capabilities: [DescriptorHeapEXT], version: none}
  OpConstantSizeOfEXT: {opcode: 5129, group: Constant-Creation, operands: [IdResultType, IdResult, IdRef Type], capabilities: [DescriptorHeapEXT], version: none}
  OpConstantDataKHR: {opcode: 5147, group: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger* Data], capabilities: [ConstantDataKHR], version: none}
  OpSpecConstantDataKHR: {opcode: 5148, group: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger* Data], capabilities: [ConstantDataKHR], version: none}
  OpPoisonKHR: {opcode: 5158, group: Miscellaneous, operands: [IdResultType, IdResult], capabilities: [PoisonFreezeKHR], version: none}
  OpFreezeKHR: {opcode: 5159, group: Miscellaneous, operands: [IdResultType, IdResult, IdRef Value], capabilities: [PoisonFreezeKHR], version: none}
  OpHitObjectRecordHitMotionNV: {opcode: 5249, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV], version: none}
  OpHitObjectRecordHitWithIndexMotionNV: {opcode: 5250, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV], version: none}
  OpHitObjectRecordMissMotionNV: {opcode: 5251, group: Reserved, operands: [IdRef Hit Object, IdRef SBT Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Current Time], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV], version: none}
  OpHitObjectGetWorldToObjectNV: {opcode: 5252, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetObjectToWorldNV: {opcode: 5253, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetObjectRayDirectionNV: {opcode: 5254, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetObjectRayOriginNV: {opcode: 5255, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectTraceRayMotionNV: {opcode: 5256, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef RayFlags, IdRef Cullmask, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Miss Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Time, IdRef Payload], capabilities: [ShaderInvocationReorderNV, RayTracingMotionBlurNV], version: none}
  OpHitObjectGetShaderRecordBufferHandleNV: {opcode: 5257, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetShaderBindingTableRecordIndexNV: {opcode: 5258, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectRecordEmptyNV: {opcode: 5259, group: Reserved, operands: [IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectTraceRayNV: {opcode: 5260, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef RayFlags, IdRef Cullmask, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Miss Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef Payload], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectRecordHitNV: {opcode: 5261, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Offset, IdRef SBT Record Stride, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectRecordHitWithIndexNV: {opcode: 5262, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef InstanceId, IdRef PrimitiveId, IdRef GeometryIndex, IdRef Hit Kind, IdRef SBT Record Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax, IdRef HitObject Attributes], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectRecordMissNV: {opcode: 5263, group: Reserved, operands: [IdRef Hit Object, IdRef SBT Index, IdRef Origin, IdRef TMin, IdRef Direction, IdRef TMax], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectExecuteShaderNV: {opcode: 5264, group: Reserved, operands: [IdRef Hit Object, IdRef Payload], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetCurrentTimeNV: {opcode: 5265, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetAttributesNV: {opcode: 5266, group: Reserved, operands: [IdRef Hit Object, IdRef Hit Object Attribute], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetHitKindNV: {opcode: 5267, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetPrimitiveIndexNV: {opcode: 5268, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetGeometryIndexNV: {opcode: 5269, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetInstanceIdNV: {opcode: 5270, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetInstanceCustomIndexNV: {opcode: 5271, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetWorldRayDirectionNV: {opcode: 5272, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetWorldRayOriginNV: {opcode: 5273, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetRayTMaxNV: {opcode: 5274, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectGetRayTMinNV: {opcode: 5275, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectIsEmptyNV: {opcode: 5276, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectIsHitNV: {opcode: 5277, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpHitObjectIsMissNV: {opcode: 5278, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderNV], version: none}
  OpReorderThreadWithHitObjectNV: {opcode: 5279, group: Reserved, operands: [IdRef Hit Object, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderNV], version: none}
  OpReorderThreadWithHintNV: {opcode: 5280, group: Reserved, operands: [IdRef Hint, IdRef Bits], capabilities: [ShaderInvocationReorderNV], version: none}
  OpTypeHitObjectNV: {opcode: 5281, group: Type-Declaration, operands: [IdResult], capabilities: [ShaderInvocationReorderNV], version: none}
  OpImageSampleFootprintNV: {opcode: 5283, group: Image, operands: [IdResultType, IdResult, IdRef Sampled Image, IdRef Coordinate, IdRef Granularity, IdRef Coarse, 'ImageOperands?'], capabilities: [ImageFootprintNV], extensions: [SPV_NV_shader_image_footprint], version: none}
  OpTypeVectorIdEXT: {opcode: 5288, group: Type-Declaration, operands: [IdResult, IdRef Component Type, IdRef Component Count], aliases: [OpTypeCooperativeVectorNV], capabilities: [CooperativeVectorNV, LongVectorEXT], version: none}
  OpCooperativeVectorMatrixMulNV: {opcode: 5289, group: Reserved, operands: [IdResultType, IdResult, IdRef Input, IdRef InputInterpretation, IdRef Matrix, IdRef MatrixOffset, IdRef MatrixInterpretation, IdRef M, IdRef K, IdRef MemoryLayout, IdRef Transpose, 'IdRef? MatrixStride', 'CooperativeMatrixOperands?'], capabilities: [CooperativeVectorNV], version: none}
  OpCooperativeVectorOuterProductAccumulateNV: {opcode: 5290, group: Reserved, operands: [IdRef Pointer, IdRef Offset, IdRef A, IdRef B, IdRef MemoryLayout, IdRef MatrixInterpretation, 'IdRef? MatrixStride'], capabilities: [CooperativeVectorTrainingNV], version: none}
  OpCooperativeVectorReduceSumAccumulateNV: {opcode: 5291, group: Reserved, operands: [IdRef Pointer, IdRef Offset, IdRef V], capabilities: [CooperativeVectorTrainingNV], version: none}
  OpCooperativeVectorMatrixMulAddNV: {opcode: 5292, group: Reserved, operands: [IdResultType, IdResult, IdRef Input, IdRef InputInterpretation, IdRef Matrix, IdRef MatrixOffset, IdRef MatrixInterpretation, IdRef Bias, IdRef BiasOffset, IdRef BiasInterpretation, IdRef M, IdRef K, IdRef MemoryLayout, IdRef Transpose, 'IdRef? MatrixStride', 'CooperativeMatrixOperands?'], capabilities: [CooperativeVectorNV], version: none}
  OpCooperativeMatrixConvertNV: {opcode: 5293, group: Conversion, operands: [IdResultType, IdResult, IdRef Matrix], capabilities: [CooperativeMatrixConversionsNV], version: none}
  OpEmitMeshTasksEXT: {opcode: 5294, group: Reserved, operands: [IdRef Group Count X, IdRef Group Count Y, IdRef Group Count Z, 'IdRef? Payload'], capabilities: [MeshShadingEXT], version: none}
  OpSetMeshOutputsEXT: {opcode: 5295, group: Reserved, operands: [IdRef Vertex Count, IdRef Primitive Count], capabilities: [MeshShadingEXT], version: none}
  OpGroupNonUniformPartitionEXT: {opcode: 5296, group: Non-Uniform, operands: [IdResultType, IdResult, IdRef Value], aliases: [OpGroupNonUniformPartitionNV], capabilities: [GroupNonUniformPartitionedEXT], version: none}
  OpWritePackedPrimitiveIndices4x8NV: {opcode: 5299, group: Reserved, operands: [IdRef Index Offset, IdRef Packed Indices], capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
  OpFetchMicroTriangleVertexPositionNV: {opcode: 5300, group: Reserved, operands: [IdResultType, IdResult, IdRef Accel, IdRef Instance Id, IdRef Geometry Index, IdRef Primitive Index, IdRef Barycentric], capabilities: [DisplacementMicromapNV], version: none}
  OpFetchMicroTriangleVertexBarycentricNV: {opcode: 5301, group: Reserved, operands: [IdResultType, IdResult, IdRef Accel, IdRef Instance Id, IdRef Geometry Index, IdRef Primitive Index, IdRef Barycentric], capabilities: [DisplacementMicromapNV], version: none}
  OpCooperativeVectorLoadNV: {opcode: 5302, group: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Offset, 'MemoryAccess?'], capabilities: [CooperativeVectorNV], version: none}
  OpCooperativeVectorStoreNV: {opcode: 5303, group: Memory, operands: [IdRef Pointer, IdRef Offset, IdRef Object, 'MemoryAccess?'], capabilities: [CooperativeVectorNV], version: none}
  OpHitObjectRecordFromQueryEXT: {opcode: 5304, group: Reserved, operands: [IdRef Hit Object, IdRef Ray Query, IdRef SBT Record Index, IdRef Hit Object Attributes], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectRecordMissEXT: {opcode: 5305, group: Reserved, operands: [IdRef Hit Object, IdRef Ray Flags, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectRecordMissMotionEXT: {opcode: 5306, group: Reserved, operands: [IdRef Hit Object, IdRef Ray Flags, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV], version: none}
  OpHitObjectGetIntersectionTriangleVertexPositionsEXT: {opcode: 5307, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetRayFlagsEXT: {opcode: 5308, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectSetShaderBindingTableRecordIndexEXT: {opcode: 5309, group: Reserved, operands: [IdRef Hit Object, IdRef SBT Record Index], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectReorderExecuteShaderEXT: {opcode: 5310, group: Reserved, operands: [IdRef Hit Object, IdRef Payload, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectTraceReorderExecuteEXT: {opcode: 5311, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectTraceMotionReorderExecuteEXT: {opcode: 5312, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time, IdRef Payload, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV], version: none}
  OpTypeHitObjectEXT: {opcode: 5313, group: Type-Declaration, operands: [IdResult], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpReorderThreadWithHintEXT: {opcode: 5314, group: Reserved, operands: [IdRef Hint, IdRef Bits], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpReorderThreadWithHitObjectEXT: {opcode: 5315, group: Reserved, operands: [IdRef Hit Object, 'IdRef? Hint', 'IdRef? Bits'], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectTraceRayEXT: {opcode: 5316, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Payload], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectTraceRayMotionEXT: {opcode: 5317, group: Reserved, operands: [IdRef Hit Object, IdRef Acceleration Structure, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Current Time, IdRef Payload], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV], version: none}
  OpHitObjectRecordEmptyEXT: {opcode: 5318, group: Reserved, operands: [IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectExecuteShaderEXT: {opcode: 5319, group: Reserved, operands: [IdRef Hit Object, IdRef Payload], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetCurrentTimeEXT: {opcode: 5320, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV], version: none}
  OpHitObjectGetAttributesEXT: {opcode: 5321, group: Reserved, operands: [IdRef Hit Object, IdRef Hit Object Attribute], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetHitKindEXT: {opcode: 5322, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetPrimitiveIndexEXT: {opcode: 5323, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetGeometryIndexEXT: {opcode: 5324, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetInstanceIdEXT: {opcode: 5325, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetInstanceCustomIndexEXT: {opcode: 5326, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetObjectRayOriginEXT: {opcode: 5327, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetObjectRayDirectionEXT: {opcode: 5328, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetWorldRayDirectionEXT: {opcode: 5329, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetWorldRayOriginEXT: {opcode: 5330, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetObjectToWorldEXT: {opcode: 5331, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetWorldToObjectEXT: {opcode: 5332, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetRayTMaxEXT: {opcode: 5333, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpReportIntersectionKHR: {opcode: 5334, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit, IdRef HitKind], aliases: [OpReportIntersectionNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
  OpIgnoreIntersectionNV: {opcode: 5335, group: Reserved, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing], version: none}
  OpTerminateRayNV: {opcode: 5336, group: Reserved, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing], version: none}
  OpTraceNV: {opcode: 5337, group: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef PayloadId], capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing], version: none}
  OpTraceMotionNV: {opcode: 5338, group: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Time, IdRef PayloadId], capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur], version: none}
  OpTraceRayMotionNV: {opcode: 5339, group: Reserved, operands: [IdRef Accel, IdRef Ray Flags, IdRef Cull Mask, IdRef SBT Offset, IdRef SBT Stride, IdRef Miss Index, IdRef Ray Origin, IdRef Ray Tmin, IdRef Ray Direction, IdRef Ray Tmax, IdRef Time, IdRef Payload], capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur], version: none}
  OpRayQueryGetIntersectionTriangleVertexPositionsKHR: {opcode: 5340, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryPositionFetchKHR], version: none}
  OpTypeAccelerationStructureKHR: {opcode: 5341, group: Type-Declaration, operands: [IdResult], aliases: [OpTypeAccelerationStructureNV], capabilities: [RayTracingNV, RayTracingKHR, RayQueryKHR, DisplacementMicromapNV], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing, SPV_KHR_ray_query, SPV_NV_displacement_micromap], version: none}
  OpExecuteCallableNV: {opcode: 5344, group: Reserved, operands: [IdRef SBT Index, IdRef Callable DataId], capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing], version: none}
  OpRayQueryGetIntersectionClusterIdNV: {opcode: 5345, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], aliases: [OpRayQueryGetClusterIdNV], capabilities: [RayTracingClusterAccelerationStructureNV], version: none}
  OpHitObjectGetClusterIdNV: {opcode: 5346, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingClusterAccelerationStructureNV], version: none}
  OpHitObjectGetRayTMinEXT: {opcode: 5347, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetShaderBindingTableRecordIndexEXT: {opcode: 5348, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectGetShaderRecordBufferHandleEXT: {opcode: 5349, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectIsEmptyEXT: {opcode: 5350, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectIsHitEXT: {opcode: 5351, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpHitObjectIsMissEXT: {opcode: 5352, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [ShaderInvocationReorderEXT], version: none}
  OpTypeCooperativeMatrixNV: {opcode: 5358, group: Type-Declaration, operands: [IdResult, IdRef Component Type, IdScope Execution, IdRef Rows, IdRef Columns], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix], version: none}
  OpCooperativeMatrixLoadNV: {opcode: 5359, group: Reserved, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Stride, IdRef Column Major, 'MemoryAccess?'], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix], version: none}
  OpCooperativeMatrixStoreNV: {opcode: 5360, group: Reserved, operands: [IdRef Pointer, IdRef Object, IdRef Stride, IdRef Column Major, 'MemoryAccess?'], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix], version: none}
  OpCooperativeMatrixMulAddNV: {opcode: 5361, group: Reserved, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix], version: none}
  OpCooperativeMatrixLengthNV: {opcode: 5362, group: Reserved, operands: [IdResultType, IdResult, IdRef Type], capabilities: [CooperativeMatrixNV], extensions: [SPV_NV_cooperative_matrix], version: none}
  OpBeginInvocationInterlockEXT: {opcode: 5364, group: Reserved, capabilities: [FragmentShaderSampleInterlockEXT, FragmentShaderPixelInterlockEXT, FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
  OpEndInvocationInterlockEXT: {opcode: 5365, group: Reserved, capabilities: [FragmentShaderSampleInterlockEXT, FragmentShaderPixelInterlockEXT, FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
  OpCooperativeMatrixReduceNV: {opcode: 5366, group: Arithmetic, operands: [IdResultType, IdResult, IdRef Matrix, CooperativeMatrixReduce Reduce, IdRef CombineFunc], capabilities: [CooperativeMatrixReductionsNV], version: none}
  OpCooperativeMatrixLoadTensorNV: {opcode: 5367, group: Memory, operands: [IdResultType, IdResult, IdRef Pointer, IdRef Object, IdRef TensorLayout, MemoryAccess Memory Operand, TensorAddressingOperands Tensor Addressing Operands], capabilities: [CooperativeMatrixTensorAddressingNV], version: none}
  OpCooperativeMatrixStoreTensorNV: {opcode: 5368, group: Memory, operands: [IdRef Pointer, IdRef Object, IdRef TensorLayout, MemoryAccess Memory Operand, TensorAddressingOperands Tensor Addressing Operands], capabilities: [CooperativeMatrixTensorAddressingNV], version: none}
  OpCooperativeMatrixPerElementOpNV: {opcode: 5369, group: Function, operands: [IdResultType, IdResult, IdRef Matrix, IdRef Func, IdRef* Operands], capabilities: [CooperativeMatrixPerElementOperationsNV], version: none}
  OpTypeTensorLayoutNV: {opcode: 5370, group: Type-Declaration, operands: [IdResult, IdRef Dim, IdRef ClampMode], capabilities: [TensorAddressingNV], version: none}
  OpTypeTensorViewNV: {opcode: 5371, group: Type-Declaration, operands: [IdResult, IdRef Dim, IdRef HasDimensions, IdRef* p], capabilities: [TensorAddressingNV], version: none}
  OpCreateTensorLayoutNV: {opcode: 5372, group: Reserved, operands: [IdResultType, IdResult], capabilities: [TensorAddressingNV], version: none}
  OpTensorLayoutSetDimensionNV: {opcode: 5373, group: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Dim], capabilities: [TensorAddressingNV], version: none}
  OpTensorLayoutSetStrideNV: {opcode: 5374, group: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Stride], capabilities: [TensorAddressingNV], version: none}
  OpTensorLayoutSliceNV: {opcode: 5375, group: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* Operands], capabilities: [TensorAddressingNV], version: none}
  OpTensorLayoutSetClampValueNV: {opcode: 5376, group: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef Value], capabilities: [TensorAddressingNV], version: none}
  OpCreateTensorViewNV: {opcode: 5377, group: Reserved, operands: [IdResultType, IdResult], capabilities: [TensorAddressingNV], version: none}
  OpTensorViewSetDimensionNV: {opcode: 5378, group: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef* Dim], capabilities: [TensorAddressingNV], version: none}
  OpTensorViewSetStrideNV: {opcode: 5379, group: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef* Stride], capabilities: [TensorAddressingNV], version: none}
  OpDemoteToHelperInvocation: {opcode: 5380, group: Control-Flow, aliases: [OpDemoteToHelperInvocationEXT], capabilities: [DemoteToHelperInvocation], version: '1.6'}
  OpIsHelperInvocationEXT: {opcode: 5381, group: Reserved, operands: [IdResultType, IdResult], capabilities: [DemoteToHelperInvocation], extensions: [SPV_EXT_demote_to_helper_invocation], version: none}
  OpTensorViewSetClipNV: {opcode: 5382, group: Reserved, operands: [IdResultType, IdResult, IdRef TensorView, IdRef ClipRowOffset, IdRef ClipRowSpan, IdRef ClipColOffset, IdRef ClipColSpan], capabilities: [TensorAddressingNV], version: none}
  OpTensorLayoutSetBlockSizeNV: {opcode: 5384, group: Reserved, operands: [IdResultType, IdResult, IdRef TensorLayout, IdRef* BlockSize], capabilities: [TensorAddressingNV], version: none}
  OpCooperativeMatrixTransposeNV: {opcode: 5390, group: Conversion, operands: [IdResultType, IdResult, IdRef Matrix], capabilities: [CooperativeMatrixConversionsNV], version: none}
  OpConvertUToImageNV: {opcode: 5391, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV], version: none}
  OpConvertUToSamplerNV: {opcode: 5392, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV], version: none}
  OpConvertImageToUNV: {opcode: 5393, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV], version: none}
  OpConvertSamplerToUNV: {opcode: 5394, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV], version: none}
  OpConvertUToSampledImageNV: {opcode: 5395, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV], version: none}
  OpConvertSampledImageToUNV: {opcode: 5396, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessTextureNV], version: none}
  OpSamplerImageAddressingModeNV: {opcode: 5397, group: Reserved, operands: [LiteralInteger Bit Width], capabilities: [BindlessTextureNV], version: none}
  OpRawAccessChainNV: {opcode: 5398, group: Memory, operands: [IdResultType, IdResult, IdRef Base, IdRef Byte stride, IdRef Element index, IdRef Byte offset, 'RawAccessChainOperands?'], capabilities: [RawAccessChainsNV], version: none}
  OpRayQueryGetIntersectionSpherePositionNV: {opcode: 5427, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV], version: none}
  OpRayQueryGetIntersectionSphereRadiusNV: {opcode: 5428, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV], version: none}
  OpRayQueryGetIntersectionLSSPositionsNV: {opcode: 5429, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV], version: none}
  OpRayQueryGetIntersectionLSSRadiiNV: {opcode: 5430, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV], version: none}
  OpRayQueryGetIntersectionLSSHitValueNV: {opcode: 5431, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV], version: none}
  OpHitObjectGetSpherePositionNV: {opcode: 5432, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV], version: none}
  OpHitObjectGetSphereRadiusNV: {opcode: 5433, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV], version: none}
  OpHitObjectGetLSSPositionsNV: {opcode: 5434, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV], version: none}
  OpHitObjectGetLSSRadiiNV: {opcode: 5435, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV], version: none}
  OpHitObjectIsSphereHitNV: {opcode: 5436, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingSpheresGeometryNV], version: none}
  OpHitObjectIsLSSHitNV: {opcode: 5437, group: Reserved, operands: [IdResultType, IdResult, IdRef Hit Object], capabilities: [RayTracingLinearSweptSpheresGeometryNV], version: none}
  OpRayQueryIsSphereHitNV: {opcode: 5438, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingSpheresGeometryNV], version: none}
  OpRayQueryIsLSSHitNV: {opcode: 5439, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayTracingLinearSweptSpheresGeometryNV], version: none}
  OpSubgroupShuffleINTEL: {opcode: 5571, group: Group, operands: [IdResultType, IdResult, IdRef Data, IdRef InvocationId], capabilities: [SubgroupShuffleINTEL], version: none}
  OpSubgroupShuffleDownINTEL: {opcode: 5572, group: Group, operands: [IdResultType, IdResult, IdRef Current, IdRef Next, IdRef Delta], capabilities: [SubgroupShuffleINTEL], version: none}
  OpSubgroupShuffleUpINTEL: {opcode: 5573, group: Group, operands: [IdResultType, IdResult, IdRef Previous, IdRef Current, IdRef Delta], capabilities: [SubgroupShuffleINTEL], version: none}
  OpSubgroupShuffleXorINTEL: {opcode: 5574, group: Group, operands: [IdResultType, IdResult, IdRef Data, IdRef Value], capabilities: [SubgroupShuffleINTEL], version: none}
  OpSubgroupBlockReadINTEL: {opcode: 5575, group: Group, operands: [IdResultType, IdResult, IdRef Ptr], capabilities: [SubgroupBufferBlockIOINTEL], version: none}
  OpSubgroupBlockWriteINTEL: {opcode: 5576, group: Group, operands: [IdRef Ptr, IdRef Data], capabilities: [SubgroupBufferBlockIOINTEL], version: none}
  OpSubgroupImageBlockReadINTEL: {opcode: 5577, group: Group, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate], capabilities: [SubgroupImageBlockIOINTEL], version: none}
  OpSubgroupImageBlockWriteINTEL: {opcode: 5578, group: Group, operands: [IdRef Image, IdRef Coordinate, IdRef Data], capabilities: [SubgroupImageBlockIOINTEL], version: none}
  OpSubgroupImageMediaBlockReadINTEL: {opcode: 5580, group: Group, operands: [IdResultType, IdResult, IdRef Image, IdRef Coordinate, IdRef Width, IdRef Height], capabilities: [SubgroupImageMediaBlockIOINTEL], version: none}
  OpSubgroupImageMediaBlockWriteINTEL: {opcode: 5581, group: Group, operands: [IdRef Image, IdRef Coordinate, IdRef Width, IdRef Height, IdRef Data], capabilities: [SubgroupImageMediaBlockIOINTEL], version: none}
  OpUCountLeadingZerosINTEL: {opcode: 5585, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [IntegerFunctions2INTEL], version: none}
  OpUCountTrailingZerosINTEL: {opcode: 5586, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [IntegerFunctions2INTEL], version: none}
  OpAbsISubINTEL: {opcode: 5587, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpAbsUSubINTEL: {opcode: 5588, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpIAddSatINTEL: {opcode: 5589, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpUAddSatINTEL: {opcode: 5590, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpIAverageINTEL: {opcode: 5591, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpUAverageINTEL: {opcode: 5592, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpIAverageRoundedINTEL: {opcode: 5593, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpUAverageRoundedINTEL: {opcode: 5594, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpISubSatINTEL: {opcode: 5595, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpUSubSatINTEL: {opcode: 5596, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpIMul32x16INTEL: {opcode: 5597, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpUMul32x16INTEL: {opcode: 5598, group: Reserved, operands: [IdResultType, IdResult, IdRef Operand 1, IdRef Operand 2], capabilities: [IntegerFunctions2INTEL], version: none}
  OpConstantFunctionPointerINTEL: {opcode: 5600, operands: [IdResultType, IdResult, IdRef Function], capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers], version: none}
  OpFunctionPointerCallINTEL: {opcode: 5601, operands: [IdResultType, IdResult, IdRef* Operand 1], capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers], version: none}
  OpAsmTargetINTEL: {opcode: 5609, operands: [IdResult, LiteralString Asm target], capabilities: [AsmINTEL], version: none}
  OpAsmINTEL: {opcode: 5610, operands: [IdResultType, IdResult, IdRef Asm type, IdRef Target, LiteralString Asm instructions, LiteralString Constraints], capabilities: [AsmINTEL], version: none}
  OpAsmCallINTEL: {opcode: 5611, operands: [IdResultType, IdResult, IdRef Asm, IdRef* Argument], capabilities: [AsmINTEL], version: none}
  OpAtomicFMinEXT: {opcode: 5614, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16VectorNV], version: none}
  OpAtomicFMaxEXT: {opcode: 5615, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT, AtomicFloat16VectorNV], version: none}
  OpAssumeTrueKHR: {opcode: 5630, group: Miscellaneous, operands: [IdRef Condition], capabilities: [ExpectAssumeKHR], extensions: [SPV_KHR_expect_assume], version: none}
  OpExpectKHR: {opcode: 5631, group: Miscellaneous, operands: [IdResultType, IdResult, IdRef Value, IdRef ExpectedValue], capabilities: [ExpectAssumeKHR], extensions: [SPV_KHR_expect_assume], version: none}
  OpDecorateString: {opcode: 5632, group: Annotation, operands: [IdRef Target, Decoration], aliases: [OpDecorateStringGOOGLE], extensions: [SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1], version: '1.4'}
  OpMemberDecorateString: {opcode: 5633, group: Annotation, operands: [IdRef Struct Type, LiteralInteger Member, Decoration], aliases: [OpMemberDecorateStringGOOGLE], extensions: [SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1], version: '1.4'}
  OpVmeImageINTEL: {opcode: 5699, operands: [IdResultType, IdResult, IdRef Image Type, IdRef Sampler], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeVmeImageINTEL: {opcode: 5700, operands: [IdResult, IdRef Image Type], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcImePayloadINTEL: {opcode: 5701, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcRefPayloadINTEL: {opcode: 5702, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcSicPayloadINTEL: {opcode: 5703, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcMcePayloadINTEL: {opcode: 5704, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcMceResultINTEL: {opcode: 5705, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcImeResultINTEL: {opcode: 5706, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcImeResultSingleReferenceStreamoutINTEL: {opcode: 5707, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcImeResultDualReferenceStreamoutINTEL: {opcode: 5708, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcImeSingleReferenceStreaminINTEL: {opcode: 5709, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcImeDualReferenceStreaminINTEL: {opcode: 5710, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcRefResultINTEL: {opcode: 5711, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpTypeAvcSicResultINTEL: {opcode: 5712, operands: [IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: {opcode: 5713, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: {opcode: 5714, operands: [IdResultType, IdResult, IdRef Reference Base Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL: {opcode: 5715, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceSetInterShapePenaltyINTEL: {opcode: 5716, operands: [IdResultType, IdResult, IdRef Packed Shape Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: {opcode: 5717, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceSetInterDirectionPenaltyINTEL: {opcode: 5718, operands: [IdResultType, IdResult, IdRef Direction Cost, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: {opcode: 5719, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: {opcode: 5720, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: {opcode: 5721, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: {opcode: 5722, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: {opcode: 5723, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL: {opcode: 5724, operands: [IdResultType, IdResult, IdRef Packed Cost Center Delta, IdRef Packed Cost Table, IdRef Cost Precision, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: {opcode: 5725, operands: [IdResultType, IdResult, IdRef Slice Type, IdRef Qp], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: {opcode: 5726, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: {opcode: 5727, operands: [IdResultType, IdResult], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL], version: none}
  OpSubgroupAvcMceSetAcOnlyHaarINTEL: {opcode: 5728, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: {opcode: 5729, operands: [IdResultType, IdResult, IdRef Source Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: {opcode: 5730, operands: [IdResultType, IdResult, IdRef Reference Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL: {opcode: 5731, operands: [IdResultType, IdResult, IdRef Forward Reference Field Polarity, IdRef Backward Reference Field Polarity, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceConvertToImePayloadINTEL: {opcode: 5732, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceConvertToImeResultINTEL: {opcode: 5733, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceConvertToRefPayloadINTEL: {opcode: 5734, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceConvertToRefResultINTEL: {opcode: 5735, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceConvertToSicPayloadINTEL: {opcode: 5736, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceConvertToSicResultINTEL: {opcode: 5737, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetMotionVectorsINTEL: {opcode: 5738, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetInterDistortionsINTEL: {opcode: 5739, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetBestInterDistortionsINTEL: {opcode: 5740, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetInterMajorShapeINTEL: {opcode: 5741, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetInterMinorShapeINTEL: {opcode: 5742, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetInterDirectionsINTEL: {opcode: 5743, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetInterMotionVectorCountINTEL: {opcode: 5744, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetInterReferenceIdsINTEL: {opcode: 5745, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL: {opcode: 5746, operands: [IdResultType, IdResult, IdRef Packed Reference Ids, IdRef Packed Reference Parameter Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeInitializeINTEL: {opcode: 5747, operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Partition Mask, IdRef SAD Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeSetSingleReferenceINTEL: {opcode: 5748, operands: [IdResultType, IdResult, IdRef Ref Offset, IdRef Search Window Config, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeSetDualReferenceINTEL: {opcode: 5749, operands: [IdResultType, IdResult, IdRef Fwd Ref Offset, IdRef Bwd Ref Offset, IdRef Search Window Config, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeRefWindowSizeINTEL: {opcode: 5750, operands: [IdResultType, IdResult, IdRef Search Window Config, IdRef Dual Ref], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeAdjustRefOffsetINTEL: {opcode: 5751, operands: [IdResultType, IdResult, IdRef Ref Offset, IdRef Src Coord, IdRef Ref Window Size, IdRef Image Size], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeConvertToMcePayloadINTEL: {opcode: 5752, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeSetMaxMotionVectorCountINTEL: {opcode: 5753, operands: [IdResultType, IdResult, IdRef Max Motion Vector Count, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL: {opcode: 5754, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: {opcode: 5755, operands: [IdResultType, IdResult, IdRef Threshold, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeSetWeightedSadINTEL: {opcode: 5756, operands: [IdResultType, IdResult, IdRef Packed Sad Weights, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL: {opcode: 5757, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeEvaluateWithDualReferenceINTEL: {opcode: 5758, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: {opcode: 5759, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: {opcode: 5760, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: {opcode: 5761, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: {opcode: 5762, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: {opcode: 5763, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: {opcode: 5764, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload, IdRef Streamin Components], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeConvertToMceResultINTEL: {opcode: 5765, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetSingleReferenceStreaminINTEL: {opcode: 5766, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetDualReferenceStreaminINTEL: {opcode: 5767, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL: {opcode: 5768, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeStripDualReferenceStreamoutINTEL: {opcode: 5769, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: {opcode: 5770, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: {opcode: 5771, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: {opcode: 5772, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL: {opcode: 5773, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL: {opcode: 5774, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL: {opcode: 5775, operands: [IdResultType, IdResult, IdRef Payload, IdRef Major Shape, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetBorderReachedINTEL: {opcode: 5776, operands: [IdResultType, IdResult, IdRef Image Select, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL: {opcode: 5777, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: {opcode: 5778, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: {opcode: 5779, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: {opcode: 5780, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcFmeInitializeINTEL: {opcode: 5781, operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Motion Vectors, IdRef Major Shapes, IdRef Minor Shapes, IdRef Direction, IdRef Pixel Resolution, IdRef Sad Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcBmeInitializeINTEL: {opcode: 5782, operands: [IdResultType, IdResult, IdRef Src Coord, IdRef Motion Vectors, IdRef Major Shapes, IdRef Minor Shapes, IdRef Direction, IdRef Pixel Resolution, IdRef Bidirectional Weight, IdRef Sad Adjustment], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcRefConvertToMcePayloadINTEL: {opcode: 5783, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcRefSetBidirectionalMixDisableINTEL: {opcode: 5784, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcRefSetBilinearFilterEnableINTEL: {opcode: 5785, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL: {opcode: 5786, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcRefEvaluateWithDualReferenceINTEL: {opcode: 5787, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL: {opcode: 5788, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL: {opcode: 5789, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Packed Reference Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcRefConvertToMceResultINTEL: {opcode: 5790, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicInitializeINTEL: {opcode: 5791, operands: [IdResultType, IdResult, IdRef Src Coord], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicConfigureSkcINTEL: {opcode: 5792, operands: [IdResultType, IdResult, IdRef Skip Block Partition Type, IdRef Skip Motion Vector Mask, IdRef Motion Vectors, IdRef Bidirectional Weight, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicConfigureIpeLumaINTEL: {opcode: 5793, operands: [IdResultType, IdResult, IdRef Luma Intra Partition Mask, IdRef Intra Neighbour Availabilty, IdRef Left Edge Luma Pixels, IdRef Upper Left Corner Luma Pixel, IdRef Upper Edge Luma Pixels, IdRef Upper Right Edge Luma Pixels, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcSicConfigureIpeLumaChromaINTEL: {opcode: 5794, operands: [IdResultType, IdResult, IdRef Luma Intra Partition Mask, IdRef Intra Neighbour Availabilty, IdRef Left Edge Luma Pixels, IdRef Upper Left Corner Luma Pixel, IdRef Upper Edge Luma Pixels, IdRef Upper Right Edge Luma Pixels, IdRef Left Edge Chroma Pixels, IdRef Upper Left Corner Chroma Pixel, IdRef Upper Edge Chroma Pixels, IdRef Sad Adjustment, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL], version: none}
  OpSubgroupAvcSicGetMotionVectorMaskINTEL: {opcode: 5795, operands: [IdResultType, IdResult, IdRef Skip Block Partition Type, IdRef Direction], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicConvertToMcePayloadINTEL: {opcode: 5796, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL: {opcode: 5797, operands: [IdResultType, IdResult, IdRef Packed Shape Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL: {opcode: 5798, operands: [IdResultType, IdResult, IdRef Luma Mode Penalty, IdRef Luma Packed Neighbor Modes, IdRef Luma Packed Non Dc Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: {opcode: 5799, operands: [IdResultType, IdResult, IdRef Chroma Mode Base Penalty, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL], version: none}
  OpSubgroupAvcSicSetBilinearFilterEnableINTEL: {opcode: 5800, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL: {opcode: 5801, operands: [IdResultType, IdResult, IdRef Packed Sad Coefficients, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL: {opcode: 5802, operands: [IdResultType, IdResult, IdRef Block Based Skip Type, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicEvaluateIpeINTEL: {opcode: 5803, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL: {opcode: 5804, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicEvaluateWithDualReferenceINTEL: {opcode: 5805, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Fwd Ref Image, IdRef Bwd Ref Image, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL: {opcode: 5806, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL: {opcode: 5807, operands: [IdResultType, IdResult, IdRef Src Image, IdRef Packed Reference Ids, IdRef Packed Reference Field Polarities, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicConvertToMceResultINTEL: {opcode: 5808, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicGetIpeLumaShapeINTEL: {opcode: 5809, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL: {opcode: 5810, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL: {opcode: 5811, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpSubgroupAvcSicGetPackedIpeLumaModesINTEL: {opcode: 5812, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcSicGetIpeChromaModeINTEL: {opcode: 5813, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationChromaINTEL], version: none}
  OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: {opcode: 5814, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: {opcode: 5815, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL], version: none}
  OpSubgroupAvcSicGetInterRawSadsINTEL: {opcode: 5816, operands: [IdResultType, IdResult, IdRef Payload], capabilities: [SubgroupAvcMotionEstimationINTEL], version: none}
  OpVariableLengthArrayINTEL: {opcode: 5818, group: Memory, operands: [IdResultType, IdResult, IdRef Length], capabilities: [VariableLengthArrayINTEL], version: none}
  OpSaveMemoryINTEL: {opcode: 5819, group: Memory, operands: [IdResultType, IdResult], capabilities: [VariableLengthArrayINTEL], version: none}
  OpRestoreMemoryINTEL: {opcode: 5820, group: Memory, operands: [IdRef Ptr], capabilities: [VariableLengthArrayINTEL], version: none}
  OpArbitraryFloatSinCosPiALTERA: {opcode: 5840, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger MResult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger RoundingAccuracy], aliases: [OpArbitraryFloatSinCosPiINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatCastALTERA: {opcode: 5841, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatCastINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatCastFromIntALTERA: {opcode: 5842, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Mresult, LiteralInteger FromSign, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatCastFromIntINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatCastToIntALTERA: {opcode: 5843, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger ToSign, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatCastToIntINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatAddALTERA: {opcode: 5846, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger MResult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatAddINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatSubALTERA: {opcode: 5847, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatSubINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatMulALTERA: {opcode: 5848, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatMulINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatDivALTERA: {opcode: 5849, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatDivINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatGTALTERA: {opcode: 5850, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatGTINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatGEALTERA: {opcode: 5851, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatGEINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatLTALTERA: {opcode: 5852, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatLTINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatLEALTERA: {opcode: 5853, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatLEINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatEQALTERA: {opcode: 5854, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb], aliases: [OpArbitraryFloatEQINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatRecipALTERA: {opcode: 5855, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatRecipINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatRSqrtALTERA: {opcode: 5856, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatRSqrtINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatCbrtALTERA: {opcode: 5857, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatCbrtINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatHypotALTERA: {opcode: 5858, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatHypotINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatSqrtALTERA: {opcode: 5859, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], aliases: [OpArbitraryFloatSqrtINTEL], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatLogINTEL: {opcode: 5860, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatLog2INTEL: {opcode: 5861, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatLog10INTEL: {opcode: 5862, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatLog1pINTEL: {opcode: 5863, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatExpINTEL: {opcode: 5864, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatExp2INTEL: {opcode: 5865, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatExp10INTEL: {opcode: 5866, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatExpm1INTEL: {opcode: 5867, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatSinINTEL: {opcode: 5868, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatCosINTEL: {opcode: 5869, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatSinCosINTEL: {opcode: 5870, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatSinPiINTEL: {opcode: 5871, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatCosPiINTEL: {opcode: 5872, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatASinINTEL: {opcode: 5873, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatASinPiINTEL: {opcode: 5874, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatACosINTEL: {opcode: 5875, operands: [IdResultType, IdResult, IdRef A, LiteralInteger M1, LiteralInteger Mout, LiteralInteger EnableSubnormals, LiteralInteger RoundingMode, LiteralInteger RoundingAccuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatACosPiINTEL: {opcode: 5876, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatATanINTEL: {opcode: 5877, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatATanPiINTEL: {opcode: 5878, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatATan2INTEL: {opcode: 5879, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatPowINTEL: {opcode: 5880, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatPowRINTEL: {opcode: 5881, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger Mb, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpArbitraryFloatPowNINTEL: {opcode: 5882, operands: [IdResultType, IdResult, IdRef A, LiteralInteger Ma, IdRef B, LiteralInteger SignOfB, LiteralInteger Mresult, LiteralInteger Subnormal, LiteralInteger Rounding, LiteralInteger Accuracy], capabilities: [ArbitraryPrecisionFloatingPointALTERA], version: none}
  OpLoopControlINTEL: {opcode: 5887, group: Reserved, operands: [LiteralInteger* Loop Control Parameters], capabilities: [UnstructuredLoopControlsINTEL], extensions: [SPV_INTEL_unstructured_loop_controls], version: none}
  OpAliasDomainDeclINTEL: {opcode: 5911, operands: [IdResult, 'IdRef? Name'], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing], version: none}
  OpAliasScopeDeclINTEL: {opcode: 5912, operands: [IdResult, IdRef Alias Domain, 'IdRef? Name'], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing], version: none}
  OpAliasScopeListDeclINTEL: {opcode: 5913, operands: [IdResult, IdRef* AliasScope 1], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing], version: none}
  OpFixedSqrtALTERA: {opcode: 5923, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSqrtINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedRecipALTERA: {opcode: 5924, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedRecipINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedRsqrtALTERA: {opcode: 5925, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedRsqrtINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedSinALTERA: {opcode: 5926, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSinINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedCosALTERA: {opcode: 5927, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedCosINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedSinCosALTERA: {opcode: 5928, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSinCosINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedSinPiALTERA: {opcode: 5929, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSinPiINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedCosPiALTERA: {opcode: 5930, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedCosPiINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedSinCosPiALTERA: {opcode: 5931, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedSinCosPiINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedLogALTERA: {opcode: 5932, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedLogINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpFixedExpALTERA: {opcode: 5933, operands: [IdResultType, IdResult, IdRef Input, LiteralInteger S, LiteralInteger I, LiteralInteger rI, LiteralInteger Q, LiteralInteger O], aliases: [OpFixedExpINTEL], capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  OpPtrCastToCrossWorkgroupALTERA: {opcode: 5934, operands: [IdResultType, IdResult, IdRef Pointer], aliases: [OpPtrCastToCrossWorkgroupINTEL], capabilities: [USMStorageClassesALTERA], version: none}
  OpCrossWorkgroupCastToPtrALTERA: {opcode: 5938, operands: [IdResultType, IdResult, IdRef Pointer], aliases: [OpCrossWorkgroupCastToPtrINTEL], capabilities: [USMStorageClassesALTERA], version: none}
  OpReadPipeBlockingALTERA: {opcode: 5946, operands: [IdResultType, IdResult, IdRef Packet Size, IdRef Packet Alignment], aliases: [OpReadPipeBlockingINTEL], capabilities: [BlockingPipesALTERA], version: none}
  OpWritePipeBlockingALTERA: {opcode: 5947, operands: [IdResultType, IdResult, IdRef Packet Size, IdRef Packet Alignment], aliases: [OpWritePipeBlockingINTEL], capabilities: [BlockingPipesALTERA], version: none}
  OpFPGARegALTERA: {opcode: 5949, operands: [IdResultType, IdResult, IdRef Input], aliases: [OpFPGARegINTEL], capabilities: [FPGARegALTERA], version: none}
  OpRayQueryGetRayTMinKHR: {opcode: 6016, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetRayFlagsKHR: {opcode: 6017, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionTKHR: {opcode: 6018, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionInstanceCustomIndexKHR: {opcode: 6019, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionInstanceIdKHR: {opcode: 6020, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR: {opcode: 6021, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionGeometryIndexKHR: {opcode: 6022, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionPrimitiveIndexKHR: {opcode: 6023, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionBarycentricsKHR: {opcode: 6024, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionFrontFaceKHR: {opcode: 6025, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionCandidateAABBOpaqueKHR: {opcode: 6026, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionObjectRayDirectionKHR: {opcode: 6027, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionObjectRayOriginKHR: {opcode: 6028, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetWorldRayDirectionKHR: {opcode: 6029, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetWorldRayOriginKHR: {opcode: 6030, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionObjectToWorldKHR: {opcode: 6031, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpRayQueryGetIntersectionWorldToObjectKHR: {opcode: 6032, group: Reserved, operands: [IdResultType, IdResult, IdRef RayQuery, IdRef Intersection], capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query], version: none}
  OpAtomicFAddEXT: {opcode: 6035, group: Atomic, operands: [IdResultType, IdResult, IdRef Pointer, IdScope Memory, IdMemorySemantics Semantics, IdRef Value], capabilities: [AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT, AtomicFloat16VectorNV], extensions: [SPV_EXT_shader_atomic_float_add], version: none}
  OpTypeBufferSurfaceINTEL: {opcode: 6086, group: Type-Declaration, operands: [IdResult, AccessQualifier AccessQualifier], capabilities: [VectorComputeINTEL], version: none}
  OpTypeStructContinuedINTEL: {opcode: 6090, group: Type-Declaration, operands: [IdRef* Member 0 type], capabilities: [LongCompositesINTEL], version: none}
  OpConstantCompositeContinuedINTEL: {opcode: 6091, group: Constant-Creation, operands: [IdRef* Constituents], capabilities: [LongCompositesINTEL], version: none}
  OpSpecConstantCompositeContinuedINTEL: {opcode: 6092, group: Constant-Creation, operands: [IdRef* Constituents], capabilities: [LongCompositesINTEL], version: none}
  OpCompositeConstructContinuedINTEL: {opcode: 6096, group: Composite, operands: [IdResultType, IdResult, IdRef* Constituents], capabilities: [LongCompositesINTEL], version: none}
  OpConvertFToBF16INTEL: {opcode: 6116, group: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], capabilities: [BFloat16ConversionINTEL], version: none}
  OpConvertBF16ToFINTEL: {opcode: 6117, group: Conversion, operands: [IdResultType, IdResult, IdRef BFloat16 Value], capabilities: [BFloat16ConversionINTEL], version: none}
  OpControlBarrierArriveINTEL: {opcode: 6142, group: Barrier, operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics], capabilities: [SplitBarrierINTEL], version: none}
  OpControlBarrierWaitINTEL: {opcode: 6143, group: Barrier, operands: [IdScope Execution, IdScope Memory, IdMemorySemantics Semantics], capabilities: [SplitBarrierINTEL], version: none}
  OpArithmeticFenceEXT: {opcode: 6145, group: Miscellaneous, operands: [IdResultType, IdResult, IdRef Target], capabilities: [ArithmeticFenceEXT], version: none}
  OpTaskSequenceCreateALTERA: {opcode: 6163, operands: [IdResultType, IdResult, IdRef Function, LiteralInteger Pipelined, LiteralInteger UseStallEnableClusters, LiteralInteger GetCapacity, LiteralInteger AsyncCapacity], aliases: [OpTaskSequenceCreateINTEL], capabilities: [TaskSequenceALTERA], version: none}
  OpTaskSequenceAsyncALTERA: {opcode: 6164, operands: [IdRef Sequence, IdRef* Arguments], aliases: [OpTaskSequenceAsyncINTEL], capabilities: [TaskSequenceALTERA], version: none}
  OpTaskSequenceGetALTERA: {opcode: 6165, operands: [IdResultType, IdResult, IdRef Sequence], aliases: [OpTaskSequenceGetINTEL], capabilities: [TaskSequenceALTERA], version: none}
  OpTaskSequenceReleaseALTERA: {opcode: 6166, operands: [IdRef Sequence], aliases: [OpTaskSequenceReleaseINTEL], capabilities: [TaskSequenceALTERA], version: none}
  OpTypeTaskSequenceALTERA: {opcode: 6199, operands: [IdResult], aliases: [OpTypeTaskSequenceINTEL], capabilities: [TaskSequenceALTERA], version: none}
  OpSubgroupBlockPrefetchINTEL: {opcode: 6221, group: Group, operands: [IdRef Ptr, IdRef NumBytes, 'MemoryAccess?'], capabilities: [SubgroupBufferPrefetchINTEL], version: none}
  OpSubgroup2DBlockLoadINTEL: {opcode: 6231, group: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockIOINTEL], version: none}
  OpSubgroup2DBlockLoadTransformINTEL: {opcode: 6232, group: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockTransformINTEL], version: none}
  OpSubgroup2DBlockLoadTransposeINTEL: {opcode: 6233, group: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate, IdRef Dst Pointer], capabilities: [Subgroup2DBlockTransposeINTEL], version: none}
  OpSubgroup2DBlockPrefetchINTEL: {opcode: 6234, group: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate], capabilities: [Subgroup2DBlockIOINTEL], version: none}
  OpSubgroup2DBlockStoreINTEL: {opcode: 6235, group: Group, operands: [IdRef Element Size, IdRef Block Width, IdRef Block Height, IdRef Block Count, IdRef Src Pointer, IdRef Dst Base Pointer, IdRef Memory Width, IdRef Memory Height, IdRef Memory Pitch, IdRef Coordinate], capabilities: [Subgroup2DBlockIOINTEL], version: none}
  OpSubgroupMatrixMultiplyAccumulateINTEL: {opcode: 6237, group: Group, operands: [IdResultType, IdResult, IdRef K Dim, IdRef Matrix A, IdRef Matrix B, IdRef Matrix C, 'MatrixMultiplyAccumulateOperands?'], capabilities: [SubgroupMatrixMultiplyAccumulateINTEL], version: none}
  OpBitwiseFunctionINTEL: {opcode: 6242, group: Bit, operands: [IdResultType, IdResult, IdRef A, IdRef B, IdRef C, IdRef LUTIndex], capabilities: [TernaryBitwiseFunctionINTEL], version: none}
  OpUntypedVariableLengthArrayINTEL: {opcode: 6244, group: Memory, operands: [IdResultType, IdResult, IdRef Element Type, IdRef Length], capabilities: [UntypedVariableLengthArrayINTEL], version: none}
  OpConditionalExtensionINTEL: {opcode: 6248, group: Extension, operands: [IdRef Condition, LiteralString Name], capabilities: [SpecConditionalINTEL], version: none}
  OpConditionalEntryPointINTEL: {opcode: 6249, group: Mode-Setting, operands: [IdRef Condition, ExecutionModel, IdRef Entry Point, LiteralString Name, IdRef* Interface], capabilities: [SpecConditionalINTEL], version: none}
  OpConditionalCapabilityINTEL: {opcode: 6250, group: Mode-Setting, operands: [IdRef Condition, Capability Capability], capabilities: [SpecConditionalINTEL], version: none}
  OpSpecConstantTargetINTEL: {opcode: 6251, group: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger Target, LiteralInteger* Features], capabilities: [FunctionVariantsINTEL], version: none}
  OpSpecConstantArchitectureINTEL: {opcode: 6252, group: Constant-Creation, operands: [IdResultType, IdResult, LiteralInteger Category, LiteralInteger Family, LiteralInteger Opcode, LiteralInteger Architecture], capabilities: [FunctionVariantsINTEL], version: none}
  OpSpecConstantCapabilitiesINTEL: {opcode: 6253, group: Constant-Creation, operands: [IdResultType, IdResult, Capability* Capabilities], capabilities: [FunctionVariantsINTEL], version: none}
  OpConditionalCopyObjectINTEL: {opcode: 6254, group: Composite, operands: [IdResultType, IdResult, IdRef* Condition 0], capabilities: [SpecConditionalINTEL], version: none}
  OpGroupIMulKHR: {opcode: 6401, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR], version: none}
  OpGroupFMulKHR: {opcode: 6402, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR], version: none}
  OpGroupBitwiseAndKHR: {opcode: 6403, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR], version: none}
  OpGroupBitwiseOrKHR: {opcode: 6404, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR], version: none}
  OpGroupBitwiseXorKHR: {opcode: 6405, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR], version: none}
  OpGroupLogicalAndKHR: {opcode: 6406, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR], version: none}
  OpGroupLogicalOrKHR: {opcode: 6407, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR], version: none}
  OpGroupLogicalXorKHR: {opcode: 6408, group: Group, operands: [IdResultType, IdResult, IdScope Execution, GroupOperation Operation, IdRef X], capabilities: [GroupUniformArithmeticKHR], version: none}
  OpRoundFToTF32INTEL: {opcode: 6426, group: Conversion, operands: [IdResultType, IdResult, IdRef Float Value], capabilities: [TensorFloat32RoundingINTEL], version: none}
  OpMaskedGatherINTEL: {opcode: 6428, group: Memory, operands: [IdResultType, IdResult, IdRef PtrVector, LiteralInteger Alignment, IdRef Mask, IdRef FillEmpty], capabilities: [MaskedGatherScatterINTEL], version: none}
  OpMaskedScatterINTEL: {opcode: 6429, group: Memory, operands: [IdRef InputVector, IdRef PtrVector, LiteralInteger Alignment, IdRef Mask], capabilities: [MaskedGatherScatterINTEL], version: none}
  OpConvertHandleToImageINTEL: {opcode: 6529, group: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL], version: none}
  OpConvertHandleToSamplerINTEL: {opcode: 6530, group: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL], version: none}
  OpConvertHandleToSampledImageINTEL: {opcode: 6531, group: Image, operands: [IdResultType, IdResult, IdRef Operand], capabilities: [BindlessImagesINTEL], version: none}
  OpFDot2MixAcc32VALVE: {opcode: 6916, group: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat16AccFloat32VALVE, DotProductBFloat16AccVALVE], version: none}
  OpFDot2MixAcc16VALVE: {opcode: 6917, group: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat16AccFloat16VALVE, DotProductBFloat16AccVALVE], version: none}
  OpFDot4MixAcc32VALVE: {opcode: 6918, group: Reserved, operands: [IdResultType, IdResult, IdRef Vector 1, IdRef Vector 2, IdRef Accumulator], capabilities: [DotProductFloat8AccFloat32VALVE], version: none}
kinds:
  ImageOperands:
    category: BitEnum
    enumerants:
      None: {value: 0}
      Bias: {value: 1, parameters: [IdRef], capabilities: [Shader]}
      Lod: {value: 2, parameters: [IdRef]}
      Grad: {value: 4, parameters: [IdRef, IdRef]}
      ConstOffset: {value: 8, parameters: [IdRef]}
      Offset: {value: 16, parameters: [IdRef], capabilities: [ImageGatherExtended]}
      ConstOffsets: {value: 32, parameters: [IdRef], capabilities: [ImageGatherExtended]}
      Sample: {value: 64, parameters: [IdRef]}
      MinLod: {value: 128, parameters: [IdRef], capabilities: [MinLod]}
      MakeTexelAvailable: {value: 256, parameters: [IdScope], aliases: [MakeTexelAvailableKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      MakeTexelVisible: {value: 512, parameters: [IdScope], aliases: [MakeTexelVisibleKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      NonPrivateTexel: {value: 1024, aliases: [NonPrivateTexelKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      VolatileTexel: {value: 2048, aliases: [VolatileTexelKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      SignExtend: {value: 4096, version: '1.4'}
      ZeroExtend: {value: 8192, version: '1.4'}
      Nontemporal: {value: 16384, version: '1.6'}
      Offsets: {value: 65536, parameters: [IdRef]}
  FPFastMathMode:
    category: BitEnum
    enumerants:
      None: {value: 0}
      NotNaN: {value: 1}
      NotInf: {value: 2}
      NSZ: {value: 4}
      AllowRecip: {value: 8}
      Fast: {value: 16}
      AllowContract: {value: 65536, aliases: [AllowContractFastINTEL], capabilities: [FloatControls2, FPFastMathModeINTEL], version: none}
      AllowReassoc: {value: 131072, aliases: [AllowReassocINTEL], capabilities: [FloatControls2, FPFastMathModeINTEL], version: none}
      AllowTransform: {value: 262144, capabilities: [FloatControls2], version: none}
  SelectionControl:
    category: BitEnum
    enumerants:
      None: {value: 0}
      Flatten: {value: 1}
      DontFlatten: {value: 2}
  LoopControl:
    category: BitEnum
    enumerants:
      None: {value: 0}
      Unroll: {value: 1}
      DontUnroll: {value: 2}
      DependencyInfinite: {value: 4, version: '1.1'}
      DependencyLength: {value: 8, parameters: [LiteralInteger], version: '1.1'}
      MinIterations: {value: 16, parameters: [LiteralInteger], version: '1.4'}
      MaxIterations: {value: 32, parameters: [LiteralInteger], version: '1.4'}
      IterationMultiple: {value: 64, parameters: [LiteralInteger], version: '1.4'}
      PeelCount: {value: 128, parameters: [LiteralInteger], version: '1.4'}
      PartialCount: {value: 256, parameters: [LiteralInteger], version: '1.4'}
      InitiationIntervalALTERA: {value: 65536, parameters: [LiteralInteger], aliases: [InitiationIntervalINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      MaxConcurrencyALTERA: {value: 131072, parameters: [LiteralInteger], aliases: [MaxConcurrencyINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      DependencyArrayALTERA: {value: 262144, parameters: [LiteralInteger], aliases: [DependencyArrayINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      PipelineEnableALTERA: {value: 524288, parameters: [LiteralInteger], aliases: [PipelineEnableINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      LoopCoalesceALTERA: {value: 1048576, parameters: [LiteralInteger], aliases: [LoopCoalesceINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      MaxInterleavingALTERA: {value: 2097152, parameters: [LiteralInteger], aliases: [MaxInterleavingINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      SpeculatedIterationsALTERA: {value: 4194304, parameters: [LiteralInteger], aliases: [SpeculatedIterationsINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      NoFusionALTERA: {value: 8388608, aliases: [NoFusionINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      LoopCountALTERA: {value: 16777216, parameters: [LiteralInteger], aliases: [LoopCountINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
      MaxReinvocationDelayALTERA: {value: 33554432, parameters: [LiteralInteger], aliases: [MaxReinvocationDelayINTEL], capabilities: [FPGALoopControlsALTERA], version: none}
  FunctionControl:
    category: BitEnum
    enumerants:
      None: {value: 0}
      Inline: {value: 1}
      DontInline: {value: 2}
      Pure: {value: 4}
      Const: {value: 8}
      OptNoneEXT: {value: 65536, aliases: [OptNoneINTEL], capabilities: [OptNoneEXT], version: none}
  MemorySemantics:
    category: BitEnum
    enumerants:
      Relaxed: {value: 0, aliases: [None]}
      Acquire: {value: 2}
      Release: {value: 4}
      AcquireRelease: {value: 8}
      SequentiallyConsistent: {value: 16}
      UniformMemory: {value: 64, capabilities: [Shader]}
      SubgroupMemory: {value: 128}
      WorkgroupMemory: {value: 256}
      CrossWorkgroupMemory: {value: 512}
      AtomicCounterMemory: {value: 1024, capabilities: [AtomicStorage]}
      ImageMemory: {value: 2048}
      OutputMemory: {value: 4096, aliases: [OutputMemoryKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      MakeAvailable: {value: 8192, aliases: [MakeAvailableKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      MakeVisible: {value: 16384, aliases: [MakeVisibleKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      Volatile: {value: 32768, capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
  MemoryAccess:
    category: BitEnum
    enumerants:
      None: {value: 0}
      Volatile: {value: 1}
      Aligned: {value: 2, parameters: [LiteralInteger]}
      Nontemporal: {value: 4}
      MakePointerAvailable: {value: 8, parameters: [IdScope], aliases: [MakePointerAvailableKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      MakePointerVisible: {value: 16, parameters: [IdScope], aliases: [MakePointerVisibleKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      NonPrivatePointer: {value: 32, aliases: [NonPrivatePointerKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      AliasScopeINTELMask: {value: 65536, parameters: [IdRef], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing], version: none}
      NoAliasINTELMask: {value: 131072, parameters: [IdRef], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing], version: none}
  KernelProfilingInfo:
    category: BitEnum
    enumerants:
      None: {value: 0}
      CmdExecTime: {value: 1, capabilities: [Kernel]}
  RayFlags:
    category: BitEnum
    enumerants:
      NoneKHR: {value: 0, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      OpaqueKHR: {value: 1, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      NoOpaqueKHR: {value: 2, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      TerminateOnFirstHitKHR: {value: 4, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      SkipClosestHitShaderKHR: {value: 8, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      CullBackFacingTrianglesKHR: {value: 16, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      CullFrontFacingTrianglesKHR: {value: 32, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      CullOpaqueKHR: {value: 64, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      CullNoOpaqueKHR: {value: 128, capabilities: [RayQueryKHR, RayTracingKHR], version: none}
      SkipTrianglesKHR: {value: 256, aliases: [SkipBuiltinPrimitivesNV], capabilities: [RayTraversalPrimitiveCullingKHR], version: none}
      SkipAABBsKHR: {value: 512, capabilities: [RayTraversalPrimitiveCullingKHR], version: none}
      ForceOpacityMicromap2StateEXT: {value: 1024, capabilities: [RayTracingOpacityMicromapEXT], version: none}
  FragmentShadingRate:
    category: BitEnum
    enumerants:
      Vertical2Pixels: {value: 1, capabilities: [FragmentShadingRateKHR], version: none}
      Vertical4Pixels: {value: 2, capabilities: [FragmentShadingRateKHR], version: none}
      Horizontal2Pixels: {value: 4, capabilities: [FragmentShadingRateKHR], version: none}
      Horizontal4Pixels: {value: 8, capabilities: [FragmentShadingRateKHR], version: none}
  RawAccessChainOperands:
    category: BitEnum
    enumerants:
      None: {value: 0}
      RobustnessPerComponentNV: {value: 1, capabilities: [RawAccessChainsNV], version: none}
      RobustnessPerElementNV: {value: 2, capabilities: [RawAccessChainsNV], version: none}
  SourceLanguage:
    category: ValueEnum
    enumerants:
      Unknown: {value: 0}
      ESSL: {value: 1}
      GLSL: {value: 2}
      OpenCL_C: {value: 3}
      OpenCL_CPP: {value: 4}
      HLSL: {value: 5}
      CPP_for_OpenCL: {value: 6}
      SYCL: {value: 7}
      HERO_C: {value: 8}
      NZSL: {value: 9}
      WGSL: {value: 10}
      Slang: {value: 11}
      Zig: {value: 12}
      Rust: {value: 13}
  ExecutionModel:
    category: ValueEnum
    enumerants:
      Vertex: {value: 0, capabilities: [Shader]}
      TessellationControl: {value: 1, capabilities: [Tessellation]}
      TessellationEvaluation: {value: 2, capabilities: [Tessellation]}
      Geometry: {value: 3, capabilities: [Geometry]}
      Fragment: {value: 4, capabilities: [Shader]}
      GLCompute: {value: 5, capabilities: [Shader]}
      Kernel: {value: 6, capabilities: [Kernel]}
      TaskNV: {value: 5267, capabilities: [MeshShadingNV], version: none}
      MeshNV: {value: 5268, capabilities: [MeshShadingNV], version: none}
      RayGenerationKHR: {value: 5313, aliases: [RayGenerationNV], capabilities: [RayTracingNV, RayTracingKHR], version: none}
      IntersectionKHR: {value: 5314, aliases: [IntersectionNV], capabilities: [RayTracingNV, RayTracingKHR], version: none}
      AnyHitKHR: {value: 5315, aliases: [AnyHitNV], capabilities: [RayTracingNV, RayTracingKHR], version: none}
      ClosestHitKHR: {value: 5316, aliases: [ClosestHitNV], capabilities: [RayTracingNV, RayTracingKHR], version: none}
      MissKHR: {value: 5317, aliases: [MissNV], capabilities: [RayTracingNV, RayTracingKHR], version: none}
      CallableKHR: {value: 5318, aliases: [CallableNV], capabilities: [RayTracingNV, RayTracingKHR], version: none}
      TaskEXT: {value: 5364, capabilities: [MeshShadingEXT], version: none}
      MeshEXT: {value: 5365, capabilities: [MeshShadingEXT], version: none}
  AddressingModel:
    category: ValueEnum
    enumerants:
      Logical: {value: 0}
      Physical32: {value: 1, capabilities: [Addresses]}
      Physical64: {value: 2, capabilities: [Addresses]}
      PhysicalStorageBuffer64: {value: 5348, aliases: [PhysicalStorageBuffer64EXT], capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: '1.5'}
  MemoryModel:
    category: ValueEnum
    enumerants:
      Simple: {value: 0, capabilities: [Shader]}
      GLSL450: {value: 1, capabilities: [Shader]}
      OpenCL: {value: 2, capabilities: [Kernel]}
      Vulkan: {value: 3, aliases: [VulkanKHR], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
  ExecutionMode:
    category: ValueEnum
    enumerants:
      Invocations: {value: 0, parameters: [LiteralInteger Number of <<Invocation], capabilities: [Geometry]}
      SpacingEqual: {value: 1, capabilities: [Tessellation]}
      SpacingFractionalEven: {value: 2, capabilities: [Tessellation]}
      SpacingFractionalOdd: {value: 3, capabilities: [Tessellation]}
      VertexOrderCw: {value: 4, capabilities: [Tessellation]}
      VertexOrderCcw: {value: 5, capabilities: [Tessellation]}
      PixelCenterInteger: {value: 6, capabilities: [Shader]}
      OriginUpperLeft: {value: 7, capabilities: [Shader]}
      OriginLowerLeft: {value: 8, capabilities: [Shader]}
      EarlyFragmentTests: {value: 9, capabilities: [Shader]}
      PointMode: {value: 10, capabilities: [Tessellation]}
      Xfb: {value: 11, capabilities: [TransformFeedback]}
      DepthReplacing: {value: 12, capabilities: [Shader]}
      DepthGreater: {value: 14, capabilities: [Shader]}
      DepthLess: {value: 15, capabilities: [Shader]}
      DepthUnchanged: {value: 16, capabilities: [Shader]}
      LocalSize: {value: 17, parameters: [LiteralInteger x size, LiteralInteger y size, LiteralInteger z size]}
      LocalSizeHint: {value: 18, parameters: [LiteralInteger x size, LiteralInteger y size, LiteralInteger z size], capabilities: [Kernel]}
      InputPoints: {value: 19, capabilities: [Geometry]}
      InputLines: {value: 20, capabilities: [Geometry]}
      InputLinesAdjacency: {value: 21, capabilities: [Geometry]}
      Triangles: {value: 22, capabilities: [Geometry, Tessellation]}
      InputTrianglesAdjacency: {value: 23, capabilities: [Geometry]}
      Quads: {value: 24, capabilities: [Tessellation]}
      Isolines: {value: 25, capabilities: [Tessellation]}
      OutputVertices: {value: 26, parameters: [LiteralInteger Vertex count], capabilities: [Geometry, Tessellation, MeshShadingNV, MeshShadingEXT]}
      OutputPoints: {value: 27, capabilities: [Geometry, MeshShadingNV, MeshShadingEXT]}
      OutputLineStrip: {value: 28, capabilities: [Geometry]}
      OutputTriangleStrip: {value: 29, capabilities: [Geometry]}
      VecTypeHint: {value: 30, parameters: [LiteralInteger Vector type], capabilities: [Kernel]}
      ContractionOff: {value: 31, capabilities: [Kernel]}
      Initializer: {value: 33, capabilities: [Kernel], version: '1.1'}
      Finalizer: {value: 34, capabilities: [Kernel], version: '1.1'}
      SubgroupSize: {value: 35, parameters: [LiteralInteger Subgroup Size], capabilities: [SubgroupDispatch], version: '1.1'}
      SubgroupsPerWorkgroup: {value: 36, parameters: [LiteralInteger Subgroups Per Workgroup], capabilities: [SubgroupDispatch], version: '1.1'}
      SubgroupsPerWorkgroupId: {value: 37, parameters: [IdRef Subgroups Per Workgroup], capabilities: [SubgroupDispatch], version: '1.2'}
      LocalSizeId: {value: 38, parameters: [IdRef x size, IdRef y size, IdRef z size], version: '1.2'}
      LocalSizeHintId: {value: 39, parameters: [IdRef x size hint, IdRef y size hint, IdRef z size hint], capabilities: [Kernel], version: '1.2'}
      NonCoherentColorAttachmentReadEXT: {value: 4169, capabilities: [TileImageColorReadAccessEXT], version: none}
      NonCoherentDepthAttachmentReadEXT: {value: 4170, capabilities: [TileImageDepthReadAccessEXT], version: none}
      NonCoherentStencilAttachmentReadEXT: {value: 4171, capabilities: [TileImageStencilReadAccessEXT], version: none}
      SubgroupUniformControlFlowKHR: {value: 4421, capabilities: [Shader], extensions: [SPV_KHR_subgroup_uniform_control_flow], version: none}
      PostDepthCoverage: {value: 4446, capabilities: [SampleMaskPostDepthCoverage], extensions: [SPV_KHR_post_depth_coverage], version: none}
      DenormPreserve: {value: 4459, parameters: [LiteralInteger Target Width], capabilities: [DenormPreserve], extensions: [SPV_KHR_float_controls], version: '1.4'}
      DenormFlushToZero: {value: 4460, parameters: [LiteralInteger Target Width], capabilities: [DenormFlushToZero], extensions: [SPV_KHR_float_controls], version: '1.4'}
      SignedZeroInfNanPreserve: {value: 4461, parameters: [LiteralInteger Target Width], capabilities: [SignedZeroInfNanPreserve], extensions: [SPV_KHR_float_controls], version: '1.4'}
      RoundingModeRTE: {value: 4462, parameters: [LiteralInteger Target Width], capabilities: [RoundingModeRTE], extensions: [SPV_KHR_float_controls], version: '1.4'}
      RoundingModeRTZ: {value: 4463, parameters: [LiteralInteger Target Width], capabilities: [RoundingModeRTZ], extensions: [SPV_KHR_float_controls], version: '1.4'}
      NonCoherentTileAttachmentReadQCOM: {value: 4489, capabilities: [TileShadingQCOM], version: none}
      TileShadingRateQCOM: {value: 4490, parameters: [LiteralInteger x rate, LiteralInteger y rate, LiteralInteger z rate], capabilities: [TileShadingQCOM], version: none}
      EarlyAndLateFragmentTestsAMD: {value: 5017, capabilities: [Shader], extensions: [SPV_AMD_shader_early_and_late_fragment_tests], version: none}
      StencilRefReplacingEXT: {value: 5027, capabilities: [StencilExportEXT], extensions: [SPV_EXT_shader_stencil_export], version: none}
      CoalescingAMDX: {value: 5069, capabilities: [ShaderEnqueueAMDX], version: none}
      IsApiEntryAMDX: {value: 5070, parameters: [IdRef Is Entry], capabilities: [ShaderEnqueueAMDX], version: none}
      MaxNodeRecursionAMDX: {value: 5071, parameters: [IdRef Number of recursions], capabilities: [ShaderEnqueueAMDX], version: none}
      StaticNumWorkgroupsAMDX: {value: 5072, parameters: [IdRef x size, IdRef y size, IdRef z size], capabilities: [ShaderEnqueueAMDX], version: none}
      ShaderIndexAMDX: {value: 5073, parameters: [IdRef Shader Index], capabilities: [ShaderEnqueueAMDX], version: none}
      MaxNumWorkgroupsAMDX: {value: 5077, parameters: [IdRef x size, IdRef y size, IdRef z size], capabilities: [ShaderEnqueueAMDX], version: none}
      StencilRefUnchangedFrontAMD: {value: 5079, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export], version: none}
      StencilRefGreaterFrontAMD: {value: 5080, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export], version: none}
      StencilRefLessFrontAMD: {value: 5081, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export], version: none}
      StencilRefUnchangedBackAMD: {value: 5082, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export], version: none}
      StencilRefGreaterBackAMD: {value: 5083, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export], version: none}
      StencilRefLessBackAMD: {value: 5084, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export], version: none}
      QuadDerivativesKHR: {value: 5088, capabilities: [QuadControlKHR], version: none}
      RequireFullQuadsKHR: {value: 5089, capabilities: [QuadControlKHR], version: none}
      SharesInputWithAMDX: {value: 5102, parameters: [IdRef Node Name, IdRef Shader Index], capabilities: [ShaderEnqueueAMDX], version: none}
      ArithmeticPoisonKHR: {value: 5157, capabilities: [PoisonFreezeKHR], version: none}
      OutputLinesEXT: {value: 5269, aliases: [OutputLinesNV], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader], version: none}
      OutputPrimitivesEXT: {value: 5270, parameters: [LiteralInteger Primitive count], aliases: [OutputPrimitivesNV], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader], version: none}
      DerivativeGroupQuadsKHR: {value: 5289, aliases: [DerivativeGroupQuadsNV], capabilities: [ComputeDerivativeGroupQuadsKHR], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives], version: none}
      DerivativeGroupLinearKHR: {value: 5290, aliases: [DerivativeGroupLinearNV], capabilities: [ComputeDerivativeGroupLinearKHR], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives], version: none}
      OutputTrianglesEXT: {value: 5298, aliases: [OutputTrianglesNV], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader], version: none}
      PixelInterlockOrderedEXT: {value: 5366, capabilities: [FragmentShaderPixelInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      PixelInterlockUnorderedEXT: {value: 5367, capabilities: [FragmentShaderPixelInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      SampleInterlockOrderedEXT: {value: 5368, capabilities: [FragmentShaderSampleInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      SampleInterlockUnorderedEXT: {value: 5369, capabilities: [FragmentShaderSampleInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      ShadingRateInterlockOrderedEXT: {value: 5370, capabilities: [FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      ShadingRateInterlockUnorderedEXT: {value: 5371, capabilities: [FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      Shader64BitIndexingEXT: {value: 5427, capabilities: [Shader64BitIndexingEXT], version: none}
      SharedLocalMemorySizeINTEL: {value: 5618, parameters: [LiteralInteger Size], capabilities: [VectorComputeINTEL], version: none}
      RoundingModeRTPINTEL: {value: 5620, parameters: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL], version: none}
      RoundingModeRTNINTEL: {value: 5621, parameters: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL], version: none}
      FloatingPointModeALTINTEL: {value: 5622, parameters: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL], version: none}
      FloatingPointModeIEEEINTEL: {value: 5623, parameters: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL], version: none}
      MaxWorkgroupSizeINTEL: {value: 5893, parameters: [LiteralInteger max_x_size, LiteralInteger max_y_size, LiteralInteger max_z_size], capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes], version: none}
      MaxWorkDimINTEL: {value: 5894, parameters: [LiteralInteger max_dimensions], capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes], version: none}
      NoGlobalOffsetINTEL: {value: 5895, capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes], version: none}
      NumSIMDWorkitemsINTEL: {value: 5896, parameters: [LiteralInteger vector_width], capabilities: [FPGAKernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes], version: none}
      SchedulerTargetFmaxMhzINTEL: {value: 5903, parameters: [LiteralInteger target_fmax], capabilities: [FPGAKernelAttributesINTEL], version: none}
      MaximallyReconvergesKHR: {value: 6023, capabilities: [Shader], extensions: [SPV_KHR_maximal_reconvergence], version: none}
      FPFastMathDefault: {value: 6028, parameters: [IdRef Target Type, IdRef Fast-Math Mode], capabilities: [FloatControls2], version: none}
      StreamingInterfaceINTEL: {value: 6154, parameters: [LiteralInteger StallFreeReturn], capabilities: [FPGAKernelAttributesINTEL], version: none}
      RegisterMapInterfaceINTEL: {value: 6160, parameters: [LiteralInteger WaitForDoneWrite], capabilities: [FPGAKernelAttributesv2INTEL], version: none}
      NamedBarrierCountINTEL: {value: 6417, parameters: [LiteralInteger Barrier Count], capabilities: [VectorComputeINTEL], version: none}
      MaximumRegistersINTEL: {value: 6461, parameters: [LiteralInteger Number of Registers], capabilities: [RegisterLimitsINTEL], version: none}
      MaximumRegistersIdINTEL: {value: 6462, parameters: [IdRef Number of Registers], capabilities: [RegisterLimitsINTEL], version: none}
      NamedMaximumRegistersINTEL: {value: 6463, parameters: [NamedMaximumNumberOfRegisters Named Maximum Number of Registers], capabilities: [RegisterLimitsINTEL], version: none}
  StorageClass:
    category: ValueEnum
    enumerants:
      UniformConstant: {value: 0}
      Input: {value: 1}
      Uniform: {value: 2, capabilities: [Shader]}
      Output: {value: 3, capabilities: [Shader]}
      Workgroup: {value: 4}
      CrossWorkgroup: {value: 5}
      Private: {value: 6, capabilities: [Shader, VectorComputeINTEL]}
      Function: {value: 7}
      Generic: {value: 8, capabilities: [GenericPointer]}
      PushConstant: {value: 9, capabilities: [Shader]}
      AtomicCounter: {value: 10, capabilities: [AtomicStorage]}
      Image: {value: 11}
      StorageBuffer: {value: 12, capabilities: [Shader], extensions: [SPV_KHR_storage_buffer_storage_class, SPV_KHR_variable_pointers], version: '1.3'}
      TileImageEXT: {value: 4172, capabilities: [TileImageColorReadAccessEXT], version: none}
      TileAttachmentQCOM: {value: 4491, capabilities: [TileShadingQCOM], version: none}
      NodePayloadAMDX: {value: 5068, capabilities: [ShaderEnqueueAMDX], version: none}
      CallableDataKHR: {value: 5328, aliases: [CallableDataNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      IncomingCallableDataKHR: {value: 5329, aliases: [IncomingCallableDataNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      RayPayloadKHR: {value: 5338, aliases: [RayPayloadNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      HitAttributeKHR: {value: 5339, aliases: [HitAttributeNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      IncomingRayPayloadKHR: {value: 5342, aliases: [IncomingRayPayloadNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      ShaderRecordBufferKHR: {value: 5343, aliases: [ShaderRecordBufferNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      PhysicalStorageBuffer: {value: 5349, aliases: [PhysicalStorageBufferEXT], capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: '1.5'}
      HitObjectAttributeNV: {value: 5385, capabilities: [ShaderInvocationReorderNV], version: none}
      TaskPayloadWorkgroupEXT: {value: 5402, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader], version: '1.4'}
      HitObjectAttributeEXT: {value: 5411, capabilities: [ShaderInvocationReorderEXT], version: none}
      CodeSectionINTEL: {value: 5605, capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers], version: none}
      DeviceOnlyALTERA: {value: 5936, aliases: [DeviceOnlyINTEL], capabilities: [USMStorageClassesALTERA], version: none}
      HostOnlyALTERA: {value: 5937, aliases: [HostOnlyINTEL], capabilities: [USMStorageClassesALTERA], version: none}
  Dim:
    category: ValueEnum
    enumerants:
      1D: {value: 0, capabilities: [Sampled1D]}
      2D: {value: 1}
      3D: {value: 2}
      Cube: {value: 3, capabilities: [Shader]}
      Rect: {value: 4, capabilities: [SampledRect]}
      Buffer: {value: 5, capabilities: [SampledBuffer]}
      SubpassData: {value: 6, capabilities: [InputAttachment]}
      TileImageDataEXT: {value: 4173, capabilities: [TileImageColorReadAccessEXT], version: none}
  SamplerAddressingMode:
    category: ValueEnum
    enumerants:
      None: {value: 0}
      ClampToEdge: {value: 1}
      Clamp: {value: 2}
      Repeat: {value: 3}
      RepeatMirrored: {value: 4}
  SamplerFilterMode:
    category: ValueEnum
    enumerants:
      Nearest: {value: 0}
      Linear: {value: 1}
  ImageFormat:
    category: ValueEnum
    enumerants:
      Unknown: {value: 0}
      Rgba32f: {value: 1, capabilities: [Shader]}
      Rgba16f: {value: 2, capabilities: [Shader]}
      R32f: {value: 3, capabilities: [Shader]}
      Rgba8: {value: 4, capabilities: [Shader]}
      Rgba8Snorm: {value: 5, capabilities: [Shader]}
      Rg32f: {value: 6, capabilities: [StorageImageExtendedFormats]}
      Rg16f: {value: 7, capabilities: [StorageImageExtendedFormats]}
      R11fG11fB10f: {value: 8, capabilities: [StorageImageExtendedFormats]}
      R16f: {value: 9, capabilities: [StorageImageExtendedFormats]}
      Rgba16: {value: 10, capabilities: [StorageImageExtendedFormats]}
      Rgb10A2: {value: 11, capabilities: [StorageImageExtendedFormats]}
      Rg16: {value: 12, capabilities: [StorageImageExtendedFormats]}
      Rg8: {value: 13, capabilities: [StorageImageExtendedFormats]}
      R16: {value: 14, capabilities: [StorageImageExtendedFormats]}
      R8: {value: 15, capabilities: [StorageImageExtendedFormats]}
      Rgba16Snorm: {value: 16, capabilities: [StorageImageExtendedFormats]}
      Rg16Snorm: {value: 17, capabilities: [StorageImageExtendedFormats]}
      Rg8Snorm: {value: 18, capabilities: [StorageImageExtendedFormats]}
      R16Snorm: {value: 19, capabilities: [StorageImageExtendedFormats]}
      R8Snorm: {value: 20, capabilities: [StorageImageExtendedFormats]}
      Rgba32i: {value: 21, capabilities: [Shader]}
      Rgba16i: {value: 22, capabilities: [Shader]}
      Rgba8i: {value: 23, capabilities: [Shader]}
      R32i: {value: 24, capabilities: [Shader]}
      Rg32i: {value: 25, capabilities: [StorageImageExtendedFormats]}
      Rg16i: {value: 26, capabilities: [StorageImageExtendedFormats]}
      Rg8i: {value: 27, capabilities: [StorageImageExtendedFormats]}
      R16i: {value: 28, capabilities: [StorageImageExtendedFormats]}
      R8i: {value: 29, capabilities: [StorageImageExtendedFormats]}
      Rgba32ui: {value: 30, capabilities: [Shader]}
      Rgba16ui: {value: 31, capabilities: [Shader]}
      Rgba8ui: {value: 32, capabilities: [Shader]}
      R32ui: {value: 33, capabilities: [Shader]}
      Rgb10a2ui: {value: 34, capabilities: [StorageImageExtendedFormats]}
      Rg32ui: {value: 35, capabilities: [StorageImageExtendedFormats]}
      Rg16ui: {value: 36, capabilities: [StorageImageExtendedFormats]}
      Rg8ui: {value: 37, capabilities: [StorageImageExtendedFormats]}
      R16ui: {value: 38, capabilities: [StorageImageExtendedFormats]}
      R8ui: {value: 39, capabilities: [StorageImageExtendedFormats]}
      R64ui: {value: 40, capabilities: [Int64ImageEXT]}
      R64i: {value: 41, capabilities: [Int64ImageEXT]}
  ImageChannelOrder:
    category: ValueEnum
    enumerants:
      R: {value: 0}
      A: {value: 1}
      RG: {value: 2}
      RA: {value: 3}
      RGB: {value: 4}
      RGBA: {value: 5}
      BGRA: {value: 6}
      ARGB: {value: 7}
      Intensity: {value: 8}
      Luminance: {value: 9}
      Rx: {value: 10}
      RGx: {value: 11}
      RGBx: {value: 12}
      Depth: {value: 13}
      DepthStencil: {value: 14}
      sRGB: {value: 15}
      sRGBx: {value: 16}
      sRGBA: {value: 17}
      sBGRA: {value: 18}
      ABGR: {value: 19}
  ImageChannelDataType:
    category: ValueEnum
    enumerants:
      SnormInt8: {value: 0}
      SnormInt16: {value: 1}
      UnormInt8: {value: 2}
      UnormInt16: {value: 3}
      UnormShort565: {value: 4}
      UnormShort555: {value: 5}
      UnormInt101010: {value: 6}
      SignedInt8: {value: 7}
      SignedInt16: {value: 8}
      SignedInt32: {value: 9}
      UnsignedInt8: {value: 10}
      UnsignedInt16: {value: 11}
      UnsignedInt32: {value: 12}
      HalfFloat: {value: 13}
      Float: {value: 14}
      UnormInt24: {value: 15}
      UnormInt101010_2: {value: 16}
      UnormInt10X6EXT: {value: 17}
      UnsignedIntRaw10EXT: {value: 19}
      UnsignedIntRaw12EXT: {value: 20}
      UnormInt2_101010EXT: {value: 21}
      UnsignedInt10X6EXT: {value: 22}
      UnsignedInt12X4EXT: {value: 23}
      UnsignedInt14X2EXT: {value: 24}
      UnormInt12X4EXT: {value: 25}
      UnormInt14X2EXT: {value: 26}
  FPRoundingMode:
    category: ValueEnum
    enumerants:
      RTE: {value: 0}
      RTZ: {value: 1}
      RTP: {value: 2}
      RTN: {value: 3}
  FPDenormMode:
    category: ValueEnum
    enumerants:
      Preserve: {value: 0, capabilities: [FunctionFloatControlINTEL], version: none}
      FlushToZero: {value: 1, capabilities: [FunctionFloatControlINTEL], version: none}
  QuantizationModes:
    category: ValueEnum
    enumerants:
      TRN: {value: 0, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      TRN_ZERO: {value: 1, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      RND: {value: 2, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      RND_ZERO: {value: 3, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      RND_INF: {value: 4, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      RND_MIN_INF: {value: 5, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      RND_CONV: {value: 6, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      RND_CONV_ODD: {value: 7, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  FPOperationMode:
    category: ValueEnum
    enumerants:
      IEEE: {value: 0, capabilities: [FunctionFloatControlINTEL], version: none}
      ALT: {value: 1, capabilities: [FunctionFloatControlINTEL], version: none}
  OverflowModes:
    category: ValueEnum
    enumerants:
      WRAP: {value: 0, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      SAT: {value: 1, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      SAT_ZERO: {value: 2, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
      SAT_SYM: {value: 3, capabilities: [ArbitraryPrecisionFixedPointALTERA], version: none}
  LinkageType:
    category: ValueEnum
    enumerants:
      Export: {value: 0, capabilities: [Linkage]}
      Import: {value: 1, capabilities: [Linkage]}
      LinkOnceODR: {value: 2, capabilities: [Linkage], extensions: [SPV_KHR_linkonce_odr], version: none}
  AccessQualifier:
    category: ValueEnum
    enumerants:
      ReadOnly: {value: 0, capabilities: [Kernel]}
      WriteOnly: {value: 1, capabilities: [Kernel]}
      ReadWrite: {value: 2, capabilities: [Kernel]}
  HostAccessQualifier:
    category: ValueEnum
    enumerants:
      NoneINTEL: {value: 0, capabilities: [GlobalVariableHostAccessINTEL], version: none}
      ReadINTEL: {value: 1, capabilities: [GlobalVariableHostAccessINTEL], version: none}
      WriteINTEL: {value: 2, capabilities: [GlobalVariableHostAccessINTEL], version: none}
      ReadWriteINTEL: {value: 3, capabilities: [GlobalVariableHostAccessINTEL], version: none}
  FunctionParameterAttribute:
    category: ValueEnum
    enumerants:
      Zext: {value: 0, capabilities: [Kernel]}
      Sext: {value: 1, capabilities: [Kernel]}
      ByVal: {value: 2, capabilities: [Kernel]}
      Sret: {value: 3, capabilities: [Kernel]}
      NoAlias: {value: 4, capabilities: [Kernel]}
      NoCapture: {value: 5, capabilities: [Kernel]}
      NoWrite: {value: 6, capabilities: [Kernel]}
      NoReadWrite: {value: 7, capabilities: [Kernel]}
      RuntimeAlignedALTERA: {value: 5940, aliases: [RuntimeAlignedINTEL], capabilities: [RuntimeAlignedAttributeALTERA]}
  Decoration:
    category: ValueEnum
    enumerants:
      RelaxedPrecision: {value: 0, capabilities: [Shader]}
      SpecId: {value: 1, parameters: [LiteralInteger Specialization Constant ID], capabilities: [Shader, Kernel]}
      Block: {value: 2, capabilities: [Shader]}
      BufferBlock: {value: 3, capabilities: [Shader], last_version: '1.3'}
      RowMajor: {value: 4, capabilities: [Matrix]}
      ColMajor: {value: 5, capabilities: [Matrix]}
      ArrayStride: {value: 6, parameters: [LiteralInteger Array Stride], capabilities: [Shader]}
      MatrixStride: {value: 7, parameters: [LiteralInteger Matrix Stride], capabilities: [Matrix]}
      GLSLShared: {value: 8, capabilities: [Shader]}
      GLSLPacked: {value: 9, capabilities: [Shader]}
      CPacked: {value: 10, capabilities: [Kernel]}
      BuiltIn: {value: 11, parameters: [BuiltIn]}
      NoPerspective: {value: 13, capabilities: [Shader]}
      Flat: {value: 14, capabilities: [Shader]}
      Patch: {value: 15, capabilities: [Tessellation]}
      Centroid: {value: 16, capabilities: [Shader]}
      Sample: {value: 17, capabilities: [SampleRateShading]}
      Invariant: {value: 18, capabilities: [Shader]}
      Restrict: {value: 19}
      Aliased: {value: 20}
      Volatile: {value: 21}
      Constant: {value: 22, capabilities: [Kernel]}
      Coherent: {value: 23}
      NonWritable: {value: 24}
      NonReadable: {value: 25}
      Uniform: {value: 26, capabilities: [Shader, UniformDecoration]}
      UniformId: {value: 27, parameters: [IdScope Execution], capabilities: [Shader, UniformDecoration], version: '1.4'}
      SaturatedConversion: {value: 28, capabilities: [Kernel]}
      Stream: {value: 29, parameters: [LiteralInteger Stream Number], capabilities: [GeometryStreams]}
      Location: {value: 30, parameters: [LiteralInteger Location], capabilities: [Shader]}
      Component: {value: 31, parameters: [LiteralInteger Component], capabilities: [Shader]}
      Index: {value: 32, parameters: [LiteralInteger Index], capabilities: [Shader]}
      Binding: {value: 33, parameters: [LiteralInteger Binding Point], capabilities: [Shader]}
      DescriptorSet: {value: 34, parameters: [LiteralInteger Descriptor Set], capabilities: [Shader]}
      Offset: {value: 35, parameters: [LiteralInteger Byte Offset], capabilities: [Shader]}
      XfbBuffer: {value: 36, parameters: [LiteralInteger XFB Buffer Number], capabilities: [TransformFeedback]}
      XfbStride: {value: 37, parameters: [LiteralInteger XFB Stride], capabilities: [TransformFeedback]}
      FuncParamAttr: {value: 38, parameters: [FunctionParameterAttribute Function Parameter Attribute], capabilities: [Kernel]}
      FPRoundingMode: {value: 39, parameters: [FPRoundingMode Floating-Point Rounding Mode]}
      FPFastMathMode: {value: 40, parameters: [FPFastMathMode Fast-Math Mode], capabilities: [Kernel, FloatControls2]}
      LinkageAttributes: {value: 41, parameters: [LiteralString Name, LinkageType Linkage Type], capabilities: [Linkage]}
      NoContraction: {value: 42, capabilities: [Shader]}
      InputAttachmentIndex: {value: 43, parameters: [LiteralInteger Attachment Index], capabilities: [InputAttachment]}
      Alignment: {value: 44, parameters: [LiteralInteger Alignment], capabilities: [Kernel]}
      MaxByteOffset: {value: 45, parameters: [LiteralInteger Max Byte Offset], capabilities: [Addresses], version: '1.1'}
      AlignmentId: {value: 46, parameters: [IdRef Alignment], capabilities: [Kernel], version: '1.2'}
      MaxByteOffsetId: {value: 47, parameters: [IdRef Max Byte Offset], capabilities: [Addresses], version: '1.2'}
      SaturatedToLargestFloat8NormalConversionEXT: {value: 4216, capabilities: [Float8EXT], version: none}
      NoSignedWrap: {value: 4469, extensions: [SPV_KHR_no_integer_wrap_decoration], version: '1.4'}
      NoUnsignedWrap: {value: 4470, extensions: [SPV_KHR_no_integer_wrap_decoration], version: '1.4'}
      WeightTextureQCOM: {value: 4487, extensions: [SPV_QCOM_image_processing], version: none}
      BlockMatchTextureQCOM: {value: 4488, extensions: [SPV_QCOM_image_processing], version: none}
      BlockMatchSamplerQCOM: {value: 4499, extensions: [SPV_QCOM_image_processing2], version: none}
      ExplicitInterpAMD: {value: 4999, extensions: [SPV_AMD_shader_explicit_vertex_parameter], version: none}
      NodeSharesPayloadLimitsWithAMDX: {value: 5019, parameters: [IdRef Payload Type], capabilities: [ShaderEnqueueAMDX], version: none}
      NodeMaxPayloadsAMDX: {value: 5020, parameters: [IdRef Max number of payloads], capabilities: [ShaderEnqueueAMDX], version: none}
      TrackFinishWritingAMDX: {value: 5078, capabilities: [ShaderEnqueueAMDX], version: none}
      PayloadNodeNameAMDX: {value: 5091, parameters: [IdRef Node Name], capabilities: [ShaderEnqueueAMDX], version: none}
      PayloadNodeBaseIndexAMDX: {value: 5098, parameters: [IdRef Base Index], capabilities: [ShaderEnqueueAMDX], version: none}
      PayloadNodeSparseArrayAMDX: {value: 5099, capabilities: [ShaderEnqueueAMDX], version: none}
      PayloadNodeArraySizeAMDX: {value: 5100, parameters: [IdRef Array Size], capabilities: [ShaderEnqueueAMDX], version: none}
      PayloadDispatchIndirectAMDX: {value: 5105, capabilities: [ShaderEnqueueAMDX], version: none}
      ArrayStrideIdEXT: {value: 5124, parameters: [IdRef Array Stride], capabilities: [DescriptorHeapEXT], version: none}
      OffsetIdEXT: {value: 5125, parameters: [IdRef Byte Offset], capabilities: [DescriptorHeapEXT], version: none}
      UTFEncodedKHR: {value: 5145, capabilities: [ConstantDataKHR], version: none}
      OverrideCoverageNV: {value: 5248, capabilities: [SampleMaskOverrideCoverageNV], extensions: [SPV_NV_sample_mask_override_coverage], version: none}
      PassthroughNV: {value: 5250, capabilities: [GeometryShaderPassthroughNV], extensions: [SPV_NV_geometry_shader_passthrough], version: none}
      ViewportRelativeNV: {value: 5252, capabilities: [ShaderViewportMaskNV], version: none}
      SecondaryViewportRelativeNV: {value: 5256, parameters: [LiteralInteger Offset], capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering], version: none}
      PerPrimitiveEXT: {value: 5271, aliases: [PerPrimitiveNV], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader], version: none}
      PerViewNV: {value: 5272, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      PerTaskNV: {value: 5273, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      PerVertexKHR: {value: 5285, aliases: [PerVertexNV], capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric], version: none}
      NonUniform: {value: 5300, aliases: [NonUniformEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      RestrictPointer: {value: 5355, aliases: [RestrictPointerEXT], capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: '1.5'}
      AliasedPointer: {value: 5356, aliases: [AliasedPointerEXT], capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: '1.5'}
      MemberOffsetNV: {value: 5358, parameters: [LiteralInteger memberOffset], capabilities: [PushConstantBanksNV], version: none}
      HitObjectShaderRecordBufferNV: {value: 5386, capabilities: [ShaderInvocationReorderNV], version: none}
      HitObjectShaderRecordBufferEXT: {value: 5389, capabilities: [ShaderInvocationReorderEXT], version: none}
      BankNV: {value: 5397, parameters: [LiteralInteger Bank], capabilities: [PushConstantBanksNV], version: none}
      BindlessSamplerNV: {value: 5398, capabilities: [BindlessTextureNV], version: none}
      BindlessImageNV: {value: 5399, capabilities: [BindlessTextureNV], version: none}
      BoundSamplerNV: {value: 5400, capabilities: [BindlessTextureNV], version: none}
      BoundImageNV: {value: 5401, capabilities: [BindlessTextureNV], version: none}
      SIMTCallINTEL: {value: 5599, parameters: [LiteralInteger N], capabilities: [VectorComputeINTEL], version: none}
      ReferencedIndirectlyINTEL: {value: 5602, capabilities: [IndirectReferencesINTEL], extensions: [SPV_INTEL_function_pointers], version: none}
      ClobberINTEL: {value: 5607, parameters: [LiteralString Register], capabilities: [AsmINTEL], version: none}
      SideEffectsINTEL: {value: 5608, capabilities: [AsmINTEL], version: none}
      VectorComputeVariableINTEL: {value: 5624, capabilities: [VectorComputeINTEL], version: none}
      FuncParamIOKindINTEL: {value: 5625, parameters: [LiteralInteger Kind], capabilities: [VectorComputeINTEL], version: none}
      VectorComputeFunctionINTEL: {value: 5626, capabilities: [VectorComputeINTEL], version: none}
      StackCallINTEL: {value: 5627, capabilities: [VectorComputeINTEL], version: none}
      GlobalVariableOffsetINTEL: {value: 5628, parameters: [LiteralInteger Offset], capabilities: [VectorComputeINTEL], version: none}
      CounterBuffer: {value: 5634, parameters: [IdRef Counter Buffer], aliases: [HlslCounterBufferGOOGLE], extensions: [SPV_GOOGLE_hlsl_functionality1], version: '1.4'}
      UserSemantic: {value: 5635, parameters: [LiteralString Semantic], aliases: [HlslSemanticGOOGLE], extensions: [SPV_GOOGLE_hlsl_functionality1], version: '1.4'}
      UserTypeGOOGLE: {value: 5636, parameters: [LiteralString User Type], extensions: [SPV_GOOGLE_user_type], version: none}
      FunctionRoundingModeINTEL: {value: 5822, parameters: [LiteralInteger Target Width, FPRoundingMode FP Rounding Mode], capabilities: [FunctionFloatControlINTEL], version: none}
      FunctionDenormModeINTEL: {value: 5823, parameters: [LiteralInteger Target Width, FPDenormMode FP Denorm Mode], capabilities: [FunctionFloatControlINTEL], version: none}
      RegisterALTERA: {value: 5825, aliases: [RegisterINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      MemoryALTERA: {value: 5826, parameters: [LiteralString Memory Type], aliases: [MemoryINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      NumbanksALTERA: {value: 5827, parameters: [LiteralInteger Banks], aliases: [NumbanksINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      BankwidthALTERA: {value: 5828, parameters: [LiteralInteger Bank Width], aliases: [BankwidthINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      MaxPrivateCopiesALTERA: {value: 5829, parameters: [LiteralInteger Maximum Copies], aliases: [MaxPrivateCopiesINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      SinglepumpALTERA: {value: 5830, aliases: [SinglepumpINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      DoublepumpALTERA: {value: 5831, aliases: [DoublepumpINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      MaxReplicatesALTERA: {value: 5832, parameters: [LiteralInteger Maximum Replicates], aliases: [MaxReplicatesINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      SimpleDualPortALTERA: {value: 5833, aliases: [SimpleDualPortINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      MergeALTERA: {value: 5834, parameters: [LiteralString Merge Key, LiteralString Merge Type], aliases: [MergeINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      BankBitsALTERA: {value: 5835, parameters: [LiteralInteger* Bank Bits], aliases: [BankBitsINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      ForcePow2DepthALTERA: {value: 5836, parameters: [LiteralInteger Force Key], aliases: [ForcePow2DepthINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      StridesizeALTERA: {value: 5883, parameters: [LiteralInteger Stride Size], aliases: [StridesizeINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      WordsizeALTERA: {value: 5884, parameters: [LiteralInteger Word Size], aliases: [WordsizeINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      TrueDualPortALTERA: {value: 5885, aliases: [TrueDualPortINTEL], capabilities: [FPGAMemoryAttributesALTERA], version: none}
      BurstCoalesceALTERA: {value: 5899, aliases: [BurstCoalesceINTEL], capabilities: [FPGAMemoryAccessesALTERA], version: none}
      CacheSizeALTERA: {value: 5900, parameters: [LiteralInteger Cache Size in bytes], aliases: [CacheSizeINTEL], capabilities: [FPGAMemoryAccessesALTERA], version: none}
      DontStaticallyCoalesceALTERA: {value: 5901, aliases: [DontStaticallyCoalesceINTEL], capabilities: [FPGAMemoryAccessesALTERA], version: none}
      PrefetchALTERA: {value: 5902, parameters: [LiteralInteger Prefetcher Size in bytes], aliases: [PrefetchINTEL], capabilities: [FPGAMemoryAccessesALTERA], version: none}
      StallEnableALTERA: {value: 5905, aliases: [StallEnableINTEL], capabilities: [FPGAClusterAttributesALTERA], version: none}
      FuseLoopsInFunctionALTERA: {value: 5907, aliases: [FuseLoopsInFunctionINTEL], capabilities: [LoopFuseALTERA], version: none}
      MathOpDSPModeALTERA: {value: 5909, parameters: [LiteralInteger Mode, LiteralInteger Propagate], aliases: [MathOpDSPModeINTEL], capabilities: [FPGADSPControlALTERA], version: none}
      AliasScopeINTEL: {value: 5914, parameters: [IdRef Aliasing Scopes List], capabilities: [MemoryAccessAliasingINTEL], version: none}
      NoAliasINTEL: {value: 5915, parameters: [IdRef Aliasing Scopes List], capabilities: [MemoryAccessAliasingINTEL], version: none}
      InitiationIntervalALTERA: {value: 5917, parameters: [LiteralInteger Cycles], aliases: [InitiationIntervalINTEL], capabilities: [FPGAInvocationPipeliningAttributesALTERA], version: none}
      MaxConcurrencyALTERA: {value: 5918, parameters: [LiteralInteger Invocations], aliases: [MaxConcurrencyINTEL], capabilities: [FPGAInvocationPipeliningAttributesALTERA], version: none}
      PipelineEnableALTERA: {value: 5919, parameters: [LiteralInteger Enable], aliases: [PipelineEnableINTEL], capabilities: [FPGAInvocationPipeliningAttributesALTERA], version: none}
      BufferLocationALTERA: {value: 5921, parameters: [LiteralInteger Buffer Location ID], aliases: [BufferLocationINTEL], capabilities: [FPGABufferLocationALTERA], version: none}
      IOPipeStorageALTERA: {value: 5944, parameters: [LiteralInteger IO Pipe ID], aliases: [IOPipeStorageINTEL], capabilities: [IOPipesALTERA], version: none}
      FunctionFloatingPointModeINTEL: {value: 6080, parameters: [LiteralInteger Target Width, FPOperationMode FP Operation Mode], capabilities: [FunctionFloatControlINTEL], version: none}
      SingleElementVectorINTEL: {value: 6085, capabilities: [VectorComputeINTEL], version: none}
      VectorComputeCallableFunctionINTEL: {value: 6087, capabilities: [VectorComputeINTEL], version: none}
      MediaBlockIOINTEL: {value: 6140, capabilities: [VectorComputeINTEL], version: none}
      StallFreeALTERA: {value: 6151, aliases: [StallFreeINTEL], capabilities: [FPGAClusterAttributesV2ALTERA], version: none}
      FPMaxErrorDecorationINTEL: {value: 6170, parameters: [LiteralFloat Max Error], capabilities: [FPMaxErrorINTEL], version: none}
      LatencyControlLabelALTERA: {value: 6172, parameters: [LiteralInteger Latency Label], aliases: [LatencyControlLabelINTEL], capabilities: [FPGALatencyControlALTERA], version: none}
      LatencyControlConstraintALTERA: {value: 6173, parameters: [LiteralInteger Relative To, LiteralInteger Control Type, LiteralInteger Relative Cycle], aliases: [LatencyControlConstraintINTEL], capabilities: [FPGALatencyControlALTERA], version: none}
      ConduitKernelArgumentALTERA: {value: 6175, aliases: [ConduitKernelArgumentINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      RegisterMapKernelArgumentALTERA: {value: 6176, aliases: [RegisterMapKernelArgumentINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      MMHostInterfaceAddressWidthALTERA: {value: 6177, parameters: [LiteralInteger AddressWidth], aliases: [MMHostInterfaceAddressWidthINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      MMHostInterfaceDataWidthALTERA: {value: 6178, parameters: [LiteralInteger DataWidth], aliases: [MMHostInterfaceDataWidthINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      MMHostInterfaceLatencyALTERA: {value: 6179, parameters: [LiteralInteger Latency], aliases: [MMHostInterfaceLatencyINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      MMHostInterfaceReadWriteModeALTERA: {value: 6180, parameters: [AccessQualifier ReadWriteMode], aliases: [MMHostInterfaceReadWriteModeINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      MMHostInterfaceMaxBurstALTERA: {value: 6181, parameters: [LiteralInteger MaxBurstCount], aliases: [MMHostInterfaceMaxBurstINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      MMHostInterfaceWaitRequestALTERA: {value: 6182, parameters: [LiteralInteger Waitrequest], aliases: [MMHostInterfaceWaitRequestINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      StableKernelArgumentALTERA: {value: 6183, aliases: [StableKernelArgumentINTEL], capabilities: [FPGAArgumentInterfacesALTERA], version: none}
      HostAccessINTEL: {value: 6188, parameters: [HostAccessQualifier Access, LiteralString Name], capabilities: [GlobalVariableHostAccessINTEL], version: none}
      InitModeALTERA: {value: 6190, parameters: [InitializationModeQualifier Trigger], aliases: [InitModeINTEL], capabilities: [GlobalVariableFPGADecorationsALTERA], version: none}
      ImplementInRegisterMapALTERA: {value: 6191, parameters: [LiteralInteger Value], aliases: [ImplementInRegisterMapINTEL], capabilities: [GlobalVariableFPGADecorationsALTERA], version: none}
      ConditionalINTEL: {value: 6247, parameters: [IdRef Condition], capabilities: [SpecConditionalINTEL], version: none}
      CacheControlLoadINTEL: {value: 6442, parameters: [LiteralInteger Cache Level, LoadCacheControl Cache Control], capabilities: [CacheControlsINTEL], version: none}
      CacheControlStoreINTEL: {value: 6443, parameters: [LiteralInteger Cache Level, StoreCacheControl Cache Control], capabilities: [CacheControlsINTEL], version: none}
  BuiltIn:
    category: ValueEnum
    enumerants:
      Position: {value: 0, capabilities: [Shader]}
      PointSize: {value: 1, capabilities: [Shader]}
      ClipDistance: {value: 3, capabilities: [ClipDistance]}
      CullDistance: {value: 4, capabilities: [CullDistance]}
      VertexId: {value: 5, capabilities: [Shader]}
      InstanceId: {value: 6, capabilities: [Shader]}
      PrimitiveId: {value: 7, capabilities: [Geometry, Tessellation, RayTracingNV, RayTracingKHR, MeshShadingNV, MeshShadingEXT]}
      InvocationId: {value: 8, capabilities: [Geometry, Tessellation]}
      Layer: {value: 9, capabilities: [Geometry, ShaderLayer, ShaderViewportIndexLayerEXT, MeshShadingNV, MeshShadingEXT]}
      ViewportIndex: {value: 10, capabilities: [MultiViewport, ShaderViewportIndex, ShaderViewportIndexLayerEXT, MeshShadingNV, MeshShadingEXT]}
      TessLevelOuter: {value: 11, capabilities: [Tessellation]}
      TessLevelInner: {value: 12, capabilities: [Tessellation]}
      TessCoord: {value: 13, capabilities: [Tessellation]}
      PatchVertices: {value: 14, capabilities: [Tessellation]}
      FragCoord: {value: 15, capabilities: [Shader]}
      PointCoord: {value: 16, capabilities: [Shader]}
      FrontFacing: {value: 17, capabilities: [Shader]}
      SampleId: {value: 18, capabilities: [SampleRateShading]}
      SamplePosition: {value: 19, capabilities: [SampleRateShading]}
      SampleMask: {value: 20, capabilities: [Shader]}
      FragDepth: {value: 22, capabilities: [Shader]}
      HelperInvocation: {value: 23, capabilities: [Shader]}
      NumWorkgroups: {value: 24}
      WorkgroupSize: {value: 25}
      WorkgroupId: {value: 26}
      LocalInvocationId: {value: 27}
      GlobalInvocationId: {value: 28}
      LocalInvocationIndex: {value: 29}
      WorkDim: {value: 30, capabilities: [Kernel]}
      GlobalSize: {value: 31, capabilities: [Kernel]}
      EnqueuedWorkgroupSize: {value: 32, capabilities: [Kernel]}
      GlobalOffset: {value: 33, capabilities: [Kernel]}
      GlobalLinearId: {value: 34, capabilities: [Kernel]}
      SubgroupSize: {value: 36, capabilities: [Kernel, GroupNonUniform, SubgroupBallotKHR]}
      SubgroupMaxSize: {value: 37, capabilities: [Kernel]}
      NumSubgroups: {value: 38, capabilities: [Kernel, GroupNonUniform]}
      NumEnqueuedSubgroups: {value: 39, capabilities: [Kernel]}
      SubgroupId: {value: 40, capabilities: [Kernel, GroupNonUniform]}
      SubgroupLocalInvocationId: {value: 41, capabilities: [Kernel, GroupNonUniform, SubgroupBallotKHR]}
      VertexIndex: {value: 42, capabilities: [Shader]}
      InstanceIndex: {value: 43, capabilities: [Shader]}
      CoreIDARM: {value: 4160, capabilities: [CoreBuiltinsARM]}
      CoreCountARM: {value: 4161, capabilities: [CoreBuiltinsARM]}
      CoreMaxIDARM: {value: 4162, capabilities: [CoreBuiltinsARM]}
      WarpIDARM: {value: 4163, capabilities: [CoreBuiltinsARM]}
      WarpMaxIDARM: {value: 4164, capabilities: [CoreBuiltinsARM]}
      SubgroupEqMask: {value: 4416, aliases: [SubgroupEqMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: '1.3'}
      SubgroupGeMask: {value: 4417, aliases: [SubgroupGeMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: '1.3'}
      SubgroupGtMask: {value: 4418, aliases: [SubgroupGtMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: '1.3'}
      SubgroupLeMask: {value: 4419, aliases: [SubgroupLeMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: '1.3'}
      SubgroupLtMask: {value: 4420, aliases: [SubgroupLtMaskKHR], capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], version: '1.3'}
      BaseVertex: {value: 4424, capabilities: [DrawParameters], extensions: [SPV_KHR_shader_draw_parameters], version: '1.3'}
      BaseInstance: {value: 4425, capabilities: [DrawParameters], extensions: [SPV_KHR_shader_draw_parameters], version: '1.3'}
      DrawIndex: {value: 4426, capabilities: [DrawParameters, MeshShadingNV, MeshShadingEXT], extensions: [SPV_KHR_shader_draw_parameters, SPV_NV_mesh_shader, SPV_EXT_mesh_shader], version: '1.3'}
      PrimitiveShadingRateKHR: {value: 4432, capabilities: [FragmentShadingRateKHR], extensions: [SPV_KHR_fragment_shading_rate], version: none}
      DeviceIndex: {value: 4438, capabilities: [DeviceGroup], extensions: [SPV_KHR_device_group], version: '1.3'}
      ViewIndex: {value: 4440, capabilities: [MultiView], extensions: [SPV_KHR_multiview], version: '1.3'}
      ShadingRateKHR: {value: 4444, capabilities: [FragmentShadingRateKHR], extensions: [SPV_KHR_fragment_shading_rate], version: none}
      TileOffsetQCOM: {value: 4492, capabilities: [TileShadingQCOM], version: none}
      TileDimensionQCOM: {value: 4493, capabilities: [TileShadingQCOM], version: none}
      TileApronSizeQCOM: {value: 4494, capabilities: [TileShadingQCOM], version: none}
      BaryCoordNoPerspAMD: {value: 4992, extensions: [SPV_AMD_shader_explicit_vertex_parameter], version: none}
      BaryCoordNoPerspCentroidAMD: {value: 4993, extensions: [SPV_AMD_shader_explicit_vertex_parameter], version: none}
      BaryCoordNoPerspSampleAMD: {value: 4994, extensions: [SPV_AMD_shader_explicit_vertex_parameter], version: none}
      BaryCoordSmoothAMD: {value: 4995, extensions: [SPV_AMD_shader_explicit_vertex_parameter], version: none}
      BaryCoordSmoothCentroidAMD: {value: 4996, extensions: [SPV_AMD_shader_explicit_vertex_parameter], version: none}
      BaryCoordSmoothSampleAMD: {value: 4997, extensions: [SPV_AMD_shader_explicit_vertex_parameter], version: none}
      BaryCoordPullModelAMD: {value: 4998, extensions: [SPV_AMD_shader_explicit_vertex_parameter], version: none}
      FragStencilRefEXT: {value: 5014, capabilities: [StencilExportEXT], extensions: [SPV_EXT_shader_stencil_export], version: none}
      RemainingRecursionLevelsAMDX: {value: 5021, capabilities: [ShaderEnqueueAMDX], version: none}
      ShaderIndexAMDX: {value: 5073, capabilities: [ShaderEnqueueAMDX], version: none}
      SamplerHeapEXT: {value: 5122, capabilities: [DescriptorHeapEXT], version: none}
      ResourceHeapEXT: {value: 5123, capabilities: [DescriptorHeapEXT], version: none}
      ViewportMaskNV: {value: 5253, capabilities: [ShaderViewportMaskNV, MeshShadingNV], extensions: [SPV_NV_viewport_array2, SPV_NV_mesh_shader], version: none}
      SecondaryPositionNV: {value: 5257, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering], version: none}
      SecondaryViewportMaskNV: {value: 5258, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering], version: none}
      PositionPerViewNV: {value: 5261, capabilities: [PerViewAttributesNV, MeshShadingNV], extensions: [SPV_NVX_multiview_per_view_attributes, SPV_NV_mesh_shader], version: none}
      ViewportMaskPerViewNV: {value: 5262, capabilities: [PerViewAttributesNV, MeshShadingNV], extensions: [SPV_NVX_multiview_per_view_attributes, SPV_NV_mesh_shader], version: none}
      FullyCoveredEXT: {value: 5264, capabilities: [FragmentFullyCoveredEXT], extensions: [SPV_EXT_fragment_fully_covered], version: none}
      TaskCountNV: {value: 5274, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      PrimitiveCountNV: {value: 5275, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      PrimitiveIndicesNV: {value: 5276, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      ClipDistancePerViewNV: {value: 5277, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      CullDistancePerViewNV: {value: 5278, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      LayerPerViewNV: {value: 5279, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      MeshViewCountNV: {value: 5280, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      MeshViewIndicesNV: {value: 5281, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader], version: none}
      BaryCoordKHR: {value: 5286, aliases: [BaryCoordNV], capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric], version: none}
      BaryCoordNoPerspKHR: {value: 5287, aliases: [BaryCoordNoPerspNV], capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric], version: none}
      FragSizeEXT: {value: 5292, aliases: [FragmentSizeNV], capabilities: [FragmentDensityEXT], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate], version: none}
      FragInvocationCountEXT: {value: 5293, aliases: [InvocationsPerPixelNV], capabilities: [FragmentDensityEXT], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate], version: none}
      PrimitivePointIndicesEXT: {value: 5294, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader], version: none}
      PrimitiveLineIndicesEXT: {value: 5295, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader], version: none}
      PrimitiveTriangleIndicesEXT: {value: 5296, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader], version: none}
      CullPrimitiveEXT: {value: 5299, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader], version: none}
      LaunchIdKHR: {value: 5319, aliases: [LaunchIdNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      LaunchSizeKHR: {value: 5320, aliases: [LaunchSizeNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      WorldRayOriginKHR: {value: 5321, aliases: [WorldRayOriginNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      WorldRayDirectionKHR: {value: 5322, aliases: [WorldRayDirectionNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      ObjectRayOriginKHR: {value: 5323, aliases: [ObjectRayOriginNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      ObjectRayDirectionKHR: {value: 5324, aliases: [ObjectRayDirectionNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      RayTminKHR: {value: 5325, aliases: [RayTminNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      RayTmaxKHR: {value: 5326, aliases: [RayTmaxNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      InstanceCustomIndexKHR: {value: 5327, aliases: [InstanceCustomIndexNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      ObjectToWorldKHR: {value: 5330, aliases: [ObjectToWorldNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      WorldToObjectKHR: {value: 5331, aliases: [WorldToObjectNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      HitTNV: {value: 5332, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing], version: none}
      HitKindKHR: {value: 5333, aliases: [HitKindNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      CurrentRayTimeNV: {value: 5334, capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur], version: none}
      HitTriangleVertexPositionsKHR: {value: 5335, capabilities: [RayTracingPositionFetchKHR], version: none}
      HitMicroTriangleVertexPositionsNV: {value: 5337, capabilities: [RayTracingDisplacementMicromapNV], version: none}
      HitMicroTriangleVertexBarycentricsNV: {value: 5344, capabilities: [RayTracingDisplacementMicromapNV], version: none}
      IncomingRayFlagsKHR: {value: 5351, aliases: [IncomingRayFlagsNV], capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], version: none}
      RayGeometryIndexKHR: {value: 5352, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing], version: none}
      HitIsSphereNV: {value: 5359, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres], version: none}
      HitIsLSSNV: {value: 5360, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres], version: none}
      HitSpherePositionNV: {value: 5361, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres], version: none}
      WarpsPerSMNV: {value: 5374, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins], version: none}
      SMCountNV: {value: 5375, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins], version: none}
      WarpIDNV: {value: 5376, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins], version: none}
      SMIDNV: {value: 5377, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins], version: none}
      HitLSSPositionsNV: {value: 5396, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres], version: none}
      HitKindFrontFacingMicroTriangleNV: {value: 5405, capabilities: [RayTracingDisplacementMicromapNV], version: none}
      HitKindBackFacingMicroTriangleNV: {value: 5406, capabilities: [RayTracingDisplacementMicromapNV], version: none}
      HitSphereRadiusNV: {value: 5420, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres], version: none}
      HitLSSRadiiNV: {value: 5421, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres], version: none}
      ClusterIDNV: {value: 5436, capabilities: [RayTracingClusterAccelerationStructureNV], extensions: [SPV_NV_cluster_acceleration_structure], version: none}
      CullMaskKHR: {value: 6021, capabilities: [RayCullMaskKHR], extensions: [SPV_KHR_ray_cull_mask], version: none}
  Scope:
    category: ValueEnum
    enumerants:
      CrossDevice: {value: 0}
      Device: {value: 1}
      Workgroup: {value: 2}
      Subgroup: {value: 3}
      Invocation: {value: 4}
      QueueFamily: {value: 5, aliases: [QueueFamilyKHR], capabilities: [VulkanMemoryModel], version: '1.5'}
      ShaderCallKHR: {value: 6, capabilities: [RayTracingKHR], version: none}
  GroupOperation:
    category: ValueEnum
    enumerants:
      Reduce: {value: 0, capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}
      InclusiveScan: {value: 1, capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}
      ExclusiveScan: {value: 2, capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}
      ClusteredReduce: {value: 3, capabilities: [GroupNonUniformClustered], version: '1.3'}
      PartitionedReduceEXT: {value: 6, aliases: [PartitionedReduceNV], capabilities: [GroupNonUniformPartitionedEXT], version: none}
      PartitionedInclusiveScanEXT: {value: 7, aliases: [PartitionedInclusiveScanNV], capabilities: [GroupNonUniformPartitionedEXT], version: none}
      PartitionedExclusiveScanEXT: {value: 8, aliases: [PartitionedExclusiveScanNV], capabilities: [GroupNonUniformPartitionedEXT], version: none}
  KernelEnqueueFlags:
    category: ValueEnum
    enumerants:
      NoWait: {value: 0, capabilities: [Kernel]}
      WaitKernel: {value: 1, capabilities: [Kernel]}
      WaitWorkGroup: {value: 2, capabilities: [Kernel]}
  Capability:
    category: ValueEnum
    enumerants:
      Matrix: {value: 0}
      Shader: {value: 1, capabilities: [Matrix]}
      Geometry: {value: 2, capabilities: [Shader]}
      Tessellation: {value: 3, capabilities: [Shader]}
      Addresses: {value: 4}
      Linkage: {value: 5}
      Kernel: {value: 6}
      Vector16: {value: 7, capabilities: [Kernel]}
      Float16Buffer: {value: 8, capabilities: [Kernel]}
      Float16: {value: 9}
      Float64: {value: 10}
      Int64: {value: 11}
      Int64Atomics: {value: 12, capabilities: [Int64]}
      ImageBasic: {value: 13, capabilities: [Kernel]}
      ImageReadWrite: {value: 14, capabilities: [ImageBasic]}
      ImageMipmap: {value: 15, capabilities: [ImageBasic]}
      Pipes: {value: 17, capabilities: [Kernel]}
      Groups: {value: 18, extensions: [SPV_AMD_shader_ballot]}
      DeviceEnqueue: {value: 19, capabilities: [Kernel]}
      LiteralSampler: {value: 20, capabilities: [Kernel]}
      AtomicStorage: {value: 21, capabilities: [Shader]}
      Int16: {value: 22}
      TessellationPointSize: {value: 23, capabilities: [Tessellation]}
      GeometryPointSize: {value: 24, capabilities: [Geometry]}
      ImageGatherExtended: {value: 25, capabilities: [Shader]}
      StorageImageMultisample: {value: 27, capabilities: [Shader]}
      UniformBufferArrayDynamicIndexing: {value: 28, capabilities: [Shader]}
      SampledImageArrayDynamicIndexing: {value: 29, capabilities: [Shader]}
      StorageBufferArrayDynamicIndexing: {value: 30, capabilities: [Shader]}
      StorageImageArrayDynamicIndexing: {value: 31, capabilities: [Shader]}
      ClipDistance: {value: 32, capabilities: [Shader]}
      CullDistance: {value: 33, capabilities: [Shader]}
      ImageCubeArray: {value: 34, capabilities: [SampledCubeArray]}
      SampleRateShading: {value: 35, capabilities: [Shader]}
      ImageRect: {value: 36, capabilities: [SampledRect]}
      SampledRect: {value: 37, capabilities: [Shader]}
      GenericPointer: {value: 38, capabilities: [Addresses]}
      Int8: {value: 39}
      InputAttachment: {value: 40, capabilities: [Shader]}
      SparseResidency: {value: 41, capabilities: [Shader]}
      MinLod: {value: 42, capabilities: [Shader]}
      Sampled1D: {value: 43}
      Image1D: {value: 44, capabilities: [Sampled1D]}
      SampledCubeArray: {value: 45, capabilities: [Shader]}
      SampledBuffer: {value: 46}
      ImageBuffer: {value: 47, capabilities: [SampledBuffer]}
      ImageMSArray: {value: 48, capabilities: [Shader]}
      StorageImageExtendedFormats: {value: 49, capabilities: [Shader]}
      ImageQuery: {value: 50, capabilities: [Shader]}
      DerivativeControl: {value: 51, capabilities: [Shader]}
      InterpolationFunction: {value: 52, capabilities: [Shader]}
      TransformFeedback: {value: 53, capabilities: [Shader]}
      GeometryStreams: {value: 54, capabilities: [Geometry]}
      StorageImageReadWithoutFormat: {value: 55, capabilities: [Shader]}
      StorageImageWriteWithoutFormat: {value: 56, capabilities: [Shader]}
      MultiViewport: {value: 57, capabilities: [Geometry]}
      SubgroupDispatch: {value: 58, capabilities: [DeviceEnqueue], version: '1.1'}
      NamedBarrier: {value: 59, capabilities: [Kernel], version: '1.1'}
      PipeStorage: {value: 60, capabilities: [Pipes], version: '1.1'}
      GroupNonUniform: {value: 61, version: '1.3'}
      GroupNonUniformVote: {value: 62, capabilities: [GroupNonUniform], version: '1.3'}
      GroupNonUniformArithmetic: {value: 63, capabilities: [GroupNonUniform], version: '1.3'}
      GroupNonUniformBallot: {value: 64, capabilities: [GroupNonUniform], version: '1.3'}
      GroupNonUniformShuffle: {value: 65, capabilities: [GroupNonUniform], version: '1.3'}
      GroupNonUniformShuffleRelative: {value: 66, capabilities: [GroupNonUniform], version: '1.3'}
      GroupNonUniformClustered: {value: 67, capabilities: [GroupNonUniform], version: '1.3'}
      GroupNonUniformQuad: {value: 68, capabilities: [GroupNonUniform], version: '1.3'}
      ShaderLayer: {value: 69, version: '1.5'}
      ShaderViewportIndex: {value: 70, version: '1.5'}
      UniformDecoration: {value: 71, version: '1.6'}
      CoreBuiltinsARM: {value: 4165, extensions: [SPV_ARM_core_builtins], version: none}
      TileImageColorReadAccessEXT: {value: 4166, extensions: [SPV_EXT_shader_tile_image], version: none}
      TileImageDepthReadAccessEXT: {value: 4167, extensions: [SPV_EXT_shader_tile_image], version: none}
      TileImageStencilReadAccessEXT: {value: 4168, extensions: [SPV_EXT_shader_tile_image], version: none}
      TensorsARM: {value: 4174, extensions: [SPV_ARM_tensors], version: none}
      StorageTensorArrayDynamicIndexingARM: {value: 4175, extensions: [SPV_ARM_tensors], version: none}
      StorageTensorArrayNonUniformIndexingARM: {value: 4176, extensions: [SPV_ARM_tensors], version: none}
      GraphARM: {value: 4191, extensions: [SPV_ARM_graph], version: none}
      CooperativeMatrixLayoutsARM: {value: 4201, extensions: [SPV_ARM_cooperative_matrix_layouts], version: none}
      Float8EXT: {value: 4212, extensions: [SPV_EXT_float8], version: none}
      Float8CooperativeMatrixEXT: {value: 4213, capabilities: [Float8EXT, CooperativeMatrixKHR], extensions: [SPV_EXT_float8], version: none}
      FragmentShadingRateKHR: {value: 4422, capabilities: [Shader], extensions: [SPV_KHR_fragment_shading_rate], version: none}
      SubgroupBallotKHR: {value: 4423, extensions: [SPV_KHR_shader_ballot], version: none}
      DrawParameters: {value: 4427, capabilities: [Shader], extensions: [SPV_KHR_shader_draw_parameters], version: '1.3'}
      WorkgroupMemoryExplicitLayoutKHR: {value: 4428, capabilities: [Shader], extensions: [SPV_KHR_workgroup_memory_explicit_layout], version: none}
      WorkgroupMemoryExplicitLayout8BitAccessKHR: {value: 4429, capabilities: [WorkgroupMemoryExplicitLayoutKHR], extensions: [SPV_KHR_workgroup_memory_explicit_layout], version: none}
      WorkgroupMemoryExplicitLayout16BitAccessKHR: {value: 4430, capabilities: [WorkgroupMemoryExplicitLayoutKHR], extensions: [SPV_KHR_workgroup_memory_explicit_layout], version: none}
      SubgroupVoteKHR: {value: 4431, extensions: [SPV_KHR_subgroup_vote], version: none}
      StorageBuffer16BitAccess: {value: 4433, aliases: [StorageUniformBufferBlock16], extensions: [SPV_KHR_16bit_storage], version: '1.3'}
      UniformAndStorageBuffer16BitAccess: {value: 4434, aliases: [StorageUniform16], capabilities: [StorageBuffer16BitAccess], extensions: [SPV_KHR_16bit_storage], version: '1.3'}
      StoragePushConstant16: {value: 4435, extensions: [SPV_KHR_16bit_storage], version: '1.3'}
      StorageInputOutput16: {value: 4436, extensions: [SPV_KHR_16bit_storage], version: '1.3'}
      DeviceGroup: {value: 4437, extensions: [SPV_KHR_device_group], version: '1.3'}
      MultiView: {value: 4439, capabilities: [Shader], extensions: [SPV_KHR_multiview], version: '1.3'}
      VariablePointersStorageBuffer: {value: 4441, capabilities: [Shader], extensions: [SPV_KHR_variable_pointers], version: '1.3'}
      VariablePointers: {value: 4442, capabilities: [VariablePointersStorageBuffer], extensions: [SPV_KHR_variable_pointers], version: '1.3'}
      AtomicStorageOps: {value: 4445, capabilities: [AtomicStorage], extensions: [SPV_KHR_shader_atomic_counter_ops], version: none}
      SampleMaskPostDepthCoverage: {value: 4447, extensions: [SPV_KHR_post_depth_coverage], version: none}
      StorageBuffer8BitAccess: {value: 4448, extensions: [SPV_KHR_8bit_storage], version: '1.5'}
      UniformAndStorageBuffer8BitAccess: {value: 4449, capabilities: [StorageBuffer8BitAccess], extensions: [SPV_KHR_8bit_storage], version: '1.5'}
      StoragePushConstant8: {value: 4450, extensions: [SPV_KHR_8bit_storage], version: '1.5'}
      DenormPreserve: {value: 4464, extensions: [SPV_KHR_float_controls], version: '1.4'}
      DenormFlushToZero: {value: 4465, extensions: [SPV_KHR_float_controls], version: '1.4'}
      SignedZeroInfNanPreserve: {value: 4466, extensions: [SPV_KHR_float_controls], version: '1.4'}
      RoundingModeRTE: {value: 4467, extensions: [SPV_KHR_float_controls], version: '1.4'}
      RoundingModeRTZ: {value: 4468, extensions: [SPV_KHR_float_controls], version: '1.4'}
      RayQueryProvisionalKHR: {value: 4471, capabilities: [Shader], extensions: [SPV_KHR_ray_query], version: none}
      RayQueryKHR: {value: 4472, capabilities: [Shader], extensions: [SPV_KHR_ray_query], version: none}
      UntypedPointersKHR: {value: 4473, extensions: [SPV_KHR_untyped_pointers], version: none}
      RayTraversalPrimitiveCullingKHR: {value: 4478, capabilities: [RayQueryKHR, RayTracingKHR], extensions: [SPV_KHR_ray_query, SPV_KHR_ray_tracing], version: none}
      RayTracingKHR: {value: 4479, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing], version: none}
      TextureSampleWeightedQCOM: {value: 4484, extensions: [SPV_QCOM_image_processing], version: none}
      TextureBoxFilterQCOM: {value: 4485, extensions: [SPV_QCOM_image_processing], version: none}
      TextureBlockMatchQCOM: {value: 4486, extensions: [SPV_QCOM_image_processing], version: none}
      TileShadingQCOM: {value: 4495, capabilities: [Shader], extensions: [SPV_QCOM_tile_shading], version: none}
      CooperativeMatrixConversionQCOM: {value: 4496, capabilities: [CooperativeMatrixKHR], extensions: [SPV_QCOM_cooperative_matrix_conversion], version: none}
      TextureBlockMatch2QCOM: {value: 4498, extensions: [SPV_QCOM_image_processing2], version: none}
      Float16ImageAMD: {value: 5008, capabilities: [Shader], extensions: [SPV_AMD_gpu_shader_half_float_fetch], version: none}
      ImageGatherBiasLodAMD: {value: 5009, capabilities: [Shader], extensions: [SPV_AMD_texture_gather_bias_lod], version: none}
      FragmentMaskAMD: {value: 5010, capabilities: [Shader], extensions: [SPV_AMD_shader_fragment_mask], version: none}
      StencilExportEXT: {value: 5013, capabilities: [Shader], extensions: [SPV_EXT_shader_stencil_export], version: none}
      ImageReadWriteLodAMD: {value: 5015, capabilities: [Shader], extensions: [SPV_AMD_shader_image_load_store_lod], version: none}
      Int64ImageEXT: {value: 5016, capabilities: [Shader], extensions: [SPV_EXT_shader_image_int64], version: none}
      ShaderClockKHR: {value: 5055, extensions: [SPV_KHR_shader_clock], version: none}
      ShaderEnqueueAMDX: {value: 5067, capabilities: [Shader], extensions: [SPV_AMDX_shader_enqueue], version: none}
      QuadControlKHR: {value: 5087, extensions: [SPV_KHR_quad_control], version: none}
      Int4TypeINTEL: {value: 5112, extensions: [SPV_INTEL_int4], version: none}
      Int4CooperativeMatrixINTEL: {value: 5114, capabilities: [Int4TypeINTEL, CooperativeMatrixKHR], extensions: [SPV_INTEL_int4], version: none}
      BFloat16TypeKHR: {value: 5116, extensions: [SPV_KHR_bfloat16], version: none}
      BFloat16DotProductKHR: {value: 5117, capabilities: [BFloat16TypeKHR], extensions: [SPV_KHR_bfloat16], version: none}
      BFloat16CooperativeMatrixKHR: {value: 5118, capabilities: [BFloat16TypeKHR, CooperativeMatrixKHR], extensions: [SPV_KHR_bfloat16], version: none}
      AbortKHR: {value: 5120, extensions: [SPV_KHR_abort], version: none}
      DescriptorHeapEXT: {value: 5128, capabilities: [UntypedPointersKHR], extensions: [SPV_EXT_descriptor_heap], version: none}
      ConstantDataKHR: {value: 5146, extensions: [SPV_KHR_constant_data], version: none}
      PoisonFreezeKHR: {value: 5156, extensions: [SPV_KHR_poison_freeze], version: none}
      SampleMaskOverrideCoverageNV: {value: 5249, capabilities: [SampleRateShading], extensions: [SPV_NV_sample_mask_override_coverage], version: none}
      GeometryShaderPassthroughNV: {value: 5251, capabilities: [Geometry], extensions: [SPV_NV_geometry_shader_passthrough], version: none}
      ShaderViewportIndexLayerEXT: {value: 5254, aliases: [ShaderViewportIndexLayerNV], capabilities: [MultiViewport], extensions: [SPV_EXT_shader_viewport_index_layer, SPV_NV_viewport_array2], version: none}
      ShaderViewportMaskNV: {value: 5255, capabilities: [ShaderViewportIndexLayerEXT], extensions: [SPV_NV_viewport_array2], version: none}
      ShaderStereoViewNV: {value: 5259, capabilities: [ShaderViewportMaskNV], extensions: [SPV_NV_stereo_view_rendering], version: none}
      PerViewAttributesNV: {value: 5260, capabilities: [MultiView], extensions: [SPV_NVX_multiview_per_view_attributes], version: none}
      FragmentFullyCoveredEXT: {value: 5265, capabilities: [Shader], extensions: [SPV_EXT_fragment_fully_covered], version: none}
      MeshShadingNV: {value: 5266, capabilities: [Shader], extensions: [SPV_NV_mesh_shader], version: none}
      ImageFootprintNV: {value: 5282, extensions: [SPV_NV_shader_image_footprint], version: none}
      MeshShadingEXT: {value: 5283, capabilities: [Shader], extensions: [SPV_EXT_mesh_shader], version: none}
      FragmentBarycentricKHR: {value: 5284, aliases: [FragmentBarycentricNV], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric], version: none}
      ComputeDerivativeGroupQuadsKHR: {value: 5288, aliases: [ComputeDerivativeGroupQuadsNV], capabilities: [Shader], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives], version: none}
      FragmentDensityEXT: {value: 5291, aliases: [ShadingRateNV], capabilities: [Shader], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate], version: none}
      GroupNonUniformPartitionedEXT: {value: 5297, aliases: [GroupNonUniformPartitionedNV], extensions: [SPV_NV_shader_subgroup_partitioned, SPV_EXT_shader_subgroup_partitioned], version: none}
      ShaderNonUniform: {value: 5301, aliases: [ShaderNonUniformEXT], capabilities: [Shader], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      RuntimeDescriptorArray: {value: 5302, aliases: [RuntimeDescriptorArrayEXT], capabilities: [Shader], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      InputAttachmentArrayDynamicIndexing: {value: 5303, aliases: [InputAttachmentArrayDynamicIndexingEXT], capabilities: [InputAttachment], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      UniformTexelBufferArrayDynamicIndexing: {value: 5304, aliases: [UniformTexelBufferArrayDynamicIndexingEXT], capabilities: [SampledBuffer], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      StorageTexelBufferArrayDynamicIndexing: {value: 5305, aliases: [StorageTexelBufferArrayDynamicIndexingEXT], capabilities: [ImageBuffer], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      UniformBufferArrayNonUniformIndexing: {value: 5306, aliases: [UniformBufferArrayNonUniformIndexingEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      SampledImageArrayNonUniformIndexing: {value: 5307, aliases: [SampledImageArrayNonUniformIndexingEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      StorageBufferArrayNonUniformIndexing: {value: 5308, aliases: [StorageBufferArrayNonUniformIndexingEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      StorageImageArrayNonUniformIndexing: {value: 5309, aliases: [StorageImageArrayNonUniformIndexingEXT], capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      InputAttachmentArrayNonUniformIndexing: {value: 5310, aliases: [InputAttachmentArrayNonUniformIndexingEXT], capabilities: [InputAttachment, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      UniformTexelBufferArrayNonUniformIndexing: {value: 5311, aliases: [UniformTexelBufferArrayNonUniformIndexingEXT], capabilities: [SampledBuffer, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      StorageTexelBufferArrayNonUniformIndexing: {value: 5312, aliases: [StorageTexelBufferArrayNonUniformIndexingEXT], capabilities: [ImageBuffer, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], version: '1.5'}
      RayTracingPositionFetchKHR: {value: 5336, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing_position_fetch], version: none}
      RayTracingNV: {value: 5340, capabilities: [Shader], extensions: [SPV_NV_ray_tracing], version: none}
      RayTracingMotionBlurNV: {value: 5341, capabilities: [Shader], extensions: [SPV_NV_ray_tracing_motion_blur], version: none}
      VulkanMemoryModel: {value: 5345, aliases: [VulkanMemoryModelKHR], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      VulkanMemoryModelDeviceScope: {value: 5346, aliases: [VulkanMemoryModelDeviceScopeKHR], extensions: [SPV_KHR_vulkan_memory_model], version: '1.5'}
      PhysicalStorageBufferAddresses: {value: 5347, aliases: [PhysicalStorageBufferAddressesEXT], capabilities: [Shader], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], version: '1.5'}
      ComputeDerivativeGroupLinearKHR: {value: 5350, aliases: [ComputeDerivativeGroupLinearNV], capabilities: [Shader], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives], version: none}
      RayTracingProvisionalKHR: {value: 5353, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing], version: none}
      CooperativeMatrixNV: {value: 5357, capabilities: [Shader], extensions: [SPV_NV_cooperative_matrix], version: none}
      FragmentShaderSampleInterlockEXT: {value: 5363, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      FragmentShaderShadingRateInterlockEXT: {value: 5372, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      ShaderSMBuiltinsNV: {value: 5373, capabilities: [Shader], extensions: [SPV_NV_shader_sm_builtins], version: none}
      FragmentShaderPixelInterlockEXT: {value: 5378, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock], version: none}
      DemoteToHelperInvocation: {value: 5379, aliases: [DemoteToHelperInvocationEXT], capabilities: [Shader], extensions: [SPV_EXT_demote_to_helper_invocation], version: '1.6'}
      DisplacementMicromapNV: {value: 5380, capabilities: [Shader], extensions: [SPV_NV_displacement_micromap], version: none}
      RayTracingOpacityMicromapEXT: {value: 5381, capabilities: [Shader], extensions: [SPV_EXT_opacity_micromap], version: none}
      ShaderInvocationReorderNV: {value: 5383, capabilities: [RayTracingKHR], extensions: [SPV_NV_shader_invocation_reorder], version: none}
      ShaderInvocationReorderEXT: {value: 5388, capabilities: [RayTracingKHR], extensions: [SPV_EXT_shader_invocation_reorder], version: none}
      BindlessTextureNV: {value: 5390, extensions: [SPV_NV_bindless_texture], version: none}
      RayQueryPositionFetchKHR: {value: 5391, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing_position_fetch], version: none}
      CooperativeVectorNV: {value: 5394, extensions: [SPV_NV_cooperative_vector], version: none}
      AtomicFloat16VectorNV: {value: 5404, extensions: [SPV_NV_shader_atomic_fp16_vector], version: none}
      RayTracingDisplacementMicromapNV: {value: 5409, capabilities: [RayTracingKHR], extensions: [SPV_NV_displacement_micromap], version: none}
      RawAccessChainsNV: {value: 5414, extensions: [SPV_NV_raw_access_chains], version: none}
      RayTracingSpheresGeometryNV: {value: 5418, extensions: [SPV_NV_linear_swept_spheres], version: none}
      RayTracingLinearSweptSpheresGeometryNV: {value: 5419, extensions: [SPV_NV_linear_swept_spheres], version: none}
      PushConstantBanksNV: {value: 5423, capabilities: [Shader], extensions: [SPV_NV_push_constant_bank], version: none}
      LongVectorEXT: {value: 5425, extensions: [SPV_EXT_long_vector], version: none}
      Shader64BitIndexingEXT: {value: 5426, extensions: [SPV_EXT_shader_64bit_indexing], version: none}
      CooperativeMatrixReductionsNV: {value: 5430, extensions: [SPV_NV_cooperative_matrix2], version: none}
      CooperativeMatrixConversionsNV: {value: 5431, extensions: [SPV_NV_cooperative_matrix2], version: none}
      CooperativeMatrixPerElementOperationsNV: {value: 5432, extensions: [SPV_NV_cooperative_matrix2], version: none}
      CooperativeMatrixTensorAddressingNV: {value: 5433, extensions: [SPV_NV_cooperative_matrix2], version: none}
      CooperativeMatrixBlockLoadsNV: {value: 5434, extensions: [SPV_NV_cooperative_matrix2], version: none}
      CooperativeVectorTrainingNV: {value: 5435, extensions: [SPV_NV_cooperative_vector], version: none}
      RayTracingClusterAccelerationStructureNV: {value: 5437, capabilities: [RayTracingKHR], extensions: [SPV_NV_cluster_acceleration_structure], version: none}
      TensorAddressingNV: {value: 5439, extensions: [SPV_NV_tensor_addressing], version: none}
      SubgroupShuffleINTEL: {value: 5568, extensions: [SPV_INTEL_subgroups], version: none}
      SubgroupBufferBlockIOINTEL: {value: 5569, extensions: [SPV_INTEL_subgroups], version: none}
      SubgroupImageBlockIOINTEL: {value: 5570, extensions: [SPV_INTEL_subgroups], version: none}
      SubgroupImageMediaBlockIOINTEL: {value: 5579, extensions: [SPV_INTEL_media_block_io], version: none}
      RoundToInfinityINTEL: {value: 5582, extensions: [SPV_INTEL_float_controls2], version: none}
      FloatingPointModeINTEL: {value: 5583, extensions: [SPV_INTEL_float_controls2], version: none}
      IntegerFunctions2INTEL: {value: 5584, extensions: [SPV_INTEL_shader_integer_functions2], version: none}
      FunctionPointersINTEL: {value: 5603, extensions: [SPV_INTEL_function_pointers], version: none}
      IndirectReferencesINTEL: {value: 5604, extensions: [SPV_INTEL_function_pointers], version: none}
      AsmINTEL: {value: 5606, extensions: [SPV_INTEL_inline_assembly], version: none}
      AtomicFloat32MinMaxEXT: {value: 5612, extensions: [SPV_EXT_shader_atomic_float_min_max], version: none}
      AtomicFloat64MinMaxEXT: {value: 5613, extensions: [SPV_EXT_shader_atomic_float_min_max], version: none}
      AtomicFloat16MinMaxEXT: {value: 5616, extensions: [SPV_EXT_shader_atomic_float_min_max], version: none}
      VectorComputeINTEL: {value: 5617, capabilities: [VectorAnyINTEL], extensions: [SPV_INTEL_vector_compute], version: none}
      VectorAnyINTEL: {value: 5619, extensions: [SPV_INTEL_vector_compute], version: none}
      ExpectAssumeKHR: {value: 5629, extensions: [SPV_KHR_expect_assume], version: none}
      SubgroupAvcMotionEstimationINTEL: {value: 5696, extensions: [SPV_INTEL_device_side_avc_motion_estimation], version: none}
      SubgroupAvcMotionEstimationIntraINTEL: {value: 5697, extensions: [SPV_INTEL_device_side_avc_motion_estimation], version: none}
      SubgroupAvcMotionEstimationChromaINTEL: {value: 5698, extensions: [SPV_INTEL_device_side_avc_motion_estimation], version: none}
      VariableLengthArrayINTEL: {value: 5817, extensions: [SPV_INTEL_variable_length_array], version: none}
      FunctionFloatControlINTEL: {value: 5821, extensions: [SPV_INTEL_float_controls2], version: none}
      FPGAMemoryAttributesALTERA: {value: 5824, aliases: [FPGAMemoryAttributesINTEL], extensions: [SPV_ALTERA_fpga_memory_attributes, SPV_INTEL_fpga_memory_attributes], version: none}
      FPFastMathModeINTEL: {value: 5837, capabilities: [Kernel], extensions: [SPV_INTEL_fp_fast_math_mode], version: none}
      ArbitraryPrecisionIntegersALTERA: {value: 5844, aliases: [ArbitraryPrecisionIntegersINTEL], extensions: [SPV_ALTERA_arbitrary_precision_integers, SPV_INTEL_arbitrary_precision_integers], version: none}
      ArbitraryPrecisionFloatingPointALTERA: {value: 5845, aliases: [ArbitraryPrecisionFloatingPointINTEL], extensions: [SPV_ALTERA_arbitrary_precision_floating_point, SPV_INTEL_arbitrary_precision_floating_point], version: none}
      UnstructuredLoopControlsINTEL: {value: 5886, extensions: [SPV_INTEL_unstructured_loop_controls], version: none}
      FPGALoopControlsALTERA: {value: 5888, aliases: [FPGALoopControlsINTEL], extensions: [SPV_ALTERA_fpga_loop_controls, SPV_INTEL_fpga_loop_controls], version: none}
      KernelAttributesINTEL: {value: 5892, extensions: [SPV_INTEL_kernel_attributes], version: none}
      FPGAKernelAttributesINTEL: {value: 5897, extensions: [SPV_INTEL_kernel_attributes], version: none}
      FPGAMemoryAccessesALTERA: {value: 5898, aliases: [FPGAMemoryAccessesINTEL], extensions: [SPV_ALTERA_fpga_memory_accesses, SPV_INTEL_fpga_memory_accesses], version: none}
      FPGAClusterAttributesALTERA: {value: 5904, aliases: [FPGAClusterAttributesINTEL], extensions: [SPV_ALTERA_fpga_cluster_attributes, SPV_INTEL_fpga_cluster_attributes], version: none}
      LoopFuseALTERA: {value: 5906, aliases: [LoopFuseINTEL], extensions: [SPV_ALTERA_loop_fuse, SPV_INTEL_loop_fuse], version: none}
      FPGADSPControlALTERA: {value: 5908, aliases: [FPGADSPControlINTEL], extensions: [SPV_ALTERA_fpga_dsp_control, SPV_INTEL_fpga_dsp_control], version: none}
      MemoryAccessAliasingINTEL: {value: 5910, extensions: [SPV_INTEL_memory_access_aliasing], version: none}
      FPGAInvocationPipeliningAttributesALTERA: {value: 5916, aliases: [FPGAInvocationPipeliningAttributesINTEL], extensions: [SPV_ALTERA_fpga_invocation_pipelining_attributes, SPV_INTEL_fpga_invocation_pipelining_attributes], version: none}
      FPGABufferLocationALTERA: {value: 5920, aliases: [FPGABufferLocationINTEL], extensions: [SPV_ALTERA_fpga_buffer_location, SPV_INTEL_fpga_buffer_location], version: none}
      ArbitraryPrecisionFixedPointALTERA: {value: 5922, aliases: [ArbitraryPrecisionFixedPointINTEL], extensions: [SPV_ALTERA_arbitrary_precision_fixed_point, SPV_INTEL_arbitrary_precision_fixed_point], version: none}
      USMStorageClassesALTERA: {value: 5935, aliases: [USMStorageClassesINTEL], extensions: [SPV_ALTERA_usm_storage_classes, SPV_INTEL_usm_storage_classes], version: none}
      RuntimeAlignedAttributeALTERA: {value: 5939, aliases: [RuntimeAlignedAttributeINTEL], extensions: [SPV_ALTERA_runtime_aligned, SPV_INTEL_runtime_aligned], version: none}
      IOPipesALTERA: {value: 5943, aliases: [IOPipesINTEL], extensions: [SPV_ALTERA_io_pipes, SPV_INTEL_io_pipes], version: none}
      BlockingPipesALTERA: {value: 5945, aliases: [BlockingPipesINTEL], extensions: [SPV_ALTERA_blocking_pipes, SPV_INTEL_blocking_pipes], version: none}
      FPGARegALTERA: {value: 5948, aliases: [FPGARegINTEL], extensions: [SPV_ALTERA_fpga_reg, SPV_INTEL_fpga_reg], version: none}
      DotProductInputAll: {value: 6016, aliases: [DotProductInputAllKHR], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
      DotProductInput4x8Bit: {value: 6017, aliases: [DotProductInput4x8BitKHR], capabilities: [Int8], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
      DotProductInput4x8BitPacked: {value: 6018, aliases: [DotProductInput4x8BitPackedKHR], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
      DotProduct: {value: 6019, aliases: [DotProductKHR], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
      RayCullMaskKHR: {value: 6020, extensions: [SPV_KHR_ray_cull_mask], version: none}
      CooperativeMatrixKHR: {value: 6022, extensions: [SPV_KHR_cooperative_matrix], version: none}
      ReplicatedCompositesEXT: {value: 6024, extensions: [SPV_EXT_replicated_composites], version: none}
      BitInstructions: {value: 6025, extensions: [SPV_KHR_bit_instructions], version: none}
      GroupNonUniformRotateKHR: {value: 6026, capabilities: [GroupNonUniform], extensions: [SPV_KHR_subgroup_rotate], version: none}
      FloatControls2: {value: 6029, extensions: [SPV_KHR_float_controls2], version: none}
      FMAKHR: {value: 6030, extensions: [SPV_KHR_fma], version: none}
      AtomicFloat32AddEXT: {value: 6033, extensions: [SPV_EXT_shader_atomic_float_add], version: none}
      AtomicFloat64AddEXT: {value: 6034, extensions: [SPV_EXT_shader_atomic_float_add], version: none}
      LongCompositesINTEL: {value: 6089, extensions: [SPV_INTEL_long_composites], version: none}
      OptNoneEXT: {value: 6094, aliases: [OptNoneINTEL], extensions: [SPV_EXT_optnone, SPV_INTEL_optnone], version: none}
      AtomicFloat16AddEXT: {value: 6095, extensions: [SPV_EXT_shader_atomic_float16_add], version: none}
      DebugInfoModuleINTEL: {value: 6114, extensions: [SPV_INTEL_debug_module], version: none}
      BFloat16ConversionINTEL: {value: 6115, extensions: [SPV_INTEL_bfloat16_conversion], version: none}
      SplitBarrierINTEL: {value: 6141, extensions: [SPV_INTEL_split_barrier], version: none}
      ArithmeticFenceEXT: {value: 6144, extensions: [SPV_EXT_arithmetic_fence], version: none}
      FPGAClusterAttributesV2ALTERA: {value: 6150, aliases: [FPGAClusterAttributesV2INTEL], capabilities: [FPGAClusterAttributesALTERA], extensions: [SPV_ALTERA_fpga_cluster_attributes, SPV_INTEL_fpga_cluster_attributes], version: none}
      FPGAKernelAttributesv2INTEL: {value: 6161, capabilities: [FPGAKernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes], version: none}
      TaskSequenceALTERA: {value: 6162, aliases: [TaskSequenceINTEL], extensions: [SPV_ALTERA_task_sequence, SPV_INTEL_task_sequence], version: none}
      FPMaxErrorINTEL: {value: 6169, extensions: [SPV_INTEL_fp_max_error], version: none}
      FPGALatencyControlALTERA: {value: 6171, aliases: [FPGALatencyControlINTEL], extensions: [SPV_ALTERA_fpga_latency_control, SPV_INTEL_fpga_latency_control], version: none}
      FPGAArgumentInterfacesALTERA: {value: 6174, aliases: [FPGAArgumentInterfacesINTEL], extensions: [SPV_ALTERA_fpga_argument_interfaces, SPV_INTEL_fpga_argument_interfaces], version: none}
      GlobalVariableHostAccessINTEL: {value: 6187, extensions: [SPV_INTEL_global_variable_host_access], version: none}
      GlobalVariableFPGADecorationsALTERA: {value: 6189, aliases: [GlobalVariableFPGADecorationsINTEL], extensions: [SPV_ALTERA_global_variable_fpga_decorations, SPV_INTEL_global_variable_fpga_decorations], version: none}
      SubgroupBufferPrefetchINTEL: {value: 6220, extensions: [SPV_INTEL_subgroup_buffer_prefetch], version: none}
      Subgroup2DBlockIOINTEL: {value: 6228, extensions: [SPV_INTEL_2d_block_io], version: none}
      Subgroup2DBlockTransformINTEL: {value: 6229, capabilities: [Subgroup2DBlockIOINTEL], extensions: [SPV_INTEL_2d_block_io], version: none}
      Subgroup2DBlockTransposeINTEL: {value: 6230, capabilities: [Subgroup2DBlockIOINTEL], extensions: [SPV_INTEL_2d_block_io], version: none}
      SubgroupMatrixMultiplyAccumulateINTEL: {value: 6236, extensions: [SPV_INTEL_subgroup_matrix_multiply_accumulate], version: none}
      TernaryBitwiseFunctionINTEL: {value: 6241, extensions: [SPV_INTEL_ternary_bitwise_function], version: none}
      UntypedVariableLengthArrayINTEL: {value: 6243, capabilities: [VariableLengthArrayINTEL, UntypedPointersKHR], extensions: [SPV_INTEL_variable_length_array], version: none}
      SpecConditionalINTEL: {value: 6245, extensions: [SPV_INTEL_function_variants], version: none}
      FunctionVariantsINTEL: {value: 6246, capabilities: [SpecConditionalINTEL], extensions: [SPV_INTEL_function_variants], version: none}
      GroupUniformArithmeticKHR: {value: 6400, extensions: [SPV_KHR_uniform_group_instructions], version: none}
      TensorFloat32RoundingINTEL: {value: 6425, extensions: [SPV_INTEL_tensor_float32_conversion], version: none}
      MaskedGatherScatterINTEL: {value: 6427, extensions: [SPV_INTEL_masked_gather_scatter], version: none}
      CacheControlsINTEL: {value: 6441, extensions: [SPV_INTEL_cache_controls], version: none}
      RegisterLimitsINTEL: {value: 6460, extensions: [SPV_INTEL_maximum_registers], version: none}
      BindlessImagesINTEL: {value: 6528, extensions: [SPV_INTEL_bindless_images], version: none}
      DotProductFloat16AccFloat32VALVE: {value: 6912, capabilities: [Float16], extensions: [SPV_VALVE_mixed_float_dot_product], version: none}
      DotProductFloat16AccFloat16VALVE: {value: 6913, capabilities: [Float16], extensions: [SPV_VALVE_mixed_float_dot_product], version: none}
      DotProductBFloat16AccVALVE: {value: 6914, capabilities: [BFloat16TypeKHR], extensions: [SPV_VALVE_mixed_float_dot_product], version: none}
      DotProductFloat8AccFloat32VALVE: {value: 6915, capabilities: [Float8EXT], extensions: [SPV_VALVE_mixed_float_dot_product], version: none}
  RayQueryIntersection:
    category: ValueEnum
    enumerants:
      RayQueryCandidateIntersectionKHR: {value: 0, capabilities: [RayQueryKHR], version: none}
      RayQueryCommittedIntersectionKHR: {value: 1, capabilities: [RayQueryKHR], version: none}
  RayQueryCommittedIntersectionType:
    category: ValueEnum
    enumerants:
      RayQueryCommittedIntersectionNoneKHR: {value: 0, capabilities: [RayQueryKHR], version: none}
      RayQueryCommittedIntersectionTriangleKHR: {value: 1, capabilities: [RayQueryKHR], version: none}
      RayQueryCommittedIntersectionGeneratedKHR: {value: 2, capabilities: [RayQueryKHR], version: none}
  RayQueryCandidateIntersectionType:
    category: ValueEnum
    enumerants:
      RayQueryCandidateIntersectionTriangleKHR: {value: 0, capabilities: [RayQueryKHR], version: none}
      RayQueryCandidateIntersectionAABBKHR: {value: 1, capabilities: [RayQueryKHR], version: none}
  PackedVectorFormat:
    category: ValueEnum
    enumerants:
      PackedVectorFormat4x8Bit: {value: 0, aliases: [PackedVectorFormat4x8BitKHR], extensions: [SPV_KHR_integer_dot_product], version: '1.6'}
  CooperativeMatrixOperands:
    category: BitEnum
    enumerants:
      NoneKHR: {value: 0, version: none}
      MatrixASignedComponentsKHR: {value: 1, version: none}
      MatrixBSignedComponentsKHR: {value: 2, version: none}
      MatrixCSignedComponentsKHR: {value: 4, version: none}
      MatrixResultSignedComponentsKHR: {value: 8, version: none}
      SaturatingAccumulationKHR: {value: 16, version: none}
  CooperativeMatrixLayout:
    category: ValueEnum
    enumerants:
      RowMajorKHR: {value: 0, version: none}
      ColumnMajorKHR: {value: 1, version: none}
      RowBlockedInterleavedARM: {value: 4202, capabilities: [CooperativeMatrixLayoutsARM], version: none}
      ColumnBlockedInterleavedARM: {value: 4203, capabilities: [CooperativeMatrixLayoutsARM], version: none}
  CooperativeMatrixUse:
    category: ValueEnum
    enumerants:
      MatrixAKHR: {value: 0, version: none}
      MatrixBKHR: {value: 1, version: none}
      MatrixAccumulatorKHR: {value: 2, version: none}
  CooperativeMatrixReduce:
    category: BitEnum
    enumerants:
      Row: {value: 1, version: none}
      Column: {value: 2, version: none}
      2x2: {value: 4, version: none}
  TensorClampMode:
    category: ValueEnum
    enumerants:
      Undefined: {value: 0, version: none}
      Constant: {value: 1, version: none}
      ClampToEdge: {value: 2, version: none}
      Repeat: {value: 3, version: none}
      RepeatMirrored: {value: 4, version: none}
  TensorAddressingOperands:
    category: BitEnum
    enumerants:
      None: {value: 0, version: none}
      TensorView: {value: 1, parameters: [IdRef], capabilities: [CooperativeMatrixTensorAddressingNV], version: none}
      DecodeFunc: {value: 2, parameters: [IdRef], capabilities: [CooperativeMatrixBlockLoadsNV], version: none}
  InitializationModeQualifier:
    category: ValueEnum
    enumerants:
      InitOnDeviceReprogramALTERA: {value: 0, aliases: [InitOnDeviceReprogramINTEL], capabilities: [GlobalVariableFPGADecorationsALTERA], version: none}
      InitOnDeviceResetALTERA: {value: 1, aliases: [InitOnDeviceResetINTEL], capabilities: [GlobalVariableFPGADecorationsALTERA], version: none}
  LoadCacheControl:
    category: ValueEnum
    enumerants:
      UncachedINTEL: {value: 0, capabilities: [CacheControlsINTEL], version: none}
      CachedINTEL: {value: 1, capabilities: [CacheControlsINTEL], version: none}
      StreamingINTEL: {value: 2, capabilities: [CacheControlsINTEL], version: none}
      InvalidateAfterReadINTEL: {value: 3, capabilities: [CacheControlsINTEL], version: none}
      ConstCachedINTEL: {value: 4, capabilities: [CacheControlsINTEL], version: none}
  StoreCacheControl:
    category: ValueEnum
    enumerants:
      UncachedINTEL: {value: 0, capabilities: [CacheControlsINTEL], version: none}
      WriteThroughINTEL: {value: 1, capabilities: [CacheControlsINTEL], version: none}
      WriteBackINTEL: {value: 2, capabilities: [CacheControlsINTEL], version: none}
      StreamingINTEL: {value: 3, capabilities: [CacheControlsINTEL], version: none}
  NamedMaximumNumberOfRegisters:
    category: ValueEnum
    enumerants:
      AutoINTEL: {value: 0, capabilities: [RegisterLimitsINTEL], version: none}
  MatrixMultiplyAccumulateOperands:
    category: BitEnum
    enumerants:
      None: {value: 0, version: none}
      MatrixASignedComponentsINTEL: {value: 1, version: none}
      MatrixBSignedComponentsINTEL: {value: 2, version: none}
      MatrixCBFloat16INTEL: {value: 4, version: none}
      MatrixResultBFloat16INTEL: {value: 8, version: none}
      MatrixAPackedInt8INTEL: {value: 16, version: none}
      MatrixBPackedInt8INTEL: {value: 32, version: none}
      MatrixAPackedInt4INTEL: {value: 64, version: none}
      MatrixBPackedInt4INTEL: {value: 128, version: none}
      MatrixATF32INTEL: {value: 256, version: none}
      MatrixBTF32INTEL: {value: 512, version: none}
      MatrixAPackedFloat16INTEL: {value: 1024, version: none}
      MatrixBPackedFloat16INTEL: {value: 2048, version: none}
      MatrixAPackedBFloat16INTEL: {value: 4096, version: none}
      MatrixBPackedBFloat16INTEL: {value: 8192, version: none}
  FPEncoding:
    category: ValueEnum
    enumerants:
      BFloat16KHR: {value: 0, capabilities: [BFloat16TypeKHR], version: none}
      Float8E4M3EXT: {value: 4214, capabilities: [Float8EXT], version: none}
      Float8E5M2EXT: {value: 4215, capabilities: [Float8EXT], version: none}
  CooperativeVectorMatrixLayout:
    category: ValueEnum
    enumerants:
      RowMajorNV: {value: 0, version: none}
      ColumnMajorNV: {value: 1, version: none}
      InferencingOptimalNV: {value: 2, version: none}
      TrainingOptimalNV: {value: 3, version: none}
  ComponentType:
    category: ValueEnum
    enumerants:
      Float16NV: {value: 0, version: none}
      Float32NV: {value: 1, version: none}
      Float64NV: {value: 2, version: none}
      SignedInt8NV: {value: 3, version: none}
      SignedInt16NV: {value: 4, version: none}
      SignedInt32NV: {value: 5, version: none}
      SignedInt64NV: {value: 6, version: none}
      UnsignedInt8NV: {value: 7, version: none}
      UnsignedInt16NV: {value: 8, version: none}
      UnsignedInt32NV: {value: 9, version: none}
      UnsignedInt64NV: {value: 10, version: none}
      SignedInt8PackedNV: {value: 1000491000, version: none}
      UnsignedInt8PackedNV: {value: 1000491001, version: none}
      FloatE4M3NV: {value: 1000491002, version: none}
      FloatE5M2NV: {value: 1000491003, version: none}
  IdResultType:
    category: Id
  IdResult:
    category: Id
  IdMemorySemantics:
    category: Id
  IdScope:
    category: Id
  IdRef:
    category: Id
  LiteralInteger:
    category: Literal
  LiteralString:
    category: Literal
  LiteralFloat:
    category: Literal
  LiteralContextDependentNumber:
    category: Literal
  LiteralExtInstInteger:
    category: Literal
  LiteralSpecConstantOpInteger:
    category: Literal
  PairLiteralIntegerIdRef:
    category: Composite
    bases: [LiteralInteger, IdRef]
  PairIdRefLiteralInteger:
    category: Composite
    bases: [IdRef, LiteralInteger]
  PairIdRefIdRef:
    category: Composite
    bases: [IdRef, IdRef]
  TensorOperands:
    category: BitEnum
    enumerants:
      NoneARM: {value: 0, capabilities: [TensorsARM], version: none}
      NontemporalARM: {value: 1, capabilities: [TensorsARM], version: none}
      OutOfBoundsValueARM: {value: 2, parameters: [IdRef], capabilities: [TensorsARM], version: none}
      MakeElementAvailableARM: {value: 4, parameters: [IdRef], capabilities: [TensorsARM], version: none}
      MakeElementVisibleARM: {value: 8, parameters: [IdRef], capabilities: [TensorsARM], version: none}
      NonPrivateElementARM: {value: 16, capabilities: [TensorsARM], version: none}
