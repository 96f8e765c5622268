# The other core instructions. A signature refuses a call that would make an invalid module, turns
# integers into Booleans and back, and gives pointers their pointees.
# docs/operations.md explains the fields.

Other instructions:
  - {name: OpConstantSampler, type: "Sampler(int, int, int)"}
  - {name: OpKill OpTerminateInvocation OpDemoteToHelperInvocation, traits: [discards]}
  - {name: OpCooperativeMatrixLengthKHR, type: i32(Matrix)}
  - {name: OpReadClockKHR, type: [i64(i32), i32<2>(i32)], vulkan: {rule: shared_clock}}
  - {name: OpFreezeKHR, type: T(T)}
  - name: Op$f
    for:
      f: >-
        CooperativeMatrixLoadNV CooperativeMatrixStoreNV CooperativeMatrixMulAddNV
        SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL
        SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL
        SubgroupAvcMceGetDefaultInterShapePenaltyINTEL SubgroupAvcMceSetInterShapePenaltyINTEL
        SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL
        SubgroupAvcMceSetInterDirectionPenaltyINTEL
        SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL
        SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL
        SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL
        SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL
        SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL
        SubgroupAvcMceSetMotionVectorCostFunctionINTEL
        SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL
        SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL
        SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL SubgroupAvcMceSetAcOnlyHaarINTEL
        SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL
        SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL
        SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL
        SubgroupAvcMceConvertToImePayloadINTEL SubgroupAvcMceConvertToImeResultINTEL
        SubgroupAvcMceConvertToRefPayloadINTEL SubgroupAvcMceConvertToRefResultINTEL
        SubgroupAvcMceConvertToSicPayloadINTEL SubgroupAvcMceConvertToSicResultINTEL
        SubgroupAvcMceGetMotionVectorsINTEL SubgroupAvcMceGetInterDistortionsINTEL
        SubgroupAvcMceGetBestInterDistortionsINTEL SubgroupAvcMceGetInterMajorShapeINTEL
        SubgroupAvcMceGetInterMinorShapeINTEL SubgroupAvcMceGetInterDirectionsINTEL
        SubgroupAvcMceGetInterMotionVectorCountINTEL SubgroupAvcMceGetInterReferenceIdsINTEL
        SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL SubgroupAvcImeInitializeINTEL
        SubgroupAvcImeSetSingleReferenceINTEL SubgroupAvcImeSetDualReferenceINTEL
        SubgroupAvcImeRefWindowSizeINTEL SubgroupAvcImeAdjustRefOffsetINTEL
        SubgroupAvcImeConvertToMcePayloadINTEL SubgroupAvcImeSetMaxMotionVectorCountINTEL
        SubgroupAvcImeSetUnidirectionalMixDisableINTEL
        SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL SubgroupAvcImeSetWeightedSadINTEL
        SubgroupAvcImeEvaluateWithSingleReferenceINTEL SubgroupAvcImeEvaluateWithDualReferenceINTEL
        SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL
        SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL
        SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL
        SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL
        SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL
        SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL
        SubgroupAvcImeConvertToMceResultINTEL SubgroupAvcImeGetSingleReferenceStreaminINTEL
        SubgroupAvcImeGetDualReferenceStreaminINTEL SubgroupAvcImeStripSingleReferenceStreamoutINTEL
        SubgroupAvcImeStripDualReferenceStreamoutINTEL
        SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL
        SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL
        SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL
        SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL
        SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL
        SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL
        SubgroupAvcImeGetBorderReachedINTEL SubgroupAvcImeGetTruncatedSearchIndicationINTEL
        SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL
        SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL
        SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL SubgroupAvcFmeInitializeINTEL
        SubgroupAvcBmeInitializeINTEL SubgroupAvcRefConvertToMcePayloadINTEL
        SubgroupAvcRefSetBidirectionalMixDisableINTEL SubgroupAvcRefSetBilinearFilterEnableINTEL
        SubgroupAvcRefEvaluateWithSingleReferenceINTEL SubgroupAvcRefEvaluateWithDualReferenceINTEL
        SubgroupAvcRefEvaluateWithMultiReferenceINTEL
        SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL
        SubgroupAvcRefConvertToMceResultINTEL SubgroupAvcSicInitializeINTEL
        SubgroupAvcSicConfigureSkcINTEL SubgroupAvcSicConfigureIpeLumaINTEL
        SubgroupAvcSicConfigureIpeLumaChromaINTEL SubgroupAvcSicGetMotionVectorMaskINTEL
        SubgroupAvcSicConvertToMcePayloadINTEL SubgroupAvcSicSetIntraLumaShapePenaltyINTEL
        SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL
        SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL SubgroupAvcSicSetBilinearFilterEnableINTEL
        SubgroupAvcSicSetSkcForwardTransformEnableINTEL SubgroupAvcSicSetBlockBasedRawSkipSadINTEL
        SubgroupAvcSicEvaluateIpeINTEL SubgroupAvcSicEvaluateWithSingleReferenceINTEL
        SubgroupAvcSicEvaluateWithDualReferenceINTEL SubgroupAvcSicEvaluateWithMultiReferenceINTEL
        SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL
        SubgroupAvcSicConvertToMceResultINTEL SubgroupAvcSicGetIpeLumaShapeINTEL
        SubgroupAvcSicGetBestIpeLumaDistortionINTEL SubgroupAvcSicGetBestIpeChromaDistortionINTEL
        SubgroupAvcSicGetPackedIpeLumaModesINTEL SubgroupAvcSicGetIpeChromaModeINTEL
        SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL
        SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL SubgroupAvcSicGetInterRawSadsINTEL
    traits: [convergent]
  - {name: OpAssumeTrueKHR, type: void(bool)}
  - {name: OpExpectKHR, type: "N<n>(N<n>, N<n>)"}
  - name: OpReadPipeBlockingALTERA OpWritePipeBlockingALTERA
    type: void(Pipe, generic*i8, i32, i32)
    vulkan: &pipes {error: "works on a pipe, and Vulkan has no pipes; use a buffer and atomics"}
  - {name: OpArithmeticFenceEXT, type: F<n>(F<n>)}

