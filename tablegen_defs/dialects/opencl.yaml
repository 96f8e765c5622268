# OpenCL C's builtins, by their demangled names. docs/operations.md explains the fields.

Work-items:
  - name: get_$x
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
    operation: builtin.$x
    takes: int(i32)
  - name: get_$x
    for:
      x:
        work_dim: WorkDim
        global_linear_id: GlobalLinearId
        local_linear_id: LocalInvocationIndex
        sub_group_size: SubgroupSize
        max_sub_group_size: SubgroupMaxSize
        num_sub_groups: NumSubgroups
        enqueued_num_sub_groups: NumEnqueuedSubgroups
        sub_group_id: SubgroupId
        sub_group_local_id: SubgroupLocalInvocationId
    operation: builtin.$x
    takes: int()
  - name: get_sub_group_${x}_mask
    for: {x: {eq: Eq, ge: Ge, gt: Gt, le: Le, lt: Lt}}
    operation: builtin.Subgroup${x}Mask
    takes: i32<4>()
  - name: __hlsl_wave_get_lane_index
    operation: builtin.SubgroupLocalInvocationId
    takes: i32()

Mathematics:
  - name: $f
    for:
      f: >-
        acos asin atan atan2 ceil copysign cos cosh exp exp2 exp10 fabs floor fma ldexp log log2
        log10 pow rint round sin sinh sqrt tan tanh trunc
    operation: llvm.$f
    accurate: true
  - name: $f
    for: {f: {fmax: llvm.maxnum, fmin: llvm.minnum, rsqrt: rsqrt}}
    operation: $f
    accurate: true
  - name: $f
    for:
      f: >-
        acosh acospi asinh asinpi atanh atanpi atan2pi cbrt cospi erfc erf expm1 fdim fmod fract
        frexp hypot ilogb lgamma lgamma_r log1p logb mad maxmag minmag modf nan nextafter pown powr
        remainder remquo rootn sincos sinpi tanpi tgamma
    operation: OpenCL.std/$f
    accurate: true
  - name: ${kind}_$f
    for:
      kind: half native
      f: cos divide exp exp2 exp10 log log2 log10 powr recip rsqrt sin sqrt tan
    operation: OpenCL.std/${kind}_$f

Integer, common and geometric functions:
  - name: $f
    for: {f: abs_diff hadd rhadd mad_hi mad_sat mul_hi upsample mad24 mul24}
    operation: OpenCL.std/{s,u}_$f
  - {name: abs, operation: "{llvm.abs,OpenCL.std/u_abs}"}
  - {name: "${f}_sat", for: {f: add sub}, operation: "llvm.{s,u}$f.sat"}
  - {name: $f, for: {f: min max}, operation: "{llvm.s$f,llvm.u$f,OpenCL.std/f${f}_common}"}
  - {name: clamp, operation: "{s,u,f}clamp"}
  - {name: $f, for: {f: {clz: ctlz, ctz: cttz}}, operation: llvm.$f}
  - name: $f
    for: {f: rotate popcount mix sign fast_distance fast_length fast_normalize}
    operation: OpenCL.std/$f
  - name: $f
    for: {f: degrees radians step smoothstep cross distance length normalize}
    operation: $f
    accurate: true
  - {name: dot, importer: dot, takes: ["F(F<n>, F<n>)", "i32(i8<4>, i8<4>)"]}
  - {name: dot_acc_sat, importer: dot, takes: "i32(i8<4>, i8<4>, i32)"}
  - name: dot_4x8packed_$signs
    for: &signs {signs: {ss_int: ss, su_int: su, us_int: us, uu_uint: uu}}
    importer: packed_dot
    takes: i32(i32, i32)
    fields: {signs: $signs}
  - name: dot_acc_sat_4x8packed_$signs
    for: *signs
    importer: packed_dot
    takes: i32(i32, i32, i32)
    fields: {signs: $signs}
  - {name: bit_reverse, operation: llvm.bitreverse}
  - name: bitfield_extract_$sign
    for: {sign: {signed: S, unsigned: U}}
    operation: OpBitField${sign}Extract
    takes: I<n>(I<n>, i32, i32)
  - name: bitfield_insert
    operation: OpBitFieldInsert
    takes: I<n>(I<n>, I<n>, i32, i32)

