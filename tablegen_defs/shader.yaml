# The llvm.spv.* intrinsics of LLVM 21 to 23, by group and without that prefix.
#
# `type` is the signature that a call must have, as `result(operands)`:
#
#   F, I, N, A    any float, any integer, any number (each a scalar or a vector), any type;
#                 the first of these in a signature is T, and the others must equal it
#   E, B, W       T's element; i1 and i32 in as many lanes as T has
#   i32, v2f32    that type
#   int, float    any scalar of the kind
#   ints, floats  any scalar or vector of the kind; `numbers` is either
#   ptr, metadata, void, any
#   buffer, image, sampler, handle
#   x?            an operand that may be left out

# A built-in variable. With an operand, its component; `beyond` is the value past the third.
# Where Vulkan lacks the variable, a rule in ids.py computes the value.
ids:
  thread.id: {type: int(i32), builtin: GlobalInvocationId}
  thread.id.in.group: {type: int(i32), builtin: LocalInvocationId}
  group.id: {type: int(i32), builtin: WorkgroupId}
  num.workgroups: {type: int(i32), builtin: NumWorkgroups, beyond: 1}
  workgroup.size: {type: int(i32), builtin: WorkgroupSize, beyond: 1}
  global.size: {type: int(i32), builtin: GlobalSize, beyond: 1}
  global.offset: {type: int(i32), builtin: GlobalOffset}
  flattened.thread.id.in.group: {type: i32(), builtin: LocalInvocationIndex}
  subgroup.size: {type: i32(), builtin: SubgroupSize}
  subgroup.max.size: {type: i32(), builtin: SubgroupMaxSize}
  subgroup.id: {type: i32(), builtin: SubgroupId}
  subgroup.local.invocation.id: {type: i32(), builtin: SubgroupLocalInvocationId}
  num.subgroups: {type: i32(), builtin: NumSubgroups}
  wave.get.lane.count: {type: i32(), builtin: SubgroupSize}

# One instruction where the environment has it for the type (`bits` are Vulkan's widths, and
# `vectors` says that it takes no scalars). Otherwise the rule of the same name in maths.py.
maths:
  all: {type: i1(N)}
  any: {type: i1(N)}
  cross: {type: "F(F, F)", vulkan: GLSL.std.450/Cross, opencl: OpenCL.std/cross}
  degrees: {type: F(F), vulkan: GLSL.std.450/Degrees, opencl: OpenCL.std/degrees, bits: [16, 32]}
  distance: {type: "E(F, F)", vulkan: GLSL.std.450/Distance, opencl: OpenCL.std/distance}
  dot4add.i8packed: {type: "i32(i32, i32, i32)"}
  dot4add.u8packed: {type: "i32(i32, i32, i32)"}
  faceforward: {type: "F(F, F, F)", vulkan: GLSL.std.450/FaceForward}
  fdot: {type: "E(F, F)", vulkan: OpDot, opencl: OpDot, vectors: true}
  firstbitlow: {type: W(I), vulkan: GLSL.std.450/FindILsb, bits: [32]}
  firstbitshigh: {type: W(I), vulkan: GLSL.std.450/FindSMsb, bits: [32]}
  firstbituhigh: {type: W(I), vulkan: GLSL.std.450/FindUMsb, bits: [32]}
  frac: {type: F(F), vulkan: GLSL.std.450/Fract}
  isfinite: {type: B(F), opencl: OpIsFinite}
  isinf: {type: B(F), vulkan: OpIsInf, opencl: OpIsInf}
  isnan: {type: B(F), vulkan: OpIsNan, opencl: OpIsNan}
  isnormal: {type: B(F), opencl: OpIsNormal}
  length: {type: E(F), vulkan: GLSL.std.450/Length, opencl: OpenCL.std/length}
  lerp: {type: "F(F, F, F)", vulkan: GLSL.std.450/FMix}
  nclamp: {type: "F(F, F, F)", vulkan: GLSL.std.450/NClamp, opencl: OpenCL.std/fclamp}
  normalize: {type: F(F), vulkan: GLSL.std.450/Normalize, opencl: OpenCL.std/normalize}
  packhalf2x16: {type: i32(v2f32), vulkan: GLSL.std.450/PackHalf2x16}
  radians: {type: F(F), vulkan: GLSL.std.450/Radians, opencl: OpenCL.std/radians, bits: [16, 32]}
  reflect: {type: "F(F, F)", vulkan: GLSL.std.450/Reflect}
  refract: {type: "F(F, F, float)", vulkan: GLSL.std.450/Refract}
  rsqrt: {type: F(F), vulkan: GLSL.std.450/InverseSqrt, opencl: OpenCL.std/rsqrt}
  saturate: {type: F(F)}
  sclamp: {type: "I(I, I, I)", vulkan: GLSL.std.450/SClamp, opencl: OpenCL.std/s_clamp}
  sdot: {type: "E(I, I)"}
  sign: {type: W(N)}
  smoothstep: {type: "F(F, F, F)", vulkan: GLSL.std.450/SmoothStep, opencl: OpenCL.std/smoothstep}
  step: {type: "F(F, F)", vulkan: GLSL.std.450/Step, opencl: OpenCL.std/step}
  uclamp: {type: "I(I, I, I)", vulkan: GLSL.std.450/UClamp, opencl: OpenCL.std/u_clamp}
  udot: {type: "E(I, I)"}
  unpackhalf2x16: {type: v2f32(i32), vulkan: GLSL.std.450/UnpackHalf2x16}