Pointers:
  - {name: OpLoad, type: "T(*T, ...)"}
  - {name: OpStore, type: "void(mut*T, T, ...)"}
  - {name: OpCopyMemory, type: "void(mut*T, *T, ...)"}
  - {name: OpCopyMemorySized, type: "void(mut*any, *any, int, ...)"}
  - name: Op$f
    for:
      f: >-
        AccessChain InBoundsAccessChain PtrAccessChain ArrayLength InBoundsPtrAccessChain
        UntypedPtrAccessChainKHR UntypedInBoundsPtrAccessChainKHR
    traits: [pure]
  - {name: OpGenericPtrMemSemantics, type: i32(generic*i8)}
  - name: OpPtr$f
    for: {f: {Equal: eq, NotEqual: ne}}
    type: bool(*i8, *i8)
    vulkan: {rule: pointer_comparison}
    fields: {predicate: $f}
  - {name: OpPtrDiff, type: "int(*T, *T)", vulkan: {rule: pointer_distance}}
  - name: Op$f
    for: {f: CooperativeMatrixLoadTensorNV CooperativeMatrixStoreTensorNV}
    traits: [convergent]
  - {name: OpPredicatedLoadINTEL, type: "T(*T, bool, T, ...)"}
  - {name: OpPredicatedStoreINTEL, type: "void(mut*T, T, bool, ...)"}

Composites:
  - {name: OpVectorExtractDynamic, type: "N(N<v>, int)", traits: [pure]}
  - {name: OpVectorInsertDynamic, type: "N<v>(N<v>, N, int)", traits: [pure]}
  - name: Op$f
    for:
      f: >-
        VectorShuffle CompositeConstruct CompositeExtract CompositeInsert Transpose CopyLogical
        CompositeConstructReplicateEXT CompositeConstructContinuedINTEL
    traits: [pure]
  - {name: OpCopyObject, type: T(T), traits: [pure]}