Relational functions and shuffles:
  - name: $f
    for:
      f:
        isequal: FOrdEqual
        isnotequal: FUnordNotEqual
        isgreater: FOrdGreaterThan
        isgreaterequal: FOrdGreaterThanEqual
        isless: FOrdLessThan
        islessequal: FOrdLessThanEqual
        islessgreater: FOrdNotEqual
        isordered: Ordered
        isunordered: Unordered
        signbit: SignBitSet
    operation: Op$f
  - {name: $f, for: {f: isfinite isinf isnan isnormal}, operation: $f}
  - name: $f
    for: {f: {any: Any, all: All}}
    operation: Op$f
    importer: sign_bits
    takes: bool(I<n>)
  - {name: $f, for: {f: bitselect select shuffle shuffle2}, operation: OpenCL.std/$f}

Conversions:
  - name: convert_$sign$type$n$sat$rounding
    for:
      sign: {"": signed, u: unsigned}
      type: {char: i8, short: i16, int: i32, long: i64}
      n: &lanes {"": "1", "2": "2", "3": "3", "4": "4", "8": "8", "16": "16"}
      sat: {"": "", _sat: sat}
      rounding: &rounding {"": "", _rte: RTE, _rtz: RTZ, _rtp: RTP, _rtn: RTN}
    importer: convert_number
    takes: $type<$n>(num<$n>)
    fields: {sign: $sign, saturated: $sat, rounding: $rounding}
  - name: convert_$type$n$rounding
    for: {type: half float double, n: *lanes, rounding: *rounding}
    importer: convert_number
    takes: $type<$n>(num<$n>)
    fields: {rounding: $rounding}
  - name: intel_convert_bfloat16${n}_as_ushort$n
    for: {n: *lanes}
    operation: OpConvertFToBF16INTEL
  - name: intel_convert_as_bfloat16${n}_float$n
    for: {n: *lanes}
    operation: OpConvertBF16ToFINTEL
  - name: intel_round_as_tensor_float32${n}_float$n
    for: {n: *lanes}
    operation: OpRoundFToTF32INTEL

Loads, stores and copies:
  - name: vload$n
    for: {n: &vectors "2 3 4 8 16"}
    operation: OpenCL.std/vloadn
    operands: a0 a1 $n
  - {name: vstore$n, for: {n: *vectors}, operation: OpenCL.std/vstoren}
  - {name: "vload${a}_half", for: {a: &aligned {"": "", a: a}}, operation: OpenCL.std/vload_half}
  - name: vload${a}_half$n
    for: {a: *aligned, n: *vectors}
    operation: OpenCL.std/vload${a}_halfn
    operands: a0 a1 $n
  - {name: "vstore${a}_half", for: {a: *aligned}, operation: OpenCL.std/vstore_half}
  - name: vstore${a}_half_$mode
    for: {a: *aligned, mode: &modes {rte: RTE, rtz: RTZ, rtp: RTP, rtn: RTN}}
    operation: OpenCL.std/vstore_half_r
    operands: a0 a1 a2 $mode
  - name: vstore${a}_half$n
    for: {a: *aligned, n: *vectors}
    operation: OpenCL.std/vstore${a}_halfn
  - name: vstore${a}_half${n}_$mode
    for: {a: *aligned, n: *vectors, mode: *modes}
    operation: OpenCL.std/vstore${a}_halfn_r
    operands: a0 a1 a2 $mode
  - {name: async_work_group_copy, operation: OpGroupAsyncCopy, operands: Workgroup a0 a1 a2 1 a3}
  - name: async_work_group_strided_copy
    operation: OpGroupAsyncCopy
    operands: Workgroup a0 a1 a2 a3 a4
  - {name: wait_group_events, operation: OpGroupWaitEvents, operands: Workgroup a0 a1}
  - {name: $f, for: {f: prefetch printf}, operation: OpenCL.std/$f}
  - name: __$f
    for: {f: to_global to_local to_private}
    operation: OpGenericCastToPtrExplicit
    importer: checked_cast
    takes: "*any(generic*any, int?)"
  - {name: get_fence, importer: fence_of_pointer, takes: i32(generic*any)}

