# Vulkan's stages, and what they may read and write.

# Each stage by HLSL's name for it: its execution model, the modes that all its entry points have,
# and whether it runs in workgroups, and so has a size.
stages:
  compute: {model: GLCompute, workgroups: true}
  vertex: {model: Vertex}
  pixel: {model: Fragment, modes: [OriginUpperLeft]}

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