Conversions:
  - name: OpConvertFTo$sign
    for: {sign: &signs {S: s, U: u}}
    type: int<x>(real<x>)
    traits: [pure]
    vulkan: {rule: float_to_integer}
    fields: {sign: $sign}
  - name: OpConvert${sign}ToF
    for: {sign: *signs}
    type: real<x>(int<x>)
    traits: [pure]
    vulkan: {rule: integer_to_float}
    fields: {sign: $sign}
  - name: Op${sign}Convert
    for: {sign: *signs}
    type: int<x>(int<x>)
    traits: [pure]
    vulkan: {rule: between_integers}
    fields: {signs: $sign$sign}
  - {name: OpFConvert, type: real<x>(real<x>), traits: [pure], vulkan: {rule: between_floats}}
  - {name: OpQuantizeToF16, type: float<n>(float<n>)}
  - name: OpRoundFToTF32INTEL
    type: float<n>(float<n>)
    vulkan: {rule: without_low_bits}
    fields: {dropped: 13}
  - {name: Op$f, for: {f: ConvertPtrToU ConvertUToPtr Bitcast BitcastExtractEXT}, traits: [pure]}
  - name: OpSatConvert$signs
    for: {signs: {SToU: su, UToS: us}}
    type: int<n>(int<n>)
    vulkan: {rule: between_integers}
    fields: {signs: $signs}
  - name: OpGenericCastToPtrExplicit
    type: "*i8(generic*i8, int)"
  - name: OpConvertFToBF16INTEL
    type: i16<x>(float<x>)
    traits: [pure]
    vulkan: {rule: without_low_bits}
    fields: {dropped: 16}
  - name: OpConvertBF16ToFINTEL
    type: float<x>(i16<x>)
    traits: [pure]
    vulkan: {rule: from_bfloat_bits}

Arithmetic:
  - {name: OpSNegate, type: I<x>(I<x>), traits: [pure]}
  - {name: OpFNegate, type: F<x>(F<x>), traits: [pure]}
  - {name: OpIAdd OpISub OpIMul OpUDiv OpSDiv, type: "I<x>(I<x>, I<x>)", traits: [pure]}
  - {name: OpFAdd OpFSub OpFMul OpFDiv, type: "F<x>(F<x>, F<x>)", traits: [pure]}
  - {name: OpUMod, type: "I<n>(I<n>, I<n>)", traits: [pure]}
  - {name: OpSRem, type: "I<n>(I<n>, I<n>)", traits: [pure], vulkan: {rule: truncated_remainder}}
  - name: OpSMod
    type: I<n>(I<n>, I<n>)
    traits: [pure, lanewise]
    vulkan: {rule: floored_remainder}
  - {name: OpFRem, type: "F<n>(F<n>, F<n>)", traits: [pure]}
  - {name: OpFMod, type: "F<n>(F<n>, F<n>)", traits: [pure, lanewise]}
  - {name: OpVectorTimesScalar, type: "F<v>(F<v>, F)", traits: [pure]}
  - {name: OpMatrixTimesScalar, type: "N<x>(N<x>, N)", traits: [pure]}
  - {name: OpVectorTimesMatrix OpMatrixTimesVector OpMatrixTimesMatrix, traits: [pure]}
  - {name: OpDot, type: "F(F<v>, F<v>)", traits: [pure]}
  - {name: OpIAddCarry OpISubBorrow OpUMulExtended OpSMulExtended, type: "{I<n>, I<n>}(I<n>, I<n>)"}
  - {name: OpFmaKHR, type: "F<n>(F<n>, F<n>, F<n>)", traits: [lanewise]}
  - {name: OpSDot OpUDot OpSUDot, type: ["int(I<v>, I<v>)", "int(i32, i32, int)"], traits: [pure]}
  - name: OpSDotAccSat OpUDotAccSat OpSUDotAccSat
    type: ["I(int<v>, int<v>, I)", "I(i32, i32, I, int)"]
    traits: [pure]
  - {name: OpCooperativeMatrixMulAddKHR, traits: [convergent]}