Atomics:
  - name: ${prefix}_$op
    for:
      prefix: &old atom atomic
      op:
        add: add,add,fadd
        sub: sub,sub,fsub
        min: min,umin,fmin
        max: max,umax,fmax
        and: and,and,
        or: or,or,
        xor: xor,xor,
        xchg: xchg,xchg,xchg
    importer: atomic_update
    takes: N(mut*N, N)
    fields: {kinds: $op, order: monotonic}
  - name: ${prefix}_$op
    for: {prefix: *old, op: {inc: "add,add,", dec: "sub,sub,"}}
    importer: atomic_update
    takes: I(mut*I)
    fields: {kinds: $op, order: monotonic}
  - name: ${prefix}_cmpxchg
    for: {prefix: *old}
    importer: compare_and_swap
    takes: N(mut*N, N, N)
    fields: {order: monotonic}
  - name: atomic_$op$explicit
    for:
      op:
        fetch_add: add,add,fadd
        fetch_sub: sub,sub,fsub
        fetch_min: min,umin,fmin
        fetch_max: max,umax,fmax
        fetch_and: and,and,
        fetch_or: or,or,
        fetch_xor: xor,xor,
        exchange: xchg,xchg,xchg
      explicit: &explicit {"": "", _explicit: ", i32, i32?"}
    importer: atomic_update
    takes: N(mut*N, N$explicit)
    fields: {kinds: $op}
  - name: atomic_load$explicit
    for: {explicit: *explicit}
    importer: atomic_load
    takes: N(mut*N$explicit)
  - name: atomic_store$explicit
    for: {explicit: *explicit}
    importer: atomic_store
    takes: void(mut*N, N$explicit)
  - {name: atomic_init, importer: atomic_initialize, takes: "void(mut*N, N)"}
  - name: atomic_compare_exchange_$kind$explicit
    for: {kind: strong weak, explicit: {"": "", _explicit: ", i32, i32, i32?"}}
    importer: compare_exchange
    takes: bool(mut*N, mut*N, N$explicit)
  - name: atomic_flag_test_and_set$explicit
    for: {explicit: *explicit}
    operation: OpAtomicFlagTestAndSet
    importer: atomic_flag
    takes: bool(mut*i32$explicit)
  - name: atomic_flag_clear$explicit
    for: {explicit: *explicit}
    operation: OpAtomicFlagClear
    importer: atomic_flag
    takes: void(mut*i32$explicit)

Barriers and fences:
  - name: ${group}barrier
    for: {group: {"": Workgroup, work_group_: Workgroup, sub_group_: Subgroup}}
    operation: OpControlBarrier
    importer: barrier
    takes: void(i32, i32?)
    fields: {group: $group, order: SequentiallyConsistent}
  - name: intel_work_group_barrier_arrive
    operation: OpControlBarrierArriveINTEL
    importer: barrier
    takes: void(i32, i32?)
    fields: {group: Workgroup, order: Release}
  - name: intel_work_group_barrier_wait
    operation: OpControlBarrierWaitINTEL
    importer: barrier
    takes: void(i32, i32?)
    fields: {group: Workgroup, order: Acquire}
  - name: ${kind}mem_fence
    for: {kind: {"": acq_rel, read_: acquire, write_: release}}
    importer: fence
    takes: void(i32)
    fields: {order: $kind}
  - name: atomic_work_item_fence
    importer: fence
    takes: void(i32, i32, i32)
    fields: {order: seq_cst}

