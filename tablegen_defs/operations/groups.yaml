# The instructions by which invocations work together. docs/operations.md explains the fields.

Groups:
  - name: OpGroupAsyncCopy
    type:
      - Event(i32, global*T, local*T, size, size, Event)
      - Event(i32, local*T, global*T, size, size, Event)
    traits: [convergent]
    vulkan: {rule: copy_together}
    opencl: {rule: in_core_spaces}
  - name: OpGroupWaitEvents
    type: void(i32, i32, *Event)
    traits: [convergent]
    vulkan: {rule: wait_for_copies}
  - name: OpGroup$vote
    for: {vote: {All: and, Any: or}}
    type: bool(i32, bool)
    traits: [convergent]
    vulkan: {rule: group_arithmetic}
    fields: {combine: $vote}
  - name: OpGroupNonUniformAll OpGroupNonUniformAny
    type: bool(i32, bool)
    traits: [convergent]
  - name: OpGroupBroadcast
    type: ["N<n>(i32, N<n>, int<2>)", "N<n>(i32, N<n>, int<3>)", "N<n>(i32, N<n>, int)"]
    traits: [convergent, lanewise, bitwise]
    vulkan: {rule: group_broadcast}
  - name: OpGroup$f
    for: {f: {IAdd: add, UMin: llvm.umin, UMax: llvm.umax, IMulKHR: mul}}
    type: I<n>(i32, int, I<n>, int?)
    traits: [convergent, lanewise, modular]
    vulkan: {rule: group_arithmetic}
    fields: {combine: $f}
  - name: OpGroup$f
    for: {f: {SMin: llvm.smin, SMax: llvm.smax}}
    type: I<n>(i32, int, I<n>, int?)
    traits: [convergent, lanewise]
    vulkan: {rule: group_arithmetic}
    fields: {combine: $f}
  - name: OpGroup$f
    for: {f: {FAdd: fadd, FMin: llvm.minnum, FMax: llvm.maxnum, FMulKHR: fmul}}
    type: F<n>(i32, int, F<n>, int?)
    traits: [convergent, lanewise]
    vulkan: {rule: group_arithmetic}
    fields: {combine: $f}
  - name: OpGroupBitwise${f}KHR
    for: {f: &logic {And: and, Or: or, Xor: xor}}
    type: I<n>(i32, int, I<n>, int?)
    traits: [convergent, lanewise, bitwise]
    vulkan: {rule: group_arithmetic}
    fields: {combine: $f}
  - name: OpGroupLogical${f}KHR
    for: {f: *logic}
    type: bool<n>(i32, int, bool<n>, int?)
    traits: [convergent, lanewise]
    vulkan: {rule: group_arithmetic}
    fields: {combine: $f}
  - name: OpGroupNonUniform$f
    for: {f: IAdd IMul UMin UMax}
    type: I<n>(i32, int, I<n>, int?)
    traits: [convergent, lanewise, modular]
  - name: OpGroupNonUniform$f
    for: {f: FAdd FMul FMin FMax}
    type: F<n>(i32, int, F<n>, int?)
    traits: [convergent, lanewise]
  - name: OpGroupNonUniformSMin OpGroupNonUniformSMax
    type: I<n>(i32, int, I<n>, int?)
    traits: [convergent, lanewise]
  - {name: OpGroupNonUniformElect, type: bool(i32), traits: [convergent]}
  - {name: OpGroupNonUniformAllEqual, type: "bool(i32, N<n>)", traits: [convergent]}
  - name: OpGroupNonUniformBroadcast
    type: N<n>(i32, N<n>, int)
    traits: [convergent, lanewise, bitwise]
    both: {rule: broadcast}
  - name: OpGroupNonUniformBroadcastFirst
    type: N<n>(i32, N<n>)
    traits: [convergent, lanewise, bitwise]
  - {name: OpGroupNonUniformBallot, type: "i32<4>(i32, bool)", traits: [convergent]}
  - {name: OpGroupNonUniformInverseBallot, type: "bool(i32, i32<4>)", traits: [convergent]}
  - {name: OpGroupNonUniformBallotBitExtract, type: "bool(i32, i32<4>, int)", traits: [convergent]}
  - {name: OpGroupNonUniformBallotBitCount, type: "int(i32, int, i32<4>)", traits: [convergent]}
  - name: Op$f
    for: {f: GroupNonUniformBallotFindLSB GroupNonUniformBallotFindMSB}
    type: int(i32, i32<4>)
    traits: [convergent]
  - name: Op$f
    for:
      f: >-
        GroupNonUniformShuffle GroupNonUniformShuffleXor GroupNonUniformShuffleUp
        GroupNonUniformShuffleDown GroupNonUniformQuadBroadcast GroupNonUniformQuadSwap
    type: N<n>(i32, N<n>, int)
    traits: [convergent, lanewise, bitwise]
  - name: OpGroupNonUniformBitwise$f
    for: {f: And Or Xor}
    type: I<n>(i32, int, I<n>, int?)
    traits: [convergent, lanewise, bitwise]
  - name: OpGroupNonUniformLogical$f
    for: {f: And Or Xor}
    type: bool<n>(i32, int, bool<n>, int?)
    traits: [convergent, lanewise]
  - name: Op$f
    for:
      f: >-
        SubgroupBallotKHR SubgroupFirstInvocationKHR SubgroupAllKHR SubgroupAnyKHR
        SubgroupAllEqualKHR SubgroupReadInvocationKHR GroupNonUniformQuadAllKHR
        GroupNonUniformQuadAnyKHR GroupNonUniformPartitionEXT Subgroup2DBlockLoadINTEL
        Subgroup2DBlockLoadTransformINTEL Subgroup2DBlockLoadTransposeINTEL
        Subgroup2DBlockPrefetchINTEL Subgroup2DBlockStoreINTEL SubgroupMatrixMultiplyAccumulateINTEL
    traits: [convergent]
  - name: OpGroupNonUniformRotateKHR
    type: N<n>(i32, N<n>, int, int?)
    traits: [convergent, lanewise, bitwise]
    vulkan: [{rule: keep, extension: SPV_KHR_subgroup_rotate}, {rule: rotate_lanes}]
  - name: Op$f
    for: {f: GroupIAddNonUniformAMD GroupUMinNonUniformAMD GroupUMaxNonUniformAMD}
    traits: [convergent, lanewise, modular]
  - name: Op$f
    for:
      f: >-
        GroupFAddNonUniformAMD GroupFMinNonUniformAMD GroupSMinNonUniformAMD GroupFMaxNonUniformAMD
        GroupSMaxNonUniformAMD
    traits: [convergent, lanewise]
  - name: OpSubgroup${f}INTEL
    for: {f: Shuffle ShuffleXor}
    type: N<n>(N<n>, i32)
    traits: [convergent]
    vulkan: {rule: in_subgroup}
    fields: {in_subgroup: OpGroupNonUniform$f}
  - name: OpSubgroupShuffle${direction}INTEL
    for: {direction: Down Up}
    type: N<n>(N<n>, N<n>, i32)
    traits: [convergent]
    vulkan: {rule: shuffle_of_two}
    fields: {direction: $direction}
  - {name: OpSubgroupBlockReadINTEL, type: N<n>(*N), traits: [convergent], vulkan: {rule: read_block}}
  - name: OpSubgroupBlockWriteINTEL
    type: void(mut*N, N<n>)
    traits: [convergent]
    vulkan: {rule: write_block}
  - name: OpSubgroupImage${f}INTEL
    for:
      f:
        BlockRead: N<n>(Image, i32<2>)
        BlockWrite: void(Image, i32<2>, N<n>)
        MediaBlockRead: N<n>(Image, i32<2>, i32, i32)
        MediaBlockWrite: void(Image, i32<2>, i32, i32, N<n>)
    type: $f
    traits: [convergent]
    vulkan: {error: "reaches an image's raw bytes, which Vulkan cannot do; use a buffer"}
  - name: OpSubgroupBlockPrefetchINTEL
    type: void(global*i8, i32, ...)
    traits: [convergent]
    vulkan: {rule: no_prefetch}

