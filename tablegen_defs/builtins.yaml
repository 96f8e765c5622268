# The builtins that are known by name, in the sections of docs/builtins.md. A row has:
#
#   name      its name or names, in which `$x` or `${x}` stands for each value of x in `for`
#   for       x: words; or x: {spelling in the name: what it stands for in the other fields}
#   emit      the instruction. `{s,u,f}` picks by the first argument: signed, unsigned or float
#   operands  its operands, if they are not just the arguments: `a0` is the first argument, and
#             `type:a0` its type; `lanes` is the result's; the rest are numbers and enumerants
#   rule      instead of `operands`: the function in spvbackend/dialects/opencl that lowers it
#   takes     the rule's signatures; see builtins_signatures.yaml
#   words     what else the rule is told
#
# Several rows of one name differ in their number of arguments. A `__spirv_` name needs a row only
# where its arguments are not the grammar's operands.

variables:  # a BuiltIn's type, and its value in a dimension that does not exist
  GlobalInvocationId: {size: true, lanes: 3}
  LocalInvocationId: {size: true, lanes: 3}
  WorkgroupId: {size: true, lanes: 3}
  GlobalOffset: {size: true, lanes: 3}
  GlobalSize: {size: true, lanes: 3, beyond: 1}
  WorkgroupSize: {size: true, lanes: 3, beyond: 1}
  EnqueuedWorkgroupSize: {size: true, lanes: 3, beyond: 1}
  NumWorkgroups: {size: true, lanes: 3, beyond: 1}
  GlobalLinearId: {size: true}
  LocalInvocationIndex: {size: true}
  WorkDim: {}
  SubgroupSize: {}
  SubgroupMaxSize: {}
  NumSubgroups: {}
  NumEnqueuedSubgroups: {}
  SubgroupId: {}
  SubgroupLocalInvocationId: {}
  SubgroupEqMask: {lanes: 4}
  SubgroupGeMask: {lanes: 4}
  SubgroupGtMask: {lanes: 4}
  SubgroupLeMask: {lanes: 4}
  SubgroupLtMask: {lanes: 4}