Work-groups and sub-groups:
  - name: ${group}_$vote
    for: {group: &groups {work_group: Workgroup, sub_group: Subgroup}, vote: {all: All, any: Any}}
    operation: OpGroup$vote
    operands: $group a0
  - name: work_group_broadcast
    importer: work_group_broadcast
    takes: N<n>(N<n>, size, size?, size?)
  - name: ${vendor}sub_group_broadcast
    for: {vendor: {"": "", intel_: ""}}
    operation: OpGroupBroadcast
    operands: Subgroup a0 a1
  - name: ${group}_${scan}_$op
    for:
      group: {work_group: Workgroup, sub_group: Subgroup, intel_sub_group: Subgroup}
      scan: &scans {reduce: Reduce, scan_inclusive: InclusiveScan, scan_exclusive: ExclusiveScan}
      op: {add: "{I,I,F}Add", min: "{S,U,F}Min", max: "{S,U,F}Max"}
    operation: OpGroup$op
    operands: $group $scan a0
  - name: work_group_${scan}_$op
    for:
      scan: *scans
      op:
        mul: "{I,I,F}Mul"
        and: BitwiseAnd
        or: BitwiseOr
        xor: BitwiseXor
        logical_and: LogicalAnd
        logical_or: LogicalOr
        logical_xor: LogicalXor
    operation: OpGroup${op}KHR
    operands: Workgroup $scan a0
  - name: sub_group_non_uniform_${scan}_$op
    for:
      scan: *scans
      op: &non_uniform
        add: "{I,I,F}Add"
        mul: "{I,I,F}Mul"
        min: "{S,U,F}Min"
        max: "{S,U,F}Max"
        and: BitwiseAnd
        or: BitwiseOr
        xor: BitwiseXor
        logical_and: LogicalAnd
        logical_or: LogicalOr
        logical_xor: LogicalXor
    operation: OpGroupNonUniform$op
    operands: Subgroup $scan a0
  - name: sub_group_clustered_reduce_$op
    for: {op: *non_uniform}
    operation: OpGroupNonUniform$op
    importer: clustered
    takes: N<n>(N<n>, i32)
    fields: {over: ClusteredReduce}
  - {name: sub_group_elect, operation: OpGroupNonUniformElect, operands: Subgroup}
  - name: sub_group_$f
    for:
      f:
        non_uniform_all: All
        non_uniform_any: Any
        non_uniform_all_equal: AllEqual
        broadcast_first: BroadcastFirst
        ballot: Ballot
        inverse_ballot: InverseBallot
        ballot_find_lsb: BallotFindLSB
        ballot_find_msb: BallotFindMSB
    operation: OpGroupNonUniform$f
    operands: Subgroup a0
  - name: sub_group_$f
    for:
      f:
        ballot_bit_extract: BallotBitExtract
        shuffle: Shuffle
        shuffle_xor: ShuffleXor
        shuffle_up: ShuffleUp
        shuffle_down: ShuffleDown
        rotate: RotateKHR
    operation: OpGroupNonUniform$f
    operands: Subgroup a0 a1
  - name: sub_group_clustered_rotate
    operation: OpGroupNonUniformRotateKHR
    importer: clustered
    takes: N<n>(N<n>, i32, i32)
  - name: sub_group_non_uniform_broadcast
    operation: OpGroupNonUniformBroadcast
    operands: Subgroup a0 a1
    takes: N<n>(N<n>, i32)
  - name: sub_group_ballot_$scan
    for: {scan: {bit_count: Reduce, inclusive_scan: InclusiveScan, exclusive_scan: ExclusiveScan}}
    operation: OpGroupNonUniformBallotBitCount
    operands: Subgroup $scan a0
  - name: clock_read_$hilo$scope
    for:
      hilo: {"": "", hilo_: ""}
      scope: {device: Device, work_group: Workgroup, sub_group: Subgroup}
    operation: OpReadClockKHR
    operands: $scope

Intel's sub-groups:
  - name: intel_sub_group_shuffle$kind
    for: {kind: {"": "", _down: Down, _up: Up, _xor: Xor}}
    operation: OpSubgroupShuffle${kind}INTEL
  - name: intel_sub_group_block_read$type$n
    for: &blocks
      type: {"": "", _uc: "", _us: "", _ui: "", _ul: ""}
      n: {"": "", "2": "", "4": "", "8": "", "16": ""}
    operation: OpSubgroupBlockReadINTEL
    operands: a0
  - name: intel_sub_group_block_read$type$n
    for: *blocks
    operation: OpSubgroupImageBlockReadINTEL
    operands: a0 a1
  - name: intel_sub_group_block_write$type$n
    for: *blocks
    operation: OpSubgroupBlockWriteINTEL
    operands: a0 a1
  - name: intel_sub_group_block_write$type$n
    for: *blocks
    operation: OpSubgroupImageBlockWriteINTEL
    operands: a0 a1 a2
  - name: intel_sub_group_media_block_read_$type$n
    for: &media {type: uc us ui, n: {"": "", "2": "", "4": "", "8": "", "16": ""}}
    operation: OpSubgroupImageMediaBlockReadINTEL
    operands: a3 a0 a1 a2
  - name: intel_sub_group_media_block_write_$type$n
    for: *media
    operation: OpSubgroupImageMediaBlockWriteINTEL
    operands: a4 a0 a1 a2 a3
  - name: intel_sub_group_block_prefetch_$type$n
    for:
      type: {uc: "1", us: "2", ui: "4", ul: "8"}
      n: {"": "1", "2": "2", "4": "4", "8": "8", "16": "16"}
    importer: block_prefetch
    takes: void(global*i8)
    fields: {size: $type, lanes: $n}