Barriers:
  - name: OpControlBarrier
    type: void(i32, i32, i32)
    traits: [convergent]
    vulkan: {rule: control_barrier}
    opencl: {rule: kernel_semantics}
  - name: OpMemoryBarrier
    type: void(i32, i32)
    vulkan: {rule: memory_barrier}
    opencl: {rule: kernel_semantics}
  - name: OpControlBarrier${half}INTEL
    for: {half: {Arrive: memory_barrier, Wait: control_barrier}}
    type: void(i32, i32, i32)
    traits: [convergent]
    vulkan: {rule: $half}
    fields: {split: "yes"}

Atomics:
  - name: OpAtomicLoad
    type: N(*N, i32, i32)
    <<: &atomic {vulkan: {rule: generic_atomic}, opencl: {rule: kernel_atomic}}
    fields: {kind: load}
  - {name: OpAtomicStore, type: "void(mut*N, i32, i32, N)", <<: *atomic, fields: {kind: store}}
  - {name: OpAtomicExchange, type: "N(mut*N, i32, i32, N)", <<: *atomic, fields: {kind: xchg}}
  - name: OpAtomicCompareExchange OpAtomicCompareExchangeWeak
    type: I(mut*I, i32, i32, i32, I, I)
    <<: *atomic
    fields: {kind: cmpxchg}
  - name: OpAtomicI$f
    for: {f: {Increment: add, Decrement: sub}}
    type: I(mut*I, i32, i32)
    <<: *atomic
    fields: {kind: $f, value: 1}
  - name: OpAtomic$f
    for:
      f: {IAdd: add, ISub: sub, SMin: min, UMin: umin, SMax: max, UMax: umax, <<: *logic}
    type: I(mut*I, i32, i32, I)
    <<: *atomic
    fields: {kind: $f}
  - name: OpAtomicFlagTestAndSet
    type: bool(mut*i32, i32, i32)
    <<: *atomic
    fields: {kind: xchg, value: 1}
  - name: OpAtomicFlagClear
    type: void(mut*i32, i32, i32)
    <<: *atomic
    fields: {kind: store, value: 0}
  - name: OpAtomic${f}EXT
    for: {f: {FMin: fmin, FMax: fmax, FAdd: fadd}}
    type: F<n>(mut*F<n>, i32, i32, F<n>)
    <<: *atomic
    fields: {kind: $f}