# OpGroupNonUniform<name> over the subgroup, on each member of an aggregate. `float` and `bool`
# name the instruction for those types where it differs.
waves:
  wave.all: {type: i1(i1), op: All}
  wave.any: {type: i1(i1), op: Any}
  wave.all.equal: {type: B(A), op: AllEqual}
  wave.is.first.lane: {type: i1(), op: Elect}
  wave.ballot: {type: v4i32(i1), op: Ballot}
  subgroup.ballot: {type: v4i32(i1), op: Ballot}
  wave.active.countbits: {type: i32(i1), op: BallotBitCount, over: Reduce}
  subgroup.prefix.bit.count: {type: i32(i1), op: BallotBitCount, over: ExclusiveScan}
  wave.readlane: {type: "A(A, i32)", op: Shuffle}
  quad.read.across.x: {type: A(A), op: QuadSwap, direction: 0}
  quad.read.across.y: {type: A(A), op: QuadSwap, direction: 1}
  quad.read.across.diagonal: {type: A(A), op: QuadSwap, direction: 2}
  wave.reduce.sum: {type: A(A), op: IAdd, float: FAdd, bool: LogicalXor, over: Reduce}
  wave.product: {type: A(A), op: IMul, float: FMul, bool: LogicalAnd, over: Reduce}
  wave.reduce.min: {type: A(A), op: SMin, float: FMin, bool: LogicalOr, over: Reduce}
  wave.reduce.max: {type: A(A), op: SMax, float: FMax, bool: LogicalAnd, over: Reduce}
  wave.reduce.umin: {type: A(A), op: UMin, float: FMin, bool: LogicalAnd, over: Reduce}
  wave.reduce.umax: {type: A(A), op: UMax, float: FMax, bool: LogicalOr, over: Reduce}
  wave.reduce.and: {type: I(I), op: BitwiseAnd, bool: LogicalAnd, over: Reduce}
  wave.reduce.or: {type: I(I), op: BitwiseOr, bool: LogicalOr, over: Reduce}
  wave.reduce.xor: {type: I(I), op: BitwiseXor, bool: LogicalXor, over: Reduce}
  wave.prefix.sum: {type: A(A), op: IAdd, float: FAdd, bool: LogicalXor, over: ExclusiveScan}
  wave.prefix.product: {type: A(A), op: IMul, float: FMul, bool: LogicalAnd, over: ExclusiveScan}

# Which memory is ordered and among whom. With `sync`, the workgroup also waits.
barriers:
  group.memory.barrier: {scope: Workgroup, memory: [WorkgroupMemory]}
  group.memory.barrier.with.group.sync: {scope: Workgroup, memory: [WorkgroupMemory], sync: true}
  device.memory.barrier: {scope: Device, memory: [UniformMemory, ImageMemory]}
  device.memory.barrier.with.group.sync:
    {scope: Device, memory: [UniformMemory, ImageMemory], sync: true}
  all.memory.barrier: {scope: Device, memory: [UniformMemory, ImageMemory, WorkgroupMemory]}
  all.memory.barrier.with.group.sync:
    {scope: Device, memory: [UniformMemory, ImageMemory, WorkgroupMemory], sync: true}

derivatives:
  ddx: OpDPdx
  ddy: OpDPdy
  ddx.coarse: OpDPdxCoarse
  ddy.coarse: OpDPdyCoarse
  ddx.fine: OpDPdxFine
  ddy.fine: OpDPdyFine
  fwidth: OpFwidth