Images:
  - {name: __translate_sampler_initializer, importer: sampler_initializer, takes: Sampler(i32)}
  - name: read_image$texel
    for: {texel: &floats {f: float, h: half}}
    importer: read_image
    takes: &reads
      - $texel<1|4>(Image, int<*>, i32?)
      - $texel<1|4>(Image, Sampler, num<*>, float?)
      - $texel<1|4>(Image, Sampler, float<*>, float<*>, float<*>)
  - name: read_image$sign
    for: {texel: {"": i32}, sign: &integers {i: sign, ui: zero}}
    importer: read_image
    takes: *reads
    fields: {extend: $sign}
  - name: write_image$texel
    for: {texel: *floats}
    importer: write_image
    takes: &writes ["void(Image, int<*>, $texel<1|4>)", "void(Image, int<*>, i32, $texel<1|4>)"]
  - name: write_image$sign
    for: {texel: {"": i32}, sign: *integers}
    importer: write_image
    takes: *writes
    fields: {extend: $sign}
  - name: get_image_$axis
    for: {axis: {width: "0", height: "1", depth: "2", array_size: "-1"}}
    importer: image_size
    takes: int(Image)
    fields: {axis: $axis}
  - {name: get_image_dim, importer: image_dimensions, takes: i32<v>(Image)}
  - name: get_image_channel_data_type
    operation: OpImageQueryFormat
    importer: image_channel
    takes: i32(Image)
    fields: {first: "0x10D0"}
  - name: get_image_channel_order
    operation: OpImageQueryOrder
    importer: image_channel
    takes: i32(Image)
    fields: {first: "0x10B0"}
  - name: get_image_num_$what
    for: {what: {mip_levels: Levels, samples: Samples}}
    operation: OpImageQuery$what

Pipes:
  - {name: "__${access}_pipe_2", for: {access: &accesses {read: Read, write: Write}}, operation: "Op${access}Pipe"}
  - {name: "__${access}_pipe_4", for: {access: *accesses}, operation: "OpReserved${access}Pipe"}
  - {name: "__${access}_pipe_2_bl", for: {access: *accesses}, operation: "Op${access}PipeBlockingALTERA"}
  - {name: "__reserve_${access}_pipe", for: {access: *accesses}, operation: "OpReserve${access}PipePackets"}
  - {name: "__commit_${access}_pipe", for: {access: *accesses}, operation: "OpCommit${access}Pipe"}
  - name: __${group}_reserve_${access}_pipe
    for: {group: *groups, access: *accesses}
    operation: OpGroupReserve${access}PipePackets
    operands: $group a0 a1 a2 a3
  - name: __${group}_commit_${access}_pipe
    for: {group: *groups, access: *accesses}
    operation: OpGroupCommit${access}Pipe
    operands: $group a0 a1 a2 a3
  - name: __get_pipe_${count}_packets_$access
    for: {count: {num: Num, max: Max}, access: ro wo}
    operation: OpGet${count}PipePackets
  - {name: is_valid_reserve_id, operation: OpIsValidReserveId}

Device-side enqueue:
  - name: $f
    for:
      f:
        get_default_queue: GetDefaultQueue
        enqueue_marker: EnqueueMarker
        create_user_event: CreateUserEvent
        retain_event: RetainEvent
        release_event: ReleaseEvent
        is_valid_event: IsValidEvent
        set_user_event_status: SetUserEventStatus
        capture_event_profiling_info: CaptureEventProfilingInfo
    operation: Op$f
  - name: ndrange_1D
    importer: build_range
    takes: any(size, size?, size?)
    fields: {dimensions: 1}
  - name: ndrange_${n}D
    for: {n: 2 3}
    importer: build_range
    takes: any(*size, *size?, *size?)
    fields: {dimensions: $n}
  - name: __enqueue_kernel_$form
    for: {form: {basic: "", varargs: ", i32, *size"}}
    importer: enqueue_kernel
    takes: i32(Queue, i32, any, *any, *any$form)
  - name: __enqueue_kernel_$form
    for: {form: {basic_events: "", events_varargs: ", i32, *size"}}
    importer: enqueue_kernel
    takes: i32(Queue, i32, any, i32, *any, *any, *any, *any$form)
    fields: {events: given}
  - name: __get_kernel_${query}_impl
    for:
      query:
        work_group_size: WorkGroupSize
        preferred_work_group_size_multiple: PreferredWorkGroupSizeMultiple
    operation: OpGetKernel$query
    importer: query_kernel
    takes: i32(*any, *any)
  - name: __get_kernel_${query}_for_ndrange_impl
    for: {query: {max_sub_group_size: MaxSubGroupSize, sub_group_count: SubGroupCount}}
    operation: OpGetKernelNDrange$query
    importer: query_kernel
    takes: i32(any, *any, *any)
