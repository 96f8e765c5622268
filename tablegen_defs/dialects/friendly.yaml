# SPIR-V-friendly names. One needs a row only where it is not just the instruction of its name, with
# the grammar's operands. docs/operations.md explains the fields.

SPIR-V-friendly names with rows:
  - name: __spirv_SpecConstant
    importer: specialization_constant
    takes: ["N(i32, N)", "bool(i32, bool)"]
  - {name: __spirv_SpecConstantComposite, importer: specialization_composite, takes: any(...)}
  - {name: __spirv_Select, importer: select, takes: "T(bool<*>, T, T)"}
  - {name: __spirv_Load, operation: OpLoad, importer: load_or_store, takes: "T(*T, ...)"}
  - name: __spirv_Store
    operation: OpStore
    importer: load_or_store
    takes: void(mut*T, T, ...)
  - name: __spirv_$cast
    for: {cast: GenericCastToPtr PtrCastToGeneric}
    importer: change_space
    takes: "*any(*any, int?)"
  - {name: __spirv_AtomicCompareExchangeWeak, operation: OpAtomicCompareExchange}  # gone in 1.4
  - {name: __spirv_LessOrGreater, operation: OpFOrdNotEqual}  # gone in 1.6
  - {name: __spirv_BitReverse, operation: llvm.bitreverse}
  - name: __spirv_$f
    for:
      f: >-
        EnqueueKernel GetKernelNDrangeSubGroupCount GetKernelNDrangeMaxSubGroupSize
        GetKernelWorkGroupSize GetKernelPreferredWorkGroupSizeMultiple
        GetKernelLocalSizeForSubgroupCount GetKernelMaxNumSubgroups
    operation: Op$f
    importer: friendly_form
    takes: int(any, any, ...)
  - {name: __spirv_AbortKHR, operation: OpAbortKHR, operands: type:a0 a0}
  - name: __spirv_ocl_$f
    for: {f: vloadn vload_halfn vloada_halfn}
    operation: OpenCL.std/$f
    operands: a0 a1 lanes
  - name: __spirv_Image$f
    for: {f: Read SampleExplicitLod}
    operation: OpImage$f
    importer: access_image
    takes: num<*>(any, num<*>, ...)
  - name: __spirv_ImageWrite
    operation: OpImageWrite
    importer: access_image
    takes: void(Image, num<*>, num<*>, ...)
  - name: __spirv_$chain
    for: {chain: AccessChain InBoundsAccessChain UntypedAccessChainKHR UntypedInBoundsAccessChainKHR}
    importer: access_chain
    takes: "*any(*any, int, ...)"
  - {name: __spirv_CompositeConstruct, importer: construct_composite, takes: any(...)}
  - name: __spirv_CooperativeMatrixLoadKHR
    operation: OpCooperativeMatrixLoadKHR
    importer: access_matrix
    takes: Matrix(*any, i32, int?, ...)
  - name: __spirv_CooperativeMatrixStoreKHR
    operation: OpCooperativeMatrixStoreKHR
    importer: access_matrix
    takes: void(mut*any, Matrix, i32, int?, ...)
  - name: __spirv_CooperativeMatrixMulAddKHR
    operation: OpCooperativeMatrixMulAddKHR
    importer: multiply_add
    takes: Matrix(Matrix, Matrix, Matrix, int?)
  - name: __spirv_CooperativeMatrixLengthKHR
    operation: OpCooperativeMatrixLengthKHR
    operands: type:a0
  - name: __spirv_GenericCastToPtrExplicit
    importer: checked_cast
    takes: "*any(generic*any, int?)"
  - name: __spirv_Is$f
    for: {f: {Finite: finite, Inf: inf, Nan: nan, Normal: normal}}
    operation: is$f
  - name: __spirv_ocl_$f
    for:
      f: >-
        acos asin atan atan2 ceil copysign cos cosh exp exp2 exp10 fabs floor fma ldexp log log2
        log10 pow rint round sin sinh sqrt tan tanh trunc
    operation: llvm.$f
    accurate: true
  - name: __spirv_ocl_$f
    for:
      f:
        fmax: llvm.maxnum
        fmin: llvm.minnum
        s_abs: llvm.abs
        clz: llvm.ctlz
        ctz: llvm.cttz
        s_min: llvm.smin
        s_max: llvm.smax
        s_add_sat: llvm.sadd.sat
        s_sub_sat: llvm.ssub.sat
        u_min: llvm.umin
        u_max: llvm.umax
        u_add_sat: llvm.uadd.sat
        u_sub_sat: llvm.usub.sat
        rsqrt: rsqrt
        degrees: degrees
        radians: radians
        fclamp: fclamp
        step: step
        smoothstep: smoothstep
        cross: cross
        length: length
        distance: distance
        normalize: normalize
        s_clamp: sclamp
        u_clamp: uclamp
    operation: $f
    accurate: true

Narrow floats:
  - name: __builtin_spirv_Convert${narrow}To$wide$vendor
    for: {narrow: E4M3 E5M2 E2M1, wide: FP16 BF16, vendor: &vendors EXT INTEL}
    importer: convert_narrow
    takes: any(any)
    fields: {from: $narrow, to: $wide}
  - name: __builtin_spirv_Convert${wide}To$narrow$vendor
    for: {wide: FP16 BF16, narrow: E4M3 E5M2 E2M1, vendor: *vendors}
    importer: convert_narrow
    takes: any(any)
    fields: {from: $wide, to: $narrow}
  - name: __builtin_spirv_ConvertE2M1To$wide$vendor
    for: {wide: E4M3 E5M2, vendor: *vendors}
    importer: convert_narrow
    takes: any(any)
    fields: {from: E2M1, to: $wide}
  - name: __builtin_spirv_ClampConvert${wide}To${narrow}INTEL
    for: {wide: FP16 BF16, narrow: E4M3 E5M2}
    importer: convert_narrow
    takes: any(any)
    fields: {from: $wide, to: $narrow, saturated: sat}
  - name: __builtin_spirv_ConvertInt4To${wide}INTEL
    for: {wide: FP16 BF16 E4M3 E5M2}
    importer: convert_narrow
    takes: any(any)
    fields: {from: Int4, to: $wide}
  - name: __builtin_spirv_Convert${wide}ToInt4INTEL
    for: {wide: FP16 BF16}
    importer: convert_narrow
    takes: any(any)
    fields: {from: $wide, to: Int4}
