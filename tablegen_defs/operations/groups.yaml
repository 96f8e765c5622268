# The instructions by which invocations work together. docs/operations.md explains the fields.

Groups:
  - name: OpGroupAsyncCopy
    type:
      - Event(i32, global*T, local*T, size, size, Event)
      - Event(i32, local*T, global*T, size, size, Event)
    traits: [convergent]
    opencl: {rule: in_core_spaces}
  - {name: OpGroupWaitEvents, type: "void(i32, i32, *Event)", traits: [convergent]}
  - name: Op$f
    for: {f: GroupAll GroupAny GroupNonUniformAll GroupNonUniformAny}
    type: bool(i32, bool)
    traits: [convergent]
  - name: OpGroupBroadcast
    type: ["N<n>(i32, N<n>, int<2>)", "N<n>(i32, N<n>, int<3>)", "N<n>(i32, N<n>, int)"]
    traits: [convergent, lanewise, bitwise]
  - name: Op$f
    for:
      f: >-
        GroupIAdd GroupUMin GroupUMax GroupNonUniformIAdd GroupNonUniformIMul GroupNonUniformUMin
        GroupNonUniformUMax GroupIMulKHR
    type: I<n>(i32, int, I<n>, int?)
    traits: [convergent, lanewise, modular]
  - name: Op$f
    for:
      f: >-
        GroupFAdd GroupFMin GroupFMax GroupNonUniformFAdd GroupNonUniformFMul GroupNonUniformFMin
        GroupNonUniformFMax GroupFMulKHR
    type: F<n>(i32, int, F<n>, int?)
    traits: [convergent, lanewise]
  - name: Op$f
    for: {f: GroupSMin GroupSMax GroupNonUniformSMin GroupNonUniformSMax}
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
  - name: Op$f
    for:
      f: >-
        GroupNonUniformBitwiseAnd GroupNonUniformBitwiseOr GroupNonUniformBitwiseXor
        GroupBitwiseAndKHR GroupBitwiseOrKHR GroupBitwiseXorKHR
    type: I<n>(i32, int, I<n>, int?)
    traits: [convergent, lanewise, bitwise]
  - name: Op$f
    for:
      f: >-
        GroupNonUniformLogicalAnd GroupNonUniformLogicalOr GroupNonUniformLogicalXor
        GroupLogicalAndKHR GroupLogicalOrKHR GroupLogicalXorKHR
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
  - name: Op$f
    for: {f: GroupIAddNonUniformAMD GroupUMinNonUniformAMD GroupUMaxNonUniformAMD}
    traits: [convergent, lanewise, modular]
  - name: Op$f
    for:
      f: >-
        GroupFAddNonUniformAMD GroupFMinNonUniformAMD GroupSMinNonUniformAMD GroupFMaxNonUniformAMD
        GroupSMaxNonUniformAMD
    traits: [convergent, lanewise]
  - name: OpSubgroupShuffleINTEL OpSubgroupShuffleXorINTEL
    type: N<n>(N<n>, i32)
    traits: [convergent]
  - name: OpSubgroupShuffleDownINTEL OpSubgroupShuffleUpINTEL
    type: N<n>(N<n>, N<n>, i32)
    traits: [convergent]
  - {name: OpSubgroupBlockReadINTEL, type: N<n>(*N), traits: [convergent]}
  - {name: OpSubgroupBlockWriteINTEL, type: "void(mut*N, N<n>)", traits: [convergent]}
  - {name: OpSubgroupImageBlockReadINTEL, type: "N<n>(Image, i32<2>)", traits: [convergent]}
  - {name: OpSubgroupImageBlockWriteINTEL, type: "void(Image, i32<2>, N<n>)", traits: [convergent]}
  - name: OpSubgroupImageMediaBlockReadINTEL
    type: N<n>(Image, i32<2>, i32, i32)
    traits: [convergent]
  - name: OpSubgroupImageMediaBlockWriteINTEL
    type: void(Image, i32<2>, i32, i32, N<n>)
    traits: [convergent]
  - {name: OpSubgroupBlockPrefetchINTEL, type: "void(global*i8, i32, ...)", traits: [convergent]}

Atomics and barriers:
  - name: OpControlBarrier
    type: void(i32, i32, i32)
    traits: [convergent]
    opencl: {rule: kernel_semantics}
  - {name: OpMemoryBarrier, type: "void(i32, i32)", opencl: {rule: kernel_semantics}}
  - {name: OpAtomicLoad, type: "N(*N, i32, i32)", opencl: {rule: in_core_spaces}}
  - {name: OpAtomicStore, type: "void(mut*N, i32, i32, N)", opencl: {rule: in_core_spaces}}
  - {name: OpAtomicExchange, type: "N(mut*N, i32, i32, N)", opencl: {rule: in_core_spaces}}
  - name: OpAtomicCompareExchange OpAtomicCompareExchangeWeak
    type: I(mut*I, i32, i32, i32, I, I)
    opencl: {rule: in_core_spaces}
  - name: OpAtomicIIncrement OpAtomicIDecrement
    type: I(mut*I, i32, i32)
    opencl: {rule: in_core_spaces}
  - name: Op$f
    for:
      f: >-
        AtomicIAdd AtomicISub AtomicSMin AtomicUMin AtomicSMax AtomicUMax AtomicAnd AtomicOr
        AtomicXor
    type: I(mut*I, i32, i32, I)
    opencl: {rule: in_core_spaces}
  - {name: OpAtomicFlagTestAndSet, type: "bool(mut*i32, i32, i32)", opencl: {rule: in_core_spaces}}
  - {name: OpAtomicFlagClear, type: "void(mut*i32, i32, i32)", opencl: {rule: in_core_spaces}}
  - name: OpAtomicFMinEXT OpAtomicFMaxEXT OpAtomicFAddEXT
    type: F<n>(mut*F<n>, i32, i32, F<n>)
    opencl: {rule: in_core_spaces}
  - name: OpControlBarrierArriveINTEL OpControlBarrierWaitINTEL
    type: void(i32, i32, i32)
    traits: [convergent]