# The operands are an image, a sampler, a coordinate and then `operands`. Those in capitals are
# image operands; `Offset` becomes ConstOffset, or nothing when it is zero.
sampling:
  resource.sample: {op: OpImageSampleImplicitLod, operands: [Offset]}
  resource.sample.clamp: {op: OpImageSampleImplicitLod, operands: [Offset, MinLod]}
  resource.samplebias: {op: OpImageSampleImplicitLod, operands: [Bias, Offset]}
  resource.samplebias.clamp: {op: OpImageSampleImplicitLod, operands: [Bias, Offset, MinLod]}
  resource.samplegrad: {op: OpImageSampleExplicitLod, operands: [Grad, Grad, Offset]}
  resource.samplegrad.clamp: {op: OpImageSampleExplicitLod, operands: [Grad, Grad, Offset, MinLod]}
  resource.samplelevel: {op: OpImageSampleExplicitLod, operands: [Lod, Offset]}
  resource.samplecmp: {op: OpImageSampleDrefImplicitLod, operands: [reference, Offset]}
  resource.samplecmp.clamp:
    {op: OpImageSampleDrefImplicitLod, operands: [reference, Offset, MinLod]}
  resource.samplecmplevelzero: {op: OpImageSampleDrefExplicitLod, operands: [reference, Offset]}
  resource.gather: {op: OpImageGather, operands: [component, Offset]}
  resource.gather.cmp: {op: OpImageDrefGather, operands: [reference, Offset]}

# Rules that run once bindings are constants and handles are values: lower.py and images.py.
resources:
  resource.handlefrombinding: handle(i32, i32, i32, i32, i1?, ptr?)
  resource.handlefromimplicitbinding: handle(i32, i32, i32, i32, i1?, ptr?)
  resource.counterhandlefrombinding: buffer(buffer, i32, i32)
  resource.counterhandlefromimplicitbinding: buffer(buffer, i32, i32)
  resource.nonuniformindex: i32(i32)
  resource.getpointer: ptr(handle, ints)
  resource.getbasepointer: ptr(buffer)
  resource.updatecounter: i32(buffer, i8)
  resource.load.typedbuffer: numbers(image, ints)
  resource.store.typedbuffer: void(image, ints, numbers)
  resource.load.level: numbers(image, ints, i32, ints)
  resource.calculate.lod: float(image, sampler, floats)
  resource.calculate.lod.unclamped: float(image, sampler, floats)
  resource.getdimensions.x: i32(handle)
  resource.getdimensions.xy: v2i32(image)
  resource.getdimensions.xyz: v3i32(image)
  resource.getdimensions.levels.x: v2i32(image, i32)
  resource.getdimensions.levels.xy: v3i32(image, i32)
  resource.getdimensions.levels.xyz: v4i32(image, i32)
  resource.getdimensions.ms.xy: v3i32(image)
  resource.getdimensions.ms.xyz: v4i32(image)

# Rules in generic.py, most of which give an ordinary instruction.
generic:
  assign.decoration: void(any, metadata)
  bitcast: any(any)
  cmpxchg: int(ptr, int, int, i32, i32, i32)
  discard: void()
  expect: I(I, I)
  extractelt: E(A, int)
  freeze: A(A)
  generic.cast.to.ptr.explicit: ptr(ptr)
  insertelt: A(A, E, int)
  interlocked.add: int(ptr, int)
  interlocked.or: int(ptr, int)
  named.boolean.spec.constant: i1(i32, i1, metadata)
  poison: any()
  ptrcast: ptr(ptr, metadata, i32)
  pushconstant.getpointer: ptr(ptr)
  track.constant: A(A, metadata)
  undef: any()

# They say nothing about what the program computes, and are dropped.
hints:
  - assign.aliasing.decoration
  - assign.fpmaxerror.decoration
  - assign.name
  - assign.ptr.type
  - assign.type
  - assume
  - lifetime.end
  - lifetime.start
  - loop.control.intel
  - loop.merge
  - selection.merge
  - unref.global
  - value.md

# LLVM's backend makes these for itself, and they lose types or edges. Each is refused, with what
# a frontend should write.
private:
  abort: llvm.trap
  alloca: the alloca instruction
  alloca.array: the alloca instruction
  atomic.load: load atomic
  atomic.store: store atomic
  const.composite: a constant
  extractv: the extractvalue instruction
  gep: the getelementptr instruction
  init.global: an initializer
  inline.asm: a call of a __spirv_* function
  insertv: the insertvalue instruction
  load: the load instruction
  masked.gather: llvm.masked.gather
  masked.scatter: llvm.masked.scatter
  store: the store instruction
  switch: the switch instruction
  unreachable: the unreachable instruction