Comparisons and logic:
  - {name: OpAny OpAll, type: bool(bool<v>), traits: [pure]}
  - {name: OpIsNan OpIsInf OpIsFinite OpIsNormal, traits: [pure, lanewise]}
  - {name: OpSignBitSet, type: bool<n>(F<n>), traits: [pure, lanewise], vulkan: {rule: sign_bit}}
  - name: Op$f
    for: {f: {LessOrGreater: one, Ordered: ord, Unordered: uno}}
    type: bool<n>(F<n>, F<n>)
    traits: [pure, lanewise]
    vulkan: {rule: float_comparison}
    fields: {predicate: $f}
  - name: OpLogicalEqual OpLogicalNotEqual OpLogicalOr OpLogicalAnd
    type: bool<n>(bool<n>, bool<n>)
    traits: [pure, lanewise]
  - {name: OpLogicalNot, type: bool<n>(bool<n>), traits: [pure, lanewise]}
  - {name: OpSelect, traits: [pure]}
  - name: Op$f
    for:
      f: >-
        IEqual INotEqual UGreaterThan SGreaterThan UGreaterThanEqual SGreaterThanEqual ULessThan
        SLessThan ULessThanEqual SLessThanEqual
    type: bool<n>(I<n>, I<n>)
    traits: [lanewise]
  - name: Op$f
    for:
      f: >-
        FOrdEqual FUnordEqual FOrdNotEqual FUnordNotEqual FOrdLessThan FUnordLessThan
        FOrdGreaterThan FUnordGreaterThan FOrdLessThanEqual FUnordLessThanEqual FOrdGreaterThanEqual
        FUnordGreaterThanEqual
    type: bool<n>(F<n>, F<n>)
    traits: [pure, lanewise]

Bit instructions:
  - name: Op$f
    for: {f: ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical}
    type: I<n>(I<n>, int<n>)
    traits: [pure]
  - {name: OpBitwiseOr OpBitwiseXor OpBitwiseAnd, type: "I<n>(I<n>, I<n>)", traits: [pure]}
  - {name: OpNot, type: I<n>(I<n>), traits: [pure]}
  - {name: OpBitReverse, type: I<n>(I<n>), traits: [pure, lanewise]}
  - name: OpBitCount
    type: int<n>(int<n>)
    traits: [pure, lanewise]
    vulkan: [{rule: keep, types: [i32]}, {rule: population}]
  - {name: OpBitwiseFunctionINTEL, type: "I<n>(I<n>, I<n>, I<n>, i32)", traits: [pure]}

Pipes:
  - {name: OpReadPipe OpWritePipe, type: "i32(Pipe, generic*i8, i32, i32)", vulkan: *pipes}
  - name: OpReservedReadPipe OpReservedWritePipe
    type: i32(Pipe, ReserveId, i32, generic*i8, i32, i32)
    vulkan: *pipes
  - name: OpReserveReadPipePackets OpReserveWritePipePackets
    type: ReserveId(Pipe, i32, i32, i32)
    vulkan: *pipes
  - name: OpCommitReadPipe OpCommitWritePipe
    type: void(Pipe, ReserveId, i32, i32)
    vulkan: *pipes
  - {name: OpIsValidReserveId, type: bool(ReserveId), vulkan: *pipes}
  - {name: OpGetNumPipePackets OpGetMaxPipePackets, type: "i32(Pipe, i32, i32)", vulkan: *pipes}
  - name: OpGroupReserveReadPipePackets OpGroupReserveWritePipePackets
    type: ReserveId(i32, Pipe, i32, i32, i32)
    traits: [convergent]
    vulkan: *pipes
  - name: OpGroupCommitReadPipe OpGroupCommitWritePipe
    type: void(i32, Pipe, ReserveId, i32, i32)
    traits: [convergent]
    vulkan: *pipes

Device-side enqueue:
  - name: Op$f
    for:
      f:
        EnqueueMarker: i32(Queue, i32, *DeviceEvent, *DeviceEvent)
        RetainEvent: void(DeviceEvent)
        ReleaseEvent: void(DeviceEvent)
        CreateUserEvent: DeviceEvent()
        IsValidEvent: bool(DeviceEvent)
        SetUserEventStatus: void(DeviceEvent, i32)
        CaptureEventProfilingInfo: void(DeviceEvent, i32, global*i8)
        GetDefaultQueue: Queue()
    type: $f
    vulkan: &enqueue
      error: is part of device-side enqueue, which Vulkan lacks; launch the kernel from the host
  - name: Op$f
    for:
      f: >-
        EnqueueKernel BuildNDRange GetKernelNDrangeSubGroupCount GetKernelNDrangeMaxSubGroupSize
        GetKernelWorkGroupSize GetKernelPreferredWorkGroupSizeMultiple
        GetKernelLocalSizeForSubgroupCount GetKernelMaxNumSubgroups
    vulkan: *enqueue
