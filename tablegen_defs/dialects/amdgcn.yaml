# AMDGCN's intrinsics, OCML and OCKL. docs/operations.md explains the fields. The field `warp` makes
# a kernel that reaches the name require subgroups of a wavefront's size.

AMDGCN's ids and sizes:
  - name: llvm.amdgcn.$of.id.$axis
    for:
      of: {workitem: LocalInvocationId, workgroup: WorkgroupId}
      axis: {x: "0", "y": "1", z: "2"}
    takes: i32()
    operation: builtin.$of
    operands: $axis
  - name: __ockl_get_$x
    for:
      x:
        global_id: GlobalInvocationId
        local_id: LocalInvocationId
        group_id: WorkgroupId
        global_offset: GlobalOffset
        global_size: GlobalSize
        local_size: WorkgroupSize
        enqueued_local_size: EnqueuedWorkgroupSize
        num_groups: NumWorkgroups
    takes: int(i32)
    operation: builtin.$x
  - name: __ockl_get_$x
    for: {x: {work_dim: WorkDim, global_linear_id: GlobalLinearId, local_linear_id: LocalInvocationIndex}}
    takes: int()
    operation: builtin.$x

AMDGCN's barriers and memory:
  - name: llvm.amdgcn.s.barrier
    operation: OpControlBarrier
    operands: Workgroup Workgroup AcquireRelease|WorkgroupMemory|CrossWorkgroupMemory
  - name: __ockl_wgred_${vote}_i32
    for: {vote: {and: BitwiseAndKHR, or: BitwiseOrKHR, add: IAdd}}
    takes: i32(i32)
    importer: reduce_in_block
    operation: OpGroup$vote
  - name: __atomic_work_item_fence
    takes: void(i32, i32, i32)
    importer: fence
    fields: {order: seq_cst}
  - name: llvm.amdgcn.atomic.$kind
    for: {kind: {inc: uinc_wrap, dec: udec_wrap}}
    takes: I(ptr, I, ...)
    importer: update_atomically
    fields: {kind: $kind, scope: device}
  - name: llvm.amdgcn.is.$space
    for: {space: {private: "0", shared: "3"}}
    takes: i1(generic*any)
    importer: is_in_space
    fields: {space: $space}
  - name: llvm.amdgcn.$f
    for: {f: s.sleep s.setprio s.nop sched.barrier sched.group.barrier iglp.opt}
    takes: void(...)
    importer: ignore

AMDGCN's wavefronts:
  - {name: llvm.amdgcn.wavefrontsize, takes: i32(), importer: warp_size}
  - name: __ockl_lane_u32
    takes: i32()
    operation: builtin.SubgroupLocalInvocationId
    fields: &warp {warp: "yes"}
  - name: llvm.amdgcn.mbcnt.$word
    for: {word: {lo: "0", hi: "1"}}
    takes: i32(i32, i32)
    importer: count_lanes_below
    fields: {warp: "yes", word: $word}
  - {name: llvm.amdgcn.ballot, takes: int(i1), importer: ballot, fields: *warp}
  - name: __ockl_wf${kind}_i32
    for: {kind: {all: all, any: any, same: uni}}
    takes: bool(bool)
    importer: vote_in_warp
    fields: {warp: "yes", kind: $kind}
  - {name: llvm.amdgcn.ds.bpermute, takes: "i32(i32, i32)", importer: read_by_address, fields: *warp}
  - name: llvm.amdgcn.readlane
    takes: N<n>(N<n>, i32)
    operation: OpGroupNonUniformShuffle
    operands: Subgroup a0 a1
    fields: *warp
  - name: llvm.amdgcn.readfirstlane
    operation: OpGroupNonUniformBroadcastFirst
    operands: Subgroup a0
    fields: *warp
  - name: llvm.amdgcn.wave.barrier
    operation: OpControlBarrier
    operands: Subgroup Subgroup AcquireRelease|WorkgroupMemory|CrossWorkgroupMemory
    fields: *warp