# Where Vulkan has each built-in variable, its type (N is any length) and the execution mode that
# its use needs. Any other built-in is refused.
stage_builtins:
  Position: {type: <4 x float>, places: [vertex output]}
  PointSize: {type: float, places: [vertex output]}
  ClipDistance: {type: "[N x float]", places: [vertex output, pixel input]}
  CullDistance: {type: "[N x float]", places: [vertex output, pixel input]}
  Layer: {type: i32, places: [vertex output, pixel input]}
  ViewportIndex: {type: i32, places: [vertex output, pixel input]}
  VertexIndex: {type: i32, places: [vertex input]}
  InstanceIndex: {type: i32, places: [vertex input]}
  BaseVertex: {type: i32, places: [vertex input]}
  BaseInstance: {type: i32, places: [vertex input]}
  DrawIndex: {type: i32, places: [vertex input]}
  ViewIndex: {type: i32, places: [vertex input, pixel input]}
  PrimitiveId: {type: i32, places: [pixel input]}
  FragCoord: {type: <4 x float>, places: [pixel input]}
  PointCoord: {type: <2 x float>, places: [pixel input]}
  FrontFacing: {type: i1, places: [pixel input]}
  HelperInvocation: {type: i1, places: [pixel input]}
  SampleId: {type: i32, places: [pixel input]}
  SamplePosition: {type: <2 x float>, places: [pixel input]}
  SampleMask: {type: "[N x i32]", places: [pixel input, pixel output]}
  FragDepth: {type: float, places: [pixel output], mode: DepthReplacing}
  FragStencilRefEXT: {type: i32, places: [pixel output], mode: StencilRefReplacingEXT}
  FullyCoveredEXT: {type: i1, places: [pixel input]}
  BaryCoordKHR: {type: <3 x float>, places: [pixel input]}
  BaryCoordNoPerspKHR: {type: <3 x float>, places: [pixel input]}
  ShadingRateKHR: {type: i32, places: [pixel input]}
  PrimitiveShadingRateKHR: {type: i32, places: [vertex output]}
  GlobalInvocationId: {type: <3 x i32>, places: [compute input]}
  LocalInvocationId: {type: <3 x i32>, places: [compute input]}
  LocalInvocationIndex: {type: i32, places: [compute input]}
  WorkgroupId: {type: <3 x i32>, places: [compute input]}
  NumWorkgroups: {type: <3 x i32>, places: [compute input]}
  NumSubgroups: {type: i32, places: [compute input]}
  SubgroupId: {type: i32, places: [compute input]}
  SubgroupSize: &number {type: i32, places: [compute input, vertex input, pixel input]}
  SubgroupLocalInvocationId: *number
  DeviceIndex: *number
  SubgroupEqMask: &mask {type: <4 x i32>, places: [compute input, vertex input, pixel input]}
  SubgroupGeMask: *mask
  SubgroupGtMask: *mask
  SubgroupLeMask: *mask
  SubgroupLtMask: *mask
  CoreIDARM: *number
  CoreCountARM: *number
  CoreMaxIDARM: *number
  WarpIDARM: *number
  WarpMaxIDARM: *number
  WarpsPerSMNV: *number
  SMCountNV: *number
  WarpIDNV: *number
  SMIDNV: *number
  FragSizeEXT: {type: <2 x i32>, places: [pixel input]}
  FragInvocationCountEXT: {type: i32, places: [pixel input]}
  BaryCoordNoPerspAMD: {type: <2 x float>, places: [pixel input]}
  BaryCoordNoPerspCentroidAMD: {type: <2 x float>, places: [pixel input]}
  BaryCoordNoPerspSampleAMD: {type: <2 x float>, places: [pixel input]}
  BaryCoordSmoothAMD: {type: <2 x float>, places: [pixel input]}
  BaryCoordSmoothCentroidAMD: {type: <2 x float>, places: [pixel input]}
  BaryCoordSmoothSampleAMD: {type: <2 x float>, places: [pixel input]}
  BaryCoordPullModelAMD: {type: <3 x float>, places: [pixel input]}
  TileOffsetQCOM: {type: <2 x i32>, places: [compute input, pixel input]}
  TileDimensionQCOM: {type: <3 x i32>, places: [compute input, pixel input]}
  TileApronSizeQCOM: {type: <2 x i32>, places: [compute input, pixel input]}
  ViewportMaskNV: {type: "[N x i32]", places: [vertex output]}
  SecondaryViewportMaskNV: {type: "[N x i32]", places: [vertex output]}
  ViewportMaskPerViewNV: {type: "[N x i32]", places: [vertex output]}
  SecondaryPositionNV: {type: <4 x float>, places: [vertex output]}
  PositionPerViewNV: {type: "[N x <4 x float>]", places: [vertex output]}

# The storage classes of the globals that may have each decoration. Others are not checked.
global_decorations:
  Location: &interface [Input, Output]
  Component: *interface
  BuiltIn: *interface
  Flat: *interface
  NoPerspective: *interface
  Centroid: *interface
  Sample: *interface
  Invariant: *interface
  Index: [Output]
  DescriptorSet: &descriptors [UniformConstant, Uniform, StorageBuffer]
  Binding: *descriptors
  NonWritable: *descriptors
  NonReadable: *descriptors
  InputAttachmentIndex: [UniformConstant]
  ArrayStride: []
  Block: []
  BufferBlock: []
  ColMajor: []
  GLSLPacked: []
  GLSLShared: []
  MatrixStride: []
  RowMajor: []