sections:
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
      rule: work_items.read
      takes: int(i32)
      words: $x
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
      rule: work_items.read
      takes: int()
      words: $x
    - name: get_sub_group_${x}_mask
      for: {x: {eq: Eq, ge: Ge, gt: Gt, le: Le, lt: Lt}}
      rule: work_items.read
      takes: i32<4>()
      words: Subgroup${x}Mask
    - name: __hlsl_wave_get_lane_index
      rule: work_items.read
      takes: i32()
      words: SubgroupLocalInvocationId

  Mathematics:
    - name: $f
      for:
        f: >-
          acos acosh acospi asin asinh asinpi atan atan2 atanh atanpi atan2pi cbrt ceil copysign
          cos cosh cospi erfc erf exp exp2 exp10 expm1 fabs fdim floor fma fmax fmin fmod fract
          frexp hypot ilogb ldexp lgamma lgamma_r log log2 log10 log1p logb mad maxmag minmag modf
          nan nextafter pow pown powr remainder remquo rint rootn round rsqrt sin sincos sinh sinpi
          sqrt tan tanh tanpi tgamma trunc
      emit: OpenCL.std/$f
    - name: ${kind}_$f
      for:
        kind: half native
        f: cos divide exp exp2 exp10 log log2 log10 powr recip rsqrt sin sqrt tan
      emit: OpenCL.std/${kind}_$f

  Integer, common and geometric functions:
    - name: $f
      for: {f: abs abs_diff add_sat hadd rhadd mad_hi mad_sat mul_hi sub_sat upsample mad24 mul24}
      emit: OpenCL.std/{s,u}_$f
    - name: $f
      for: {f: {min: "{s_min,u_min,fmin_common}", max: "{s_max,u_max,fmax_common}"}}
      emit: OpenCL.std/$f
    - {name: clamp, emit: "OpenCL.std/{s_,u_,f}clamp"}
    - name: $f
      for:
        f: >-
          clz ctz rotate popcount degrees mix radians step smoothstep sign cross distance length
          normalize fast_distance fast_length fast_normalize
      emit: OpenCL.std/$f
    - {name: dot, rule: arithmetic.dot, takes: ["F(F<n>, F<n>)", "i32(i8<4>, i8<4>)"]}
    - {name: dot_acc_sat, rule: arithmetic.dot, takes: "i32(i8<4>, i8<4>, i32)"}
    - name: dot_4x8packed_$signs
      for: &signs {signs: {ss_int: ss, su_int: su, us_int: us, uu_uint: uu}}
      rule: arithmetic.packed_dot
      takes: i32(i32, i32)
      words: $signs
    - name: dot_acc_sat_4x8packed_$signs
      for: *signs
      rule: arithmetic.packed_dot
      takes: i32(i32, i32, i32)
      words: $signs
    - {name: bit_reverse, rule: arithmetic.bit_reverse, takes: I<n>(I<n>)}
    - name: bitfield_extract_$sign
      for: {sign: {signed: S, unsigned: U}}
      emit: OpBitField${sign}Extract
      rule: arithmetic.bit_field_extract
      takes: I<n>(I<n>, i32, i32)
    - name: bitfield_insert
      emit: OpBitFieldInsert
      rule: arithmetic.bit_field_insert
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
          isfinite: IsFinite
          isinf: IsInf
          isnan: IsNan
          isnormal: IsNormal
          signbit: SignBitSet
      emit: Op$f
    - name: $f
      for: {f: {any: Any, all: All}}
      emit: Op$f
      rule: arithmetic.sign_bits
      takes: bool(I<n>)
    - {name: $f, for: {f: bitselect select shuffle shuffle2}, emit: OpenCL.std/$f}

  Conversions:
    - name: convert_$sign$type$n$sat$rounding
      for:
        sign: {"": signed, u: unsigned}
        type: {char: i8, short: i16, int: i32, long: i64}
        n: &lanes {"": "1", "2": "2", "3": "3", "4": "4", "8": "8", "16": "16"}
        sat: {"": "", _sat: sat}
        rounding: &rounding {"": "", _rte: RTE, _rtz: RTZ, _rtp: RTP, _rtn: RTN}
      rule: conversions.convert
      takes: $type<$n>(num<$n>)
      words: $sign $sat $rounding
    - name: convert_$type$n$rounding
      for: {type: half float double, n: *lanes, rounding: *rounding}
      rule: conversions.convert
      takes: $type<$n>(num<$n>)
      words: signed $rounding
    - name: intel_convert_bfloat16${n}_as_ushort$n
      for: {n: *lanes}
      emit: OpConvertFToBF16INTEL
    - name: intel_convert_as_bfloat16${n}_float$n
      for: {n: *lanes}
      emit: OpConvertBF16ToFINTEL
    - name: intel_round_as_tensor_float32${n}_float$n
      for: {n: *lanes}
      emit: OpRoundFToTF32INTEL
    - name: __builtin_spirv_Convert${narrow}To$wide$vendor
      for: {narrow: E4M3 E5M2 E2M1, wide: FP16 BF16, vendor: &vendors EXT INTEL}
      rule: conversions.convert_narrow
      takes: any(any)
      words: $narrow $wide
    - name: __builtin_spirv_Convert${wide}To$narrow$vendor
      for: {wide: FP16 BF16, narrow: E4M3 E5M2 E2M1, vendor: *vendors}
      rule: conversions.convert_narrow
      takes: any(any)
      words: $wide $narrow
    - name: __builtin_spirv_ConvertE2M1To$wide$vendor
      for: {wide: E4M3 E5M2, vendor: *vendors}
      rule: conversions.convert_narrow
      takes: any(any)
      words: E2M1 $wide
    - name: __builtin_spirv_ClampConvert${wide}To${narrow}INTEL
      for: {wide: FP16 BF16, narrow: E4M3 E5M2}
      rule: conversions.convert_narrow
      takes: any(any)
      words: $wide $narrow clamp
    - name: __builtin_spirv_ConvertInt4To${wide}INTEL
      for: {wide: FP16 BF16 E4M3 E5M2}
      rule: conversions.convert_narrow
      takes: any(any)
      words: Int4 $wide
    - name: __builtin_spirv_Convert${wide}ToInt4INTEL
      for: {wide: FP16 BF16}
      rule: conversions.convert_narrow
      takes: any(any)
      words: $wide Int4

  Loads, stores and copies:
    - name: vload$n
      for: {n: &vectors "2 3 4 8 16"}
      emit: OpenCL.std/vloadn
      operands: a0 a1 $n
    - {name: vstore$n, for: {n: *vectors}, emit: OpenCL.std/vstoren}
    - {name: "vload${a}_half", for: {a: &aligned {"": "", a: a}}, emit: OpenCL.std/vload_half}
    - name: vload${a}_half$n
      for: {a: *aligned, n: *vectors}
      emit: OpenCL.std/vload${a}_halfn
      operands: a0 a1 $n
    - {name: "vstore${a}_half", for: {a: *aligned}, emit: OpenCL.std/vstore_half}
    - name: vstore${a}_half_$mode
      for: {a: *aligned, mode: &modes {rte: RTE, rtz: RTZ, rtp: RTP, rtn: RTN}}
      emit: OpenCL.std/vstore_half_r
      operands: a0 a1 a2 $mode
    - name: vstore${a}_half$n
      for: {a: *aligned, n: *vectors}
      emit: OpenCL.std/vstore${a}_halfn
    - name: vstore${a}_half${n}_$mode
      for: {a: *aligned, n: *vectors, mode: *modes}
      emit: OpenCL.std/vstore${a}_halfn_r
      operands: a0 a1 a2 $mode
    - {name: async_work_group_copy, emit: OpGroupAsyncCopy, operands: Workgroup a0 a1 a2 1 a3}
    - name: async_work_group_strided_copy
      emit: OpGroupAsyncCopy
      operands: Workgroup a0 a1 a2 a3 a4
    - {name: wait_group_events, emit: OpGroupWaitEvents, operands: Workgroup a0 a1}
    - {name: $f, for: {f: prefetch printf}, emit: OpenCL.std/$f}
    - name: __$f
      for: {f: to_global to_local to_private spirv_GenericCastToPtrExplicit}
      emit: OpGenericCastToPtrExplicit
      rule: pointers.checked_cast
      takes: "*any(generic*any, int?)"
    - {name: get_fence, rule: synchronization.fence_of_pointer, takes: i32(generic*any)}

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
      rule: synchronization.update
      takes: N(mut*N, N)
      words: $op relaxed
    - name: ${prefix}_$op
      for: {prefix: *old, op: {inc: "add,add,", dec: "sub,sub,"}}
      rule: synchronization.update
      takes: I(mut*I)
      words: $op relaxed
    - name: ${prefix}_cmpxchg
      for: {prefix: *old}
      rule: synchronization.compare_and_swap
      takes: N(mut*N, N, N)
      words: relaxed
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
      rule: synchronization.update
      takes: N(mut*N, N$explicit)
      words: $op
    - name: atomic_load$explicit
      for: {explicit: *explicit}
      rule: synchronization.load
      takes: N(mut*N$explicit)
    - name: atomic_store$explicit
      for: {explicit: *explicit}
      rule: synchronization.store
      takes: void(mut*N, N$explicit)
    - {name: atomic_init, rule: synchronization.initialize, takes: "void(mut*N, N)"}
    - name: atomic_compare_exchange_$kind$explicit
      for: {kind: strong weak, explicit: {"": "", _explicit: ", i32, i32, i32?"}}
      rule: synchronization.compare_exchange
      takes: bool(mut*N, mut*N, N$explicit)
    - name: atomic_flag_test_and_set$explicit
      for: {explicit: *explicit}
      emit: OpAtomicFlagTestAndSet
      rule: synchronization.flag
      takes: bool(mut*i32$explicit)
    - name: atomic_flag_clear$explicit
      for: {explicit: *explicit}
      emit: OpAtomicFlagClear
      rule: synchronization.flag
      takes: void(mut*i32$explicit)

  Barriers and fences:
    - name: ${group}barrier
      for: {group: {"": Workgroup, work_group_: Workgroup, sub_group_: Subgroup}}
      emit: OpControlBarrier
      rule: synchronization.barrier
      takes: void(i32, i32?)
      words: $group SequentiallyConsistent
    - name: intel_work_group_barrier_arrive
      emit: OpControlBarrierArriveINTEL
      rule: synchronization.barrier
      takes: void(i32, i32?)
      words: Workgroup Release
    - name: intel_work_group_barrier_wait
      emit: OpControlBarrierWaitINTEL
      rule: synchronization.barrier
      takes: void(i32, i32?)
      words: Workgroup Acquire
    - name: ${kind}mem_fence
      for: {kind: {"": acq_rel, read_: acquire, write_: release}}
      rule: synchronization.fence
      takes: void(i32)
      words: $kind
    - name: atomic_work_item_fence
      rule: synchronization.fence
      takes: void(i32, i32, i32)
      words: seq_cst

  Work-groups and sub-groups:
    - name: ${group}_$vote
      for: {group: &groups {work_group: Workgroup, sub_group: Subgroup}, vote: {all: All, any: Any}}
      emit: OpGroup$vote
      operands: $group a0
    - name: work_group_broadcast
      rule: groups.work_group_broadcast
      takes: N<n>(N<n>, size, size?, size?)
    - name: ${vendor}sub_group_broadcast
      for: {vendor: {"": "", intel_: ""}}
      emit: OpGroupBroadcast
      operands: Subgroup a0 a1
    - name: ${group}_${scan}_$op
      for:
        group: {work_group: Workgroup, sub_group: Subgroup, intel_sub_group: Subgroup}
        scan: &scans {reduce: Reduce, scan_inclusive: InclusiveScan, scan_exclusive: ExclusiveScan}
        op: {add: "{I,I,F}Add", min: "{S,U,F}Min", max: "{S,U,F}Max"}
      emit: OpGroup$op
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
      emit: OpGroup${op}KHR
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
      emit: OpGroupNonUniform$op
      operands: Subgroup $scan a0
    - name: sub_group_clustered_reduce_$op
      for: {op: *non_uniform}
      emit: OpGroupNonUniform$op
      rule: groups.clustered
      takes: N<n>(N<n>, i32)
      words: ClusteredReduce
    - {name: sub_group_elect, emit: OpGroupNonUniformElect, operands: Subgroup}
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
      emit: OpGroupNonUniform$f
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
      emit: OpGroupNonUniform$f
      operands: Subgroup a0 a1
    - name: sub_group_clustered_rotate
      emit: OpGroupNonUniformRotateKHR
      rule: groups.clustered
      takes: N<n>(N<n>, i32, i32)
    - name: sub_group_non_uniform_broadcast
      rule: groups.non_uniform_broadcast
      takes: N<n>(N<n>, i32)
    - name: sub_group_ballot_$scan
      for: {scan: {bit_count: Reduce, inclusive_scan: InclusiveScan, exclusive_scan: ExclusiveScan}}
      emit: OpGroupNonUniformBallotBitCount
      operands: Subgroup $scan a0
    - name: clock_read_$hilo$scope
      for:
        hilo: {"": "", hilo_: ""}
        scope: {device: Device, work_group: Workgroup, sub_group: Subgroup}
      emit: OpReadClockKHR
      operands: $scope

  Intel's sub-groups:
    - name: intel_sub_group_shuffle$kind
      for: {kind: {"": "", _down: Down, _up: Up, _xor: Xor}}
      emit: OpSubgroupShuffle${kind}INTEL
    - name: intel_sub_group_block_read$type$n
      for: &blocks
        type: {"": "", _uc: "", _us: "", _ui: "", _ul: ""}
        n: {"": "", "2": "", "4": "", "8": "", "16": ""}
      emit: OpSubgroupBlockReadINTEL
      operands: a0
    - name: intel_sub_group_block_read$type$n
      for: *blocks
      emit: OpSubgroupImageBlockReadINTEL
      operands: a0 a1
    - name: intel_sub_group_block_write$type$n
      for: *blocks
      emit: OpSubgroupBlockWriteINTEL
      operands: a0 a1
    - name: intel_sub_group_block_write$type$n
      for: *blocks
      emit: OpSubgroupImageBlockWriteINTEL
      operands: a0 a1 a2
    - name: intel_sub_group_media_block_read_$type$n
      for: &media {type: uc us ui, n: {"": "", "2": "", "4": "", "8": "", "16": ""}}
      emit: OpSubgroupImageMediaBlockReadINTEL
      operands: a3 a0 a1 a2
    - name: intel_sub_group_media_block_write_$type$n
      for: *media
      emit: OpSubgroupImageMediaBlockWriteINTEL
      operands: a4 a0 a1 a2 a3
    - name: intel_sub_group_block_prefetch_$type$n
      for:
        type: {uc: "1", us: "2", ui: "4", ul: "8"}
        n: {"": "1", "2": "2", "4": "4", "8": "8", "16": "16"}
      rule: groups.block_prefetch
      takes: void(global*i8)
      words: $type $n

  Images:
    - {name: __translate_sampler_initializer, rule: images.sampler_initializer, takes: Sampler(i32)}
    - name: read_image$texel
      for: {texel: &floats {f: float, h: half}}
      rule: images.read
      takes: &reads
        - $texel<1|4>(Image, int<*>, i32?)
        - $texel<1|4>(Image, Sampler, num<*>, float?)
        - $texel<1|4>(Image, Sampler, float<*>, float<*>, float<*>)
    - name: read_image$sign
      for: {texel: {"": i32}, sign: &integers {i: SignExtend, ui: ZeroExtend}}
      rule: images.read
      takes: *reads
      words: $sign
    - name: write_image$texel
      for: {texel: *floats}
      rule: images.write
      takes: &writes ["void(Image, int<*>, $texel<1|4>)", "void(Image, int<*>, i32, $texel<1|4>)"]
    - name: write_image$sign
      for: {texel: {"": i32}, sign: *integers}
      rule: images.write
      takes: *writes
      words: $sign
    - name: get_image_$axis
      for: {axis: {width: "0", height: "1", depth: "2", array_size: "-1"}}
      rule: images.size
      takes: int(Image)
      words: $axis
    - {name: get_image_dim, rule: images.dimensions, takes: i32<v>(Image)}
    - name: get_image_channel_data_type
      emit: OpImageQueryFormat
      rule: images.channel
      takes: i32(Image)
      words: "0x10D0"
    - name: get_image_channel_order
      emit: OpImageQueryOrder
      rule: images.channel
      takes: i32(Image)
      words: "0x10B0"
    - name: get_image_num_$what
      for: {what: {mip_levels: Levels, samples: Samples}}
      emit: OpImageQuery$what

  Pipes:
    - {name: "__${way}_pipe_2", for: {way: &ways {read: Read, write: Write}}, emit: "Op${way}Pipe"}
    - {name: "__${way}_pipe_4", for: {way: *ways}, emit: "OpReserved${way}Pipe"}
    - {name: "__${way}_pipe_2_bl", for: {way: *ways}, emit: "Op${way}PipeBlockingALTERA"}
    - {name: "__reserve_${way}_pipe", for: {way: *ways}, emit: "OpReserve${way}PipePackets"}
    - {name: "__commit_${way}_pipe", for: {way: *ways}, emit: "OpCommit${way}Pipe"}
    - name: __${group}_reserve_${way}_pipe
      for: {group: *groups, way: *ways}
      emit: OpGroupReserve${way}PipePackets
      operands: $group a0 a1 a2 a3
    - name: __${group}_commit_${way}_pipe
      for: {group: *groups, way: *ways}
      emit: OpGroupCommit${way}Pipe
      operands: $group a0 a1 a2 a3
    - name: __get_pipe_${count}_packets_$access
      for: {count: {num: Num, max: Max}, access: ro wo}
      emit: OpGet${count}PipePackets
    - {name: is_valid_reserve_id, emit: OpIsValidReserveId}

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
      emit: Op$f
    - {name: ndrange_1D, rule: enqueue.build_range, takes: "any(size, size?, size?)", words: "1"}
    - name: ndrange_${n}D
      for: {n: 2 3}
      rule: enqueue.build_range
      takes: any(*size, *size?, *size?)
      words: $n
    - name: __enqueue_kernel_$form
      for: {form: {basic: "", varargs: ", i32, *size"}}
      rule: enqueue.enqueue_kernel
      takes: i32(Queue, i32, any, *any, *any$form)
    - name: __enqueue_kernel_$form
      for: {form: {basic_events: "", events_varargs: ", i32, *size"}}
      rule: enqueue.enqueue_kernel
      takes: i32(Queue, i32, any, i32, *any, *any, *any, *any$form)
      words: events
    - name: __get_kernel_${query}_impl
      for:
        query:
          work_group_size: WorkGroupSize
          preferred_work_group_size_multiple: PreferredWorkGroupSizeMultiple
      emit: OpGetKernel$query
      rule: enqueue.query_kernel
      takes: i32(*any, *any)
    - name: __get_kernel_${query}_for_ndrange_impl
      for: {query: {max_sub_group_size: MaxSubGroupSize, sub_group_count: SubGroupCount}}
      emit: OpGetKernelNDrange$query
      rule: enqueue.query_kernel
      takes: i32(any, *any, *any)

  SPIR-V-friendly names with rows:
    - name: __spirv_SpecConstant
      rule: specialization.scalar
      takes: ["N(i32, N)", "bool(i32, bool)"]
    - {name: __spirv_SpecConstantComposite, rule: specialization.composite, takes: any(...)}
    - {name: __spirv_Select, rule: arithmetic.select, takes: "T(bool<*>, T, T)"}
    - {name: __spirv_Load, emit: OpLoad, rule: pointers.load_or_store, takes: "T(*T, ...)"}
    - name: __spirv_Store
      emit: OpStore
      rule: pointers.load_or_store
      takes: void(mut*T, T, ...)
    - name: __spirv_$cast
      for: {cast: GenericCastToPtr PtrCastToGeneric}
      rule: pointers.change_space
      takes: "*any(*any, int?)"
    - {name: __spirv_AtomicCompareExchangeWeak, emit: OpAtomicCompareExchange}  # gone in 1.4
    - {name: __spirv_LessOrGreater, emit: OpFOrdNotEqual}  # gone in 1.6
    - {name: __spirv_BitReverse, rule: arithmetic.bit_reverse, takes: I<n>(I<n>)}
    - name: __spirv_BitField${sign}Extract
      for: {sign: S U}
      emit: OpBitField${sign}Extract
      rule: arithmetic.bit_field_extract
      takes: I<n>(I<n>, int, int)
    - name: __spirv_BitFieldInsert
      emit: OpBitFieldInsert
      rule: arithmetic.bit_field_insert
      takes: I<n>(I<n>, I<n>, int, int)
    - name: __spirv_$f
      for:
        f: >-
          EnqueueKernel GetKernelNDrangeSubGroupCount GetKernelNDrangeMaxSubGroupSize
          GetKernelWorkGroupSize GetKernelPreferredWorkGroupSizeMultiple
          GetKernelLocalSizeForSubgroupCount GetKernelMaxNumSubgroups
      emit: Op$f
      rule: enqueue.friendly_form
      takes: int(any, any, ...)
    - {name: __spirv_AbortKHR, emit: OpAbortKHR, operands: type:a0 a0}
    - name: __spirv_ocl_$f
      for: {f: vloadn vload_halfn vloada_halfn}
      emit: OpenCL.std/$f
      operands: a0 a1 lanes
    - name: __spirv_Image$f
      for: {f: Read SampleExplicitLod}
      emit: OpImage$f
      rule: images.friendly_access
      takes: num<*>(any, num<*>, ...)
    - name: __spirv_ImageWrite
      emit: OpImageWrite
      rule: images.friendly_access
      takes: void(Image, num<*>, num<*>, ...)
    - name: __spirv_$chain
      for: {chain: AccessChain InBoundsAccessChain UntypedAccessChainKHR UntypedInBoundsAccessChainKHR}
      rule: matrices.access_chain
      takes: "*any(*any, int, ...)"
    - {name: __spirv_CompositeConstruct, rule: matrices.construct, takes: any(...)}
    - name: __spirv_CooperativeMatrixLoadKHR
      emit: OpCooperativeMatrixLoadKHR
      rule: matrices.load_or_store
      takes: Matrix(*any, i32, int?, ...)
    - name: __spirv_CooperativeMatrixStoreKHR
      emit: OpCooperativeMatrixStoreKHR
      rule: matrices.load_or_store
      takes: void(mut*any, Matrix, i32, int?, ...)
    - name: __spirv_CooperativeMatrixMulAddKHR
      emit: OpCooperativeMatrixMulAddKHR
      rule: matrices.multiply_add
      takes: Matrix(Matrix, Matrix, Matrix, int?)
    - name: __spirv_CooperativeMatrixLengthKHR
      emit: OpCooperativeMatrixLengthKHR
      operands: type:a0