OCML's maths:
  - name: __ocml_${f}_$type
    for:
      f: >-
        acos asin atan atan2 ceil copysign cos cosh exp exp2 exp10 fabs floor fma fmuladd ldexp log
        log2 log10 pow rint nearbyint round sin sinh sqrt tan tanh trunc
      type: &types f16 f32 f64 2f16
    operation: llvm.$f
    accurate: true
  - name: __ocml_${f}_$type
    for:
      f: >-
        acosh acospi asinh asinpi atan2pi atanh atanpi cbrt cospi erf erfc expm1 fdim fmod fract
        frexp hypot ilogb lgamma lgamma_r log1p logb mad maxmag minmag modf nextafter pown powr
        remainder remquo rootn sincos sinpi tanpi tgamma
      type: *types
    operation: OpenCL.std/$f
    accurate: true
  - name: __ocml_${f}_$type
    for:
      f:
        fmax: llvm.maxnum
        fmin: llvm.minnum
        scalbn: llvm.ldexp
        rsqrt: rsqrt
        isnan: isnan
        isinf: isinf
        isfinite: isfinite
        isnormal: isnormal
        signbit: OpSignBitSet
      type: f16 f32 f64
    operation: $f
    accurate: true
  - name: __ocml_${f}_$type
    for: {f: erfcx erfinv erfcinv rcbrt j0 j1 y0 y1 rhypot, type: f16 f32 f64}
    operation: $f
    accurate: true
  - name: __ocml_${f}_$type
    for:
      f:
        ncdf: normcdf
        ncdfinv: normcdfinv
        i0: cyl_bessel_i0
        i1: cyl_bessel_i1
        len3: norm3d
        len4: norm4d
        rlen3: rnorm3d
        rlen4: rnorm4d
      type: f16 f32 f64
    operation: $f
    accurate: true
  - name: __ocml_sincospi_$type
    for: {type: f16 f32 f64}
    takes: F(F, ptr)
    importer: sine_and_cosine
    accurate: true
    fields: {operations: OpenCL.std/sinpi OpenCL.std/cospi}
  - name: __ocml_native_${f}_f32
    for: {f: sin cos exp exp2 exp10 log log2 log10 sqrt rsqrt recip}
    operation: OpenCL.std/native_$f
  - name: __ocml_${op}_rte_$type
    for: {op: {add: fadd, sub: fsub, mul: fmul, div: fdiv}, type: f16 f32 f64}
    takes: F(F, F)
    importer: instruction
    accurate: true
    fields: {op: $op}
  - name: __ocml_${f}_rte_$type
    for: {f: fma sqrt, type: f16 f32 f64}
    operation: llvm.$f
    accurate: true
  - name: llvm.amdgcn.$f
    for: {f: {exp2: llvm.exp2, log: llvm.log2, sqrt: llvm.sqrt, rsq: rsqrt, ldexp: llvm.ldexp, class: llvm.is.fpclass}}
    operation: $f
  - {name: llvm.amdgcn.rcp, takes: F(F), importer: instruction, fields: {op: fdiv}}

OCKL's integers:
  - name: __ockl_${f}_$type
    for: {f: {clz: ctlz, ctz: cttz, popcount: ctpop}, type: u8 u16 u32 u64}
    operation: llvm.$f
  - name: __ockl_mul_hi_$sign$bits
    for: {sign: {i: s, u: u}, bits: "32 64"}
    operation: OpenCL.std/${sign}_mul_hi
  - name: __ockl_mul24_${sign}32 llvm.amdgcn.mul.${sign}24
    for: {sign: {i: ashr, u: lshr}}
    takes: i32(i32, i32)
    importer: product_of_24_bits
    fields: {shift: $sign}
  - name: __ockl_sadd_u32
    takes: i32(i32, i32, i32)
    importer: add_difference
    operation: OpenCL.std/u_abs_diff

AMDGCN's names that are refused:
  - name: llvm.amdgcn.$f
    for: {f: mfma smfmac wmma swmmac}
    error: is for matrix cores, which SPIR-V reaches only through cooperative matrices
  - {name: llvm.amdgcn.image, error: "is for textures, which are not supported; use a buffer"}
  - name: __ockl_$f
    for: {f: printf_begin fprintf_stderr_begin fprintf_stdout_begin dm_alloc}
    error: calls the host, which SPIR-V cannot
